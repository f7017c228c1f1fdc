"""A house and a hotel in each style. Those here are the colour groups' own. Their roofs take the owner's colour."""

from tools.art import isles
from tools.art.fittings import DOOR, boards, canes, door, life_ring, rail, star_sign, stilts
from tools.art.nature import fern
from tools.art.palette import CORAL, GOLD, INK, JUNGLE, LAGOON, LIME, PALM, PAPER, STRAW, WHITE, WOOD
from tools.art.shapes import ball, stripes
from tools.art.solids import (
    BULB,
    GLASS,
    OWNER,
    beam,
    block,
    bulbs,
    cast,
    cone,
    dome,
    drum,
    eave_shade,
    gable,
    hip,
    on_front,
    on_top,
    pane,
    panes,
    peak,
    pennant,
    standing,
    tone,
    upright,
)  # fmt: skip
from tools.art.svg import at, box, disc, group, line, oval, path

DRIFTWOOD = "#c9a783"
CLAPBOARD = "#eef8fb"
STUCCO = "#ffe6e6"
BAMBOO = "#f0cf8a"
ADOBE = "#fbe0bd"
SANDSTONE = "#fff1c9"
TEAK = "#b98552"
MARBLE = "#f8f6f4"


def shack() -> str:
    front = boards(36, 22, DRIFTWOOD) + door(-8, 10, 16) + pane(8, -7, 9, 8, PAPER) + eave_shade(36, 22)
    return group(
        cast(40, 30, 40),
        stilts(34, 26, 8),
        block(0, -2, 6, (42, 34, 2), WOOD),
        block(0, 1, 8, (36, 26, 22), DRIFTWOOD, front, boards(26, 22, DRIFTWOOD) + pane(0, -7, 9, 8)),
        gable(0, 1, 28, (46, 36, 15), DRIFTWOOD, ribs=8),
        on_front(7, -9, 33, box(0, -5, 10, 7, tone(OWNER, 0.4), 1)),
        beam("#56606e", 3.4, (-12, 4, 40), (-12, 4, 48), (-15, 4, 51)),
    )


def wreck_inn() -> str:
    """Shacks piled on a stranded ship."""
    hull = group(
        path("M-64-40Q-30-24 34-28L38-40H62Q64-6 44 12Q0 22-38 6Q-58-12-64-40Z", "#8a5636", swell=2),
        path("M-52-9Q0 12 58-8Q53 5 44 12Q0 22-38 6Z", "#6b4028", swell=2),
        line("M-59-24Q-10-4 61-19M-54-14Q0 6 59-11", "#6b4028", 0.9),
        line("M-63-37Q-30-19 35-24L40-36H61", OWNER, 7),
        line("M-64-41L-78-52", "#8a5636", 3.5),
        *(disc(x, y, 5.2, GOLD) + disc(x, y, 3.7, GLASS) for x, y in ((-36, -15), (-18, -11), (28, -11), (46, -16))),
        at(5, 15, door(0, 15, 27, GOLD), door(0, 11, 25, GLASS)),
    )
    lower = boards(58, 34, DRIFTWOOD) + panes(3, 18, -15, 10, 11, PAPER) + eave_shade(58, 34)
    upper = boards(36, 26, "#e0c7a4") + panes(2, 16, -7, 9, 11, PAPER) + life_ring(0, -25)
    return group(
        cast(100, 44, 80),
        beam(DOOR, 3, (-44, 0, 20), (-44, 0, 122)),
        upright(
            -44,
            0,
            62,
            path("M-17-44H15Q22-22 15 0H-19Q-11-22-17-44Z", PAPER, swell=1),
            path("M-15-30H18L18.5-15H-15Z", OWNER),
        ),
        pennant(-44, 0, 114),
        block(8, 6, 18, (58, 36, 34), DRIFTWOOD, lower, boards(36, 34, DRIFTWOOD) + panes(2, 16, -15, 9, 11)),
        hip(8, 6, 51, (72, 50, 17), ribs=11),
        block(12, 8, 62, (36, 26, 26), "#e0c7a4", upper, pane(0, -7, 10, 11)),
        peak(12, 8, 86, (48, 34, 24), "#e0c7a4", front=life_ring(0, -7)),
        bulbs((-44, 0, 112), (12, -9, 108), 7, 7),
        hull,
        star_sign(2, 12, -20, 56),
    )


