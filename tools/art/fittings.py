"""Doors, rails, signs and the like, which buildings of many styles share."""

from tools.art.palette import CORAL, GOLD, INK, WHITE
from tools.art.shapes import star
from tools.art.solids import BULB, beam, on_front, tone
from tools.art.svg import box, group, line, path, ring

DOOR = "#6b4028"


def boards(width: float, height: float, colour: str, pitch: float = 5) -> str:
    course = "".join(f"M{-width / 2} {-row * pitch}h{width}" for row in range(1, int(height / pitch) + 1))
    return line(course, tone(colour, -0.22), 0.7)


def canes(width: float, height: float, colour: str, pitch: float = 4) -> str:
    course = "".join(f"M{pitch * cane - width / 2} 0v{-height}" for cane in range(1, int(width / pitch)))
    return line(course, tone(colour, -0.25), 0.8)


def door(x: float, width: float, height: float, colour: str = DOOR) -> str:
    return path(f"M{x - width / 2} 0V{width / 2 - height}a{width / 2} {width / 2} 0 0 1 {width} 0V0Z", colour)


def stilts(width: float, depth: float, height: float, x: float = 0) -> str:
    feet = (width / 2, depth / 2), (-width / 2, -depth / 2), (0, -depth / 2), (width / 2, -depth / 2)
    return group(*(beam(DOOR, 3, (x + across, back, 0), (x + across, back, height)) for across, back in feet))


def rail(width: float, y: float, z: float, colour: str, x: float = 0) -> str:
    posts = "".join(f"M{post * 4 - width / 2} 0v-6" for post in range(int(width / 4) + 1))
    return on_front(x, y, z, line(posts, colour, 0.9), line(f"M{-width / 2}-6h{width}", colour, 1.6))


def star_sign(count: int, x: float, y: float, z: float) -> str:
    """The sign that every hotel has."""
    board = box(-count * 5.5 - 3, -7, count * 11 + 6, 14, GOLD, 7) + box(
        -count * 5.5 - 1.5, -5.5, count * 11 + 3, 11, INK, 6
    )
    return on_front(x, y, z, board, *(star((n - (count - 1) / 2) * 11, 0.3, 4.3, BULB) for n in range(count)))


def life_ring(x: float, y: float) -> str:
    return ring(x, y, 4, WHITE, 2.8) + line(f"M{x} {y - 4}h.1M{x} {y + 4}h.1M{x - 4} {y}v.1M{x + 4} {y}v.1", CORAL, 3)
