"""The scenes' backgrounds, in screen units: 0..1920 by 0..1080 is always seen, and the rest is bleed."""

from tools.art.buildings import hotel, park
from tools.art.nature import (
    band,
    bush,
    cloud,
    fern,
    flower,
    gull,
    leaves,
    palm,
    ripples,
    shell,
    starfish,
    tree,
    volcano,
)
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
    ORANGE,
    PALM,
    PAPER,
    PINK,
    SAND,
    SEA,
    STRAW,
    TIMBER,
    WHITE,
    WOOD,
    dark,
    light,
    mix,
)
from tools.art.scenery import clock_tower, hut, lighthouse, parasol, sailboat, torch
from tools.art.shapes import ball, bunting, hanging, pole, scatter, shadow, slab, sparkle, wedge
from tools.art.svg import (
    Point,
    at,
    box,
    disc,
    document,
    fade,
    glow,
    group,
    line,
    mirrored,
    oval,
    path,
    ring,
    through,
    tinted,
)
from tools.art.symbols import coin, token

LEFT, TOP, WIDTH, HEIGHT = -320, -60, 2560, 1200
RIGHT, BOTTOM, MIDDLE = LEFT + WIDTH, TOP + HEIGHT, 960
NIGHT = "#161a4a"


def _wash(top: float, bottom: float, *colours: str) -> str:
    fill = fade((0, top), (0, bottom), *colours) if len(colours) > 1 else colours[0]
    return box(LEFT, top, WIDTH, bottom - top + 1, fill)


def _strip(top: float, bottom: float, fill: str, wavelength: float = 620, height: float = 22, shift: float = 0) -> str:
    return at(LEFT, 0, band(top, bottom, WIDTH, wavelength, height, fill, shift))


def _glints(top: float, bottom: float, count: int, colour: str = FOAM) -> str:
    return at(LEFT, 0, ripples(7, count, top, WIDTH, bottom - top, 70, colour))


def _beach(top: float, sand: str = SAND, foam: str = FOAM) -> str:
    grains = (
        oval(x, y, 3 + odd * 5, 2 + odd * 2, dark(sand, 0.4))
        for x, y, odd in scatter(4, 110, LEFT, top + 60, WIDTH, BOTTOM - top)
    )
    return group(
        _strip(top - 30, top + 20, foam, 300, 14),
        _strip(top - 8, top + 50, dark(sand, 0.4), shift=-40),
        _strip(top + 16, BOTTOM, sand, shift=-90),
        *grains,
    )


def _corner_leaves(y: float, scale: float) -> str:
    return mirrored(
        MIDDLE,
        at(-230, y, leaves(), scale=scale * 1.1),
        at(10, y, leaves(), scale=scale, turn=22),
        flower(70, y - 70, 15 * scale, CORAL),
        flower(150, y - 44, 10 * scale, GOLD),
    )


def _lanterns(start: Point, end: Point, sag: float, count: int) -> str:
    lamps = [line(through(hanging(start, end, sag, 24)), "#0d1030", 4)]
    for place, (x, y) in enumerate(hanging(start, end, sag, count)[1:-1]):
        paper = (GOLD, CORAL, PINK, ORANGE)[place % 4]
        lamps.append(
            at(
                x,
                y + 34,
                glow(0, 0, 84, paper, 0.5),
                box(-11, -34, 22, 68, "#3a2340", 4),
                oval(0, 0, 30, 28, paper),
                oval(0, 0, 19, 28, light(paper)),
                oval(0, 0, 8, 28, light(paper, 0.75)),
            )
        )
    return group(*lamps)


def _stars(bottom: float, count: int) -> str:
    places = scatter(9, count, LEFT, TOP, WIDTH, bottom - TOP)
    return group(
        *(
            sparkle(x, y, 11, PAPER) if odd > 0.9 else disc(x, y, 1.2 + odd * 2, PAPER, 0.4 + odd / 2)
            for x, y, odd in places
        )
    )


