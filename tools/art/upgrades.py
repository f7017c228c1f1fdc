"""The attractions with two stars and with three. Each is fuller than the last, and the third is trimmed with gold.

Gold is only ever trim, since it is close to a player's colour. The places of
their moving parts are in `game/present/island/buildings/attractions.py`.
"""

import math

from tools.art.attractions import NIGHT, big_wheel, chefs_hat, die, helter_skelter, parasol_table, sea_deck
from tools.art.fittings import DOOR
from tools.art.palette import CORAL, GOLD, INK, LAGOON, PAPER, TIMBER, WHITE
from tools.art.shapes import around, sparkle, star, stripes, wedge
from tools.art.solids import (
    BULB,
    OWNER,
    block,
    bulbs,
    cast,
    cone,
    dome,
    drum,
    eave_shade,
    hip,
    on_front,
    on_top,
    pane,
    panes,
    peak,
    pennant,
    standing,
    tone,
    upright,
)
from tools.art.svg import Point, at, box, disc, fade, group, line, oval, path, ring, through

CREAM = "#fff1dc"
SEASIDE = "#eef8fb"


def stars(count: int) -> str:
    """The plaque at the front of the lot."""
    half = 13 * count + 5
    row = (star((place - (count - 1) / 2) * 26, 1, 11, GOLD) for place in range(count))
    return group(box(-half - 2.5, -15.5, 2 * half + 5, 31, GOLD, 15), box(-half, -13, 2 * half, 26, INK, 13), *row)


# The park


def _rail(across: float, height: float) -> Point:
    """Two hills, one on each side of the wheel."""
    return across, -8 - height * math.sin(math.pi * (abs(across) / 84) ** 2) ** 0.7


def coaster(height: float, trim: str) -> str:
    rail = [_rail(across, height) for across in range(-84, 85, 2)]
    posts = "".join(f"M{x} {y:.1f}V-6" for x, y in rail[3::6])
    return group(
        path(through(rail) + "Z", tone(OWNER, -0.55)),
        line(posts, trim, 2),
        line(through(rail), WHITE, 10),
        line(through(rail), OWNER, 6.5),
        *(disc(x, y, 1.6, BULB) for x, y in rail[::3]),
    )


def coaster_car() -> str:
    riders = disc(-4, -11, 3.2, "#f2b98a") + disc(4, -11, 3.2, "#9c6644")
    return group(riders, box(-10, -10, 20, 10, INK, 4), box(-8.5, -8.5, 17, 7, GOLD, 3))


def _wheel_legs(hub: float, colour: str) -> str:
    return line(f"M-6 {hub}L-30-10M-6 {hub}L18-8", tone(colour, -0.3), 7) + line(
        f"M-7 {hub}L-31-10M-7 {hub}L17-8", colour, 4
    )


def park_with_a_coaster() -> str:
    return group(oval(10, -2, 78, 16, INK, 0.18), coaster(88, WHITE), _wheel_legs(-84, WHITE))


def wonderland() -> str:
    flags = (at(x, -120, pennant(0, 0, 0, 18, GOLD)) for x in (-59, 59))
    return group(oval(10, -2, 78, 16, INK, 0.18), *flags, coaster(112, GOLD), _wheel_legs(-100, GOLD))


def golden_wheel() -> str:
    petals = group(
        *(wedge(47, 45 * n, 45 * n + 22.5, OWNER) + wedge(47, 45 * n + 22.5, 45 * n + 45, PAPER) for n in range(8))
    )
    return group(ring(0, 0, 50, GOLD, 7), petals, big_wheel())


def castle() -> str:
    """What stands in front of the golden wheel."""

    def tower(x: float, y: float, radius: int, height: float) -> str:
        return group(
            drum(x, y, 0, radius, height, PAPER),
            upright(x, y, 0, pane(-1, 16 - height, 6, 11, "", True)),
            cone(x, y, height, radius + 5, 28),
            upright(x, y, height + 28, disc(0, 0, 3, GOLD)),
        )

    gate = pane(0, 0, 22, 26, GOLD, True) + panes(2, 48, -9, 8, 13, "", True)
    battlements = (block(x, -23, 30, (8, 5, 6), GOLD) for x in range(-33, 34, 11))
    return group(
        tower(-52, -10, 14, 44),
        block(0, -12, 0, (84, 26, 30), PAPER, gate, top=tone(OWNER, 0.1)),
        peak(0, -10, 30, (34, 20, 22), PAPER, front=star(0, -8, 5, GOLD)),
        *battlements,
        tower(58, -10, 14, 50),
    )


# The casino


def _roulette_rim(y: float, radius: float) -> str:
    lights = (disc(x - 4.5, y + down - 0.5, 1.9, BULB) for x, down in around(18, radius - 4))
    return group(disc(-4, y, radius, tone(GOLD, -0.3)), disc(-5, y - 1, radius - 1, GOLD), *lights)


