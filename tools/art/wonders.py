"""What the volcano, the treasure and the ferries put on an island, and their pictures in the panels."""

from tools.art.palette import (
    CORAL,
    FOAM,
    GOLD,
    INK,
    LAGOON,
    ORANGE,
    PAPER,
    RED,
    ROCK,
    STEEL,
    TIMBER,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.shapes import ball, shadow, sparkle
from tools.art.solids import standing
from tools.art.svg import at, box, disc, document, group, line, oval, path, rimmed

_CRUST = "#4a3440"


def _mountain(crater: str) -> str:
    return group(
        path("M8 90L36 44H64L92 90Z", ROCK, swell=6),
        path("M56 44H64L92 90H66Z", dark(ROCK), swell=6),
        oval(50, 43, 17, 6, crater),
    )


def _volcanoes() -> dict[str, str]:
    smoke = group(ball(46, 30, 9, 7, STEEL), ball(57, 21, 12, 9, STEEL), ball(44, 12, 9, 7, light(STEEL)))
    shaking = line("M20 44l-7 8l6 4l-8 9M80 44l7 8l-6 4l8 9", ORANGE, 5)
    fountain = path("M38 44L20 14L40 26L50 4L60 26L80 14L62 44Z", RED, swell=5)
    heart = path("M44 42L38 28L47 32L50 20L53 32L62 28L56 42Z", GOLD, swell=3)
    streams = line("M42 46Q38 60 31 70T26 88M57 46Q58 58 64 66T66 82", ORANGE, 8)
    return {
        "volcano-quiet": _mountain(_CRUST) + path("M14 90Q30 72 44 82T88 90Z", "#5cc45a", swell=4),
        "volcano-rumbling": smoke + _mountain(ORANGE) + shaking,
        "volcano-erupting": fountain + heart + _mountain(GOLD) + streams,
    }


def _chest() -> str:
    """Open and full, with its foot at the origin."""
    coins = group(*(ball(x, y, 8, 6, GOLD) for x, y in ((-20, -31), (20, -31), (-8, -33), (8, -34), (-1, -41))))
    return group(
        path("M-29-30L-33-54Q0-70 33-54L29-30Z", dark(WOOD), swell=4),
        path("M-24-32L-27-51Q0-63 27-51L24-32Z", "#7a2335"),
        coins,
        disc(13, -41, 5, LAGOON),
        box(-32, -30, 64, 30, TIMBER, 5),
        box(14, -30, 18, 30, dark(TIMBER), 5),
        *(box(x, -30, 7, 30, GOLD) for x in (-24, 17)),
        box(-34, -32, 68, 7, light(GOLD), 3),
        box(-7, -27, 14, 16, GOLD, 4),
        disc(0, -20, 3, INK),
    )


def _cross() -> str:
    return rimmed(line("M-17-11L17 11M-17 11L17-11", RED, 10), 3.5)


def _launch() -> str:
    """The open boat that carries a piece over the water."""
    return group(
        oval(0, 10, 66, 12, FOAM, 0.7),
        oval(0, -10, 54, 11, dark(TIMBER)),
        path("M-58-12Q0 6 60-16Q52 12 30 14H-36Q-54 10-58-12Z", PAPER, swell=3),
        line("M-54-7Q0 10 56-11", CORAL, 6),
        disc(-20, 7, 5, CORAL),
        disc(-20, 7, 2, WHITE),
    )


def drawings() -> dict[str, str]:
    things = _volcanoes() | {
        "treasure": at(50, 88, _chest(), scale=1.25) + sparkle(86, 16, 10, GOLD),
        "treasure-next": at(50, 50, _cross(), scale=1.8, squash=1.3),
    }
    return {f"things/{name}": document(100, 100, body) for name, body in things.items()} | {
        "island/treasure": standing(46, 74, 46, 12, shadow(4, 0, 38, 9), rimmed(_chest(), 3)),
        "island/treasure-next": standing(30, 22, 30, 22, _cross()),
        "island/launch": standing(70, 26, 70, 26, _launch()),
        "island/lava-bomb": standing(
            13, 13, 13, 13, disc(0, 0, 12, RED), disc(-1, -1, 9, ORANGE), disc(-3, -3, 5, GOLD)
        ),
    }
