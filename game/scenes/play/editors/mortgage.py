"""Raising cash: all of a player's deeds at once, each with what it would bring."""

from collections.abc import Hashable
from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from game.i18n import _, money
from game.present.panels import deed_card
from game.present.panels.player_panel import draw_chip, draw_name_tag
from game.questions.edit import Edit
from game.questions.plan_editor import PlanEditor, plan_editor
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.ui.controls import Control
from game.ui.glyphs import draw_symbol
from game.ui.layout import around, columns, grid, inset, rows, strip
from game.ui.theme import BRICK, DEEP_SEA, FOAM, GOLD, INK, JUNGLE, PAPER, SAFE, WHITE
from game.ui.widgets import Ui
from game.wording import names

_SHEET: Final = FRect(SAFE.x, SAFE.top, 1270, SAFE.h)
_SIDE: Final = FRect(SAFE.right - deed_card.SIZE[0], SAFE.top, deed_card.SIZE[0], SAFE.h)
_DEEDS: Final = strip(_SHEET, 126, 590, 30)
_DRAFT: Final = strip(_SHEET, 724, 76, 30)
_STATUS: Final = strip(_SHEET, 804, 52, 30)
_MOST_LARGE: Final = 8
_A_PAGE: Final = 15


class MortgageScene(PlayScene):
    name = "mortgage"
    music = "board"
    help_topic = "debt"
    subtitle_box = inset(_SIDE, top=760)

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        assert screen.editing
        self.seat = screen.editing.seat
        self._page = 0
        self._first = self.editor.first_to_pledge()
        """Where the focus starts."""
        self._in_view = self._first
        """The deed whose card is up."""

    @property
    def editor(self) -> PlanEditor:
        return plan_editor(self.match, self.seat)

    def moment(self) -> Hashable:
        return None

    def draw(self, ui: Ui) -> None:
        canvas, editor, owner = ui.canvas, self.editor, self.screen.owner_of(self.seat)
        self.screen.island.draw(canvas, editor.after, None, whole=True, dim=True)
        canvas.labels.clear()
        canvas.panel(_SHEET, PAPER, 36)
        self._draw_header(ui)
        if owner is None:
            return
        edits = [editor.cash_from(deed) for deed in editor.deeds]
        pages = max(ceil(len(edits) / _A_PAGE), 1)
        cells = grid(_DEEDS, 2, 4, 18) if len(edits) <= _MOST_LARGE else grid(_DEEDS, 3, 5, 16)
        for edit, box in zip(edits[self._page % pages * _A_PAGE :], cells, strict=False):
            self._draw_deed(ui, editor, edit, box)
        self._draw_buttons(ui, editor, pages)
        focus = self.controls.focused(owner)
        focused = next((edit for edit in edits if focus and edit.key == focus.id), None)
        if focused:
            self._in_view = focused.square
        refusal = focused.barred if focused else None
        canvas.prose(" • ".join(editor.last_steps()), _DRAFT, 30, DEEP_SEA, "center")
        canvas.panel(_STATUS, BRICK if refusal else INK, 26, raised=False)
        canvas.prose(refusal or editor.status, _STATUS.inflate(-40, -6), 32, WHITE, "center")
        self._draw_side(ui, editor)

    def _draw_header(self, ui: Ui) -> None:
        header = strip(_SHEET, 16, 92, 14)
        ui.canvas.panel(header, DEEP_SEA, 26, raised=False)
        draw_name_tag(ui.canvas, self.match.players[self.seat], FRect(header.x + 12, header.y + 12, 300, 68))
        needs_cash = self.latest.is_raising_cash(self.seat)
        heading = _("Choose what to sell or mortgage.") if needs_cash else _("Sell, mortgage, or lift a mortgage.")
        ui.canvas.text(heading, inset(header, 330, 4, 100, 4), 46, WHITE)
        self.help_button(ui, FRect(header.right - 84, header.y + 10, 72, 70))

    def _draw_deed(self, ui: Ui, editor: PlanEditor, edit: Edit, box: FRect) -> None:
        canvas, deed = ui.canvas, edit.square
        assert deed is not None
        name = names.square_name(editor.before.board, deed)
        owner = self.screen.owner_of(self.seat)
        make = partial(self._make, edit)
        control = Control(edit.key, name, box, make, owner, refusal=edit.barred, default=deed == self._first)
        ink = ui.surface(control, GOLD if edit.on else FOAM)
        side = min(box.h - 44, 84)
        chip = around((box.x + 14 + side / 2, box.centery - 2), side, side)
        draw_chip(canvas, editor.after, self.screen.island.styles, deed, chip)
        above, below = rows(inset(box, side + 26, 8, 10, 12), 2, 0)
        canvas.text(name, above, 36, ink, "left")
        canvas.prose(edit.label, below, 34, ink, "left")
        if edit.on:
            canvas.panel(around((box.right - 6, box.y + 4), 36, 36), JUNGLE, 18, raised=False)
            draw_symbol(canvas, "tick", (box.right - 6, box.y + 4), WHITE, 0.9)

    def _draw_buttons(self, ui: Ui, editor: PlanEditor, pages: int) -> None:
        button = partial(ui.button, owner=self.screen.owner_of(self.seat))
        back, middle, go = columns(strip(_SHEET, 872, 76, 30), 3, 20)
        if undo := editor.undo():
            button("undo", undo.label, back, undo.act, hotkey="back")
        else:
            button("undo", _("Back"), back, self.screen.close_editor, hotkey="back")
        if pages > 1:
            button("more", _("More"), middle, self._turn_page, hotkey="next", tone="cool")
        if confirm := editor.answer("plan"):
            act = partial(self.screen.confirm_plan, self.seat, confirm)
            self.answer_button(ui, self.seat, confirm, go, id="confirm", act=act, hotkey="alt", tone="main")

    def _draw_side(self, ui: Ui, editor: PlanEditor) -> None:
        """The cash that the draft would leave, and the card of the deed in view."""
        canvas, purse = ui.canvas, strip(_SIDE, 0, 130)
        canvas.panel(purse, PAPER, 30)
        canvas.image("things/coin", (purse.x + 66, purse.centery - 2), 84)
        canvas.text(money(editor.after.cash[self.seat]), inset(purse, 120, 4, 16, 8), 72)
        if self._in_view is not None:
            styles, corner = self.screen.island.styles, (_SIDE.x, purse.bottom + 24)
            deed_card.draw_deed_card(canvas, editor.after, styles, self.match.players, self._in_view, corner)

    def _turn_page(self) -> None:
        self._page += 1

    def _make(self, edit: Edit) -> None:
        edit.act()
        self.app.audio.play("card")
