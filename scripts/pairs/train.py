"""Fine-tune the network, on one core that has bfloat16 arithmetic.

python -m scripts.pairs.train EXAMPLES OUT.pt [--start IN.pt] [--rate R] NAME=PASSES...

EXAMPLES holds NAME.jsonl. The score printed at the end is that of check.jsonl.
"""

import argparse
import random
import time
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from scripts.pairs.example import RELATIONS, Example, read_examples
from scripts.pairs.network import Network, load_network

_BATCH_PIECES = 640
_RIVAL = 0.3
"""The weight of "no other relation holds" for a pair whose source gives it just one."""
_MASK = 103
_NAMES = torch.tensor([1, 2, 7])
"""The marks of names, which are often hidden so that the network reads rather than remembers."""


def inputs(batch: Sequence[Example]) -> list[Tensor]:
    def padded(rows: list[list[int]], filler: int = 0) -> Tensor:
        width = max(map(len, rows))
        return torch.tensor([row + [filler] * (width - len(row)) for row in rows])

    return [
        padded([example.pieces for example in batch]),
        padded([example.marks for example in batch]),
        padded([example.flags for example in batch]),
        padded([[first for _, first, _ in example.arguments] for example in batch]),
        padded([[end for *_, end in example.arguments] for example in batch], 1),
    ]


def targets(batch: Sequence[Example], shape: Sequence[int]) -> tuple[Tensor, Tensor]:
    """The weight of each score as a negative, and for each fact the scores that may carry it."""
    against = np.zeros(shape, np.float32)
    facts = []
    for row, example in enumerate(batch):
        entities = np.array([entity for entity, *_ in example.arguments])
        weights = np.zeros((entities.max() + 1, entities.max() + 1, len(RELATIONS)), np.float32)
        choices = [choice for fact in example.facts for choice in fact]
        for a, b, _ in choices:
            weights[a, b] = weights[b, a] = _RIVAL
        weights[..., slice(None) if example.complete is None else example.complete] = 1
        for a, b in example.unsure:
            weights[a, b] = weights[b, a] = 0
        for choice in choices:
            weights[tuple(choice)] = 0
        weights[np.diag_indices(len(weights))] = 0
        against[row, : len(entities), : len(entities)] = weights[entities][:, entities]
        places = [np.flatnonzero(entities == entity) for entity in range(len(weights))]
        for fact in example.facts:
            cells = [(row, i, j, r) for a, b, r in fact for i, j in product(places[a], places[b])]
            facts.append(np.ravel_multi_index(tuple(zip(*cells, strict=True)), shape))
    width = max(map(len, facts), default=1)
    carriers = np.array([np.resize(fact, width) for fact in facts], np.int64).reshape(-1, width)
    return torch.from_numpy(against), torch.from_numpy(carriers)


def loss(scores: Tensor, against: Tensor, carriers: Tensor) -> Tensor:
    """Each fact must beat a threshold of 0, which must beat all of a pair's negatives (ATLOP)."""
    missed = functional.softplus(-scores.flatten()[carriers].amax(-1)).sum()
    return missed + (scores.clamp(max=30).exp() * against).sum(-1).log1p().sum()


def batches(examples: list[Example]) -> list[list[Example]]:
    """Of like length, so that little is padding."""
    found: list[list[Example]] = [[]]
    for example in sorted(
        examples, key=lambda e: (len(e.pieces) // 3, len(e.arguments) + 3 * random.random())
    ):
        if len(found[-1]) * len(example.pieces) >= _BATCH_PIECES:
            found.append([])
        found[-1].append(example)
    random.shuffle(found)
    return found


def schedule(sets: dict[str, list[Example]], passes: dict[str, float]) -> list[list[Example]]:
    """In rounds, so that no batch holds one sentence twice."""
    rounds = max(1, round(max(passes.values())))
    drawn = {
        name: [e for _ in range(int(n) + 1) for e in random.sample(sets[name], len(sets[name]))][
            : int(n * len(sets[name]))
        ]
        for name, n in passes.items()
    }
    parts = (
        [
            e
            for all_ in drawn.values()
            for e in all_[len(all_) * n // rounds : len(all_) * (n + 1) // rounds]
        ]
        for n in range(rounds)
    )
    return [batch for part in parts for batch in batches(part)]


def train(network: Network, steps: list[list[Example]], rate: float, path: Path) -> None:
    new = [*network.scorer.parameters(), network.marks.weight, network.flags.weight]
    old = [*network.layers.parameters(), *network.embedded.parameters()]
    groups = [{"params": old, "lr": rate}, {"params": new, "lr": 5 * rate}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    pace = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 60, 1, 1.6 * (1 - step / len(steps)))
    )
    network.train()
    total = 0.0
    for number, batch in enumerate(steps, 1):
        pieces, marks, *rest = inputs(batch)
        hidden = torch.rand(pieces.shape) < torch.where(torch.isin(marks, _NAMES), 0.12, 0.03)
        with torch.autocast("cpu", torch.bfloat16):
            scores = network(pieces.masked_fill(hidden & (pieces > 0), _MASK), marks, *rest)
        cost = loss(scores.float(), *targets(batch, scores.shape)) / 20
        cost.backward()
        torch.nn.utils.clip_grad_norm_(new + old, 5.0, foreach=True)
        optimiser.step()
        network.zero_grad()
        pace.step()
        total += cost.item()
        if number % 200 == 0 or number == len(steps):
            print(
                f"{number}/{len(steps)}: loss {total / 200:.2f}, {time.process_time():.0f} s",
                flush=True,
            )
            torch.save(network.state_dict(), path)
            total = 0.0


@torch.no_grad()
def report(network: Network, examples: list[Example]) -> None:
    network.eval()
    right, wrong = [], []
    for batch in batches(examples):
        scores = network(*inputs(batch))
        against, carriers = targets(batch, scores.shape)
        right += scores.flatten()[carriers].amax(-1).tolist()
        wrong += scores[(against == 1) & (scores > 0)].tolist()
    for cut in range(5):
        hits, slips = (sum(score > cut for score in side) for side in (right, wrong))
        precision, recall = hits / max(1, hits + slips), hits / len(right)
        print(f"above {cut}: precision {precision:.3f}, recall {recall:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("passes", nargs="+")
    parser.add_argument("--start", type=Path)
    parser.add_argument("--rate", type=float, default=2e-4)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    random.seed(options.out.name)
    passes = {name: float(n) for name, n in (part.split("=") for part in options.passes)}
    sets = {name: read_examples(options.examples / f"{name}.jsonl") for name in (*passes, "check")}
    network = load_network(options.start)
    train(network, schedule(sets, passes), options.rate, options.out)
    report(network, sets["check"])


if __name__ == "__main__":
    main()
