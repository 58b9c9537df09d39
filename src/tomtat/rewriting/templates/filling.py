"""Whole sentences rewritten by templates whose variables are filled with lexical rules."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from numpy.typing import NDArray

from tomtat.rewriting.templates.hmm import FIRST, LAST, Arc, Path, RuleHmm, counted, every_path
from tomtat.rewriting.templates.template import Rule, Template, TemplateIndex, Words, places
from tomtat.storage.folder import Model, pack_strings

_PASSES = 2
_PATHS_TRIED = 200  # for the fillings that give a training sentence's own target


class Sentence(NamedTuple):
    words: Words
    label: Callable[[range], str | None] = lambda _: ""
    settled: Mapping[range, Words] = {}  # spans that have one target, whatever the rules say


class Node(NamedTuple):
    """A template's variable, and the position at which it begins."""

    template: int
    variable: int
    place: int


class TemplateSet:
    """The HMM's states are the templates, most specific first; then the rules; then one for all that is settled."""

    def __init__(self, templates: Sequence[Template], rules: Sequence[Rule], hmm: RuleHmm | None = None) -> None:
        self.templates, self.rules = templates, rules
        self._settled = len(templates) + len(rules)
        self.hmm = hmm or RuleHmm(self._settled + 1, {})
        self._index = TemplateIndex(templates)
        self._states: dict[tuple[Words, str], list[int]] = defaultdict(list)
        for state, rule in enumerate(rules, len(templates)):
            self._states[rule.source, rule.label].append(state)

    @staticmethod
    def load(model: Model, prefix: str) -> "TemplateSet":
        templates = [Template.of_line(line) for line in model.strings(f"{prefix}templates")]
        rules = [Rule.of_line(line) for line in model.strings(f"{prefix}rules")]
        return TemplateSet(templates, rules, RuleHmm.load(model, prefix, len(templates) + len(rules) + 1))

    def arrays(self, prefix: str) -> dict[str, NDArray[Any]]:
        return {
            f"{prefix}templates": pack_strings(template.line() for template in self.templates),
            f"{prefix}rules": pack_strings(rule.line() for rule in self.rules),
            **self.hmm.arrays(prefix),
        }

    def best(self, sentence: Sentence, n: int = 1) -> list[tuple[float, Words]]:
        """The HMM's n best fillings, with their log probabilities."""
        return [(score, self.output(sentence, path)) for score, path in self.hmm.best(self.lattice(sentence), n)]

    def every(self, sentence: Sentence) -> Iterator[Words]:
        """Every filling, those of the most specific template first."""
        return (self.output(sentence, path) for path in every_path(self.lattice(sentence)))

    def trained(self, examples: Sequence[tuple[Sentence, Words]]) -> "TemplateSet":
        """Counts over the fillings that give an example's target; then Baum-Welch, on the other sentences too."""
        lattices, known = [], []
        for sentence, target in examples:
            lattice = self.lattice(sentence)
            right = [p for p in islice(every_path(lattice), _PATHS_TRIED) if self.output(sentence, p) == target]
            on_the_way = {arc for path in right for arc in path}
            lattices.append([arc for arc in lattice if arc in on_the_way] if right else lattice)
            known += right
        hmm = counted(self.hmm.states, known).baum_welch([lattice for lattice in lattices if lattice], _PASSES)
        return TemplateSet(self.templates, self.rules, hmm)

    def lattice(self, sentence: Sentence) -> list[Arc]:
        arcs = []
        for number in self._index.candidates(sentence.words):
            own = list(self._arcs(number, sentence))
            arcs += own if own and own[-1].end == LAST else []
        return arcs

    def output(self, sentence: Sentence, path: Path) -> Words:
        template, fillers = self.templates[path[0].state], []
        for arc, constant in zip(path[1:], template.constants[1:], strict=True):
            span = range(_place(arc.start, sentence), _place(arc.end, sentence) - len(constant))
            is_rule = arc.state < self._settled
            fillers.append(self.rules[arc.state - len(self.templates)].target if is_rule else sentence.settled[span])
        return tuple(word for item in template.target for word in (fillers[item] if isinstance(item, int) else [item]))

    def _arcs(self, number: int, sentence: Sentence) -> Iterator[Arc]:
        """An arc is a variable with the constant after it. A settled span is never a constant, nor cut."""
        (opening, *constants), labels, _ = self.templates[number]
        words, size = sentence.words, len(sentence.words)
        if words[: len(opening)] != opening or words[size - len(constants[-1]) :] != constants[-1]:
            return
        if _touches(sentence, range(len(opening))):
            return
        yield Arc(FIRST, Node(number, 0, len(opening)), number)
        starts = {len(opening)}
        for variable, (label, constant) in enumerate(zip(labels, constants, strict=True)):
            is_last = variable == len(labels) - 1
            stops = [size - len(constant)] if is_last else places(constant, words, min(starts, default=size) + 1, size)
            stops = [stop for stop in stops if not _touches(sentence, range(stop, stop + len(constant)))]
            spans = [range(start, stop) for start in sorted(starts) for stop in stops if start < stop]
            starts = set()
            for span in spans:
                end = span.stop + len(constant)
                for state in self._fillers(sentence, span, label):
                    starts.add(end)
                    yield Arc(
                        Node(number, variable, span.start), LAST if is_last else Node(number, variable + 1, end), state
                    )

    def _fillers(self, sentence: Sentence, span: range, label: str) -> Sequence[int]:
        if _touches(sentence, span):
            states = [self._settled] * (span in sentence.settled)
        else:
            states = self._states.get((sentence.words[span.start : span.stop], label), [])
        return states if states and label in ("", sentence.label(span)) else []


def _touches(sentence: Sentence, span: range) -> bool:
    return any(max(span.start, other.start) < min(span.stop, other.stop) for other in sentence.settled)


def _place(node: Hashable, sentence: Sentence) -> int:
    return node.place if isinstance(node, Node) else len(sentence.words)
