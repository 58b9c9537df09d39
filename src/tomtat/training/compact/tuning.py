"""Training the compact translator further, on a user's pairs."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from tomtat.corpora.pairs import read_pairs
from tomtat.errors import CorpusError
from tomtat.storage.folder import check_writable
from tomtat.storage.library import Library
from tomtat.training.compact.folder import Compact, read_compact, write_compact
from tomtat.training.compact.lessons import Course
from tomtat.training.compact.words import with_words_of
from tomtat.training.progress import report
from tomtat.training.transformer.fitting import Schedule, best_device, fit
from tomtat.training.transformer.pairs import LONGEST, LinkedPair, fits, linked, plain_pair
from tomtat.translation.engines.compact.network import NAME

PASSES = 4

_RATES = {"encoder": 1e-4, "decoder": 2e-4}
_BATCH_PIECES = 600
_FEWEST, _FEWEST_ALIGNED = 10, 2000  # pairs; the links of fewer are too poor to teach terms from


def tune_compact(corpora: Mapping[Path, float], output: Path, library: Library, passes: int = PASSES) -> None:
    """Writes the library's compact model, trained further on the weighted corpora, into the folder `output`.

    The same call goes on from the last checkpoint of a run that was stopped.
    """
    check_writable(output / NAME)
    pairs = _usable_pairs(corpora)
    model = library.open(NAME)
    compact, seen = read_compact(model), list(model.manifest["data"])
    compact = compact._replace(known=with_words_of(pairs, compact.known))
    weights = np.array([corpora[Path(pair.corpus)] for pair in pairs])
    styles = [compact.style] * len(pairs)
    course = Course(
        pairs, styles, weights / weights.mean(), compact.source, compact.target, _BATCH_PIECES, compact.known
    )
    run = hashlib.sha256(repr((model.digest, pairs, weights.tolist(), passes)).encode()).hexdigest()[:12]
    checkpoint = output / f"{NAME}-{run}.checkpoint"
    schedule = Schedule(_RATES, _steps(pairs, compact, passes), checkpoint=checkpoint, is_plain=True)
    report(f"Training on {len(pairs):,} pairs, {schedule.steps:,} steps, on the {best_device().type.upper()}")
    torch.manual_seed(0)
    fit(compact.network, [(1, course)], schedule)
    write_compact(output / NAME, compact, [*seen, *(path.name for path in corpora)])
    report(f"Wrote the compact translator to {output / NAME}")
    for stale in output.glob(f"{NAME}-*.checkpoint*"):
        stale.unlink()


def _usable_pairs(corpora: Mapping[Path, float]) -> list[LinkedPair]:
    given = [plain_pair(pair.en, pair.vi, str(path)) for path in corpora for pair in read_pairs(path)]
    pairs = linked(given, torch.get_num_threads()) if len(given) >= _FEWEST_ALIGNED else list(filter(fits, given))
    if len(pairs) < len(given):
        report(f"Left out {len(given) - len(pairs):,} pairs with a side that is empty or over {LONGEST} words")
    if len(pairs) < _FEWEST:
        remedy = "Add more, or keep a few as corrections with tomtat memory add."
        raise CorpusError(f"The corpora hold {len(pairs):,} sentence pairs, and training needs {_FEWEST}. {remedy}")
    return pairs


def _steps(pairs: Sequence[LinkedPair], compact: Compact, passes: int) -> int:
    pieces = sum(len(compact.source.ids(pair.en)) + 4 for pair in pairs)
    return passes * math.ceil(1.3 * pieces / _BATCH_PIECES)  # with symbols, hints and padding
