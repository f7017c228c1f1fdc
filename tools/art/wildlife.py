"""The animals that a map can place, each in two poses. All face right, and stand on the origin."""

from tools.art.palette import CORAL, FOAM, GOLD, INK, ORANGE, PAPER, PINK, WHITE
from tools.art.shapes import eye
from tools.art.solids import standing
from tools.art.svg import at, disc, group, line, mirrored, oval, path


def _shadow(reach: float) -> str:
    return oval(2, 0, reach, reach * 0.24, INK, 0.18)


def _wader(pose: int, feathers: str, wing: str, legs: str, bill: str) -> str:
    """In its second pose it is feeding. `bill` is drawn from the middle of the head."""
    neck, x, y, turn = ("M8-26Q22-34 21-12", 21, -10, 60) if pose else ("M8-26Q18-31 11-39Q6-49 14-49", 14, -49, 0)
    return group(
        oval(0, 0, 11, 3, FOAM, 0.7),
        line("M-2 0V-20M3 0L2-20" if pose else "M0 0V-20M2-20L8-12L0-10", legs, 1.7),
        line(neck, feathers, 4),
        path("M-17-21Q-10-34 3-32Q13-30 10-23Q4-16-17-21Z", feathers, swell=1),
        path("M-15-22Q-6-31 4-27Q0-19-15-22Z", wing),
        at(x, y, bill, disc(0, 0, 3.8, feathers), disc(0.8, -0.8, 0.9, INK), turn=turn),
    )


def flamingo(pose: int) -> str:
    bill = line("M2 0L6 1", PAPER, 3.2) + line("M6.5 1.5L7.5 5", INK, 2.4)
    return _wader(pose, "#ff6f9f", "#e0457f", "#c93f74", bill)


def heron(pose: int) -> str:
    bill = path("M2-1.5L14 1L2 2Z", GOLD) + line("M-1-3L-9-2", INK, 1.3)
    return _wader(pose, "#f4f7fb", "#8fa3bd", "#6b5a4a", bill)


def iguana(pose: int) -> str:
    stride = 4 if pose else -3
    crest = (path(f"M{x - 2.5} -12L{x - 1} -19L{x + 2.5} -12Z", ORANGE) for x in range(-10, 15, 5))
    return group(
        _shadow(24),
        path(f"M-10-12Q-24-8-38 {-9 - stride}Q-28 1-10-4Z", "#3fc4a0", swell=1),
        line(f"M-8-6l{stride} 6h3M9-6l{-stride} 6h3", "#2a9680", 3),
        *crest,
        oval(0, -9, 15, 6, "#3fc4a0"),
        line("M-7-13v6M-1-14v7M5-13v6", "#e8644a", 2.2),
        oval(17, -9, 4, 4, GOLD),
        oval(19, -14, 8, 5, "#7fe0b4"),
        disc(21, -15.5, 1.3, INK),
    )


def puffin(pose: int) -> str:
    body = group(
        oval(0, -13, 8.5, 11.5, "#232a3c"),
        oval(3, -11, 5.5, 8.5, WHITE),
        oval(-5, -15 if pose else -12, 3, 8, "#39425a", turn=70 if pose else 14),
        disc(2, -25, 7, "#232a3c"),
        disc(4, -24.5, 4.8, WHITE),
        path("M7.5-29Q14-28 16-23Q12-20 7.5-20.5Z", ORANGE),
        line("M8-28.5V-21", GOLD, 1.5),
        disc(4.5, -25.5, 1.2, INK),
    )
    return _shadow(9) + line("M-3-3V0h4M3-3V0h4", ORANGE, 2.2) + at(0, 0, body, turn=5 if pose else -3)


def seal(pose: int) -> str:
    lift = 4 * pose
    return group(
        _shadow(24),
        path(f"M-18-4L-30 {-12 - lift}L-27-4L-31 {1 - lift}Z", "#5a6680", swell=2),
        path(f"M-22-3Q-8-18 6-16L10 {-23 - lift}L21 {-19 - lift}Q24 0 8 1Q-10 2-22-3Z", "#cfd6e0", swell=2),
        disc(16, -22 - lift, 7.5, "#cfd6e0"),
        oval(22, -20 - lift, 4, 3, WHITE),
        *(disc(x, y, 1.5, "#8a96ac") for x, y in ((-9, -7), (-2, -11), (3, -7))),
        disc(17, -24 - lift, 1.6, INK),
        disc(24, -21.5 - lift, 1.4, INK),
        path("M7-5L2 3H12Z", "#5a6680", swell=2),
    )


def whale(pose: int) -> str:
    height = 74 if pose else 62
    spout = f"M30-38V{12 - height}q-2-16-17-9M30 {12 - height}q2-16 17-9M30 {12 - height}v-15"
    flukes = path("M0 0Q-18-2-22-18Q-8-18 0-9Q8-18 22-18Q18-2 0 0Z", "#2b3f68", swell=2)
    return group(
        oval(0, 0, 84, 12, FOAM, 0.6),
        line(spout, FOAM, 4.5),
        path("M-72 0Q-62-12-66-30H-58Q-52-12-50 0Z", "#2b3f68", swell=2),
        at(-62, -27, flukes, turn=-16 if pose else 2),
        path("M-42 1Q-18-38 30-37Q70-36 72 1Q16 10-42 1Z", "#35507f", swell=2),
        path("M22 5Q36-12 71-11L72 1Q50 6 22 5Z", "#dfeaf4"),
        line("M-14-19Q4-32 26-31", "#6f8fbd", 3.4),
        eye(38, -18, 4),
        line("M-46 3q12 6 24 2t26 3t26 0t44-5", WHITE, 3),
    )


