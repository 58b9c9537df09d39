"""The tokens that n-gram models count, in either language."""

from tomtat.text import tokens, vietnamese

NUMBER = "<num>"


def model_word(token: str) -> str:
    """Lower case, plain marks, and one placeholder for whatever begins with a digit."""
    return NUMBER if token[0].isdigit() else vietnamese.spelling(token)


def model_words(text: str, language: str) -> list[str]:
    return [model_word(token) for token in (vietnamese if language == "vi" else tokens).words(text)]
