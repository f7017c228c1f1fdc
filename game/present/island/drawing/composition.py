"""What is in a picture of the island, in the order in which it is drawn."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Final

from pygame import Vector3

from game.match import GameView
from game.present.island.art import Art, Lettering, Thing
from game.present.island.buildings import signposts, signs, works
from game.present.island.buildings.resort import Layers, Resort
from game.present.island.daylight import darkness, growth, light_of
from game.present.island.direction import Direction, Marks, RouteMark
from game.present.island.drawing.magnification import LayerCommands, Magnification, StaticThings
from game.present.island.geometry.layout import IslandLayout
from game.present.island.ground import boardwalk
from game.present.island.ground.picture import Tides
from game.present.island.ground.scenery import SortedScenery
from game.present.island.moving import pieces
from game.present.island.moving.life import LINER, Life
from game.present.island.moving.sea import Sea
from game.present.island.moving.tourists import Tourists
from game.present.island.moving.wonders import Wonders
from game.present.island.props.route_marks import route_marks
from game.present.palette import SquareStyles
from game.render.commands import Command, Fill, Sprite
from game.storage.records import Piece
from game.ui.canvas import Canvas
from game.ui.theme import WHITE, mix
from game.ui.tween import clamp, ease_out

SAILING_SECONDS: Final = 3.0
_LIGHT_CHANGE: Final = 70
"""Levels of colour a second."""
_SLOW_RATE: Final = 30
"""What moves by a pixel or so in a frame is worked out so many times a second, its parts taking turns."""
_LAMP_STEPS: Final = 4
_FIGURE_FADE_SECONDS: Final = 0.2
_DIMMED: Final = "#6A7496"
_BESIDE_ROUTES: Final = "#9CA6C4"
_GHOST: Final = "#9FDFFF"
_outline: Final = lru_cache(128)(boardwalk.outline)


@lru_cache(2)
def _fittings(layout: IslandLayout) -> tuple[SquareStyles, SortedScenery, Sea, Tourists]:
    return SquareStyles(layout.island), SortedScenery(layout), Sea(layout), Tourists(layout)


class Composition:
    def __init__(self, layout: IslandLayout, view: GameView, pieces: Sequence[Piece]) -> None:
        self.layout = layout
        self.pieces = pieces
        self.styles, self.scenery, self._sea, self._tourists = _fittings(layout)
        self.hats: list[str | None] = [None] * len(pieces)
        """For each seat, a picture from the art folder."""
        self.resort = Resort(layout, self.styles, self.scenery, pieces)
        self.direction = Direction()
        self._life = Life(self.resort)
        self._wonders = Wonders(layout)
        self._time = 0.0
        self._figures: dict[int, float] = {}
        """The squares that show a price or a rent, each with how far it has faded in."""
        self._static: StaticThings | None = None
        self.settle(view)

    def settle(self, view: GameView) -> None:
        """Jump to that position's light, ship, tide and lava."""
        self._light = light_of(view)
        self._ship = 1.0 if view.sky.ship else 0.0
        """How far the ship has come, from 0 out at sea to 1 at its berth."""
        self._wonders.settle(view)

    def update(self, dt: float, view: GameView, direction: Direction, reduced_motion: bool) -> None:
        self._light.move_towards_ip(light_of(view), dt * _LIGHT_CHANGE)
        self._fade_figures(1 if reduced_motion else dt / _FIGURE_FADE_SECONDS, direction.figures)
        if reduced_motion:
            self.direction = _calmed(direction)
            self._ship = 1.0 if view.sky.ship else 0.0
            self._wonders.settle(view)
        else:
            self.direction = direction
            self._time += dt
            sailed = dt / SAILING_SECONDS
            self._ship = clamp(self._ship + sailed if view.sky.ship else self._ship - sailed)
            self._wonders.update(dt, view)

    def _fade_figures(self, step: float, wanted: set[int]) -> None:
        faded = {
            square: clamp(self._figures.get(square, 0) + (step if square in wanted else -step))
            for square in sorted(wanted | self._figures.keys())
        }
        self._figures = {square: share for square, share in faded.items() if share > 0}

    def arts_of_all_ages(self) -> list[Art]:
        scenery = [thing.art for each in self.scenery.standing for thing in (each.thing, each.light) if thing]
        return [*scenery, *(road for road, _span in self.resort.roads)]

    def static_things(self, view: GameView, canvas: Canvas, marks: Marks, lamps: bool) -> StaticThings:
        """What stands still, worked out again only when the position changes."""
        unbuilt = self._unbuilt(marks)
        position = (
            tuple(view.owner),
            tuple(view.level),
            tuple(view.upgrades),
            view.sky,
            view.lasting,
            view.pot,
            tuple(view.jail),
            signposts.state_of_roads(view),
            view.volcano,
            view.board.tidal and view.is_low_tide,
        )
        lit = lamps and max(darkness(self._light), darkness(light_of(view))) > 0
        look = self.resort, position, unbuilt, lit, canvas.large_text, canvas.lettering, tuple(self.hats)
        key = look, marks.deserted
        if self._static is None or self._static.key != key:
            grown = growth(view)
            layers = self.resort.layers(view, unbuilt)
            layers.faces += signposts.signposts(self.layout, view)
            figures = {}
            if not marks.deserted:
                figures = self._all_figures(view, canvas)
                layers.signs += signs.pot_heaps(self.layout, view) + signs.stories(self.layout, view)
            moving = self._life.slow(view, 0, grown, unbuilt)
            if not lit:
                layers.lights = []
                moving.lights = []
            needed, later = self._arts_for(view)
            needed |= layers.arts() | moving.arts() | {thing.art for thing in chain(*figures.values())}
            self._static = StaticThings(self.resort, key, layers, figures, needed, later, grown)
        return self._static

    def _all_figures(self, view: GameView, canvas: Canvas) -> dict[int, list[Thing]]:
        layout, large = self.layout, canvas.large_text
        figures = {
            square: signs.sign(layout, view, square, self.resort.colour_of(view, square), large)
            for square in layout.signs
        }
        return figures | signs.pot_figures(layout, view, large)

    def figures(self, view: GameView, marks: Marks, static: StaticThings, canvas: Canvas) -> list[Thing]:
        """The prices and rents that matter now: those that are directed, and those that the scene points out."""
        if marks.seat is not None:
            shown = dict.fromkeys(view.deeds_of(marks.seat), 1.0)
        else:
            always = [*view.board.of_kind("parking"), *marks.ghosts, *([] if marks.lit is None else [marks.lit])]
            shown = self._figures | dict.fromkeys(always, 1.0)
        things = [
            thing._replace(opacity=share, y=thing.y - 10 * (1 - ease_out(share)))
            for square, share in shown.items()
            for thing in static.figures.get(square, ())
        ]
        return [thing for thing in things if canvas.lettering or not isinstance(thing.art, Lettering)]

    def on_top(self, view: GameView, marks: Marks, distance: float, large_text: bool = False) -> list[Thing]:
        """What the eye follows, which is drawn anew in every frame, however slow the machine."""
        layout = self.layout
        top = route_marks(layout, view.square[view.turn], marks.routes, self._time)
        if not marks.deserted:
            top += self._wonders.to_be_noticed(view, self.direction, self._time)
            top += pieces.on_the_island(layout, view, self.pieces, self.hats, self.direction, self._time, distance)
        for square, (text, fill) in marks.notes.items():
            top += signs.caption(text, layout.track.centres[square] - (0, 8), fill, large_text)
        return top

    def commands(
        self,
        view: GameView,
        marks: Marks,
        static: StaticThings,
        magnification: Magnification,
        ground: Tides,
    ) -> list[Command]:
        """All but what is on top. Until the art for `static` is ready, an earlier position's buildings stand."""

        def remembered(name: str, moment: float, layers: Callable[[], Layers]) -> LayerCommands:
            return magnification.remembered(name, (static.key, moment), layers)

        sprites = magnification.sprites
        everywhere = 0, 0, *magnification.size
        ticks = self._time * _SLOW_RATE
        now = int(ticks) / _SLOW_RATE
        between = int(ticks + 0.5) / _SLOW_RATE
        quick = self._quick(view, marks)
        parts = [
            remembered("sea", between, lambda: Layers(list(self._sea.things(between, view.sky.weather)))),
            magnification.static_commands,
            remembered("life", between, lambda: self._life.slow(view, between, static.grown, self._unbuilt(marks))),
            magnification.commands_of(quick),
            remembered("tourists", now, lambda: self._crowd(view, static.grown, now)),
        ]
        flat, upright, lights, faces, plaques = (list(chain(*layer)) for layer in zip(*parts, strict=True))
        upright.sort(key=itemgetter(0))
        commands: list[Command] = [*ground.at(self._time, self._wonders.ebb), *flat]
        commands += [sprite for _depth, sprite in upright]
        commands += sprites.commands(self._life.sky(view, self._time))
        if (light := _colour(self._light)) != WHITE:
            commands.append(Fill(light, everywhere, multiplies=True))
        commands += self._as_bright_as_needed(lights)
        commands += faces + plaques
        if (seat := marks.seat) is not None:
            commands.append(Fill(_DIMMED, everywhere, multiplies=True))
            commands += remembered("owned", seat, lambda: Layers(self._owned_by(view, seat))).flat
        if marks.routes:
            commands.append(Fill(mix(WHITE, _BESIDE_ROUTES, round(marks.dusk, 1)), everywhere, multiplies=True))
            commands += sprites.commands(self._along(view, marks.routes))
        return commands + sprites.commands(quick.top)

    def _as_bright_as_needed(self, lights: list[Sprite]) -> list[Sprite]:
        """They come on in a few steps, since software has to tint each light for each step."""
        step = round(darkness(self._light) * _LAMP_STEPS)
        if step == 0:
            return []
        if step == _LAMP_STEPS:
            return lights
        tint = _colour(Vector3(255 * step / _LAMP_STEPS))
        return [light._replace(tint=tint) for light in lights]

    def _arts_for(self, view: GameView) -> tuple[set[Art], set[Art]]:
        """Of what moves: the art that is needed now, and what may be at any moment."""
        layout = self.layout
        needed = {each.thing.art for each in self.scenery.standing if each.sways}
        needed |= replace(self._quick(view, Marks()), lights=[]).arts()
        needed |= {thing.art for thing in self.on_top(view, Marks(), distance=1)}
        needed |= {thing.art for thing in (*self._life.sky(view, 0), *self._sea.things(0, view.sky.weather))}
        later: set[Art] = {*works.props(layout.size), LINER, *chain(*self._tourists.arts), *self._wonders.arts()}
        for piece, hat in zip(self.pieces, self.hats, strict=True):
            for size in pieces.sizes(layout):
                idle, *others = pieces.arts_of(piece, size, hat)
                needed.update([idle, *pieces.stand_of(piece, size)])
                later.update(others)
        for square, change in self.direction.works.items():
            needed.update(works.buildings(self.resort, view, square, change))
        return needed, later

    def _unbuilt(self, marks: Marks) -> frozenset[int]:
        """The lots where works or a ghost take the building's place."""
        return frozenset([*self.direction.works, *marks.ghosts])

    def _crowd(self, view: GameView, grown: int, time: float) -> Layers:
        walking = sorted(self._tourists.walking(view, time, self._ship), key=attrgetter("depth"))
        return Layers(upright=list(self._tourists.strolling(view, time, grown)), faces=walking)

    def _quick(self, view: GameView, marks: Marks) -> Layers:
        """What moves fast enough to be worked out for every frame."""
        time, layout, direction = self._time, self.layout, self.direction
        layers = Layers()
        self._life.add_traffic(layers, view, time, self._ship, self._unbuilt(marks))
        layers.faces += self._wonders.on_the_ground(view, direction, time)
        layers.faces += [Thing(_outline(layout, square)) for square in direction.outlined]
        for square, change in direction.works.items():
            layers.upright += works.under_way(self.resort, view, square, change)
        for square, (level, upgrades) in sorted(marks.ghosts.items(), key=lambda ghost: layout.lots[ghost[0]].centre.y):
            x, y = layout.lots[square].centre
            ghost = self.resort.whole_building(square, level, _GHOST, upgrades)._replace(outlined=True)
            layers.faces.append(
                Thing(ghost, x, y - 3 - 3 * math.sin(time * 3), opacity=0.78 + 0.1 * math.sin(time * 4))
            )
            layers.faces += works.marked_out(layout.lots[square], layout.size, time)
        if marks.lit is not None:
            layers.faces.append(Thing(_outline(layout, marks.lit)))
            if marks.lit in layout.lots and not marks.ghosts:
                layers.faces += works.marked_out(layout.lots[marks.lit], layout.size, time)
        return layers

    def _along(self, view: GameView, routes: list[RouteMark]) -> list[Thing]:
        """The squares on the way, and the lots of those on offer."""
        ends = [route.path[-1] for route in routes]
        layers = self.resort.lots_only(view, [end for end in ends if end in view.board.deeds])
        on_the_way = sorted({square for route in routes for square in route.path if not view.shut_by(square)})
        return layers.flat + layers.upright + [self.resort.face_of(view, square) for square in on_the_way]

    def _owned_by(self, view: GameView, seat: int) -> list[Thing]:
        layers = self.resort.lots_only(view, view.deeds_of(seat))
        return layers.flat + layers.upright + layers.faces


def _calmed(direction: Direction) -> Direction:
    """Pieces still go along the track, but without hopping, and a pose is only a face."""
    travels = {seat: travel._replace(height=0, hop=0.3) for seat, travel in direction.travels.items()}
    poses = {seat: (pose, math.pi) for seat, (pose, _) in direction.poses.items()}
    return Direction(travels, poses, sailing=direction.sailing, outlined=direction.outlined)


def _colour(light: Vector3) -> str:
    return "#{:02X}{:02X}{:02X}".format(*map(round, light))
