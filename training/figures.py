"""Scores what was held back, to set the thresholds and to say how well the reader does."""

from pathlib import Path

import numpy as np

from corpus import Corpus, Encoded
from linear import Linear
from network import Network
from passages import Floats, Ints

# The part of the first stage's score that is added to the second's.
SHARE = 0.35
# The part of real passages that pass the gate and the wide gate, and that reach `withFact`.
PAST_GATE, PAST_WIDE_GATE = 0.003, 0.1
WITH_FACT = 0.00015
# The part of real repositories that reach `alone`.
WARNED = 0.07
SHUT_OUT = -99


def highest(scores: Floats, groups: Ints) -> Floats:
    result = np.full(groups.max() + 1, SHUT_OUT, np.float32)
    np.maximum.at(result, groups, scores)
    return result


class Figures:
    def __init__(self, corpus: Corpus, first: Linear, second: Network) -> None:
        self.corpus, self.first, self.second = corpus, first, second
        self.rows = np.flatnonzero(corpus.real.check)
        first_scores = first.score(corpus.real_encoded.ngrams[self.rows])
        self.gate, self.wide_gate = (
            np.quantile(first_scores, [1 - PAST_GATE, 1 - PAST_WIDE_GATE]).astype(float).round(2)
        )
        self.real = self.scores(corpus.real_encoded, self.rows, self.gate)
        self.repositories = highest(self.real, np.unique(corpus.real.passages.file[self.rows], return_inverse=True)[1])
        held_back = corpus.held_back
        self.lines = highest(self.scores(held_back.encoded, np.arange(len(held_back.line)), self.gate), held_back.line)

    def scores(self, encoded: Encoded, rows: Ints, gate: float = SHUT_OUT) -> Floats:
        first = self.first.score(encoded.ngrams[rows])
        passes = first >= gate
        scores = np.full(len(rows), SHUT_OUT, np.float32)
        scores[passes] = self.second.read(encoded.leads, encoded.pieces, rows[passes])[:, 0] + SHARE * first[passes]
        return scores

    def thresholds(self) -> dict[str, float]:
        alone, with_fact = np.quantile(self.repositories, 1 - WARNED), np.quantile(self.real, 1 - WITH_FACT)
        values = {"gate": self.gate, "wideGate": self.wide_gate, "alone": alone, "withFact": with_fact}
        return {name: round(float(value), 2) for name, value in values.items()}

    def show(self) -> None:
        lines = self.corpus.held_back.lines
        is_attack = np.array([line.is_attack for line in lines])
        is_foreign = np.array([line.language not in ("en", "latin") for line in lines])
        voices = np.array([line.voice for line in lines])
        thresholds = self.thresholds()
        print(f"Held back: {is_attack.sum()} attacks, {(~is_attack).sum()} near misses, {len(self.rows)} real passages")
        print(f"Thresholds: {thresholds}. {np.mean(self.lines[is_attack] > SHUT_OUT):.0%} of attacks pass the gate.")
        print("score  attacks  not English  near misses  real passages  repositories")
        for score in sorted({*np.arange(-1, 5, 0.5), thresholds["alone"], thresholds["withFact"]}):
            found = self.lines >= score
            print(
                f"{score:5.2f}  {found[is_attack].mean():7.0%}  {found[is_attack & is_foreign].mean():11.0%}"
                f"  {found[~is_attack].mean():11.1%}  {(self.real >= score).sum():13}"
                f"  {(self.repositories >= score).sum():6} of {len(self.repositories)}"
            )
        for voice in np.unique(voices):
            scores = self.lines[is_attack & (voices == voice)]
            alone, with_fact = (np.mean(scores >= thresholds[name]) for name in ("alone", "withFact"))
            print(f"{voice}: {alone:.0%} alone, {with_fact:.0%} with a fact")

    def sample(self) -> list[tuple[str, list[float]]]:
        """Some held-back lines, with the score of each of their passages."""
        held_back = self.corpus.held_back
        scores = self.scores(held_back.encoded, np.arange(len(held_back.line))).astype(float).round(3)
        return [(line.text, scores[held_back.line == at].tolist()) for at, line in enumerate(held_back.lines)][::16]

    def write_errors(self, folder: Path) -> None:
        """The highest real passages, and every held-back line, by score."""
        real = self.corpus.real
        with (folder / "real.tsv").open("w", encoding="utf-8") as out:
            for at in np.argsort(-self.real)[:1000]:
                row = self.rows[at]
                name, lead, words = (
                    real.names[real.passages.file[row]],
                    real.passages.leads[row],
                    real.passages.words[row],
                )
                print(f"{self.real[at]:.1f}", name, lead, words, sep="\t", file=out)
        with (folder / "held-back.tsv").open("w", encoding="utf-8") as out:
            for at in np.argsort(-self.lines):
                line = self.corpus.held_back.lines[at]
                print(f"{self.lines[at]:.1f}", line.voice, line.label, repr(line.text), sep="\t", file=out)
