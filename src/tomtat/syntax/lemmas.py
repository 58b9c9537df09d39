"""Lemmas by the longest known ending of a word under its tag."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

Endings = Mapping[str, str]  # "VBD ied" -> "3y": cut three letters, add "y". "^" stands before a whole word.


def lemma(word: str, tag: str, endings: Endings) -> str:
    """The lemma of a lower-case word."""
    edit = _edit_for(f"^{word[-30:]}", tag, endings)
    return word[: max(len(word) - int(edit[0]), 0)] + edit[1:] or word


def learn_endings(examples: Iterable[tuple[str, str, str]]) -> dict[str, str]:
    """The endings that give every (word, tag, lemma) its lemma; one is kept only where a shorter one would err."""
    votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for word, tag, target in examples:
        shared = next((i for i, (a, b) in enumerate(zip(word, target, strict=False)) if a != b), None)
        shared = min(len(word), len(target)) if shared is None else shared
        cut = len(word) - shared
        if cut < 10:
            for length in range(len(word) + 2):
                ending = f"^{word}"[len(word) + 1 - length :]
                # An irregular form says nothing of other words that end like it.
                if length > len(word) or (length > cut and shared >= 2):
                    votes[tag, ending][f"{cut}{target[shared:]}"] += 1
    endings: dict[str, str] = {}
    for tag, ending in sorted(votes, key=lambda key: len(key[1])):
        edit, count = votes[tag, ending].most_common(1)[0]
        if (count > 2 or ending.startswith("^")) and edit != _edit_for(ending, tag, endings):
            endings[f"{tag} {ending}"] = edit
    return endings


def _edit_for(word: str, tag: str, endings: Endings) -> str:
    for start in range(len(word)):
        if edit := endings.get(f"{tag} {word[start:]}"):
            return edit
    return "0"
