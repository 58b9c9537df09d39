"""A lexicon learned once from a large corpus, with which a few new pairs can be aligned well."""

from collections.abc import Sequence
from concurrent.futures import Executor
from itertools import chain
from pathlib import Path

from tomtat.alignment.aligners import align
from tomtat.alignment.corpus import encode_pairs
from tomtat.alignment.lexicon import MODEL_NAME
from tomtat.corpora.token_pairs import read_token_pairs
from tomtat.errors import CorpusError
from tomtat.storage.folder import check_writable, write_model
from tomtat.training.progress import progress

_WORTH_KEEPING = 1e-3


def train_alignment(
    corpora: Sequence[Path], output: Path, method: str = "hmm", workers: int = 1, executor: Executor | None = None
) -> None:
    check_writable(output / MODEL_NAME)
    source, target = encode_pairs(chain.from_iterable(map(read_token_pairs, corpora)))
    if not (source.lengths * target.lengths).any():
        raise CorpusError(f"No pair in {', '.join(map(str, corpora))} has words on both sides. Give another corpus.")
    lexicon = align(source, target, method, workers, executor=executor, progress=progress).lexicon.pruned(
        _WORTH_KEEPING
    )
    settings = {"aligner": method, "pairs": len(source)}
    data = [corpus.name for corpus in corpora]
    write_model(output / MODEL_NAME, "alignment", lexicon.arrays(), languages=[], settings=settings, data=data)
