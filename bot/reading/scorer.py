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
    return tomllib.loads("\n".join(texts))


def score(question: str, cues: Iterable[str]) -> float:
    """The log-odds of a yes. The questions are the tables of weights.toml."""
    table = weights()[question]
    return math.fsum(filter(None, map(table.get, cues)))


def likelihood(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


class Scorer:
    """Answers the questions about one post. This one goes by the cues alone."""

    def score(self, question: str, cues: Iterable[str], about: object = None, option: object = None) -> float:
        """`about` is a mention, an event or an attack, or None for the whole post."""
        return score(question, cues)

    def reasons(
        self, question: str, cues: Iterable[str], about: object = None, option: object = None
    ) -> dict[str, float]:
        """What the score is the sum of."""
        table = weights()[question]
        return {cue: table[cue] for cue in cues if cue in table}

    def chance(self, question: str, cues: Iterable[str], about: object = None, option: object = None) -> float:
        return likelihood(self.score(question, cues, about, option))

    def shares(self, question: str, options: Mapping[T, Iterable[str]], about: object) -> dict[T, float]:
        """The chance of each option, of which one is right."""
        scores = {option: self.score(question, cues, about, option) for option, cues in options.items()}
        best = max(scores.values())
        total = sum(math.exp(each - best) for each in scores.values())
        return {option: math.exp(each - best) / total for option, each in scores.items()}
