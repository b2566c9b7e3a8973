"""Names, from a list as people paste it."""

import re

_SEPARATORS = re.compile(r"[\r\n\t\v\f\u2028\u2029,;，；、،؛]+")
_BULLET = re.compile(r"^(?:[-*–—]\s+|[•·◦▪]\s*)")
_NUMBERED = re.compile(r"(?:^|\s)(?:[#(\[]?\d{1,2}(?:[.):\]．）]+(?!\d)|\s+[-–—]\s)|#\d{1,2}\s)")
_BARE_NUMBER = re.compile(r"(\d{1,2})(?:\s+(.*))?")


def split_names(text: str) -> list[str]:
    """`split_names("1. Ann 2. Bo; Cy")` gives Ann, Bo and Cy."""
    names: list[str] = []
    for piece in _SEPARATORS.split(text):
        entry = _BULLET.sub("", piece.strip())
        names += _NUMBERED.split(entry) if _NUMBERED.match(entry) else [entry]
    return _without_counting([name.strip() for name in names if name.strip()])


def _without_counting(names: list[str]) -> list[str]:
    """A bare number may be part of a name ("50 Cent"), so it goes only if they count 1, 2, 3."""
    found = [_BARE_NUMBER.fullmatch(name) for name in names]
    numbers = [int(match[1]) for match in found if match]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return names
    bare = [match[2] if match else name for name, match in zip(names, found, strict=True)]
    return [name for name in bare if name] or names
