"""The parts of a sentence that are not its prose: a dateline or label before it, and citation marks inside it."""

import re
from collections import Counter
from collections.abc import Sequence

from tomtat.text.spans import Span

_NAME = r"[A-ZÀ-ÝĐ][\w.'’-]{0,24}+"
_PLACE = rf"{_NAME}(?:,? (?:{_NAME}|de|of|the|and|es|al)){{0,6}}"
_CAPITALS = r"[A-ZÀ-ÝĐ][A-ZÀ-ÝĐ.'’]{2,24}+(?:[ /-][A-ZÀ-ÝĐ.'’]{2,24}+){0,3}"
_DATE = r"(?:, [A-Z][a-z]{2,8}\.? \d\d?(?:, \d{4})?)?"
_AGENCY = r"(?:\((?:CNN[\w. ]{0,16}|Reuters|AP|AFP|UPI|dpa|Xinhua|Bloomberg|VNA|TTXVN|\w{2,20}\.com)\)|/PRNewswire/)"
_DASH = r" ?(?:--+|[–—]|-(?= )) *"
_OPENS = r"(?=[\"“‘'(]?[A-ZÀ-ÝĐ0-9])"
_STAMP = r"(?:[\[(]\d\d?:\d\d(?::\d\d)?[\])] ?)"
_LEAD_IN = re.compile(
    "|".join(
        (
            rf"(?:{_PLACE}{_DATE} ?)?{_AGENCY}(?:{_DASH}|:? *{_OPENS})",  # London (CNN)
            rf"(?:{_CAPITALS}(?:, {_PLACE})?{_DATE} ?)?\({_PLACE}\){_DASH}",  # PARIS (Le Monde) --
            rf"{_CAPITALS}(?:, {_PLACE})?{_DATE}{_DASH}{_OPENS}(?!.{{0,80}}(?:--|[–—]))",  # HANOI, May 3 —
            rf"{_STAMP}?(?P<label>{_NAME}(?: (?:{_NAME}|\d\d?)){{0,2}}) ?{_STAMP}?: +{_OPENS}",  # Speaker 2:
            _STAMP,
        )
    )
)
_SPEAKER = re.compile(rf"{_NAME}(?: [\w.'’()-]{{1,24}}+){{0,4}}: (?=\W{{0,3}}[^\W_])")
_TURNS = 5
# Without these labels a sentence would be taken as fact, or as advice where it is the opposite.
_MEANINGFUL_LABEL = re.compile(
    r"(?i)\b(?:myths?|false|wrong|incorrect|rumou?r|claim|fiction|misconception|mistake|hypothesis|don['’]?t|not|no|"
    r"never|avoid|bad|cons?|before|after|example|if|against|rejected|proposed|proposal|goal|target|\w+day)\b"
)

_NUMBERS = r"[1-9]\d{0,2}(?: ?[,;–-] ?\d{1,3}){0,12}"
_MARKS = re.compile(
    rf" ?\[(?:{_NUMBERS}|(?<=\S\[)[a-z](?=\](?!\w))|(?:note|nb) \d\d?|edit|"
    r"[a-z]+ needed|(?:who|when|which|by whom)\?)\]"
    rf"(?:[,–-]? ?\[{_NUMBERS}\])*"
    r"|(?:(?<=[a-z]{4})|(?<=[^\d][.,;:”\"]))[¹²³⁴-⁹⁰†‡]+"
    r"|(?<=[a-z]{4}\.)\d{1,3}(?:[,–-]\d{1,3}){0,8}$"
)
_NEEDS_OBJECT = re.compile(
    r"(?i)(?:^|\b(?:in|of|by|see|from|to|and|with|unlike|like|following|interval|range|refs?\.))$"
)


def prose_start(sentence: str) -> int:
    """Where the prose begins after "LONDON, England (CNN) --" or a speaker's "Grad A:"; 0 where there is neither."""
    found = _LEAD_IN.match(sentence)
    if not found or found.end() == len(sentence):
        return 0
    if found["label"] and (sentence.count(" ", found.end()) < 3 or _MEANINGFUL_LABEL.search(found["label"])):
        return 0
    return found.end()


def without_speakers(sentences: Sequence[str]) -> list[str]:
    """Less each label that opens many of them, as a transcript's speakers do."""
    labels = [found[0] if (found := _SPEAKER.match(sentence)) else "" for sentence in sentences]
    turns = Counter(labels)
    return [s.removeprefix(label) if turns[label] >= _TURNS else s for s, label in zip(sentences, labels, strict=True)]


def citation_marks(sentence: str) -> list[Span]:
    """Marks such as "[12]", each with the space before it, but for those that the grammar needs: "as in [12]"."""
    return [
        Span(*mark.span())
        for mark in _MARKS.finditer(sentence)
        if not _NEEDS_OBJECT.search(sentence[max(0, mark.start() - 12) : mark.start()])
    ]
