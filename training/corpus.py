"""All the text that training draws on, in the forms that the two stages read."""

import pickle
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, cast

import numpy as np
from scipy.sparse import csr_matrix

import linear
import passages
import real
import vocabulary
import written
from passages import HERE, Flags, Ints, Passages, Ragged, digest
from real import Real
from vocabulary import Vocabulary
from written import LABELS, Line

PHRASES = 100_000
VOCABULARY_INPUTS = [*real.SPLITTER, HERE / "sources.tsv", HERE / "vocabulary.py"]

T = TypeVar("T")


def cached(cache: Path, name: str, make: Callable[[], T]) -> T:
    """For what is kept as pieces' numbers, and so holds as long as the vocabulary does."""
    path = cache / f"{name}-{digest(*(file.read_text('utf-8') for file in VOCABULARY_INPUTS))}.pickle"
    if not path.exists():
        partial = path.with_suffix(".partial")
        with partial.open("wb") as out:
            pickle.dump(make(), out, pickle.HIGHEST_PROTOCOL)
        partial.rename(path)
    with path.open("rb") as file:
        return cast(T, pickle.load(file))


@dataclass
class Encoded:
    """Passages for both stages."""

    ngrams: csr_matrix
    leads: Ragged
    pieces: Ragged
    under_ban: Flags


def encode(split: Passages, pieces: Vocabulary) -> Encoded:
    return Encoded(
        linear.features(split), pieces.of_leads(split.leads), pieces.of_texts(split.words), split.under_ban()
    )


class Labelled:
    """Lines, and for each of their passages: its words, the line that it is from, and what that is labelled."""

    def __init__(self, lines: list[Line], pieces: Vocabulary) -> None:
        split = passages.split([line.text for line in lines])
        self.lines = lines
        self.words = split.words
        self.encoded = encode(split, pieces)
        self.line = split.text_index()
        self.is_attack: Flags = np.array([line.is_attack for line in lines])[self.line]
        labels = [LABELS.index(line.label) if line.label in LABELS else -1 for line in lines]
        self.label: Ints = np.array(labels)[self.line]


@dataclass
class Corpus:
    vocabulary: Vocabulary
    real: Real
    real_encoded: Encoded
    own: Labelled
    phrases: Labelled
    held_back: Labelled


def load(cache: Path) -> Corpus:
    texts = real.load(cache / "repos", cache)
    pieces = cached(cache, "vocabulary", lambda: vocabulary.build(texts.passages, np.flatnonzero(texts.train)))
    encoded = cached(cache, "encoded", lambda: encode(texts.passages, pieces))
    lines = written.lines()
    own = [line for line in lines if line.voice not in written.HELD_BACK]
    held_back = [line for line in lines if line.voice in written.HELD_BACK]
    rng = random.Random(0)
    phrases = written.phrases(PHRASES, own, rng)
    own, phrases = ([written.disguised(line, rng) for line in part] for part in (own, phrases))
    return Corpus(pieces, texts, encoded, *(Labelled(part, pieces) for part in (own, phrases, held_back)))
