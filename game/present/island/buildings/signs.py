"""The figures on the island. A price is a hanging tag, and a rent a coin plate in its owner's colour."""

from bisect import bisect
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Final

from pygame import FRect, Vector2

from game.engine.board import CASINO, MORTGAGED
from game.engine.cards import ChangeRent, Lasting
from game.engine.steps import BANK
from game.match import GameView
from game.present.island.art import Drawing, Lettering, Part, Shape, Thing
from game.present.island.geometry.layout import SIGN, IslandLayout
from game.present.island.geometry.outlines import bounds_of, listed
from game.ui import text as typesetting
from game.ui.layout import around
from game.ui.text import LARGE_TEXT
from game.ui.theme import BRICK, GOLD, INK, JUNGLE, PAPER, SAFE, STORM, WHITE, WOOD, ink_on, mix, readable
from game.ui.tween import clamp

ALARMS: Final = 100, 600, 1200
"""From these rents on a plate has a gold rim, then spikes, then flames."""
_VIEW: Final = FRect(-80, -44, 160, 88)
_TEXT: Final = 30
_WIDEST_FIGURE: Final = 78
"""A longer figure is condensed, so that it stays clear of the next square's."""
_LARGE_SIGN: Final = SIGN[0] + 4, SIGN[1] * LARGE_TEXT


def figure_on(view: GameView, square: int) -> str:
    printed = view.board.squares[square]
    if view.shut_by(square):
        return ""
    if view.owner[square] == BANK:
        return f"−{printed.price}" if printed.kind == "tax" else str(printed.price)
    if view.level[square] == MORTGAGED:
        return ""
    if printed.kind == "utility":
        return f"×{view.rent(square, pips=1)}"
    return "?" if view.level[square] == CASINO else str(view.rent(square))


def sign(layout: IslandLayout, view: GameView, square: int, colour: str | None, large: bool) -> list[Thing]:
    if not (figure := figure_on(view, square)):
        return []
    x, y = (_large_spots(layout) if large else layout.signs)[square]
    scale = LARGE_TEXT if large else 1
    block = _lettered(figure, scale, _WIDEST_FIGURE)
    width = round(block.width)
    x = clamp(x, SAFE.left + width / 2 + 7, SAFE.right - width / 2 - 7)
    if colour:
        fill = mix(readable(colour), WHITE if ink_on(colour) == INK else INK, 0.14)
        board, ink, shift = _plate(width, fill, bisect(ALARMS, view.rent(square) * view.coinage.coin)), ink_on(fill), 0
    elif view.board.squares[square].kind == "tax":
        board, ink, shift = _pill(width, STORM), WHITE, 0
    else:
        board, ink, shift = _tag(width), INK, 6
    # One that is not straight below its square is tied to it.
    gap = layout.track.centres[square] - (x, y)
    ties = [Thing(_tie(round(gap.x * 0.72), round(gap.y * 0.72)), x, y)] if abs(gap.x) > 8 else []
    return [*ties, Thing(_heightened(board, scale), x, y), Thing(Lettering(block, ink), x + shift, y)]


def caption(text: str, at: Vector2, fill: str, large: bool) -> list[Thing]:
    """A word on a pill."""
    scale = LARGE_TEXT if large else 1
    block = _lettered(text, scale, 120)
    pill = _heightened(_pill(round(block.width), fill), scale)
    return [Thing(art, at.x, at.y) for art in (pill, Lettering(block, ink_on(fill)))]


def _lettered(text: str, scale: float, widest: float) -> typesetting.Block:
    """Always at its full height, since that is what is seen from the couch."""
    block = typesetting.fit(text, "display", round(_TEXT * scale), 1000, 100)
    squeeze = min(1.0, widest / block.width)
    return replace(block, width=block.width * squeeze, squeeze=squeeze)


def _heightened(board: Shape, scale: float) -> Shape:
    left, top, width, height = board.box
    return Shape(f'<g transform="scale(1 {scale})">{board.body}</g>', (left, top * scale, width, height * scale))


@lru_cache(2)
def _large_spots(layout: IslandLayout) -> dict[int, Vector2]:
    """Taller signs need more room, so each moves as little as will keep it clear of those before it."""
    shifts = sorted((Vector2(x, y) for x, y in product(range(-48, 49, 8), range(-24, 49, 8))), key=Vector2.length)
    spots: dict[int, Vector2] = {}
    taken: list[FRect] = []
    for square, usual in layout.signs.items():
        boxes = [around(usual + shift + (0, 6), *_LARGE_SIGN).clamp(SAFE) for shift in shifts]
        taken.append(next((box for box in boxes if box.collidelist(taken) < 0), boxes[0]))
        spots[square] = Vector2(taken[-1].center)
    return spots


def stories(layout: IslandLayout, view: GameView) -> list[Thing]:
    """A badge wherever a lasting story changes what is paid: up for more, and down for less."""
    things = []
    for square, percent in lasting_changes(view).items():
        spot = layout.track.centres[square] + Vector2(0.36, -0.3) * layout.track.width
        things += [Thing(_badge(percent > 100), spot.x, spot.y)]
    return things


