"""Weighs the cues that the grammar found. The weights are fitted by scripts/train_reader.py and train_blows.py."""

import math
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import TypeVar

_PACKAGES = ("bot.reading", "bot.reading.blows")
T = TypeVar("T")


@cache
def weights() -> Mapping[str, Mapping[str, float]]:
    texts = ((files(package) / "weights.toml").read_text(encoding="utf-8") for package in _PACKAGES)
    return tomllib.loads("\n".join(texts), parse_float=cache(float))  # thousands have the same weight


def score(question: str, cues: Iterable[str]) -> float:
    """The log-odds of a yes. The questions are the tables of weights.toml."""
    table = weights()[question]
    return math.fsum(filter(None, map(table.get, cues)))


def shares(question: str, options: Mapping[T, Iterable[str]]) -> dict[T, float]:
    """The chance of each option, of which one is right."""
    scores = {option: score(question, cues) for option, cues in options.items()}
    best = max(scores.values())
    total = sum(math.exp(each - best) for each in scores.values())
    return {option: math.exp(each - best) / total for option, each in scores.items()}


def likelihood(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)
