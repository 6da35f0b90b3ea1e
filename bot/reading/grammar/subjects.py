"""Finds a clause's subject: by word order where there are no cases, and by agreement where there are."""

from bot.reading.grammar.clause import Clause, Form
from bot.reading.grammar.groups import Group
from bot.reading.grammar.words import GENDERS, Tags, Token

_AGREEMENT = GENDERS | {"third"}


def subject_of(clause: Clause, first_verb: Token) -> Group | None:
    if lent := _from_an_object(clause):
        return lent
    if clause.form == Form.INFINITIVE:
        return None
    bare = [group for group in clause.groups if not group.preposition and not group.of]
    before = [group for group in bare if group.head.start <= first_verb.start]
    if not clause.inflected("singular", "plural", "transitive", "ongoing") and not any(group.cases for group in bare):
        return before[-1] if before else _distant_subject(clause)
    if clause.form == Form.GERUND:
        return None
    found = _in_the_dative(clause, before) or _by_agreement(clause, bare, before)
    return found or _counted(clause, first_verb) or _distant_subject(clause)


def _in_the_dative(clause: Clause, before: list[Group]) -> Group | None:
    """As in «мне удаётся ударить» and «Акире пришлось стрелять»."""
    if not any(helper.has("impersonal") for helper in clause.helpers):
        return None
    return next((group for group in before if group.is_person and group.has("dat", "to_whom")), None)


def _from_an_object(clause: Clause) -> Group | None:
    """As in "leaves Ann | to hack at it", "can't stop Ann | from hacking at it" and "with Ann hacking at it"."""
    before = clause.previous
    if clause.form == Form.GERUND and clause.tokens[0].has("with"):
        return next((each for each in clause.groups[:1] if each.has("member")), None)
    is_governed = clause.form == Form.INFINITIVE or (clause.form == Form.GERUND and clause.tokens[0].has("averts"))
    if not (is_governed and clause.opens("attached") and before and before.does("allows", "awaits", "say")):
        return None
    objects = [each for each in before.objects if not each.has("occasion")]  # "gives Ann time | to shoot"
    return next((each for each in objects[-1:] if each.has("member")), None)


def _counted(clause: Clause, verb: Token) -> Group | None:
    """As in «несколько стрел» and «три пули», which are in the genitive."""
    if not clause.has("number", "quantity"):
        return None
    counts = [token.start for token in clause.tokens if token.has("number", "quantity") and not token.has("ordinal")]
    nouns = (group for group in clause.groups if group.has("gen") and group.has("weapon", "person"))
    return next(
        (group for group in nouns if counts and counts[0] < group.head.start < verb.start and not group.preposition),
        None,
    )


def _by_agreement(clause: Clause, bare: list[Group], before: list[Group]) -> Group | None:
    """After a transitive verb, a noun that could be its object is taken for one."""
    agreeing = [group for group in bare if _agrees(group, clause.inflection)]
    if any(each.head.tags >= {"author", "nom"} and not each.has("acc") for each in agreeing):
        # In «Лиэль бьёт Курода», only the speaker's name shows its case.
        agreeing = [group for group in agreeing if not group.head.tags >= {"opponent", "acc"}]
    if clause.does("transitive") and _goes_on(clause):
        agreeing = [group for group in agreeing if group in before or group.has("pronoun")]
    aimed_at = [group for group in clause.groups if group.after("at", "on")]
    has_its_object = any(map(_is_surely_an_object, before + aimed_at))
    agreeing.sort(key=lambda group: (not group.has("pronoun"), not group.is_person, group.has("participle")))
    for group in agreeing:
        cases = ("acc",) if not group.is_person else ("dat", "gen") if has_its_object else ("acc", "dat", "gen")
        if group in before or not (group.cases and group.has(*cases)) or (has_its_object and group.has("member")):
            return group
        if not clause.does("transitive") and not (group.is_person and group.has("dat")):
            return group
        if group.has("thing") and clause.does("strike") and clause.groups[0].preposition:
            return group  # «в нос ударил запах»
    return None


def _is_surely_an_object(group: Group) -> bool:
    """As in «тебя бьёт третий» and «второго убивает Лиэль»."""
    return (group.has("first", "second") or (group.is_person and group.has("acc"))) and not group.has("nom")


def _goes_on(clause: Clause) -> bool:
    """Whether it is one more verb of an earlier subject, as in «подбежал и сунул ему дирк»."""
    earlier = next((each for each in clause.earlier() if each.is_main), None)
    return (
        earlier is not None
        and clause.opens("and", "comma", "then")
        and earlier.inflected(*clause.inflection & _AGREEMENT)
    )


def _distant_subject(clause: Clause) -> Group | None:
    if clause.form not in (Form.FINITE, Form.PASSIVE) or clause.inflected("first", "second") or not clause.previous:
        return None
    if clause.opens("which"):
        genders = clause.inflection & GENDERS
        return next((noun for noun in reversed(clause.previous.groups[-2:]) if not genders or noun.has(*genders)), None)
    if clause.opens("and", "but", "so") and (clause.previous.verb or any(each.is_main for each in clause.earlier())):
        return None
    found = None
    for earlier in clause.earlier():
        if earlier.is_main and not _may_be_a_participle(earlier):
            break
        if earlier.verb is None and (noun := _standing_alone(earlier, clause)):
            # In "the spear, a gift from her father, flies", the first of the two is the subject.
            found = noun if found is None or (clause.opens("comma") and not found.has("name")) else found
    return found


def _standing_alone(fragment: Clause, clause: Clause) -> Group | None:
    if fragment.previous and fragment.tokens[0].has("participle") and fragment.has("name"):
        return None  # «стражник, раненный Лиэль, колет»
    nouns = (group for group in fragment.direct_objects if not fragment.denies(group))
    noun = next((group for group in nouns if _agrees(group, clause.inflection)), None)
    return noun if noun and (noun.is_person or noun.has("weapon", "blow", "ordinal")) else None


def _may_be_a_participle(clause: Clause) -> bool:
    """As in "the spear, thrown with force, flies" and "Ann, her nose broken, swings"."""
    bare = (group for group in clause.groups if not group.preposition)
    is_absolute = all(group is clause.subject and group.has("part") and group.owner for group in bare)
    return clause.does("past") and not clause.does(*GENDERS) and is_absolute


def _agrees(noun: Group, verb: Tags) -> bool:
    if (not noun.has("nom") and (noun.cases or noun.has("pronoun"))) or (noun.cases and noun.has("declined")):
        return False
    if persons := verb & {"first", "second"}:
        return noun.has(*persons)
    if noun.has("first", "second"):
        return "third" not in verb
    if "plural" in verb:
        return noun.marked("plural", "number") or (noun.has("member") and noun.head.word.form.endswith(("и", "ы")))
    if noun.has("plural") and not noun.has("singular"):
        return False
    if not noun.has("masc", "fem", "neut") or verb.isdisjoint(GENDERS) or noun.has(*verb & GENDERS):
        return True
    # The dictionary may be wrong about a name, and «врач» may be a woman.
    return noun.has("person") and "neut" not in verb and (noun.has("name") or "fem" in verb)
