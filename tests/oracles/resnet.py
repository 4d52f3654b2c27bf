"""Writes resnet.json: what timm's ResNets compute from tensors filled by one seeded formula.

tests/core/NnTest.cpp fills ours the same way. timm's own initialisation zeroes the last scale of
each block, which would hide a wrong block. Needs PyTorch and timm:

    python tests/oracles/resnet.py > tests/oracles/resnet.json
"""

import json
import math

import numpy as np
import timm
import torch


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
    model: torch.nn.Module = timm.create_model(architecture, num_classes=3).double()
    for name, tensor in model.state_dict().items():
        if tensor.dim() == 0:
            continue
        values = noise(name, tuple(tensor.shape))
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
    logits = model(images(4, 96))
    targets = torch.tensor([[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]]).double()
    loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, targets)
    parameters = dict(model.named_parameters())
    gradients = torch.autograd.grad(loss, list(parameters.values()))
    return {
        "logits": logits.flatten().tolist(),
        "loss": loss.item(),
        # Each gradient's length, and its projection on a fixed direction.
        "gradients": {
            name: [grad.norm().item(), (grad * noise(name, tuple(grad.shape))).sum().item()]
            for name, grad in zip(parameters, gradients, strict=True)
        },
    }


def inference() -> dict[str, object]:
    """The score, and Grad-CAM as Selvaraju et al. define it, by a backward pass."""
    model = filled("resnet18").eval()
    maps: list[torch.Tensor] = []
    model.get_submodule("layer4").register_forward_hook(lambda _, __, out: maps.append(out))
    logits = model(images(1, 256))
    (gradient,) = torch.autograd.grad(logits.sum(), maps[0])
    weights = gradient.sum((2, 3), keepdim=True)
    return {
        "score": logits.sigmoid().mean().item(),
        "grad_cam_before_relu": (weights * maps[0]).sum(1).flatten().tolist(),
    }


if __name__ == "__main__":
    results = {name: training_step(name) for name in ("resnet18", "resnet34")}
    print(json.dumps({"timm": timm.__version__, **results, "inference": inference()}))
