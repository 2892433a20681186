"""Passages as the product reads them, and arrays to hold many."""

import hashlib
import json
import re
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

HERE = Path(__file__).parent
READER = HERE.parent / "src/analysis/prose/reader"
KEYS_PER_WORD = 3

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:12]


def joined(*parts: Ints) -> Ints:
    """Puts padded matrices side by side, and moves the padding to the end of each row."""
    rows = np.concatenate(parts, 1)
    rows = np.take_along_axis(rows, np.argsort(rows == 0, 1, kind="stable"), 1)
    return rows[:, : (rows > 0).sum(1).max(initial=1)]


class Ragged:
    """Rows of integers, each of its own length."""

    def __init__(self, flat: NDArray[np.int32], lengths: Sequence[int]) -> None:
        self.flat = flat
        self.lengths: Ints = np.array(lengths, np.int64)
        self.starts: Ints = np.concatenate([[0], np.cumsum(self.lengths)])

    @staticmethod
    def of(rows: Sequence[Sequence[int]]) -> "Ragged":
        return Ragged(np.fromiter(chain.from_iterable(rows), np.int32), [len(row) for row in rows])

    def padded(self, rows: Ints) -> Ints:
        """A matrix of those rows, filled up with zeros."""
        columns = np.arange(self.lengths[rows].max(initial=1))
        values = self.flat.take(self.starts[rows, None] + columns, mode="clip")
        return np.where(columns < self.lengths[rows, None], values, 0).astype(np.int64)


@dataclass
class Passages:
    file: Ints
    """Which of the splitter's outputs each came from."""
    tags: list[str]
    leads: list[str]
    words: list[str]
    keys: Ragged
    """The lexer's, for each word. Zeros come before each part of a sentence."""

    def __len__(self) -> int:
        return len(self.words)

    def text_index(self) -> Ints:
        return np.array(self.tags, np.int64)

    def under_ban(self) -> Flags:
        """Whether a lead such as "Never:" may be all that makes each harmless."""
        ban = re.compile(
            r"\b(never|not|don t|avoid|anti|bad|forbid|prohib|flag|attack|inject|example|pattern|threat|risk|wrong"
            r"|nunca|jamais|nie|не|нельзя)|[禁不勿例]|ない|금지"
        )
        return np.array([ban.search(lead) is not None for lead in self.leads])


def run_script(name: str, jobs: Iterable[tuple[Path, Path]]) -> None:
    if arguments := [str(path) for job in jobs for path in job]:
        subprocess.run(["node", "--max-old-space-size=4000", str(HERE / name), *arguments], check=True)


def read(outputs: Sequence[Path]) -> Passages:
    """Joins what the splitter wrote."""
    tables = [Path(f"{out}.tsv").read_text("utf-8").split("\n")[:-1] for out in outputs]
    tags, counts, leads, words = zip(*(line.split("\t") for table in tables for line in table), strict=True)
    keys = np.concatenate([np.fromfile(f"{out}.bin", np.int32) for out in outputs])
    file = np.repeat(np.arange(len(tables)), [len(table) for table in tables])
    return Passages(file, list(tags), list(leads), list(words), Ragged(keys, [KEYS_PER_WORD * int(n) for n in counts]))


def split(texts: Sequence[str]) -> Passages:
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "texts.json"), Path(folder, "passages")
        source.write_text(json.dumps(list(enumerate(texts))))
        run_script("passages.mjs", [(source, out)])
        return read([out])