def _whole_island() -> str:
    """About 1000 wide, with its near shore on the origin."""
    back = (
        at(x, -92 - odd * 26, tree((PALM, JUNGLE, LIME)[x % 3]), scale=1.25 + odd * 0.4)
        for x, _, odd in scatter(2, 20, -370, 0, 740, 0)
    )
    front = (
        at(x, -66 + abs(x) * -0.03, bush((PALM, LIME)[x % 2], "" if x % 3 else PINK), scale=1.2 + odd * 0.6)
        for x, _, odd in scatter(5, 18, -390, 0, 780, 0)
    )
    return group(
        oval(0, -36, 570, 70, LAGOON, 0.55),
        oval(0, -42, 520, 54, FOAM),
        oval(0, -48, 500, 50, SAND),
        oval(0, -76, 430, 40, PALM),
        at(30, -104, volcano(), scale=2.15),
        at(240, -322, park(), scale=1.65),
        *back,
        at(-330, -256, hotel(), scale=1.35),
        *front,
        at(-150, -40, hut(), scale=1.35),
        at(-62, -32, hut(LAGOON), scale=1.2),
        at(60, -36, clock_tower(), scale=1.25),
        at(176, -36, hut(PINK), scale=1.3),
        at(446, -48, lighthouse(), scale=1.7),
        at(-410, -46, palm(-30, 120), scale=1.45),
        at(-356, -36, palm(12, 84), scale=1.2),
        at(290, -34, palm(22, 100), scale=1.3),
        at(-236, -18, parasol(), scale=1.1),
    )


def title() -> str:
    clouds = ((210, 500, 3), (1760, 190, 3.6), (1080, 130, 2.2), (-160, 250, 3), (2120, 430, 2.6), (640, 560, 1.8))
    path_of_light = (
        box(
            900 - half + (row % 3 - 1) * 22,
            630 + row * 13 + row * row * 0.9,
            2 * half,
            6 + row * 0.4,
            "#ffe6a0",
            6,
            0.8 - row * 0.045,
        )
        for row, half in enumerate((120, 96, 130, 80, 116, 60, 100, 130, 56, 96, 44, 80, 36, 60))
    )
    smoke = (
        disc(1430 + step * 15 + step * step * 5, 298 - step * 36, 26 + step * 8, "#ffd9d0", 0.55 - step * 0.08)
        for step in range(5)
    )
    return group(
        _wash(TOP, 620, "#3b3a8f", "#8a4a9e", "#e8628c", "#ff9468", "#ffd27a"),
        glow(900, 580, 440, "#fff0b0", 0.8),
        disc(900, 580, 128, "#fff3c4"),
        *(at(x, y, cloud("#ffb3a0", "#ee8a9c"), scale=size, squash=0.55) for x, y, size in clouds),
        _wash(620, BOTTOM, "#e58a8e", "#4f79ad", "#146a9c", "#0b4c7c"),
        _glints(640, BOTTOM, 70, "#ffc9b0"),
        *path_of_light,
        *smoke,
        at(1400, 760, tinted(_whole_island(), "#a8386e", 0.16), scale=0.92),
        at(1090, 900, tinted(sailboat(GOLD), "#a8386e", 0.14), scale=1.8),
        *(
            at(x, y, tinted(gull(lift), "#5a2f6e", 0.85), scale=1.1, turn=8)
            for x, y, lift in ((1170, 270, 1), (1240, 320, 0.3), (1120, 340, 0.6))
        ),
        tinted(at(1930, 1150, leaves(), scale=3, turn=-24) + at(2160, 1160, leaves(), scale=3.4), "#1c1f55", 0.6),
    )


