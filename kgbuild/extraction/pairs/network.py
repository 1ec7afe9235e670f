"""Run the trained network, which scripts/pairs/ makes, on one sentence."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from kgbuild.extraction.pairs.encoding import Encoded

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

WEIGHTS = Path(__file__).with_name("network.onnx")
RELATIONS = Path(__file__).with_name("relations.txt").read_text("utf-8").split()


@cache
def _session() -> "InferenceSession":
    # Unless told so before it is imported, onnxruntime makes a device id and reports to Microsoft.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(WEIGHTS, options, providers=["CPUExecutionProvider"])


def log_odds(encoded: Encoded) -> NDArray[np.float32]:
    """By subject, object and relation.

    Sentences are never batched, since values are scaled to 8 bits by the largest in the batch.
    """
    columns = {
        "pieces": encoded.pieces,
        "marks": encoded.marks,
        "flags": encoded.flags,
        "first": [argument.first for argument in encoded.arguments],
        "end": [argument.end for argument in encoded.arguments],
    }
    inputs = {name: np.array([column], np.int64) for name, column in columns.items()}
    scores: NDArray[np.float32] = _session().run(None, inputs)[0][0]
    return scores
