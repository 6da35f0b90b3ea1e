"""Gives each token of a sentence its one sense."""

from collections.abc import Container, Sequence

from bot.reading.grammar.dictionaries import morphology_of
from bot.reading.grammar.powers import as_a_power, is_a_power
from bot.reading.grammar.words import CASES, NO_TAGS, OPEN_CLASSES, Senses, Tags, Token, opens_a_noun_group

_NAME = frozenset({"noun", "person", "name"})
_NO_NICKNAME = ("person", "weapon", "blow", "thing", "plural", "neut")
_BESIDE = frozenset({"preposition", "past", "beside"})
_A_PUNCH = frozenset({"noun", "blow", "close", "either_hand"})
_A_LENGTH = frozenset({"noun", "thing", "plural"})
_ADVERB = frozenset({"adverb"})
_AMBIGUOUS = frozenset({"owner", "maybe_joint", "pursuit", "place_of", "either_hand", "measure", "self", "both"})


def choose_senses(sentence: Sequence[Token], names: Container[str]) -> None:
    """`names` are the words that have a capital somewhere in the middle of a sentence."""
    for at, token in enumerate(sentence):
        senses = token.word.senses
        if token.capital and is_a_power(sentence, at):
            token.tags = as_a_power(sentence, at)
        elif token.capital and _is_a_name(sentence, at, names):
            token.tags = _as_a_name(_noun(senses))
        elif len(senses) == 1:
            [token.tags] = senses.values()
        else:
            token.tags = senses[morphology_of(token.word.form).choose(sentence, at)]
        if not token.tags.isdisjoint(_AMBIGUOUS):
            following = [later.word.senses for later in sentence[at + 1 : at + 3]]
            token.tags = _small_word(token.tags, sentence[at - 1].tags if at else NO_TAGS, [*following, {}, {}])


def _noun(word: Senses) -> Tags:
    return word.get("noun") or word.get("adjective", NO_TAGS)


def _as_a_name(noun: Tags) -> Tags:
    """The dictionary's cases hold for a title; «Марта» it takes for a month, and «Моргана» for a man's genitive."""
    if "person" in noun:
        return noun - {"plural"} | _NAME | ({"nom", "singular"} if "name" in noun and noun & CASES else NO_TAGS)
    return _NAME | (CASES if noun & CASES else NO_TAGS)


def _is_a_name(sentence: Sequence[Token], at: int, names: Container[str]) -> bool:
    word = sentence[at].word
    if not word.senses.keys() <= OPEN_CLASSES or (word.can_be("part", "helper") and not word.can_be("will")):
        return False
    if at and not sentence[at - 1].has("colon", "dash", "bracket"):
        return not word.can_be("blow", "stance", "label", "points")
    if word.can_be("number", "earlier", "later", "now", "habit", "table_talk", "futile", "feint", "either_hand"):
        return False
    if word.form in names or (word.can_be("name") and not word.can_be("weapon", "blow", "region")):
        return not word.can_be("first", "strike") or _has_a_verb_next(sentence, at)
    noun = _noun(word.senses)
    if noun & CASES:
        return "nom" in noun and noun.isdisjoint(_NO_NICKNAME) and _acts_like_a_person(sentence, at)
    if _is_an_order(sentence, at):
        return False
    singular = "plural" not in noun or any(
        token.word.can_be("third") for token in sentence[at + 1 : at + 2]
    )  # "Hermes runs"
    return "unlisted" in noun and singular and not word.form.endswith("ing") and _has_a_verb_next(sentence, at)


def _is_an_order(sentence: Sequence[Token], at: int) -> bool:
    """As in "Shoot Guard 2" and "Cast Fireball", but not "Miss Pell"."""
    verb = sentence[at].word.senses.get("verb", NO_TAGS)
    at_a_member = any(each.word.can_be("member") for each in sentence[at + 1 : at + 2])
    return "invokes" in verb or (at_a_member and "base" in verb and "unlisted" not in verb)


