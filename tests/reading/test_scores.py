"""Floors under the scores. The weights are fitted to these sets, so the scores flatter the reader."""

from pathlib import Path

import pytest

from scripts.score_reader import load, shares

POSTS = Path(__file__).parent / "posts"


@pytest.mark.parametrize("file", sorted(POSTS.glob("*.jsonl")), ids=lambda file: file.stem)
def test_scores_hold(file):
    scores = shares(load(file))
    for language in ("en", "ru"):
        assert scores[f"{language} zone right"] >= 0.89
        assert scores[f"{language} zone wrong"] <= 0.05
        assert scores[f"{language} actions right"] >= 0.85
