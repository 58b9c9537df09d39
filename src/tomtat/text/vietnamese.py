"""Vietnamese spelling: syllables as tokens, in lower case and with one place for each tone mark."""

import re
import unicodedata
from functools import lru_cache

from tomtat.text.tokens import VERBATIM, Token

_TONES = "\u0300\u0301\u0303\u0309\u0323"
_TOKEN = re.compile(
    rf"""{VERBATIM}
  | (?:[A-Z]\.){{2,8}}(?!\w)
  | \w+(?:(?: (?<=\d)[.,:](?=\d) | (?<=[a-z])\.(?=(?:com|org|net|gov|edu|vn)\b) | (?<=[A-Z])&(?=[A-Z])
            | (?<=[A-Za-z])-(?=\d) | (?<=[A-Za-z])['’](?=[A-Za-z]) )\w+)*
  | \.{{2,}} | -{{2,}} | \S
    """,
    re.VERBOSE,
)
_LATE_TONE = re.compile(f"(o(?=[ae])|(?<!q)u(?=y))([aey])([{_TONES}])$")
_SYLLABLE = re.compile(
    "(?:b|ch?|d|đ|g[hi]?|h|kh?|l|m|n(?:gh?|h)?|ph|qu|r|s|t[hr]?|v|x)?"
    "(?:[aăâeêioôơuưy]|[iy]ê|uô|ươ|o[aăe]|u[âêyơ]|uyê|oo)(?:ch?|m|n[gh]?|p|t)?"
    "|(?:b|ch?|d|đ|g[hi]?|h|kh?|l|m|n(?:gh?|h)?|ph|qu|r|s|t[hr]?|v|x)?"
    "(?:a[iouy]|â[uy]|eo|êu|i[au]|[iy]êu|oa[ioy]|oeo|[oôơuư]i|[uư]a|uây|uôi|uy[au]|ươ[iu]|ưu)"
)
_PLAIN = {"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "-", "--": "-", "…": "..."}


def tokenize(text: str) -> list[Token]:
    """Syllables, numbers and marks, as written."""
    return [Token(match[0], *match.span()) for match in _TOKEN.finditer(text)]


def words(text: str) -> list[str]:
    """The tokens' texts, as written."""
    return _TOKEN.findall(text)


@lru_cache(15_000)
def spelling(word: str) -> str:
    """The form in which models know a token: "Hoà" and "hòa" are both "hòa"."""
    lower = unicodedata.normalize("NFD", _PLAIN.get(word, word).lower().replace("ð", "đ").replace("’", "'"))
    return unicodedata.normalize("NFC", _LATE_TONE.sub(r"\1\3\2", lower))


@lru_cache(15_000)
def is_syllable(word: str) -> bool:
    """Whether the token could be a Vietnamese syllable."""
    toneless = re.sub(f"[{_TONES}]", "", unicodedata.normalize("NFD", word.lower()))
    return _SYLLABLE.fullmatch(unicodedata.normalize("NFC", toneless)) is not None
