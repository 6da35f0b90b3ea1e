"""Which post a command means.

The one that the GM gives; or else the character's newest. In a scene that is among the posts that the inbox and the
round sheet list, and elsewhere among the channel's last messages. Where a newer post may be theirs, or an earlier
round's would bring its penalty, the GM is asked.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import dropwhile

import discord

from bot.cards.combat.evidence import message_link
from bot.chat.call import Call
from bot.chat.places import Place, require
from bot.chat.posts.finding import (
    RECENT,
    Found,
    NoContentIntent,
    PostOutOfReach,
    author_of,
    found_in,
    is_post,
    message_at,
    messages_of,
    posts_of,
    readable_place,
    runs_of,
    whole_post,
)
from bot.core.journal import Search, latest, walk
from bot.core.session import CampaignSession
from bot.game.characters.lookup import cast
from bot.game.combat.attacks import Attack
from bot.game.combat.check_reports import RULINGS, StanceTaken, UnreadPost
from bot.game.combat.edited_posts import ruled_on_other_text
from bot.game.scenes.authors import Attribution, attribution_of, is_stranger, named_in, spoken_for
from bot.game.scenes.listening import is_too_old
from bot.game.scenes.records import Scene, ScenePost, post_at, posts_in, scene_of
from bot.game.scenes.turn_history import posts_to_rule_on
from bot.locales import Markup
from bot.reading import Doubt, Reading
from rules.character import Character
from rules.limits import ACTIONS
from rules.refusal import Refusal

LINK = re.compile(
    r"<?https?://(?:\w+\.)?discord(?:app)?\.com/channels/([0-9]{1,20}|@me)/([0-9]{1,20})/([0-9]{1,20})/?>?"
)
FIRST_LOOK, MOST_RECENT = 3, 10
LONGEST_TURN = timedelta(hours=1)
TURN_ENTRIES = 200
"""How far back a turn is looked for, so that a quiet channel does not cost a walk through the whole journal."""


class NotAMessageLink(Refusal):
    pass


class WhichPost(Refusal):
    name: str
    newer: Markup
    older: Markup


class PostOfEarlierRound(Refusal):
    name: str
    post: Markup
    actions: int


async def post_for(
    call: Call,
    session: CampaignSession,
    typed: str | None,
    author: Character,
    *,
    search: bool,
    counts: bool = False,
    opponent: Character | None = None,
) -> Found | None:
    """What a `post` option means. Without one, and if `search` is on, the author's newest.

    `counts` says that the roll will take its number of actions from the post.
    """
    typed = (typed or "").strip()
    if typed:
        found: Found | None = await given_post(call, session, typed)
    else:
        found = await _newest(call, session, author, counts, opponent) if search else None
    if found and not found.parts:
        return replace(found, pasted_for=await _first_pasted(call, session, author, typed))
    if found is None or found.edited_at is None:
        return found
    async with call.read() as session:
        earlier = await ruled_on_other_text(session, found.parts[0], found.text, found.edited_at)
    return replace(found, edited_since_ruling=any(each.is_public for each in earlier))


async def given_post(call: Call, session: CampaignSession, typed: str) -> Found:
    """A message's link, or the text itself."""
    if link := LINK.fullmatch(typed):
        return await _linked(call, session, *link.groups())
    if re.fullmatch(r"<?https?://\S+|[0-9]{17,20}", typed):
        raise NotAMessageLink
    return Found(typed, str(call.interaction.channel_id))


async def newest_own(call: Call, session: CampaignSession) -> Found | None:
    """The caller's newest among the channel's last messages, under their own name or one of their characters'."""
    place, own = call.interaction.channel, [each for each in cast(session) if session.owns(each)]
    if not call.interaction.client.intents.message_content:
        raise NoContentIntent
    require(call.interaction.app_permissions, "view_channel", "read_message_history")
    assert isinstance(place, Place)
    async for run in _recent_runs(place):
        writer = author_of(run[0])
        is_theirs = writer.user == call.caller.user or (writer.proxy and spoken_for(session, writer, own))
        if is_theirs and (posts := await posts_of(session, run)):
            return await found_in(posts[-1])
    return None


