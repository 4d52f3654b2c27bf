"""Trains Li's ResNet-18 with timm and a DataLoader, and prints when each epoch ended.

usage: training.py WEIGHTS PACK EPOCHS cpu|cuda
"""

import json
import os
import sys
import time
from pathlib import Path

import numpy as np
import torch
from script import SIZE, network
from torch.utils.data import DataLoader, Dataset
from torchvision.transforms import v2


class Images(Dataset):  # type: ignore[misc]
    """Preprocessed beforehand and held in memory, as ours are. The changes are li-steatosis's."""

    def __init__(self, pack: Path) -> None:
        pixels = np.fromfile(pack / "pixels.u8", np.uint8)
        self.pixels = torch.from_numpy(pixels).view(-1, 1, SIZE, SIZE)
        samples = json.loads((pack / "index.json").read_text())["samples"]
        self.labels = [sample["label"] for sample in samples]
        self.change = v2.Compose(
            [
                v2.RandomResizedCrop(SIZE, scale=(0.49, 1), ratio=(1, 1)),
                v2.ToDtype(torch.float32, scale=True),
                v2.RandomApply([v2.RandomAffine(10, scale=(0.9, 1.1))]),
                v2.RandomApply([v2.ColorJitter(0.2, 0.2)]),
                v2.RandomApply([v2.GaussianNoise(sigma=0.01)]),
                v2.Normalize([0.449], [0.226]),
            ]
        )

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, index: int) -> tuple[torch.Tensor, torch.Tensor]:
        target = (self.labels[index] > torch.arange(3)).float()
        return self.change(self.pixels[index]).repeat(3, 1, 1), target


def main() -> None:
    pack, device = Path(sys.argv[2]), sys.argv[4]
    gpu = device == "cuda"
    torch.backends.cudnn.benchmark = True
    model = network(Path(sys.argv[1])).train().to(device)
    optimiser = torch.optim.SGD(model.parameters(), 0.0005, momentum=0.9, weight_decay=0.0001)
    loader = DataLoader(
        Images(pack),
        batch_size=32,
        shuffle=True,
        num_workers=min(8, int(os.environ["OMP_NUM_THREADS"])),
        persistent_workers=True,
        pin_memory=gpu,
    )
    ends = []
    for _ in range(int(sys.argv[3])):
        for images, targets in loader:
            with torch.autocast(device, torch.bfloat16, enabled=gpu):
                logits = model(images.to(device, non_blocking=True))
            loss = torch.nn.functional.binary_cross_entropy_with_logits(
                logits.float(), targets.to(device, non_blocking=True)
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
        torch.save([model.state_dict(), optimiser.state_dict()], pack / "checkpoint.pt")
        ends.append(time.perf_counter())
    print(json.dumps(ends))


if __name__ == "__main__":
    main()
