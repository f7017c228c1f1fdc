"""`python -m tools.pictures`: makes the README's screenshots and its animation. It needs ffmpeg."""

import subprocess
import tempfile
from pathlib import Path

import pygame

from game import paths
from game.app.app import App
from game.app.launch import borrowed_home, open_app
from game.app.showpieces import beach_scene
from game.app.tour import Tour
from game.engine import parse_move
from game.scenes.lobby.setup import Setup

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
STILLS = {
    "island-late": "board",
    "island-early": "early",
    "island-night": "night",
    "island-close": "close",
    "build": "build",
    "bidding": "auction",
    "choice": "news",
    "count": "count",
    "chart": "voyage",
}
ISLANDS = "fortune-isle", "twin-lagoons", "mount-ember", "the-scatterings", "smugglers-cove", "turtle-bay"
FRAMES_A_SECOND = 10
BEACH_GAMES = {"crab_sumo": 12, "pearl_dive": 17, "sandcastle": 20}
"""Each with the second at which its film starts."""
BEACH_SECONDS = 5
# Each move of the animation, and the seconds after it.
SCRIPT = (
    ("0 roll", 2.8), ("0 decline", 1.0), ("1 bid 150", 0.6), ("4 bid 200", 0.6), ("0 bid 250", 0.4), ("2 pass", 0.1),
    ("3 pass", 0.1), ("1 pass", 0.2), ("4 pass", 3.0), ("1 roll", 9.0),
)  # fmt: skip


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with borrowed_home(), tempfile.TemporaryDirectory() as frames:
        setup = Setup(seed=1)
        app = open_app(setup, "en", (1280, 720), headless=True)
        app.settings.hints = False
        tour = Tour(app, setup)
        for name in tour.screens(rounds=12):
            if name in STILLS:
                app.draw()
                pygame.image.save(app.ui.canvas.surface, FOLDER / f"{STILLS[name]}.jpg")

        app.window.resize((640, 360))
        app.frame(0)
        _picture_the_islands(app)
        sitting, count = tour.stage("island"), 0
        for _ in range(10):
            app.frame(0.1)
        for move, seconds in SCRIPT:
            sitting.play(parse_move(move))
            for _ in range(round(seconds * FRAMES_A_SECOND)):
                app.frame(1 / FRAMES_A_SECOND)
                pygame.image.save(app.ui.canvas.surface, Path(frames) / f"{count:04}.bmp")
                count += 1
        _make_gif(Path(frames), "tour.gif")
        _film_the_beach(app)
        app.close()


def _picture_the_islands(app: App) -> None:
    width, height = app.ui.canvas.size
    sheet = pygame.Surface((3 * width, 2 * height))
    for place, name in enumerate(ISLANDS):
        screens = Tour(app, Setup(paths.MAPS / f"{name}.tmx")).islands()
        for screen in screens:
            if screen == "island-late":
                app.draw()
                sheet.blit(app.ui.canvas.surface, (place % 3 * width, place // 3 * height))
    pygame.image.save(sheet, FOLDER / "islands.jpg")


def _film_the_beach(app: App) -> None:
    app.leave_match()
    with tempfile.TemporaryDirectory() as frames:
        count = 0
        for key, start in BEACH_GAMES.items():
            scene = beach_scene(app, key, [None] * 4, "sun")
            app.scenes.go(scene)
            while scene.bout.phase != "play" or scene.bout.run.activity.time < start:
                app.frame(0.1, painting=False)
            for _ in range(BEACH_SECONDS * FRAMES_A_SECOND):
                app.frame(1 / FRAMES_A_SECOND)
                pygame.image.save(app.ui.canvas.surface, Path(frames) / f"{count:04}.bmp")
                count += 1
        _make_gif(Path(frames), "beach.gif")


def _make_gif(frames: Path, name: str) -> None:
    palette = "split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none:diff_mode=rectangle"
    source = ["-framerate", str(FRAMES_A_SECOND), "-i", str(frames / "%04d.bmp")]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *source, "-vf", palette, str(FOLDER / name)], check=True)


if __name__ == "__main__":
    main()
