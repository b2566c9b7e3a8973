"""Games between processes, with something going wrong in them."""

import time

from tests.net.programs import boards_of, until

DELAY = 0.05


def begin(programs, game, guests, delay=DELAY):
    """The host on machine 1 and a bot on each machine after it, once all have seen the deal."""
    host = programs.serve(game, guests)
    link = host.all("link")[0]
    bots = [programs.bot(machine, link, delay=delay) for machine in range(2, guests + 2)]
    until(lambda: all(map(boards_of, bots)), "the deal")
    return host, bots


def is_over(bots):
    return any(board["ending"] for bot in bots for board in boards_of(bot)[-1:])


def let_pass(bots, views):
    """Until some bot has seen this many more views. False if the game ended first."""
    seen = [len(bot.lines) for bot in bots]
    until(
        lambda: (
            is_over(bots)
            or any(len(bot.lines) >= had + views for bot, had in zip(bots, seen, strict=True))
        ),
        "the game to go on",
    )
    return not is_over(bots)


def new_host(bots):
    return until(lambda: next((bot for bot in bots if bot.all("hosting")), None), "a take-over")


def kill_at_random(host, bots, rng, most_views, first=lambda: None):
    """The moment of the kill, or None if the game ended first."""
    let_pass(bots, rng.randrange(most_views))
    time.sleep(rng.uniform(0, 2 * DELAY))
    if is_over(bots):
        return None
    first()
    host.kill()
    return time.monotonic()
