import pytest

from tomtat.training.decomposed import extraction_labels, shortened_pairs


def test_labels_are_the_share_of_the_summary_that_each_sentence_gives(decompose):
    labels = extraction_labels(decompose("Fishermen opposed the plan. Engineers found deep cracks. Zebras yawned."))
    assert labels == pytest.approx([0, 0, 23 / 59, 0, 0, 24 / 59, 0])


def test_an_unrelated_summary_labels_nothing(decompose):
    assert not extraction_labels(decompose("The striker scored twice in the final.")).any()


def test_a_pair_keeps_the_writers_order_and_wording(decompose):
    (pair,) = shortened_pairs(decompose("The old pier was no longer safe, says Ingrid Halvorsen."))
    assert pair.sentence == 4
    words = [(pair.long[i], pair.short[j]) for i, j in pair.links]
    assert {("pier", "pier"), ("Halvorsen", "Halvorsen")} <= set(words)
    assert pair.kept.index("safe") < pair.kept.index("Ingrid")
    assert pair.long.index("safe") > pair.long.index("Ingrid")


@pytest.mark.parametrize(
    "summary",
    [
        "Their union has promised a legal challenge.",
        "The council approved a new ferry terminal, though dredging could damage oyster beds.",
        "Fishermen opposed.",
    ],
)
def test_copied_fused_and_tiny_sentences_give_no_pair(decompose, summary):
    assert not list(shortened_pairs(decompose(summary)))
