"""Junior's summary: each player in turn is given a medal, and then they all cheer together."""

import math
from dataclasses import replace
from typing import Final

from pygame import FRect

from game.i18n import _
from game.match.review import Review
from game.present.island.props.atmosphere import draw_confetti
from game.present.panels.figure import draw_figure
from game.present.panels.player_panel import draw_name_tag
from game.scenes.play.ending.summary import SummaryScene
from game.scenes.play.game_screen import GameScreen
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.layout import around, columns, strip
from game.ui.theme import DEEP_SEA, GOLD, HEIGHT, PAPER, SAFE, WIDTH, Point
from game.ui.tween import overshoot
from game.ui.widgets import Ui
from game.wording.feat_text import FEAT_PICTURES, award_title, figure_text

MEDAL_SECONDS: Final = 3.5
_POP_SECONDS: Final = 0.5
_LINE_UP: Final = FRect(SAFE.x, 160, SAFE.w, 760)
_BUTTONS: Final = around((SAFE.centerx, 984), 1000, 84)


class MedalsScene(SummaryScene):
    def __init__(self, screen: GameScreen, reviewed: Review) -> None:
        super().__init__(screen, reviewed)
        self.moments = []  # who paid rent to whom is nothing for a child to end on
        self._to_come = list(self._awards)
        """The seats that have not had their moment, the one on stage first."""
        self._on_stage_for = 0.0

    def update(self, dt: float) -> None:
        if self._on_stage_for == 0 and self._to_come:
            self.app.audio.play("fanfare")
        self._on_stage_for += dt
        if self._to_come and self._on_stage_for > MEDAL_SECONDS:
            self._call_the_next()

    def _call_the_next(self) -> None:
        self._to_come = self._to_come[1:]
        self._on_stage_for = 0
        if not self._to_come:
            self.app.announcer.say("well_done")

    def draw(self, ui: Ui) -> None:
        ui.canvas.backdrop("count")
        if not ui.still:
            draw_confetti(ui.canvas, self.age, FRect(0, 0, WIDTH, HEIGHT))
        if self._to_come:
            self._draw_on_stage(ui, self._to_come[0])
            skip = FRect(1524, 942, 300, 84)
            ui.button("next", _("Next"), skip, self._call_the_next, tone="main", default=True, size=40)
        else:
            self._draw_line_up(ui)
            self._draw_ways_on(ui, _BUTTONS)

    def _growth(self, ui: Ui) -> float:
        return 1 if ui.still else overshoot(self._on_stage_for / _POP_SECONDS)

    def _in_new_hat(self, seat: int) -> Player:
        player, hats = self.match.players[seat], self.app.book.new_hats.get(seat)
        return replace(player, hat=hats[0]) if hats else player

    def _draw_on_stage(self, ui: Ui, seat: int) -> None:
        canvas, award = ui.canvas, self._awards[seat]
        _draw_heading(canvas, award_title(award))
        draw_figure(canvas, self._in_new_hat(seat), (640, 800), 440, "cheer", ui.time)
        draw_name_tag(canvas, self.match.players[seat], around((640, 860), 440, 84), 48)
        self._draw_medal(ui, seat, (1260, 490), 620)
        words = around((1260, 860), 620, 84)
        canvas.panel(words, PAPER, 26)
        canvas.text(figure_text(award.feat, award.figure), words.inflate(-30, -10), 44, DEEP_SEA)

    def _draw_line_up(self, ui: Ui) -> None:
        canvas = ui.canvas
        _draw_heading(canvas, _("Well done, everyone!"))
        for seat, box in zip(self._awards, columns(_LINE_UP, len(self._awards), 16, 440), strict=True):
            self._draw_medal(ui, seat, (box.centerx, box.y + 160), 320)
            draw_figure(canvas, self._in_new_hat(seat), (box.centerx, box.y + 615), 250, "cheer", ui.time + seat / 3)
            plate = strip(box, 620, 140)
            canvas.panel(plate, PAPER, 24)
            draw_name_tag(canvas, self.match.players[seat], strip(plate, 10, 58, 10))
            canvas.text(award_title(self._awards[seat]), strip(plate, 72, 56, 10), 36, DEEP_SEA)
            if self.app.book.new_hats.get(seat):
                tag = around((box.centerx, plate.y - 24), 220, 48)
                canvas.panel(tag, GOLD, 24, raised=False)
                canvas.text(_("New hat!"), tag.inflate(-20, -2), 32)

    def _draw_medal(self, ui: Ui, seat: int, centre: Point, size: float) -> None:
        growth = self._growth(ui)
        x, y = centre[0], centre[1] + 6 * math.sin(ui.time * 2 + seat)
        ui.canvas.image("things/medal", (x, y), size, stretch=(growth, growth))
        face = x, y - size * 0.1 * growth
        ui.canvas.image(FEAT_PICTURES[self._awards[seat].feat], face, size * 0.42, stretch=(growth, growth))


def _draw_heading(canvas: Canvas, words: str) -> None:
    box = around((SAFE.centerx, SAFE.top + 48), 1000, 96)
    canvas.panel(box, GOLD, 48)
    canvas.text(words, box.inflate(-60, -10), 60)
