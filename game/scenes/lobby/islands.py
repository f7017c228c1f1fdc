"""The sheet of islands to play on."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path
from typing import Final, NamedTuple

from pygame import FRect, Surface

from game import background, paths
from game.i18n import _, language
from game.present.island.drawing.preview import render_preview
from game.render.commands import Size
from game.render.pictures import BLANK
from game.scenes.lobby.setup import Setup
from game.scenes.lobby.stray_files import draw_strays_button
from game.scenes.scene import Overlay, Services
from game.scenes.sheets.dialogs import draw_spinner
from game.storage.files import FileProblem
from game.storage.islands import Island, load_island
from game.storage.islands.folder import maps_in, stray_island_files
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.layout import grid, inset, strip
from game.ui.theme import DEEP_SEA, FOAM, GOLD, WHITE
from game.ui.widgets import Ui
from game.wording.island_ideas import island_icon, island_line
from game.wording.rule_text import way_title

_ACROSS: Final = 3
_PER_PAGE: Final = 6
_PREVIEW: Final = 508, 196
_SHOWN_FIRST: Final = (
    "fortune-isle", "twin-lagoons", "mount-ember", "the-scatterings", "smugglers-cove", "turtle-bay",
)  # fmt: skip
"""The order of the first page."""


class _Loaded(NamedTuple):
    island: Island | FileProblem
    preview: Surface

    @property
    def pixel_count(self) -> int:
        return self.preview.width * self.preview.height


def island_files(chosen: Path) -> list[Path]:
    """The game's islands, then the player's own, then one given on the command line."""
    found = [
        *(paths.MAPS / f"{name}.tmx" for name in _SHOWN_FIRST),
        *maps_in(paths.MAPS),
        *maps_in(paths.data_folder() / "islands"),
    ]
    return [file for file in dict.fromkeys([*found, chosen]) if file != paths.MAPS / "template.tmx" or file == chosen]


def _changed_at(file: Path) -> int | None:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return None


def _load_with_preview(file: Path, size: Size) -> _Loaded:
    try:
        island = load_island(file)
        return _Loaded(island, render_preview(island, size))
    except FileProblem as problem:
        return _Loaded(problem, BLANK)


class Previews:
    """Islands read and drawn on another thread, ahead of the sheet that shows them."""

    def __init__(self, chosen: Path) -> None:
        self.files = island_files(chosen)
        self.stamps = [(file, _changed_at(file)) for file in self.files]

    def page_of(self, file: Path) -> int:
        return self.files.index(file) // _PER_PAGE

    def prepare(self, canvas: Canvas, page: int) -> None:
        for file in self.files_on(page):
            canvas.pictures.prepare({(self, file): self._loader(canvas, file)})

    def files_on(self, page: int) -> list[Path]:
        return self.files[page * _PER_PAGE :][:_PER_PAGE]

    def get(self, canvas: Canvas, file: Path) -> _Loaded | None:
        return canvas.pictures.get((self, file), self._loader(canvas, file), "long")

    def _loader(self, canvas: Canvas, file: Path) -> Callable[[], _Loaded]:
        return partial(_load_with_preview, file, canvas.pixels(FRect((0, 0), _PREVIEW)).size)


class IslandSheet(Overlay):
    name = "islands"

    def __init__(self, app: Services, setup: Setup, previews: Previews) -> None:
        super().__init__(app)
        self.setup, self._previews = setup, previews
        self._page = previews.page_of(setup.map_file)
        self._strays = background.start(partial(stray_island_files, paths.data_folder() / "islands"))

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, self.title(), 1728, 972)
        shown = self._previews.files_on(self._page)
        for box, file in zip(
            grid(inset(room, top=-8, bottom=88), _ACROSS, _PER_PAGE // _ACROSS, 20), shown, strict=False
        ):
            self._draw_island(ui, file, self._previews.get(ui.canvas, file), box)
        row = self.back_button(ui, room)
        self.pager(ui, row, self._page, self._pages, self._turn_to)
        draw_strays_button(self.app, self._strays, inset(row, left=row.w - 640))

    def title(self) -> str:
        return _("Choose an island")

    def way_on(self, island: Island) -> str:
        return island.character.way

    def card(self, ui: Ui, file: Path, usual: Control) -> Control:
        return usual

    @property
    def _pages(self) -> int:
        return ceil(len(self._previews.files) / _PER_PAGE)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _draw_island(self, ui: Ui, file: Path, loaded: _Loaded | None, box: FRect) -> None:
        canvas, frame = ui.canvas, strip(box, 12, _PREVIEW[1], 14)
        if loaded is None:
            canvas.panel(box, FOAM, 28)
            draw_spinner(ui, frame.center)
            return
        (island, preview), chosen = loaded, file == self.setup.map_file
        refusal = island.cause if isinstance(island, FileProblem) else None
        title = file.name if isinstance(island, FileProblem) else island.title_in(language())
        control = Control(str(file), title, box, partial(self._choose, island), refusal=refusal, default=chosen)
        ink = ui.surface(self.card(ui, file, control), GOLD if chosen else FOAM, 28)
        if isinstance(island, FileProblem):
            canvas.text(title, strip(box, 8, 52, 14), 40, ink)
            canvas.prose(island.cause, inset(box, 16, 62, 16, 12), colour=ink, align="center")
            return
        stretch = canvas.pixels(frame).w / preview.width
        canvas.sprite(preview, frame.center, stretch=(stretch, stretch))
        heading = strip(box, 212, 50, 16)
        if way := self.way_on(island):
            tag = inset(heading, heading.w - 170, 4, 0, 4)
            canvas.panel(tag, DEEP_SEA, 21, raised=False)
            canvas.text(way_title(way), tag.inflate(-20, 0), 30, WHITE)
            heading = inset(heading, right=tag.w + 8)
        canvas.text(title, heading, 42, ink, "left")
        canvas.image(island_icon(island), (box.x + 48, box.y + 304), 56)
        canvas.prose(island_line(island), inset(box, 92, 262, 18, 10), colour=ink)

    def _choose(self, island: Island | FileProblem) -> None:
        if isinstance(island, Island):
            self.setup.choose_island(island)
        self.close()
