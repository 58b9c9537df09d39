"""A query in either language, as the relevance of each sentence to it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from tomtat.extraction.extractors import model_name
from tomtat.extraction.lexicon import Lexicon
from tomtat.extraction.query import FactQuery, Need, Query, match_query, need_met
from tomtat.extraction.terms import Indices, Terms, Values, stop_terms, terms_of
from tomtat.storage.library import Library
from tomtat.summarization.answers.accents import by_bare_letters, could_be_syllable, with_accents
from tomtat.summarization.answers.english_words import EnglishWords
from tomtat.summarization.answers.evidence import Evidence, gather
from tomtat.summarization.answers.question import (
    SURE,
    Question,
    asks_for_summary,
    in_english,
    in_vietnamese,
    subject_words,
    vietnamese_subject,
)
from tomtat.summarization.answers.weights import shipped_weights
from tomtat.summarization.selection.discourse import LONGEST_CHAIN, Discourse
from tomtat.summarization.stages import Stages
from tomtat.text.candidate import Notice
from tomtat.text.vietnamese import is_syllable, spelling

if TYPE_CHECKING:
    from tomtat.encoder.bilingual import BilingualEncoder
    from tomtat.similarity.bilingual import WordTable

_WORD = re.compile(r"[^\W_]+")
_MOST_WORDS = 100  # of a question that are read
_LEAST_SHARE = 0.12  # of a word's links, below which a syllable is taken for noise of the alignment
_MOSTLY = 0.7  # the share of its words that must look Vietnamese, in a query without accents
_ALL_FOUND = 0.9  # of a query's words: one that wants no special kind of answer has then found its subject
_LIKELY = 6  # answers, whose need of other sentences is examined
_CROWDING = 0.1  # the factor on an answer's chance for each sentence that it needs, beyond one
_RUNNER_UP = 0.2  # the least relevance of the second answer; that of the third is its square
_NO_MATCH = Notice("query", "Nothing in the text matches the query, so this is a general summary. Try other words.")
_NO_ANSWER = Notice("query", "The text does not seem to answer the query. These sentences come nearest to it.")


def read_question(
    text: str | None, terms: Terms, stages: Stages, by_words_alone: bool = False
) -> tuple[Query | None, list[Notice]]:
    """How well each sentence answers the question, or None for a general summary; and any warning about that."""
    words = _words(text or "")
    if not text or not subject_words(words) or _asks_for_summary(words, stages.library):
        return None, []
    if terms.language == "vi":
        query = next(filter(None, (match_query(terms, needs) for needs in _for_vietnamese(words, terms, stages))), None)
        return query, [] if query else [_NO_MATCH]
    question = understood(text, terms, stages.library)
    if not question.needs:
        return None, [_NO_MATCH]
    # English that asks for no single fact is about a passage, which its own words find.
    is_broad = not question.is_vietnamese and question.kind in (None, "reason")
    passage = match_query(terms, [{word: 1.0} for word in subject_words(words)]) if is_broad else None
    if passage and not text.rstrip().endswith("?"):
        return passage, []
    query, warnings = _answers(question, terms, None if passage or by_words_alone else _fitted_encoder(stages))
    return passage or query, warnings


def understood(text: str, terms: Terms, library: Library) -> Question:
    """The question, for an English text. Words that might be of either language are English if the text has them."""
    words = _words(text)
    common = [word for n, word in enumerate(words) if word.islower() or not n]
    has_accents = not all(word.isascii() for word in words if is_syllable(word))
    looks_vietnamese = sum(map(could_be_syllable, common)) >= _MOSTLY * len(common)
    is_plain_english = not has_accents and bool((terms.encode(" ".join(words)) >= 0).all())
    if is_plain_english or not (looks_vietnamese or any(is_syllable(w) and not w.isascii() for w in common[1:])):
        return in_english(text, words)
    readings = [list(map(spelling, words))] if has_accents else with_accents(words, library)
    english_words = library.load("translation", EnglishWords)
    questions = (in_vietnamese(text, words, syllables, english_words, terms) for syllables in readings)
    return max(questions, key=lambda each: sum(need_met(terms, need).max() >= SURE for need in each.needs))


def evidence_for(question: Question, terms: Terms, encoder: "BilingualEncoder | None") -> Evidence:
    """Words are weighed by the shipped extractor's corpus, as they were when the weights were fitted."""
    return gather(question, terms, Library().load(model_name("en"), Lexicon.load), encoder)


