"""Picks the moments at which a game turned."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from app.games.facts import fact
from app.review.model import Suspicion, TurningPoint

MOST_TURNING_POINTS = 5
_NOTABLE_SWING = 0.15


def turning_points(
    events: Iterable[TurningPoint], suspicion: Sequence[Suspicion], foes: Collection[int]
) -> tuple[TurningPoint, ...]:
    """The weightiest of the game's own events and of the table's changes of mind, one a step."""
    by_step: dict[int, TurningPoint] = {}
    for point in sorted([*events, *_swings(suspicion, foes)], key=lambda point: -point.weight):
        by_step.setdefault(point.step, point)
    chosen = list(by_step.values())[:MOST_TURNING_POINTS]
    return tuple(sorted(chosen, key=lambda point: point.step))


def percent(chance: float) -> int:
    return round(100 * chance)


def _swings(suspicion: Sequence[Suspicion], foes: Collection[int]) -> Iterator[TurningPoint]:
    for step, (before, after) in enumerate(pairwise(suspicion), start=1):
        for seat, (was, now) in enumerate(zip(before, after, strict=True)):
            if was is None or now is None or abs(now - was) < _NOTABLE_SWING:
                continue
            way = "rose" if now > was else "fell"
            verdict = "rightly" if (now > was) == (seat in foes) else "wrongly"
            key = f"review.turn.{way}_{verdict}"
            text = fact(key, who=(seat,), before=percent(was), after=percent(now))
            yield TurningPoint(step, text, 1.5 * abs(now - was))
