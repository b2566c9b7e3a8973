import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["TURNCOAT_BIND"] = "127.0.0.1"


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keeps every test away from the real saves and settings."""
    folder = tmp_path / "data"
    monkeypatch.setenv("TURNCOAT_DATA", str(folder))
    return folder
