"""A post, parsed with the scene's cast: all that is known of it before its blows are looked for."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from functools import cache, cached_property

from bot.reading.actions import with_actions
from bot.reading.blows.cast import Party, cast_of
from bot.reading.blows.memory import Who
from bot.reading.blows.naming import Names
from bot.reading.blows.numbers import counts_in, place_of, tells_when
from bot.reading.blows.parties import Named, parties_of
from bot.reading.deeds import deeds_in
from bot.reading.explicit import tagged_zones
from bot.reading.grammar.groups import Group
from bot.reading.grammar.sentences import split
from bot.reading.grammar.words import Token
from bot.reading.markup import with_headings
from bot.reading.mentions import Mention, mentions_in
from bot.reading.model import Context, Member
from bot.reading.roles import Role
from bot.reading.scorer import likelihood, score
from bot.reading.story.event import Act, Mood, StoryEvent
from bot.reading.story.parse import parse_story
from bot.reading.story.shorthand import label_of, shorthand_in
from bot.reading.targets import candidates
from bot.reading.zone import read_zone

_AT_A_FOE = 0.35
"""The least chance of a part that something goes at, in a clause that names a foe."""
_POSSIBLE = 0.3
UNNAMED = Member("")
"""The speaker, when the reader is told of none."""


class Fight:
    def __init__(self, post: str, context: Context) -> None:
        known = {member.name for member in context.cast}
        strangers = dict.fromkeys(Member(name) for name in context.speakers if name not in known)
        self.cast = cast_of((*context.cast, *strangers))
        self.speakers = self.cast.called(context.speakers or context.author) or (UNNAMED,)
        self.is_lone = len(self.speakers) == 1
        self._speaker_names = {speaker.name for speaker in self.speakers}
        self.opponents = self.cast.called(context.opponent)
        self._foes_of = cache(self.cast.foes_of)
        names = Names(self.cast, self.speakers, post)
        if "[" in post:
            post = with_headings(post, {name.lower() for each in self.speakers for name in (each.name, *each.aliases)})
        if self.cast.members:
            gender = self.cast.genders.get(self.speakers[0]) if self.is_lone else None
            by_cast = replace(context, author=(), opponent=(), speakers=context.speakers or context.author)
            self.story = parse_story(post, by_cast, names.in_sentence, gender)
        else:
            self.story = parse_story(post, context)
        self.parties = parties_of(self.story, names)
        self._doers = {
            event: each.doer.possible for event, each in self.parties.items() if self.is_a_speaker(each.doer)
        }
        """Only a speaker's blow is looked for, so in any other event the speakers stand in for the doer."""
        self.deeds = {deed.event: deed for deed in deeds_in(self.story)}
        mentions = mentions_in(self.story)
        possible = candidates(mentions, self.story)
        self.chances = {each: likelihood(score("target", (*each.cues, *each.surroundings))) for each in possible}
        self.reading = with_actions(read_zone(self.story, mentions, self.chances), self.story, self.deeds.values())
        """Its zone, actions and stance."""
        fitting = (mention for mention in self.chances if mention.zone == self.reading.zone)
        self.chosen = max(fitting, key=self.chances.__getitem__, default=None)
        """The mention that gave the whole post its zone."""
        self.mentions: dict[StoryEvent, list[Mention]] = defaultdict(list)
        self.further: set[StoryEvent] = set()
        """The verbless clauses that may be one more blow: "…, then the other in the knee"."""
        self.fragments: dict[StoryEvent, list[StoryEvent]] = defaultdict(list)
        """The other verbless clauses, by the event that they add to: "…, right at the orc"."""
        self.labels = list(map(label_of, self.story.sentences))
        self.has_figures = [any(token.word.form.isdigit() for token in each) for each in self.story.sentences]
        """Both by sentence."""
        self.shorthand = shorthand_in(self.story.events, self.labels, across_sentences=self.is_lone)
        self._file_clauses()
        for event, mentions in self.mentions.items():
            if any(self.is_a_foe(who, event) for _, who in self.struck(event)):
                at_a_foe = (each for each in mentions if each.is_aimed and each.role in (Role.AT, Role.ON))
                self.chances |= {each: max(self.chances[each], _AT_A_FOE) for each in at_a_foe}
        self.sorts_of_victim: dict[StoryEvent, str] = {}
        """A cache for aims.py."""

    def _file_clauses(self) -> None:
        by_home: dict[StoryEvent, list[Mention]] = defaultdict(list)
        for mention in self.chances:
            by_home[mention.home].append(mention)
        latest: dict[StoryEvent, StoryEvent] = {}  # an event's last further blow, to which later clauses add
        for event in self.story.events:
            own = by_home.get(event, [])
            first = own[0].event if own else event
            if first is event:
                first = (event.host if event.act == Act.NOTHING else None) or self.shorthand.get(event, event)
            host = latest.get(first, first)
            if host is not event and self._is_further(event, host, own):
                self.further.add(event)
                host = latest[first] = event
            elif host is not event and event.act == Act.NOTHING:
                self.fragments[host].append(event)
            if own:
                self.mentions[host] += own

    def _is_further(self, fragment: StoryEvent, host: StoryEvent, parts: list[Mention]) -> bool:
        """Whether it names another part or another foe, or says "and again"."""
        clause = fragment.clause
        if self.parties[fragment].doer.is_part_of(self.parties[host].doer):
            return True  # "The guards fire: the first at Ann, the second at Bram"
        if host.copies and clause.opens("but"):
            return False  # "Vex does the same, but at Ann"
        has_a_target = any(self.chances[other] > _POSSIBLE for other in self.mentions[host])
        if has_a_target and any(part.is_aimed and part.listed != "or" for part in parts):
            return True
        own, earlier = (
            {who.party for _, who in self.struck(each) if self.is_a_foe(who, host)} for each in (fragment, host)
        )
        after_a_pronoun = clause.opens("then") and any(group.has("pronoun") for group in host.clause.objects)
        anew = bool(own and (earlier or after_a_pronoun)) and not own & earlier and not clause.opens("or")
        return anew or (clause.has("again") and clause.opens("and", "then", "comma") and not host.clause.has("again"))

    def is_armed(self, event: StoryEvent) -> bool:
        """Whether a weapon, a blow or a spell is named in its clause or just before."""
        return any(each.clause.has("weapon", "blow", "spell", "ranged") for each in (event, *self.preceding(event, 3)))

    def following(self, event: StoryEvent, most: int) -> list[StoryEvent]:
        at = self.story.places[event]
        return self.story.events[at + 1 : at + 1 + most]

    def preceding(self, event: StoryEvent, most: int) -> list[StoryEvent]:
        """The nearest first."""
        at = self.story.places[event]
        return self.story.events[max(0, at - most) : at][::-1]

    @cached_property
    def named(self) -> list[Named]:
        """In the post's order."""
        return [each for parties in self.parties.values() for each in parties.named]

    def named_around(self, event: StoryEvent, most: int) -> tuple[list[Named], list[Named]]:
        """Before its clause's end, and after; the nearest first."""
        at = bisect_left(self.named, event.clause.end, key=lambda each: each.token.start)
        return self.named[max(0, at - most) : at][::-1], self.named[at : at + most]

    @cached_property
    def stray_ordinals(self) -> dict[Party, list[Token]]:
        """Those that were not read as a member of a crowd, but may be one: «второму костяку» among skeletons."""
        found: dict[Party, list[Token]] = defaultdict(list)
        for sentence in self.story.sentences if self.cast.crowds else ():
            for at in counts_in(sentence):
                if (place := place_of(sentence[at])) and not tells_when(sentence, at):
                    for member in (member for member, number in self.cast.numbers.items() if number == place):
                        found[member,].append(sentence[at])
        return found

    @cached_property
    def partly_named(self) -> list[Member]:
        """Those who have a word of their name somewhere in the story."""
        lemmas = {token.word.lemma for sentence in self.story.sentences for token in sentence}
        return [member for member, words in self.cast.own_words.items() if not lemmas.isdisjoint(words)]

    @cached_property
    def has_a_zone_tag(self) -> bool:
        """Whether the post states its zone outright: "[target: head]"."""
        return bool(tagged_zones(self.story))

    @cached_property
    def spoken_of(self) -> list[Who]:
        """Those whom the post's speech names, or its asides."""
        return self._named_in("\n".join(self.story.post[start:end] for start, end in self.story.layers.untold()))

    @cached_property
    def tagged(self) -> list[Who]:
        """Those named in a tag, or on such a line: "[target: Guard 2]"."""
        tags = [aside for aside in self.story.asides if any(token.word.can_be("label") for token in aside)]
        tags += [self.story.sentences[at] for at, label in enumerate(self.labels) if "label" in label]
        return self._named_in("\n".join(self.story.post[tag[0].start : tag[-1].end] for tag in tags)) if tags else []

    def _named_in(self, text: str) -> list[Who]:
        names = Names(self.cast, self.speakers, self.story.post)
        for sentence in split(text):
            names.in_sentence(sentence)
        return [Who(reference.options[0]) for reference in names.references.values() if len(reference.options) == 1]

    def is_a_speaker(self, who: Who) -> bool:
        return not self._speaker_names.isdisjoint([member.name for member in who.possible])

    def is_a_speakers(self, event: StoryEvent) -> bool:
        return event in self._doers

    def foes(self, event: StoryEvent) -> Party:
        return self._foes_of(self._doers.get(event, self.speakers))

    def is_a_foe(self, who: Who, event: StoryEvent) -> bool:
        """That is, of the event's doer."""
        other, doers = who.possible[0], self._doers.get(event, self.speakers)
        return not any(doer is other or (doer.side and doer.side == other.side) for doer in doers)

    def struck(self, event: StoryEvent) -> list[tuple[Group, Who]]:
        """The members named where a victim may be, in its clause or in those that add to it."""
        others = self.parties[event].others
        for each in self.fragments.get(event, ()):
            others = others if Mood.NEGATED in each.moods else others + self.parties[each].others
        if event.copies and not others:
            return self.struck(event.copies)
        return others and [pair for pair in others if _may_be_struck(pair[0])]


def _may_be_struck(group: Group) -> bool:
    if group.preposition is None:
        is_beside = group.is_person and group.is_instrumental
    else:
        is_beside = group.after("with", "past", "by", "not") and not group.after("above")
        is_beside = is_beside or (group.is_person and group.after("between"))
    return not is_beside and not (group.owner and group.has("weapon", "blow") and not group.has("part", "person"))
