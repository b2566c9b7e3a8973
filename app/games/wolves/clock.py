"""Game hours. Every sum is rounded, so that equal hours are equal numbers."""

DAY_HOURS = 72
NIGHT_HOURS = 24
LAST_HOUR = 1_000_000
"""Up to here a float holds every decimal that we keep."""

INSTANT = 1e-8
"""A wait that falls short of an event by less than this has reached it."""


def later(hour: float, by: float) -> float:
    return tidy(hour + by, 9)


def tidy(hour: float, decimals: int = 2) -> float:
    """Rounded, and an int when it is whole, so that 96 is never written 96.0."""
    rounded = round(hour, decimals)
    return int(rounded) if rounded == int(rounded) else rounded
