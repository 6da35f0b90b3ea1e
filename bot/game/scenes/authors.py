"""Finding whose character wrote a post. A name attributes a post; it grants no authority."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from bot.core.limits import require_room
from bot.core.names import BlankName, fold
from bot.core.records import Gm
from bot.core.session import CampaignSession
from bot.game.characters.lookup import cast, names_of
from bot.game.scenes.records import MOST_MEMBERS, Scene, members_of, scene_of
from bot.game.scenes.sides import sides_of
from bot.reading import Context, Member, Reading, names_in, read
from rules.character import Character, State
from rules.fields import CharacterId, Id, Text

MOST_PROXY_NAMES = 1000
HAIR_SPACE = "\u200a"
"""A proxy bot puts one inside a name that Discord would refuse."""
_OPEN_BRACKET = re.compile(r"[(\[{<«【「][^)\]}>»】」]*$")
_FIRST_PERSON = re.compile(r"\b(?:I|[Яя])\b")


@dataclass(frozen=True)
class Author:
    """A member, or the name that a webhook such as PluralKit or Tupperbox posted under."""

    user: str | None = None
    proxy: str | None = None


@dataclass(frozen=True, kw_only=True)
class ProxyName:
    """The GM's answer to whose posts a webhook name makes."""

    id: Id
    name: Annotated[str, Text(6000)]
    character: CharacterId | None
    """None for a narrator, whose posts are read like the GM's own."""


@dataclass(frozen=True)
class Attribution:
    """Whose post a text is. It is nobody's if it is table talk, a command for another bot, or narration."""

    reading: Reading | None = None
    writers: Sequence[Character] = ()
    """Those who act in it."""
    possible: Sequence[Character] = ()
    """Where the text does not tell, those whose post it may be."""
    context: Context | None = None
    """What the writers' reading was made with."""


def attribution_of(
    session: CampaignSession, scene: Scene | None, author: Author, text: str | None, opponent: Character | None = None
) -> Attribution:
    """Reads the text, so keep it off the event loop. There is no text where the bot may not see it."""
    among = _living(session, scene, text or "")
    own = spoken_for(session, author, among)
    stranger = is_stranger(session, author)
    if not (own or stranger):
        return Attribution()

    context = replace(_context(session, scene, own, among), opponent=names_of(opponent) if opponent else ())
    reading = None if text is None else read(text, context)
    if reading and not reading.turn:
        return Attribution(reading)
    if stranger:
        return Attribution(reading, possible=among)
    # A GM also narrates, so their post is an NPC's only if that NPC acts in it.
    players = [each for each in own if each.player]
    in_person = own if author.proxy and not is_narrator(session, author.proxy) else players
    acting = _acting(own, text, reading) if text and reading and (len(own) > 1 or not in_person) else []
    writers = acting or (in_person if len(in_person) == 1 else [])
    if text is not None and len(writers) == 1 < len(own):
        context = replace(context, speakers=(writers[0].name,))
        reading = read(text, context)
    return Attribution(reading, writers, () if writers else in_person, context)


def written_by(
    session: CampaignSession, author: Author, text: str, among: list[Character] | None = None
) -> list[Character]:
    """The characters who act in a post, or else those whose it may be."""
    among = cast(session) if among is None else among
    own = spoken_for(session, author, [each for each in among if each.state is not State.DEAD])
    if not own or (len(own) == 1 and (own[0].player or author.proxy)):
        return own
    found = attribution_of(session, None, author, text)
    return [each for each in own if each in (*found.writers, *found.possible)] or [each for each in own if each.player]


def stands_undeclined(text: str, character: Character) -> bool:
    """Whether the name is there in the form that a sentence's subject has."""
    folded = fold(text[:2000])
    return any(re.search(rf"(?<!\w){re.escape(fold(name))}(?![\w'])", folded) for name in names_of(character))


def spoken_for(session: CampaignSession, author: Author, among: list[Character]) -> list[Character]:
    """Those of these characters for whom the author may write."""
    if author.proxy is not None and not is_narrator(session, author.proxy):
        return [each for each in proxied(session, author.proxy) if each in among]
    for_npcs = author.proxy is not None or is_gm(session, author)
    return [each for each in among if (each.player == author.user if each.player else for_npcs)]


def is_stranger(session: CampaignSession, author: Author) -> bool:
    """Whether it is a proxy name that the GM has yet to be asked about."""
    return author.proxy is not None and not (is_narrator(session, author.proxy) or proxied(session, author.proxy))


def is_narrator(session: CampaignSession, proxy: str) -> bool:
    return any(each.character is None and each.name == fold(proxy) for each in session.all(ProxyName))


