"""The tagger's network: word embeddings, a summary of the turn before, and two bidirectional LSTM layers."""

import torch
from muon import Muon
from torch import Tensor, nn

from examples import CONTEXT_FEATURES, Examples

EMBEDDING = 124
# The previous turn is read through this many of each embedding's dimensions.
CONTEXT_EMBEDDING = 48
CONTEXT_HIDDEN = 64
# Export adds four units to each layer, and the result should be a multiple of 16.
HIDDEN = 188
HEAD = 224
HEAD_CEILING = 6.0
PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
PRETRAINED_WIDTH = 256


class SlotOutputs(nn.Module):
    """What the tagger and its teacher read from a word's vector: each slot's label, and some syntax on the side."""

    def __init__(self, examples: Examples, width: int) -> None:
        super().__init__()
        self.sizes = [len(labels) for labels in examples.labels]
        self.slots = nn.Linear(width, sum(self.sizes))
        self.tags = nn.Linear(width, len(examples.lists["tags"]))
        self.relations = nn.Linear(width, len(examples.lists["relations"]))
        with torch.no_grad():
            # Nearly every slot is adult.
            for biases in self.slots.bias.split(self.sizes):
                biases[0] = 6

    def probabilities(self, states: Tensor) -> list[Tensor]:
        return [scores.softmax(-1) for scores in self.slots(states).float().split(self.sizes, -1)]


class Tagger(SlotOutputs):
    def __init__(self, examples: Examples) -> None:
        super().__init__(examples, HEAD)
        self.embeddings = nn.Embedding(len(examples.lists["features"]), EMBEDDING)
        nn.init.normal_(self.embeddings.weight, std=0.02)
        # A word's embedding also has a part that all words learn together, so that a rare one is read like its kin.
        self.register_buffer("pretrained", torch.zeros(len(examples.lists["features"]), PRETRAINED_WIDTH))
        self.from_pretrained = nn.Linear(PRETRAINED_WIDTH, EMBEDDING, bias=False)
        self.context = nn.Linear(CONTEXT_FEATURES * CONTEXT_EMBEDDING, CONTEXT_HIDDEN)
        self.from_context = nn.Linear(CONTEXT_HIDDEN, EMBEDDING)
        self.layers = nn.ModuleList(nn.LSTM(size, HIDDEN, bidirectional=True) for size in (EMBEDDING, 2 * HIDDEN))
        self.head = nn.Linear(2 * HIDDEN, HEAD)

    def forward(self, words: Tensor, context: Tensor) -> Tensor:
        """A vector for each word, from which the slots and the side tasks are read."""
        # One look-up, as each makes a gradient the size of the whole table.
        looked_up = self.embeddings(torch.cat([words.flatten(), context.flatten()]))
        own = looked_up[: words.numel()].view(*words.shape, -1).sum(2)
        own = own + self.from_pretrained(self.pretrained[words[..., 0]])
        turn = looked_up[words.numel() :].view(*context.shape, -1) + self.from_pretrained(self.pretrained[context])
        turn = turn[..., :CONTEXT_EMBEDDING].flatten(1)
        states = torch.tanh(own + self.from_context(torch.relu(self.context(turn))))
        first = self.layers[0](states)[0]
        return self.head(first + self.layers[1](first)[0]).clamp(0, HEAD_CEILING)

    def table(self) -> Tensor:
        """The whole embedding of each feature."""
        return self.embeddings.weight + self.from_pretrained(self.pretrained)

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        matrices = [weights for name, weights in self.layers.named_parameters() if "weight" in name]
        table = self.embeddings.weight
        others = [own for own in self.parameters() if own is not table and all(own is not one for one in matrices)]
        groups = [{"params": others}, {"params": [table], "lr": 2 * rate, "weight_decay": 0.02}]
        return [Muon(matrices, rate, 0.03), torch.optim.AdamW(groups, rate, (0.9, 0.98), fused=True)]

    @torch.no_grad()
    def start_from_pretrained(self, features: list[str]) -> None:
        """Each word gets the mean of its pieces in a pretrained encoder, on the principal axes of those means."""
        from transformers import AutoModel, AutoTokenizer

        pieces = AutoModel.from_pretrained(PRETRAINED).get_input_embeddings().weight
        words = {row: name[5:].replace("_", " ") for row, name in enumerate(features) if name.startswith("word=")}
        spelled = AutoTokenizer.from_pretrained(PRETRAINED)(list(words.values()), add_special_tokens=False).input_ids
        vectors = torch.stack([pieces[ids or [0]].mean(0) for ids in spelled])
        vectors -= vectors.mean(0)
        reduced = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[:PRETRAINED_WIDTH].T
        self.pretrained[list(words)] = 0.5 * reduced / reduced.std()
