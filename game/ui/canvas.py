"""A brush that also remembers whole parts of the screen, so that what has not changed is not worked out again."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, Final, NamedTuple, TypeVar
from weakref import WeakSet

from pygame import Surface

from game import background
from game.i18n import language
from game.render.backend import Backend
from game.render.commands import Command, Group
from game.ui.brush import Brush
from game.ui.text import Label

T = TypeVar("T")
# Parts are listed for so many seconds beyond the allowance, since that is what sets other threads to work on their art.
_OVERDRAFT: Final = 0.002


class _Part(NamedTuple):
    key: object
    commands: list[Command]
    labels: list[Label]


class Canvas(Brush):
    def __init__(self, target: Backend | Surface) -> None:
        super().__init__(target)
        self._parts: dict[Hashable, _Part] = {}
        self._parts_up: set[Hashable] = set()
        self._parts_up_before: set[Hashable] = set()
        self.jobs: WeakSet[Future[Any]] = WeakSet()
        """Those for this size of screen only, which are dropped with it."""
        self.unseen = False
        """Whether the scene being listed is still hidden by the last one, which stays up until this is whole."""
        self._frozen = Group(())
        self._frozen_key: object = None

    def begin_frame(self, making_seconds: float) -> None:
        self.allowance.renew(making_seconds)
        self.cache.take_in_finished()
        self.display.discard()
        self._parts_up_before, self._parts_up = self._parts_up, set()

    def start(self, job: Callable[[], T], lane: background.Lane = "long") -> Future[T]:
        """Long work for this size of screen only. Dragging a window's edge makes a new canvas every frame."""
        future = background.start(job, lane)
        self.jobs.add(future)
        return future

    def close(self) -> None:
        super().close()
        for job in self.jobs:
            job.cancel()

    def part(self, slot: Hashable, key: object, paint: Callable[[], None]) -> None:
        """A busy part of the screen, for which `paint` runs only when `key` changes.

        It never shows half made: a picture that is up in the slot stays until the new one is whole.
        """
        if not self.painting:
            return
        key = key, self._look()
        if slot not in self._parts or self._parts[slot].key != key:
            self._record(slot, key, paint)
        known = self._parts.get(slot)
        if known and (known.key == key or slot in self._parts_up_before):
            self._parts_up.add(slot)
            self.display.replay(known.commands)
            self.labels += known.labels

    def _record(self, slot: Hashable, key: object, paint: Callable[[], None]) -> None:
        allowance = self.allowance
        if allowance.left < -_OVERDRAFT:
            allowance.misses += 1
            return
        misses, outer_labels, self.labels = allowance.misses, self.labels, []
        with allowance.spending(), self.display.recording() as commands:
            paint()
        if allowance.misses == misses:
            self._parts[slot] = _Part(key, commands, self.labels)
        self.labels = outer_labels

    def frozen(self, key: object, paint: Callable[[], None]) -> None:
        """A whole screen that stands still behind something else."""
        if not self.painting:
            return
        key = key, self._look()
        if key != self._frozen_key:
            misses = self.allowance.misses
            with self.display.recording() as commands:
                paint()
            whole = self.allowance.misses == misses
            self._frozen, self._frozen_key = Group(commands, still=whole), key if whole else None
        self.display.add(self._frozen)
        self.labels = []

    def _look(self) -> tuple[bool, bool, str]:
        return self.large_text, self.lettering, language()
