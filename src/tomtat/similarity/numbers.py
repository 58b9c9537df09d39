"""Numbers match by their value, however they are written."""

import re
from collections.abc import Collection, Iterator

from tomtat.similarity.matching import Match, sharing_a_key

_THOUSANDS = {"en": re.compile(r"\d{1,3}(,\d{3})+(\.\d+)?"), "vi": re.compile(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?")}
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_WITH_UNIT = re.compile(r"([\d.]+)(?:[kcm]?m|[km]?g|k|bn|[kmgt]b|[kmg]w|ml|ft|lbs?|oz|mph|[ap]m)")
_VALUES = {
    **{word: value for value, word in enumerate(f"{_UNITS} {_TEENS}".split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    **{word: value for value, word in enumerate(_ORDINALS.split(), 1)},
    **{word: 1000**power for power, word in enumerate(["thousand", "million", "billion", "trillion"], 1)},
    "hundred": 100,
}


def plain_number(token: str, language: str) -> str:
    """Digits without separators of thousands and with a decimal point: Vietnamese "1.200,5" is "1200.5"."""
    if _THOUSANDS[language].fullmatch(token):
        token = token.replace("." if language == "vi" else ",", "")
    return token.replace(",", ".") if language == "vi" else token


def value(word: str) -> str | None:
    """The digits of a number, also of one spelt out in English."""
    if word in _VALUES:
        return str(_VALUES[word])
    if not word[0].isdigit():
        return None
    return ordinal[1] if (ordinal := _ORDINAL.fullmatch(word)) else word


def same_numbers(summary: Collection[str], document: Collection[str]) -> Iterator[Match]:
    """Such as "3", "three" and "3rd". Both "3km" and "3kg" match "3", but not each other."""
    for word, source, similarity in sharing_a_key(summary, document, _figure, 0.9):
        if word == source or not (_WITH_UNIT.fullmatch(word) and _WITH_UNIT.fullmatch(source)):
            yield Match(word, source, similarity)


def _figure(word: str) -> list[str]:
    figure = measure[1] if (measure := _WITH_UNIT.fullmatch(word)) else value(word)
    return [figure] if figure else []
