"""Treebanks in the Penn Treebank's brackets, one tree a line or spread over several."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tomtat.corpora.files import lines
from tomtat.errors import CorpusError

_MAX_DEPTH = 200
_TOKEN = re.compile(r"[()]|[^\s()]+")
_OPENING = re.compile(r"\s*\([A-Z\d=-]*\s*\([A-Z]")
_FUNCTION = re.compile(r"(?<=[A-Z])[-=].+")
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}", "``": '"', "''": '"'}


class Bracket(NamedTuple):
    """A phrase with its children, or a tag with its word."""

    label: str
    children: tuple["Bracket", ...] = ()
    word: str = ""


def is_treebank(path: Path) -> bool:
    return _OPENING.match(" ".join(lines(path)[:10])) is not None


def read_treebank(path: Path) -> list[Bracket]:
    """The trees, without function labels (NP-SBJ is NP), empty elements or an outer ROOT."""
    trees = [_unwrapped(tree) for tree in _trees(path)]
    if not trees:
        raise CorpusError(f"{path} holds no trees. Give trees such as (S (NP (PRP It)) (VP (VBZ works))).")
    return trees


def _trees(path: Path) -> Iterator[Bracket]:
    opened: list[list[Bracket | str]] = []
    began = 0
    for number, line in enumerate(lines(path), 1):
        for token in _TOKEN.findall(line):
            began = began if opened else number
            if token == "(" and len(opened) < _MAX_DEPTH:
                opened.append([])
            elif token == "(" or not opened:
                raise _malformed(path, began)
            elif token != ")":
                opened[-1].append(token)
            elif not _well_formed(opened[-1]):
                raise _malformed(path, began)
            elif node := _bracket(opened.pop()):
                if opened:
                    opened[-1].append(node)
                else:
                    yield node
    if opened:
        raise _malformed(path, began)


def _well_formed(items: list[Bracket | str]) -> bool:
    """A tag and one word, or a label (if any) and brackets."""
    return [type(item) for item in items] == [str, str] or all(isinstance(item, Bracket) for item in items[1:])


def _bracket(items: list[Bracket | str]) -> Bracket | None:
    """None where nothing is spoken."""
    label, word, *_ = [*(item for item in items if isinstance(item, str)), "", ""]
    children = tuple(item for item in items if isinstance(item, Bracket))
    if label == "-NONE-" or not (word or children):
        return None
    return Bracket(_FUNCTION.sub("", label), children, _ESCAPES.get(word, word))


def _unwrapped(tree: Bracket) -> Bracket:
    return tree.children[0] if tree.label in ("", "ROOT", "TOP") and len(tree.children) == 1 else tree


def _malformed(path: Path, line: int) -> CorpusError:
    return CorpusError(
        f"{path}, line {line}: not a tree such as (S (NP (PRP It)) (VP (VBZ works))). Mend or remove it."
    )
