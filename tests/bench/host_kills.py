"""Kills the host at a random moment of each of many games, in network namespaces.

    python -m tests.bench.host_kills [KILLS_A_GAME] [SEED] [GAME...]      (needs namespaces)

Every game must finish with one history that has every accepted move once, and all that any holder
saw. "Resumed" runs from the first claim until every holder has had a view from the new host.
"""

import signal
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from tests.net.lan import Lan, why_no_namespaces
from tests.net.programs import SHORT_WAIT, Programs, check_one_history, until
from tests.net.scenarios import begin, kill_at_random

TARGET_SECONDS = 5
MOST_VIEWS = {"council": 90, "wolves": 50}


def first_view_after(bot, moment):
    times = (at for at, line in zip(bot.times, bot.lines, strict=False) if "view" in line)
    return next(at for at in times if at > moment)


def kill_once(game, rng):
    """The seconds until play resumed, or None if the game ended before the kill."""
    holders = rng.randint(1, 4)
    with (
        tempfile.TemporaryDirectory() as folder,
        Lan(holders + 1) as lan,
        Programs(Path(folder), lan, SHORT_WAIT) as programs,
    ):
        host, bots = begin(programs, game, holders)
        if rng.random() < 0.5:  # as when a battery dies: no connection is closed
            killed = kill_at_random(host, bots, rng, MOST_VIEWS[game], first=lambda: lan.split(1))
        else:
            killed = kill_at_random(host, bots, rng, MOST_VIEWS[game])
        if killed is None:
            return None
        until(lambda: any("Asking" in bot.said or bot.all("winner") for bot in bots), "a claim")
        claimed = time.monotonic()
        if not any("Asking" in bot.said for bot in bots):
            return None
        check_one_history(programs, bots)
        return max(first_view_after(bot, killed + SHORT_WAIT / 2) for bot in bots) - claimed


def main(kills=50, seed=0, *games):
    if why := why_no_namespaces():
        sys.exit(why)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the namespaces are removed
    rng, slowest = Random(int(seed)), 0
    for game in games or ("council", "wolves"):
        resumed = []
        while len(resumed) < int(kills):
            if (seconds := kill_once(game, rng)) is not None:
                resumed.append(seconds)
                print(f"{game} {len(resumed)}: {seconds:.2f} s", file=sys.stderr, flush=True)
        median, slowest = statistics.median(resumed), max(slowest, *resumed)
        print(f"{game}: {kills} kills, every game finished with one history;", end=" ")
        print(f"resumed in {median:.2f} s (median), {max(resumed):.2f} s at most", flush=True)
    sys.exit(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    main(*sys.argv[1:])
