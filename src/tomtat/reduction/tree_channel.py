"""Knight and Marcu's channel, which adds whole subtrees to the short sentence's parse, searched on the long one's.

As in Galley and McKeown (2007), each dependent is added on its own, so rules that were never seen still have a score.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf, log

from tomtat.guards.outline import Outline
from tomtat.guards.reduction import Limits
from tomtat.lm.source_models import SourceModel, load_source_model
from tomtat.reduction.channel import MODEL, RERANKED, Channel, digest, with_source
from tomtat.reduction.reducers import Reduction
from tomtat.reduction.search import best_reductions
from tomtat.reduction.shortener import near
from tomtat.storage.library import Library


def contexts(outline: Outline, token: int) -> tuple[str, ...]:
    """From wide to narrow: the dependent's relation, the rule that holds it, its first word, and its head."""
    head, relation = outline.heads[token], outline.relations[token]
    rule = f"{relation} {outline.tags[head][:2]} {token < head} {token in outline.asides}"
    is_named = outline.sentence.entity_labels[outline.last[token]]
    opened = f"{rule} {outline.lower[outline.first[token]]}"
    return f"tree {relation}", rule, opened, f"{opened} {is_named}", f"{opened} {is_named} {outline.lemmas[head]}"


def events(outline: Outline, kept: Sequence[int]) -> Iterator[tuple[tuple[str, ...], bool]]:
    """For each dependent of a word that stays, whether it stays."""
    staying = set(kept)
    return ((contexts(outline, token), token in staying) for token, head in enumerate(outline.heads) if head in staying)


@dataclass(frozen=True, slots=True)
class TreeChannel:
    channel: Channel
    source: SourceModel
    digest: str = ""

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        """The channel's best forms, found exactly, in the order that the source model gives them."""
        scores = [((0.0, -inf), self._choice(limits, token)) for token in range(len(limits.tied))]
        forms = near(limits, best_reductions(limits, scores, max(n_best, 3)), ratio)
        return with_source(limits, forms[: max(n_best, RERANKED)], self.source)

    def _choice(self, limits: Limits, token: int) -> tuple[float, float]:
        if limits.tied[token] or token == limits.outline.root:
            return -inf, 0.0
        chance = self.channel.chance(contexts(limits.outline, token))
        return log(1 - chance), log(chance)


def load(library: Library, name: str, lm: str | None) -> TreeChannel:
    channel, source = library.load(MODEL, Channel.load), load_source_model(library, lm)
    return TreeChannel(channel, source, digest(library, lm))
