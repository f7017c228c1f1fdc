"""A player's piece, in their hat."""

from game.render.pictures import has_art
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.theme import Point


def draw_figure(canvas: Canvas, player: Player, feet: Point, size: float) -> None:
    canvas.image(f"pieces/{player.piece}", feet, size, standing=True)
    if player.hat and has_art(f"hats/{player.hat}"):
        canvas.image(f"hats/{player.hat}", (feet[0], feet[1] - size * 0.74), size * 0.5, standing=True)
