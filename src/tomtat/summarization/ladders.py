"""The lengths in which a sentence is offered: whole, shortened, or as a headline."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tomtat.summarization.forms import fluent, prose, then
from tomtat.summarization.stages import Stages
from tomtat.text.candidate import Candidate

Ladder = Callable[[str], list[Candidate]]
"""A sentence's forms, longest first, without its dateline or speaker. Scores are against the best one's."""

_HEADLINE_WORDS = 10
_TIGHTER = (7, 5, 1)  # further lengths, for a headline that must fit


def chosen_ladder(
    stages: Stages, language: str, reduce: bool = True, headline: bool = False, is_limited: bool = False
) -> Ladder:
    if not reduce:
        return whole
    if language == "vi":
        return partial(_vietnamese, stages)
    if headline:
        return partial(_headlines, stages, (_HEADLINE_WORDS, *_TIGHTER) if is_limited else (_HEADLINE_WORDS,))
    return partial(_shortened, stages)


def headline_signature(stages: Stages) -> str:
    digests = (stages.library.open(name).digest for name in ("reduction-channel", "lm-headline"))
    return f"headline {':'.join([stages.parser().digest, *digests])}"


def whole(sentence: str) -> list[Candidate]:
    return [prose(sentence)]


def _shortened(stages: Stages, sentence: str) -> list[Candidate]:
    plain = fluent(prose(sentence))
    rungs = levelled(stages.shortener().ladder(stages.parser().parse(plain.text)))
    return rungs if plain.text == sentence else [then(plain, rung) for rung in rungs]


def _vietnamese(stages: Stages, sentence: str) -> list[Candidate]:
    plain = prose(sentence)
    rungs = stages.vietnamese_shortener(stages.reducer_name).ladder(plain.text)
    return [then(plain, rung) for rung in levelled(rungs)]


def levelled(rungs: list[Candidate]) -> list[Candidate]:
    """With the best score at 0."""
    best = max(rung.score for rung in rungs)
    return [replace(rung, score=rung.score - best) for rung in rungs]


def _headlines(stages: Stages, lengths: tuple[int, ...], sentence: str) -> list[Candidate]:
    """Each step down the ladder scores less, so that a tighter headline serves only where it must."""
    from tomtat.reduction.headline import headline

    plain = fluent(prose(sentence))
    parsed = stages.parser().parse(plain.text)
    rungs = (headline(stages.library, parsed, words) for words in lengths)
    return [then(plain, replace(rung, score=-2.0 * step)) for step, rung in enumerate(rungs)]
