"""Black sand and fire: a great volcano, tree ferns, hot springs, and buildings of basalt and glass."""

import math
import random
from itertools import pairwise

from tools.art.fittings import door, star_sign
from tools.art.nature import rock
from tools.art.palette import FOAM, GOLD, INK, ORANGE, PAPER, RED, WHITE, light, mix
from tools.art.solids import BULB, GLASS, OWNER, block, cast, drum, eave_shade, hip, pane, panes, tone, upright
from tools.art.svg import Point, at, box, disc, glow, group, line, oval, path, through

BASALT = "#55505f"
PUMICE = "#ddd3cf"
FERN = "#8fd447"
DEEP_FERN = "#3f9c48"
SPRING = "#7fe6e6"
_RIDGES = 22
_BELTS = (1, "#8f8494"), (0.66, "#985c58"), (0.38, "#c25a3c")
"""How far down the volcano each belt of colour reaches."""


def _on_the_cone(ridge: float, down: float) -> Point:
    """`ridge` counts from the left skyline to the right one, and `down` runs from 0 at the crater to 1."""
    angle = math.pi * ridge / _RIDGES
    angle += 0.045 * math.sin(down * 13 + ridge * 2.1) * math.sin(angle)
    radius = 84 + 130 * down + 230 * down**2.6 + 4 * math.sin(down * 24)
    return -radius * math.cos(angle), -420 + 300 * down + radius * 0.29 * math.sin(angle)


def _flank() -> str:
    """Ridges that catch the light on their left, in belts from the grey ash up to the red cinders."""
    luck = random.Random(3)
    parts = []
    for reach, colour in _BELTS:
        ends = [min(reach + (0.07 if ridge % 2 else -0.05) * luck.uniform(0.3, 1.5), 1) for ridge in range(_RIDGES + 1)]
        for ridge in range(_RIDGES):
            left, right = ([_on_the_cone(n, ends[n] * step / 12) for step in range(13)] for n in (ridge, ridge + 1))
            sun = 0.26 - 0.56 * ridge / _RIDGES + (-0.1 if ridge % 2 else 0.07)
            paint = mix(colour, "#ffd9a8", sun) if sun > 0 else mix(colour, "#1f1830", -sun * 1.15)
            parts.append(path(through([*left, *reversed(right)]) + "Z", paint, swell=1.5))
    return group(*parts)


def great_volcano() -> str:
    """900 wide, with its crater at 0, -420."""
    cracks = "".join(
        through(_on_the_cone(ridge, reach * step / 8) for step in range(9))
        for ridge, reach in ((5, 0.14), (9, 0.26), (13, 0.17), (17, 0.32))
    )
    rim = "M-88-420L-74-440L-50-438L-30-452L0-446L26-453L52-441L74-440L88-420Q60-392 0-393Q-60-392-88-420Z"
    return group(
        oval(30, -104, 440, 122, INK, 0.25),
        _flank(),
        path(rim, "#d9825a", swell=4),
        oval(0, -421, 73, 21, "#4a1f2c"),
        oval(0, -415, 65, 15, RED),
        line(cracks, RED, 8),
        line(cracks, ORANGE, 4.5),
        line(cracks, GOLD, 1.6),
        oval(0, -413, 56, 12, ORANGE),
        oval(-4, -413, 36, 7, GOLD),
        oval(-8, -413, 16, 3.4, BULB),
        glow(0, -420, 100, ORANGE, 0.35, 0.55),
    )


def _fern_leaf(reach: float, lift: float, colour: str) -> str:
    """It arches up and out from the origin, with a row of leaflets on each side."""
    spine = [(reach * t, -lift * t * (2.6 - 1.9 * t)) for t in (step / 7 for step in range(8))]
    leaflets = []
    for step, ((x, y), (next_x, next_y)) in enumerate(pairwise(spine)):
        size = (8 - step * 0.9) / math.hypot(next_x - x, next_y - y)
        across, down = (y - next_y) * size, (next_x - x) * size
        leaflets.append(through([(next_x + across, next_y + down), (x, y), (next_x - across, next_y - down)]))
    return (
        line("".join(leaflets[1:]), colour, 3.6) + line(through(spine[1:]), colour, 5) + line(through(spine), colour, 3)
    )


