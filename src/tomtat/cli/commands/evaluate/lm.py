from typing import Annotated, Literal

from typer import Option

from tomtat.cli import options


def command(
    corpus: options.Corpus,
    language: Annotated[Literal["en", "vi"] | None, Option(help="By default, that of the corpus.")] = None,
    lm: Annotated[str, Option(metavar="NAME", help="ngram, pcfg, earley or link-grammar.")] = "ngram",
    models: options.Models = None,
) -> None:
    """Give a language model's perplexity on text (a sentence a line), JSON Lines or pairs."""
    from tomtat.corpora.sentences import read_monolingual
    from tomtat.errors import UsageError
    from tomtat.evaluation.lm import HEADER, ngram_perplexities, source_perplexity
    from tomtat.lm.ngram import NgramModel
    from tomtat.lm.source_models import load_source_model
    from tomtat.storage.library import Library

    library = Library(models)
    found, sentences = read_monolingual(corpus, language)
    if lm == "ngram":
        scores = ngram_perplexities(library.load(f"lm-{found}", NgramModel.load), sentences, found)
    elif found == "en":
        scores = {lm: source_perplexity(load_source_model(library, lm), sentences)}
    else:
        raise UsageError("Only the n-gram model scores Vietnamese. Leave out --lm.")
    print(HEADER, *(score.row(name) for name, score in scores.items()), sep="\n")
