"""The island as it shows a game. It is given the shown view and a direction, and knows nothing of events."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from pygame import FRect, Vector2

from game.engine.board import HOTEL
from game.engine.cards import Decks
from game.engine.printed import MAX_PLAYERS
from game.match import GameView
from game.present.island.art import Lettering, Thing
from game.present.island.camera import CLOSE, Camera
from game.present.island.direction import Direction, Marks, Shot
from game.present.island.drawing.composition import Composition
from game.present.island.drawing.magnification import Magnification, Magnifications, StaticThings, magnifications_for
from game.present.island.geometry.layout import IslandLayout, layout_of
from game.present.island.geometry.track import STAGE
from game.present.island.ground.picture import Tides
from game.present.palette import PIECES
from game.render.commands import Command, Fill, Group, Sprite
from game.storage.islands import Island
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.text import Label, fit
from game.ui.theme import HEIGHT, INK, WHITE, WIDTH
from game.ui.tween import clamp
from game.wording.names import square_name

_GAP_BETWEEN_SHOTS: Final = 0.12
"""A gap this short, as between two scenes, is no reason for the camera to pull back."""
_SHRUNK_FROM: Final = 1.15
"""From this zoom on, a back end that can shrink the close-up's picture uses that."""
_BEHIND: Final = "#6E7F99"
_SHADES: Final = tuple(
    f'<linearGradient id="s" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{edge}" y2="{200 - edge}">'
    '<stop offset="0.55" stop-color="#0B4A72" stop-opacity="0.9"/>'
    '<stop offset="1" stop-color="#0B4A72" stop-opacity="0"/>'
    '</linearGradient><rect x="-2" y="-2" width="12" height="204" fill="url(#s)"/>'
    for edge in (0, 200)
)
_name_spot: Final = lru_cache(16)(IslandLayout.name_spot)


def opening_view(island: Island, decks: Decks) -> tuple["IslandPicture", GameView]:
    """The island as a game finds it, to `prepare` before one begins. This may be done on another thread."""
    view = GameView.opening(island.board, decks, MAX_PLAYERS)
    picture = IslandPicture(island, view, PIECES[:MAX_PLAYERS])
    picture.resort.layers(view, frozenset())
    return picture, view


