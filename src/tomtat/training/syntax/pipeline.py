"""Trains the English pipeline on a teacher's labels."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from tomtat.errors import CorpusError
from tomtat.storage.folder import check_writable, pack_strings, write_model
from tomtat.syntax import features
from tomtat.syntax.lemmas import learn_endings
from tomtat.training.english_text import passages
from tomtat.training.progress import progress, report
from tomtat.training.syntax.network import Batch, Network
from tomtat.training.syntax.teacher import Labelled, Teacher

_FEWEST_SENTENCES = 50
_CHECKPOINT_STEPS = 1000
_NO_LABEL = -100  # what PyTorch's cross-entropy passes over


@dataclass(frozen=True, slots=True)
class SyntaxSettings:
    teacher: str = "en_core_web_lg"
    epochs: int = 4
    width: int = 128
    depth: int = 3
    vocabulary: int = 32_000
    word_width: int = 64
    batch_tokens: int = 1000
    learning_rate: float = 0.004
    lower_cased: float = 0.04  # the share of sentences shown without capitals
    word_dropout: float = 0.02  # the share of words shown as unknown


def train_syntax(corpora: Mapping[Path, int | None], output: Path, cache: Path, settings: SyntaxSettings) -> None:
    """Writes output/syntax from the teacher's labels on so many words of each corpus.

    Labels and checkpoints are kept in `cache`, so a run that is stopped goes on where it was.
    """
    check_writable(output / "syntax")
    cache.mkdir(parents=True, exist_ok=True)
    teacher = Teacher(settings.teacher)
    texts = [passages(path, words) for path, words in corpora.items()]
    sentences = [sentence for text in progress(texts, "Labelling") for sentence in teacher.label(text, cache)]
    if len(sentences) < _FEWEST_SENTENCES:
        raise CorpusError(f"The corpora hold {len(sentences)} sentences. A parser needs {_FEWEST_SENTENCES} or more.")
    counts = Counter(word for sentence in sentences for word in sentence.words)
    strings = {
        "vocabulary": _vocabulary(counts, settings.vocabulary),
        "tags": sorted({tag for sentence in sentences for tag in sentence.tags}),
        "relations": sorted({relation for sentence in sentences for relation in sentence.relations} - {"ROOT"}),
        "entities": sorted({mark for sentence in sentences for mark in sentence.entities}),
    }
    torch.manual_seed(0)
    vectors = _principal_components(teacher.vectors(strings["vocabulary"]), settings.word_width)
    endings = _endings(sentences, teacher)
    network = Network(vectors, {name: len(labels) for name, labels in strings.items()}, settings.width, settings.depth)
    run = hashlib.sha256(repr((settings, counts)).encode()).hexdigest()[:16]
    _fit(network, _encoded(sentences, strings), settings, cache / f"syntax-{run}.pt")
    strings |= {"endings": list(endings), "edits": list(endings.values())}
    write_model(
        output / "syntax",
        "syntax",
        {**network.arrays(), **{name: pack_strings(labels) for name, labels in strings.items()}},
        languages=["en"],
        settings={**asdict(settings), "outputs": network.outputs},
        data=[path.name for path in corpora],
    )


def _vocabulary(counts: Counter[str], size: int) -> list[str]:
    norms: Counter[str] = Counter()
    for word, count in counts.items():
        norms[features.norm(word)] += count
    return ["", *(word for word, count in norms.most_common(size - 1) if count > 1)]


def _principal_components(vectors: NDArray[np.float32], width: int) -> NDArray[np.float32]:
    """A start for the word embeddings: the teacher's vectors, narrowed, over a little noise."""
    start = np.random.default_rng(0).normal(0, 0.05, (len(vectors), width))
    known = vectors.any(1)
    if known.sum() > width and vectors.shape[1] >= width:
        unit = vectors[known] / np.linalg.norm(vectors[known], axis=1, keepdims=True)
        left, _, _ = np.linalg.svd(unit - unit.mean(0), full_matrices=False)
        start[known] = 0.5 * left[:, :width] / left[:, :width].std()
    return start.astype(np.float32)


def _endings(sentences: Sequence[Labelled], teacher: Teacher) -> dict[str, str]:
    seen = {pair for sentence in sentences for pair in zip(sentence.words, sentence.tags, strict=True)}
    tagged = sorted({(word.lower().replace("’", "'"), tag) for word, tag in seen})
    return learn_endings((*pair, lemma) for pair, lemma in zip(tagged, teacher.lemmas(tagged), strict=True))


def _encoded(sentences: Sequence[Labelled], strings: Mapping[str, Sequence[str]]) -> list[NDArray[np.int32]]:
    """For each length, [sentence, token, column]: features as written, features in lower case, then four labels."""
    ids = {name: {label: index for index, label in enumerate(labels)} for name, labels in strings.items()}
    rows = cache(lambda word: features.rows(word, ids["vocabulary"]) + features.rows(word.lower(), ids["vocabulary"]))
    tags, relations, entities = ids["tags"], ids["relations"], ids["entities"]
    by_length = defaultdict(list)
    for sentence in sentences:
        columns = [
            (*rows(word), tags[tag], head if head >= 0 else i, relations.get(relation, _NO_LABEL), entities[mark])
            for i, (word, tag, head, relation, mark) in enumerate(zip(*sentence, strict=True))
        ]
        by_length[len(columns)].append(np.array(columns, np.int32))
    return [np.stack(group) for _, group in sorted(by_length.items())]


def _batch(columns: NDArray[np.int32], settings: SyntaxSettings, rng: np.random.Generator) -> Batch:
    written, lower = np.split(columns[..., :-4], 2, axis=2)
    rows = np.where(rng.random((len(columns), 1, 1)) < settings.lower_cased, lower, written)
    rows[..., 0][rng.random(rows.shape[:2]) < settings.word_dropout] = features.UNKNOWN
    return Batch(*(torch.from_numpy(part.astype(np.int64)) for part in (rows, *columns[..., -4:].transpose(2, 0, 1))))


def _fit(network: Network, groups: Sequence[NDArray[np.int32]], settings: SyntaxSettings, checkpoint: Path) -> None:
    """Adam, with a short warm-up and then a linear fall to zero."""
    rng = np.random.default_rng(0)
    steps = []
    for _ in range(settings.epochs):
        epoch = [
            (group, chosen)
            for group in groups
            for chosen in np.array_split(rng.permutation(len(group)), -(-group[..., 0].size // settings.batch_tokens))
            if len(chosen)
        ]
        steps += [epoch[index] for index in rng.permutation(len(epoch))]
    dense = [weight for weight in network.parameters() if weight is not network.words.weight]
    optimizers = [
        torch.optim.Adam(dense, betas=(0.9, 0.98), fused=True),
        torch.optim.SparseAdam([network.words.weight]),
    ]
    parts: list[Network | torch.optim.Optimizer] = [network, *optimizers]
    done = 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint, weights_only=True)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for step in progress(range(done, len(steps)), "Training the pipeline"):
        group, chosen = steps[step]
        torch.manual_seed(step)
        losses = network(_batch(group[chosen], settings, np.random.default_rng(step))) / settings.batch_tokens
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(dense, 2.0)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = settings.learning_rate * min((step + 1) / 100, 1 - step / len(steps))
            optimizer.step()
            optimizer.zero_grad()
        if (step + 1) % _CHECKPOINT_STEPS == 0:
            report(f"Step {step + 1} of {len(steps)}: loss {losses.sum().item():.2f}")
            torch.save([step + 1, *(part.state_dict() for part in parts)], checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
