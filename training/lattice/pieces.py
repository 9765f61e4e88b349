"""The word pieces that the transformer reads: those of Pythia's that lower-case English needs."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from huggingface_hub import hf_hub_download
from tokenizers.models import BPE

SOURCE = "EleutherAI/pythia-31m"
WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)*")
# The piece that starts and ends an utterance.
EDGE = 0
# Pythia's commonest are kept whether or not the text uses them, since other words are spelt with them.
PIECES, ALWAYS_KEPT = 18_000, 6000
# A capitalised piece stands in for its lower-case twin if it is this many times higher in the vocabulary.
MOSTLY_A_NAME = 6


def splitter(pieces: list[str]) -> Callable[[str], list[int]]:
    """Splits a word as src/lattice/transformer/pieces.ts does."""
    ids = {piece: index for index, piece in enumerate(pieces)}
    halves = ((piece[:at], piece[at:]) for piece in pieces for at in range(1, len(piece)))
    encoder = BPE(ids, [pair for pair in halves if all(half in ids for half in pair)], ignore_merges=True)
    return cache(lambda word: [piece.id for piece in encoder.tokenize(f" {word.lower()}")])


def choose_pieces(sentences: Iterable[str]) -> dict[str, int]:
    """Each piece's row in Pythia, the commonest first. Most of its rarer pieces are for program code and science."""
    with open(hf_hub_download(SOURCE, "tokenizer.json"), encoding="utf-8") as file:
        vocabulary = {piece.replace("Ġ", " "): row for piece, row in json.load(file)["model"]["vocab"].items()}
    rows = {"": vocabulary["."]}
    for piece, row in sorted(vocabulary.items(), key=lambda entry: entry[1]):
        if re.fullmatch(r" ?[a-z']*| [A-Z][a-z]*", piece):
            twin = vocabulary.get(piece.lower(), row)
            rows.setdefault(piece.lower(), twin if twin < MOSTLY_A_NAME * row else row)
    rows[" i"] = vocabulary[" I"]
    split = splitter(list(rows))
    uses = Counter(piece for word in WORD.findall(" ".join(sentences)) for piece in split(word))
    rarer = [piece for piece, _ in uses.most_common() if piece >= ALWAYS_KEPT]
    kept = {*range(ALWAYS_KEPT), *rarer[: PIECES - ALWAYS_KEPT]}
    return {piece: row for index, (piece, row) in enumerate(rows.items()) if index in kept}
