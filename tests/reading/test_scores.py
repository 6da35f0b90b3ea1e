"""Floors under the scores. The weights are fitted to these sets, so the scores flatter the reader."""

from pathlib import Path

import pytest

from scripts.score_reader import load, shares

POSTS = Path(__file__).parent / "posts"


@pytest.mark.parametrize("file", sorted(POSTS.glob("*.jsonl")), ids=lambda file: file.stem)
def test_scores_hold(file):
    for name, share in shares(load(file)).items():
        assert share <= 0.05 if name.endswith("wrong") else share >= 0.85, name
