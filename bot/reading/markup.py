"""Tell a post's story from its speech, quotations and out-of-character asides.

What is not story is overwritten, never cut out, so that a position means the same in the story and in the post.
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from itertools import pairwise

LONGEST_POST = 40_000
"""Ten of Discord's longest messages. What comes after is not read."""
SPEECH = "\x01"
"""Stands in the story where somebody speaks."""

_MARKER = r"(?:ooc|оос|оок|офф?топ|офф|нрп|нон-?рп|вне игры|вне роли|p\.?s\.?|з\.?ы\.?|п\.?с\.?|edit|upd)"
_TO_THE_GM = r"(?:gm|dm|гм|мастер|мастеру|btw|brb|sorry|sry|сорри|сори)"
_NOISE = re.compile(
    r"~~[^~\n]+~~|https?://\S+|<a?:\w{1,32}:\d+>|<[@#][!&]?\d+>|<t:\d+(?::\w)?>|:[a-z_][a-z_0-9]{1,30}:|\x01"
    r"|\*\*|\|\|"
)
_QUOTATION = re.compile(r"^[ \t]*>>> (?s:.*)|^[ \t]*>(?![.<_]).*", re.MULTILINE)
_ASIDE = re.compile(
    rf"""\(\((?:[^()]|\([^()]{{0,200}}\)(?!\)(?!\))))*+\)\)+    # ((an aside))
    | \(\((?=[ ]?\w).*                                          # ((one that was never closed
    | (?<![^\s*_|])//.*
    | ^[ \t*_]*(?:{_MARKER}[ *_]*[:)\-—–]|-\#[ ]|ooc\b|p\.s\.|з\.?ы\b).*
    | \b(?:ooc|оос|оффтоп|нрп):.*
    | \([ ]?(?:{_MARKER}|{_TO_THE_GM})\b[^()\n]*\)?
    | \[(?:{_MARKER})\].*
    | \[[^\[\]\n]*\]+ | \{{[^{{}}\n]*\}}+""",
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)
_IN_SINGLE_QUOTES = r"(?<![^\s*_(].)(?=[A-ZА-Я])(?:[^'‘’\n]|(?<=\w)['’](?=\w))*+(?<=[.,!?…—-])['’]"
_QUOTED = re.compile(
    rf"""«[^«»]*» | „[^„“”\n]*[“”] | “[^“”\n]*” | "(?<!\d")[^"\n]*"
    | '{_IN_SINGLE_QUOTES} | ‘{_IN_SINGLE_QUOTES}""",
    re.VERBOSE,
)
_A_NICKNAME = re.compile(r".[\w'’-]+(?: [\w'’-]+)?.")
_SPEECH_OPENS = re.compile(r"^[ \t*_]*(?:[—–―]|--?)|(?<=[.!?…:*]) [—–―](?= ?[А-ЯЁ])")
_SPEECH_TURNS = re.compile(r"(?<=[,.!?…:)])[*_]* ?(?:[—–―]|--?(?= |[^\W\d_]))")
_BULLET = re.compile(r"(?i:[ \t]*- ?[^!?\n]*[^!?.…*\s]\s*|[ \t]*- ?[a-z][^!?\n]*)|[ \t]*[—–] ?[а-яa-z][^!?.…\n]*")
_ITEM_NUMBER = re.compile(
    r"""(?<![^\s*])(?:(?:action[ ]|действие[ ]|a)(?=[0-9]:))? (?P<number>[0-9]{1,2})
    (?:[.)] | \ufe0f?\u20e3 | (?<=\D[ ][0-9]): | (?<=a[0-9]):) (?![0-9])  # "1.", "1)", keycap, "Action 1:", "A1:" """,
    re.IGNORECASE | re.VERBOSE,
)
_A_WORD_ENDS = re.compile(r"(?<=[^\W\d_][ ])[0-9]")
_ITEM_BULLET = re.compile(r"^[ \t]*(?P<bullet>[-–—•·▪►→+]|\*(?= ))[^!?…\n]+$", re.MULTILINE)
_FEWEST_DASHES = 3
"""So many lines with a dash, none of them a cry or a question, are a list and no dialogue."""
_OVERWRITTEN = re.compile(f"[{SPEECH} ] +")
_EMOTE = re.compile(r"(?<!\*)\*[^*\n]+\*(?!\*)")
_COMMAND = re.compile(
    r"""\s*+(?: (?!/me\b)[!/$%;=&\\]{1,2}[^\W_]     # !r 1d20
    | [.?+,][a-zа-я]                                # .roll
    | [A-Za-z]{1,6}[!;][a-z]                        # pk;switch
    | -[a-z]{1,8}[ ]\d{0,3}d\d                      # -r d20
    | \d{0,3}[dдк]\d[-+\d ]*+$)                     # 2d6+3""",
    re.VERBOSE,
)
_OPENING_COMMANDS = re.compile(r"\A(?:\s*+(?!/me\b)[!/.][a-z]{1,12}[ ].*+)++(?=\s*[*A-ZА-ЯЁ])")
"""For another bot, with a turn after them."""
_A_DEED = r"(?:attack|melee|ranged|action|move|spell|power|technique|атака|действие|заклинание|техника|при[её]м)"
_BRACKETED_TURN = re.compile(rf"\[(?:(?i:{_A_DEED}):|[^\[\]\n]{{1,60}} (?:vs\.?|против|->|→) )[^\[\]\n?]*\]")
"""As in "[Spell: Ruin]" and "[Axe vs Orc]"."""
_BRACKETED_LINE = re.compile(r"\[(?=[^\[\]\n]*(?::| vs\b| против |->|→))([^\[\]\n]*)\]")
_HEADING = re.compile(r"(?<![^\n*])\[([^\[\]\n]{1,100})\]")
_LETTER = re.compile(r"[^\W\d_]")

