"""Pale pink and turquoise: mangroves, lotus flowers and houses on stilts."""

import random

from tools.art.fittings import canes, rail, star_sign, stilts
from tools.art.palette import FOAM, GOLD, INK, PAPER, STRAW, TIMBER, WHITE, WOOD
from tools.art.solids import BULB, GLASS, OWNER, block, bulbs, cast, cone, drum, hip, pane, panes, tone, upright
from tools.art.svg import at, box, disc, group, line, oval, path
from tools.art.wilds import crown

MINTS = ("#1d7a6c", "#2f9f83", "#5cc79a", "#a5e8b4")
ROSES = ("#d9739b", "#f094b4", "#ffb9cd", "#ffe0e6")
ROOT = "#8a5a4a"
REED = "#fbe9c6"
LOTUS = "#ff9fc0"


def mangrove(seed: int, leaves: tuple[str, ...] = MINTS) -> str:
    roots = "M0-24Q-22-24-27 0M0-20Q-12-16-13 4M0-24Q22-24 26 1M0-20Q10-16 11 5M-14-20Q-19-12-19-3M0-20V0"
    return group(
        oval(3, 1, 34, 8, INK, 0.14),
        line(roots, ROOT, 3.2),
        line("M0-20V-36M0-28L-16-44M0-28L17-42", ROOT, 5.5),
        at(-20, -45, crown(seed, 46, leaves), squash=0.85),
        at(21, -44, crown(seed + 1, 44, leaves), squash=0.85),
        at(0, -56, crown(seed + 2, 56, leaves), squash=0.85),
    )


def reeds() -> str:
    heads = (-11, -27), (-1, -35), (10, -29)
    return group(
        line("M-3 0Q-8-14-19-19M3 0Q9-12 20-16M0 0Q-4-16-6-24M1 0Q4-14 5-22", "#4fae7c", 2.4),
        *(line(f"M{x / 4} 0L{x} {y}", "#7cc48a", 1.6) + line(f"M{x} {y}v6", "#a8654a", 4) for x, y in heads),
    )


def lotus(x: float, y: float, size: float, colour: str = LOTUS) -> str:
    petal = "M0 0Q-7-8 0-17Q7-8 0 0Z"
    fan = (-68, -0.2), (68, -0.3), (-36, 0.1), (36, 0), (0, 0.4)
    return at(x, y, *(at(0, 0, path(petal, tone(colour, light)), turn=turn) for turn, light in fan), scale=size)


def lily_pads() -> str:
    pads = (-22, -6, 14), (6, -14, 11), (20, 0, 15), (-5, 5, 9)
    return group(
        *(oval(x, y + 1.5, r, r * 0.45, "#2a9673") + oval(x, y, r, r * 0.45, "#66cf8f") for x, y, r in pads),
        lotus(-21, -6, 0.8),
        lotus(20, 0, 0.7, "#fff0f4"),
    )


def thicket(seed: int) -> str:
    luck = random.Random(seed)
    side = 1 if seed % 2 else -1
    return group(
        oval(-28 * side, 12, 24, 8, "#7fdedb"),
        at(24 * side, -6, mangrove(seed, ROSES if seed == 2 else MINTS), scale=luck.uniform(1, 1.15)),
        at(-34 * side, -6, mangrove(seed + 5, ROSES if seed == 3 else MINTS), scale=luck.uniform(0.65, 0.8)),
        at(48 * side, 16, reeds(), scale=0.8),
        lotus(-36 * side, 15, 0.8),
    )


