"""Where cards and bubbles can float over an island of any shape, hiding as little of the game as possible."""

from functools import lru_cache
from typing import Final

from pygame import FRect, Vector2

from game.engine import Board
from game.present.island.track import CORNER_PIECES, Track
from game.present.panels.deed_card import SIZE
from game.ui.layout import around

_ROOM: Final = FRect(476, 120, 1340, 796)
_STRIDE: Final = 40
_HOST_PEEKS: Final = 100


_Spots = tuple[tuple[float, float], ...]


def clearings_of(track: Track, board: Board) -> "Clearings":
    centres, plots = (
        tuple((spot.x, spot.y) for spot in spots) for spots in (track.centres, map(track.plot, board.sites))
    )
    return _searched(centres, plots, track.width, track.bounds.center)


class Clearings:
    def __init__(self, centres: _Spots, plots: _Spots, width: float, centre: tuple[float, float]) -> None:
        self._plates = [around(spot, width, width) for spot in centres]
        self._plots = [around(spot, width * 0.8, width * 0.8) for spot in plots]
        middle = Vector2(centre)
        self.bubble = self._find((410, 176), [], middle + Vector2(-420, 40))
        self.coach = FRect(0, 0, self.bubble.w, 310).move_to(midbottom=self.bubble.midbottom)
        self.card = self._find(SIZE, [self.bubble, self.coach], middle + Vector2(200, 0))
        self.dice = self._find((300, 170), [self.bubble], middle + Vector2(200, 0))
        host = FRect(self.bubble.x, self.bubble.y - _HOST_PEEKS, 150, _HOST_PEEKS)
        self.notes = self._find((600, 160), [self.bubble, host, self.dice], middle + Vector2(0, -200))
        self._cards: dict[int, FRect] = {}

    def card_for(self, square: int) -> FRect:
        """The card never hides the square that it is about."""
        if square not in self._cards:
            plate = self._plates[square]
            hidden = self.card.colliderect(plate.inflate(-20, -20))
            self._cards[square] = (
                self._find(SIZE, [plate, self.bubble], Vector2(self.card.center)) if hidden else self.card
            )
        return self._cards[square]

    def _find(self, size: tuple[int, int], taken: list[FRect], wish: Vector2) -> FRect:
        def cost(box: FRect) -> float:
            hidden = 6 * _share_hidden(box, self._plates) + 3 * _share_hidden(box, self._plots)
            return 100 * len(box.collidelistall([*taken, *CORNER_PIECES])) + hidden + wish.distance_to(box.center) / 120

        last = _ROOM.right - size[0]
        xs = [*range(int(_ROOM.x), int(last), _STRIDE), *(box.right + 8 for box in taken if box.right < last)]
        ys = range(int(_ROOM.y), int(_ROOM.bottom - size[1]), _STRIDE)
        return min((FRect((x, y), size) for x in xs for y in ys), key=cost)


# The search takes most of a frame, and the next game is usually on the same island.
_searched: Final = lru_cache(2)(Clearings)


def _share_hidden(box: FRect, things: list[FRect]) -> float:
    """How many things' worth of area the box covers."""
    parts = [box.clip(things[index]) for index in box.collidelistall(things)]
    return sum(part.w * part.h for part in parts) / (things[0].w * things[0].h) if parts else 0
