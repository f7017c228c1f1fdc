"""A lot while it changes: jungle cleared, a house popping up, or a hotel rising in scaffolding behind a ribbon."""

from collections.abc import Iterator
from typing import Final

from pygame import Vector2

from game.engine.board import BARE, HOTEL
from game.engine.steps import BANK
from game.match import GameView
from game.present.island.art import Art, Thing, drawn
from game.present.island.buildings.resort import Resort
from game.present.island.direction import BuildingWorks
from game.present.island.geometry.layout import Lot
from game.present.palette import PIECE_COLOURS
from game.ui.tween import arch, clamp, ease, ease_out, overshoot

OPENING: Final = 0.72
"""The share of a large building's works after which its ribbon is cut."""
_SWAP: Final = 0.2


def props(size: float) -> list[Art]:
    return [drawn(name, size) for name in ("scaffold", "ribbon", "puff", "sparkle")]


def buildings(resort: Resort, view: GameView, square: int, works: BuildingWorks) -> tuple[Art, Art]:
    """What stood there, and what will."""
    earlier = None if works.owner == BANK else PIECE_COLOURS[resort.pieces[works.owner]]
    now = resort.colour_of(view, square)
    old = resort.whole_building(square, works.level, earlier, works.upgrades)
    return old, resort.whole_building(square, view.level[square], now, view.upgrades[square])


def under_way(resort: Resort, view: GameView, square: int, works: BuildingWorks) -> Iterator[Thing]:
    x, y = resort.layout.lots[square].centre
    size = resort.layout.size
    progress = works.progress
    old, new = buildings(resort, view, square, works)
    grand = view.level[square] >= HOTEL > works.level or view.upgrades[square] > works.upgrades
    if progress < _SWAP:
        yield Thing(old, x, y, y, stretch=(1, 1 - 0.9 * ease(progress / _SWAP)))
    else:
        share = (progress - _SWAP) / ((OPENING if grand else 0.8) - _SWAP)
        grown = round(ease(share) if grand else overshoot(share), 2)
        widened = 1 if grand else 0.8 + 0.2 * grown
        yield Thing(new, x, y, y, stretch=(widened, grown) if share < 1 else None)
    if grand or view.level[square] > max(works.level, BARE):
        raised = round(ease_out(progress / _SWAP) * (1 if grand else 0.55), 2)
        gone = clamp((progress - OPENING + 0.1) / 0.1)
        yield Thing(drawn("scaffold", size), x, y + 4, y + 5, 1 - gone, stretch=(1, raised))
    for puff in range(7):
        age = clamp(progress / OPENING) * (2 if grand else 1) + puff * 0.05
        spot = Vector2(1, 0).rotate(puff * 30).elementwise() * Vector2(70, 26) * size * (0.6 + 0.5 * (age % 1))
        if progress < OPENING:
            fading = arch(age % 1) * clamp((OPENING - progress) * 8)
            yield Thing(drawn("puff", size), x + spot.x, y + spot.y - 16 * (age % 1), y + 6, 1.3 * fading)
    if grand:
        cut = clamp((progress - OPENING - 0.04) / 0.2)
        for side in (-1, 1):
            shown = clamp((progress - 0.45) * 8) * clamp((1 - progress) * 14)
            ribbon = Thing(drawn("ribbon", size), x + side * 56 * size, y + 30 * size, y + 7, shown, flip=side > 0)
            yield ribbon._replace(stretch=(round(1 - 0.8 * ease_out(cut), 2), 1))
        for spark in range(10 if cut else 0):
            spot = Vector2(-100 * size * ease_out(cut), 0).rotate(spark * 20)
            yield Thing(drawn("sparkle", size), x + spot.x, y - 50 * size + spot.y, y + 8, 2 * (1 - cut))


def marked_out(lot: Lot, size: float, time: float) -> Iterator[Thing]:
    """Sparks that circle a lot where a building is only planned."""
    for spark in range(10):
        spot = Vector2(1, 0).rotate(spark * 36 + time * 30).elementwise() * Vector2(78, 36) * lot.size
        yield Thing(drawn("sparkle", size), lot.centre.x + spot.x, lot.centre.y + spot.y, opacity=0.6 + spot.y / 60)
