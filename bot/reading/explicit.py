"""What a player states outright, in the story or beside it: "[target: head]", "((2 actions))"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from bot.reading.grammar.sentences import Sentence
from bot.reading.grammar.words import NO_TAGS, Token
from bot.reading.markup import Span
from bot.reading.story.parse import Story
from rules.body import Zone

MOST_ACTIONS = 20
_LONGEST_TAG, _LONGEST_NAME = 8, 3
_LONGEST_BRACKET = 40
_IN_A_BARE_TAG = ("part", "preposition", "adjective", "label", "determiner", "owner", "or")


def tagged_zones(story: Story) -> dict[Zone, Span]:
    """The zones of the last tag: one, unless the tag itself gives a choice."""
    tags = [tag for sentence in story.sentences for tag in _labelled(sentence, in_story=True)]
    for aside in story.asides:
        tags += [aside] if _is_a_bare_tag(aside, story.post) else _labelled(aside, in_story=False)
    tag = max(tags, key=lambda tokens: tokens[0].start, default=[])
    regions = {token for token, following in pairwise(tag) if token.has("region") and following.has("of", "gen")}
    return {zone: (tag[0].start, tag[-1].end) for token in tag if token not in regions and (zone := _part(token))}


def _part(token: Token) -> Zone | None:
    """In a tag, "head" and "back" are nouns whatever stands before them."""
    noun = token.word.senses.get("noun", NO_TAGS)
    return next((zone for zone in Zone if zone in noun), None) if "part" in noun else None


def _labelled(sentence: Sentence, in_story: bool) -> Iterator[Sentence]:
    for at, sign in enumerate(sentence):
        if "colon" not in sign.tags and "dash" not in sign.tags:
            continue
        lead = list(takewhile(lambda token: not token.has("pause"), reversed(sentence[max(0, at - 4) : at])))
        label = next((token for token in lead if token.word.can_be("label")), None)
        if label is None or any(map(_part, lead)):
            continue
        # "Attack: elbow to the ribs" and "he takes aim: his hands are steady" only tell the story.
        if in_story and (len(lead) > 2 or label.word.can_be("blow", "strike")):
            continue
        start = _after_a_name(sentence, at + 1)
        if value := _value(sentence[start : start + _LONGEST_TAG], in_story):
            rest = {_part(token) for token in sentence[start + len(value) :] if token.has("part")}
            if not in_story or rest <= set(map(_part, value)):  # «Бью двойку: в печень, потом в челюсть» is no tag
                yield [label, *value]


def _after_a_name(sentence: Sentence, start: int) -> int:
    """Where the zone is in "target: Guard 2, head"."""
    name = list(takewhile(lambda token: not token.has("pause"), sentence[start : start + _LONGEST_NAME + 1]))
    is_a_name = 0 < len(name) <= _LONGEST_NAME and not any(_part(token) or token.has("not") for token in name)
    return start + len(name) + 1 if is_a_name and (name[0].capital or name[0].word.can_be("person")) else start


def _value(tokens: Sequence[Token], in_story: bool) -> Sentence:
    value = list(takewhile(lambda token: not token.has("pause", "not", "but"), tokens))
    verb = next((at for at, token in enumerate(value) if token.has("verb") and not _part(token)), None)
    return value[:verb] if any(map(_part, value[:verb][:4])) and not (in_story and verb) else []


def _is_a_bare_tag(aside: Sentence, post: str) -> bool:
    """«[в левую ногу]» and "[head]" need no label."""
    bracketed = post[max(0, aside[0].start - 1)] in "[{"
    return bracketed and any(map(_part, aside)) and all(token.word.can_be(*_IN_A_BARE_TAG) for token in aside)


def stated_count(story: Story) -> tuple[int, Span] | None:
    """The last count given; or none at all, for an aside such as "((skipping))"."""
    counts = [count for sentence in (*story.sentences, *story.asides) for count in _counts(sentence)]
    passes = [(0, (aside[0].start, aside[-1].end)) for aside in story.asides if _passes(aside)]
    costs = [count for count in counts if _is_in_brackets(story.post, count[1][0])]
    if len(costs) > 1 and len(costs) == len(counts):  # "steps back (1 action) and casts (2 actions)"
        return min(sum(cost for cost, _ in costs), MOST_ACTIONS), (costs[0][1][0], costs[-1][1][1])
    return max(counts or passes, key=lambda count: count[1], default=None)


def _is_in_brackets(post: str, at: int) -> bool:
    """Single round ones."""
    before = post[max(0, at - _LONGEST_BRACKET) : at].rpartition(")")[2]
    return before.count("(") == 1


def _passes(aside: Sentence) -> bool:
    aside = aside if len(aside) <= 6 else list(takewhile(lambda token: not token.has("pause"), aside))
    doubts = any(token.has("not", "question", "if") and not token.has("passing") for token in aside)
    return len(aside) <= 6 and not doubts and any(token.has("passing") for token in aside)


def _counts(sentence: Sentence) -> Iterator[tuple[int, Span]]:
    for at, word in enumerate(sentence):
        if "action_word" not in word.tags or _is_asked(sentence[at:]):
            continue
        number = _number_before(sentence[max(0, at - 4) : at]) or _number_after(word, sentence[at + 1 : at + 7])
        if number and number.number is not None:
            yield min(number.number, MOST_ACTIONS), (min(number.start, word.start), max(number.end, word.end))


def _is_asked(rest: Sequence[Token]) -> bool:
    return next((token for token in rest if token.has("pause")), rest[0]).has("question")


def _number_before(tokens: Sequence[Token]) -> Token | None:
    """As in "2 actions" and "two quick actions", but not "not 2 actions" or "my second action"."""
    group = list(takewhile(lambda token: token.has("adjective", "number", "of", "owner"), reversed(tokens)))
    number = next((token for token in group if token.has("number") and not token.has("ordinal")), None)
    return None if any(token.has("not", "if") for token in tokens[-len(group) - 2 :]) else number


def _number_after(word: Token, tokens: Sequence[Token]) -> Token | None:
    """As in "Actions: 3" and «действий тут два», but not "action: two shots"."""
    for at, token in enumerate(tokens[:5]):
        if token.has("number") and not token.has("ordinal", "times"):
            announced = at == 0 or tokens[at - 1].has("colon", "dash", "bracket", "be") or word.has("gen")
            counts_something_else = any(later.has("noun", "adjective") for later in tokens[at + 1 : at + 2])
            return token if announced and not counts_something_else else None
    return None