def _casino_tower(x: float, height: float, wall: str, trim: str) -> str:
    windows = group(*(panes(2, 12, -up, 7, 11, "", True) for up in range(14, int(height) - 12, 18)))
    return block(x, 0, 0, (30, 34, height), wall, windows) + block(x, 0, height, (36, 40, 6), trim)


def _casino_door() -> str:
    return pane(0, 0, 28, 28, GOLD, True) + line("M0 0V-27", GOLD, 1.4)


def casino_with_towers() -> str:
    front = _casino_door() + panes(4, 17, -38, 10, 14, "", True)
    return group(
        cast(130, 46, 80),
        _casino_tower(-58, 84, NIGHT, OWNER),
        dome(-58, 0, 91, 15, onion=True),
        block(0, 2, 0, (86, 44, 58), NIGHT, front),
        block(0, 2, 58, (92, 50, 9), OWNER, top=tone(OWNER, 0.14)),
        bulbs((-44, -24, 63), (44, -24, 63), 11),
        _roulette_rim(-102, 35),
        _casino_tower(58, 84, NIGHT, OWNER),
        dome(58, 0, 91, 15, onion=True),
        on_top(0, -32, 0, box(-11, -12, 22, 24, OWNER)),
        on_front(-28, -27, 35, stripes(0, 0, 56, 6, 9, OWNER)),
    )


def casino_palace() -> str:
    fan = group(*(wedge(66, 180 + 15 * ray, 195 + 15 * ray, OWNER if ray % 2 else PAPER) for ray in range(12)))
    halo = group(*(disc(x, y, 2.4, BULB) for x, y in around(28, 66) if y < 1))
    front = _casino_door() + panes(5, 16, -42, 9, 17, GOLD, True)
    return group(
        cast(134, 46, 90),
        at(-4, -94, path("M-70 0A70 70 0 0 1 70 0Z", GOLD), fan, halo),
        _casino_tower(-60, 104, OWNER, GOLD),
        die(-57, 110, ((-1, -1), (0, 0), (1, 1))),
        block(0, 2, 0, (90, 44, 68), NIGHT, front),
        block(0, 2, 68, (96, 50, 9), GOLD, top=tone(OWNER, 0.14)),
        bulbs((-46, -24, 73), (46, -24, 73), 11),
        _roulette_rim(-112, 36),
        _casino_tower(60, 104, OWNER, GOLD),
        die(63, 110, ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))),
        on_top(0, -32, 0, box(-13, -12, 26, 24, OWNER)),
        on_front(-40, -27, 35, stripes(0, 0, 80, 6, 11, OWNER)),
    )


# The restaurant


def _balcony(y: float, z: float, width: float, colour: str) -> str:
    rails = "".join(f"M{x} 0v-8" for x in range(0, int(width) + 1, 6))
    return on_front(-width / 2, y, z, line(rails, colour, 1.4), line(f"M0-8H{width}", colour, 2.2))


def restaurant_with_a_terrace() -> str:
    below = panes(5, 24, -6, 17, 20, DOOR, True) + eave_shade(126, 40)
    above = panes(3, 24, -6, 16, 22, DOOR, True) + eave_shade(76, 36)
    return group(
        cast(128, 46, 80, y=6),
        block(0, 6, 0, (126, 48, 40), CREAM, below, panes(2, 19, -8, 11, 20, "", True), top=tone(OWNER, 0.25)),
        at(0, -40, parasol_table(-50, 0)),
        block(0, 12, 40, (76, 34, 36), CREAM, above),
        hip(0, 12, 75, (92, 48, 28), ribs=12),
        block(30, 16, 84, (10, 10, 24), "#d98a6a", top=DOOR),
        upright(-6, 12, 98, at(0, 0, chefs_hat(), turn=-7), scale=0.95),
        at(0, -40, parasol_table(54, -2)),
        _balcony(-18, 40, 126, WHITE),
        on_front(-65, -20, 36, stripes(0, 0, 130, 7, 15, OWNER)),
        parasol_table(-50, -36),
        parasol_table(62, -26),
    )


def banquet_palace() -> str:
    """Its roof is the lid of a serving dish."""

    def wing(x: float) -> str:
        windows = group(*(pane(-2, -up, 11, 18, GOLD, True) for up in (6, 36, 64)))
        return group(drum(x, -4, 0, 19, 92, CREAM), upright(x, -4, 0, windows), cone(x, -4, 92, 24, 30, stripe=PAPER))

    hall = panes(3, 27, -4, 19, 26, GOLD, True) + panes(4, 21, -46, 13, 22, GOLD, True) + eave_shade(96, 78)
    return group(
        cast(134, 46, 90, y=6),
        wing(-60),
        block(0, 6, 0, (96, 48, 78), CREAM, hall),
        block(0, 6, 78, (104, 54, 8), OWNER, top=tone(OWNER, 0.14)),
        drum(0, 6, 86, 47, 4, GOLD),
        dome(0, 6, 91, 42),
        upright(0, -8, 96, at(0, 0, chefs_hat()), scale=0.7),
        _balcony(-22, 42, 96, GOLD),
        on_front(-50, -24, 40, stripes(0, 0, 100, 7, 11, OWNER)),
        wing(64),
        bulbs((-50, -22, 82), (50, -22, 82), 12),
    )


