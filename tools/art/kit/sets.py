"""The empty sets, each 640 by 360, with ground from 75% of the way down."""

from tools.art.nature import band, bush, fern, flower, palm, tree
from tools.art.palette import (
    CORAL,
    GOLD,
    GRASS,
    LAGOON,
    LIME,
    PALM,
    PAPER,
    PINK,
    RED,
    SAND,
    SEA,
    SKY,
    STORM,
    TIMBER,
    WHITE,
    WOOD,
    dark,
    light,
    mix,
)
from tools.art.pictures import DAY, EVENING, HEIGHT, SUNSET, WIDTH, beach, forest, sea, underwater
from tools.art.scenery import clock_tower, hut
from tools.art.shapes import ball, rays, scatter, slab, sparkle
from tools.art.svg import at, box, disc, document, fade, glow, group, line, mirrored, oval, path, tinted

GREY, THUNDER = ("#7f9fbf", "#dbe5ee"), ("#2c3858", "#7888ad")


def _shore(sky: tuple[str, ...], gloom: float = 0) -> str:
    palms = (
        at(14, 296, palm(18, 116), scale=1.5) + at(632, 290, palm(-14, 96), scale=1.2) + at(10, 306, fern(), scale=0.8)
    )
    return beach(sky, mix(SAND, sky[0], gloom)) + _dim(gloom, sky) + tinted(palms, sky[0], gloom)


def _dim(gloom: float, sky: tuple[str, ...]) -> str:
    return (
        box(0, 200, WIDTH, 160, fade((0, 200), (0, 300), (sky[0], gloom * 1.5), (sky[0], gloom * 0.4))) if gloom else ""
    )


def _stars() -> str:
    moon = glow(560, 52, 70, PAPER, 0.4) + ball(560, 52, 24, 24, "#fff3c4")
    return group(*(sparkle(x, y, 2 + odd * 4) for x, y, odd in scatter(4, 30, 0, 0, WIDTH, 170)), moon)


def _rain() -> str:
    return line("".join(f"M{x} {y}l-12 26" for x, y, _ in scatter(5, 60, 0, -10, 660, 330)), "#bcd8f5", 2.2, 0.45)


def _garden(sky: tuple[str, ...] = DAY, gloom: float = 0) -> str:
    pickets = (path(f"M{x} 262V226l8-9 8 9V262Z", PAPER, swell=2) for x in range(2, WIDTH, 27))
    land = group(
        band(196, HEIGHT, WIDTH, 420, 34, light(PALM, 0.35), 60),
        at(30, 250, tree(LIME, CORAL), scale=2),
        at(612, 250, tree(), scale=1.8),
        box(0, 236, WIDTH, 7, dark(PAPER, 0.6)),
        *pickets,
        band(260, HEIGHT, WIDTH, 500, 6, GRASS),
        *(flower(x, y, 4, (PAPER, GOLD, PINK)[x % 3]) for x, y, _ in scatter(3, 16, 0, 276, WIDTH, 80)),
    )
    return sea(sky) + tinted(land, sky[0], gloom)


def _town() -> str:
    huts = (at(x, 258, hut(colour), scale=1.7) for x, colour in ((50, CORAL), (170, LAGOON), (470, PINK), (590, GOLD)))
    far = group(at(320, 256, clock_tower(), scale=1.4), *huts, at(110, 262, bush()), at(530, 262, bush()))
    cobbles = (oval(x, y, 12, 3.5, dark(SAND, 0.5)) for x, y, _ in scatter(6, 26, 0, 280, WIDTH, 80))
    return group(
        sea(),
        box(0, 226, WIDTH, 40, light(GRASS)),
        tinted(far, "#d2f5f8", 0.5),
        box(0, 260, WIDTH, 100, SAND),
        box(0, 258, WIDTH, 7, PAPER),
        *cobbles,
    )


def _harbour(sky: tuple[str, ...] = DAY, gloom: float = 0) -> str:
    quay = group(
        *(slab(x, 300, 16, 70, WOOD, 4) for x in (20, 110, 196)),
        slab(-10, 288, 236, 22, TIMBER, 6),
        line("".join(f"M{x} 290v14" for x in range(20, 220, 28)), dark(TIMBER), 2),
    )
    return sea(sky) + _dim(gloom, sky) + tinted(quay, sky[0], gloom)


def _floor(colour: str) -> str:
    return box(0, 270, WIDTH, 90, colour) + line(
        "M0 292H640M0 322H640" + "".join(f"M{x} 272v20m40 0v30m-70 0v40" for x in range(60, 700, 130)),
        dark(colour, 0.6),
        2,
    )


def _room() -> str:
    return group(
        box(0, 0, WIDTH, HEIGHT, "#bfeee4"),
        *(box(x, 0, 26, 270, WHITE, 0, 0.3) for x in range(10, WIDTH, 60)),
        slab(40, 40, 130, 116, PAPER, 10),
        box(50, 50, 110, 88, SKY, 4),
        box(50, 110, 110, 28, SEA),
        line("M105 50V138", PAPER, 6),
        _floor(TIMBER),
        box(0, 258, WIDTH, 14, PAPER),
    )


def _stage() -> str:
    curtain = (
        path("M0 0H96Q90 150 30 210Q50 250 44 290H0Z", RED)
        + line("M24 0Q26 130 10 200M58 0Q56 130 22 204", dark(RED), 5)
        + line("M0 212L32 208", GOLD, 9)
    )
    return group(
        box(0, 0, WIDTH, HEIGHT, "#6f45b8"),
        rays(320, 220, 440, WHITE, 0.1),
        glow(320, 200, 240, "#ffe9a8", 0.6),
        _floor(TIMBER),
        mirrored(320, curtain),
        *(disc(x, 0, 28, dark(RED)) for x in range(0, WIDTH + 1, 40)),
    )


def _cell() -> str:
    stones = (box(x + y % 80, y, 74, 34, "#9aa9c4", 8) for y in range(0, 270, 40) for x in range(-80, WIDTH, 80))
    return group(
        box(0, 0, WIDTH, HEIGHT, "#8494b3"),
        *stones,
        slab(470, 40, 110, 90, SKY, 14),
        line("M498 42V126M526 42V126M554 42V126", STORM, 6),
        _floor("#66759a"),
    )


def drawings() -> dict[str, str]:
    gleam = group(
        *(glow(x, y, 70, "#4dfcff", 0.8, 0.25) + sparkle(x, y, 6) for x, y, _ in scatter(9, 22, 0, 216, WIDTH, 140))
    )
    sets = {
        "beach": _shore(DAY),
        "sunset": _shore(SUNSET, 0.08),
        "night": _shore(EVENING, 0.3) + _stars(),
        "grey": _shore(GREY, 0.22),
        "storm": _shore(THUNDER, 0.32) + _rain(),
        "sea": sea(),
        "glowing-sea": sea(EVENING) + _dim(0.6, EVENING) + gleam + _stars(),
        "harbour": _harbour(),
        "grey-harbour": _harbour(GREY, 0.22),
        "night-harbour": _harbour(EVENING, 0.45) + _stars(),
        "stormy-harbour": _harbour(THUNDER, 0.4) + _rain(),
        "jungle": forest(),
        "underwater": underwater(),
        "garden": _garden(),
        "night-garden": _garden(EVENING, 0.35) + _stars(),
        "stormy-garden": _garden(THUNDER, 0.3) + _rain(),
        "town": _town(),
        "room": _room(),
        "stage": _stage(),
        "cell": _cell(),
    }
    return {f"sets/{name}": document(WIDTH, HEIGHT, drawing) for name, drawing in sets.items()}
