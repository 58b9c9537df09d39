"""A round of training for the compact translator: python recipes/compact.py DATA OUTPUT WORK MINUTES [--further]

The first round starts from MiniLM; with --further, a round starts from the shipped model. The rate falls to nothing
within the minutes, so every round ends in a model that can ship. The folder WORK keeps each stage and a checkpoint, and
a round that is stopped goes on from there.
"""

import argparse
import lzma
from pathlib import Path

import networks
import torch

from tomtat.storage.library import Library
from tomtat.training.compact.folder import Compact, read_compact, write_compact
from tomtat.training.compact.lessons import Course
from tomtat.training.compact.network import Translator
from tomtat.training.compact.words import known_words
from tomtat.training.transformer.fitting import Schedule, fit
from tomtat.translation.dictionary import Dictionary
from tomtat.translation.engines.compact.words import KnownWords

LAYERS = 6, 3
RATES = {"encoder.embeddings": 8e-4, "encoder": 3e-4, "decoder": 1.5e-3}
FURTHER_RATE = 0.6  # the share of those rates in a later round
BATCH_PIECES, PARTS = (20_000, 1) if networks.ON_GPU else (900, 4)
END_FROM = 0.55  # the share of a round after which news and the written pairs weigh most
STYLE = "news"  # of the styles, the best on FLORES's development set


def words(pairs) -> KnownWords:
    with lzma.open(Path(__file__).with_name("data") / "written-hints.tsv.xz", "rt", encoding="utf-8") as file:
        hints = dict(line.rstrip("\n").split("\t") for line in file)
    return known_words(pairs, Dictionary.load(Library().open("translation")), hints)


def untrained(pairs, known: KnownWords, work: Path) -> Compact:
    start = networks.starting_point(pairs, work)
    network = Translator.starting(start, *LAYERS, len(start.vietnamese))
    return Compact(network, start.pieces, start.vietnamese, known, STYLE)


def course(pairs, compact: Compact, at_end: bool) -> Course:
    styles, weights = networks.styles(pairs), networks.weights(pairs, at_end)
    return Course(pairs, styles, weights, compact.source, compact.target, BATCH_PIECES, compact.known)


def main(data: Path, output: Path, work: Path, minutes: float, further: bool) -> None:
    torch.manual_seed(0)
    pairs, shipped = networks.all_pairs(data, work), Library().open("compact") if further else None
    known, origin = networks.kept(work / "words.pt", lambda: words(pairs)), shipped.digest if shipped else "0"
    compact = read_compact(shipped)._replace(known=known) if shipped else untrained(pairs, known, work)
    schedule = Schedule(
        {name: rate * (FURTHER_RATE if further else 1) for name, rate in RATES.items()},
        seconds=60 * minutes,
        checkpoint=work / f"compact-{origin}.pt",
        workers=networks.WORKERS,
        parts=PARTS,
        seed=int(origin[:6], 16),  # each round draws other pairs
    )
    fit(compact.network, [(END_FROM, course(pairs, compact, False)), (1, course(pairs, compact, True))], schedule)
    write_compact(output / "compact", compact, sorted({pair.corpus for pair in pairs}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name, kind in (("data", Path), ("output", Path), ("work", Path), ("minutes", float)):
        parser.add_argument(name, type=kind)
    parser.add_argument("--further", action="store_true")
    main(**vars(parser.parse_args()))
