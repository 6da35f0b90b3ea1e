"""Fit bot/reading/blows/weights.toml to the labelled rounds: uv run python -m scripts.train_blows

The labels are aligned with the posts' words by the weights set by judgement, the weights are fitted to that, and then
both are done again. Run this after changing a cue, or after training the rest of the reader. It is deterministic.
"""

import math
import tomllib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar
from unittest.mock import patch
from zlib import crc32

from bot.reading import Blow, ZoneDoubt
from bot.reading.blows.attacks import cues_in
from bot.reading.blows.fight import Fight
from bot.reading.blows.kinds import ranged_cues
from bot.reading.blows.listing import likely_events
from bot.reading.blows.purpose import PURPOSES, STRIKES, UNFOUND, jointly, purpose_cues, weighed
from bot.reading.blows.strikers import striker_cues
from bot.reading.blows.telling import apart_cues, attacks_of
from bot.reading.blows.victims import victim_cues
from bot.reading.blows.zones import zone_cues
from bot.reading.scorer import score, weights
from bot.reading.turn import turn_cues
from scripts.alignment import Aligner, Events
from scripts.fitting import Example, Weights, fit, write
from scripts.score_reader import Post, context_of
from scripts.train_reader import ROOT, labelled_fights, posts_in, target_weights

WEIGHTS = ROOT / "bot/reading/blows/weights.toml"
PRIORS = tomllib.loads((ROOT / "scripts/blows_priors.toml").read_text(encoding="utf-8"))
ROUNDS, EPOCHS, SHRINKAGE = 2, 4, 1.2
FOLDS = 2
PLAIN_TURN = 0.15
"""The share of a turn that was not written to be confused with table talk. Such turns are most of the posts."""

T = TypeVar("T")


def choice(table: str, options: Mapping[T, Collection[str]], right: Collection[T], share: float) -> Iterator[Example]:
    """Any of the right options will do."""

    def slopes(scores: list[float]) -> list[float]:
        odds = [math.exp(each - max(scores)) for each in scores]
        good = [each * (option in right) for option, each in zip(options, odds, strict=True)]
        return [share * (one / (sum(good) or 1) - each / sum(odds)) for one, each in zip(good, odds, strict=True)]

    if 0 < len(right) < len(options):
        yield Example([(table, cues) for cues in options.values()], slopes)


def yes_or_no(table: str, cues: Collection[str], answer: bool, share: float) -> Iterator[Example]:
    return choice(table, {True: cues, False: ()}, [answer], share)


def whole_post(fight: Fight, events: Sequence[Collection[str]], purpose: str | None, told: list[float]) -> Example:
    """`told` is how far each event is a blow."""

    def slopes(scores: list[float]) -> list[float]:
        purposes, blows = jointly(scores[: len(PURPOSES)], scores[len(PURPOSES) :])
        found = [(each == purpose) - chance for each, chance in zip(PURPOSES, purposes, strict=True)]
        return found + [right - purposes[0] * chance for right, chance in zip(told, blows, strict=True)]

    cues = purpose_cues(fight)
    return Example([*((each, cues) for each in PURPOSES), *(("blow", each) for each in events)], slopes)


def no_stance(fight: Fight) -> Example:
    """For a label that does not say whether the post strikes."""

    def slopes(scores: list[float]) -> list[float]:
        (_, *stances), _ = jointly(scores[: len(PURPOSES)], scores[len(PURPOSES) :])
        return [0, *(-chance for chance in stances), *(0 for _ in scores[len(PURPOSES) :])]

    return replace(whole_post(fight, [*cues_in(fight).values(), UNFOUND], None, []), slopes=slopes)


def no_zone(fight: Fight) -> Iterator[Example]:
    """If such a post is read as one blow, that has no zone."""
    attacks, _ = attacks_of(likely_events(weighed(fight)), fight)
    if len(attacks) == 1 and fight.reading.zone_doubt != ZoneDoubt.SEVERAL:
        yield from choice("zone", zone_cues(attacks[0], attacks[0], fight), [None], 1.0)


