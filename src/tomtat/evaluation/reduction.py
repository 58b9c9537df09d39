"""Scores of reducers on (long, short) pairs, in the corpus's own tokens, beside two baselines."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from time import process_time
from typing import NamedTuple

from tomtat.corpora.compressions import Compression, positions, recut
from tomtat.guards.outline import Outline
from tomtat.guards.reduction import GUARDS, Guard, guarded, unguarded
from tomtat.metrics.compression import token_f1
from tomtat.reduction.interruptions import mended
from tomtat.reduction.reducers import Reducer
from tomtat.reduction.shortener import LONGEST, near, safe_forms
from tomtat.reduction.tidy import punctuated
from tomtat.syntax.parsed import ParsedSentence, Parser

HEADER = (
    "| method | token F1 | F1 of words alone | kept | first tokens, as many | sentences/s |\n|---|--:|--:|--:|--:|--:|"
)


class Score(NamedTuple):
    f1: float
    word_f1: float  # punctuation left out on both sides
    kept: float
    lead_f1: float  # of the sentence's first tokens, as many as the method keeps
    speed: float | None = None  # on one core, parsing included

    def row(self, method: str) -> str:
        speed = f"{self.speed:.0f}" if self.speed else ""
        return f"| {method} | {self.f1:.3f} | {self.word_f1:.3f} | {self.kept:.0%} | {self.lead_f1:.3f} | {speed} |"


class Trial:
    """A corpus, parsed once. With `at_length`, a reducer is asked for each reference's own ratio."""

    def __init__(self, pairs: Sequence[Compression], parser: Parser, at_length: bool = False) -> None:
        self._pairs = pairs
        self._ratios = [len(_words(short)) / max(len(_words(long)), 1) if at_length else None for long, short in pairs]
        cut = [recut(long) for long, _ in pairs]
        self._owners = [owners for _, _, owners in cut]
        parser.parse("This compiles the parser.")
        start = process_time()
        self._sentences = [mended(parser.parse_tokens(text, tokens), parser) for text, tokens, _ in cut]
        self._parsing = process_time() - start

    def baselines(self) -> dict[str, Score]:
        return {
            "delete nothing": self._score([long for long, _ in self._pairs]),
            "first tokens, as many as the reference": self._score([long[: len(short)] for long, short in self._pairs]),
        }

    def score(self, reducer: Reducer, guards: Iterable[Guard] | None = GUARDS.values()) -> Score:
        """Under these guards, with punctuation as `tomtat reduce` leaves it; with None, the model's own tokens."""
        _kept(reducer, self._sentences[0], None, guards)  # so that compiling is not timed
        start = process_time()
        kept = [_kept(reducer, *asked, guards) for asked in zip(self._sentences, self._ratios, strict=True)]
        seconds = self._parsing + process_time() - start
        return self._score_kept(kept)._replace(speed=len(kept) / max(seconds, 1e-9))

    def ceiling(self) -> Score:
        """The references themselves, with what the guards put back: about the best that a guarded reducer can do."""
        kept = []
        for pair, sentence, owners in zip(self._pairs, self._sentences, self._owners, strict=True):
            places, outline = set(positions(*pair)), Outline(sentence)
            wanted = [token for token, owner in enumerate(owners) if owner in places]
            kept.append(punctuated(outline, guarded(outline).completed(wanted)))
        return self._score_kept(kept)

    def _score_kept(self, kept: Sequence[Sequence[int]]) -> Score:
        outputs = [
            [long[owner] for owner in dict.fromkeys(owners[token] for token in tokens)]
            for (long, _), owners, tokens in zip(self._pairs, self._owners, kept, strict=True)
        ]
        return self._score(outputs)

    def _score(self, outputs: Sequence[Sequence[str]]) -> Score:
        rows = [
            (
                token_f1(output, short),
                token_f1(_words(output), _words(short)),
                len(output) / len(long),
                token_f1(long[: len(output)], short),
            )
            for output, (long, short) in zip(outputs, self._pairs, strict=True)
        ]
        return Score(*map(fmean, zip(*rows, strict=True)))


def _kept(
    reducer: Reducer, sentence: ParsedSentence, ratio: float | None, guards: Iterable[Guard] | None
) -> Sequence[int]:
    if len(sentence) > LONGEST:
        return range(len(sentence))
    outline = Outline(sentence)
    if guards is None:
        limits = unguarded(outline)
        return next((form.kept for form in near(limits, reducer.reduce(limits, 1, ratio), ratio)), range(len(sentence)))
    return punctuated(outline, safe_forms(reducer, guarded(outline, guards), ratio, 1)[0].kept)


def _words(tokens: Sequence[str]) -> list[str]:
    return [token for token in tokens if any(map(str.isalnum, token))]
