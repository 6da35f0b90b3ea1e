"""Fit the encoder's own part to the labelled posts: uv run --extra encoder python -m scripts.train_encoder

It learns from the same labels as the zone's weights, and sees none of the cues, so it need not be run again when one
changes. If it is stopped, it goes on from its last checkpoint.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor

from bot.reading.blows.fight import Fight
from bot.reading.encoder.marking import MarkedPost, Span
from bot.reading.encoder.network import TRAINED_PART, Network, base_tokenizer, word_scores
from bot.reading.mentions import mentions_in
from scripts.score_reader import Post, context_of
from scripts.train_reader import ROOT, chance_of_zones, example_of, posts_in

CHECKPOINT, CHECKPOINT_EVERY = ROOT / ".training_cache/encoder.pt", 20
STEP, WARM_UP = 7e-4, 0.05
BATCH, LONGEST = 600, 110
"""Both in tokens. A longer post costs more, and has no more labels."""


@dataclass(frozen=True)
class Example:
    ids: list[int]
    tokens: list[Span]
    mentions: list[Span]
    slopes: Callable[[list[float]], Sequence[float]]
    """Of the log-likelihood of the label, by each mention's score."""


def training_posts() -> list[Post]:
    """The passages in people's manner teach the most, so all of them are seen, and some again without their names."""
    passages = posts_in("passages/*.jsonl")
    nameless = [post | {"author": [], "cast": []} for post in passages if post["zone"] and post["author"]]
    single = [post for post in posts_in("*.jsonl") if "zone" in post]
    rounds = posts_in("rounds/whole*")
    return [*passages, *nameless[::4], *single[::4], *rounds[::6]]


def example_in(post: Post, tokenizer: Any) -> Example | None:
    """It also learns from the parts of the body that the grammar rules out."""
    fight = Fight(post["text"], context_of(post))
    marked, mentions = MarkedPost(fight), mentions_in(fight.story)
    encoded = tokenizer(marked.text, return_offsets_mapping=True, verbose=False)
    if not mentions or len(encoded["input_ids"]) > LONGEST:
        return None
    slopes = example_of("target", (), partial(chance_of_zones, post, mentions)).slopes
    spans = [marked.span_of(each.token) for each in mentions]
    return Example(encoded["input_ids"], encoded["offset_mapping"], spans, slopes)


def batches_of(examples: Sequence[Example]) -> list[list[Example]]:
    """Each holds posts of about one length."""
    shuffler = random.Random(0)
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda each: len(each.ids) + 3 * shuffler.random()):
        if len(batches[-1]) * len(example.ids) >= BATCH:
            batches.append([])
        batches[-1].append(example)
    return shuffler.sample(batches, len(batches))


def learn_from(batch: Sequence[Example], network: Network) -> float:
    """Leaves the gradient on the weights. Returns how far the scores are from the labels, for each post."""
    outputs = zip(batch, network([each.ids for each in batch]), strict=True)
    scores = [word_scores(output, each.tokens, each.mentions) for each, output in outputs]
    slopes = torch.tensor([it for each, own in zip(batch, scores, strict=True) for it in each.slopes(own.tolist())])
    torch.cat(scores).backward(-slopes / 10)
    return float(slopes.abs().sum()) / len(batch)


def trained(batches: Sequence[Sequence[Example]]) -> dict[str, Tensor]:
    torch.manual_seed(0)
    network, errors = Network(), []
    weights = network.trained_part()
    optimizer = torch.optim.AdamW(weights.values())
    if CHECKPOINT.exists():
        errors, saved, state = torch.load(CHECKPOINT)
        network.load_state_dict(saved, strict=False)
        optimizer.load_state_dict(state)
    for batch in batches[len(errors) :]:
        done = (len(errors) + 1) / len(batches)
        optimizer.param_groups[0]["lr"] = STEP * min(done / WARM_UP, 1 - done)
        optimizer.zero_grad()
        errors.append(learn_from(batch, network))
        torch.nn.utils.clip_grad_norm_(weights.values(), 2)
        optimizer.step()
        if len(errors) % CHECKPOINT_EVERY == 0:
            torch.save((errors, weights, optimizer.state_dict()), CHECKPOINT)
            print(f"{done:.0%}: error {sum(errors[-CHECKPOINT_EVERY:]) / CHECKPOINT_EVERY:.2f}", flush=True)
    return {name: each.detach().half() for name, each in weights.items()}


if __name__ == "__main__":
    CHECKPOINT.parent.mkdir(exist_ok=True)
    tokenizer = base_tokenizer()
    examples = [example for post in training_posts() if (example := example_in(post, tokenizer))]
    save_file(trained(batches_of(examples)), TRAINED_PART)
    CHECKPOINT.unlink()
