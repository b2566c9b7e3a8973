"""What the package says of itself, and where it is made."""

import platform
import sys

from app import VERSION
from prepare.shell import CHECKOUT

NAME = "Turncoat"
SUMMARY = "Hidden-role games for one room"
PACKAGES = ("app", "net", "resources", "ui")

PACKAGING = CHECKOUT / "packaging"
WORK = CHECKOUT / "build"
DIST = CHECKOUT / "dist"
FOLDER = DIST / NAME
ICON = WORK / "turncoat.png"
NOTICES = WORK / "THIRD-PARTY-NOTICES.txt"

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
DOWNLOAD_NAME = f"{NAME}-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
