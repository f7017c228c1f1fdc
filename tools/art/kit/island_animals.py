"""The animals of the islands' own stories. Those seen from the side face left."""

from tools.art.kit.prop import Prop
from tools.art.palette import (
    BLUE,
    CORAL,
    GOLD,
    INK,
    LAGOON,
    LIME,
    MOUTH,
    ORANGE,
    PALM,
    PAPER,
    PINK,
    RED,
    SKY,
    STEEL,
    STORM,
    VIOLET,
    WHITE,
    dark,
    light,
)
from tools.art.shapes import around, ball, eye, face, grin, pole, slab, star
from tools.art.svg import at, box, disc, group, line, mirrored, oval, path, rimmed, tinted

_MOONLIGHT = "#e6dcff"
"""Round the dark animals, which are seen at dusk."""


def _flamingo(colour: str) -> str:
    leg = "#e8608c"
    return group(
        line("M8-66V-3H-6M14-66L36-44 10-38", leg, 4.5),
        path("M34-92L58-98 42-72Z", dark(colour), swell=4),
        pole("M-14-84C-46-96 0-122-14-146", colour, 12),
        ball(12, -80, 35, 22, colour),
        oval(18, -81, 21, 11, dark(colour, 0.6), turn=-10),
        path("M-30-158Q-54-156-52-132Q-42-144-28-144Z", PAPER, swell=3),
        path("M-49-148Q-54-140-52-131L-44-140Z", INK, swell=3),
        ball(-18, -152, 17, 16, colour),
        eye(-21, -155, 6.5, -0.25),
    )


def _mudskipper() -> str:
    skin = "#b99a5c"
    return group(
        path("M40-26L70-46Q78-26 68-10Z", LAGOON, swell=4),
        path("M-6-46Q6-78 34-38Z", LAGOON, swell=4),
        line("M-4-16L2-4H-8", dark(skin), 8),
        path("M-30-54Q20-52 52-26Q20-8-30-10Z", dark(skin, 0.5), swell=4),
        ball(-28, -34, 32, 26, skin),
        *(disc(x, y, 3, SKY) for x, y in ((8, -36), (20, -28), (30, -32), (12, -22))),
        line("M-22-14L-28-4H-40", dark(skin), 8),
        disc(-42, -60, 12, skin) + disc(-21, -62, 12, skin),
        eye(-42, -61, 9, -0.2) + eye(-21, -63, 9, -0.2),
        grin(-36, -38, 15),
    )


def _seahorse(colour: str) -> str:
    return group(
        path("M16-66L38-78 38-46Z", light(colour), swell=4),
        *(disc(x, y, 6, dark(colour)) for x, y in ((-2, -116), (10, -111), (17, -100))),
        pole("M6-48Q16-8-6-7Q-20-8-16-22Q-12-28-6-22", colour, 11),
        ball(0, -60, 20, 28, colour),
        line("M-16-68h12M-17-58h13M-13-48h11", light(colour, 0.6), 3),
        pole("M-14-94L-36-88", colour, 11),
        ball(-3, -97, 19, 18, colour),
        eye(-6, -99, 7, -0.25),
    )


def _iguana() -> str:
    skin = "#6cc46a"
    crest = ((-36, -58), (-22, -50), (-8, -48), (6, -47), (20, -44), (34, -37))
    return group(
        *(path(f"M{x - 6} {y + 8}L{x + 2} {y - 10} {x + 7} {y + 8}Z", ORANGE, swell=2) for x, y in crest),
        path("M30-38Q74-22 84-52Q94-4 30-12Z", dark(skin, 0.6), swell=3),
        ball(2, -26, 44, 19, skin),
        line("M-2-42v12M12-41v12M26-37v11", PALM, 4),
        line("M-22-18L-28-4H-40M28-18L32-4H18", dark(skin), 8),
        oval(-50, -26, 13, 14, GOLD),
        ball(-56, -46, 28, 19, skin),
        eye(-56, -52, 9, -0.3),
        path("M-66-53A10 11 0 0 1-46-53Z", dark(skin, 0.7)),
        line("M-81-41Q-64-33-48-38", MOUTH, 2.6),
    )


