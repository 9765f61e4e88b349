"""One pass of training, and one of reading, for either the tagger or its teacher."""

import time

import numpy as np
import torch
from tagger import SlotOutputs
from torch import Tensor, nn

from examples import Batch, Examples

WORD_DROPOUT = 0.02
# Most children's names are in no corpus, so this share of names is replaced by an unknown one.
NAME_DROPOUT = 0.3
SYNTAX_WEIGHT = 0.15
# In a child's unchecked line, a slot that seems this unlikely to be adult was probably overlooked, and teaches nothing.
OVERLOOKED = 0.2
# These labels are faults only in some talk.
NO_FAULT = ("", "perfect", "recounted")
TINY = 1e-7


def with_unknown_words(batch: Batch, names: Tensor) -> Batch:
    words = batch.words.clone()
    spoken = words[:-1]
    renamed = names[spoken[..., 0]] & (torch.rand(spoken.shape[:2]) < NAME_DROPOUT)
    # A name may end like any word: `Ibrahim` is no pronoun.
    spellings = spoken[..., 1:-1].flatten(0, 1)
    spoken[..., 1:-1][renamed] = spellings[torch.randint(len(spellings), (int(renamed.sum()),))]
    spoken[..., 0].masked_fill_(renamed | (torch.rand(spoken.shape[:2]) < WORD_DROPOUT), 0)
    return batch._replace(words=words)


def loss_of(network: SlotOutputs, batch: Batch, allowed: list[Tensor], fine: list[Tensor], doubting: bool) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        states = network(batch.words, batch.context)
        slots = network.probabilities(states)
        syntax = network.tags(states), network.relations(states)

    loss = -(batch.taught * (torch.cat(slots, -1) + TINY).log()).sum()
    for slot, probabilities in enumerate(slots):
        targets = batch.targets[..., slot]
        right = (probabilities * allowed[slot][targets]).sum(-1)
        overlooked = batch.unchecked & (targets == 0) & (right < OVERLOOKED) & doubting
        loss -= (right + TINY).log().masked_fill(overlooked, 0).sum()
    if batch.faults.any():
        # An utterance is wrong unless every one of its slots is adult.
        adult = torch.stack([(own @ fine[slot] + TINY).log().sum(0) for slot, own in enumerate(slots)], 1)
        adult = torch.cat([adult, adult.sum(1, keepdim=True)], 1)
        loss -= (1e-4 - adult.clamp(max=0).expm1()).log()[batch.faults].sum()
    for scores, gold in zip(syntax, (batch.tags, batch.relations), strict=True):
        side = nn.functional.cross_entropy(
            scores.flatten(0, 1).float(), gold.flatten(), ignore_index=0, reduction="sum"
        )
        loss += SYNTAX_WEIGHT * side
    return loss / 1000


def train(
    network: SlotOutputs,
    examples: Examples,
    parts: list[np.ndarray],
    rate: float,
    words_per_batch: int,
    doubting_from: float = 0,
) -> None:
    """One pass over the examples of all the parts, mixed. It prints its progress."""
    optimisers = network.optimisers(rate)
    batches = examples.batches(np.concatenate(parts), words_per_batch, np.random.default_rng(1))
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(own, lambda step: min((step + 1) / 30, 1, 1.3 * (1 - step / len(batches))))
        for own in optimisers
    ]
    allowed, names = examples.allowed(), examples.names()
    fine = [torch.tensor([own.split(":")[0] in NO_FAULT for own in slot]).float() for slot in examples.labels]

    network.train()
    losses = []
    for step, rows in enumerate(batches, 1):
        batch = with_unknown_words(examples.batch(rows), names)
        loss = loss_of(network, batch, allowed, fine, step > doubting_from * len(batches))
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            # Muon's matrix products would otherwise take a third of the time.
            with torch.autocast("cpu", torch.bfloat16):
                optimiser.step()
            schedule.step()
        losses.append(loss.item())
        if step % 50 == 0 or step == len(batches):
            print(
                f"{step} of {len(batches)}: loss {np.mean(losses[-50:]):.4f}, {time.process_time():.0f} s", flush=True
            )


@torch.no_grad()
def read(network: SlotOutputs, examples: Examples, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The examples in the order in which they were read, and the probability of every label at each of their words."""
    network.eval()
    batches = examples.batches(chosen, 1000, np.random.default_rng(1))
    probabilities = []
    with torch.autocast("cpu", torch.bfloat16):
        for batch in map(examples.batch, batches):
            slots = network.probabilities(network(batch.words, batch.context))
            probabilities.append(torch.cat(slots, -1).transpose(0, 1).flatten(0, 1).half().numpy())
    return np.concatenate(batches), np.concatenate(probabilities)


def doubts(examples: Examples, rows: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    """For each example that was read, the probability of its likeliest fault."""
    ends = np.cumsum([len(labels) for labels in examples.labels])
    is_fault = np.array([label.split(":")[0] not in NO_FAULT for labels in examples.labels for label in labels])
    by_word = np.add.reduceat(probabilities * is_fault, [0, *ends[:-1]], 1).max(1)
    lengths = examples.lengths[rows]
    return np.maximum.reduceat(by_word, np.cumsum(lengths, dtype=np.int64) - lengths)
