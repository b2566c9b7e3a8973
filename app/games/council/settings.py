"""What the host chooses, and what the deal fixes."""

from typing import Literal

from msgspec import Struct


class CouncilSettings(Struct, frozen=True, tag_field="game", tag="council"):
    """`extras` are the optional roles of a custom table."""

    mode: Literal["basic", "classic", "custom"] = "classic"
    extras: tuple[Literal["guardian", "decoy", "shadow", "exile"], ...] = ()
    lens: bool = False


class CouncilSetup(Struct, frozen=True, tag_field="game", tag="council"):
    roles: tuple[str, ...]
    first_leader: int
    lens: bool = False
