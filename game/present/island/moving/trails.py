"""Going up and down a trail."""

from collections.abc import Sequence

from pygame import Vector2


def along(trail: Sequence[Vector2], steps: float) -> tuple[Vector2, bool]:
    """There and back again: the place after so many of its steps, and whether the way leads left."""
    last = len(trail) - 1
    if last < 1:
        return trail[0], False
    into_round_trip = int(steps) % (2 * last)
    index = abs(into_round_trip - last)
    trail_leads_left = trail[min(index + 1, last)].x < trail[max(index - 1, 0)].x
    if into_round_trip >= last:
        return trail[index], trail_leads_left
    return trail[index], not trail_leads_left
