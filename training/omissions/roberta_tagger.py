"""The teacher: RoBERTa, fine-tuned to the tagger's labels. It reads the tagger's tables, turned back into words."""

import torch
from roberta import WIDTH, Packed, Roberta
from tagger import SlotOutputs
from torch import Tensor, nn
from treebanks import Sentence, Word

from examples import CLOSING_WORDS, OPENING_WORDS, Examples

HEAD = 384
STOPS = {"statement": ".", "question": "?", "unfinished": "...", "unmarked": ";"}
NEW_SPEAKER = "-"
UNLISTED_WORD = "thing"


class RobertaTagger(SlotOutputs):
    def __init__(self, examples: Examples) -> None:
        super().__init__(examples, HEAD)
        self.features = examples.lists["features"]
        self.roberta = Roberta()
        # The speaker's age and the kind of turn before are no words, so they enter as vectors.
        hints = torch.zeros(int(examples.context[:, -2:].max()) + 1, WIDTH)
        self.hints = nn.Embedding.from_pretrained(hints, freeze=False)
        self.head = nn.Linear(2 * WIDTH, HEAD)

    def forward(self, words: Tensor, context: Tensor) -> Tensor:
        sentences, places, start = [], [], 0
        for own, turn in zip(words.transpose(0, 1).tolist(), context.tolist(), strict=True):
            forms = self._turn_before(turn)
            for features in own:
                forms += self._written(features)
                places.append(start + len(forms) - 1)
            sentences.append(Sentence([Word(form) for form in forms], convention=None))
            start += len(forms)
        states = self.roberta(Packed(sentences, words.device), self.hints(context[:, -2:]).sum(1))
        states = states[torch.tensor(places).view(words.shape[1], -1).T]
        # What is missing before a word shows as much in the word before.
        before = torch.cat([torch.zeros_like(states[:1]), states[:-1]])
        return nn.functional.gelu(self.head(torch.cat([before, states], -1)))

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        pretrained = [own for own in self.roberta.parameters() if own.requires_grad]
        new = [own for name, own in self.named_parameters() if not name.startswith(("roberta", "hints"))]
        groups = [{"params": pretrained}, {"params": new, "lr": 12 * rate}, {"params": [self.hints.weight]}]
        return [torch.optim.AdamW(groups, rate, (0.9, 0.98), weight_decay=0.02, fused=True)]

    def _value(self, feature: int) -> str:
        return self.features[feature].partition("=")[2] if feature else UNLISTED_WORD

    def _written(self, features: list[int]) -> list[str]:
        """A word with the comma before it, or the final stop."""
        if self.features[features[0]].startswith("ending="):
            return [STOPS[self._value(features[0])]]
        capital, after, _ = self._value(features[-1]).split(",")
        word = self._value(features[0]) or UNLISTED_WORD
        return [","] * (after == "comma") + [word.capitalize() if capital or word == "i" else word]

    def _turn_before(self, context: list[int]) -> list[str]:
        *words, turn, _ = map(self._value, context)
        if turn == "none":
            return []
        opening = [word for word in words[:OPENING_WORDS] if word]
        closing = [word for word in reversed(words[OPENING_WORDS:]) if word]
        shared = max(size for size in range(CLOSING_WORDS + 1) if opening[len(opening) - size :] == closing[:size])
        speaker, ending = turn.split(",")
        return [*opening, *closing[shared:], STOPS[ending]] + [NEW_SPEAKER] * (speaker == "other")
