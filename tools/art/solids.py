"""Blocks, roofs and domes for the island, seen from the front and above, a little from the right.

A thing stands on the origin. `x` runs along its front, `y` goes back and `z` up. Light comes from the upper left.
"""

import math
from collections.abc import Iterable

from tools.art.palette import INK, dark, light
from tools.art.svg import Point, box, disc, document, group, line, number, oval, path, through

Spot = tuple[float, float, float]
OWNER = "#fe0180"
"""The game puts a player's colour here. The last two digits are the shade: 80 is the colour itself."""
GLASS = "#3f7fa8"
BULB = "#fff2b8"
"""These two light up at night."""
FLAT = 0.42
"""How high a circle on the ground is for its width."""


def tone(colour: str, amount: float) -> str:
    """Lighter towards 1, and darker towards -1."""
    if colour[:5] == OWNER[:5]:
        return f"{colour[:5]}{max(0, min(255, int(colour[5:], 16) + round(amount * 127))):02x}"
    return light(colour, amount) if amount > 0 else dark(colour, -amount * 2.6)


def seen(x: float, y: float, z: float = 0) -> Point:
    return 0.94 * x + 0.48 * y, 0.17 * x - 0.4 * y - z


def facet(colour: str, *corners: Spot, opacity: float = 1) -> str:
    return path(through(seen(*corner) for corner in corners) + "Z", colour, opacity, 0 if opacity < 1 else 0.9)


def beam(colour: str, width: float, *spots: Spot, opacity: float = 1) -> str:
    return line(through(seen(*spot) for spot in spots), colour, width, opacity)


def _onto(across: Point, down: Point, origin: Spot, parts: Iterable[str]) -> str:
    figures = " ".join(number(value, 2) for value in (*across, *down, *seen(*origin)))
    return f'<g transform="matrix({figures})">\n{group(*parts)}</g>\n'


def on_front(x: float, y: float, z: float, *parts: str) -> str:
    """Flat drawings on a wall that faces us."""
    return _onto((0.94, 0.17), (0, 1), (x, y, z), parts)


def on_side(x: float, y: float, z: float, *parts: str) -> str:
    return _onto((0.48, -0.4), (0, 1), (x, y, z), parts)


def on_top(x: float, y: float, z: float, *parts: str) -> str:
    return _onto((0.94, 0.17), (-0.48, 0.4), (x, y, z), parts)


def upright(x: float, y: float, z: float, *parts: str, scale: float = 1) -> str:
    """Flat drawings that face us squarely."""
    return _onto((scale, 0), (0, scale), (x, y, z), parts)


def block(x: float, y: float, z: float, size: Spot, colour: str, front: str = "", side: str = "", top: str = "") -> str:
    """Centred on x, y. The drawings on its walls have their origin at the middle of the wall's foot."""
    (left, right), (near, far), up = (x - size[0] / 2, x + size[0] / 2), (y - size[1] / 2, y + size[1] / 2), z + size[2]
    return group(
        facet(tone(colour, -0.42), (right, near, z), (right, far, z), (right, far, up), (right, near, up)),
        facet(colour, (left, near, z), (right, near, z), (right, near, up), (left, near, up)),
        facet(top or tone(colour, 0.3), (left, near, up), (right, near, up), (right, far, up), (left, far, up)),
        on_front(x, near, z, front) if front else "",
        on_side(right, y, z, side) if side else "",
    )


def _along(start: Spot, end: Spot, share: float) -> Spot:
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y, z


def slope(colour: str, eaves: tuple[Spot, Spot], ridge: tuple[Spot, Spot], ribs: int = 0, courses: int = 0) -> str:
    """One face of a roof, with lines down it or along it."""
    down = [(_along(*eaves, (rib + 0.5) / ribs), _along(*ridge, (rib + 0.5) / ribs)) for rib in range(ribs)]
    across = [tuple(_along(eaves[end], ridge[end], row / courses) for end in (0, 1)) for row in range(1, courses)]
    return group(
        facet(colour, *eaves, *ridge[::-1]),
        *(beam(tone(colour, -0.2), 0.9, *ends) for ends in (*down, *across)),
        beam(tone(colour, -0.4), 2.4, *eaves),
    )


