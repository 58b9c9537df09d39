"""A translator against people's translations and beside the shipped one: sacreBLEU's BLEU and chrF, cased."""

import os
import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from sacrebleu import BLEU, CHRF

from tomtat.api.summarizer import Summarizer, stages_of, summarizer_with
from tomtat.corpora.pairs import Pair, read_pairs
from tomtat.errors import CorpusError
from tomtat.summarization.settings import Settings
from tomtat.threads import one_blas_thread
from tomtat.translation.engines.table import DEFAULT, ENGINES
from tomtat.translation.loading import default_engine
from tomtat.translation.translator import Translator

_BATCH = 64  # sentences
_RESAMPLES = 1000


@dataclass(frozen=True, slots=True)
class TranslationScores:
    """`gain` is the chosen translator's BLEU less this one's, and `interval` holds 95% of its bootstrap resamples."""

    name: str
    signature: str
    bleu: float
    chrf: float
    warned: float  # the share of sentences with a warning
    speed: float  # English words a second of this process's CPU time, once warm
    gain: float | None = None
    interval: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class TranslationEvaluation:
    """The chosen translator's scores first, and then those of the shipped ones that it is held against."""

    pairs: int
    systems: tuple[TranslationScores, ...]

    def __str__(self) -> str:
        width = max(12, *(len(system.name) + 1 for system in self.systems))
        lines = [f"{'translator':<{width}}{'BLEU':>7}{'chrF':>7}{'warned':>9}{'words/s':>10}"]
        lines += [
            f"{s.name:<{width}}{s.bleu:>7.1f}{s.chrf:>7.1f}{s.warned:>9.1%}{s.speed:>10,.0f}" for s in self.systems
        ]
        for system in self.systems:
            if system.gain is not None and system.interval:
                low, high = system.interval
                verdict = "better" if low > 0 else "worse" if high < 0 else "no clear difference"
                lines.append(
                    f"Against {system.name}: {system.gain:+.1f} BLEU (95%: {low:+.1f} to {high:+.1f}), {verdict}."
                )
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints."""
        return {"pairs": self.pairs, "systems": [asdict(system) for system in self.systems]}


def evaluate_translation(corpus: str | os.PathLike[str], **choices: Any) -> TranslationEvaluation:
    """Scores a translator on a file of pairs, beside the shipped one. It takes `Summarizer`'s choices."""
    return compare_translators(Path(corpus), stages_of(Summarizer(**choices)).settings)


def compare_translators(corpus: Path, settings: Settings) -> TranslationEvaluation:
    """The shipped translators have none of the user's models, terms or corrections; `rules` is the floor."""
    if not (pairs := read_pairs(corpus)):
        raise CorpusError(f"{corpus} holds no pair. Give English sentences with their Vietnamese.")
    stages = stages_of(summarizer_with(settings))
    name = "function" if callable(settings.translator) else settings.translator or default_engine(stages.library)
    first, outputs = score_translator(name.partition("@")[0], stages.translator(), pairs)
    systems = [first]
    for other in dict.fromkeys([DEFAULT, name if _is_shipped(name) else DEFAULT, "rules"]):
        shipped = stages_of(Summarizer(translator=other)).translator()
        if shipped.signature != first.signature:
            scores, theirs = score_translator(other if other == "rules" else f"shipped-{other}", shipped, pairs)
            interval = bleu_gain_interval(outputs, theirs, [pair.vi for pair in pairs])
            systems.append(replace(scores, gain=first.bleu - scores.bleu, interval=interval))
    return TranslationEvaluation(len(pairs), tuple(systems))


def _is_shipped(name: str) -> bool:
    return name in ENGINES and bool(ENGINES[name].models)


@one_blas_thread()
def score_translator(name: str, translator: Translator, pairs: Sequence[Pair]) -> tuple[TranslationScores, list[str]]:
    """The translator's scores, and its translations."""
    english = [pair.en for pair in pairs]
    translator.translate(["The models are loaded first."])
    start = time.process_time()
    best = [found[0] for n in range(0, len(english), _BATCH) for found in translator.translate(english[n : n + _BATCH])]
    speed = sum(len(text.split()) for text in english) / max(time.process_time() - start, 1e-3)
    outputs, warned = [each.text for each in best], sum(bool(each.warnings) for each in best) / len(best)
    return TranslationScores(name, translator.signature, *score_outputs(outputs, pairs), warned, speed), outputs


def score_outputs(outputs: Iterable[str], pairs: Sequence[Pair]) -> tuple[float, float]:
    """BLEU and chrF."""
    texts, references = list(outputs), [[pair.vi for pair in pairs]]
    return BLEU().corpus_score(texts, references).score, CHRF().corpus_score(texts, references).score


def bleu_gain_interval(ours: Sequence[str], theirs: Sequence[str], references: Sequence[str]) -> tuple[float, float]:
    """The middle 95% of our BLEU less theirs, by the paired bootstrap (Koehn 2004)."""
    metric, random = BLEU(effective_order=True), np.random.default_rng(0)
    scores = [
        [metric.sentence_score(*each) for each in zip(side, ([r] for r in references), strict=True)]
        for side in (ours, theirs)
    ]
    counts = np.array([[[*s.counts, *s.totals, s.sys_len, s.ref_len] for s in side] for side in scores])
    gains = []
    for _ in range(_RESAMPLES):
        sums = counts[:, random.integers(len(references), size=len(references))].sum(1).tolist()
        first, second = (BLEU.compute_bleu(s[:4], s[4:8], s[8], s[9], smooth_method="exp").score for s in sums)
        gains.append(first - second)
    low, high = np.percentile(gains, [2.5, 97.5]).tolist()
    return low, high
