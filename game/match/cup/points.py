"""What a place in one game is worth."""

from typing import Final

from game.storage.cups import Cup, CupGame

FIRST: Final = 15
LAST: Final = 3
"""The 12 between them divide evenly at every size of table, so the average is always 9."""
MISSED: Final = 6
"""It is never doubled, so staying away from the final is no safer than coming last in it."""


def weight(cup: Cup, number: int) -> int:
    return 2 if number == cup.length else 1


def points_for(place: int, seats: int) -> int:
    return FIRST - (FIRST - LAST) * (min(place, seats) - 1) // (seats - 1)


def points_in(cup: Cup, game: CupGame, who: str) -> int | None:
    """None for someone who missed it."""
    place = next((placing.place for placing in game.placings if placing.who == who), None)
    return None if place is None else points_for(place, game.seats) * weight(cup, game.number)
