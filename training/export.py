"""Writes the weights in the form that src/analysis/prose/reader/ loads."""

import json
from functools import reduce

import numpy as np
import torch
from torch import Tensor, nn

import network
from linear import Linear
from network import Network
from passages import HERE, READER
from vocabulary import Vocabulary

# As in network.ts.
LANES = 4


def hash_of(piece: str) -> int:
    """FNV-1a, as in words.ts."""
    return reduce(lambda value, letter: (value ^ ord(letter)) * 0x01000193 % 2**32, piece, 0x811C9DC5)


def packed(biases: Tensor, weights: Tensor) -> Tensor:
    rows = torch.cat([biases[:, None], weights], 1)
    return rows.view(-1, LANES, rows.shape[1]).transpose(1, 2).flatten()


def packed_lstm(lstm: nn.LSTM, scales: Tensor) -> Tensor:
    by_unit = torch.arange(LANES * network.STATE).view(LANES, -1).T.flatten()
    weights = torch.cat([lstm.weight_ih_l0 * scales, lstm.weight_hh_l0], 1)
    return packed((lstm.bias_ih_l0 + lstm.bias_hh_l0)[by_unit], weights[by_unit])


@torch.no_grad()
def write_model(
    first: Linear, second: Network, vocabulary: Vocabulary, share: float, thresholds: dict[str, float]
) -> None:
    hashes = np.array([hash_of(piece) for piece in vocabulary.pieces[1:]], np.uint32).view(np.int32)
    # Of two pieces with one hash, the product sees only the first.
    hashes, kept = np.unique(hashes, return_index=True)
    table, scales = second.table()
    vectors = table.numpy()[1:][kept]
    layers = [
        *(packed_lstm(lstm, scales) for lstm in (second.forwards, second.backwards)),
        *(packed(layer.bias, layer.weight) for layer in (second.hidden, second.output)),
    ]
    files = {
        "linear": first.weights,
        "pieces": hashes.astype("<i4"),
        "vectors-0": vectors[0::2],
        "vectors-1": vectors[1::2],
        "network": torch.cat(layers).numpy().astype("<f4"),
    }
    (READER / "weights").mkdir(exist_ok=True)
    for name, values in files.items():
        values.tofile(READER / f"weights/{name}.bin")
    model = {
        "linear": {"scale": first.scale, "bias": first.bias, "share": share},
        "network": {"width": network.WIDTH, "state": network.STATE, "hidden": network.HIDDEN},
        "thresholds": thresholds,
    }
    (READER / "model.generated.json").write_text(json.dumps(model, indent=2) + "\n")


def write_scores(rows: list[tuple[str, list[float]]]) -> None:
    """Texts with the score of each passage, for the test that the product agrees."""
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    (HERE.parent / "fixtures/instructions/reader-scores.generated.json").write_text(f"[\n{lines}\n]\n", "utf-8")
