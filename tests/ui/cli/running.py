"""Runs the command line as a shell would."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
TURNCOAT = [sys.executable, "-m", "ui.cli.main"]
COUNCIL_CASES = ROOT / "tests" / "app" / "games" / "council" / "cases.jsonl"


def turncoat(*arguments, **options):
    command = [*TURNCOAT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, cwd=ROOT, timeout=120, **options)


def council_case(title):
    cases = map(json.loads, COUNCIL_CASES.read_text(encoding="utf-8").splitlines())
    return next(case for case in cases if case["title"] == title)


def saved(folder, *scripts):
    path = folder / "scripts.jsonl"
    path.write_text("\n".join(map(json.dumps, scripts)), encoding="utf-8")
    return str(path)


def with_roles_swapped(script, one, other):
    roles = {player["name"]: player["role"] for player in script["players"]}
    roles[one], roles[other] = roles[other], roles[one]
    return script | {"players": [{"name": name, "role": role} for name, role in roles.items()]}


def objects(output):
    return [json.loads(line) for line in output.splitlines()]
