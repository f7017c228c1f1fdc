"""Fits text into a box, in layout units so that lines break alike at every resolution, and renders it."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Final, Literal

import pygame
from pygame import FRect, Surface

from game.ui.fonts import Face, font, font_of, runs, width_of

__all__ = ["Align", "Block", "Face", "Label", "fit", "font", "printable", "render", "warm_up"]

Align = Literal["left", "center", "right"]

LARGE_TEXT: Final = 1.4
SMALLEST: Final[dict[Face, int]] = {"display": 30, "body": 32}
"""The sizes at which each face is 28 units from ascender to descender."""
_USUAL_SIZES: Final[dict[Face, tuple[int, ...]]] = {
    "display": (34, 32, 30, 40, 38, 36, 48, 46, 44),
    "body": (32, 34, 42),
}
LINE_SPACING: Final = 1.14
NARROWEST: Final = 0.8
"""Text that does not fit at its smallest size is condensed. Below this it counts as not fitting."""


@dataclass(frozen=True, slots=True)
class Block:
    """Text broken into lines. `squeeze` is below 1 when it had to be condensed."""

    lines: tuple[str, ...]
    face: Face
    size: int
    width: float
    height: float
    squeeze: float


@dataclass(frozen=True, slots=True)
class Label:
    """Text on screen, for tests of the layout."""

    text: str
    rect: FRect
    block: Block
    colour: str


def warm_up(scale: float) -> Iterator[None]:
    """In short steps: a font is slow the first time that it meets each letter."""
    for face, sizes in _USUAL_SIZES.items():
        for size in dict.fromkeys(each for usual in sizes for each in (usual, round(usual * scale))):
            for letters in ascii_lowercase, ascii_uppercase, f"{digits} .,:!?+−":
                font(face, size).render(letters, True, "black")
                yield


def printable(text: str) -> str:
    return "".join(char for char in text if char == "\n" or unicodedata.category(char)[0] != "C")


@lru_cache(4096)
def fit(text: str, face: Face, size: int, width: int, height: int) -> Block:
    """The largest setting, from `size` down to the smallest allowed, that fits the box."""
    text, smallest = printable(text), SMALLEST[face]
    for trial in (*range(min(size, max(height, smallest)), smallest, -2), smallest):
        block = _set(text, face, trial, width)
        if block.width <= width and block.height <= height:
            return block
    for squeeze in (0.95, 0.9, 0.85, NARROWEST, 0.7, 0.6, 0.45, 0.3, 0.15, 0.01):
        block = _set(text, face, smallest, width / squeeze)
        if block.height <= max(height, smallest):
            break
    squeeze = min(1.0, max(width, 1) / max(block.width, 1))
    return Block(block.lines, face, smallest, block.width * squeeze, block.height, squeeze)


def _set(text: str, face: Face, size: int, width: float) -> Block:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", face, size) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    widest = max(width_of(line, face, size) for line in lines)
    return Block(tuple(lines), face, size, widest, size * (1 + LINE_SPACING * (len(lines) - 1)), 1.0)


def render(block: Block, scale: float, colour: str, align: Align) -> Surface:
    """The block's lines, with their middle at the surface's middle."""
    lines = [_render_line(line, block.face, round(block.size * scale), colour) for line in block.lines]
    surface = lines[0]
    if len(lines) > 1:
        pitch, width = block.size * LINE_SPACING * scale, max(line.width for line in lines)
        surface = Surface((width, round(pitch * (len(lines) - 1)) + lines[0].height), pygame.SRCALPHA)
        surface.fill((*pygame.Color(colour)[:3], 0))
        share = {"left": 0, "center": 0.5, "right": 1}[align]
        for number, line in enumerate(lines):
            surface.blit(line, ((width - line.width) * share, round(pitch * number)))
    if block.squeeze < 1:
        surface = pygame.transform.smoothscale(surface, (max(1, round(surface.width * block.squeeze)), surface.height))
    return surface


def _render_line(line: str, face: Face, size: int, colour: str) -> Surface:
    """As tall as a line of the face itself, with every font on its baseline."""
    own = font(face, size)
    fonts = [(font_of(run, size), run[1]) for run in runs(line, face)]
    parts = [(each, each.render(text, True, colour)) for each, text in fonts if each.size(text)[0]]
    if not parts:
        return own.render(" ", True, colour)
    if len(parts) == 1 and parts[0][0] is own:
        return parts[0][1]
    surface, left = Surface((sum(part.width for _, part in parts), own.get_height()), pygame.SRCALPHA), 0
    surface.fill((*pygame.Color(colour)[:3], 0))
    for each, part in parts:
        surface.blit(part, (left, own.get_ascent() - each.get_ascent()))
        left += part.width
    return surface
