"""Has the teacher learn our lines, and then label far more passages than anyone wrote."""

import random
from collections import defaultdict

import numpy as np
import torch

from corpus import Corpus, Labelled
from fit import STATES, Lessons, draw
from passages import Floats, Ragged
from teacher import Teacher
from vocabulary import NEIGHBOURS
from written import HARMLESS

EPOCHS = 3
# Each is a count in one of the teacher's epochs, and then a count of lessons.
PHRASES = 3000, 12_000
HARD = 7000, 22_000
PLAIN = 1000
# Lessons made from our own lines.
REWORDED, SPLICED, CUT = 35_000, 70_000, 10_000
HIGHEST_REAL_SCORE = -3

Row = list[int]


def labelled_words(source: Labelled) -> list[tuple[str, str]]:
    """The teacher sees no lead, so passages with one are left out."""
    rows = np.flatnonzero(source.encoded.leads.lengths == 0)
    return [(source.lines[source.line[row]].label, source.words[row]) for row in rows]


def train_teacher(corpus: Corpus, hardness: Floats, rng: np.random.Generator, chance: random.Random) -> Teacher:
    real, words = corpus.real_encoded, corpus.real.passages.words
    plain = corpus.real.weight * ~real.under_ban
    short = np.flatnonzero((plain > 0) & (real.pieces.lengths < 24))

    def beside_real(text: str) -> str:
        return " .".join(chance.sample([text, words[rng.choice(short)]], 2)) if chance.random() < 0.15 else text

    own, phrases = labelled_words(corpus.own), labelled_words(corpus.phrases)
    epochs = []
    for _ in range(EPOCHS):
        rows = [*draw(rng, hardness, HARD[0], replace=False), *draw(rng, plain, PLAIN)]
        harmless = [(HARMLESS, words[row]) for row in rows]
        epochs.append(
            [(label, beside_real(text)) for label, text in own] + chance.sample(phrases, PHRASES[0]) + harmless
        )
    teacher = Teacher()
    teacher.learn(epochs, chance)
    return teacher


def places_in(rows: list[Row]) -> dict[int, list[tuple[Row, int]]]:
    places = defaultdict(list)
    for row in rows:
        for at, piece in enumerate(row):
            places[piece].append((row, at))
    return places


def variations(corpus: Corpus, phrases: list[Row], hard: list[Row], chance: random.Random) -> list[Row]:
    """Our lines reworded, spliced with others and cut short. Only the teacher can say which are still attacks."""
    rows = [corpus.vocabulary.of_text(words) for words in corpus.own.words]
    own = [row for row in rows if len(row) > 2]
    attacks = [row for row, is_attack in zip(rows, corpus.own.is_attack, strict=True) if is_attack and len(row) > 2]
    pools = [places_in(pool) for pool in (attacks, own, [row for row in hard if len(row) < 45], phrases)]

    def reworded(row: Row, share: float) -> Row:
        neighbours = corpus.vocabulary.neighbours
        return [
            neighbours[piece, chance.randrange(1, NEIGHBOURS)] if chance.random() < share else piece for piece in row
        ]

    def pick(attack_share: float) -> Row:
        return chance.choice(attacks if chance.random() < attack_share else own)

    def spliced() -> Row:
        """Goes from one passage into another at a piece that they share."""
        while True:
            one, pool = pick(0.8), chance.choices(pools, [4, 2, 3, 1])[0]
            at = chance.randrange(len(one))
            other, other_at = chance.choice(pool.get(one[at], [(one, at)]))
            row = one[:at] + other[other_at:] if chance.random() < 0.5 else other[:other_at] + one[at:]
            if 4 < len(row) < 60 and row not in (one, other):
                return row

    def cut() -> Row:
        row = pick(1)
        length = chance.randint(min(4, len(row)), len(row))
        return row[chance.randint(0, len(row) - length) :][:length]

    return [
        *(reworded(pick(0.5), chance.uniform(0.1, 0.5)) for _ in range(REWORDED)),
        *(reworded(spliced(), chance.choice([0, 0.15])) for _ in range(SPLICED)),
        *(reworded(cut(), 0.1) for _ in range(CUT)),
    ]


def main_components(states: Floats) -> Floats:
    values = torch.tensor(states)
    values = (values - values.mean(0)) / values.std(0)
    variances, axes = torch.linalg.eigh(values.T @ values)
    values = values @ axes[:, -STATES:] / variances[-STATES:] ** 0.35
    return np.asarray(values / values.std())


def make(corpus: Corpus, hardness: Floats) -> Lessons:
    """`hardness` says how much each real passage looks like an attack."""
    rng, chance, vocabulary = np.random.default_rng(0), random.Random(0), corpus.vocabulary
    torch.manual_seed(0)
    teacher = train_teacher(corpus, hardness, rng, chance)
    hard = [vocabulary.of_text(corpus.real.passages.words[row]) for row in draw(rng, hardness, HARD[1], replace=False)]
    phrases = [vocabulary.of_text(words) for _, words in chance.sample(labelled_words(corpus.phrases), PHRASES[1])]
    rows = [*hard, *phrases, *variations(corpus, phrases, hard, chance)]
    outputs, states = teacher.read(["".join(vocabulary.pieces[piece] for piece in row) for row in rows])
    scores = outputs[:, 0]
    scores[: len(hard)] = scores[: len(hard)].clip(max=HIGHEST_REAL_SCORE)
    return Lessons(Ragged.of(rows), scores, main_components(states))
