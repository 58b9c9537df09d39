from collections import Counter
from itertools import islice

import ctranslate2
import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="needs the extra train")

from tomtat.encoder import bilingual  # noqa: E402
from tomtat.encoder.pieces import END, PADDING, Pieces  # noqa: E402
from tomtat.storage.folder import open_model  # noqa: E402
from tomtat.storage.library import Library  # noqa: E402
from tomtat.training.compact.folder import Compact, read_compact, write_compact  # noqa: E402
from tomtat.training.compact.network import Decoder, Translator  # noqa: E402
from tomtat.training.transformer import fitting, layers, soap  # noqa: E402
from tomtat.training.transformer.eight_bits import EightBitLinear  # noqa: E402
from tomtat.training.transformer.sampling import by_length, draws  # noqa: E402
from tomtat.translation.engines.compact.senses import Senses  # noqa: E402
from tomtat.translation.engines.compact.words import KnownWords  # noqa: E402

SOURCE = torch.tensor([[100, 101, 102, END], [103, END, PADDING, PADDING]])
TARGET = torch.tensor([[110, 111, END], [112, END, PADDING]])
RATES = {"encoder": 1e-3, "decoder": 3e-3}


def toy(pieces=120):
    torch.manual_seed(0)
    network = Translator(layers.Encoder(pieces, 1), Decoder(pieces, 1))
    network.decoder.embeddings.weight.data *= 0.03
    return network


def lessons(seed):
    while True:
        yield {"source": SOURCE, "target": TARGET}


@pytest.mark.parametrize("causal", [False, True])
def test_attention_equals_pytorchs(causal):
    parts = torch.randn(3, 2, 4, 24, generator=torch.Generator().manual_seed(0))
    mask, split = None if causal else layers.visible(SOURCE), parts.unflatten(3, (3, 8)).transpose(2, 3)
    theirs = torch.nn.functional.scaled_dot_product_attention(*split, mask, is_causal=causal)
    assert torch.allclose(layers._attend(*parts, 3, mask, causal), theirs.transpose(1, 2).flatten(2), atol=1e-5)


def test_soap_steps_as_adamw_does_until_it_turns_its_axes():
    torch.manual_seed(0)
    ours = [torch.nn.Parameter(torch.randn(shape)) for shape in ((8, 24), (24, 8))]
    theirs = [torch.nn.Parameter(weight.data.clone()) for weight in ours]
    peer = torch.optim.AdamW(theirs, 0.1, soap.BETAS, weight_decay=0.03)
    optimizer = soap.Soap([{"params": ours, "lr": 0.1}], 0.03)
    for _ in range(9):
        for one, other in zip(ours, theirs, strict=True):
            one.grad = torch.randn_like(one)
            other.grad = one.grad.clone()
        optimizer.step()
        peer.step()
    assert all(torch.allclose(one, other, atol=1e-4) for one, other in zip(ours, theirs, strict=True))


def test_soap_fits_correlated_inputs_far_better_than_adamw():
    def error_after(make):
        torch.manual_seed(0)
        inputs = torch.randn(200, 8) * torch.logspace(0, -2, 8) @ torch.linalg.qr(torch.randn(8, 8)).Q
        weight, truth = torch.nn.Parameter(torch.zeros(24, 8)), torch.randn(24, 8)
        optimizer = make([{"params": [weight], "lr": 0.05}])
        for _ in range(600):
            optimizer.zero_grad()
            (inputs @ (weight - truth).T).square().mean().backward()
            optimizer.step()
        return (weight - truth).norm()

    adam = error_after(lambda groups: torch.optim.AdamW(groups, betas=soap.BETAS, weight_decay=0))
    assert error_after(lambda groups: soap.Soap(groups, 0)) < adam / 2


@pytest.mark.parametrize(("inputs", "outputs"), [(48, 80), (80, 48)])
def test_products_in_eight_bits_agree_with_pytorchs_over_rows_of_any_size(inputs, outputs):
    torch.manual_seed(0)
    sizes = torch.logspace(-2, 1, 70)[:, None]
    parts = [torch.randn(70, inputs) * sizes, torch.randn(outputs, inputs) * torch.rand(outputs, 1).add(0.3)]
    parts = [part.requires_grad_() for part in (*parts, torch.randn(outputs))]
    gradient = torch.randn(70, outputs) * sizes.flip(0) * (torch.arange(70) % 9 > 0)[:, None]  # padding has none
    ours, theirs = EightBitLinear.apply(*parts), torch.nn.functional.linear(*parts)
    found, wanted = ((each, *torch.autograd.grad(each, parts, gradient)) for each in (ours, theirs))
    assert all((one - other).norm() < 0.03 * other.norm() for one, other in zip(found, wanted, strict=True))


def test_a_stopped_run_resumes_and_learns_its_pairs(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "_CHECKPOINT_SECONDS", 0)
    schedule, given = fitting.Schedule(RATES, 26, checkpoint=tmp_path / "run", parts=2), []

    def counted(most):
        def interrupted(seed):
            yield from (given.append(batch) or batch for batch in islice(lessons(seed), most))
            raise KeyboardInterrupt

        return interrupted

    with pytest.raises(KeyboardInterrupt):
        fitting.fit(toy(), [(1, counted(8))], schedule)
    fitting.fit(network := toy(), [(1, counted(99))], schedule)
    assert len(given) == 2 * 26
    assert network(SOURCE, TARGET)["pieces"] < 1 < 4 < toy()(SOURCE, TARGET)["pieces"]


def test_ctranslate2_scores_as_pytorch_does_and_the_weights_come_back(tmp_path):
    pieces = Pieces(Library().open(bilingual.NAME).file(bilingual.PIECES).read_bytes())
    network, known = toy(len(pieces)).eval(), KnownWords(frozenset(["a"]), frozenset(), Senses(["b\tc"]))
    write_compact(tmp_path / "compact", Compact(network, pieces, pieces, known, "news"), [])
    again = read_compact(open_model(tmp_path / "compact"))
    source, target = pieces.names(SOURCE[0].tolist()), pieces.names(TARGET[0, :-1].tolist())
    theirs = ctranslate2.Translator(str(tmp_path / "compact")).score_batch([source], [target])[0].log_probs
    for each in (network, again.network.eval()):
        states = each.decoder.layer[0](
            each.decoder.embedded(torch.tensor([[1, 110, 111]])), each.encoder(SOURCE[:1]), None
        )
        assert each.decoder.logits(states)[0].log_softmax(1)[range(3), TARGET[0]].tolist() == pytest.approx(
            theirs, abs=0.05
        )
    assert again.known == known


def test_pairs_come_as_often_as_their_weights_say():
    counts = Counter(islice(draws(np.array([2.0, 0.5, 0.0]), 0), 5000))
    assert counts[0] / counts[1] == pytest.approx(4, 0.1) and not counts[2]


def test_batches_hold_every_sentence_once():
    sizes = np.random.default_rng(0).integers(1, 50, 300).tolist()
    batches = by_length(sizes, 200)
    assert sorted(number for batch in batches for number in batch) == list(range(300))
    assert max(len(batch) * sizes[batch[-1]] for batch in batches) < 250
