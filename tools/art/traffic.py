"""What walks, drives, sails and flies about the island. Everything faces right."""

from tools.art.palette import BLUE, CORAL, FOAM, GOLD, INK, LAGOON, LIME, PAPER, PINK, STRAW, VIOLET, WHITE, WOOD
from tools.art.solids import BULB, GLASS, OWNER, bulbs, panes, standing, tone
from tools.art.svg import at, box, disc, group, line, oval, path

NAVY = "#22365c"
TOURISTS = (
    ("#f2b98a", CORAL, STRAW),
    ("#8a5636", GOLD, ""),
    ("#ffd3b0", LAGOON, PINK),
    ("#c98a5b", WHITE, ""),
    ("#6b4028", PINK, WHITE),
    ("#f2b98a", VIOLET, ""),
    ("#c98a5b", LIME, CORAL),
    ("#ffd3b0", BLUE, ""),
)
"""Skin, shirt and hat."""


def _head(x: float, y: float, skin: str, hat: str) -> str:
    top = (
        oval(0, -2.4, 7, 1.9, hat) + path("M-4-3Q0-10 4-3Z", hat)
        if hat
        else path("M-4.6 1Q-6-6 0-5.4Q5-5.4 4.4-1.5Q-1-3-2 2Z", "#4a2f22")
    )
    return at(x, y, disc(0, 0, 4.4, skin), disc(2.2, 0.4, 0.7, INK), top)


def tourist(number: int, stride: int) -> str:
    skin, shirt, hat = TOURISTS[number]
    legs = line("M-1-7L-3.5-1M1-7L3.5-1" if stride else "M-1-7V-.5M1.4-7V-.5", skin, 2.3)
    extra = (
        line("M4-11L7-27", WHITE, 0.5) + oval(7, -30, 3.6, 4.2, CORAL)
        if number == 3
        else box(4, -9, 5, 6, WOOD, 1)
        if number == 5
        else ""
    )
    body = group(
        box(-3.6, -9, 7.2, 4, NAVY, 1),
        box(-4, -16, 8, 9, shirt, 3),
        line(f"M0-13L{3 - 5 * stride}-8.5", skin, 2),
        _head(0.4, -19.5, skin, hat),
        extra,
    )
    return oval(2, 0, 6, 2, INK, 0.2) + legs + at(0, stride - 1, body)


def scooter(ridden: bool = True) -> str:
    wheels = group(*(disc(x, -4, 4.6, INK) + disc(x, -4, 1.9, WHITE) for x in (-11, 12)))
    body = path("M-18-6Q-18-16-6-15L-2-7H5L8-20H11L13-10Q18-10 18-6Z", OWNER, swell=1.5) + line(
        "M-15-16H-6M9-21L6-24", INK, 2.4
    )
    rider = (
        line("M-8-17L0-15V-8", NAVY, 3.4)
        + line("M-8-18L-6-26", WHITE, 7)
        + line("M-5-25L5-23", "#f2b98a", 2.2)
        + _head(-4, -33, "#f2b98a", OWNER)
    )
    return group(oval(2, 0, 19, 3.4, INK, 0.2), wheels, body, disc(12, -19, 2.2, BULB), rider if ridden else "")


def _wake(length: float) -> str:
    return oval(-length * 0.2, 1, length * 0.85, length * 0.07 + 2, FOAM, 0.55) + line(
        f"M{-length} 0h{length * 0.3:.1f}M{-length * 0.6:.1f} 3H{length * 0.5:.1f}", WHITE, 2, 0.8
    )


def jetski() -> str:
    hull = path("M-19 0L-20-7H0L8-14L23-7Q18 0 10 0Z", OWNER, swell=1.5) + line("M-19-1H14", WHITE, 2.6)
    rider = line("M-9-9L-4-19", GOLD, 7) + line("M-3-18L7-16", "#c98a5b", 2.2) + _head(-1, -26, "#c98a5b", "")
    return group(_wake(40), line("M-21-4Q-29-20-40-9", WHITE, 2.4, 0.85), rider, hull)


def ferry() -> str:
    hull = path("M-46-15H34L50-20Q46-4 36 1H-40Q-46-4-46-15Z", OWNER, swell=2) + line("M-43-1H37", tone(OWNER, -0.4), 4)
    decks = group(
        box(-38, -30, 68, 15, WHITE, 3),
        at(-4, 0, panes(6, 10, -19, 6, 7)),
        box(-41, -33, 74, 4, OWNER, 2),
        box(0, -44, 24, 11, WHITE, 3),
        box(6, -42, 16, 6, GLASS, 1),
    )
    return group(_wake(66), box(-20, -48, 11, 16, GOLD, 2), box(-20, -49, 11, 4, INK, 1), decks, hull)


