"""Things said in public with a button, which people read and bots weigh. Any may be a lie."""

from typing import Literal

from msgspec import Struct

ClaimKind = Literal["role", "suspect", "trust", "found_foe", "found_friend"]


class Claim(Struct, frozen=True, omit_defaults=True):
    """ "I am the `role`", or a word `about` a seat. A `found_` claim reports a private result."""

    kind: ClaimKind
    about: int | None = None
    role: str | None = None


class Claimed(Struct, frozen=True):
    seat: int
    stage: str
    claim: Claim
