"""Whether a file can be played as music. This needs no sound card."""

import os
from pathlib import Path

import pygame


def can_be_played(file: Path) -> bool:
    """For commands that play nothing themselves: it takes over the mixer's music."""
    if not pygame.mixer.get_init():
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        pygame.mixer.init()
    try:
        pygame.mixer.music.load(file)
    except (pygame.error, OSError):
        return False
    pygame.mixer.music.unload()
    return True
