import sys
from pathlib import Path

import pytest

from app.saves.folders import data_folder as chosen_folder

PLACES = [
    ("linux", "XDG_DATA_HOME", ".local/share"),
    ("darwin", "XDG_DATA_HOME", "Library/Application Support"),
    ("win32", "LOCALAPPDATA", "AppData/Local"),
]


@pytest.mark.parametrize(("platform", "variable", "usual"), PLACES)
def test_files_are_kept_where_the_system_expects_them(
    platform, variable, usual, monkeypatch, tmp_path
):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.delenv("TURNCOAT_DATA")
        for unusable in ("", "not/absolute"):
            patch.setenv(variable, unusable)
            assert chosen_folder() == Path.home() / usual / "Turncoat"
        patch.setenv(variable, str(tmp_path))
        assert chosen_folder() == tmp_path / "Turncoat"
        patch.setenv("TURNCOAT_DATA", str(tmp_path / "moved"))
        assert chosen_folder() == tmp_path / "moved"
