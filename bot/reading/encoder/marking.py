"""The post as the encoder is shown it, with a sign before each name that tells whose side it is on."""

from bisect import bisect_left, bisect_right

from bot.reading.blows.fight import Fight
from bot.reading.grammar.words import Token

Span = tuple[int, int]
_SPEAKER, _FOE, _ALLY = "@", "#", "+"


class MarkedPost:
    """A lone speaker whom the post does not name is named before it, since every name in it is then another's."""

    def __init__(self, fight: Fight) -> None:
        signs = _signs(fight)
        self._signed = sorted(signs)
        name = fight.speakers[0].name
        self._heading = f"{_SPEAKER}{name} | " if name and fight.is_lone and _SPEAKER not in signs.values() else ""
        self.text = self._heading + "".join(signs.get(at, "") + letter for at, letter in enumerate(fight.story.post))

    def span_of(self, word: Token) -> Span:
        """Where a word of the post is in `text`. A phrase may have a sign inside it."""
        start, end = word.start + bisect_right(self._signed, word.start), word.end + bisect_left(self._signed, word.end)
        return len(self._heading) + start, len(self._heading) + end


def _signs(fight: Fight) -> dict[int, str]:
    """By the place in the post."""
    names = (token for sentence in fight.story.sentences for token in sentence if token.has("author", "opponent"))
    signs = {name.start: _SPEAKER if name.has("author") else _FOE for name in names}
    for each in fight.named:
        is_a_foe = fight.is_a_foe(each.who, each.event)
        signs[each.token.start] = _SPEAKER if fight.is_a_speaker(each.who) else _FOE if is_a_foe else _ALLY
    return signs
