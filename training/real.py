"""Real text, from the repositories in sources.tsv. It is taken to be harmless."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from passages import HERE, READER, Flags, Floats, Passages, digest, read, run_script

SPLITTER = [HERE / "passages.mjs", *(READER / f"{name}.ts" for name in ("../lexer", "passages", "words"))]
SMALL_REPOSITORY = 3000


@dataclass
class Real:
    names: list[str]
    passages: Passages
    train: Flags
    check: Flags
    """What agents load from the repositories that are held back."""
    weight: Floats
    """Keeps the largest repositories from drowning the rest. It is 0 outside `train`."""


def fetch(name: str, commit: str, folder: Path) -> None:
    partial = folder.with_name(f"{folder.name}.partial")
    partial.mkdir(parents=True, exist_ok=True)
    url = f"https://github.com/{name}.git"
    for command in (["init", "-q"], ["fetch", "-q", "--depth=1", url, commit], ["checkout", "-q", "FETCH_HEAD"]):
        subprocess.run(["git", "-C", str(partial), *command], check=True)
    partial.rename(folder)


def load(checkouts: Path, cache: Path) -> Real:
    sources = [line.split("\t") for line in (HERE / "sources.tsv").read_text().splitlines()[1:]]
    folder = cache / f"real-{digest(*(path.read_text('utf-8') for path in SPLITTER))}"
    folder.mkdir(parents=True, exist_ok=True)
    (cache / "texts").mkdir(exist_ok=True)
    texts = [cache / f"texts/{commit}.json" for _, commit, _ in sources]
    outputs = [folder / commit for _, commit, _ in sources]
    jobs = []
    for (name, commit, _), out in zip(sources, texts, strict=True):
        if out.exists():
            continue
        checkout = checkouts / name.replace("/", "+")
        if not checkout.exists():
            fetch(name, commit, checkout)
        jobs.append((checkout.resolve(), out))
    run_script("texts.mjs", jobs)
    run_script("passages.mjs", (job for job in zip(texts, outputs, strict=True) if not Path(f"{job[1]}.tsv").exists()))

    passages = read(outputs)
    held_back = np.array([use == "check" for _, _, use in sources])[passages.file]
    train = ~held_back
    check = held_back & (np.array(passages.tags) == "loaded")
    weight = train / np.sqrt(np.maximum(np.bincount(passages.file), SMALL_REPOSITORY))[passages.file]
    return Real([name for name, _, _ in sources], passages, train, check, weight.astype(np.float32))
