"""The numbers that `python -m tests.fit.council` fitted, kept under `resources/bots/`."""

import json
from functools import cache
from typing import Any

from resources import ROOT

FOLDER = ROOT / "bots"


@cache
def fitted(part: str) -> Any:
    return json.loads((FOLDER / f"council_{part}.json").read_bytes())["numbers"]