def sheep(pose: int) -> str:
    wool = (-8, -13), (0, -17), (7, -14), (-3, -10), (5, -10)
    y = -6 if pose else -18
    return group(
        _shadow(15),
        line("M-7 0V-8M6 0V-8", "#3a3648", 2.6),
        *(disc(across + 0.6, down + 1.2, 6.5, "#d5d8e0") for across, down in wool),
        *(disc(across, down, 6, WHITE) for across, down in wool),
        oval(15, y, 5.5, 4, "#3a3648", turn=30),
        disc(12, y - 4, 3, WHITE),
        disc(16, y - 1, 0.9, WHITE),
    )


def cat(pose: int) -> str:
    fur, stride = "#f5a04a", 3 if pose else -2
    return group(
        _shadow(15),
        line(f"M-11-12Q-20-16 {-16 + stride} -28", fur, 3.4),
        line(f"M-9-9l{stride} 9M-6-9l{-stride} 9M5-9l{-stride} 9M8-9l{stride} 9", fur, 2.8),
        oval(-1, -12, 12, 5.5, fur),
        line("M-6-16.5v4M-1-17v4M4-16.5v4", "#b8642a", 1.6),
        path("M7-22L7-29L12-24L17-29L18-21Z", fur, swell=1),
        oval(12, -19, 7, 6, fur),
        oval(13, -16, 3, 2, PAPER),
        *(disc(x, -20, 1.2, INK) for x in (10, 15.5)),
    )


def bat(pose: int) -> str:
    outline = "M0-2Q10-6 22 8Q15 4 13 9Q8 3 0 5Z" if pose else "M0-2Q8-16 24-13Q18-8 19-2Q12-5 10 2Q6 0 0 5Z"
    half = line(outline, "#c9b4f0", 2) + path(outline, "#2a1f48") + path("M1-6L5-12L5-3Z", "#2a1f48")
    return group(mirrored(0, half), oval(0, 0, 5, 7, "#2a1f48"), mirrored(0, disc(2, -3, 1.2, GOLD)))


def turtle(pose: int) -> str:
    paddle = 30 if pose else -20
    return group(
        _shadow(18),
        oval(-10, -2, 6, 3, "#5fc46a", turn=-paddle),
        path("M-15-5Q-14-21-1-21Q12-21 12-5Q-1 0-15-5Z", "#1f8f6a", swell=2),
        *(oval(x, y, 3.6, 3, "#ffe58a") for x, y in ((-8, -10), (-1, -15), (5, -9))),
        oval(7, -1, 7.5, 3.2, "#5fc46a", turn=paddle),
        disc(17, -12, 7.5, "#7fdc7a"),
        eye(19, -14, 3),
        line("M18-8.5q3 1 5-1.5", INK, 0.9),
    )


def crab(pose: int) -> str:
    lift = 4 * pose
    half = group(
        line(f"M6-5L14 {-lift / 2}M6-4L10 1M7-8L14 {-12 - lift}M3-10V-15", "#d9483c", 1.8),
        path(f"M14 {-11 - lift}q-6-4-2-9l2 4l3-4q4 5-3 9Z", CORAL, swell=1),
        eye(3, -16, 2.2),
    )
    return group(_shadow(13), mirrored(0, half), oval(0, -7, 9, 5.5, CORAL))


def butterfly(pose: int) -> str:
    wing = oval(7, -5, 7, 6, PINK, turn=-30) + oval(5, 4, 5, 4.5, GOLD) + disc(8, -6, 2.4, WHITE)
    wings = at(0, 0, mirrored(0, wing), scale=0.5, squash=2) if pose else mirrored(0, wing)
    return wings + line("M0-6V6", INK, 2) + line("M0-6L-3-12M0-6L3-12", INK, 0.8)


ANIMALS = {
    "flamingo": (flamingo, (20, 56, 32, 6)),
    "heron": (heron, (20, 56, 32, 6)),
    "iguana": (iguana, (41, 22, 30, 7)),
    "puffin": (puffin, (16, 35, 21, 4)),
    "seal": (seal, (34, 36, 29, 7)),
    "whale": (whale, (92, 82, 88, 14)),
    "sheep": (sheep, (17, 27, 22, 5)),
    "cat": (cat, (22, 32, 21, 5)),
    "bat": (bat, (27, 17, 27, 12)),
    "turtle": (turtle, (19, 24, 27, 7)),
    "crab": (crab, (21, 26, 21, 5)),
    "butterfly": (butterfly, (16, 14, 16, 11)),
}
"""Each with how far it reaches to the left, up, to the right and down."""


def drawings() -> dict[str, str]:
    return {
        f"wildlife/{name}{pose}": standing(*reach, draw(pose))
        for name, (draw, reach) in ANIMALS.items()
        for pose in (0, 1)
    }
