"""Kill the real bot at random moments in mid-play, then audit its database and its cards.

uv run python -m scripts.kills [--kills 200] [--seed 1]
"""

import argparse
import asyncio
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.wire.fake import FakeDiscord
from tests.wire.host import Host
from tests.wire.killing import kill_repeatedly


async def main(kills: int, seed: int) -> bool:
    with TemporaryDirectory() as folder:
        async with (
            FakeDiscord(servers=3) as discord,
            Host(discord, Path(folder), "sqlite:///" + folder + "/kubik.db") as host,
        ):
            played, wrong = await kill_repeatedly(host, kills, Random(seed))
    print(f"{kills} kills in {len(discord.exchanges)} commands, which made {played.total()} entries:")
    print(", ".join(f"{count} {kind}" for kind, count in played.most_common()))
    print("\n".join(wrong) or "Nothing was lost, repeated or damaged.")
    return not wrong


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    sys.exit(not asyncio.run(main(**vars(parser.parse_args()))))
