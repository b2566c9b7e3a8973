"""The people at the table, as the boards draw them."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.room.views import RoomView


@dataclass(frozen=True)
class Person:
    """`look` picks a colour and an emblem."""

    name: str
    look: int
    bot: bool = False
    away: bool = False


People = tuple[Person, ...]


def people_in(room: RoomView) -> People:
    return tuple(
        Person(seat.name, seat.look, seat.kind == "bot", away=not seat.connected)
        for seat in room.seats
    )


def people_named(names: Sequence[str]) -> People:
    return tuple(Person(name, look) for look, name in enumerate(names))


def names_of(people: People) -> list[str]:
    return [person.name for person in people]
