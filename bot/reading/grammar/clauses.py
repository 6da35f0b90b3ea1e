"""Cuts sentences into clauses."""

from collections.abc import Iterator, Sequence

from bot.reading.grammar.clause import SUBORDINATE, Clause, Form
from bot.reading.grammar.groups import groups_of
from bot.reading.grammar.subjects import subject_of
from bot.reading.grammar.words import CASES, GENDERS, MODIFIERS, NO_TAGS, Tags, Token, union

_ASIDE = SUBORDINATE | {"while", "if"}
_TENSES = frozenset({"third", "base", "past"})
_ATTACHED, _COMMA, _WHICH = frozenset({"attached"}), frozenset({"pause", "comma"}), frozenset({"which"})


def clauses_of(sentences: Sequence[Sequence[Token]]) -> list[Clause]:
    clauses: list[Clause] = []
    for number, sentence in enumerate(sentences):
        clause = None
        for opener, tokens in _runs(sentence):
            clause = Clause(number, opener, tokens, clause)
            _analyse(clause)
            if clause.is_main and clause.subject is None and clause.opens("and") and _ends_an_aside(clause):
                clause.opener = union(opener, _COMMA)
            clauses.append(clause)
        if clause and sentence[-1].has("question"):
            _mark_question(clause)
    return clauses


def _ends_an_aside(clause: Clause) -> bool:
    """As in "sees that he is limping | and kicks him", whose last verb is like the first and unlike the second."""
    aside, host = clause.previous, next((each for each in clause.earlier() if each.is_main), None)
    tenses = clause.inflection & _TENSES
    if not (aside and aside.opens("that", "attached", "while") and host and host.inflected(*tenses)):
        return False
    if aside.form == Form.GERUND:
        return host.does("sense")
    is_alike = aside.does(*tenses) and not aside.does("be", "have")
    return aside.has_own_subject and not is_alike


def _mark_question(last: Clause) -> None:
    """In "I shoot, okay?" and "I shoot, is that allowed?", the shooting is not in question."""
    for clause in (last, *last.earlier()):
        clause.tags |= {"question"}
        if clause.opens("comma") and ((clause is last and len(clause.tokens) <= 2) or clause.tokens[0].has("helper")):
            break


def _runs(sentence: Sequence[Token]) -> Iterator[tuple[Tags, list[Token]]]:
    """A clause ends at a pause or a joint, or where a second verb begins that the first does not lead to."""
    opener = NO_TAGS
    run: list[Token] = []
    verb: Token | None = None
    for at, token in enumerate(sentence):
        if "pause" in token.tags or "joint" in token.tags:
            if run and _is_within_a_clause(run, token, sentence[at + 1 : at + 3], verb):
                continue
            if run:
                yield opener, run
                opener, run, verb = NO_TAGS, [], None
            elif token.has("comma") and "pause" not in opener and at > 1 and not opener.isdisjoint(SUBORDINATE):
                opener = NO_TAGS  # the «почему» of «не зная почему, ударил» opens nothing
            opener = union(opener, token.tags)
            continue
        if "verb" in token.tags:
            if verb and not _leads_to(run, verb, token):
                joint = _COMMA if _lacks_a_comma(run, verb, token, opener) else _ATTACHED
                cut, unwritten = _start_of_next(run, token, joint)
                yield opener, run[:cut]
                opener, run = unwritten, run[cut:]
            verb = token
        run.append(token)
    if run:
        yield opener, run


def _is_within_a_clause(run: Sequence[Token], joint: Token, after: Sequence[Token], verb: Token | None) -> bool:
    """No clause ends in "his thick, hairy neck", "between neck and chin", "try and stab" or «туда я и бью»."""
    if not after:
        return False
    last = run[-1]
    if joint.has("and") and last.has("part") and any(each.has("between") for each in run[-5:]):
        return not last.has("plural") or (after[0].has("part") and not after[0].has("ins", "nom"))
    if joint.has("comma", "and") and last.has("adjective") and not last.has("number"):
        return after[0].has("adjective") and not after[0].has("number", "participle")
    if not after[0].has("verb"):
        stands_for_a_verb = joint.has("dash") and verb is None and last.has(*CASES)  # «второму — по ногам»
        return stands_for_a_verb and (last.has("name") or after[0].has("preposition", "name"))
    return joint.has("and") and (last.has("pronoun", "there") if verb is None else _only_stresses(last, after[0]))


def _only_stresses(last: Token, following: Token) -> bool:
    """Of an "and" between them: "try and stab", «не успел и вскрикнуть»."""
    return last.word.form == "try" or (last.has("helper") and following.has("infinitive"))


