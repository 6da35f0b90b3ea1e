"""Which turn a roll belongs to."""

from bot.game.desk import Desk
from bot.game.entry import Post
from rules.character import Character


def turn_key(desk: Desk, character: Character, post: Post | None) -> str | None:
    """Several rolls for one post are one turn. A roll with no post is a turn of its own."""
    return f"post:{post.key}" if post else None


def in_scene(desk: Desk, character: Character) -> bool:
    """Whether the character takes part in a scene in the caller's channel."""
    return False


def scene_opponent(desk: Desk, character: Character) -> Character | None:
    """The other fighter of a two-fighter scene."""
    return None
