"""The four attractions, and the stations of transports and utilities. What moves is a drawing of its own."""

from tools.art.fittings import DOOR
from tools.art.nature import fern
from tools.art.palette import CORAL, FOAM, GOLD, INK, LAGOON, PAPER, RED, STEEL, TIMBER, WHITE, WOOD
from tools.art.shapes import around, ball, star, stripes, wedge
from tools.art.solids import (
    BULB,
    GLASS,
    OWNER,
    beam,
    block,
    bulbs,
    cast,
    cone,
    dome,
    drum,
    eave_shade,
    gable,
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
)  # fmt: skip
from tools.art.svg import at, box, disc, group, line, oval, path, ring, through
from tools.art.traffic import scooter

NIGHT = "#3a2d5c"


def wheel_legs() -> str:
    """The hub is at -6, -84."""
    legs = line("M-6-84L-30-10M-6-84L18-8", "#c3cedd", 6) + line("M-7-84L-31-10M-7-84L17-8M-22-34H9", WHITE, 3.4)
    return oval(14, -2, 62, 16, INK, 0.18) + legs


def big_wheel() -> str:
    spokes = group(*(line(through([(0, 0), tip]), WHITE, 1.8) for tip in around(8, 47)))
    web = line(through([*around(8, 29), (29, 0)]), tone(OWNER, 0.4), 2)
    lights = group(*(disc(x, y, 2, BULB) for x, y in around(16, 47, 22.5)))
    return group(
        spokes,
        web,
        ring(0, 0, 47, WHITE, 8),
        ring(0, 0, 47, OWNER, 5.6),
        lights,
        disc(0, 0, 10, OWNER),
        star(0, 0, 7.5, BULB, 8, 0.6),
    )


def gondola(full: bool) -> str:
    riders = disc(-3.2, 8, 2.8, "#f2b98a") + disc(3.2, 8, 2.8, "#9c6644") if full else ""
    tub = path("M-8 10H8Q8 18 0 18Q-8 18-8 10Z", OWNER, swell=1)
    return group(line("M-7 3V10M7 3V10", WHITE, 1), riders, tub, path("M-9 4Q0-5 9 4Z", GOLD, swell=1))


def funfair() -> str:
    """What stands in front of the wheel."""
    flaps = path("M-8 9Q-2-2 0-12Q2-2 8 9Z", GLASS)
    horses = group(
        *(
            line(f"M{x} 4V-18", GOLD, 1.2) + oval(x, y, 4.5, 2.6, c) + disc(x - 3.5, y - 3, 2, c)
            for x, y, c in ((-11, -4, WHITE), (1, -1, CORAL), (12, -5, LAGOON))
        )
    )
    return group(
        drum(40, -4, 0, 24, 20, PAPER),
        upright(40, -4, 0, line("M-19 4V-14M-11 8V-12M13 7V-12M21 3V-14", OWNER, 4), flaps),
        cone(40, -4, 21, 30, 36, stripe=PAPER),
        pennant(40, -4, 55, 12),
        drum(-38, -16, 0, 21, 4, OWNER),
        upright(-38, -16, 4, box(-3, -20, 6, 20, BULB), horses),
        cone(-38, -16, 25, 25, 20, stripe=GOLD),
        bulbs((-38, -16, 46), (40, -4, 54), 10, 16),
    )


def die(x: float, z: float, pips: tuple[tuple[int, int], ...]) -> str:
    face = group(*(disc(a * 5, b * 5 - 9.5, 2, INK) for a, b in pips))
    return block(x, -8, z, (19, 19, 19), WHITE, face, disc(0, -9.5, 2.4, RED))


