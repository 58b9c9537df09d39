import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tomtat.cli import options


def command(
    pairs: Annotated[Path, Argument(metavar="PAIRS", help='"source ||| target" lines; - is standard input.')] = Path(
        "-"
    ),
    aligner: Annotated[str, Option(metavar="NAME", help="ibm1, ibm2, hmm or ibm3.")] = "hmm",
    models: options.Models = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    output: options.OutputFile = None,
) -> None:
    """Link the words of sentence pairs. Writes a line such as "0-0 1-2" for each line, counting words from 0."""
    from tomtat.alignment.aligners import ALIGNERS, align
    from tomtat.alignment.corpus import encode_pairs
    from tomtat.alignment.lexicon import load_lexicon
    from tomtat.batch.cluster import executor
    from tomtat.cli.output import check_output, write_result
    from tomtat.corpora.files import lines_of
    from tomtat.corpora.token_pairs import read_token_pairs, split_lines
    from tomtat.errors import CorpusError, chosen
    from tomtat.training.progress import progress

    chosen("aligner", aligner, ALIGNERS)
    check_output(output, [pairs])
    prior = load_lexicon(models)
    if str(pairs) == "-":
        name = Path("standard input")
        source, target = encode_pairs(split_lines(lines_of(sys.stdin.buffer.read(), name), name))
    else:
        source, target = encode_pairs(read_token_pairs(pairs))
    if not len(source):
        raise CorpusError('There is nothing to align. Give lines of the form "source ||| target".')
    with executor(workers, scheduler) as pool:
        cluster = pool if scheduler else None  # on one machine threads are faster: they copy nothing
        alignments = align(source, target, aligner, pool.count, prior=prior, executor=cluster, progress=progress)
    write_result(alignments.pharaoh(), output, [pairs])
