"""How an event's actor was found, which says how far to trust it. The values are parts of cues' names."""

from bot.reading.labels import Labels


class Source(Labels):
    # The subject is somebody.
    FIRST_PERSON = "first person"
    THOUGHT = "thought"  # "I", in a post that is told in the third person
    YOU = "you"
    KNOWN_NAME = "known name"
    HEROS_NAME = "hero's name"
    HEROS_NOUN = "hero's noun"
    HEROS_PRONOUN = "hero's pronoun"
    THIRD_PERSON = "third person"  # in a post where "I" act
    OTHER_NAME = "other name"
    OTHER_NOUN = "other noun"
    OTHER_PRONOUN = "other pronoun"
    OTHER_GENDER = "other gender"
    # It may be the author's character under another word.
    NAME = "name"
    NOUN = "noun"
    PRONOUN = "pronoun"
    UNLISTED_NOUN = "unlisted noun"
    IT = "it"
    # It is a thing.
    THING = "thing"  # scenery, or the weapon of somebody known
    HIS_THING = "his thing"
    SOMEBODYS_THING = "somebody's thing"  # "the northerner's axe"
    UNOWNED_THING = "unowned thing"
    THING_AFTER_ANOTHERS_DEED = "thing after another's deed"
    PART = "the owner of a part"  # "Ann's arm is slashed by…"
    # There is none.
    IMPLIED = "implied"
    CARRIED_OVER = "carried over"
    IMPERSONAL = "impersonal"
    SEEN = "seen"  # "sees the orc | swinging"
    # The victim overrules it.
    ITS_VICTIM = "its victim"
    COMES_IN = "comes in"  # "Ivo ducks, but the blade bites"
    SUFFERED = "suffered"  # "takes an arrow in the knee"


THINGS = frozenset({Source.THING, Source.HIS_THING, Source.SOMEBODYS_THING, Source.UNOWNED_THING})
