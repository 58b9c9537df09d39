"""A translation with its links, its confidence, and a warning for the words that are in doubt."""

from collections.abc import Iterator, Sequence

from tomtat.encoder import bilingual
from tomtat.storage.library import Library
from tomtat.text.candidate import Candidate, Notice
from tomtat.text.spans import Link, Span
from tomtat.translation.confidence import calibration
from tomtat.translation.confidence.links import phrase_links, with_confidence
from tomtat.translation.confidence.reading import Reading, read_pairs
from tomtat.translation.engine import Hypothesis

DOUBTFUL, OMISSION = "doubtful", "omission"

_MOST_MARKS = 3
_LEAST_DOUBT = 0.1  # where no place has as much, the sentence is doubted as a whole
_OMITTED = 0.12  # the least doubt of a word that is reported as missing
_NEARLY_AS_BAD = 0.5  # of the worst place's doubt
_GAP = 5  # characters between two doubtful English words that are marked as one, as in "spill the beans"

_Place = tuple[float, Span, Span | None]  # a doubt, the English, and its Vietnamese


class Assessor:
    """The models are loaded on first use. Safe across threads."""

    def __init__(self, library: Library) -> None:
        self._library = library

    @property
    def signature(self) -> str:
        return ", ".join(f"{name} {self._library.open(name).digest}" for name in (bilingual.NAME, calibration.NAME))

    def assess(
        self, pairs: Sequence[tuple[str, Hypothesis]], settled: Sequence[Sequence[Link]] | None = None
    ) -> list[Candidate]:
        """A candidate for each English sentence and hypothesis. A hypothesis keeps its own links, if it has any.

        `settled` has, for each pair, the wordings that are known to be right, such as the user's terms.
        """
        if not pairs:
            return []
        encoder = self._library.load(bilingual.NAME, bilingual.BilingualEncoder)
        calibrated = self._library.load(calibration.NAME, calibration.Calibration)
        readings = read_pairs(encoder, [(english, hypothesis.text) for english, hypothesis in pairs])
        candidates = []
        for (english, hypothesis), reading, own in zip(pairs, readings, settled or [()] * len(pairs), strict=True):
            reading = reading.trusting(own) if own else reading
            links = with_confidence(hypothesis.links or phrase_links(reading), reading)
            confidence, is_low = calibrated.verdict(reading, hypothesis.sureness)
            doubts = _doubts(english, hypothesis.text, links, reading) if is_low else ()
            omissions = {each.source: each for each in _omissions(hypothesis.uncovered, links, reading)}
            others = (doubt for doubt in doubts if doubt.source not in omissions)
            warnings = (*hypothesis.warnings, *omissions.values(), *others)
            candidates.append(Candidate(hypothesis.text, links, hypothesis.score, warnings, round(confidence, 3)))
        return candidates


def _omissions(uncovered: Sequence[Span], links: Sequence[Link], reading: Reading) -> Iterator[Notice]:
    """The uncovered words that the encoder misses too. Either sign alone is mostly a free translation."""
    for token, doubt in zip(reading.english, reading.seen.english.tolist(), strict=True):
        span = Span(token.start, token.end)
        if span in uncovered and doubt >= _OMITTED and not any(span.overlaps(link.source) for link in links):
            yield Notice(OMISSION, f'"{token.text}" seems to be missing.', None, span, token.text)


def _doubts(english: str, text: str, links: Sequence[Link], reading: Reading) -> Iterator[Notice]:
    """The least sure phrases, and English words that seem to have no Vietnamese, in the order of the English."""
    translated = (link for link in links if link.source.of(english) != link.output.of(text))  # not a name, or a mark
    worded = [link for link in translated if any(map(str.isalnum, link.source.of(english)))]
    places: list[_Place] = [(1 - (x.confidence or 0), x.source, x.output) for x in worded]
    for token, doubt in zip(reading.english, reading.seen.english.tolist(), strict=True):
        span = Span(token.start, token.end)
        if token.text[0].isalnum() and not any(span.overlaps(link.source) for link in links):
            places.append((doubt, span, None))
    least = max([_LEAST_DOUBT, *(_NEARLY_AS_BAD * doubt for doubt, _, _ in places)])
    marks = _joined(sorted((p for p in places if p[0] >= least), key=lambda place: place[1].start))
    marks = sorted(marks, key=lambda mark: -mark[0])[:_MOST_MARKS]
    if not marks:
        yield Notice(DOUBTFUL, "The sentence may be unclear or wrong.", Span(0, len(text)), Span(0, len(english)))
    for _, source, output in sorted(marks, key=lambda mark: mark[1].start):
        words = source.of(english)
        message = f'"{output.of(text)}" may not mean "{words}".' if output else f'"{words}" may be missing.'
        yield Notice(DOUBTFUL, message, output, source, words)


def _joined(places: Sequence[_Place]) -> list[_Place]:
    """Places that touch in the English, and in the Vietnamese too, as one."""
    joined: list[_Place] = []
    for doubt, source, output in places:
        if joined and ((output and output == joined[-1][2]) or _touch(joined[-1][1], source, _GAP)):
            worst, before, written = joined[-1]
            if not (written and output) or _touch(written, output, 1):
                both = _cover(written, output) if written and output else written or output
                joined[-1] = (max(worst, doubt), _cover(before, source), both)
                continue
        joined.append((doubt, source, output))
    return joined


def _touch(one: Span, other: Span, gap: int) -> bool:
    return max(one.start, other.start) - min(one.end, other.end) <= gap


def _cover(one: Span, other: Span) -> Span:
    return Span(min(one.start, other.start), max(one.end, other.end))
