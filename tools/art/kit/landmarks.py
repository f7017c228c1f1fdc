"""The big things: buildings, vehicles and furniture."""

from tools.art.buildings import doorway, lifebuoy, window
from tools.art.creatures import banana, chest
from tools.art.kit.prop import Prop
from tools.art.nature import flower, leaves, palm, tree, volcano
from tools.art.palette import (
    BLUE,
    CORAL,
    DEEP,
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
    PARTY,
    PINK,
    RED,
    SAND,
    SEA,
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
from tools.art.scenery import lighthouse, stall
from tools.art.shapes import around, ball, face, pole, scatter, slab, sparkle, star, stripes
from tools.art.svg import at, box, disc, group, line, mirrored, oval, path, ring


def _wheel(x: float, radius: float = 14) -> str:
    return disc(x, -radius, radius, INK) + disc(x, -radius, radius * 0.45, STEEL)


def _temple(wall: str, roof: str, sign: str) -> str:
    return group(
        box(-60, -84, 120, 76, dark(wall)),
        doorway(-13, -10, 26, 42, WOOD),
        *(slab(x - 7, -84, 14, 76, wall, 3) for x in (-54, -28, 28, 54)),
        path("M-70-86L0-124 70-86Z", roof, swell=7),
        slab(-74, -13, 148, 13, wall, 3),
        sign,
    )


def _cottage(*front: str) -> str:
    return group(
        slab(-48, -66, 96, 66, PAPER, 4),
        slab(22, -112, 14, 30, WOOD, 2),
        path("M-58-64L0-108 58-64Z", CORAL, swell=7),
        line("M-50-68L0-105", light(CORAL), 3),
        *front,
    )


def _sandcastle() -> str:
    def tower(x: float, width: float, height: float) -> str:
        teeth = (box(x - width / 2 + n * width * 0.38, -height - 8, width * 0.24, 12, STRAW, 2) for n in range(3))
        return group(
            box(x - width / 2, -height, width, height, dark(STRAW), 3),
            box(x - width / 2, -height, width * 0.8, height, STRAW, 3),
            *teeth,
            box(x - 4, -height + 10, 8, 13, WOOD, 4),
        )

    return group(
        line("M0-86V-114", WOOD, 3),
        path("M0-114L22-106 0-99Z", RED),
        box(-40, -38, 80, 38, dark(STRAW, 0.5)),
        tower(0, 38, 80),
        tower(-42, 28, 54),
        tower(42, 28, 54),
        box(-11, -28, 22, 28, WOOD, 10),
    )


def _easel() -> str:
    view = (
        box(-36, -26, 72, 52, SKY)
        + box(-36, 12, 72, 14, SEA)
        + disc(22, -12, 8, GOLD)
        + oval(-8, 14, 22, 6, SAND)
        + at(-10, 14, palm(8, 70), scale=0.32)
    )
    return (
        pole("M0-126L-36-4M0-126L36-4", WOOD, 7)
        + slab(-46, -112, 92, 72, GOLD, 4)
        + at(0, -77, view, turn=180)
        + slab(-50, -42, 100, 8, TIMBER, 2)
    )


def _fence(colour: str) -> str:
    return (
        box(-76, -44, 152, 9, dark(colour))
        + box(-76, -22, 152, 9, dark(colour))
        + group(*(path(f"M{x}-2V-52l9-10 9 10V-2Z", colour, swell=3) for x in range(-69, 60, 24)))
    )


def _hammock() -> str:
    return (
        pole("M-84-4V-92M84-4V-92", WOOD, 9)
        + path("M-82-80Q0-34 82-80Q0 30-82-80Z", GOLD, swell=4)
        + line("M-60-58Q0-14 60-58M-30-56L-24-32M0-56V-26M30-56L24-32", dark(GOLD), 2.6)
        + sparkle(-42, -62, 11)
        + sparkle(40, -38, 8)
    )


def props() -> dict[str, Prop]:
    panes = window(-38, -50, 22, 24) + window(16, -50, 22, 24)
    door = doorway(-10, -2, 20, 38, LAGOON)
    holes = group(
        *(
            star(x, y, size, dark(WOOD, 3), 7, 0.7)
            for x, y, size in ((-18, -78, 9), (16, -82, 8), (36, -16, 9), (-34, -14, 7))
        )
    )
    shirt = path("M-12 0H12L22 10 15 16 11 12V34H-11V12L-15 16-22 10Z", CORAL, swell=2)
    bricks = (
        slab(x + 12 * (row % 2) - 42, -18 * (row + 1), 25, 18, (CORAL, dark(CORAL, 0.5))[(x + row) % 2], 3)
        for row in range(6)
        for x in (0, 25, 50)
    )
    return {
        "volcano": (290, 176, at(0, -10, volcano(), face(0, -66, 30))),
        "bank": (
            152,
            130,
            _temple(PAPER, PALM, disc(0, -100, 12, GOLD) + line("M-4-106V-94M5-106L-3-100 5-94", JUNGLE, 2.6)),
        ),
        "museum": (152, 130, _temple(SAND, CORAL, star(0, -100, 10, PAPER))),
        "mansion": (
            240,
            150,
            mirrored(
                0,
                slab(-116, -72, 60, 72, "#ffe0e6", 3),
                path("M-116-72L-104-92H-56V-72Z", GOLD, swell=5),
                window(-100, -56, 22, 34),
            )
            + ball(0, -118, 32, 30, GOLD)
            + _temple(WHITE, GOLD, star(0, -100, 10, WHITE)),
        ),
        "cottage": (126, 116, _cottage(panes, door)),
        "doorless-house": (
            126,
            116,
            _cottage(panes, window(-11, -50, 22, 24), *(flower(x, -20, 6, PINK) for x in (-27, 0, 27))),
        ),
        "holey-house": (126, 116, _cottage(panes, door, holes)),
        "shed": (
            120,
            96,
            group(
                slab(-48, -60, 96, 60, TIMBER, 3),
                line("M-46-44H46M-46-28H46M-46-14H46", dark(TIMBER), 2),
                path("M-54-58L0-90 54-58Z", DEEP, swell=6),
                box(-20, -44, 40, 44, dark(WOOD, 2), 6),
                lifebuoy(0, -64, 10),
            ),
        ),
        "treehouse": (
            170,
            180,
            group(
                at(0, -4, tree(), scale=2.3),
                at(
                    0,
                    -84,
                    _cottage(
                        window(-38, -50, 22, 24),
                        door,
                        box(16, -54, 28, 38, WOOD, 3),
                        at(26, -35, banana(), scale=0.6),
                        at(35, -35, banana(), scale=0.6),
                    ),
                    scale=0.8,
                ),
                slab(-56, -86, 112, 10, WOOD, 3),
                line("M22-78V-4M40-78V-4M22-64H40M22-48H40M22-32H40M22-16H40", TIMBER, 4),
            ),
        ),
        "tree": (160, 160, at(0, -4, tree(), scale=2.3)),
        "stall": (60, 56, at(0, -3, stall(CORAL))),
        "market": (
            200,
            150,
            group(
                slab(-92, -116, 184, 116, SAND, 5),
                box(-40, -92, 80, 92, dark(WOOD, 2), 30),
                stripes(-98, -146, 196, 30, 7, CORAL),
                mirrored(
                    0,
                    slab(-86, -30, 38, 30, TIMBER, 3),
                    *(ball(x, -35, 7, 7, colour) for x, colour in ((-79, RED), (-67, LIME), (-55, ORANGE))),
                ),
            ),
        ),
        "lighthouse": (68, 126, at(0, -4, lighthouse())),
        "tent": (
            170,
            130,
            group(
                line("M0-104V-126", WOOD, 3),
                path("M0-127L20-120 0-113Z", GOLD),
                box(-70, -58, 140, 58, PAPER),
                *(box(x, -58, 20, 58, RED) for x in (-70, -30, 10, 50)),
                path("M0-52L22 0H-22Z", MOUTH),
                path("M-80-58L0-106 80-58Z", RED, swell=5),
                path("M-44-56L0-106-16-56ZM44-56L0-106 16-56Z", PAPER),
            ),
        ),
        "bridge": (
            260,
            100,
            group(
                path(
                    "M-128-2V-44Q-20-74 118-62V-44H96V-2H74Q70-42 30-42T-14-2H-36Q-40-34-72-32T-106-2Z", STEEL, swell=3
                ),
                line(
                    "M-126-62Q-20-92 116-80M-126-62v18M-86-72v18M-46-78v18M-6-82v18M34-83v18M74-82v18M116-80v18", RED, 5
                ),
                line("M-126-44Q-20-74 118-62", PAPER, 6),
            ),
        ),
        "sandcastle": (116, 118, _sandcastle()),
        "sand": (
            130,
            44,
            path("M-62-3Q-40-14-26-32Q0-48 24-30Q42-12 62-3Z", STRAW, swell=4)
            + path("M10-38Q40-14 62-3H24Z", dark(STRAW, 0.6))
            + group(*(disc(x, y, 1.6, WOOD) for x, y, _ in scatter(2, 9, -26, -26, 50, 20))),
        ),
        "wall": (90, 108, group(*bricks)),
        "fence": (154, 66, _fence("#a89a8c")),
        "pink-fence": (154, 66, _fence(PINK)),
        "plinth": (
            100,
            60,
            slab(-38, -52, 76, 48, STEEL, 3)
            + slab(-48, -60, 96, 13, light(STEEL), 3)
            + slab(-48, -13, 96, 13, STEEL, 3)
            + slab(-18, -40, 36, 18, GOLD, 3)
            + line("M-34-56v16M28-56v22M36-56v9", WHITE, 6),
        ),
        "islet": (
            180,
            150,
            oval(0, -14, 88, 14, FOAM)
            + path("M-76-14Q0-60 76-14Q0 0-76-14Z", SAND)
            + at(36, -26, palm(10, 84), scale=0.9),
        ),
        "taxi": (
            160,
            92,
            group(
                slab(-14, -92, 32, 14, WHITE, 4),
                path("M-44-46L-28-76H36L54-46Z", GOLD, swell=8),
                path("M-36-50L-24-71H0V-50ZM8-50V-71H32L44-50Z", SKY, swell=2),
                slab(-78, -50, 156, 38, GOLD, 14),
                *(box(-48 + n * 8, -42 + n % 2 * 7, 8, 7, INK) for n in range(12)),
                disc(-71, -36, 5, WHITE),
                _wheel(-44),
                _wheel(46),
            ),
        ),
        "digger": (
            180,
            120,
            group(
                pole("M10-56L-36-108-66-62", GOLD, 13),
                path("M-84-66H-50Q-46-30-80-34Z", STORM, swell=5),
                slab(0, -62, 84, 36, GOLD, 8),
                slab(12, -102, 50, 50, GOLD, 8),
                box(20, -94, 32, 28, SKY, 5),
                box(-6, -28, 94, 28, INK, 14),
                *(disc(x, -14, 8, STEEL) for x in (9, 30, 52, 73)),
            ),
        ),
        "crane": (
            200,
            170,
            group(
                line(
                    "M56-4V-146M78-4V-146M-90-146H94M-76-130H94M-90-146L-76-130M67-166L-50-146M67-166L92-146", GOLD, 6
                ),
                line("M56-4" + "l22-16-22-16" * 4 + "M-76-130" + "l11-16 11 16" * 6, dark(GOLD), 3),
                slab(40, -14, 54, 14, STORM, 3),
                line("M-56-130V-108q-9 6 0 12", INK, 3),
            ),
        ),
        "rowboat": (
            150,
            50,
            path("M-72-42H72Q60-4 36-4H-40Q-62-8-72-42Z", CORAL, swell=4)
            + line("M-70-41H70", PAPER, 7)
            + pole("M4-44L-26-6", TIMBER, 6),
        ),
        "raft": (
            140,
            120,
            group(
                pole("M20-20V-116", WOOD, 5),
                path("M24-112Q70-80 62-42H24Z", PAPER, swell=2),
                path("M24-84H54L61-66H24Z", CORAL),
                *(ball(x, -13, 13, 12, TIMBER) + ring(x, -13, 5, WOOD, 2) for x in range(-55, 60, 22)),
                line("M-64-23H64", STRAW, 5),
            ),
        ),
        "washing": (
            220,
            110,
            group(
                pole("M-104-4V-104M104-4V-104", WOOD, 7),
                line("M-104-98Q0-78 104-98", PAPER, 2.6),
                at(-68, -92, shirt, turn=-14),
                at(-16, -88, shirt.replace(CORAL, GOLD), turn=-18),
                line("M74-92l5 22 11 2", PINK, 10),
                line("M24-93v9M44-94v9", RED, 4),
            ),
        ),
        "power-line": (
            300,
            130,
            group(
                mirrored(0, pole("M-128-4V-126M-146-112H-110", WOOD, 7)),
                line("M-140-114Q0-70 140-114M-116-114Q0-96 116-114", INK, 2),
            ),
        ),
        "limbo": (
            140,
            90,
            pole("M-58-4V-86M58-4V-86", STRAW, 8)
            + line("M-66-72H66", PAPER, 7)
            + line("M-50-72h12M-22-72h12M8-72h12M38-72h12", RED, 7),
        ),
        "finish": (
            140,
            130,
            group(
                pole("M-64-4V-124M64-4V-124", WOOD, 6),
                box(-62, -124, 124, 31, WHITE),
                *(box(-62 + x * 15.5, -124 + x % 2 * 15.5, 15.5, 15.5, INK) for x in range(8)),
            ),
        ),
        "hammock": (180, 98, _hammock()),
        "barbecue": (
            90,
            96,
            group(
                line("M-16-36L-30-4M16-36L30-4", STORM, 6),
                path(
                    "M-26-60Q-34-78-20-84Q-16-72-8-76Q-6-90 4-94Q6-76 16-78Q22-86 28-82Q32-70 26-60Z", ORANGE, swell=2
                ),
                path("M-40-60H40C40-18-40-18-40-60Z", RED, swell=3),
                line("M-42-61H42", INK, 5),
                line("M-22-67h16M6-67h16", WOOD, 8),
            ),
        ),
        "fog-machine": (
            130,
            110,
            group(
                path("M20-60L60-90V-30Z", STORM, swell=6),
                slab(-60, -76, 90, 76, STEEL, 10),
                ball(-16, -82, 20, 13, RED),
                slab(-42, -80, 52, 9, STORM, 3),
                slab(-44, -58, 58, 44, PAPER, 5),
                ring(-15, -38, 14, RED, 5),
                line("M-24-47L-6-29", RED, 5),
            ),
        ),
        "bath": (
            150,
            110,
            group(
                line("M52-56V-96q-10-14-24 0", STEEL, 8),
                line("M28-90V-60", SKY, 8),
                *(ball(x, -60, 15, 13, light(SKY)) for x in range(-50, 30, 17)),
                line("M-42-14L-48-4M42-14L48-4", GOLD, 8),
                path("M-66-56H66Q66-12 36-12H-36Q-66-12-66-56Z", CORAL, swell=3),
                line("M-69-56H69", dark(CORAL), 9),
                line("M-48-56v36M-30-56v18", SKY, 8),
            ),
        ),
        "trampoline": (
            140,
            56,
            line("M-54-34V-4h18M54-34V-4h-18M0-26V-4", STEEL, 5)
            + oval(0, -36, 68, 19, LIME)
            + oval(0, -37, 54, 12, INK),
        ),
        "table": (150, 66, pole("M-46-40V-4M46-40V-4", WOOD, 9) + stripes(-72, -64, 144, 20, 8, CORAL)),
        "card-table": (
            150,
            76,
            group(
                pole("M-46-40V-4M46-40V-4", WOOD, 9),
                oval(0, -48, 73, 22, WOOD),
                oval(0, -52, 66, 17, PALM),
                *(at(x, -58, slab(-9, -14, 18, 26, WHITE, 3), disc(0, -3, 4, RED), turn=x) for x in (-18, 0, 18)),
            ),
        ),
        "buzzer": (
            80,
            84,
            ball(0, -68, 18, 14, RED)
            + slab(-32, -62, 64, 62, BLUE, 6)
            + slab(-38, -66, 76, 12, GOLD, 4)
            + line("M-9-40C-8-52 12-50 9-38Q0-32 0-26M0-15v1", WHITE, 6),
        ),
        "bench": (
            130,
            72,
            line("M-44-66V-4M44-66V-4", STORM, 7)
            + path("M-60-68H4l6 6 8-2 4 8 8 2-2 8H-60ZM-62-36H22l6 5 8-1 2 8H-62Z", TIMBER, swell=2)
            + line("M-58-55H14", dark(TIMBER), 2),
        ),
        "shelf": (
            130,
            100,
            pole("M-54-96V-4M54-96V-4", WOOD, 8)
            + slab(-64, -98, 128, 10, TIMBER, 3)
            + slab(-64, -50, 128, 10, TIMBER, 3)
            + group(*(slab(-44 + n * 13, -82, 12, 32, PARTY[n], 2) for n in range(4))),
        ),
        "letterbox": (
            70,
            100,
            pole("M0-50V-4", WOOD, 9)
            + slab(-30, -90, 60, 44, BLUE, 16)
            + box(-22, -78, 44, 24, INK, 8)
            + line("M31-64V-96", STORM, 3)
            + box(20, -98, 14, 9, RED, 2),
        ),
        "ballot-box": (
            90,
            96,
            at(0, -74, slab(-16, -20, 32, 40, WHITE, 2), line("M-7-8L7 4M7-8L-7 4", RED, 4), turn=8)
            + slab(-38, -60, 76, 60, BLUE, 6)
            + slab(-44, -66, 88, 13, light(BLUE), 4)
            + star(0, -30, 14, WHITE),
        ),
        "easel": (104, 132, _easel()),
        "chest": (160, 142, at(0, -64, chest().split("\n", 1)[1])),
        "hole": (130, 40, oval(0, -20, 64, 19, dark(STRAW)) + oval(0, -20, 50, 12, dark(WOOD, 3))),
        "carpet": (
            240,
            34,
            path("M-104-30H100L114-4H-118Z", RED, swell=3) + line("M-102-27H100M-114-6H112", GOLD, 2.6),
        ),
        "picnic": (
            150,
            70,
            group(
                path("M-54-32H54L72-3H-72Z", PAPER, swell=3),
                line("M-30-32L-40-3M0-32V-3M30-32L40-3M-60-22H60M-66-11H66", CORAL, 6, 0.7),
                line("M-18-42C-18-74 18-74 18-42", WOOD, 4),
                ball(-8, -46, 8, 8, RED),
                ball(8, -46, 8, 8, LIME),
                slab(-26, -44, 52, 28, TIMBER, 7),
            ),
        ),
        "ribbon": (
            160,
            70,
            group(
                mirrored(0, pole("M-72-4V-58", GOLD, 6), disc(-72, -61, 7, GOLD), line("M-70-52Q-30-48-14-18", RED, 9))
            ),
        ),
        "vine": (
            50,
            200,
            line("M0-196Q10-120 0-6", JUNGLE, 6)
            + group(
                *(
                    oval(3 + side * 11, y, 12, 5.5, LIME, turn=side * -30)
                    for y, side in ((-176, 1), (-146, -1), (-116, 1), (-86, -1), (-56, 1))
                )
            ),
        ),
        "stinky-flower": (
            130,
            120,
            at(0, -4, leaves(), scale=0.7)
            + at(
                0,
                -62,
                *(
                    ball(x, y, 24, 24, "#c8324f")
                    + disc(x * 1.2, y * 1.2, 4, PAPER)
                    + disc(x * 1.1 + 10, y * 1.1 - 6, 3, PAPER)
                    for x, y in around(5, 33, -90)
                ),
                ball(0, 0, 24, 24, GOLD),
                face(0, -2, 16),
            ),
        ),
        "for-sale": (
            70,
            90,
            pole("M0-50V-4", WOOD, 7)
            + slab(-33, -88, 66, 46, PAPER, 6)
            + path("M-20-67L-8-77H20V-57H-8Z", CORAL, swell=3)
            + disc(-9, -67, 3, PAPER),
        ),
    }