def cabana() -> str:
    bands = group(*(box(-15 + 10 * band, -24, 5, 24, tone(OWNER, 0.5)) for band in range(3)))
    board = path("M0 0Q-6-14 0-28Q6-14 0 0Z", GOLD, swell=1) + line("M0-3V-24", CORAL, 1.4)
    return group(
        cast(34, 34, 40),
        block(0, -3, 0, (38, 42, 3), "#e6cfa3"),
        block(0, 0, 3, (30, 32, 24), CLAPBOARD, bands + pane(0, 0, 11, 18, WHITE, True), panes(2, 14, -9, 8, 9)),
        peak(0, 0, 25, (42, 40, 21), CLAPBOARD, front=disc(0, -7, 4.2, OWNER) + disc(0, -7, 2.8, GLASS)),
        upright(-21, -18, 1, at(0, 0, board, turn=9, scale=0.85)),
    )


def lighthouse_inn() -> str:
    front = boards(74, 50, CLAPBOARD) + panes(4, 18, -31, 9, 12, OWNER) + panes(4, 18, -6, 9, 14, WHITE)
    rings = [drum(-38, -10, 18 * n, 21 - 1.5 * n, 18, OWNER if n % 2 else CLAPBOARD, 19.5 - 1.5 * n) for n in range(5)]
    dormer = block(0, 0, 0, (16, 14, 10), CLAPBOARD, pane(0, -1, 7, 8)) + peak(0, 0, 9, (22, 18, 10), CLAPBOARD)
    return group(
        cast(108, 44, 70),
        block(
            14,
            2,
            0,
            (74, 42, 50),
            CLAPBOARD,
            front + eave_shade(74, 50),
            panes(2, 18, -31, 9, 12) + panes(2, 18, -8, 9, 12),
        ),
        gable(14, 2, 49, (84, 52, 30), CLAPBOARD, ribs=10),
        *(upright(x, -12, 56, dormer) for x in (6, 34)),
        on_front(-21, -22, 27, stripes(0, 0, 74, 5, 10, OWNER)),
        *rings,
        upright(-38, -10, 0, at(-3, 8, door(0, 12, 18)), pane(-3, -33, 6, 10, "", True), pane(-2, -70, 6, 9, "", True)),
        drum(-38, -10, 90, 19, 3, "#34495e"),
        drum(-38, -10, 93, 11, 15, BULB),
        upright(-38, -10, 90, line("M-5 1V-14M5 1V-14M-19-7Q0 6 19-7M-19-7V-1M19-7V-1", "#34495e", 1.2)),
        cone(-38, -10, 108, 17, 20),
        star_sign(3, 20, -24, 52),
    )


def deco_villa() -> str:
    front = pane(8, -7, 14, 9) + box(-1, -19, 20, 2.5, OWNER) + door(-9, 9, 15, OWNER)
    return group(
        cast(42, 32, 36),
        block(0, 0, 0, (42, 32, 22), STUCCO, front, panes(2, 13, -8, 8, 8)),
        block(0, 0, 22, (46, 36, 4), OWNER, top=tone(OWNER, 0.15)),
        drum(-6, 2, 26, 14, 15, STUCCO),
        upright(-6, 2, 26, line("M-12-5Q0 2 12-5", GLASS, 5)),
        drum(-6, 2, 41, 17, 4, OWNER),
        upright(14, -6, 26, at(0, 0, fern(), scale=0.22)),
    )


def deco_hotel() -> str:
    def wing(x: float, floors: int) -> str:
        storey = group(
            *(panes(3, 10, -8 - 18 * n, 8, 9) + box(-18, -21 - 18 * n, 36, 3.5, OWNER) for n in range(floors))
        )
        side = group(*(panes(2, 16, -8 - 18 * n, 10, 9) for n in range(floors)))
        high = 18 * floors + 4
        return block(x, 2, 0, (36, 42, high), STUCCO, storey, side) + block(
            x, 2, high, (41, 47, 5), OWNER, top=tone(OWNER, 0.12)
        )

    fins = box(-9, -92, 18, 64, GLASS, 9) + line("M-3-91V-28M3-91V-28", STUCCO, 1.6)
    fins += line("M-13.5-24V-98M13.5-24V-98", OWNER, 3) + pane(0, 0, 16, 17, GOLD)
    return group(
        cast(104, 44, 80),
        wing(-34, 4),
        block(0, -2, 0, (32, 50, 102), "#fff5f0", fins),
        block(0, -2, 102, (36, 54, 5), OWNER, top=tone(OWNER, 0.12)),
        block(0, -2, 107, (22, 32, 9), "#fff5f0", panes(3, 6, -2, 3, 5)),
        block(0, -2, 116, (13, 20, 7), OWNER),
        beam(GOLD, 2, (0, -2, 123), (0, -2, 138)),
        wing(34, 3),
        on_top(35, 0, 63, box(-13, -14, 26, 28, WHITE, 6), box(-11, -12, 22, 24, LAGOON, 5)),
        block(0, -32, 19, (40, 14, 4), OWNER),
        star_sign(3, 0, -34, 30),
    )


