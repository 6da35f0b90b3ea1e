"""The message catalogues, and text that is safe to show.

Anything put into a message is escaped unless it is already `Markup`, so users' text stays text by default.
"""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from decimal import Decimal
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from types import NoneType
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

REMEMBERED = 1024
_IMPERSONAL = (int, Enum, NoneType)
_LONG_VALUE = 100
"""Fluent refuses a part of a message that is over 2,500 characters, and one part may hold several values."""
_HUGE = 10**21
"""Fluent fails on a number of about 26 digits, so one this large or larger is shown as a power of ten."""
_STAND_IN = re.compile("\0(.+?)\0")
_MARKS = re.compile(r"[\\*_~|`\[\]<]|:(?=//)|^(?:[#>]|-(?=[ #]))|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )", re.MULTILINE)
_INDENT = re.compile(r"^[^\S\n]+", re.MULTILINE)
_PING = re.compile(r"@(?=everyone|here|[!&]?[0-9]{15})")
_SECONDS_IN = {"days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}


class Markup(str):
    """Discord markdown that Kubik wrote itself."""

    __slots__ = ()


NOTHING = Markup()


def escape(text: str) -> Markup:
    if isinstance(text, Markup):
        return text
    return Markup(_PING.sub("@\u200b", _MARKS.sub(r"\\\g<0>", _INDENT.sub("", text))))


def unmarked(text: Markup) -> str:
    """For a label or a file: without the escapes and the bold."""
    return re.sub(r"\\(.)|\*\*", r"\1", text)


def joined(separator: str, parts: Iterable[str | None]) -> Markup:
    """The parts that are not empty."""
    return Markup(separator.join(escape(part) for part in parts if part))


def lines(*parts: str | None) -> Markup:
    return joined("\n", parts)


def bold(text: str) -> Markup:
    return Markup(f"**{escape(text)}**")


def struck(text: str) -> Markup:
    return lines(*(Markup(f"~~{line.replace('~~', '')}~~") for line in escape(text).split("\n") if line.strip()))


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def short_name(name: str, most: int) -> str:
    """A closing number stays, since it tells a crowd's members apart."""
    number = re.search(r" [0-9]{1,4}(?:–[0-9]{1,4})?$", name)
    return shortened(name[: number.start()], most - len(number[0])) + number[0] if number else shortened(name, most)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def mention(user: str | None) -> Markup:
    return Markup(f"<@{int(user)}>") if user else NOTHING


def role_mention(role: str) -> Markup:
    return Markup(f"<@&{int(role)}>")


def channel_mention(channel: str) -> Markup:
    return Markup(f"<#{int(channel)}>")


def moment(time: datetime, style: str = "R") -> Markup:
    """A time that Discord shows in each reader's own language and time zone."""
    return Markup(f"<t:{int(time.timestamp())}:{style}>")


class Words:
    """One language's messages.

    In a message, an enum is its value, a flag is `yes` or `no`, a missing value is `none`, and a tuple `$x` is a list
    with commas, with its length in `$x-count`. `WORD("zone", $zone)` is the message `zone-head`, and so on.
    `DURATION($seconds)` is that time in days, hours, minutes and seconds.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        functions: dict[str, Any] = {"WORD": self._word, "DURATION": self.duration}
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._remembered = lru_cache(REMEMBERED, typed=True)(self._filled)
        parser = FluentParser(with_spans=False)  # they would be half of its memory
        for catalogue in (files(__name__) / language).iterdir():
            self._bundle.add_resource(parser.parse(catalogue.read_text(encoding="utf-8")))

    def __call__(self, key: str, /, **facts: object) -> Markup:
        return Markup(self._text(key, True, facts))

    def plain(self, key: str, /, **facts: object) -> str:
        """For a label, a footer or a file, where markdown is not drawn and so must not be escaped."""
        return self._text(key, False, facts)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        return self._bundle.has_message(name) and (
            not attribute or attribute in self._bundle.get_message(name).attributes
        )

    def known(self, prefix: str, name: str) -> str:
        """The translation of one of the books' own names, such as a calling; any other name as it was typed."""
        key = f"{prefix}-{name}"
        return self.plain(key) if re.fullmatch("[a-z_]+", name) and self.has(key) else name

    def duration(self, seconds: int) -> str:
        parts, rest = [], int(seconds)
        for unit, size in _SECONDS_IN.items():
            count, rest = divmod(rest, size)
            parts += [self.plain(f"duration-{unit}", count=count)] if count else []
        return " ".join(parts) or self.plain("duration-seconds", count=0)

    def _word(self, prefix: str, name: str) -> str:
        return self.plain(f"{prefix}-{name}".replace("\\", ""))

    def _text(self, key: str, escaping: bool, facts: Mapping[str, object]) -> str:
        """A message that holds nobody's words is remembered: most of a card's lines recur."""
        is_impersonal = all(isinstance(each, _IMPERSONAL) for each in facts.values())
        return (self._remembered if is_impersonal else self._filled)(key, escaping, **facts)

    def _filled(self, key: str, escaping: bool, /, **facts: object) -> str:
        arguments = _arguments(facts, escaping=escaping)
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern
        stand_ins = {fact: f"\0{fact}\0" for fact, value in arguments.items() if _needs_stand_in(value)}
        text, errors = self._bundle.format_pattern(pattern, arguments | stand_ins)
        if errors:
            raise errors[0]
        return _STAND_IN.sub(lambda found: str(arguments[found[1]]), str(text))


def words_in(language: str) -> Words:
    return _words_in(str(language))


@cache
def _words_in(language: str) -> Words:
    return Words(language)


def _needs_stand_in(value: object) -> bool:
    """Whether the value is put in after Fluent has done: it is too long, or could be taken for a stand-in."""
    return isinstance(value, str) and (len(value) > _LONG_VALUE or "\0" in value)


def _arguments(facts: Mapping[str, object], *, escaping: bool) -> dict[str, object]:
    arguments: dict[str, object] = {}
    for name, fact in facts.items():
        if isinstance(fact, tuple | list):
            arguments[name] = ", ".join(str(_argument(each, escaping)) for each in fact)
            arguments[f"{name}-count"] = len(fact)
        else:
            arguments[name] = _argument(fact, escaping)
    return arguments


def _argument(fact: object, escaping: bool) -> object:
    match fact:
        case None:
            return "none"
        case bool():
            return "yes" if fact else "no"
        case Enum():
            return fact.value
        case int() | float() if abs(fact) >= _HUGE:
            return f"{Decimal(fact):.2e}"
        case str():
            return str.__str__(escape(fact)) if escaping else fact
    return fact
