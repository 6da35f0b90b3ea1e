"""These tests run the real encoder. The first run fetches its base model."""

import pytest

from bot.reading import warm_up


@pytest.fixture(autouse=True)
def with_the_encoder():
    warm_up(encoder=True)
    yield
    warm_up()
