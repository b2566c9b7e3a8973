"""The checkout's own virtual environment, filled from the pinned versions."""

import importlib.util
import os
import platform
import shutil
import sys
from pathlib import Path

from prepare.shell import CHECKOUT, SetupError, succeeds, tell

REQUIREMENTS = CHECKOUT / "packaging" / "requirements"
FIRST_PYTHON_TOO_NEW = {"qt": (3, 16), "qt-6.8": (3, 14)}


def qt_for(macos: str, glibc: str, machine: str) -> str:
    """Which list of Qt's versions a system can load. What it does not have is empty."""
    if macos and _numbers(macos) < (14,):
        return "qt-6.8"
    if glibc and machine == "x86_64" and _numbers(glibc) < (2, 34):
        return "qt-6.8"
    return "qt"


def prepare(*groups: str) -> Path:
    """Gives the Python of an environment with Turncoat and these lists of requirements."""
    qt = _chosen_qt()
    folder = CHECKOUT / (".venv-turncoat" if qt == "qt" else f".venv-turncoat-{qt}")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    lists = [REQUIREMENTS / f"{group}.txt" for group in ("app", qt, *groups)]
    # An environment does not survive a move, nor the removal of the Python that made it.
    if not python.exists() or not _is_noted(folder, CHECKOUT):
        _create(folder, qt)
    if stale := [path for path in lists if not _is_noted(folder, path)]:
        tell("Installing Turncoat's pinned libraries. This happens once.")
        _install(python, *(f"--requirement={path}" for path in stale))
        _note(folder, *stale)
    if not _is_noted(folder, project := CHECKOUT / "pyproject.toml"):
        _install(python, "--no-deps", "--editable", str(CHECKOUT))
        _note(folder, project)
    return python


def _chosen_qt() -> str:
    if os.environ.get("TURNCOAT_QT") == "6.8":
        return "qt-6.8"
    library, version = platform.libc_ver()
    return qt_for(platform.mac_ver()[0], version if library == "glibc" else "", platform.machine())


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".") if part.isdigit())


def _create(folder: Path, qt: str) -> None:
    here = f"{sys.version_info.major}.{sys.version_info.minor}"
    if sys.version_info >= (too_new := FIRST_PYTHON_TOO_NEW[qt]):
        raise SetupError(
            f"The Qt that this system needs is not built for Python {here}. "
            f"Run this command with Python 3.11 to 3.{too_new[1] - 1}."
        )
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        raise SetupError(
            "This Python comes without its venv module. On Debian and Ubuntu, run:\n"
            f"    sudo apt-get install python{here}-venv"
        )
    tell(f"Making an environment in {folder}")
    shutil.rmtree(folder, ignore_errors=True)
    if not succeeds(sys.executable, "-m", "venv", folder):
        raise SetupError(f"Could not make {folder}. Is the disk full, or the folder read-only?")
    _note(folder, CHECKOUT)


def _install(python: Path, *arguments: str) -> None:
    if not succeeds(
        python, "-m", "pip", "install", "-q", "--disable-pip-version-check", *arguments
    ):
        raise SetupError(
            "pip could not install the libraries; its reason is above. The first run needs "
            "the internet and about 1 GB of disk. Run the same command again to carry on."
        )


def _fingerprint(source: Path) -> bytes:
    """Changes when the source is moved or edited."""
    return os.fsencode(source) + (source.read_bytes() if source.is_file() else b"")


def _is_noted(folder: Path, source: Path) -> bool:
    note = folder / f"{source.name}.installed"
    return note.exists() and note.read_bytes() == _fingerprint(source)


def _note(folder: Path, *sources: Path) -> None:
    for source in sources:
        (folder / f"{source.name}.installed").write_bytes(_fingerprint(source))