def _round_hut(x: float, y: float, z: float, radius: float, wall: float, roof: float) -> str:
    walls = canes(2 * radius, wall, BAMBOO) + at(
        -radius * 0.2, radius * 0.38, pane(0, 0, radius * 0.6, wall * 0.9, DOOR, True)
    )
    tuft = line("M0 2L-4-7M0 2V-9M0 2L4-7", STRAW, 2) + line("M-3 2H3", DOOR, 2.4)
    return group(
        drum(x, y, z, radius, wall, BAMBOO),
        upright(x, y, z, walls),
        cone(x, y, z + wall + 2, radius * 1.42, roof * 0.8, STRAW),
        cone(x, y, z + wall + 6, radius * 1.34, roof),
        upright(x, y, z + wall + roof + 4, tuft),
    )


def tiki_hut() -> str:
    return oval(9, 1, 28, 11, INK, 0.2) + _round_hut(0, 0, 0, 19, 19, 26)


def _totem() -> str:
    eyes = disc(-3, -22, 2.4, BULB) + disc(3, -22, 2.4, BULB) + box(-4, -16, 8, 4, PAPER, 2)
    return (
        box(-6.5, -30, 13, 30, DOOR, 4)
        + eyes
        + line("M-6-8H6M-6-27H6", OWNER, 2.4)
        + path("M-4-30Q-4-37 0-43Q5-36 4-30Z", BULB)
    )


def tiki_lodge() -> str:
    def prow(z: float, size: float) -> str:
        face = path("M-34 0Q-14-30 0-76Q14-30 34 0Z", DOOR) + path("M-22-5Q-9-26 0-54Q9-26 22-5Z", GLASS)
        face += line("M0-5V-54M-16-16H16M-10-29H10M-11-5L0-29L11-5", BAMBOO, 2)
        roof = path("M0-80Q22-62 38-66Q46-30 60-12L38 6Q14-26 0-80Z", tone(OWNER, -0.25), swell=2)
        roof += line("M12-66Q24-28 45 0M25-63Q35-28 53-6", tone(OWNER, -0.45), 1)
        edge = line("M-38 3Q-14-30 0-80Q14-28 38 6", STRAW, 11) + line("M-38 0Q-14-33 0-82Q14-31 38 3", OWNER, 9)
        return upright(-6, -8, z, roof, face, edge, line("M-7-94L0-80L7-94", DOOR, 3), scale=size)

    return group(
        cast(104, 44, 70),
        _round_hut(-43, 4, 0, 17, 26, 30),
        block(
            0,
            4,
            0,
            (62, 44, 38),
            BAMBOO,
            canes(62, 38, BAMBOO) + panes(3, 19, -2, 12, 22, DOOR, True),
            panes(2, 18, -12, 10, 14),
        ),
        prow(36, 1.02),
        _round_hut(47, -10, 0, 16, 20, 26),
        *(upright(x, -30, 0, _totem(), scale=0.85) for x in (-24, 26)),
        star_sign(3, 0, -22, 37),
    )


def _blossom(x: float, y: float) -> str:
    spots = ((0, 0, 4.5), (4, -5, 4), (-2, -9, 3.5), (2, -14, 3))
    return group(
        *(disc(x + dx, y + dy, r, PALM) + disc(x + dx - 1, y + dy - 1, r * 0.6, "#ff8fc0") for dx, dy, r in spots)
    )


def casita() -> str:
    front = door(-9, 10, 17) + pane(8, -7, 9, 12, WHITE, True) + eave_shade(40, 24) + _blossom(-19, -3)
    return group(
        cast(40, 30, 38),
        block(0, 0, 0, (40, 30, 24), ADOBE, front, pane(0, -7, 9, 12, "", True)),
        hip(0, 0, 23, (50, 40, 19), ribs=9),
        block(11, 2, 34, (7, 7, 12), ADOBE, top=DOOR),
    )