def _acts_like_a_person(sentence: Sequence[Token], at: int) -> bool:
    """«Док подбежал», «Хромой помнил»: a nickname that the dictionary has as a thing or a quality."""
    following = (token.word.senses for token in sentence[at + 1 : at + 4] if token.word.senses.keys() != {"adverb"})
    verb = next((senses.get("verb", NO_TAGS) for senses in following), NO_TAGS)
    if verb.isdisjoint(("third", "past")) or "plural" in verb:
        return False
    deliberate = not verb.isdisjoint(("move", "handle", "strike", "aim")) and verb.isdisjoint(("fly", "derived"))
    deliberate = deliberate or (
        "transitive" in verb and "fly" not in verb and not verb.isdisjoint(("send", "light", "feign"))
    )
    return not verb.isdisjoint(("mind", "remember", "sense", "try")) or (deliberate and not verb >= {"past", "ongoing"})


def _has_a_verb_next(sentence: Sequence[Token], at: int) -> bool:
    for token in sentence[at + 1 : at + 4]:
        senses = token.word.senses
        if (
            token.capital
            or "possessive" in senses
            or not senses.get("verb", NO_TAGS).isdisjoint(("third", "past", "modal"))
        ):
            return True
        if "pause" in senses or "joint" in senses:
            return "unlisted" in sentence[at].word.senses.get("verb", NO_TAGS)
        if "adverb" not in senses:
            break
    return False


def _small_word(tags: Tags, before: Tags, after: Sequence[Senses]) -> Tags:
    if "either_hand" in tags:
        return _A_PUNCH if _is_a_punch(tags, before, after[0]) else tags
    if "both" in tags or tags >= {"self", "pronoun"}:
        return _ADVERB if "verb" in after[0] and _stresses_the_subject(tags, before) else tags
    if "measure" in tags:  # "from 60 feet"
        return _A_LENGTH if "plural" in tags and "number" in before and "ordinal" not in before else tags
    if "pursuit" in tags:
        return frozenset({"preposition"}) if not before.isdisjoint(("move", "fly")) else tags
    if "place_of" in tags:  # «за спиной орка»
        return _BESIDE if "gen" in _noun(after[0]) and "adverb" in tags else tags
    if "maybe_joint" in tags:
        joint = _joint(tags, before, after[0])
        return frozenset({"joint", joint}) if joint else tags
    return tags - {"pronoun" if _owns(before, after) else "owner"} if "pronoun" in tags else tags


def _is_a_punch(tags: Tags, before: Tags, after: Senses) -> bool:
    """As in "throws a hard left"."""
    is_described = "indefinite" in before or ("adjective" in before and "number" not in before)
    return is_described and tags.isdisjoint(("verb", *CASES)) and after.keys().isdisjoint(("noun", "adjective"))


def _stresses_the_subject(tags: Tags, before: Tags) -> bool:
    """As in "Vex herself stabs" and "they both stab"."""
    return ("nom" in before or ("self" in tags and "person" in before)) and before.isdisjoint(CASES - {"nom"})


def _joint(tags: Tags, before: Tags, after: Senses) -> str | None:
    """For "that", "like" and "once"."""
    if "verb" in tags:
        return None
    if "nom" in after.get("pronoun", NO_TAGS):
        return "while" if "adverb" in tags else "that"
    if "determiner" not in tags:
        return None
    if opens_a_noun_group(after):  # "the guard that the orc shields", "sees that his guard is down"
        return "which" if not before.isdisjoint(("noun", "1")) else "that"
    has_a_verb = not after.get("verb", NO_TAGS).isdisjoint(("third", "past", "modal", "be"))
    return "which" if "noun" in before and has_a_verb else None


def _owns(before: Tags, after: Sequence[Senses]) -> bool:
    """For "her" and «его»: "hits her knee" and «бью его руку», but "hits her hard" and «бью его ногой»."""
    noun = _noun(after[0])
    if not noun or "preposition" in after[0] or (noun & CASES == {"ins"} and before and "preposition" not in before):
        return False
    return "adverb" not in after[0] or "part" in noun or "noun" in after[1]