def casino() -> str:
    """Its roulette wheel turns at -4, -92."""
    suits = path("M-34-34l7 10-7 10-7-10Z", BULB) + path("M34-14C20-26 28-37 34-29C40-37 48-26 34-14Z", BULB)
    front = (
        suits
        + pane(0, 0, 26, 26, GOLD, True)
        + line("M0 0V-25", GOLD, 1.4)
        + box(-50, -7, 35, 7, OWNER)
        + box(15, -7, 35, 7, OWNER)
    )
    fan = group(*(wedge(44, 180 + 20 * ray, 200 + 20 * ray, OWNER if ray % 2 else GOLD) for ray in range(9)))
    return group(
        cast(102, 46, 70),
        block(0, 2, 0, (100, 44, 46), NIGHT, front, panes(3, 13, -10, 6, 24, "", True)),
        block(0, 2, 46, (108, 52, 9), OWNER, top=tone(OWNER, 0.14)),
        bulbs((-52, -24, 51.5), (52, -24, 51.5), 13),
        at(-4, -62, fan),
        disc(-4, -92, 35, tone(GOLD, -0.3)),
        disc(-5, -93, 34, GOLD),
        *(disc(x - 4.5, y - 92.5, 1.9, BULB) for x, y in around(18, 31)),
        die(-42, 55, ((-1, -1), (0, 0), (1, 1))),
        die(44, 55, ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))),
        on_top(0, -32, 0, box(-11, -12, 22, 24, OWNER)),
        on_front(-21, -27, 35, stripes(0, 0, 42, 6, 7, OWNER)),
    )


def roulette() -> str:
    slices = (wedge(27, 30 * n, 30 * n + 30, (OWNER, PAPER, NIGHT)[n % 3]) for n in range(12))
    return group(*slices, disc(0, 0, 12, WOOD), line("M-9 0H9M0-9V9", GOLD, 2.4), disc(0, 0, 4, GOLD))


def parasol_table(x: float, y: float) -> str:
    top = line("M0 0V-24", PAPER, 1.4) + oval(0, -7, 8, 3.4, WHITE) + disc(3, -9, 1.4, BULB)
    return upright(x, y, 0, oval(4, 0, 13, 4.5, INK, 0.18), top) + cone(x, y, 21, 15, 10, stripe=PAPER)


def chefs_hat() -> str:
    return group(
        *(ball(x, y, r, r, WHITE) for x, y, r in ((-15, -27, 12), (15, -27, 12), (0, -34, 15))),
        box(-16, -22, 32, 20, WHITE, 3),
        box(7, -20, 9, 18, "#d5deea", 2),
        box(-17, -7, 34, 6, OWNER, 2),
    )


def restaurant() -> str:
    front = panes(3, 25, -6, 19, 20, DOOR, True) + eave_shade(82, 44)
    sign = (
        disc(0, 0, 16, GOLD)
        + disc(0, 0, 13.5, BULB)
        + line("M-5 9V-8M-8.5-8V-3Q-5 2-1.5-3V-8M6 9V-8Q11-3 6 2", DOOR, 1.9)
    )
    return group(
        cast(88, 42, 66, y=8),
        block(0, 8, 0, (82, 40, 44), "#fff1dc", front, panes(2, 17, -8, 11, 20, "", True)),
        hip(0, 8, 43, (98, 54, 32), ribs=12),
        block(32, 12, 56, (10, 10, 24), "#d98a6a", top=DOOR),
        upright(-6, 8, 70, at(0, 0, chefs_hat(), turn=-7), scale=1.05),
        on_front(-44, -16, 36, stripes(0, 0, 88, 7, 11, OWNER)),
        upright(0, -19, 52, sign, scale=0.9),
        parasol_table(-44, -30),
        parasol_table(52, -22),
        upright(6, -28, 0, at(0, 0, fern(), scale=0.25)),
    )


def helter_skelter() -> str:
    chute = group(
        *(
            line(f"M{-r} {y - 9}Q{-r * 0.3:.1f} {y + 9} {r} {y + 5}", c, w)
            for r, y in ((21, -18), (18, -42), (15, -66))
            for c, w in ((tone(OWNER, -0.35), 9), (OWNER, 6))
        )
    )
    return group(
        drum(32, 10, 5, 19, 84, PAPER, 12),
        upright(32, 10, 5, chute),
        drum(32, 10, 89, 15, 11, BULB),
        cone(32, 10, 100, 21, 22, stripe=PAPER),
        pennant(32, 10, 120, 11),
    )


