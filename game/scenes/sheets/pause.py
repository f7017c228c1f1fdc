"""The pause menu and its pages: the log, the dice, and ending the game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from pygame import FRect

from game.engine import events
from game.engine.luck import WAYS_TO_MOVE
from game.i18n import _, counted
from game.input.actions import Press
from game.present.panels.charts import draw_dice_chart
from game.present.panels.player_panel import draw_name_tag
from game.scenes.scene import Overlay
from game.scenes.sheets.help import HelpSheet
from game.scenes.sheets.seats import SeatsSheet, TableSheet
from game.scenes.sheets.settings import SettingsSheet
from game.ui.layout import columns, grid, inset, rows, strip
from game.ui.theme import DEEP_SEA, FOAM
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.scenes.play.game_screen import GameScreen

_LOG_LINES: Final = 12


class PauseSheet(TableSheet):
    name = "pause"

    def unhandled(self, press: Press) -> None:
        if press.action == "menu":
            self.close()

    def draw(self, ui: Ui) -> None:
        room, app, sitting, table = self.sheet(ui, _("Paused"), 1160, 720), self.app, self.sitting, self.table
        ui.button(
            "resume", _("Play on"), strip(room, 0, 96), self.close, tone="main", hotkey="back", default=True, size=44
        )
        not_in_play = None if table.people and not table.game.is_over else _("That cannot be done right now.")
        fixed_seats = _("That cannot be done right now.") if table.autosave is None else None
        pages: list[tuple[str, str, str, Callable[[], Overlay], str | None]] = [
            ("help", _("Rules"), "things/news", partial(HelpSheet, app, app.scenes.base.help_topic), None),
            ("log", _("What happened"), "squares/chance", partial(LogSheet, sitting), None),
            ("dice", _("Are the dice fair?"), "things/token", partial(DiceSheet, sitting), None),
            ("seats", _("Players"), "things/pad", partial(SeatsSheet, sitting), fixed_seats),
            ("settings", _("Settings"), "squares/utility", partial(SettingsSheet, app), None),
            ("finish", _("End the game"), "things/trophy", partial(FinishSheet, sitting), not_in_play),
        ]
        for box, (id, label, icon, page, refusal) in zip(grid(strip(room, 118, 320), 2, 3, 20), pages, strict=True):
            ui.button(id, label, box, partial(self._open, page), icon=icon, refusal=refusal, size=38)
        leave = _("Save and leave") if table.autosave and not table.autosave.failure else _("Leave without saving")
        ui.button("leave", leave, strip(room, room.h - 92, 92), app.go_home, tone="cool", size=38)

    def _open(self, page: Callable[[], Overlay]) -> None:
        self.app.scenes.open(page())


class LogSheet(TableSheet):
    name = "log"

    def __init__(self, sitting: "GameScreen") -> None:
        super().__init__(sitting)
        log = self.table.chronicle.log
        self._events = log[: len(log) - sitting.show.events_to_come][::-1]
        self._lines: list[tuple[str, bool]] = []
        self._page = 0

    def draw(self, ui: Ui) -> None:
        room, narrator = self.sheet(ui, _("What happened, newest first"), 1500, 960), self.sitting.narrator
        wanted = (self._page + 1) * _LOG_LINES
        while self._events and len(self._lines) <= wanted:
            event = self._events.pop(0)
            if line := narrator.line(event):
                self._lines.append((line, isinstance(event, events.RoundStarted)))
        shown = self._lines[wanted - _LOG_LINES : wanted] or [(_("Nothing yet."), False)]
        for place, (box, (line, heading)) in enumerate(
            zip(rows(inset(room, bottom=90), _LOG_LINES, 0), shown, strict=False)
        ):
            if place % 2 == 0:
                ui.canvas.panel(box, FOAM, 12, raised=False)
            if heading:
                ui.canvas.text(line, box, 34, DEEP_SEA)
            else:
                ui.canvas.prose(line, box.inflate(-30, 0))
        stepper = FRect(self.back_button(ui, room, default=True).topleft, (520, 72))
        ui.stepper("page", _("Page {page}", page=self._page + 1), stepper, self._turn, pages=True)

    def _turn(self, change: int) -> None:
        self._page = min(max(self._page + change, 0), max(len(self._lines) - 1, 0) // _LOG_LINES)


class DiceSheet(TableSheet):
    name = "dice"

    def draw(self, ui: Ui) -> None:
        room, rolled = self.sheet(ui, _("Are the dice fair?"), 1500, 900), self.table.chronicle.pips
        text = counted(
            "The bars show how far this game's {count} roll has moved. The dark lines show what fair dice give on "
            "average.",
            "The bars show how far this game's {count} rolls have moved. The dark lines show what fair dice give on "
            "average.",
            rolled.total(),
        )
        ui.canvas.prose(text, strip(room, 0, 110), 34, align="center")
        draw_dice_chart(ui.canvas, inset(room, 20, 120, 20, 96), rolled, WAYS_TO_MOVE)
        ui.canvas.prose(_("With the news icon, only one die counts."), self.back_button(ui, room, default=True))


class FinishSheet(TableSheet):
    """Rule 38: every person must agree."""

    name = "game-over"

    def __init__(self, sitting: "GameScreen") -> None:
        super().__init__(sitting)
        self._agreed: set[int] = set()

    def draw(self, ui: Ui) -> None:
        people = self.table.people
        room = self.sheet(ui, _("End the game now?"), 1200, 400 + 92 * len(people))
        ui.canvas.prose(
            _("If everyone agrees, the tokens are counted before the next roll."),
            strip(room, 0, 120),
            36,
            align="center",
        )
        for seat, box in zip(people, rows(inset(room, 0, 136, 0, 100), len(people), 16), strict=True):
            tag, answer = columns(box, 2, 24)
            draw_name_tag(ui.canvas, self.table.players[seat], tag, 40)
            if seat in self._agreed:
                ui.canvas.text(_("Agrees"), answer, 40, DEEP_SEA)
            elif self.table.devices[seat] is not None:
                ui.button(
                    f"agree-{seat}",
                    _("I agree"),
                    answer,
                    partial(self._agree, seat),
                    owner=self.table.devices[seat],
                    tone="danger",
                )
        self.back_button(ui, room, default=True)

    def _agree(self, seat: int) -> None:
        self._agreed.add(seat)
        if self._agreed >= set(self.table.people):
            self.table.finish_agreed = True
            self.sitting.errand = None
            for overlay in self.app.scenes.overlays[:]:
                overlay.close()
