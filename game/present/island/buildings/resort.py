"""What a position looks like on the island, as far as it stands still."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from game.engine.board import BARE, HOTEL, MORTGAGED, PIER
from game.engine.steps import BANK
from game.match import GameView
from game.present.island.art import Art, Drawing, Glow, Part, Shape, Thing, drawn
from game.present.island.buildings import attractions
from game.present.island.daylight import growth
from game.present.island.geometry.layout import IslandLayout, Lot
from game.present.island.ground import boardwalk
from game.present.island.ground.scenery import SortedScenery
from game.present.island.ground.side_roads import lamp_spots
from game.present.palette import PIECE_COLOURS, SquareStyles
from game.storage.islands.island import Span, Wilds
from game.storage.records import Piece

# Where the houses of a site stand, back row first, and how large.
_HOUSES: Final = (
    ((4, 6, 1.4),),
    ((-24, 0, 1.12), (28, 10, 1.12)),
    ((4, -14, 1.0), (-34, 10, 1.0), (34, 14, 1.0)),
    ((-20, -18, 0.94), (38, -12, 0.94), (-38, 13, 0.94), (20, 19, 0.94)),
)
_STATIONS: Final = ("scooter", "jetski", "ferry", "helicopter", "wind", "water")
_THICKETS: Final = 4
_face: Final = lru_cache(512)(boardwalk.face)


@dataclass
class Layers:
    """From the ground up. The light of the hour falls on the first two."""

    flat: list[Thing] = field(default_factory=list)
    upright: list[Thing] = field(default_factory=list)
    lights: list[Thing] = field(default_factory=list)
    faces: list[Thing] = field(default_factory=list)
    signs: list[Thing] = field(default_factory=list)
    top: list[Thing] = field(default_factory=list)

    def arts(self) -> set[Art]:
        return {thing.art for layer in vars(self).values() for thing in layer}


class Resort:
    def __init__(
        self, layout: IslandLayout, styles: SquareStyles, scenery: SortedScenery, pieces: Sequence[Piece]
    ) -> None:
        self.layout = layout
        self.styles = styles
        self.scenery = scenery
        self.pieces = pieces
        self.roads = _roads(layout)

    def piece_of(self, view: GameView, square: int) -> Piece | None:
        return None if view.owner[square] == BANK else self.pieces[view.owner[square]]

    def colour_of(self, view: GameView, square: int) -> str | None:
        return PIECE_COLOURS[piece] if (piece := self.piece_of(view, square)) else None

    def station(self, square: int) -> str:
        """Which building a transport, a utility or the jail has."""
        kind = self.layout.island.board.squares[square].kind
        icon = self.layout.island.icons.get(square)
        if kind == "jail":
            return "jail"
        if icon in _STATIONS:
            return icon
        return "wind" if kind == "utility" else "transport"

    def building(self, square: int, level: int, colour: str | None, upgrades: int = 0) -> Drawing:
        """What stands on the lot at that level, without its moving parts."""
        parts: tuple[Part, ...]
        if level == MORTGAGED:
            return drawn("boarded", self.layout.lots[square].size)
        if square not in self.styles.architecture:
            parts = (Part(f"island/{self.station(square)}", 0, 3),)
        elif colour is None:
            thicket = f"island/thicket-{self._wilds(square)}{square % _THICKETS}"
            parts = Part(thicket, 0, 0, 0.92), Part("island/for-sale", -8, 24)
        elif level == BARE:
            parts = (Part("island/camp"),)
        elif level < HOTEL:
            parts = tuple(
                Part(f"island/house-{self.styles.architecture[square]}", *spot) for spot in _HOUSES[level - 1]
            )
        elif level == HOTEL:
            parts = (Part(f"island/hotel-{self.styles.architecture[square]}", 0, 4),)
        else:
            parts = (attractions.body(level, upgrades),)
        return Drawing(parts, self.layout.size * attractions.SCALES[upgrades], colour)

    def whole_building(self, square: int, level: int, colour: str | None, upgrades: int = 0) -> Drawing:
        """With its moving parts at rest, for a ghost or a building that is going up."""
        drawing = self.building(square, level, colour, upgrades)
        others = attractions.parts_at_rest(level, upgrades) + attractions.parts_in_front(level, upgrades)
        return drawing._replace(parts=drawing.parts + others + attractions.stars(upgrades))

    def layers(self, view: GameView, unbuilt: frozenset[int]) -> Layers:
        """The lots in `unbuilt` are left empty, for someone else to draw on."""
        layout = self.layout
        layers = Layers()
        grown = growth(view)

        def there(span: Span) -> bool:
            return span[0] <= grown < span[1]

        layers.flat += [Thing(road) for road, span in self.roads if there(span)]
        for standing in self.scenery.standing:
            if not there(standing.span):
                continue
            if not standing.sways:
                layers.upright.append(standing.thing)
            if standing.light:
                layers.lights.append(standing.light)
        for (x, y), span in layout.lights:
            if there(span):
                layers.upright.append(Thing(drawn("lamp", layout.size), x, y, y))
                layers.lights += [
                    Thing(drawn("lamp", layout.size, None, True), x, y),
                    Thing(Glow("island/halo", 0.6), x, y - 12),
                ]
        layers.lights += [Thing(Glow("island/halo", 0.9), x, y) for x, y in lamp_spots(layout)]
        if layout.crater:
            layers.lights.append(Thing(Glow("island/embers", 1.4), layout.crater.x, layout.crater.y + 6))
        lots = sorted(layout.lots.values(), key=lambda lot: lot.centre.y)
        for lot in lots:
            layers.flat.append(_walkway(layout, lot.square, self.colour_of(view, lot.square)))
            if view.level[lot.square] == PIER:
                layers.flat.append(_pier(layout, lot.square))
        for lot in lots:
            self._add_lot(layers, view, lot, lot.square in unbuilt)
        for square in range(view.board.size):
            layers.faces.append(self.face_of(view, square))
        return layers

    def lots_only(self, view: GameView, squares: Sequence[int]) -> Layers:
        layers = Layers()
        for lot in sorted((self.layout.lots[square] for square in squares), key=lambda lot: lot.centre.y):
            square = lot.square
            colour = self.colour_of(view, square)
            layers.flat.append(_walkway(self.layout, square, colour))
            self._add_lot(layers, view, lot, empty=True)
            building = self.whole_building(square, view.level[square], colour, view.upgrades[square])
            layers.upright.append(Thing(building, *lot.centre))
            layers.faces.append(self.face_of(view, square))
        return layers

    def face_of(self, view: GameView, square: int) -> Thing:
        piece = self.piece_of(view, square)
        return Thing(_face(self.layout, self.styles, square, piece, view.level[square] == MORTGAGED))

    def _wilds(self, square: int) -> Wilds:
        island = self.layout.island
        return island.features.wilds.get(square, island.character.wilds)

    def _add_lot(self, layers: Layers, view: GameView, lot: Lot, empty: bool) -> None:
        square = lot.square
        x, y = lot.centre
        size = self.layout.size
        colour = self.colour_of(view, square)
        level = view.level[square]
        is_site = square in self.styles.architecture
        if level == MORTGAGED:
            ground = "boarded-ground"
        elif colour:
            ground = "cleared"
        else:
            ground = f"wild-{self._wilds(square)}" if is_site else "paved"
        layers.flat.append(Thing(drawn(ground, lot.size, colour), x, y))
        if colour and level <= BARE and is_site:
            flag = drawn("flag", size, colour)
            layers.upright.append(Thing(flag, x + 34 * lot.size, y - 12 * size, y - 12 * size))
        if empty:
            return
        upgrades = view.upgrades[square]
        building = self.building(square, level, colour, upgrades)
        layers.upright.append(Thing(building, x, y, y))
        if level > BARE or (colour and not is_site and level != MORTGAGED):
            layers.lights.append(Thing(Glow("island/halo", round(lot.size * 1.5, 2)), x, y - 8))
            layers.lights.append(Thing(building._replace(glowing=True), x, y))
        if parts := attractions.parts_in_front(level, upgrades):
            front = building._replace(parts=parts)
            layers.upright.append(Thing(front, x, y, y + 3))
            layers.lights.append(Thing(front._replace(glowing=True), x, y))
        if stars := attractions.stars(upgrades):
            layers.signs.append(Thing(building._replace(parts=stars, colour=None), x, y))
        if level == PIER:
            end = self.layout.piers[square]
            head = drawn(attractions.staged("pier-head", upgrades), size, colour)
            layers.upright.append(Thing(head, end.x, end.y, end.y))
            layers.lights += [Thing(art, *end) for art in (head._replace(glowing=True), Glow("island/halo", 0.8))]


@lru_cache(2)
def _roads(layout: IslandLayout) -> list[tuple[Shape, Span]]:
    """In short pieces, as a long road's picture would be mostly empty."""
    pieces = [(trail[at : at + 55 : 6], span) for trail, span in layout.paths for at in range(0, len(trail) - 6, 48)]
    return [(boardwalk.road(course, 13 * layout.size), span) for course, span in pieces]


@lru_cache(256)
def _walkway(layout: IslandLayout, square: int, colour: str | None) -> Thing:
    lot = layout.lots[square]
    top = colour or boardwalk.timber_of(layout)
    return Thing(boardwalk.walkway([layout.track.centres[square], lot.centre], 30 * lot.size, top))


@lru_cache(64)
def _pier(layout: IslandLayout, square: int) -> Thing:
    """It starts at the lot or at the square, whichever is nearer its end."""
    end = layout.piers[square]
    start = min(layout.lots[square].centre, layout.track.centres[square], key=end.distance_to)
    return Thing(boardwalk.walkway([start, end], 26 * layout.size, boardwalk.timber_of(layout), posts=True))
