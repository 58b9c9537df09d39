"""Reduction by tree rewriting: a classifier scores the actions, and a top-K breadth-first search follows them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import exp
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tomtat.classifiers.decision_tree import DecisionTree
from tomtat.classifiers.maxent import MaxEnt
from tomtat.classifiers.svm import TwoStageSvm
from tomtat.guards.reduction import Limits
from tomtat.reduction.actions import Configuration
from tomtat.reduction.contexts import context, input_tree
from tomtat.reduction.reducers import Reduction
from tomtat.reduction.rules import RuleReducer, rule_scores
from tomtat.storage.folder import Model
from tomtat.storage.library import Library
from tomtat.syntax.constituents import Tree

Context = tuple[str, ...]

_MASS = 0.95  # the thesis's Q: a configuration's likeliest actions are followed until they sum to this
_STEPS_A_WORD = 6  # DROP and RESTORE could otherwise take turns for ever
_AGAINST_RULES = -6.0  # the log probability of a word that outlives its head, which the rules never allow
_UNFAMILIAR = -0.45  # mean log probability of an action, below which the sentence is unlike the training data


class Derivation(NamedTuple):
    score: float
    state: Configuration


@dataclass(frozen=True, slots=True)
class TreeRewriter:
    digest: str
    actions: tuple[str, ...]
    classify: Callable[[Sequence[Context]], Sequence[NDArray[np.float32]] | NDArray[np.float32]]
    beam: int = 20  # the thesis's K; 1 is the greedy search

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        """Derivations are compared by their mean over actions, since a bare product would favour dropping."""
        finished = self.derivations(limits)
        steps = fmean([len(state.actions) for _, state in finished] or [0])
        forms = (Reduction(state.kept, steps * score / len(state.actions)) for score, state in finished)
        return sorted(forms, key=lambda form: -form.score)

    def derivations(self, limits: Limits) -> list[Derivation]:
        """The best derivation found for each short sentence."""
        moves = _Moves(self, limits)
        frontier = [Derivation(0.0, Configuration.start(input_tree(limits.outline)))]
        finished: dict[tuple[int, ...], Derivation] = {}
        for _ in range(_STEPS_A_WORD * len(limits.tied)):
            steps = moves.following(frontier)
            beam: dict[tuple[object, ...], Derivation] = {}
            for score, state, action in sorted(steps, key=lambda step: -step[0]):
                state = state.after(action, moves.may_drop)
                if state.is_final:
                    finished.setdefault(state.kept, Derivation(score, state))
                    continue
                # Of those that differ only in how they bracket the same words, the best goes on.
                beam.setdefault((state.kept, state.waiting[:1], state.has_shifted), Derivation(score, state))
                if len(beam) == self.beam:
                    break
            if not (frontier := list(beam.values())):
                break
        return list(finished.values())


class _Moves:
    """The actions that one sentence's configurations allow, with their probabilities."""

    def __init__(self, rewriter: TreeRewriter, limits: Limits) -> None:
        self._rewriter, self._limits = rewriter, limits
        self._actions = [(action, *action.split()) for action in rewriter.actions]
        self._scores: dict[Context, list[float]] = {}
        self._allowed: dict[tuple[object, ...], list[int]] = {}

    def may_drop(self, tree: Tree) -> bool:
        """Under the guards: punctuation, or a free word with all of its phrase."""
        limits, word = self._limits, tree.head
        if not limits.binding or (not limits.outline.is_word[word] and not tree.children):
            return True
        return not limits.tied[word] and (bool(tree.children) or word not in limits.outline.heads)

    def following(self, frontier: Sequence[Derivation]) -> Iterator[tuple[float, Configuration, str]]:
        contexts = [context(self._limits.outline, state) for _, state in frontier]
        if new := [seen for seen in dict.fromkeys(contexts) if seen not in self._scores]:
            self._scores.update(zip(new, (row.tolist() for row in self._rewriter.classify(new)), strict=True))
        for (score, state), seen in zip(frontier, contexts, strict=True):
            choices = sorted(((self._scores[seen][action], action) for action in self._legal(state)), reverse=True)
            total, mass = float(np.logaddexp.reduce([chance for chance, _ in choices])), 0.0
            for chance, action in choices:
                yield score + chance - total, state, self._rewriter.actions[action]
                if (mass := mass + exp(chance - total)) >= _MASS:
                    break

    def _legal(self, state: Configuration) -> list[int]:
        spine = state.waiting[0].spine() if state.waiting else ()
        droppable = frozenset(tree.label for tree in spine if self.may_drop(tree))
        restorable = 0 if self._limits.binding else len(state.removed)  # no guard vouches for a new order
        key = (state.has_shifted, bool(state.waiting), len(state.built), droppable, restorable)
        if key not in self._allowed:
            allowed = (_allows(state, words, droppable, restorable) for _, *words in self._actions)
            self._allowed[key] = [action for action, allows in enumerate(allowed) if allows]
        return self._allowed[key]


