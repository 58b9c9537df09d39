"""The shipped Vietnamese n-gram model: python recipes/lm-vi.py DATA OUTPUT"""

import sys
from pathlib import Path

from tomtat.corpora.sentences import read_sentences
from tomtat.training.lm.ngrams import Corpora, Emphases, NgramSettings, learn_ngrams, write_ngrams

SETTINGS = NgramSettings("vi", order=5, min_count=20, max_ngrams=8_600_000, quantize=True)
WRITTEN_TRANSLATIONS = (
    "alt",
    "evbnews",
    "bilingual-news",
    "vlsp2020-news",
    "sentalign",
    "wikipedia",
    "xquad",
    "mlqa",
    "california",
    "bbc-vietnamese",
)


def training_text(data: Path) -> tuple[Corpora, Emphases]:
    """The weights come close to the least perplexity on translation/dev."""
    translated = [*sorted(data.glob("translation/train/*.xz")), data / "translation/mono/bbc-vietnamese.txt.xz"]
    native = [data / "translation/mono/underthesea-news.txt.xz", data / "translation/mono/vietnews.txt.xz"]
    paths = [*translated, *native, data / "summaries/vietnews.train.jsonl.xz"]
    return {path.name: read_sentences(path, "vi") for path in paths}, [
        ([path.name for path in translated if path.name.startswith(WRITTEN_TRANSLATIONS)], 0.33),
        ([path.name for path in translated], 0.15),
    ]


if __name__ == "__main__":
    data, output = map(Path, sys.argv[1:])
    corpora, emphases = training_text(data)
    write_ngrams(output / "lm-vi", learn_ngrams(corpora, SETTINGS, emphases), SETTINGS, corpora)
