"""The Linux download: a tar.gz of the folder, with a desktop entry."""

import shutil
import tarfile
from pathlib import Path

from freeze.facts import DIST, DOWNLOAD_NAME, FOLDER, NAME, PACKAGING
from freeze.icon import LOGO


def wrap() -> list[Path]:
    shutil.copytree(PACKAGING / "linux", FOLDER, dirs_exist_ok=True)
    (FOLDER / "add-to-menu.sh").chmod(0o755)
    shutil.copyfile(LOGO, FOLDER / "turncoat.svg")
    download = DIST / f"{DOWNLOAD_NAME}.tar.gz"
    with tarfile.open(download, "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, NAME, filter=_without_owner)
    return [download]


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
