"""How far 8-bit inference would move a bundled model's study scores.

usage: eight_bits.py MODEL JOB

JOB is a folder that `sonograde train` has packed the model's cohort into. ONNX Runtime quantises
the first member's convolutions, channel by channel, calibrated on every tenth image.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import timm
import torch
from onnxruntime import quantization
from safetensors.torch import load_file


class Calibration(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, images: Any) -> None:
        self.images = iter(images)

    def get_next(self) -> dict[str, Any] | None:
        return next(({"images": image[None]} for image in self.images), None)


def main() -> None:
    model, pack = Path(sys.argv[1]), Path(sys.argv[2]) / "pack"
    card = json.loads((model / "model.json").read_text())
    spec, size = card["network"], card["network"]["input_size"]
    weights = load_file(model / card["members"][0]["file"])
    network = timm.create_model("resnet18", num_classes=0)
    network.layer4 = torch.nn.Identity()
    network.load_state_dict(weights, strict=False)
    pixels = np.fromfile(pack / "pixels.u8", np.uint8).reshape(-1, 1, size, size)
    images = np.float32((pixels / 255 - spec["grey_mean"]) / spec["grey_deviation"]).repeat(3, 1)
    samples = json.loads((pack / "index.json").read_text())["samples"]
    patients = np.array([sample["patient"] for sample in samples])

    def study_scores(file: Path) -> Any:
        session = onnxruntime.InferenceSession(file)
        views = [images, images[..., ::-1]] if spec["average_mirror"] else [images]
        pooled = [[session.run(None, {"images": i[None].copy()})[0][0] for i in v] for v in views]
        features = torch.from_numpy(np.mean(pooled, 0)) - weights["fc.feature_mean"]
        logits = features / weights["fc.feature_deviation"] @ weights["fc.weight"].T
        scores = (logits + weights["fc.bias"]).sigmoid().mean(1).numpy()
        return np.array([scores[patients == patient].mean() for patient in np.unique(patients)])

    with tempfile.TemporaryDirectory() as scratch:
        plain, small = Path(scratch, "plain.onnx"), Path(scratch, "small.onnx")
        example = (torch.zeros(1, 3, size, size),)
        torch.onnx.export(network.eval(), example, plain, input_names=["images"], dynamo=False)
        quantization.quantize_static(
            plain,
            small,
            Calibration(images[::10]),
            per_channel=True,
            activation_type=quantization.QuantType.QUInt8,
            op_types_to_quantize=["Conv", "Relu"],
        )
        moves = np.abs(study_scores(small) - study_scores(plain))
    print(f"Mean {moves.mean():.4f}, most {moves.max():.4f}.")
    print(f"{(moves > 0.01).sum()} of {moves.size} studies move by more than 0.01.")


if __name__ == "__main__":
    main()
