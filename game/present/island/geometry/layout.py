"""Where everything stands on an island: what its map says, and good places for whatever the map leaves out."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from operator import itemgetter
from typing import Final, TypeVar

from pygame import FRect, Vector2

from game.engine.board import DEED_KINDS
from game.present.island.geometry.outlines import encloses, smoothed, spaced
from game.present.island.geometry.track import FORESHORTENED, PORTHOLE, STAGE, Track
from game.storage.islands import Island
from game.storage.islands.features import LOT_KINDS
from game.storage.islands.island import Span
from game.ui.layout import around
from game.ui.theme import SAFE, Point

T = TypeVar("T")
STANDARD_WIDTH: Final = 92
"""Of the squares for which the island's art is drawn."""
SIGN: Final = 84, 36
SIGN_NEEDS: Final = 72
"""Narrower squares have no room for a figure that can be read from a couch."""
_STATION: Final = 0.66
_TURNS: Final = (0, -22, 22, -42, 42)
_SIGN_PLACES: Final = (0.3, 1), (0.6, 0.95), (0.85, 0.7), (1, 0.35), (1.04, 0), (1.04, -0.4)
"""Beside a square, for a sign that has no room straight below it: how far across and down, the best first."""


@dataclass(frozen=True)
class Lot:
    square: int
    centre: Vector2
    size: float
    """Of its plot, as a share of the art's own."""
    tall: float

    @cached_property
    def plot(self) -> FRect:
        return around(self.centre + Vector2(0, 3), 140 * self.size, 64 * self.size)

    @cached_property
    def body(self) -> FRect:
        """What its largest building hides, near enough."""
        return FRect(0, 0, 108 * self.size, self.tall).move_to(midbottom=self.centre + Vector2(0, 14 * self.size))


