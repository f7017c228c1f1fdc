"""The empty sets of the islands' own stories, each 640 by 360, with ground from 75% of the way down."""

from tools.art.kit.island_things import BASALT, GRANITE, LAVA, lantern, mangrove, stilt_house
from tools.art.nature import band, bush, cloud, fern, flower, palm, ripples, rock, shell, starfish, volcano
from tools.art.palette import (
    CORAL,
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
    PINK,
    RED,
    SAND,
    SEA,
    SKY,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    light,
    mix,
)
from tools.art.pictures import DAY, HEIGHT, WIDTH, beach
from tools.art.scenery import lighthouse
from tools.art.shapes import ball, scatter, slab, sparkle
from tools.art.svg import at, box, disc, document, fade, glow, group, line, mirrored, oval, path, tinted

_MORNING = ("#6cc8e8", "#fdf0dc")
_EMBERS = ("#5d4a94", "#f58a6b", "#ffd9a0")
_BRISK = ("#4f9be0", "#e6f3fb")
_DUSK = ("#23225c", "#7a4aa0", "#f59a78")
_WINDOW = "#ffd873"
_CRATES = ((-6, 234), (42, 234), (14, 193))


def _sky(colours: tuple[str, ...]) -> str:
    return box(0, 0, WIDTH, HEIGHT, fade((0, 0), (0, 220), *colours))


def _lagoon(water: str) -> str:
    """Water to the lower edge."""
    shore = group(
        *(at(x, 204, bush(PALM), scale=1.1 + x % 3 * 0.2) for x in range(0, WIDTH + 40, 46)),
        *(at(x, 216, stilt_house(wall, 40), scale=0.4) for x, wall in ((190, CORAL), (262, GOLD), (440, VIOLET))),
    )
    return group(
        _sky(_MORNING),
        at(330, 56, cloud(), squash=0.7),
        box(0, 200, WIDTH, 160, fade((0, 200), (0, 330), light(water, 0.45), water)),
        tinted(shore, "#dff5ee", 0.45),
        ripples(3, 16, 222, WIDTH, 130, 40),
        at(16, 262, mangrove(), scale=1.25),
        at(630, 254, mangrove(), scale=1.05, flip=True),
    )


def _sandbar(water: str = LAGOON) -> str:
    wet = "#ebcf94"
    marks = "".join(f"M{x} {y}q9-5 18 0t18 0" for x, y, _ in scatter(2, 20, -10, 284, WIDTH, 74))
    return group(
        _lagoon(water),
        band(256, HEIGHT, WIDTH, 190, 9, FOAM),
        band(264, HEIGHT, WIDTH, 380, 12, wet),
        line(marks, dark(wet, 0.5), 2),
        oval(70, 290, 50, 7, light(water)),
        oval(570, 300, 60, 8, light(water)),
    )


def _far_volcano(x: float, scale: float) -> str:
    puffs = (disc(x + 16 * n, 206 - 178 * scale - 15 * n, 11 + 5 * n, "#ffe9dc", 0.55) for n in range(3))
    return group(*puffs, at(x, 206, tinted(volcano(BASALT, JUNGLE), "#d98a86", 0.35), scale=scale))


def _black_beach() -> str:
    ground = "#5b566e"
    glints = (sparkle(x, y, 1.5 + odd * 2, "#b9b4d0") for x, y, odd in scatter(7, 24, 0, 276, WIDTH, 82))
    columns = (slab(x, top, 24, 300 - top, BASALT, 4) for x, top in ((-6, 150), (16, 186), (38, 226)))
    return group(
        _sky(_EMBERS),
        _far_volcano(450, 0.85),
        box(0, 204, WIDTH, 70, fade((0, 204), (0, 260), "#3a6fa8", "#35b0bd")),
        ripples(3, 9, 210, WIDTH, 36, 36),
        band(248, HEIGHT, WIDTH, 170, 9, FOAM),
        band(258, HEIGHT, WIDTH, 340, 12, ground),
        *glints,
        *columns,
        at(628, 286, rock(BASALT), scale=1.7),
    )


def _hot_springs() -> str:
    crust = "#d9b98c"
    pools = (
        oval(x, y, reach + 7, reach / 5 + 4, ORANGE) + oval(x, y, reach, reach / 5, LAGOON)
        for x, y, reach in ((120, 252, 52), (500, 250, 64))
    )
    steam = (line(f"M{x} 240q-10-14 0-26t0-26", WHITE, 7, 0.45) for x in (104, 136, 480, 518))
    return group(
        _sky(_EMBERS),
        _far_volcano(300, 0.8),
        band(200, HEIGHT, WIDTH, 360, 22, mix(JUNGLE, "#d98a86", 0.3), 40),
        band(234, HEIGHT, WIDTH, 520, 10, crust),
        *pools,
        *steam,
        *(oval(x, y, 10, 3, dark(crust, 0.5)) for x, y, _ in scatter(8, 20, 0, 280, WIDTH, 80)),
        mirrored(320, at(6, 290, fern(), scale=1.5)),
    )


