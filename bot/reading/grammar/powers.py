"""Tells the name of a spell or a technique from a person's: "uses Glacial Maw", «атакую Ледяным копьём»."""

from collections.abc import Sequence

from bot.reading.grammar.words import CASES, NO_TAGS, OPEN_CLASSES, Tags, Token

_POWER = frozenset({"power", "spell"})
_NO_POWER = ("member", "author", "opponent", "part", "skill")
_OF_PEOPLE = frozenset({"person", "name", "masc", "fem", "foe"})


def is_a_power(sentence: Sequence[Token], at: int) -> bool:
    """For a word with a capital. Those before it already have their senses."""
    word = sentence[at].word
    if not at or not word.senses.keys() <= OPEN_CLASSES or word.can_be(*_NO_POWER) or _is_a_plain_weapon(sentence, at):
        return False
    before = sentence[at - 1]
    leader = sentence[at - 2] if at > 1 and before.has("colon", "of", "self", "owner") else before
    if leader.has("power", "invokes"):
        return True
    if before.has("colon", "dash", "bracket") or word.can_be("person", "name"):
        return False
    return word.can_be("ranged", "spell", "tending") or _describes_a_thing(sentence, at)


def as_a_power(sentence: Sequence[Token], at: int) -> Tags:
    """It keeps what the lists say of it, since a power may heal or need a touch."""
    word = sentence[at].word
    if _describes_a_thing(sentence, at):
        return word.senses["adjective"] | _POWER
    noun = word.senses.get("noun", NO_TAGS)
    return noun - (_OF_PEOPLE if noun.isdisjoint(CASES) else {"person", "name"}) | _POWER | {"noun"}


def _describes_a_thing(sentence: Sequence[Token], at: int) -> bool:
    cases = sentence[at].word.senses.get("adjective", NO_TAGS) & CASES
    nouns = (each.word.senses.get("noun", NO_TAGS) for each in sentence[at + 1 : at + 2] if not each.capital)
    return any(cases & noun and "part" not in noun for noun in nouns)


def _is_a_plain_weapon(sentence: Sequence[Token], at: int) -> bool:
    """Players give capitals to their gear too: "my Longsword", «Длинным мечом». «Лезвие ветра» is more than that."""
    word, following = sentence[at].word, [each.word for each in sentence[at + 1 : at + 2]]
    is_invoked = word.can_be("missile") and sentence[at - 1].has("invokes")  # "uses Fire Bolt"
    if word.can_be("conjured", "spell") or sentence[at - 1].has("power") or is_invoked:
        return False
    if _describes_a_thing(sentence, at):
        return following[0].can_be("weapon")
    return word.can_be("weapon") and not any("gen" in each.senses.get("noun", NO_TAGS) for each in following)
