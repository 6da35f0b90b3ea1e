"""One cast in each language, to read posts against."""

from bot.reading import Context, Member, read

HEROES = (Member("Akira", ("the Tiger",), "a"), Member("Sister Agnes", ("the nun",), "a"))
FOES = (
    Member("Orc", (), "b"),
    Member("Vex", ("the shaman",), "b"),
    *(Member(f"Guard {n}", (), "b") for n in (1, 2, 3)),
)
ГЕРОИ = (Member("Акира", ("Тигр",), "a"), Member("Лиэль", ("эльфийка",), "a"))
ВРАГИ = (
    Member("Курода", ("сотник",), "b"),
    Member("Лом", (), "b"),
    *(Member(f"Стражник {n}", (), "b") for n in (1, 2, 3)),
)


def reading(text, gm=False, **more):
    heroes, foes = (HEROES, FOES) if text.isascii() else (ГЕРОИ, ВРАГИ)
    return read(
        text, Context(cast=heroes + foes, speakers=tuple(each.name for each in (foes if gm else heroes[:1])), **more)
    )


def brief(blow):
    return " ".join(filter(None, [blow.at or "?", blow.zone, "ranged" * (blow.kind == "ranged")]))


def briefs(found):
    return "; ".join(map(brief, found.blows))


def by_whom(found):
    return "; ".join(f"{blow.by}: {brief(blow)}" for blow in found.blows)
