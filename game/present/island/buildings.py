"""What stands on a site."""

from typing import Final

from game.engine.board import BARE, HOTEL, building_at
from game.ui.canvas import Canvas
from game.ui.theme import Point
from game.ui.tween import overshoot

# Where the houses of a site stand, back row first, as shares of the plot's size.
_HOUSE_SPOTS: Final = (
    ((0, -0.12),),
    ((-0.24, -0.2), (0.24, -0.08)),
    ((0, -0.38), (-0.26, -0.02), (0.26, 0)),
    ((-0.2, -0.4), (0.28, -0.38), (-0.28, -0.02), (0.2, 0)),
)


def draw_buildings(canvas: Canvas, level: int, base: Point, size: float, rising: float = 1) -> None:
    """The newest building rises out of the ground as `rising` goes from 0 to 1."""
    if level <= BARE:
        return
    grown = (0.6 + 0.4 * overshoot(rising), overshoot(rising)) if rising < 1 else (1, 1)
    if level >= HOTEL:
        canvas.image(f"buildings/{building_at(level)}", base, size, standing=True, stretch=grown)
        return
    for number, (across, down) in enumerate(_HOUSE_SPOTS[level - 1], start=1):
        spot = base[0] + across * size, base[1] + down * size
        canvas.image("buildings/house", spot, size * 0.56, standing=True, stretch=grown if number == level else (1, 1))
