"""Documents and their summaries in, a folder of extractors out."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from tomtat.corpora.summaries import Example
from tomtat.errors import CorpusError, chosen
from tomtat.evaluation.summarization import documents_of
from tomtat.extraction.classified import Classified
from tomtat.extraction.extractors import TRAINED, model_name
from tomtat.extraction.terms import Terms, read_terms
from tomtat.storage.folder import check_writable, write_model
from tomtat.syntax.parsed import Parser
from tomtat.training.extraction import classified
from tomtat.training.extraction.coverage import train_coverage
from tomtat.training.extraction.lessons import Lesson, make_lesson
from tomtat.training.progress import progress

FEWEST_DOCUMENTS = 10
_LABELLED = 1200  # documents for the thesis's methods, which gain little from more; the rest count as unlabelled
_UNLABELLED = 300


@dataclass(frozen=True, slots=True)
class Material:
    """Texts of one language. Those without a summary serve only co-training."""

    language: str
    lessons: Sequence[Lesson]
    unlabelled: Sequence[Terms] = ()


def train_extraction(
    examples: Sequence[Example],
    output: Path,
    parser: Callable[[], Parser],
    data: Sequence[str],
    method: str | None = None,
) -> None:
    """Writes a model for each language of the examples, with the method named or with all."""
    methods = TRAINED if method is None else (chosen("trainable extractor", method, {name: name for name in TRAINED}),)
    check_writable(output / model_name("en"))
    for material in list(materials(examples)):
        write_extractors(material, output, parser, data, methods)


def materials(examples: Sequence[Example]) -> Iterator[Material]:
    """Labels are the sentences that match the summary best."""
    check_one_language_each(examples)
    for language in sorted({example.language for example in examples}):
        lessons, unlabelled = [], []
        for index, example in enumerate(progress([e for e in examples if e.language == language], "Reading")):
            terms = read_terms(documents_of(example), language)
            if terms is not None and example.summaries:
                lessons.append(make_lesson(terms, example.summaries[index % len(example.summaries)]))
            elif terms is not None:
                unlabelled.append(terms)
        yield Material(language, useful(lessons, language), unlabelled)


def check_one_language_each(examples: Sequence[Example]) -> None:
    for example in examples:
        if example.summary_language != example.language:
            raise CorpusError(f"The summary of {example.id} is not in its document's language. Leave such pairs out.")


def useful(lessons: Sequence[Lesson], language: str) -> list[Lesson]:
    """Those in which there was a choice to make; too few are refused."""
    kept = [lesson for lesson in lessons if lesson.used.any() and not lesson.used.all()]
    if len(kept) < FEWEST_DOCUMENTS:
        raise CorpusError(
            f"Only {len(kept)} documents ({language}) have a summary that draws on some of their sentences. "
            f"Give {FEWEST_DOCUMENTS} or more."
        )
    return kept


def write_extractors(
    material: Material,
    output: Path,
    parser: Callable[[], Parser],
    data: Sequence[str],
    methods: Sequence[str] = TRAINED,
) -> None:
    arrays = train_coverage(material.lessons).arrays() if "coverage" in methods else {}
    if set(methods) != {"coverage"}:
        arrays |= _train_classified(material, parser() if material.language == "en" else None, methods)
    settings = {"methods": methods, "documents": len(material.lessons)}
    folder = output / model_name(material.language)
    write_model(folder, "extraction", arrays, languages=[material.language], settings=settings, data=data)


def _train_classified(material: Material, parser: Parser | None, methods: Sequence[str]) -> dict[str, NDArray[Any]]:
    lessons = random.Random(0).sample(material.lessons, len(material.lessons))
    idf = classified.learn_idf([*(lesson.terms for lesson in lessons), *material.unlabelled])
    labelled = classified.labelled_examples(lessons[:_LABELLED], idf, parser)
    classifiers = classified.train_one_view(labelled) if "maxent" in methods else {}
    if "cotraining" in methods:
        texts = [*material.unlabelled, *(lesson.terms for lesson in lessons[_LABELLED:])][:_UNLABELLED]
        classifiers |= classified.cotrain(labelled, classified.unlabelled_examples(texts, idf, parser))
    return Classified(idf, classifiers, parser).arrays()