Span = tuple[int, int]


@dataclass(frozen=True)
class Layers:
    story: str
    """The narration alone, as long as the post."""
    asides: str
    """What the player says to the GM, likewise: no deed happens there, but a tag or a count may be given."""
    speech: str
    """The story with its speech left in."""
    list_items: tuple[int, ...]
    """Where each item of a numbered or bulleted list starts."""
    is_in_character: bool
    quotation: str
    """Its quoted lines. No deed is read there, but some players set their own narration so."""

    @property
    def is_mostly_quoted(self) -> bool:
        return bool(self.quotation) and len(self.quotation) > len("".join(self.story.split()))

    def untold(self) -> list[Span]:
        """Where the story is overwritten."""
        return [match.span() for match in _OVERWRITTEN.finditer(self.story)]


def layers_of(post: str) -> Layers:
    """Square brackets hold asides, unless they hold the lines of a turn."""
    if _BRACKETED_TURN.search(post):
        post = _BRACKETED_LINE.sub("\n\\1\n", post)
    text = _QUOTATION.sub(_blank, _NOISE.sub(_blank, _OPENING_COMMANDS.sub(_blank, post)))
    asides = speech = ""
    for match in _ASIDE.finditer(text):
        asides += " " * (match.start() - len(asides)) + "\n" + match[0][1:].replace("(", " ").replace(")", " ")
        speech += text[len(speech) : match.start()] + _blank(match)
    speech += text[len(speech) :]
    story = _QUOTED.sub(_hide_quoted, speech)
    markers = _list_markers(story)
    for start, end in markers:
        story = story[:start] + ".".ljust(end - start) + story[end:]
    story = "\n".join(map(_hide_dashed, story.split("\n")))
    quotation = "\n".join(_QUOTATION.findall(post)) if ">" in post else ""
    told = story if (story + asides).strip() else quotation  # a quotation with no reply to it may be no quotation
    is_a_command = _COMMAND.match(post) and not _OPENING_COMMANDS.match(post)
    in_character = not is_a_command and (SPEECH in story or _LETTER.search(told) is not None)
    return Layers(story, asides, speech, tuple(end for _, end in markers), in_character, quotation)


def asides_in(post: str) -> list[Span]:
    return [match.span() for match in _ASIDE.finditer(_QUOTATION.sub(_blank, _NOISE.sub(_blank, post)))]


def with_headings(post: str, names: Container[str]) -> str:
    """Makes "Guard 1:" of a "[Guard 1]" that opens a line. `names` are in lower case."""

    def heading(match: re.Match[str]) -> str:
        return f" {match[1]}:" if match[1].strip("*_").replace("#", "").lower() in names else match[0]

    return _HEADING.sub(heading, post)


def _list_markers(story: str) -> list[Span]:
    """Numbers that count up from 1, and bullets. A line that opens with a dash may as well be speech."""
    numbers: list[Span] = []
    for match in _ITEM_NUMBER.finditer(story) if "1" in story else ():
        follows_a_word = _A_WORD_ENDS.match(story, match.start())  # "stabs Guard 1. Then Guard 2."
        if int(match["number"]) == len(numbers) + 1 and (numbers or not follows_a_word):
            numbers.append(match.span())
    bullets = [match for match in _ITEM_BULLET.finditer(story) if not _SPEECH_TURNS.search(match[0])]
    if len(bullets) < _FEWEST_DASHES:
        bullets = [match for match in bullets if _BULLET.fullmatch(match[0]) or not _SPEECH_OPENS.match(match[0])]
    return next((found for found in (numbers, [match.span("bullet") for match in bullets]) if len(found) > 1), [])


def is_in_character(text: str) -> bool:
    """Whether anything is said or done in the story, as opposed to around it or to another bot."""
    return layers_of(text[:LONGEST_POST]).is_in_character


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _hide(speech: str) -> str:
    return SPEECH.ljust(len(speech)) if speech else ""


def _hide_quoted(match: re.Match[str]) -> str:
    before = match.string[max(0, match.start() - 2) : match.start()]
    within_a_sentence = before[:1].isalpha() and before.endswith(" ")
    return f" {match[0][1:-1]} " if within_a_sentence and _A_NICKNAME.fullmatch(match[0]) else _hide(match[0])


def _hide_dashed(line: str) -> str:
    """In «— Speech, — narration. — Speech», each dash after a stop hands the line to the other voice."""
    opening = _SPEECH_OPENS.search(line)
    if opening is None or (_BULLET.fullmatch(line) and not _SPEECH_TURNS.search(line)):
        return line
    edges = [opening.start(), *(turn.end() for turn in _SPEECH_TURNS.finditer(line, opening.end())), len(line)]
    parts = [line[: opening.start()]]
    for number, (start, end) in enumerate(pairwise(edges)):
        parts.append(line[start:end] if number % 2 else _hide_but_emotes(line[start:end]))
    return "".join(parts)


def _hide_but_emotes(speech: str) -> str:
    """In «— Take that! *swings*», the starred words are a deed."""
    emote = _EMOTE.search(speech, 3)
    if emote is None or " " not in emote[0]:
        return _hide(speech)
    return _hide(speech[: emote.start()]) + emote[0] + " " * (len(speech) - emote.end())
