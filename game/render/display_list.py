"""A frame is first listed, and then only the parts that differ from the last frame are drawn."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import dropwhile
from typing import Any, Final

import pygame
from pygame import Rect, Surface

Pixel = tuple[int, int]
Stamp = tuple[Surface, Pixel]
Strokes = dict[tuple[Any, ...], Rect]
"""Each is a function and its arguments after the target, and where it draws. Equal strokes draw the same pixels."""

_MOST_PATCHES: Final = 300
# Drawing a patch at all costs about as much as this many more pixels.
_PATCH_COST: Final = 4000
_WORTH_AVOIDING: Final = 100_000


class Covering(Rect):
    """Where a stroke draws, when nothing beneath it shows through the part `solid`."""

    solid: Rect


class DisplayList:
    """A frame's first strokes must cover the whole surface."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._strokes: Strokes = {}
        self._shown: Strokes | None = None
        self._drawn_up_to = 0
        self._flushes = 0
        self._redrawn: list[Rect] = []
        """What the latest flush changed."""
        self._included: dict[DisplayList, int] = {}
        """How many flushes each had had when it was last included."""
        self._outdated: list[Rect] = []
        """Where the picture under all other strokes has changed."""
        self._enlarged = surface.get_rect()

    def add(self, area: Rect, draw: Callable[..., object], *arguments: object) -> None:
        self._strokes[draw, *arguments] = area

    def blit(self, source: Surface, at: Pixel, area: Rect | None = None, alpha: int = 255) -> None:
        """The source's pixels must never change."""
        self._strokes[_blit, source, at, area and tuple(area), alpha] = Rect(at, area.size if area else source.size)

    def stamp(self, stamps: Iterable[Stamp]) -> None:
        for source, at in stamps:
            self._strokes[Surface.blit, source, at] = Rect(at, source.size)

    def fill(self, colour: str, area: Rect | None = None, flags: int = 0) -> None:
        area = (area or self.surface.get_rect()).clip(self.surface.get_rect())
        if area:
            self.add(area, Surface.fill, colour, tuple(area), flags)

    def polygon(self, colour: str, corners: list[Pixel]) -> None:
        area = Rect(corners[0], (0, 0)).unionall([(corner, (1, 1)) for corner in corners]).inflate(4, 4)
        self.add(area, _polygon, colour, tuple(corners))

    def include(self, other: "DisplayList") -> None:
        """Copy another list's surface as it is now. Only what has changed in it counts as changed here."""
        self.stamp([(other.surface, (0, 0))])
        behind = other._flushes - self._included.get(other, -2)
        self._included[other] = other._flushes
        if behind:
            self._outdated += other._redrawn if behind == 1 else [other.surface.get_rect()]

    def enlarge(self, other: "DisplayList", area: Rect, smooth: bool) -> None:
        """Fill the whole surface with a part of another list's."""
        whole = self.surface.get_rect()
        if smooth:  # in one piece, or the patches' edges would show
            self.add(whole, _smoothly_enlarged, other.surface, tuple(area), object())
        else:
            self._enlarged = area
            self._outdated.append(whole)
            self.add(whole, self._enlarge_patch, other.surface)

    @contextmanager
    def recording(self) -> Iterator[Strokes]:
        """Strokes made meanwhile are only noted, for `replay`."""
        outer, self._strokes = self._strokes, {}
        try:
            yield self._strokes
        finally:
            self._strokes = outer

    def replay(self, strokes: Strokes) -> None:
        self._strokes.update(strokes)

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._shown = None

    def spoil_from(self, column: int) -> None:
        """Something else has been drawn from this column on."""
        self._drawn_up_to = min(self._drawn_up_to, max(column, 0))

    def discard(self) -> None:
        self._strokes = {}

    def flush(self, up_to: int | None = None) -> None:
        """Draw the frame. From the column `up_to` on, the surface keeps what it has until a later frame."""
        allowed = self.surface.get_rect()
        if up_to is not None:
            allowed.w = min(max(up_to, 0), allowed.w)
        strokes, surface = self._strokes, self.surface
        self._redrawn = self._patches(allowed)
        self._strokes, self._shown, self._outdated = {}, strokes, []
        self._drawn_up_to, self._flushes = allowed.w, self._flushes + 1
        order, areas = list(strokes), list(strokes.values())
        coverings = [(index, area.solid) for index, area in enumerate(areas) if isinstance(area, Covering)]

        def draw_in(patch: Rect, first: int, last: int) -> None:
            surface.set_clip(patch)
            for index in patch.collidelistall(areas):
                if first <= index < last:
                    draw, *arguments = order[index]
                    draw(surface, *arguments)

        for patch in self._redrawn:
            # What a sheet hides is not worth drawing.
            least = max(_pixels(patch) / 2, _WORTH_AVOIDING)
            sheet, solid = next((entry for entry in coverings if _pixels(entry[1].clip(patch)) > least), (0, patch))
            for rest in _without(patch, solid):
                draw_in(rest, 0, sheet)
            draw_in(patch, sheet, len(order))
        surface.set_clip(None)

    def _enlarge_patch(self, target: Surface, source: Surface) -> None:
        """Scaling ignores the clip, so the patch's own share of the source is found here."""
        patch, area = target.get_clip(), self._enlarged
        across, down = area.w / target.width, area.h / target.height
        left, top = int(patch.x * across), int(patch.y * down)
        size = max(round(patch.right * across) - left, 1), max(round(patch.bottom * down) - top, 1)
        pygame.transform.scale(
            source.subsurface((area.x + left, area.y + top), size), patch.size, target.subsurface(patch)
        )

    def _patches(self, whole: Rect) -> list[Rect]:
        """They may overlap, since each is drawn from the ground up."""
        strokes, shown = self._strokes, self._shown
        if shown is None or len(changed := set(strokes) ^ set(shown)) > _MOST_PATCHES:
            return [whole]
        withheld = Rect(self._drawn_up_to, 0, max(whole.w - self._drawn_up_to, 0), whole.h)
        if self.surface.get_rect() not in self._outdated:
            areas = (strokes[stroke] if stroke in strokes else shown[stroke] for stroke in changed)
            return _joined([withheld, *self._outdated, *areas], whole)
        # Everything is drawn again but the solid parts on which nothing has changed.
        disturbed = [withheld, *(area for stroke, area in _on_top(strokes) + _on_top(shown) if stroke in changed)]
        patches = [whole]
        for area in strokes.values():
            if isinstance(area, Covering) and area.solid.collidelist(disturbed) < 0:
                patches = [rest for patch in patches for rest in _without(patch, area.solid)]
        return patches


