"""A small picture of an island as it may become, for the lobby."""

from operator import attrgetter

from pygame import Surface, Vector2

from game.engine.board import HOTEL
from game.present.island.art import Thing, drawn
from game.present.island.buildings.resort import Resort
from game.present.island.drawing.sprites import Sprites
from game.present.island.geometry.layout import IslandLayout
from game.present.island.ground.boardwalk import face
from game.present.island.ground.picture import render_ground
from game.present.island.ground.scenery import SortedScenery
from game.present.palette import PIECE_COLOURS, PIECES, SquareStyles
from game.render.commands import Size
from game.render.software import SoftwareBackend
from game.render.store import PictureStore
from game.storage.islands import Island
from game.storage.records import Piece
from game.ui.theme import WIDTH

_GROWN = 50


def render_preview(island: Island, size: Size) -> Surface:
    layout = IslandLayout(island)
    styles = SquareStyles(island)
    scenery = SortedScenery(layout)
    resort = Resort(layout, styles, scenery, PIECES)
    scale = min(size[0] / WIDTH, size[1] / 760)
    origin = Vector2(size) / 2 - Vector2(WIDTH / 2, 545) * scale
    upright = [each.thing for each in scenery.standing if each.span[0] <= _GROWN < each.span[1]]
    plots = []
    owners: dict[int, Piece] = {}
    for number, sites in enumerate(island.board.groups.values()):
        piece = PIECES[number % 5]
        for site in sites:
            owners[site] = piece
            lot = layout.lots[site]
            x, y = lot.centre
            building = resort.building(site, HOTEL if site == sites[-1] else 2, PIECE_COLOURS[piece])
            plots.append(Thing(drawn("cleared", lot.size, PIECE_COLOURS[piece]), x, y))
            upright.append(Thing(building, x, y, depth=y))
    upright.sort(key=attrgetter("depth"))
    faces = [Thing(face(layout, styles, square, owners.get(square))) for square in range(island.board.size)]
    ground = render_ground(layout, scenery, size, scale, origin, main_view=False, low_tide=True)
    sprites = Sprites(PictureStore(size), scale, origin)  # this runs on another thread, so not the screen's store
    picture = SoftwareBackend(Surface(size, depth=32))
    picture.draw([*ground.at(0), *sprites.commands([*plots, *upright, *faces])])
    return picture.surface
