"""Measuring a PDF's streams before pdfminer, which has no bound, unpacks them whole."""

import io
import zlib
from collections.abc import Callable

from pdfminer import pdftypes
from pdfminer.ascii85 import ascii85decode, asciihexdecode
from pdfminer.lzw import LZWDecoder
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import PDFStream
from pdfminer.psparser import LIT

from tomtat.reading import limits


class BoundedDocument(PDFDocument):
    """Refuses a stream that unpacks past the limit, or many that do so together. Pictures are never unpacked."""

    def __init__(self, data: bytes) -> None:
        self._sizes: dict[int, int] = {}
        self._total = 0
        super().__init__(PDFParser(io.BytesIO(data)))

    def getobj(self, objid: int) -> object:
        found = super().getobj(objid)
        if isinstance(found, PDFStream) and objid not in self._sizes and found.get("Subtype") is not LIT("Image"):
            self._sizes[objid] = size = self._unpacked_size(objid, found)
            self._total += size
            limits.ALL_UNPACKED.check(self._total)
        return found

    def drawing_size(self, page: PDFPage) -> int:
        """The bytes of the page's own streams, which other pages may draw too."""
        return sum(self._sizes.get(pdftypes.stream_value(stream).objid or 0, 0) for stream in page.contents)

    def _unpacked_size(self, objid: int, stream: PDFStream) -> int:
        data = stream.rawdata or b""
        if self.decipher and data:
            data = self.decipher(objid, stream.genno or 0, data, stream.attrs)
        for name, _ in stream.get_filters():
            data = _FILTERS.get(name, bytes)(data)
            limits.UNPACKED.check(len(data))
        return len(data)


def _inflated(data: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(data, limits.UNPACKED.most + 1)
    except zlib.error:  # pdfminer recovers what it can of such a stream
        return b""


def _from_lzw(data: bytes) -> bytes:
    unpacked = bytearray()
    for piece in LZWDecoder(io.BytesIO(data)).run():
        unpacked += piece
        limits.UNPACKED.check(len(unpacked))
    return bytes(unpacked)


_FILTERS: dict[object, Callable[[bytes], bytes]] = {
    **dict.fromkeys(pdftypes.LITERALS_FLATE_DECODE, _inflated),
    **dict.fromkeys(pdftypes.LITERALS_LZW_DECODE, _from_lzw),
    **dict.fromkeys(pdftypes.LITERALS_ASCII85_DECODE, ascii85decode),
    **dict.fromkeys(pdftypes.LITERALS_ASCIIHEX_DECODE, asciihexdecode),
}
