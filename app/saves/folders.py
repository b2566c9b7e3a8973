"""Where Turncoat keeps its files."""

import os
import sys
from pathlib import Path

_PLACES = {
    "win32": ("LOCALAPPDATA", "AppData/Local"),
    "darwin": ("XDG_DATA_HOME", "Library/Application Support"),
}


def data_folder() -> Path:
    """The folder of saves, settings and the log. It may not exist yet."""
    if moved := os.environ.get("TURNCOAT_DATA"):
        return Path(moved).expanduser()
    return _user_data() / "Turncoat"


def saves_folder(data: Path | None = None) -> Path:
    return (data or data_folder()) / "saves"


def _user_data() -> Path:
    """Needed before the first paint, which importing a library for it would delay."""
    variable, usual = _PLACES.get(sys.platform, ("XDG_DATA_HOME", ".local/share"))
    named = Path(os.environ.get(variable, ""))
    return named if named.is_absolute() else Path.home() / usual
