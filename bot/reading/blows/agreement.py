"""Makes the post's own stance and zone agree with its blows, which are weighed with more of the post in view."""

from dataclasses import replace

from bot.reading.actions import quote_of, with_actions
from bot.reading.blows.fight import Fight
from bot.reading.blows.purpose import STRIKES, Chances
from bot.reading.explicit import stated_count
from bot.reading.model import Doubt, Reading, ZoneDoubt
from bot.reading.scorer import score
from bot.reading.word_cues import words_of
from rules.character import Stance

_UNLIKELY = 0.2


def with_stance(fight: Fight, chances: Chances) -> Reading:
    """The post's reading, with a stance that only the story's words tell, or without one that ends in a blow."""
    reading, story = fight.reading, fight.story
    if reading.stance and fight.is_lone and chances.purposes[STRIKES] > 0.5:
        counted = with_actions(replace(reading, stance=None), story, fight.deeds.values(), may_be_a_stance=False)
        return replace(counted, doubts=(*counted.doubts, Doubt.STANCE))
    if reading.stance and fight.is_lone and chances.purposes[reading.stance] < _UNLIKELY:
        return replace(reading, doubts=(*reading.doubts, Doubt.STANCE))
    stance = max(Stance, key=chances.purposes.__getitem__)
    chance = chances.purposes[stance]
    if reading.stance or chance < _UNLIKELY or not story.events or stated_count(story):
        return reading
    if chance < 0.5:
        return replace(reading, doubts=(*reading.doubts, Doubt.STANCE))
    words = quote_of(story, max(story.events, key=lambda event: score(stance, words_of(event.clause))))
    doubts = (Doubt.STANCE,) if 1 - chance > _UNLIKELY else ()
    return replace(reading, stance=stance, actions=1, deeds=(words,), doubtful_deeds=(), doubts=doubts)


def without_stray_zone(reading: Reading, fight: Fight, chances: Chances) -> Reading:
    """Takes the zone from a post that strikes nobody, such as first aid to a leg."""
    if not reading.zone or reading.stance or chances.purposes[STRIKES] > _UNLIKELY or fight.has_a_zone_tag:
        return reading
    doubts = tuple(each for each in reading.doubts if each != Doubt.ZONE)
    return replace(reading, zone=None, zone_doubt=ZoneDoubt.SET_ASIDE, doubts=doubts)
