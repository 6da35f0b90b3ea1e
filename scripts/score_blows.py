"""Score the reader on labelled group fights and table talk: uv run python -m scripts.score_blows [--misses] FILE...

--misses prints each post that is read wrongly; a set is no longer blind once they have been read.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import mean
from typing import Any

from bot.reading import Blow, Reading, read
from scripts.score_reader import Post, context_of, load


def posts_of(line: Post) -> list[Post]:
    """A line is a post, or a round of posts that share a language and a cast."""
    return [line | post for post in line.get("posts", [{}])]


def tally(blows: Iterable[Blow]) -> Counter[tuple[Any, ...]]:
    return Counter((blow.by, blow.at, blow.zone, blow.kind) for blow in blows)


def labelled(post: Post) -> Counter[tuple[Any, ...]]:
    return tally(Blow(**blow) for blow in post["blows"])


def marks(post: Post, reading: Reading) -> Iterator[tuple[str, bool]]:
    if "blows" in post:
        right = tally(reading.blows) == labelled(post)
        yield from [("right", right), ("wrong and sure", not right and reading.sure), ("marked", not reading.sure)]
    if "turn" in post:
        yield "turns kept" if post["turn"] else "talk passed over", reading.turn == post["turn"]


def shares(posts: Iterable[Post]) -> dict[str, float]:
    """By language. A post is right only if all its blows are."""
    found = defaultdict(list)
    for post in posts:
        for name, mark in marks(post, read(post["text"], context_of(post))):
            found[f"{post['lang']} {name}"].append(mark)
    return {name: mean(found[name]) for name in sorted(found)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    for file in arguments.files:
        posts = [post for line in load(file) for post in posts_of(line)]
        for post in posts if arguments.misses else ():
            reading = read(post["text"], context_of(post))
            if not all(mark for name, mark in marks(post, reading) if name not in ("wrong and sure", "marked")):
                print(post, reading, sep="\n  -> ")
        print(f"{file.name}:", ", ".join(f"{name} {share:.1%}" for name, share in shares(posts).items()))


if __name__ == "__main__":
    main()
