"""Linked corpora in, a decomposition model out."""

import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from tomtat.corpora.linked import LinkedSpans, LinkedWords, read_linked
from tomtat.decomposition.model import NAME, DecompositionModel
from tomtat.decomposition.viterbi import Weights
from tomtat.errors import CorpusError
from tomtat.storage.folder import check_writable
from tomtat.training.decomposition.lexicon import learn_lexicon
from tomtat.training.decomposition.weights import f_score, trial_of, tune
from tomtat.training.progress import progress, report

FEWEST_PAIRS = 100


@dataclass(frozen=True, slots=True)
class DecompositionSettings:
    population: int = 200
    generations: int = 40
    tuning_examples: int = 400  # from each corpus


def train_decomposition(
    corpora: Sequence[Path], output: Path, settings: DecompositionSettings, for_tables: Sequence[Path] = ()
) -> None:
    """Writes output/decomposition. The corpora `for_tables` add similar words and paraphrases, but tune nothing."""
    check_writable(output / NAME)
    examples = [_shuffled(corpus) for corpus in corpora]
    extra = [example for corpus in for_tables for example in _shuffled(corpus)]
    pairs = _pairs([*examples, extra])
    if len(pairs) < FEWEST_PAIRS:
        raise CorpusError(
            f"There are {len(pairs)} sentence pairs with word links, and {FEWEST_PAIRS} are needed. Add more."
        )

    # Weights tuned on the pairs that the tables were counted in would trust the tables too much.
    sizes = [len(c) // 2 if isinstance(c[0], LinkedWords) else len(c) for c in examples]
    sizes = [min(size, settings.tuning_examples) for size in sizes]
    report("Counting similar words and paraphrases")
    lexicon = learn_lexicon(_pairs([*(corpus[size:] for corpus, size in zip(examples, sizes, strict=True)), extra]))
    trials = [[trial_of(example, lexicon) for example in c[:size]] for c, size in zip(examples, sizes, strict=True)]
    weights = tune(trials, settings.population, progress(range(settings.generations), "Tuning the weights"))
    for corpus, own in zip(corpora, trials, strict=True):
        score = f_score(Weights(weights.jumps[None], weights.features[None]), own)[0]
        report(f"F score on the {len(own)} tuning examples of {corpus.name}: {score:.3f}")

    names = [corpus.name for corpus in (*corpora, *for_tables)]
    DecompositionModel(learn_lexicon(pairs), weights).write(output / NAME, asdict(settings), names)


def _shuffled(corpus: Path) -> list[LinkedWords | LinkedSpans]:
    examples: list[LinkedWords | LinkedSpans] = [*read_linked(corpus)]
    if any(isinstance(example, LinkedWords) and example.target_language != "en" for example in examples):
        raise CorpusError(f"{corpus} links English to Vietnamese. Give it to tomtat train translation instead.")
    random.Random(0).shuffle(examples)
    return examples


def _pairs(corpora: Sequence[Sequence[LinkedWords | LinkedSpans]]) -> list[LinkedWords]:
    return [example for corpus in corpora for example in corpus if isinstance(example, LinkedWords)]
