"""Cutting rectangles into rows, columns and grids."""

from pygame import FRect, Vector2

from game.ui.theme import Point


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def nearest_in(box: FRect, point: Point) -> Vector2:
    return Vector2(around(point, 0, 0).clamp(box).center)


def columns(box: FRect, count: int, gap: float = 16, widest: float | None = None) -> list[FRect]:
    """Equal columns, centred in the box if `widest` leaves room over."""
    width = min((box.w - gap * (count - 1)) / max(count, 1), widest or box.w)
    left = box.centerx - (width * count + gap * (count - 1)) / 2
    return [FRect(left + place * (width + gap), box.y, width, box.h) for place in range(count)]


def rows(box: FRect, count: int, gap: float = 12, tallest: float | None = None) -> list[FRect]:
    """Equal rows from the top of the box."""
    height = min((box.h - gap * (count - 1)) / max(count, 1), tallest or box.h)
    return [FRect(box.x, box.y + place * (height + gap), box.w, height) for place in range(count)]


def grid(box: FRect, across: int, down: int, gap: float = 12) -> list[FRect]:
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]


def inset(box: FRect, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> FRect:
    return FRect(box.x + left, box.y + top, box.w - left - right, box.h - top - bottom)


def strip(box: FRect, top: float, height: float, margin: float = 0) -> FRect:
    """A band across the box, `top` below its upper edge."""
    return FRect(box.x + margin, box.y + top, box.w - 2 * margin, height)
