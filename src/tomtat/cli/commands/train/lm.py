from typing import Annotated, Literal

from typer import Option

from tomtat.cli import options

_MAX_ORDER = 9


def command(
    corpora: options.Corpora,
    output: options.OutputFolder,
    language: Annotated[Literal["en", "vi"] | None, Option(help="By default, that of the first corpus.")] = None,
    lm: Annotated[str, Option(metavar="NAME", help="ngram, pcfg, earley or link-grammar.")] = "ngram",
    order: Annotated[int, Option(metavar="N", min=1, max=_MAX_ORDER, help="The longest n-gram.")] = 5,
    min_count: Annotated[int, Option(metavar="N", min=1, help="Count rarer words as unknown.")] = 1,
    max_ngrams: Annotated[int | None, Option(metavar="N", min=1, help="Prune to this many n-grams.")] = None,
    quantize: Annotated[bool, Option("--quantize", help="Store each score in 8 bits.")] = False,
    arpa: Annotated[bool, Option("--arpa", help="Also write the model as an ARPA file in DIR.")] = False,
    models: options.Models = None,
    parser: options.Parser = None,
) -> None:
    """Train a language model on text (a sentence a line), JSON Lines, pairs or a treebank, or import an ARPA file."""
    from tomtat.cli.output import write_result
    from tomtat.errors import UsageError, chosen
    from tomtat.lm.arpa import arpa_text
    from tomtat.lm.source_models import MODEL_FOLDERS
    from tomtat.storage.library import Library
    from tomtat.training.lm.ngrams import NgramSettings
    from tomtat.training.lm.pipeline import train_grammar, train_ngram_model

    chosen("lm", lm, MODEL_FOLDERS)
    settings = NgramSettings("en", order, min_count, max_ngrams, quantize)
    if lm == "ngram":
        model, folder = train_ngram_model(corpora, output, language, settings)
        if arpa:
            write_result(arpa_text(model), folder.with_suffix(".arpa"), corpora)
    elif language == "vi" or arpa or settings != NgramSettings("en"):
        raise UsageError(f"--lm {lm} is a grammar of English. Leave out --language and the options for n-grams.")
    else:
        train_grammar(lm, corpora, output, Library(models), parser)