def _day(horizon: float, shore: float) -> str:
    clouds = (
        (330, 0.45, 2.2),
        (1560, 0.36, 2.6),
        (-140, 0.6, 1.8),
        (2100, 0.5, 2),
        (620, 0.85, 1.1),
        (1280, 0.82, 1.2),
    )
    return group(
        _wash(TOP, horizon, "#2fa3ea", "#74cff5", "#d2f5f8"),
        *(at(x, horizon * height, cloud(), scale=size, squash=0.8) for x, height, size in clouds),
        tinted(
            at(1640, horizon + 2, volcano(), scale=0.62) + at(1520, horizon + 2, bush(), scale=2, squash=0.4),
            "#8fd0e8",
            0.55,
        ),
        _wash(horizon, shore, SEA, LAGOON, "#84e3dc"),
        _glints(horizon + 8, shore - 50, 36),
    )


def surfboard(colour: str) -> str:
    board = "M-19 0C-30-60-22-110 0-140C22-110 30-60 19 0Z"
    return group(
        path(board, colour),
        path("M0-140C22-110 30-60 19 0H10Q20-80 0-140Z", dark(colour)),
        line("M-2-124V-3", PAPER, 6),
        flower(-2, -70, 12, PAPER),
    )


def lobby() -> str:
    beach_ball = at(
        1690,
        990,
        shadow(10, 44, 50, 12),
        *(wedge(48, 60 * step, 60 * step + 60, (CORAL, WHITE, BLUE, WHITE, GOLD, WHITE)[step]) for step in range(6)),
        disc(0, 0, 9, WHITE),
    )
    return group(
        _day(270, 430),
        _beach(430),
        mirrored(
            MIDDLE,
            shadow(90, 570, 170, 26),
            at(-190, 640, palm(-10, 120), scale=3.4),
            at(10, 566, palm(16, 118), scale=3.9),
            at(10, 584, fern(), scale=2.2),
            at(-190, 656, bush(PALM, PINK), scale=2),
        ),
        at(1850, 620, surfboard(CORAL), scale=1.7, turn=7),
        beach_ball,
        at(290, 1000, starfish(), scale=1.9, turn=18),
        at(400, 1040, shell(), scale=1.4, turn=-20),
        at(1560, 1044, shell(PAPER), scale=1.2, turn=24),
        _corner_leaves(1130, 2.3),
    )


def auction() -> str:
    velvet = "#d63f4f"
    folds = group(
        path("M-330-60H330C320 240 230 420 110 500Q170 620 170 730H-330Z", velvet),
        *(box(x, TOP, 44, 790, dark(velvet), 22) for x in (-290, -190, -90)),
        path(
            "M60-60H120Q110 300 40 490Q80 620 66 730H20Q36 600 14 490Q60 260 60-60ZM200-60H258"
            "Q230 340 84 500Q140 620 128 730H104Q110 600 66 496Q190 300 200-60Z",
            dark(velvet),
        ),
        line("M310-60C300 220 220 400 106 486", light(velvet, 0.2), 12),
        line("M-20 470Q50 520 116 496", GOLD, 22),
        line("M104 504V566", GOLD, 7),
        path("M104 556L120 604H88Z", GOLD, swell=8),
    )
    boards = "".join(f"M{MIDDLE + step * 130} 646L{MIDDLE + step * 215} {BOTTOM}" for step in range(-10, 11))
    thatch = (
        path(f"M{x} -60h64v{96 + x % 5 * 5}l-32 26-32-26Z", dark(STRAW, x % 3 * 0.4), swell=4)
        for x in range(LEFT - 20, RIGHT, 58)
    )
    return group(
        _wash(TOP, 500, "#23286e", "#55398f", "#b9558f", "#ff9a70"),
        _stars(240, 50),
        _wash(500, 650, "#5a5aa5", "#1f4f8a"),
        _glints(506, 620, 26, "#ffc9b0"),
        tinted(mirrored(MIDDLE, at(330, 660, palm(20, 116), scale=3.1)), "#2a2060", 0.75),
        _wash(640, BOTTOM, dark(WOOD, 0.6), TIMBER, WOOD),
        line(boards, dark(WOOD, 1.5), 4, 0.5),
        box(LEFT, 632, WIDTH, 18, dark(WOOD, 1.6)),
        glow(MIDDLE, 800, 720, "#fff0b0", 0.45, 0.22),
        bunting((200, 40), (MIDDLE, 30), 56, 12),
        bunting((MIDDLE, 30), (1720, 40), 56, 12),
        mirrored(
            MIDDLE, shadow(0, 732, 220, 22), folds, at(226, 740, torch(), scale=4.2), at(226, 756, fern(), scale=1.8)
        ),
        *thatch,
        _corner_leaves(1140, 2.2),
    )


