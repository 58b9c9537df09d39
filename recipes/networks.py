"""What the recipes of the compact translator and the encoder share: the pairs, their weights, and where both start."""

import json
import lzma
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from slots import Cast

from tomtat.training.transformer.pairs import LinkedPair, linked, plain_pair
from tomtat.training.transformer.pretrained import Start, download_start

ON_GPU = torch.cuda.is_available()
WORKERS = max((os.cpu_count() or 1) - 4, 0) if ON_GPU else 0  # processes that make batches
PIECES = 5600, 24000  # Vietnamese, and all
LOOSE = 0.45  # the agreement under which a pair is marked as a loose translation
# The style, the weight in most of the training, and the weight at its end.
KINDS = {
    "evbnews alt vlsp2020-news bilingual-news-sites xquad": ("news", 1.3, 2.0),
    "wikipedia-opus-sample mlqa glosbe-examples": ("news", 1.0, 1.0),
    "written-news written-world written-office written-senses written-reports": ("written", 2.5, 4.0),
    "written-expressions": ("written", 2.5, 5.0),
    "written-phrases written-further-senses written-rare-words": ("written", 2.5, 4.0),
    "written-stories written-leads written-prose": ("written", 5.0, 7.0),
    "iwslt15-ted talks-opus-sample talks-extra": ("talk", 0.5, 0.25),
    "everyday-sentences tatoeba-extra": ("talk", 0.7, 0.3),
    "opensubtitles-sample": ("talk", 0.4, 0.05),
    "bilingual-news-recased sentalign-recased xnli california-public-notices": ("other", 1.0, 0.7),
    "d2l-textbook ml-yearning medev-medical wikipedia-category-names": ("other", 0.9, 0.5),
    "dictionary-examples": ("other", 0.8, 0.3),
    "mt-squad-wikipedia mt-eli5 mt-lima mt-exam-questions mt-blogs mt-learner-sentences": ("machine", 1.0, 0.7),
    "mt-alpaca": ("machine", 0.6, 0.35),
    "mt-maths-lectures": ("machine", 0.5, 0.1),
}
CORPORA = {name: kind for names, kind in KINDS.items() for name in names.split()}


def kept(path: Path, make: Callable[[], object]):
    """What `make` gives, made only once: each stage of a recipe resumes from its file."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.save(make(), path.with_suffix(".draft"))
        path.with_suffix(".draft").replace(path)
    return torch.load(path, "cpu", weights_only=False)


def rows(path: Path) -> Iterator[dict]:
    with lzma.open(path, "rt", encoding="utf-8") if path.suffix == ".xz" else path.open(encoding="utf-8") as file:
        yield from map(json.loads, file)


def all_pairs(data: Path, work: Path) -> list[LinkedPair]:
    return kept(work / "pairs.pt", lambda: linked(plain_pairs(data), torch.get_num_threads()))


def plain_pairs(data: Path) -> Iterator[LinkedPair]:
    from tomtat.training.translation.examples import cleaned

    cast = Cast(row["document"] for row in rows(data / "summaries/cnn.train.jsonl.xz"))
    files = [*data.glob("translation/train/*.xz"), *data.glob("translation/more/*.xz")]
    files += Path(__file__).with_name("data").glob("written-*.jsonl*")
    for path in sorted(files):
        if (name := path.name.split(".")[0]) in CORPORA:
            yield from (plain_pair(*cleaned(*cast.filled(row["en"], row["vi"])), name) for row in rows(path))


def starting_point(pairs: Sequence[LinkedPair], work: Path) -> Start:
    """Words that the Vietnamese copies take no place among its pieces, since the translator does not spell them."""

    def make() -> Start:
        own = (" " + " ".join(word for word in p.vi.split() if len(word) < 4 or word not in p.en) for p in pairs)
        return download_start((f" {pair.en}" for pair in pairs), own, PIECES)

    return kept(work / "start.pt", make)


def styles(pairs: Sequence[LinkedPair]) -> list[str]:
    given = (CORPORA[pair.corpus][0] for pair in pairs)
    return [s if p.agreement >= LOOSE or s == "written" else "loose" for p, s in zip(pairs, given, strict=True)]


def weights(pairs: Sequence[LinkedPair], at_end: bool = False):
    own = np.array([CORPORA[pair.corpus][1 + at_end] for pair in pairs])
    return own * np.where(np.array(styles(pairs)) == "loose", 0.1 if at_end else 0.5, 1)
