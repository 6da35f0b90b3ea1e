"""A refusal's sentence: `OutOfTurn` is the message `refusal-out-of-turn`, with its fields as variables."""

import re

from bot.locales import Markup, Words, shortened
from rules.refusal import Refusal

LONGEST_ECHO = 200


def message_key(refusal: type[Refusal]) -> str:
    return "refusal" + re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), refusal.__name__)


def refusal_text(refusal: Refusal, words: Words) -> Markup:
    facts = {name: shortened(fact, LONGEST_ECHO) if type(fact) is str else fact for name, fact in vars(refusal).items()}
    return words(message_key(type(refusal)), **facts)
