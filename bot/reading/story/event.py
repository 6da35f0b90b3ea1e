"""One clause as an event: its kind of act, its moods, its actor and its victim."""

from dataclasses import dataclass, field
from enum import auto

from bot.reading.grammar.clause import Clause, Form
from bot.reading.labels import Labels
from bot.reading.story.sources import Source

_REACH = 12


class Act(Labels):
    STRIKE = auto()
    SEND = auto()
    """A mild verb with a weapon: "puts a bolt through"."""
    AIM = auto()
    FLIGHT = auto()
    """The weapon or the blow is the subject: "the arrow streaks toward"."""
    NAMED_BLOW = auto()
    """No verb, but a blow or a weapon: "a hook to the liver"."""
    FEIGN = auto()
    HOLD = auto()
    GUARD = auto()
    MOVE = auto()
    HANDLE = auto()
    WINDUP = auto()
    VAGUE = auto()
    """A verb that means little alone: "bring", "make"."""
    UNLISTED = auto()
    FREE = auto()
    """Speech, thought, looking, a gesture, a state."""
    NOTHING = auto()
    """No verb and no blow."""


class Actor(Labels):
    AUTHOR = auto()
    WEAPON = auto()
    """The author's weapon, limb or blow."""
    PERHAPS_AUTHOR = auto()
    """Somebody who may be the author's character under another name: "the old samurai"."""
    OTHER = auto()
    SCENERY = auto()


class Mood(Labels):
    # Nothing is done in these.
    NEGATED = auto()
    FUTILE = auto()  # no point shooting
    REMEMBERED = auto()  # last winter I shot
    IMAGINED = auto()
    PLUPERFECT = auto()  # had shot
    COULD = auto()
    IF = auto()
    AS_IF = auto()
    GIVEN_UP = auto()  # was going to shoot
    FEIGNED = auto()
    REPORTED = auto()  # he told me to shoot
    LATER = auto()
    AWAITED = auto()  # waits for her to shoot; gets ready to shoot
    ORDER = auto()
    FIGURATIVE = auto()  # shoots him a glare
    TOPIC = auto()  # shooting is for cowards; «попаду ли»
    # These make it doubtful.
    OVER = auto()  # the past tense, in a post told in the present
    WISHED = auto()
    HABIT = auto()
    THREAT = auto()  # I will break your neck; if he moves, she will shoot
    CHAT = auto()  # the player's own voice
    LURE = auto()  # …just to draw his guard
    DOUBTED = auto()  # …but no
    SUPERSEDED = auto()  # aims at one part, then shoots at another
    # These only tilt the odds.
    WOULD = auto()
    CAN = auto()
    TRIES = auto()
    WISHES = auto()
    PERHAPS = auto()
    NEARLY = auto()  # almost slaps him
    HARMLESS = auto()  # throws him a coin
    CONDITIONAL = auto()
    QUESTION = auto()
    PERFECT = auto()
    ONGOING = auto()  # was shooting, «стрелял»
    OUTDONE = auto()  # "the real blow" follows
    WHILE = auto()
    WHICH = auto()
    WHERE = auto()
    PURPOSE = auto()


_MOODS = list(Mood)
UNREAL = frozenset(_MOODS[: _MOODS.index(Mood.OVER)])
DOUBTFUL = frozenset(_MOODS[_MOODS.index(Mood.OVER) : _MOODS.index(Mood.WOULD)])
_NOT_DECLARED = UNREAL | DOUBTFUL - {Mood.LURE} | {Mood.WHILE, Mood.WHICH, Mood.PURPOSE, Mood.QUESTION, Mood.ONGOING}

BLOWS = frozenset({Act.STRIKE, Act.SEND, Act.AIM, Act.FLIGHT, Act.NAMED_BLOW})
DEEDS = frozenset({Act.STRIKE, Act.SEND, Act.HOLD, Act.GUARD, Act.MOVE, Act.HANDLE})


@dataclass(slots=True, eq=False)
class StoryEvent:
    clause: Clause
    act: Act
    previous: "StoryEvent | None"
    """The event before it in the sentence."""
    paragraph: int = 0
    moods: set[Mood] = field(default_factory=set)
    actor: Actor = Actor.AUTHOR
    actor_source: Source = Source.IMPLIED
    victim: Actor | None = None
    retells: "StoryEvent | None" = None
    """The blow that this event only tells more of: how it flies, lands or misses."""
    copies: "StoryEvent | None" = None
    """The blow that "does the same" stands for."""
    opens_an_item: bool = False
    """Whether it is the first in an item of a numbered or bulleted list."""
    _earlier: tuple["StoryEvent", ...] = field(init=False)

    def __post_init__(self) -> None:
        self._earlier = (self.previous, *self.previous._earlier[: _REACH - 1]) if self.previous else ()

    def has_mood(self, *moods: Mood) -> bool:
        return not self.moods.isdisjoint(moods)

    @property
    def is_real(self) -> bool:
        return self.moods.isdisjoint(UNREAL)

    @property
    def is_authors(self) -> bool:
        return self.actor not in (Actor.OTHER, Actor.SCENERY) and self.victim != Actor.AUTHOR

    @property
    def is_attack(self) -> bool:
        return self.act in BLOWS and self.is_authors and self.is_real and Mood.OVER not in self.moods

    @property
    def is_plain_deed(self) -> bool:
        """The rule of thumb: a deliberate physical verb, of the author's, in a main clause that is meant."""
        if self.act not in DEEDS or self.actor != Actor.AUTHOR:
            return False
        return self.clause.form == Form.FINITE and self.moods.isdisjoint(_NOT_DECLARED)

    @property
    def is_absolute_phrase(self) -> bool:
        """As in "lunges, claws unsheathed, at his throat"."""
        clause, subject = self.clause, self.clause.subject
        if subject is None or subject.cases or subject.modifiers or not subject.has("part", "weapon"):
            return False
        return clause.opens("comma") and not clause.opens("joint") and clause.does("past") and not clause.helpers

    @property
    def interrupts(self) -> bool:
        """Whether the clause before it may go on afterwards."""
        in_passing = self.clause.form == Form.GERUND and self.act not in BLOWS
        return self.clause.is_aside or self.is_absolute_phrase or in_passing

    @property
    def host(self) -> "StoryEvent | None":
        """The event that this one adds to: the nearest with a verb or a blow, or a blow that an aside interrupted."""
        if self.previous is None:
            return None
        hosts = [event for event in self._earlier if event.act != Act.NOTHING]
        if hosts and self.clause.verb is None and self.clause.opens("comma"):
            main = next((event for event in hosts if not event.interrupts), hosts[0])
            if main.act in BLOWS and hosts[0].act not in BLOWS:
                return main
        return hosts[0] if hosts else None

    def earlier(self) -> tuple["StoryEvent", ...]:
        """The sentence's events before this one, the nearest first."""
        return self._earlier
