"""The tables of docs/reduction.md: python benchmarks/reduction.py DATA [--quick]

The row for link grammar needs its library.
"""

import sys
from ctypes.util import find_library
from pathlib import Path
from statistics import fmean

from tables import table

from tomtat.corpora.compressions import read_compressions
from tomtat.corpora.files import records
from tomtat.evaluation.reduction import Trial
from tomtat.guards.reduction import GUARDS
from tomtat.metrics.compression import token_f1
from tomtat.reduction.reducers import DEFAULT, load_reducer
from tomtat.storage.library import Library
from tomtat.syntax.parsers import load_parser

LEARNERS = [name + search for name in ("decision-tree", "maxent", "svm") for search in ("-greedy", "")]
SOURCES = ["pcfg", "earley", *(["link-grammar"] if find_library("link-grammar") else [])]
METHODS = [
    *((name, None) for name in (DEFAULT, "rules", *LEARNERS, "maxent-rules", "word-channel", "tree-channel")),
    *(("tree-channel", lm) for lm in SOURCES),
]


def cells(score):
    return f"{score.f1:.3f}", f"{score.kept:.0%}", f"{score.speed:.0f}" if score.speed else ""


def peer_row(folder, name, pairs):
    """The mean of its three published runs."""
    runs = [records(folder / f"system-outputs/google.test.{name}.{run}.jsonl.xz") for run in range(3)]
    outputs = [(record.fields["short_tok"], *pair) for run in runs for record, pair in zip(run, pairs, strict=False)]
    f1 = fmean(token_f1(output, short) for output, _, short in outputs)
    return name, f"{f1:.3f}", f"{fmean(len(output) / len(long) for output, long, _ in outputs):.0%}", ""


def google_rows(folder, pairs, trial, default):
    yield "delete nothing", *cells(trial.baselines()["delete nothing"])
    yield from (peer_row(folder, name, pairs) for name in ("lstm", "slahan"))
    yield "guards off", *cells(trial.score(default, None))
    yield "guards on", *cells(trial.score(default))
    yield "the references under the guards", *cells(trial.ceiling())


def clarke_rows(trial, default):
    scores = trial.baselines() | {"guards off": trial.score(default, None), "guards on": trial.score(default)}
    for name, score in scores.items():
        yield name, *cells(score)[:2], f"{score.lead_f1:.3f}"


def method_rows(trial):
    for name, lm in METHODS:
        reducer = load_reducer(Library(), name, lm)
        yield f"`{name}{f' --lm {lm}' if lm else ''}`", *cells(trial.score(reducer, None)), *cells(trial.score(reducer))


def guard_rows(trial, default):
    """Guards overlap, so each is measured both alone and as the last one added."""
    unguarded, guarded = trial.score(default, []).f1, trial.score(default).f1
    for name, guard in GUARDS.items():
        alone, others = trial.score(default, [guard]), trial.score(default, set(GUARDS.values()) - {guard})
        yield name, f"{100 * (unguarded - alone.f1):.1f}", f"{100 * (others.f1 - guarded):.1f}"
    yield "all", f"{100 * (unguarded - guarded):.1f}", ""


if __name__ == "__main__":
    folder, quick = Path(sys.argv[1]) / "compression", "--quick" in sys.argv
    parser, default = load_parser(Library()), load_reducer(Library(), DEFAULT)
    google = read_compressions(folder / "google.test.jsonl.xz")[: 50 if quick else None]
    clarke = read_compressions(folder / "clarke-written.test.jsonl.xz")[: 50 if quick else None]
    header = "method", "token F1", "kept", "sentences/s"
    table("Google", header, google_rows(folder, google, Trial(google, parser), default))
    rows = clarke_rows(Trial(clarke, parser, at_length=True), default)
    table("Clarke, written", (*header[:3], "first tokens, as many"), rows)
    table("Guards", ("guard", "alone", "added last"), guard_rows(Trial(google[:500], parser), default))
    header = "--reducer", "F1, guards off", "kept", "sentences/s", "F1, guards on", "kept", "sentences/s"
    table("Methods", header, method_rows(Trial(google[: 5 if quick else 200], parser)))