def _on_top(strokes: Strokes) -> list[tuple[tuple[Any, ...], Rect]]:
    """Those that are not beneath every solid part, as the rain is."""
    return list(dropwhile(lambda entry: not isinstance(entry[1], Covering), strokes.items()))


def _joined(areas: list[Rect], whole: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for area in areas:
        if patch := area.clip(whole):
            for index in reversed(patch.collidelistall(patches)):
                joined = patch.union(patches[index])
                if _pixels(joined) <= _pixels(patch) + _pixels(patches[index]) + _PATCH_COST:
                    patch = joined
                    del patches[index]
            patches.append(patch)
    return [whole] if sum(map(_pixels, patches)) > _pixels(whole) else patches


def _pixels(area: Rect) -> int:
    return area.w * area.h


def _without(area: Rect, hole: Rect) -> list[Rect]:
    if not (hole := hole.clip(area)):
        return [area]
    above, below = (area.x, area.y, area.w, hole.y - area.y), (area.x, hole.bottom, area.w, area.bottom - hole.bottom)
    left, right = (area.x, hole.y, hole.x - area.x, hole.h), (hole.right, hole.y, area.right - hole.right, hole.h)
    return [rest for rest in map(Rect, (above, left, right, below)) if rest]


def _blit(target: Surface, source: Surface, at: Pixel, area: tuple[int, ...] | None, alpha: int) -> None:
    if alpha == 255:
        target.blit(source, at, area)
    else:
        source.set_alpha(alpha)
        target.blit(source, at, area)
        source.set_alpha(255)


def _polygon(target: Surface, colour: str, corners: tuple[Pixel, ...]) -> None:
    pygame.draw.polygon(target, colour, corners)
    pygame.draw.aalines(target, colour, True, corners)


def _smoothly_enlarged(target: Surface, source: Surface, area: tuple[int, ...], edition: object) -> None:
    pygame.transform.smoothscale(source.subsurface(area), target.size, target)
