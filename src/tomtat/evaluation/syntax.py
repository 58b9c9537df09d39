"""A parser against a Universal Dependencies treebank, on its own tokens and sentences."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tomtat.corpora.files import line_error, lines
from tomtat.errors import CorpusError
from tomtat.syntax.parsed import ParsedSentence, Parser, spaced

_PREDICATES = ("attr", "acomp", "prep")


class GoldWord(NamedTuple):
    form: str
    lemma: str
    tag: str
    head: int
    is_punctuation: bool


class SyntaxScores(NamedTuple):
    """Shares of the words that are not punctuation."""

    attachment: float  # unlabelled, after `universal_heads`
    unconverted_attachment: float
    tags: float
    lemmas: float


def read_conllu(path: Path) -> list[list[GoldWord]]:
    sentences = []
    for filled, block in groupby(enumerate(lines(path), 1), key=lambda line: bool(line[1].strip())):
        words = []
        for number, line in block if filled else ():
            fields = line.split("\t")
            if not line.startswith("#") and (len(fields) != 10 or (fields[0].isdigit() and not fields[6].isdigit())):
                raise line_error(path, number, "not a line of CoNLL-U")
            if fields[0].isdigit():
                words.append(
                    GoldWord(fields[1], fields[2].lower(), fields[4], int(fields[6]) - 1, fields[3] == "PUNCT")
                )
        sentences += [words] if words else []
    if not sentences:
        raise CorpusError(f"{path} holds no sentence. Give a treebank in CoNLL-U.")
    return sentences


def score_parser(parser: Parser, sentences: Sequence[Sequence[GoldWord]]) -> SyntaxScores:
    right = []
    for gold in sentences:
        parsed = parser.parse_tokens(*spaced([word.form for word in gold]))
        found = zip(gold, universal_heads(parsed), parsed.heads, parsed.tags, parsed.lemmas, strict=True)
        right += [
            (word.head == universal, word.head == head, word.tag == tag, word.lemma == lemma)
            for word, universal, head, tag, lemma in found
            if not word.is_punctuation
        ]
    return SyntaxScores(*(sum(column) / len(right) for column in zip(*right, strict=True)))


def universal_heads(sentence: ParsedSentence) -> list[int]:
    """ClearNLP heads as UD has them: content words above prepositions and copulas, first conjuncts and names on top."""
    heads, relations = list(sentence.heads), sentence.relations

    def promote(child: int, head: int) -> None:
        heads[child] = heads[head]
        heads[:] = [child if above == head else above for above in heads]
        heads[head] = child

    for i, children in enumerate(sentence.children):
        conjuncts = [child for child in children if relations[child] == "conj"]
        for child in children:
            if relations[child] == "cc":
                heads[child] = next((conjunct for conjunct in conjuncts if conjunct > child), i)
        while relations[i] == "conj" and relations[heads[i]] == "conj":
            heads[i] = heads[heads[i]]
    stands_for = list(range(len(heads)))
    for i, children in enumerate(sentence.children):
        if objects := [child for child in children if relations[child] in ("pobj", "pcomp")]:
            promote(objects[0], i)
            stands_for[i] = objects[0]
    for i, children in enumerate(sentence.children):
        if sentence.lemmas[i] == "be" and all(relations[child] != "expl" for child in children):
            predicates = [stands_for[child] for name in _PREDICATES for child in children if relations[child] == name]
            if predicates and heads[predicates[0]] == i:
                promote(predicates[0], i)
    for start, end, label in sentence.entities:
        if label == "PERSON" and heads[start] == end - 1:
            promote(start, end - 1)
    return heads
