"""What players build, each in a 120 by 120 box with its base at the bottom."""

from tools.art.nature import bush, fern, palm
from tools.art.palette import (
    BLUE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    LAGOON,
    LIME,
    MOUTH,
    ORANGE,
    PALM,
    PAPER,
    PARTY,
    PINK,
    RED,
    STRAW,
    TIMBER,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    light,
    mix,
)
from tools.art.shapes import around, ball, pole, shadow, slab, star, stripes, wedge
from tools.art.svg import at, box, disc, document, group, line, mirrored, oval, path, rimmed, ring, through

GLASS = "#3aa9dc"


def window(x: float, y: float, width: float, height: float, colour: str = GLASS) -> str:
    glint = path(through([(x + 1, y + 1), (x + width - 2, y + 1), (x + 1, y + height - 3)]) + "Z", light(colour))
    return box(x - 1.5, y - 1.5, width + 3, height + 3, WHITE, 2.5) + box(x, y, width, height, colour, 1.5) + glint


def doorway(x: float, y: float, width: float, height: float, colour: str) -> str:
    """An arch whose sill starts at x, y."""
    return path(f"M{x} {y}v{width / 2 - height}a{width / 2} {width / 2} 0 0 1 {width} 0V{y}Z", colour)


def house(roof: str = PALM, wall: str = PAPER) -> str:
    return group(
        shadow(64, 109, 52, 8),
        path("M72 62H103V103L72 111Z", mix(wall, WOOD, 0.35), swell=3),
        path("M18 111V62L45 30 72 62V111Z", wall, swell=3),
        path("M18 62L45 30 72 62V70L45 40 18 70Z", INK, 0.13),
        slab(78, 12, 11, 22, CORAL, 2),
        path("M45 22H84L112 60 78 66Z", dark(roof), swell=7),
        line("M62 35H92M73 49H102", roof, 2.5),
        line("M11 65L45 23 78 65", roof, 10),
        line("M11 61L43 22", light(roof), 3),
        doorway(25, 112, 19, 36, CORAL),
        disc(40, 97, 1.6, GOLD),
        window(52, 79, 14, 15),
        disc(45, 57, 7, WHITE),
        disc(45, 57, 5, GLASS),
        path("M81 79L95 77V91L81 94Z", dark(GLASS), swell=2),
        at(100, 113, bush(LIME), scale=0.48),
    )


def hotel() -> str:
    floors = (40, 57, 74)
    return group(
        shadow(63, 111, 55, 7),
        path("M84 30L104 34V106L84 113Z", dark(RED, 1.3), swell=2),
        box(18, 28, 67, 86, RED, 3),
        *(window(x, y, 12, 10) for y in floors for x in (26, 45.5, 65)),
        *(box(21, y + 9, 61, 4, PAPER, 2) for y in floors),
        *(box(90, y + 2, 9, 10, dark(GLASS), 1.5) for y in (*floors, 90)),
        path("M85 26L107 31V36L85 33Z", dark(PAPER, 0.6), swell=2),
        slab(14, 25, 74, 9, PAPER, 3),
        slab(26, 8, 51, 19, DEEP, 6),
        star(37, 17, 5, GOLD),
        star(51.5, 15, 7.5, GOLD),
        star(66, 17, 5, GOLD),
        box(39, 95, 25, 19, DEEP, 2),
        line("M51.5 97V113", GOLD, 1.5),
        stripes(32, 90, 39, 5, 5, GOLD),
        at(13, 114, palm(-2, 85), scale=0.24),
        at(80, 116, bush(LIME, PINK), scale=0.42),
    )


def park() -> str:
    seats = around(8, 39, -90)
    wheel = group(
        *(line(through([(0, 0), seat]), PAPER, 2.4) for seat in seats),
        ring(1, 1, 39, dark(PINK, 1.3), 5),
        ring(0, 0, 39, PINK, 4),
        ring(0, 0, 21, GOLD, 2.6),
    )
    cars = (
        at(
            x,
            y,
            box(-6, -4, 12, 9, PAPER, 4),
            path("M-8 2H8Q8 11 0 11Q-8 11-8 2ZM-7-2Q0-9 7-2Z", PARTY[place % 6], swell=1.5),
        )
        for place, (x, y) in enumerate(seats)
    )
    return group(
        shadow(62, 110, 56, 8),
        ball(60, 106, 54, 10, LIME),
        at(58, 49, wheel, *cars),
        pole("M38 106L58 49 78 106", DEEP, 6),
        ball(58, 49, 8, 8, GOLD),
        box(84, 94, 27, 17, PAPER, 2),
        doorway(92, 111, 11, 13, MOUTH),
        path("M81 92L97 74 114 92Z", RED, swell=2),
        path("M92 93L97 74 103 93Z", PAPER),
        at(20, 112, bush(PALM, GOLD), scale=0.52),
    )


