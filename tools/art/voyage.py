"""The Voyage's sea chart, its stars, and the boats and hats that they bring."""

from game.present.voyage.chart_places import STOPS_A_ROW, on_the_course
from tools.art.backdrops import HEIGHT, LEFT, TOP, WIDTH
from tools.art.buildings import hotel, park
from tools.art.isles import cove, lagoons, north, playground, volcanic
from tools.art.nature import bush, palm, tree, volcano
from tools.art.palette import (
    BLUE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    GRASS,
    INK,
    LAGOON,
    LIME,
    ORANGE,
    PALM,
    PAPER,
    PINK,
    RED,
    SAND,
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
from tools.art.shapes import around, ball, scatter, slab, sparkle, star
from tools.art.svg import at, box, disc, document, fade, group, line, oval, path, rimmed, ring, through
from tools.art.symbols import trophy

_PARCHMENT = "#f3dcaa"
_SEA = "#8fd9d6"


def _shore(x: float, y: float, rx: float, ry: float, beach: str, top: str) -> str:
    return group(
        oval(x, y + 6, rx + 34, ry + 20, FOAM, 0.35),
        oval(x, y + 6, rx + 12, ry + 9, FOAM),
        oval(x, y + 6, rx, ry, dark(beach)),
        oval(x, y, rx, ry, beach),
        oval(x, y - 7, rx - 24, ry - 14, top),
    )


def _fortune_isle() -> str:
    return group(
        _shore(0, 0, 270, 58, SAND, GRASS),
        at(10, -18, volcano(), scale=0.8),
        at(120, -118, park(), scale=0.98),
        at(-176, -106, hotel(), scale=0.95),
        *(at(x, 6, tree(colour), scale=0.7) for x, colour in ((-66, PALM), (88, LIME))),
        at(-214, 2, palm(-18, 100), scale=0.8),
        at(226, 4, palm(16, 96), scale=0.72),
    )


def _turtle_bay() -> str:
    flippers = (oval(x, y, 46, 18, GRASS, turn=turn) for x, y, turn in ((-92, 36, -24), (58, 40, 24), (-104, -40, 20)))
    return group(
        oval(10, 6, 196, 72, FOAM, 0.45),
        *flippers,
        oval(132, -14, 54, 46, GRASS),
        at(132, -14, playground.turtle_face(), scale=0.33),
        oval(-20, 2, 124, 52, dark(PINK)),
        oval(-20, -6, 120, 50, light(PINK)),
        *(oval(x, y, 26, 12, colour) for x, y, colour in ((-84, 0, GOLD), (44, 2, LAGOON), (-20, 16, VIOLET))),
        at(-48, -16, playground.rainbow(), scale=0.8),
        at(30, -10, playground.helter_skelter(), scale=0.8),
    )


def _twin_lagoons() -> str:
    beach = "#f9c9c4"
    return group(
        _shore(-112, 0, 128, 54, beach, beach),
        _shore(112, 0, 128, 54, beach, beach),
        oval(-112, 0, 128, 54, beach),
        oval(-112, -2, 84, 30, PINK),
        oval(112, -2, 84, 30, LAGOON),
        at(-112, 4, lagoons.great_mangrove(), scale=0.74),
        at(118, 4, lagoons.water_pavilion(), scale=0.9),
        at(204, -4, lagoons.mangrove(2), scale=0.8),
        at(30, -14, lagoons.mangrove(5), scale=0.7),
    )


def _the_scatterings() -> str:
    stone = "#b7b2c4"
    return group(
        _shore(-20, -52, 70, 26, stone, "#b48ad0"),
        at(-24, -54, north.boathouse(RED), scale=0.75),
        _shore(-156, 0, 72, 36, stone, GRASS),
        *(at(x, y, north.pine(), scale=0.8) for x, y in ((-182, -6), (-134, -8), (-158, 6))),
        _shore(134, -4, 76, 38, stone, STRAW),
        at(134, 0, north.great_lighthouse(), scale=0.6),
        at(-6, 26, north.trawler(), scale=0.8),
    )


def _smugglers_cove() -> str:
    houses = ((-160, 2, 2), (-108, -12, 3), (44, -10, 2))
    return group(
        _shore(0, 0, 224, 56, "#7d6a9e", "#9783b8"),
        *(at(x, y, cove.town_house(floors, "#f2d7b6", "#5a4f7c"), scale=0.85) for x, y, floors in houses),
        at(-40, -4, cove.bell_tower(), scale=0.8),
        at(140, 14, cove.skull_rock(), scale=0.68),
    )


def _mount_ember() -> str:
    return group(
        _shore(0, 0, 236, 56, "#4b4057", "#4f8a4a"),
        at(0, 16, volcanic.great_volcano(), scale=0.32),
        *(at(x, 6, volcanic.tree_fern(), scale=1.1) for x in (-186, 180)),
        at(-140, 22, bush(PALM, ORANGE), scale=0.8),
    )


def _compass() -> str:
    points = [
        at(0, 0, path(f"M0 {-reach}L9 0H-9Z", colour), turn=turn)
        for reach, colour, turns in ((34, WOOD, (45, 135, 225, 315)), (54, DEEP, (90, 180, 270)), (60, CORAL, (0,)))
        for turn in turns
    ]
    return group(ring(0, 0, 40, PAPER, 5), *points, disc(0, 0, 7, PAPER))


def _chart() -> str:
    frame = 44, 26, 1832, 1028
    meridians = "".join(f"M{x} 46V1034" for x in range(200, 1860, 190))
    parallels = "".join(f"M64 {y}H1856" for y in range(160, 1030, 190))
    waves = "".join(f"M{x} {y}q9-10 18 0t18 0" for x, y, _odd in scatter(3, 46, 90, 150, 1700, 820))
    last = 2 * STOPS_A_ROW - 1
    course = [on_the_course(step / 8) for step in range(last * 8 + 1)]
    bend = [on_the_course(STOPS_A_ROW - 1 + step / 24) for step in range(25)]
    islands = (
        (2, 316, _fortune_isle), (6, 316, _turtle_bay), (9.5, 316, _twin_lagoons),
        (13.5, 676, _the_scatterings), (17.5, 672, _smugglers_cove), (21.5, 676, _mount_ember),
    )  # fmt: skip
    return group(
        box(LEFT, TOP, WIDTH, HEIGHT, dark(WOOD, 0.6)),
        line("".join(f"M{LEFT} {y}h{WIDTH}" for y in range(20, 1140, 150)), dark(WOOD, 1.4), 5),
        box(frame[0] - 14, frame[1] - 4, frame[2] + 40, frame[3] + 26, INK, 30, 0.3),
        box(frame[0] - 20, frame[1] - 14, frame[2] + 40, frame[3] + 28, _PARCHMENT, 26),
        box(64, 46, 1792, 988, fade((0, 46), (0, 1034), light(_SEA, 0.25), _SEA, "#62bfcc"), 14),
        line(meridians + parallels, PAPER, 2, 0.35),
        line(waves, FOAM, 4, 0.7),
        line("M64 46H1856V1034H64Z", WOOD, 6),
        line(through(course), FOAM, 22, 0.45),
        *(disc(x, y, 5, CORAL) for x, y in course + bend),
        *(at(on_the_course(stop)[0], y, draw()) for stop, y, draw in islands),
        at(800, 222, _compass()),
    )


def _hull(half: float, colour: str, trim: str) -> str:
    stern, bow = 50 - half, 54 + half
    outline = f"M{stern} 74H{bow}Q{bow - 10} 93 {bow - 18} 93H{stern + 10}Q{stern + 2} 90 {stern} 74Z"
    return group(
        oval(50, 92, half + 6, 6, FOAM, 0.8), path(outline, colour, swell=2), line(f"M{stern} 74H{bow}", trim, 5)
    )


def _square_sail(x: float, y: float, half: float, colour: str) -> str:
    return path(f"M{x - half} {y}h{2 * half}q7 11 0 22h{-2 * half}q6-11 0-22Z", colour)


def _tall_ship(hull: str, trim: str, sail: str) -> str:
    sails = (_square_sail(*place, sail) for place in ((34, 46, 13), (34, 22, 10), (66, 44, 15), (66, 18, 12)))
    return group(
        line("M34 74V14M66 74V6M88 74L98 64", dark(WOOD), 3),
        *sails,
        path("M66 3L82 8L66 13Z", CORAL),
        box(6, 62, 20, 14, hull, 3),
        _hull(42, hull, trim),
        *(disc(x, 83, 3, trim) for x in (30, 44, 58, 72)),
    )


def _boats() -> dict[str, str]:
    return {
        "raft": group(
            oval(50, 91, 46, 6, FOAM, 0.8),
            line("M52 80V22", WOOD, 4),
            path("M55 26H82Q88 44 82 64H55Z", SAND),
            box(64, 44, 11, 11, CORAL, 2),
            slab(10, 76, 80, 14, TIMBER, 7),
            line("M28 76V89M72 76V89", STRAW, 4),
        ),
        "rowboat": group(
            line("M76 74V38", WOOD, 3),
            path("M76 38L96 46L76 54Z", GOLD),
            _hull(42, CORAL, PAPER),
            line("M54 64L30 95", TIMBER, 5),
        ),
        "sailboat": group(
            line("M52 74V6", WOOD, 3),
            path("M56 8Q90 36 88 68H56Z", WHITE, swell=1),
            path("M48 20L16 68H48Z", CORAL, swell=1),
            _hull(40, BLUE, WHITE),
        ),
        "steamer": group(
            *(disc(x, y, size, WHITE, 0.9) for x, y, size in ((44, 18, 7), (30, 12, 9))),
            slab(46, 28, 16, 26, RED, 3),
            box(46, 28, 16, 6, INK, 2),
            slab(22, 50, 58, 26, WHITE, 6),
            *(disc(x, 61, 4, LAGOON) for x in (34, 51, 68)),
            _hull(44, STORM, GOLD),
        ),
        "galleon": _tall_ship(WOOD, GOLD, PAPER),
        "golden": _tall_ship(GOLD, ORANGE, light(GOLD, 0.55)) + sparkle(14, 30, 9) + sparkle(90, 34, 7),
    }


def _hats() -> dict[str, str]:
    """Each sits on the middle of its lower edge."""
    return {
        "sailor": at(
            0,
            -9,
            path("M26 72C26 36 74 36 74 72Z", PAPER),
            path("M12 62Q50 74 88 62L80 90Q50 98 20 90Z", WHITE, swell=3),
            line("M18 78Q50 88 82 78", BLUE, 6),
        ),
        "snorkel": group(
            line("M78 88Q92 84 90 64V24", ORANGE, 9),
            slab(84, 14, 13, 14, CORAL, 3),
            slab(14, 56, 66, 38, GOLD, 17),
            box(21, 62, 52, 23, light(LAGOON), 11),
            line("M30 77L38 68M42 78L48 71", WHITE, 4),
        ),
        "explorer": group(
            oval(50, 83, 47, 12, dark(SAND)),
            path("M20 80C18 26 82 26 80 80Q50 90 20 80Z", SAND),
            path("M20 70Q50 80 80 70V80Q50 90 20 80Z", PALM),
            ball(50, 38, 7, 5, dark(SAND)),
        ),
        "viking": group(
            path("M24 74Q0 66 6 26Q16 52 32 56Z", PAPER, swell=2),
            path("M76 74Q100 66 94 26Q84 52 68 56Z", PAPER, swell=2),
            path("M20 84C18 30 82 30 80 84Z", STEEL),
            box(45, 42, 10, 40, dark(STEEL), 4),
            slab(17, 78, 66, 16, GOLD, 6),
        ),
        "admiral": group(
            *(ball(50 + x, 34 + y, 9, 9, WHITE) for x, y in around(5, 11)),
            path("M2 88Q18 76 24 54Q50 22 76 54Q82 76 98 88Q50 96 2 88Z", DEEP, swell=4),
            line("M6 86Q22 74 27 56Q50 27 73 56Q78 74 94 86", GOLD, 4),
            disc(50, 68, 12, RED),
            star(50, 68, 9, GOLD),
        ),
    }


def _star(colour: str) -> str:
    return group(star(50, 56, 42, dark(colour), waist=0.55), star(50, 52, 41, colour, waist=0.55))


def drawings() -> dict[str, str]:
    small = {
        "things/star": rimmed(_star(GOLD), 4) + oval(41, 44, 7, 4, WHITE, 0.7, -30),
        "things/silver-trophy": trophy(light(STEEL, 0.5)),
        "things/no-star": rimmed(_star(STEEL), 4),
        **{f"things/boat-{name}": drawing for name, drawing in _boats().items()},
        **{f"hats/{name}": drawing for name, drawing in _hats().items()},
    }
    chart = document(WIDTH, HEIGHT, at(-LEFT, -TOP, _chart()))
    return {"backdrops/chart": chart} | {name: document(100, 100, drawing) for name, drawing in small.items()}