def rosette(bright: str = FERN, deep: str = DEEP_FERN) -> str:
    behind = (_fern_leaf(reach, lift, deep) for reach, lift in ((-40, 10), (40, 10), (-14, 44), (16, 42)))
    in_front = (_fern_leaf(reach, lift, bright) for reach, lift in ((-34, 28), (34, 28), (-24, -6), (22, -8)))
    return group(*behind, *in_front, line("M0 0V-22a5 5 0 1 1 5 5", light(bright, 0.4), 2.8))


def tree_fern(height: float = 26) -> str:
    return group(
        oval(10, 0, 26, 7, INK, 0.22),
        path(f"M-7 0L-4 {-height}H4L7 0Z", "#7a4630", swell=2),
        line("M-4-6l4 3l4-3M-4-13l4 3l4-3", "#4a2a22", 1.4),
        at(0, -height, rosette()),
    )


def lava_crack() -> str:
    course = "M-62-14L-40-22L-24-14L-2-26L20-18L38-28L62-22M-24-14L-18 0L-30 6M20-18L30-4L48-2M-2-26L-8-38"
    return group(
        glow(0, -18, 76, RED, 0.4, 0.42), line(course, "#7a2320", 8), line(course, ORANGE, 4), line(course, GOLD, 1.2)
    )


def sinter_terraces() -> str:
    """Basins of hot water, each spilling into those below."""

    def basin(x: float, y: float, radius: float) -> str:
        return at(x, y, drum(0, 0, 0, radius, 12, "#f6e6d0"), oval(0, -12, radius - 4, radius * 0.42 - 3, SPRING))

    basins = (0, -40, 30), (-28, -24, 30), (28, -22, 32), (-50, -4, 26), (52, -3, 25), (0, 0, 34)
    return group(oval(4, -4, 84, 22, "#e89a3c"), *(basin(*each) for each in basins), steam(0, -54, 0.9))


def torch_lily() -> str:
    spikes = (-9, -22), (1, -31), (10, -20)
    return group(
        at(0, -1, rosette(DEEP_FERN), scale=0.45),
        *(
            line(f"M{x / 3} 0L{x} {y}", DEEP_FERN, 1.6) + oval(x, y, 3.4, 5, GOLD) + oval(x, y - 4, 3.6, 5.5, RED)
            for x, y in spikes
        ),
    )


def columns() -> str:
    """Of basalt, each with six sides."""

    def column(x: float, y: float, height: float) -> str:
        return at(
            x,
            y,
            path(f"M-9 0L-4 4H4L9 0V{-height}H-9Z", BASALT, swell=1),
            path(f"M4 4L9 0V{-height}H4Z", "#35303f", swell=1),
            at(0, -height, path("M-9 0L-4 4H4L9 0L4-4H-4Z", "#8f8899", swell=1)),
        )

    spots = (-8, -8, 46), (9, -8, 54), (-24, -2, 26), (25, -2, 32), (0, 0, 30), (-15, 6, 12), (16, 6, 17), (33, 6, 8)
    return group(oval(8, 5, 42, 9, INK, 0.22), *(column(*spot) for spot in spots))


def steam(x: float, y: float, size: float) -> str:
    wisps = "M-9 0q-6-7 0-14t0-14M2-3q-6-8 0-16t0-17M12 0q-5-6 0-12t0-11"
    return at(x, y, line(wisps, WHITE, 4.5, 0.6), scale=size)


