"""Drafting a trade on the TV."""

from collections.abc import Hashable
from functools import partial
from math import ceil
from typing import Final

from game.i18n import N_, _, money
from game.present.palette import PIECE_COLOURS
from game.present.panels import trade_table
from game.present.panels.trade_table import NAMED_FROM, PER_PAGE, STATUS, draw_status
from game.present.player_names import short_title
from game.questions.edit import Edit
from game.questions.question import Answer
from game.questions.trade_editor import SIDES, Side, TradeEditor
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.stages.offer import BUTTONS, TradeTableScene
from game.scenes.sheets.dialogs import NumberPad
from game.ui.controls import Control
from game.ui.layout import columns
from game.ui.theme import FOAM, GOLD
from game.ui.widgets import Ui

CASH_STEP: Final = 50
_PLACES: Final[dict[Side, int]] = {"give": 0, "get": 1}


class TradeScene(TradeTableScene):
    """With `settles`, the offer is deeds in place of the debt."""

    name = "trade"
    subtitle_box = STATUS

    def __init__(self, screen: GameScreen, settles: bool = False) -> None:
        super().__init__(screen)
        assert screen.editing
        self.seat, self.settles = screen.editing.seat, settles
        self._pages: dict[Side, int] = {"give": 0, "get": 0}
        if settles:
            self.editor.aim_at_creditor()

    @property
    def editor(self) -> TradeEditor:
        return TradeEditor(self.match, self.seat)

    def moment(self) -> Hashable:
        return None

    def hint(self) -> str | None:
        return None if self.editor.has_deeds else N_("Pick deeds from either side, and add cash to even things out.")

    def update(self, dt: float) -> None:
        self.table.update(dt, self.editor.offer, self.app.ui.still)
        super().update(dt)

    def draw(self, ui: Ui) -> None:
        editor, owner = self.editor, self.screen.owner_of(self.seat)
        self.draw_table(ui, editor.offer)
        send = editor.send()
        if owner is None or send is None:
            return
        sides: tuple[Side, ...] = ("give",) if self.settles else ("give", "get")
        for side in sides:
            self._draw_deeds(ui, editor, side)
            self._draw_cash(ui, editor, side)
        if not self.settles and len(self.match.players) > 2:
            self._draw_partner(ui, editor)
        self._draw_status(ui, editor, send, self.controls.focused(owner))
        back, middle, go = columns(BUTTONS, 3, 24, 500)
        if price := editor.take_price():
            ui.button(price.key, price.label, middle, price.act, owner=owner, tone="cool", icon=price.icon)
        ui.button("back", _("Back"), back, self.screen.close_editor, owner=owner, hotkey="back")
        self.answer_button(
            ui, self.seat, send, go, id="offer", act=partial(self._send, send), hotkey="alt", tone="main"
        )

    def _draw_deeds(self, ui: Ui, editor: TradeEditor, side: Side) -> None:
        owner = self.screen.owner_of(self.seat)
        deeds = editor.deeds(side)
        cells = trade_table.SIDES[_PLACES[side]].cells(len(deeds))
        pages = max(ceil(len(deeds) / PER_PAGE), 1)
        first = self._pages[side] % pages * PER_PAGE
        for edit, box in zip(deeds[first : first + PER_PAGE], cells, strict=False):
            assert edit.square is not None
            control = Control(edit.key, edit.label, box, partial(self._pick, edit), owner, refusal=edit.barred)
            ink = ui.surface(control, GOLD if edit.on else FOAM, 14)
            self.table.draw_deed(ui.canvas, editor.view, edit.square, box, bool(edit.on), ink)
        if pages > 1:
            turn = partial(self._turn_page, side)
            ui.button(f"page-{_PLACES[side]}", _("More"), cells[-1], turn, owner=owner, symbol="right", tone="cool")

    def _draw_cash(self, ui: Ui, editor: TradeEditor, side: Side) -> None:
        place, cash = _PLACES[side], editor.bundle(side).cash
        less, exact, more = trade_table.SIDES[place].cash
        button = partial(ui.button, owner=self.screen.owner_of(self.seat))
        change = partial(editor.set_cash, side)
        step = self.latest.coinage.of(CASH_STEP)
        button(f"less-{place}", "−", less, partial(change, cash - step), symbol="minus", tone="cool")
        button(f"cash-{place}", money(cash), exact, partial(self._ask_for_cash, side), icon="things/coin")
        button(f"more-{place}", "+", more, partial(change, cash + step), symbol="plus", tone="cool")

    def _draw_partner(self, ui: Ui, editor: TradeEditor) -> None:
        """One button, which goes on to the next player."""
        partners = editor.partners()
        player = self.match.players[editor.offer.to]
        chosen = next(place for place, partner in enumerate(partners) if partner.on)
        following = partners[(chosen + 1) % len(partners)]
        owner = self.screen.owner_of(self.seat)
        box = trade_table.SIDES[1].header
        ink = ui.surface(
            Control("partner", short_title(player), box, following.act, owner, "next"), PIECE_COLOURS[player.piece]
        )
        self.table.draw_partner(ui.canvas, player, ink)

    def _draw_status(self, ui: Ui, editor: TradeEditor, send: Answer, focus: Control | None) -> None:
        deeds = {edit.key: edit for side in SIDES for edit in editor.deeds(side)}
        is_a_small_tile = focus is not None and focus.id in deeds and focus.rect.w < NAMED_FROM
        if focus and is_a_small_tile and not focus.refusal:
            draw_status(ui.canvas, f"{focus.label} · {deeds[focus.id].detail}", bad=False)
            return
        refusal = focus.refusal if focus and focus.refusal else send.barred
        draw_status(ui.canvas, refusal or _("Ready to offer."), bad=bool(send.barred) and editor.has_deeds)

    def _pick(self, edit: Edit) -> None:
        edit.act()
        self.app.audio.play("card")

    def _turn_page(self, side: Side) -> None:
        self._pages[side] += 1

    def _ask_for_cash(self, side: Side) -> None:
        def set_cash(amount: int) -> None:
            self.editor.set_cash(side, amount)

        most = self.latest.cash[self.editor.owner(side)]
        self.app.scenes.open(NumberPad(self.app, _("Cash"), range(most + 1), set_cash, self.screen.owner_of(self.seat)))

    def _send(self, send: Answer) -> None:
        if self.screen.choose(self.seat, send):
            self.screen.close_editor()
