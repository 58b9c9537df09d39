"""The shipped bilingual encoder: python recipes/encoder.py DATA OUTPUT WORK

It takes an hour on a CPU core, and a run that is stopped goes on from the folder WORK, which may be that of compact.py.
The losses are still falling at the end, so a GPU takes many more and larger steps. Afterwards, run confidence.py,
patterns.py and `benchmarks/questions.py --fit`, whose weights hold for one encoder.
"""

import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import networks
import torch

from tomtat.text import tokens
from tomtat.training.encoder.lessons import Course
from tomtat.training.encoder.network import Bilingual
from tomtat.training.encoder.planting import Planter
from tomtat.training.encoder.teacher import sentence_vectors
from tomtat.training.transformer.fitting import Schedule, fit

LAYERS = 6
if networks.ON_GPU:
    BATCH_PIECES, WITH_VECTORS = 24_000, 600_000
    SCHEDULE = Schedule({"encoder": 5e-4, "heads": 1e-3}, 8_000, workers=networks.WORKERS, dropout=0.1)
else:
    BATCH_PIECES, WITH_VECTORS = 2_200, 60_000
    SCHEDULE = Schedule({"encoder": 2.5e-4, "heads": 1e-3}, 2_400, is_plain=True)


def without_gold(pairs, data: Path) -> list:
    """The sentences that people linked are kept for testing."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalpha, text)).lower()

    gold = {letters("".join(row["en"])) for row in networks.rows(data / "translation/gold/evbnews-alignments.jsonl.xz")}
    return [pair for pair in pairs if letters(pair.en) not in gold]


def dictionary(data: Path) -> dict[str, list[str]]:
    senses: dict[str, list[str]] = {}
    for row in networks.rows(data / "translation/dictionaries/fvdp-en-vi.jsonl.xz"):
        first = (sense.split(")")[-1].split(",")[0].split(";")[0].strip() for sense in row["vi"])
        senses.setdefault(row["en"], []).extend(text for text in first if 0 < len(tokens.words(text)) < 5)
    return senses


def course(pairs, pieces, senses, vectors) -> Course:
    planter = Planter(pairs[::4], lambda word: senses.get(word) or senses.get(word[:-1], []))
    return Course(pairs, networks.weights(pairs, at_end=True) ** 0.5, vectors, planter, pieces, BATCH_PIECES)


def main(data: Path, output: Path, work: Path) -> None:
    from tomtat.training.encoder.folder import write_encoder

    torch.manual_seed(0)
    pairs = networks.all_pairs(data, work)
    start, pairs = networks.starting_point(pairs, work), without_gold(pairs, data)
    Random(0).shuffle(pairs)
    vectors = networks.kept(work / "vectors.pt", lambda: sentence_vectors([pair.en for pair in pairs[:WITH_VECTORS]]))
    network, lessons = Bilingual(start.encoder(LAYERS)), course(pairs, start.pieces, dictionary(data), vectors)
    network.encoder.embeddings.requires_grad_(networks.ON_GPU)
    fit(network, [(1, lessons)], replace(SCHEDULE, checkpoint=work / "encoder.pt"))
    write_encoder(output / "encoder", network, start.pieces, sorted({pair.corpus for pair in pairs}))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
