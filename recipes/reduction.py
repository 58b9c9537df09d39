"""The shipped reducers: python recipes/reduction.py DATA OUTPUT [CACHE], where CACHE keeps the parses."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from pathlib import Path

from tomtat.corpora.compressions import Compression, positions, read_compressions
from tomtat.corpora.files import records
from tomtat.corpora.summaries import read_summaries
from tomtat.decomposition.decomposers import load_decomposer
from tomtat.reading.documents import from_text
from tomtat.storage.library import Library
from tomtat.text.tokens import words
from tomtat.training.decomposed import shortened_pairs
from tomtat.training.reduction import train_reduction

CASED, LOWER, GENTLE = "google.train.jsonl.xz", "google-lower.train.jsonl.xz", "clarke-written.train.jsonl.xz"
NEWS = "cnn.train.jsonl.xz"
LOWER_PAIRS, REORDERED_PAIRS = 110_000, 60


class Recaser:
    """The parser reads cased text with digits, so the lower-cased, masked pairs are made to look like it."""

    def __init__(self, texts: Iterable[Sequence[str]]) -> None:
        forms: dict[str, Counter[str]] = defaultdict(Counter)
        self._bigrams: Counter[tuple[str, str]] = Counter()
        for text in texts:
            for previous, word in pairwise(text):
                if previous[0].isalnum() or previous == ",":
                    forms[word.lower()][word] += 1
                    self._bigrams[previous, word] += 1
        self._forms = {lower: [form for form, _ in counts.most_common(2)] for lower, counts in forms.items()}

    def __call__(self, tokens: Sequence[str]) -> list[str]:
        """Each word in the case that it has most often beside these neighbours, or else anywhere."""
        choices = [self._choices(previous, token) for previous, token in pairwise(["", *tokens])]
        cased = [""]
        for forms, following in zip(choices, [*choices[1:], []], strict=True):
            cased.append(max(forms, key=lambda form: self._support(cased[-1], form, following)))
        return [cased[1][0].upper() + cased[1][1:], *cased[2:]]

    def _choices(self, previous: str, token: str) -> list[str]:
        if token == "##":
            return ["25-year-old" if previous in ("a", "an") else "12"]
        if token == "<unk>":
            return ["Varnek"]  # most masked words are names
        return self._forms.get(token) or [token if "-" in token else token.capitalize()]

    def _support(self, previous: str, form: str, following: Sequence[str]) -> float:
        after = sum(self._bigrams[form, other] for other in following)
        return (self._bigrams[previous, form] + 1) * (after + 0.2)


def recased_pairs(data: Path, cased: Sequence[Compression]) -> Iterator[Compression]:
    news = (words(record.text("document")) for record in records(data / "summaries" / NEWS))
    recaser = Recaser([*(long for long, _ in cased), *news])
    for record in records(data / "compression" / LOWER):
        long, short = record.text("long").split(), record.text("short").split()
        tokens = recaser(long)
        yield tokens, [tokens[place] for place in positions(long, short)]


def reordered_pairs(data: Path) -> Iterator[Compression]:
    """Sentences of summaries that move a part of their source, as decomposition finds them."""
    decomposer = load_decomposer(Library())
    for example in read_summaries(data / "summaries" / NEWS):
        document, summary = example.documents[0], example.summaries[0].replace("\n", "\n\n")
        for pair in shortened_pairs(decomposer.decompose(from_text(document, "en"), from_text(summary, "en"), "en")):
            if sum(a > b for a, b in pairwise(positions(pair.long, pair.kept))) == 1:
                yield pair.long, pair.kept


if __name__ == "__main__":
    data, output, *cache = map(Path, sys.argv[1:])
    cased = read_compressions(data / "compression" / CASED)
    train_reduction(
        cased,
        output,
        more=chain(islice(recased_pairs(data, cased), LOWER_PAIRS), cased),  # the cleaner pairs count twice
        gentle=read_compressions(data / "compression" / GENTLE),
        reordered=list(islice(reordered_pairs(data), REORDERED_PAIRS)),
        data=[CASED, LOWER, GENTLE, NEWS],
        cache=next(iter(cache), None),
    )
