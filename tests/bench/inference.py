"""Times a ResNet-18 in eager PyTorch or in ONNX Runtime, as Inference.cpp times ours.

usage: inference.py eager|onnx WEIGHTS PIXELS
"""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from script import BATCH, SIZE, network


def runtime(kind: str, weights: Path) -> Callable[[Any], Any]:
    model = network(weights)
    if kind == "eager":
        return lambda batch: model(batch)
    file = weights.with_suffix(".onnx")
    if not file.exists():
        example = (torch.zeros(BATCH, 3, SIZE, SIZE),)
        torch.onnx.export(model, example, file, input_names=["images"], dynamo=False)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ["OMP_NUM_THREADS"])
    session = onnxruntime.InferenceSession(file, options)
    return lambda batch: torch.from_numpy(session.run(None, {"images": batch.numpy()})[0])


def main() -> None:
    run = runtime(sys.argv[1], Path(sys.argv[2]))
    pixels = torch.from_numpy(np.fromfile(sys.argv[3], np.uint8)).view(-1, 1, SIZE, SIZE)
    batches = ((pixels / 255 - 0.449) / 0.226).repeat(1, 3, 1, 1).split(BATCH)
    with torch.inference_mode():
        run(batches[0])
        start = time.perf_counter()
        logits = torch.cat([run(batch) for batch in batches])
        seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "scores": logits.sigmoid().mean(1).tolist()}))


if __name__ == "__main__":
    main()
