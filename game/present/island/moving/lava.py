"""The volcano at work: the path that it threatens, the lava that runs, and the ash that it leaves."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Final

from pygame import FRect, Vector2

from game.match import GameView
from game.present.island.art import Art, Drawing, Part, Shape, Thing, drawn
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import bounds_of, listed, smoothed, spaced
from game.ui.theme import GOLD, INK, WHITE
from game.ui.tween import arch, clamp

FLOW_SECONDS: Final = 1.6
_CRUST: Final = "#5A2430"
_RED: Final = "#F0401C"
_ORANGE: Final = "#FF8A1F"
_HOT: Final = "#FFE27A"
_STEP: Final = 12
"""Between the points of a stream."""
_STEPS_A_PIECE: Final = 3
"""It is drawn in pieces, so that it can be seen to run."""
_WIDTHS: Final = (_CRUST, 40), (_RED, 30), (_ORANGE, 17), (_HOT, 5)
_BOMBS: Final = 9
_WARNING: Final = Drawing((Part("things/volcano-rumbling", -25, -50, 0.5),))


class Lava:
    def __init__(self, layout: IslandLayout) -> None:
        self._layout = layout
        self._flows = layout.island.board.flows
        self._crater = layout.crater or Vector2(layout.track.bounds.center)
        self._streams = {flow: self._stream(squares) for flow, squares in self._flows.items()}
        self._pieces = {flow: _pieces_of(stream, layout.size) for flow, stream in self._streams.items()}
        self._run = dict.fromkeys(self._flows, 0.0)
        """How far each flow has come, from 0 to 1."""

    def _stream(self, squares: tuple[int, ...]) -> list[Vector2]:
        """From the crater, and always on to the nearest square that is left."""
        course, left = [self._crater], [self._layout.track.centres[square] for square in squares]
        while left:
            left.sort(key=course[-1].distance_to)
            course.append(left.pop(0))
        bend = course[0].lerp(course[1], 0.5) + Vector2(0, 0.12 * course[0].distance_to(course[1]))
        return spaced(smoothed([course[0], bend, *course[1:]], closed=False), _STEP)

    def update(self, dt: float, view: GameView) -> None:
        for flow, run in self._run.items():
            self._run[flow] = clamp(run + (1 if flow == view.volcano.running else -1) * dt / FLOW_SECONDS)

    def arts(self) -> set[Art]:
        """All that it may need at any moment."""
        layout = self._layout
        squares = [square for flow in self._flows.values() for square in flow]
        arts: set[Art] = {art for layers in self._pieces.values() for layer in layers for art in layer}
        arts |= {art for square in squares for art in (_molten(layout, square), _glow(layout, square))}
        return arts | {drawn("lava-bomb", layout.size), _WARNING} if squares else arts

    def on_the_ground(self, view: GameView, time: float) -> Iterator[Thing]:
        for flow, squares in self._flows.items():
            if self._run[flow]:
                yield from self._running(flow, time, is_cooling=flow != view.volcano.running)
            elif view.is_threatened(squares[0]):
                yield from self._threat(flow, time)
            for square in squares:
                if (layers := view.ash_on(square)) and square in view.board.deeds:
                    spot = self._layout.track.centres[square] + Vector2(-0.34, -0.3) * self._layout.track.width
                    yield Thing(_ash_badge(layers), spot.x, spot.y)

    def warnings(self, view: GameView, time: float) -> Iterator[Thing]:
        """Over the squares that the lava will take."""
        for square in self._flows.get(view.volcano.threatened, ()):
            if view.is_threatened(square):
                x, y = self._layout.track.centres[square]
                yield Thing(_glow(self._layout, square), opacity=0.75 + 0.25 * math.sin(time * 5))
                yield Thing(_WARNING, x + 2 * math.sin(time * 16), y + 20)

    def _threat(self, flow: int, time: float) -> Iterator[Thing]:
        """Embers trickle down the way that the lava will go."""
        stream = self._streams[flow]
        ember = drawn("lava-bomb", self._layout.size)
        for spot in stream[int(time * 5) % 3 :: 3]:
            yield Thing(ember, spot.x, spot.y, stretch=(0.6, 0.6))
        yield from self._bombs(time, count=3, height=50)

    def _running(self, flow: int, time: float, is_cooling: bool) -> Iterator[Thing]:
        """It comes down the mountain bit by bit, and fades all at once."""
        run, stream = self._run[flow], self._streams[flow]
        reach, opacity = (1.0, run) if is_cooling else (run, 1.0)
        for layer in self._pieces[flow]:
            yield from (Thing(piece, opacity=opacity) for piece in layer[: math.ceil(reach * len(layer))])
        front = stream[: max(math.ceil(reach * len(stream)), 1)]
        for square in self._flows[flow]:
            centre = self._layout.track.centres[square]
            if any(centre.distance_to(spot) < self._layout.track.width / 2 for spot in front):
                yield Thing(_molten(self._layout, square), opacity=opacity)
        if not is_cooling:
            blob = drawn("lava-bomb", self._layout.size)
            yield from (Thing(blob, x, y, stretch=(0.7, 0.5)) for x, y in front[int(time * 6) % 6 :: 6])
            yield from self._bombs(time, _BOMBS, height=130)

    def _bombs(self, time: float, count: int, height: float) -> Iterator[Thing]:
        bomb = drawn("lava-bomb", self._layout.size)
        for number in range(count):
            age = (time * 0.7 + number / count) % 1
            sideways = (number * 5 % count / max(count - 1, 1) - 0.5) * height * 1.8
            spot = self._crater + Vector2(sideways * age, 30 * age - height * arch(age))
            yield Thing(bomb, spot.x, spot.y, opacity=clamp(4 * (1 - age)))


def _pieces_of(stream: list[Vector2], size: float) -> list[list[Shape]]:
    """A list for each colour, from the outside in, so that no piece's rim lies over its neighbour."""
    starts = range(0, len(stream) + _STEPS_A_PIECE - 1, _STEPS_A_PIECE)
    courses = [stream[start : end + 1] for start, end in pairwise(starts)]
    layers = []
    for colour, width in _WIDTHS:
        layer = []
        for number, course in enumerate(courses):
            swell = min(0.55 + number * 0.12, 1) * (1 + 0.12 * math.sin(number * 2.1)) * width * size
            look = f'stroke="{colour}" stroke-width="{swell:.1f}" stroke-linecap="round" stroke-linejoin="round"'
            layer.append(
                Shape.of(f'<polyline points="{listed(course)}" fill="none" {look}/>', bounds_of(course, swell))
            )
        layers.append(layer)
    return layers


