"""The alternative to `sonograde score`: Li's pipeline, as a lab would script it.

usage: script.py WEIGHTS FOLDER
"""

import json
import sys
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pydicom
import timm
import torch
from safetensors.torch import load_file

SIZE = 256
BATCH = 16


def network(weights: Path) -> Any:
    model = timm.create_model("resnet18", num_classes=3)
    model.load_state_dict(load_file(weights), strict=False)
    return model.eval()


def beams(grey: Any) -> list[Any]:
    """Crops to the largest component, and splits it where two of the strongest lines cross."""
    background = np.bincount(grey[grey < 50]).argmax()
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(np.uint8(grey > background))
    largest = 1 + statistics[1:, cv2.CC_STAT_AREA].argmax()
    x, y, width, height = statistics[largest, :4]
    mask = np.uint8(labels[y : y + height, x : x + width] == largest)
    scan = grey[y : y + height, x : x + width] * mask
    found = cv2.HoughLines(cv2.Canny(mask * 255, 50, 150), 1, np.pi / 180, height // 4)
    lines = [] if found is None else found[:8, 0]
    for first_distance, first in lines:
        for second_distance, second in lines:
            if 0.1 < second < 1.1 and np.pi - 1.1 < first < np.pi - 0.1:
                normals = [[np.cos(first), np.sin(first)], [np.cos(second), np.sin(second)]]
                column, row = np.linalg.solve(normals, [first_distance, second_distance])
                if 0.4 * width < column < 0.6 * width and 0.3 * height < row < height:
                    return [scan[:, : int(column)], scan[:, int(column) :]]
    return [scan]


def main() -> None:
    gate, grader = network(Path(sys.argv[1])), network(Path(sys.argv[1]))
    images = [
        cv2.resize(beam, (SIZE, SIZE), interpolation=cv2.INTER_AREA)
        for file in sorted(Path(sys.argv[2]).iterdir())
        for beam in beams(pydicom.dcmread(file).pixel_array)
    ]
    gates, scores = [], []
    with torch.inference_mode():
        for batch in torch.from_numpy(np.stack(images)).split(BATCH):
            inputs = ((batch[:, None] / 255 - 0.449) / 0.226).repeat(1, 3, 1, 1)
            gates += gate(inputs)[:, 0].sigmoid().tolist()
            scores += grader(inputs).sigmoid().mean(1).tolist()
    print(json.dumps({"gates": gates, "scores": scores}))


if __name__ == "__main__":
    main()
