"""`tomtat train lm`: from corpus files to the folder of the chosen model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tomtat.corpora.files import lines
from tomtat.corpora.sentences import language_of, read_monolingual
from tomtat.corpora.treebank import Bracket, is_treebank, read_treebank
from tomtat.errors import UsageError
from tomtat.lm.arpa import is_arpa
from tomtat.lm.ngram import NgramModel
from tomtat.lm.pcfg import LONGEST
from tomtat.lm.pieces import pieces
from tomtat.lm.source_models import MODEL_FOLDERS
from tomtat.storage.folder import check_writable
from tomtat.storage.library import Library
from tomtat.syntax.constituents import Tree, constituents
from tomtat.syntax.parsed import spaced
from tomtat.syntax.parsers import load_parser
from tomtat.text.tokens import words
from tomtat.training.lm.links import train_links
from tomtat.training.lm.ngrams import NgramSettings, import_ngrams, learn_ngrams, write_ngrams
from tomtat.training.lm.pcfg import train_pcfg
from tomtat.training.progress import progress


def train_ngram_model(
    corpora: Sequence[Path], output: Path, language: str | None, settings: NgramSettings
) -> tuple[NgramModel, Path]:
    """The model and its folder. With no language given, the first corpus decides it."""
    check_writable(output / f"lm-{language or settings.language}")
    arpa = next((path for path in corpora if is_arpa(lines(path))), None)
    if arpa and len(corpora) > 1:
        raise UsageError(f"{arpa} is an ARPA model, which cannot be mixed with other corpora. Give it alone.")
    model, settings = _imported(arpa, language, settings) if arpa else _learned(corpora, language, settings)
    folder = output / f"lm-{settings.language}"
    write_ngrams(folder, model, settings, _names(corpora))
    return model, folder


def _learned(
    corpora: Sequence[Path], language: str | None, settings: NgramSettings
) -> tuple[NgramModel, NgramSettings]:
    sentences = {}
    for path in corpora:
        language, sentences[str(path)] = read_monolingual(path, language)
        settings = replace(settings, language=language)
    return learn_ngrams(sentences, settings), settings


def _imported(path: Path, language: str | None, settings: NgramSettings) -> tuple[NgramModel, NgramSettings]:
    model = import_ngrams(lines(path), path, settings.max_ngrams, settings.quantize)
    commonest = " ".join(model.vocabulary[word] for word in (-model.unigram_scores()).argsort()[:50])
    return model, replace(settings, language=language_of(commonest, path, language), order=model.order)


def train_grammar(name: str, corpora: Sequence[Path], output: Path, library: Library, parser: str | None) -> None:
    """Trains the source model of this name, other than the n-gram model, on English."""
    folder = output / MODEL_FOLDERS[name]
    check_writable(folder)
    if name == "link-grammar":
        train_links([text for path in corpora for text in read_monolingual(path, "en")[1]], folder, _names(corpora))
    else:
        train_pcfg([tree for path in corpora for tree in _trees(path, library, parser)], folder, _names(corpora))


def _trees(path: Path, library: Library, parser: str | None) -> Iterator[Bracket]:
    """A treebank's own trees, or the parser's for any other corpus."""
    if is_treebank(path):
        yield from read_treebank(path)
        return
    sentences, syntax = read_monolingual(path, "en")[1], load_parser(library, parser)
    for sentence in progress(sentences, f"Parsing {path.name}"):
        for piece in pieces(words(sentence), LONGEST):
            yield _bracket(constituents(syntax.parse_tokens(*spaced(piece))), piece)


def _bracket(tree: Tree, tokens: Sequence[str]) -> Bracket:
    children = tuple(_bracket(child, tokens) for child in tree.children)
    return Bracket(tree.label, children, "" if children else tokens[tree.head])


def _names(corpora: Sequence[Path]) -> list[str]:
    return [path.name for path in corpora]