def trade() -> str:
    planks = []
    for row, y in enumerate(range(TOP, BOTTOM, 150)):
        timber = mix("#b97d48", WOOD, row * 3 % 5 / 8)
        joint = 120 + row * 730 % 1700
        grain = "".join(
            f"M{x} {top}q{90 + odd * 90:.0f} {odd * 16 - 8:.0f} {200 + odd * 220:.0f} 0"
            for x, top, odd in scatter(row, 11, LEFT, y + 24, WIDTH, 104)
        )
        planks += [
            box(LEFT, y, WIDTH, 150, timber),
            line(grain, dark(timber, 0.45), 4),
            box(LEFT, y, WIDTH, 6, dark(WOOD, 2)),
            box(LEFT, y + 6, WIDTH, 4, light(timber, 0.18)),
            box(joint, y, 5, 150, dark(WOOD, 2)),
            *(disc(joint + dx, y + dy, 6, dark(WOOD, 1.6)) for dx in (-24, 29) for dy in (38, 118)),
        ]
    umbrella = at(
        44,
        -50,
        *(wedge(62, 45 * step, 45 * step + 45, PAPER if step % 2 else PINK) for step in range(8)),
        disc(0, 0, 6, WOOD),
    )
    lime = at(
        -62,
        54,
        disc(0, 0, 40, PALM),
        disc(0, 0, 34, PAPER),
        *(wedge(30, 60 * step + 5, 60 * step + 55, "#b6e265") for step in range(6)),
    )
    drink = group(
        shadow(16, 20, 108, 108),
        ball(0, 0, 104, 104, "#6b4026"),
        disc(0, 0, 84, PAPER),
        disc(0, 0, 66, "#ffd98a"),
        ring(0, 0, 40, PAPER, 4, 0.6),
        line("M-8 6L-112-70", LAGOON, 15),
        umbrella,
        lime,
    )
    return group(
        *planks,
        at(1830, 120, drink),
        at(-190, 620, drink, turn=100),
        at(-10, -70, leaves(), scale=2.9, turn=160),
        flower(76, 70, 50),
        flower(160, 36, 32, GOLD),
        at(1930, 1150, leaves(), scale=2.8, turn=-20),
        flower(1850, 1010, 44, PINK),
        shadow(104, 990, 56, 52),
        at(96, 980, starfish(), scale=3.4, turn=20),
        at(226, 1030, shell(), scale=2.4, turn=24),
        at(44, 830, shell(PAPER), scale=1.8, turn=-30),
        at(1880, 330, shell(), scale=1.7, turn=150),
        at(1850, 740, token(), scale=0.7),
        at(1826, 800, coin(), scale=0.7),
        at(2090, 540, starfish(GOLD), scale=3),
    )


