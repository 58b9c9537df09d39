"""Guards of numbers: their values, signs, dates and units, in whatever style the translation writes them."""

import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from tomtat.guards.translation.figures import CALENDAR, Figure, is_converted, unit_after
from tomtat.guards.translation.pair import Pair, per_sentence, span, words
from tomtat.languages.lists import any_of
from tomtat.languages.units import UNITS
from tomtat.text import numerals
from tomtat.text.candidate import Notice
from tomtat.text.spans import Span
from tomtat.text.vietnamese_numbers import Number, read_numbers

# The words that give a small number without being one.
_IN_OTHER_WORDS = {
    Fraction(0): words("không|nửa đêm"),
    Fraction(1, 2): words("nửa|rưỡi"),
    Fraction(1): words("nhất|đầu|giêng|mỗi|nửa"),
    Fraction(2): words("đôi|cặp|nhì|song|kép|lưỡng|nửa|II"),
    Fraction(3): words("tam|III"),
    Fraction(4): words("tứ|IV"),
    Fraction(5): words("ngũ"),
    Fraction(10): words("thập k[ỷỉ]|thập niên"),
    Fraction(12): words("chạp|chục|nửa đêm"),
    Fraction(19): words("XIX"),
    Fraction(20): words("XX"),
    Fraction(21): words("XXI"),
    Fraction(30): words("rưỡi"),
    Fraction(100): words("thế k[ỷỉ]"),
}
_BELOW_ZERO = re.compile(r"(?i)(?:(?<![\w%)])(?<![\d%] )[-−–]|\b(?:âm|trừ) )(?:[$£€]|USD ?)?$")
_A_LOSS = words("giảm|lỗ|mất|sụt|âm|thâm hụt|dưới")
_MAY_BE_NEGATIVE = re.compile(
    r"(?i)[-−–(] ?[$£€]?\d|\b(?:minus|negative|below|under|loss|down|fell|contract\w+|shr[aiu]nk)\b"
)
_GIVES_DIGITS = words(
    rf"""{any_of(numerals.ORDINALS)}|{any_of(numerals.CARDINALS)}|{any_of(numerals.SCALES)}s?|\w+ties|decades?|cent[eu]\w+|FY\d+|\d0s
    |millenni\w+|half|quarters?|fortnight|noon|midnight|o'clock|teens|(?-i:[IVX]{{2,}})|(?:last|next|this) year"""
)
_CODE = re.compile(r"\b(?=\w*\d)(?=\w*[A-Z])\w+")
_LACKING = 'The translation lacks "{english}", or gives it another value.'
_SMALL = 12  # up to here, a number in digits may stand for "a", "both", a month or a weekday
_PARTS_OF_THE_DAY = {"a": words("chiều|tối"), "p": words("sáng")}  # what each cannot be
_UNIT_PATTERNS = {unit: re.compile(rf"(?<![^\W\d])(?:{unit.vietnamese})(?![^\W\d])", re.IGNORECASE) for unit in UNITS}


def values(pair: Pair) -> Iterator[Notice]:
    """Every number keeps its value and its sign, and none is added."""
    matched = {number for _, found in pair.numbers for number in found}
    strangers = [number for number in _written_numbers(pair) if number not in matched]
    needed = Counter(figure.values for figure, _ in pair.numbers)
    lost = dict.fromkeys(
        figure.span
        for figure, found in pair.numbers
        # A number that comes twice may be said once, but not be replaced.
        if (not found and not _is_reworded(figure, pair)) or (strangers and 0 < len(found) < needed[figure.values])
    )
    for place in lost:
        output = _span(strangers[0]) if len(strangers) == len(lost) == 1 else None
        yield pair.notice("number", _LACKING, place, output)
    for figure, found in pair.numbers:
        if found and not any(_fits(figure, number, pair) for number in found):
            message = 'The translation changes the sign, the order or the hour of "{english}".'
            yield pair.notice("number", message, figure.span, _span(found[0]))
    if not lost:
        for number in strangers:
            if _is_added(number, pair):
                yield pair.notice("number", 'The English has no "{vietnamese}".', output=_span(number))


