"""Writes networks.json: what timm's networks compute from tensors filled by one seeded formula.

tests/core/NnTest.cpp fills ours the same way. timm's own initialisation zeroes the last scale of
each block, which would hide a wrong block. Needs PyTorch and timm:

    python tests/oracles/networks.py > tests/oracles/networks.json
"""

import json
import math
import re

import numpy as np
import timm
import torch

# Ours, then timm's. Sizes are odd where that exercises a network's padding.
ARCHITECTURES = {
    "resnet18": ("resnet18", 96),
    "resnet34": ("resnet34", 64),
    "resnet50": ("resnet50", 64),
    "resnet152": ("resnet152", 64),
    "seresnet50": ("legacy_seresnet50", 70),
    "seresnet152": ("legacy_seresnet152", 64),
    "densenet201": ("densenet201", 64),
    "efficientnet-b7": ("tf_efficientnet_b7", 54),
    "vgg19": ("vgg19", 64),
}


def our_name(name: str) -> str:
    """Every head is called fc here."""
    return re.sub(r"^(last_linear|classifier|head\.fc)\.", "fc.", name)


def noise(name: str, shape: tuple[int, ...]) -> torch.Tensor:
    """Values in [-1, 1): SplitMix64 of each index, seeded by the name."""
    seed = 0
    for letter in name.encode():
        seed = (seed * 31 + letter) % 2**32
    z = (np.arange(math.prod(shape), dtype=np.uint64) + np.uint64(seed)) * np.uint64(
        0x9E3779B97F4A7C15
    )
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return torch.from_numpy((z >> np.uint64(11)) * 2.0**-52 - 1).reshape(shape)


def filled(architecture: str) -> torch.nn.Module:
    model: torch.nn.Module = timm.create_model(
        ARCHITECTURES[architecture][0], num_classes=3, drop_rate=0
    ).double()
    for name, tensor in model.state_dict().items():
        if tensor.dim() == 0:
            continue
        values = noise(our_name(name), tuple(tensor.shape))
        if tensor.dim() > 1:
            tensor.copy_(values * math.sqrt(2 / tensor[0].numel()))
        elif name.endswith(("weight", "running_var")):
            tensor.copy_(1 + 0.5 * values)
        else:
            tensor.copy_(0.2 * values)
    return model


def images(count: int, size: int) -> torch.Tensor:
    grey = ((noise("images", (count, 1, size, size)) + 1) * 128).floor() / 255
    return ((grey - 0.449) / 0.226).expand(-1, 3, -1, -1)


def training_step(architecture: str) -> dict[str, object]:
    model = filled(architecture).train()
    size = ARCHITECTURES[architecture][1]
    logits = model(images(4, size))
    targets = torch.tensor([[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]).double()
    loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, targets)
    parameters = dict(sorted((our_name(name), each) for name, each in model.named_parameters()))
    gradients = torch.autograd.grad(loss, list(parameters.values()))
    return {
        "size": size,
        "logits": logits.flatten().tolist(),
        "loss": loss.item(),
        # In the order of their names: each gradient's length, and its projection on a direction.
        "gradients": [
            [
                float(f"{figure.item():.9g}")
                for figure in (grad.norm(), (grad * noise(name, tuple(grad.shape))).sum())
            ]
            for name, grad in zip(parameters, gradients, strict=True)
        ],
    }


def inference(architecture: str, last_block: str, size: int) -> dict[str, object]:
    """The score, and Grad-CAM as Selvaraju et al. define it, by a backward pass."""
    model = filled(architecture).eval()
    maps: list[torch.Tensor] = []
    model.get_submodule(last_block).register_forward_hook(lambda _, __, out: maps.append(out))
    logits = model(images(1, size))
    (gradient,) = torch.autograd.grad(logits.sum(), maps[0])
    weights = gradient.sum((2, 3), keepdim=True)
    return {
        "size": size,
        "score": logits.sigmoid().mean().item(),
        "grad_cam_before_relu": (weights * maps[0]).sum(1).flatten().tolist(),
    }


if __name__ == "__main__":
    results = {
        "timm": timm.__version__,
        "training": {name: training_step(name) for name in ARCHITECTURES},
        "inference": {
            "resnet18": inference("resnet18", "layer4", 256),
            "seresnet50": inference("seresnet50", "layer4", 224),
            "densenet201": inference("densenet201", "features", 224),
            "efficientnet-b7": inference("efficientnet-b7", "bn2", 200),
            "vgg19": inference("vgg19", "features", 224),
        },
    }
    print(json.dumps(results, separators=(",", ":")))
