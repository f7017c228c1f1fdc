"""The island before it is a resort, and the town that grows on it."""

import random

from tools.art.nature import fern, flower, leaves, palm, rock
from tools.art.palette import CORAL, FOAM, GOLD, INK, LAGOON, ORANGE, PAPER, PINK, STRAW, TIMBER, WHITE, WOOD, mix
from tools.art.shapes import stripes
from tools.art.solids import BULB, block, cast, cone, drum, eave_shade, gable, hip, on_front, pane, panes, tone, upright
from tools.art.svg import at, box, disc, group, line, oval, path

GREENS = ("#17694a", "#238a52", "#3fae58", "#7fd05c")
TEALS = ("#14584f", "#1c7864", "#2f9c73", "#63c687")
LIMES = ("#2c8648", "#4aa84c", "#7cc94f", "#b9e468")
BLOSSOMS = ("#b8456b", "#e0648a", "#f78fa8", "#ffc3cb")
TILES = "#c08a68"
"""The town's roofs, in a colour that is nobody's."""


def crown(seed: int, width: float, greens: tuple[str, ...]) -> str:
    """A mass of leaves round the origin, in layers from shade to light."""
    luck, parts = random.Random(seed), []
    for layer, colour in enumerate(greens):
        reach, lift = width * (0.36, 0.33, 0.25, 0.13)[layer], width * 0.06 * layer
        parts.append(oval(-lift * 0.6, -lift, reach, reach * 0.6, colour))
        for step in range(count := (11, 10, 8, 4)[layer]):
            turn = (step + luck.random() * 0.5) / count * 360
            size = width * (0.135 - 0.017 * layer) * luck.uniform(0.8, 1.15)
            spot = complex(reach, 0) * 1j ** (turn / 90)
            parts.append(disc(spot.real - lift * 0.6, spot.imag * 0.6 - lift, size, colour))
    return group(*parts)


def canopy_tree(seed: int, greens: tuple[str, ...] = GREENS) -> str:
    trunk = path("M-8 1Q-3-8-4-30L-14-44L-1-36L12-46L5-28Q4-8 9 1Z", "#7a5038", swell=1)
    vines = line("M-24-38q2 10-1 19M22-38q-2 8 1 14", greens[1], 1.6)
    return group(oval(12, 0, 36, 10, INK, 0.2), trunk, vines, at(0, -54, crown(seed, 80, greens)))


def shaded_palm(lean: float, height: float) -> str:
    return oval(14 + lean / 3, 0, 24, 6, INK, 0.18) + at(0, 0, palm(lean, height), scale=0.62)


def undergrowth(seed: int) -> str:
    luck = random.Random(seed)
    blooms = (
        flower(luck.uniform(-26, 26), luck.uniform(-16, -3), 4, luck.choice((PINK, WHITE, GOLD))) for _ in range(3)
    )
    return group(
        oval(5, 0, 36, 8, INK, 0.16),
        at(-10, -13, crown(seed, 44, GREENS)),
        at(17, 1, leaves(), scale=0.34),
        at(-20, 3, fern(), scale=0.4),
        *blooms,
    )


def thicket(seed: int) -> str:
    """The jungle on an unsold lot."""
    luck = random.Random(seed)
    first, second = luck.sample((GREENS, TEALS, LIMES, GREENS), 2)
    return group(
        at(-32, -12, canopy_tree(seed, first), scale=luck.uniform(0.8, 1)),
        at(8, -18, shaded_palm(luck.uniform(-18, 18), luck.uniform(115, 140))),
        at(34, -6, canopy_tree(seed + 9, second), scale=luck.uniform(0.68, 0.85)),
        at(-4, 0, undergrowth(seed + 1)),
        at(-40, 10, undergrowth(seed + 2), scale=0.8, flip=True),
        at(46, 12, shaded_palm(14, 80)) if seed % 2 else at(40, 13, rock("#a09a96"), scale=0.5),
        at(22, 16, undergrowth(seed + 3), scale=0.7),
    )


