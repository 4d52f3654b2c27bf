"""Makes the files that Sonograde and its peers are timed on."""

import json
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pydicom
import timm
import torch
from pydicom.uid import UltrasoundImageStorage, generate_uid
from safetensors.torch import save_file
from script import SIZE


def frames_in(folder: Path, count: int) -> list[Any]:
    """Different from each other, since Sonograde would score a repeated frame only once."""
    frames: dict[bytes, Any] = {}
    for file in sorted(folder.rglob("*")):
        if file.suffix == ".png":
            frame = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)
        elif file.suffix == ".dcm":
            frame = pydicom.pixels.pixel_array(file, index=0)
        else:
            continue
        frames[frame.tobytes()] = frame
        if len(frames) == count:
            return list(frames.values())
    raise SystemExit(f"{folder} has fewer than {count} different pictures")


def write_study(folder: Path, frames: list[Any]) -> Path:
    folder.mkdir()
    study = generate_uid()
    for number, frame in enumerate(frames, 1):
        image = pydicom.Dataset()
        image.SOPClassUID = UltrasoundImageStorage
        image.Modality = "US"
        image.PatientID = "BENCH"
        image.PatientAge = "050Y"
        image.StudyInstanceUID = study
        image.InstanceNumber = number
        image.set_pixel_data(frame, "MONOCHROME2", 8)
        image.save_as(folder / f"{number:03}.dcm", enforce_file_format=True)
    return folder


def write_weights(file: Path) -> Path:
    """Random, since speed does not depend on them, and with no block left at zero."""
    torch.manual_seed(1)
    model = timm.create_model("resnet18", num_classes=3, zero_init_last=False)
    with torch.no_grad():
        for _ in range(20):
            model(torch.randn(2, 3, 64, 64))
    unscaled = {"fc.feature_mean": torch.zeros(512), "fc.feature_deviation": torch.ones(512)}
    save_file(model.state_dict() | unscaled, file)
    return file


def write_pack(folder: Path, frames: list[Any]) -> Path:
    folder.mkdir()
    small = [cv2.resize(frame, (SIZE, SIZE), interpolation=cv2.INTER_AREA) for frame in frames]
    np.stack(small).tofile(folder / "pixels.u8")
    samples = [{"patient": i, "label": i % 4} for i in range(len(frames))]
    index = {"format_version": 1, "image_size": SIZE, "samples": samples}
    (folder / "index.json").write_text(json.dumps(index))
    return folder
