"""Link probabilities counted from the linkages of a corpus."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from tomtat.lm.kneser_ney import estimate
from tomtat.lm.link_grammar import UNLINKED, attachments
from tomtat.lm.link_parser import LinkParser
from tomtat.lm.ngram import END, START, UNKNOWN
from tomtat.storage.folder import write_model
from tomtat.text.tokens import words
from tomtat.training.progress import progress, report

_MIN_COUNT = 3  # a word seen once is counted twice if it is a head


def train_links(sentences: Sequence[str], folder: Path, data: Iterable[str]) -> None:
    """Writes what `LinkGrammarSource` reads: a trigram model of (head, link, word)."""
    parser = LinkParser()
    found = [item for sentence in progress(sentences, "Linking") for item in attachments(parser, words(sentence))]
    counts = Counter(part for attachment in found for part in attachment)
    common = [part for part, times in counts.most_common() if times >= _MIN_COUNT and part not in (START, END)]
    ids = {part: number for number, part in enumerate(dict.fromkeys([UNKNOWN, *common]))}
    triples = np.array([ids.get(part, ids[UNKNOWN]) for attachment in found for part in attachment], np.int32)
    model = estimate(triples, np.arange(0, len(triples) + 1, 3), list(ids), order=3, quantize=True)
    unlinked = (sum(attachment.link == UNLINKED for attachment in found) + 1) / (len(found) + 2)
    write_model(folder, "lm", model.arrays(), languages=["en"], settings={"unlinked": unlinked}, data=[*data])
    report(f"Wrote the links of {len(found):,} words, {unlinked:.1%} of them unlinked, to {folder}")