class IslandLayout:
    def __init__(self, island: Island) -> None:
        self.island = island
        self.track = track = Track(island)
        features = island.features
        self.size = track.width / STANDARD_WIDTH
        """What the island's art is multiplied by."""
        self.piece_size = max(track.width * 0.86, 62)
        marks = {name: track.place_near(point) for name, point in island.marks.items()}
        self.berth = marks.get("ship", Vector2(STAGE.right - 60, STAGE.bottom + 6))
        self.lots = self._place_lots()
        self.signs = self._place_signs() if track.width >= SIGN_NEEDS else {}
        self.piers = {site: self._pier_end(site) for site in island.board.sites}
        self.harbour, self.gangway = self._landing()
        """The square that the ship's quay leads to, and the quay's other end."""
        self.offshore = marks.get("offshore", self.berth + Vector2(700, 0))
        self.crater = marks.get("smoke")
        self.dice = marks.get("dice") or Vector2(self.clearing((250, 130), track.bounds.center).center)
        self.moorings = [track.place_near(point) for point in features.moorings]
        self.lights = [(track.place_near(point), span) for point, span in features.lights] or self._lamps()
        self.paths = [(self.trail(way.course), way.span) for way in features.paths]
        self.routes = [self.trail(way.course) for way in features.routes] or [self._round_the_island()]

    def feet(self, square: int) -> Vector2:
        return self.track.centres[square] + Vector2(0, self.track.width * 0.2)

    def focus(self, square: int) -> Vector2:
        """The middle of a square and what stands behind it."""
        centre, lot = self.track.centres[square], self.lots.get(square)
        return centre.lerp(lot.body.center, 0.55) if lot else centre - (0, 20)

    def trail(self, course: tuple[Point, ...]) -> list[Vector2]:
        """A smooth course through points of the map, in steps of two pixels."""
        return spaced(smoothed([self.track.place_near(point) for point in course], closed=False), 2)

    def square_at(self, point: Point) -> int | None:
        """The square there, or the one whose lot is."""
        distance, square = min((c.distance_to(point), square) for square, c in enumerate(self.track.centres))
        if distance < self.track.width * 0.52:
            return square
        hit = [lot for lot in self.lots.values() if lot.plot.collidepoint(point) or lot.body.collidepoint(point)]
        return max(hit, key=lambda lot: lot.centre.y).square if hit else None

    def name_spot(self, square: int, width: float, tall: bool) -> Vector2:
        """Where a lot's name of that width goes: over its roof or else at its foot, clear of squares and figures."""
        lot = self.lots[square]
        roof = lot.centre - (0, (140 if tall else 92) * lot.size)
        figures = [around(spot, *SIGN) for spot in self.signs.values()]
        foot = Vector2(lot.plot.move(0, 14).midbottom)
        shifts = [Vector2(across * width / 4, down * 18) for across, down in product(range(-2, 3), range(-1, 4))]
        choices = []
        for place, reluctance in (roof, 0), (foot, 0.3):
            for shift in shifts:
                box = around(place + shift, width, 26)
                cost = reluctance + shift.length() / 100
                cost += 20 * _hidden(box, figures)
                cost += 4 * _hidden(box, self.track.boxes)
                choices.append((cost, place + shift))
        return _cheapest(choices)

    def clearing(self, size: tuple[float, float], wish: Point, avoid: FRect | None = None) -> FRect:
        """Where something of that size hides the least of the game."""
        things = [*self.track.boxes, *(lot.body for lot in self.lots.values())]

        def cost(box: FRect) -> float:
            forbidden = box.colliderect(PORTHOLE) or (avoid is not None and box.colliderect(avoid))
            penalty = 100 if forbidden else 0
            return penalty + _hidden(box, things) + Vector2(wish).distance_to(box.center) / 160

        xs = range(int(STAGE.left), int(STAGE.right - size[0]) + 1, 56)
        ys = range(int(STAGE.top), int(STAGE.bottom - size[1]) + 1, 56)
        return min((FRect(corner, size) for corner in product(xs, ys)), key=cost)

    def _lot(self, square: int, centre: Vector2) -> Lot:
        site = self.island.board.squares[square].kind == "site"
        return Lot(square, centre, self.size * (1 if site else _STATION), self.size * (122 if site else 74))

    def _place_lots(self) -> dict[int, Lot]:
        """Each takes the best place that the others leave it, a few times over."""
        squares, given = self.island.board.squares, self.island.features.lots
        lots = {square: self._lot(square, self.track.place_near(point)) for square, point in given.items()}
        free = [number for number, each in enumerate(squares) if each.kind in LOT_KINDS and number not in lots]
        free.sort(key=lambda number: squares[number].kind != "site")
        choices = {square: self._places_for(square) for square in free}
        for square in free * 3:
            lots.pop(square, None)
            plots, bodies = [lot.plot for lot in lots.values()], [lot.body for lot in lots.values()]
            lots[square] = _cheapest(
                (cost + 9 * _hidden(lot.plot, plots) + 5 * _hidden(lot.body, bodies), lot)
                for cost, lot in choices[square]
            )
        return dict(sorted(lots.items()))

    @cached_property
    def _road_boxes(self) -> list[FRect]:
        """What the side roads cover, near enough."""
        side = self.track.width * 0.6
        return [around(spot, side, side) for ends in self.track.side_roads for spot in spaced(ends, side)]

    def _places_for(self, square: int) -> list[tuple[float, Lot]]:
        """The best few, each with its cost."""
        plate, boxes = self.track.plates[square], [*self.track.boxes, *self._road_boxes]
        found = []
        size = self._lot(square, plate.centre).size
        for side, turn, further in product((1, -1), _TURNS, (0, 30, 62, 100)):
            way = (plate.inland * side).normalize().rotate(turn)
            gap = Vector2(self.track.width / 2 + 80 * size, self.track.width * FORESHORTENED / 2 + 50 * size)
            lot = self._lot(square, plate.centre + way.elementwise() * gap + way * further * self.size)
            cost = further / 70 + abs(turn) / 70 + (0.3 if side < 0 else 0)
            cost += 14 * _hidden(lot.plot, boxes) + 5 * _hidden(lot.body, boxes)
            cost += (
                8 * (1 - _hidden(STAGE, [lot.body]))
                + 40 * (1 - _hidden(STAGE.inflate(60, 0), [lot.plot]))
                + 8 * _hidden(PORTHOLE, [lot.body])
            )
            cost += 5 * _hidden(around(self.berth - (0, 36), 230, 90), [lot.body, lot.plot])
            found.append((cost, lot))
        return sorted(found, key=lambda choice: choice[0])[:14]

    def _place_signs(self) -> dict[int, Vector2]:
        """Where each price or rent goes: at the square's front edge if it can, and clear of the pieces."""
        track = self.track
        signs = {}
        taken: list[FRect] = []
        tall = self.piece_size * 0.92
        pieces = [FRect(0, 0, tall, tall).move_to(midbottom=self.feet(square)) for square in range(len(track.centres))]
        bodies = [lot.body for lot in self.lots.values()]
        markers = [around(piece.move(0, -44).midtop, 36, 40) for piece in pieces]
        sites = [self.lots[site].body for site in self.island.board.sites]
        down = track.width * 0.2 + SIGN[1] / 2 + 8
        places = [(0, 1), *((x * side, y) for x, y in _SIGN_PLACES for side in (-1, 1))]
        for square, printed in enumerate(self.island.board.squares):
            if printed.kind not in (*DEED_KINDS, "tax"):
                continue
            width = SIGN[0] - 22 if printed.kind == "transport" else SIGN[0]
            across = tall / 2 + width / 2
            choices = []
            for rank, (x, y) in enumerate(places):
                box = around(track.centres[square] + Vector2(x * across, y * down), width, SIGN[1]).clamp(SAFE)
                cost = 9 * _hidden(box, pieces) + 20 * _hidden(box.inflate(14, 4), taken)
                cost += 0.4 * _hidden(box, bodies) + 2 * _hidden(box, sites)
                if rank > 0:
                    cost += 0.25 + rank * 0.01 + _hidden(box, markers)
                choices.append((cost, box))
            taken.append(_cheapest(choices))
            signs[square] = Vector2(taken[-1].center)
        return signs

    def _pier_end(self, site: int) -> Vector2:
        if given := self.island.features.piers.get(site):
            return self.track.place_near(given)
        plate, lot = self.track.plates[site], self.lots[site]
        if encloses(self.track.ring, lot.centre):
            return plate.centre - plate.inland.normalize().rotate(28) * 130 * self.size
        return lot.centre - plate.inland.normalize().rotate(50) * 125 * self.size

    def _landing(self) -> tuple[int, Vector2]:
        towards = -1 if self.berth.x > self.track.bounds.centerx else 1
        end = self.berth + Vector2(70 * towards, -16)
        plots = [lot.plot for lot in self.lots.values()]

        def cost(square: int) -> float:
            centre = self.track.centres[square]
            crossed = [plot for plot in plots if plot.clipline(centre, end)]
            return centre.distance_to(end) + 150 * len(crossed)

        return min(range(len(self.track.centres)), key=cost), end

    def _lamps(self) -> list[tuple[Vector2, Span]]:
        plates = self.track.plates
        corners = (min(plate.land_edge[0], plate.shore_edge[0], key=lambda spot: spot.y) for plate in plates[::2])
        return [(corner - (0, 4), (number * 7 % 50, 101)) for number, corner in enumerate(corners)]

    def _round_the_island(self) -> list[Vector2]:
        """Along the near shore."""
        bounds = self.track.bounds
        corners = (
            (bounds.left - 200, bounds.bottom + 20),
            (bounds.centerx, bounds.bottom + 80),
            (bounds.right + 200, bounds.bottom + 30),
        )
        return spaced(smoothed([Vector2(corner) for corner in corners], closed=False), 2)


def _cheapest(choices: Iterable[tuple[float, T]]) -> T:
    """Of those that cost the same, the first."""
    _cost, choice = min(choices, key=itemgetter(0))
    return choice


def _hidden(box: FRect, things: list[FRect]) -> float:
    """How many things' worth of area the box covers."""
    total = 0.0
    for index in box.collidelistall(things):
        part, thing = box.clip(things[index]), things[index]
        total += part.w * part.h / (thing.w * thing.h)
    return total


_known: deque[IslandLayout] = deque(maxlen=3)


def layout_of(island: Island) -> IslandLayout:
    """Finding places takes most of a frame, and the next game is usually on the same island."""
    for layout in list(_known):  # another thread may add one meanwhile
        if layout.island is island or layout.island == island:
            return layout
    layout = IslandLayout(island)
    _known.append(layout)
    return layout