def great_mangrove() -> str:
    """With a tree house and lanterns."""
    roots = "".join(f"M{x / 8} -62Q{x * 0.85} -{64 - abs(x) // 6} {x} {10 - abs(x) // 8}" for x in range(-84, 85, 21))
    boughs = "M0-56V-120M0-84Q-30-112-78-124M0-88Q36-112 80-122M0-112L-30-156M0-112L34-156"
    crowns = (-84, -128, 92), (86, -126, 90), (-44, -160, 104), (48, -158, 100), (0, -182, 96)
    lanterns = (-112, -92), (-76, -86), (72, -84), (110, -92)
    return group(
        oval(0, 2, 104, 20, FOAM, 0.55),
        line(roots, tone(ROOT, -0.3), 9),
        at(-1, -1, line(roots, ROOT, 5.5)),
        line(boughs, ROOT, 15),
        *(line(f"M{x} {y}v-24", ROOT, 1) + oval(x, y, 5, 6.5, BULB) for x, y in lanterns),
        *(at(x, y, crown(x, size, MINTS), squash=0.85) for x, y, size in crowns),
        *(lotus(x + size / 8, y - 2, 0.9) for x, y, size in crowns),
        drum(0, 0, 64, 34, 5, TIMBER),
        drum(0, 0, 69, 22, 24, REED),
        upright(0, 0, 64, panes(3, 13, 0, 8, 14, "", True)),
        cone(0, 0, 94, 34, 26, STRAW),
    )


def fishing_hut() -> str:
    return group(
        oval(2, 2, 30, 8, FOAM, 0.5),
        stilts(30, 22, 14),
        block(0, -2, 12, (42, 32, 2), TIMBER),
        block(0, 1, 14, (26, 20, 15), REED, panes(2, 11, -3, 6, 9), pane(0, -3, 7, 9)),
        hip(0, 1, 28, (38, 30, 17), "#e2bd82", ribs=8),
    )


def outrigger() -> str:
    return group(
        oval(0, 1, 32, 5, FOAM, 0.55),
        path("M-8-8L-20-52Q2-38 26-42Z", "#ffd3dc", swell=1.5),
        line("M-8-8L-21-54M-8-8L28-43", WOOD, 1.8),
        path("M-29-11Q0-3 29-11Q22 1 0 1Q-22 1-29-11Z", WOOD, swell=1.5),
        line("M-10-5L-14 7M10-5L7 7M-24 7H18", TIMBER, 2.6),
    )


def salt_heaps() -> str:
    heaps = (-16, -5, 0.8), (16, -3, 0.7), (0, 3, 1)
    heap = path("M-16 0L0-21L16 0Q0 6-16 0Z", WHITE, swell=2) + path("M0-21L16 0L5 3Z", "#ecd3e0", swell=2)
    return group(*(at(x, y, heap, scale=size) for x, y, size in heaps))


def _horned_roof(y: float, half: float, rise: float) -> str:
    """It sags in the middle, and sweeps up to a horn at each end."""
    tip, eave = half * 1.18, half * 0.86
    top = f"M{-tip} {-rise * 1.5}Q0 {-rise * 0.25} {tip} {-rise * 1.5}"
    ribs = "".join(f"M{eave * n / 4} 2L{half * n / 4} {-rise * (0.8 + n * n * 0.03)}" for n in range(-3, 4))
    return at(
        2,
        y,
        path(f"{top}L{eave} 0Q0 8 {-eave} 0Z", OWNER, swell=2),
        path(f"M{half * 0.5} {-rise}L{tip} {-rise * 1.5}L{eave} 0L{half * 0.4} 3Z", tone(OWNER, -0.25), swell=1),
        line(ribs, tone(OWNER, -0.3), 0.9),
        line(f"M{-eave} 0Q0 8 {eave} 0", STRAW, 3),
        line(top, tone(OWNER, 0.5), 2.4),
    )


def stilt_house() -> str:
    front = canes(32, 18, REED) + panes(2, 14, -3, 8, 11, WHITE)
    return group(
        cast(36, 28, 40),
        stilts(32, 24, 14),
        block(0, -2, 12, (42, 32, 2), OWNER),
        block(0, 0, 14, (32, 22, 19), REED, front, pane(0, -3, 9, 11)),
        _horned_roof(-33, 27, 18),
        line("M-12-9L-17 6M-5-8L-10 7M-14-4h7M-15.5 1h7", WOOD, 1.5),
    )


