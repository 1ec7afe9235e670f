"""Write the mean of one network's checkpoints as ONNX, with 8-bit weights.

python -m scripts.pairs.export IN.pt... kgbuild/extraction/pairs/network.onnx
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from torch.optim.swa_utils import AveragedModel

from scripts.pairs.network import Network, load_network

_AXES = {"pieces": "pieces", "marks": "pieces", "flags": "pieces", "first": "ends", "end": "ends"}


def export(network: Network, path: Path) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from onnxruntime.quantization import quantize_dynamic

    pieces, ends = torch.ones(1, 9, dtype=torch.int64), torch.tensor([[1, 3, 5]])
    with TemporaryDirectory() as scratch:
        exact = Path(scratch, "exact.onnx")
        torch.onnx.export(
            network.eval(),
            (pieces, pieces.clone(), pieces.clone(), ends, ends + 1),
            exact,
            input_names=list(_AXES),
            output_names=["scores"],
            dynamic_axes={name: {1: axis} for name, axis in _AXES.items()} | {"scores": [1, 2]},
            opset_version=20,
            dynamo=False,
        )
        nodes = onnx.load(exact).graph.node
        large = [n.name for n in nodes if n.op_type == "MatMul" or n.name == "/pieces/Gather"]
        # With all 8 bits, processors without VNNI overflow and disagree with those that have it.
        quantize_dynamic(exact, path, nodes_to_quantize=large, per_channel=True, reduce_range=True)


def main(*paths: Path) -> None:
    *checkpoints, out = paths
    mean = AveragedModel(load_network(checkpoints[0]))
    for checkpoint in checkpoints:
        mean.update_parameters(load_network(checkpoint))
    export(mean.module, out)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
