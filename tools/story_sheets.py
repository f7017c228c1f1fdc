"""`python -m tools.story_sheets FOLDER`: contact sheets of every story's scene and endings, each over its words."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame import FRect

from game.engine.cards import Decks, Story
from game.present.studio.acting import STILL
from game.present.studio.story_picture import Showing, draw_picture
from game.storage.decks import load_decks, load_island_stories, script_of, typed_id
from game.storage.files import FileProblem
from game.storage.islands.character import STORIES
from game.storage.records import Player
from game.ui.canvas import Canvas

_PLAYERS = [Player("Mia", piece) for piece in ("toucan", "crab", "turtle", "octopus", "pineapple")]
_ACROSS, _DOWN = 5, 6
_CELL = FRect(0, 0, 384, 270)
_STRIP_TIMES = 0.3, 1.2, 2.0, 3.0, 4.5


def _decks(extra: Path | None, island: str | None) -> Decks:
    if island is None:
        return load_decks(extra)
    shipped = STORIES / f"{island}.json"
    return load_island_stories(shipped if shipped.is_file() else Path(island))


def _cells(decks: Decks, strips: list[str]) -> Iterator[tuple[str, Showing]]:
    for deck, cards in decks.items():
        for story in (Story(deck, card, 0) for card in cards if not strips or typed_id(card.id) in strips):
            for line, scene in script_of(story).items():
                words = f"> {line}" if line else f"{typed_id(story.card.id)}: {story.card.text}"
                for time in _STRIP_TIMES if strips else (STILL,):
                    yield words, Showing(story, scene, _PLAYERS, time * (0.4 if line else 1))


def write_sheets(folder: Path, decks: Decks, strips: list[str]) -> None:
    cells, font = list(_cells(decks, strips)), pygame.font.Font(None, 21)
    folder.mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(cells), _ACROSS * _DOWN), start=1):
        sheet = pygame.Surface((int(_CELL.w * _ACROSS), int(_CELL.h * _DOWN)))
        sheet.fill("white")
        canvas = Canvas(pygame.Surface((1920, 1080)))
        for place, (words, showing) in enumerate(cells[first : first + _ACROSS * _DOWN]):
            picture, corner = FRect(0, 0, 376, 211.5), (place % _ACROSS * _CELL.w, place // _ACROSS * _CELL.h)
            draw_picture(canvas, showing, picture)
            canvas.display.flush()
            sheet.blit(canvas.surface, corner, picture)
            sheet.blit(font.render(words, True, "black", wraplength=372), (corner[0] + 2, corner[1] + 215))
        pygame.image.save(sheet, folder / f"{'strips' if strips else 'sheet'}-{number}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.story_sheets", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the sheets go")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--events", type=Path, help="a folder with decks of your own")
    source.add_argument("--island", metavar="NAME", help="only an island's stories: one of the game's, or a file")
    parser.add_argument("--strips", nargs="+", default=[], metavar="ID", help="five moments of these stories instead")
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    try:
        write_sheets(arguments.folder, _decks(arguments.events, arguments.island), arguments.strips)
    except (FileProblem, OSError) as problem:
        raise SystemExit(str(problem)) from None
