"""Picks the host's line for an occasion, so that he repeats himself as late as he can, in this game or the next."""

import math
import random
from functools import partial
from typing import Final

from game import background
from game.paths import ASSETS
from game.storage.files import read_json
from game.storage.lines_heard import heard_file, read_heard, write_heard

FRESH_AFTER: Final = 600.0
"""He would rather be silent than say a line again within so many seconds."""
SAVE_EVERY: Final = 60.0
_OLDEST_SHARE: Final = 1 / 3
"""Once all have been heard, he picks among those heard longest ago, so that the order keeps changing."""


class HostLines:
    def __init__(self) -> None:
        self._texts: dict[str, str] = read_json(ASSETS / "host.json")
        self._variants: dict[str, list[str]] = {}
        for key in self._texts:
            self._variants.setdefault(key.partition(".")[0], []).append(key)
        self._file = heard_file()
        self._heard = [key for key in dict.fromkeys(read_heard(self._file)) if key in self._texts]
        """The one that was heard longest ago is first."""
        self._heard_at: dict[str, float] = {}
        self._clock = 0.0
        self._unsaved_since: float | None = None

    def first(self, occasion: str) -> str:
        return self._texts[occasion]

    def draw(self, occasion: str) -> str:
        """An untranslated line, which now counts as heard. It is empty if all have been heard lately."""
        variants = self._variants[occasion]
        if len(variants) == 1:  # there is no other way to say it
            return self.first(occasion)
        rested = [key for key in self._next_in_line(variants) if self._has_rested(key)]
        if not rested:
            return ""
        key = random.Random(" ".join(self._heard)).choice(rested)  # seeded, so that a scripted game can be repeated
        self._heard = [*(other for other in self._heard if other != key), key]
        self._heard_at[key] = self._clock
        if self._unsaved_since is None:
            self._unsaved_since = self._clock
        return self._texts[key]

    def update(self, dt: float) -> None:
        self._clock += dt
        if self._unsaved_since is not None and self._clock - self._unsaved_since > SAVE_EVERY:
            self.save()

    def save(self) -> None:
        if self._unsaved_since is not None:
            self._unsaved_since = None
            background.start(partial(write_heard, self._file, tuple(self._heard)), "disk")

    def _next_in_line(self, variants: list[str]) -> list[str]:
        unheard = [key for key in variants if key not in self._heard]
        oldest_first = [key for key in self._heard if key in variants]
        return unheard or oldest_first[: math.ceil(len(variants) * _OLDEST_SHARE)]

    def _has_rested(self, key: str) -> bool:
        return self._clock - self._heard_at.get(key, -math.inf) > FRESH_AFTER