def remember_proxy(session: CampaignSession, author: Author, character: Character) -> None:
    """Keep the GM's answer to a webhook name that matched no one character, so that they are asked only once."""
    proxy = author.proxy or ""
    if fold(proxy) and session.is_gm and len(proxied(session, proxy)) != 1 and not is_narrator(session, proxy):
        set_proxy(session, proxy, character)


def set_proxy(session: CampaignSession, proxy: str, character: Character | None) -> None:
    name = fold(proxy)
    if not name:
        raise BlankName
    for known in session.all(ProxyName):
        if known.name == name:
            session.remove(known, journalled=False)
    if character:
        _add_proxy(session, name, character.id)


def set_narrator(session: CampaignSession, proxy: str) -> None:
    set_proxy(session, proxy, None)
    _add_proxy(session, fold(proxy), None)


def named_in(text: str, among: list[Character]) -> list[Character]:
    by_id = {each.id: each for each in among}
    return [by_id[found] for found in names_in(text, {each.id: names_of(each) for each in among})] if among else []


def reading_context(session: CampaignSession, author: Character | None, opponent: Character | None) -> Context:
    """For reading a post as this one character's, whoever else acts in it."""
    scene = scene_of(session, author) if author else None
    scene = scene if scene and author and author.id in scene.members else None
    known = [each for each in (author, opponent) if each]
    among = {each.id: each for each in (*_living(session, scene, ""), *known)}
    context = _context(session, scene, [author] if author else [], list(among.values()))
    return replace(context, opponent=names_of(opponent) if opponent else ())


def proxied(session: CampaignSession, proxy: str) -> list[Character]:
    """The name that stands first wins, and then the longest. One in brackets or with 's is a tag, and comes last."""
    everyone = cast(session)
    told = {each.character for each in session.all(ProxyName) if each.name == fold(proxy)}
    if (remembered := [each for each in everyone if each.id in told]) or None in told:
        return remembered
    spellings = {fold(proxy), fold(proxy.replace(HAIR_SPACE, ""))}
    fits = [
        (_fit(spelling, place), each)
        for each in everyone
        for name in map(fold, names_of(each))
        for spelling in spellings
        if name in spelling
        for place in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", spelling)
    ]
    best = min((fit for fit, _ in fits), default=None)
    return list({each.id: each for fit, each in fits if fit == best}.values())


def _fit(proxy: str, name: re.Match[str]) -> tuple[bool, int, int]:
    before, after = proxy[: name.start()], proxy[name.end() :]
    is_tag = after.startswith("'s") or _OPEN_BRACKET.search(before) is not None
    return is_tag, name.start(), -len(name[0])


def _add_proxy(session: CampaignSession, name: str, character: int | None) -> None:
    require_room("proxy-names", len(session.all(ProxyName)) + 1, MOST_PROXY_NAMES)
    session.put(ProxyName(id=session.new_id(), name=name, character=character), journalled=False)


def _acting(own: list[Character], text: str, reading: Reading) -> list[Character]:
    """Which of an author's characters do something. Whoever says "I" is not the one that they name."""
    if len(own) == 1:
        return named_in(text, own) if reading.actions or reading.blows else []
    if all(each.player for each in own) and any(map(_FIRST_PERSON.search, reading.deeds)):
        return []
    by_name = {each.name: each for each in own}
    opening = [each for each in own if each.player and fold(text).startswith(f"{fold(each.name)} ")]
    return [by_name[each.name] for each in reading.acting] or opening[:1]


def _living(session: CampaignSession, scene: Scene | None, text: str) -> list[Character]:
    """Those whom the reader is told of: the scene's members, or the campaign's, or of a large cast only the named."""
    living = [each for each in (members_of(session, scene) if scene else cast(session)) if each.state is not State.DEAD]
    if len(living) <= MOST_MEMBERS:
        return living
    named = {each.id for each in named_in(text, living)} if text else set()
    return [each for each in living if each.id in named or (text and each.player)]


def _context(
    session: CampaignSession, scene: Scene | None, speakers: Sequence[Character], among: list[Character]
) -> Context:
    sides = sides_of(session, scene) if scene else {}
    members = tuple(Member(each.name, each.aliases, str(sides.get(each.id, ""))) for each in among)
    return Context(words=session.campaign.words, cast=members, speakers=tuple(each.name for each in speakers))


def is_gm(session: CampaignSession, author: Author) -> bool:
    """A message in the history does not say what roles its author has, so a scene's GM is taken for one too."""
    known = {*(each.user for each in session.all(Gm)), *(each.user for each in session.all(Scene))}
    return author.user is not None and (author.user in known or (session.is_gm and author.user == session.caller.user))
