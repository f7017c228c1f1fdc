"""Where an island falls on the screen, and its boardwalk: a band through the squares' centres, one plate a square."""

from dataclasses import dataclass
from typing import Final

from pygame import FRect, Vector2

from game.present.island.geometry.outlines import is_clockwise
from game.storage.islands import Island
from game.ui.layout import around, nearest_in
from game.ui.theme import HEIGHT, WIDTH, Point

STAGE: Final = FRect(96, 146, 1728, 756)
"""What is left for the island between the players' plates above, and the ticker and the prompt below."""
PORTHOLE: Final = FRect(1618, 54, 206, 140)
FORESHORTENED: Final = 0.74
"""How deep something on the ground looks, for its width."""
_RING: Final = FRect(150, 318, 1620, 540)
_FLATTEST: Final = 0.62
_WIDEST: Final = 116


@dataclass(frozen=True)
class Plate:
    centre: Vector2
    inland: Vector2
    """From the centre to the middle of the edge that faces the inside of the ring."""
    heading: Vector2
    """A unit vector the way the pieces go."""
    shore_edge: tuple[Vector2, ...]
    land_edge: tuple[Vector2, ...]

    @property
    def far_rim(self) -> Vector2:
        """Where someone can walk without hiding the square."""
        return self.centre + self.inland * (-1.1 if self.inland.y > abs(self.inland.x) * 0.6 else 1.1)

    @property
    def outline(self) -> list[Vector2]:
        return [*self.shore_edge, *reversed(self.land_edge)]


class Track:
    """A map with no `view` is fitted to the screen, and tilted away so that a round one fills it too."""

    def __init__(self, island: Island) -> None:
        xs, ys = zip(*island.centres, strict=True)
        bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        bounds.inflate_ip(island.square_size, island.square_size)
        self.tilt = min(max(_RING.h / bounds.h / (_RING.w / bounds.w), _FLATTEST), 1)
        """What the map's heights are multiplied by, after `scale`."""
        self.scale = min(_RING.w / bounds.w, _RING.h / bounds.h / self.tilt)
        middle, target = bounds.center, _RING.center
        self.framed = False
        """Whether the map's own view is used, which it is if it puts all the squares on the stage."""
        for centre, width in island.features.views[-1:]:
            room = FRect(Vector2(STAGE.topleft) * width / WIDTH, Vector2(STAGE.size) * width / WIDTH)
            if room.move(around(centre, width, width * HEIGHT / WIDTH).topleft).contains(bounds):
                self.scale = WIDTH / width
                self.tilt = 1
                self.framed = True
                middle, target = centre, (WIDTH / 2, HEIGHT / 2)
        self.origin = Vector2(target) - Vector2(middle[0], middle[1] * self.tilt) * self.scale
        self.width = min(island.square_size * self.scale, _WIDEST)
        self.centres = [self.place(centre) for centre in island.centres]
        self.boxes = [around(centre, self.width, self.width * FORESHORTENED) for centre in self.centres]
        self.bounds = self.boxes[0].unionall(self.boxes)
        self._roads = island.board.track
        self.on_ring = self._roads.ring()
        """The squares of the lap along main roads, which the boardwalk follows."""
        self.ring = [self.centres[square] for square in self.on_ring]
        self.side_roads = [(self.centres[start], self.centres[end]) for start, end in self._roads.roads_off_the_ring()]
        """The two ends of every other road."""
        self._handedness = 1 if is_clockwise(self.ring) else -1
        self.plates = [self._plate(number) for number in range(len(self.centres))]

    def place(self, point: Point) -> Vector2:
        """A point of the map, on the screen."""
        return self.origin + Vector2(point[0], point[1] * self.tilt) * self.scale

    def place_near(self, point: Point) -> Vector2:
        """The same, but brought in from far outside, where a picture that reached it would be enormous."""
        return nearest_in(STAGE.inflate(1600, 900), self.place(point))

    def _with_neighbours(self, square: int) -> tuple[int, int, int]:
        """A square of the ring lines up with the ring, whatever else leads to it."""
        is_on_ring = square in self.on_ring
        behind = self.on_ring[self.on_ring.index(square) - 1] if is_on_ring else self._roads.behind(square)
        return behind, square, self._roads.ahead(square)

    def _plate(self, number: int) -> Plate:
        """Worked out on the ground, where a square is square."""
        before, centre, after = (_on_ground(self.centres[square]) for square in self._with_neighbours(number))
        legs = centre - before, after - centre
        back, forth = (leg.normalize() if leg else Vector2(1, 0) for leg in legs)
        first, last = (heading.rotate(90 * self._handedness) for heading in (back, forth))
        inland = (first + last).normalize() if (first + last).length() > 0.1 else first
        reach = [min(leg.length() / 2, self.width * 0.75) - self.width * 0.028 for leg in legs]
        spine = centre - back * reach[0], centre, centre + forth * reach[1]
        across = first, inland / max(inland.dot(first), 0.6), last
        shore, land = (
            tuple(_seen(point + normal * side * self.width / 2) for point, normal in zip(spine, across, strict=True))
            for side in (-1, 1)
        )
        heading = _seen(inland.rotate(-90 * self._handedness)).normalize()
        return Plate(_seen(centre), _seen(inland * self.width / 2), heading, shore, land)


def _on_ground(point: Vector2) -> Vector2:
    return Vector2(point.x, point.y / FORESHORTENED)


def _seen(point: Vector2) -> Vector2:
    return Vector2(point.x, point.y * FORESHORTENED)
