"""From kept words to an English sentence: punctuation, spaces, the first capital, and "a" or "an"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tomtat.guards.outline import COMPLEMENTS, DASHES, SUBJECTS, Outline
from tomtat.syntax.parsed import ParsedSentence
from tomtat.text.candidate import Candidate
from tomtat.text.marks import SEPARATORS, STOPS, touches
from tomtat.text.spans import Link, Span

_VOWEL_SOUND = re.compile(
    r"""(?i: (?!e[uw]|onc?e\b|u[bfkrstv][aeiou]|uni(?![dmn])|unanim|ukr|u\b)[aeiou] | h(?:our|eir|onest|onou?r) )
      | 8 | 1[18](?:[,.]|\b|th)""",
    re.VERBOSE,
)
_NEVER_SET_OFF = frozenset({"aux", "auxpass", "neg", "det", "poss", "compound", "mark", "cc"})
_SPELT_OUT = re.compile(r"[A-Z](?:[A-Z]{0,2}|[B-DF-HJ-NP-TV-Z]+)(?![A-Za-z])")


def whole(sentence: ParsedSentence, score: float = 0.0) -> Candidate:
    """The sentence as it is."""
    spans = (Span(token.start, token.end) for token in sentence.tokens)
    return Candidate(sentence.text, tuple(Link(span, span) for span in spans), score)


def tidy(outline: Outline, words: Sequence[int], score: float) -> Candidate:
    """The kept words, which are in the order of the source, with one link for each token."""
    if len(words) == len(outline.words):
        return whole(outline.sentence, score)
    tokens, kept = outline.sentence.tokens, punctuated(outline, words)
    openings = {pair.opening for pair in outline.pairs}
    text, links = "", []
    for previous, token, following in zip([-1, *kept], kept, [*kept[1:], -1], strict=False):
        form = tokens[token].text
        if form in ("a", "an", "A", "An") and outline.tags[token] == "DT" and following != token + 1:
            form = form[0] + "n" * _starts_with_vowel(tokens[next((w for w in words if w > token), token)].text)
        if token == words[0] and form.islower() and not tokens[outline.words[0]].text.islower():
            form = form[0].upper() + form[1:]
        after_cut = previous != token - 1 and (outline.is_word[token] or token in openings)
        after_cut |= text.endswith(",") and outline.lower[previous] in DASHES
        if form in DASHES and not outline.is_word[token] and _lost_partner(outline, previous, token):
            form = ","
        elif text and (previous not in openings if after_cut else not touches(tokens, token)):
            text += " "
        links.append(Link(Span(len(text), len(text) + len(form)), Span(tokens[token].start, tokens[token].end)))
        text += form
    lost_its_stop = tokens[-1].text.endswith(".") and kept[-1] < outline.words[-1] and not text.endswith(".")
    return Candidate(text + "." * lost_its_stop, tuple(links), score)


def after_lead_in(lead_in: str, form: Candidate) -> Candidate:
    """A form of what follows the lead-in, with the lead-in put back."""
    own, start = Span(0, len(lead_in.rstrip())), len(lead_in)
    links = (Link(link.output.shifted(start), link.source.shifted(start)) for link in form.links)
    return Candidate(lead_in + form.text, (Link(own, own), *links), form.score)


def punctuated(outline: Outline, words: Sequence[int]) -> list[int]:
    """The kept words, and the punctuation that they still need."""
    n, staying = len(outline.heads), set(words)
    kept = list(words)
    for pair in outline.pairs:
        if not staying.isdisjoint(range(pair.opening, pair.closing)):
            kept += [end for end in (pair.opening, pair.closing) if 0 <= end < n]
    enclosing = {end for pair in outline.pairs for end in (pair.opening, pair.closing)}
    for before, after in pairwise([-1, *words, n]):
        if after == before + 1:
            continue
        gap = [token for token in range(before + 1, after) if token not in enclosing]
        if not any(outline.is_word[token] for token in gap):
            kept += gap
        elif after == n:
            stops = [token for token in gap if token > outline.words[-1] and outline.lower[token] in STOPS]
            kept += [stop for stop in stops if outline.lower[stop] != "." or not outline.lower[before].endswith(".")]
        elif before >= 0:
            separators = (token for token in gap if not outline.is_word[token] and outline.lower[token] in SEPARATORS)
            kept += [token for token in separators if _sets_off(outline, token, staying)][:1]
    return sorted(kept)


def _sets_off(outline: Outline, separator: int, staying: set[int]) -> bool:
    """Does the separator mark the edge of a phrase that stays?"""
    before = max((word for word in outline.words if word < separator), default=-1)
    after = min((word for word in outline.words if word > separator), default=-1)
    following = min(word for word in staying if word > separator)
    if outline.lower[separator] == ";" or (outline.lower[separator] == ":" and after in staying):
        return True
    opens_quotation = any(pair.is_quotation and separator < pair.opening < after for pair in outline.pairs)
    for word in staying:
        head, relation = outline.heads[word], outline.relations[word]
        if head < 0 or relation in SUBJECTS or relation in _NEVER_SET_OFF:
            continue
        if relation == "amod" and word < head and outline.relations[following] != "amod":
            continue
        if outline.last[word] == before and (word < head or word in outline.asides):
            return True
        if outline.first[word] == after and (word > head or word in outline.asides):
            closes_dashes = outline.lower[separator] in DASHES and _lost_partner(outline, -1, separator)
            resumes = before not in staying and (closes_dashes or (relation == "prep" and word not in outline.asides))
            is_loose = relation not in COMPLEMENTS and not outline.dependents(word, "cc") and not resumes
            if is_loose or opens_quotation or (relation == "conj" and outline.dependents(word, *SUBJECTS)):
                return True
    return False


def _lost_partner(outline: Outline, previous: int, dash: int) -> bool:
    """Did the dash close a remark that has gone?"""
    return any(outline.lower[token] in DASHES and not outline.is_word[token] for token in range(previous + 1, dash))


def _starts_with_vowel(word: str) -> bool:
    return word[0] in "AEFHILMNORSX" if _SPELT_OUT.match(word) else bool(_VOWEL_SOUND.match(word))
