"""Numbers read in English and written in Vietnamese."""

import re
from fractions import Fraction

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth"
)
TENS = {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())} | TENS
ORDINALS = {word: n for n, word in enumerate(_ORDINALS.split(), 1)} | {w[:-1] + "ieth": n for w, n in TENS.items()}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}

_DIGITS = ("không", "một", "hai", "ba", "bốn", "năm", "sáu", "bảy", "tám", "chín")
_GROUPED = re.compile(r"\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|\d*\.\d+")


def vietnamese_digits(number: str) -> str:
    """Points and commas trade places: "1,200.5" is "1.200,5". What is no plain number, such as "2.10.3", stays."""
    if not _GROUPED.fullmatch(number):
        return number
    return ("0" * number.startswith(".") + number).translate(str.maketrans(".,", ",."))


def spelled_value(text: str) -> Fraction:
    """The value of a number in words, such as "two hundred and five" or "a million and a half"."""
    total = group = Fraction(0)
    scale = 1  # that of the word before, to which "and a half" refers
    words = re.split(r"[\s-]+", text.lower())
    for index, word in enumerate(words):
        if word in SCALES:
            scale = SCALES[word]
            if scale < 1000:
                group = (group or Fraction(1)) * scale
            elif total and total < scale:  # "a thousand million"
                total, group = (total + group) * scale, Fraction(0)
            else:
                total, group = total + (group or 1) * scale, Fraction(0)
        elif word in ("half", "quarter"):
            group += Fraction(scale if index else 1, 2 if word == "half" else 4)
        elif word in CARDINALS or word in ORDINALS:
            group, scale = group + CARDINALS.get(word, ORDINALS.get(word, 0)), 1
    return total + group


def vietnamese_number(value: Fraction | int) -> str:
    """In words where they are short, as in "hai mươi lăm" and "ba triệu", else in digits: "2,5 triệu", "1.205"."""
    if value == int(value) < 100:
        return _below_hundred(int(value))
    for scale, name in ((10**9, "tỷ"), (10**6, "triệu"), (1000, "nghìn"), (100, "trăm")):
        count = Fraction(value, scale)
        if 1 <= count < (10 if scale == 100 else 10**6) and (count * (100 if scale > 1000 else 1)).denominator == 1:
            if count.denominator == 1 and count < 100:
                return f"{_below_hundred(int(count))} {name}"
            if scale > 1000:
                return f"{_in_digits(count)} {name}"
    return _in_digits(Fraction(value))


def vietnamese_ordinal(value: int) -> str:
    return "thứ " + {1: "nhất", 4: "tư"}.get(value, vietnamese_number(value))


def _below_hundred(value: int) -> str:
    tens, ones = divmod(value, 10)
    if not tens:
        return _DIGITS[ones]
    last = {0: "", 1: "mốt" if tens > 1 else "một", 5: "lăm"}.get(ones, _DIGITS[ones])
    return f"{'mười' if tens == 1 else _DIGITS[tens] + ' mươi'} {last}".rstrip()


def _in_digits(value: Fraction) -> str:
    return vietnamese_digits(f"{float(value):,.2f}".rstrip("0").rstrip("."))
