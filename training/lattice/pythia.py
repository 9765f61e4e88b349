"""Pythia-31M, cut down to some of its word pieces."""

import re
from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from pieces import SOURCE
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

WIDTH, LAYERS, HEADS, HEAD_WIDTH = 256, 6, 8, 32
# Position turns only this many of a head's units.
TURNED = 8


class Text(NamedTuple):
    """Rows of pieces, with how far each is into its utterance, and which of its row it sees."""

    pieces: Tensor
    depths: Tensor
    sees: Tensor


def frequencies() -> Tensor:
    """How fast position turns each unit of a head."""
    pairs = 10_000 ** (-torch.arange(0, TURNED, 2) / TURNED)
    return torch.cat([pairs, pairs, torch.zeros(HEAD_WIDTH - TURNED)])


def quarter_turn() -> Tensor:
    """The matrix that turns each pair of a head's units by a right angle."""
    half = torch.arange(TURNED // 2)
    matrix = torch.zeros(HEAD_WIDTH, HEAD_WIDTH)
    matrix[half + TURNED // 2, half] = -1
    matrix[half, half + TURNED // 2] = 1
    return matrix


class QuickLinear(nn.Linear):
    """It multiplies in 16 bits. Some biases are so large that they would swamp the product there."""

    def forward(self, x: Tensor) -> Tensor:
        return F.linear(x.bfloat16(), self.weight.bfloat16()) + self.bias


class Layer(nn.Module):
    """Its parts have the names that Pythia gives their weights."""

    def __init__(self) -> None:
        super().__init__()
        self.input_layernorm = nn.LayerNorm(WIDTH)
        self.query_key_value = QuickLinear(WIDTH, 3 * WIDTH)
        self.dense = nn.Linear(WIDTH, WIDTH)
        self.post_attention_layernorm = nn.LayerNorm(WIDTH)
        self.dense_h_to_4h = nn.Linear(WIDTH, 4 * WIDTH)
        self.dense_4h_to_h = nn.Linear(4 * WIDTH, WIDTH)

    def forward(self, x: Tensor, cos: Tensor, sin: Tensor, sees: Tensor) -> Tensor:
        parts = self.query_key_value(self.input_layernorm(x)).unflatten(2, (HEADS, 3, HEAD_WIDTH))
        queries, keys, values = parts.permute(3, 0, 2, 1, 4)
        queries, keys = (own * cos + own @ quarter_turn() * sin for own in (queries, keys))
        attended = F.scaled_dot_product_attention(queries, keys, values, sees).transpose(1, 2).flatten(2)
        with torch.autocast("cpu", torch.bfloat16):
            hidden = F.gelu(self.dense_h_to_4h(self.post_attention_layernorm(x)))
            return x + self.dense(attended) + self.dense_4h_to_h(hidden)


class Pythia(nn.Module):
    """The embeddings are frozen, so that words which the training text lacks are not forgotten."""

    def __init__(self, rows: list[int]) -> None:
        super().__init__()
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.final_layer_norm = nn.LayerNorm(WIDTH)
        stored = load_file(hf_hub_download(SOURCE, "model.safetensors"))
        weights = {re.sub(r"gpt_neox\.|\b(attention|mlp)\.", "", name): own.float() for name, own in stored.items()}
        self.load_state_dict({name: weights[name] for name in self.state_dict()})
        self.inputs = weights["embed_in.weight"][rows]
        # What all the rows share changes no probability, and would waste their few bits.
        outputs = weights["embed_out.weight"][rows]
        self.outputs = outputs - outputs.mean(0)
        self.output_bias = nn.Parameter(torch.zeros(len(rows)), requires_grad=False)

    def forward(self, text: Text) -> Tensor:
        """The state after each piece."""
        angles = text.depths[:, None, :, None] * frequencies()
        cos, sin, x = angles.cos(), angles.sin(), self.inputs[text.pieces]
        for layer in self.layers:
            x = layer(x, cos, sin, text.sees[:, None])
        return self.final_layer_norm(x).flatten(0, 1)

    @torch.no_grad()
    def centre(self, sample: Text) -> None:
        """Moves the mean of what each norm gives into the next bias. The sums stay the same, and need fewer bits."""

        def shift(norm: nn.LayerNorm, weight: Tensor, bias: Tensor) -> torch.utils.hooks.RemovableHandle:
            def move(_norm: nn.Module, _inputs: tuple, output: Tensor) -> Tensor:
                mean = output.mean((0, 1))
                norm.bias -= mean
                bias.add_((weight * mean).sum(1))
                return output - mean

            return norm.register_forward_hook(move)

        hooks = [shift(self.final_layer_norm, self.outputs, self.output_bias)]
        for layer in self.layers:
            hooks.append(shift(layer.input_layernorm, *layer.query_key_value.parameters()))
            hooks.append(shift(layer.post_attention_layernorm, *layer.dense_h_to_4h.parameters()))
        self(sample)
        for hook in hooks:
            hook.remove()
