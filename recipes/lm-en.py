"""The shipped English n-gram models, of prose and of headlines: python recipes/lm-en.py DATA OUTPUT"""

import re
import sys
from pathlib import Path

from tomtat.corpora.files import records
from tomtat.corpora.sentences import read_sentences
from tomtat.corpora.summaries import read_summaries
from tomtat.training.lm.ngrams import NgramSettings, learn_ngrams, write_ngrams

PROSE = NgramSettings("en", order=4, min_count=8, max_ngrams=1_100_000, quantize=True)
HEADLINES = NgramSettings("en", order=3, min_count=8, max_ngrams=170_000, quantize=True)
TEXTS = (
    "summaries/cnn.train",
    "summaries/gum.train",
    "compression/google.train",
    "compression/clarke-written.train",
    "translation/train/alt",
    "translation/train/evbnews",
    "translation/train/vlsp2020-news",
    "translation/train/bilingual-news-sites",
    "translation/train/wikipedia-opus-sample",
    "translation/train/iwslt15-ted",
)
MASKS = {"##": "0", "``": '"', "''": '"', "`": "'", "-lrb-": "(", "-rrb-": ")"}


def unmasked(tokens: str) -> str:
    """A tokenised sentence of google-lower as it would be written."""
    return re.sub(r" ('s|'re|'ve|'ll|'d|'m|n't)\b", r"\1", " ".join(MASKS.get(t, t) for t in tokens.split()))


if __name__ == "__main__":
    data, output = map(Path, sys.argv[1:])
    pairs = list(records(data / "compression/google-lower.train.jsonl.xz"))
    compressions = [unmasked(pair.text("short")) for pair in pairs]

    corpora = {name: read_sentences(data / f"{name}.jsonl.xz", "en") for name in TEXTS}
    corpora["compression/google-lower.train, long"] = [unmasked(pair.text("long")) for pair in pairs]
    corpora["compression/google-lower.train, short"] = compressions
    write_ngrams(output / "lm-en", learn_ngrams(corpora, PROSE), PROSE, corpora)

    articles = read_summaries(data / "summaries/cnn.train.jsonl.xz")
    corpora = {
        "compression/google-lower.train, short": compressions,
        "summaries/cnn.train, highlights": [line for a in articles for line in a.summaries[0].splitlines()],
        "summaries/gum.train, titles": [a.title or "" for a in read_summaries(data / "summaries/gum.train.jsonl.xz")],
    }
    corpora = {name: [line.rstrip(" .") for line in lines if line] for name, lines in corpora.items()}
    emphases = [([name for name in corpora if name.startswith("summaries")], 0.4)]
    write_ngrams(output / "lm-headline", learn_ngrams(corpora, HEADLINES, emphases), HEADLINES, corpora)
