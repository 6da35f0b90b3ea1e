"""What reading a post costs: uv run python benchmarks/reader.py

Posts are the labelled ones, joined to the length wanted; no text is read twice in a pass. Times are CPU time, the
best of several passes, so that a busy machine matters less.
"""

import json
import re
import resource
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from bot.reading import names_in, read, warm_up
from bot.reading.grammar.dictionaries import look_up

POSTS = Path(__file__).parent.parent / "tests/reading/posts"
PASSES = 3


def posts(language: str, length: int) -> list[str]:
    lines = [line for file in sorted(POSTS.glob("*.jsonl")) for line in file.read_text(encoding="utf-8").splitlines()]
    text = "\n".join(post["text"] for post in map(json.loads, lines) if post["lang"] == language)[:120_000]
    return [text[start : start + length] for start in range(0, len(text) - length + 1, length)]


def milliseconds(work: Callable[[str], object], texts: Sequence[str]) -> float:
    best = float("inf")
    for _ in range(PASSES):
        look_up.cache_clear()
        start = time.process_time()
        for text in texts:
            work(text)
        best = min(best, time.process_time() - start)
    return 1000 * best / len(texts)


def read_uncached(text: str) -> None:
    look_up.cache_clear()
    read(text)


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
    baseline = milliseconds(lambda text: [morph.parse(word) for word in re.findall(r"\w+", text)], russian)
    print(f"pymorphy3 alone, 2,000 characters: {baseline:.1f} ms")
    for name, work, texts in (
        ("Russian", read, russian),
        ("Russian, word cache emptied before each post", read_uncached, russian),
        ("English", read, english),
        ("Russian, 20,000 characters", read, posts("ru", 20_000)),
        ("English, 20,000 characters", read, posts("en", 20_000)),
    ):
        taken = milliseconds(work, texts)
        print(f"{name}: {taken:.1f} ms, {taken / baseline:.1f} times that")
    names = {number: [f"Гоблин {number}", f"Goblin {number}"] for number in range(999)} | {999: ["Марк"]}
    print(f"names_in, 1,000 characters: {milliseconds(lambda text: names_in(text, names), russian):.1f} ms")


if __name__ == "__main__":
    main()
