"""Reads the tables that `prepare.ts` writes, and cuts them into batches."""

import json
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

SLOTS = ["object", "link", "subject", "verb", "determiner", "form"]
FEATURES_PER_WORD = 5
OPENING_WORDS, CLOSING_WORDS = 5, 3
# After those words of the turn before come its kind, and the speaker's age.
CONTEXT_FEATURES = OPENING_WORDS + CLOSING_WORDS + 2


class Batch(NamedTuple):
    """Sentences of one length. Words are on the first axis, and sentences on the second."""

    words: Tensor
    context: Tensor
    targets: Tensor
    tags: Tensor
    relations: Tensor
    unchecked: Tensor
    # For each sentence: which slots are wrong at some word, and last, whether any is.
    faults: Tensor
    # The teacher's probability of every label at each word. All are zero in a sentence that it did not read.
    taught: Tensor


class Examples:
    """The examples of one or more stages. Each stage's lists carry on from those of the one before."""

    def __init__(self, *folders: Path) -> None:
        def table(name: str, columns: int) -> np.ndarray:
            return np.concatenate([np.fromfile(own / f"{name}.bin", np.int16) for own in folders]).reshape(-1, columns)

        self.lists = json.loads((folders[-1] / "lists.json").read_text("utf-8"))
        self.labels = [self.lists["labels"][slot] for slot in SLOTS]
        self.inputs, self.outputs = table("inputs", FEATURES_PER_WORD), table("outputs", len(SLOTS) + 2)
        rows = table("examples", 5 + len(SLOTS) + CONTEXT_FEATURES)
        self.lengths, self.sources, self.folds, self.unchecked = rows[:, :4].T
        self.faults, self.context = rows[:, 4:-CONTEXT_FEATURES], rows[:, -CONTEXT_FEATURES:]
        self.starts = np.cumsum(self.lengths, dtype=np.int64) - self.lengths
        self.teach(np.zeros(0, int), np.zeros((0, sum(map(len, self.labels))), np.float16))

    def teach(self, rows: np.ndarray, probabilities: np.ndarray) -> None:
        """Gives these examples the teacher's probabilities, which have a row for each of their words in turn."""
        self.taught = np.concatenate([probabilities, np.zeros((1, probabilities.shape[1]), np.float16)])
        self.taught_starts = np.full(len(self.lengths), len(probabilities))
        self.taught_starts[rows] = np.cumsum(self.lengths[rows], dtype=np.int64) - self.lengths[rows]

    def allowed(self) -> list[Tensor]:
        """For each slot, a row for each target, with a one for each label that it admits."""
        patterns = [target.split("|") for target in self.lists["targets"]]
        return [
            torch.tensor(
                [[any(fnmatchcase(label, own) for own in row) for label in labels] for row in patterns]
            ).float()
            for labels in self.labels
        ]

    def names(self) -> Tensor:
        """For each feature, whether it is a word that mostly has a capital."""
        features = self.lists["features"]
        words, settings = self.inputs[:, 0], self.inputs[:, -1]
        has_capital = np.array([name.startswith("setting=capital") for name in features])[settings]
        uses, capitals = (np.bincount(own, minlength=len(features)) for own in (words, words[has_capital]))
        return torch.from_numpy(capitals > 0.7 * uses)

    def of(self, source: str, without_fold: int | None = None) -> np.ndarray:
        return np.flatnonzero((self.sources == self.lists["sources"].index(source)) & (self.folds != without_fold))

    def batches(self, chosen: np.ndarray, words_per_batch: int, random: np.random.Generator) -> list[np.ndarray]:
        chosen = random.permutation(chosen)
        batches = list(self._by_length(chosen, words_per_batch))
        return [batches[index] for index in random.permutation(len(batches))]

    def _by_length(self, chosen: np.ndarray, words_per_batch: int) -> Iterator[np.ndarray]:
        lengths = self.lengths[chosen]
        for length in np.unique(lengths):
            same = chosen[lengths == length]
            yield from np.array_split(same, -(-len(same) * int(length) // words_per_batch))

    def batch(self, rows: np.ndarray) -> Batch:
        def tensor(values: np.ndarray) -> Tensor:
            return torch.from_numpy(values.astype(np.int64))

        offsets = np.arange(self.lengths[rows[0]])[:, None]
        places = self.starts[rows] + offsets
        outputs = tensor(self.outputs[places])
        return Batch(
            words=tensor(self.inputs[places]),
            context=tensor(self.context[rows]),
            targets=outputs[..., :-2],
            tags=outputs[..., -2],
            relations=outputs[..., -1],
            unchecked=tensor(self.unchecked[rows]).bool(),
            faults=tensor(self.faults[rows]).bool(),
            taught=torch.from_numpy(self.taught.take(self.taught_starts[rows] + offsets, 0, mode="clip")).float(),
        )
