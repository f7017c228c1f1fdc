"""The game so far: the log, and the dice."""

from typing import Final

from pygame import FRect

from game.engine import events
from game.engine.luck import WAYS_TO_MOVE
from game.i18n import _, counted
from game.match.chronicle import Chronicle
from game.present.panels.charts import draw_dice_chart
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sheets.seats import TableSheet
from game.ui.layout import inset, rows, strip
from game.ui.theme import DEEP_SEA, FOAM
from game.ui.widgets import Ui

_LOG_LINES: Final = 12


class LogSheet(TableSheet):
    name = "log"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        log = self.match.history.log
        self._events = log[: len(log) - screen.playback.events_to_come][::-1]
        self._lines: list[tuple[str, bool]] = []
        self._page = 0

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("What happened, newest first"), 1500, 960)
        narrator = self.screen.narrator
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

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._pips = Chronicle(self.match.history).pips

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("Are the dice fair?"), 1500, 900)
        rolled = self._pips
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
