"""The tables of docs/language-models.md: python benchmarks/language_models.py DATA [--pruning]

Needs the package kenlm and the Link Grammar library. --pruning also trains the Vietnamese model afresh, in 3 GB.
"""

import math
import random
import runpy
import sys
import tempfile
import time
import zlib
from pathlib import Path

import kenlm
import numpy as np

from tomtat.corpora.files import records
from tomtat.corpora.sentences import read_sentences
from tomtat.evaluation.lm import ngram_perplexities, source_perplexity
from tomtat.lm.arpa import arpa_text
from tomtat.lm.kneser_ney import estimate_levels
from tomtat.lm.ngram import NgramModel
from tomtat.lm.packing import pack
from tomtat.lm.pruning import prune
from tomtat.lm.source_models import SOURCE_MODELS, load_source_model
from tomtat.storage.folder import open_model
from tomtat.storage.library import SHIPPED, Library
from tomtat.text.model_words import model_words
from tomtat.text.tokens import words
from tomtat.training.lm.ngrams import encode

VIETNAMESE = ("dev/flores-dev", "dev/vlsp2020-dev", "test/flores-devtest", "test/alt-test")


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def table(header, rows):
    print(f"\n| {' | '.join(header)} |\n|---{'|--:' * (len(header) - 1)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def perplexity(model, sentences, language):
    return f"{ngram_perplexities(model, sentences, language)[f'{model.order}-gram'].value:.1f}"


def shipped_row(name):
    model, seconds = timed(lambda: NgramModel.load(open_model(SHIPPED / name)))
    files = [path.read_bytes() for path in (SHIPPED / name).iterdir()]
    sizes = sum(map(len, files)), sum(len(zlib.compress(content)) for content in files)
    counts = model.order, len(model.vocabulary), len(model.tables.low)
    return name, *(f"{count:,}" for count in counts), *(f"{size / 1e6:.1f}" for size in sizes), f"{seconds * 1e3:.0f}"


def vietnamese_rows(data, pruning):
    texts = [read_sentences(data / f"translation/{name}.jsonl.xz", "vi") for name in VIETNAMESE]

    def row(name, model):
        return name, f"{len(model.tables.low) / 1e6:.1f}", *(perplexity(model, text, "vi") for text in texts)

    yield row("shipped: pruned, 8-bit", Library().load("lm-vi", NgramModel.load))
    if pruning:
        recipe = runpy.run_path(str(Path(__file__).parent.parent / "recipes" / "lm-vi.py"))
        settings, (corpora, emphases) = recipe["SETTINGS"], recipe["training_text"](data)
        text = encode(corpora, settings, emphases)
        del corpora
        levels, frequencies = estimate_levels(text.words, text.offsets, text.vocabulary, settings.order, text.emphases)
        for size in (2_000_000, settings.max_ngrams):
            yield row("pruned, 32-bit", pack(prune(levels, frequencies, size), text.vocabulary))
        yield row("whole, 32-bit", pack(levels, text.vocabulary))


def kenlm_rows(data):
    """Each scores one long text in one call, so that Python's share is a dictionary look-up or a split."""
    model = Library().load("lm-en", NgramModel.load)
    sentences = read_sentences(data / "summaries/cnn.test.jsonl.xz", "en")
    tokens = [model.vocabulary[model.index(word)] for sentence in sentences for word in model_words(sentence, "en")]
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "model.arpa").write_text(arpa_text(model), "utf-8")
        peer = kenlm.Model(str(Path(folder) / "model.arpa"))
    text = " ".join(tokens)
    model.score([])
    ours, our_seconds = timed(model.word_scores, tokens)
    _, peer_seconds = timed(peer.score, text)
    theirs = np.array([score for score, _, _ in peer.full_scores(text)]) * math.log(10)
    yield "tomtat", f"{len(tokens) / our_seconds / 1e6:.1f}", f"{np.abs(ours - theirs).max():.0e}"
    yield "KenLM, probing", f"{len(tokens) / peer_seconds / 1e6:.1f}", ""


def source_rows(data):
    """A rival keeps as many words of the long sentence as the true compression, or is that one with a word left out."""
    pairs = list(records(data / "compression/google.test.jsonl.xz"))[:300]
    short, long = ([words(pair.text(side)) for pair in pairs] for side in ("short", "long"))
    draw = random.Random(0)
    deleted = [
        [*(full[i] for i in sorted(draw.sample(range(len(full) - 1), min(len(full), len(kept)) - 1))), full[-1]]
        for kept, full in zip(short, long, strict=True)
    ]
    cuts = [draw.randrange(max(1, len(kept) - 2)) for kept in short]
    swapped = [[*kept[:i], *kept[i : i + 2][::-1], *kept[i + 2 :]] for kept, i in zip(short, cuts, strict=True)]
    for name in SOURCE_MODELS:
        model = load_source_model(Library(), name)
        model.score(short[0])
        true, short_seconds = timed(np.fromiter, map(model.score, short), float)
        _, long_seconds = timed(list, map(model.score, long[:100]))
        wins = [f"{np.mean(true > [*map(model.score, rivals)]):.0%}" for rivals in (deleted, swapped)]
        value = source_perplexity(model, [pair.text("short") for pair in pairs]).value
        yield name, f"{short_seconds / len(short) * 1e3:.2f}", f"{long_seconds * 10:.2f}", f"{value:.0f}", *wins


if __name__ == "__main__":
    data = Path(sys.argv[1])
    header = "model", "order", "words", "n-grams", "MB on disk", "MB compressed", "ms to open"
    table(header, map(shipped_row, ("lm-vi", "lm-en", "lm-headline")))
    table(("model", "million n-grams", *VIETNAMESE), vietnamese_rows(data, "--pruning" in sys.argv))
    table(("scorer", "million words/s", "greatest difference"), kenlm_rows(data))
    table(("--lm", "ms, short", "ms, long", "perplexity", "beats deletion", "beats swap"), source_rows(data))