def _dragon() -> str:
    skin = "#4fc47f"
    return group(
        path("M24-20Q56-14 58-44L50-46 64-62 72-42 66-44Q68-2 20-6Z", dark(skin), swell=3),
        path("M14-56Q30-98 64-92Q54-82 56-70Q44-72 42-58Q32-62 26-46Z", ORANGE, swell=3),
        ball(4, -34, 30, 32, skin),
        oval(-4, -30, 17, 23, "#fff0b0"),
        line("M-17-38h25M-18-28h28M-14-18h21", GOLD, 2),
        oval(-14, -6, 14, 6, dark(skin)) + oval(20, -6, 14, 6, dark(skin)),
        path("M-24-104L-24-124-12-108ZM0-106L10-122 12-100Z", GOLD, swell=3),
        ball(-10, -84, 29, 26, skin),
        ball(-38, -75, 22, 15, skin),
        disc(-51, -80, 2.4, INK) + disc(-42, -82, 2.4, INK),
        eye(-20, -92, 8, -0.25) + eye(-2, -91, 8, -0.25),
        line("M-50-68Q-30-60-14-70", MOUTH, 2.8),
    )


def _puffin() -> str:
    coat = "#2c3a55"
    return group(
        oval(-12, -4, 12, 4.5, ORANGE) + oval(12, -4, 12, 4.5, ORANGE),
        path("M20-30L42-16 18-12Z", coat, swell=3),
        ball(2, -36, 27, 31, coat),
        oval(-6, -32, 18, 24, WHITE),
        oval(18, -38, 9, 20, STORM, turn=-16),
        disc(-4, -74, 23, coat),
        oval(-9, -73, 16, 16, WHITE),
        path("M-22-87Q-42-84-47-68Q-36-58-22-60Z", RED, swell=2),
        line("M-23-86V-61", GOLD, 5),
        line("M-32-83V-62", ORANGE, 3),
        eye(-8, -76, 6.5, -0.25, 0.7),
    )


def _sheep(jumper: bool = False) -> str:
    curls = [(12 + x * 1.35, -48 + y * 0.8) for x, y in around(10, 26)]
    knitting = slab(-22, -78, 66, 60, RED, 20) + line("M-16-50l7-8 7 8 7-8 7 8 7-8 7 8 7-8 6 8", PAPER, 4)
    return group(
        line("M-14-26V-4M0-26V-4M26-26V-4M40-26V-4", STORM, 8),
        *(disc(x + 1, y + 3, 15, "#d9dcea") for x, y in curls),
        *(disc(x, y, 13.5, WHITE) for x, y in curls),
        oval(12, -48, 36, 22, WHITE),
        knitting + line("M-14-34H38", GOLD, 4) + line("M14-40L8-16", dark(RED), 13) if jumper else "",
        oval(-58, -68, 12, 5.5, STORM, turn=-20) + oval(-14, -68, 12, 5.5, STORM, turn=20),
        ball(-36, -60, 19, 23, "#66759a"),
        *(disc(x, y, 9, WHITE) for x, y in ((-46, -81), (-36, -85), (-26, -81))),
        eye(-44, -65, 6.5, -0.3) + eye(-29, -65, 6.5, 0.2),
        line("M-42-47q6 5 12 0", INK, 2.4),
    )


def _bat() -> str:
    fur = "#9a7fd0"
    wing = path("M-12-44Q-40-74-68-48Q-56-42-56-28Q-44-36-36-20Q-26-30-12-18Z", dark(fur, 1.4), swell=3)
    ear = path("M-19-52L-20-76-4-60Z", fur, swell=4) + path("M-16-58L-17-69-9-61Z", PINK)
    fang = path("M-6-32l2 6 2-6Z", WHITE)
    return group(
        mirrored(0, wing, ear, line("M-6-12V-3", dark(fur), 4)),
        ball(0, -22, 14, 15, fur),
        ball(0, -43, 22, 20, fur),
        face(0, -43, 18),
        mirrored(0, fang),
    )


