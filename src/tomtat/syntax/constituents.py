"""Phrase-structure trees and chunks, projected from dependencies."""

from collections.abc import Iterator
from typing import NamedTuple

from tomtat.syntax.parsed import ParsedSentence

_PHRASES = {"VB": "VP", "MD": "VP", "IN": "PP", "TO": "PP", "JJ": "ADJP", "RB": "ADVP", "WR": "ADVP"}
_NOMINALS = ("NN", "PR", "CD", "WP", "WD", "DT", "EX", "$")
_SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "csubjpass", "expl"})
_BEFORE_HEAD = {
    "NP": frozenset({"det", "predet", "amod", "compound", "nummod", "nmod", "poss", "quantmod"}),
    "VP": frozenset({"aux", "auxpass", "neg"}),
    "ADJP": frozenset({"advmod", "npadvmod"}),
    "ADVP": frozenset({"advmod"}),
}


class Tree(NamedTuple):
    """A phrase, or without children a word under its tag. `head` is a token."""

    label: str
    head: int
    children: tuple["Tree", ...] = ()

    def leaves(self) -> list[int]:
        return [leaf for child in self.children for leaf in child.leaves()] if self.children else [self.head]

    def spine(self) -> Iterator["Tree"]:
        """The constituents that start with the first word, largest first."""
        yield self
        if self.children:
            yield from self.children[0].spine()


class Chunk(NamedTuple):
    """Tokens start..end, end excluded: NP, VP, PP (the preposition alone), ADJP, ADVP, or O for anything else."""

    start: int
    end: int
    label: str


def constituents(sentence: ParsedSentence, head: int | None = None) -> Tree:
    """One flat phrase for each word that has dependents."""
    head = sentence.root if head is None else head
    leaf, dependents = Tree(sentence.tags[head], head), sentence.children[head]
    if not dependents:
        return leaf
    parts = (leaf if token == head else constituents(sentence, token) for token in sorted((head, *dependents)))
    label, relations = _category(sentence.tags[head]), {sentence.relations[token] for token in dependents}
    if label == "VP" and not relations.isdisjoint(_SUBJECTS):
        label = "SBAR" if "mark" in relations or sentence.relations[head] == "relcl" else "S"
    return Tree(label, head, tuple(parts))


def chunks(sentence: ParsedSentence) -> list[Chunk]:
    """The tokens cut into base phrases: each is a head with the modifiers that stand just before it."""
    found: list[Chunk] = []
    end = len(sentence)
    while end:
        head = start = end - 1
        label = _category(sentence.tags[head])
        for child in reversed([child for child in sentence.children[head] if child < head]):
            phrase = sentence.subtree(child)
            is_inside = sentence.relations[child] in _BEFORE_HEAD.get(label, ()) or sentence.tags[child] == "HYPH"
            if not is_inside or phrase != list(range(start - len(phrase), start)):
                break
            start = phrase[0]
        found.append(Chunk(start, end, label))
        end = start
    return found[::-1]


def _category(tag: str) -> str:
    return "NP" if tag.startswith(_NOMINALS) else _PHRASES.get(tag[:2], "O")
