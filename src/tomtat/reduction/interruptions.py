"""Mending the parser's commonest large mistake: losing the main verb behind a long remark on its subject."""

from collections.abc import Iterator
from dataclasses import replace

from tomtat.guards.outline import SUBJECTS
from tomtat.syntax.parsed import ParsedSentence, Parser

_FINITE = ("VBD", "VBZ", "VBP", "MD")
_TRIES = 2


def mended(sentence: ParsedSentence, parser: Parser) -> ParsedSentence:
    """If "The shop, open since May, sold..." parses better without what its commas enclose, that parse is used."""
    if _is_sound(sentence):
        return sentence
    for cut in list(_interruptions(sentence))[:_TRIES]:
        outer = [token for token in range(len(sentence)) if token not in cut]
        frame = parser.parse_tokens(sentence.text, [sentence.tokens[token] for token in outer])
        if _is_sound(frame) and any(frame.heads[subject] >= cut.start for subject in _subjects_over(frame, cut)):
            return _spliced(sentence, frame, outer, cut)
    return sentence


def _is_sound(sentence: ParsedSentence) -> bool:
    """Has the root a subject, and does no subject stand across one comma from its verb?"""
    subjects = [token for token, relation in enumerate(sentence.relations) if relation in SUBJECTS]
    if not any(sentence.heads[subject] == sentence.root for subject in subjects):
        return False
    is_verb = any(sentence.tags[token] in _FINITE for token in (sentence.root, *sentence.children[sentence.root]))
    return is_verb and all(sentence.words[s : sentence.heads[s]].count(",") != 1 for s in subjects)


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
