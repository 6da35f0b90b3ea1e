"""Fit bot/reading/weights.toml to the labelled posts: uv run python -m scripts.train_reader

A label says where a post's blow goes, or how many actions it has, but not which words say so. So each mention and each
deed gets a logistic score from its cues, and the weights maximise the likelihood of the post's label. Run this after
changing a cue; new words need no training. It is deterministic, and never opens the held-out set.
"""

import tomllib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from bot.reading import Context
from bot.reading.blows.fight import Fight
from bot.reading.explicit import stated_count
from bot.reading.grammar.sentences import Sentence, sentences_of, tokens_in
from bot.reading.mentions import Mention
from bot.reading.scorer import likelihood
from bot.reading.zone import chance_of_only, chances_by_zone
from rules.body import Zone
from scripts.fitting import Example, fit, no_dropout, write
from scripts.score_blows import posts_of
from scripts.score_reader import Post, context_of, load

ROOT = Path(__file__).parent.parent
POSTS = ROOT / "tests/reading/posts"
WEIGHTS = ROOT / "bot/reading/weights.toml"
PRIORS = tomllib.loads((ROOT / "scripts/reader_priors.toml").read_text(encoding="utf-8"))
EPOCHS, SHRINKAGE = {"target": 14, "deed": 20}, {"target": 2.0, "deed": 5.0}
GRAMMAR_DROPOUT, SURROUNDINGS_DROPOUT = 0.1, 0.7
NUDGE = 1e-5
RARE_WORD = 2
"""A word in no more posts than this stands for the words that new posts will bring."""
FORGETTABLE = frozenset(
    {"move", "handle", "hold", "guard", "windup", "gesture", "sense", "mind", "say", "state", "derived"}
    | {"strike", "shot", "send", "fly", "weapon", "missile", "thing"}
)
UNFORGETTABLE = ("part", "stance", "helper", "head", "torso", "arms", "legs")
NOISE = 0.02
"""The chance that a label cannot be explained, which keeps one odd post from dragging the weights."""


def fights_of(post: Post, rare: set[str]) -> list[Fight]:
    """The post as it reads, and as it would if the lists lacked its rare words.

    The lists were written with these posts in view, so they hold nearly every word that matters in them. A new post is
    not so lucky, and without this the weights would learn that an unlisted verb is never a deed.
    """
    forgotten = []

    def forgetful(*arguments: Any) -> list[Sentence]:
        sentences = sentences_of(*arguments)
        for token in (token for sentence in sentences for token in sentence):
            if token.lemma in rare and token.has(*FORGETTABLE) and not token.has(*UNFORGETTABLE):
                token.tags = token.tags - FORGETTABLE | ({"unlisted"} if token.word.form.isascii() else set())
                forgotten.append(token)
        return sentences

    with patch("bot.reading.story.parse.sentences_of", forgetful):
        poorer = Fight(post["text"], context_of(post))
    return [poorer, Fight(post["text"], context_of(post))] if forgotten else [poorer]


def rare_words(posts: Sequence[Post]) -> set[str]:
    seen = Counter(lemma for post in posts for lemma in {token.lemma for token in tokens_in(post["text"])})
    return {lemma for lemma, count in seen.items() if count <= RARE_WORD}


def example_of(table: str, cues: Sequence[Collection[str]], chance: Callable[[list[float]], float]) -> Example:
    """`chance` is that of the post's label, given the chance of each mention or deed."""

    def slopes(scores: list[float]) -> list[float]:
        odds = list(map(likelihood, scores))
        now = chance(odds)
        nudged = (chance([*odds[:at], each + NUDGE, *odds[at + 1 :]]) for at, each in enumerate(odds))
        return [(it - now) / NUDGE * each * (1 - each) / (now + NOISE) for it, each in zip(nudged, odds, strict=True)]

    return Example([(table, each) for each in cues], slopes)


def chance_of_zones(post: Post, mentions: Iterable[Mention], chances: Sequence[float]) -> float:
    """That the post's label is right, if a blow goes at each of these mentions with these chances."""
    only = partial(chance_of_only, chances_by_zone(dict(zip(mentions, chances, strict=True))))
    if "blows" in post:
        return only(*(blow["zone"] for blow in post["blows"]))
    return only(post["zone"]) if post["zone"] else 1 - sum(map(only, Zone))


def zone_example(post: Post, fight: Fight) -> Example | None:
    if fight.has_a_zone_tag or not fight.chances:
        return None
    cues = [each.cues | each.surroundings for each in fight.chances]
    return example_of("target", cues, partial(chance_of_zones, post, fight.chances))


def deed_example(post: Post, fight: Fight) -> Example | None:
    deeds = list(fight.deeds.values())
    if post["special"] or stated_count(fight.story) or not deeds:
        return None

    def chance(chances: Sequence[float]) -> float:
        totals = [1.0] + [0.0] * post["actions"]
        for deed, odds in zip(deeds, chances, strict=True):
            totals = [
                total * (1 - odds) + (totals[count - deed.times] * odds if count >= deed.times else 0)
                for count, total in enumerate(totals)
            ]
        return totals[-1]

    return example_of("deed", [deed.cues for deed in deeds], chance)


def labelled_fights() -> list[tuple[Post, Fight]]:
    """The passages and whole rounds came after the lists, so none of their words is forgotten.

    A passage is also read with no cast, as it is by a program that gives the reader no names.
    """
    posts = training_posts()
    rare = rare_words(posts)
    fights = [(post, fight) for post in posts for fight in fights_of(post, rare)]
    passages = posts_in("passages/*.jsonl")
    rounds = posts_in("rounds/[!s]*.jsonl")  # all but the sets, which are among the posts
    later = (*passages, *_for_one_character(rounds))
    fights += [(post, Fight(post["text"], context_of(post))) for post in later]
    return fights + [(post, Fight(post["text"], Context())) for post in passages]


def target_weights(fights: Sequence[tuple[Post, Fight]]) -> dict[str, float]:
    """The surroundings tell more of a labelled post than of a new one, so they are mostly left out."""
    examples = (zone_example(post, fight) for post, fight in fights if "zone" in post or "blows" in post)
    around = {cue for _, fight in fights for mention in fight.chances for cue in mention.surroundings}
    return _fitted("target", examples, lambda cue: SURROUNDINGS_DROPOUT if cue in around else GRAMMAR_DROPOUT)


def deed_weights(fights: Sequence[tuple[Post, Fight]]) -> dict[str, float]:
    return _fitted("deed", (deed_example(post, fight) for post, fight in fights if "actions" in post), no_dropout)


def _fitted(table: str, examples: Iterable[Example | None], dropout: Callable[[str], float]) -> dict[str, float]:
    return fit(list(filter(None, examples)), {table: PRIORS[table]}, EPOCHS[table], SHRINKAGE[table], dropout)[table]


def training_posts() -> list[Post]:
    """Those that the lists were written in view of."""
    return [*posts_in("*.jsonl"), *_for_one_character(posts_in("rounds/set*.jsonl"))]


def posts_in(files: str) -> list[Post]:
    return [post for file in sorted(POSTS.glob(files)) for line in load(file) for post in posts_of(line)]


def _for_one_character(posts: Iterable[Post]) -> list[Post]:
    return [post for post in posts if "blows" in post and len(post["author"]) <= 1 and post.get("turn", True)]


if __name__ == "__main__":
    fights = labelled_fights()
    write({"target": target_weights(fights), "deed": deed_weights(fights)}, WEIGHTS, "train_reader.py")
