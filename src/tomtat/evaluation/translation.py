"""A translator against people's translations: sacreBLEU's BLEU and chrF, cased, with its default tokeniser."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sacrebleu import BLEU, CHRF

from tomtat.corpora.pairs import Pair
from tomtat.text.candidate import Candidate

HEADER = f"{'translator':<12}{'BLEU':>7}{'chrF':>7}{'warned':>9}{'words/s':>10}"


class TranslationScores(NamedTuple):
    bleu: float
    chrf: float
    warned: float  # the share of sentences with a warning
    speed: float  # English words a second of one core, once warm

    def row(self, name: str) -> str:
        return f"{name:<12}{self.bleu:>7.1f}{self.chrf:>7.1f}{self.warned:>9.1%}{self.speed:>10,.0f}"


def score_translator(translate: Callable[[str], list[Candidate]], pairs: Sequence[Pair]) -> TranslationScores:
    translate("The models are loaded first.")
    start = time.process_time()
    best = [translate(pair.en)[0] for pair in pairs]
    speed = sum(len(pair.en.split()) for pair in pairs) / max(time.process_time() - start, 1e-3)
    warned = sum(bool(candidate.warnings) for candidate in best) / len(best)
    return TranslationScores(*score_outputs((candidate.text for candidate in best), pairs), warned, speed)


def score_outputs(outputs: Iterable[str], pairs: Sequence[Pair]) -> tuple[float, float]:
    texts, references = list(outputs), [[pair.vi for pair in pairs]]
    return BLEU().corpus_score(texts, references).score, CHRF().corpus_score(texts, references).score