@lru_cache(64)
def _molten(layout: IslandLayout, square: int) -> Shape:
    plate = layout.track.plates[square]
    x, y = plate.centre
    rim = f'stroke="{_CRUST}" stroke-width="7" stroke-linejoin="round"'
    cracks = f'd="M{x - 28:.0f} {y - 8:.0f}q14-12 28 0t28 0M{x - 24:.0f} {y + 12:.0f}q12-10 24 0t24 0"'
    body = (
        f'<polygon points="{listed(plate.outline)}" fill="{_RED}" {rim}/>'
        f'<path {cracks} fill="none" stroke="{_ORANGE}" stroke-width="12" stroke-linecap="round"/>'
        f'<path {cracks} fill="none" stroke="{_HOT}" stroke-width="4" stroke-linecap="round"/>'
    )
    return Shape.of(body, bounds_of(plate.outline, 8))


@lru_cache(64)
def _glow(layout: IslandLayout, square: int) -> Shape:
    corners = layout.track.plates[square].outline
    shape = f'points="{listed(corners)}" stroke-linejoin="round"'
    body = (
        f'<polygon {shape} fill="{_HOT}" fill-opacity="0.45" stroke="{_RED}" stroke-width="16"/>'
        f'<polygon {shape} fill="none" stroke="{_HOT}" stroke-width="6" stroke-dasharray="14 10"/>'
    )
    return Shape.of(body, bounds_of(corners, 12))


@lru_cache(4)
def _ash_badge(layers: int) -> Shape:
    """A gold dot for each layer, which is a token at the count."""
    half = 9 * layers + 5
    dots = "".join(f'<circle cx="{18 * dot - 9 * (layers - 1)}" r="7" fill="{GOLD}"/>' for dot in range(layers))
    pill = f'<rect x="{-half}" y="-13" width="{2 * half}" height="26" rx="13" fill="{INK}" stroke="{WHITE}"'
    return Shape.of(f'{pill} stroke-width="3"/>{dots}', FRect(-half - 3, -16, 2 * half + 6, 32))