def hacienda() -> str:
    front = panes(4, 18, 0, 12, 21, WHITE, True) + panes(4, 18, -35, 9, 14, WHITE, True) + eave_shade(78, 58)
    side = panes(2, 18, -35, 9, 14, "", True) + panes(2, 18, -6, 9, 14, "", True)
    bell = door(0, 14, 20, DOOR) + path("M-5-5Q-4-15 0-15Q4-15 5-5Z", BULB)
    tower = at(0, -78, bell) + pane(0, -44, 8, 15, WHITE, True) + door(0, 15, 25) + box(-15, -73, 30, 3, OWNER)
    return group(
        cast(108, 44, 74),
        block(-14, 4, 0, (78, 40, 58), ADOBE, front, side),
        hip(-14, 4, 57, (90, 52, 27), ribs=14),
        on_front(-53, -20, 31, stripes(0, 0, 78, 4, 12, OWNER)),
        rail(76, -20, 31, DOOR, -14),
        block(
            36,
            -6,
            0,
            (30, 32, 104),
            "#fdebd2",
            tower + eave_shade(30, 104),
            at(0, -78, door(0, 14, 20)) + pane(0, -44, 8, 15),
        ),
        hip(36, -6, 103, (41, 43, 27), ribs=6),
        pennant(36, -6, 128, 11),
        on_front(-52, -22, 0, _blossom(0, -2), _blossom(2, -19), _blossom(71, -2)),
        star_sign(4, -14, -24, 62),
    )


def dome_house() -> str:
    front = pane(-7, 0, 10, 17, OWNER, True) + pane(9, -9, 7, 9, "", True) + line("M-19-22H19", GOLD, 1.6)
    return group(
        cast(38, 32, 40),
        block(0, 0, 0, (38, 32, 24), SANDSTONE, front, panes(2, 13, -8, 7, 10, "", True)),
        drum(0, 0, 24, 16, 4, SANDSTONE),
        dome(0, 0, 28, 18, onion=True),
    )


def palace() -> str:
    def minaret(x: float, y: float, high: float) -> str:
        slits = pane(-1, -high + 20, 5, 11, "", True) + pane(-1, -18, 5, 11, "", True)
        return (
            drum(x, y, 0, 10, high, SANDSTONE, 8)
            + upright(x, y, 0, slits)
            + drum(x, y, high - 3, 12, 3, GOLD)
            + dome(x, y, high, 12, onion=True)
        )

    front = panes(5, 15, -29, 8, 14, OWNER, True) + panes(5, 15, -4, 8, 16, "", True) + line("M-42-25H42", GOLD, 2)
    gate = path("M-11 0V-20Q-11-30 0-36Q11-30 11-20V0Z", OWNER, swell=4) + path(
        "M-8 0V-19Q-8-27 0-32Q8-27 8-19V0Z", GLASS
    )
    return group(
        cast(104, 44, 76),
        minaret(42, 24, 74),
        block(
            0,
            2,
            0,
            (84, 44, 50),
            SANDSTONE,
            front,
            panes(2, 16, -29, 8, 14, "", True) + panes(2, 16, -4, 8, 16, "", True),
        ),
        block(0, 2, 50, (88, 48, 4), OWNER, top=tone(SANDSTONE, -0.08)),
        drum(0, 4, 54, 25, 16, SANDSTONE),
        upright(0, 4, 48, panes(4, 11, 0, 5, 9, "", True)),
        dome(0, 4, 70, 31, onion=True),
        block(0, -23, 0, (32, 8, 44), "#fff8e0", gate),
        minaret(-47, -20, 76),
        minaret(46, -22, 76),
        star_sign(4, 0, -29, 50),
    )


def _flared(z: float, width: float, depth: float, rise: float) -> str:
    """A roof with its corners turned up."""
    tips = [(-1, -1), (1, -1), (1, 1)]
    horns = (
        beam(tone(OWNER, -0.2), 3, (a * width / 2, b * depth / 2, z), (a * (width / 2 + 4), b * (depth / 2 + 2), z + 6))
        for a, b in tips
    )
    return hip(0, 0, z, (width, depth, rise), courses=3) + group(*horns)


def _foliage(x: float, y: float, size: float) -> str:
    lobes = ((-10, 3, 10, JUNGLE), (10, 4, 10, JUNGLE), (0, -4, 13, PALM), (-8, -1, 8, LIME))
    return at(x, y, *(ball(dx, dy, r, r * 0.85, colour) for dx, dy, r, colour in lobes), scale=size)


def jungle_lodge() -> str:
    return group(
        cast(36, 30, 44),
        stilts(30, 24, 10),
        block(0, -1, 8, (42, 34, 2), DOOR),
        block(0, 0, 10, (30, 24, 17), TEAK, panes(2, 13, -3, 9, 11, BAMBOO), pane(0, -3, 12, 11)),
        _flared(27, 44, 38, 14),
        block(0, 0, 35, (14, 12, 7), TEAK),
        _flared(42, 24, 22, 11),
        _foliage(-22, -4, 0.45),
    )


