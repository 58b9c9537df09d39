from tomtat.cli import options


def command(corpus: options.Corpus, models: options.Models = None, parser: options.Parser = None) -> None:
    """Score the parser on an English treebank of Universal Dependencies, in CoNLL-U."""
    from tomtat.evaluation.syntax import read_conllu, score_parser
    from tomtat.storage.library import Library
    from tomtat.syntax.parsers import load_parser

    scores = score_parser(load_parser(Library(models), parser), read_conllu(corpus))
    for name, share in scores._asdict().items():
        print(f"{name.replace('_', ' '):<24}{100 * share:.1f}")
