"""Guards of who is meant: a woman does not become a man, and a name stays whole."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from tomtat.guards.translation.pair import Pair, per_sentence, span, words
from tomtat.languages.english.calendar import MONTHS, SHORT_MONTHS, WEEKDAYS
from tomtat.languages.english.common_words import english_words
from tomtat.languages.english.learned import NAME, reworded_names, translated_words
from tomtat.languages.english.meaning import TITLES
from tomtat.languages.vietnamese.spelling import without_accents
from tomtat.text.candidate import Notice
from tomtat.text.names import Name, names_in
from tomtat.text.spans import Span

_FEMALE = words(
    """she|hers?|herself|wom[ae]n|girls?|lady|mrs|ms|madam|mother|mum|mom|wife|daughters?|sisters?|aunt|niece|widow
    |grandmother|granddaughter|girlfriend|queen|princess|actress|(?:spokes|chair|business|police|congress)woman|female"""
)
_MALE = words(
    """he|him|his|himself|m[ae]n|boys?|gentlem[ae]n|mr|sir|father|dad|husband|(?-i:sons?)|brothers?|uncle|nephew|widower|guys?
    |grandfather|grandson|boyfriend|(?-i:king)|prince|(?:spokes|chair|business|police|congress|gun)man|male"""
)
# With a capital, "Anh" is England and "Nam" the south.
_VIETNAMESE_FEMALE = words(
    """(?<!ông )bà(?! con| Rịa)|cô(?! (?:lập|đơn|đọng|độc))|chị|nàng|nữ|gái|mẹ|má|vợ|dì|mợ|thím|phu nhân|công chúa
    |hoàng hậu|công nương|góa phụ|quả phụ|mẫu thân"""
)
_VIETNAMESE_MALE = words(
    """ông(?! bà)|(?-i:anh)(?! (?:hùng|chị|dũng|đào))|anh (?:ấy|ta)|cậu|hắn|chàng|gã|trai|cha(?! mẹ)|nam giới|vua
    |(?<!công )(?<!tuyên )(?<!khủng )(?<!phân )(?<!ban )bố(?! (?:mẹ|trí|cục))|(?<!vợ )chồng(?! chéo| chất)
    |hoàng tử|ngài"""
)
_SPEAKS = words("you|your")  # these become kin words of either sex
_TITLED = re.compile(r"\b(?:(?P<female>Mrs|Ms|Miss|Madam)|Mr|Sir)\.? (?P<name>[A-Z]\w+)")
_CAPITALS = re.compile(r"(?<![\w'-])[A-Z][a-z]+(?: [A-Z][a-z]+){1,4}(?![\w-])")
_NATIONALITY = re.compile("(?:an|ese|ish|ch|ard|ss|[aqd]i|on|ic)$")
_NO_NAMES = frozenset([*MONTHS, *SHORT_MONTHS, *WEEKDAYS, *TITLES, "the"])
_STEM = 4  # letters that show a word is kept, though respelt
_OFTEN_UNSAID = ("Việt Nam",)  # to its own readers, it is "here"
_HOME = words("Việt Nam|nước ta")
_OF_HOME = re.compile(r"(?i)vi[eệ]t|\b(?:VN|our|we)\b")


def gender(pair: Pair) -> Iterator[Notice]:
    """The translation does not have more words for one sex than the English, while it has none for the other."""
    sides = (_FEMALE, _VIETNAMESE_FEMALE), (_MALE, _VIETNAMESE_MALE)
    message = 'The translation gives "{english}" the other sex: "{vietnamese}".'
    for (own, own_vietnamese), (other, other_vietnamese) in (sides, sides[::-1]):
        if (cue := own.search(pair.english)) and not own_vietnamese.search(pair.vietnamese):
            wrong = list(other_vietnamese.finditer(pair.vietnamese))
            if len(wrong) > len(other.findall(pair.english)) + len(_SPEAKS.findall(pair.english)):
                yield pair.notice("gender", message, span(cue), span(wrong[-1]))
                return
    for titled in _TITLED.finditer(pair.english):
        titles = ("ông|anh", "bà|cô|chị") if titled["female"] else ("bà|cô|chị", "ông|anh|ngài")
        found, right = (re.search(rf"(?i)\b(?:{title}) {titled['name']}\b", pair.vietnamese) for title in titles)
        if found and not right and pair.english.count(titled["name"]) == 1:
            yield pair.notice("gender", message, span(titled), span(found))


def names(pair: Pair) -> Iterator[Notice]:
    """A listed name has one of its forms, a copy is whole, and a name that translators copy is there."""
    listed, others = _names(pair.english)
    if not listed and not others and not _copied_names(pair.english):
        return
    folded = _folded(pair.vietnamese)
    for name in listed:
        english = pair.english[name.start : name.end]
        is_there = any(_folded(form) in folded for form in (*name.forms, english))
        if name.group == "vietnamese":  # whose order English often turns round
            is_there = is_there or all(_folded(word) in folded for word in english.split())
        if not is_there and name.forms[0] not in _OFTEN_UNSAID:
            message = f'The translation lacks the name "{{english}}", usually written "{name.forms[0]}".'
            yield pair.notice("name", message, Span(name.start, name.end))
    for run in others:
        kept = [_is_kept(word, folded) for word in _proper(run[0].split())]
        if any(kept) and not all(kept):
            yield pair.notice("name", 'The name "{english}" has lost a word in the translation.', span(run))
    for copied in _copied_names(pair.english):
        own = (word for word in copied.of(pair.english).split() if word.lower() not in translated_words())
        if not any(_is_kept(word, folded) for word in own):
            yield pair.notice("name", 'The translation lacks the name "{english}".', copied)


def homeland(pair: Pair) -> Iterator[Notice]:
    """An engine that learned from Vietnamese news takes "the country" for Vietnam, whichever it is."""
    if (home := _HOME.search(pair.vietnamese)) and not _OF_HOME.search(pair.english) and not _has_home_name(pair):
        yield pair.notice("name", 'The translation says "{vietnamese}", and the English does not.', output=span(home))


def _has_home_name(pair: Pair) -> bool:
    return any(_HOME.search(form) for name in _names(pair.english)[0] for form in name.forms)


def _proper(run: list[str]) -> list[str]:
    """The words of a run of capitals that are a name's own: "Vladimir Putin" in "Russian President Vladimir Putin"."""
    if any(word.lower() in translated_words() for word in run[1:]):
        run = list(dropwhile(lambda word: word.lower() not in translated_words(), run))
    elif _NATIONALITY.search(run[0]):
        run = run[1:]
    return [word for word in run if word.lower() not in translated_words() and word.lower() not in _NO_NAMES]


@per_sentence
def _names(english: str) -> tuple[list[Name], list[re.Match[str]]]:
    listed = names_in(english)
    runs = _CAPITALS.finditer(english)
    return listed, [
        run for run in runs if not any(name.start < run.end() and run.start() < name.end for name in listed)
    ]


@per_sentence
def _copied_names(english: str) -> list[Span]:
    """Runs of capitals, or single words with one, that hold a word to be copied."""
    listed, runs = _names(english)
    taken = [*(Span(name.start, name.end) for name in listed), *map(span, runs)]
    alone = [word for word in re.finditer(NAME, english) if not any(map(span(word).overlaps, taken))]
    return [span(run) for run in (*runs, *alone) if any(map(_is_copied, _proper(run[0].split())))]


def _is_copied(word: str) -> bool:
    return word.lower() not in reworded_names() and word.lower() not in english_words()


def _is_kept(word: str, folded: str) -> bool:
    return _folded(word[:_STEM]).rstrip() in folded


def _folded(text: str) -> str:
    """Words in lower case, without accents or hyphens, between single spaces."""
    return f" {' '.join(re.findall('[a-z0-9]+', without_accents(text).lower()))} "