def canopy_hotel() -> str:
    parts = [
        cast(96, 50, 80),
        line("M50-8Q54-50 46-80M-46-10Q-52-40-46-64", DOOR, 7),
        _foliage(44, -88, 1.25),
        _foliage(-46, -72, 1.15),
    ]
    for z, width, depth, high, count in (0, 78, 46, 28, 5), (38, 58, 36, 22, 4), (70, 38, 26, 20, 2):
        front = panes(count, 14, -3, 10, high - 11, BAMBOO) + eave_shade(width, high)
        parts += [
            block(0, 0, z, (width, depth, high), TEAK, front, panes(2, depth / 2.2, -3, 10, high - 11)),
            _flared(z + high, width + 22, depth + 20, 24 if count == 2 else 17),
            bulbs(
                (-width / 2 - 8, -depth / 2 - 10, z + high - 4),
                (width / 2 + 8, -depth / 2 - 10, z + high - 4),
                count + 2,
            ),
        ]
    return group(
        *parts,
        beam(GOLD, 2.4, (0, 0, 112), (0, 0, 128)),
        _foliage(-52, 0, 0.6),
        _foliage(42, 14, 0.55),
        star_sign(4, 0, -30, 36),
    )


def _columns(count: int, pitch: float, height: float) -> str:
    places = [(place - (count - 1) / 2) * pitch for place in range(count)]
    shafts = (box(x - 2.2, -height, 4.4, height, WHITE) + box(x + 0.8, -height, 1.4, height, "#c9d2e0") for x in places)
    return group(*shafts, *(box(x - 3.2, y, 6.4, 2.2, GOLD, 1) for x in places for y in (-height, -2)))


def villa() -> str:
    return group(
        cast(42, 34, 38),
        block(0, -2, 0, (46, 40, 3), "#dfe3ea"),
        block(0, 2, 3, (36, 28, 24), "#d5dbe6", pane(0, 0, 9, 17, "", True), panes(2, 12, -6, 7, 13, "", True)),
        on_front(0, -17, 3, _columns(4, 11, 24)),
        block(0, -1, 27, (42, 38, 3), MARBLE),
        peak(0, -1, 30, (48, 42, 15), MARBLE, front=disc(0, -5, 3, GOLD)),
    )


def grand_hotel() -> str:
    floors = group(
        *(panes(7, 14, -6 - 20 * n, 7, 13, "", n != 1) for n in range(3)), line("M-52-22H52M-52-42H52", GOLD, 1.2)
    )
    side = group(*(panes(3, 12, -6 - 20 * n, 7, 13, "", True) for n in range(3)))
    return group(
        cast(108, 44, 80),
        block(0, -2, 0, (112, 54, 4), "#dfe3ea"),
        block(0, 4, 4, (104, 38, 62), MARBLE, floors + eave_shade(104, 62), side),
        hip(0, 4, 66, (112, 46, 20), courses=3),
        drum(0, 4, 78, 21, 17, MARBLE),
        upright(0, 4, 72, panes(4, 9, 0, 5, 11, "", True)),
        drum(0, 4, 95, 24, 3, GOLD),
        dome(0, 4, 98, 23),
        *(pennant(x, 4, 84, 15) for x in (-34, 34)),
        block(0, -19, 4, (48, 8, 46), "#cdd5e2", pane(0, 0, 13, 22, GOLD, True) + panes(3, 14, -28, 7, 12)),
        on_front(0, -27, 4, _columns(4, 14.5, 46)),
        block(0, -22, 50, (54, 16, 4), MARBLE),
        peak(0, -20, 54, (60, 22, 17), MARBLE, front=disc(0, -6, 3.6, GOLD)),
        on_top(0, -34, 1, box(-8, -8, 16, 16, OWNER)),
        star_sign(5, 0, -31, 50),
    )


STYLES = {
    "brown": (shack, wreck_inn),
    "sky": (cabana, lighthouse_inn),
    "pink": (deco_villa, deco_hotel),
    "orange": (tiki_hut, tiki_lodge),
    "red": (casita, hacienda),
    "yellow": (dome_house, palace),
    "green": (jungle_lodge, canopy_hotel),
    "blue": (villa, grand_hotel),
    **isles.STYLES,
}


def drawings() -> dict[str, str]:
    houses = {f"island/house-{name}": standing(40, 72, 46, 20, house()) for name, (house, _) in STYLES.items()}
    return houses | {f"island/hotel-{name}": standing(82, 146, 90, 30, hotel()) for name, (_, hotel) in STYLES.items()}