class IslandPicture:
    def __init__(self, island: Island, view: GameView, pieces: Sequence[Piece]) -> None:
        self.island = island
        self.pieces = pieces
        self.layout = layout_of(island)
        self.camera = Camera()
        self.shot: Shot | None = None
        """While a scene sets this, the camera is its own."""
        self._composition = Composition(self.layout, view, pieces)
        self.styles = self._composition.styles
        self.resort = self._composition.resort
        self.hats = self._composition.hats
        self._last_shot: Shot | None = None
        self._seconds_since_shot = 0.0
        self._has_shown = False

    def update(self, dt: float, view: GameView, direction: Direction, still: bool = False) -> None:
        """With `still`, as under reduced motion, nothing moves for show, and the camera only cuts when it is asked."""
        self._composition.update(dt, view, direction, still)
        shot = self.shot if still else self.shot or direction.shot
        self._seconds_since_shot = 0 if shot else self._seconds_since_shot + dt
        if shot or still or self._seconds_since_shot >= _GAP_BETWEEN_SHOTS:
            self._last_shot = shot
        self.camera.update(dt, self._last_shot, cut=still)

    def settle(self, view: GameView) -> None:
        self._composition.settle(view)

    def prepare(self, canvas: Canvas, view: GameView) -> None:
        """Start on the ground, this position's art and the scenery of all ages."""
        composition = self._composition
        static = composition.static_things(view, canvas, Marks(), lamps=False)
        usual = magnifications_for(canvas, self.layout, composition.scenery).usual
        usual.prepare([*static.needed, *composition.arts_of_all_ages(), *static.later])

    def is_on_the_left(self, square: int) -> bool:
        return self.layout.track.centres[square].x < WIDTH / 2

    def shot_of(self, square: int) -> Shot:
        """Close up, with room for a card on the other side."""
        return Shot(self.layout.focus(square), CLOSE, (760 if self.is_on_the_left(square) else 1160, 520))

    def spot_of(self, square: int) -> Vector2:
        """Where a square is on the screen just now."""
        return self.camera.to_screen(self.layout.track.centres[square])

    def square_at(self, point: tuple[float, float] | Vector2) -> int | None:
        return self.layout.square_at(self.camera.to_island(point))

    def draw(
        self, canvas: Canvas, view: GameView, marks: Marks | None = None, whole: bool = False, dim: bool = False
    ) -> None:
        """Any position can be drawn. With `whole`, the camera's close-up is left out; `dim` is for behind a sheet."""
        if not canvas.painting:
            return
        composition = self._composition
        marks = marks or Marks()
        zoom = 1.0 if whole else self.camera.zoom
        magnifications = magnifications_for(canvas, self.layout, composition.scenery)
        # An island does not wait for its lamps: they come on as it washes in.
        static = composition.static_things(view, canvas, marks, lamps=self._has_shown or not canvas.real_time)
        ready = self._best_that_is_ready(canvas, magnifications, static, zoom)
        if ready is None:
            canvas.display.fill(self.island.scenery.background)
            return
        magnification, ground = ready
        if not canvas.display.is_hidden:
            self._has_shown = True
        centre = Vector2(WIDTH, HEIGHT) / 2 if whole else self.camera.centre
        in_sight = FRect((0, 0), Vector2(canvas.size) / zoom)
        in_sight.center = Vector2(canvas.origin) + centre * canvas.scale
        figures = composition.figures(view, marks, static, canvas)
        on_top = composition.on_top(view, marks, clamp(2 * (1.5 - zoom)), canvas.large_text) + figures

        def list_commands() -> list[Command]:
            commands = composition.commands(view, marks, static, magnification, ground)
            if dim:
                commands += magnification.sprites.commands(on_top)
                commands.append(Fill(_BEHIND, (0, 0, *magnification.size), multiplies=True))
            return commands

        key = self.resort, dim
        shown_zoom, commands = canvas.display.busy_picture(key, magnification.zoom, in_sight, list_commands)
        if not dim:
            shown = magnifications.usual if shown_zoom == 1 else magnifications.close_up
            commands += shown.sprites.commands(on_top)
        if zoom == 1:
            canvas.display.replay(commands)
        else:
            left, top, width, height = (side * shown_zoom for side in in_sight)
            canvas.display.add(Group(commands, (left, top, width, height)))
            self._frame_close_up(canvas, zoom)
        if zoom == 1 and not dim:
            canvas.labels += [_label(thing, thing.art) for thing in figures if isinstance(thing.art, Lettering)]
        elif zoom >= CLOSE and marks.lit is None and not composition.direction.works:
            self._draw_name(canvas, view)

    def _best_that_is_ready(
        self, canvas: Canvas, magnifications: Magnifications, static: StaticThings, zoom: float
    ) -> tuple[Magnification, Tides] | None:
        usual, close_up = magnifications.usual, magnifications.close_up
        is_up_to_date = usual.move_on_to(static)
        ground = usual.ground()
        if ground is None or not usual.shows(self.resort):
            return None
        # A back end that cannot shrink the close-up's picture enlarges the usual one, until the camera has arrived.
        is_close = zoom > _SHRUNK_FROM if canvas.display.can_shrink else zoom >= close_up.zoom
        looks_ahead = canvas.real_time and is_up_to_date
        if (is_close or looks_ahead) and (close_ground := close_up.ground()):
            close_up.move_on_to(static)
            if is_close and close_up.shows(self.resort):
                return close_up, close_ground
        return usual, ground

    def _draw_name(self, canvas: Canvas, view: GameView) -> None:
        """Of the lot that a close-up is about."""
        layout = self.layout
        shot = self.shot or self._composition.direction.shot
        if shot is None:
            return
        if (square := self._composition.direction.bound_for) is None:
            square = min(range(view.board.size), key=lambda square: shot.subject.distance_to(layout.focus(square)))
        if square in view.board.deeds:
            name = square_name(view.board, square)
            width = fit(name, "display", 36, 520, 40).width + 40
            spot = _name_spot(layout, square, width / CLOSE, view.level[square] >= HOTEL)
            box = around(self.camera.to_screen(spot), width, 52)
            if not STAGE.inflate(200, 120).collidepoint(box.center):
                return
            box.clamp_ip(STAGE)
            canvas.panel(box, INK, 26, raised=False)
            canvas.text(name, box.inflate(-28, -10), 36, WHITE)

    def _frame_close_up(self, canvas: Canvas, zoom: float) -> None:
        """Shade along the top and the bottom, so that the plates and the prompt stand out from a busy picture."""
        width, height = canvas.size
        alpha = round(255 * clamp(zoom - 1))
        band = round(canvas.origin[1] + 200 * canvas.scale)
        for top, body in zip((0, height - band), _SHADES, strict=True):
            shade = canvas.vector(body, FRect(0, 0, 8, 200))
            canvas.display.add(Sprite(shade, (0, top, width, band), alpha))


def _label(thing: Thing, art: Lettering) -> Label:
    box: FRect = around((thing.x, thing.y), art.block.width, art.block.height)
    return Label(art.block.lines[0], box, art.block, art.colour)
