"""Literals: the numbers, money, dates, units and code of an English sentence, each with its Vietnamese form."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tomtat.text import numerals
from tomtat.text.tokens import VERBATIM


class Literal(NamedTuple):
    """Code points start..end of the English. A `doubt` says why the form may mislead."""

    start: int
    end: int
    kind: str
    vietnamese: str
    doubt: str | None = None


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SCALES = {"hundred": "trăm", "thousand": "nghìn", "million": "triệu", "billion": "tỷ", "trillion": "nghìn tỷ"}
_SCALES |= {"k": "nghìn", "m": "triệu", "mn": "triệu", "mln": "triệu", "b": "tỷ", "bn": "tỷ", "bln": "tỷ"}
_SCALES |= {"t": "nghìn tỷ", "tn": "nghìn tỷ", "trn": "nghìn tỷ", "lakh": "trăm nghìn", "crore": "chục triệu"}
_SIGNS = {"$": "USD", "US$": "USD", "£": "bảng Anh", "€": "euro", "¥": "yên", "₹": "rupee", "₫": "đồng", "₩": "won"}
_SIGNS |= {"A$": "AUD", "AU$": "AUD", "C$": "CAD", "CA$": "CAD", "NZ$": "NZD", "HK$": "HKD", "S$": "SGD", "R$": "BRL"}
_SIGNS |= {"NT$": "TWD", "Rs": "rupee", "₽": "rúp", "฿": "baht", "VND": "đồng"}
_SIGNS |= {code: code for code in ("USD", "EUR", "GBP", "JPY", "CNY", "RMB", "AUD", "CAD", "CHF", "SGD", "INR", "KRW")}
_UNITS = (
    "[kcmnµμ]?m[²³23]?|km/h|m/s|[km]ph|mpg|[kmµμ]g|mcg|g|m[lL]|dB|ha|ft|lbs?|oz|[kKMGTP]i?[Bb](?:ps|/s)?|[kMGT]?Hz|"
    "[kMGT]?Wh?|k?V|mAh|kcal|pp[mb]|rpm|psi|hp|ms|x|[°º][ ]?[CF]|[°℃℉]"
)


def _any(words: object) -> str:
    return "(?:" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")"  # type: ignore[call-overload]


_PLAIN = r"(?:\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)"
_SIGN = r"(?:(?<![^\s(\[=~])[-−+±])?"
_NUMBER = rf"{_SIGN}{_PLAIN}(?:(?:[-–x×]|\ [-–x×]\ ){_PLAIN})*[¼½¾⅓⅔]?"
_SCALE = r"(?i:(?:hundred\ )?(?:thousand|million|billion|trillion)|hundred|lakh|crore|[bm]l?n|tr?n)"
_BELOW_100 = (
    rf"(?:{_any(numerals.TENS)}[-\ ](?:one|two|three|four|five|six|seven|eight|nine)\b|{_any(numerals.CARDINALS)}\b)"
)
_SCALE_WORD = rf"{_any(numerals.SCALES)}\b"
_HALF = r"[-\ ]and[-\ ]a[-\ ]half"
_SPELLED = rf"""(?i:(?:{_BELOW_100}(?:{_HALF})?|(?:half|(?:a\ )?quarter\ of)\ a(?=\ {_SCALE_WORD})|a(?=\ {_SCALE_WORD}))
    (?:(?:[-\ ]{_SCALE_WORD}){{1,2}}(?:{_HALF}|(?:\ and(?!\ {_BELOW_100}\ [mbt]r?illion))?\ {_BELOW_100})?){{0,6}})"""
_PART = r"(?i:half|halves|quarters?|(?:third|fourth|fifth|sixth|seventh|eighth|ninth|tenth)s?)"
_MONTH = r"""(?P<month>(?=[A-Z])(?i:january|february|march|april|may|june|july|august|september|october|november
    |december|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?:\.(?=\ ?\w))?))"""
_ONE_DAY = r"(?:[12]\d|3[01]|0?[1-9])(?i:st|nd|rd|th)?"
_ANY_MONTH = _MONTH.replace("?P<month>", "?:")
_DAY = rf"(?P<day>{_ONE_DAY}(?:\ ?[-–]\ ?{_ONE_DAY}|\ (?:and|to)\ {_ONE_DAY}(?=[,.]|\ {_ANY_MONTH}))?)"
_YEAR = r"(?:(?:,?\ |\ of\ )(?P<year>1\d{3}|20\d\d)(?![.,]\d))"
_NO_AMOUNT = rf"(?!:\d|\ ?%|\ (?:{_SCALE}|percent|[ap]\.?m)\b)"
_CLOCK = r"(?:[01]?\d|2[0-3])(?:[:.][0-5]\d){0,2}"
_NUMBERED_NAME = r"(?!(?:Mid|Top|Under|Over|Sub)-)[A-Z][a-z]{2,15}-\d\d?(?![\w-])"  # as in "Covid-19"
_LABELS = (
    r"(?i:\b(?:version|release|section|clause|article|chapter|paragraph|rule|figure|fig\.|table|equation|step|item|"
    r"appendix|build|python|ios|android|windows|macos|ubuntu|java|php|html|http|usb|bluetooth|web|industry)s?|§) ?$"
)

_Match = re.Match[str]


def _digits(text: str) -> str:
    return re.sub(_PLAIN, lambda number: numerals.vietnamese_digits(number[0]), text)


def _amount(match: _Match) -> str:
    scale = " ".join(_SCALES[word] for word in (match["scale"] or "").lower().split())
    return f"{_digits(match['number'])} {scale}".rstrip()


def _money(match: _Match) -> str:
    return f"{match['minus'] or ''}{_amount(match)} {_SIGNS[match['currency']]}"


def _date(match: _Match) -> str:
    fields = match.groupdict()
    day = re.sub(r"(?i)st|nd(?<!and)|rd|th", "", fields.get("day") or "").replace("and", "và").replace("to", "đến")
    month = f"tháng {_MONTHS.index(match['month'][:3].lower()) + 1}"
    return " ".join(filter(None, [day and f"ngày {day}", month, match["year"] and f"năm {match['year']}"]))


def _slashed_date(match: _Match) -> str:
    """Vietnamese puts the day first. Where the English could too, it is left alone, with a doubt."""
    return f"{match[2]}/{match[1]}/{match[3]}" if int(match[1]) <= 12 < int(match[2]) else match[0]


def _time(match: _Match) -> str:
    hour = int(re.split(r"[:.]", match["clock"])[0]) % 12
    morning = match["half"] in "aA"
    part = ("sáng" if hour else "đêm") if morning else "trưa" if not hour else "chiều" if hour < 6 else "tối"
    clock = match["clock"].replace(".", ":")
    return f"{(match['since'] or '').replace('.', ':')}{clock}{'' if ':' in clock else ' giờ'} {part}"


def _fraction(match: _Match) -> str:
    part = match["part"].lower()
    count = numerals.vietnamese_number(numerals.spelled_value(match["count"]))
    if part.startswith("hal"):
        return f"{count} nửa"
    below = 4 if part.startswith("quarter") else numerals.ORDINALS[part.removesuffix("s")]
    return f"{count} phần {numerals.vietnamese_ordinal(below).removeprefix('thứ ')}"


def _spelled(match: _Match) -> str | None:
    """Single words up to ten are left to the phrases: they are often no numbers, as in "no one"."""
    value = numerals.spelled_value(match[0])
    return None if match[0].isalpha() and value <= 10 else numerals.vietnamese_number(value)


def _ordinal(match: _Match) -> str:
    return numerals.vietnamese_ordinal(int(numerals.spelled_value(match[0]) or match[0][:-2]))


def _decade(match: _Match) -> str:
    age = re.search(r"(?i)\b(?:his|her|their|my|your|our)(?: early| mid| late)?[ -]$", _before(match))
    return f"{'độ tuổi' if age else 'những năm'} {match['decade']}"


def _number(match: _Match) -> str:
    return match[0] if re.search(_LABELS, _before(match)) else _digits(match[0])


def _before(match: _Match) -> str:
    return match.string[max(match.start() - 16, 0) : match.start()]


# At each place the first rule that fits wins; one that gives None passes.
_RULES: list[tuple[str, str, Callable[[_Match], str | None]]] = [
    (
        "money",
        rf"(?P<minus>[-−])?(?P<currency>{_any(_SIGNS)})\ ?(?P<number>{_NUMBER})"
        rf"(?:[-\ ]?(?P<scale>{_SCALE}|(?i:[kmbt])))?",
        _money,
    ),
    (
        "money",
        rf"(?P<minus>)(?P<number>{_NUMBER})(?:\ ?(?P<scale>{_SCALE}|[km]))?\ ?(?P<currency>{_any(_SIGNS)})",
        _money,
    ),
    ("code", VERBATIM, lambda match: match[0]),
    ("name", _NUMBERED_NAME, lambda match: match[0]),
    ("date", rf"{_MONTH}\ ?(?:the\ )?{_DAY}\b{_NO_AMOUNT}{_YEAR}?", _date),
    ("date", rf"{_DAY}\ (?:of\ )?{_MONTH}{_YEAR}?", _date),
    ("month", rf"{_MONTH}{_YEAR}?", _date),
    ("day", r"(\d\d?)/(\d\d?)/(\d{4}|\d\d)", _slashed_date),
    ("time", rf"(?P<since>{_CLOCK}\ ?[-–]\ ?)?(?P<clock>{_CLOCK})\ ?(?P<half>[apAP])(?:\.[mM]\.?|[mM])", _time),
    ("percent", rf"({_NUMBER})[-\ ](?i:percentage[-\ ]points?)", lambda match: f"{_digits(match[1])} điểm phần trăm"),
    ("percent", rf"({_NUMBER})(?:\ ?%|[-\ ](?i:per\ ?cent))", lambda match: f"{_digits(match[1])}%"),
    (
        "percent",
        rf"({_SPELLED})\ per\ ?cent",
        lambda match: f"{_digits(f'{float(numerals.spelled_value(match[1])):g}')}%",
    ),
    ("amount", rf"(?P<number>{_NUMBER})[-\ ]?(?P<scale>{_SCALE})", _amount),
    (
        "amount",
        rf"(?P<number>{_NUMBER})(?P<scale>m)(?=\ (?:people|users|viewers|dollars|euros|tonnes|barrels))",
        _amount,
    ),
    (
        "measure",
        rf"({_NUMBER})(-?)(\ ?(?:{_UNITS})(?:/(?:{_UNITS}|[dm]?[lL]))?)",
        lambda m: _digits(m[1]) + " " * len(m[2]) + m[3],
    ),
    ("decade", r"(?:['’](?=\d0))?(?P<decade>(?:1\d|20)?\d0)['’]?s", _decade),
    ("rank", rf"[1-4](?i:st|nd|rd|th)|(?i:{_any(numerals.TENS)}-{_any(numerals.ORDINALS)})", _ordinal),
    ("ordinal", rf"({_PLAIN})(?i:st|nd|rd|th)", lambda match: _digits(match[1])),
    ("year", r"(?:1\d|20)\d\d(?:[-–/](?:(?:1\d|20)?\d\d))?(?!-\d)", lambda match: match[0]),
    ("number", r"\(\d{2,4}\)\ ?\d{3,4}[-\ ]\d{3,4}|\+\d{1,3}(?:[-\ ]\d{1,4}){2,5}", lambda match: match[0]),
    ("number", _NUMBER, _number),
    ("number", r"\d+(?:[.,:/-]\d+)+", lambda match: match[0]),
    ("amount", rf"(?P<count>(?i:{_BELOW_100}))(?:-|\ (?=\w+s\b|\w+\ of\b))(?P<part>{_PART})", _fraction),
    ("amount", _SPELLED, _spelled),
]
_END = r"(?:(?<=\W)|(?![\w]|[.,:/]\d))"
_COMPILED = [(kind, re.compile(f"(?:{pattern}\n){_END}", re.VERBOSE), write) for kind, pattern, write in _RULES]
_START = re.compile(
    rf"""{VERBATIM} | [$£€¥₹₫₩₽฿] | (?<![\w.]) (?: [-−+±'’.(]?[\d$£€] | {_any(_SIGNS)} | {_MONTH}\b
    | {_NUMBERED_NAME}
    | (?i:{_any([*numerals.CARDINALS, "half", "quarter"])}\b | a\ (?:quarter|{_SCALE_WORD})) )""",
    re.VERBOSE,
)


def find_literals(text: str) -> list[Literal]:
    """The literals of a sentence, in order and apart."""
    spaced = re.sub(r"\s", " ", text)
    found, position = [], 0
    while start := _START.search(spaced, position):
        position = start.start() + 1
        for kind, pattern, write in _COMPILED:
            if (match := pattern.match(spaced, start.start())) and (vietnamese := write(match)) is not None:
                found.append(Literal(*match.span(), kind, vietnamese, _doubt(kind, match)))
                position = match.end()
                break
    return found


def _doubt(kind: str, match: _Match) -> str | None:
    if kind == "day" and int(match[1]) != int(match[2]) and max(int(match[1]), int(match[2])) <= 12:
        return (
            f"{match[0]} is left as it is, and reads day first in Vietnamese. In American English the month is first."
        )
    return None