def _crater() -> str:
    ground = "#6b5a6a"
    cracks = "M20 330l40-12 26 14 40-8M470 346l36-14 30 8 50-16M270 352l30-10 34 8"
    return group(
        _sky(("#45356f", "#e8705c")),
        glow(400, 220, 260, GOLD, 0.6),
        path("M0 230L60 176 130 196 220 160 310 184 410 150 500 182 580 160 640 186V360H0Z", BASALT, swell=6),
        oval(400, 246, 236, 42, RED),
        oval(400, 248, 212, 32, LAVA),
        *(oval(x, y, 12 + odd * 20, 3.5, GOLD) for x, y, odd in scatter(3, 9, 240, 228, 320, 30)),
        *(disc(x, y, 1.5 + odd * 2, GOLD) for x, y, odd in scatter(5, 18, 200, 40, 400, 170)),
        band(268, HEIGHT, WIDTH, 210, 12, ground),
        line(cracks, LAVA, 2.5),
    )


def _skerry(x: float, y: float, scale: float, *standing: str) -> str:
    stone = path("M-70 0L-58-26-20-36 40-32 62-20 72 0Z", GRANITE, swell=5)
    turf = path("M-58-26L-20-38 40-34 62-20Q0-16-58-26Z", GRASS, swell=5)
    return at(x, y, oval(0, 2, 84, 6, FOAM), stone, turf, *standing, scale=scale)


def _sound() -> str:
    """Water to the lower edge."""
    cabin = box(-16, -54, 32, 22, RED) + path("M-20-54L0-68 20-54Z", JUNGLE, swell=3) + box(-4, -48, 8, 9, WHITE)
    islets = group(
        _skerry(90, 212, 0.9, cabin),
        _skerry(330, 205, 0.45),
        _skerry(560, 214, 1, at(6, -30, lighthouse(), scale=0.8)),
    )
    return group(
        _sky(_BRISK),
        at(150, 56, cloud(), scale=1.2, squash=0.55),
        at(420, 84, cloud(), scale=0.8, squash=0.55),
        line("M230 60h70q22 0 18-14t-20-2M20 116h90q20 0 16-12", WHITE, 3, 0.6),
        box(0, 200, WIDTH, 160, fade((0, 200), (0, 340), "#1f6fae", "#3aa5cf")),
        tinted(islets, "#dcecf8", 0.3),
        ripples(4, 22, 222, WIDTH, 136, 34),
    )


def _headland() -> str:
    turf = "#8cc46a"
    heather = (at(x, y, bush("#b57fd0"), scale=0.3) for x, y, _ in scatter(11, 9, 0, 280, WIDTH, 76))
    tufts = "".join(f"M{x} {y}q2-8 9-10m-3 10q2-6 8-7" for x, y, _ in scatter(12, 18, 0, 284, WIDTH, 74))
    return group(
        _sound(),
        band(254, HEIGHT, WIDTH, 150, 12, GRANITE),
        band(264, HEIGHT, WIDTH, 420, 14, turf),
        line(tufts, dark(turf), 2),
        *heather,
        at(8, 286, rock(GRANITE), scale=1.8),
    )


def _crooked_house(x: float, top: float, wall: str, lean: float) -> str:
    height = 270 - top
    windows = (
        box(across, down, 18, 24, _WINDOW if (across + down + x) % 3 else dark(wall, 2), 8)
        for across in (-32, 13)
        for down in range(round(-height) + 18, -50, 50)
    )
    return at(
        x,
        272,
        box(-52, -height, 104, height, wall),
        line(f"M-52 {-height + 54}H52M-50 {-height}V0M50 {-height}V0", dark(wall, 1.6), 4),
        path(f"M-60 {-height}L0 {-height - 48} 60 {-height}Z", "#33284f", swell=5),
        *windows,
        box(-13, -44, 26, 50, dark(wall, 2.2), 12),
        turn=lean,
    )


