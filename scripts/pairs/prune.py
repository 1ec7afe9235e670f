"""Narrow a trained network's feed-forward layers, which nearly halves its running time.

python -m scripts.pairs.prune EXAMPLES IN.pt OUT.pt

The units that are kept take over the work of the others by least squares, so little is lost even
before training goes on.
"""

import random
import sys
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from scripts.pairs.example import Example, read_examples
from scripts.pairs.network import Layer, Network, load_network
from scripts.pairs.train import batches, inputs

UNITS = 512
_SENTENCES = 700


def activations(network: Network, examples: list[Example]) -> list[Tensor]:
    """For each layer, its units' values for every piece, and a last column of ones."""
    seen: list[Tensor] = []
    for layer in network.layers:
        layer.narrow.register_forward_pre_hook(lambda _, given: seen.append(given[0]))
    rows = []
    for batch in batches(examples):
        pieces, *rest = inputs(batch)
        network(pieces, *rest)
        rows.append([functional.pad(values[pieces > 0], (0, 1), value=1) for values in seen])
        seen.clear()
    return [torch.cat(column) for column in zip(*rows, strict=True)]


def telling_units(values: Tensor, weight: Tensor) -> list[int]:
    """Each in turn explains the most of the layer's output that those before it leave."""
    left = values.T.cov()
    output, least, chosen = weight @ left, left.diag().mean() / 1000, []
    for _ in range(UNITS):
        unit = int((output.square().sum(0) / (left.diag() + least)).argmax())
        share = left[unit] / left[unit, unit]
        output -= output[:, unit, None] * share
        left -= left[:, unit, None] * share
        chosen.append(unit)
    return chosen


def prune(layer: Layer, values: Tensor) -> None:
    units, output = telling_units(values[:, :-1], layer.narrow.weight), layer.narrow(values[:, :-1])
    fitted = torch.linalg.lstsq(values[:, [*units, -1]].double(), output.double()).solution.float()
    layer.widen.weight.data = layer.widen.weight[units]
    layer.widen.bias.data = layer.widen.bias[units]
    layer.narrow.weight.data, layer.narrow.bias.data = fitted[:-1].T.contiguous(), fitted[-1]


@torch.no_grad()
def main(examples: Path, source: Path, out: Path) -> None:
    random.seed(0)
    network = load_network(source).eval()
    sample = random.sample(read_examples(examples / "labelled.jsonl"), _SENTENCES)
    for layer, values in zip(network.layers, activations(network, sample), strict=True):
        prune(layer, values)
    torch.save(network.state_dict(), out)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
