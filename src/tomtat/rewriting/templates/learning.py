"""Template learning (Cicekli and Güvenir): two examples' differences, or their similarities, become variables."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from tomtat.rewriting.templates.template import Rule, Template, Words

_NEIGHBOURS = 8  # earlier examples that each one is compared with
_VOTERS = 30  # the latest examples with a word, or a pair of words, that it votes for

Part = tuple[range, range]  # in the first example and in the second


class Example(NamedTuple):
    source: Words
    target: Words
    project: Callable[[range], range | None] = lambda _: None  # a source span's target; empty if it is dropped
    label: Callable[[range], str | None] = lambda _: ""  # None for a span that may not be a variable


class MatchSequence(NamedTuple):
    similarities: list[Part]  # those that hold a word
    differences: list[Part]


@dataclass
class Learned:
    """How many comparisons gave each, in the order of their first."""

    templates: Counter[Template] = field(default_factory=Counter)
    rules: Counter[Rule] = field(default_factory=Counter)

    def add(self, example: Example, variables: Sequence[tuple[range, range]], labels: Sequence[str]) -> None:
        """The example with these source spans, which are in order, and their target spans as variables."""
        edges = [0, *(edge for source, _ in variables for edge in (source.start, source.stop)), len(example.source)]
        constants = tuple(example.source[start:stop] for start, stop in zip(edges[::2], edges[1::2], strict=True))
        target: list[str | int] = list(example.target)
        for number, (_, span) in sorted(enumerate(variables), key=lambda variable: -variable[1][1].start):
            target[span.start : span.stop] = [number] * bool(span)
        self.templates[Template(constants, tuple(labels), tuple(target))] += 1
        for (source, span), label in zip(variables, labels, strict=True):
            self.rules[Rule(_part(example.source, source), _part(example.target, span), label)] += 1


def match_sequence(one: Words, other: Words) -> MatchSequence | None:
    """None where a difference is empty in one of the two, or where they have all or nothing in common."""
    matched = MatchSequence([], [])
    operations = SequenceMatcher(None, one, other, autojunk=False).get_opcodes()
    for operation, a, a_end, b, b_end in operations:
        if operation == "replace":
            matched.differences.append((range(a, a_end), range(b, b_end)))
        elif operation != "equal":
            return None
        elif has_word(one[a:a_end]):
            matched.similarities.append((range(a, a_end), range(b, b_end)))
    return matched if len(operations) > 1 else None


def has_word(words: Iterable[str | int]) -> bool:
    return any(isinstance(word, str) and any(map(str.isalnum, word)) for word in words)


def near_pairs(examples: Sequence[Example]) -> Iterator[tuple[Example, Example]]:
    """Each example with the earlier ones that share the largest part of their words, found through an index."""
    holders: dict[Words, list[int]] = defaultdict(list)
    for number, example in enumerate(examples):
        keys = dict.fromkeys([*zip(example.source), *pairwise(("", *example.source, ""))])
        votes = Counter(other for key in keys for other in holders[key][-_VOTERS:])
        shares = {other: count / (len(examples[other].source) + len(example.source)) for other, count in votes.items()}
        for other in sorted(shares, key=shares.__getitem__, reverse=True)[:_NEIGHBOURS]:
            yield examples[other], example
        for key in keys:
            holders[key].append(number)


def learn_by_comparison(pairs: Iterable[tuple[Example, Example]]) -> Learned:
    """From the two sides' match sequences alone. Of n parts, n - 1 must be known rules, so it repeats as they grow."""
    waiting = []
    for a, b in pairs:
        source = match_sequence(a.source, b.source)
        target = match_sequence(a.target, b.target) if source and source.similarities else None
        if source and target and target.similarities:
            waiting += [(a, b, *sides) for sides in zip(source, target, strict=True) if len(sides[0]) == len(sides[1])]
    learned, known = Learned(), -1
    while len(learned.rules) > known:
        known, unsolved = len(learned.rules), []
        for a, b, sources, targets in waiting:
            partners = _partners((a, b), sources, targets, learned.rules)
            if partners is None:
                unsolved.append((a, b, sources, targets))
                continue
            for side, example in enumerate((a, b)):
                variables = [(source[side], target[side]) for source, target in zip(sources, partners, strict=True)]
                learned.add(example, variables, [""] * len(variables))
        waiting = unsolved
    return learned


def learn_by_projection(pairs: Iterable[tuple[Example, Example]]) -> Learned:
    """From the source's match sequence, where each part has one label in both examples, and a projection."""
    learned = Learned()
    for a, b in pairs:
        for parts in match_sequence(a.source, b.source) or ():
            labels = [label for one, other in parts if (label := a.label(one)) is not None and label == b.label(other)]
            for side, example in enumerate((a, b)) if parts and len(labels) == len(parts) else ():
                variables = [(part[side], span) for part in parts if (span := example.project(part[side])) is not None]
                covered = [place for _, span in variables for place in span]
                if len(variables) == len(parts) and len(covered) == len(set(covered)):
                    learned.add(example, variables, labels)
    return learned


def _partners(
    examples: Sequence[Example], sources: Sequence[Part], targets: Sequence[Part], known: Container[Rule]
) -> list[Part] | None:
    """The target part of each source part."""

    def is_known(source: Part, target: Part) -> bool:
        spans = zip(examples, source, target, strict=True)
        return all(Rule(_part(e.source, one), _part(e.target, other)) in known for e, one, other in spans)

    free, partners = list(targets), list[Part | None]()
    for source in sources:
        partners.append(next((target for target in free if is_known(source, target)), None))
        free = [target for target in free if target != partners[-1]]
    return [partner or free[0] for partner in partners] if len(free) <= 1 else None


def _part(words: Words, span: range) -> Words:
    return words[span.start : span.stop]
