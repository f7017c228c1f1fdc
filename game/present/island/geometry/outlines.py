"""Curves through points, and how SVG writes them."""

import random
from collections.abc import Iterable, Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from game.ui.layout import around


def listed(points: Iterable[Vector2]) -> str:
    return " ".join(f"{point.x:.1f},{point.y:.1f}" for point in points)


def bounds_of(points: Iterable[Vector2], margin: float) -> FRect:
    first, *others = (around(point, 2 * margin, 2 * margin) for point in points)
    return first.unionall(others)


def smoothed(points: Sequence[Vector2], closed: bool, steps: int = 6) -> list[Vector2]:
    """A Catmull-Rom spline through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = []
    for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        for t in (step / steps for step in range(steps)):
            curve.append(b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))))
    return curve if closed else [*curve, points[-1]]


def spaced(points: Sequence[Vector2], gap: float, most: int = 4000) -> list[Vector2]:
    """Points along the line, `gap` apart."""
    found = [points[0]]
    ahead = gap
    for start, end in pairwise(points):
        length = start.distance_to(end)
        while ahead <= length and len(found) < most:
            found.append(start.lerp(end, ahead / length))
            ahead += gap
        ahead -= length
    return found


def grown(outline: list[Vector2], reach: float, wobble: float = 0) -> list[Vector2]:
    """A clockwise outline moved outwards by `reach`, give or take `wobble`."""
    luck = random.Random(int(reach))
    coarse = spaced([*outline, outline[0]], max(abs(reach) * 1.3, 46))
    if len(coarse) < 4:
        return outline
    moved = []
    for before, spot, after in zip(coarse[-1:] + coarse, coarse, coarse[1:] + coarse[:1], strict=False):
        if way := after - before:
            moved.append(spot + way.normalize().rotate(-90) * (reach + luck.uniform(-wobble, wobble)))
    return smoothed(moved, closed=True, steps=5) if len(moved) > 2 else outline


def encloses(outline: Sequence[Vector2], point: Vector2) -> bool:
    """A ray from a point inside crosses the outline an odd number of times."""
    x, y = point
    inside = False
    for a, b in pairwise([*outline, outline[0]]):
        if (a.y > y) != (b.y > y) and x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x):
            inside = not inside
    return inside


def intersect(one: Sequence[Vector2], other: Sequence[Vector2]) -> bool:
    """Whether two straight lines, each given by its ends, cross. To touch at an end is not to cross."""

    def separates(line: Sequence[Vector2], ends: Sequence[Vector2]) -> bool:
        first, last = ((line[1] - line[0]).cross(end - line[0]) for end in ends)
        return first * last < 0

    return separates(one, other) and separates(other, one)


def is_clockwise(outline: Sequence[Vector2]) -> bool:
    return sum(a.cross(b) for a, b in pairwise([*outline, outline[0]])) >= 0
