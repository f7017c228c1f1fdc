"""For the smallest: lollipop trees, sandcastles, toy blocks and toadstools, and a turtle's face."""

from tools.art.fittings import door, star_sign
from tools.art.nature import flower, shell
from tools.art.palette import CORAL, FOAM, GOLD, INK, LAGOON, LIME, MOUTH, PAPER, PINK, SKY, VIOLET, WHITE
from tools.art.shapes import ball, eye, star
from tools.art.solids import BULB, OWNER, block, cast, cone, drum, pane, panes, peak, pennant, tone, upright
from tools.art.svg import at, box, disc, group, line, oval, path

CASTLE_SAND = "#ffe2a0"
SWEETS = "#ff9cc6", "#c9a4f5", "#7fdcf0", "#ffd966"


def lollipop(colour: str) -> str:
    swirl = "M0 0a3 3 0 0 1 6 0a6 6 0 0 1-12 0a9 9 0 0 1 18 0a12 12 0 0 1-24 0"
    return group(
        oval(7, 0, 16, 5, INK, 0.16),
        line("M0 0V-28", WHITE, 4.5),
        ball(0, -42, 19, 19, colour),
        at(-1, -43, line(swirl, WHITE, 2.8, 0.85)),
    )


def daisy(colour: str) -> str:
    leaves = oval(-6, -7, 6, 3, LIME, turn=30) + oval(6, -10, 6, 3, LIME, turn=-30)
    return group(oval(4, 0, 10, 3, INK, 0.14), line("M0 0V-22", "#2f9e5b", 2.6), leaves, flower(0, -26, 12, colour))


def thicket(seed: int) -> str:
    side = 1 if seed % 2 else -1
    return group(
        at(-34 * side, -2, lollipop(SWEETS[seed % 4]), scale=1.05),
        at(12 * side, -8, daisy(WHITE), scale=1.15),
        at(42 * side, 10, daisy(SWEETS[(seed + 1) % 4])),
        flower(-44 * side, 14, 6, WHITE),
        flower(24 * side, 18, 5, PINK),
    )


def turtle_face() -> str:
    """It lies flat on a head of land, and looks at us."""
    return group(
        *(oval(x, -62, 27, 17, "#ff9db4") for x in (-104, 104)),
        *(oval(x, -126, 46, 51, "#4fae58") + eye(x, -124, 40, -0.14, 0.64) for x in (-56, 56)),
        *(oval(x, -72, 3.5, 5, "#2f8a4c") for x in (-10, 10)),
        path("M-60-52Q0-36 60-52C52 16-52 16-60-52Z", MOUTH, swell=6),
        path("M-30-10Q0-34 30-10Q0 8-30-10Z", PINK),
    )


def rainbow() -> str:
    colours = "#ff8f9c", "#ffbd70", "#ffe97f", "#9fe68f", "#8fd4ff", "#c9a4f5"
    bows = (
        line(f"M{-r} -8A{r} {r} 0 0 1 {r} -8", colour, 9) for r, colour in zip(range(92, 0, -8), colours, strict=False)
    )
    puffs = (-22, 0, 14), (22, 0, 14), (-7, -9, 17), (10, -5, 15), (0, 3, 13)
    cloud = group(
        *(disc(x + 1, y + 2, r, "#d5e8f7") for x, y, r in puffs), *(disc(x, y, r, WHITE) for x, y, r in puffs)
    )
    return group(*bows, at(-72, -4, cloud), at(72, -4, cloud))


def helter_skelter() -> str:
    slide = "M-16-84Q8-70 22-72M-24-52Q8-34 30-42M-32-18Q4 4 46-2"
    return group(
        oval(12, 2, 40, 11, INK, 0.18),
        *(drum(0, 0, 19 * n, 28 - 3 * n, 19, PAPER if n % 2 else SWEETS[0], 25 - 3 * n) for n in range(5)),
        at(0, 3, line(slide, tone(SWEETS[2], -0.4), 9)),
        line(slide, SWEETS[2], 7),
        cone(0, 0, 97, 21, 26, SWEETS[1], PAPER),
        star(0, -127, 8, BULB),
    )


