"""Which English words the pairs teach well, and senses for the others."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from tomtat.text import tokens, vietnamese
from tomtat.training.transformer.pairs import LinkedPair
from tomtat.translation.dictionary import Dictionary
from tomtat.translation.engines.compact.senses import POSSESSIVE, SEPARATOR, Senses, stems
from tomtat.translation.engines.compact.words import KnownWords

_COMMON = 80  # occurrences
_SELDOM_COPIED = 0.05


def known_words(pairs: Iterable[LinkedPair], lexicon: Dictionary, hints: Mapping[str, str]) -> KnownWords:
    """A word with capitals needs more evidence than another to be ruled out as a name. The lexicon serves only for
    the words of which no form is common or has one of the hints."""
    seen, copied = _counts(pairs)
    translated = frozenset(
        word
        for word, count in seen.items()
        if count >= (4 if word.islower() else 10) and copied[word] < _SELDOM_COPIED * count and word[0].isalpha()
    )
    common = frozenset(word for word, count in seen.items() if count >= _COMMON and word.islower())
    headwords = {word for line in lexicon.lines if (word := line.split("\t")[0]).isalpha() and word.islower()}
    lacking = (word for word in headwords if not any(stem in common or stem in hints for stem in stems(word)))
    senses = {word: hint for word in lacking if (hint := _from_lexicon(word, lexicon))}
    senses |= {_headword(english): hint for english, hint in hints.items() if english not in common}
    return KnownWords(translated, common, Senses(sorted(map("\t".join, senses.items()))))


def with_words_of(pairs: Iterable[LinkedPair], known: KnownWords) -> KnownWords:
    """The same, but the words that these pairs mostly leave in English may be copied."""
    seen, copied = _counts(pairs)
    kept = {word for word, count in copied.items() if count > max(seen[word] / 2, 1)}
    return replace(known, translated=known.translated - kept)


def _from_lexicon(word: str, lexicon: Dictionary) -> str:
    """The first two senses, but none that only copies English, as those learned from names do."""
    senses = dict.fromkeys(sense.vietnamese for sense in lexicon.senses(word, ""))
    own = [sense for sense in senses if any(map(vietnamese.is_syllable, sense.split()))]
    return SEPARATOR.join(own[:2])


def _headword(english: str) -> str:
    return " ".join(tokens.words(english)).replace(" ".join(tokens.words(POSSESSIVE)), POSSESSIVE)


def _counts(pairs: Iterable[LinkedPair]) -> tuple[Counter[str], Counter[str]]:
    """For each English word, the pairs that have it, and those whose Vietnamese has it too."""
    seen, copied = Counter[str](), Counter[str]()
    for pair in pairs:
        words = set(tokens.words(pair.en))
        seen.update(words)
        copied.update(words.intersection(vietnamese.words(pair.vi)))
    return seen, copied
