"""What a classifier sees when it chooses the next rewriting action."""

from dataclasses import replace

from tomtat.guards.outline import Outline
from tomtat.reduction.actions import Configuration
from tomtat.syntax.constituents import Tree, constituents

GOAL = "TOP"


def input_tree(outline: Outline) -> Tree:
    """The sentence's constituents, with coarse tags so that there are few actions to choose from."""
    sentence = outline.sentence
    tags = tuple(_coarse(tag) if is_word else "PU" for tag, is_word in zip(sentence.tags, outline.is_word, strict=True))
    tree = constituents(replace(sentence, tags=tags, heads=tuple(outline.heads)))
    return Tree(GOAL, tree.head, tree.children or (tree,))


def context(outline: Outline, state: Configuration) -> tuple[str, ...]:
    """The last actions and the stacks; the constituents that start the input list; their entities and verb frames."""
    if state.has_shifted:
        return ("shifted", f"shifted {state.built[-1].label}")
    labels = [tree.label for tree in state.built[:-4:-1]] + [""] * 3
    kinds = [action.split()[0] for action in state.actions[-3:]]
    features = [
        f"last {state.actions[-1:]}",
        f"kinds {kinds}",
        f"built {min(len(state.built), 5)} {bool(state.waiting)}",
        f"removed {state.removed[-1].label if state.removed else ''}",
        f"top {labels[0]}",
        f"tops {labels[:2]}",
        f"kept {min(len(state.kept) // 3, 6)} {outline.root in state.kept}",
    ]
    if state.built:
        features.append(f"closes {_closes(outline, state)} {labels[0]}")
    if state.waiting:
        features += _front(outline, state)
    return tuple(features)


def _front(outline: Outline, state: Configuration) -> list[str]:
    spine = [tree for tree in state.waiting[0].spine() if tree.label != GOAL]
    top, word = spine[0].head, spine[-1].head
    head, relation = outline.heads[top], outline.relations[top]
    fate = "ahead" if head > top or head < 0 else "kept" if head in state.kept else "dropped"
    return [
        *(f"starts {tree.label} {outline.relations[tree.head]}" for tree in spine[:3]),
        f"word {outline.lower[word]}",
        f"entity {outline.sentence.entity_labels[top]} {outline.sentence.entity_labels[outline.last[top]]}",
        f"head {fate} {relation}",
        f"under {outline.relations[head]} {fate}",
        f"aside {top in outline.asides} {fate} {len(outline.phrase(top)).bit_length()}",
        f"frame {outline.lemmas[head]} {outline.lower[top] if relation == 'prep' else relation}",
        f"root {outline.lemmas[outline.root] == 'say'} {relation if head in (outline.root, -1) else ''}",
        f"left {min(len(state.waiting), 4)} {word == len(outline.heads) - 1}",
    ]


def _closes(outline: Outline, state: Configuration) -> str:
    """Do the top two trees hang together, and has the input list left their phrase?"""
    if len(state.built) < 2:
        return ""
    left, right = state.built[-2].head, state.kept[-1]
    above = {left, *outline.ancestors(left)}
    shared = next(word for word in (right, *outline.ancestors(right)) if word in above)
    has_left = not state.waiting or state.waiting[0].head > outline.last[shared]
    return f"{has_left} {outline.tags[shared][:2]}"


def _coarse(tag: str) -> str:
    return tag[:2] if tag.startswith(("NN", "VB", "JJ", "RB", "IN", "DT", "CD", "PR", "TO", "MD", "CC")) else "X"
