"""Decomposition against people's links, beside matching equal words. Methods are given plain text, as by a user."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tomtat.corpora.linked import LinkedSpans, LinkedWords, spaced
from tomtat.decomposition.decomposers import Decomposer
from tomtat.decomposition.words import Words
from tomtat.reading.documents import from_lines
from tomtat.text.document import Document, Sentence
from tomtat.text.spans import Link, Span
from tomtat.text.tokens import Token

Linker = Callable[[Document, Document], Sequence[Link]]
"""From a document and its summary to their links."""


class WordScores(NamedTuple):
    """Over sure links, summed through the corpus."""

    precision: float
    recall: float
    f1: float
    repeats: float  # links to words already used, for each pair


class SpanScores(NamedTuple):
    """Over the summary sentences that people have linked."""

    sources_found: float  # the share of their source sentences into which a link leads
    sources_right: float  # the share of the sentences into which links lead that are among those
    phrases_found: float  # the share of linked phrases that a link joins
    repeats: float  # links to words already used, for each summary


def linker(decomposer: Decomposer, summary_language: str = "en") -> Linker:
    return lambda document, summary: decomposer.decompose(document, summary, summary_language).links


def score_table(
    decomposers: Mapping[str, Decomposer], examples: Sequence[LinkedWords] | Sequence[LinkedSpans]
) -> Iterator[str]:
    """The lines of a Markdown table, each as soon as it is known."""
    pairs = [example for example in examples if isinstance(example, LinkedWords)]
    summaries = [example for example in examples if isinstance(example, LinkedSpans)]
    language = pairs[0].target_language if pairs else "en"
    linkers = {"equal words": equal_words, **{name: linker(one, language) for name, one in decomposers.items()}}
    columns = (WordScores if pairs else SpanScores)._fields
    yield f"| method | {' | '.join(column.replace('_', ' ') for column in columns)} |"
    yield "|---|" + "--:|" * len(columns)
    for name, link in linkers.items():
        scores = word_scores(link, pairs) if pairs else span_scores(link, summaries)
        yield f"| {name} | {' | '.join(f'{score:.3f}' for score in scores)} |"


def equal_words(document: Document, summary: Document) -> list[Link]:
    """The baseline: each summary word comes from the first unused word of the same form."""
    source, words = Words.of(document, "en"), Words.of(summary, "en")
    unused = defaultdict(list)
    for place in reversed(range(len(source))):
        unused[source.forms[place]].append(range(place, place + 1))
    return [
        Link(words.span(range(word, word + 1), summary), source.span(unused[form].pop(), document))
        for word, form in enumerate(words.forms)
        if unused[form]
    ]


def word_scores(link: Linker, examples: Sequence[LinkedWords]) -> WordScores:
    proposed = right = repeated = 0
    for example in examples:
        links = link(_sentence(example.source), _sentence(example.target))
        source, target = spaced(example.source), spaced(example.target)
        found = {(i, j) for one in links for i in _touched(source, one.source) for j in _touched(target, one.output)}
        proposed += len(found)
        right += len(found & example.links)
        repeated += repeats(links)
    wanted = sum(len(example.links) for example in examples)
    f1 = _share(2 * right, proposed + wanted)
    return WordScores(_share(right, proposed), _share(right, wanted), f1, repeated / len(examples))


def span_scores(link: Linker, examples: Sequence[LinkedSpans]) -> SpanScores:
    wanted = proposed = right = joined = repeated = 0
    for example in examples:
        document, summary = from_lines(example.document), from_lines(example.summary)
        links = link(document, summary)
        gold = set(_sentence_pairs(example.sentence_links, document, summary))
        judged = {sentence for _, sentence in gold}
        found = {pair for pair in _sentence_pairs(links, document, summary) if pair[1] in judged}
        wanted, proposed, right = wanted + len(gold), proposed + len(found), right + len(found & gold)
        joined += sum(any(_meet(one, phrase) for one in links) for phrase in example.links)
        repeated += repeats(links)
    phrases = sum(len(example.links) for example in examples)
    return SpanScores(_share(right, wanted), _share(right, proposed), _share(joined, phrases), repeated / len(examples))


def repeats(links: Iterable[Link]) -> int:
    """How many links lead to text that another has taken."""
    count = taken = 0
    for start, end in sorted((link.source.start, link.source.end) for link in links):
        count += start < taken
        taken = max(taken, end)
    return count


def _sentence(words: list[str]) -> Document:
    text = " ".join(words)
    return Document(text, (Sentence.alone(text),))


def _touched(pieces: Sequence[Token] | Sequence[Sentence], span: Span) -> range:
    first = bisect_right(pieces, span.start, key=lambda piece: piece.end)
    return range(first, bisect_left(pieces, span.end, key=lambda piece: piece.start))


def _sentence_pairs(links: Iterable[Link], document: Document, summary: Document) -> Iterator[tuple[int, int]]:
    for link in links:
        for source in _touched(document.sentences, link.source):
            yield from ((source, output) for output in _touched(summary.sentences, link.output))


def _meet(one: Link, other: Link) -> bool:
    return all(a.start < b.end and b.start < a.end for a, b in ((one.output, other.output), (one.source, other.source)))


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
