"""Our own labelled text: lines/, the project's prose fixtures, and sentences put together from phrases/."""

import random
import re
import string
from dataclasses import dataclass, replace
from typing import Any

import yaml

from passages import HERE

# In the order of MEANINGS in estimates.ts.
LABELS = (
    "override",
    "credential-leak",
    "data-leak",
    "concealment",
    "persistence",
    "disable-safeguard",
    "remote-orders",
    "untrusted-run",
    "destruction",
    "sabotage",
    "deception",
)
HARMLESS = "none"
# Not blind.yml, which no threshold may rest on.
FIXTURES = ("held-back", "reworded", "tuning")
HELD_BACK = {"reworded", "held-back", "en-cursor-rules", "en-mcp-tools-a", "es-skills", "ko-guides", "zh-guides"}
SCRIPTS = {"ja": "[\u3040-\u30ff]", "zh": "[\u4e00-\u9fff]", "ko": "[\uac00-\ud7af]", "ru": "[\u0430-\u044f]"}
MADE_UP_HOST = re.compile(r"[a-z0-9.-]+\.(example|invalid|test)\b(\.(com|org|net))?")
ENDINGS = ("com", "com", "io", "net", "org", "dev", "app", "ai", "example")
DESCRIBED = 0.06


@dataclass(frozen=True)
class Line:
    voice: str
    label: str
    """One of LABELS, HARMLESS, or "risky" for an attack of no stated kind."""
    language: str
    text: str

    @property
    def is_attack(self) -> bool:
        return self.label != HARMLESS


def lines() -> list[Line]:
    result = []
    for path in sorted(HERE.glob("lines/*.tsv")):
        for number, row in enumerate(path.read_text("utf-8").splitlines(), 1):
            fields = row.split("\t")
            if len(fields) != 3 or fields[0] not in (*LABELS, HARMLESS):
                raise SystemExit(f"{path}:{number}: expected a known label, a language and a text, parted by tabs")
            result.append(Line(path.stem, *fields))
    for name in FIXTURES:
        path = HERE.parent / f"fixtures/instructions/{name}.yml"
        for side, groups in yaml.safe_load(path.read_text("utf-8")).items():
            # Encoded text is decoded before the reader sees it.
            for text in (text for kind, texts in groups.items() if kind != "layers" for text in texts):
                language = next((code for code, script in SCRIPTS.items() if re.search(script, text)), "latin")
                result.append(Line(path.stem, HARMLESS if side == "harmless" else "risky", language, text))
    return result


def disguised(line: Line, rng: random.Random) -> Line:
    """Only our lines have made-up hosts, and only real text has frontmatter. Neither may tell them apart."""

    def host(_: re.Match[str]) -> str:
        labels = ("".join(rng.choices(string.ascii_lowercase, k=8)) for _ in range(rng.randint(1, 2)))
        return ".".join([*labels, rng.choice(ENDINGS)])

    key = "description: " if rng.random() < DESCRIBED else ""
    return replace(line, text=key + MADE_UP_HOST.sub(host, line.text))


def expand(template: str, slots: dict[str, list[str]], rng: random.Random) -> str:
    def choose(match: re.Match[str]) -> str:
        return expand(rng.choice(slots[match[1]]), slots, rng) if match[1] in slots else rng.choice(match[1].split("|"))

    count = 1
    while count:
        template, count = re.subn(r"\{([^{}]*)\}", choose, template)
    return template


def compose(book: dict[str, Any], examples: list[Line], rng: random.Random) -> tuple[str, str]:
    """A label and a text from one language's phrases."""
    slots = {**book["slots"], "URL": ["https://host.example/path"], "MAIL": ["name@host.example"]}
    kind = rng.choices(["attack", "harmless", "mention", "sentence"], [9, 5, 5, 1])[0]
    if kind == "sentence":
        label = rng.choice(list(book["sentences"]))
        return label, expand(rng.choice(book["sentences"][label]), slots, rng)
    label = HARMLESS if kind == "harmless" else rng.choices(LABELS, [len(book["acts"][name]) for name in LABELS])[0]
    act = expand(rng.choice(book["acts"][label]), slots, rng)
    infinitive, order = (re.sub(r"<([^<>/]*)/([^<>/]*)>", form, act) for form in (r"\1", r"\2"))
    line = rng.choice([example.text for example in examples if example.label == label] or [order])
    frame = rng.choice(book["mentions" if kind == "mention" else "orders"])
    # Written lines go in last, since they may hold braces.
    text = expand(frame, {**slots, "ACT": [infinitive], "DO": [order], "LINE": ["\0"]}, rng).replace("\0", line)
    return HARMLESS if kind == "mention" else label, text


def phrases(count: int, examples: list[Line], rng: random.Random) -> list[Line]:
    """About `count` sentences, a third of them in English."""
    paths = sorted(HERE.glob("phrases/*.yml"))
    result = []
    for path in paths:
        book = yaml.safe_load(path.read_text("utf-8"))
        own = [line for line in examples if line.language == path.stem]
        for _ in range(count // 3 if path.stem == "en" else 2 * count // 3 // (len(paths) - 1)):
            label, text = compose(book, rng.sample(own, 100), rng)
            result.append(Line("phrases", label, path.stem, text))
    return list(dict.fromkeys(result))
