"""The island as it shows the game: scenery, weather, ship, boardwalk, buildings and pieces, seen through a camera."""

import math
from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import FRect, Vector2, Vector3

from game.engine import State, events
from game.engine.board import BARE
from game.engine.cards import Weather
from game.present.island.atmosphere import draw_gulls, draw_rain, draw_smoke
from game.present.island.boardwalk import Boardwalk
from game.present.island.buildings import draw_buildings
from game.present.island.camera import Camera
from game.present.island.clearings import clearings_of
from game.present.island.ground import Ground, ground_for
from game.present.island.pieces import draw_pieces, prepare_pieces, walker
from game.present.island.track import fit_track
from game.present.palette import Livery
from game.present.timeline import Clip
from game.render.commands import Fill, Group, placed
from game.render.pictures import STRIPS
from game.storage.islands import Island
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.theme import DEEP_SEA, WHITE, WIDTH
from game.ui.tween import clamp, ease

SAILING_SECONDS: Final = 3.0
# Over the sea above the squares, where they hide no figure.
_GULLS: Final = FRect(-400, 34, WIDTH + 800, 30)
_LIGHT: Final[dict[Weather, tuple[int, int, int]]] = {
    "sun": (255, 255, 255),
    "cloud": (210, 218, 230),
    "storm": (152, 164, 198),
}
# Levels a second: so slow that the strips, which take turns, never differ visibly.
_LIGHT_CHANGE: Final = 60


class IslandView:
    def __init__(self, island: Island, state: State, pieces: Sequence[Piece]) -> None:
        self.island, self.pieces = island, pieces
        self.track, self.livery = fit_track(island), Livery(island)
        self.boardwalk = Boardwalk(self.track, self.livery, state, pieces)
        self.clearings = clearings_of(self.track, island.board)
        self._sites = sorted(island.board.sites, key=lambda site: self.track.plot(site).y)
        self._light, self._ship = Vector3(_LIGHT[state.sky.weather]), float(state.sky.ship)
        self._time = 0.0
        self._strips = deque((strip, 0.0, _colour(self._light)) for strip in range(STRIPS))
        """The moment and the light that each strip shows, the stalest first. A frame brings only one up to date."""
        self.camera = Camera()

    def update(self, dt: float, state: State, beat: Clip | None, still: bool) -> None:
        # A frame has no time both to redraw the sea and to enlarge it.
        if self.camera.at_rest:
            self._time += 0 if still else dt
            self._light.move_towards_ip(_LIGHT[state.sky.weather], dt * _LIGHT_CHANGE)
            for _ in range(min(math.ceil(dt * 59), STRIPS)):
                self._strips.append((self._strips.popleft()[0], self._time, _colour(self._light)))
        self._ship = clamp(self._ship + (1 if state.sky.ship else -1) * (1 if still else dt / SAILING_SECONDS))
        moving = (
            walker(self.track, state, beat) if beat and isinstance(beat.event, events.Moved) and not still else None
        )
        self.camera.update(dt, moving[1] if moving else None)

    def prepare_soon(self, canvas: Canvas) -> None:
        if canvas.painting:
            ground_for(canvas, self.island, self.track)
            prepare_pieces(canvas, self.track, self.pieces)

    def draw(
        self, canvas: Canvas, state: State, beat: Clip | None, time: float, lit: int | None = None, whole: bool = False
    ) -> None:
        """With `whole`, as for a still picture, the camera's close-up is left out."""
        if not canvas.painting:
            return
        if (ground := canvas.allowance.collect(ground_for(canvas, self.island, self.track))) is None:
            canvas.display.fill(DEEP_SEA)
            return
        with canvas.display.recording() as world:
            self._draw_world(canvas, ground, state, beat, time, lit)
        if whole or self.camera.at_rest:
            canvas.display.replay(world)
        else:
            canvas.labels.clear()
            canvas.display.add(Group(world, self.camera.view(canvas)))
        if state.sky.weather == "storm":
            draw_rain(canvas, time)
        else:
            draw_gulls(canvas, time, _GULLS)

    def _draw_world(
        self, canvas: Canvas, ground: Ground, state: State, beat: Clip | None, time: float, lit: int | None
    ) -> None:
        track = self.track
        areas = ground.terrain.areas
        canvas.display.replay(
            placed(ground.terrain.strip(strip, moment), areas[strip].topleft) for strip, moment, _ in self._strips
        )
        self._draw_ship(canvas, time)
        if "smoke" in self.island.marks:
            draw_smoke(canvas, time, track.place(self.island.marks["smoke"]))
        for strip, _, light in self._strips:
            if light != WHITE:
                canvas.display.add(Fill(light, (*areas[strip].topleft, *areas[strip].size), True))
        canvas.part("planks", self, partial(canvas.display.replay, ground.planks))
        self.boardwalk.draw(canvas, state)
        if lit is not None:
            self.boardwalk.highlight(canvas, lit)
        rising = beat.event.square if beat and isinstance(beat.event, events.LevelChanged) else None
        for site in self._sites:
            if state.level[site] > BARE:
                size, progress = track.width * 0.92, beat.progress if beat and site == rising else 1
                draw_buildings(canvas, state.level[site], track.plot(site) + Vector2(0, size * 0.45), size, progress)
        draw_pieces(canvas, track, state, self.pieces, beat, time)

    def _draw_ship(self, canvas: Canvas, time: float) -> None:
        marks = self.island.marks
        if self._ship > 0 and "ship" in marks:
            berth = self.track.place(marks["ship"])
            offshore = self.track.place(marks["offshore"]) if "offshore" in marks else berth + Vector2(600, 0)
            at = offshore.lerp(berth, ease(self._ship)) + Vector2(0, 3 * math.sin(time * 1.6))
            canvas.image("things/ship", at, (220, 110), opacity=clamp(self._ship * 6))


def _colour(light: Vector3) -> str:
    return "#{:02X}{:02X}{:02X}".format(*map(round, light))
