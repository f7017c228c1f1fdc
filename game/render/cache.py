"""Surfaces that are made once and kept, without ever holding up a frame for long."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Final, Literal, TypeVar

from pygame import SRCALPHA, Surface

from game import background

T = TypeVar("T")
BLANK: Final = Surface((1, 1), SRCALPHA)
Effort = Literal["text", "quick", "slow"]
"""Text is made on the drawing thread, as fonts cannot be shared. So is quick work, while the frame has time for it."""


class Allowance:
    """How long a frame may spend on making surfaces. What does not fit is left out, and made for a later frame."""

    def __init__(self) -> None:
        self.left = self.granted = math.inf
        self.misses = 0

    @property
    def is_limited(self) -> bool:
        """If not, as for a still picture, a frame waits for all that it needs."""
        return self.left < math.inf

    def renew(self, seconds: float) -> None:
        self.granted, self.left, self.misses = seconds, seconds, 0

    @contextmanager
    def spending(self) -> Iterator[None]:
        left, started = self.left, time.perf_counter()
        yield
        self.left = left - (time.perf_counter() - started)

    def collect(self, future: Future[T]) -> T | None:
        """The result of background work; a frame with a limit does not wait for it."""
        if future.done() or not self.is_limited:
            return background.wait_for(future)
        self.misses += 1
        return None


class SurfaceCache:
    """Keeps the most recently used surfaces, up to so many pixels."""

    def __init__(self, pixels: int, allowance: Allowance) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._coming: dict[Hashable, Future[Surface]] = {}
        self._ahead: set[Hashable] = set()
        """Of those that are coming, the ones that no frame has asked for yet."""
        self._room, self._allowance = pixels, allowance

    def get(self, key: Hashable, make: Callable[[], Surface], effort: Effort) -> Surface:
        """BLANK if it is not ready."""
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        allowance = self._allowance
        if key in self._ahead and self._coming[key].cancel():
            del self._coming[key]
        self._ahead.discard(key)
        if key not in self._coming and (effort == "slow" or (effort == "quick" and allowance.left <= 0)):
            self._coming[key] = background.start(make, "art")
        if key in self._coming:
            if (surface := allowance.collect(self._coming[key])) is None:
                return BLANK
            del self._coming[key]
        elif allowance.left > (-allowance.granted if effort == "text" else 0):  # words that blink out are noticed
            with allowance.spending():
                surface = make()
        else:
            allowance.misses += 1
            return BLANK
        self._keep(key, surface)
        return surface

    def prepare(self, key: Hashable, make: Callable[[], Surface]) -> None:
        """Start on a surface ahead of the frame that needs it."""
        if key not in self._surfaces and key not in self._coming:
            self._coming[key] = background.start(make)
            self._ahead.add(key)

    def take_in_finished(self) -> None:
        """So that what was prepared but never asked for counts against the room too."""
        for key in [key for key, future in self._coming.items() if future.done()]:
            self._ahead.discard(key)
            self._keep(key, self._coming.pop(key).result())

    def close(self) -> None:
        self._ahead.clear()
        while self._coming:
            self._coming.popitem()[1].cancel()

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._room -= surface.width * surface.height
        while self._room < 0 and len(self._surfaces) > 1:
            oldest = self._surfaces.popitem(last=False)[1]
            self._room += oldest.width * oldest.height
