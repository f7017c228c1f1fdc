"""The fountain of fire and the cloud of ash over a volcano as it erupts."""

from typing import Final

from pygame import FRect, Vector2

from game.ui.canvas import Canvas
from game.ui.tween import arch, clamp

_PUFFS: Final = 11
_SPARKS: Final = 22
_ASH: Final = '<circle r="50" fill="#5B5068"/><circle cx="-10" cy="-12" r="34" fill="#7A6F88"/>'
_FIRE: Final = '<circle r="50" fill="#F0401C"/><circle r="36" fill="#FF8A1F"/><circle r="20" fill="#FFE27A"/>'
_VIEW: Final = FRect(-52, -52, 104, 104)


def draw_plume(canvas: Canvas, crater: Vector2, progress: float) -> None:
    if not canvas.painting:
        return
    for number in range(_PUFFS):
        age = _age(progress, number / _PUFFS)
        spot = crater + Vector2(_spread(number, _PUFFS) * 460 * age, -40 - 130 * age**0.5)
        _draw_ball(canvas, _ASH, spot, 0.7 + 0.3 * (number % 3), age)
    for number in range(_SPARKS):
        age = _age(progress, number / _SPARKS)
        height = 130 + 30 * (number % 4)
        spot = crater + Vector2(_spread(number, _SPARKS) * 640 * age, 190 * age - height * 1.4 * arch(age))
        _draw_ball(canvas, _FIRE, spot, 0.3 + 0.15 * (number % 3), age)


def _age(progress: float, place: float) -> float:
    """From 0 to 1. They leave one after another, in the first half of the eruption."""
    return clamp((progress - place * 0.45) / 0.55)


def _spread(number: int, count: int) -> float:
    """From -0.5 to 0.5, in no visible order."""
    return number * 7 % count / (count - 1) - 0.5


def _draw_ball(canvas: Canvas, body: str, spot: Vector2, size: float, age: float) -> None:
    if 0 < age < 1:
        canvas.sprite(canvas.vector(body, _VIEW, size), spot, opacity=clamp(3 * (1 - age)) * clamp(age * 12))
