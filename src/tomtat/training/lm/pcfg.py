"""A PCFG counted from trees, which are first put into Chomsky normal form."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tomtat.corpora.treebank import Bracket
from tomtat.lm.pcfg import SHAPES, shape
from tomtat.storage.folder import pack_strings, write_model
from tomtat.text.model_words import model_word
from tomtat.training.progress import progress, report


class _Symbol(NamedTuple):
    """A chain of only children becomes one symbol. It gives a word if it has a tag, and two symbols if not."""

    name: str
    tag: str = ""


class _Counts:
    def __init__(self, known: set[str]) -> None:
        self._known = known
        self.symbols: dict[_Symbol, int] = defaultdict(count().__next__)
        self.rules: Counter[tuple[int, int, int]] = Counter()
        self.lexicon: Counter[tuple[str, str]] = Counter()

    def add(self, tree: Bracket, parent: str) -> int:
        """Counts the rules of a tree and gives its symbol. A phrase's symbol remembers its parent (Johnson, 1998)."""
        top = tree
        while len(tree.children) == 1:
            tree = tree.children[0]
        if tree.word:
            word = model_word(tree.word)
            self.lexicon[word if word in self._known else shape(tree.word), tree.label] += 1
            return self.symbols[_Symbol(top.label, tree.label)]
        phrase = self.symbols[_Symbol(f"{top.label} {tree.label} under {parent}")]
        self._binarize(phrase, tree)
        return phrase

    def _binarize(self, symbol: int, tree: Bracket) -> None:
        """A -> B C D becomes A -> B A', A' -> C D, where A' remembers only the child just before it."""
        children = [self.add(child, tree.label) for child in tree.children]
        for child, left in zip(tree.children[:-2], children, strict=False):
            rest = self.symbols[_Symbol(f"{tree.label} after {child.label}")]
            self.rules[symbol, left, rest] += 1
            symbol = rest
        self.rules[symbol, children[-2], children[-1]] += 1


def train_pcfg(trees: Sequence[Bracket], folder: Path, data: Iterable[str]) -> None:
    """Writes the counts that `Pcfg` reads. Words seen once teach it the shapes of unknown ones."""
    seen = Counter(model_word(word) for tree in trees for word in _words(tree))
    known = {word for word, times in seen.items() if times > 1}
    counts = _Counts(known)
    starts = [counts.add(tree, "ROOT") for tree in progress(trees, "Counting rules")]
    words = {word: number for number, word in enumerate(sorted(known.union(SHAPES)))}
    tags = {tag: number for number, tag in enumerate(sorted({"", *(symbol.tag for symbol in counts.symbols)}))}
    arrays = {
        "starts": np.bincount(starts, minlength=len(counts.symbols)).astype(np.int32),
        "tags": np.array([tags[symbol.tag] for symbol in counts.symbols], np.int32),
        "rules": np.array(sorted((*rule, times) for rule, times in counts.rules.items()), np.int32).reshape(-1, 4),
        "lexicon": np.array(
            sorted((words[w], tags[tag], times) for (w, tag), times in counts.lexicon.items()), np.int32
        ),
    }
    write_model(folder, "lm", {**arrays, "words": pack_strings(words)}, languages=["en"], settings={}, data=[*data])
    report(f"Wrote {len(counts.rules):,} rules over {len(counts.symbols):,} symbols to {folder}")


def _words(tree: Bracket) -> Iterator[str]:
    if tree.word:
        yield tree.word
    for child in tree.children:
        yield from _words(child)