def helicopter(spin: int) -> str:
    body = group(
        line("M-8-17L-36-22", OWNER, 5),
        path("M-39-31L-33-22L-39-18Z", OWNER, swell=2),
        oval(2, -16, 18, 12, tone(OWNER, -0.3)),
        oval(1, -17.5, 17, 10, OWNER),
        path("M5-26Q18-24 19-15H5Z", GLASS, swell=1),
    )
    rotor = oval(0, -33, 38, 5, WHITE, 0.35) + line("M-36-34L36-32" if spin else "M-20-30L20-36", INK, 2)
    return group(line("M-11 0H14Q18 0 19-3M-5 0V-6M8 0V-6M0-27V-33", INK, 1.8), body, rotor)


def yacht() -> str:
    sails = path("M1-12V-58Q20-36 23-12Z", WHITE, swell=1) + path("M-3-12V-50Q-18-30-22-12Z", OWNER, swell=1)
    return group(
        oval(0, 1, 30, 4.5, FOAM, 0.6),
        line("M-1-8V-60", WOOD, 2),
        sails,
        path("M-25-8H28Q22 1 14 1H-18Z", WHITE, swell=1.5),
        line("M-23-6H24", OWNER, 2),
    )


def liner() -> str:
    parts = [oval(4, 2, 134, 12, INK, 0.16), oval(0, 0, 128, 8, FOAM, 0.7)]
    for x in (-48, -12):
        parts += [
            path(f"M{x}-76l-4-26h20l5 26Z", CORAL, swell=2),
            line(f"M{x - 3}-101h18", NAVY, 6),
            line(f"M{x - 1}-89h19", WHITE, 3.5),
        ]
    for deck, (left, right) in enumerate(((-104, 84), (-88, 66), (-66, 44))):
        y = -32 - 15 * deck
        parts += [
            path(f"M{left} {y}v-15H{right - 10}l10 15Z", WHITE, swell=2),
            line(f"M{left - 3} {y - 15}H{right - 8}", "#c3d3e4", 2.4),
            at((left + right) / 2 - 4, 0, panes(int((right - left) / 12) - 1, 12, y - 3, 8, 7)),
        ]
    parts += [
        path("M-118-32H84L128-42Q120-14 100 1H-106Q-118-10-118-32Z", NAVY, swell=2),
        line("M-118-31H84L127-41", WHITE, 4),
        line("M-107-1H100", CORAL, 5),
        *(disc(x, -18, 3.6, PAPER) + disc(x, -18, 2.5, GLASS) for x in range(-98, 92, 17)),
        line("M34-77V-104", WHITE, 2),
        bulbs((36, 0, 110), (134, 0, 66), 11, 5),
        bulbs((-124, 0, 14), (-56, 0, 92), 8, 5),
    ]
    return group(*parts)


def dolphin() -> str:
    body = path("M-20 6Q-8-14 12-8Q18-6 19-2L25 1Q14 3 8 1Q-6-2-17 7L-19 14L-22 8L-28 7Z", "#7fb2d6", swell=1)
    return body + path("M-4-8L-6-16L4-9ZM5 0L1 7L10 1Z", "#5d93bd", swell=1) + disc(14, -3.5, 1, INK)


def drawings() -> dict[str, str]:
    people = {
        f"island/tourist{number}-{stride}": standing(9, 36, 12, 3, tourist(number, stride))
        for number in range(len(TOURISTS))
        for stride in (0, 1)
    }
    return people | {
        "island/riding-scooter": standing(21, 42, 23, 5, scooter()),
        "island/riding-jetski": standing(44, 34, 28, 8, jetski()),
        "island/riding-ferry": standing(72, 52, 54, 10, ferry()),
        **{f"island/riding-helicopter{spin}": standing(42, 40, 40, 3, helicopter(spin)) for spin in (0, 1)},
        "island/yacht": standing(32, 63, 32, 7, yacht()),
        "island/liner": standing(132, 110, 140, 16, liner()),
        "island/dolphin": standing(30, 18, 30, 18, dolphin()),
    }