def _lane() -> str:
    street = "#7a6f9c"
    houses = (
        (150, 138, "#5f6fa8", 2),
        (486, 130, "#8a5f96", -2),
        (44, 76, "#96607e", 3),
        (594, 70, "#4f7796", -3),
    )
    lamps = (glow(x, 132, 60, _WINDOW, 0.55) + at(x, 150, lantern(), scale=0.36) for x in (112, 528))
    return group(
        _sky(_DUSK),
        *(sparkle(x, y, 2 + odd * 3) for x, y, odd in scatter(4, 18, 100, 0, 440, 110)),
        box(0, 214, WIDTH, 60, "#3f4a8f"),
        path("M286 212H356L348 224H294ZM318 210V160L346 204H322L296 204 316 172Z", "#2a2552"),
        *(_crooked_house(*house) for house in houses),
        box(0, 262, WIDTH, 98, street),
        box(0, 258, WIDTH, 8, dark(street)),
        *(oval(x, y, 14, 4.5, light(street, 0.16)) for x, y, _ in scatter(6, 44, 0, 276, WIDTH, 84)),
        glow(320, 310, 280, _WINDOW, 0.3, 0.2),
        *lamps,
    )


def _cave() -> str:
    stone, floor = "#4a4172", "#a48d86"
    spikes = (
        path(f"M{x - 24} 0L{x} {34 + x * 7 % 40} {x + 24} 0Z", dark(stone, 1.5), swell=5) for x in range(10, WIDTH, 52)
    )
    crates = (slab(x, y, 46, 42, WOOD, 4) + line(f"M{x + 6} {y + 6}l34 26", dark(WOOD), 4) for x, y in _CRATES)
    return group(
        box(0, 0, WIDTH, HEIGHT, stone),
        *(oval(x, y, 30 + odd * 20, 14, dark(stone, 0.5)) for x, y, odd in scatter(2, 16, 0, 50, WIDTH, 200)),
        path("M420 266Q416 110 500 104Q590 110 584 266Z", "#262a66", swell=8),
        box(420, 222, 164, 46, "#35639f"),
        sparkle(470, 160, 5) + sparkle(530, 140, 4) + sparkle(548, 186, 3),
        *spikes,
        band(264, HEIGHT, WIDTH, 300, 10, floor),
        *crates,
        glow(250, 150, 230, _WINDOW, 0.4),
        line("M120 30V84", INK, 2),
        at(120, 124, lantern(), scale=0.42),
    )


def _little_bay() -> str:
    """Plain in the middle, so that a small child sees only the story."""
    hills = group(
        ball(90, 206, 76, 44, LIME),
        ball(180, 196, 22, 17, light(LIME)),
        disc(187, 191, 2.6, INK),
        line("M46 196l16-22h40l22 22M62 174l-2-6M102 174l8-6M82 174v26", dark(LIME), 3),
    )
    blooms = (flower(x, y, 9, colour) for x, y, colour in ((14, 296, PINK), (38, 310, PAPER), (622, 318, GOLD)))
    return group(
        beach(DAY, light(SAND, 0.25)),
        tinted(hills, "#d2f5f8", 0.3),
        box(0, 204, 230, 48, fade((0, 200), (0, 300), SEA, LAGOON)),
        band(248, 256, WIDTH, 170, 9, FOAM),
        band(258, 276, WIDTH, 340, 12, light(SAND, 0.25)),
        at(628, 290, palm(-14, 96), scale=1.2),
        *blooms,
        at(590, 284, starfish(), scale=0.5),
        at(70, 282, shell(), scale=0.5),
    )


def _pond() -> str:
    reeds = (
        line(f"M{x} 280V{top}", PALM, 4) + line(f"M{x} {top}v-20", WOOD, 9)
        for x, top in ((14, 196), (34, 214), (606, 206), (626, 190))
    )
    colours = (PAPER, GOLD, PINK)
    return group(
        _sky(DAY),
        at(110, 62, cloud(), squash=0.8),
        band(176, HEIGHT, WIDTH, 460, 44, light(LIME, 0.3), 80),
        band(210, HEIGHT, WIDTH, 620, 20, GRASS),
        oval(400, 250, 190, 26, SKY),
        oval(330, 248, 20, 5, PALM) + oval(490, 256, 24, 6, PALM) + flower(490, 250, 7, PINK),
        *(flower(x, y, 6, colours[x % 3]) for x, y, _ in scatter(13, 14, 0, 286, WIDTH, 70)),
        *reeds,
    )


def drawings() -> dict[str, str]:
    sets = {
        "lagoon": _lagoon(LAGOON),
        "sandbar": _sandbar(),
        "pink-sandbar": _sandbar(PINK),
        "black-beach": _black_beach(),
        "hot-springs": _hot_springs(),
        "crater": _crater(),
        "sound": _sound(),
        "headland": _headland(),
        "lane": _lane(),
        "cave": _cave(),
        "little-bay": _little_bay(),
        "pond": _pond(),
    }
    return {f"sets/{name}": document(WIDTH, HEIGHT, drawing) for name, drawing in sets.items()}