def _fitted_encoder(stages: Stages) -> "BilingualEncoder | None":
    """The encoder, if it is the one for which there are weights."""
    weights = shipped_weights().get("encoder")
    return stages.encoder() if weights and stages.library.open("encoder").digest == weights.encoder else None


def _answers(question: Question, terms: Terms, encoder: "BilingualEncoder | None") -> tuple[Query | None, list[Notice]]:
    evidence, weights = evidence_for(question, terms, encoder), shipped_weights()["encoder" if encoder else "words"]
    has_subject = question.kind is None and evidence.of_sentences["common words"].max() >= _ALL_FOUND
    is_answered = has_subject or weights.is_answered(evidence)
    if not (is_answered or evidence.weights.any()):
        return None, [_NO_MATCH]
    relevance = _relevance(terms, evidence.candidates, weights.chances(evidence))
    return FactQuery(evidence.weights, relevance, terms.lengths), [] if is_answered else [_NO_ANSWER]


def _relevance(terms: Terms, candidates: Indices, chances: Values) -> Values:
    """[sentence], 1 for the best answer. However far behind the runners-up are, they are the ones to add next."""
    chances, discourse = chances.copy(), Discourse(terms)
    for place in np.argsort(-chances)[:_LIKELY]:
        needed = len(list(islice(discourse.chain(int(candidates[place])), 1, LONGEST_CHAIN)))
        chances[place] *= _CROWDING ** max(0, needed - 1)
    relevance = np.zeros(len(terms))
    relevance[candidates] = np.maximum(chances / chances.max(), _RUNNER_UP ** np.argsort(np.argsort(-chances)))
    return relevance


def _asks_for_summary(words: Sequence[str], library: Library) -> bool:
    """Without its accents, "tin tài chính" looks like a request for the main news, so they are restored to be sure."""
    if not asks_for_summary(list(map(spelling, words))):
        return False
    return not all(word.isascii() for word in words) or asks_for_summary(with_accents(words, library)[0])


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text))[:_MOST_WORDS]


def _for_vietnamese(words: Sequence[str], terms: Terms, stages: Stages) -> Iterator[list[Need]]:
    """Readings of the query for a Vietnamese text, the likeliest first."""
    is_plain = all(word.isascii() for word in words)
    if not is_plain:
        words = [words[n] for n in vietnamese_subject(list(map(spelling, words)))] or words
    words = subject_words(words)
    if is_plain and any(word.islower() and not could_be_syllable(word) for word in words):
        yield [need for word in words for need in _vietnamese_for(word, stages.word_table())]
    spellings = by_bare_letters(terms.vocabulary) if is_plain else {}
    yield [dict.fromkeys(spellings.get(word.lower(), [word]), 1.0) for word in words]
    if is_plain:
        yield [need for word in words for need in _vietnamese_for(word, stages.word_table())]


def _vietnamese_for(word: str, table: "WordTable") -> list[Need]:
    """A need for each syllable of its translations, and the word itself in case it is a name."""
    if stop_terms("en").issuperset(terms_of(word, "en")):
        return []
    shares = table.vietnamese(word.lower())
    translated: list[Need] = [{each: min(1.0, 2 * share)} for each, share in shares.items() if share >= _LEAST_SHARE]
    return translated if translated and word.islower() else [*translated, {word: 1.0}]
