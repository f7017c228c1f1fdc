"""Pictures that stand for a choice, and the hats that people earn."""

from tools.art.palette import (
    BLUE,
    CORAL,
    GOLD,
    INK,
    LAGOON,
    PALM,
    PAPER,
    PINK,
    RED,
    STEEL,
    STORM,
    STRAW,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.shapes import around, ball, pole, slab, sparkle, star, wedge
from tools.art.svg import at, box, disc, document, group, line, oval, path, ring


def _die(*spots: tuple[int, int]) -> str:
    return slab(-26, -26, 52, 56, WHITE, 12) + group(*(disc(x * 13, y * 13, 5.2, INK) for x, y in spots))


def _badge(colour: str, mark: str) -> str:
    return ball(50, 50, 46, 46, colour) + line(mark, WHITE, 13)


def _ticket() -> str:
    """A notched stub with a die on it, since it moves a piece by one die."""
    outline = "M-44-27H44V-10A10 10 0 0 0 44 10V27H-44V10A10 10 0 0 0-44-10Z"
    return at(
        50,
        50,
        at(0, 4, path(outline, dark(VIOLET), swell=7)),
        path(outline, WHITE, swell=7),
        path(outline, VIOLET, swell=1),
        group(*(disc(20, y, 2.2, WHITE) for y in (-18, -9, 0, 9, 18))),
        at(-9, -1, _die((-1, -1), (0, 0), (1, 1)), scale=0.68),
        turn=-14,
    )


def _tide(level: int, arrow: str) -> str:
    waves = f"M10 {level}q10-12 20 0t20 0t20 0t20 0V90H10Z"
    return path(waves, LAGOON, swell=6) + line(arrow, BLUE, 11)


def _things() -> dict[str, str]:
    ticks = group(*(disc(50 + x, 57 + y, 1.8, STORM) for x, y in around(12, 25)))
    return {
        "dice": at(33, 40, _die((-1, -1), (0, 0), (1, 1)), turn=-14, scale=0.95)
        + at(68, 63, _die((-1, -1), (1, 1), (-1, 1), (1, -1), (0, 0)), turn=12, scale=0.95),
        "deed": at(
            50,
            50,
            slab(-33, -44, 66, 88, dark(PAPER, 0.5), 8),
            box(-30, -41, 60, 77, WHITE, 6),
            box(-26, -37, 52, 24, CORAL, 4),
            oval(0, 24, 22, 7, STRAW),
            line("M2 22Q4 10-1 0", WOOD, 4),
            line("M-1 0Q-9-8-16 2M-1 0Q8-9 15 1M-1 0Q0-7 5-9", PALM, 5),
            turn=-6,
        ),
        "ticket": _ticket(),
        "low-tide": _tide(74, "M50 14V44M36 32L50 46L64 32"),
        "high-tide": _tide(58, "M50 42V12M36 24L50 10L64 24"),
        "yes": _badge(PALM, "M27 52L43 68L73 34"),
        "no": _badge(RED, "M32 32L68 68M68 32L32 68"),
        "question": ball(50, 50, 46, 46, VIOLET)
        + line("M35 38C35 18 66 18 66 38C66 50 50 48 50 60", WHITE, 11)
        + disc(50, 77, 6.5, WHITE),
        "arrow": path("M12 40H54V22L90 50L54 78V60H12Z", dark(LAGOON), swell=8)
        + path("M12 38H54V20L88 47L54 73V56H12Z", LAGOON, swell=6),
        "hammer": at(50, 52, pole("M0-24V42", WOOD, 13), slab(-30, -42, 60, 28, STEEL, 7), turn=32),
        "stopwatch": group(
            slab(39, 3, 22, 12, GOLD, 4),
            box(45, 12, 10, 10, dark(GOLD)),
            ball(50, 57, 40, 40, CORAL),
            disc(50, 57, 31, PAPER),
            at(50, 57, wedge(29, -90, 30, GOLD)),
            ticks,
            line("M50 35V57L66 66", INK, 5),
        ),
        "envelope": group(
            slab(5, 20, 90, 62, PAPER, 7),
            line("M9 76L40 50M91 76L60 50", dark(PAPER), 3),
            path("M8 23H92L50 60Z", WHITE, swell=4),
            line("M9 25L50 60L91 25", dark(PAPER), 3),
            ball(50, 57, 12, 12, RED),
        ),
        "no-peeking": group(
            ball(50, 50, 46, 46, GOLD),
            line("M20 46Q31 57 42 46M58 46Q69 57 80 46", INK, 6),
            line("M38 72Q50 80 62 72", INK, 5),
            oval(20, 63, 7, 4.5, PINK),
            oval(80, 63, 7, 4.5, PINK),
        ),
        "flat-coin": group(
            path("M4 44V58A46 17 0 0 0 96 58V44Z", dark(PALM)),
            oval(50, 44, 46, 17, light(PALM, 0.25)),
            oval(50, 44, 33, 11, PALM),
            oval(50, 44, 22, 6.5, light(PALM, 0.5)),
        ),
        "phone": group(
            slab(25, 4, 50, 92, INK, 10),
            box(30, 13, 40, 68, LAGOON, 4),
            ball(50, 42, 12, 12, GOLD),
            box(36, 64, 28, 9, WHITE, 4),
            disc(50, 86, 2.6, STEEL),
        ),
        "bulb": group(
            slab(38, 68, 24, 24, STEEL, 7),
            ball(50, 38, 32, 33, GOLD),
            line("M40 40L50 52L60 40M50 52V68", PAPER, 4),
            sparkle(86, 14, 10, GOLD),
        ),
    }


def _hats() -> dict[str, str]:
    """Each sits on the middle of its lower edge."""
    stripes = group(*(box(x, 52, 9, 34, INK) for x in (26, 45, 64)))
    return {
        "crown": group(
            path("M20 88L12 40L34 60L50 26L66 60L88 40L80 88Z", GOLD, swell=5),
            slab(18, 78, 64, 16, dark(GOLD), 5),
            disc(50, 66, 7, RED),
            *(ball(x, y, 6, 6, PAPER) for x, y in ((12, 38), (50, 24), (88, 38))),
        ),
        "sun": group(
            oval(50, 82, 49, 14, dark(STRAW)),
            oval(50, 79, 48, 12, STRAW),
            path("M26 78C24 38 76 38 74 78Z", light(STRAW, 0.2)),
            path("M26 68Q50 76 74 68V78Q50 87 26 78Z", CORAL),
            star(68, 70, 11, PINK, waist=0.7),
            disc(68, 70, 4, GOLD),
        ),
        "hard": group(
            path("M16 84C14 28 86 28 84 84Z", GOLD),
            path("M62 45Q85 54 84 84H66Z", dark(GOLD)),
            slab(42, 36, 16, 44, light(GOLD), 6),
            slab(5, 80, 90, 14, GOLD, 7),
        ),
        "top": group(
            oval(50, 84, 44, 11, INK),
            path("M28 82L23 18Q50 8 77 18L72 82Z", STORM, swell=3),
            path("M62 14L77 18L72 82H60Z", INK, 0.45),
            path("M26 62Q50 70 74 62L73 78Q50 86 27 78Z", RED),
        ),
        "captain": group(
            path("M20 76L6 52Q50 22 94 52L80 76Z", WHITE, swell=5),
            slab(18, 68, 64, 16, INK, 4),
            path("M18 82Q50 106 82 82Z", STORM),
            ring(50, 54, 8, GOLD, 5),
            line("M22 76H78", GOLD, 3),
        ),
        "pirate": group(
            path("M3 84Q16 66 22 52Q50 14 78 52Q84 66 97 84Q50 98 3 84Z", INK, swell=4),
            line("M6 83Q50 96 94 83", GOLD, 4),
            line("M38 76L62 64M38 64L62 76", WHITE, 4),
            disc(50, 55, 10, WHITE),
            disc(46, 54, 2.6, INK),
            disc(54, 54, 2.6, INK),
        ),
        "party": group(
            path("M24 88L50 18L76 88Q50 98 24 88Z", LAGOON, swell=3),
            line("M40 48L64 58M32 68L71 80", GOLD, 7),
            ball(50, 15, 10, 10, CORAL),
        ),
        "chef": group(
            ball(27, 44, 20, 19, WHITE),
            ball(73, 44, 20, 19, WHITE),
            ball(50, 32, 24, 22, WHITE),
            box(28, 46, 44, 34, WHITE),
            slab(26, 72, 48, 22, PAPER, 5),
            line("M40 54V68M60 54V68", STEEL, 3),
        ),
        "wizard": group(
            oval(50, 84, 46, 11, dark(BLUE)),
            path("M26 82L46 22Q56 4 78 12Q62 16 60 30L74 82Q50 92 26 82Z", BLUE, swell=3),
            star(48, 62, 10, GOLD),
            sparkle(56, 36, 6, GOLD),
        ),
        "convict": group(slab(18, 50, 64, 42, WHITE, 10), stripes, oval(50, 52, 32, 9, PAPER)),
    }


def drawings() -> dict[str, str]:
    return {
        f"{folder}/{name}": document(100, 100, drawing)
        for folder, drawn in (("things", _things()), ("hats", _hats()))
        for name, drawing in drawn.items()
    }
