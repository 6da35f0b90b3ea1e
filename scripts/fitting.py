"""Fits the weights of cues to labelled examples, and writes them. It is deterministic."""

import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

STEP = 0.2
RUNS = 4
"""Each takes the examples in another order. Two single runs may differ by three points on people's text."""
RAREST = 3
"""A cue seen in fewer examples gets no weight."""
FIRM = 8
"""A prior this large is a rule, and is not trained."""
LIGHTEST = 0.1
"""A smaller weight is dropped."""

Weights = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Example:
    rows: Sequence[tuple[str, Collection[str]]]
    """A table and some cues, for each thing that gets a score."""
    slopes: Callable[[list[float]], Sequence[float]]
    """Of the log-likelihood of the label, by each score."""


def no_dropout(cue: str) -> float:
    return 0


def fit(
    examples: Sequence[Example],
    priors: Weights,
    epochs: int,
    shrinkage: float,
    dropout: Callable[[str], float] = no_dropout,
) -> Weights:
    """`shrinkage` pulls every weight towards its prior, or 0.

    `dropout` is the share of the times that a cue counts only as its prior, so that no answer comes to rest on it.

    The later half of each run's epochs are averaged. The cues are numbered, for speed.
    """
    seen = Counter(key for each in examples for key in {(table, cue) for table, cues in each.rows for cue in cues})
    given = {(table, cue): float(weight) for table in priors for cue, weight in priors[table].items()}
    keys = sorted({*given, *(key for key in seen if seen[key] >= RAREST)})
    numbers = {key: at for at, key in enumerate(keys)}
    starts = [given.get(key, 0.0) for key in keys]
    pulls = [shrinkage / max(seen[key], 1) for key in keys]
    kept = [1 - dropout(cue) for _, cue in keys]
    numbered = [
        ([sorted(numbers[table, cue] for cue in cues if (table, cue) in numbers) for table, cues in each.rows], each)
        for each in examples
    ]
    descent = partial(_descend, numbered, starts, pulls, kept, epochs)
    history = [found for seed in range(RUNS) for found in list(descent(random.Random(seed)))[epochs // 2 :]]
    tables: Weights = {table: {} for table in priors}
    for (table, cue), *weights in zip(keys, *history, strict=True):
        if abs(weight := sum(weights) / len(weights)) >= LIGHTEST:
            tables[table][cue] = round(weight, 2)
    return tables


def _descend(
    examples: Sequence[tuple[list[list[int]], Example]],
    starts: Sequence[float],
    pulls: Sequence[float],
    kept: Sequence[float],
    epochs: int,
    shuffler: random.Random,
) -> Iterator[list[float]]:
    """AdaGrad. Yields the weights after each epoch."""
    found, travelled = list(starts), [math.inf if abs(start) >= FIRM else 0.5 for start in starts]
    for _ in range(epochs):
        for rows, example in shuffler.sample(examples, len(examples)):
            slopes: dict[int, float] = defaultdict(float)
            gains = {at: (kept[at] == 1 or shuffler.random() < kept[at]) / kept[at] for row in rows for at in row}
            scores = [sum([starts[at] + gains[at] * (found[at] - starts[at]) for at in row]) for row in rows]
            for row, slope in zip(rows, example.slopes(scores), strict=True):
                for at in row:
                    slopes[at] += slope * gains[at]
            for at, slope in slopes.items():
                slope -= pulls[at] * (found[at] - starts[at])
                travelled[at] += slope * slope
                found[at] += STEP * slope / math.sqrt(travelled[at])
        yield list(found)


def write(tables: Mapping[str, Mapping[str, float]], file: Path, script: str) -> None:
    lines = [f"# Written by scripts/{script}. A cue above 0 speaks for a yes, and below 0 against."]
    for table, found in tables.items():
        lines += ["", f"[{table}]", *(f"{json.dumps(cue, ensure_ascii=False)} = {it}" for cue, it in found.items())]
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")
