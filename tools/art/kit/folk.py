"""The islanders and their visitors, from head to foot."""

from dataclasses import replace

from tools.art.creatures import pirate_hat
from tools.art.kit.prop import Prop
from tools.art.nature import flower
from tools.art.palette import (
    BLUE,
    CORAL,
    FOAM,
    GOLD,
    INK,
    JUNGLE,
    LAGOON,
    LIME,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SKY,
    STORM,
    STRAW,
    VIOLET,
    WHITE,
    WOOD,
    dark,
)
from tools.art.people import Person, chief, garland, head, open_mouth
from tools.art.shapes import ball, grin, hanging, slab, star, sunglasses
from tools.art.svg import at, box, disc, group, line, mirrored, oval, path, ring

FAIR, TAN, BROWN = "#ffd2ae", "#e0a070", "#9c6240"
SILVER, NAVY = "#e4e6f0", "#27447a"


def _fringe(colour: str) -> str:
    return path("M-50-8C-62-78 62-78 50-8Q40-34 12-38Q-30-26-50-8Z", colour, swell=3)


def _locks(colour: str, length: float = 70) -> str:
    return box(-62, -56, 124, 56 + length, dark(colour, 0.6), 44)


def _beard(colour: str, length: float = 84) -> str:
    return path(f"M-48 8Q-30 30 0 22Q30 30 48 8Q54 60 0 {length}Q-54 60-48 8Z", colour, swell=3) + grin(0, 33, 12)


def _crown() -> str:
    return path("M-32-50L-40-92-18-72 0-100 18-72 40-92 32-50Z", GOLD, swell=5) + disc(0, -64, 7, RED)


def _glasses(colour: str) -> str:
    return mirrored(0, ring(-19, 0, 16, colour, 4))


def _person(skin: str, hair: str, shirt: str, headgear: str = "", behind: str = "", outfit: str = "") -> Person:
    return Person(skin, hair, shirt, behind, outfit, _fringe(hair) + headgear)


def _standing(person: Person, lower: str = "", legs: str = NAVY) -> Prop:
    """A big head on a small body, waving."""
    feet = mirrored(0, line("M-17 130V162", legs, 22), oval(-22, 172, 19, 9, INK))
    body = group(
        person.behind,
        lower or feet,
        line("M-32 72Q-56 84-56 114M32 72Q62 74 70 44", dark(person.shirt, 0.7), 19),
        disc(-56, 121, 11, person.skin),
        disc(72, 36, 11, person.skin),
        slab(-40, 50, 80, 90, person.shirt, 26),
        person.outfit,
        head(person),
    )
    return 176, 290, at(0, -182, body)


def _gown(colour: str) -> str:
    return path("M-34 110H34L60 176H-60Z", dark(colour, 0.5), swell=8) + line("M-60 174H60", PAPER, 8)


