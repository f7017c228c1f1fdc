"""A cool sea: cliffs, pines and heather, a tall lighthouse, and painted clapboard."""

import random

from tools.art.fittings import DOOR, boards, door, life_ring, star_sign
from tools.art.nature import rock
from tools.art.palette import FOAM, GOLD, INK, ORANGE, PAPER, RED, STORM, TIMBER, WHITE, WOOD, mix
from tools.art.solids import (
    BULB,
    OWNER,
    block,
    bulbs,
    cast,
    cone,
    dome,
    drum,
    eave_shade,
    gable,
    pane,
    panes,
    peak,
    pennant,
    tone,
    upright,
)
from tools.art.svg import at, box, disc, fade, glow, group, line, mirrored, oval, path
from tools.art.wilds import crown

GRANITE = "#9aa3b2"
SLATE = "#56627a"
TURF = "#8dbb5e"
WHITEWASH = "#f7f8f4"
HEATHERS = ("#6f4a86", "#9462a8", "#bb84c6", "#e0b4e0")
GORSES = ("#4f7a3c", "#7f9c3c", "#d9c23c", "#ffe66a")
BIRCHES = ("#b9772e", "#d99a38", "#efc04e", "#ffe28a")


def pine() -> str:
    def tier(y: float, half: float) -> str:
        lit = path(f"M{-half} {y}L0 {y - 30}L{half} {y}Q0 {y + 8} {-half} {y}Z", "#2c7a62", swell=2)
        return lit + path(f"M0 {y - 30}L{half} {y}L3 {y + 4}Z", "#1b5650", swell=2)

    return group(oval(10, 0, 22, 6, INK, 0.2), line("M0 0V-14", DOOR, 5), tier(-12, 22), tier(-28, 17), tier(-43, 12))


def birch() -> str:
    trunk = line("M0 0Q-3-20 1-38", WHITEWASH, 5) + line("M-3-8h3M-1-16h2M-3-23h3", SLATE, 1.4)
    return group(oval(9, 0, 20, 5, INK, 0.2), trunk, at(0, -44, crown(6, 44, BIRCHES), squash=1.35))


def heath(colours: tuple[str, ...]) -> str:
    return group(oval(4, 0, 28, 6, INK, 0.14), at(-11, -10, crown(1, 34, colours)), at(13, -5, crown(2, 28, colours)))


def moor(seed: int) -> str:
    side = 1 if seed % 2 else -1
    return group(
        at(-30 * side, -4, heath(HEATHERS), scale=1.25),
        at(26 * side, -4, rock(WHITEWASH) if seed < 3 else heath(GORSES), scale=1.1),
        at(36 * side, 16, heath(HEATHERS)),
        at(-42 * side, 17, heath(GORSES if seed < 3 else HEATHERS), scale=0.75),
    )


def pine_wood(seed: int) -> str:
    luck = random.Random(seed)
    side = 1 if seed % 2 else -1
    return group(
        at(-4 * side, -14, pine(), scale=luck.uniform(1, 1.2)),
        at(-36 * side, 0, pine(), scale=luck.uniform(0.8, 1.05)),
        at(34 * side, -2, pine() if seed < 3 else rock(GRANITE), scale=0.85),
        at(34 * side, 18, heath(GORSES), scale=0.8),
    )


def birch_grove(seed: int) -> str:
    luck = random.Random(seed)
    side = 1 if seed % 2 else -1
    return group(
        at(2 * side, -14, birch(), scale=luck.uniform(1, 1.2)),
        at(-36 * side, 2, birch(), scale=luck.uniform(0.8, 1)),
        at(38 * side, 4, pine() if seed < 3 else birch(), scale=0.8),
        at(26 * side, 18, rock(GRANITE), scale=0.45),
    )


def sea_stack() -> str:
    return group(
        oval(2, 0, 42, 11, FOAM, 0.8),
        path("M-27 0L-22-44L-25-58L-17-96H14L20-60L18-42L28 0Q0 8-27 0Z", GRANITE, swell=3),
        path("M5-96H14L20-60L18-42L28 0L8 4L2-40L8-62Z", SLATE, swell=3),
        line("M-22-56h16M-19-34h14M-24-16h18M-16-76h12", WHITE, 2.4, 0.8),
        oval(-1, -97, 20, 7, TURF),
    )


