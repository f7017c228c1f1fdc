"""What a continued game opens with: who leads, what happened last, and who the game waits for."""

from typing import Final

from pygame import FRect

from game.i18n import _, money
from game.input.actions import Pointer, Press, Signal
from game.present.palette import piece_colour
from game.present.panels.figure import draw_figure
from game.present.player_names import short_title
from game.remote.page import Page, buttons
from game.remote.phone import Phone
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sheets.seats import TableSheet
from game.ui.layout import columns, inset, rows, strip
from game.ui.theme import DEEP_SEA, FOAM, GOLD, SAND, STORM, WHITE, ink_on, mix
from game.ui.widgets import Ui
from game.wording.recap_text import LINES, awaited_seats, awaited_text, lead_text, leaders, recap_lines

SECONDS: Final = 8.0


class RecapSheet(TableSheet):
    """It pauses the game, so the computers and the auction clock wait."""

    name = "recap"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._lines = recap_lines(self.match)

    def update(self, dt: float) -> None:
        if self.age > SECONDS:
            self.close()

    def intercept(self, signal: Signal) -> bool:
        """The button takes the rest, so that the press which opened the game does not close this too."""
        pressed = isinstance(signal, Press) and signal.action in ("back", "menu")
        clicked = isinstance(signal, Pointer) and signal.clicked and self.age > 0.6
        if pressed or clicked:
            self.close()
        return pressed or clicked

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        if self.screen.seats_of(phone.device):
            page.dock.append(buttons([page.button("play-on", _("Play on"), self.close, tone="main")]))

    def draw(self, ui: Ui) -> None:
        canvas, narrator, standings = ui.canvas, self.screen.narrator, self.match.shows_standings
        view = narrator.view
        room = self.sheet(ui, self._title(), 1560, 930)
        canvas.text(lead_text(narrator, standings), strip(room, -6, 64), 48, DEEP_SEA)
        ahead = leaders(view, standings)
        for seat, box in enumerate(columns(strip(room, 70, 320), len(view.roles), 16, 340)):
            self._draw_player(ui, seat, box, seat in ahead)
        story = strip(room, 408, 240)
        canvas.panel(story, SAND, 22, raised=False)
        canvas.text(_("What happened last"), strip(story, 8, 52, 24), 38, DEEP_SEA)
        for line, box in zip(self._lines, rows(inset(story, 24, 62, 24, 12), LINES, 0), strict=False):
            canvas.prose(line, box, 36, align="center")
        self._draw_awaited(ui, strip(room, room.h - 100, 100))

    def _title(self) -> str:
        view = self.screen.playback.view
        if limit := view.rules.round_limit:
            return _("Welcome back to round {number} of {count}", number=view.round, count=limit)
        return _("Welcome back to round {number}", number=view.round)

    def _draw_player(self, ui: Ui, seat: int, box: FRect, leads: bool) -> None:
        canvas, view, player = ui.canvas, self.screen.playback.view, self.match.players[seat]
        colour = piece_colour(player.piece)
        canvas.panel(box, mix(GOLD, WHITE, 0.7) if leads else FOAM, 22, edge=GOLD if leads else None, raised=False)
        draw_figure(canvas, player, (box.centerx, box.y + 158), 124, "cheer" if leads else "idle", ui.time)
        tag = strip(box, 162, 50, 10)
        canvas.panel(tag, colour, 16, raised=False)
        canvas.text(short_title(player), tag.inflate(-14, -2), 36, ink_on(colour))
        if self.match.shows_standings:
            tokens = "things/trophy", str(view.scores()[seat])
        else:
            tokens = "things/token", str(view.tokens[seat])
        figures = tokens, ("things/coin", money(view.cash[seat]))
        for (picture, figure), row in zip(figures, rows(inset(box, 0, 218, 0, 8), 2, 0), strict=True):
            canvas.image(picture, (row.centerx - 76, row.centery), 40)
            canvas.text(figure, FRect(row.centerx - 46, row.y, 176, row.h), 36, align="left")

    def _draw_awaited(self, ui: Ui, row: FRect) -> None:
        canvas, seats = ui.canvas, awaited_seats(self.match)
        if len(seats) == 1:
            piece = self.match.players[seats[0]].piece
            colour, picture = piece_colour(piece), f"pieces/{piece}"
        else:
            colour, picture = DEEP_SEA, "things/gavel" if seats else "things/trophy"
        plate = inset(row, right=384)
        canvas.panel(plate, colour, 26, raised=False)
        canvas.image(picture, (plate.x + 66, plate.centery), 92)
        text = awaited_text(self.screen.narrator, self.match)
        if len(seats) > 1:  # five long names need two lines
            canvas.prose(text, inset(plate, 130, 4, 20, 4), 40, ink_on(colour))
        else:
            canvas.text(text, inset(plate, 130, 4, 20, 4), 52, ink_on(colour), "left")
        button = FRect(row.right - 360, row.y, 360, 80)
        ui.button("play-on", _("Play on"), button, self.close, tone="main", default=True, size=42, commits=True)
        time_left = FRect(button.x + 12, row.bottom - 10, max((button.w - 24) * (1 - self.age / SECONDS), 10), 10)
        if not ui.still:
            canvas.panel(time_left, STORM, 5, raised=False)
