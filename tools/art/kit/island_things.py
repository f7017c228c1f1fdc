"""The buildings and props of the islands' own stories."""

from tools.art.kit.prop import Prop
from tools.art.nature import bush, rock, shell
from tools.art.palette import (
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    LAGOON,
    LIME,
    ORANGE,
    PALM,
    PAPER,
    PINK,
    RED,
    SKY,
    STEEL,
    STORM,
    STRAW,
    TIMBER,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.shapes import ball, eye, face, grin, pole, slab, sparkle
from tools.art.svg import at, box, disc, glow, group, line, mirrored, oval, path, ring

BASALT, GRANITE, LAVA = "#4b4560", "#9aa3b5", "#ff7a2e"
_MUD, _ASH, _IRON = "#8a6242", "#b9b6c6", "#39405f"


def stilt_house(wall: str, stilts: int) -> str:
    braces = "".join(f"M-32 {-y}L32 {-y - 26}M32 {-y}L-32 {-y - 26}" for y in range(10, stilts - 26, 44))
    hut = group(
        slab(-40, -56, 80, 56, wall, 4),
        box(-28, -40, 22, 36, dark(WOOD), 5),
        box(6, -40, 24, 20, PAPER, 4) + box(9, -37, 18, 14, SKY, 2),
        path("M-54-52L0-92 54-52Z", STRAW, swell=6),
        path("M12-52L0-92 54-52Z", dark(STRAW, 0.6), swell=4),
        slab(-52, -6, 104, 10, TIMBER, 4),
    )
    legs = pole(f"M-34-4V{-stilts}M34-4V{-stilts}", WOOD, 8)
    return group(line(braces, TIMBER, 3.5), legs, at(0, -stilts, hut))


def mangrove() -> str:
    roots = "M0-46Q-34-44-42-4M0-40Q-16-30-18-4M0-40Q18-30 16-4M0-46Q36-44 42-4"
    return group(pole(roots, WOOD, 7), pole("M0-42V-92", WOOD, 14), at(0, -80, bush(PALM), scale=1.9))


def lantern() -> str:
    return group(
        ring(0, -88, 9, _IRON, 4),
        path("M-24-64H24L18-10H-18Z", "#ffe08a", swell=3),
        path("M0-52Q14-30 0-20Q-14-30 0-52Z", ORANGE),
        line("M-24-64L-18-10M24-64L18-10", _IRON, 4),
        path("M-28-64L0-80 28-64Z", _IRON, swell=4),
        box(-23, -11, 46, 10, _IRON, 3),
    )


def _boot() -> str:
    return group(
        path("M-4-66H28V-8H-30Q-34-28-4-32Z", GOLD, swell=6),
        path("M18-66H28V-8H18Z", dark(GOLD, 0.6), swell=4),
        box(-35, -9, 68, 9, STORM, 4),
        box(-9, -72, 42, 10, RED, 4),
    )


def _mud() -> str:
    return group(
        oval(0, -14, 84, 14, dark(_MUD)),
        path("M-62-14Q-44-22-36-46Q0-84 36-46Q44-22 62-14Q0 0-62-14Z", _MUD, swell=3),
        oval(-20, -52, 9, 4, light(_MUD), turn=-35),
        eye(-11, -42, 9) + eye(11, -42, 9, -0.1),
        grin(0, -27, 12),
    )


def _shrimp() -> str:
    joints = ((22, -14, 9), (26, -28, 12), (16, -42, 15), (-2, -46, 16))
    return group(
        line("M-30-50Q-38-70-16-70M-34-46Q-46-56-42-68", CORAL, 2),
        path("M20-10L0-16 2-2Z", RED, swell=3),
        *(ball(x, y, size, size, "#ff9480") for x, y, size in joints),
        ball(-20, -40, 18, 15, "#ff9480"),
        eye(-24, -43, 5.5, -0.2),
    )


def _hot_pool() -> str:
    stones = (at(x, -2, rock("#8d839c"), scale=0.75, flip=x % 3 == 0) for x in range(-80, 81, 32))
    return group(oval(0, -26, 98, 20, "#6f6682"), oval(0, -26, 88, 15, LAGOON), oval(-30, -30, 24, 3, FOAM), *stones)


def _flame() -> str:
    """It blows to the left."""
    tongue = "M50-30Q10-62-22-54L-12-44Q-36-48-50-30Q-34-14-14-16L-24-6Q14-2 50-30Z"
    return path(tongue, RED, swell=4) + at(12, -9, path(tongue, ORANGE), scale=0.72) + oval(22, -30, 20, 7, GOLD)


def _marshmallow(colour: str) -> str:
    return line("M-88-4L64-48", light(TIMBER), 5) + at(66, -49, slab(-19, -16, 38, 32, colour, 10), turn=-16)


def _ruby() -> str:
    return group(
        path("M-24-58H24L40-38 0-3-40-38Z", RED, swell=4),
        path("M14-38H40L0-3Z", dark(RED)),
        path("M-24-58H0L-14-38H-40Z", light(RED)),
        line("M-40-38H40M-14-38L0-3 14-38 0-58Z", light(RED, 0.6), 1.6),
        sparkle(24, -54, 11),
    )


def _carrot() -> str:
    return group(
        line("M0-58L-10-78M0-58V-82M0-58L10-78", LIME, 6),
        path("M-12-56Q0-64 12-56L0-4Z", ORANGE, swell=6),
        line("M-11-44h9M2-32h7", dark(ORANGE), 2.4),
    )


def _peg() -> str:
    return pole("M-9-5L-3-70M9-5L3-70", TIMBER, 10) + ring(0, -36, 6, STEEL, 3.5)


def _snowman() -> str:
    return group(
        mirrored(0, line("M-24-52L-48-70M-40-64l-10 2", WOOD, 4)),
        ball(0, -32, 34, 32, _ASH),
        ball(0, -78, 23, 22, _ASH),
        face(0, -80, 17),
        path("M0-78L-22-73 0-71Z", ORANGE, swell=2),
        *(disc(0, y, 4, LAVA) for y in (-44, -30, -16)),
    )


def _egg(colour: str, spots: str) -> str:
    return group(
        path("M0-88C26-88 36-50 36-34C36 10-36 10-36-34C-36-50-26-88 0-88Z", dark(colour, 0.6)),
        path("M-2-87C20-87 29-52 29-36C29 2-35 4-35-34C-35-50-26-87-2-87Z", colour),
        *(disc(x, y, size, spots) for x, y, size in ((-12, -60, 7), (13, -44, 8), (-14, -26, 6), (8, -16, 4))),
    )


def _hen() -> str:
    return group(
        line("M-4-16V-3h-8M10-16V-3h-8", ORANGE, 4),
        path("M20-40L40-62 38-28Z", dark(TIMBER), swell=5),
        ball(4, -34, 29, 22, TIMBER),
        *(disc(x, y, 6, RED) for x, y in ((-24, -76), (-15, -79), (-7, -75), (-28, -48))),
        path("M-28-63L-42-57-28-53Z", GOLD, swell=2),
        ball(-16, -60, 16, 17, TIMBER),
        eye(-20, -63, 5.5, -0.2),
    )


def _umbrella() -> str:
    return group(
        line("M0-70V-14q0 10-9 10t-9-9", WOOD, 5),
        path("M-56-66C-52-122 52-122 56-66Q38-78 19-66Q0-78-19-66Q-38-78-56-66Z", RED, swell=3),
        path("M0-108Q-20-98-19-66Q0-78 19-66Q20-98 0-108Z", PAPER),
    )


def _foghorn() -> str:
    return group(
        pole("M18-44V-6M0-5H36", STORM, 9),
        path("M44-58Q-6-58-42-90V-14Q-6-44 44-44Z", GOLD, swell=5),
        oval(-42, -52, 12, 40, dark(GOLD)),
        oval(-43, -52, 7, 32, dark(GOLD, 3)),
        line("M20-62V-40L30-20", RED, 12),
        eye(-16, -60, 7, -0.2) + eye(0, -57, 6, -0.2),
    )


def _cloudberry() -> str:
    beads = ((-11, -44), (11, -44), (0, -52), (-14, -30), (14, -30), (0, -24), (0, -38))
    return group(
        line("M0-20V-3", PALM, 4),
        mirrored(0, oval(-17, -13, 16, 7, PALM, turn=20)),
        *(ball(x, y, 10, 10, "#ffa83a") for x, y in beads),
    )


def _barrel() -> str:
    return group(
        path("M-28-84Q-46-44-28-3H28Q46-44 28-84Z", TIMBER, swell=4),
        path("M14-84Q24-44 14-3H28Q46-44 28-84Z", dark(TIMBER, 0.7), swell=2),
        line("M-12-84Q-20-44-12-3M2-84V-3", dark(TIMBER), 1.6),
        line("M-34-68H34M-34-19H34", STORM, 6),
        oval(0, -85, 29, 6, WOOD),
    )


def _cannon() -> str:
    """It points up to the right."""
    gun = path("M-44-20L52-15V15L-44 20A20 20 0 0 1-44-20Z", _IRON, swell=3) + box(46, -20, 13, 40, STORM, 5)
    return group(
        at(0, -50, gun, line("M-42-11L38-8", STEEL, 4, 0.6), turn=-28),
        disc(-10, -23, 23, WOOD),
        line("M-28-23H8M-10-41V-5", TIMBER, 4),
        ring(-10, -23, 20, TIMBER, 5),
    )


def _cheese() -> str:
    holes = ((-22, -70, 10), (18, -78, 7), (24, -42, 12), (-14, -28, 8), (-34, -46, 5), (0, -54, 5))
    return ball(0, -54, 54, 54, "#ffd95a") + group(*(disc(x, y, size, dark(GOLD, 0.8)) for x, y, size in holes))


def _moon() -> str:
    crescent = path("M10-92A44 44 0 1 0 38-24A38 38 0 0 1 10-92Z", "#fff3c4", swell=3)
    return glow(0, -50, 50, PAPER, 0.4) + crescent + eye(-22, -54, 6.5, 0.2) + line("M-24-34q8 6 15 0", WOOD, 2.6)


def _door() -> str:
    return group(
        path("M-42 0V-84A42 42 0 0 1 42-84V0Z", GRANITE),
        path("M-33 0V-84A33 33 0 0 1 33-84V0Z", WOOD),
        line("M-16-110V-2M0-116V-2M16-110V-2", dark(WOOD), 2),
        box(-24, -94, 48, 22, INK, 6),
        eye(-9, -83, 7, -0.4) + eye(9, -83, 7, -0.4),
        ring(-19, -46, 6, GOLD, 3),
    )


def _flat_ferry() -> str:
    """Its deck is low and open, so that the passengers can be seen."""
    return group(
        slab(74, -84, 14, 26, RED, 3),
        slab(62, -64, 40, 38, WHITE, 6),
        box(67, -57, 20, 14, SKY, 3),
        path("M-108-26H108L94-3H-94Z", DEEP, swell=4),
        box(-111, -31, 222, 8, PAPER, 4),
        *(ring(x, -13, 5, PAPER, 2.5) for x in range(-72, 73, 36)),
    )


def _beach_ball() -> str:
    return group(
        ball(0, -36, 36, 36, PAPER),
        path("M0-72A36 36 0 0 0 0 0Q-28-36 0-72Z", CORAL),
        path("M0-72A36 36 0 0 1 0 0Q28-36 0-72Z", LAGOON),
    )


def props() -> dict[str, Prop]:
    whiskers = mirrored(0, path("M0-24Q-16-38-30-20Q-40-12-46-26Q-48 0-22-3Q-6-5 0-14Z", "#4a2c20", swell=3))
    lens = disc(-24, -22, 18, WHITE, 0.45) + ring(-24, -22, 18, GOLD, 6) + line("M-6-25H0", GOLD, 5)
    gusts = line("M-60-46H30q24 0 20-16t-22-4M-44-28H44M-56-12H16q18 0 16 8", WHITE, 5, 0.85)
    return {
        "stilt-house": (118, 158, stilt_house(CORAL, 60)),
        "tall-stilt-house": (118, 288, stilt_house(VIOLET, 190)),
        "mangrove": (122, 154, mangrove()),
        "boot": (74, 74, _boot()),
        "mud": (172, 70, _mud()),
        "shrimp": (92, 74, _shrimp()),
        "hot-pool": (200, 48, _hot_pool()),
        "boulder": (106, 62, at(0, -5, rock("#a79fb4"), scale=2)),
        "flame": (108, 60, _flame()),
        "marshmallow": (184, 72, _marshmallow("#ffe3ee")),
        "toasted-marshmallow": (184, 72, _marshmallow("#e8a23f")),
        "ruby": (86, 68, _ruby()),
        "carrot": (34, 86, _carrot()),
        "peg": (32, 78, _peg()),
        "ash-snowman": (106, 102, _snowman()),
        "dragon-egg": (76, 90, _egg(LIME, ORANGE)),
        "turtle-egg": (76, 90, _egg(PAPER, LAGOON)),
        "hen": (90, 88, _hen()),
        "umbrella": (118, 112, _umbrella()),
        "gust": (128, 78, gusts),
        "flat-ferry": (226, 86, _flat_ferry()),
        "spectacles": (96, 44, mirrored(0, lens)),
        "foghorn": (112, 96, _foghorn()),
        "cloudberry": (68, 64, _cloudberry()),
        "barrel": (82, 94, _barrel()),
        "lantern": (62, 100, lantern()),
        "cannon": (132, 100, _cannon()),
        "cheese": (110, 110, _cheese()),
        "moon": (100, 100, _moon()),
        "moustache": (98, 34, whiskers),
        "secret-door": (86, 128, _door()),
        "seashell": (116, 84, at(0, -35, shell(PINK), scale=2)),
        "beach-ball": (74, 74, _beach_ball()),
    }