def sea_arch() -> str:
    return group(
        *(oval(x, 0, 38, 10, FOAM, 0.8) for x in (-46, 46)),
        path("M-72 0L-62-58L-48-88H40L60-62L70 0L28 3Q26-52 0-54Q-24-52-26 3Z", GRANITE, swell=3),
        path("M34-88H40L60-62L70 0L48 3L46-48ZM-26 3Q-24-52 0-54Q-34-62-38 3Z", SLATE, swell=3),
        line("M-60-44h18M-66-20h20M-46-68h26M8-70h20", WHITE, 2.4, 0.7),
        path("M-52-86Q-6-102 44-87Q36-76 22-81Q8-74-8-80Q-30-73-52-86Z", TURF, swell=4),
    )


def great_lighthouse() -> str:
    bands = (drum(0, 0, 24 + 26 * n, 27 - 2.4 * n, 26, RED if n % 2 else WHITEWASH, 24.6 - 2.4 * n) for n in range(5))
    return group(
        oval(20, 2, 52, 14, INK, 0.2),
        mirrored(0, path("M0-170L84-192V-150Z", fade((0, 0), (84, 0), (BULB, 0.9), (BULB, 0)))),
        drum(0, 0, 0, 33, 24, GRANITE, 30),
        *bands,
        at(-4, 12, door(0, 14, 24)),
        *(pane(-3, y, 7, 12, "", True) for y in (-24, -76, -128)),
        drum(0, 0, 154, 24, 5, STORM),
        glow(0, -170, 40, GOLD, 0.7),
        drum(0, 0, 159, 13, 22, BULB),
        line("M-6-155V-178M6-155V-178M-24-168Q0-152 24-168M-24-168v9M24-168v9", STORM, 1.6),
        dome(0, 0, 181, 16, RED),
    )


def boathouse(wall: str) -> str:
    """Under turf, so that it is not taken for a house that a player has built."""
    front = boards(26, 15, wall) + pane(0, -2, 8, 9, WHITE)
    return group(
        cast(26, 30, 26),
        block(0, 0, 0, (26, 30, 15), wall, front, panes(2, 13, -4, 6, 7, WHITE)),
        peak(0, 0, 14, (34, 36, 14), wall, TURF),
    )


def standing_stones() -> str:
    stone = path("M-6 0L-7-22L0-29L6-23L7 0Z", GRANITE, swell=2) + path("M2-27L6-23L7 0H2Z", SLATE, swell=2)
    spots = (-14, -14, 0.9), (14, -15, 1), (-32, -4, 1), (33, -4, 0.85), (-12, 6, 0.7), (16, 6, 0.75)
    return group(oval(3, -4, 42, 14, INK, 0.12), *(at(x, y, stone, scale=size) for x, y, size in spots))


def fish_rack() -> str:
    fish = (oval(x, -17, 2.4, 7, "#dfe6ea") for x in range(-15, 16, 6))
    return group(oval(4, 0, 26, 5, INK, 0.16), line("M-26 0L-20-28L-15 0M15 0L20-28L26 0M-24-25H24", WOOD, 2.4), *fish)


def trawler() -> str:
    return group(
        oval(0, 1, 38, 6, FOAM, 0.6),
        line("M12-12V-48M12-42L30-16", WOOD, 2),
        box(-22, -30, 22, 19, WHITEWASH, 2),
        at(-11, 0, panes(2, 9, -19, 6, 7)),
        box(-24, -33, 26, 4, SLATE, 2),
        path("M-31-12Q6-10 34-19Q30 1 18 1H-26Z", "#3d6a78", swell=2),
        line("M-31-12Q6-10 34-19", WHITE, 2.6),
        *(disc(x, -6, 2.6, ORANGE) for x in (-14, 0, 14)),
    )


def skerry() -> str:
    return group(
        oval(0, 0, 56, 15, FOAM, 0.75),
        path("M-46 0Q-42-18-14-19Q20-24 40-12L47 1Q0 16-46 0Z", SLATE, swell=2),
        path("M-43-5Q-38-18-14-19Q20-24 37-12Q10 4-43-5Z", GRANITE, swell=2),
        line("M-30-11Q-20-16-6-15", mix(GRANITE, WHITE, 0.5), 2.4),
    )