def studio() -> str:
    view = group(
        box(110, 130, 600, 560, fade((0, 130), (0, 500), "#3db4f0", "#d2f5f8")),
        at(610, 230, cloud(), scale=1.3),
        at(200, 290, cloud(), scale=0.9),
        at(600, 494, volcano(), scale=0.7),
        box(110, 490, 600, 200, fade((0, 490), (0, 690), SEA, LAGOON)),
        at(176, 690, palm(6, 130), scale=1.9),
    )
    lamps = (
        at(x, 34, glow(0, 40, 120, "#bff4ff", 0.4), slab(-30, -14, 60, 50, INK, 12), oval(0, 32, 24, 9, "#fff3c4"))
        for x in range(-180, RIGHT, 285)
    )
    return group(
        _wash(TOP, 780, "#0a2f55", DEEP, "#1287a8"),
        *(box(x, TOP, 70, 840, WHITE, 0, 0.04) for x in range(LEFT, RIGHT, 140)),
        view,
        line("M110 130H710V690H110Z", dark(TIMBER), 24),
        line("M108 127H707V687H108Z", TIMBER, 15),
        box(738, 88, 1004, 584, LAGOON, 34, 0.35),
        box(748, 98, 984, 564, INK, 26),
        mirrored(
            MIDDLE,
            *(
                pole(f"M{x} -60V780", STRAW, 34)
                + line("".join(f"M{x - 16} {y + x % 70}h32" for y in range(20, 700, 150)), WOOD, 6)
                for x in (-60, -22, 16)
            ),
        ),
        box(LEFT, 8, WIDTH, 14, INK),
        *lamps,
        box(LEFT, 716, WIDTH, 12, LAGOON),
        box(LEFT, 738, WIDTH, 5, GOLD),
        _wash(780, BOTTOM, "#12446e", "#0a2340"),
        box(LEFT, 774, WIDTH, 10, INK),
        glow(MIDDLE, 880, 900, LAGOON, 0.3, 0.13),
        *(
            at(
                x,
                830,
                shadow(0, 0, 80, 12),
                at(0, -76, leaves(), scale=1.9),
                flower(-20, -130, 22, PINK),
                path("M-52-84H52L38 0H-38Z", CORAL, swell=8),
                path("M26-84H52L38 0H20Z", dark(CORAL), swell=8),
            )
            for x in (1850, -170)
        ),
    )


def count() -> str:
    moonlight = (
        box(1560 - half + row % 2 * 24, 580 + row * 17, 2 * half, 6, PAPER, 3, 0.6 - row * 0.05)
        for row, half in enumerate((50, 76, 44, 90, 60, 104, 56, 84))
    )
    return group(
        _wash(TOP, 570, "#0c1035", "#1d2260", "#443a8a"),
        _stars(500, 150),
        glow(1560, 250, 240, "#cfd8ff", 0.45),
        disc(1560, 250, 76, "#fff6d8"),
        *(disc(x, y, size, "#eadfb8") for x, y, size in ((1536, 226, 15), (1586, 268, 20), (1540, 286, 9))),
        tinted(at(400, 574, volcano(), scale=0.95), NIGHT, 0.78),
        glow(400, 412, 60, ORANGE, 0.7),
        _wash(570, 770, "#1c2c6e", "#1f5f8f"),
        _glints(580, 720, 30, "#8fb4f0"),
        *moonlight,
        _beach(760, "#8a7796", "#a9c6e8"),
        glow(MIDDLE, 930, 860, "#ffd58a", 0.6, 0.22),
        tinted(
            mirrored(MIDDLE, at(-200, 900, palm(-8, 130), scale=4.4), at(-10, 860, palm(14, 150), scale=4.2)),
            NIGHT,
            0.62,
        ),
        mirrored(
            MIDDLE,
            _lanterns((LEFT, 60), (20, 10), 40, 3),
            _lanterns((20, -10), (760, -50), 90, 6),
            at(130, 930, torch(), scale=3.8),
        ),
        tinted(_corner_leaves(1140, 2.3), NIGHT, 0.55),
    )


def drawings() -> dict[str, str]:
    return {
        f"backdrops/{scene.__name__}": document(WIDTH, HEIGHT, at(-LEFT, -TOP, scene()))
        for scene in (title, lobby, auction, trade, studio, count)
    }
