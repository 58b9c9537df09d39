"""Tree rewriting (Knight and Marcu, 2000; Nguyen, 2004): an input list, two stacks, five actions, and their oracle.

An action is a string: "SHIFT", "ASSIGN NN", "REDUCE 2 NP", "DROP PP" or "RESTORE 1".
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tomtat.syntax.constituents import Tree

_WIDEST = 3  # a wider phrase is built in steps, which keeps the kinds of REDUCE few


def _anything(tree: Tree) -> bool:
    return True


class Configuration(NamedTuple):
    goal: str  # the label of a finished tree
    waiting: tuple[Tree, ...]  # the input list, as the largest subtrees that are still whole
    built: tuple[Tree, ...] = ()  # CSTACK, its top last
    removed: tuple[Tree, ...] = ()  # RSTACK, likewise
    actions: tuple[str, ...] = ()
    kept: tuple[int, ...] = ()

    @staticmethod
    def start(tree: Tree) -> "Configuration":
        return Configuration(tree.label, (tree,))

    @property
    def is_final(self) -> bool:
        return not self.waiting and len(self.built) == 1 and self.built[0].label == self.goal

    @property
    def has_shifted(self) -> bool:
        """If so, ASSIGN is the only kind of action allowed, and otherwise it is not allowed."""
        return self.actions[-1:] == ("SHIFT",)

    def after(self, action: str, may_drop: Callable[[Tree], bool] = _anything) -> "Configuration":
        """DROP takes the largest constituent of that label which starts the input list and may be dropped."""
        goal, waiting, built, removed, actions, kept = self
        match action.split():
            case ["SHIFT"]:
                word, waiting = _take(waiting, lambda tree: not tree.children)
                built, kept = (*built, word), (*kept, word.head)
            case ["ASSIGN", label]:
                built = (*built[:-1], Tree(label, built[-1].head))
            case ["REDUCE", count, label]:
                parts = built[-int(count) :]
                built = (*built[: -int(count)], Tree(label, parts[0].head, parts))
            case ["DROP", label]:
                dropped, waiting = _take(waiting, lambda tree: tree.label == label and may_drop(tree))
                removed = (*removed, dropped)
            case ["RESTORE", depth]:
                place = len(removed) - int(depth)
                waiting, removed = (removed[place], *waiting), removed[:place] + removed[place + 1 :]
        return Configuration(goal, waiting, built, removed, (*actions, action), kept)


def oracle(long: Tree, short: Tree) -> list[str]:
    """Actions that rewrite the long tree as the short one, whose leaves are some of its own, in any order."""
    state = Configuration.start(long)
    nodes = list(_bottom_up(short))
    for node in nodes:
        if node.children:
            if node is short:
                state = _skipped_to(state, None)
            state = state.after(f"REDUCE {len(node.children)} {node.label}")
            continue
        for depth, tree in enumerate(reversed(state.removed), 1):
            if node.head in tree.leaves():
                state = state.after(f"RESTORE {depth}")
                break
        state = _skipped_to(state, node.head).after("SHIFT").after(f"ASSIGN {node.label}")
    return list(state.actions)


def short_tree(long: Tree, kept: Sequence[int]) -> Tree:
    """The long tree cut down to these words, in this order; flat, if the order splits a phrase."""
    rank = {word: place for place, word in enumerate(kept)}

    def parts(tree: Tree) -> list[Tree]:
        if not tree.children:
            return [tree] * (tree.head in rank)
        below = sorted((part for child in tree.children for part in parts(child)), key=lambda t: rank[t.leaves()[0]])
        return below if len(below) < 2 or tree is long else [Tree(tree.label, tree.head, _narrow(below, tree.label))]

    top = parts(long)
    if [word for part in top for word in part.leaves()] != list(kept):
        top = sorted((t for t in _bottom_up(long) if not t.children and t.head in rank), key=lambda t: rank[t.head])
    return Tree(long.label, long.head, _narrow(top, "S"))


def _narrow(parts: list[Tree], label: str) -> tuple[Tree, ...]:
    while len(parts) > _WIDEST:
        parts = [Tree(label, parts[0].head, tuple(parts[:_WIDEST])), *parts[_WIDEST:]]
    return tuple(parts)


def _take(waiting: tuple[Tree, ...], is_wanted: Callable[[Tree], bool]) -> tuple[Tree, tuple[Tree, ...]]:
    """The largest wanted constituent at the front of the input list, and the list without it."""
    while not is_wanted(waiting[0]):
        waiting = waiting[0].children + waiting[1:]
    return waiting[0], waiting[1:]


def _skipped_to(state: Configuration, word: int | None) -> Configuration:
    """After the fewest drops that bring the word to the front, or that empty the input list."""
    while state.waiting:
        spine = list(state.waiting[0].spine())
        if spine[-1].head == word:
            break
        labels = [tree.label for tree in spine]
        reachable = (tree for place, tree in enumerate(spine) if labels.index(tree.label) == place)
        state = state.after(f"DROP {next(tree.label for tree in reachable if word not in tree.leaves())}")
    return state


def _bottom_up(tree: Tree) -> Iterator[Tree]:
    for child in tree.children:
        yield from _bottom_up(child)
    yield tree
