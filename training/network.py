"""The second stage, as network.ts runs it."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding

from passages import Floats, Ints, Ragged, joined
from written import LABELS

WIDTH = 64
STATE = 64
HIDDEN = 256
DROPOUT = 0.1


class Network(nn.Module):
    def __init__(self, vectors: Floats) -> None:
        super().__init__()
        self.vectors = torch.tensor(vectors).bfloat16()
        self.project = nn.Linear(vectors.shape[1], WIDTH)
        self.forwards = nn.LSTM(WIDTH, STATE, batch_first=True)
        self.backwards = nn.LSTM(WIDTH, STATE, batch_first=True)
        self.hidden = nn.Linear(2 * STATE, HIDDEN)
        self.output = nn.Linear(HIDDEN, 1 + len(LABELS))
        for lstm in (self.forwards, self.backwards):
            lstm.bias_hh_l0.data[STATE : 2 * STATE] += 1  # Start by forgetting little.

    @torch.no_grad()
    def table(self) -> tuple[Tensor, Tensor]:
        """Each piece's vector as the bytes that are shipped, and the scale of each column."""
        table = self.project(self.vectors.float())
        scales = table.abs().amax(0) / 127
        return (table / scales).round().to(torch.int8), scales

    def features(self, inputs: Tensor, pieces: Tensor, lead_lengths: Tensor) -> Tensor:
        """Each row of `pieces` is a lead, a passage and padding, and `inputs` holds their vectors."""
        rows, length = pieces.shape
        steps = torch.arange(length)
        mirrored = ((pieces > 0).sum(1, keepdim=True) - 1 - steps) % length + length * torch.arange(rows)[:, None]

        def reverse(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, mirrored.flatten()).view(values.shape)

        states = torch.cat([self.forwards(inputs)[0], reverse(self.backwards(reverse(inputs))[0])], 2)
        unseen = ((pieces == 0) | (steps < lead_lengths[:, None]))[..., None].to(states.dtype)
        peaks = (states - 4 * unseen).max(1).values.clamp(min=-1)
        return self.hidden(dropout(peaks, DROPOUT, self.training)).relu()

    def forward(self, pieces: Tensor, lead_lengths: Tensor) -> Tensor:
        """`features` for training, which reaches the projection."""
        used, places = pieces.unique(return_inverse=True)
        inputs = embedding(places, self.project(self.vectors[used]).float())
        inputs = inputs * dropout(torch.ones(len(pieces), 1, WIDTH), DROPOUT)
        return self.features(inputs.bfloat16(), pieces, lead_lengths)

    @torch.no_grad()
    def read(self, leads: Ragged, texts: Ragged, rows: Ints, *, exact: bool = True) -> Floats:
        """The score and each label's, for those rows."""
        self.eval()
        table, scales = self.table()
        table = (table * scales).to(torch.float32 if exact else torch.bfloat16)
        outputs = np.zeros((len(rows), 1 + len(LABELS)), np.float32)
        order = np.argsort(leads.lengths[rows] + texts.lengths[rows])
        for batch in np.array_split(order, len(rows) // 256 + 1):
            pieces = torch.from_numpy(joined(leads.padded(rows[batch]), texts.padded(rows[batch])))
            with torch.autocast("cpu", enabled=not exact):
                features = self.features(table[pieces], pieces, torch.from_numpy(leads.lengths[rows[batch]]))
                outputs[batch] = self.output(features).float().numpy()
        self.train()
        return outputs
