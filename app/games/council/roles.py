"""The eight roles: their sides, and whom each is shown at the deal."""

from collections.abc import Sequence

LOYAL = "loyal"
CONSPIRACY = "conspiracy"

LOYAL_ROLES = ("oracle", "guardian", "loyalist")
CONSPIRACY_ROLES = ("slayer", "decoy", "shadow", "exile", "conspirator")
ROLES = LOYAL_ROLES + CONSPIRACY_ROLES
SIDE = dict.fromkeys(LOYAL_ROLES, LOYAL) | dict.fromkeys(CONSPIRACY_ROLES, CONSPIRACY)
FILLER = {LOYAL: "loyalist", CONSPIRACY: "conspirator"}

_CIRCLE = frozenset(CONSPIRACY_ROLES) - {"exile"}
SHOWN: dict[str, frozenset[str]] = {
    "oracle": frozenset(CONSPIRACY_ROLES) - {"shadow"},
    "guardian": frozenset({"oracle", "decoy"}),
    "loyalist": frozenset(),
    "exile": frozenset(),
    **dict.fromkeys(_CIRCLE, _CIRCLE),
}
"""The roles whose holders each role is shown, without being told which is which."""


def sees(roles: Sequence[str], seat: int) -> tuple[int, ...]:
    """The other seats that this seat's role shows it, in seat order."""
    shown = SHOWN[roles[seat]]
    return tuple([other for other, role in enumerate(roles) if role in shown and other != seat])


def seats_of(roles: Sequence[str], side: str) -> tuple[int, ...]:
    return tuple(seat for seat, role in enumerate(roles) if SIDE[role] == side)