def hot_spring() -> str:
    shore = "M-66-28C-72-56-26-60 0-56C30-64 72-52 67-26C62-2 28 0 4-3C-28 4-62-2-66-28Z"
    rings = (1.14, "#b8502e"), (1.04, "#f08a2e"), (0.92, "#ffd65a"), (0.8, "#a5ecc4"), (0.66, SPRING), (0.4, "#2fb4dc")
    water = (at(0, -29, at(0, 29, path(shore, colour)), scale=size) for size, colour in rings)
    return group(*water, steam(-14, -32, 1), steam(26, -26, 0.7))


def geyser() -> str:
    spray = (-13, -68, 10), (12, -72, 11), (0, -84, 13), (-22, -56, 6), (22, -58, 6)
    return group(
        oval(0, 0, 34, 12, "#f0a040"),
        drum(0, 0, 0, 24, 10, "#efe2c4", 12),
        oval(0, -10, 9, 3.5, SPRING),
        path("M-4-10L-11-68H11L4-10Z", FOAM, swell=2),
        line("M1-14L4-60", SPRING, 2.5),
        *(disc(x + 1, y + 2, r, "#c5e9ee") + disc(x, y, r * 0.92, WHITE) for x, y, r in spray),
    )


def stone_head() -> str:
    return group(
        oval(8, 0, 22, 6, INK, 0.22),
        path("M-14 0L-12-50H11L14 0Z", "#9a8f92", swell=4),
        path("M6-50H11L14 0H8Z", "#6f6672", swell=4),
        box(-11, -62, 22, 11, "#b5563f", 3),
        line("M-10-38H-4M3-38H9M-6-13H5", "#3d3644", 3.4),
        path("M-1-38L-5-22H4Z", "#bdb2b0", swell=2),
        at(-12, 4, rosette(), scale=0.4),
    )


def thicket(seed: int) -> str:
    luck = random.Random(seed)
    side = 1 if seed % 2 else -1
    stone = at(0, 0, columns(), scale=0.8) if seed > 2 else at(0, -6, rosette("#f08a3c", "#b5482e"), scale=0.9)
    return group(
        at(34 * side, -4, stone),
        at(-24 * side, -8, tree_fern(luck.uniform(26, 40)), scale=1.1),
        at(-44 * side, 12, rosette(), scale=0.55),
        at(10 * side, 2, rock(BASALT), scale=0.6),
        at(38 * side, 19, torch_lily()),
    )


def _fire_bowl(x: float, y: float, z: float) -> str:
    flame = path("M-5-5Q-6-12-1-19Q0-13 3-14Q7-9 5-5Z", ORANGE) + oval(0, -8, 2.6, 4, BULB)
    return upright(x, y, z, flame, path("M-7-6H7L3 0H-3Z", GOLD, swell=1))


def basalt_house() -> str:
    front = line("M-19-8h38M-19-15h38", tone(PUMICE, -0.2), 0.8) + door(-8, 10, 15, OWNER) + pane(8, -6, 10, 9)
    return group(
        cast(42, 32, 36),
        block(0, 0, 0, (42, 34, 4), BASALT),
        block(0, 0, 4, (38, 30, 19), PUMICE, front, pane(0, -6, 11, 9)),
        *(block(0, 0, 23 + 7 * step, (46 - 13 * step, 38 - 11 * step, 7), OWNER) for step in range(3)),
        _fire_bowl(0, 0, 44),
    )


def fire_temple() -> str:
    parts = [cast(108, 50, 70), block(0, 0, 0, (112, 56, 5), BASALT)]
    for step, count in enumerate((7, 5, 3)):
        width, depth, z = 100 - 27 * step, 48 - 10 * step, 5 + 30 * step
        front = panes(count, 13, -4, 8, 12) + eave_shade(width, 21)
        parts += [
            block(0, 0, z, (width, depth, 21), PUMICE, front, panes(2, depth / 2.4, -4, 8, 12)),
            block(0, 0, z + 21, (width + 9, depth + 8, 9), OWNER, top=tone(OWNER, 0.22)),
        ]
    return group(
        *parts,
        hip(0, 0, 95, (40, 26, 16), courses=3),
        at(0, -108, _fire_bowl(0, 0, 0), scale=1.6),
        *(_fire_bowl(x, -24, 35) for x in (-48, 48)),
        star_sign(4, 0, -29, 31),
    )


