"""This device's secret tokens: one for each room, so that no host learns another room's."""

from pathlib import Path

from app.games.facts import Refusal
from app.room.requests import new_token
from app.saves.settings import Settings


def token_for(key: str, folder: Path | None = None) -> str:
    """Made and stored on first use. A seat whose token was not stored could be lost."""
    try:
        return Settings(folder).update(
            f"token/{key}", lambda stored: stored if isinstance(stored, str) else new_token()
        )
    except OSError as error:
        cause = error.strerror or ""
        raise Refusal("saves.unwritable", file=str(error.filename), cause=cause) from None
