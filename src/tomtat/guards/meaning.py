"""Guards of meaning.

Deleting a modifier leaves a true sentence true, except where the modifier narrows what is denied, supposed, compared
or counted: "no flights at night" does not entail "no flights". So each guard keeps its cue and the cue's scope.
Scope is read twice, from the parse and from the words up to the next comma, and both readings are kept.
"""

import re
from collections.abc import Iterator
from itertools import chain, takewhile

from tomtat.guards import english
from tomtat.guards.grammar import Need, is_time, together
from tomtat.guards.outline import SUBJECTS, Outline

_SHORT_FRAME = 5  # words; a longer opening phrase tells a story, where "In Wales," or "For now," limits the claim
_YEAR_OR_CLOCK = re.compile(r"(1[5-9]|20)\d\ds?|\d\d?:\d\d\w*")
_AGE = re.compile(r"\d+ - years? - old")


def negation(outline: Outline) -> Iterator[Need]:
    """A negated statement keeps its negator, and all that narrows it."""
    for cue in chain(outline.find(english.NEGATORS), outline.find(english.IMPLICIT_NEGATORS)):
        word = cue.start
        clause = word if outline.is_verb(word) else outline.clause(word)
        yield from _scope(outline, cue, clause)
        if outline.lower[word] != "without":
            yield clause, _narrowing(outline, clause)


def numbers(outline: Outline) -> Iterator[Need]:
    """A statement keeps its quantities, and a number its bounds, its unit and what it counts."""
    figures = [word for word in outline.words if _is_figure(outline, word)]
    bounds = list(outline.find(english.BOUNDS)) if figures else []
    for figure in figures:
        stretch = outline.stretches[figure]
        yield from ((figure, bound) for bound in bounds if bound.start in stretch and -4 <= bound.start - figure <= 5)
        if _is_quantity(outline, figure):
            yield _holder(outline, figure), [figure]
            yield figure, outline.rest(figure)[:3] if outline.relations[figure] != "nummod" else [figure]
            yield figure, range(figure, outline.heads[figure]) if outline.relations[figure] == "nummod" else []


def hedges(outline: Outline) -> Iterator[Need]:
    """What is only possible, alleged or disputed does not become a fact."""
    for cue in outline.find(english.HEDGES):
        if not outline.tags[cue.start].startswith("NNP"):
            yield outline.clause(cue.start), cue
            yield from ((word, cue) for word in outline.rest(cue.start)[len(cue) : len(cue) + 1])
    for cue in outline.find(english.DOUBTS):
        yield outline.root, outline.stretches[cue.start]


def conditions(outline: Outline) -> Iterator[Need]:
    """A condition or exception stays, whole."""
    for cue in outline.find(english.CONDITIONS):
        yield from _scope(outline, cue, outline.remark(cue.start))
        yield cue.start, outline.core(outline.heads[cue.start]) if outline.relations[cue.start] == "mark" else []
    for word in outline.words:
        if outline.relations[word] in ("advcl", "prep") and _is_condition(outline, word):
            yield outline.heads[word], outline.core(word)


def attribution(outline: Outline) -> Iterator[Need]:
    """A claim keeps who made it."""
    for cue in outline.find(english.SOURCES):
        yield outline.remark(cue.start), chain(cue, outline.rest(cue.start)[: len(cue) + 1])
    for cue in outline.find(english.REPORTING_VERBS):
        verb = cue.start
        has_content = outline.dependents(verb, "ccomp", "xcomp", "dobj", "oprd")
        if outline.is_verb(verb) and not has_content and outline.dependents(verb, "nsubj"):
            yield outline.remark(verb), [verb]


def comparison(outline: Outline) -> Iterator[Need]:
    """A comparison keeps both its sides, and a superlative the field in which it holds."""
    for cue in outline.find(english.COMPARISONS):
        if not any(_is_figure(outline, word) for word in outline.rest(cue.start)[1:3]):
            yield from _scope(outline, cue, outline.clause(cue.start))
    for word in outline.words:
        is_rank = outline.lower[word] in english.RANKS and outline.relations[word] == "amod"
        if is_rank or (outline.tags[word] in ("JJS", "RBS") and outline.lower[word] not in ("least", "latest")):
            yield word, outline.rest(word)
        elif outline.lower[word] in ("as", "so") and outline.relations[word] == "advmod" and word > outline.words[0]:
            yield outline.heads[word], outline.rest(word)


def modifiers(outline: Outline) -> Iterator[Need]:
    """An adjective or adverb stays with its head, unless it is known to add only colour."""
    for word in outline.words:
        relation = outline.relations[word]
        if relation in ("amod", "advmod") and not _is_plain(outline, word):
            yield outline.heads[word], [word]


def restriction(outline: Outline) -> Iterator[Need]:
    """What says which ones are meant stays, whole: "staff who work nights", "homes near the river"."""
    for word in outline.words:
        relation = outline.relations[word]
        if relation in ("relcl", "acl") and not outline.opens_stretch(word):
            head = outline.heads[word]
            yield head, [word] if _is_particular(outline, head) else outline.core(word)
        elif _is_kind(outline, word):
            yield word, outline.core(word)
            if relation in SUBJECTS:
                yield word, outline.rest(word)[: max(outline.heads[word] - word, 0)]
    for word in outline.words:
        is_frame = word in outline.asides and word < outline.heads[word]
        if is_frame and outline.lower[word] in ("for", "among", "to", "outside", "within"):
            yield outline.heads[word], outline.core(word)