def examples_in(post: Post, fight: Fight) -> Iterator[Example]:
    is_plain = post.get("turn", True) and not post["id"].startswith("talk")
    yield from yes_or_no("turn", turn_cues(fight), post.get("turn", True), PLAIN_TURN if is_plain else 1.0)
    if not post.get("turn", True) or post.keys().isdisjoint(("blows", "zone", "special")):
        return
    partial = "blows" not in post
    if partial and not post.get("zone") and not post.get("special"):
        yield no_stance(fight)
        yield from no_zone(fight) if "zone" in post else ()
        return
    wanted = [Blow(**each) for each in post.get("blows", [{"zone": post["zone"]}] if post.get("zone") else [])]
    cues, told, unfound = cues_in(fight), Counter[object](), 0.0
    odds = {event: score("blow", each) for event, each in cues.items()}
    for labels, share in Aligner(fight, wanted, partial).ways(odds) if wanted else ():
        told.update({event: share for attack in labels for event in attack})
        unfound += share * (sum(map(len, labels.values())) < len(wanted))
        yield from _examples_of_attacks(labels, fight, share, partial)
    purpose = STRIKES if wanted else post.get("special")
    yield whole_post(fight, [*cues.values(), UNFOUND], purpose, [*(told[event] for event in cues), unfound])


def _examples_of_attacks(
    labels: Mapping[Events, Sequence[Blow]], fight: Fight, share: float, partial: bool
) -> Iterator[Example]:
    taken, last = [event for attack in labels for event in attack], []
    for events, blows in labels.items():
        attack = list(events)
        for at, event in enumerate(attack):
            if earlier := attack[:at] or last:
                yield from yes_or_no("apart", set(apart_cues(event, earlier, fight)), at == 0, share)
        last = attack
        if not blows:
            continue
        zones = zone_cues(attack, taken, fight)
        yield from choice("zone", zones, [each for each in zones if (each and each.zone) == blows[0].zone], share)
        if partial:
            continue
        yield from yes_or_no("ranged", ranged_cues(attack, fight), blows[0].kind == "ranged", share)
        for table, options, names in (
            ("striker", striker_cues(attack, fight), {each.by for each in blows}),
            ("victim", victim_cues(attack, fight), {each.at for each in blows}),
        ):
            right = [party for party in options if ({each.name or None for each in party} or {None}) == names]
            yield from choice(table, options, right, share)


def fights_in(posts: Sequence[Post]) -> list[Fight]:
    """Each is read with weights for the targets that were not fitted to it, and so are as unsure as of a new post."""

    def fold_of(post: Post) -> int:
        return crc32(post["text"].encode()) % FOLDS

    labelled, fights = labelled_fights(), {}
    for fold in range(FOLDS):
        others = [(post, fight) for post, fight in labelled if fold_of(post) != fold]
        with patch.dict(weights(), target=target_weights(others)):
            fights |= {id(post): Fight(post["text"], context_of(post)) for post in posts if fold_of(post) == fold}
    return [fights[id(post)] for post in posts]


def trained(posts: Sequence[Post]) -> Weights:
    fights, tables = fights_in(posts), PRIORS
    for _ in range(ROUNDS):
        with patch.dict(weights(), tables):
            examples = [each for post, fight in zip(posts, fights, strict=True) for each in examples_in(post, fight)]
        tables = fit(examples, PRIORS, EPOCHS, SHRINKAGE)
    return tables


def round_posts() -> list[Post]:
    """Of the sets and the earlier passages only every third, since more of those teach nothing."""
    whole = ("rounds/*.jsonl", "prose*.jsonl", "constructions/*.jsonl", "passages/*-[fg].jsonl")
    others = [*posts_in("passages/*-[a-e].jsonl"), *posts_in("set*.jsonl")]
    return [*(post for files in whole for post in posts_in(files)), *others[::3]]


if __name__ == "__main__":
    write(trained(round_posts()), WEIGHTS, "train_blows.py")
