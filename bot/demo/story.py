"""The sample game. Its words are in the catalogues."""

from typing import Any

from bot.demo.table import Table
from bot.locales import Words


async def tell_story(table: Table, words: Words) -> None:
    await _gather(table, words)
    await _scene(table, words)
    await _duel(table, words)
    await _tournament(table, words)
    await table.post(table.blue, "demo-post-yours")


async def _gather(table: Table, words: Words) -> None:
    say = words.plain
    await table.do(table.gm, "campaign create", name=say("demo-campaign"), language=words.language)
    for key, player, attack, defence in (("yukimura", table.red, 2, 1), ("masamune", table.blue, 1, 2)):
        typed: dict[str, Any] = {field: say(f"demo-{key}.{field}") for field in ("name", "house", "skills", "ability")}
        await table.do(table.gm, "character create", player=player, attack=attack, defence=defence, money=60, **typed)
    await table.do(table.red, "secret")


async def _scene(table: Table, words: Words) -> None:
    gm, (yukimura, masamune) = table.gm, _rivals(words)
    await table.do(gm, "scene start", name=words.plain("demo-scene"), characters=f"{yukimura}, {masamune}")
    await table.post(table.red, "demo-post-feint")
    await table.do(gm, "attack", attacker=yukimura, target=masamune, faces=[5, 3, 4])
    shot = await table.post(table.blue, "demo-post-shot")
    await table.do(gm, "inbox")
    await table.resolve(shot, "Resolve check", faces=[17])
    await table.do(gm, "scene end")
    await table.do(gm, "heal", character=masamune)


async def _duel(table: Table, words: Words) -> None:
    gm, (yukimura, masamune) = table.gm, _rivals(words)
    await table.do(
        gm, "item give", character=masamune, name=words.plain("demo-swords"), kind="weapon", points=1, value=20
    )
    await table.do(table.blue, "duel start", challenger=masamune, opponent=yukimura)
    await table.do(table.red, "duel accept", flee_after=2)
    await table.do(table.blue, "duel strike", faces=[2, 4])
    await table.do(gm, "duel auto", faces=[6, 1, 3, 5, 5, 2, 6, 3, 6, 2])


async def _tournament(table: Table, words: Words) -> None:
    gm, ronin = table.gm, words.plain("demo-ronin")
    await table.do(gm, "character create", name=ronin, attack=1, money=10)
    await table.do(gm, "tournament open", name=words.plain("demo-tournament"), town=words.plain("demo-town"))
    for player, name in zip((table.red, table.blue), _rivals(words), strict=True):
        await table.do(player, "tournament join", character=name, money=15)
    await table.do(gm, "tournament join", character=ronin, money=10)
    await table.do(gm, "tournament start", seeding="joining")
    await table.do(gm, "tournament run")


def _rivals(words: Words) -> tuple[str, str]:
    return words.plain("demo-yukimura.name"), words.plain("demo-masamune.name")
