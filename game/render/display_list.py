"""The commands of the frame being listed, and the way from the last scene's picture to this one's."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from pygame import Rect, Surface

from game.render.backend import Backend
from game.render.commands import Command, Fill, Group, Pixel, Sprite, box_of


class DisplayList:
    """A frame's first commands must cover the whole screen."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._commands: list[Command] = []
        self.last: Sequence[Command] = [Fill("black", (0, 0, *backend.size))]
        """The frame that is on the screen."""
        self._behind: Group | None = None
        self._up_to = 0

    def add(self, command: Command) -> None:
        self._commands.append(command)

    def blit(self, source: Surface, at: Pixel, area: Rect | None = None, alpha: int = 255) -> None:
        """The source's pixels must never change."""
        part = box_of(area) if area is not None else None
        self._commands.append(Sprite(source, (*at, *(part[2:] if part else source.size)), alpha, area=part))

    def fill(self, colour: str, multiplies: bool = False) -> None:
        self._commands.append(Fill(colour, (0, 0, *self._backend.size), multiplies))

    @contextmanager
    def recording(self) -> Iterator[list[Command]]:
        """Commands given meanwhile are only noted, for `replay`."""
        outer, self._commands = self._commands, []
        try:
            yield self._commands
        finally:
            self._commands = outer

    def replay(self, commands: Iterable[Command]) -> None:
        self._commands += commands

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._backend.forget()

    def discard(self) -> None:
        self._commands = []

    def flush(self, up_to: int | None = None, over: Iterable[Command] = ()) -> None:
        """Draw the frame. From the column `up_to` on, the earlier picture stays, and `over` goes on top of both."""
        frame, self._commands = self._commands, []
        if up_to is None:
            self._behind = None
        else:
            if self._behind is None or up_to < self._up_to:
                self._behind = Group(self.last, still=True)
            self._up_to = up_to
            frame = [self._behind, Group(frame, clip=(0, 0, max(up_to, 0), self._backend.size[1]))]
        frame += over
        self._backend.draw(frame)
        self.last = frame
