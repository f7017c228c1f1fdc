"""The larger things that scenes are furnished with."""

from tools.art.nature import cloud, gull, palm, sun, thundercloud
from tools.art.palette import (
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    LAGOON,
    PAPER,
    RED,
    SAND,
    SEA,
    STEEL,
    STORM,
    STRAW,
    TIMBER,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.shapes import around, ball, bunting, pole, shadow, slab
from tools.art.svg import at, box, disc, document, fade, group, line, mirrored, oval, path, ring

BRASS = "#e9b44c"


def ship() -> str:
    """240 by 120, heading left."""
    funnels = (
        path(f"M{x} 36l5-25h17l1 25Z", CORAL, swell=2) + path(f"M{x + 4} 16l1-6h17v6Z", INK, swell=2)
        for x in (116, 150)
    )
    decks = (
        path(f"M{left} {y + 16}l12-16H{right}l5 16Z", WHITE, swell=3)
        + box(left, y + 14, right - left + 6, 3, "#cfe0ee")
        + group(*(box(x, y + 4, 8, 6.5, "#3aa9dc", 2) for x in range(left + 14, right - 6, 12)))
        for left, right, y in ((74, 186, 30), (56, 202, 46), (40, 216, 62))
    )
    return group(
        oval(124, 109, 114, 9, FOAM, 0.55),
        bunting((12, 70), (92, 10), 5, 8),
        line("M92 30V8", PAPER, 2.5),
        *funnels,
        *decks,
        path("M7 72Q60 79 232 78Q232 100 220 108H40Q20 96 7 72Z", "#21407a", swell=2),
        line("M8 72Q60 79 231 78", WHITE, 4.5),
        path("M30 101H227L220 109H40Z", RED, swell=1.5),
        *(disc(x, 90, 3, GOLD) for x in range(48, 220, 14)),
        line("M24 109" + "q8-5 16 0" * 13, FOAM, 4),
    )


def bottle() -> str:
    """260 by 420."""
    glass = "M104 66H156V126C156 160 216 160 216 226V372Q216 406 182 406H78Q44 406 44 372V226C44 160 104 160 104 126Z"
    scroll = group(
        box(-36, -94, 72, 188, PAPER, 10),
        box(16, -94, 20, 188, SAND, 10),
        oval(0, -90, 36, 11, dark(SAND)),
        oval(0, -90, 18, 5, WOOD),
        line("M-22-56H12M-22-38H4M-22 46H10M-22 64H0", dark(SAND), 5),
        box(-38, -8, 76, 20, RED, 4),
        line("M0 2L-18 30M0 2L20 28", dark(RED), 8),
        disc(0, 2, 12, dark(RED)),
    )
    return group(
        slab(104, 12, 52, 60, TIMBER, 10),
        path(glass, "#1fa9a0", swell=12),
        path(glass, "#66dcc8"),
        path("M190 176Q216 192 216 226V372Q216 406 182 406H78Q50 406 45 382H160Q190 382 190 350Z", "#3cc3b2"),
        at(130, 284, scroll, turn=9),
        slab(90, 54, 80, 28, "#8ae8d6", 13),
        line("M66 330V232Q66 200 92 184M66 354V362M118 96V124", WHITE, 11, 0.7),
    )


def gavel() -> str:
    mallet = group(
        pole("M0 20V138", TIMBER, 17),
        ball(0, 138, 13, 15, WOOD),
        slab(-44, -24, 88, 48, WOOD, 8),
        mirrored(0, slab(-58, -30, 22, 60, dark(WOOD, 0.5), 9), box(-33, -25, 8, 50, GOLD, 2)),
        line("M-16-13H16", light(WOOD), 5),
    )
    return at(70, 70, mallet, turn=-45)


def deckchair(colour: str = CORAL) -> str:
    """260 by 260, from the front."""
    canvas = []
    for stripe in range(5):
        top, fold, front = 68 + stripe * 24.8, 64 + stripe * 26.4, 50 + stripe * 32
        cloth = PAPER if stripe % 2 else colour
        canvas += [
            path(f"M{top:g} 22h24.8L{fold + 26.4:g} 166h-26.4Z", cloth),
            path(f"M{fold:g} 165h26.4L{front + 32} 198v14h-32v-14Z", light(cloth, 0.2)),
        ]
    return group(
        shadow(134, 242, 112, 13),
        mirrored(130, pole("M62 110L70 228", WOOD, 11)),
        pole("M58 24H202", TIMBER, 14),
        *canvas,
        box(62, 124, 136, 42, fade((0, 124), (0, 166), (INK, 0), (INK, 0.22))),
        box(50, 199, 160, 13, INK, 0, 0.14),
        mirrored(
            130,
            pole("M62 14L56 166 38 242", TIMBER, 13),
            pole("M34 152L44 204", WOOD, 9),
            pole("M56 128L26 150", TIMBER, 14),
        ),
        pole("M44 224H216", TIMBER, 9),
    )


def jail_door() -> str:
    return group(
        *(pole(f"M{x} 16V344", STEEL, 13) for x in range(58, 250, 46)),
        pole("M14 14H286V346H14Z", STORM, 22),
        pole("M14 84H286M14 280H286", STORM, 16),
        *(ball(x, y, 4.5, 4.5, STEEL) for x in range(58, 250, 46) for y in (14, 84, 280, 346)),
        slab(226, 148, 68, 72, BRASS, 12),
        disc(260, 174, 10, INK),
        line("M260 176V197", INK, 9),
    )


def porthole() -> str:
    return group(
        ring(100, 100, 88.5, dark(BRASS, 1.7), 21),
        ring(99.3, 99, 89, BRASS, 16),
        ring(100, 100, 80, dark(BRASS), 4),
        line("M13 70A92 92 0 0 1 70 13", light(BRASS, 0.6), 4),
        *(ball(100 + x, 100 + y, 4.4, 4.4, dark(BRASS, 1.4)) for x, y in around(10, 89.5, -90)),
        line("M35 78A69 69 0 0 1 66 40M78 35L83 33.5", WHITE, 6, 0.45),
    )


def _outlook(above: tuple[str, str], water: str, *weather: str) -> str:
    """A disc of sky and sea, to be seen through the porthole."""
    return group(
        disc(100, 100, 82, fade((0, 18), (0, 124), *above)),
        *weather,
        path("M21 122" + "q9.875-5 19.75 0" * 8 + "A82 82 0 0 1 21 122Z", water),
        path("M33 147" + "q11.17 6 22.33 0" * 6 + "A82 82 0 0 1 33 147Z", dark(water, 0.7)),
        line("M48 135h18M122 137h24M84 164h26", FOAM, 3, 0.6),
    )


def stamp() -> str:
    teeth = (
        "M8 8"
        + "h3.5a3 3 0 0 0 6 0h3.5" * 8
        + "v3.2a3 3 0 0 0 0 6v3.2" * 10
        + "h-3.5a3 3 0 0 0-6 0h-3.5" * 8
        + "v-3.2a3 3 0 0 0 0-6v-3.2" * 10
        + "Z"
    )
    return group(
        at(2, 3, path(teeth, INK, 0.2)),
        path(teeth, WHITE),
        box(18, 18, 84, 104, fade((0, 18), (0, 96), CORAL, GOLD)),
        disc(76, 84, 17, PAPER),
        box(18, 92, 84, 30, SEA),
        path("M18 122V104Q56 96 84 122Z", SAND),
        at(46, 110, palm(), scale=0.55),
    )


def desk() -> str:
    """900 by 200."""
    return group(
        path("M36 40H864L836 200H64Z", DEEP),
        *(pole(f"M{x} 56V196", STRAW, 19) for x in (*range(84, 250, 22), *range(662, 830, 22))),
        box(60, 170, 780, 30, INK, 6),
        box(60, 164, 780, 7, LAGOON),
        path("M36 40H864L860 68H40Z", INK, 0.3),
        slab(6, 8, 888, 44, TIMBER, 22),
        line("M34 19H560", light(TIMBER), 5),
        line("M282 100H372M306 122H372M528 100H618M528 122H594", LAGOON, 9),
        disc(450, 112, 52, PAPER),
        disc(450, 112, 45, SEA),
        at(450, 112, sun(), scale=0.86),
    )


def drawings() -> dict[str, str]:
    grey = cloud("#e6edf5", "#b4c3d6")
    moon = path("M104 36A30 30 0 1 0 132 82A26 26 0 0 1 104 36Z", "#fff2b8", swell=2)
    moon += group(*(disc(x, y, 2.6, FOAM) for x, y in ((52, 74), (140, 52), (156, 92), (62, 104), (76, 42))))
    things = {
        "ship": (240, 120, ship()),
        "gull1": (60, 40, at(30, 21, gull(1))),
        "gull2": (60, 40, at(30, 21, gull(-0.7))),
        "gavel": (200, 200, gavel()),
        "deckchair": (260, 260, deckchair()),
        "jail-door": (300, 360, jail_door()),
        "porthole": (200, 200, porthole()),
        "sky-sun": (
            200,
            200,
            _outlook(("#3db4f0", "#c5f1fb"), LAGOON, at(104, 68, sun(), scale=0.85), at(54, 96, cloud(), scale=0.42)),
        ),
        "sky-night": (200, 200, _outlook(("#1c2460", "#5560b4"), "#2a5a9c", moon)),
        "sky-cloud": (
            200,
            200,
            _outlook(("#7f9fbf", "#cfdde8"), "#3f93ad", at(126, 64, grey, scale=0.7), at(84, 80, cloud(), scale=0.95)),
        ),
        "sky-storm": (
            200,
            200,
            _outlook(
                ("#222b45", "#66759a"),
                "#2b5877",
                at(62, 76, cloud(STORM, "#39445f"), scale=0.7),
                at(108, 62, thundercloud(), scale=1.05),
            ),
        ),
        "palm": (300, 420, shadow(134, 406, 64, 11) + at(122, 404, palm(12, 122), scale=2.42)),
        "bottle": (260, 420, bottle()),
        "stamp": (120, 140, stamp()),
        "desk": (900, 200, desk()),
    }
    return {f"things/{name}": document(*thing) for name, thing in things.items()}
