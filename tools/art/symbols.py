"""The small signs of the interface, each in a 100 by 100 box."""

from tools.art.nature import cloud, sun, thundercloud
from tools.art.palette import (
    BLUE,
    CORAL,
    FOAM,
    GOLD,
    INK,
    LAGOON,
    PALM,
    PAPER,
    RED,
    SEA,
    STEEL,
    STORM,
    WOOD,
    dark,
    light,
)
from tools.art.shapes import around, ball, pole, slab, star
from tools.art.svg import at, box, disc, document, group, line, mirrored, oval, path, rimmed

BANKNOTE = "#4fbf73"


def token() -> str:
    return group(
        disc(50, 52, 45, dark(GOLD, 1.5)),
        disc(50, 48, 44, GOLD),
        disc(50, 48, 34, dark(GOLD)),
        star(50, 50, 25, light(GOLD, 0.7)),
        line("M14 36Q20 17 38 11", light(GOLD, 0.7), 4),
    )


def coin() -> str:
    return group(
        disc(50, 52, 45, dark(BANKNOTE, 2)),
        disc(50, 48, 44, BANKNOTE),
        disc(50, 48, 33, dark(BANKNOTE)),
        *(disc(50 + x, 48 + y, 1.8, light(BANKNOTE, 0.6)) for x, y in around(18, 38.5)),
        _scallop(),
    )


def _scallop() -> str:
    return group(
        box(40, 60, 20, 11, FOAM, 4),
        path("M50 68L26 49Q22 39 31 36Q32 26 42 27Q50 20 58 27Q68 26 69 36Q78 39 74 49Z", FOAM),
        line("M44 57L34 41M48 55L44 34M52 55L56 34M56 57L66 41", dark(BANKNOTE), 2.5),
    )


def medal() -> str:
    """Its face is left blank, for a picture of what it was won for."""
    return group(
        group(path("M30 58L17 93L30 89L37 99L51 64Z", CORAL), line("M38 66L30 86", PAPER, 3)),
        group(path("M70 58L83 93L70 89L63 99L49 64Z", dark(CORAL)), line("M62 66L70 86", PAPER, 3)),
        *(disc(50 + x, 41.5 + y, 7, dark(GOLD, 1.5)) for x, y in around(16, 32)),
        *(disc(50 + x, 40 + y, 7, GOLD) for x, y in around(16, 32)),
        disc(50, 40, 33, GOLD),
        disc(50, 40, 30, dark(GOLD)),
        disc(50, 40, 28, PAPER),
    )


def footprints() -> str:
    toes = (-11, -23, 5.5), (-1, -25, 4), (7, -23, 3.5), (13, -18, 3)
    foot = group(
        oval(0, -4, 14, 13, WOOD),
        oval(2, 12, 9.5, 14, WOOD),
        *(disc(x, y, radius, WOOD) for x, y, radius in toes),
    )
    return group(at(69, 34, foot), at(31, 68, f'<g transform="scale(-1 1)">{foot}</g>'))


def lock() -> str:
    return group(
        pole("M31 48V31A19 19 0 0 1 69 31V48", STEEL, 12),
        slab(15, 43, 70, 52, CORAL, 12),
        line("M24 62V54H32", light(CORAL), 4),
        disc(50, 63, 8, INK),
        line("M50 64V78", INK, 7),
    )


def hand() -> str:
    return group(
        pole("M34 56L31 20", GOLD, 14),
        pole("M48 54V12", GOLD, 14),
        pole("M62 56L65 17", GOLD, 14),
        pole("M73 62L80 31", GOLD, 13),
        pole("M36 76L14 54", GOLD, 15),
        path("M27 50H80Q82 92 53 92Q26 92 27 50Z", dark(GOLD)),
        path("M27 48H75Q76 87 51 87Q26 87 27 48Z", GOLD),
        line("M42 66Q52 60 64 64", dark(GOLD), 3),
    )