def hip(x: float, y: float, z: float, size: Spot, colour: str = OWNER, ribs: int = 0, courses: int = 0) -> str:
    width, depth, rise = size
    left, right, near, far = x - width / 2, x + width / 2, y - depth / 2, y + depth / 2
    reach = max(width - depth, 0) / 2
    ridge = (x - reach, y, z + rise), (x + reach, y, z + rise)
    return group(
        facet(tone(colour, 0.2), (left, near, z), (left, far, z), (right, far, z), *ridge[::-1]),
        slope(tone(colour, -0.34), ((right, near, z), (right, far, z)), (ridge[1], ridge[1]), ribs // 2, courses),
        slope(colour, ((left, near, z), (right, near, z)), ridge, ribs, courses),
        beam(tone(colour, 0.42), 1.8, (left, near, z), *ridge),
    )


def gable(x: float, y: float, z: float, size: Spot, wall: str, colour: str = OWNER, ribs: int = 0) -> str:
    """A roof whose ridge runs along the front."""
    width, depth, rise = size
    left, right, near, far = x - width / 2, x + width / 2, y - depth / 2, y + depth / 2
    ridge = (left, y, z + rise), (right, y, z + rise)
    return group(
        facet(tone(colour, -0.45), (left, far, z), (right, far, z), *ridge[::-1]),
        facet(tone(wall, -0.42), (right - 3, near + 2, z), (right - 3, far - 2, z), (right - 3, y, z + rise)),
        slope(colour, ((left, near, z), (right, near, z)), ridge, ribs),
        beam(tone(colour, -0.4), 2.4, (right, near, z), ridge[1], (right, far, z)),
        beam(tone(colour, 0.42), 2, *ridge),
    )


def peak(x: float, y: float, z: float, size: Spot, wall: str, colour: str = OWNER, front: str = "") -> str:
    """A roof whose gable faces us."""
    width, depth, rise = size
    left, right, near, far = x - width / 2, x + width / 2, y - depth / 2, y + depth / 2
    ridge = (x, near, z + rise), (x, far, z + rise)
    return group(
        facet(tone(colour, 0.22), (left, near, z), (left, far, z), *ridge[::-1]),
        facet(wall, (left + 2, near + 2, z), (right - 2, near + 2, z), (x, near + 2, z + rise - 1)),
        on_front(x, near + 2, z, front) if front else "",
        slope(tone(colour, -0.1), ((right, near, z), (right, far, z)), ridge, courses=3),
        beam(colour, 4, (left, near, z), ridge[0], (right, near, z)),
        beam(tone(colour, 0.42), 1.6, *ridge),
    )


def drum(x: float, y: float, z: float, radius: float, height: float, colour: str, top: float = 0) -> str:
    """An upright cylinder, or one that narrows to the radius `top`."""
    r, t, h = radius, top or radius, height
    body = f"M{-r} 0A{r} {r * FLAT:.1f} 0 0 0 {r} 0L{t} {-h}H{-t}Z"
    shade = f"M{r * 0.35:.1f} {r * FLAT * 0.94:.1f}A{r} {r * FLAT:.1f} 0 0 0 {r} 0L{t} {-h}H{t * 0.35:.1f}Z"
    return upright(
        x, y, z, path(body, colour), path(shade, tone(colour, -0.36)), oval(0, -h, t, t * FLAT, tone(colour, 0.28))
    )


def cone(x: float, y: float, z: float, radius: float, height: float, colour: str = OWNER, stripe: str = "") -> str:
    """With a scalloped rim, as of thatch or a tent."""
    rim = [(radius * math.cos(math.pi * step / 8), radius * FLAT * math.sin(math.pi * step / 8)) for step in range(9)]
    parts = []
    for step in range(8):
        (x0, y0), (x1, y1) = rim[step], rim[step + 1]
        paint = tone(stripe if stripe and step % 2 else colour, (-0.42, -0.34, -0.2, -0.04, 0, 0.12, 0.24, 0.1)[step])
        hem = f"Q{(x0 + x1) / 2:.1f} {(y0 + y1) / 2 + radius * 0.16:.1f} {x1:.1f} {y1:.1f}"
        bend = -height * 0.36
        outline = (
            f"M0 {-height}Q{x0 * 0.42:.1f} {bend:.1f} {x0:.1f} {y0:.1f}{hem}Q{x1 * 0.42:.1f} {bend:.1f} 0 {-height}Z"
        )
        parts.append(path(outline, paint, swell=0.8))
    return upright(x, y, z, *parts)


def dome(x: float, y: float, z: float, radius: float, colour: str = OWNER, onion: bool = False) -> str:
    tip, bulge = (-17.5, "C15-9 3-11") if onion else (-11.5, "C10-7 6-11.5")
    back = "C-3-11-15-9" if onion else "C-6-11.5-10-7"
    whole = f"M-10 0A10 4.2 0 0 0 10 0{bulge} 0 {tip}{back}-10 0Z"
    shade = f"M3 4A10 4.2 0 0 0 10 0{bulge} 0 {tip}C3-9 8-5 3 4Z"
    shine = line("M-7.4-2.5Q-7.4-6.5-3.6-8.6", tone(colour, 0.55), 1.5)
    finial = line(f"M0 {tip}v-3", "#e9a92c", 0.9) + disc(0, tip - 3, 1.2, "#ffc83d")
    return upright(x, y, z, path(whole, colour), path(shade, tone(colour, -0.36)), shine, finial, scale=radius / 10)


def cast(width: float, depth: float, height: float, x: float = 0, y: float = 0) -> str:
    """The shadow of a block."""
    left, right, near, far, reach = x - width / 2, x + width / 2, y - depth / 2, y + depth / 2, height * 0.3
    corners = (left, near - 2), (right, near - 2), (right + reach, near + 2), (right + reach, far), (left, far)
    return facet(INK, *((*corner, 0) for corner in corners), opacity=0.2)


def pane(x: float, y: float, width: float, height: float, frame: str = "", arched: bool = False) -> str:
    """A window, by the middle of its sill."""

    def shape(grow: float, colour: str) -> str:
        half = width / 2 + grow
        if arched:
            outline = f"M{x - half:.1f} {y + grow:.1f}V{y - height + width / 2:.1f}"
            outline += f"a{half:.1f} {half:.1f} 0 0 1 {2 * half:.1f} 0"
            return path(f"{outline}V{y + grow:.1f}Z", colour)
        return box(x - half, y - height - grow, 2 * half, height + 2 * grow, colour, 1)

    return (shape(1.3, frame) if frame else "") + shape(0, GLASS)


def panes(
    count: int, pitch: float, y: float, width: float, height: float, frame: str = "", arched: bool = False
) -> str:
    return group(*(pane((place - (count - 1) / 2) * pitch, y, width, height, frame, arched) for place in range(count)))


def eave_shade(width: float, height: float) -> str:
    return box(-width / 2, -height, width, 5, INK, opacity=0.16)


def pennant(x: float, y: float, z: float, height: float = 16, colour: str = OWNER) -> str:
    flag = path(f"M0 {-height}q7-2 15 3q-8 1-15 6Z", colour, swell=1)
    return upright(x, y, z, line(f"M0 0V{-height - 1}", "#fff8e7", 1.5), flag)


def bulbs(start: Spot, end: Spot, count: int, sag: float = 0) -> str:
    spots = [seen(*_along(start, end, step / (count - 1))) for step in range(count)]
    spots = [(x, y + 4 * sag * step / (count - 1) * (1 - step / (count - 1))) for step, (x, y) in enumerate(spots)]
    return line(through(spots), "#6b4a33", 0.6) + group(*(disc(x, y + 1, 1.7, BULB) for x, y in spots))


def standing(left: int, up: int, right: int, down: int, *parts: str) -> str:
    """A file whose origin is the thing's foot, and which reaches so far each way from there."""
    width, height = left + right, up + down
    plain = document(width, height, *parts)
    return plain.replace(f'viewBox="0 0 {width} {height}"', f'viewBox="{-left} {-up} {width} {height}"', 1)
