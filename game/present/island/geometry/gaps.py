"""The roads along which two squares do not meet, and what leads from the one to the other."""

from collections.abc import Sequence
from itertools import combinations
from typing import Literal

from pygame import Vector2

from game.present.island.geometry.outlines import intersect
from game.storage.islands import Island

Gap = Literal["planks", "bridge", "ferry", "ford"]
Ends = tuple[int, int]
"""The squares that a road leads from and to."""


def find_gaps(island: Island, centres: Sequence[Vector2]) -> dict[Ends, Gap]:
    """Planks join a side lane to the rest. Of two boardwalks that cross, the later one is a bridge."""
    track = island.board.track
    ring = track.ring()
    gaps: dict[Ends, Gap] = {}
    for start, end in track.roads_off_the_ring():
        is_within_a_lane = track.ahead(start) == end and track.behind(end) == start
        if start in ring or end in ring or not is_within_a_lane:
            gaps[start, end] = "planks"
    roads = [(start, road.to) for start, out in enumerate(track.roads) for road in out]
    boardwalks = [ends for ends in roads if ends not in island.crossings]
    for under, over in combinations(boardwalks, 2):
        if intersect([centres[square] for square in under], [centres[square] for square in over]):
            gaps.setdefault(under, "planks")
            gaps[over] = "bridge"
    gaps.update(island.crossings)
    return gaps
