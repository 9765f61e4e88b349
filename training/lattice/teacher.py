"""
Has a larger model read the text, and saves what it expected at each word: python teacher.py TEXT.jsonl LESSONS.pt

The teacher reads capitals and punctuation, and the student will not. What it expects after the punctuation that
really came is a fair sample of what should be expected without it.
"""

import json
import random
import re
import sys
from collections.abc import Callable
from pathlib import Path

import torch
from pieces import EDGE, WORD, choose_pieces, splitter
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

TEACHER = "distilbert/distilgpt2"
PASSAGES, PASSAGE_LETTERS, AT_ONCE = 4500, 450, 8
# The teacher's expectation is kept as this many draws from it.
DRAWS = 48
# A recogniser's utterance often runs on past the end of a sentence, and sometimes stops at a pause within one.
ENDS_AT_SENTENCE, ENDS_AT_PAUSE = 0.6, 0.04


def choose_passages(sources: list[list[str]]) -> list[str]:
    keyed = []
    for sentences in sources:
        passages = [""]
        for sentence in sentences:
            if len(passages[-1]) > PASSAGE_LETTERS:
                passages.append("")
            passages[-1] += f" {sentence}"
        # The root keeps a long source from drowning the others.
        keyed += [(random.random() * len(passages) ** 0.5, passage) for passage in passages]
    chosen = [passage for _, passage in sorted(keyed)[:PASSAGES]]
    return sorted(chosen, key=len)


class Teacher:
    def __init__(self, split: Callable[[str], list[int]]) -> None:
        self.tokeniser = AutoTokenizer.from_pretrained(TEACHER)
        self.tokeniser.pad_token = self.tokeniser.eos_token
        self.model = AutoModel.from_pretrained(TEACHER, dtype=torch.bfloat16, activation_function="gelu").eval()
        vocabulary, rows = self.tokeniser.get_vocab(), self.model.get_input_embeddings().weight
        rows = (rows.float() - rows.float().mean(0)).bfloat16()
        # A word has a space before it, except after a quotation mark or a bracket.
        self.openings = {}
        for spaced, pattern in ((True, "Ġ[A-Za-z]+"), (False, "[A-Za-z]+")):
            tokens = sorted(token for token in vocabulary if re.fullmatch(pattern, token))
            pieces = torch.tensor([split(token.lstrip("Ġ"))[0] for token in tokens], dtype=torch.int16)
            self.openings[spaced] = rows[[vocabulary[token] for token in tokens]], pieces

    def draw(self, states: Tensor, spaced: bool) -> Tensor:
        """Draws the student's first piece of the next word, at even steps through the teacher's probabilities."""
        rows, pieces = self.openings[spaced]
        drawn = []
        # Small blocks stay in the processor's cache.
        for logits in torch.cat([states @ block.T for block in rows.split(2000)], 1).split(8):
            totals = logits.float().softmax(1).cumsum(1)
            steps = (torch.arange(DRAWS) + torch.rand(len(totals), 1)) / DRAWS
            drawn.append(pieces[torch.searchsorted(totals, steps).clamp(max=len(pieces) - 1)])
        return torch.cat(drawn)

    def read(self, passages: list[str]) -> list[Tensor]:
        """For each passage, the draws at each word."""
        texts = [f".{passage}" for passage in passages]
        tokens = self.tokeniser(texts, padding=True, return_tensors="pt")
        states = self.model(tokens.input_ids, use_cache=False).last_hidden_state
        words = [(row, word.start()) for row, text in enumerate(texts) for word in WORD.finditer(text)]
        before = states[[row for row, _ in words], [tokens.char_to_token(row, at) - 1 for row, at in words]]
        spaced = torch.tensor([texts[row][at - 1] == " " for row, at in words])
        draws = torch.empty(len(words), DRAWS, dtype=torch.int16)
        for kind in (True, False):
            draws[spaced == kind] = self.draw(before[spaced == kind], kind)
        return list(draws.split([len(WORD.findall(text)) for text in texts]))


def lesson(passage: str, draws: Tensor, split: Callable[[str], list[int]]) -> tuple[Tensor, Tensor]:
    """A passage's pieces, and the draws for each. Within a word and at an edge, every draw is the piece itself."""
    pieces, starts = [], []
    for word, after in zip(WORD.findall(passage), WORD.split(passage)[1:], strict=True):
        starts.append(len(pieces))
        pieces += split(word)
        chance = ENDS_AT_SENTENCE if re.search("[.?!]", after) else ENDS_AT_PAUSE if after.strip() else 0
        pieces += [EDGE] * (random.random() < chance)
    pieces += [EDGE] * (pieces[-1] != EDGE)
    written = torch.tensor(pieces, dtype=torch.int16)
    expected = written[:, None].repeat(1, DRAWS)
    expected[starts] = draws
    return written, expected


@torch.no_grad()
def main(text: Path, saved: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    sources = [json.loads(line) for line in text.read_text().splitlines()]
    rows = choose_pieces(sentence for source in sources for sentence in source)
    split = splitter(list(rows))
    teacher, passages, lessons = Teacher(split), choose_passages(sources), []
    for at in range(0, len(passages), AT_ONCE):
        some = passages[at : at + AT_ONCE]
        lessons += [lesson(passage, draws, split) for passage, draws in zip(some, teacher.read(some), strict=True)]
        print(f"{len(lessons)} of {len(passages)} passages", flush=True)
    torch.save({"rows": rows, "lessons": lessons}, saved)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