def quantifiers(outline: Outline) -> Iterator[Need]:
    """How many, and how often, stay as they were; so does the set that is counted."""
    for cue in outline.find(english.QUANTIFIERS):
        word = cue.start
        head = outline.heads[word]
        if outline.relations[word] in ("det", "predet", "amod", "advmod", "quantmod"):
            yield head, cue
            yield word, outline.core(head) if outline.tags[head].startswith("NN") else []
        else:
            yield word, outline.core(word)
        yield _holder(outline, word), cue
        if outline.lower[word] in english.EXCLUSIVES:
            yield from _scope(outline, cue, outline.clause(word))


def _scope(outline: Outline, cue: range, holder: int) -> Iterator[Need]:
    """The holder needs the cue, and the cue and the words after it, up to a comma, need each other."""
    yield holder, cue
    yield from together(outline, outline.rest(cue.start))


def _holder(outline: Outline, word: int) -> int:
    """The smallest statement or aside that holds the word."""
    clause = outline.clause(word)
    inside = takewhile(clause.__ne__, (word, *outline.ancestors(word)))
    return next((above for above in inside if above in outline.asides and not _is_frame(outline, above)), clause)


def _is_frame(outline: Outline, aside: int) -> bool:
    """Is it a short opening phrase, which may limit the claim after it?"""
    is_short = len(outline.phrase(aside)) <= _SHORT_FRAME
    return is_short and aside < outline.heads[aside] and outline.relations[aside] in ("prep", "npadvmod")


def _narrowing(outline: Outline, clause: int) -> Iterator[int]:
    """The words that limit a statement: all but its asides, further statements and plain adverbs."""
    for child in outline.children[clause]:
        if outline.relations[child] == "conj" or (outline.relations[child] == "advmod" and _is_plain(outline, child)):
            continue
        if child not in outline.asides or _is_frame(outline, child):
            yield from outline.core(child)


def _is_figure(outline: Outline, word: int) -> bool:
    text = outline.lower[word]
    return text[0].isdigit() or text in english.MAGNITUDES or (outline.tags[word] == "CD" and text != "one")


def _is_quantity(outline: Outline, figure: int) -> bool:
    """Is the number an amount or a length of time, rather than a date, an age or part of a name?"""
    head, label = outline.heads[figure], outline.sentence.entity_labels[figure]
    if _AGE.fullmatch(" ".join(outline.lower[figure : figure + 5])) or figure in outline.asides:
        return False
    if label in ("DATE", "TIME"):
        return outline.lemmas[head] in english.DURATIONS and "ago" not in outline.lower[head : head + 2]
    if label in ("MONEY", "PERCENT", "QUANTITY", "CARDINAL"):
        return True
    return not label and not _YEAR_OR_CLOCK.fullmatch(outline.lower[figure]) and outline.tags[head] != "NNP"


def _is_condition(outline: Outline, word: int) -> bool:
    """ "Once it is signed" and "after a vote" are conditions on what will or may happen; on the past they are dates."""
    opener, head = outline.lower[outline.first[word]], outline.heads[word]
    if opener in ("should", "had", "were", "provided", "providing"):
        return True
    verbs = [head, *outline.dependents(head, "aux", "auxpass")]
    has_happened = any(outline.tags[verb] == "VBD" or outline.lemmas[verb] == "have" for verb in verbs)
    is_open = any(outline.tags[verb] == "MD" for verb in verbs) or not has_happened
    always = opener in ("once", "when", "where")
    return opener in english.CONDITIONAL_OPENERS and is_open and (always or any(outline.tags[v] == "MD" for v in verbs))


def _is_plain(outline: Outline, word: int) -> bool:
    text = " ".join(outline.lower[outline.first[word] : outline.last[word] + 1])
    if outline.relations[word] == "amod":
        return not {text, outline.lower[word]}.isdisjoint(english.PLAIN_ADJECTIVES) or bool(_AGE.fullmatch(text))
    is_degree = outline.lower[word] in ("well", "so", "early", "late", "just", "even", "later", "earlier")
    if is_degree and word not in outline.asides:
        return len(outline.phrase(word)) > 1 and is_time(outline, word)
    return outline.lower[word] in english.PLAIN_ADVERBS


def _is_particular(outline: Outline, noun: int) -> bool:
    """Is it one thing in a report of what has happened, as "a man" is in "a man who fled was held"?"""
    verb = outline.clause(noun)
    verbs = [verb, *outline.dependents(verb, "aux", "auxpass")]
    has_happened = any(outline.tags[v] == "VBD" or outline.lemmas[v] == "have" for v in verbs)
    return has_happened and outline.tags[noun] in ("NN", "NNP")


def _is_kind(outline: Outline, noun: int) -> bool:
    """Is it a plural without article or number, which can mean all of a kind?"""
    is_head = outline.tags[noun] == "NNS" and outline.relations[noun] != "compound"
    return is_head and not outline.dependents(noun, "det", "nummod", "poss")
