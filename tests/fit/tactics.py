"""Fits the tactics by self-play, so that games among strong bots go as people's games do.

Every game is played with tactics drawn at random. A plane is fitted to each outcome, and the
tactics are taken where the planes come nearest to people's figures.
"""

from random import Random
from unittest.mock import patch

import numpy as np
from scipy.optimize import lsq_linear

from app.bots.council.self_play import play_game
from app.bots.council.tactics import Tactics
from app.games.council.roles import CONSPIRACY, SIDE
from app.games.council.settings import CouncilSettings
from app.games.council.table import TEAM_SIZES

GAMES_A_SIZE = 1500
RANGES = {"standard": (0.55, 0.85), "bluff": (0.6, 0.95), "candour": (0.1, 0.6)}
IMPORTANCE = np.array([5, 1, 0.5])
"""Of each of the `outcomes`: the balance between the sides matters most."""


def fit_tactics(games):
    people = np.mean([outcomes(game, game.history) for game in games], axis=0)
    return {str(players): _fit_size(players, games, people) for players in TEAM_SIZES}


def outcomes(game, record):
    """Whether the Loyal won, whether the Oracle was found, and the share of teams approved."""
    named = None if game.identified is None else game.roles[game.identified]
    approved = len(record.expeditions) / len(record.proposals)
    return named not in (None, "oracle"), named == "oracle", approved


def _fit_size(players, games, people):
    lie_low, rng = _lying_low(players, games), Random(players)
    tried, seen = [], []
    for _ in range(GAMES_A_SIZE):
        drawn = {name: rng.uniform(*bounds) for name, bounds in RANGES.items()}
        tactics = Tactics(lie_low=lie_low, **drawn)
        with patch("app.bots.council.strong.fitted_tactics", lambda _, chosen=tactics: chosen):
            levels = {"loyal": "strong", "conspiracy": "strong"}
            state = play_game(CouncilSettings(), players, levels, rng)
        tried.append([1, *drawn.values()])
        seen.append(outcomes(state, state))
    base, *slopes = np.linalg.lstsq(np.array(tried), np.array(seen, float))[0]
    weighted = (np.array(slopes) * IMPORTANCE).T
    best = lsq_linear(weighted, (people - base) * IMPORTANCE, np.array([*RANGES.values()]).T).x
    return {"lie_low": lie_low, **dict(zip(RANGES, best.round(2).tolist(), strict=True))}


def _lying_low(players, games):
    """How often people let a first expedition succeed that held a conspirator."""
    spared = [
        first.succeeded
        for game in games
        for first in game.history.expeditions[:1]
        if len(game.roles) == players and any(SIDE[game.roles[s]] == CONSPIRACY for s in first.team)
    ]
    return round(sum(spared) / len(spared), 2)
