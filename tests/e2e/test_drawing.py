"""Over the whole tour, saving work never changes the picture."""

import pygame

from game import background
from game.app.app import MAKING_SECONDS
from game.app.tour import Tour
from game.ui.canvas import Canvas
from tests.support.driver import Screen


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_everything():
    screen = Screen(size=(640, 360))
    app, checked = screen.app, set()

    def frame():
        app.frame(0.13)
        if app.scenes.in_view and (app.scenes.top.name not in checked or app.ui.time % 1 < 0.3):
            patched = pygame.image.tobytes(app.ui.canvas.surface, "RGB")
            app.ui.canvas.display.forget()
            app.draw()
            whole = pygame.image.tobytes(app.ui.canvas.surface, "RGB")
            assert patched == whole, app.scenes.top.name
            checked.add(app.scenes.top.name)
        return 0.13

    list(Tour(app, screen.setup, frame=frame).screens(rounds=3))
    screen.close()
    assert {"title", "board", "auction", "news", "build", "trade", "debt", "count", "pause"} <= checked


def test_art_that_is_spread_over_frames_ends_as_the_picture_drawn_at_once():
    screen = Screen(size=(640, 360))
    app, tour = screen.app, Tour(screen.app, screen.setup)
    app.making_seconds = MAKING_SECONDS
    for name in tour.screens(rounds=2):
        for frame in range(500):
            app.draw()
            background.finish()
            # Nothing waits for a close-up's own art: the usual art is enlarged until it is there.
            if not app.ui.canvas.allowance.misses and (frame > 8 or app.scenes.top.name not in ("board", "build")):
                break
        spread = pixels(app.ui.canvas.surface)
        app.ui.canvas = Canvas(app.ui.canvas.surface)
        app.making_seconds = float("inf")
        if not app.scenes.overlays:
            app.draw()
            assert spread == pixels(app.ui.canvas.surface), name
        app.making_seconds = MAKING_SECONDS
    screen.close()
