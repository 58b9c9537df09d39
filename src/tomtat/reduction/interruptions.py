"""Mending the parser's commonest large mistakes, where a remark or an opening phrase comes before the main verb."""

from collections.abc import Iterator
from dataclasses import replace

from tomtat.guards.outline import FINITE, SUBJECTS
from tomtat.syntax.parsed import ParsedSentence, Parser

_OPENINGS = ("prep", "advcl")
_TRIES = 2


def mended(sentence: ParsedSentence, parser: Parser) -> ParsedSentence:
    """If "The shop, open since May, sold..." parses better without what its commas enclose, that parse is used."""
    if _is_sound(sentence):
        return _with_whole_opening(sentence)
    for cut in list(_interruptions(sentence))[:_TRIES]:
        outer = [token for token in range(len(sentence)) if token not in cut]
        frame = parser.parse_tokens(sentence.text, [sentence.tokens[token] for token in outer])
        if _is_sound(frame) and any(frame.heads[subject] >= cut.start for subject in _subjects_over(frame, cut)):
            return _spliced(sentence, frame, outer, cut)
    return sentence


def _is_sound(sentence: ParsedSentence) -> bool:
    """Has the root a finite verb and a subject, and does every subject reach its verb?"""
    subjects = [token for token, relation in enumerate(sentence.relations) if relation in SUBJECTS]
    if not any(sentence.heads[subject] == sentence.root for subject in subjects):
        return False
    is_verb = any(sentence.tags[token] in FINITE for token in (sentence.root, *sentence.children[sentence.root]))
    return is_verb and not any(_is_broken(sentence, subject) for subject in subjects)


def _is_broken(sentence: ParsedSentence, subject: int) -> bool:
    """Is it across one comma from its verb, or across a remark that the parser has left in pieces?"""
    commas = [token for token in range(subject, sentence.heads[subject]) if sentence.words[token] == ","]
    if len(commas) != 2:
        return len(commas) == 1
    inside = range(commas[0] + 1, commas[1])
    is_remark = sentence.tags[inside.start] in ("WDT", "WP", "WP$") or sentence.words[inside.start + 1] == "of"
    return is_remark and sum(sentence.heads[t] not in inside and sentence.relations[t] != "punct" for t in inside) > 1


def _with_whole_opening(sentence: ParsedSentence) -> ParsedSentence:
    """In "After a row last May, he left", the date belongs to the opening phrase and not to the verb."""
    heads = list(sentence.heads)
    for verb, children in enumerate(sentence.children):
        for first, second, comma in zip(children, children[1:], children[2:], strict=False):
            is_opening = comma < verb and sentence.words[comma] == "," and sentence.relations[first] in _OPENINGS
            if is_opening and sentence.relations[second] in ("npadvmod", "prep"):
                heads[second] = first
    return sentence if heads == list(sentence.heads) else replace(sentence, heads=tuple(heads))


def _interruptions(sentence: ParsedSentence) -> Iterator[range]:
    """From a comma after a noun to a later one before what may be a verb, both commas included."""
    commas = [token for token, word in enumerate(sentence.words[:-1]) if word == "," and token]
    for closing in commas:
        if sentence.tags[closing + 1].startswith(("VB", "MD", "RB", "NNS")) and sentence.tags[closing + 1] != "VBG":
            openings = (
                c for c in reversed(commas) if c < closing - 1 and sentence.tags[c - 1].startswith(("NN", "-R"))
            )
            yield from (range(opening, closing + 1) for opening in openings)


def _subjects_over(frame: ParsedSentence, cut: range) -> Iterator[int]:
    """The subjects that end with the word before the cut."""
    before = cut.start - 1
    return (token for token in (before, *frame.ancestors(before)) if frame.relations[token] in SUBJECTS)


def _spliced(sentence: ParsedSentence, frame: ParsedSentence, outer: list[int], cut: range) -> ParsedSentence:
    """The frame's parse, with the cut hung from the subject as one remark that stays or goes whole."""
    tags, lemmas, relations = map(list, (sentence.tags, sentence.lemmas, sentence.relations))
    heads = list(sentence.heads)
    for place, token in enumerate(outer):
        head = frame.heads[place]
        tags[token], lemmas[token], relations[token] = frame.tags[place], frame.lemmas[place], frame.relations[place]
        heads[token] = outer[head] if head >= 0 else -1
    inside = cut[1:-1]
    top, *others = (token for token in inside if heads[token] not in inside)
    for token in others:
        heads[token], relations[token] = top, "dep"
    subject = next(_subjects_over(frame, cut))
    is_relative = any(tag.startswith("W") for tag in tags[inside.start : inside.start + 3])
    relations[top] = "relcl" if is_relative else "acl" if tags[top].startswith("VB") else "appos"
    heads[top] = heads[cut[0]] = heads[cut[-1]] = outer[subject]
    relations[cut[0]] = relations[cut[-1]] = "punct"
    return replace(sentence, tags=tuple(tags), lemmas=tuple(lemmas), heads=tuple(heads), relations=tuple(relations))