async def unread_post(call: Call, session: CampaignSession, author: Character) -> UnreadPost | None:
    """What a check that reads no post offers: their newest, if it awaits a ruling and declares several actions."""
    if not (call.interaction.client.intents.message_content and call.interaction.app_permissions.read_message_history):
        return None
    with suppress(WhichPost, discord.HTTPException):
        found, reading = await _in_history(call, session, author)
        if found and reading and reading.actions > 1 and not await _is_ruled(call, found):
            return UnreadPost(found.channel, found.parts[0], min(reading.actions, ACTIONS.most))
    return None


async def _first_pasted(call: Call, session: CampaignSession, author: Character, text: str) -> int:
    """The same words are the same turn until somebody else has had one, or for an hour."""
    types, after = [each.type for each in RULINGS], session.last_entry - TURN_ENTRIES
    async with call.sessions.reconnected(session):
        async for entry in walk(session, Search(types=types, channel=call.caller.channel, after=after, live=True), 5):
            if call.caller.now - entry.at > LONGEST_TURN:
                break
            if entry.character == author.id and entry.post and entry.post.text == text:
                return entry.post.pasted_for
            if entry.post or isinstance(entry.report, Attack | StanceTaken):  # a bare check may only be a reaction
                break
        return session.last_entry + 1


async def _newest(
    call: Call, session: CampaignSession, author: Character, counts: bool, opponent: Character | None
) -> Found | None:
    if not call.interaction.client.intents.message_content:
        call.notes.append(call.words("no-content-intent"))
        return None
    require(call.interaction.app_permissions, "view_channel", "read_message_history")
    scene = scene_of(session, author)
    if scene is None or author.id not in scene.members:
        return (await _in_history(call, session, author, opponent))[0]
    known = scene_post(session, author)
    if scene.channel != session.caller.channel:
        found = (await _in_history(call, session, author))[0]
        if known and (found is None or int(found.parts[0]) < int(known.messages[0])):
            with suppress(PostOutOfReach):
                return await _in_scene(call, session, scene, author, known, counts)
        return found
    if known:
        return await _in_scene(call, session, scene, author, known, counts)
    return await _unknown_to_scene(call, session, scene, author, counts)


def scene_post(session: CampaignSession, author: Character) -> ScenePost | None:
    """Their newest in their scene. The GM's mere telling of an NPC does not hide the post that took its turn."""
    scene = scene_of(session, author)
    posts = posts_to_rule_on(session, scene, author) if scene else []
    return next(reversed([each for each in posts if author.id not in each.narrated] or posts), None)


async def _in_scene(
    call: Call, session: CampaignSession, scene: Scene, author: Character, post: ScenePost, counts: bool
) -> Found:
    def link(post: ScenePost) -> Markup:
        return message_link(session.server, scene.channel, post.messages[0])

    place = await readable_place(call, session, int(scene.channel))
    posts = [each for each in posts_in(session, scene) if each.is_waiting]
    for each in posts:
        is_nobodys = not each.writers and each.author in {None, author.player} and _declares(each.reading)
        if is_nobodys and int(each.messages[0]) > int(post.messages[0]):
            raise WhichPost(author.name, link(each), link(post))
    earlier = [each for each in posts_to_rule_on(session, scene, author) if each in posts and each is not post]
    if earlier and _may_be_talk(post.reading):
        raise WhichPost(author.name, link(post), link(earlier[-1]))
    if counts and post.round < scene.round and post.reading and post.reading.actions > 1:
        raise PostOfEarlierRound(author.name, link(post), post.reading.actions)
    return await found_in(await messages_of(call, place, post))


async def _unknown_to_scene(
    call: Call, session: CampaignSession, scene: Scene, author: Character, counts: bool
) -> Found | None:
    """A post that nobody has been given, the GM's mention of an NPC, or the blow that the scene was started for."""
    if author.player and scene.round > 1 and all(each.writers for each in posts_in(session, scene)):
        return None
    found, reading = await _in_history(call, session, author)
    if found is None:
        return None
    if known := post_at(session, *found.parts):
        is_open = known.is_waiting and not known.writers and known.round == scene.round
        return found if is_open else None
    if not is_too_old(scene, found.parts[-1]):
        return found
    async with call.read() as session:
        ruling = await latest(session, Search(post=found.parts[0], live=True))
    if scene.round > 1 or (ruling and ruling.number < scene.first_entry):
        return None
    if counts and not ruling and reading and reading.actions > 1:
        raise PostOfEarlierRound(
            author.name, message_link(session.server, found.channel, found.parts[0]), reading.actions
        )
    return found