def pier_house() -> str:
    """The gatehouse on the lot."""
    anchor = ring(0, -15, 1.8, GOLD, 1.3) + line("M0-13V-3M-3-10H3M-6-7Q0 2 6-7", GOLD, 1.7)
    return group(
        cast(104, 40, 60),
        block(0, 0, 0, (112, 50, 5), TIMBER),
        helter_skelter(),
        block(
            -20,
            -2,
            5,
            (62, 34, 34),
            "#eef8fb",
            pane(0, 0, 20, 26, OWNER, True) + panes(2, 44, -10, 8, 14, "", True),
            panes(2, 14, -10, 8, 14),
        ),
        hip(-20, -2, 38, (74, 44, 22), ribs=10),
        peak(-20, -14, 38, (40, 22, 26), INK, front=anchor),
        dome(-20, 2, 60, 11),
        bulbs((-20, 2, 76), (32, 10, 96), 7, 8),
    )


def sea_deck() -> str:
    piles = group(
        *(
            oval(x, y + 9, 6, 2.4, FOAM, 0.8) + line(f"M{x} {y}v8", DOOR, 4)
            for x, y in ((-30, 4), (-12, 12), (12, 12), (30, 4))
        )
    )
    return group(oval(8, 12, 40, 13, INK, 0.18), piles, drum(0, 0, -3, 35, 4, TIMBER))


def pier_head() -> str:
    """The pavilion at the sea end."""
    posts = line("M-18 0V-22M0 7V-18M18 0V-22", WHITE, 2.6)
    return group(
        sea_deck(),
        disc(0, -12, 5, BULB),
        posts,
        cone(0, 0, 21, 29, 20, stripe=PAPER),
        pennant(0, 0, 39, 9),
    )


def depot() -> str:
    front = pane(-8, 0, 24, 20, DOOR) + pane(16, -9, 9, 10, WHITE) + eave_shade(50, 28)
    return group(
        cast(52, 32, 40, y=4),
        block(0, 6, 0, (50, 30, 28), PAPER, front, pane(0, -9, 12, 10)),
        gable(0, 6, 27, (60, 40, 17), PAPER, ribs=7),
        on_front(-27, -12, 25, stripes(0, 0, 54, 4, 8, OWNER)),
    )


def scooter_hire() -> str:
    return group(depot(), at(-26, 12, scooter(False), scale=0.8), at(12, 19, scooter(False), scale=0.8))


def boathouse() -> str:
    front = pane(0, 0, 26, 24, WHITE, True)
    buoy = ring(0, -8, 4.4, WHITE, 3) + line("M0-12.4h.1M0-3.6h.1M-4.4-8v.1M4.4-8v.1", CORAL, 3.2)
    return group(
        cast(48, 40, 44),
        on_top(0, -22, 0, box(-13, -6, 26, 18, LAGOON, 5)),
        block(0, 2, 0, (44, 38, 28), "#d8ecf3", front, panes(2, 16, -10, 9, 10)),
        peak(0, 2, 26, (58, 46, 25), "#d8ecf3", front=buoy),
        pennant(0, 16, 50, 12),
    )


def terminal() -> str:
    clock = disc(0, -11, 6.5, GOLD) + disc(0, -11, 5, BULB) + line("M0-14.5V-11H3", INK, 1.1)
    return group(
        cast(62, 30, 44),
        block(0, 0, 0, (62, 30, 25), PAPER, panes(3, 19, 0, 12, 18, "", True), pane(0, -6, 12, 12)),
        hip(0, 0, 24, (72, 40, 15), ribs=9),
        block(0, -3, 32, (19, 17, 21), PAPER, clock),
        hip(0, -3, 52, (26, 24, 14)),
    )


def helipad() -> str:
    mark = at(0, -9, ring(0, 0, 27, WHITE, 3.5), line("M-9-13V13M9-13V13M-9 0H9", WHITE, 5), squash=0.42)
    sock = (
        line("M0 0V-38", WHITE, 1.8)
        + path("M0-38L19-34V-30L0-29Z", OWNER, swell=1)
        + path("M7-37L12-36V-29L7-29Z", WHITE)
    )
    return group(
        at(30, -12, sock),
        drum(0, 0, 0, 38, 7, STEEL),
        drum(0, 0, 7, 36, 2, tone(OWNER, -0.25)),
        mark,
        *(disc(x, y * 0.42 - 8, 1.8, BULB) for x, y in around(10, 37)),
    )


