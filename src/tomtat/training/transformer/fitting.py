"""The training loop: on a GPU if there is one, with checkpoints from which it resumes."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from tomtat.training.progress import report
from tomtat.training.transformer.precision import reduced_precision
from tomtat.training.transformer.soap import BETAS, Soap

Batch = dict[str, Tensor]
Lessons = Callable[[int], Iterator[Batch]]  # endless batches, from a seed

_WARMING = 150  # steps over which the rate rises, or a tenth of a short run
_COOLING = 0.6  # the last share of a run, over which the rate falls to nothing
_AHEAD = 40  # batches; a worker makes dozens at once, and must start on the next before they run out
_REPORT_SECONDS, _CHECKPOINT_SECONDS = 20, 180


@dataclass(frozen=True, slots=True)
class Schedule:
    """A run ends after its steps or its seconds, whichever come first. A weight takes the first rate whose key starts
    its name."""

    rates: dict[str, float]
    steps: float = float("inf")
    seconds: float = float("inf")
    checkpoint: Path | None = None
    workers: int = 0  # processes that make batches
    dropout: float = 0  # a twentieth doubles the loss of a network that has had none
    parts: int = 1  # batches of a step; each has a thread of its own, which wastes less than sharing every product
    seed: int = 0
    is_plain: bool = False  # AdamW for all weights, which is cheaper where batches are small


class _Stream(IterableDataset[Batch]):
    def __init__(self, lessons: Lessons, seed: int) -> None:
        self._lessons, self._seed = lessons, seed

    def __iter__(self) -> Iterator[Batch]:
        worker = get_worker_info()
        return self._lessons(1000 * self._seed + (worker.id if worker else 0))


def best_device() -> torch.device:
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for every shape of batch
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fit(network: nn.Module, phases: Iterable[tuple[float, Lessons]], schedule: Schedule) -> None:
    """Trains a network that returns its named losses. Each phase runs up to its share of the run; the last is 1."""
    cores = torch.get_num_threads()
    threads = min(cores, schedule.parts)
    try:
        with ThreadPoolExecutor(threads, initializer=torch.set_num_threads, initargs=(cores // threads,)) as pool:
            torch.set_num_threads(1)
            _run(network, phases, schedule, pool)
    finally:
        torch.set_num_threads(cores)


def _run(network: nn.Module, phases: Iterable[tuple[float, Lessons]], schedule: Schedule, pool: Executor) -> None:
    device = best_device()
    network.to(device).train()
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = schedule.dropout
    optimizers = _optimizers(network, schedule)
    step, seconds = _resume(network, optimizers, schedule.checkpoint)

    def done() -> float:
        return max(step / schedule.steps, seconds / schedule.seconds)

    def learn(batch: Batch) -> Batch:
        with reduced_precision(device):
            losses = network(**{name: tensor.to(device, non_blocking=True) for name, tensor in batch.items()})
        shares = {name: loss / schedule.parts for name, loss in losses.items()}
        torch.autograd.backward(list(shares.values()))
        return {name: share.detach() for name, share in shares.items()}

    sums: dict[str, Any] = {}
    reported_step, reported, saved = step, seconds, seconds
    for end, lessons in phases:
        loader = DataLoader(
            _Stream(lessons, schedule.seed + step),
            batch_size=None,
            num_workers=schedule.workers,
            pin_memory=device.type == "cuda",
            prefetch_factor=_AHEAD if schedule.workers else None,
        )
        batches, began = iter(loader), time.monotonic() - seconds
        while done() < end:
            for losses in pool.map(learn, islice(batches, schedule.parts)):
                sums = {name: sums.get(name, 0) + loss for name, loss in losses.items()}
            warmth = min((step + 1) / min(_WARMING, schedule.steps / 10), (1 - done()) / _COOLING, 1)
            _update(network, optimizers, warmth, pool)
            step, seconds = step + 1, time.monotonic() - began
            if seconds - reported > _REPORT_SECONDS or done() >= 1:
                means = ", ".join(f"{name} {total / (step - reported_step):.3f}" for name, total in sums.items())
                left = seconds * max(1 / done() - 1, 0) / 60
                report(f"{min(done(), 1):4.0%}, step {step:,}, {left:.0f} min left; loss: {means}")
                sums, reported_step, reported = {}, step, seconds
            if schedule.checkpoint and seconds - saved > _CHECKPOINT_SECONDS:
                _save(schedule.checkpoint, network, optimizers, step, saved := seconds)
    network.eval()


def _optimizers(network: nn.Module, schedule: Schedule) -> list[torch.optim.Optimizer]:
    """SOAP for each of the layers' matrices, and AdamW for all else."""
    matrices, others = [], []
    waiting = dict(network.named_parameters())
    for prefix, rate in schedule.rates.items():
        own = {name: waiting.pop(name) for name in list(waiting) if name.startswith(prefix)}
        inner = [name for name, weight in own.items() if ".layer." in name and weight.ndim == 2]
        matrices += [{"params": [own.pop(name)], "lr": rate, "peak": rate} for name in inner if not schedule.is_plain]
        others.append({"params": list(own.values()), "lr": rate, "peak": rate})
    adam = torch.optim.AdamW(others, betas=BETAS, weight_decay=0, fused=True)
    return [adam, *(Soap([matrix], 0.03) for matrix in matrices)]


def _update(network: nn.Module, optimizers: list[torch.optim.Optimizer], share_of_peak: float, pool: Executor) -> None:
    def step(optimizer: torch.optim.Optimizer) -> None:
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * share_of_peak
        optimizer.step()
        optimizer.zero_grad()

    nn.utils.clip_grad_norm_(network.parameters(), 1.0)
    list(pool.map(step, optimizers))


def _save(path: Path, network: nn.Module, optimizers: list[torch.optim.Optimizer], step: int, seconds: float) -> None:
    draft = path.with_name(f"{path.name}.draft")
    torch.save([step, seconds, network.state_dict(), *(each.state_dict() for each in optimizers)], draft)
    draft.replace(path)


def _resume(network: nn.Module, optimizers: list[torch.optim.Optimizer], path: Path | None) -> tuple[int, float]:
    if path is None or not path.exists():
        return 0, 0.0
    step, seconds, weights, *states = torch.load(path, "cpu", weights_only=True)
    network.load_state_dict(weights)
    for optimizer, state in zip(optimizers, states, strict=True):
        optimizer.load_state_dict(state)
    report(f"Resuming at step {step:,}")
    return step, seconds
