"""The files that the server hands out. A request only ever picks from this list, so no path is built from it."""

from functools import cache
from pathlib import Path
from typing import Final

from game.paths import ASSETS

WEB: Final = Path(__file__).parent / "web"
TYPES: Final = {
    ".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml", ".ttf": "font/ttf", ".mp4": "video/mp4", ".webm": "video/webm",
}  # fmt: skip
_PICTURES: Final = ("pieces", "portraits", "buildings", "emblems", "squares", "things", "hats", "beach", "kit")
_SCENERY: Final = ("backdrops/title", "backdrops/lobby", "backdrops/count")


@cache
def served() -> dict[str, Path]:
    files = {f"/{file.name}": file for file in WEB.iterdir() if file.suffix in (".js", ".css", ".mp4", ".webm")}
    for folder in _PICTURES:
        files |= {f"/{file.relative_to(ASSETS).as_posix()}": file for file in (ASSETS / "art" / folder).rglob("*.svg")}
    fonts = {
        "/display.ttf": ASSETS / "fonts" / "Fredoka-SemiBold.ttf",
        "/body.ttf": ASSETS / "fonts" / "Nunito-Bold.ttf",
    }
    scenery = {f"/art/{name}.svg": ASSETS / "art" / f"{name}.svg" for name in _SCENERY}
    return {"/": WEB / "index.html", **files, **fonts, **scenery}
