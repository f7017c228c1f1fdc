"""The window, or the bare surface that stands in for one."""

import os
from typing import Final

import pygame

from game.render.pictures import Size, render_art

TITLE: Final = "Fortune Isle"
SMALLEST: Final = 640, 360


def start_sdl(headless: bool) -> None:
    if headless:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Ties the window to the desktop entry. Importing pygame has already set it, to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "fortune-isle"
    # Pads must work though the mouse last clicked on another screen.
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.display.init()
    pygame.font.init()


class Window:
    def __init__(self, size: Size | None = None) -> None:
        if size is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            share = min(0.85 * width / 16, 0.85 * height / 9)
            size = round(share * 16), round(share * 9)
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._window.set_icon(render_art("things/icon", (128, 128)))
        self._fullscreen = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def to_pixels(self, point: tuple[float, float]) -> tuple[float, float]:
        """On a dense display the mouse is reported in points, which are larger than pixels."""
        density = self.surface.width / self._window.size[0]
        return point[0] * density, point[1] * density

    def resize(self, size: Size) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
