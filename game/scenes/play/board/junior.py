"""Junior's board: any question is at most three picture cards, and each is spoken aloud."""

from dataclasses import replace
from typing import Final

from pygame import FRect

from game.i18n import _, money
from game.input.actions import Press
from game.present.palette import piece_colour
from game.present.panels.effect_pictures import draw_pictures, draw_price
from game.present.panels.figure import draw_figure
from game.present.panels.picture_words import draw_coins
from game.present.panels.player_panel import draw_chip
from game.questions.junior import for_junior
from game.questions.question import Answer, Deed, Question
from game.scenes.play.board.board import BoardScene
from game.scenes.play.game_screen import GameScreen
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_symbol
from game.ui.layout import around, columns, inset, strip
from game.ui.theme import GOLD, JUNGLE, PAPER, SAFE
from game.ui.widgets import Ui

_TRAY: Final = FRect(96, 610, 1728, 280)
_TRAY_INLAND: Final = _TRAY.move(0, -170)
"""While the whole island is in view, so that it hides no piece."""
_CARD: Final = 300
_SMALL_CARD: Final = 190
"""For the roll, which comes every turn and should leave the island in view."""
_GAP: Final = 28
_MOST_TOKENS: Final = 12
_TOKEN: Final = 46


class JuniorScene(BoardScene):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._spoken = "", ""
        """The keys of the question and of the card that the host spoke of last."""

    def hint(self) -> str | None:
        return None

    def update(self, dt: float) -> None:
        asked = self.screen.asked()
        if self.look and asked and self.screen.owner_of(asked.seat) not in (None, self.look.device):
            self.look = None  # it hides the cards, so nobody may do it to another player
        super().update(dt)
        if self.app.scenes.top is self and (question := self._cards()):
            self._speak_of_focus(question)

    def points_at_things(self) -> bool:
        return super().points_at_things() and self._cards() is None  # a deed's card would lie under them

    def unhandled(self, press: Press) -> None:
        if press.action == "back" and self.screen.follow_up():
            self.screen.leave_follow_up()
        else:
            super().unhandled(press)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not (question := self._cards()):
            return
        seat = question.seat
        is_roll = any(answer.throws_dice for answer in question.answers)
        count, rise = len(question.answers), ui.rise(self.age)
        if is_roll:
            boxes = columns(self._small_tray(count).move(0, rise), count, _GAP)
            purse = FRect(0, 0, _CARD, _TRAY.h).move_to(bottomright=(boxes[-1].right, boxes[-1].top - _GAP))
        else:
            purse, *boxes = columns(self._tray(question).move(0, rise), count + 1, _GAP, _CARD)
        for answer, box in zip(question.answers, boxes, strict=True):
            self._draw_card(ui, question, answer, box)
        focused = self.focused_answer(question)
        spent = focused.cost if focused else 0
        if spent or not is_roll:
            self._draw_purse(ui.canvas, seat, purse.clamp(SAFE), spent)
        if self.screen.follow_up():
            back = FRect(boxes[-1].right + 24, boxes[-1].bottom - 110, 110, 110)
            ui.button(
                "back", _("Back"), back, self.screen.leave_follow_up, owner=self.screen.owner_of(seat), symbol="undo"
            )

    def _tray(self, question: Question) -> FRect:
        is_close_up = isinstance(question.subject, Deed) and not self.app.ui.still
        return _TRAY if is_close_up else _TRAY_INLAND

    def _small_tray(self, count: int) -> FRect:
        """In the corner, unless the track runs there."""
        track = self.screen.island.layout.track
        middle = around(track.bounds.center, count * (_SMALL_CARD + _GAP) - _GAP, _SMALL_CARD)
        corner = middle.move_to(bottomright=_TRAY.bottomright)
        return min(corner, middle, key=lambda tray: len(tray.collidelistall(track.boxes)))

    def _cards(self) -> Question | None:
        """What is asked, if the one who answers is at the TV."""
        asked = self.screen.asked()
        if asked is None or self.look or self.screen.owner_of(asked.seat) is None:
            return None
        return for_junior(self.screen.follow_up() or asked)

    def _speak_of_focus(self, question: Question) -> None:
        focused = self.focused_answer(question)
        if not focused or not focused.host_line or self._spoken == (question.key, focused.key):
            return
        is_new = self._spoken[0] != question.key and not self.screen.follow_up()
        if not (is_new and self.app.announcer.talking):  # a new question waits for the host to finish
            self._spoken = question.key, focused.key
            self.app.announcer.say(focused.host_line)

    def _draw_card(self, ui: Ui, question: Question, answer: Answer, box: FRect) -> None:
        canvas = ui.canvas
        control = replace(self.answer_control(question.seat, answer, box), default=answer is question.answers[0])
        canvas.cover(box)
        ink = ui.surface(control, GOLD if control.id in self.controls.lit else PAPER, 34)
        if not answer.cost:
            label = strip(box, box.h * 0.75, max(box.h * 0.2, 42), 10)
            draw_pictures(canvas, answer.pictures, strip(box, box.h * 0.07, box.h * 0.66, 16))
            canvas.text(answer.label, label, 38, ink)
            return
        has_tokens = answer.tokens > 0 and box.h > _SMALL_CARD
        picture = strip(box, 12, box.h * (0.46 if has_tokens else 0.56), 16)
        draw_pictures(canvas, answer.pictures, picture)
        if answer.square is not None:
            corner = around((box.x + 40, box.y + 40), 52, 52)
            draw_chip(canvas, self.latest, self.screen.island.styles, answer.square, corner)
        draw_price(canvas, answer.cost, strip(box, picture.h + 16, box.h * 0.22, 16))
        if has_tokens:
            _draw_tokens(canvas, min(answer.tokens, _MOST_TOKENS), strip(box, box.h - 68, _TOKEN, 16))

    def _draw_purse(self, canvas: Canvas, seat: int, box: FRect, spent: int) -> None:
        player, cash = self.match.players[seat], self.latest.cash[seat]
        canvas.cover(box)
        canvas.panel(box, PAPER, 34, edge=piece_colour(player.piece), raised=False)
        draw_figure(canvas, player, (box.x + box.w * 0.2, box.y + 14), box.h * 0.4)
        draw_coins(canvas, cash, inset(box, 16, 16, 16, 52), spent)
        canvas.text(money(cash), strip(box, box.h - 52, 44, 14), 34)


def _draw_tokens(canvas: Canvas, count: int, row: FRect) -> None:
    """After a plus. They overlap only when the row is full."""
    step = min(_TOKEN, (row.w - 2 * _TOKEN) / max(count - 1, 1))
    first = row.centerx + (_TOKEN - step * (count - 1)) / 2
    draw_symbol(canvas, "plus", (first - _TOKEN, row.centery), JUNGLE, 1.1)
    for token in range(count):
        canvas.image("things/token", (first + token * step, row.centery), _TOKEN)