def wind_farm() -> str:
    """Sails turn at -20, -74 and at 22, -56."""

    def mast(x: float, y: float, high: float) -> str:
        return at(
            x, y, oval(9, 0, 15, 4, INK, 0.18), drum(0, 0, 0, 6, high, WHITE, 2.6), drum(0, 0, 0, 7, 13, OWNER, 6)
        )

    hut = block(2, -14, 0, (24, 16, 14), PAPER, path("M1-12L-4-6H0L-1-1L4-8H0Z", BULB, swell=1)) + hip(
        2, -14, 14, (30, 22, 10)
    )
    return mast(-20, -4, 70) + mast(22, 2, 58) + hut


def sails() -> str:
    blade = path("M-2 0Q-6-12-1.5-31H1.5Q3-12 2 0Z", WHITE, swell=1) + path(
        "M-3.4-21L-1.5-31H1.5L2.4-21Z", OWNER, swell=1
    )
    return group(*(at(0, 0, blade, turn=turn) for turn in (0, 120, 240)), disc(0, 0, 4, OWNER))


def water_works() -> str:
    legs = line("M-16 0L-12-38M16 0L12-38M0 7V-34M-15-10L0-26L15-10", DOOR, 2.8)
    drop = path("M-3-58Q4-49 3-46A5.5 5.5 0 0 1-8-46Q-8-50-3-58Z", LAGOON, swell=1)
    tank = group(
        oval(10, 1, 26, 8, INK, 0.18), legs, drum(0, 0, 38, 21, 25, "#e7f3f6"), at(0, 5, drop), cone(0, 0, 64, 26, 19)
    )
    return (
        at(-14, -4, tank)
        + drum(26, -10, 0, 17, 7, OWNER)
        + upright(26, -10, 7, oval(0, 0, 14, 5.6, LAGOON))
        + line("M6-46H20V-6", STEEL, 3.6)
    )


def jailhouse() -> str:
    stone = "#b9c0cc"
    bars = pane(0, 0, 22, 24, "#6d7686", True) + line("M-6 0V-22M0 0V-24M6 0V-22M-11-10H11", "#39424f", 1.8)
    teeth = group(*(block(x, -13, 34, (8, 6, 6), stone) for x in (-22, -8, 6)))
    return group(
        cast(62, 32, 44),
        block(-4, 0, 0, (48, 32, 34), stone, bars + line("M-22-9h7M13-26h8M-19-27h6", "#97a0b0", 2)),
        teeth,
        drum(26, -4, 0, 14, 50, stone),
        upright(26, -4, 0, pane(-2, -28, 5, 11, "", True)),
        cone(26, -4, 51, 18, 17, "#4a5875"),
        beam(BULB, 4, (26, -4, 68), (26, -4, 70)),
    )


def drawings() -> dict[str, str]:
    large = {
        "park": wheel_legs(),
        "park-front": funfair(),
        "casino": casino(),
        "restaurant": restaurant(),
        "pier": pier_house(),
    }
    small = {
        "transport": depot(),
        "scooter": scooter_hire(),
        "jetski": boathouse(),
        "ferry": terminal(),
        "helicopter": helipad(),
        "wind": wind_farm(),
        "water": water_works(),
        "jail": jailhouse(),
        "pier-head": pier_head(),
    }
    turning = {"wheel": (54, big_wheel()), "roulette": (29, roulette()), "sails": (34, sails())}
    return {
        **{f"island/{name}": standing(82, 146, 90, 32, art) for name, art in large.items()},
        **{f"island/{name}": standing(52, 92, 62, 28, art) for name, art in small.items()},
        **{f"island/{name}": standing(reach, reach, reach, reach, art) for name, (reach, art) in turning.items()},
        "island/gondola": standing(11, 3, 11, 20, gondola(True)),
        "island/gondola-empty": standing(11, 3, 11, 20, gondola(False)),
    }
