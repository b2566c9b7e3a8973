"""Lengths of time, in words."""

from resources.words import say


def length(seconds: float) -> str:
    """In the largest unit that fits exactly: "90 seconds", "6 minutes", "72 hours"."""
    whole = round(seconds)
    for unit, size in (("hours", 3600), ("minutes", 60)):
        if whole and whole % size == 0:
            return say(f"kit.{unit}", count=whole // size)
    return say("kit.seconds", count=whole)


def rough_length(minutes: int) -> str:
    if minutes >= 48 * 60:
        return say("kit.days", count=round(minutes / (24 * 60)))
    return length(round(minutes / 60) * 3600 if minutes >= 150 else minutes * 60)
