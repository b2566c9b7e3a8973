"""The Windows downloads: a portable zip and an installer.

Windows makes a program either a window or a command. `turncoat.exe` is the window, and
`turncoat.com` the command: a shell that is asked for `turncoat` tries `.com` first.
"""

import os
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from app import VERSION
from freeze.facts import DIST, DOWNLOAD_NAME, FOLDER, ICON, NAME, PACKAGING, SUMMARY
from prepare.shell import SetupError

CONSOLE_PROGRAM = "turncoat-console"


def version_resource() -> object:
    """What Explorer and the firewall's question show of the program."""
    from PyInstaller.utils.win32 import versioninfo as info  # loads on Windows alone

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "Comments": SUMMARY,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english_in_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([english_in_unicode])],
    )


def wrap() -> list[Path]:
    (FOLDER / f"{CONSOLE_PROGRAM}.exe").replace(FOLDER / "turncoat.com")
    portable = Path(shutil.make_archive(str(DIST / f"{DOWNLOAD_NAME}-portable"), "zip", DIST, NAME))
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    compiler = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if compiler is None:
        raise SetupError(
            f"Made {portable}. The installer needs NSIS: run `winget install NSIS.NSIS`, "
            "then build again."
        )
    installer = DIST / f"{DOWNLOAD_NAME}-setup.exe"
    Image.open(ICON).save(icon := ICON.with_suffix(".ico"))
    facts = {"VERSION": VERSION, "FOLDER": FOLDER, "ICON": icon, "INSTALLER": installer}
    definitions = [f"-D{name}={value}" for name, value in facts.items()]
    subprocess.run([compiler, "-V2", *definitions, PACKAGING / "windows/installer.nsi"], check=True)
    return [portable, installer]
