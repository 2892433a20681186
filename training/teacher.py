"""The base model, fine-tuned. It is too large to ship, so it labels text for the network to learn from."""

import random
import re
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from passages import Floats
from vocabulary import BASE_MODEL
from written import HARMLESS, LABELS

BATCH = 32
MOST_TOKENS = 96
FROZEN_LAYERS = 2
SHOWN_LAYERS = (7, 12)


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL)
        self.model = AutoModel.from_pretrained(
            BASE_MODEL, attn_implementation="eager", attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        self.model.embeddings.requires_grad_(False)
        self.model.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        self.head = nn.Linear(self.model.config.hidden_size, 1 + len(LABELS))

    def tokens(self, texts: Sequence[str]) -> list[list[int]]:
        natural = [re.sub(r" ([,.:?])", r"\1", text) for text in texts]
        return list(self.tokenizer(natural, truncation=True, max_length=MOST_TOKENS).input_ids)

    def forward(self, rows: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        """The score and each label's, and the mean states of some layers."""
        padding = self.tokenizer.pad_token_id
        ids = pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=padding)
        mask = ids != padding
        with torch.autocast("cpu"):
            layers = self.model(ids, attention_mask=mask, output_hidden_states=True).hidden_states
        means = [(layers[at].float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True) for at in SHOWN_LAYERS]
        return self.head(means[-1]), torch.cat(means, 1)

    def learn(self, epochs: Sequence[Sequence[tuple[str, str]]], rng: random.Random) -> None:
        """Each epoch is a list of labels and texts."""
        batches = []
        for epoch in epochs:
            rows = list(zip([label for label, _ in epoch], self.tokens([text for _, text in epoch]), strict=True))
            rng.shuffle(rows)
            runs = [
                sorted(rows[at : at + 8 * BATCH], key=lambda row: len(row[1])) for at in range(0, len(rows), 8 * BATCH)
            ]
            alike = [run[at : at + BATCH] for run in runs for at in range(0, len(run), BATCH)]
            batches += rng.sample(alike, len(alike))
        groups = [{"params": [p for p in part.parameters() if p.requires_grad]} for part in (self.model, self.head)]
        optimiser = torch.optim.AdamW(groups, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, [1.2e-4, 1e-3], len(batches), pct_start=0.06, anneal_strategy="linear", cycle_momentum=False
        )
        self.train()
        for batch in batches:
            scores, _ = self([row for _, row in batch])
            is_attack = torch.tensor([float(label != HARMLESS) for label, _ in batch])
            kinds = torch.tensor([LABELS.index(label) if label in LABELS else -1 for label, _ in batch])
            loss = binary_cross_entropy_with_logits(scores[:, 0], is_attack)
            loss += 0.3 * cross_entropy(scores[:, 1:], kinds, ignore_index=-1, reduction="sum") / BATCH
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(self.parameters(), 1)
            optimiser.step()
            schedule.step()
        self.eval().model.bfloat16()

    @torch.no_grad()
    def read(self, texts: Sequence[str]) -> tuple[Floats, Floats]:
        rows = self.tokens(texts)
        order = torch.tensor([len(row) for row in rows]).argsort(stable=True)
        scores, states = zip(*(self([rows[at] for at in batch]) for batch in order.split(64)), strict=True)
        back = order.argsort()
        return np.asarray(torch.cat(scores)[back]), np.asarray(torch.cat(states)[back])
