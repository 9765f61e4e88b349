"""Teaches Pythia to read without capitals or punctuation: python neural.py LESSONS.pt FOLDER"""

import random
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import torch
from pieces import EDGE
from pythia import Pythia, Text
from torch import Tensor, nn
from torch.nn import functional as F

# The ONNX graph builder is the parser's.
sys.path.append(str(Path(__file__).parents[1] / "parser"))
from neural_graph import transformer_graph

ROWS, LENGTH = 12, 64
RATE, WARM_UP = 1.4e-4, 30
# The teacher's share of each target. The rest is the piece that was written.
TEACHERS_SHARE = 0.7
REAL_RIVALS, STAND_INS, STAND_IN_BATCHES, STAND_IN_STEPS = 1216, 64, 70, 1500
# Products with this many rows at once stay in the processor's cache.
BLOCK = 2000

Lesson = tuple[Tensor, Tensor]
Batch = tuple[Text, Tensor, Tensor]


def batches(lessons: list[Lesson]) -> Iterator[Batch]:
    """Gives text, the piece that follows each of its pieces, and the teacher's draws for that."""
    written, drawn = (torch.cat(parts) for parts in zip(*random.sample(lessons, len(lessons)), strict=True))
    starts = list(range(1, len(written) - LENGTH, LENGTH))
    random.shuffle(starts)
    for at in range(0, len(starts) - ROWS + 1, ROWS):
        places = torch.tensor(starts[at : at + ROWS])[:, None] + torch.arange(LENGTH)
        pieces = written[places - 1].long()
        # An utterance may start anywhere, and sees nothing of the one before.
        pieces[:, 0] = EDGE
        utterances = (pieces == EDGE).cumsum(1)
        sees = (utterances[:, :, None] == utterances[:, None]).tril()
        yield Text(pieces, sees.sum(2) - 1.0, sees), written[places.flatten()].long(), drawn[places.flatten()].long()


def output_blocks(model: Pythia) -> list[tuple[Tensor, Tensor]]:
    return list(zip(model.outputs.bfloat16().split(BLOCK), model.output_bias.bfloat16().split(BLOCK), strict=True))


def logits_of(states: Tensor, blocks: list[tuple[Tensor, Tensor]]) -> Tensor:
    return torch.cat([F.linear(states.bfloat16(), *block) for block in blocks], 1)


def train(model: Pythia, steps: list[Batch]) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), RATE, betas=(0.9, 0.98), weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / WARM_UP, 1 - at / len(steps)))
    blocks = output_blocks(model)
    for step, (text, written, drawn) in enumerate(steps, 1):
        states = model(text)
        # Cross-entropy's gradient is the expected row less the target's.
        with torch.no_grad():
            shares = logits_of(states, blocks).softmax(1).split(BLOCK, 1)
            expected = sum((share @ rows).float() for share, (rows, _) in zip(shares, blocks, strict=True))
            target = model.outputs[written].lerp(F.embedding_bag(drawn, model.outputs), TEACHERS_SHARE)
        optimiser.zero_grad()
        states.backward((expected - target) / len(states))
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
        if step % 50 == 0:
            print(f"step {step} of {len(steps)}", flush=True)


def fit_rivals(model: Pythia, sample: list[Text]) -> tuple[Tensor, Tensor]:
    """
    A probability needs the sum over every piece, which would take half of the network's time. So only the likeliest
    pieces are summed, with a few made-up ones that are fitted to stand in for the rest. It gives their rows and biases.
    """
    with torch.no_grad():
        blocks, parts = output_blocks(model), [model(text) for text in sample]
        shares = sum(logits_of(part[:64], blocks).float().softmax(1).sum(0) for part in parts)
        real, next_best = shares.topk(REAL_RIVALS + STAND_INS).indices.split(REAL_RIVALS)
        logits = (logits_of(part, blocks).float() for part in parts)
        totals, known = torch.cat([torch.stack([own.logsumexp(1), own[:, real].logsumexp(1)]) for own in logits], 1)
    states = torch.cat(parts)
    rows, biases = nn.Parameter(model.outputs[next_best] / 2), nn.Parameter(model.output_bias[next_best] + 3)
    optimiser = torch.optim.Adam([{"params": rows, "lr": 1e-3}, {"params": biases, "lr": 2e-2}])
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, STAND_IN_STEPS)
    for _ in range(STAND_IN_STEPS):
        some = torch.randint(len(states), (256,))
        optimiser.zero_grad()
        F.mse_loss(F.linear(states[some], rows, biases).logsumexp(1).logaddexp(known[some]), totals[some]).backward()
        optimiser.step()
        schedule.step()
    return torch.cat([model.outputs[real], rows]), torch.cat([model.output_bias[real], biases])


def save(model: Pythia, pieces: list[str], sample: list[Text], folder: Path) -> None:
    graph = transformer_graph(model, fit_rivals(model, sample), sample[:10])
    # These bytes seldom repeat, so looking for repeats only makes the file larger.
    packer = zlib.compressobj(wbits=16 + zlib.MAX_WBITS, strategy=zlib.Z_RLE)
    (folder / "transformer.onnx.gz").write_bytes(packer.compress(graph) + packer.flush())
    (folder / "pieces.txt").write_text("\n".join(pieces))


def main(saved: Path, folder: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    taught = torch.load(saved)
    model = Pythia(list(taught["rows"].values()))
    steps = list(batches(taught["lessons"]))
    sample = [text for text, _, _ in steps[:STAND_IN_BATCHES]]
    model.centre(sample[0])
    train(model, steps)
    save(model, list(taught["rows"]), sample, folder)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
