from itertools import permutations
from math import prod
from random import Random

import pytest

from app.bots.wolves.odds import Odds


@pytest.mark.parametrize("viruses", [0, 1])
@pytest.mark.parametrize("wolves", [1, 2, 3])
def test_the_chances_are_those_of_counting_every_deal(wolves, viruses):
    sides = (["wolf"] * wolves + ["virus"] * viruses + ["town"] * 6)[:6]
    odds, rng = Odds(sides, wolves), Random(wolves)
    for seat in range(6):
        odds.weigh(seat, 5 * rng.random(), 5 * rng.random())
    deals = {
        deal: prod(getattr(odds, side)[seat] for seat, side in enumerate(deal))
        for deal in set(permutations(sides))
    }
    for side in ("wolf", "virus"):
        counted = [sum(w for deal, w in deals.items() if deal[seat] == side) for seat in range(6)]
        expected = [weight / sum(deals.values()) for weight in counted]
        assert getattr(odds.belief(), side) == pytest.approx(expected)
