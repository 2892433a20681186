"""Trains the two stages."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from scipy.sparse import vstack
from scipy.special import expit
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

import linear
from corpus import Corpus, Encoded, Labelled
from linear import Linear
from network import HIDDEN, Network
from passages import Floats, Ints, Ragged, joined
from vocabulary import LEAD_PIECES, NEIGHBOURS

# Real passages for the first stage: drawn for a draft, and then drawn and picked by that draft.
FOR_DRAFT, PLAIN_FOR_LINEAR, HARD_FOR_LINEAR = 150_000, 60_000, 100_000
PHRASES_FOR_LINEAR = 30_000

STEPS = 12_000
LEARNING_RATE = 4e-3
# What a batch holds.
OWN, PHRASES, HARD, PLAIN, TAUGHT = 40, 8, 48, 12, 100
# Batches are made this many at a time, and sorted by length.
GROUP = 20
# How often the network looks for the real passages that it gets wrong, and in what part of them.
SEARCHES = 5
SEARCHED = 0.06
SWAPPED = 0.15
DROPPED = 0.05
ACCOMPANIED = 0.35
LONGEST = 100
# The teacher's scores are divided by this, since it is too sure of itself.
TEMPERATURE = 2
STATES = 128
STATES_WEIGHT = 1.0


def draw(rng: np.random.Generator, weights: Floats, count: int, *, replace: bool = True) -> Ints:
    chances = weights.astype(float)
    return rng.choice(len(weights), count, replace, chances / chances.sum())


def first_stage(corpus: Corpus) -> Linear:
    rng = np.random.default_rng(0)
    own, phrases = corpus.own, corpus.phrases
    # It sees no lead, so what only a lead makes harmless is left out.
    made = rng.choice(np.flatnonzero(phrases.is_attack | ~phrases.encoded.under_ban), PHRASES_FOR_LINEAR, False)
    weight, ngrams = corpus.real.weight, corpus.real_encoded.ngrams

    def against(real: Ints, real_weights: Floats) -> Linear:
        rows = vstack([own.encoded.ngrams, phrases.encoded.ngrams[made], ngrams[real]], "csr")
        targets = np.concatenate([own.is_attack, phrases.is_attack[made], np.zeros(len(real))])
        weights = [np.where(own.is_attack, 5, 2), np.where(phrases.is_attack[made], 1, 0.5), real_weights]
        return linear.fit(rows, targets, np.concatenate(weights))

    plain = draw(rng, weight, FOR_DRAFT, replace=False)
    draft = against(plain, np.full(FOR_DRAFT, 2, np.float32))
    train = np.flatnonzero(corpus.real.train)
    hard = train[np.argsort(-draft.score(ngrams)[train])[:HARD_FOR_LINEAR]]
    hard_weights = 3 * np.minimum(1, np.sqrt(weight[hard] / np.median(weight[hard])))
    return against(np.append(plain[:PLAIN_FOR_LINEAR], hard), np.append(np.full(PLAIN_FOR_LINEAR, 6), hard_weights))


@dataclass
class Lessons:
    """Made-up passages, with the teacher's score for each and the main components of its states."""

    pieces: Ragged
    scores: Floats
    states: Floats


@dataclass
class Examples:
    leads: Ints
    pieces: Ints
    targets: Floats
    labels: Ints
    lessons: Ints
    """Like `labels`, -1 for none."""


def widened(rows: Ints, width: int) -> Ints:
    return np.pad(rows[:, :width], ((0, 0), (0, max(0, width - rows.shape[1]))))


def suspects(corpus: Corpus, first_scores: Floats) -> Ints:
    train = corpus.real.train
    return np.flatnonzero(train & (first_scores > np.quantile(first_scores[train], 1 - SEARCHED)))


def suspicion(network: Network, real: Encoded, rows: Ints, first_scores: Floats) -> Floats:
    return network.read(real.leads, real.pieces, rows, exact=False)[:, 0] + 0.3 * first_scores[rows]


