"""A story -> sentences of tokens, each with one sense."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from bot.reading.grammar.dictionaries import languages, look_up
from bot.reading.grammar.figures import FIGURE, figure
from bot.reading.grammar.phrases import fused, mark, matches, with_phrases
from bot.reading.grammar.senses import choose_senses
from bot.reading.grammar.vocabulary import PhraseNode
from bot.reading.grammar.words import OPEN_CLASSES, Token, Word

_EMOJI = "[\u2600-\u27bf\U0001f300-\U0001faff\u200d\ufe0f]"
_TOKEN = re.compile(
    rf"""[ ]*+ (?: (?P<figure>{FIGURE})
    | (?P<possessive>(?:['’]|(?<=[0-9]))s\b)
    | (?P<word>[^\W\d_]++(?:(?:\u0301|['’-](?=[^\W\d_]))[^\W\d_]*+)*+(?:(?<=s)['’](?=[ ]))? | @(?=[ ]))
    | (?P<stop>[.!?…]+ | [\n\x01] | (?<=\S)\*[ ]{{1,4}}\*(?=[^\s*])
      | (?:{_EMOJI}++ | (?<=[а-яё])\)++)(?=[ ]+[A-ZА-ЯЁ]))
    | (?P<pause>[,;:=()—–→|] | (?<=[ ])-+>? | --+ | -(?=[ ]))
    | (?P<stars>\*+ | (?<!\w)_ | _(?!\w))
    | (?P<or>(?<=\w)/(?=\w))
    | (?P<and>[&+])
    | (?P<other>.?) )""",
    re.VERBOSE,
)
_ITS_MISSPELT = re.compile(r"\b((?:at|in|into|on|to|of|with|from|through|across|under) )it['’]s\b")
_LONGEST_WORD = 40
_LONGEST_SENTENCE = 120
"""In tokens. A longer one is cut, which keeps the time linear."""
_PAUSES = {",": "comma", ";": "semicolon", ":": "colon", "=": "colon", "(": "bracket", ")": "bracket"}
_SIGNS = {
    sign: Word(sign, (), {kind: frozenset({kind, sign})})
    for kind, signs in (("pause", (*_PAUSES.values(), "dash", "question")), ("joint", ("or", "and")))
    for sign in signs
}
_DECLINED = frozenset({"declined"})
"""A known name in another form than the one given, and so no subject: «Мару», of «Мара»."""
_NEVER_A_NAME = ("helper", "strike", "move", "handle", "part", "weapon", "blow")

Sentence = list[Token]
Naming = Callable[[Sentence], Sentence]
"""Makes one token of the words that name somebody: "the first and third guards"."""


def sentences_of(story: str, custom: PhraseNode | None = None, naming: Naming | None = None) -> list[Sentence]:
    """`custom` holds names and a campaign's own words, which come before anything in the vocabulary."""
    sentences = list(split(_ITS_MISSPELT.sub(r"\1its ", story) if "it'" in story or "it’" in story else story))
    pairs = (pair for sentence in sentences for pair in pairwise(sentence) if pair[1].capital)
    names = {token.word.form for before, token in pairs if not before.word.can_be("colon")}
    sentences = list(map(naming, sentences)) if naming else sentences
    roots = [language.vocabulary.root for language in languages()]
    sentences = [
        with_phrases(_with_custom_words(sentence, custom) if custom else sentence, roots) for sentence in sentences
    ]
    for sentence in sentences:
        choose_senses(sentence, names)
    return sentences


def tokens_in(text: str) -> list[Token]:
    """The words alone, looked up but not told apart."""
    return [token for sentence in split(text) for token in sentence if token.word.lemmas]


def may_be_a_name(token: Token) -> bool:
    """A character may be called Will or Dash, and without a capital those words still mean what they mean."""
    ordinary = token.word.senses.keys() <= OPEN_CLASSES
    return token.capital or (ordinary and (token.word.can_be("person") or not token.word.can_be(*_NEVER_A_NAME)))


def split(story: str) -> Iterator[Sentence]:
    """Into sentences of words that are looked up but not told apart."""
    sentence: Sentence = []
    italic = False
    for match in _TOKEN.finditer(story):
        kind = match.lastgroup or "other"
        start, end = match.span(kind)
        text = story[start:end]
        if kind == "word":
            capital = text[0].isupper() and not text.isupper()
            for word in look_up(text[:_LONGEST_WORD], capital):
                sentence.append(Token(word, start, end, capital, italic))
                capital = False
        elif kind == "possessive":  # after a figure or a mark: "Guard 2's", "**Ann**'s"
            sentence.append(Token(look_up("'s", False)[0], start, end, False, italic))
        elif kind == "figure":
            sentence.append(Token(figure(text), start, end, False, italic))
        elif text == "." and sentence and sentence[-1].word.can_be("shortened"):
            continue
        elif kind != "other":
            italic = text != "\n" and italic ^ (kind == "stars" and len(text) % 2 == 1)
            if sentence and (sign := _sign(kind, text, story, start, italic)):
                sentence.append(Token(_SIGNS[sign], start, end))
        if sentence and (kind == "stop" or len(sentence) >= _LONGEST_SENTENCE):
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _sign(kind: str, text: str, story: str, at: int, italic: bool) -> str | None:
    if kind == "stop":
        return "question" if "?" in text else None
    if kind == "stars":  # around several words they set off an emote or a thought; around one they only stress it
        inside = story[at + 1 : at + 40].partition("*")[0] if italic else story[max(0, at - 40) : at].rpartition("*")[2]
        return "dash" if text == "*" and (" " in inside or not story[: at - len(inside) - 1]) else None
    return _PAUSES.get(text, "dash") if kind == "pause" else kind


def _with_custom_words(sentence: Sentence, custom: PhraseNode) -> Sentence:
    tokens: Sentence = []
    at = 0
    while at < len(sentence):
        if custom.longer.keys().isdisjoint(sentence[at].word.stems):
            tokens.append(sentence[at])
            at += 1
            continue
        found = [
            (entry, places)
            for entry, places in matches(custom, sentence, at, by_stem=True)
            if "name" not in entry.senses["noun"] or len(places) > 1 or may_be_a_name(sentence[at])
        ]
        longest = max(found, key=lambda match: len(match[1]), default=None)
        tokens.append(fused(sentence, *longest)[-1] if longest else sentence[at])
        if longest and tokens[-1].capital and sentence[longest[1][-1]].word.form != longest[0].word:
            mark(tokens[-1], _DECLINED)
        at = longest[1][-1] + 1 if longest else at + 1
    return tokens
