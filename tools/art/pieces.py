"""The six playing pieces, each in a 100 by 100 box with its feet at the bottom."""

from typing import Literal, get_args

from tools.art.palette import (
    BLUE,
    GOLD,
    INK,
    JUNGLE,
    LIME,
    MOUTH,
    ORANGE,
    PALM,
    PINK,
    RED,
    SKY,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.shapes import ball, eye, grin, slab, star
from tools.art.svg import at, disc, document, group, line, mirrored, oval, path, rimmed

SHELL_GREEN = "#35b558"
PINEAPPLE_YELLOW = "#ffc21f"
Mood = Literal["idle", "blink", "cheer", "sulk", "count", "flat"]
_LIMBS: dict[Mood, float] = {"idle": 0, "blink": 0, "cheer": 1, "sulk": -1, "count": 0.3, "flat": 0.5}
"""How far arms and wings are raised."""


def _eye(mood: Mood, x: float, y: float, radius: float, look: float = 0.15) -> str:
    white = oval(0, 0, 10, 11.2, WHITE)
    shapes = {
        "blink": white + line("M-7 1Q0 6 7 1", INK, 3),
        "cheer": white + line("M-6 3Q0-8 6 3", INK, 3.6),
        "sulk": white
        + oval(0, 5, 5.4, 5.4, INK)
        + path("M-10 0A10 11.2 0 0 1 10 0Z", "#b9c6d8")
        + line("M-9 0H9", INK, 2),
        "count": white + disc(0, 1, 8, dark(GOLD)) + disc(0, 1, 6.4, GOLD) + star(0, 1.3, 4.4, WHITE),
        "flat": white + line("M-5-5L5 5M5-5L-5 5", INK, 3.2),
    }
    return eye(x, y, radius, look) if mood == "idle" else at(x, y, shapes[mood], scale=radius / 10)


def _mouth(mood: Mood, x: float, y: float, half_width: float) -> str:
    if mood == "sulk":
        return at(x, y, line("M-8 8Q0-1 8 8", MOUTH, 3.4), scale=half_width / 10)
    if mood == "flat":
        return at(x, y, oval(0, 5, 6, 6, MOUTH), oval(2, 10, 4, 5, PINK), scale=half_width / 10)
    return grin(x, y, half_width * (1.3 if mood == "cheer" else 1))


def _face(mood: Mood, x: float, y: float, size: float) -> str:
    cheeks = mirrored(0, oval(-19, 9, 4.5, 3, PINK, 0.7))
    eyes = _eye(mood, -9.5, -2, 7.5) + _eye(mood, 9.5, -2, 7.5, -0.05)
    return at(x, y, cheeks, eyes, _mouth(mood, 0, 10, 7), scale=size / 20)


def _limb(mood: Mood, x: float, y: float, up: float, down: float, *parts: str) -> str:
    """The parts turned about x, y: by `up` degrees in joy, and by `down` in gloom."""
    turn = _LIMBS[mood] * (up if _LIMBS[mood] > 0 else -down)
    return at(x, y, at(-x, -y, *parts), turn=turn) if turn else group(*parts)


def crab(mood: Mood = "idle") -> str:
    half = group(
        line("M30 76Q14 76 11 88M33 82Q22 84 22 94M41 85Q34 88 35 94", dark(RED), 6),
        _limb(
            mood,
            28,
            64,
            16,
            -52,
            line("M28 64Q14 58 17 42", dark(RED), 7),
            path("M17 46C0 42 2 18 13 13L18 29 27 17C36 28 32 44 17 46Z", RED, swell=2),
            line("M8 31Q8 25 11 21", light(RED), 2.6),
        ),
        line("M41 54V42", dark(RED), 6),
    )
    return group(
        mirrored(50, half),
        ball(50, 68, 31, 22, RED),
        disc(41, 40, 10, RED),
        disc(59, 40, 10, RED),
        _eye(mood, 41, 40, 8),
        _eye(mood, 59, 40, 8, -0.05),
        _mouth(mood, 50, 66, 11),
        mirrored(50, oval(32, 68, 4.5, 3, light(RED))),
    )


def parrot(mood: Mood = "idle") -> str:
    return group(
        path("M38 70L9 90 22 91 44 82Z", RED, swell=4),
        path("M36 64L6 78 16 83 42 78Z", dark(BLUE), swell=4),
        line("M47 84V94M42 94H53M61 84V94H68", ORANGE, 4.5),
        line("M50 18Q46 8 38 7M46 20Q38 13 31 16M55 16Q55 9 50 6", BLUE, 6),
        ball(52, 64, 23, 24, BLUE),
        oval(61, 67, 12, 17, GOLD),
        ball(54, 34, 23, 21, BLUE),
        _limb(
            mood,
            46,
            56,
            85,
            -20,
            path("M46 52C56 62 48 80 23 80C24 66 30 50 46 52Z", dark(BLUE, 1.4), swell=2),
            line("M42 62Q40 70 32 74", SKY, 3),
        ),
        path("M70 42H83Q81 53 70 50Z", dark(ORANGE), swell=2),
        path("M70 25C88 20 96 36 88 51Q84 41 69 42Q66 33 70 25Z", GOLD, swell=2),
        line("M75 28Q81 27 85 32", light(GOLD, 0.6), 2.5),
        _eye(mood, 56, 32, 9.5, 0.25),
    )


def turtle(mood: Mood = "idle") -> str:
    skin = "#9be06a"
    return group(
        line("M14 74L6 78", skin, 6),
        slab(18, 72, 16, 24, skin, 7),
        _limb(mood, 60, 74, -75, 0, slab(52, 72, 16, 24, skin, 7)),
        line("M62 70Q74 66 74 48", dark(skin, 0.6), 17),
        path("M10 74C8 24 72 24 70 74Z", dark(SHELL_GREEN), swell=3),
        path("M11 70C11 28 62 24 63 70Z", SHELL_GREEN, swell=2),
        line("M32 48H46L52 59 46 69H32L26 59ZM32 48L28 41M46 48L50 41M52 59H65M26 59H14", JUNGLE, 2.6),
        path("M34 52H43L46 57H31Z", light(SHELL_GREEN), swell=1),
        slab(7, 70, 66, 11, "#f3e08a", 6),
        ball(74, 37, 21, 20, skin),
        disc(66, 23, 10, skin),
        disc(83, 23, 10, skin),
        _eye(mood, 66, 25, 7.5, 0.2),
        _eye(mood, 83, 25, 7.5, 0.1),
        _mouth(mood, 76, 40, 9),
        oval(61, 41, 4, 2.6, PINK, 0.7),
    )


def pineapple(mood: Mood = "idle") -> str:
    blade = "M0 0Q-11-16 0-33Q11-16 0 0Z"
    fan = ((-58, PALM, 0.85), (58, PALM, 0.85), (-28, LIME, 0.95), (28, PALM, 0.95), (0, LIME, 1))
    scales = ((38, 45), (50, 42), (62, 45), (29, 73), (71, 73), (38, 81), (50, 84), (62, 81))
    return group(
        *(at(50, 38, path(blade, colour, swell=2), turn=turn, scale=size) for turn, colour, size in fan),
        _limb(mood, 26, 66, 100, -20, line("M26 66Q15 68 13 77", dark(PINEAPPLE_YELLOW), 5.5)),
        _limb(mood, 74, 64, -10, 105, line("M74 64Q86 60 87 49", dark(PINEAPPLE_YELLOW), 5.5)),
        mirrored(50, oval(38, 92, 9, 4.5, WOOD)),
        ball(50, 62, 28, 29, PINEAPPLE_YELLOW),
        *(line(f"M{x - 4} {y - 2}l4 4 4-4", dark(PINEAPPLE_YELLOW, 1.4), 2) for x, y in scales),
        _face(mood, 50, 59, 19),
    )


def octopus(mood: Mood = "idle") -> str:
    arms = group(
        _limb(mood, 34, 60, 48, -35, line("M34 60C24 76 8 74 10 58", dark(VIOLET), 10)),
        line("M38 62C36 84 24 94 14 86", VIOLET, 11),
        line("M45 64C47 80 44 92 35 91", VIOLET, 11),
        *(disc(x, y, 1.8, "#ffd0ec") for x, y in ((16, 87), (22, 88), (28, 84), (37, 92), (43, 88))),
    )
    return group(
        mirrored(50, arms),
        ball(50, 38, 32, 32, VIOLET),
        disc(64, 17, 3.4, light(VIOLET)),
        disc(71, 25, 2.2, light(VIOLET)),
        _face(mood, 50, 42, 23),
    )


def toucan(mood: Mood = "idle") -> str:
    plumage = "#28395a"
    return group(
        path("M26 70L6 88 16 92 34 82Z", plumage, swell=4),
        line("M33 84V94M28 94H39M47 84V94H54", SKY, 4.5),
        ball(38, 62, 24, 26, plumage),
        ball(35, 30, 22, 22, plumage),
        path("M38 17C22 20 24 40 32 48C34 66 40 80 50 80C66 70 62 52 54 42V22Z", ORANGE, swell=1),
        oval(41, 32, 13, 14, "#ffd978"),
        path("M54 37H88Q78 52 53 48Z", dark(ORANGE), swell=2),
        path("M52 15C76 6 97 20 95 44Q78 35 53 38Q49 26 52 15Z", ORANGE, swell=2),
        path("M85 20Q97 30 95 44L85 39Q88 30 85 20Z", RED, swell=2),
        line("M59 19Q69 16 78 20", GOLD, 4),
        _limb(mood, 26, 56, 95, -20, path("M24 52C38 56 36 78 14 80C12 68 14 56 24 52Z", INK, swell=2)),
        _eye(mood, 40, 29, 8.5, 0.25),
    )


PIECES = (crab, parrot, turtle, pineapple, octopus, toucan)


def standing(drawing: str) -> str:
    """A drawing made in a 100 by 100 box, moved to stand on the origin."""
    return at(-50, -96, drawing)


def drawings() -> dict[str, str]:
    """A mood reaches further than the plain piece, so it has a margin of 12 all round."""
    art = {}
    for piece in PIECES:
        art[f"pieces/{piece.__name__}"] = document(100, 100, at(2, 2, rimmed(piece(), 2.4), scale=0.96))
        for mood in get_args(Mood):
            drawing = at(14, 14, rimmed(piece(mood), 2.4), scale=0.96)
            art[f"poses/{piece.__name__}-{mood}"] = document(124, 124, drawing)
    return art
