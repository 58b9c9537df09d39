"""The vocabulary that our networks share: SentencePiece's pieces, and symbols that stand for no text."""

from functools import lru_cache

from sentencepiece import SentencePieceProcessor

UNKNOWN, START, END, PADDING = range(4)


def _symbols(first: int, count: int) -> str:
    return "".join(chr(0xE000 + first + number) for number in range(count))


# Each is a private-use character, and one piece.
COPIES = _symbols(0, 32)  # stands before an English word; in the output, it is that word
WORDINGS = _symbols(32, 28)  # opens a span whose Vietnamese is settled; in the output, it is that Vietnamese
PINS = _symbols(60, 4)  # stands before an English word that must not be dropped; in the output, before its Vietnamese
GLUE, HINT, CLOSE = list(_symbols(64, 3))  # GLUE: no space goes before the next symbol
STYLES = dict(zip(("news", "written", "machine", "talk", "other", "loose"), _symbols(68, 6), strict=True))
SYMBOLS = _symbols(0, 75)

_PLAIN = str.maketrans("“”‘’" + SYMBOLS, "\"\"''" + "\ufffc" * len(SYMBOLS))


def plain(text: str) -> str:
    """The text with straight quotation marks and none of our symbols; every character keeps its place."""
    return text.translate(_PLAIN)


class Pieces:
    """Cuts text into pieces. It adds no space: a word that follows one must be given with it."""

    def __init__(self, serialized: bytes) -> None:
        self.serialized = serialized
        self._processor = SentencePieceProcessor(model_proto=serialized)  # it cannot open every path on Windows
        self.of_word = lru_cache(10_000)(self.ids)

    def __len__(self) -> int:
        return int(self._processor.get_piece_size())

    def __reduce__(self) -> tuple[type["Pieces"], tuple[bytes]]:
        return Pieces, (self.serialized,)

    def ids(self, text: str) -> list[int]:
        return list(self._processor.encode(text))

    def names(self, ids: list[int] | None = None) -> list[str]:
        """The pieces as written, with "▁" for a space; all of them by default."""
        return list(self._processor.id_to_piece(list(range(len(self))) if ids is None else ids))