def mountain(stone: str = "#9b7a72", greens: tuple[str, ...] = GREENS, lava: bool = False) -> str:
    """A volcano 400 wide, with its crater at 0, -196."""
    shade, lit = mix(stone, "#3b2f55", 0.42), mix(stone, "#ffe6c8", 0.3)
    flows = (
        "M-14-186Q-20-160-12-140T-26-96M16-186Q24-166 20-150T40-110T46-70"
        if lava
        else "M-8-186Q-12-172-8-160M14-186Q17-180 16-174"
    )
    skirt = [
        (-160, -14, 62),
        (158, -12, 60),
        (-122, -34, 66),
        (120, -30, 62),
        (-84, -30, 58),
        (78, -22, 60),
        (-120, -4, 60),
        (122, 0, 56),
        (34, -6, 54),
    ]
    return group(
        oval(40, -8, 190, 30, INK, 0.2),
        path(
            "M-186-6Q-120-44-92-84L-78-90Q-52-140-40-196H40Q52-150 72-118L86-112Q120-48 188-6Q0 34-186-6Z",
            stone,
            swell=4,
        ),
        path("M14-190L40-196Q52-150 72-118L86-112Q120-48 188-6Q120 9 62 13L70-30L44-66L46-104L24-140Z", shade, swell=3),
        path("M-40-196Q-52-140-78-90L-92-84Q-112-54-146-30L-92-50L-66-80L-54-84L-42-128L-26-188Z", lit, swell=2),
        path(
            "M-14-170L-24-110L-44-62L-40-24L-24-66L-10-106ZM14-110L10-60L26-24L26-66Z", mix(stone, shade, 0.55), swell=2
        ),
        path("M52-140L66-96L96-56L82-100Z", mix(stone, shade, 0.6), swell=2),
        oval(0, -196, 43, 14, lit),
        oval(0, -196, 35, 10, "#4a2c38"),
        oval(0, -193, 29, 7, "#ff7a2e"),
        line(flows, "#f0503c", 9),
        line(flows, ORANGE, 5.5),
        line(flows, BULB, 1.8),
        oval(-2, -193, 17, 3.6, BULB),
        *(
            at(x, y, crown(x, size, greens))
            for x, y, size in ((-74, -84, 34), (82, -104, 26), (-96, -62, 44), (98, -60, 42))
        ),
        *(at(x, y, crown(x, size, greens)) for x, y, size in skirt),
    )


def cascade() -> str:
    """A cliff with a waterfall, which lands on the origin."""
    stone = "#a58a7e"
    return group(
        path("M-58 0L-52-50L-34-74H32L50-54L58 0Q0 12-58 0Z", stone, swell=4),
        path("M20-74H32L50-54L58 0L26 5Z", tone(stone, -0.4), swell=3),
        line("M-50-34H-26M-44-54H-24M30-28H50M-52-14H-34", tone(stone, -0.3), 2.4),
        path("M-17-78H15Q21-50 21 4H-22Q-22-50-17-78Z", "#8fe6ee", swell=2),
        line("M-12-74Q-15-50-15-24M-2-60V-6M9-74Q13-56 13-36M13-22V-4", WHITE, 2.6, 0.85),
        at(-38, -74, crown(3, 48, GREENS)),
        at(38, -70, crown(4, 46, TEALS)),
        *(disc(x, y, r, FOAM) for x, y, r in ((-22, 3, 7), (-10, 4, 9), (4, 5, 8), (18, 3, 8))),
        at(-48, 6, fern(), scale=0.45),
        at(48, 7, leaves(), scale=0.3),
    )


def ruin() -> str:
    stone = "#b4b39c"
    steps = (
        block(
            0,
            0,
            11 * n,
            (58 - 14 * n, 44 - 11 * n, 11),
            stone,
            line(f"M{7 * n - 24}-5h9m14-2h8", tone(stone, -0.3), 1.4),
        )
        for n in range(3)
    )
    return group(
        cast(58, 44, 30),
        *steps,
        block(0, 0, 33, (18, 14, 16), stone, box(-4, -11, 8, 11, "#3d4a3f", 2)),
        at(-28, -4, crown(2, 26, LIMES)),
        at(22, -24, crown(5, 20, GREENS)),
        at(26, 12, fern(), scale=0.35),
    )


def townhouse(wall: str, floors: int) -> str:
    high = 14 * floors + 5
    front = group(*(panes(3, 10, -4 - 14 * n, 5, 8) for n in range(floors)), eave_shade(34, high))
    side = group(*(panes(2, 11, -4 - 14 * n, 5, 8) for n in range(floors)))
    awning = on_front(-17, -14, 16, stripes(0, 0, 34, 3, 6, "#7fb7b0")) if floors > 1 else ""
    return group(
        cast(34, 26, high + 10),
        block(0, 0, 0, (34, 26, high), wall, front, side),
        hip(0, 0, high, (40, 32, 12), TILES, 6),
        awning,
    )