def lifebuoy(x: float, y: float, radius: float) -> str:
    bands = (at(0, 0, line("M-2-9.8Q0-10.2 2-9.8", RED, 6), turn=45 + 90 * step) for step in range(4))
    return at(x, y, ring(0, 0, 10, WHITE, 6), *bands, scale=radius / 13)


def pier() -> str:
    return group(
        oval(60, 101, 58, 17, FOAM),
        oval(60, 101, 54, 14, LAGOON),
        line("M30 109h12M62 111h14M88 104h10", FOAM, 2),
        *(pole(f"M{x} 84V103", WOOD, 7) for x in (18, 46, 74, 102)),
        path("M16 66H104L114 83H6Z", TIMBER, swell=3),
        line("M30 67L25 82M45 67L43 82M60 67V82M75 67L78 82M90 67L96 82", dark(TIMBER), 1.4),
        slab(4, 82, 112, 8, WOOD, 3),
        box(18, 42, 44, 32, PAPER, 2),
        box(52, 42, 10, 32, dark(PAPER, 0.6), 2),
        doorway(24, 74, 12, 22, DEEP),
        window(41, 54, 8, 9),
        path("M12 44L28 24H52L68 44Z", BLUE, swell=5),
        path("M46 24H52L68 44H54Z", dark(BLUE), swell=4),
        line("M40 22V5", PAPER, 2.4),
        path("M42 4L57 9 42 15Z", CORAL, swell=1.5),
        pole("M92 74V20", PAPER, 3.5),
        path("M95 20Q112 38 112 60H95Z", PAPER, swell=2),
        path("M88 28L73 60H88Z", GOLD, swell=2),
        lifebuoy(88, 86, 13),
    )


def die(x: float, y: float, size: float, turn: float) -> str:
    pips = (disc(dx, dy, 1.9, RED) for dx, dy in ((0, -1), (-5, -6), (5, 4), (5, -6), (-5, 4)))
    return at(x, y, slab(-10, -11, 20, 22, WHITE, 5), *pips, scale=size / 20, turn=turn)


def casino() -> str:
    pockets = (wedge(23, 30 * step, 30 * step + 30, INK if step % 2 else RED) for step in range(12))
    return group(
        shadow(62, 111, 57, 7),
        mirrored(60, ball(20, 62, 12, 14, GOLD), line("M20 50V43", GOLD, 2.5)),
        box(9, 66, 102, 47, VIOLET, 3),
        box(96, 66, 15, 47, dark(VIOLET), 3),
        ball(60, 36, 31, 31, GOLD),
        *(disc(60 + x, 36 + y, 1.7, WHITE) for x, y in around(14, 27)),
        at(60, 36, *pockets, disc(0, 0, 13, PALM), star(0, 0, 8, GOLD, 4, 0.4)),
        slab(5, 62, 110, 12, dark(VIOLET, 2), 5),
        *(disc(x, 67.5, 2.2, GOLD) for x in range(12, 112, 8)),
        doorway(44, 113, 32, 35, GOLD),
        doorway(48, 113, 24, 31, MOUTH),
        path("M48 108H72L77 117H43Z", RED),
        die(26, 92, 19, -12),
        die(93, 92, 19, 14),
    )


def restaurant() -> str:
    return group(
        shadow(62, 111, 56, 7),
        box(15, 66, 90, 47, PAPER, 3),
        box(93, 66, 12, 47, dark(PAPER, 0.7), 3),
        window(23, 84, 36, 17, GOLD),
        line("M41 84V101", WHITE, 2),
        doorway(68, 113, 19, 31, WOOD),
        path("M8 66L26 42H94L112 66Z", STRAW, swell=5),
        path("M86 42H94L112 66H96Z", dark(STRAW), swell=4),
        line("M30 48L23 61M40 52L37 62M82 50L87 62", dark(STRAW), 2),
        stripes(7, 66, 106, 7, 9, ORANGE),
        disc(60, 30, 27, dark(ORANGE)),
        disc(59.5, 29, 25.5, ORANGE),
        disc(60, 30, 21, WHITE),
        line("M52 28V44M47 17V24Q52 32 57 24V17M52 17V26M68 32V44", INK, 2.8),
        path("M67 16Q75 22 72 33H67Z", INK, swell=1.6),
        at(40, 115, bush(LIME, CORAL), scale=0.6, squash=0.7),
        at(106, 115, fern(), scale=0.26),
    )


def drawings() -> dict[str, str]:
    built = {
        "house": house(),
        "hotel": hotel(),
        "park": park(),
        "pier": pier(),
        "casino": casino(),
        "restaurant": restaurant(),
    }
    return {
        **{f"buildings/{name}": document(120, 120, rimmed(drawing, 1.2)) for name, drawing in built.items()},
    }
