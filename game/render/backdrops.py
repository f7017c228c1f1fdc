"""The pictures that fill the screen behind a scene, rendered on another thread."""

from concurrent.futures import Future
from functools import partial
from typing import Final

from pygame import FRect

from game import background
from game.render.commands import Sprite
from game.render.pictures import Size, render_part_of_art

BACKDROP: Final = (2560, 1200)
"""Backdrops reach this far round the screen, for displays of other shapes."""


class Backdrops:
    def __init__(self, size: Size, scale: float) -> None:
        zoom = max(scale, size[0] / BACKDROP[0], size[1] / BACKDROP[1])
        self._seen = FRect(0, 0, size[0] / zoom, size[1] / zoom).move_to(center=(BACKDROP[0] / 2, BACKDROP[1] / 2))
        self._size = size
        self._kept: dict[str, Future[list[Sprite]]] = {}
        self._wanted: tuple[str, ...] = ()

    def get(self, name: str) -> Future[list[Sprite]]:
        if name not in self._kept:
            render = partial(render_part_of_art, f"backdrops/{name}", self._seen, self._size)
            self._kept[name] = background.start(render)
        return self._kept[name]

    def keep(self, names: tuple[str, ...]) -> None:
        """Have these ready, and let go of the rest."""
        if names == self._wanted:
            return
        self._wanted = names
        for name in self._kept.keys() - names:
            if not (dropped := self._kept.pop(name)).cancel():
                background.start(partial(_free, dropped))
        for name in names:
            self.get(name)


def _free(backdrop: Future[list[Sprite]]) -> None:
    """Handing a screenful of memory back takes milliseconds too."""
    strips = backdrop.result()
    while strips:
        background.give_way()
        strips.pop()
