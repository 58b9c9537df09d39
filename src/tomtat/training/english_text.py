"""Raw English text out of any kind of corpus, for the models that need nothing else."""

import random
from pathlib import Path

from tomtat.corpora.files import records


def passages(corpus: Path, words: int | None = None) -> list[str]:
    """The distinct paragraphs or sentences of a corpus: all, or a seeded sample of about so many words."""
    found: dict[str, None] = {}
    for record in records(corpus):
        text = record.text("document", "long", "en", "text")
        found.update(dict.fromkeys(part for part in text.split("\n\n") if part.strip()))
    shuffled = list(found)
    random.Random(0).shuffle(shuffled)
    if words is None:
        return shuffled
    sample: list[str] = []
    while shuffled and words > 0:
        sample.append(shuffled.pop())
        words -= len(sample[-1].split())
    return sample
