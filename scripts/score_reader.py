"""Score the reader on labelled posts: uv run python scripts/score_reader.py [--misses] [--rules] FILE...

--misses prints each post that is read wrongly; a set is no longer blind once they have been read.
--rules uses the weights set by judgement in reader_priors.toml instead of the fitted ones.
"""

import argparse
import json
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any
from unittest.mock import patch

from bot.reading import Context, Member, read
from bot.reading.scorer import weights

PRIORS = Path(__file__).with_name("reader_priors.toml")

Post = dict[str, Any]


def load(file: Path) -> list[Post]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def context_of(post: Post) -> Context:
    cast = tuple(Member(each["name"], tuple(each["aliases"]), each["side"]) for each in post.get("cast", ()))
    return Context(cast=cast, speakers=tuple(post.get("author", ())))


def marks(post: Post) -> Iterator[tuple[str, bool]]:
    reading = read(post["text"], context_of(post))
    if "zone" in post:
        yield "zone right", reading.zone == post["zone"]
        yield "zone wrong", reading.zone not in (None, post["zone"])
        yield "zone wrong and sure", reading.zone not in (None, post["zone"]) and reading.sure
        yield "marked", not reading.sure
    if "actions" in post:
        yield "actions right", (reading.actions, reading.stance) == (post["actions"], post["special"])
        yield "actions over", reading.actions > max(post["actions"], 1)


def shares(posts: list[Post]) -> dict[str, float]:
    """By language. A wrong zone is worse than none, where the die decides."""
    found = defaultdict(list)
    for post in posts:
        for name, mark in marks(post):
            found[f"{post['lang']} {name}"].append(mark)
    return {name: mean(found[name]) for name in sorted(found)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--rules", action="store_true")
    arguments = parser.parse_args()
    if arguments.rules:
        patch.dict(weights(), tomllib.loads(PRIORS.read_text(encoding="utf-8"))).start()
    for file in arguments.files:
        posts = load(file)
        for post in posts if arguments.misses else ():
            if not all(mark for name, mark in marks(post) if name.endswith("right")):
                print(post, read(post["text"], context_of(post)), sep="\n  -> ")
        print(f"{file.name}:", ", ".join(f"{name} {share:.1%}" for name, share in shares(posts).items()))


if __name__ == "__main__":
    main()
