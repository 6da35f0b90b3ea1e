"""The sample game. Its words are in the catalogues."""

from typing import Any

from bot.demo.table import Table
from bot.locales import Words


async def tell_story(table: Table, words: Words) -> None:
    await _gather(table, words)
    await _fight(table, words)


async def _gather(table: Table, words: Words) -> None:
    say = words.plain
    await table.do(table.gm, "campaign create", name=say("demo-campaign"), language=words.language)
    for key, player, attack, defence in (("yukimura", table.red, 2, 1), ("masamune", table.blue, 1, 2)):
        typed: dict[str, Any] = {field: say(f"demo-{key}.{field}") for field in ("name", "house", "skills", "ability")}
        await table.do(table.gm, "character create", player=player, attack=attack, defence=defence, money=60, **typed)
    await table.do(table.red, "secret")


async def _fight(table: Table, words: Words) -> None:
    yukimura, masamune = words.plain("demo-yukimura.name"), words.plain("demo-masamune.name")
    await table.post(table.red, "demo-post-feint")
    await table.do(table.gm, "attack", attacker=yukimura, target=masamune, faces=[5, 3, 4])
    await table.resolve(await table.post(table.blue, "demo-post-shot"), "Resolve check", faces=[17])
