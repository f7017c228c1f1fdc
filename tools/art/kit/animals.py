"""The animals of the stories. Those seen from the side face left."""

from tools.art.creatures import fish, monkey, shark, whale
from tools.art.kit.prop import Prop
from tools.art.palette import (
    BLUE,
    FOAM,
    GOLD,
    INK,
    JUNGLE,
    LAGOON,
    LIME,
    MOUTH,
    ORANGE,
    PALM,
    PAPER,
    PINK,
    RED,
    SAND,
    SKY,
    STEEL,
    STORM,
    STRAW,
    TIMBER,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.pieces import crab, octopus, parrot, standing, turtle
from tools.art.shapes import ball, eye, face, grin, hanging, pole, sparkle
from tools.art.svg import at, box, disc, group, line, mirrored, oval, path, rimmed, ring, tinted


def _asleep(x: float, y: float, size: float) -> str:
    return line(f"M{x - size} {y}q{size} {size} {2 * size} 0", INK, size * 0.36)


def _goat() -> str:
    return group(
        line("M-14-34V-5M0-34V-5M30-34V-5M44-34V-5", dark(PAPER), 9),
        line("M-14-4h1M0-4h1M30-4h1M44-4h1", STORM, 9),
        line("M50-58L60-72", PAPER, 8),
        ball(14, -48, 42, 24, PAPER),
        oval(24, -54, 14, 10, TIMBER),
        line("M-38-92Q-40-110-24-112M-24-92Q-22-106-10-106", WOOD, 6),
        oval(-6, -82, 14, 6, dark(PAPER), turn=24),
        oval(-56, -82, 12, 5, dark(PAPER), turn=-24),
        path("M-44-56L-40-36-30-56Z", STEEL, swell=3),
        ball(-32, -76, 22, 22, PAPER),
        oval(-38, -63, 16, 10, "#ffd6cc"),
        eye(-41, -80, 6.5, -0.2),
        eye(-25, -80, 6.5, -0.2),
        line("M-46-62q8 6 16 0", MOUTH, 2.4),
    )


def _lobster(colour: str, robot: bool = False) -> str:
    claw = line("M-18-56Q-44-56-46-78", dark(colour), 9) + path(
        "M-46-72C-72-78-66-112-54-116L-47-94-36-114C-22-104-24-76-46-72Z", colour, swell=3
    )
    side = group(
        claw,
        line("M-16-44L-36-38M-14-34L-32-24", dark(colour), 5),
        line("M-5-92Q-8-120-24-126", dark(colour), 2.6),
        oval(-13, -8, 14, 7, dark(colour), turn=-20),
    )
    looks = (
        mirrored(0, disc(-10, -80, 8, INK), disc(-10, -80, 5, GOLD), disc(-13, -52, 2.4, INK))
        + box(-11, -68, 22, 8, WHITE, 2)
        + line("M-4-68v8M4-68v8", INK, 1.5)
        if robot
        else face(0, -76, 17)
    )
    return group(
        mirrored(0, side),
        *(ball(0, y, 13 + n * 3, 10, colour) for n, y in enumerate((-16, -28, -41))),
        ball(0, -70, 24, 28, colour),
        looks,
    )


def _bird(body: str, wing: str, beak: str = ORANGE) -> str:
    return group(
        line("M-4-20V-3h-9M12-20V-3h-9", ORANGE, 4),
        path("M24-46L48-54 36-28Z", wing, swell=4),
        ball(4, -38, 32, 22, body),
        path("M-32-70L-48-63-32-58Z", beak, swell=3),
        ball(-18, -64, 18, 19, body),
        oval(12, -40, 20, 11, wing, turn=-10),
        eye(-22, -68, 6, -0.2),
    )


def _duck(eyes: str) -> str:
    return group(
        path("M20-30L44-46 36-14Z", GOLD, swell=5),
        ball(4, -22, 36, 22, GOLD),
        oval(-38, -46, 11, 6, ORANGE),
        ball(-16, -52, 20, 20, GOLD),
        oval(10, -22, 17, 10, dark(GOLD, 0.6)),
        eyes,
    )


def _dog() -> str:
    return group(
        line("M26-18Q48-22 44-46", dark(TIMBER), 8),
        ball(4, -26, 28, 26, TIMBER),
        oval(-2, -22, 13, 17, PAPER),
        oval(-14, -6, 12, 6, PAPER),
        oval(14, -6, 12, 6, PAPER),
        line("M-18-44Q-2-34 16-44", RED, 6),
        ball(-2, -66, 28, 25, TIMBER),
        at(-2, 0, mirrored(0, oval(-29, -64, 10, 20, WOOD, turn=16), eye(-10, -72, 7))),
        oval(-2, -55, 14, 10, PAPER),
        grin(-2, -54, 7),
        oval(-2, -60, 5.5, 4, INK),
    )


def _clam(gape: float, mood: str, pearl: bool) -> str:
    shell = "#c99af0"
    lid = group(
        *(
            at(0, 0, ball(0, -34, 19, 38, shell), turn=turn, scale=size)
            for turn, size in ((-72, 1.05), (72, 1.05), (-46, 1), (46, 1), (-20, 0.94), (20, 0.94), (0, 0.94))
        ),
        oval(0, -10, 70, 14, shell),
        mirrored(0, _asleep(-19, -32, 9) if mood == "asleep" else eye(-18, -32, 12), oval(-40, -18, 8, 5, PINK)),
        mirrored(0, line("M-32-50L-8-42", INK, 4)) if mood == "cross" else "",
        grin(0, -17, 12) if mood == "glad" else "",
    )
    inside = oval(0, -32 - gape / 2, 64, 10 + gape / 2, MOUTH) + oval(0, -32, 62, 13, PINK)
    return group(
        inside,
        at(0, -28 - gape, lid),
        ball(0, -48, 21, 21, WHITE) + sparkle(14, -62, 9, GOLD) if pearl else "",
        path(
            "M-72-32q12 12 24 0q12 12 24 0q12 12 24 0q12 12 24 0q12 12 24 0q12 12 24 0C64 10-64 10-72-32Z",
            dark(shell),
            swell=3,
        ),
        line("M-48-22L-34-10M-24-22L-18-6M0-22V-5M24-22L18-6M48-22L34-10", shell, 3),
    )


def _dinosaur() -> str:
    bones = group(
        line("M-44-92Q-30-66 0-66T50-50Q70-36 88-46", PAPER, 8),
        line("M-20-70q-8 16 0 28M-6-66q-8 16 0 30M8-66q-7 16 0 28M22-64q-6 12 0 22M-30-72l-14 14-7-3", PAPER, 5),
        line("M34-58L22-28 34-8H18M44-52L48-28 58-8H44", PAPER, 8),
        box(-86, -122, 54, 30, PAPER, 13),
        line("M-40-94L-78-78", PAPER, 8),
        path("M-82-93l4 8 4-8 4 8 4-8 4 8 4-8Z", PAPER),
    )
    return rimmed(bones, 2, dark(SAND, 1.6)) + disc(-48, -110, 6, INK) + disc(-78, -112, 2.4, INK)


def props() -> dict[str, Prop]:
    green, grey, fur = "#4fc36a", "#8aa3c2", "#b08a62"
    tortoise = at(0, 0, standing(turtle()), flip=True)
    sleeping_whale = whale().split("\n", 1)[1] + disc(-42, -6, 14, BLUE) + _asleep(-42, -6, 10)
    return {
        "goat": (136, 118, _goat()),
        "lobster": (140, 130, _lobster(RED)),
        "grumpy-lobster": (
            140,
            130,
            _lobster(RED) + oval(0, -62, 11, 8, RED) + line("M-7-59q7-8 14 0M-16-89L-3-83M16-89L3-83", INK, 2.8),
        ),
        "robot-lobster": (
            140,
            130,
            _lobster("#e07a6a", robot=True) + line("M0-98V-112", STORM, 3) + disc(0, -115, 5, GOLD),
        ),
        "monkey": (140, 126, at(-4, -76, monkey())),
        "whale": (250, 170, at(-20, -62, whale())),
        "sleeping-whale": (250, 128, at(-20, -62, sleeping_whale)),
        "shark": (232, 142, at(-6, -62, shark())),
        "fish": (52, 30, at(-5, -15, fish(ORANGE))),
        "parrot": (
            104,
            104,
            at(
                0,
                -2,
                standing(parrot().replace(BLUE, RED).replace(dark(BLUE), dark(RED)).replace(light(BLUE), light(RED))),
                flip=True,
            ),
        ),
        "turtle": (104, 100, tortoise),
        "sleeping-turtle": (
            90,
            50,
            oval(-32, -9, 12, 8, LIME)
            + _asleep(-35, -11, 4)
            + path("M-30-4C-30-58 42-58 42-4Z", PALM, swell=4)
            + line("M-30-5H42", GOLD, 7)
            + line("M-8-38L-12-20H22L18-38M-12-20L-22-10M22-20L32-10", JUNGLE, 3),
        ),
        "crab": (104, 100, standing(tinted(crab(), GOLD, 0.25))),
        "octopus": (104, 100, standing(tinted(octopus(), PINK, 0.35))),
        "dolphin": (
            160,
            90,
            group(
                path("M-6-66L18-86 20-60ZM52-34L76-36 66-20 70-4 48-18ZM-14-36L2-14 8-38Z", dark(SKY), swell=5),
                path("M-58-46C-44-84 44-80 60-22C30-44-10-26-56-32L-76-36Q-78-44-58-46Z", "#4fb4ea", swell=4),
                path("M-60-35Q-10-48 40-34Q-10-24-60-33Z", FOAM, swell=3),
                eye(-40, -52, 7, -0.2),
                line("M-70-38Q-52-34-44-40", INK, 2),
            ),
        ),
        "termite": (
            110,
            80,
            group(
                line("M-6-24L-14-3M6-24V-3M18-24L28-3M-32-60Q-38-76-48-74M-22-60Q-20-76-10-76", WOOD, 3.5),
                ball(28, -30, 24, 17, SAND),
                line("M24-44V-16M36-43V-18", dark(SAND), 3),
                ball(0, -28, 13, 12, STRAW),
                ball(-27, -42, 22, 21, ORANGE),
                face(-28, -44, 15),
                path("M-36-22H-12L-24-6Z", WHITE, swell=2),
            ),
        ),
        "eel": (
            110,
            120,
            group(
                pole("M-22-88C30-96 30-56-4-50S-20-6 20-12Q40-16 46-34", green, 19),
                ball(-24, -92, 22, 18, green),
                face(-25, -95, 14),
                path("M36-112L22-88H33L26-68 48-96H37L46-112Z", GOLD, swell=2),
                path("M-40-60L-50-40H-42L-46-22-30-46H-38L-32-60Z", GOLD, swell=2),
            ),
        ),
        "seagull": (104, 86, _bird(WHITE, STEEL, GOLD)),
        "pigeon": (104, 86, _bird(STEEL, STORM, PINK)),
        "duck": (100, 74, _duck(eye(-22, -56, 6, -0.2))),
        "sleeping-duck": (100, 74, _duck(_asleep(-22, -56, 6))),
        "swan": (
            120,
            100,
            group(
                path("M-4-30Q10-92 52-88Q44-66 56-60Q44-44 52-38Z", dark(WHITE, 0.6), swell=4),
                ball(8, -22, 44, 20, WHITE),
                pole("M-24-24C-50-40-8-66-24-82Q-36-92-46-76", WHITE, 14),
                line("M-44-78L-53-68", dark(WHITE), 8),
                line("M22-38V-7M32-36V-10M22-74L44-66M16-64L42-54", LAGOON, 4),
                disc(-35, -83, 2.4, INK),
            ),
        ),
        "penguin": (
            80,
            96,
            group(
                mirrored(0, oval(-14, -5, 13, 5, ORANGE), oval(-30, -40, 7, 20, INK, turn=20)),
                ball(0, -50, 30, 44, "#2b4160"),
                oval(0, -36, 21, 28, WHITE),
                eye(-10, -70, 7),
                eye(10, -70, 7),
                path("M-7-60H7L0-51Z", ORANGE, swell=2),
            ),
        ),
        "seal": (
            120,
            100,
            group(
                path("M20-10L56-34 50-4Z", dark(grey), swell=6),
                path("M-36-60Q-50-2-10-3H40Q10-24 6-62Z", grey, swell=4),
                ball(-16, -72, 25, 24, grey),
                face(-17, -74, 16),
                oval(-17, -68, 4, 3, INK),
                line("M-32-38L-52-50M-6-32L-40-34", dark(grey), 10),
                line("M-34-66h-14M0-66h14", WHITE, 1.6),
            ),
        ),
        "squid": (
            100,
            130,
            group(
                line(
                    "M-16-44Q-20-14-42-18M-6-44Q-4-10-18-6M6-44Q4-10 18-6"
                    "M16-44Q20-14 42-18M-20-50Q-44-44-42-66M20-50Q44-44 42-66",
                    dark(PINK),
                    8,
                ),
                path("M0-126L32-94H-32Z", dark(PINK), swell=5),
                ball(0, -76, 25, 40, PINK),
                face(0, -66, 18),
            ),
        ),
        "dog": (100, 94, _dog()),
        "cat": (
            96,
            100,
            group(
                line("M20-10Q48-10 40-46", dark(ORANGE), 8),
                ball(0, -26, 25, 26, ORANGE),
                oval(0, -22, 12, 17, PAPER),
                mirrored(0, path("M-25-72L-24-96-6-84Z", ORANGE, swell=4), oval(-11, -5, 10, 5, PAPER)),
                ball(0, -65, 28, 23, ORANGE),
                face(0, -66, 17),
                mirrored(0, line("M-20-60L-38-64M-20-56L-37-53", WHITE, 1.6)),
                line("M-6-86v6M0-87v7M6-86v6", dark(ORANGE), 2.4),
            ),
        ),
        "frog": (
            110,
            86,
            group(
                mirrored(0, ball(-34, -20, 17, 18, dark(LIME, 0.5)), oval(-38, -4, 16, 4, LIME)),
                ball(0, -36, 36, 34, LIME),
                oval(0, -20, 22, 17, light(LIME, 0.7)),
                mirrored(0, disc(-18, -69, 15, LIME), eye(-18, -70, 10), path("M0-32L-13-39V-25Z", RED, swell=2)),
                line("M-22-52Q0-38 22-52", JUNGLE, 3),
            ),
        ),
        "sloth": (
            110,
            100,
            group(
                line("M-18-44Q-46-40-44-12M18-44Q44-50 46-80", dark(fur), 13),
                ball(0, -30, 27, 30, fur),
                mirrored(0, oval(-16, -6, 13, 6, dark(fur))),
                ball(0, -72, 29, 25, fur),
                oval(0, -70, 22, 17, SAND),
                mirrored(0, oval(-12, -72, 10, 5.5, WOOD, turn=-22), disc(-10, -73, 3, INK), disc(-11, -74, 1, WHITE)),
                oval(0, -67, 4, 3, INK),
                line("M-7-61q7 5 14 0", INK, 2),
            ),
        ),
        "ghost": (
            110,
            116,
            group(
                path(
                    "M-36-10V-72C-36-124 36-124 36-72V-10q-9 14-18 0q-9-12-18 0q-9 14-18 0q-9-12-18 0Z", WHITE, swell=4
                ),
                path("M22-100Q36-90 36-72V-10q-6 9-12 5Z", "#d7e3f5"),
                line("M-36-56L-48-46M36-56L48-46", WHITE, 11),
                face(-2, -74, 21),
                *(ring(x, y, 5, STORM, 2.6) for x, y in hanging((-46, -42), (46, -42), 14, 11)),
            ),
        ),
        "sleeping-clam": (156, 138, _clam(36, "asleep", True)),
        "open-clam": (156, 138, _clam(36, "awake", False)),
        "smiling-clam": (156, 138, _clam(36, "glad", True)),
        "shut-clam": (156, 104, _clam(0, "cross", False)),
        "dinosaur": (190, 128, _dinosaur()),
    }
