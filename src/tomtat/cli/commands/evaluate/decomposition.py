"""tomtat evaluate decomposition"""

from tomtat.cli import options


def command(corpus: options.Corpus, decomposer: options.Decomposer = None, models: options.Models = None) -> None:
    """Score one method of decomposition, or all, against people's links and beside matching equal words."""
    from tomtat.corpora.linked import read_linked
    from tomtat.decomposition.decomposers import METHODS, load_decomposer
    from tomtat.evaluation.decomposition import score_table
    from tomtat.storage.library import Library

    library = Library(models)
    decomposers = {name: load_decomposer(library, name) for name in ([decomposer] if decomposer else METHODS)}
    for line in score_table(decomposers, read_linked(corpus)):
        print(line, flush=True)
