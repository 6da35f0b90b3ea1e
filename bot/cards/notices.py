"""The cards of the smaller entries, where a sentence from the catalogue is not enough."""

from dataclasses import replace

from bot.cards.card import Button, Card, Colour, Style
from bot.cards.press import Press
from bot.cards.sheets import skills_text, who_text
from bot.cards.sums import edge_text, faces_text
from bot.cards.telling import Stage, board_card, card_of, line_of
from bot.game.abilities import AbilityRevealed
from bot.game.characters import Applicant, Edited
from bot.game.entry import Telling
from bot.game.founding import Bound
from bot.game.rolls import Rolled, RollRevealed
from bot.game.settings import Appointed
from bot.game.undoing import Undone
from bot.locales import NOTHING, Markup, Words, channel_mention, escape, joined, lines, mention, role_mention, shortened


class AcceptPress(Press, action="accept", opens_form=True):
    campaign: int
    character: int


class DeclinePress(Press, action="decline"):
    campaign: int
    character: int


@line_of.register
def _bound(report: Bound, words: Words) -> Markup:
    place = channel_mention(report.channel) if report.channel else words("whole-server")
    return words("entry-bound", name=report.name, place=place, released=report.released)


@line_of.register
def _appointed(report: Appointed, words: Words) -> Markup:
    who = role_mention(report.role) if report.role else mention(report.user) or words("somebody")
    return words("entry-appointed", who=who, campaign=report.campaign, dismissed=report.dismissed)


@line_of.register
def _edited(report: Edited, words: Words) -> Markup:
    return words("entry-edited", name=report.name, fields=[words.known("sheet-field", each) for each in report.fields])


@line_of.register
def _undone(report: Undone, words: Words) -> Markup:
    return words("entry-undone", numbers=[Markup(f"#{number}") for number in report.numbers])


@line_of.register
def _roll_revealed(report: RollRevealed, words: Words) -> Markup:
    return words("entry-roll-revealed", number=str(report.number))


@board_card.register
def _applicant(board: Applicant, stage: Stage) -> Card:
    words, applicant = stage.words, board.sheet.character
    buttons = [
        Button(AcceptPress(stage.campaign, applicant.id), words.plain("button-accept"), Style.MAIN),
        Button(DeclinePress(stage.campaign, applicant.id), words.plain("button-decline")),
    ]
    return Card(
        title=words("entry-submitted", name=applicant.name),
        text=lines(who_text(board.sheet, words), skills_text(applicant), words("submitted-how")),
        rows=[buttons],
    )


@card_of.register
def _ability_revealed(report: AbilityRevealed, telling: Telling, stage: Stage) -> Card:
    # One revealed by mistake and taken back must not stay legible under the strike.
    text = NOTHING if telling.undone_by else lines(report.text, edge_text(report.edge, stage.words))
    return Card(title=line_of(report, stage.words), text=text, colour=Colour.SECRET)


@line_of.register
def _roll_line(report: Rolled, words: Words) -> Markup:
    return joined(" · ", [_roll_headline(report), shortened(report.comment, 80)])


@card_of.register
def _roll(report: Rolled, telling: Telling, stage: Stage) -> Card:
    card = roll_card(report, telling.actor)
    return replace(card, text=lines(card.text, stage.words("card-hidden") if telling.hidden else None))


def roll_card(report: Rolled, roller: str | None) -> Card:
    throws = (joined(": ", [throw.notation, faces_text(throw)]) for throw in report.roll.throws)
    return Card(title=_roll_headline(report), text=lines(joined(" · ", [mention(roller), report.comment]), *throws))


def _roll_headline(report: Rolled) -> Markup:
    return Markup(f"🎲 {escape(shortened(report.roll.notation, 100))} = {report.roll.total}")