async def _in_history(
    call: Call, session: CampaignSession, author: Character, opponent: Character | None = None
) -> tuple[Found | None, Reading | None]:
    """Their newest among the channel's last messages, and how it reads."""
    strangers = others = None
    talk: tuple[Found | None, Reading | None] = None, None
    async for found, whose in _recent_posts(call, session, author, opponent):
        assert found.author
        if is_stranger(session, found.author):
            strangers = strangers or (found if _declares(whose.reading) else None)
        elif not _may_be_theirs(session, found, whose, author):
            if author.player is None and not whose.writers:
                break  # the GM has narrated since, so anything older is stale
            others = others or (found if author.player else None)
        elif talk[0] is None and _may_be_talk(whose.reading):
            talk = found, whose.reading
        else:
            rival = talk[0] or others
            is_ruled = rival is not None and await _is_ruled(call, found)
            if talk[0] and (is_ruled or not _declares(whose.reading)):
                break
            if newer := strangers or talk[0] or (others if is_ruled else None):
                raise WhichPost(
                    author.name, *(message_link(session.server, each.channel, each.parts[0]) for each in (newer, found))
                )
            return found, whose.reading
    return talk


async def _recent_posts(
    call: Call, session: CampaignSession, author: Character, opponent: Character | None
) -> AsyncIterator[tuple[Found, Attribution]]:
    """Newest first, by whoever may write for the character, without table talk."""
    place = call.interaction.channel
    assert isinstance(place, Place)
    async for run in _recent_runs(place):
        writer = author_of(run[0])
        if is_post(run[0]) and (spoken_for(session, writer, [author]) or is_stranger(session, writer)):
            for parts in reversed(await posts_of(session, run)):
                found = await found_in(parts)
                whose = await asyncio.to_thread(attribution_of, session, None, writer, found.text, opponent)
                if whose.reading and whose.reading.turn and found.text.strip():
                    yield replace(found, attribution=whose), whose


def _may_be_theirs(session: CampaignSession, found: Found, whose: Attribution, author: Character) -> bool:
    known = post_at(session, *found.parts)
    if known and (known.writers or not known.is_turn):
        return known.is_turn and author.id in known.writers
    if whose.writers or whose.possible:
        return author in (*whose.writers, *whose.possible)
    return bool(named_in(found.text, [author]))


async def _is_ruled(call: Call, found: Found) -> bool:
    async with call.read() as session:
        return await latest(session, Search(post=found.parts[0], live=True)) is not None


def _declares(reading: Reading | None) -> bool:
    return reading is not None and bool(reading.actions or reading.blows)


def _may_be_talk(reading: Reading | None) -> bool:
    return reading is not None and Doubt.TURN in reading.doubts and not _declares(reading)


async def _linked(call: Call, session: CampaignSession, server: str, channel: str, message: str) -> Found:
    if server != session.server or max(int(channel), int(message)) >= 2**63:
        raise PostOutOfReach
    place = await readable_place(call, session, int(channel))
    if place.id == call.interaction.channel_id and not call.interaction.permissions.read_message_history:
        raise PostOutOfReach
    return await whole_post(call.interaction.client, session, await message_at(call, place, int(message)))


async def _recent_runs(place: Place) -> AsyncIterator[list[discord.Message]]:
    """Newest first."""
    seen = set()
    async for messages, is_all in _last_messages(place):
        runs = runs_of(messages)
        for run in reversed(runs if is_all else _whole(runs)):
            if run[0].id not in seen:
                seen.add(run[0].id)
                yield run


def _whole(runs: list[list[discord.Message]]) -> list[list[discord.Message]]:
    """Without the first author's, whose post may have begun earlier."""
    return list(dropwhile(lambda run: author_of(run[0]) == author_of(runs[0][0]), runs))


async def _last_messages(place: Place) -> AsyncIterator[tuple[list[discord.Message], bool]]:
    """Ever more of them, and whether that is all. The post is nearly always among the last few, and parsing is slow."""
    few = []
    async for message in place.history(limit=MOST_RECENT):
        few.append(message)
        if len(few) == FIRST_LOOK:
            yield few, False
    yield few, len(few) < MOST_RECENT
    if len(few) == MOST_RECENT:
        yield [each async for each in place.history(limit=RECENT)], True