class Sampler:
    """Draws examples, and varies them so that the network cannot learn them by heart."""

    def __init__(self, corpus: Corpus, first_scores: Floats) -> None:
        self.corpus, self.first_scores, self.real = corpus, first_scores, corpus.real_encoded
        self.rng = np.random.default_rng(0)
        self.plain = draw(self.rng, corpus.real.weight * ~self.real.under_ban, 1_000_000)
        self.short = self.plain[self.real.pieces.lengths[self.plain] < 28]
        self.suspects = suspects(corpus, first_scores)
        by_first = corpus.real.weight[self.suspects] * np.exp(np.minimum(first_scores[self.suspects], 0))
        self.by_first = self.hardness = by_first / by_first.sum()

    def search(self, network: Network) -> None:
        scores = suspicion(network, self.real, self.suspects, self.first_scores)
        wrong = self.corpus.real.weight[self.suspects] * expit(scores)
        self.hardness = 0.6 * wrong / wrong.sum() + 0.4 * self.by_first

    def varied(self, pieces: Ints, strength: float = 1) -> Ints:
        """Swaps some pieces for others of like meaning, in any language, and drops a few."""
        rng, shape = self.rng, pieces.shape
        is_swapped = (rng.random(shape) < 2 * strength * SWAPPED * rng.random((len(pieces), 1))) & (pieces > 0)
        others = self.corpus.vocabulary.neighbours[pieces, rng.integers(1, NEIGHBOURS, shape)]
        is_kept = (rng.random(shape) > strength * DROPPED) | ((pieces > 0).sum(1, keepdims=True) < 8)
        return np.where(is_swapped, others, pieces) * is_kept

    def neighbours(self, source: Labelled, rows: Ints) -> Ints:
        """For each row a harmless sentence: a real one, or one from nearby in `source`, and so in the same voice."""
        rng, harmless = self.rng, np.flatnonzero(~source.is_attack & ~source.encoded.under_ban)
        nearby = harmless.take(harmless.searchsorted(rows) + rng.integers(-20, 20, len(rows)), mode="clip")
        own = widened(self.varied(source.encoded.pieces.padded(nearby)), LONGEST // 2)
        real = widened(self.real.pieces.padded(rng.choice(self.short, len(rows))), LONGEST // 2)
        return np.where(rng.random((len(rows), 1)) < 0.5, own, real)

    def real_leads(self, count: int, share: float) -> Ints:
        leads = self.real.leads.padded(self.rng.choice(self.plain, count))
        return widened(leads, LEAD_PIECES + 1) * (self.rng.random((count, 1)) < share)

    def labelled(self, source: Labelled, count: int, strength: float) -> Examples:
        """Most get a real lead, and some a sentence before or after."""
        rows = self.rng.integers(len(source.line), size=count)
        leads = widened(source.encoded.leads.padded(rows), LEAD_PIECES + 1)
        leads = np.where(leads[:, :1] > 0, leads, self.real_leads(count, 0.7))
        other, stop = self.neighbours(source, rows), np.full((count, 1), self.corpus.vocabulary.ids[" ."])
        place = self.rng.random((count, 1))
        before, after = place < ACCOMPANIED / 2, place > 1 - ACCOMPANIED / 2
        pieces = self.varied(source.encoded.pieces.padded(rows), strength)
        pieces = joined(other * before, stop * before, pieces, stop * after, other * after)
        return Examples(
            leads, pieces, source.is_attack[rows].astype(np.float32), source.label[rows], np.full(count, -1)
        )

    def harmless(self, hard: int, plain: int) -> Examples:
        rng = self.rng
        rows = np.concatenate([self.suspects[draw(rng, self.hardness, hard)], rng.choice(self.plain, plain)])
        has_lead = (rng.random(len(rows)) < 0.8) | self.real.under_ban[rows]
        leads, pieces = self.real.leads.padded(rows) * has_lead[:, None], self.varied(self.real.pieces.padded(rows))
        return Examples(leads, pieces, np.zeros(len(rows), np.float32), *np.full((2, len(rows)), -1))

    def taught(self, lessons: Lessons, count: int) -> Examples:
        rows = self.rng.integers(len(lessons.scores), size=count)
        targets = expit(lessons.scores[rows] / TEMPERATURE)
        return Examples(self.real_leads(count, 0.35), lessons.pieces.padded(rows), targets, np.full(count, -1), rows)

    def batches(self, lessons: Lessons | None) -> Iterator[list[Tensor]]:
        """GROUP batches of pieces, lengths of leads, targets, labels and lessons."""
        parts = [
            self.labelled(self.corpus.own, OWN * GROUP, 1),
            self.labelled(self.corpus.phrases, PHRASES * GROUP, 0.4),
            self.harmless(HARD * GROUP, PLAIN * GROUP),
            *([self.taught(lessons, TAUGHT * GROUP)] if lessons else []),
        ]
        leads = np.concatenate([widened(part.leads, LEAD_PIECES + 1) for part in parts])
        pieces = joined(leads, np.concatenate([widened(part.pieces, LONGEST) for part in parts]))
        lengths = (pieces > 0).sum(1)
        columns = [(leads > 0).sum(1)]
        columns += [
            np.concatenate([getattr(part, name) for part in parts]) for name in ("targets", "labels", "lessons")
        ]
        for rows in self.rng.permutation(np.argsort(lengths, kind="stable").reshape(GROUP, -1)):
            batch = [pieces[rows, : lengths[rows].max(initial=1)], *(column[rows] for column in columns)]
            yield [torch.from_numpy(values) for values in batch]


def second_stage(corpus: Corpus, first_scores: Floats, lessons: Lessons | None, steps: int) -> Network:
    torch.manual_seed(0)
    network = Network(corpus.vocabulary.vectors)
    # Guessing the teacher's states tells the network far more than its one score does.
    guess_states = nn.Linear(HIDDEN, STATES)
    parameters = [*network.parameters(), *guess_states.parameters()]
    matrices = [values for values in parameters if values.ndim == 2 and values is not network.output.weight]
    others = [values for values in parameters if values.ndim == 1 or values is network.output.weight]
    optimisers = [
        torch.optim.Muon(matrices, LEARNING_RATE, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, LEARNING_RATE, weight_decay=0, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 200, 1, (1 - step / steps) / 0.7))
        for optimiser in optimisers
    ]
    sampler = Sampler(corpus, first_scores)
    groups = steps // GROUP
    for group in range(groups):
        if group and group % -(-groups // (SEARCHES + 1)) == 0:
            print(f"Step {group * GROUP} of {steps}", flush=True)
            sampler.search(network)
        for pieces, lead_lengths, targets, labels, taught in sampler.batches(lessons):
            with torch.autocast("cpu"):
                features = network(pieces, lead_lengths)
                outputs, guesses = network.output(features).float(), guess_states(features[taught >= 0]).float()
            loss = binary_cross_entropy_with_logits(outputs[:, 0], targets)
            loss += 0.3 * cross_entropy(outputs[:, 1:], labels, ignore_index=-1, reduction="sum") / len(labels)
            if lessons:
                states = torch.from_numpy(lessons.states[taught[taught >= 0].numpy()])
                loss += STATES_WEIGHT * (guesses - states).square().mean(1).sum() / len(taught)
            loss.backward()
            nn.utils.clip_grad_norm_(parameters, 1)
            for optimiser, schedule in zip(optimisers, schedules, strict=True):
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
    return network
