"""The ground of a lot in each of its states, and the small things that happen on the island."""

import math

from tools.art import isles
from tools.art.fittings import DOOR
from tools.art.palette import CORAL, DEEP, FOAM, GOLD, INK, PAPER, STEEL, TIMBER, WHITE, WOOD
from tools.art.shapes import ball, sparkle, star
from tools.art.solids import BULB, OWNER, standing, tone
from tools.art.svg import Point, at, box, disc, glow, group, line, oval, path, through
from tools.art.wilds import shaded_palm, thicket, undergrowth

HALF = 72, 31
THICKETS = 4
WILDS = {"jungle": (thicket, ("#3d9a52", "#8a6244", "#58b45a")), **isles.WILDS}
"""What covers an unsold lot, and the colours of its top, its wall and its edge."""


def _rim(scale: float = 1, start: int = 0, end: int = 360, step: int = 10) -> list[Point]:
    """A rounded rectangle on the ground, clockwise from the right."""

    def bulge(value: float) -> float:
        return math.copysign(abs(value) ** 0.62, value) * scale

    angles = (math.radians(angle) for angle in range(start, end + 1, step))
    return [(HALF[0] * bulge(math.cos(angle)), HALF[1] * bulge(math.sin(angle))) for angle in angles]


def _terrace(top: str, wall: str, edge: str) -> str:
    outline = through(_rim()) + "Z"
    return group(
        at(5, 11, path(outline, INK, 0.18)),
        at(0, 8, path(outline, wall)),
        at(0, 4, path(outline, wall)),
        path(outline, edge),
        path(through(_rim(0.9)) + "Z", top),
    )


def _fence(start: int, end: int, colour: str) -> str:
    spots = _rim(0.95, start, end, 8)
    posts = "".join(f"M{x:.1f} {y:.1f}v-8" for x, y in spots)
    return line(posts, colour, 2) + at(0, -5, line(through(spots), colour, 1.4))


def cleared() -> str:
    return _terrace(tone(OWNER, 0.3), tone(OWNER, -0.4), OWNER) + _fence(172, 372, WHITE)


def camp() -> str:
    """A lot that is owned but not built on."""
    tent = (
        path("M-20 0L-2-27L14 3Z", PAPER, swell=2)
        + path("M-2-27L22-31L36-6L14 3Z", OWNER, swell=2)
        + path("M-8 1L-2-15L4 2Z", DOOR)
    )
    logs = group(*(line(f"M{x} {y}l14-5", WOOD, 6) + disc(x, y, 3, "#f0cf8a") for x, y in ((0, 0), (7, 1), (3.5, -5))))
    return group(
        at(-42, -8, shaded_palm(-12, 84), scale=0.85), oval(20, 4, 32, 8, INK, 0.16), at(2, 4, tent), at(-38, 14, logs)
    )


def boarded() -> str:
    planks = group(
        *(
            at(
                x,
                12 - abs(x) * 0.1,
                box(-5.5, -30 - x % 5, 11, 30 + x % 5, "#a39a8f" if x % 24 else "#8c8378", 1.5),
                turn=x % 7 - 3,
            )
            for x in range(-48, 49, 12)
        )
    )
    cross = line("M-46-18L46 4M-46 4L46-18", DOOR, 8) + line("M-46-19L46 3M-46 3L46-19", TIMBER, 5.5)
    lock = line("M-6-10V-16a6 6 0 0 1 12 0V-10", STEEL, 3.2) + box(-10, -12, 20, 17, GOLD, 4) + line("M0-6V-1", INK, 3)
    return group(at(30, -12, undergrowth(5), scale=0.7), oval(8, 12, 56, 8, INK, 0.2), planks, cross, lock)


def for_sale() -> str:
    """A signpost with a coin on it, which needs no translation."""
    board = box(-16, -38, 32, 22, DOOR, 4) + box(-14.5, -37, 29, 19, PAPER, 3)
    tag = path("M-10-27.5L-5-33H10V-22H-5Z", CORAL, swell=1.5) + disc(-4.5, -27.5, 1.5, PAPER)
    return group(oval(4, 0, 9, 2.6, INK, 0.2), line("M0 0V-20", WOOD, 4), at(0, 0, board, tag, turn=-4))


def flag() -> str:
    cloth = path("M0-66Q10-69 18-66T36-66V-36Q26-33 18-36T0-36Z", OWNER, swell=2)
    return group(
        oval(4, 0, 7, 2.2, INK, 0.2),
        line("M0 0V-68", WHITE, 2.8),
        cloth,
        disc(0, -70, 3, GOLD),
    )


def backing() -> str:
    """It stands behind a piece. Nothing else on the island is a large dark disc."""
    return disc(0, 0, 65, WHITE) + disc(0, 0, 57, INK) + glow(0, 6, 56, DEEP, 1)


def base() -> str:
    """What a piece stands on. Its white and dark rims set it off from a square of the same colour."""

    def coin(grow: float, colour: str) -> str:
        half, deep = 45 + grow, 16 + grow
        return group(
            oval(0, 0, half, deep, colour), box(-half, 0, 2 * half, 12, colour), oval(0, 12, half, deep, colour)
        )

    return group(coin(10, INK), coin(6, WHITE), coin(0, tone(OWNER, -0.25)), oval(0, 0, 45, 16, tone(OWNER, 0.12)))


