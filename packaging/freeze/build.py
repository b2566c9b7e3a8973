"""Freezes Turncoat into dist/Turncoat/, and wraps that for this system."""

import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__

from freeze import icon, linux, macos, windows
from freeze.facts import DIST, FOLDER, ICON, NOTICES, PACKAGING, SYSTEM, WORK
from prepare.shell import SetupError

WRAPPERS = {"linux": linux.wrap, "macos": macos.wrap, "windows": windows.wrap}


def build() -> list[Path]:
    WORK.mkdir(exist_ok=True)
    icon.draw(ICON)
    recipe = PACKAGING / "freeze" / "turncoat.spec"
    places = [f"--workpath={WORK}", f"--distpath={DIST}"]
    PyInstaller.__main__.run([str(recipe), *places, "--noconfirm", "--log-level=WARN"])
    shutil.copy(NOTICES, FOLDER)
    return WRAPPERS[SYSTEM]()


def mebibytes(path: Path) -> float:
    files = path.rglob("*") if path.is_dir() else [path]
    return sum(file.lstat().st_size for file in files) / 2**20


if __name__ == "__main__":
    print("Building Turncoat. This takes a few minutes.", flush=True)
    try:
        downloads = build()
    except (SetupError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    for made in (FOLDER, *downloads):
        print(f"{mebibytes(made):6.1f} MiB  {made}")
