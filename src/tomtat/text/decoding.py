"""Bytes into text."""

import unicodedata

from tomtat.errors import chosen

# With every code page allowed, "£40" in Windows-1252 is read as "Ł40". So each language has just one.
_CODE_PAGES = {"en": "cp1252", "vi": "cp1258"}


def decode(data: bytes, language: str = "en") -> str | None:
    """The text in NFC with LF line ends, or None where the bytes are not text."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "utf_32", chosen("language", language, _CODE_PAGES)]
    match = from_bytes(data, cp_isolation=encodings, threshold=1.0, preemptive_behaviour=False).best()
    return None if match is None or "\0" in str(match) else normalize(str(match))


def normalize(text: str) -> str:
    """NFC, LF line ends and no byte-order mark."""
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
