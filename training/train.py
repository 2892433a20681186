"""Rebuilds the learned reader's weights, and prints its figures. See README.md."""

import argparse
from pathlib import Path

import numpy as np
import torch
from scipy.special import expit

import corpus
import export
import fit
import lessons
from corpus import Corpus, cached
from figures import SHARE, Figures
from fit import Lessons
from passages import HERE, Floats

DRAFT_STEPS = 5000


def teach(texts: Corpus, first_scores: Floats) -> Lessons:
    """A draft of the network, made without the teacher, picks the real passages that the teacher should see."""
    draft = fit.second_stage(texts, first_scores, None, DRAFT_STEPS)
    real, rows = texts.real_encoded, fit.suspects(texts, first_scores)
    hardness = np.zeros_like(first_scores)
    hardness[rows] = expit(0.8 * fit.suspicion(draft, real, rows, first_scores))
    return lessons.make(texts, hardness * texts.real.weight * ~real.under_ban)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=HERE.parent / ".cache/training", help="where to keep slow steps")
    cache = parser.parse_args().cache
    torch.set_num_threads(1)

    texts = corpus.load(cache)
    first = fit.first_stage(texts)
    first_scores = first.score(texts.real_encoded.ngrams)
    taught = cached(cache, "lessons", lambda: teach(texts, first_scores))
    second = fit.second_stage(texts, first_scores, taught, fit.STEPS)

    figures = Figures(texts, first, second)
    export.write_model(first, second, texts.vocabulary, SHARE, figures.thresholds())
    export.write_scores(figures.sample())
    figures.write_errors(cache)
    figures.show()


if __name__ == "__main__":
    main()
