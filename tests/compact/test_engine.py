"""The engine and its training, on a toy network that learns a dozen pairs by heart."""

import json

import pytest

import tomtat
from tomtat.encoder import bilingual
from tomtat.encoder.pieces import Pieces
from tomtat.storage.library import Library
from tomtat.translation.engine import Request, Resources
from tomtat.translation.engines.compact.senses import Senses
from tomtat.translation.engines.compact.words import KnownWords
from tomtat.translation.engines.table import ENGINES
from tomtat.translation.protect import protect

NAMES = ["Acme", "Zorblat", "Quix", "Borg", "Vantor", "Mellis"]
PAIRS = [
    *((f"{name} paid ${n + 2} million.", f"{name} đã trả {n + 2} triệu đô la.") for n, name in enumerate(NAMES)),
    *((f"The firm sued {name}.", f"Công ty đã kiện {name}.") for name in NAMES),
]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("pairs") / "pairs.jsonl"
    path.write_text("".join(json.dumps({"en": en, "vi": vi}) + "\n" for en, vi in PAIRS))
    return path


@pytest.fixture(scope="module")
def models(tmp_path_factory, corpus):
    torch = pytest.importorskip("torch", reason="needs the extra train")
    from tomtat.training.compact import lessons, tuning
    from tomtat.training.compact.folder import Compact, write_compact
    from tomtat.training.compact.network import Decoder, Translator
    from tomtat.training.transformer.layers import Encoder

    torch.manual_seed(0)
    folder, pieces = (
        tmp_path_factory.mktemp("models"),
        Pieces(Library().open(bilingual.NAME).file(bilingual.PIECES).read_bytes()),
    )
    network, known = (
        Translator(Encoder(len(pieces), 1), Decoder(len(pieces), 1)),
        frozenset(["The", "firm", "sued", "paid"]),
    )
    network.decoder.embeddings.weight.data *= 0.03
    words = KnownWords(known, known, Senses([]))
    write_compact(folder / "compact", Compact(network, pieces, pieces, words, "news"), [])
    with pytest.MonkeyPatch.context() as patch:  # one symbol of each kind, and long strides, so that few steps do
        patch.setattr(lessons, "COPIES", lessons.COPIES[:1])
        patch.setattr(lessons, "WORDINGS", lessons.WORDINGS[:1])
        patch.setattr(tuning, "_RATES", {"encoder": 1e-3, "decoder": 3e-3})
        patch.setattr(tuning, "_BATCH_PIECES", 60)
        tomtat.train_translation(corpus, folder, translator="compact", passes=10, models=folder)
    return folder


def test_names_and_amounts_that_it_never_saw_come_out_exact_and_linked(models):
    (sentence,) = tomtat.translate("Xylqo paid $3.75 billion.", models=models).sentences
    assert sentence.text == "Xylqo đã trả 3,75 tỷ USD."
    assert [(link.source.start, link.source.end) for link in sentence.links if link.output.start == 0] == [(0, 5)]
    assert [path.name for path in models.iterdir()] == ["compact"]


def test_a_sentence_that_it_cannot_translate_goes_to_the_phrases(models):
    assert "lãi suất" in tomtat.translate("The bank raised interest rates by 2% in 2019.", models=models).text


def test_the_rest_of_a_batch_changes_nothing(models):
    engine = ENGINES["compact"].load(Resources(Library(models)))
    requests = [protect(Request(text)) for text in ("The firm sued Ulm.", "Ulm paid $1.", "word " * 70, "😀 paid $4.")]
    together = engine.translate(requests)
    assert together[0][0].text == "Công ty đã kiện Ulm."
    for request, found in zip(requests[:2], together, strict=False):
        assert engine.translate([request])[0][0].text == found[0].text


def test_evaluation_holds_a_users_model_against_the_shipped_translator(models, corpus, cli):
    own, shipped, _ = json.loads(cli("evaluate", "translation", corpus, "--models", models, "--format", "json").out)[
        "systems"
    ]
    assert (own["name"], shipped["name"]) == ("compact", "shipped-compact")
    assert shipped["interval"][0] <= shipped["gain"] == own["bleu"] - shipped["bleu"] <= shipped["interval"][1]


def test_the_bootstrap_tells_a_loss_from_noise():
    from tomtat.evaluation.translation import bleu_gain_interval

    references = [vi for _, vi in PAIRS] * 3
    assert bleu_gain_interval([text.replace("đã", "sẽ") for text in references], references, references)[1] < 0
    low, high = bleu_gain_interval(["x", *references[1:]], [*references[:-1], "x"], references)
    assert low < 0 < high


def test_tuning_starts_from_what_the_shipped_network_knows(tmp_path, corpus, capsys):
    pytest.importorskip("torch", reason="needs the extra train")
    tomtat.train_translation(corpus, tmp_path, translator="compact", passes=1)
    assert float(capsys.readouterr().err.partition("loss: pieces ")[2].split()[0]) < 2.5
    assert "Công ty đã kiện Ulm" in tomtat.translate("The firm sued Ulm.", models=tmp_path).text