def scaffold() -> str:
    poles = "".join(f"M{x} {y}v-112" for x, y in ((-54, 2), (-20, 9), (14, 15), (40, 19), (64, -2)))
    braces = "".join(f"M-54 {2 - z}l34-25 34 38 26-28 24 11" for z in (4, 38, 72))
    decks = "".join(f"M-58 {1 - z}L40 {19 - z}L67 {-4 - z}" for z in (32, 66, 100))
    return (
        line(braces, STEEL, 1.6)
        + line(poles, "#7c8ca3", 3)
        + line(decks, WOOD, 6)
        + at(0, -1.5, line(decks, GOLD, 3.5))
    )


def ribbon() -> str:
    """The left half, tied to a post at the origin."""
    return (
        line("M0-18Q28-10 56-15", "#ffffff", 11)
        + line("M0-18Q28-10 56-15", GOLD, 7)
        + path("M56-15L43-27V-5Z", "#fff0b0", swell=3)
        + line("M0 4V-22", GOLD, 3.5)
        + disc(0, -24, 3.6, GOLD)
    )


def lamp() -> str:
    return group(
        oval(4, 0, 6, 1.8, INK, 0.2),
        line("M0 0V-26", "#34495e", 2),
        disc(0, -29, 4.4, BULB),
        path("M-5-32L0-37L5-32Z", "#34495e", swell=1),
    )


def banknote() -> str:
    return (
        box(-17, -9, 34, 18, "#2d8a56", 2)
        + box(-15, -7, 30, 14, "#a9e5a0", 1.5)
        + disc(0, 0, 5, "#2d8a56")
        + star(0, 0.3, 3.2, PAPER)
    )


def pot(heaps: int) -> str:
    stacks = ((0, -8, 6), (-15, -4, 4), (15, -3, 5), (-26, 3, 2), (26, 4, 3), (-7, 4, 3), (8, 7, 2))
    chosen = sorted(stacks[: 1 + 2 * heaps], key=lambda stack: stack[1])
    coins = (
        oval(x, y - 4 * n + 2, 9, 4.5, "#d9901a") + oval(x, y - 4 * n, 9, 4.2, GOLD)
        for x, y, high in chosen
        for n in range(high + heaps - 1)
    )
    return group(oval(4, 3, 16 + 8 * heaps, 8, INK, 0.2), *coins, sparkle(-8, -22 - 4 * heaps, 6))


def drawings() -> dict[str, str]:
    grounds = {
        "cleared": cleared(),
        **{f"wild-{name}": _terrace(*colours) for name, (_, colours) in WILDS.items()},
        "paved": _terrace("#e4dccb", "#a2937e", "#f3ecdc"),
        "boarded-ground": _terrace("#b9b0a2", tone(OWNER, -0.4), OWNER),
    }
    cover = {
        "camp": camp(),
        "boarded": boarded(),
        "scaffold": scaffold(),
        **{f"thicket-{name}{n}": grow(n + 1) for name, (grow, _) in WILDS.items() for n in range(THICKETS)},
    }
    puff = group(*(ball(x, y, r, r, "#f6ecd8") for x, y, r in ((-9, 3, 10), (9, 4, 9), (0, -4, 12))))
    return {
        **{f"island/{name}": standing(76, 42, 80, 44, art) for name, art in grounds.items()},
        **{f"island/{name}": standing(84, 130, 98, 28, art) for name, art in cover.items()},
        **{f"island/pot{heaps}": standing(38, 46, 46, 16, pot(heaps)) for heaps in (1, 2, 3)},
        "island/for-sale": standing(21, 42, 19, 4, for_sale()),
        "island/flag": standing(5, 75, 39, 4, flag()),
        "island/ribbon": standing(6, 30, 60, 8, ribbon()),
        "island/lamp": standing(7, 39, 11, 3, lamp()),
        "island/halo": standing(60, 40, 60, 40, glow(0, 0, 60, "#ffb347", 0.45, 0.62)),
        "island/embers": standing(60, 50, 60, 50, glow(0, 0, 60, "#ff5a1f", 0.9, 0.8), glow(0, 0, 26, GOLD, 1, 0.4)),
        "island/pointer": standing(
            24,
            40,
            24,
            6,
            *(path("M-12-19H12L0-3Z", colour, swell=swell) for colour, swell in ((INK, 15), (WHITE, 11), (OWNER, 4))),
        ),
        "island/banknote": standing(18, 10, 18, 10, banknote()),
        "island/puff": standing(21, 18, 21, 18, puff),
        "island/sparkle": standing(11, 11, 11, 11, sparkle(0, 0, 10)),
        "island/wave": standing(26, 7, 26, 7, line("M-23 2Q-15 3-11-3Q-6 4 0 2Q7 3 11-3Q15 3 23 2", FOAM, 2.6)),
        "island/backing": standing(67, 67, 67, 67, backing()),
        "island/base": standing(58, 27, 60, 42, base()),
        "island/shadow": standing(32, 12, 32, 12, oval(0, 0, 31, 11, INK, 0.28)),
    }
