"""What a message proposes. A scene's waiting post has the lines of its sheet, and any other is read now."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from bot.chat.call import Call
from bot.chat.posts.finding import Found, reading_of
from bot.core.entry import Post
from bot.core.journal import Search, walk
from bot.core.session import CampaignSession
from bot.game.characters.sheets import as_table_knows
from bot.game.rounds.drafts import lines_read, post_as_ruled
from bot.game.rounds.proposals import Proposal, line_ruled_by
from bot.game.rounds.sheet import sheet_of
from bot.game.rounds.targets import with_targets
from bot.game.scenes.authors import attribution_of, reading_context
from bot.game.scenes.listening import digest_of
from bot.game.scenes.records import Scene, members_of, post_at, scene_in
from rules.character import Character


@dataclass(frozen=True)
class Proposed:
    post: Post
    lines: Sequence[Proposal]
    scene: Scene | None
    is_ruled: bool = False
    """Whether every line has had its ruling."""
    is_reattributed: bool = False
    """Whether it was read as the post of a character whom the GM chose."""

    @property
    def has_several_writers(self) -> bool:
        return len({each.line.by for each in self.lines}) > 1

    @property
    def stamp(self) -> str:
        """Changes with the text and with the lines. It is short, as a panel's ids have little room."""
        shown = (self.post.text, self.is_ruled, [each.line for each in self.lines])
        return f"{crc32(repr(shown).encode()) & 0xFFFFFF:x}"


async def proposed_by(call: Call, session: CampaignSession, found: Found, actor: Character | None = None) -> Proposed:
    """The lines still to be ruled on, or all of them once none is.

    With an `actor` who is not its writer, the post is read as theirs.
    """
    proposed = await _on_sheet(call, session, found) or await _less_ruled(call, await read_now(call, session, found))
    if actor is None or proposed.has_several_writers or proposed.lines[0].line.by == actor.id:
        return proposed
    return replace(await _less_ruled(call, await read_now(call, session, found, actor)), is_reattributed=True)


async def read_now(call: Call, session: CampaignSession, found: Found, actor: Character | None = None) -> Proposed:
    """All its lines, with nobody's changes."""
    scene, whose = scene_in(session, found.channel), None
    if found.author and actor is None:
        whose = await asyncio.to_thread(attribution_of, session, scene, found.author, found.text)
        if scene and not (whose.writers or whose.possible):  # perhaps by someone who is not in the scene
            whose = await asyncio.to_thread(attribution_of, session, None, found.author, found.text)
    writers = [actor] if actor else list(whose.writers if whose else ())
    if whose and whose.reading and writers and not found.pointed_at:
        post = found.read_as(whose.reading)
    else:
        post = await reading_of(found, reading_context(session, writers[0] if len(writers) == 1 else None, None))
    known = writers if session.is_gm else [as_table_knows(each) for each in writers]
    lines = await asyncio.to_thread(lines_read, session, post.reading, known)
    async with call.read() as session:
        return Proposed(post, await with_targets(session, scene, lines, found.replies_to), scene)


async def _on_sheet(call: Call, session: CampaignSession, found: Found) -> Proposed | None:
    scene, known = scene_in(session, found.channel), post_at(session, *found.parts)
    if scene is None or known is None or known.reading is None or known.stale or known.digest != digest_of(found.text):
        return None
    if not session.is_gm and any(each.is_hidden for each in members_of(session, scene) if each.id in known.writers):
        return None  # the sheet's lines name their skills
    async with call.read() as session:
        sheet = await sheet_of(session, scene, [known], with_gms=session.is_gm)
    lines = [each.proposal for each in sheet.lines if not each.line.struck]
    if not lines:
        return None
    proposed = Proposed(post_as_ruled(scene, known, found.text), lines, scene)
    return proposed if session.is_gm else await _less_ruled(call, proposed)


async def _less_ruled(call: Call, proposed: Proposed) -> Proposed:
    left = list(proposed.lines)
    async with call.read() as session:
        async for entry in walk(session, Search(post=proposed.post.message, live=True)):
            if (session.is_gm or entry.is_public) and (line := line_ruled_by(session, entry, left)):
                left.remove(line)
    return replace(proposed, lines=left or proposed.lines, is_ruled=not left)
