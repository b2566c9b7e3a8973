"""A copy of Turncoat outside the checkout, and what every such copy must do."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from app import VERSION

KEPT = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "TMP", "TMPDIR", "USERPROFILE")
ROLES = {"Ann": "oracle", "Bo": "slayer", "Cy": "conspirator", "Di": "loyalist", "Zoë": "loyalist"}
FIVE_REJECTIONS = {
    "game": "council",
    "players": [{"name": name, "role": role} for name, role in ROLES.items()],
    "first_leader": "Ann",
    "moves": [
        move
        for leader in ROLES
        for move in ([leader, "propose", "Ann", "Bo"], *([name, "reject"] for name in ROLES))
    ],
}


@dataclass
class Installed:
    program: Path
    home: Path

    def options(self):
        """How to run it with nothing on the PATH, so with no Python."""
        kept = {name: os.environ[name] for name in KEPT if name in os.environ}
        own = {"PATH": str(self.home), "HOME": str(self.home), "LANG": "C.UTF-8"}
        own["TURNCOAT_DATA"] = str(self.home / "data")
        return {"env": kept | own, "cwd": self.home, "encoding": "utf-8"}

    def run(self, *arguments, given=""):
        result = subprocess.run(
            [self.program, *arguments], input=given, capture_output=True, **self.options()
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout


def check_the_basics(turncoat):
    assert turncoat.run("--version") == f"turncoat {VERSION}\n"

    result = json.loads(turncoat.run("referee", "-", "--json", given=json.dumps(FIVE_REJECTIONS)))
    assert (result["winner"], result["reason"]) == ("conspiracy", "five_rejections")
    assert "Zoë" in result["sees"]

    report = [json.loads(line) for line in turncoat.run("self-check", "--json").splitlines()]
    passed = {line["check"] for line in report if line.get("passed")}
    assert passed >= {"window", "room", "phones", "sound"}
