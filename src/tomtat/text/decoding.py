"""Bytes into text."""

import unicodedata

# With every code page allowed, "£40" in Windows-1252 is read as "Ł40".
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str | None:
    """The text in NFC with LF line ends, or None where the bytes are not text."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    return None if match is None or "\0" in str(match) else normalize(str(match))


def normalize(text: str) -> str:
    """NFC, LF line ends and no byte-order mark."""
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