# The pier


def _lighthouse(x: float, height: float, gallery: str) -> str:
    bands = 5
    rings = (
        drum(x, 4, 5 + height * n / bands, 19 - 1.4 * n, height / bands, PAPER if n % 2 else OWNER, 17.6 - 1.4 * n)
        for n in range(bands)
    )
    top = 5 + height
    return group(*rings, drum(x, 4, top, 17, 4, gallery), drum(x, 4, top + 4, 10, 15, BULB), dome(x, 4, top + 19, 12))


def pier_with_a_lighthouse() -> str:
    front = pane(0, 0, 22, 28, OWNER, True) + panes(2, 52, -8, 11, 18, "", True) + panes(4, 18, -38, 9, 14, "", True)
    return group(
        cast(130, 44, 70),
        block(0, 0, 0, (140, 52, 5), TIMBER),
        _lighthouse(-56, 92, OWNER),
        block(0, -2, 5, (78, 36, 58), SEASIDE, front),
        hip(0, -2, 62, (90, 46, 24), ribs=12),
        dome(0, 0, 82, 16, onion=True),
        at(24, 6, helter_skelter()),
    )


def pier_palace() -> str:
    front = pane(0, 0, 26, 32, GOLD, True) + panes(2, 58, -8, 13, 22, GOLD, True) + panes(5, 17, -44, 9, 18, "", True)
    return group(
        cast(134, 44, 90),
        block(0, 0, 0, (146, 52, 5), TIMBER),
        _lighthouse(-60, 116, GOLD),
        block(0, -2, 5, (90, 38, 68), SEASIDE, front),
        block(0, -2, 73, (96, 44, 8), OWNER, top=tone(OWNER, 0.14)),
        drum(0, 0, 81, 27, 12, GOLD),
        dome(0, 0, 94, 31, onion=True),
        *(dome(x, -18, 81, 11, GOLD, onion=True) for x in (-36, 40)),
        on_front(-46, -23, 44, stripes(0, 0, 92, 5, 11, OWNER)),
        bulbs((-46, -24, 77), (46, -24, 77), 11),
        _lighthouse(62, 116, GOLD),
    )


def pavilion(trim: str, height: float) -> str:
    """At the sea end."""
    windows = group(*(pane(x, 6 - abs(x) * 0.2, 9, height - 8, "", True) for x in (-15, 0, 15)))
    return group(
        at(0, 0, sea_deck(), scale=1.15),
        drum(0, 0, 2, 26, height, SEASIDE),
        upright(0, 0, 2, windows),
        drum(0, 0, height + 2, 30, 4, trim),
        dome(0, 0, height + 6, 22, onion=trim == GOLD),
    )


def beam_of_light() -> str:
    """It points up from its lamp, and the game swings it."""
    return path("M-3 0L-15-74H15L3 0Z", fade((0, 0), (0, -74), (WHITE, 0.95), (BULB, 0.6), (BULB, 0)))


def firework() -> str:
    colours = GOLD, CORAL, WHITE, LAGOON
    return group(*(sparkle(x, y, 6, colours[n % 4]) for n, (x, y) in enumerate(around(12, 21))), sparkle(0, 0, 9, BULB))


def drawings() -> dict[str, str]:
    large = {
        "park2": park_with_a_coaster(),
        "park3": wonderland(),
        "castle": castle(),
        "casino2": casino_with_towers(),
        "casino3": casino_palace(),
        "restaurant2": restaurant_with_a_terrace(),
        "restaurant3": banquet_palace(),
        "pier2": pier_with_a_lighthouse(),
        "pier3": pier_palace(),
    }
    return {
        **{f"island/{name}": standing(92, 172, 104, 34, art) for name, art in large.items()},
        "island/pier-head2": standing(52, 92, 62, 32, pavilion(OWNER, 22)),
        "island/pier-head3": standing(52, 92, 62, 32, pavilion(GOLD, 28)),
        "island/golden-wheel": standing(55, 55, 55, 55, golden_wheel()),
        "island/coaster-car": standing(11, 15, 11, 1, coaster_car()),
        "island/beam": standing(16, 75, 16, 1, beam_of_light()),
        "island/firework": standing(28, 28, 28, 28, firework()),
        **{f"island/stars{count}": standing(48, 17, 48, 17, stars(count)) for count in (2, 3)},
    }