def _allows(state: Configuration, action: list[str], droppable: frozenset[str], restorable: int) -> bool:
    if state.has_shifted:
        return action[0] == "ASSIGN"
    match action:
        case ["SHIFT"]:
            return bool(state.waiting)
        case ["REDUCE", count, state.goal]:
            return not state.waiting and int(count) == len(state.built)
        case ["REDUCE", count, _]:
            return int(count) <= len(state.built) - (not state.waiting and not restorable)
        case ["DROP", label]:
            return label in droppable
        case ["RESTORE", depth]:
            return int(depth) <= restorable
    return False


@dataclass(frozen=True, slots=True)
class WithRules:
    """The written rules rescore the rewriter's forms, and take over where it is unsure of its own actions."""

    rewriter: TreeRewriter

    @property
    def digest(self) -> str:
        return self.rewriter.digest

    def reduce(self, limits: Limits, n_best: int, ratio: float | None) -> list[Reduction]:
        finished = self.rewriter.derivations(limits)
        if all(score / len(state.actions) < _UNFAMILIAR for score, state in finished):
            return RuleReducer().reduce(limits, n_best, ratio)
        scores, heads = rule_scores(limits.outline), limits.outline.heads

        def by_rules(kept: set[int]) -> float:
            fates = (scores[token][head < 0 or head in kept][token in kept] for token, head in enumerate(heads))
            return sum(max(fate, _AGAINST_RULES) for fate in fates)

        forms = (Reduction(state.kept, score + by_rules(set(state.kept))) for score, state in finished)
        return sorted(forms, key=lambda form: -form.score)


def _one_at_a_time(model: Model, classifier: MaxEnt | DecisionTree) -> TreeRewriter:
    return TreeRewriter(model.digest, classifier.classes, lambda seen: list(map(classifier.log_probabilities, seen)))


def _decision_tree(model: Model) -> TreeRewriter:
    return _one_at_a_time(model, DecisionTree.load(model))


def _maxent(model: Model) -> TreeRewriter:
    return _one_at_a_time(model, MaxEnt.load(model))


def _svm(model: Model) -> TreeRewriter:
    svm = TwoStageSvm.load(model)
    return TreeRewriter(model.digest, svm.classes, svm.log_probabilities)


_LEARNERS = {"decision-tree": _decision_tree, "maxent": _maxent, "svm": _svm}


def load(library: Library, name: str, lm: str | None) -> TreeRewriter | WithRules:
    """A learner's name, alone or followed by "-greedy" or "-rules"."""
    learner = name.removesuffix("-greedy").removesuffix("-rules")
    rewriter = library.load(f"reduction-{learner}", _LEARNERS[learner])
    if name.endswith("-rules"):
        return WithRules(rewriter)
    return replace(rewriter, beam=1) if name.endswith("-greedy") else rewriter
