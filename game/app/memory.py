"""Keeps the memory small, without a frame paying for it."""

import gc
import sys
from typing import Final

_DUE: Final = 20
_OVERDUE: Final = 400
"""In searches of the younger objects. Python then makes it by itself, whatever the frame."""
_QUIET_SECONDS: Final = 0.003
_M_ARENA_MAX: Final = -8


def share_heaps() -> None:
    """On Linux each thread has a heap of its own, and what one has freed is of no use to the others."""
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(_M_ARENA_MAX, 2)


def collect_if_quiet(frame_seconds: float) -> None:
    """A search of all memory for garbage takes a frame or more, so it waits for one with little else to do."""
    gc.set_threshold(2000, 10, _OVERDUE)
    if frame_seconds < _QUIET_SECONDS and gc.get_count()[2] >= _DUE:
        gc.collect()