def beach_ball() -> str:
    return group(
        oval(4, 0, 15, 4, INK, 0.16),
        disc(0, -14, 15, WHITE),
        path("M0-29A15 15 0 0 0-13-6Q-10-20 0-29Z", CORAL),
        path("M0-29Q-6-12 0 1Q9-12 0-29Z", GOLD),
        path("M0-29A15 15 0 0 1 13-6Q12-20 0-29Z", SKY),
    )


def bucket_and_spade() -> str:
    return group(
        oval(4, 0, 24, 5, INK, 0.16),
        drum(-6, 0, 0, 10, 20, SWEETS[0], 13),
        oval(-6, -21, 10, 3.6, CASTLE_SAND),
        line("M16-8L21-32M17-33l8 2", LAGOON, 3.4),
        path("M10-12L22-10L20 2L10 0Z", LAGOON, swell=2),
    )


def rubber_duck() -> str:
    return group(
        oval(0, 0, 32, 7, FOAM, 0.7),
        path("M-28-24Q-14-16 4-20Q26-18 22-4Q18 3-2 3Q-26 3-28-24Z", "#ffe066", swell=2),
        path("M-14-13Q-2-16 6-11Q-2 0-14-13Z", "#f5bd3a"),
        path("M22-32L35-29L22-23Z", CORAL, swell=3),
        disc(12, -30, 13, "#ffe066"),
        eye(16, -33, 3.8),
    )


def nest() -> str:
    eggs = (-11, -7), (10, -8), (0, -2)
    return group(
        oval(0, -2, 30, 12, "#fff0c4"),
        oval(0, -3, 23, 8, "#e0b872"),
        *(ball(x, y - 3, 7, 9, WHITE) + disc(x + 1, y - 4, 1.6, LAGOON) for x, y in eggs),
    )


def _sand_tower(x: float, y: float, z: float, radius: float, height: float) -> str:
    """Turned out of a bucket, and with the bucket left on for a roof."""
    marks = line(f"M{-radius * 0.9} -4Q0 {radius * 0.6 - 4} {radius * 0.9} -4", tone(CASTLE_SAND, -0.3), 1.2)
    return group(
        drum(x, y, z, radius, height, CASTLE_SAND, radius * 0.86),
        upright(x, y, z, marks, pane(-1, -height * 0.25, radius * 0.5, min(height * 0.5, 14), "", True)),
        drum(x, y, z + height, radius * 1.08, 3, tone(OWNER, 0.3)),
        drum(x, y, z + height + 2, radius, radius * 1.15, OWNER, radius * 0.7),
    )


def sandcastle() -> str:
    return group(
        oval(2, 2, 29, 11, tone(CASTLE_SAND, -0.25)),
        _sand_tower(0, 0, 0, 19, 22),
        pennant(0, 0, 46, 17),
        at(-19, 4, shell(), scale=0.36),
    )


def sand_palace() -> str:
    return group(
        oval(6, 4, 72, 22, tone(CASTLE_SAND, -0.25)),
        _sand_tower(0, 10, 0, 26, 74),
        pennant(0, 10, 106, 20),
        block(0, -10, 0, (78, 22, 36), CASTLE_SAND, pane(0, 0, 19, 25, OWNER, True) + star(-20, -16, 6, CORAL)),
        *(block(x, -19, 36, (9, 5, 7), CASTLE_SAND) for x in range(-28, 29, 14)),
        *(_sand_tower(x, -14, 0, 19, 46) + pennant(x, -14, 70, 16) for x in (-44, 46)),
        star_sign(3, 2, -22, 42),
    )


def _toy_block(x: float, z: float, side: float, colour: str, mark: str) -> str:
    inset = side * 0.38
    front = box(-inset, -side / 2 - inset, 2 * inset, 2 * inset, PAPER, 4) + at(0, -side / 2, mark, scale=side / 30)
    return block(x, 0, z, (side, side, side), colour, front, pane(0, -side * 0.25, side * 0.45, side * 0.5))


