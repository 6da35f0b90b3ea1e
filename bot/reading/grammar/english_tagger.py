"""Which part of speech an English word is, judged by its neighbours: "his head", "heads for", "to head"."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.reading.grammar.words import MODIFIERS, NO_TAGS, Senses, Tags, Token, opens_a_noun_group

_REACH = 12
"""How many words back a verb is looked for."""
_AUXILIARY = ("be", "have", "modal")


@dataclass(slots=True)
class _Neighbours:
    before: Tags
    anchor: Tags
    """The nearest word before that is no adverb."""
    verb: Tags
    """The last verb of the sentence."""
    has_verb: bool
    """Whether that verb is in this clause."""
    after: Senses
    after_next: Senses

    @property
    def in_noun_group(self) -> bool:
        return not self.before.isdisjoint(MODIFIERS)


def part_of_speech(sentence: Sequence[Token], at: int) -> str:
    senses = sentence[at].word.senses
    around = _neighbours(sentence, at)
    if "infinitive_mark" in senses:
        return "infinitive_mark" if _infinitive_follows(around) else "preposition"
    if "verb" in senses and _is_verb(senses, around):
        return "verb"
    if "preposition" in senses and not around.in_noun_group:
        return "preposition"
    return next((kind for kind in _preferences(senses, around) if kind in senses), next(iter(senses)))


def _neighbours(sentence: Sequence[Token], at: int) -> _Neighbours:
    anchor = verb = NO_TAGS
    has_verb = True
    for token in reversed(sentence[max(0, at - _REACH) : at]):
        tags = token.tags
        if not anchor and "adverb" not in tags and "not" not in tags:
            anchor = tags
        if "verb" in tags:
            verb = tags
            break
        if "joint" in tags or "pause" in tags or "nom" in tags:
            has_verb = False
    after = sentence[at + 1].word.senses if at + 1 < len(sentence) else {}
    after_next = sentence[at + 2].word.senses if at + 2 < len(sentence) else {}
    return _Neighbours(
        sentence[at - 1].tags if at else NO_TAGS, anchor, verb, has_verb and bool(verb), after, after_next
    )


def _preferences(senses: Senses, around: _Neighbours) -> tuple[str, ...]:
    """For words such as "back" and "right"."""
    leads_to_a_noun = "noun" in around.after or "adjective" in around.after
    if around.in_noun_group or ("preposition" in around.before and "adverb" not in senses):
        return ("adjective", "noun", "adverb") if leads_to_a_noun else ("noun", "adjective", "adverb")
    if leads_to_a_noun and "verb" not in around.before and "preposition" not in around.after:
        return ("adjective", "adverb", "noun")
    return ("noun", "adverb", "adjective") if "preposition" in around.before else ("adverb", "adjective", "noun")


def _is_listed(word: Senses, kind: str) -> bool:
    return kind in word and "unlisted" not in word[kind]


def _is_inflected(verb: Tags) -> bool:
    return "third" in verb or "past" in verb


def _opens_an_object(word: Senses) -> bool:
    return opens_a_noun_group(word) or ("pronoun" in word and "nom" not in word["pronoun"])


def _follows_verbs(word: Senses) -> bool:
    return _opens_an_object(word) or "adverb" in word or ("preposition" in word and "of" not in word["preposition"])


def _is_surely_finite(word: Senses) -> bool:
    verb = word.get("verb", NO_TAGS)
    if not verb.isdisjoint(_AUXILIARY):
        return "gerund" not in verb
    only_a_verb = _is_listed(word, "verb") and not _is_listed(word, "noun") and not _is_listed(word, "adjective")
    return only_a_verb and _is_inflected(verb) and "base" not in verb


def _infinitive_follows(around: _Neighbours) -> bool:
    word = around.after_next if around.after.keys() == {"adverb"} else around.after
    verb = word.get("verb", NO_TAGS)
    doubtful = "unlisted" in verb or not word.get("noun", NO_TAGS).isdisjoint(("part", "thing", "name"))
    return "base" in verb and (not doubtful or _opens_an_object(around.after_next))


def _is_verb(senses: Senses, around: _Neighbours) -> bool:
    verb, anchor = senses["verb"], around.anchor
    if around.in_noun_group:
        return _ends_a_headless_subject(senses, around)
    if not verb.isdisjoint(_AUXILIARY) or "infinitive_mark" in anchor:
        return True
    if "adverb" in senses or "preposition" in senses:  # "I back away", "she downs the potion"
        after_a_subject = not anchor.isdisjoint(("nom", "name")) and not around.has_verb
        starts_to_move = "move" in verb and "adverb" in around.after and not anchor.isdisjoint(("joint", "pause"))
        return _follows_verbs(around.after) if after_a_subject else starts_to_move
    if around.before >= {"preposition", "not"} and _opens_an_object(around.after):  # "rather than kick him"
        return True
    if "preposition" in anchor:
        return "gerund" in verb and ("noun" not in around.after or opens_a_noun_group(around.after))
    if "nom" in anchor or "which" in anchor:
        return True
    if "verb" in anchor:
        return _continues(verb, anchor) and not (
            _is_listed(senses, "adjective") and anchor.isdisjoint(("modal", "have"))
        )
    if not anchor.isdisjoint(("noun", "pronoun", "adjective")):
        return (
            _is_a_second_verb(senses, around)
            if around.has_verb or "gerund" in verb
            else _ends_a_subject(senses, around)
        )
    return _opens_a_clause(senses, around)


def _ends_a_headless_subject(senses: Senses, around: _Neighbours) -> bool:
    """As in "the second goes for his knee" and "one bites at his wrist"."""
    verb = senses["verb"]
    may_stand_alone = not around.before.isdisjoint(("adjective", "another"))
    if around.has_verb or not may_stand_alone or "unlisted" in verb or not _follows_verbs(around.after):
        return not verb.isdisjoint(("be", "have")) and "owner" not in around.before
    return _is_inflected(verb) and (
        not _is_listed(senses, "noun")
        or not around.before.isdisjoint(("1", "another"))
        or _opens_an_object(around.after)
    )


def _continues(verb: Tags, earlier: Tags) -> bool:
    if not earlier.isdisjoint(("modal", "do")):
        return "base" in verb
    return "gerund" in verb or ("past" in verb and not earlier.isdisjoint(("be", "have")))


def _is_a_second_verb(senses: Senses, around: _Neighbours) -> bool:
    """As in "at the hand holding the knife", "sees him swing" and "a bolt aimed at his neck"."""
    verb = senses["verb"]
    if "gerund" in verb:
        return "noun" not in around.after or opens_a_noun_group(around.after)
    if "unlisted" in verb or not _follows_verbs(around.after):
        return False
    if not _is_inflected(verb):  # "feels the sword bite into his side", "lets the orc hack at him"
        has_a_doer = "member" in around.anchor or ("noun" in around.anchor and "name" not in around.anchor)
        goes_on = "preposition" in around.after or _opens_an_object(around.after)
        return has_a_doer and goes_on and not around.verb.isdisjoint(("sense", "allows"))
    return not _is_listed(senses, "noun") or "person" in around.anchor or _opens_an_object(around.after)


def _ends_a_subject(senses: Senses, around: _Neighbours) -> bool:
    """The verb of "the guard swings", or the second noun of "the guard post"?"""
    verb, inflected = senses["verb"], _is_inflected(senses["verb"])
    if "both" in around.anchor and "third" in verb:  # "both claws", but "both claws him and bites him"
        return _opens_an_object(around.after)
    if not around.anchor.isdisjoint(("name", "pronoun")):
        return inflected or "unlisted" not in verb or "pronoun" in around.anchor
    if "unlisted" in verb:
        return not _is_listed(senses, "noun") and inflected and ("past" in verb or _follows_verbs(around.after))
    return inflected or "plural" in around.anchor or _opens_an_object(around.after)


def _opens_a_clause(senses: Senses, around: _Neighbours) -> bool:
    """With no subject in sight: "and fires", "*swings*", but "sword and shield"."""
    verb, noun = senses["verb"], senses.get("noun", NO_TAGS)
    if "gerund" in verb:
        return "unlisted" not in verb or "noun" not in around.after or _opens_an_object(around.after)
    if "unlisted" in verb:
        return not _is_listed(senses, "noun") and _is_an_unlisted_verb(verb, around)
    if _opens_an_object(around.after):
        return True
    if _is_surely_finite(around.after) or "possessive" in around.after or "of" in around.after.get("preposition", ()):
        return False
    if _is_listed(senses, "adjective") and "noun" in around.after:
        return False
    if not noun.isdisjoint(("part", "person", "thing", "limb")):
        strikes_at = verb >= {"strike", "third"} and "at" in around.after.get("preposition", ())  # "and tears at it"
        goes_on = (not verb.isdisjoint(("move", "windup")) or strikes_at) and not around.anchor.isdisjoint(
            ("and", "then", "comma")
        )
        return goes_on and _agrees(verb, around.verb) and _follows_verbs(around.after)
    if not around.verb:
        return "weapon" not in noun or "shot" in verb or "adverb" in around.after
    return _agrees(verb, around.verb) or (not _is_listed(senses, "noun") and _follows_verbs(around.after))


def _is_an_unlisted_verb(verb: Tags, around: _Neighbours) -> bool:
    if _opens_an_object(around.after):
        return bool(around.verb) or "base" not in verb
    return "base" not in verb and _agrees(verb, around.verb) and _follows_verbs(around.after)


def _agrees(verb: Tags, earlier: Tags) -> bool:
    """Verbs in a row share a form, unless the second shows its own. After a participle or "is", any may come."""
    return "third" in verb or bool(verb & earlier & {"base", "past"}) or not earlier.isdisjoint(("gerund", "be"))
