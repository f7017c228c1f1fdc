"""Where an island falls on the screen, and its boardwalk: a band through the squares' centres, one plate a square."""

from dataclasses import dataclass
from typing import Final

from pygame import FRect, Vector2

from game.present.island.geometry.gaps import find_gaps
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
_POINT: Final = 0.2
"""How far the front of a side lane's square juts out, in widths."""


@dataclass(frozen=True)
class Plate:
    centre: Vector2
    inland: Vector2
    """From the centre to the middle of the edge that faces the inside of the ring."""
    heading: Vector2
    """A unit vector the way the pieces go."""
    shore_edge: tuple[Vector2, ...]
    land_edge: tuple[Vector2, ...]
    notch: Vector2
    point: Vector2
    """A square of a side lane is shaped like an arrow: the middles of its back and its front are moved by these."""

    @property
    def far_rim(self) -> Vector2:
        """Where someone can walk without hiding the square."""
        return self.centre + self.inland * (-1.1 if self.inland.y > abs(self.inland.x) * 0.6 else 1.1)

    @property
    def outline(self) -> list[Vector2]:
        if not self.point:
            return [*self.shore_edge, *reversed(self.land_edge)]
        back, _, front = self.section(1, 0.5)
        return [*self.shore_edge, front, *reversed(self.land_edge), back]

    def section(self, side: int, depth: float) -> list[Vector2]:
        """The back, middle and front of a line that share of the way in from an edge. Side 1 is inland."""
        near, far = (self.land_edge, self.shore_edge) if side > 0 else (self.shore_edge, self.land_edge)
        bulge = max(1 - abs(2 * depth - 1), 0)
        shifts = self.notch, Vector2(), self.point
        return [a + (b - a) * depth + shift * bulge for a, b, shift in zip(near, far, shifts, strict=True)]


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
        self.gaps = find_gaps(island, self.centres)
        self._handedness = 1 if is_clockwise(self.ring) else -1
        self.plates = [self._plate(number) for number in range(len(self.centres))]

    def place(self, point: Point) -> Vector2:
        """A point of the map, on the screen."""
        return self.origin + Vector2(point[0], point[1] * self.tilt) * self.scale

    def place_near(self, point: Point) -> Vector2:
        """The same, but brought in from far outside, where a picture that reached it would be enormous."""
        return nearest_in(STAGE.inflate(1600, 900), self.place(point))

    def towards(self, start: int, end: int, widths: float) -> Vector2:
        """So many widths of a square along the ground from one square to another, but at most half way."""
        here, there = _on_ground(self.centres[start]), _on_ground(self.centres[end])
        return _seen(here.move_towards(there, min(widths * self.width, here.distance_to(there) / 2)))

    def stretches(self) -> list[list[int]]:
        """Every run of squares that meet each other. A ring with no gap in it ends with its first square again."""
        onward = {square: self._roads.ahead(square) for square in range(len(self.centres))}
        onward = {start: end for start, end in onward.items() if (start, end) not in self.gaps}
        is_whole = all(square in onward for square in self.on_ring)
        found = [[*self.on_ring, self.on_ring[0]]] if is_whole else []
        for first in sorted(set(range(len(self.centres))) - set(onward.values())):
            stretch = [first]
            while stretch[-1] in onward:
                stretch.append(onward[stretch[-1]])
            found.append(stretch)
        return found

    def _with_neighbours(self, square: int) -> tuple[int, int, int]:
        """A square of the ring lines up with the ring, whatever else leads to it."""
        is_on_ring = square in self.on_ring
        behind = self.on_ring[self.on_ring.index(square) - 1] if is_on_ring else self._roads.behind(square)
        return behind, square, self._roads.ahead(square)

    def _plate(self, number: int) -> Plate:
        """Worked out on the ground, where a square is square."""
        behind, _, ahead = self._with_neighbours(number)
        before, centre, after = (_on_ground(self.centres[square]) for square in (behind, number, ahead))
        legs = centre - before, after - centre
        gaps = self.gaps.get((behind, number)), self.gaps.get((number, ahead))
        back, forth = (leg.normalize() if leg else Vector2(1, 0) for leg in legs)
        # At the end of a stretch a square runs straight on, whichever way the road then turns.
        if gaps[1] and (not gaps[0] or ahead in self.on_ring):
            forth = back
        elif gaps[0]:
            back = forth
        first, last = (heading.rotate(90 * self._handedness) for heading in (back, forth))
        inland = (first + last).normalize() if (first + last).length() > 0.1 else first
        longest = (self.width * (0.52 if gap else 0.75) for gap in gaps)
        reach = [min(leg.length() / 2, most) - self.width * 0.028 for leg, most in zip(legs, longest, strict=True)]
        jut = 0 if number in self.on_ring else self.width * _POINT
        reach = [reach[0] + jut * 0.35, reach[1] - jut * 0.65]  # a little short, so that the deck shows each point
        spine = centre - back * reach[0], centre, centre + forth * reach[1]
        across = first, inland / max(inland.dot(first), 0.6), last
        shore, land = (
            tuple(_seen(point + normal * side * self.width / 2) for point, normal in zip(spine, across, strict=True))
            for side in (-1, 1)
        )
        heading = _seen(inland.rotate(-90 * self._handedness)).normalize()
        return Plate(
            _seen(centre), _seen(inland * self.width / 2), heading, shore, land, _seen(back * jut), _seen(forth * jut)
        )


def _on_ground(point: Vector2) -> Vector2:
    return Vector2(point.x, point.y / FORESHORTENED)


def _seen(point: Vector2) -> Vector2:
    return Vector2(point.x, point.y * FORESHORTENED)
