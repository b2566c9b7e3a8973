import pytest

from app.bots.wolves.chances import chances
from app.games.wolves.settings import WolvesSettings


def custom(named, players=12):
    roster = (*named.split(), *["tribesman"] * players)[:players]
    return chances(WolvesSettings(roster=roster), players)


@pytest.mark.parametrize("players", range(7, 17))
def test_no_standard_table_was_measured_as_lopsided(players):
    shares = chances(WolvesSettings(), players)
    assert min(shares["town"], shares["wolves"]) >= 0.25
    assert sum(shares.values()) == pytest.approx(1)


def test_a_table_without_a_virus_gives_it_no_chance():
    assert set(custom("alpha omega shaman")) == {"town", "wolves"}


def test_more_wolves_help_the_wolves_and_more_powers_the_town():
    assert custom("alpha beta omega")["wolves"] > custom("alpha")["wolves"] + 0.2
    assert custom("alpha beta shaman hunter spiritualist")["town"] > custom("alpha beta")["town"]
