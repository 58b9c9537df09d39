"""A query in either language, as the things that it asks about in the documents' language."""

from tomtat.extraction.query import Need, own_words
from tomtat.summarization.stages import Stages


def needs_of(query: str, language: str, stages: Stages) -> list[Need]:
    return own_words(query)
