"""Loads the encoder. Nothing else imports it, so a host without the extra never meets PyTorch."""

from functools import cache
from importlib.util import find_spec

from bot.reading.blows.fight import SecondOpinion

NOT_INSTALLED = 'The encoder is not installed. Unset READER_ENCODER, or in the checkout run: pip install ".[encoder]"'
NO_MODEL = (
    "The encoder's model cannot be loaded. Its first use fetches 2.3 GB from huggingface.co into the folder HF_HOME, "
    "so check the network and that folder, or unset READER_ENCODER.\n{cause}"
)


class NoEncoder(Exception):
    """The encoder is not installed, or its model cannot be loaded. The text tells the host what to do."""


def is_installed() -> bool:
    return all(map(find_spec, ("torch", "transformers")))


@cache
def load_encoder() -> SecondOpinion:
    if not is_installed():
        raise NoEncoder(NOT_INSTALLED)
    from bot.reading.encoder.scoring import Encoder

    try:
        return Encoder().opinions
    except OSError as error:
        raise NoEncoder(NO_MODEL.format(cause=error)) from None
