"""What reading a post costs: uv run python benchmarks/reader.py

Posts are the labelled ones, joined to the length wanted; no text is read twice in a pass. The cast is 20 strong.
Times are CPU time.
"""

import gc
import json
import re
import resource
import sys
import time
from collections.abc import Callable, Sequence
from itertools import cycle
from pathlib import Path
from statistics import mean

from bot.reading import Context, Member, names_in, read, warm_up
from bot.reading.grammar.dictionaries import look_up

POSTS = Path(__file__).parent.parent / "tests/reading/posts"
NAMES = ("Марк", "Изольда", "Брам", "Кай", "Marta", "Ysolde", "Bram", "Jin")
CAST = (
    *(Member(name, side="heroes") for name in NAMES),
    *(Member(f"{crowd} {number}", side="foes") for crowd in ("Стражник", "Guard") for number in range(1, 7)),
)


def read_in_a_fight(text: str) -> None:
    read(text, Context(cast=CAST, speakers=("Марк",)))


def posts(language: str, length: int) -> list[str]:
    lines = [line for file in sorted(POSTS.glob("*.jsonl")) for line in file.read_text(encoding="utf-8").splitlines()]
    text = "\n".join(post["text"] for post in map(json.loads, lines) if post["lang"] == language)[:120_000]
    return [text[start : start + length] for start in range(0, len(text) - length + 1, length)]


def milliseconds(work: Callable[[str], object], text: str) -> float:
    start = time.process_time()
    work(text)
    return 1000 * (time.process_time() - start)


def compare(name: str, work: Callable[[str], object], texts: Sequence[str], yardstick: Callable[[], float]) -> None:
    """The two take turns, since a shared machine's speed drifts."""
    look_up.cache_clear()
    gc.collect()
    gc.freeze()  # as the bot does; or one full collection lands on either side, and shifts the ratio by a third
    taken, baseline = map(mean, zip(*((milliseconds(work, text), yardstick()) for text in texts), strict=True))
    print(f"{name}: {taken:.1f} ms, {taken / baseline:.2f} times pymorphy3's {baseline:.1f} ms for 2,000 characters")


def read_uncached(text: str) -> None:
    look_up.cache_clear()
    read_in_a_fight(text)


def megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    russian, english = posts("ru", 2000), posts("en", 2000)
    before, start = megabytes(), time.process_time()
    warm_up()
    print(f"Dictionaries: {megabytes() - before:.0f} MB, loaded in {time.process_time() - start:.1f} s")
    for text in russian + english:
        read(text)
    print(f"With {look_up.cache_info().currsize} words cached: {megabytes() - before:.0f} MB")

    import pymorphy3  # after the memory is measured

    morph = pymorphy3.MorphAnalyzer()
    others = cycle(russian)

    def yardstick() -> float:
        return milliseconds(lambda text: [morph.parse(word) for word in re.findall(r"\w+", text)], next(others))

    names = {number: [f"Гоблин {number}", f"Goblin {number}"] for number in range(999)} | {999: ["Марк"]}
    for name, work, texts in (
        ("Russian", read_in_a_fight, russian),
        ("Russian, word cache emptied before each post", read_uncached, russian),
        ("English", read_in_a_fight, english),
        ("Russian, 20,000 characters", read_in_a_fight, posts("ru", 20_000)),
        ("English, 20,000 characters", read_in_a_fight, posts("en", 20_000)),
        ("names_in, 1,000 characters", lambda text: names_in(text, names), russian),
    ):
        compare(name, work, texts, yardstick)


if __name__ == "__main__":
    main()
