"""Reading a submitted form."""

from typing import Any

from bot.chat.client import Interaction
from rules.refusal import Refusal


class NotANumber(Refusal):
    text: str


def typed_in(interaction: Interaction) -> dict[str, str]:
    """Each labelled text box's id, and what was typed in it."""
    data: Any = interaction.data
    boxes = (part["component"] for part in data["components"] if "component" in part)
    return {box["custom_id"]: box["value"] for box in boxes}


def whole_number(text: str) -> int:
    try:
        return int(text.replace("−", "-"))
    except ValueError:
        raise NotANumber(text) from None