def _leads_to(run: list[Token], verb: Token, next_verb: Token) -> bool:
    at = run.index(verb)
    between = run[at + 1 :]
    if verb.has("infinitive") and next_verb.has("helper") and not next_verb.has("infinitive"):
        return True  # «бить не буду»
    if not verb.has("helper", "feign"):
        return False
    if next_verb.has("infinitive", "passive") or (verb.has("can") and next_verb.has("be") and not between):
        return True
    if any(token.has("noun", "pronoun", "preposition") for token in between):
        is_inverted = len(between) == 1 and not any(token.has("nom") for token in run[:at])  # "can I stab"
        return is_inverted and verb.has("modal", "do") and next_verb.has("base")
    if next_verb.has("gerund") or any(token.has("infinitive_mark") for token in between):
        return True
    return verb.has("be", "have", "do", "modal") and next_verb.has("base", "past")


def _lacks_a_comma(run: Sequence[Token], verb: Token, next_verb: Token, opener: Tags) -> bool:
    """As in "as he falls | her knife flashes out", "not waiting | I stab him" and «не вставая | стреляю»."""
    if not next_verb.word.form.isascii():  # in Russian, only an infinitive follows another verb with none
        return not next_verb.has("infinitive", "passive") and not verb.has("infinitive", "helper", "imperative")
    is_finite = next_verb.has("third", "modal", "past") or run[-1].tags >= {"pronoun", "nom"}
    has_a_subject = run[-1].has("nom") or (run[-1].has("member") and run[-2] is not verb)
    leads_in = verb.has("gerund") and not opener and has_a_subject
    return is_finite and (leads_in or not opener.isdisjoint(("while", "if", "before")))


def _start_of_next(run: Sequence[Token], verb: Token, joint: Tags) -> tuple[int, Tags]:
    """Where a clause begins that nothing announces, at its "to", its "not" or its subject; and the joint left out."""
    cut = len(run)
    while run[cut - 1].has("adverb", "not", "infinitive_mark") and not run[cut - 1].has("verb", "again"):
        cut -= 1
    is_a_subject = run[cut - 1].has("nom") and run[cut - 1].has("pronoun", "member") and not run[cut - 1].has("acc")
    if is_a_subject or (verb.has("gerund") and run[cut - 1].has("preposition")):
        return cut - 1, joint
    if verb.has("gerund", "infinitive", "first", *GENDERS) or any(token.has("infinitive_mark") for token in run[cut:]):
        return cut, joint
    start = cut
    while run[start - 1].has("noun", "pronoun", *MODIFIERS) and not run[start - 1].has("verb"):
        start -= 1
        is_a_bare_name = run[start].has("member") and not run[start - 1].has("determiner")
        if is_a_bare_name or run[start].has("determiner", "pronoun", "owner"):
            break
    if joint is _COMMA or run[start - 1].has("mind", "sense", "say", "gesture", "light", "wish", "allows"):
        return start, joint  # "sees | the guard swing"
    is_relative = start < cut and run[start - 1].has("person", "1", "weapon", "blow") and run[cut - 1].has("person")
    if is_relative and not verb.has("singular"):
        return start, _WHICH  # "the guard | Vex is healing", "the knife | Vex threw"
    return cut, joint


def _analyse(clause: Clause) -> None:
    clause.tags = NO_TAGS.union(*[token.tags for token in clause.tokens])
    clause.groups = groups_of(clause.tokens)
    clause.is_aside = not clause.opener.isdisjoint(_ASIDE)
    if verbs := [token for token in clause.tokens if "verb" in token.tags]:
        clause.verb, clause.inflection = verbs[-1], verbs[-1].tags
        if len(verbs) > 1:
            clause.verb = next((verb for verb in reversed(verbs) if "infinitive" in verb.tags), verbs[-1])
            clause.helpers = [verb for verb in verbs if verb is not clause.verb]
            clause.inflection = next((verb for verb in verbs if "infinitive" not in verb.tags), clause.verb).tags
        clause.form = _form(clause, verbs[0])
        clause.is_main = clause.form == Form.FINITE and not clause.is_aside
        clause.subject = subject_of(clause, verbs[0])
    clause.objects = [group for group in clause.groups if group is not clause.subject and group.of is None]
    clause.direct_objects = [group for group in clause.objects if not group.preposition]


def _form(clause: Clause, first_verb: Token) -> Form:
    has_a_to = "infinitive_mark" in clause.tags
    if "infinitive" in clause.inflection or (
        has_a_to and any(token.has("infinitive_mark") and token.start < first_verb.start for token in clause.tokens)
    ):
        return Form.INFINITIVE
    if clause.does("passive") or (
        clause.helpers and clause.helpers[-1].has("be") and clause.does("past") and not has_a_to
    ):
        return Form.PASSIVE
    if "gerund" in clause.inflection:
        return Form.GERUND
    if "imperative" in clause.inflection and not clause.inflected("present", "past", "future"):
        return Form.IMPERATIVE
    return Form.FINITE