def props() -> dict[str, Prop]:
    buttons = group(*(disc(0, y, 4.5, GOLD) for y in (80, 98, 116)))
    pearls = group(*(disc(x, y, 6, WHITE) for x, y in hanging((-28, 58), (28, 58), 20, 6)))
    cap = (
        path("M-46-34L-58-62Q0-92 58-62L46-34Z", WHITE, swell=6)
        + box(-50, -44, 100, 13, NAVY, 4)
        + path("M-50-33H50Q0-12-50-33Z", INK, swell=4)
        + disc(0, -58, 9, GOLD)
    )

    def brim(colour: str) -> str:
        return ball(0, -60, 44, 32, colour) + oval(0, -42, 80, 14, dark(colour, 0.5))

    frown = oval(0, 34, 21, 10, chief().skin) + line("M-13 38Q0 28 13 38", chief().lips, 3.8)
    tail = path("M-38 120Q-44 178 20 176Q50 174 60 156L84 150 66 118 48 146Q34 150 38 120Z", LAGOON, swell=5) + line(
        "M-24 150q8 8 16 0q8 8 16 0", FOAM, 3
    )
    wisp = path("M-38 120Q-30 166 20 160Q10 176-14 180Q60 184 38 120Z", "#6fb7ff", swell=4)
    topper = box(-34, -104, 68, 62, INK, 8) + box(-34, -62, 68, 13, RED) + oval(0, -44, 58, 9, INK)
    tourist = _person(TAN, "#5a3420", CORAL, brim(STRAW), outfit=garland())
    girl = _person(BROWN, "#2a1c1c", GOLD, flower(36, -42, 15, PINK), mirrored(0, disc(-52, -40, 25, "#2a1c1c")))
    boy = _person(FAIR, ORANGE, LIME, outfit=line("M-36 90H36M-36 110H36", PAPER, 8))
    nightcap = (
        path("M-50-32Q-30-104 40-86Q70-70 72-30Q56-56 50-32Z", BLUE, swell=4)
        + line("M-50-32H50", WHITE, 13)
        + disc(73, -24, 11, WHITE)
    )
    sleeper = _person(TAN, WOOD, SKY, nightcap, outfit=line("M-22 66V130M0 66V134M22 66V130", WHITE, 7))
    sou_wester = ball(0, -54, 48, 30, GOLD) + oval(0, -38, 68, 12, dark(GOLD, 0.5))
    woolly_hat = path("M-50-34Q-46-84 0-84T50-34Z", STORM, swell=4) + box(-54, -44, 108, 18, RED, 8)
    toque = group(
        *(disc(x, y, 23, WHITE) for x, y in ((-28, -74), (0, -82), (28, -74))), box(-40, -66, 80, 30, WHITE, 5)
    )
    jersey = line("M-36 84H36M-36 102H36M-36 120H36", PAPER, 8)
    cast = {
        "keeper": _standing(_person(FAIR, SILVER, GOLD, _beard(ORANGE, 76) + sou_wester)),
        "smuggler": _standing(_person(TAN, INK, STORM, _beard("#5a4a4a", 58) + woolly_hat, outfit=jersey)),
        "cook": _standing(_person(BROWN, INK, WHITE, toque, outfit=buttons)),
        "granny": _standing(
            _person(FAIR, SILVER, JUNGLE, _glasses(VIOLET), disc(0, -70, 25, SILVER), jersey), _gown(JUNGLE)
        ),
        "pink-captain": _standing(_person("#ffb3cd", PINK, PINK, _beard(PINK, 70) + cap, outfit=buttons), legs=PINK),
        "aunt": _standing(
            _person(
                FAIR,
                SILVER,
                VIOLET,
                _glasses(RED) + brim(PINK) + flower(-24, -68, 18, GOLD) + flower(14, -80, 15, PAPER),
                _locks(SILVER, 36),
                pearls,
            ),
            _gown(VIOLET),
        ),
        "captain": _standing(_person(TAN, SILVER, NAVY, _beard(WHITE, 70) + cap, outfit=buttons)),
        "police": _standing(replace(chief(), headgear=chief().headgear + frown)),
        "pirate": _standing(
            _person(
                TAN,
                INK,
                RED,
                _beard("#3a2a2a", 70)
                + line("M-48-18L46 4", INK, 4)
                + disc(19, 0, 14, INK)
                + at(0, -36, pirate_hat(), scale=2.2),
                outfit=line("M-36 96H36M-36 116H36", PAPER, 9),
            )
        ),
        "prince": _standing(
            _person(
                BROWN,
                INK,
                BLUE,
                _crown(),
                path("M-40 56H40L66 166H-66Z", RED, swell=6),
                line("M-30 62L32 122", GOLD, 11),
            ),
            legs=WHITE,
        ),
        "queen": _standing(_person(FAIR, SILVER, RED, _crown(), _locks(SILVER, 40), pearls), _gown(RED)),
        "film-star": _standing(
            _person(TAN, GOLD, PINK, sunglasses(0, 0, 42), _locks(GOLD), pearls + star(0, 108, 13, WHITE)), _gown(PINK)
        ),
        "castaway": _standing(_person(TAN, "#b5651d", PAPER, _beard("#b5651d", 140), _locks("#b5651d", 50)), legs=TAN),
        "collector": _standing(
            _person(
                FAIR,
                SILVER,
                JUNGLE,
                topper
                + ring(19, 0, 16, GOLD, 4)
                + mirrored(0, path("M0 20Q-20 14-36 28Q-14 38 0 26Z", SILVER, swell=3)),
                outfit=buttons,
            )
        ),
        "expert": _standing(
            _person(
                BROWN,
                SILVER,
                WHITE,
                _glasses(INK),
                mirrored(0, disc(-52, -26, 20, SILVER)),
                slab(-66, 84, 46, 58, WOOD, 5)
                + box(-60, 92, 34, 40, PAPER)
                + line("M-54 102h22m-22 10h22m-22 10h14", STORM, 3),
            )
        ),
        "tourist": _standing(tourist, legs=TAN),
        "girl": _standing(girl, _gown(GOLD)),
        "boy": _standing(boy),
        "sleepyhead": _standing(sleeper, legs=SKY),
        "mermaid": _standing(_person(FAIR, RED, VIOLET, star(34, -42, 15, GOLD), _locks(RED, 104), pearls), tail),
        "genie": _standing(
            _person(
                "#8cc8ff",
                INK,
                VIOLET,
                ball(0, -58, 54, 32, PAPER) + disc(0, -52, 10, RED) + line("M0-62Q-4-90 14-98", GOLD, 8),
                outfit=box(-17, 76, 34, 38, WHITE, 4) + line("M-6 84V106H9", RED, 6),
            ),
            wisp,
        ),
    }
    fans = (replace(fan, headgear=fan.headgear + open_mouth(fan, 1)) for fan in (tourist, boy, girl))
    crowd = (
        at(x, y, _standing(fan)[2], scale=size)
        for fan, (x, y, size) in zip(fans, ((0, -14, 1), (-112, 0, 0.85), (112, 0, 0.85)), strict=True)
    )
    return cast | {"crowd": (380, 296, group(*crowd))}
