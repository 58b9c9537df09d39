from tomtat.cli import options
from tomtat.errors import CorpusError


def command(
    corpus: options.Corpus,
    translator: options.Translator = None,
    models: options.Models = None,
    parser: options.Parser = None,
    glossary: options.Glossary = None,
    memory: options.Memory = None,
) -> None:
    """Score a translator on sentence pairs, beside the rule-based one. Corrections count only with --memory."""
    from tomtat.corpora.pairs import read_pairs
    from tomtat.evaluation.translation import HEADER, score_translator
    from tomtat.storage.library import Library
    from tomtat.syntax.parsers import load_parser
    from tomtat.translation.translators import load_translator

    if not (pairs := read_pairs(corpus)):
        raise CorpusError(f"{corpus} holds no pair. Give English sentences with their Vietnamese.")
    library = Library(models)
    english = load_parser(library, parser)
    names = dict.fromkeys([translator or "phrases", "rules"])
    translators = {name: load_translator(library, english, name, glossary, memory) for name in names}
    print(HEADER)
    for name, loaded in translators.items():
        print(score_translator(loaded.translate, pairs).row(name), flush=True)
