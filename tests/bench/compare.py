"""Runs Sonograde and each peer in turn, on the same inputs and threads, and prints the ratios."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import inputs
import torch

HERE = Path(__file__).parent
BUILD = HERE.parents[1] / "build"
RUNNER = BUILD / "bin/sonograde"
IMAGES = 128
EPOCHS = 3

Timing = Callable[[], float]


def output_of(*command: object) -> Any:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr}")
    return json.loads(done.stdout)


def launching(*command: object) -> Timing:
    def seconds() -> float:
        start = time.perf_counter()
        output_of(*command)
        return time.perf_counter() - start

    return seconds


class Bench:
    def __init__(self, work: Path, frames: list[Any], rounds: int) -> None:
        self.work = work
        self.frames = frames
        self.rounds = rounds
        self.weights = inputs.write_weights(work / "resnet18.safetensors")
        self.pack = inputs.write_pack(work / "pack", frames)
        self.missed = False

    def report(self, measure: str, ours: Timing, theirs: Timing, target: float) -> None:
        """The two alternate, so that a busy moment on the machine falls on both."""
        pairs = [(ours(), theirs()) for _ in range(self.rounds)]
        own, other = (statistics.median(times) for times in zip(*pairs, strict=True))
        ratio = statistics.median(their / our for our, their in pairs)
        self.missed |= ratio < target
        verdict = "" if ratio >= target else "  missed"
        print(f"{measure:44}{own:8.2f}{other:8.2f}{ratio:7.2f}{target:8.1f}{verdict}", flush=True)

    def scoring(self) -> None:
        for count, target in ((12, 4), (120, 3)):
            study = inputs.write_study(self.work / f"study-{count}", self.frames[:count])
            # Every image counts, so that ours too has all of the work to do.
            score = (RUNNER, "score", study, "--json", "--overrule")
            result = output_of(*score)["studies"][0]
            if sum(image["score"] is not None for image in result["images"]) < count:
                raise SystemExit("Sonograde left some of the pictures unscored")
            script = launching(sys.executable, HERE / "script.py", self.weights, study)
            script()  # Into the file cache, as ours has been.
            self.report(
                f"Launch to scores, {count} images, script", launching(*score), script, target
            )
            drawn = launching(*score, "--force", "--attention", self.work / f"attention-{count}")
            self.report(
                f"Attention pictures, {count} images, without", drawn, launching(*score), 0.9
            )

    def inference(self) -> None:
        scores: dict[str, list[float]] = {}

        def timing(name: str, *command: object) -> Timing:
            def seconds() -> float:
                result = output_of(*command, self.weights, self.pack / "pixels.u8")
                scores[name] = result["scores"]
                return float(result["seconds"])

            return seconds

        ours = timing("ours", BUILD / "tests/bench_inference")
        for kind, name, target in (("eager", "eager PyTorch", 1.7), ("onnx", "ONNX Runtime", 0.8)):
            theirs = timing(kind, sys.executable, HERE / "inference.py", kind)
            self.report(f"ResNet-18, {IMAGES} images, {name}", ours, theirs, target)
            apart = max(abs(a - b) for a, b in zip(scores["ours"], scores[kind], strict=True))
            if apart > 1e-4:
                raise SystemExit(f"The scores differ from those of {name} by {apart}")

    def training(self) -> None:
        recipe = json.loads((BUILD / "share/sonograde/recipes/li-steatosis.json").read_text())
        recipe["training"]["folds"] = 0
        recipe["training"]["tuning"]["epochs"] = EPOCHS
        (self.work / "recipe.json").write_text(json.dumps(recipe))
        self.training_on("cpu", self.pack, 1.2)
        if torch.cuda.is_available():
            self.training_on("cuda", inputs.write_pack(self.work / "large", 64 * self.frames), 2)
        else:
            print("GPU training: there is no GPU here.")

    def training_on(self, device: str, pack: Path, target: float) -> None:
        def later_epochs(ends: list[float]) -> float:
            return (ends[-1] - ends[0]) / (EPOCHS - 1)

        def ours() -> float:
            job = self.work / "job"
            shutil.rmtree(job, ignore_errors=True)
            fit = (BUILD / "bin/sonograde-fit", pack, self.work / "recipe.json")
            output_of(*fit, "--out", job, "--weights", self.weights, "--device", device)
            events = map(json.loads, (job / "events.jsonl").read_text().splitlines())
            return later_epochs([event["time"] for event in events if event["event"] == "epoch"])

        def theirs() -> float:
            peer = (sys.executable, HERE / "training.py", self.weights, pack, EPOCHS, device)
            return later_epochs(output_of(*peer))

        self.report(f"An epoch of training on {device}, timm", ours, theirs, target)


def main() -> int:
    parts = ["scoring", "inference", "training"]
    parser = argparse.ArgumentParser("./run bench", description=__doc__)
    parser.add_argument("--pictures", type=Path, help="livers as PNG (default: simulated ones)")
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: options.threads])
    os.environ["OMP_NUM_THREADS"] = str(options.threads)

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        pictures = options.pictures or work / "simulated"
        if not options.pictures:
            output_of(RUNNER, "samples", "cohort", "--out", pictures, "--json")
        bench = Bench(work, inputs.frames_in(pictures, IMAGES), options.rounds)
        heading = f"Seconds on {options.threads} threads, and the peer"
        print(f"{heading:44}{'Ours':>8}{'Peer':>8}{'Ratio':>7}{'Target':>8}")
        for part in [options.only] if options.only else parts:
            getattr(bench, part)()
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
