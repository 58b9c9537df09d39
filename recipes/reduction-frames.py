"""The guards' frames: python recipes/reduction-frames.py DATA src/tomtat/guards [CACHE]"""

import sys
from collections import Counter
from pathlib import Path

from reduction import CASED, recased_pairs

from tomtat.corpora.compressions import read_compressions
from tomtat.guards import frames
from tomtat.guards.grammar import gives_time
from tomtat.storage.library import Library
from tomtat.syntax.parsers import load_parser
from tomtat.training.reducers.examples import examples

LEAST_SEEN = 8
SPARE_UNDER, NEEDED_OVER = 0.4, 0.85  # shares of the times that the phrase stays with its head

if __name__ == "__main__":
    data, output, *cache = map(Path, sys.argv[1:])
    pairs = recased_pairs(data, read_compressions(data / "compression" / CASED))
    seen: Counter[str] = Counter()
    stayed: Counter[str] = Counter()
    for outline, kept in examples(pairs, load_parser(Library()), next(iter(cache), None)):
        for word in (word for head in kept for word in outline.dependents(head, "prep", "agent")):
            is_plain = outline.heads[word] < word and word not in outline.asides and not gives_time(outline, word)
            if is_plain and outline.lower[word] != "of" and outline.tags[outline.heads[word]] != "NNP":
                seen[name := frames.frame(outline, word)] += 1
                stayed[name] += word in kept
    shares = {name: (stayed[name] + 1) / (count + 2) for name, count in sorted(seen.items()) if count >= LEAST_SEEN}
    lines = (
        f"{name}\t{frames.SPARE if share < SPARE_UNDER else frames.NEEDED}\n"
        for name, share in shares.items()
        if not SPARE_UNDER <= share <= NEEDED_OVER
    )
    (output / frames.FILE).write_text("".join(lines), "utf-8")
