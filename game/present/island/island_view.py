"""The island as it shows a game. It is given the shown state and a direction, and knows nothing of events."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from typing import Final

from pygame import FRect, Vector2, Vector3

from game.engine import Game, State
from game.engine.board import HOTEL
from game.engine.cards import Decks
from game.engine.state import MAX_PLAYERS
from game.present.island import boardwalk, pieces, signs, works
from game.present.island.art import Lettering, Thing
from game.present.island.camera import CLOSE, Camera
from game.present.island.daylight import darkness, growth, light_of
from game.present.island.direction import Direction, Marks, Shot
from game.present.island.ground import Ground
from game.present.island.layout import Layout, layout_of
from game.present.island.life import LINER, Life
from game.present.island.resort import Layers, Resort
from game.present.island.scenery import Scenery
from game.present.island.screening import Backdrop, Level, Still, screening_for
from game.present.island.sea import Sea
from game.present.island.tourists import Tourists
from game.present.island.track import STAGE
from game.present.palette import PIECES, Livery
from game.render.commands import Command, Fill, Group, Sprite
from game.storage.islands import Island
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.text import Label, fit
from game.ui.theme import GOLD, INK, WHITE, WIDTH
from game.ui.tween import clamp
from game.wording.names import square_name

SAILING_SECONDS: Final = 3.0
_BRIDGED: Final = 0.12
_LIGHT_CHANGE: Final = 70
"""Levels of colour a second."""
_DIMMED: Final = "#6A7496"
_BEHIND: Final = "#6E7F99"
_GHOST: Final = "#DDF6FF"
_SHADES: Final = tuple(
    f'<linearGradient id="s" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{edge}" y2="{200 - edge}">'
    '<stop offset="0.55" stop-color="#0B4A72" stop-opacity="0.9"/>'
    '<stop offset="1" stop-color="#0B4A72" stop-opacity="0"/>'
    '</linearGradient><rect x="-2" y="-2" width="12" height="204" fill="url(#s)"/>'
    for edge in (0, 200)
)
_outline: Final = lru_cache(128)(boardwalk.outline)


@lru_cache(2)
def _fittings(layout: Layout) -> tuple[Livery, Scenery, Sea, Tourists]:
    return Livery(layout.island), Scenery(layout), Sea(layout), Tourists(layout)


def opening_view(island: Island, decks: Decks) -> tuple["IslandView", State]:
    """The island as a game finds it, to `prepare` before one begins. This may be done on another thread."""
    state = Game.new(island.board, decks, MAX_PLAYERS, seed=0).state
    view = IslandView(island, state, PIECES[:MAX_PLAYERS])
    view.resort.layers(state, frozenset())
    return view, state


class IslandView:
    def __init__(self, island: Island, state: State, pieces: Sequence[Piece]) -> None:
        self.island, self.pieces, self.layout = island, pieces, layout_of(island)
        self.livery, self._scenery, self._sea, self._tourists = _fittings(self.layout)
        self.hats: list[str | None] = [None] * len(pieces)
        """For each seat, a picture from the art folder."""
        self.camera = Camera()
        self.shot: Shot | None = None
        """While a scene sets this, the camera is its own."""
        self.resort = Resort(self.layout, self.livery, self._scenery, pieces)
        self._life = Life(self.resort)
        self._direction = Direction()
        self._light, self._ship = light_of(state), float(state.sky.ship)
        self._time = 0.0
        self._last_shot: tuple[Shot | None, float] = None, 0.0
        self._still: Still | None = None
        self._has_shown = False

    def update(self, dt: float, state: State, direction: Direction, still: bool = False) -> None:
        """With `still`, as under reduced motion, nothing moves for show, and the camera only cuts when it is asked."""
        self._direction = _calmed(direction) if still else direction
        self._time += 0 if still else dt
        self._light.move_towards_ip(light_of(state), dt * _LIGHT_CHANGE)
        self._ship = clamp(self._ship + (1 if state.sky.ship else -1) * (1 if still else dt / SAILING_SECONDS))
        shot = self.shot or (None if still else direction.shot)
        # A moment's gap between two shots, as between two scenes, is no reason to pull back.
        self._last_shot = (shot, _BRIDGED) if shot or still else (self._last_shot[0], self._last_shot[1] - dt)
        self.camera.update(dt, self._last_shot[0] if self._last_shot[1] > 0 else None, cut=still)

    def settle(self, state: State) -> None:
        """Jump to that position's light and ship."""
        self._light, self._ship = light_of(state), float(state.sky.ship)

    def prepare(self, canvas: Canvas, state: State) -> None:
        """Start on the ground, this position's art and the scenery of all ages."""
        far, still = screening_for(canvas, self.layout, self._scenery).far, self._standing(state, canvas)
        far.ground(canvas)
        scenery = [thing.art for each in self._scenery.standing for thing in (each.thing, each.light) if thing]
        scenery += [road for road, _span in self.resort.roads]
        far.sprites.prepare(dict.fromkeys([*still.needed, *scenery, *still.later]))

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
        self, canvas: Canvas, state: State, marks: Marks | None = None, whole: bool = False, dim: bool = False
    ) -> None:
        """Any position can be drawn. With `whole`, the camera's close-up is left out; `dim` is for behind a sheet."""
        if not canvas.painting:
            return
        screening, marks = screening_for(canvas, self.layout, self._scenery), marks or Marks()
        level, zoom, gradual = screening.far, 1.0 if whole else self.camera.zoom, canvas.backend.gradual
        with canvas.allowance.spending():
            still = self._standing(state, canvas, marks)
        current = level.bring_up(still)
        ground, backdrop = canvas.allowance.collect(level.ground(canvas)), level.backdrop
        if ground is None or backdrop is None or not self._is_ours(backdrop):
            canvas.allowance.misses += 1
            canvas.display.fill(self.island.scenery.background)
            return
        canvas.allowance.misses += not current
        self._has_shown |= not canvas.unseen
        # Software cannot afford to shrink the close-up's picture, so it enlarges the usual one until it is there.
        close, timed = zoom >= screening.near.zoom if gradual else zoom > 1.15, canvas.allowance.left < math.inf
        if close or (timed and current):
            near, made = screening.near, screening.near.ground(canvas)
            if made.done() or not timed:
                near.bring_up(still)
                if close and near.backdrop and self._is_ours(near.backdrop):
                    level, backdrop, ground = near, near.backdrop, canvas.allowance.collect(made) or ground
        view = FRect((0, 0), Vector2(canvas.size) / zoom)
        view.center = Vector2(canvas.origin) + (Vector2(960, 540) if whole else self.camera.centre) * canvas.scale
        top = self._on_top(state, marks)

        def listed() -> list[Command]:
            below = self._commands(canvas, state, marks, level, ground, backdrop, still.grown)
            return [*below, *level.sprites.commands(top), Fill(_BEHIND, (0, 0, *level.size), True)] if dim else below

        shown, commands = level.zoom, list[Command]()
        if gradual and timed:
            picture = gradual.show((self.resort, dim), level.zoom, view, listed, can_wait=canvas.unseen)
            canvas.allowance.misses += picture is None
            shown, commands = picture or (level.zoom, [Fill(INK, (0, 0, *level.size))])
        else:
            commands = listed()
        commands += [] if dim else (screening.far if shown == 1 else screening.near).sprites.commands(top)
        if zoom == 1:
            canvas.display.replay(commands)
        else:
            left, up, width, height = (side * shown for side in view)
            canvas.display.add(Group(commands, (left, up, width, height), rough=zoom != shown))
            self._frame_close_up(canvas, zoom)
        if zoom == 1 and marks.seat is None and not dim:
            canvas.labels += [
                _label(thing, thing.art) for thing in still.layers.signs if isinstance(thing.art, Lettering)
            ]
        elif zoom >= CLOSE and marks.names and not self._direction.travels and not self._direction.works:
            self._draw_name(canvas, state)

    def _draw_name(self, canvas: Canvas, state: State) -> None:
        """Of the lot that a close-up is about, over its roof."""
        shot, layout = self.shot or self._direction.shot, self.layout
        if shot is None:
            return
        subject = shot.subject
        square = min(range(state.board.size), key=lambda square: subject.distance_to(layout.focus(square)))
        if square in state.board.deeds:
            name, lot = square_name(state.board, square), layout.lots[square]
            roof = lot.centre - (0, (140 if state.level[square] >= HOTEL else 92) * lot.size)
            box = around(self.camera.to_screen(roof), fit(name, "display", 36, 520, 40).width + 40, 52).clamp(STAGE)
            canvas.panel(box, INK, 26, raised=False)
            canvas.text(name, box.inflate(-28, -10), 36, WHITE)

    def _frame_close_up(self, canvas: Canvas, zoom: float) -> None:
        """Shade along the top and the bottom, so that the plates and the prompt stand out from a busy picture."""
        (width, height), alpha = canvas.size, round(255 * clamp(zoom - 1))
        band = round(canvas.origin[1] + 200 * canvas.scale)
        for top, body in zip((0, height - band), _SHADES, strict=True):
            shade = canvas.vector(body, FRect(0, 0, 8, 200))
            canvas.display.add(Sprite(shade, (0, top, width, band), alpha))

    def _is_ours(self, backdrop: Backdrop) -> bool:
        return backdrop.key[0] is self.resort

    def _standing(self, state: State, canvas: Canvas, marks: Marks | None = None) -> Still:
        """What stands still, worked out again only when the position changes."""
        unbuilt = frozenset([*self._direction.works, *(marks.ghosts if marks else ())])
        position = tuple(state.owner), tuple(state.level), state.sky, state.lasting, state.pot
        # An island does not wait for its lamps: they come on as it washes in.
        lit = max(darkness(self._light), darkness(light_of(state))) > 0
        lit = lit and (self._has_shown or canvas.allowance.left == math.inf)
        key = self.resort, position, unbuilt, lit, canvas.large_text, canvas.lettering, tuple(self.hats)
        if self._still is None or self._still.key != key:
            layout, layers = self.layout, self.resort.layers(state, unbuilt)
            for square in layout.signs:
                layers.signs += signs.sign(
                    layout, state, square, self.resort.colour_of(state, square), canvas.large_text
                )
            layers.signs += signs.pot(layout, state) + signs.stories(layout, state)
            if not lit:
                layers.lights = []
            if not canvas.lettering:
                layers.signs[:] = [t._replace(opacity=0) if isinstance(t.art, Lettering) else t for t in layers.signs]
            needed = layers.arts() | {each.thing.art for each in self._scenery.standing if each.sways}
            moving = self._moving(state, Marks(), growth(state))
            needed |= replace(moving, lights=moving.lights * lit).arts()
            needed |= {thing.art for thing in self._on_top(state, Marks())}
            later = {
                *works.props(layout.size),
                *(thing.art for thing in self._life.sky(state, 0)),
                LINER,
                *(art for pair in self._tourists.arts for art in pair),
            }
            for piece, hat in zip(self.pieces, self.hats, strict=True):
                for size in pieces.sizes(layout):
                    idle, *others = pieces.arts_of(piece, size, hat)
                    needed.add(idle)
                    later.update(others)
            for square, change in self._direction.works.items():
                needed.update(works.buildings(self.resort, state, square, change))
            self._still = Still(key, layers, needed, later, growth(state))
        return self._still

    def _moving(self, state: State, marks: Marks, grown: int) -> Layers:
        layers, time, layout, direction = Layers(), self._time, self.layout, self._direction
        layers.flat += self._sea.things(time, state.sky.weather)
        self._life.add(layers, state, time, grown, self._ship, frozenset([*marks.ghosts, *direction.works]))
        layers.upright += self._tourists.strolling(state, time, grown)
        layers.walkers += sorted(self._tourists.walking(state, time, self._ship), key=itemgetter(3))
        for square, change in direction.works.items():
            layers.upright += works.under_way(self.resort, state, square, change)
        for square, level in sorted(marks.ghosts.items(), key=lambda ghost: layout.lots[ghost[0]].centre.y):
            x, y = layout.lots[square].centre
            ghost = self.resort.whole_building(square, level, _GHOST)
            layers.faces.append(
                Thing(ghost, x, y - 3 - 3 * math.sin(time * 3), opacity=0.6 + 0.14 * math.sin(time * 4))
            )
            layers.faces += works.marked_out(layout.lots[square], layout.size, time)
        if marks.lit is not None:
            layers.faces.append(Thing(_outline(layout, marks.lit)))
        elif not direction.travels:
            layers.faces.append(Thing(_outline(layout, state.square[state.turn], GOLD)))
        return layers

    def _on_top(self, state: State, marks: Marks) -> list[Thing]:
        """What the eye follows, which is never left to the gradual picture."""
        layout, pointing = self.layout, not self.camera.aims_close
        top = list(pieces.on_the_island(layout, state, self.pieces, self.hats, self._direction, self._time, pointing))
        for square, (text, fill) in marks.notes.items():
            top += signs.caption(text, layout.track.centres[square] - (0, 8), fill)
        return top

    def _commands(
        self, canvas: Canvas, state: State, marks: Marks, level: Level, ground: Ground, still: Backdrop, grown: int
    ) -> list[Command]:
        sprites, moving, whole = level.sprites, self._moving(state, marks, grown), (0, 0, *level.size)
        commands: list[Command] = [*ground.at(self._time), *sprites.commands(moving.flat), *still.flat]
        commands += map(itemgetter(1), sorted(still.upright + sprites.by_depth(moving.upright), key=itemgetter(0)))
        commands += sprites.commands(self._life.sky(state, self._time))
        if (light := _colour(self._light)) != WHITE:
            commands.append(Fill(light, whole, multiplies=True))
        if glow := round(darkness(self._light) * 4):
            lights = still.lights + sprites.commands(moving.lights, glows=True)
            tint = _colour(Vector3(255 * glow / 4))
            commands += lights if glow == 4 else [each._replace(tint=tint) for each in lights]
        commands += still.faces
        commands += sprites.commands(moving.faces + moving.walkers)
        commands += still.signs
        if marks.seat is not None:
            commands.append(Fill(_DIMMED, whole, multiplies=True))
            commands += sprites.commands(self._owned_by(state, marks.seat, canvas.large_text))
        return commands + sprites.commands(moving.top)

    def _owned_by(self, state: State, seat: int, large: bool) -> list[Thing]:
        layers, deeds = self.resort.lots_only(state, state.deeds_of(seat)), state.deeds_of(seat)
        for deed in self.layout.signs.keys() & deeds:
            layers.signs += signs.sign(self.layout, state, deed, self.resort.colour_of(state, deed), large)
        return layers.flat + layers.upright + layers.faces + layers.signs


def _calmed(direction: Direction) -> Direction:
    """Pieces still go along the track, but without hopping, and a pose is only a face."""
    travels = {seat: travel._replace(height=0, hop=0.3) for seat, travel in direction.travels.items()}
    return Direction(travels, {seat: (pose, math.pi) for seat, (pose, _) in direction.poses.items()})


def _colour(light: Vector3) -> str:
    return "#{:02X}{:02X}{:02X}".format(*map(round, light))


def _label(thing: Thing, art: Lettering) -> Label:
    box: FRect = around((thing.x, thing.y), art.block.width, art.block.height)
    return Label(art.block.lines[0], box, art.block, art.colour)
