"""Writes the transformer as the ONNX graph that src/lattice/transformer/network.ts runs."""

import numpy as np
import torch
from graph import Graph, array
from onnx import TensorProto
from pythia import HEAD_WIDTH, HEADS, WIDTH, Layer, Pythia, Text, frequencies, quarter_turn
from torch import Tensor, nn

# The nodes are a tree of word pieces, in which paths share their beginnings. A node sees itself and its ancestors.
INPUTS = {
    "pieces": (TensorProto.INT32, ["nodes"]),
    "parents": (TensorProto.INT32, ["nodes"]),
    "depths": (TensorProto.FLOAT, ["nodes", 1]),
    "sees": (TensorProto.BOOL, ["nodes", "nodes"]),
}
# Embeddings are rounded to these steps, which leaves so few values that gzip packs each in about three bits.
INPUT_STEP, OUTPUT_STEP = 0.02, 0.056
# The commonest pieces are rounded more finely.
COMMON_PIECES, FINER = 1200, 2.5
# Room beyond the extremes that the sample showed.
HEADROOM = 1.1


class Builder:
    def __init__(self, model: Pythia, sample: list[Text]) -> None:
        self.graph = Graph()
        layers = [module for module in model.modules() if isinstance(module, nn.Linear)]
        inputs: dict[nn.Module, list[Tensor]] = {layer: [] for layer in layers}
        hooks = [
            layer.register_forward_pre_hook(lambda own, x: inputs[own].append(x[0].flatten(0, 1).float()))
            for layer in layers
        ]
        self.states = torch.cat([model(text) for text in sample])
        self.seen = {layer: torch.cat(parts) for layer, parts in inputs.items()}
        for hook in hooks:
            hook.remove()

    def halved(self, numbers: Tensor) -> str:
        """Stored in 16 bits. The runtime widens them as it loads."""
        return self.graph("Cast", array(numbers.half()), to=TensorProto.FLOAT)

    def product(self, x: str, seen: Tensor, weight: Tensor, bias: Tensor) -> str:
        """In 8 bits. Each unit of the input is scaled to the range that it had in `seen`."""
        mean = seen.mean(0)
        reach = (seen - mean).abs().amax(0) * HEADROOM
        scaled = self.graph("Mul", self.graph("Sub", x, array(mean)), array(1 / reach))
        return self.graph.linear(
            self.graph.quantised(scaled, -1, 1), array(weight * reach), array(bias + weight @ mean)
        )

    def linear(self, x: str, layer: nn.Linear) -> str:
        return self.product(x, self.seen[layer], layer.weight, layer.bias)

    def normalised(self, x: str, norm: nn.LayerNorm) -> str:
        return self.graph("LayerNormalization", x, array(norm.weight), array(norm.bias))

    def rows(self, matrix: Tensor, step: float) -> str:
        """Each node's row of an embedding. It is stored by columns, since gzip gains from their different spreads."""
        graph = self.graph
        steps = torch.full((len(matrix), 1), step)
        steps[:COMMON_PIECES] /= FINER
        steps = steps.maximum(matrix.abs().amax(1, keepdim=True) / 127)
        columns = array((matrix / steps).round().to(torch.int8).T.contiguous())
        rows = graph("Cast", graph("Gather", graph("Transpose", columns), "pieces"), to=TensorProto.FLOAT)
        return graph("Mul", rows, graph("Gather", array(steps), "pieces"))

    def attention(self, x: str, layer: Layer, cos: str, sin: str, mask: str) -> str:
        graph = self.graph
        mixed = self.linear(self.normalised(x, layer.input_layernorm), layer.query_key_value)
        parts = graph("Transpose", graph("Reshape", mixed, [-1, HEADS, 3, HEAD_WIDTH]), perm=[2, 1, 0, 3])
        queries, keys, values = (graph("Gather", parts, part) for part in range(3))
        queries, keys = (
            graph("Add", graph("Mul", own, cos), graph("Mul", graph("MatMul", own, array(quarter_turn())), sin))
            for own in (queries, keys)
        )
        scaled = graph("Mul", queries, np.float32(HEAD_WIDTH**-0.5))
        scores = graph("Add", graph("MatMul", scaled, graph("Transpose", keys, perm=[0, 2, 1])), mask)
        attended = graph("Transpose", graph("MatMul", graph("Softmax", scores), values), perm=[1, 0, 2])
        return self.linear(graph("Reshape", attended, [-1, WIDTH]), layer.dense)

    def feed_forward(self, x: str, layer: Layer) -> str:
        graph, narrowing = self.graph, layer.dense_4h_to_h
        wide = self.linear(self.normalised(x, layer.post_attention_layernorm), layer.dense_h_to_4h)
        gate = graph("Add", graph("Erf", graph("Div", wide, np.float32(2**0.5))), np.float32(1))
        active = graph("Mul", graph("Mul", wide, gate), np.float32(0.5))
        # A few nodes are far more active than the rest, so each has a scale of its own.
        most = graph("Max", graph("ReduceMax", active, axes=[1]), np.float32(1))
        scaled = graph.quantised(graph("Div", active, most), -0.17, 1)
        narrow = graph.linear(scaled, array(narrowing.weight), np.zeros(WIDTH))
        return graph("Add", graph("Mul", narrow, most), array(narrowing.bias))

    def log_sum(self, logits: str) -> str:
        """The logarithm of each row's sum of exponentials."""
        graph = self.graph
        most = graph("ReduceMax", logits, axes=[1])
        total = graph("ReduceSum", graph("Exp", graph("Sub", logits, most)), [1])
        return graph("Squeeze", graph("Add", graph("Log", total), most), [1])

    def logits(self, states: str, model: Pythia) -> str:
        """Each node's piece's logit after its parent. The states are whitened, so that every rounding costs alike."""
        graph, mean = self.graph, self.states.mean(0)
        variances, axes = torch.linalg.eigh(self.states.T.cov())
        spreads = variances.clamp(min=1e-4).sqrt()
        white = graph("Gemm", graph("Sub", states, array(mean)), self.halved(axes / spreads))
        rows = self.rows(model.outputs @ axes * spreads, OUTPUT_STEP)
        products = graph("ReduceSum", graph("Mul", graph("Gather", white, "parents"), rows), [1], keepdims=0)
        return graph("Add", products, graph("Gather", self.halved(model.output_bias + model.outputs @ mean), "pieces"))


@torch.no_grad()
def transformer_graph(model: Pythia, rivals: tuple[Tensor, Tensor], sample: list[Text]) -> bytes:
    """The rivals give the sum that a probability is a share of. The sample shows the range of each input."""
    build = Builder(model, sample)
    graph = build.graph
    angles = graph("Mul", "depths", array(frequencies()))
    cos, sin = graph("Cos", angles), graph("Sin", angles)
    mask = graph("Where", "sees", np.float32(0), np.float32(-1e9))
    x = build.rows(model.inputs, INPUT_STEP)
    for layer in model.layers:
        x = graph("Add", x, graph("Add", build.attention(x, layer, cos, sin, mask), build.feed_forward(x, layer)))
    states = build.normalised(x, model.final_layer_norm)
    totals = build.log_sum(build.product(states, build.states, *rivals))
    graph("Sub", build.logits(states, model), graph("Gather", totals, "parents"), output="scores")
    return graph.model(INPUTS, {"scores": (TensorProto.FLOAT, ["nodes"])})