def _glass_dome(x: float, y: float, radius: float) -> str:
    """Of triangles in the owner's colour, with a few of glass."""
    rows = [
        [
            (-reach * math.cos(math.pi * step / 10), height + reach * 0.36 * math.sin(math.pi * step / 10))
            for step in steps
        ]
        for reach, height, steps in (
            (20, 0, (0, 2, 4, 6, 8, 10)),
            (18, -11, (0, 1, 3, 5, 7, 9, 10)),
            (11, -20, (0, 2, 4, 6, 8, 10)),
        )
    ]
    low, middle, high = rows
    triangles = [(row[n], row[n + 1], middle[n + 1]) for row in (low, high) for n in range(5)]
    triangles += [(middle[n], middle[n + 1], row[n]) for row in (low, high) for n in range(6)]
    triangles += [(high[n], high[n + 1], (0, -25)) for n in range(5)]
    parts = []
    for number, corners in enumerate(triangles):
        light = -sum(corner[0] for corner in corners) / 130 + (0.12 if number < 10 else -0.04)
        outline = through(corners) + "Z"
        parts += [path(outline, GLASS if number in (1, 2, 3) else tone(OWNER, light)), line(outline, PAPER, 0.55)]
    return at(x, y, *parts, scale=radius / 20)


def _tub(x: float, y: float, radius: float) -> str:
    water = oval(0, -6, radius - 2, (radius - 2) * 0.4, SPRING)
    return at(x, y, drum(0, 0, 0, radius, 6, "#b98552"), water, steam(0, -7, radius / 24))


def bath_house() -> str:
    return group(oval(8, 2, 30, 11, INK, 0.2), drum(0, 0, 0, 24, 9, PUMICE), _glass_dome(0, -9, 26), _tub(-20, 10, 10))


def spa_hotel() -> str:
    return group(
        oval(14, 2, 68, 22, INK, 0.2),
        drum(0, 8, 0, 42, 56, PUMICE),
        upright(0, 8, 0, panes(5, 15, 10, 9, 18, OWNER, True), panes(5, 15, -20, 9, 14, "", True)),
        _glass_dome(4, -60, 48),
        line("M4-120v-12", GOLD, 2.4),
        *(at(x, 6, drum(0, 0, 0, 21, 20, PUMICE), _glass_dome(0, -20, 24)) for x in (-46, 52)),
        _tub(-18, 20, 16),
        star_sign(3, 14, -20, 40),
    )


STYLES = {"temple": (basalt_house, fire_temple), "spa": (bath_house, spa_hotel)}
WILDS = {"ferns": (thicket, ("#38583c", "#241f2c", "#8a8490"))}


def sprites() -> dict[str, tuple[int, int, str]]:
    return {
        "great-volcano": (960, 520, at(0, -10, great_volcano())),
        "tree-fern": (92, 96, tree_fern()),
        "torch-lily": (52, 64, torch_lily()),
        "bright-fern": (72, 56, at(0, -4, rosette(), scale=0.7)),
        "copper-fern": (72, 56, at(0, -4, rosette("#f08a3c", "#b5482e"), scale=0.7)),
        "lava-crack": (156, 72, lava_crack()),
        "sinter-terraces": (180, 104, sinter_terraces()),
        "basalt-columns": (104, 92, columns()),
        "hot-spring": (164, 96, hot_spring()),
        "geyser": (76, 120, geyser()),
        "stone-head": (64, 88, stone_head()),
        "hot-tub": (44, 60, _tub(0, 0, 18)),
    }
