"""What the encoder costs: uv run --extra encoder python -m benchmarks.encoder

Times are by the clock, since it may use several cores.
"""

from statistics import median
from time import perf_counter

from benchmarks.reader import CAST, megabytes, posts
from bot.reading import Context, read_closely, warm_up


def seconds(text: str) -> float:
    start = perf_counter()
    read_closely(text, Context(cast=CAST, speakers=("Марк",)))
    return perf_counter() - start


def main() -> None:
    start = perf_counter()
    warm_up(encoder=True)
    print(f"Loaded in {perf_counter() - start:.0f} s")
    for length in (200, 2000, 4000):
        times = [seconds(text) for language in ("ru", "en") for text in posts(language, length)[:3]]
        print(f"{length} characters: {min(times):.1f} to {max(times):.1f} s, median {median(times):.1f}")
    print(f"Most memory: {megabytes():.0f} MB")


if __name__ == "__main__":
    main()
