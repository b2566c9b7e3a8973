"""Each side's chances at a table, as strong bots played it. Drawn games are left out.

The standard tables were played outright. Any other is estimated by a logistic model of play at
random tables. `tests/bench/fit_wolves_chances.py` measures both.
"""

from collections.abc import Sequence
from math import exp, log

from app.bots.wolves.fitted import STANDARD_WINS, WEIGHTS
from app.games.wolves.roles import PACK, POWERS
from app.games.wolves.roster import RANDOM, in_order, roster_for
from app.games.wolves.settings import WolvesSettings


def chances(settings: WolvesSettings, players: int) -> dict[str, float]:
    roster = in_order(settings.roster or roster_for(players))
    if roster == roster_for(players) and not settings.house_rules:
        odds: dict[str, float] = dict(STANDARD_WINS[players])
    else:
        traits = features(roster, settings.house_rules)
        odds = {
            side: exp(sum(weight * traits[name] for name, weight in weights.items()))
            for side, weights in WEIGHTS.items()
        }
    if "virus" not in roster:
        odds.pop("virus", None)
    return {side: share / sum(odds.values()) for side, share in odds.items()}


def features(roster: Sequence[str], house_rules: Sequence[str]) -> dict[str, float]:
    players = len(roster)
    wolves = sum(role in PACK for role in roster)
    virus = "virus" in roster
    traits = {
        "always": 1.0,
        "size": log(players / 11),
        "odd": players % 2,
        "wolves": 4 * wolves / players,
        "wolves_squared": (4 * wolves / players) ** 2,
        "beta": "beta" in roster,
        "omega": "omega" in roster,
        "virus": virus,
        "virus_and_wolves": virus * 4 * wolves / players,
        "virus_and_size": virus * log(players / 11),
    }
    for entry in (*POWERS, RANDOM):
        traits[entry] = entry in roster
        traits[f"{entry}_share"] = 4 * roster.count(entry) / players
    return traits | {rule: rule in house_rules for rule in ("half_wins", "no_lynch", "full_day")}