def robot() -> str:
    return group(
        line("M50 28V12", STORM, 5),
        ball(50, 11, 8, 8, CORAL),
        slab(4, 46, 92, 26, CORAL, 8),
        slab(13, 25, 74, 68, "#c9d9ea", 20),
        box(21, 35, 58, 41, INK, 14),
        mirrored(50, oval(38, 51, 6, 7.5, "#6ff0ea")),
        line("M42 65Q50 71 58 65", "#6ff0ea", 3.6),
    )


def pad() -> str:
    body = "M28 24H72C90 24 100 72 90 78C80 84 72 66 64 64H36C28 66 20 84 10 78C0 72 10 24 28 24Z"
    return group(
        at(0, 4, path(body, STEEL)),
        path(body, "#eef4fa"),
        line("M20 45H38M29 36V54", STORM, 7),
        *(
            disc(71 + x, 45 + y, 4.6, colour)
            for (x, y), colour in zip(around(4, 9), (RED, PALM, BLUE, GOLD), strict=True)
        ),
    )


def keyboard() -> str:
    keys = (box(11 + 13.5 * column, y, 10.5, 10, STORM, 2.5) for y in (31, 44) for column in range(6))
    return group(
        slab(3, 23, 94, 58, "#eef4fa", 10),
        *keys,
        box(25, 57, 50, 10, CORAL, 2.5),
        mirrored(50, box(11, 57, 10.5, 10, STORM, 2.5)),
    )


def mouse() -> str:
    return group(
        slab(22, 8, 56, 86, "#eef4fa", 28),
        path("M50 8V44H22V36A28 28 0 0 1 50 8Z", CORAL),
        line("M50 9V44M23 44H77", STORM, 2.5),
        box(45, 20, 10, 17, STORM, 5),
    )


def news() -> str:
    return group(
        line("M33 8L50 26 69 7", STORM, 5.5),
        line("M26 84L22 93M74 84L78 93", STORM, 7),
        slab(6, 24, 88, 65, RED, 15),
        box(14, 32, 56, 42, FOAM, 10),
        disc(42, 53, 12, SEA),
        line("M31 53H53M42 42Q33 53 42 64Q51 53 42 42", FOAM, 2),
        disc(82, 43, 5, GOLD),
        disc(82, 60, 5, GOLD),
    )


def trophy(metal: str = GOLD) -> str:
    return group(
        mirrored(50, line("M28 20H10Q9 46 34 49", dark(metal), 7)),
        box(44, 56, 12, 22, dark(metal)),
        path("M25 10H75C76 76 24 76 25 10Z", dark(metal), swell=2),
        path("M25 10H66C68 72 24 76 25 10Z", metal),
        slab(21, 6, 58, 9, light(metal), 4),
        star(49, 34, 12, PAPER),
        slab(35, 71, 30, 9, metal, 4),
        slab(26, 78, 48, 17, WOOD, 4),
        box(39, 83, 22, 6, metal, 2),
    )


def crown() -> str:
    return group(
        path("M18 76L10 32 33 52 50 22 67 52 90 32 82 76Z", GOLD, swell=5),
        path("M67 52L90 32 82 76H64Z", dark(GOLD, 0.6), swell=4),
        *(ball(x, y, 7, 7, light(GOLD)) for x, y in ((10, 28), (50, 17), (90, 28))),
        slab(14, 72, 72, 15, dark(GOLD), 6),
        ball(50, 58, 7, 9, RED),
        ball(29, 64, 4.5, 4.5, LAGOON),
        ball(71, 64, 4.5, 4.5, LAGOON),
    )


def drawings() -> dict[str, str]:
    drawn = token, coin, medal, footprints, lock, hand, robot, pad, keyboard, mouse, news, trophy, crown
    signs = {sign.__name__: sign() for sign in drawn}
    signs |= {
        "sun": at(50, 50, sun()),
        "cloud": rimmed(at(51, 54, cloud("#f2f7fc", "#bccfe2"), squash=1.15), 1.5, "#8ea4bf"),
        "storm": at(51, 38, thundercloud()),
    }
    return {f"things/{name}": document(100, 100, sign) for name, sign in signs.items()}
