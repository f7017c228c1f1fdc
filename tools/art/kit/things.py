"""The small things: food, paper, tools and treasure."""

from tools.art.buildings import lifebuoy
from tools.art.creatures import banana, coconut
from tools.art.kit.prop import Prop
from tools.art.nature import flower
from tools.art.palette import (
    BLUE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    GRASS,
    INK,
    JUNGLE,
    LAGOON,
    LIME,
    ORANGE,
    PALM,
    PAPER,
    PARTY,
    PINK,
    RED,
    SAND,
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
from tools.art.pieces import pineapple, standing
from tools.art.shapes import around, ball, eye, grin, pole, slab, sparkle, star, sunglasses
from tools.art.svg import at, box, disc, glow, group, line, mirrored, oval, path, ring
from tools.art.symbols import BANKNOTE


def _sheet(*marks: str, colour: str = PAPER) -> str:
    return group(slab(-46, -70, 92, 70, dark(colour, 0.7), 6), box(-43, -68, 85, 60, colour, 4), *marks)


def _cone(*scoops: str) -> str:
    return (
        path("M-17-46H17L0-3Z", STRAW, swell=4)
        + line("M-11-38L5-18M2-42L10-30M11-38L-5-18", dark(STRAW), 1.8)
        + group(*(ball(0, -54 - 20 * n, 22 - 2 * n, 17, colour) for n, colour in enumerate(scoops)))
    )


def _note() -> str:
    return slab(-36, -20, 72, 40, BANKNOTE, 4) + box(-30, -15, 60, 26, light(BANKNOTE), 3) + disc(0, -2, 9, BANKNOTE)


def _board() -> str:
    return ball(0, -14, 78, 13, CORAL) + line("M-66-16H66", PAPER, 4)


def _pail(colour: str, filling: str) -> str:
    return (
        line("M-26-48C-26-84 26-84 26-48", STORM, 3)
        + path("M-27-48H27L21-3H-21Z", colour, swell=4)
        + path("M14-48H27L21-3H10Z", dark(colour))
        + oval(0, -49, 29, 8, light(colour))
        + oval(0, -49, 24, 5, filling)
    )


def _food() -> dict[str, Prop]:
    heap = (
        at(x * 20 - row * 10, -74 + row * 15, banana(), turn=-70 + 23 * ((x + row) % 3), scale=0.85)
        for row in range(5)
        for x in range(row + 1)
    )
    return {
        "ice-cream": (52, 112, _cone(PINK, "#a5ebc0", PAPER)),
        "green-ice-cream": (
            56,
            116,
            _cone(PALM, LIME, PALM) + line("M-14-72q-12 10-6 22t-4 18M12-92q14 8 8 20t4 20", JUNGLE, 4),
        ),
        "melted": (
            100,
            76,
            at(10, -78, path("M-15 44H15L0 6Z", STRAW, swell=4), turn=14)
            + oval(0, -36, 44, 10, PINK)
            + oval(-14, -37, 14, 4, "#a5ebc0")
            + path("M-46-35Q0-22 46-35Q40-2 0-2T-46-35Z", WHITE, swell=3)
            + line("M-28-30v12M18-28v8", PINK, 7),
        ),
        "cake": (
            100,
            92,
            group(
                oval(0, -6, 49, 6, WHITE),
                slab(-40, -42, 80, 36, PINK, 7),
                slab(-27, -70, 54, 30, PINK, 7),
                line("M-36-40H36M-23-68H23M-28-40v9M0-40v12M26-40v8M-12-68v9M12-68v7", PAPER, 8),
                ball(0, -80, 9, 9, RED),
            ),
        ),
        "sandwich": (
            100,
            60,
            group(
                slab(-44, -18, 88, 18, STRAW, 8),
                line("M-42-22H42", RED, 8),
                line("M-44-29" + "q5.5 7 11 0" * 8, LIME, 7),
                path("M-44-34C-44-66 44-66 44-34Z", STRAW, swell=3),
                line("M-18-48l4-2M2-51h4M20-47l4 2", PAPER, 2.4),
            ),
        ),
        "banana": (36, 58, at(3, -26, banana())),
        "bananas": (130, 92, group(*heap)),
        "coconut": (54, 56, at(0, -28, coconut())),
        "pizza": (
            100,
            70,
            group(
                oval(0, -34, 49, 33, dark(STRAW)),
                oval(0, -36, 42, 27, RED),
                oval(0, -36, 38, 24, GOLD),
                *(oval(x, y * 0.6 - 36, 7, 5, RED) for x, y in around(6, 25)),
                line("M-38-36H38M-18-57L18-15M18-57L-18-15", dark(GOLD), 1.5),
            ),
        ),
        "pineapple": (80, 104, at(0, -2, standing(pineapple()))),
        "popcorn": (
            50,
            46,
            ball(-11, -16, 13, 13, PAPER)
            + ball(11, -15, 13, 13, PAPER)
            + ball(0, -31, 14, 14, WHITE)
            + disc(0, -17, 6, GOLD),
        ),
        "soup": (
            100,
            92,
            line("M-16-66q-8-10 0-20M2-66q-8-10 0-20M20-66q-8-10 0-20", WHITE, 4)
            + line("M-46-42H46", STORM, 8)
            + slab(-38, -54, 76, 54, RED, 14)
            + oval(0, -53, 40, 9, light(RED))
            + oval(0, -53, 33, 6, ORANGE),
        ),
        "lettuce": (
            64,
            54,
            ball(-13, -22, 18, 20, PALM)
            + ball(13, -22, 18, 20, PALM)
            + ball(0, -28, 21, 25, GRASS)
            + line("M0-6V-42M0-18L-10-30M0-24L10-36", light(GRASS, 0.7), 2.6),
        ),
        "coffee": (
            70,
            76,
            line("M-12-52q-7-9 0-18M4-52q-7-9 0-18", WHITE, 4)
            + ring(20, -25, 11, WHITE, 6)
            + slab(-28, -44, 48, 44, WHITE, 10)
            + oval(-4, -42, 22, 5, WOOD)
            + box(-28, -26, 48, 8, CORAL),
        ),
        "glass": (
            70,
            110,
            pole("M6-30L16-100 30-106", CORAL, 5)
            + path("M-30-86H30L23-3H-23Z", FOAM, 0.75, 4)
            + path("M-25-68H25L20-7H-20Z", "#4fb4ea")
            + line("M-17-60L-14-16", WHITE, 4),
        ),
        "lemonade": (
            44,
            110,
            box(-8, -104, 16, 40, GOLD, 4)
            + slab(-20, -76, 40, 76, GOLD, 14)
            + box(-20, -52, 40, 30, PAPER)
            + oval(0, -37, 12, 9, LIME)
            + line("M-12-66v8", WHITE, 4)
            + slab(-10, -108, 20, 7, dark(GOLD), 3),
        ),
    }


def _paper() -> dict[str, Prop]:
    trail = line("M-30-20h1M-20-28h1M-8-30h1M2-36h1", WOOD, 4)
    return {
        "bill": (
            64,
            92,
            group(
                path("M-29-90H29V-3l-10-6-9 6-10-6-10 6-9-6-10 6Z", WHITE, swell=3),
                line("M-19-76H6M-19-64H12M-19-52H2", STEEL, 4),
                line("M-19-40H19", INK, 2),
                line("M-18-25h10", RED, 5),
                disc(9, -25, 11, BANKNOTE),
                line("M6-31V-19M13-31L7-25 13-19", WHITE, 2.4),
            ),
        ),
        "money": (100, 66, group(*(at(x, -32, _note(), turn=turn) for x, turn in ((-8, -22), (0, -2), (8, 18))))),
        "coins": (
            100,
            66,
            group(
                *(
                    slab(x - 16, -11 - 9 * n, 32, 11, GOLD, 5)
                    for x, tall in ((-32, 4), (0, 7), (32, 3))
                    for n in range(tall)
                )
            ),
        ),
        "map": (
            94,
            72,
            _sheet(
                oval(0, -38, 38, 24, SKY),
                oval(4, -38, 30, 17, GRASS),
                trail,
                line("M12-50L26-36M26-50L12-36", RED, 5),
                colour=SAND,
            ),
        ),
        "half-map": (
            60,
            76,
            path("M-26-72H22l-8 12 12 12-12 12 10 12-10 10 8 11H-26Z", SAND, swell=4)
            + path("M-20-66H14l-6 6 12 12-12 12 10 12-10 10 3 5H-20Z", SKY)
            + line("M-14-52q5 5 10 0t10 0M-14-36q5 5 10 0t8 0M-14-20q5 5 10 0t8 0", DEEP, 2.4),
        ),
        "banana-map": (94, 72, _sheet(at(6, -36, banana(), turn=-50), trail)),
        "recipe": (
            94,
            72,
            _sheet(at(-24, -12, _cone(PALM, LIME), scale=0.56), line("M0-54H32M0-42H28M0-30H32M0-18H18", STEEL, 4)),
        ),
        "warning": (
            94,
            72,
            _sheet(path("M0-60L26-16H-26Z", GOLD, swell=6), path("M2-50L-9-32H-1L-4-18 10-38H2L7-50Z", INK)),
        ),
        "autograph": (
            94,
            72,
            _sheet(line("M-32-26q10-40 14-16t10-4 10 2 12-6 14 2M-30-18H28", BLUE, 3.4), star(28, -56, 8, GOLD)),
        ),
        "ticket": (
            80,
            44,
            slab(-38, -42, 76, 42, GOLD, 6) + line("M18-38v5m0 7v5m0 7v5", WOOD, 2) + star(-10, -23, 12, RED),
        ),
        "book": (
            80,
            96,
            slab(-34, -92, 70, 92, PAPER, 6)
            + slab(-38, -94, 70, 84, RED, 6)
            + box(-38, -94, 11, 84, dark(RED), 4)
            + line("M-8-66C-8-82 16-80 13-64Q2-56 2-48M2-34v1", GOLD, 7),
        ),
        "parcel": (
            90,
            70,
            slab(-42, -68, 84, 68, TIMBER, 5)
            + line("M-14-67V-2M-41-30H41", PAPER, 3)
            + group(*(box(x, y, 13, 14, PARTY[(x + y) % 6], 1) for x in (-6, 9, 24) for y in (-63, -47, -24))),
        ),
        "present": (
            76,
            80,
            mirrored(0, oval(-13, -68, 14, 8, GOLD, turn=24))
            + slab(-31, -50, 62, 50, VIOLET, 4)
            + slab(-36, -62, 72, 16, light(VIOLET, 0.2), 4)
            + box(-6, -62, 12, 62, GOLD),
        ),
        "rosette": (
            60,
            90,
            mirrored(0, path("M-4-44L-22-4-12-9-6-3 4-44Z", dark(BLUE), swell=2))
            + star(0, -60, 26, BLUE, 12, 0.82)
            + disc(0, -60, 16, GOLD)
            + line("M-4-65L1-69V-52", WOOD, 4),
        ),
        "wallet": (
            70,
            60,
            at(0, -40, _note(), scale=0.7, turn=-10)
            + slab(-33, -42, 66, 42, WOOD, 7)
            + slab(10, -30, 24, 16, TIMBER, 6)
            + disc(19, -23, 3, GOLD),
        ),
        "litter": (
            90,
            40,
            at(-24, -14, slab(-16, -9, 32, 18, RED, 4), box(-4, -9, 8, 16, WHITE), turn=-20)
            + star(10, -15, 13, WHITE, 7, 0.75)
            + at(32, -18, slab(-7, -16, 14, 32, LIME, 5), turn=24),
        ),
    }


def _gear() -> dict[str, Prop]:
    hats = (
        ball(0, y - 10, 17, 15, colour) + oval(0, y, 34 - n * 2, 6, dark(colour, 0.5)) + flower(10, y - 9, 6, PAPER)
        for n, (y, colour) in enumerate(zip(range(-7, -100, -21), PARTY, strict=False))
    )
    return {
        "trousers": (
            70,
            84,
            path("M-20-80H20L32-4H14L0-56-14-4H-32Z", BLUE, swell=4)
            + line("M-22-77H22", WOOD, 7)
            + box(-23, -36, 12, 12, GOLD, 2)
            + line("M-31-6H-15M15-6H31", SKY, 6),
        ),
        "hats": (72, 120, group(*hats)),
        "shoes": (
            110,
            50,
            group(
                *(
                    at(
                        x,
                        0,
                        path("M22-44Q8-26-8-24Q-28-20-26-5H0L14-18V-4H20L25-24Z", BLUE, swell=4),
                        disc(-10, -22, 5, GOLD),
                    )
                    for x in (-26, 26)
                )
            ),
        ),
        "suitcase": (
            90,
            80,
            line("M-14-60V-75H14V-60", WOOD, 6)
            + slab(-43, -62, 86, 62, VIOLET, 9)
            + line("M-26-60V-4M26-60V-4", dark(VIOLET, 2), 5)
            + sunglasses(0, -40, 20)
            + grin(0, -26, 9),
        ),
        "telephone": (
            90,
            70,
            path("M-24-44H24L36-4H-36Z", RED, swell=6)
            + line("M-34-50Q0-72 34-50", dark(RED), 13)
            + mirrored(0, oval(-34, -46, 10, 9, dark(RED)))
            + disc(0, -24, 15, PAPER)
            + at(0, -24, *(disc(x, y, 2.6, INK) for x, y in around(8, 9.5))),
        ),
        "tap": (
            80,
            110,
            line("M-22-62V-6", SKY, 12)
            + pole("M28-4V-82H-8Q-22-82-22-68", STEEL, 15)
            + line("M6-88V-102M-6-103H18", RED, 7),
        ),
        "surfboard": (160, 28, _board()),
        "bitten-board": (
            130,
            50,
            path("M-62-24Q-30-48 40-46l-8 8 10 5-12 8 12 7-10 6 8 8Q-30-2-62-24Z", CORAL, swell=3)
            + line("M-52-25H24", PAPER, 5),
        ),
        "drum": (
            100,
            90,
            group(
                slab(-38, -52, 76, 52, RED, 9),
                line("M-36-46L-22-10-8-46 8-10 22-46 36-10", GOLD, 3),
                oval(0, -52, 39, 11, PAPER),
                mirrored(0, line("M-44-84L-12-60", TIMBER, 5), disc(-12, -60, 5, WOOD)),
            ),
        ),
        "film-camera": (
            110,
            140,
            group(
                line("M0-60L-26-4M0-60V-4M0-60L26-4", STORM, 6),
                *(
                    disc(x, -118, 20, STORM) + at(x, -118, *(disc(dx, dy, 4, FOAM) for dx, dy in around(5, 11)))
                    for x in (-26, 12)
                ),
                path("M24-80L50-96V-64Z", STORM, swell=5),
                slab(-44, -102, 72, 44, INK, 8),
                disc(-30, -88, 5, RED),
            ),
        ),
        "camera": (
            80,
            60,
            slab(-20, -58, 26, 16, STORM, 4)
            + slab(-38, -48, 76, 48, STORM, 9)
            + disc(0, -26, 18, STEEL)
            + disc(0, -26, 12, DEEP)
            + disc(-4, -30, 4, WHITE)
            + disc(27, -38, 4, GOLD),
        ),
        "tooth": (
            60,
            64,
            path("M-24-48Q-22-66 0-56L6-46 12-54 22-46Q28-30 16-5Q8-2 5-22H-5Q-8-2-16-5Q-26-26-24-48Z", WHITE, swell=4)
            + eye(-9, -40, 5)
            + eye(8, -38, 5)
            + line("M-6-27q6-6 12 0", INK, 2),
        ),
        "bin": (
            70,
            90,
            at(0, -70, star(-10, 0, 13, WHITE, 7, 0.75), slab(4, -16, 14, 28, RED, 4))
            + path("M-28-62H28L22-3H-22Z", PALM, swell=4)
            + line("M-30-63H30", JUNGLE, 8)
            + line("M-12-50L-10-14M0-50V-14M12-50L10-14", JUNGLE, 3),
        ),
        "pearl": (60, 60, ball(0, -28, 27, 27, WHITE) + sparkle(17, -47, 12, GOLD)),
        "watch": (
            44,
            84,
            slab(-10, -84, 20, 84, WOOD, 6)
            + disc(0, -44, 21, GOLD)
            + disc(0, -44, 16, WHITE)
            + line("M0-55V-44L8-39", INK, 3),
        ),
        "ink": (
            70,
            70,
            oval(0, -6, 34, 6, "#2a2466")
            + slab(-24, -50, 48, 46, "#3d3494", 12)
            + slab(-12, -66, 24, 18, STEEL, 4)
            + box(-16, -36, 32, 18, PAPER, 3)
            + disc(0, -27, 5, INK),
        ),
        "pen": (
            24,
            90,
            path("M-7-20H7L0-2Z", GOLD, swell=2) + slab(-9, -88, 18, 70, BLUE, 7) + box(-9, -62, 18, 5, GOLD),
        ),
        "bucket": (62, 80, _pail(CORAL, SKY)),
        "paint": (76, 90, pole("M8-48L30-84", TIMBER, 7) + _pail(STEEL, PINK) + line("M-16-44v20M-4-42v10", PINK, 7)),
        "keys": (
            80,
            90,
            ring(0, -72, 15, STEEL, 4)
            + group(
                *(
                    at(0, -64, ring(0, 10, 9, GOLD, 6), line("M0 20V56h10M0 45h8", GOLD, 6), turn=turn)
                    for turn in (-26, 24)
                )
            ),
        ),
        "spade": (
            44,
            110,
            pole("M0-92V-36M-12-104H12L0-90Z", WOOD, 6) + path("M-18-42H18V-20Q14-6 0-3Q-14-6-18-20Z", STEEL, swell=4),
        ),
        "broom": (
            56,
            120,
            pole("M0-116V-36", WOOD, 6)
            + path("M-10-42H10L25-3H-25Z", GOLD, swell=3)
            + line("M-11-38H11", RED, 7)
            + line("M-6-28L-12-4M6-28L12-4", dark(GOLD), 2),
        ),
        "roses": (
            90,
            90,
            group(
                line("M0-4V-64M-6-4L-28-48M6-4L28-48", JUNGLE, 4),
                oval(-12, -26, 11, 5, PALM, turn=30),
                oval(12, -34, 11, 5, PALM, turn=-30),
                *(
                    ball(x, y, 15, 15, RED) + line(f"M{x} {y}q5-2 3 4t-10-1 6-10", dark(RED, 2), 2)
                    for x, y in ((0, -72), (-28, -52), (28, -52))
                ),
            ),
        ),
        "sack": (
            80,
            90,
            path("M-12-64L-22-86H22L12-64Z", TIMBER, swell=4)
            + ball(0, -35, 38, 35, TIMBER)
            + line("M-14-67H14", RED, 6)
            + disc(0, -34, 18, GOLD)
            + star(0, -34, 11, PAPER),
        ),
        "rope": (
            90,
            50,
            group(
                *(
                    line(f"M-36 {y}a36 11 0 1 0 72 0a36 11 0 1 0-72 0", colour, 8)
                    for y, colour in ((-16, dark(STRAW)), (-25, STRAW), (-34, light(STRAW)))
                )
            ),
        ),
        "earplugs": (
            70,
            50,
            mirrored(0, at(-17, -25, slab(-10, -20, 20, 40, ORANGE, 9), slab(-13, 8, 26, 12, GOLD, 4), turn=-14)),
        ),
        "feather": (
            44,
            100,
            path("M0-18C-34-44-12-86 6-97C26-70 26-40 0-18Z", PINK, swell=2)
            + line("M-2-3Q2-50 5-84M2-40L14-54M2-52L-10-66", PAPER, 2.6),
        ),
        "ring": (90, 44, at(0, -22, lifebuoy(0, 0, 34), squash=0.48)),
        "egg": (50, 44, path("M-22-32l9 8 7-12 8 12 8-11 5 9 7-6C26 6-26 6-22-32Z", WHITE, swell=3)),
        "kite": (
            60,
            120,
            line("M0-50q-14 14 0 24t0 22", PAPER, 2)
            + path("M0-117L27-90 0-50-27-90Z", CORAL, swell=3)
            + path("M0-117L27-90H0ZM0-50L-27-90H0Z", GOLD)
            + oval(-6, -36, 8, 3.5, LAGOON)
            + oval(6, -14, 8, 3.5, VIOLET),
        ),
        "candle": (
            36,
            90,
            glow(0, -72, 18, GOLD, 0.8)
            + slab(-7, -58, 14, 58, PINK, 3)
            + line("M-6-12L6-20M-6-28L6-36M-6-44L6-52", WHITE, 3)
            + path("M0-86Q14-64 0-61Q-14-64 0-86Z", GOLD),
        ),
        "sheets": (
            90,
            64,
            group(*(slab(-42 + n % 2 * 4, -15 - 12 * n, 80, 15, (WHITE, "#dcefff")[n % 2], 7) for n in range(5))),
        ),
        "sunglasses": (92, 32, at(0, -19, sunglasses(0, 0, 40))),
        "scissors": (
            90,
            70,
            group(
                *(at(0, -35, line("M-14 0H42", STEEL, 8), ring(-27, 0, 11, RED, 6), turn=turn) for turn in (-26, 26)),
                disc(0, -35, 3, STORM),
            ),
        ),
        "nightcap": (
            90,
            60,
            path("M-36-8Q-20-66 24-52Q38-44 38-24Q26-36 28-8Z", BLUE, swell=4)
            + line("M-36-8H28", WHITE, 12)
            + disc(37, -20, 7, WHITE),
        ),
        "pillow": (
            100,
            40,
            path("M-46-36Q0-42 46-36Q40-20 46-4Q0 2-46-4Q-40-20-46-36Z", WHITE, swell=4)
            + line("M-28-35V-5M28-35V-5", SKY, 5),
        ),
    }


def props() -> dict[str, Prop]:
    return _food() | _paper() | _gear()
