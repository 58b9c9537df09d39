import io
import zipfile

import pytest

from tomtat.reading.documents import from_bytes

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
)


@pytest.fixture(scope="session")
def read():
    def call(name, content, **options):
        return from_bytes(content.encode() if isinstance(content, str) else bytes(content), name, **options)

    return call


@pytest.fixture(scope="session")
def prose(read):
    """The sentences that may enter a summary."""

    def call(name, content, **options):
        return [s.text for s in read(name, content, **options).sentences if s.kind in ("sentence", "list_item")]

    return call


@pytest.fixture(scope="session")
def docx():
    """A Word file with this body. A style's name is its id."""

    def call(body, styles=()):
        named = (f'<w:style w:type="paragraph" w:styleId="{s}"><w:name w:val="{s}"/></w:style>' for s in styles)
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("word/document.xml", f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>")
            archive.writestr("word/styles.xml", f"<w:styles {NAMESPACES}>{''.join(named)}</w:styles>")
        return packed.getvalue()

    return call
