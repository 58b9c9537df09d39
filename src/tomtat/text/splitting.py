"""A paragraph into sentences, by rules that look a bounded distance round each stop."""

import re
from collections.abc import Iterator

from tomtat.errors import chosen
from tomtat.text.abbreviations import LEXICONS, Lexicon
from tomtat.text.spans import Span

LONGEST_SENTENCE = 800  # code points; anything longer is cut into pieces
_PIECE = 260
_REACH = 200  # how far the rules look for a bracket

_OPENING = "\"'“‘«([{¿¡*_"
_STOP = re.compile(
    r"""(?P<stop>[.?!…。](?:[.?!…]|\ \.(?!\w))*+)
        (?P<closers>(?:["'”’»)\]*_]|\ [”»])*+)
        (?:\[(?:\d[\d,–\ -]{0,20}|[a-z]|[a-z]+\ needed)\]|[¹²³⁴-⁹⁰†‡]
          |(?<=[a-z]{4}\.)\d{1,3}(?:[,–-]\d{1,3}){0,8}(?=\ [A-Z][a-z\ ])  # a footnote mark, pasted as plain digits
          |(?:\ \[\d[\d,–-]{0,20}\]){1,8}(?=\ [A-Z]|$))*+
        (?=(?P<gap>\s*+)(?P<openers>[-–—]{1,2}\ ?|["'“‘«(\[¿¡*_]{0,4})(?P<next>\w{1,30}|\S))""",
    re.VERBOSE,
)
_INITIALS = re.compile(r"(?:[^\W\d_]{1,2}[.-]+)*[^\W\d_]")
_LABEL = re.compile(
    r"\(?(?:\d{1,3}(?:\.\d{1,2})*|[IVX]{1,4}|[a-z]|(?:Fig\.|Figure|Table|Hình|Bảng|Điều) \d{1,3})|.*: 1"
)
_LETTERED = re.compile(
    r"(?i:\b(?:vitamin|hepatitis|plan|type|grade|class|group|appendix|annex|exhibit|option|section|part|phase|"
    r"series|model|gate|terminal|block|war|generation|serie|loại|hạng|bảng|nhóm)) [A-Z]$"
)
_SPEECH_TAG = re.compile(
    r"(?:I|(?:[A-Z][\w.'’-]{1,20} ){0,2}[A-Z][\w'’-]{1,20}) (?:\w+ly )?(?:said|says|asked|asks|replied|cried|shouted|"
    r"yelled|exclaimed|demanded|whispered|wondered|added|wrote|tweeted|inquired|snapped|muttered|called)"
    r"(?:[.,]| (?!that\b|he\b|she\b|it\b|they\b|nothing\b))"
)
_CONTINUES_TIME_OR_FIRM = re.compile(
    r"[A-Z]{2,4}\b|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|(?:Jan|Feb|Aug|Sept|Oct|Nov|Dec)(?:\.|uary|\w*ber)|"
    r"(?:March|April|May|June|July|August|Eastern|Central|Pacific|Chief|President|Chair\w*|Vice|Ltd|Inc)\b|\w+ time\b"
)
_PAUSES = tuple(
    re.compile(rf"(?s).*{pause}")
    for pause in (
        r"[.;:?!](?=\s)",
        r",(?=\s(?:and|but|so|yet|nhưng|và)\s)",
        r"\S(?=\s+(?:but|so|and (?:then|so|I|we|he|she|they|it|the)|however|The|It|He|She|They|We|This|nhưng)\s)",
        r",(?=\s)",
        r"\S(?=\s+(?:and|the|I|we|và)\s)",
        r"\S(?=\s)",
    )
)
_VISIBLE = re.compile(r"\S")


def split_sentences(paragraph: str, language: str = "en") -> list[Span]:
    """Spans in order, none longer than LONGEST_SENTENCE, with nothing but white space outside them."""
    lexicon = chosen("language", language, LEXICONS)
    spans: list[Span] = []
    start = len(paragraph) - len(paragraph.lstrip())
    for stop in _STOP.finditer(paragraph):
        if stop.start() > start and _ends_sentence(paragraph, start, stop, lexicon):
            spans.extend(_bounded(paragraph, start, stop.end()))
            start = stop.end("gap")
    spans.extend(_bounded(paragraph, start, len(paragraph.rstrip())))
    return spans


