"""Asks the encoder about the parts of the body that the grammar found in a post."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from threading import Lock

import torch
from safetensors.torch import load_file

from bot.reading.blows.fight import Fight
from bot.reading.encoder.marking import MarkedPost, Span
from bot.reading.encoder.network import TRAINED_PART, WINDOW, Network, base_tokenizer, word_scores
from bot.reading.mentions import Mention

LONGEST_POST = 4000
"""In characters. A longer one would take too long, and is left to the grammar."""
_OVERLAP = 64
"""Of two windows, in tokens."""
_REMEMBERED = 64
"""Posts. Finding one and ruling on it reads it several times."""
_TRUST_IN_CUES, _TRUST_IN_ENCODER = 0.5, 0.7
"""What the log-odds of each are multiplied by."""
_LEAN = 0.7
"""Added to that. Without it, the two together name too few zones, and no fewer wrong ones."""


class Encoder:
    def __init__(self) -> None:
        self._tokenizer, self._network = base_tokenizer(), Network()
        self._network.load_state_dict(self._network.state_dict() | load_file(TRAINED_PART))
        self._in_use = Lock()
        self._scores = lru_cache(_REMEMBERED)(self._scores_of)

    def opinions(self, fight: Fight, by_cues: Mapping[Mention, float]) -> dict[Mention, float]:
        """The log-odds that a speaker's blow goes at each mention, by the cues and the network together."""
        if not by_cues or len(fight.story.post) > LONGEST_POST:
            return {}
        marked = MarkedPost(fight)
        scores = self._scores(marked.text, tuple(marked.span_of(each.token) for each in by_cues))
        return {
            mention: _TRUST_IN_CUES * by_cues[mention] + _TRUST_IN_ENCODER * own + _LEAN
            for mention, own in zip(by_cues, scores, strict=True)
        }

    def _scores_of(self, text: str, words: Sequence[Span]) -> list[float]:
        """Each word is weighed in the window that has it nearest the middle. No other window is run."""
        with self._in_use, torch.inference_mode():
            windows = self._tokenizer(
                text.encode(errors="replace").decode(),  # it cannot take half of a surrogate pair
                max_length=WINDOW,
                stride=_OVERLAP,
                truncation=True,
                return_overflowing_tokens=True,
                return_offsets_mapping=True,
            )
            ids, tokens = windows["input_ids"], windows["offset_mapping"]
            chosen = [max(range(len(ids)), key=lambda at: _margin(word, tokens[at])) for word in words]
            scores = {at: word_scores(self._network([ids[at]])[0], tokens[at], words) for at in set(chosen)}
        return [float(scores[window][at]) for at, window in enumerate(chosen)]


def _margin(word: Span, tokens: Sequence[Span]) -> int:
    """From the word to the window's nearer end. The tokens that open and close a window have no place."""
    return min(word[0] - tokens[1][0], tokens[-2][1] - word[1])
