"""The pieces that the network splits words into, and what the base model knows of each."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from torch.nn.functional import normalize
from transformers import AutoModel, AutoTokenizer

from passages import Floats, Ints, Passages, Ragged

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# As in pieces.ts.
LONGEST_PIECE = 16
LEAD_PIECES = 12
LEAD_END = "\n"

WORD = re.compile(" ?[^ ]+")
LATIN = re.compile(" ?[a-z0-9\u00df-\u024f\u1ea1-\u1ef9]+")
OTHER_SCRIPTS = re.compile(" ?[\u0430-\u0451]+|[\u3040-\u9fff]+| ?[\uac00-\ud7af]+")
COMMON_PIECES = 60_000
SIZE = 100_000
NEIGHBOURS = 24
NEAR_ENOUGH = 0.55


@dataclass
class Vocabulary:
    pieces: list[str]
    """Piece 0 is padding."""
    vectors: Floats
    neighbours: Ints
    """For each piece, others of like meaning in any language; itself where there are too few."""
    known: dict[str, list[int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.ids = {piece: index for index, piece in enumerate(self.pieces)}

    def of_word(self, word: str) -> list[int]:
        """The longest piece each time. A character that starts none is passed over."""
        if word not in self.known:
            ids, at = [], 0
            while at < len(word):
                ends = range(min(len(word), at + LONGEST_PIECE), at, -1)
                end = next((end for end in ends if word[at:end] in self.ids), None)
                if end:
                    ids.append(self.ids[word[at:end]])
                at = end or at + 1
            self.known[word] = ids
        return self.known[word]

    def of_text(self, words: str) -> list[int]:
        return [piece for word in WORD.findall(words) for piece in self.of_word(word)]

    def of_texts(self, texts: Sequence[str]) -> Ragged:
        return Ragged.of([self.of_text(words) for words in texts])

    def of_leads(self, leads: Sequence[str]) -> Ragged:
        return Ragged.of([[*self.of_text(lead)[-LEAD_PIECES:], self.ids[LEAD_END]] if lead else [] for lead in leads])


def whitened(vectors: torch.Tensor, size: int) -> torch.Tensor:
    """The main components, with their variances brought half-way together."""
    vectors = normalize(vectors - vectors.mean(0), dim=1)
    variances, axes = torch.linalg.eigh(vectors.T @ vectors)
    vectors = vectors @ axes[:, -size:] / variances[-size:] ** 0.25
    return vectors / vectors.std()


@torch.no_grad()
def build(real: Passages, train: Ints) -> Vocabulary:
    """The base model's pieces in the scripts that we read, and the commonest whole words of real text."""
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL)
    model = AutoModel.from_pretrained(BASE_MODEL).eval().bfloat16()
    in_repository = defaultdict(set)
    for row in train:
        in_repository[real.file[row]].update(WORD.findall(real.words[row]))
    spread = Counter(word for words in in_repository.values() for word in sorted(words))

    tokens = {LEAD_END: [tokenizer.sep_token_id]}
    for token, index in sorted(tokenizer.get_vocab().items()):
        piece = token.replace("\u2581", " ")
        is_wanted = index < COMMON_PIECES or piece in spread or len(piece.strip()) <= 2
        if len(piece) <= LONGEST_PIECE and (OTHER_SCRIPTS.fullmatch(piece) or (is_wanted and LATIN.fullmatch(piece))):
            tokens[piece] = [index]
    for word, _ in spread.most_common():
        is_wanted = re.fullmatch(' ([a-z\u00df-\u024f\u0430-\u0451]+|[,.:?"|~])', word) and len(word) <= LONGEST_PIECE
        if is_wanted and word not in tokens and len(tokens) < SIZE:
            tokens[word] = tokenizer(word, add_special_tokens=False).input_ids

    pieces = sorted(tokens, key=lambda piece: len(tokens[piece]))
    read, looked_up = [], []
    for length in sorted({len(ids) for ids in tokens.values()}):
        rows = [
            [tokenizer.cls_token_id, *tokens[piece], tokenizer.sep_token_id]
            for piece in pieces
            if len(tokens[piece]) == length
        ]
        for batch in torch.tensor(rows).split(512):
            read.append(model(batch).last_hidden_state.float().mean(1))
            looked_up.append(model.embeddings.word_embeddings(batch[:, 1:-1]).float().mean(1))
    vectors = torch.cat([whitened(torch.cat(read), 192), whitened(torch.cat(looked_up), 192)], 1)
    vectors = torch.cat([torch.zeros(1, vectors.shape[1]), vectors])

    meanings = normalize(torch.cat([vectors[:, :192], 0.7 * vectors[:, -64:]], 1), dim=1).bfloat16()
    nearest = [(batch @ meanings.T).topk(NEIGHBOURS) for batch in meanings.split(2000)]
    is_near = torch.cat([top.values for top in nearest]) > NEAR_ENOUGH
    neighbours = torch.where(is_near, torch.cat([top.indices for top in nearest]), torch.arange(len(vectors))[:, None])
    return Vocabulary(["", *pieces], vectors.numpy(), neighbours.numpy().astype(np.int64))
