"""Templates, lexical rules, and where a template fits a sentence."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

Words = tuple[str, ...]


class Template(NamedTuple):
    """The source is constants[0], variable 0, constants[1] and so on. In the target a number stands for a variable."""

    constants: tuple[Words, ...]  # only the first and the last may be empty
    labels: Words  # of the variables; empty strings where any words may fill them
    target: tuple[str | int, ...]

    @property
    def specificity(self) -> int:
        return sum(map(len, self.constants))

    def line(self) -> str:
        return json.dumps(self, ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    def of_line(line: str) -> "Template":
        constants, labels, target = json.loads(line)
        return Template(tuple(map(tuple, constants)), tuple(labels), tuple(target))


class Rule(NamedTuple):
    """A lexical rule: what may fill a variable of its label."""

    source: Words
    target: Words
    label: str = ""

    def line(self) -> str:
        return json.dumps(self, ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    def of_line(line: str) -> "Rule":
        source, target, label = json.loads(line)
        return Rule(tuple(source), tuple(target), label)


class TemplateIndex:
    """Each template is filed under its rarest word."""

    def __init__(self, templates: Sequence[Template]) -> None:
        needed = [frozenset(word for run in template.constants for word in run) for template in templates]
        counts = Counter(word for words in needed for word in words)
        self._filed: dict[str, list[tuple[int, frozenset[str]]]] = {}
        for number, words in enumerate(needed):
            self._filed.setdefault(min(words, key=lambda word: (counts[word], word)), []).append((number, words))

    def candidates(self, words: Words) -> list[int]:
        """The numbers of the templates whose constant words are all among these, in order."""
        present = set(words)
        return sorted(number for word in present for number, needed in self._filed.get(word, ()) if needed <= present)


def places(run: Words, words: Words, start: int, stop: int) -> list[int]:
    """The positions from `start` to `stop`, both included, at which the run begins."""
    return [
        place for place in range(start, min(stop, len(words) - len(run)) + 1) if words[place : place + len(run)] == run
    ]
