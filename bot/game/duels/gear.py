"""The gear and the standing order that fighters go in with, as typed."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.duels.records import Readiness
from bot.game.items import item_among, item_of
from bot.game.names import split_names, tidy
from bot.game.sheets import NOTHING
from rules.belongings import ItemKind
from rules.character import Character
from rules.duel import FLEE_AFTER, Gear, WrongGear
from rules.refusal import Refusal


class OneGearEach(Refusal):
    kind: ItemKind


@dataclass(frozen=True)
class Kit:
    """Item names with commas, one for each fighter who is not to take their best; or a dash for none."""

    weapon: str | None = None
    armour: str | None = None
    flee_after: int | None = None


def made_ready(fighters: Sequence[Character], kit: Kit) -> list[Readiness]:
    weapons, armour = _chosen(fighters, ItemKind.WEAPON, kit.weapon), _chosen(fighters, ItemKind.ARMOUR, kit.armour)
    order = None if kit.flee_after is None else FLEE_AFTER.check(kit.flee_after)
    return [
        Readiness(each.id, weapons.get(each.id, Gear.BEST), armour.get(each.id, Gear.BEST), order) for each in fighters
    ]


def _chosen(fighters: Sequence[Character], kind: ItemKind, typed: str | None) -> dict[int, int | Gear]:
    if tidy(typed or "") in NOTHING:
        return {each.id: Gear.NONE for each in fighters}
    chosen: dict[int, int | Gear] = {}
    for name in split_names(typed or ""):
        free = [each for each in fighters if each.id not in chosen]
        if not free:
            raise OneGearEach(kind)
        owners = {item: each for each in free for item in each.items}
        item = item_of(free[0], name) if len(free) == 1 else item_among(list(owners), name)
        if item.kind is not kind:
            raise WrongGear(item.name, kind)
        chosen[owners[item].id] = item.id
    return chosen