def town_hall() -> str:
    clock = (
        disc(0, -52, 6.5, GOLD)
        + disc(0, -52, 5, BULB)
        + line("M0-55.5V-52H3", INK, 1.1)
        + pane(0, 0, 9, 16, WOOD, True)
        + pane(0, -28, 6, 11, "", True)
    )
    return group(
        cast(66, 28, 50),
        block(0, 2, 0, (64, 26, 26), PAPER, panes(6, 10, -7, 5, 12, "", True), panes(2, 11, -7, 5, 12)),
        gable(0, 2, 25, (70, 34, 15), PAPER, TILES, 10),
        block(0, -9, 0, (20, 16, 63), WHITE, clock),
        hip(0, -9, 62, (27, 23, 20), "#6aa9a0"),
    )


def fountain() -> str:
    jets = line("M0-12V-26M0-24Q-8-30-11-10M0-24Q8-30 11-10", FOAM, 1.8)
    return group(drum(0, 0, 0, 19, 5, "#e6e0d4"), oval(0, -5, 16, 6.2, LAGOON), drum(0, 0, 5, 3, 9, "#e6e0d4", 7), jets)


def loungers() -> str:
    def bed(x: float, y: float, colour: str, skin: str) -> str:
        return at(
            x,
            y,
            path("M-12 0L-4-6H14L6 0Z", colour, swell=2),
            line("M-3-3H8", skin, 3),
            line("M1-3H4", INK, 3.2),
            disc(-6, -4.5, 2.8, skin),
        )

    shade = line("M0 0V-26", PAPER, 1.6) + cone(0, 0, 24, 18, 11, "#ffb3a1", PAPER)
    return group(oval(8, 0, 20, 5, INK, 0.14), bed(-14, 4, WHITE, "#f2b98a"), bed(14, 7, "#bfeef0", "#8a5636"), shade)


def beach_bar() -> str:
    bottles = group(*(box(x, -17, 2.4, 6, BULB, 1) for x in (-8, -2, 5)))
    return group(
        oval(8, 1, 26, 8, INK, 0.18),
        line("M-14-8V-26M14-8V-26", WOOD, 2.4),
        drum(0, 0, 0, 17, 11, TIMBER),
        bottles,
        cone(0, 0, 27, 26, 18, STRAW),
    )


def flamingos() -> str:
    bird = (
        line("M0 0V-10M0-6L4-8", "#d8648a", 1)
        + oval(0, -13, 6, 3.8, "#ff9db8")
        + line("M4-14Q9-17 5-21Q3-26 8-25", "#ff9db8", 2)
        + line("M8.5-25l2 2.5", INK, 1.5)
    )
    return group(
        *(
            at(x, y, oval(0, 0, 6, 1.6, FOAM, 0.6), bird, flip=flip)
            for x, y, flip in ((-14, -4, False), (12, -6, True), (0, 2, False))
        )
    )


def motorboat() -> str:
    cabin = path("M-16-10L-12-20H6L16-10Z", WHITE, swell=2) + upright(-1, 0, 12, panes(3, 7, 0, 5, 5))
    return group(
        oval(0, 1, 34, 5, FOAM, 0.6),
        cabin,
        path("M-28-10H32Q26 1 16 1H-25Z", WHITE, swell=1.5),
        line("M-26-3H23", "#22365c", 2.4),
        line("M-26-10V-19l6 2-6 2", CORAL, 1.4),
    )


def sprites() -> dict[str, tuple[int, int, str]]:
    """For the scenery tileset: each with its width and height."""
    dusk = ("#1f3f4d", "#2a5a5c", "#3c7d6c", "#6aa77e")
    return {
        "canopy-tree": (100, 112, canopy_tree(1)),
        "teal-tree": (100, 112, canopy_tree(2, TEALS)),
        "lime-tree": (100, 112, canopy_tree(3, LIMES)),
        "blossom-tree": (100, 112, canopy_tree(4, BLOSSOMS)),
        "leaning-palm": (104, 124, shaded_palm(20, 120)),
        "undergrowth": (88, 56, undergrowth(1)),
        "mountain": (470, 240, at(0, -10, mountain())),
        "fire-mountain": (470, 240, at(0, -10, mountain("#6d5a70", dusk, lava=True))),
        "cascade": (150, 120, cascade()),
        "ruin": (100, 76, ruin()),
        "cottage": (72, 60, townhouse("#fff3d9", 1)),
        "townhouse": (72, 72, townhouse("#ffe0d2", 2)),
        "tall-townhouse": (80, 88, townhouse("#dff1ee", 3)),
        "town-hall": (112, 104, town_hall()),
        "fountain": (44, 48, fountain()),
        "loungers": (64, 56, loungers()),
        "beach-bar": (72, 64, beach_bar()),
        "flamingos": (52, 52, flamingos()),
        "motorboat": (72, 40, motorboat()),
    }
