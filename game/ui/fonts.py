"""Which font draws a word: the game's own faces, then the bundled fallback, then one of the system's."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Final, Literal

import pygame
import pygame.freetype

from game.paths import ASSETS

Face = Literal["display", "body"]
Run = tuple[Path, str]
"""Text, and the font file that has all its letters."""

_FOLDER: Final = ASSETS / "fonts"
FACES: Final[dict[Face, Path]] = {"display": _FOLDER / "Fredoka-SemiBold.ttf", "body": _FOLDER / "Nunito-Bold.ttf"}
_FALLBACKS: Final = (FACES["body"], _FOLDER / "NotoSans-Bold.ttf")
_LIKELY_SYSTEM_FONTS: Final = (
    "microsoftyahei", "malgungothic", "nirmalaui", "leelawadeeui", "segoeui", "pingfang", "hiraginosans",
    "applesdgothicneo", "arialunicode", "notosans", "wenquanyi", "droidsans", "dejavusans",
)  # fmt: skip
"""How the names of the broad fonts of Windows, macOS and Linux begin."""
_RIGHT_TO_LEFT: Final = {"R": "Hebr", "AL": "Arab"}
STAND_IN: Final = "?"


@lru_cache(128)
def _open(file: Path, size: int, script: str = "") -> pygame.font.Font:
    opened = pygame.font.Font(file, max(size, 4))
    if script:
        opened.set_script(script)
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def font(face: Face, size: int) -> pygame.font.Font:
    return _open(FACES[face], size)


def font_of(run: Run, size: int) -> pygame.font.Font:
    return _open(run[0], size, _RIGHT_TO_LEFT.get(unicodedata.bidirectional(run[1][0]), "") if run[1] else "")


def can_draw(text: str) -> bool:
    return all(_file_for(letter, "display") for letter in text)


@lru_cache(4096)
def runs(line: str, face: Face) -> tuple[Run, ...]:
    """A word keeps to one font where it can. A letter that no font has becomes the STAND_IN."""
    own = FACES[face]
    if line.isascii() or _has(own, line):
        return ((own, line),)
    parts: list[Run] = []
    for _, letters in groupby(line, lambda letter: unicodedata.category(letter)[0] in "LM"):
        word = "".join(letters)
        if file := _file_for(word, face):
            parts.append((file, word))
        else:
            parts += [(file, letter) if (file := _file_for(letter, face)) else (own, STAND_IN) for letter in word]
    return tuple((file, "".join(text for _, text in same)) for file, same in groupby(parts, lambda run: run[0]))


def width_of(line: str, face: Face, size: int) -> int:
    return sum(font_of(run, size).size(run[1])[0] for run in runs(line, face))


@lru_cache(1024)
def _file_for(text: str, face: Face) -> Path | None:
    bundled = next((file for file in (FACES[face], *_FALLBACKS) if _has(file, text)), None)
    return bundled or next((file for file in _system_fonts() if _has(file, text)), None)


def _system_fonts() -> Iterator[Path]:
    """Only likely ones, as opening every font of a system takes seconds."""
    names = sorted(pygame.font.get_fonts())
    for start in _LIKELY_SYSTEM_FONTS:
        for name in names:
            if name.startswith(start) and (file := pygame.font.match_font(name, bold=True)):
                yield Path(file)


def _has(file: Path, text: str) -> bool:
    outlines = _outlines(file)
    return outlines is not None and None not in outlines.get_metrics(text)


@lru_cache(16)
def _outlines(file: Path) -> pygame.freetype.Font | None:
    """pygame.font gives a missing letter the box's size; only freetype says that it is missing."""
    pygame.freetype.init()
    try:
        outlines = pygame.freetype.Font(file, 16)
    except (OSError, pygame.error):
        return None
    return outlines if outlines.scalable else None
