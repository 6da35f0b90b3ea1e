"""story/ by itself: what happens in a clause, whether it really does, and who does it."""

import pytest

from bot.reading import Context
from bot.reading.mentions import mentions_in
from bot.reading.roles import Role
from bot.reading.story.event import Act, Actor, Mood
from bot.reading.story.parse import parse_story
from bot.reading.story.sides import Owner

MARA = Context(author=("Mara", "Мара"), opponent=("Bram", "Брам"))


def marked(text, context=MARA):
    """The event with the word that follows the ^."""
    events = parse_story(text.replace("^", ""), context).events
    return next(event for event in events if any(token.start == text.index("^") for token in event.clause.tokens))


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("I ^stab him.", Act.STRIKE),
        ("I ^catch him in the ribs.", Act.STRIKE),
        ("I ^open the door.", Act.HANDLE),
        ("She ^ends with a kick to the ribs.", Act.STRIKE),
        ("I ^put a bolt through his knee.", Act.SEND),
        ("The arrow ^streaks toward his neck.", Act.FLIGHT),
        ("A ^hook to the liver.", Act.NAMED_BLOW),
        ("^Целюсь в голову.", Act.AIM),
        ("I ^scuttle toward the door.", Act.MOVE),
        ("Mara shoots. It ^plunges through his throat.", Act.FLIGHT),
        ("I ^feint high.", Act.FEIGN),
        ("I ^grab his wrist.", Act.HOLD),
        ("^Парирую удар.", Act.GUARD),
        ("^Бегу к двери.", Act.MOVE),
        ("^Бросаю лук.", Act.HANDLE),
        ("I ^smile.", Act.FREE),
    ],
)
def test_the_act(text, act):
    assert marked(text).act == act


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("I do not ^shoot.", Mood.NEGATED),
        ("^Стрелять бесполезно.", Mood.FUTILE),
        ("Last winter I ^shot a bear.", Mood.REMEMBERED),
        ("He had ^stabbed her.", Mood.PLUPERFECT),
        ("Можно было бы ^выстрелить.", Mood.COULD),
        ("^Делаю финт в лицо.", Mood.FEIGNED),
        ("If I ^hit him, he dies.", Mood.IF),
        ("He tells me to ^shoot.", Mood.REPORTED),
        ("I ^cut at his head, but it is a feint.", Mood.FEIGNED),
        ("I ^jab at his face, just to distract him.", Mood.LURE),
        ("If he moves, I will ^shoot.", Mood.THREAT),
        ("He ^kicked me. I duck and stab him.", Mood.OVER),
    ],
)
def test_the_mood(text, mood):
    assert mood in marked(text).moods


@pytest.mark.parametrize(
    "text",
    [
        "I do not wait, but ^shoot.",
        "Yesterday I ran, but now I ^shoot.",
        "If he does not duck, I will ^hit him.",
        "A moment later I ^shoot.",
        "I ^cut at his arm, but it does not slow him.",
        "Мара, не думая о том, что будет завтра, ^бьёт его в нос.",
        "Мара, которой показалось, что он усмехнулся, ^ударила его в нос.",
    ],
)
def test_a_mood_does_not_spread_to_the_real_blow(text):
    assert marked(text).is_attack
    assert not marked(text).has_mood(Mood.THREAT, Mood.DOUBTED)


@pytest.mark.parametrize(
    ("text", "actor"),
    [
        ("Mara ducks and ^kicks Bram.", Actor.AUTHOR),
        ("Mara limps after Bram and ^swings.", Actor.AUTHOR),
        ("Bram ducks and ^kicks Mara.", Actor.OTHER),
        ("Пригнувшись, Мара ^пинает Брама.", Actor.AUTHOR),
        ("Мару ^пинает Брам.", Actor.OTHER),
        ("Mara's sword ^bites into his arm.", Actor.WEAPON),
        ("Bram's sword ^bites into her arm.", Actor.OTHER),
        ("The blade ^bites into Mara's arm.", Actor.OTHER),
        ("Mara nods. The northerner's axe ^splits Bram's helmet.", Actor.WEAPON),
        ("Mara waits till Bram is on her and then ^kicks.", Actor.AUTHOR),
        ("Mara ignores Bram's attempt to ^trip her.", Actor.OTHER),
        ("Mara throws a rock. It ^hits him in the ear.", Actor.WEAPON),
        ("Mara swings at the wolf. It ^bites her.", Actor.OTHER),
        ("Mara punches Bram. He ^staggers.", Actor.OTHER),
        ("Mara ducks. The Huntress ^leaps.", Actor.PERHAPS_AUTHOR),
        ("Bram ^takes an arrow in the knee.", Actor.AUTHOR),
        ("The rain ^hits the roof.", Actor.SCENERY),
        ("Мара, которую Брам толкнул к стене, выпрямилась и ^пнула его.", Actor.AUTHOR),
        ("Мара, от которой это не укрылось, ^пинает его.", Actor.AUTHOR),
        ("Мара подскочила к нему и ^сунула ему скрамасакса под рёбра.", Actor.AUTHOR),
        ("Mara picks her man, Bram, and ^shoots.", Actor.AUTHOR),
    ],
)
def test_the_actor(text, actor):
    assert marked(text).actor == actor


