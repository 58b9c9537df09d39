"""The orders in which the stages can run, by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from tomtat.errors import UnreadableDocument
from tomtat.extraction.terms import Terms, read_terms
from tomtat.summarization.drafters import Cautious, Fusion, Monolingual, Pipeline, Translated
from tomtat.summarization.forms import Form, prose
from tomtat.summarization.ladders import Ladder, whole
from tomtat.summarization.selection import Drafter
from tomtat.summarization.stages import Stages
from tomtat.text.document import Document


@dataclass(frozen=True, slots=True)
class Job:
    documents: Sequence[Document]
    language: str
    stages: Stages
    extractor: str | None
    ladder: Ladder


class Plan(NamedTuple):
    """The text to choose from, the method to choose by, and what words the sentences chosen."""

    terms: Terms
    extractor: str | None
    drafter: Drafter


Strategy = Callable[[Job], Plan]


def extract_first(drafter: type[Monolingual], job: Job) -> Plan:
    terms = _terms(job.documents, job.language)
    return Plan(terms, job.extractor, drafter(terms.sentences, job.language, job.stages, job.ladder))


def translate_first(job: Job, *, reduce: bool = False, extractor: str | None = None) -> Plan:
    """Translates every sentence, and chooses among the Vietnamese. With `reduce`, templates shorten it."""
    english = _terms(job.documents, "en")
    pipeline = Pipeline(english.sentences, "en", job.stages, job.ladder)
    wholes = [pipeline.finished(Form(prose(sentence.text))) for sentence in english.sentences]
    indices = {(int(english.document[n]), sentence.start): n for n, sentence in enumerate(english.sentences)}
    documents = [
        replace(
            document,
            title=document.title and job.stages.translator().translate(document.title)[0].text,
            sentences=tuple(
                replace(sentence, text=wholes[indices[owner, sentence.start]].output.text)
                for sentence in document.sentences
                if (owner, sentence.start) in indices
            ),
        )
        for owner, document in enumerate(job.documents)
    ]
    terms = _terms(documents, "vi")
    kept = [
        indices[int(owner), sentence.start] for owner, sentence in zip(terms.document, terms.sentences, strict=True)
    ]
    ladder = job.stages.vietnamese_shortener(None).ladder if reduce and job.ladder is not whole else None
    return Plan(terms, extractor or job.extractor, Translated([wholes[n] for n in kept], ladder))


STRATEGIES: dict[str, Strategy] = {
    "cautious": partial(extract_first, Cautious),
    "pipeline": partial(extract_first, Pipeline),
    "fusion": partial(extract_first, Fusion),
    "translate-lead": partial(translate_first, extractor="lead"),
    "translate-summarize": translate_first,
    "translate-reduce": partial(translate_first, reduce=True),
}
DEFAULT = "cautious"
SAME_LANGUAGE: Strategy = partial(extract_first, Monolingual)


def _terms(documents: Sequence[Document], language: str) -> Terms:
    terms = read_terms(documents, language)
    if terms is None:
        raise UnreadableDocument(f"{documents[0].name or 'The input'} has no words to summarize. Give it some text.")
    return terms
