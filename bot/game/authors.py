"""Whose character wrote a post, and whom it is likely aimed at. A name attributes a post; it grants nothing."""

import re
from dataclasses import dataclass, replace

from bot.game.attacks import Attack
from bot.game.cast import cast, names_of
from bot.game.desk import Desk
from bot.game.journal import Search, latest
from bot.game.names import fold, holds_name
from bot.game.records import Master, ProxyName
from bot.game.turns import scene_opponent
from bot.reading import Context, names_in
from rules.character import Character, State


@dataclass(frozen=True)
class Author:
    """A member, or the name that a webhook such as PluralKit or Tupperbox posted under."""

    user: str | None = None
    proxy: str | None = None


def written_by(desk: Desk, author: Author, text: str) -> list[Character]:
    """The characters whose post this may be. One means that it is theirs."""
    if author.proxy is not None:
        return _proxied(desk, author.proxy)
    living = [each for each in cast(desk) if each.state is not State.DEAD]
    own = [each for each in living if each.player == author.user]
    # A GM also narrates, so their post is an NPC's only if it names that NPC.
    npcs = [each for each in living if each.player is None] if _is_master(desk, author) else []
    if len(own) == 1 and not npcs:
        return own
    named = named_in(text, own + npcs)
    return sorted(named, key=lambda each: _first_named(text, each))[:1] or own


def may_speak_for(desk: Desk, author: Author, character: Character) -> bool:
    """Whether any of this author's posts could be the character's."""
    if author.proxy is not None:
        return character in _proxied(desk, author.proxy)
    return author.user == character.player if character.player else _is_master(desk, author)


def remember_proxy(desk: Desk, author: Author, character: Character) -> None:
    """Keep the GM's answer to a webhook name that matched no one character, so that they are asked only once."""
    if author.proxy is not None and desk.is_gm and len(_proxied(desk, author.proxy)) != 1:
        name = fold(author.proxy)
        known = next((each for each in desk.all(ProxyName) if each.name == name), None)
        answer = replace(known, character=character.id) if known else None
        desk.put(answer or ProxyName(id=desk.new_id(), name=name, character=character.id), journalled=False)


def named_in(text: str, among: list[Character]) -> list[Character]:
    by_id = {each.id: each for each in among}
    return [by_id[found] for found in names_in(text, {each.id: names_of(each) for each in among})] if among else []


async def likely_target(desk: Desk, attacker: Character, text: str, replied_to: list[int]) -> Character | None:
    """Whoever was replied to, else named, else the only other in the scene, the last opponent, or the only other."""
    others = {each.id: each for each in cast(desk) if each.id != attacker.id and each.state is not State.DEAD}
    named = [each.id for each in named_in(text, list(others.values()))]
    partner = scene_opponent(desk, attacker)
    guesses = [*sorted(replied_to, key=lambda each: each not in named), *named, *([partner.id] if partner else [])]
    if not others.keys() & guesses:
        last = await latest(desk, Search(subject=attacker.id, types=[Attack.type], live=True))
        guesses = [*(last.subjects[:2] if last else ()), *(others if len(others) == 1 else ())]
    return next((others[guess] for guess in guesses if guess in others), None)


def context_for(desk: Desk, author: Character | None, opponent: Character | None) -> Context:
    return Context(names_of(author) if author else (), names_of(opponent) if opponent else (), desk.campaign.words)


def _first_named(text: str, character: Character) -> int:
    """Where the name first stands undeclined, as a sentence's subject does."""
    folded = fold(text[:2000])
    places = (re.search(rf"(?<!\w){re.escape(fold(name))}(?![\w'])", folded) for name in names_of(character))
    return min((place.start() for place in places if place), default=len(text))


def _is_master(desk: Desk, author: Author) -> bool:
    by_role = desk.is_gm and author.user == desk.caller.user
    return by_role or any(master.user == author.user for master in desk.all(Master) if master.user)


def _proxied(desk: Desk, proxy: str) -> list[Character]:
    """The longest name wins, whatever tag or emoji stands beside it."""
    everyone = cast(desk)
    told = {each.character for each in desk.all(ProxyName) if each.name == fold(proxy)}
    if remembered := [each for each in everyone if each.id in told]:
        return remembered
    fits = {
        each.id: max(
            (len(name) for name in names_of(each) if fold(name) in fold(proxy) and holds_name(proxy, name)), default=0
        )
        for each in everyone
    }
    best = max(fits.values(), default=0)
    return [each for each in everyone if best and fits[each.id] == best]