def touched_by(view: GameView, lasting: Lasting) -> list[int]:
    """The deeds whose rent it changes, or START for a salary."""
    if not isinstance(lasting.effect, ChangeRent):
        return [0]
    area = lasting.story.area or view.board.deeds
    return [deed for deed in area if view.holdings_on(deed, lasting.effect.on)]


def lasting_changes(view: GameView) -> dict[int, int]:
    """The percentage that is paid on each square that a story touches."""
    changes: dict[int, int] = {}
    for lasting in view.lasting:
        effect = lasting.effect
        if isinstance(effect, ChangeRent):
            percent = effect.percent
        elif effect.amount > 0:  # for a salary, only the direction is shown
            percent = 200
        else:
            percent = 50
        for square in touched_by(view, lasting):
            changes[square] = changes.get(square, 100) * percent // 100
    return {square: percent for square, percent in changes.items() if percent != 100}


def pot_heaps(layout: IslandLayout, view: GameView) -> list[Thing]:
    heap = Drawing((Part(f"island/pot{1 + bisect((200, 600), view.pot * view.coinage.coin)}"),), layout.size)
    return [Thing(heap, *(layout.track.centres[square] + (0, 8))) for square in _pot_squares(view)]


def pot_figures(layout: IslandLayout, view: GameView, large: bool) -> dict[int, list[Thing]]:
    below = Vector2(0, 26)
    return {square: caption(str(view.pot), layout.feet(square) + below, GOLD, large) for square in _pot_squares(view)}


def _pot_squares(view: GameView) -> list[int]:
    return list(view.board.of_kind("parking")) if view.pot else []


def _rounded(half: float, high: float, colour: str, down: float = 0, opacity: float = 1) -> str:
    size = f'width="{2 * half}" height="{2 * high}" rx="{high}"'
    return f'<rect x="{-half}" y="{down - high}" {size} fill="{colour}" opacity="{opacity}"/>'


@lru_cache(256)
def _pill(width: int, fill: str) -> Shape:
    half = width / 2 + 10
    return Shape.of(_rounded(half, 17, INK, 3, 0.3) + _rounded(half, 17, fill), FRect(-half, -18, 2 * half, 40))


@lru_cache(128)
def _tie(x: int, y: int) -> Shape:
    side = Vector2(x, y).normalize().rotate(90) * 13
    corners = side, Vector2(x, y), -side
    look = f'fill="{PAPER}" stroke="{mix(WOOD, INK, 0.3)}" stroke-width="2" stroke-linejoin="round"'
    return Shape.of(f'<polygon points="{listed(corners)}" {look}/>', bounds_of(corners, 3))


@lru_cache(256)
def _tag(width: int) -> Shape:
    left, right = -width / 2 - 13, width / 2 + 10
    shape = f'd="M{left} 0l12-15H{right}v30H{left + 12}Z" stroke-width="3" stroke-linejoin="round"'
    return Shape.of(
        f'<path {shape} fill="{INK}" opacity="0.3" transform="translate(2 4)"/>'
        f'<path {shape} fill="{PAPER}" stroke="{mix(WOOD, PAPER, 0.35)}"/>'
        f'<circle cx="{left + 11}" r="3" fill="{WOOD}"/>'
        f'<path d="M{left + 11} 0q-9-12-2-24" fill="none" stroke="{BRICK}" stroke-width="2" stroke-linecap="round"/>',
        _VIEW,
    )


@lru_cache(256)
def _plate(width: int, fill: str, alarm: int) -> Shape:
    half = max(width / 2 + 9, 20)
    parts = []
    for level, reach, colour in (3, 11, "#E0261C"), (2, 6, GOLD if alarm == 3 else "#E8480C"):
        if alarm >= level:
            rays = (Vector2(1, 0).rotate(step * 360 / 32) for step in range(32))
            tips = (
                Vector2(ray.x * (half + 3 + reach * (n % 2)), ray.y * (21 + reach * (n % 2)))
                for n, ray in enumerate(rays)
            )
            parts.append(
                f'<polygon points="{listed(tips)}" fill="{colour}" stroke="{colour}" stroke-linejoin="round"/>'
            )
    rim = GOLD if alarm else WHITE
    parts += [_rounded(half + 3, 19, mix(rim, INK, 0.5), 2.5), _rounded(half + 3, 19, rim), _rounded(half, 16, fill)]
    return Shape.of("".join(parts), _VIEW)


@lru_cache(2)
def _badge(up: bool) -> Shape:
    arrow = f'<path d="M0-10L10 1H4V10H-4V1H-10Z" fill="{WHITE}" transform="rotate({0 if up else 180})"/>'
    return Shape.of(
        f'<circle r="18" fill="{WHITE}"/><circle r="15.5" fill="{JUNGLE if up else BRICK}"/>{arrow}',
        FRect(-19, -19, 38, 38),
    )