def units(pair: Pair) -> Iterator[Notice]:
    """A number keeps its unit or currency, unless it is converted."""
    for figure, found in pair.numbers:
        if (unit := figure.unit) is None or not found:
            continue
        written = [unit_after(number, pair.vietnamese) for number in found]
        if any(is_converted(figure, number, pair.vietnamese) for number in found) or any(
            _UNIT_PATTERNS[unit].search(pair.vietnamese[max(number.start - 6, 0) : number.end + 14]) for number in found
        ):
            continue
        is_unsaid = unit.dimension != "time" and not _UNIT_PATTERNS[unit].search(pair.vietnamese)
        if all(written) or is_unsaid:
            message = 'The translation changes or lacks the unit of "{english}".'
            yield pair.notice("unit", message, figure.span, _span(found[0]))


def codes(pair: Pair) -> Iterator[Notice]:
    """A figure with capitals, such as "66A" or "MH370", keeps its digits."""
    for code in _CODE.finditer(pair.english):
        is_a_number = any(figure.span.overlaps(span(code)) for figure, _ in pair.numbers)
        if not is_a_number and not all(digits in pair.vietnamese for digits in re.findall(r"\d+", code[0])):
            yield pair.notice("number", _LACKING, span(code))


def _written_numbers(pair: Pair) -> list[Number]:
    """Those in digits, but for parts of names such as "COVID-19"."""
    text = pair.vietnamese
    if not any(map(str.isdecimal, text)):
        return []
    return [
        number
        for number in read_numbers(text)
        if text[number.start].isdecimal()
        and not re.search(r"[^\W\d]-?$", text[max(number.start - 2, 0) : number.start])
    ]


def _is_reworded(figure: Figure, pair: Pair) -> bool:
    """Whether the number is there as a word, or within a date or a time with points: "5.3", "7.45"."""
    value, text = figure.values[0], pair.vietnamese
    if value in _IN_OTHER_WORDS and figure.kind not in ("money", "percent") and _IN_OTHER_WORDS[value].search(text):
        return True
    if figure.kind in CALENDAR:
        return re.search(rf"(?<![\d.,])(?:0?{value}[.,]\d\d?|\d\d?[.,]0?{value})(?!\d)", text) is not None
    written = re.escape(pair.english[figure.span.start : figure.span.end])
    is_misread = re.search(r"\d[.,]\d{3}(?![.,]?\d)", pair.english[figure.span.start : figure.span.end])
    return not is_misread and re.search(rf"(?<![\d.,]){written}(?![.,]?\d)", text) is not None


def _fits(figure: Figure, number: Number, pair: Pair) -> bool:
    before, after = pair.vietnamese[max(number.start - 30, 0) : number.start], pair.vietnamese[number.end :][:16]
    if figure.kind == "time":
        half = re.findall("[ap]", pair.english[figure.span.start : figure.span.end].lower())[-1]
        return not _PARTS_OF_THE_DAY[half].search(re.split(r"[-–,]| đến | tới | và ", after)[0])
    if figure.kind == "date" and figure.is_first:  # the day, which is never the second of "3/5"
        is_second = re.search(r"(?i)(?:(?<![\d/-])\d\d?/|tháng )$", before)
        return (
            not is_second
            or sum(other.span == figure.span and other.values == figure.values for other, _ in pair.numbers) > 1
        )
    if figure.is_negative:
        return bool(_BELOW_ZERO.search(before) or _A_LOSS.search(before) or before.endswith(("(", "- ")))
    return not _BELOW_ZERO.search(before) or before.endswith("trừ ") or bool(_MAY_BE_NEGATIVE.search(pair.english))


def _is_added(number: Number, pair: Pair) -> bool:
    text = pair.vietnamese[number.start : number.end]
    if set(re.findall(r"\d+", text)) <= _digit_groups(pair.english) and text[-1].isdecimal():
        return False
    if any(is_converted(figure, number, pair.vietnamese) for figure, _ in pair.numbers):
        return False
    is_small = number.values[0] <= _SMALL and not pair.vietnamese.startswith("%", number.end)
    is_a_day = number.values[0] <= 31 and re.search(
        r"\d/|/\d", pair.vietnamese[max(number.start - 1, 0) : number.end + 1]
    )
    return not (is_small or is_a_day or _GIVES_DIGITS.search(pair.english))


@per_sentence
def _digit_groups(english: str) -> frozenset[str]:
    return frozenset(re.findall(r"\d+", english))


def _span(number: Number) -> Span:
    return Span(number.start, number.end)
