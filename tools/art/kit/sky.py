"""Weather, water, and the little signs of what someone thinks or hears."""

from tools.art.creatures import balloon, note
from tools.art.kit.prop import Prop
from tools.art.nature import cloud, sun, thundercloud
from tools.art.palette import (
    BLUE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    LAGOON,
    LIME,
    ORANGE,
    RED,
    SEA,
    SKY,
    STEEL,
    STORM,
    VIOLET,
    WHITE,
    light,
)
from tools.art.shapes import around, ball, bunting, confetti, eye, face, sparkle, star
from tools.art.svg import at, box, disc, group, line, oval, path, ring


def _puffs(colour: str) -> str:
    return group(
        *(
            ball(x, y, size, size, colour)
            for x, y, size in ((-30, -26, 22), (30, -26, 22), (-14, -48, 24), (16, -52, 22), (0, -24, 24))
        )
    )


def _wave() -> str:
    crest = (
        (-62, -98, 8),
        (-52, -110, 12),
        (-34, -120, 14),
        (-12, -124, 14),
        (10, -120, 12),
        (28, -112, 9),
        (-70, -86, 4),
    )
    return group(
        path("M-96-2Q-10-6-14-60Q-18-96-60-92C-30-140 70-130 80-50Q84-14 96-2Z", SEA, swell=3),
        line("M4-96Q30-60 6-22M36-88Q58-54 44-20", LAGOON, 7),
        *(disc(x, y, size, WHITE) for x, y, size in crest),
        *(oval(x, -7, 15, 7, FOAM) for x in range(-84, 90, 21)),
    )


def props() -> dict[str, Prop]:
    sheep = (
        line("M-20-20V-5M-8-20V-5M14-20V-5M26-20V-5", STEEL, 7)
        + at(4, -12, _puffs(WHITE), squash=0.85)
        + oval(-34, -58, 12, 5, STORM, turn=20)
        + ball(-46, -50, 16, 18, "#7888ad")
        + eye(-52, -53, 5)
        + eye(-41, -53, 5)
        + ball(-45, -68, 11, 7, WHITE)
    )
    arcs = (
        line(f"M{-r} -5A{r} {r} 0 0 1 {r} -5", colour, 10)
        for r, colour in zip(range(94, 40, -9), (RED, ORANGE, GOLD, LIME, BLUE, VIOLET), strict=True)
    )
    drops = (
        at(0, -6, path("M0-22C-13-58-9-66 0-66S13-58 0-22Z", (FOAM, SKY)[turn % 2], swell=3), turn=turn)
        for turn in (-56, -29, 0, 29, 56)
    )
    zeds = (
        at(x, y, line("M-8-8H8L-8 8H8", DEEP, 8), line("M-8-8H8L-8 8H8", WHITE, 4), scale=size)
        for x, y, size in ((-22, -12, 0.8), (-2, -32, 1.05), (20, -56, 1.3))
    )
    return {
        "sunny": (104, 104, at(0, -52, sun(), face(0, -2, 19), scale=1.25)),
        "grey-cloud": (120, 76, at(0, -32, cloud("#cfd9e8", STEEL), scale=1.3)),
        "thunder": (
            120,
            110,
            at(
                0,
                -68,
                thundercloud(),
                eye(-9, -4, 6),
                eye(9, -4, 6),
                line("M-16-14L-4-9M16-14L4-9", INK, 2.6),
                scale=1.3,
            ),
        ),
        "sheep-cloud": (128, 80, sheep),
        "smoke": (108, 76, _puffs("#8c96ab")),
        "foam": (108, 76, _puffs("#fffbe0") + ring(-44, -62, 6, WHITE, 2) + ring(46, -60, 5, WHITE, 2)),
        "fog": (
            240,
            76,
            group(
                *(
                    box(x, y, width, 26, "#eef3fa", 13, 0.88)
                    for x, y, width in ((-90, -76, 170), (-120, -52, 220), (-96, -28, 216))
                )
            ),
        ),
        "stink": (70, 70, line("M-22-6q-12-14 0-28t0-28M0-6q-12-14 0-28t0-28M22-6q-12-14 0-28t0-28", "#a8c21c", 7)),
        "rainbow": (200, 106, group(*arcs)),
        "wave": (200, 140, _wave()),
        "splash": (130, 78, group(*drops, oval(0, -9, 44, 9, FOAM))),
        "spout": (
            90,
            130,
            group(
                path("M-6-2L-16-104H16L6-2Z", SKY, swell=4),
                line("M-3-20L-7-96M5-40L8-96", FOAM, 3),
                at(0, -84, _puffs(FOAM), scale=0.8, squash=0.7),
            ),
        ),
        "puddle": (
            200,
            44,
            oval(0, -22, 98, 21, FOAM)
            + oval(0, -22, 92, 17, LAGOON)
            + line("M-60-24q10 5 20 0M10-16q10 5 20 0M40-28q10 5 20 0", FOAM, 2.6),
        ),
        "ripple": (
            200,
            30,
            path("M-96-16" + "q12-16 24 0" * 8 + "Q0 14-96-16Z", LAGOON, swell=3)
            + line("M-96-16" + "q12-16 24 0" * 8, FOAM, 5),
        ),
        "zzz": (76, 74, group(*zeds)),
        "music": (80, 70, note(-26, -10, CORAL) + note(14, -34, VIOLET)),
        "heart": (
            60,
            54,
            path("M0-4C-50-34-16-66 0-38C16-66 50-34 0-4Z", RED, swell=4) + oval(-13, -38, 5, 3, light(RED), turn=-40),
        ),
        "sparkles": (100, 80, sparkle(-28, -28, 20, GOLD) + sparkle(10, -58, 20) + sparkle(32, -18, 15, GOLD)),
        "shout": (90, 90, star(0, -45, 40, WHITE, 10, 0.74) + line("M0-66V-44M0-28v1", RED, 11)),
        "thought": (
            120,
            120,
            disc(-46, -8, 6, WHITE)
            + disc(-34, -22, 9, WHITE)
            + at(2, -72, *(disc(x, y * 0.75, 21, WHITE) for x, y in around(9, 35)), disc(0, 0, 34, WHITE)),
        ),
        "confetti": (330, 130, at(-158, -124, confetti(3, 46, 316, 118))),
        "bunting": (400, 56, bunting((-198, -54), (198, -54), 22, 12)),
        "balloons": (90, 116, balloon(-22, -80, CORAL) + balloon(22, -78, LAGOON) + balloon(0, -90, GOLD)),
    }
