"""The macOS download: the application in a disk image."""

import shutil
import subprocess
from pathlib import Path

from app import VERSION
from freeze.facts import DIST, DOWNLOAD_NAME, NAME, WORK

IDENTIFIER = "app.turncoat.Turncoat"
SAVED_GAME = "app.turncoat.saved-game"

INFO = {
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    # Without these two, macOS keeps the program off the local network and tells nobody.
    "NSLocalNetworkUsageDescription": "Turncoat finds and hosts game rooms on your network.",
    "NSBonjourServices": ["_turncoat._tcp"],
    "CFBundleURLTypes": [{"CFBundleURLName": IDENTIFIER, "CFBundleURLSchemes": ["turncoat"]}],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Turncoat saved game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [SAVED_GAME],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": SAVED_GAME,
            "UTTypeDescription": "Turncoat saved game",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["turncoat"]},
        }
    ],
}


def wrap() -> list[Path]:
    disk = WORK / "disk"
    shutil.rmtree(disk, ignore_errors=True)
    subprocess.run(["ditto", DIST / f"{NAME}.app", disk / f"{NAME}.app"], check=True)
    (disk / "Applications").symlink_to("/Applications")
    download = DIST / f"{DOWNLOAD_NAME}.dmg"
    options = ["-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", disk, download], check=True)
    return [download]