def _gabled(x: float, width: float, floors: int, wall: str) -> str:
    """Painted boards with white trim, and the gable towards us."""
    high = 19 * floors + 4
    windows = group(*(panes(2, width / 2.3, -6 - 19 * n, 7, 10, WHITE) for n in range(floors)))
    trim = line(f"M{1 - width / 2} 0v{-high}M{width / 2 - 1} 0v{-high}", WHITE, 2)
    side = boards(34, high, wall) + group(*(panes(2, 15, -6 - 19 * n, 7, 10, WHITE) for n in range(floors)))
    rise = width * 0.72
    edge = line(f"M{-width / 2 - 3} 1L0 {-rise}L{width / 2 + 3} 1", WHITE, 3)
    return group(
        block(x, 0, 0, (width, 34, high), wall, boards(width, high, wall) + windows + trim, side),
        peak(x, 0, high - 1, (width + 7, 38, rise), wall, tone(OWNER, -0.3), pane(0, -4, 7, 9, WHITE, True) + edge),
    )


def clapboard_house() -> str:
    return cast(34, 34, 40) + _gabled(0, 33, 1, OWNER) + block(8, 6, 36, (6, 6, 13), WHITEWASH, top=SLATE)


def wharf_hotel() -> str:
    return group(
        cast(108, 40, 80),
        block(0, -4, 0, (116, 48, 3), TIMBER),
        _gabled(-36, 35, 3, tone(OWNER, 0.68)),
        _gabled(0, 37, 4, OWNER),
        pennant(0, -14, 106, 18),
        _gabled(36, 35, 3, tone(OWNER, 0.45)),
        bulbs((-54, -20, 24), (54, -20, 24), 10, 2),
        star_sign(3, 0, -21, 42),
    )


def croft() -> str:
    front = door(0, 9, 15, OWNER) + panes(2, 26, -6, 7, 8, OWNER) + eave_shade(42, 19)
    return group(
        cast(42, 28, 34),
        block(0, 0, 0, (42, 28, 19), WHITEWASH, front, life_ring(0, -10)),
        gable(0, 0, 18, (49, 36, 22), WHITEWASH, ribs=6),
        *(block(x, 0, 36, (6, 8, 11), WHITEWASH, top=SLATE) for x in (-17, 16)),
    )


def windmill_inn() -> str:
    cloth = box(1, -50, 14, 38, OWNER, 1) + line("M1-40h14M1-31h14M1-22h14", tone(OWNER, 0.55), 1)
    sails = (at(0, 0, cloth, line("M0 0V-52", PAPER, 2.6), turn=32 + 90 * n) for n in range(4))
    front = panes(3, 17, -5, 8, 11, OWNER) + panes(3, 17, -23, 8, 10, OWNER) + eave_shade(62, 40)
    return group(
        cast(108, 42, 66),
        block(24, 4, 0, (62, 36, 40), WHITEWASH, front, panes(2, 15, -14, 8, 12)),
        gable(24, 4, 39, (70, 44, 27), WHITEWASH, ribs=9),
        drum(-28, -8, 0, 27, 80, WHITEWASH, 18),
        upright(-28, -8, 0, at(-2, 11, door(0, 14, 22, OWNER)), panes(2, 18, -24, 7, 11, OWNER, True)),
        cone(-28, -8, 80, 24, 26),
        upright(-28, -8, 82, *sails, disc(0, 0, 5, PAPER), disc(0, 0, 2.4, GOLD)),
        star_sign(3, 30, -18, 44),
    )


STYLES = {"clapboard": (clapboard_house, wharf_hotel), "croft": (croft, windmill_inn)}
WILDS = {
    "heather": (moor, ("#86a866", "#6b7488", "#c9dc9c")),
    "pines": (pine_wood, ("#5f9858", "#5a6478", "#a5cc7c")),
    "birches": (birch_grove, ("#6fb05c", "#8a7a64", "#c4e494")),
}


def sprites() -> dict[str, tuple[int, int, str]]:
    return {
        "pine": (68, 100, pine()),
        "birch": (64, 100, birch()),
        "heather": (68, 48, heath(HEATHERS)),
        "gorse": (68, 48, heath(GORSES)),
        "granite": (72, 52, oval(6, 0, 26, 7, INK, 0.18) + rock(GRANITE)),
        "sea-stack": (92, 128, sea_stack()),
        "sea-arch": (176, 120, sea_arch()),
        "skerry": (116, 48, skerry()),
        "great-lighthouse": (172, 230, great_lighthouse()),
        "red-boathouse": (68, 64, boathouse("#a8483f")),
        "ochre-boathouse": (68, 64, boathouse("#d9b06a")),
        "standing-stones": (96, 68, standing_stones()),
        "fish-rack": (64, 52, fish_rack()),
        "trawler": (80, 72, trawler()),
    }