def _alley_cat() -> str:
    fur = "#39405f"
    ear = path("M-27-76L-27-104-6-88Z", fur, swell=4) + path("M-23-84L-23-96-14-88Z", PINK)
    glare = oval(-12, -72, 8.5, 7.5, GOLD) + oval(-12, -71, 2.6, 6, INK) + box(-22, -81, 20, 6, fur)
    return group(
        line("M20-10Q50-10 42-40Q38-52 46-58", fur, 9),
        ball(0, -28, 26, 28, fur),
        oval(0, -28, 11, 16, WHITE),
        mirrored(0, ear, oval(-12, -5, 10, 5, WHITE)),
        path("M-20-52H20L0-34Z", RED, swell=4),
        ball(0, -70, 30, 24, fur),
        mirrored(0, glare, line("M-18-61L-40-64M-18-57L-38-53", STEEL, 1.6)),
        oval(0, -63, 3.6, 2.6, PINK),
        line("M-7-56q8 5 15-2", WHITE, 2),
    )


def _mouse(girth: float) -> str:
    fur = "#bcb8cc"
    chin = -1.7 * girth
    cap = box(-13, chin - 42, 26, 13, BLUE, 5) + line(f"M-15 {chin - 30}H15", INK, 3.5) + star(0, chin - 37, 4, GOLD)
    return group(
        line(f"M{girth - 4}-10q20 4 16-18", PINK, 3.5),
        ball(0, -girth - 2, girth, girth, fur),
        oval(-1, -girth, girth * 0.62, girth * 0.7, PAPER),
        mirrored(0, oval(-10, -3, 8, 3, PINK), disc(-20, chin - 28, 12, fur), disc(-20, chin - 28, 7.5, PINK)),
        ball(0, chin - 14, 19, 17, fur),
        face(0, chin - 15, 14),
        disc(0, chin - 11, 2.6, CORAL),
        cap,
    )


def _butterfly() -> str:
    wings = group(
        oval(-26, -56, 26, 20, PINK, turn=30),
        oval(-20, -22, 19, 15, VIOLET, turn=-30),
        disc(-30, -58, 8, GOLD),
        disc(-22, -21, 5.5, PAPER),
        line("M-4-68Q-6-82-14-84", STORM, 2.4),
    )
    return group(mirrored(0, wings), ball(0, -30, 7, 24, ORANGE), ball(0, -58, 14, 13, GOLD), face(0, -59, 11))


def _hatchling() -> str:
    cup = path("M-36-40L-24-30-12-42 0-30 12-42 24-30 36-40C40 12-40 12-36-40Z", PAPER, swell=3)
    return group(
        oval(0, -42, 28, 20, PALM),
        mirrored(0, oval(-34, -48, 14, 6, LIME, turn=35)),
        ball(0, -66, 25, 23, LIME),
        face(0, -67, 20),
        cup,
        disc(-14, -16, 4, LAGOON) + disc(14, -12, 5, LAGOON),
    )


def props() -> dict[str, Prop]:
    return {
        "flamingo": (124, 172, _flamingo("#ff8fb4")),
        "white-flamingo": (124, 172, _flamingo("#f7f9ff")),
        "mudskipper": (156, 78, _mudskipper()),
        "seahorse": (88, 124, _seahorse(GOLD)),
        "pink-seahorse": (88, 124, _seahorse(PINK)),
        "iguana": (180, 72, _iguana()),
        "stone-iguana": (180, 72, tinted(_iguana(), "#c8cbd8", 0.7)),
        "dragon": (150, 128, _dragon()),
        "puffin": (100, 100, _puffin()),
        "sheep": (144, 98, _sheep()),
        "knitted-sheep": (144, 98, _sheep(jumper=True)),
        "bat": (148, 84, at(0, -2, rimmed(_bat(), 2, _MOONLIGHT))),
        "alley-cat": (108, 112, at(0, -2, rimmed(_alley_cat(), 2, _MOONLIGHT))),
        "police-mouse": (72, 76, _mouse(17)),
        "round-mouse": (116, 112, _mouse(38)),
        "butterfly": (104, 88, _butterfly()),
        "starfish": (108, 102, star(2, -45, 46, dark(CORAL)) + star(0, -48, 46, CORAL) + at(0, -50, face(0, 0, 19))),
        "hatchling": (96, 92, _hatchling()),
    }
