"""The network at work: mark the English, search, and write out the outputs that are whole."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import ctranslate2

from tomtat.encoder.pieces import COPIES, END, PINS, STYLES, UNKNOWN, WORDINGS, Pieces, plain
from tomtat.storage.folder import Model
from tomtat.text.spans import Span
from tomtat.text.tokens import tokenize
from tomtat.translation.engine import COPY, Request, Wording
from tomtat.translation.engines.compact.marking import Marked, mark, written
from tomtat.translation.engines.compact.words import KnownWords

NAME = "compact"
SOURCE_PIECES, TARGET_PIECES = "source.model", "target.model"
BEAM = 4

_LONGEST = 400  # pieces of a marked sentence; the network has 512 positions
_BATCH_PIECES = 640
_END = "</s>"
_FORCED = frozenset(WORDINGS + PINS)
_SIGN = re.compile(r"[^\w\x00-\x7f–—…]+")
_DOUBLED_STOP = re.compile(r"(?<=\w)\.\.(?!\.)")
_FIRST_WORD = re.compile(r"\w+")
_OPENS_FIRST = re.compile(r'(?:[^"]*[ (])?"\S')  # a sentence may also begin inside a quotation


class Output(NamedTuple):
    text: str
    log_probability: float
    pieces: int
    hints: Mapping[Span, str]  # that the network was shown, by English word


class Network:
    def __init__(self, model: Model) -> None:
        self.digest = model.digest
        self._pieces, self._known = Pieces(model.file(SOURCE_PIECES).read_bytes()), KnownWords.load(model)
        self._style = STYLES[model.settings["style"]]
        self._network = ctranslate2.Translator(str(model.file("model.bin").parent), intra_threads=1)

    def outputs(self, requests: Sequence[Request]) -> list[list[Output]]:
        settled = [self._settled(request) for request in requests]
        marked = [self._marked(request, own) for request, own in zip(requests, settled, strict=True)]
        sources = [self._pieces.names([*self._pieces.ids(self._style + each.text), END]) for each in marked]
        fitting = [
            n for n, source in enumerate(sources) if len(source) <= _LONGEST and len(settled[n]) <= len(WORDINGS)
        ]
        found: list[list[Output]] = [[] for _ in requests]
        for n_best in {requests[n].n_best for n in fitting}:
            numbers = [n for n in fitting if requests[n].n_best == n_best]
            for n, outputs in zip(numbers, self._search([sources[n] for n in numbers], n_best), strict=True):
                found[n] = _whole(requests[n].english, marked[n], outputs)
        return found

    def _marked(self, request: Request, settled: Sequence[Wording]) -> Marked:
        pins = {word.start: symbol for word, symbol in zip(request.pinned, PINS, strict=False)}
        return mark(request.english, settled, request.hints, self._known, pins)

    def _settled(self, request: Request) -> list[Wording]:
        """The forced wordings, and as itself each token that the network cannot read or would drop, such as "§"."""
        settled, english = list(request.forced), request.english
        for text, start, end in () if english.isascii() else tokenize(plain(english)):
            span = Span(start, end)
            is_strange = UNKNOWN in self._pieces.of_word(text) or _SIGN.fullmatch(text)
            if is_strange and not any(span.overlaps(each.span) for each in settled):
                settled.append(Wording(span, span.of(english), COPY))
        return sorted(settled, key=lambda wording: wording.span.start)

    def _search(self, sources: list[list[str]], n_best: int) -> Iterator[list[tuple[list[str], float]]]:
        """Each source's outputs with their mean log probability. One that runs on is dropped by its own source's
        length, so that the other sentences of the batch change nothing."""
        beam = max(BEAM, min(n_best + 2, 24))
        results = self._network.translate_batch(
            sources,
            beam_size=beam,
            num_hypotheses=beam,
            max_batch_size=_BATCH_PIECES * BEAM // beam,
            batch_type="tokens",
            max_decoding_length=_most_pieces(max(sources, key=len)),
            disable_unk=True,
            return_scores=True,
            return_end_token=True,
        )
        for source, result in zip(sources, results, strict=True):
            outputs = zip(result.hypotheses, result.scores, strict=True)
            yield [
                (out[:-1], score) for out, score in outputs if out[-1:] == [_END] and len(out) <= _most_pieces(source)
            ]


def _most_pieces(source: Sequence[str]) -> int:
    return min(2 * len(source) + 8, 500)


def _whole(english: str, marked: Marked, found: Sequence[tuple[list[str], float]]) -> list[Output]:
    """Those that have each forced wording and each pin once, and no symbol that the English lacks."""
    forced = sorted(symbol for symbol in marked.text if symbol in _FORCED)
    outputs: dict[str, Output] = {}
    for pieces, mean in found:
        is_whole = sorted(piece for piece in pieces if piece in _FORCED) == forced
        if is_whole and all(piece in marked.meanings for piece in pieces if piece in COPIES):
            text = "".join(written(pieces, marked.meanings)).strip()
            text = text if ".." in english else _DOUBLED_STOP.sub(".", text)  # a copied abbreviation brings its own
            text = _quoted_alike(english, _with_capital(english, text, marked))
            length = 1 + sum(piece not in PINS for piece in pieces)
            outputs.setdefault(text, Output(text, mean * (len(pieces) + 1), length, marked.hints))
    return list(outputs.values())


def _with_capital(english: str, text: str, marked: Marked) -> str:
    """The text opens with a capital if the English does, unless with a copied word such as "iPhone"."""
    first, opening = _FIRST_WORD.search(text), _FIRST_WORD.search(english)
    if not first or (opening and opening[0][0].islower()):
        return text
    exact = (w for symbol, w in marked.meanings.items() if symbol in WORDINGS or not w.text.islower())
    if any(text.startswith(w.text, first.start()) and w.text == w.span.of(english) for w in exact):
        return text
    return text[: first.start()] + first[0][0].upper() + text[first.start() + 1 :]


def _quoted_alike(english: str, text: str) -> str:
    """The text with the English sentence's kind of quotation marks, and no space after an opening mark."""
    if text.count('"') % 2 == 0 and _OPENS_FIRST.match(plain(english)):
        text = re.sub(r'" ?([^"]*?) ?"', r'"\1"', text)
    text = re.sub(r'(?<!\S)(["(\[]) ', r"\1", text)
    if '"' not in english and ("“" in english or "”" in english):
        text = "".join(
            c if c != '"' else "“" if text[place - 1 : place] in " ([" else "”" for place, c in enumerate(text)
        )
    return text