def stilt_hotel() -> str:
    def floor(z: float, width: float, count: int) -> str:
        front = canes(width, 28, REED) + panes(count, 15, -4, 9, 14, WHITE, True)
        return block(0, 2, z, (width, 32, 28), REED, front, panes(2, 14, -4, 8, 13))

    return group(
        cast(104, 44, 70),
        stilts(96, 40, 20),
        stilts(48, 40, 20),
        block(0, -2, 18, (112, 50, 4), OWNER),
        floor(22, 90, 5),
        rail(108, -26, 22, WHITE),
        _horned_roof(-50, 62, 24),
        floor(66, 50, 3),
        _horned_roof(-94, 42, 27),
        bulbs((-52, -28, 16), (54, -28, 16), 9, 3),
        star_sign(3, 4, -22, 54),
    )


def _petals(y: float, half: float, height: float) -> str:
    """A roof like an open lotus flower."""
    petal = f"M0 0Q{-half * 0.62} {-height * 0.5} 0 {-height}Q{half * 0.62} {-height * 0.5} 0 0Z"
    fan = (0, 0, -0.3, 1.1), (-0.3, -24, 0.15, 1), (0.3, 24, -0.3, 1), (-0.5, -56, 0.25, 0.85), (0.5, 56, -0.2, 0.85)
    front = (-0.2, -24, 0.12, 0.8), (0.2, 24, -0.1, 0.8), (0, 0, 0.3, 0.72)
    return group(
        *(
            at(x * half, y, path(petal, tone(OWNER, light), swell=1.5), turn=turn, scale=size)
            for x, turn, light, size in (*fan, *front)
        )
    )


def lotus_house() -> str:
    return group(
        oval(8, 2, 28, 11, INK, 0.2),
        drum(0, 0, 0, 23, 3, OWNER),
        drum(0, 0, 3, 17, 22, "#fff2f0"),
        upright(0, 0, -2, pane(-1, 0, 8, 15, OWNER, True), pane(-11, -6, 4, 9, "", True), pane(10, -6, 4, 9)),
        _petals(-18, 23, 33),
    )


def lotus_hotel() -> str:
    def tier(x: float, z: float, radius: float, count: int) -> str:
        windows = panes(count, radius * 1.7 / count, radius * 0.26, 7, 16, OWNER, True)
        body = drum(0, 0, z, radius + 5, 4, OWNER) + drum(0, 0, z + 4, radius, 27, "#fff2f0")
        return at(x, 0, body, upright(0, 0, z + 7, windows))

    return group(
        oval(14, 2, 66, 22, INK, 0.2),
        *(tier(x, 2, 17, 2) + at(x, 0, _petals(-28, 20, 30)) for x in (-48, 50)),
        tier(0, -4, 38, 5),
        tier(0, 27, 30, 4),
        tier(0, 58, 22, 3),
        _petals(-82, 40, 52),
        disc(0, -136, 3.5, GOLD),
        star_sign(4, 8, -18, 24),
    )


def water_pavilion() -> str:
    columns = group(*(box(x - 1.5, -34, 3, 28, WHITE) for x in (-22, -8, 8, 22)))
    return group(
        oval(0, 2, 42, 12, FOAM, 0.55),
        drum(0, 0, 0, 33, 6, "#f4e3dd"),
        box(-20, -32, 40, 20, GLASS),
        columns,
        cone(0, 0, 34, 38, 22, "#f7b9c8", PAPER),
        cone(0, 0, 52, 18, 18, "#f7b9c8", PAPER),
        disc(0, -72, 3, BULB),
    )


STYLES = {"stilts": (stilt_house, stilt_hotel), "lotus": (lotus_house, lotus_hotel)}
WILDS = {"mangroves": (thicket, ("#7fcf9f", "#a87468", "#b5e8b8"))}


def sprites() -> dict[str, tuple[int, int, str]]:
    return {
        "mangrove": (96, 100, mangrove(1)),
        "pink-mangrove": (96, 100, mangrove(4, ROSES)),
        "great-mangrove": (272, 238, at(0, -4, great_mangrove())),
        "reeds": (48, 60, reeds()),
        "lily-pads": (80, 44, lily_pads()),
        "fishing-hut": (72, 72, fishing_hut()),
        "outrigger": (72, 80, outrigger()),
        "salt-heaps": (64, 48, salt_heaps()),
        "water-pavilion": (88, 100, water_pavilion()),
    }
