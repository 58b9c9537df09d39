import numpy as np
import pytest
from sacrebleu import BLEU

from tomtat.rewriting import mira


def noisy(rng, reference):
    words = [word if rng.random() > 0.2 else "x" for word in reference]
    return tuple(words[: len(words) - rng.integers(3)])


def test_bleu_is_sacrebleus():
    rng = np.random.default_rng(0)
    references = [tuple(rng.choice(list("abcdef"), 12)) for _ in range(20)]
    outputs = [noisy(rng, reference) for reference in references]
    counts = np.sum([mira.Pool(r).add(o, np.zeros(1)) for r, o in zip(references, outputs, strict=True)], axis=0)
    peer = BLEU().corpus_score(list(map(" ".join, outputs)), [list(map(" ".join, references))])
    assert 100 * mira.bleu(counts.astype(float)) == pytest.approx(peer.score)


def test_tuning_finds_the_feature_that_tells_errors():
    rng, pools = np.random.default_rng(0), []
    for _ in range(40):
        reference = tuple(rng.choice(list("abcdef"), 12))
        pools.append(mira.Pool(reference))
        for words in (noisy(rng, reference) for _ in range(15)):
            pools[-1].add(words, np.array([words.count("x"), rng.normal()], np.float32))
    errors, noise = mira.tune(pools, np.array([0.1, 0.5], np.float32))
    assert errors < -3 * abs(noise)