@pytest.mark.parametrize(
    ("text", "hero"),
    [
        ("The guard lunges. Ivo remembers his drill and stabs him.", "Ivo"),
        ("Стражник бьёт Иво. Иво пытается увернуться и колет в ответ.", "Иво"),
    ],
)
def test_with_no_names_given_the_hero_is_the_one_who_thinks_and_acts(text, hero):
    people = parse_story(text, Context()).people
    assert {text[token.start : token.end] for token, person in people.meant.items() if person is people.hero} == {hero}


@pytest.mark.parametrize(
    ("text", "context", "is_you"),
    [
        ("Гоблин пятится, и вы бьёте его по колену.", Context(), True),
        ("Гоблин пятится, и ваша дубина дробит ему колено.", Context(), True),
        ("The goblin kicks you in the knee.", Context(), True),
        ("Mara kicks you in the knee.", Context(), False),
        ("*kicks you in the knee*", Context(), False),
        ("The arrow sinks into your knee.", MARA, False),
        ("You swing at her. Mara kicks you in the knee.", MARA, False),
    ],
)
def test_you_are_the_hero_if_no_other_is_known(text, context, is_you):
    assert parse_story(text, context).people.second_person == is_you


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("Mara breaks two of his ^fingers.", Role.OBJECT),
        ("The arrow goes through the roof of his ^mouth.", Role.AT),
        ("Mara cuts just above the ^knee.", Role.AT),
        ("Mara swings the axe over her ^head.", Role.PAST),
        ("Mara kicks at the guards bare ^shin.", Role.AT),
        ("Болт засел у Брама в ^плече.", Role.ON),
        ("Нож в её ^руке дрожит.", Role.LOCATED),
        ("Мара приложила его ^лицом о конторку.", Role.DASHED),
        ("Мара бьёт его ^головой в живот.", Role.WITH),
        ("Ударом ^ноги в живот Мара валит Брама.", Role.WITH),
    ],
)
def test_what_a_part_is_to_its_clause(text, role):
    mentions = mentions_in(parse_story(text.replace("^", ""), MARA))
    assert [mention.role for mention in mentions if mention.token.start == text.index("^")] == [role]


def test_a_shortened_title_ends_no_sentence():
    assert len(parse_story("I hit Dr. Vex in the face. He falls.", Context()).sentences) == 2


@pytest.mark.parametrize(
    ("text", "retold"),
    [
        ("Mara swings and ^cuts his arm.", True),
        ("Mara fires. The bolt ^hits his arm.", True),
        ("Mara hits his jaw, ^breaking it.", True),
        ("Мара стреляет и ^промахивается.", True),
        ("Мара стреляет и ^достаёт меч.", False),
        ("Mara swings and ^kicks him.", False),
        ("Mara cuts his arm and ^stabs his leg.", False),
        ("Mara fires, then ^fires again.", False),
        ("Mara fires. Bram's bolt ^hits her arm.", False),
    ],
)
def test_an_outcome_retells_its_blow(text, retold):
    assert (marked(text).retells is not None) == retold


@pytest.mark.parametrize(
    ("text", "owner"),
    [
        ("Mara stabs Bram in the ^thigh.", Owner.FOE),
        ("Mara hits the girl's ^head.", Owner.FOE),
        ("Bram stabs Mara in the ^thigh.", Owner.AUTHOR),
        ("I cut my own ^arm.", Owner.AUTHOR),
        ("Mara ^slaps herself.", Owner.AUTHOR),
        ("Брам бьёт Мару в ^живот.", Owner.AUTHOR),
        ("Брам хватает меня и бьёт в ^живот.", Owner.AUTHOR),
        ("Бью в ^живот.", Owner.UNSAID),
    ],
)
def test_whose_part_it_is(text, owner):
    mentions = mentions_in(parse_story(text.replace("^", ""), MARA))
    assert [mention.owner for mention in mentions if mention.token.start == text.index("^")] == [owner]
