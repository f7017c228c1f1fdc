"""A small picture of an island, for the lobby."""

from pygame import FRect, Surface

from game.present.island.boardwalk import planks
from game.present.island.terrain import Terrain
from game.present.island.track import Track
from game.present.palette import Livery
from game.render.pictures import Size, render_svg
from game.storage.islands import Island

_UNITS_ACROSS = 760


def render_preview(island: Island, size: Size) -> Surface:
    """Raises FileProblem if one of the map's images cannot be read."""
    scale = size[0] / _UNITS_ACROSS
    box = FRect(0, 0, _UNITS_ACROSS, size[1] / scale)
    track, picture = Track(island, box.inflate(-90, -60)), Surface(size)
    Terrain(island, size, track.scale * scale, (track.origin.x * scale, track.origin.y * scale)).draw(picture, 0)
    picture.blit(render_svg(planks(track, Livery(island), island.board), (0, 0, box.w, box.h), size))
    return picture
