"""A search of all memory for garbage takes a frame or more, so it waits for one with little else to do."""

import gc
from typing import Final

_DUE: Final = 20
_OVERDUE: Final = 400
"""In searches of the younger objects. Python then makes it by itself, whatever the frame."""
_QUIET_SECONDS: Final = 0.003


def collect_if_quiet(frame_seconds: float) -> None:
    gc.set_threshold(2000, 10, _OVERDUE)
    if frame_seconds < _QUIET_SECONDS and gc.get_count()[2] >= _DUE:
        gc.collect()
