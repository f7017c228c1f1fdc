"""Vector art, rendered for the size it is shown at."""

import io
from functools import cache, partial
from itertools import pairwise
from typing import Final

import pygame
from pygame import FRect, Rect, Surface

from game.background import give_way, side_by_side
from game.paths import ASSETS
from game.render.commands import Size as Size
from game.render.commands import Sprite, placed

STRIPS: Final = 4
"""A picture the size of the screen is kept in strips, because making it in one piece would hold up a frame."""


@cache
def has_art(name: str) -> bool:
    return (
        name.replace("/", "").replace("-", "").replace("_", "").isalnum() and (ASSETS / "art" / f"{name}.svg").is_file()
    )


@cache
def art_bytes(name: str) -> int:
    return (ASSETS / "art" / f"{name}.svg").stat().st_size


def strips_of(size: Size) -> list[Rect]:
    edges = [size[1] * strip // STRIPS for strip in range(STRIPS + 1)]
    return [Rect(0, top, size[0], bottom - top) for top, bottom in pairwise(edges)]


def render_art(name: str, size: Size, tint: str | None = None) -> Surface:
    """The picture, as large as fits in `size`. With a `tint`, white art takes that colour."""
    surface = pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", (max(size[0], 4), max(size[1], 4)))
    surface = for_fast_blits(surface)
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def render_part_of_art(name: str, view: FRect, size: Size, awaited: bool) -> list[Sprite]:
    """An opaque picture, of which only the part `view` is rendered. One that is `awaited` takes every core."""
    document = (ASSETS / "art" / f"{name}.svg").read_text("utf-8")
    body = document[document.index(">", document.index("<svg")) + 1 : document.rindex("</svg>")]

    def strip(area: Rect) -> Sprite:
        step = view.h / size[1]
        picture = render_raw_svg(body, (view.x, view.y + area.y * step, view.w, area.h * step), area.size)
        give_way()
        return placed(picture.convert(Surface((1, 1), depth=32)), area.topleft)

    jobs = [partial(strip, area) for area in strips_of(size)]
    return side_by_side(jobs) if awaited else [job() for job in jobs]


def render_svg(body: str, view: tuple[float, float, float, float], size: Size) -> Surface:
    """SVG elements, of which the part `view` (left, top, width, height) fills `size`."""
    return for_fast_blits(render_raw_svg(body, view, size))


def render_raw_svg(body: str, view: tuple[float, float, float, float], size: Size) -> Surface:
    """As `render_svg`, but not yet in the pixel format that is quick to blit."""
    width, height = max(size[0], 1), max(size[1], 1)
    left, top, across, down = view
    placed = f'<g transform="scale({width / across} {height / down}) translate({-left} {-top})">{body}</g>'
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{placed}</svg>'
    return pygame.image.load(io.BytesIO(document.encode()), "shape.svg")


def for_fast_blits(surface: Surface) -> Surface:
    give_way()
    return surface.convert(Surface((1, 1), pygame.SRCALPHA))
