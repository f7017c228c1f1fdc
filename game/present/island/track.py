"""Where an island's squares fall on the screen: a band through their centres, cut into one plate a square."""

from dataclasses import dataclass
from typing import Final

from pygame import FRect, Vector2

from game.storage.islands import Island
from game.ui.layout import around, inset
from game.ui.theme import Point

TRACK_BOX: Final = FRect(484, 92, 1306, 796)
CORNER_PIECES: Final = FRect(1566, 54, 258, 120), FRect(1680, 54, 144, 160), FRect(476, 54, 210, 50)
"""What stands in the corners of the board scene: the forecast, the porthole and the round."""
_LOWERED_BY: Final = 16


@dataclass(frozen=True)
class Plate:
    centre: Vector2
    inland: Vector2
    """A unit vector from the plate towards the land beside it."""
    shore_edge: tuple[Vector2, ...]
    land_edge: tuple[Vector2, ...]


class Track:
    """The island's squares fitted into `box`."""

    def __init__(self, island: Island, box: FRect) -> None:
        xs, ys = zip(*island.centres, strict=True)
        bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(
            island.square_size, island.square_size
        )
        self.scale = min(box.w / bounds.w, box.h / bounds.h)
        self.origin = Vector2(box.center) - Vector2(bounds.center) * self.scale
        self.bounds = FRect(self.place(bounds.topleft), Vector2(bounds.size) * self.scale)
        self.width = min(island.square_size * self.scale, 130)
        self.centres = [self.place(centre) for centre in island.centres]
        ring = zip(self.centres, self.centres[1:] + self.centres[:1], strict=True)
        self._handedness = 1 if sum(here.cross(there) for here, there in ring) >= 0 else -1
        self.plates = [self._plate(number) for number in range(len(self.centres))]

    def place(self, point: Point) -> Vector2:
        """A point of the map, on the screen."""
        return self.origin + Vector2(point) * self.scale

    def square_at(self, point: Point) -> int | None:
        distance, square = min((centre.distance_to(point), square) for square, centre in enumerate(self.centres))
        return square if distance < self.width * 0.65 else None

    def plot(self, square: int) -> Vector2:
        """The middle of the land that a site is built on."""
        plate = self.plates[square]
        return plate.centre + plate.inland * self.width * 1.02

    def _plate(self, number: int) -> Plate:
        centre = self.centres[number]
        legs = centre - self.centres[number - 1], self.centres[(number + 1) % len(self.centres)] - centre
        back, forth = (leg.normalize() if leg else Vector2(1, 0) for leg in legs)
        before, after = (heading.rotate(90 * self._handedness) for heading in (back, forth))
        inland = (before + after).normalize() if (before + after).length() > 0.1 else before
        reach = [min(leg.length() / 2, self.width * 0.75) - self.width * 0.025 for leg in legs]
        spine = centre - back * reach[0], centre, centre + forth * reach[1]
        across = before, inland / max(inland.dot(before), 0.6), after
        shore, land = (
            tuple(point + normal * side * self.width / 2 for point, normal in zip(spine, across, strict=True))
            for side in (-1, 1)
        )
        return Plate(centre, inland, shore, land)


def fit_track(island: Island) -> Track:
    """The island on the board scene, made smaller from the top until it is clear of what stands in the corners."""
    box = TRACK_BOX
    while True:
        track = Track(island, box)
        if all(around(centre, track.width, track.width).collidelist(CORNER_PIECES) < 0 for centre in track.centres):
            return track
        box = inset(box, top=_LOWERED_BY)
