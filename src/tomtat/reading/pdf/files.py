"""Opening a PDF within the limits, and naming what is wrong with one that does not open."""

import io
import logging
import zlib
from itertools import islice

from pdfminer.ascii85 import ascii85decode
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import LITERALS_ASCII85_DECODE, LITERALS_FLATE_DECODE, PDFStream, dict_value, int_value
from pdfminer.psparser import LIT

from tomtat.reading import limits
from tomtat.reading.limits import Unreadable
from tomtat.reading.pdf.lines import LineDevice, Page

# Without a handler, pdfminer's remarks on harmless flaws would go to standard error.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())


class _BoundedDocument(PDFDocument):
    """Measures each stream before pdfminer unpacks it whole. Pictures are never unpacked."""

    def getobj(self, objid: int) -> object:
        found = super().getobj(objid)
        if isinstance(found, PDFStream) and found.rawdata and found.get("Subtype") is not LIT("Image"):
            data = (
                self.decipher(objid, found.genno or 0, found.rawdata, found.attrs) if self.decipher else found.rawdata
            )
            for name, _ in found.get_filters():
                if name in LITERALS_ASCII85_DECODE:
                    data = ascii85decode(data)
                elif name in LITERALS_FLATE_DECODE:
                    data = _inflated(data)
        return found


def _inflated(data: bytes) -> bytes:
    try:
        data = zlib.decompressobj().decompress(data, limits.UNPACKED.most + 1)
    except zlib.error:  # pdfminer recovers what it can of such a stream
        return b""
    limits.UNPACKED.check(len(data))
    return data


def read_pages(data: bytes) -> list[Page]:
    if b"%PDF-" not in data[:1024]:
        raise Unreadable("is not a PDF file. Check the download, or name its real format with --input-format.")
    if b"%%EOF" not in data.rstrip(b"\0")[-2048:]:
        raise Unreadable("is truncated: the end of the PDF is missing. Download or copy it again.")
    try:
        return _pages(_BoundedDocument(PDFParser(io.BytesIO(data))))
    except (Unreadable, MemoryError):
        raise
    except PDFEncryptionError:
        raise Unreadable("is locked with a password. Open it and save or print a copy without one.") from None
    except RecursionError:
        raise limits.NESTING.error() from None
    except Exception as error:  # pdfminer meets damage with errors of every kind
        raise Unreadable("is a damaged PDF. Download it again, or open it and print it to a new PDF.") from error


def _pages(document: PDFDocument) -> list[Page]:
    limits.PAGES.check(int_value(dict_value(document.catalog.get("Pages")).get("Count", 0)))
    pages = list(islice(PDFPage.create_pages(document), limits.PAGES.most + 1))
    limits.PAGES.check(len(pages))
    resources = PDFResourceManager()
    device = LineDevice(resources)
    interpreter = PDFPageInterpreter(resources, device)
    length = 0
    for page in pages:
        interpreter.process_page(page)
        length += sum(len(line.text) for line in device.pages[-1].lines)
        limits.TEXT.check(length)
    return device.pages
