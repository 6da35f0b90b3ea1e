"""These tests run the real encoder. The first run fetches its base model."""

import pytest
from huggingface_hub import hf_hub_download

from bot.reading import warm_up
from bot.reading.encoder.network import BASE


@pytest.fixture(scope="session")
def _hub():
    """Only the hub's being out of reach skips them. A wrong revision or a lost adapter fails them."""
    try:
        hf_hub_download(BASE, "config.json")
    except OSError as error:
        pytest.skip(f"The hub does not serve {BASE}: {error}")


@pytest.fixture(autouse=True)
def with_the_encoder(_hub):
    warm_up(encoder=True)
    yield
    warm_up(encoder=False)
