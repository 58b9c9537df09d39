import pytest

from tomtat.decomposition.decomposers import load_decomposer
from tomtat.reading.documents import from_text
from tomtat.storage.library import Library

ARTICLE = """\
The harbour council approved a new ferry terminal on Tuesday, after four years of argument. The terminal will cost \
$3.5 million and will open in 2031.

Fishermen opposed the plan because dredging could damage the oyster beds. Their union has promised a legal challenge.

The mayor, Ingrid Halvorsen, said that the old pier was no longer safe. Engineers found deep cracks in twelve of its \
pillars last winter. The pier will be demolished when the terminal opens."""


@pytest.fixture
def article():
    return ARTICLE


@pytest.fixture
def decompose():
    def call(summary, document=ARTICLE, method=None, models=None):
        return load_decomposer(Library(models), method).decompose(from_text(document), from_text(summary))

    return call


@pytest.fixture
def linked():
    """A decomposition's links, as (summary text, document text)."""

    def call(result):
        summary, document = result.text, result.document.text
        return [(summary[k.output.start : k.output.end], document[k.source.start : k.source.end]) for k in result.links]

    return call