def _ends_sentence(text: str, start: int, stop: re.Match[str], lexicon: Lexicon) -> bool:
    before = text[max(start, stop.start() - _REACH) : stop.start()]
    word = before.rpartition(" ")[2].rpartition("—")[2].rpartition("--")[2].lstrip(_OPENING)
    if stop["next"] in ",;:.?!)]”" or _in_brackets(text, before, stop):
        return False
    if not stop["gap"]:
        return _lacks_space(text, word, stop, lexicon)
    if stop["stop"] == ".":
        return not _LABEL.fullmatch(before) and _full_stop_ends(text, before, word, stop, lexicon)
    capital = stop["next"][0].isupper()
    if stop["stop"][-1] in ".…":
        is_final = lexicon.ellipsis_ends or stop["stop"].count(".") != 3 or bool(stop["closers"])
        return capital and (is_final or _opens(text, stop, lexicon))
    if stop["closers"]:
        return capital and (bool(stop["openers"]) or not _SPEECH_TAG.match(text, stop.start("next")))
    if word in ("Yahoo", "Jeopardy", "E"):
        return _opens(text, stop, lexicon)
    return not (stop["next"].islower() and word.istitle())


def _full_stop_ends(text: str, before: str, word: str, stop: re.Match[str], lexicon: Lexicon) -> bool:
    following, word = stop["next"], word.rpartition("-")[2]
    if stop["closers"]:
        return not following.islower() and (following[0].isupper() or not _is_abbreviation(word, lexicon))
    if word in lexicon.leading or (word.lower() in lexicon.numbering and following[0].isdigit()):
        return False
    if word in lexicon.trailing:
        is_fronted = before.count(" ") < 3 and before.startswith(("At ", "By ", "Around ", "About "))
        goes_on = stop["openers"] == "(" or _CONTINUES_TIME_OR_FIRM.match(text, stop.start("next"))
        return following[0].isupper() and not is_fronted and not goes_on
    if len(word) == 1 and word.islower():  # a unit or a Vietnamese word: "50 m.", "ý."
        return following[0].isupper()
    if _is_abbreviation(word, lexicon):
        is_letter = following.istitle() and len(following) > 1 and _LETTERED.search(before[-14:]) is not None
        return _opens(text, stop, lexicon) or is_letter
    if following.islower():  # careless typing, or an abbreviation that no list has
        is_word = (word.islower() and len(word) > 3) or word in ("it", "me", "you", "too", "up")
        return is_word or before[0].islower() or stop["openers"] in ('"', "“")
    return True


def _is_abbreviation(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.short or word in lexicon.trailing or _INITIALS.fullmatch(word) is not None


def _opens(text: str, stop: re.Match[str], lexicon: Lexicon) -> bool:
    """Whether the next word is one that starts sentences, and not an initial as in "J. A. Smith"."""
    is_initial = len(stop["next"]) == 1 and text.startswith(".", stop.end("next"))
    return stop["next"] in lexicon.openers and not is_initial


def _lacks_space(text: str, word: str, stop: re.Match[str], lexicon: Lexicon) -> bool:
    """Whether two sentences touch, as in "crop.Growers", and this is no address or name in code."""
    if stop["stop"] == "。":
        return True
    following, after = stop["next"], text[stop.end("next") : stop.end("next") + 1]
    if len(stop["stop"]) > 1 or not following.istitle() or after not in (" ", ",", "'", "’"):
        return False
    if len(word) < 2 or not word.rstrip("%)").replace("-", "").isalnum() or word in lexicon.leading:
        return False
    if _is_abbreviation(word, lexicon):
        return False
    return following in lexicon.openers or (len(word) > 2 and word.islower() and len(following) > 2)


def _in_brackets(text: str, before: str, stop: re.Match[str]) -> bool:
    """Whether the stop is inside brackets that open in mid-sentence and close soon."""
    if before.rfind("(") <= max(before.rfind(")"), 0):
        return False
    if ")" in stop["closers"]:
        return not stop["next"][0].isupper()
    return ")" in text[stop.end() : stop.end() + _REACH].partition("(")[0]


def _bounded(text: str, start: int, end: int) -> Iterator[Span]:
    """The sentence itself or, where it runs on too long, pieces cut at the strongest pause in reach."""
    if end - start > LONGEST_SENTENCE:
        while end - start > _PIECE * 3 // 2:
            pauses = (pause.match(text, start + _PIECE // 3, start + _PIECE) for pause in _PAUSES)
            cut = next((found.end() for found in pauses if found), start + _PIECE)
            yield Span(start, start + len(text[start:cut].rstrip()))
            start = visible.start() if (visible := _VISIBLE.search(text, cut, end)) else end
    if start < end:
        yield Span(start, end)