def block_house() -> str:
    return group(
        cast(32, 32, 40),
        _toy_block(0, 0, 30, tone(OWNER, 0.25), pane(0, 8, 12, 16, "", True)),
        peak(0, 0, 30, (42, 36, 21), PAPER, front=star(0, -7, 4.5, GOLD)),
    )


def block_tower() -> str:
    window = pane(0, 8, 13, 16, "", True)
    heart = path("M0 8Q-12-1-7-6Q-3-9 0-4Q3-9 7-6Q12-1 0 8Z", PINK)
    return group(
        cast(112, 36, 80),
        _toy_block(-38, 0, 37, OWNER, star(0, 0, 8, GOLD)),
        _toy_block(0, 0, 37, tone(OWNER, 0.4), window),
        _toy_block(38, 0, 37, OWNER, heart),
        _toy_block(-19, 37, 33, tone(OWNER, 0.25), window),
        _toy_block(17, 37, 33, tone(OWNER, -0.1), disc(0, 0, 7, VIOLET)),
        _toy_block(-1, 70, 31, OWNER, window),
        peak(-1, 0, 101, (43, 36, 21), PAPER, front=disc(0, -8, 4, BULB)),
        upright(48, -4, 37, beach_ball(), scale=0.7),
        star_sign(3, 0, -19, 35),
    )


def _toadstool(x: float, y: float, size: float, windows: str) -> str:
    spots = (-14, -32, 4.6), (2, -42, 4), (14, -30, 3.8), (-2, -27, 2.6)
    return at(
        x,
        y,
        path("M-15 0Q-18-12-11-26H11Q18-12 15 0Q0 7-15 0Z", PAPER),
        path("M8 3Q12-12 6-26H11Q18-12 15 0Z", "#ecd9bc"),
        windows,
        path("M-27-23Q-24-50 0-50Q24-50 27-23Q0-13-27-23Z", tone(OWNER, -0.3), swell=2),
        path("M-27-24Q-24-50 0-50Q19-49 20-25Q-4-17-27-24Z", OWNER, swell=1),
        *(oval(across, down, r, r * 0.8, WHITE) for across, down, r in spots),
        scale=size,
    )


def toadstool_house() -> str:
    return oval(8, 1, 26, 9, INK, 0.2) + _toadstool(0, 0, 1, pane(-2, 2, 9, 14, OWNER, True))


def toadstool_hotel() -> str:
    floors = at(0, 3, door(0, 7, 10, OWNER)) + panes(3, 8, -10, 4, 5, "", True)
    return group(
        oval(12, 2, 66, 18, INK, 0.2),
        _toadstool(0, -2, 2.2, floors),
        *(_toadstool(x, 12, 1, pane(-2, 1, 9, 13, "", True)) for x in (-48, 50)),
        star_sign(3, 10, -20, 46),
    )


STYLES = {
    "sandcastle": (sandcastle, sand_palace),
    "blocks": (block_house, block_tower),
    "toadstool": (toadstool_house, toadstool_hotel),
}
WILDS = {"blossom": (thicket, ("#b4ec8c", "#e0a86a", "#f2ffd9"))}


def sprites() -> dict[str, tuple[int, int, str]]:
    return {
        "turtle-face": (272, 200, turtle_face()),
        "pink-lollipop": (52, 84, lollipop(SWEETS[0])),
        "lilac-lollipop": (52, 84, lollipop(SWEETS[1])),
        "daisy": (32, 60, daisy(WHITE)),
        "rainbow": (224, 128, rainbow()),
        "helter-skelter": (108, 160, helter_skelter()),
        "beach-ball": (44, 52, beach_ball()),
        "bucket-and-spade": (60, 60, bucket_and_spade()),
        "rubber-duck": (80, 68, rubber_duck()),
        "turtle-nest": (64, 44, nest()),
        "seashell": (36, 44, at(0, -6, shell(), scale=0.7)),
    }
