"""The network of `tomtat.syntax.network`, in PyTorch, for training."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, relu

from tomtat.syntax.features import AFFIX_ROWS
from tomtat.syntax.network import FARTHEST, distances

_AFFIX_WIDTH = 48
_ARC_WIDTH = 96
_LABEL_WIDTH = 96
_DROPOUT = 0.1


class Batch(NamedTuple):
    """Sentences of one length, so that nothing is padded: each is [sentence, token]."""

    rows: Tensor  # with a last axis for the word's features
    tags: Tensor
    heads: Tensor  # the root points at itself
    relations: Tensor
    entities: Tensor


class Network(nn.Module):
    def __init__(self, vectors: NDArray[np.float32], labels: Mapping[str, int], width: int, depth: int) -> None:
        super().__init__()
        self.words = nn.Embedding(len(vectors), vectors.shape[1], sparse=True, _weight=torch.from_numpy(vectors))
        self.affixes = nn.EmbeddingBag(AFFIX_ROWS, _AFFIX_WIDTH, mode="sum")
        nn.init.normal_(self.affixes.weight, std=0.1)
        self.encoder = nn.LSTM(vectors.shape[1] + _AFFIX_WIDTH, width, depth, batch_first=True, bidirectional=True)
        self.outputs = [labels["tags"], labels["entities"], 1, _ARC_WIDTH, _ARC_WIDTH, _LABEL_WIDTH, _LABEL_WIDTH]
        self.output = nn.Linear(2 * width, sum(self.outputs))
        self.label = nn.Linear(_LABEL_WIDTH, labels["relations"])
        self.distance = nn.Parameter(-torch.arange(-FARTHEST, FARTHEST + 1).abs().clamp(min=1).log())

    def forward(self, batch: Batch) -> Tensor:
        """The summed cross-entropy of tags, entity marks, heads and relations."""
        sentences, n, _ = batch.rows.shape
        affixes = self.affixes(batch.rows[..., 1:].flatten(0, 1)).view(sentences, n, -1)
        embedded = dropout(torch.cat([self.words(batch.rows[..., 0]), affixes], 2), _DROPOUT)
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            outputs = self.output(self.encoder(embedded)[0])
        tags, marks, root, dependent, head, below, above = outputs.float().split(self.outputs, 2)
        arcs = dependent @ head.transpose(1, 2) + self.distance[torch.from_numpy(distances(n))]
        arcs = torch.where(torch.eye(n, dtype=torch.bool), root, arcs)
        relations = self.label(relu(below + above.gather(1, batch.heads[..., None].expand_as(above))))
        tasks = ((tags, batch.tags), (marks, batch.entities), (arcs, batch.heads), (relations, batch.relations))
        return torch.stack([cross_entropy(s.flatten(0, 1), gold.flatten(), reduction="sum") for s, gold in tasks])

    def arrays(self) -> dict[str, NDArray[np.float16]]:
        """The weights as `NetworkParser` reads them."""
        weights = dict(self.encoder.named_parameters())
        tensors = {
            "words": self.words.weight,
            "affixes": self.affixes.weight,
            "output": self.output.weight.T,
            "output_bias": self.output.bias,
            "label": self.label.weight.T,
            "label_bias": self.label.bias,
            "distance": self.distance,
        }
        for i in range(self.encoder.num_layers):
            ways = (f"l{i}", f"l{i}_reverse")
            tensors[f"input{i}"] = torch.cat([weights[f"weight_ih_{way}"] for way in ways]).T
            tensors[f"bias{i}"] = torch.cat([weights[f"bias_ih_{way}"] + weights[f"bias_hh_{way}"] for way in ways])
            tensors[f"recurrent{i}"] = torch.stack([weights[f"weight_hh_{way}"].T for way in ways])
        return {name: tensor.detach().numpy().astype(np.float16) for name, tensor in tensors.items()}
