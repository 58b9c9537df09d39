"""The translator: memory, protect, an engine, restore, links and confidence, guards. It serves every engine alike."""

from collections.abc import Sequence
from dataclasses import replace

from tomtat.text.candidate import Candidate
from tomtat.text.spans import Link
from tomtat.translation.assessment import Judge
from tomtat.translation.attempts import Attempt
from tomtat.translation.choice import Checked, best, preferring
from tomtat.translation.engine import Hypothesis, Request
from tomtat.translation.engines.table import Listing
from tomtat.translation.memory.recall import Recall, Taught
from tomtat.translation.memory.remembered import remembered
from tomtat.translation.pieces import Piece, cut, joined
from tomtat.translation.protect import doubts, protect
from tomtat.translation.restore import restore
from tomtat.translation.verbatim import left_as_it_is, verbatim


class Translator:
    """English into Vietnamese. Safe across threads."""

    def __init__(self, listing: Listing, attempts: Sequence[Attempt], recall: Recall, judge: Judge) -> None:
        self._listing, self._attempts, self._recall, self._judge = listing, attempts, recall, judge

    @property
    def signature(self) -> str:
        """The method, and the hashes of all that it reads."""
        engines = dict.fromkeys(attempt.engine.signature for attempt in self._attempts)
        return ", ".join([*engines, self._judge.signature, *self._recall.now().signatures])

    def translate(
        self, texts: Sequence[str], n_best: int = 1, contexts: Sequence[str] | None = None
    ) -> list[list[Candidate]]:
        """For each text, at least one candidate, best first. A context is the English just before its text."""
        if isinstance(texts, str):
            raise TypeError("A translator takes a list of texts.")
        taught = self._recall.now()
        pieces = [self._pieces(text, taught) for text in texts]
        requests = [
            self._requests(text, own, context, n_best)
            for text, own, context in zip(texts, pieces, contexts or [""] * len(texts), strict=True)
        ]
        distinct = list(dict.fromkeys(request for own in requests for request in own))
        found = dict(zip(distinct, self._sentences(distinct, taught), strict=True))
        return [
            joined(text, own, [found[request] for request in asked], n_best)
            for text, own, asked in zip(texts, pieces, requests, strict=True)
        ]

    def remembered(self, texts: Sequence[str]) -> list[int | None]:
        """For each text, the number of the user's correction of it, if any. A later one has a greater number."""
        return [entry and entry.id for entry in map(self._recall.now().correction, texts)]

    def word_links(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[Link, ...]]:
        """The finest links for each English text and its translation, whoever made it."""
        return [each.links for each in self._judge.assessed([(Request(en), Hypothesis(vi)) for en, vi in pairs])]

    def _sentences(self, sentences: Sequence[Request], taught: Taught) -> list[list[Candidate]]:
        """The steps, for one batch."""
        recalled = taught.recall(sentences)  # memory
        requests = {need: protect(need) for each in recalled for need in each.needs}
        found = {request: [Checked(same)] if (same := verbatim(request)) else [] for request in requests.values()}
        unsettled = [request for request, candidates in found.items() if not candidates]
        for attempt in self._attempts:
            asked = {request: found[request] for request in unsettled if attempt.is_needed(found[request])}
            replies = attempt.replies(asked)  # the engine
            restored = list(map(restore, asked, replies))
            judged = self._judge.judged(list(asked), restored, attempt.spare)  # links, confidence and guards
            for request, candidates in zip(asked, judged, strict=True):
                found[request] += candidates
        machine = {need: self._chosen(request, found[request]) for need, request in requests.items()}
        return [
            preferring(own, machine.get(each.request, ()), each.request.n_best)
            for each, own in zip(recalled, remembered(recalled, machine, self._judge), strict=True)
        ]

    def _chosen(self, request: Request, found: Sequence[Checked]) -> list[Candidate]:
        candidates = [each.warned() for each in best(found, request.n_best, by_confidence=not self._listing.classic)]
        warned = [replace(each, warnings=(*each.warnings, *doubts(request, each.text))) for each in candidates]
        return warned or [left_as_it_is(request.english)]

    def _pieces(self, text: str, taught: Taught) -> list[Piece]:
        """A text that the user corrected as a whole stays whole."""
        pieces = cut(text, self._listing.longest)
        if len(pieces) > 1 and taught.correction(text):
            return [Piece(replace(pieces[0].span, end=pieces[-1].span.end))]
        return pieces

    def _requests(self, text: str, pieces: Sequence[Piece], context: str, n_best: int) -> list[Request]:
        sentences = [piece.span.of(text) for piece in pieces]
        return [
            Request(english, context=before if self._listing.reads_context else "", n_best=n_best)
            for english, before in zip(sentences, [context, *sentences], strict=False)
        ]
