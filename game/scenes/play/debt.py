"""A debt: what is owed, and the least harmful way to raise it."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, Final

from pygame import FRect

from game.bots.raising import plan_to_raise
from game.engine import Move, moves, steps
from game.engine.moves import Bundle, Offer
from game.engine.rules.debt import can_raise
from game.engine.steps import BANK
from game.i18n import _, counted, money
from game.match.draft import Draft
from game.present.panels.player_panel import draw_chip
from game.scenes.play.build import BuildScene
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.trade import OfferScene
from game.scenes.sheets.dialogs import Question
from game.ui.layout import columns, inset, rows, strip
from game.ui.theme import BRICK, DEEP_SEA, FOAM, PAPER, WHITE, Point
from game.ui.widgets import Ui
from game.wording.refusal_text import refusal_text

if TYPE_CHECKING:
    from game.scenes.play.game_screen import GameScreen

_SHEET: Final = FRect(500, 70, 1300, 830)
_MOST_LINES: Final = 5


class DebtScene(PlayScene):
    name = "debt"
    music = "board"
    help_topic = "debt"
    subtitle_box = FRect(500, 926, 1300, 100)

    def __init__(self, sitting: "GameScreen") -> None:
        super().__init__(sitting)
        self._planned: tuple[int, list[Move], Draft] | None = None
        if isinstance(debt := self.game.step, steps.Debt):
            self.app.audio.play("debt")
            self.app.announcer.say("debt", self.name_of(debt.debtor), self.game.state.roles[debt.debtor])

    def draw(self, ui: Ui) -> None:
        debt, canvas, state = self.game.step, ui.canvas, self.game.state
        self.draw_island(ui, dim=True)
        self.menu_button(ui, FRect(96, 948, 164, 78))
        if not isinstance(debt, steps.Debt):
            return
        seat, means = debt.debtor, can_raise(state, debt.debtor)
        canvas.panel(_SHEET, PAPER, 36)
        header = strip(_SHEET, 16, 110, 14)
        canvas.panel(header, BRICK, 26, raised=False)
        title = _(
            "{name} owes {creditor} {amount}",
            name=self.name_of(seat),
            creditor=self.sitting.narrator.who(debt.creditor),
            amount=money(debt.amount),
        )
        canvas.text(title, header.inflate(-40, -10), 56, WHITE)
        figures = (_("Cash"), state.cash[seat]), (_("Missing"), debt.amount - state.cash[seat]), (_("Can raise"), means)
        for box, (label, amount) in zip(columns(strip(_SHEET, 144, 116, 40), 3, 20), figures, strict=True):
            canvas.panel(box, FOAM, 20, raised=False)
            canvas.prose(label, strip(box, 6, 44, 10), align="center")
            canvas.text(money(amount), strip(box, 50, 60, 10), 52, DEEP_SEA)
        room = strip(_SHEET, 274, 340, 40)
        if means >= debt.amount:
            self._draw_creditor(ui, debt.creditor, (room.right - 130, room.centery + 130))
            self._draw_plan(ui, debt, inset(room, right=260))
        else:
            canvas.image("pictures/money", (room.x + 260, room.centery), (520, 292))
            text = _("Selling and mortgaging everything is not enough. Only a good trade can save you now.")
            canvas.prose(text, inset(room, 560), 38)
        if self.table.devices[seat] is not None:
            self._draw_buttons(ui, debt, means >= debt.amount)

    def _draw_creditor(self, ui: Ui, creditor: int, feet: Point) -> None:
        waiting = "squares/tax" if creditor == BANK else f"pieces/{self.table.players[creditor].piece}"
        ui.canvas.image(waiting, feet, 230, standing=True)
        for across, down in (-96, -22), (-50, 2), (84, -4):
            ui.canvas.image("things/coin", (feet[0] + across, feet[1] + down), 64)

    def _plan(self, debt: steps.Debt) -> tuple[list[Move], Draft]:
        if self._planned is None or self._planned[0] != self.sitting.moves_played:
            plan = plan_to_raise(self.game, debt.debtor, debt.amount)
            self._planned = self.sitting.moves_played, plan, Draft(self.game, plan)
        return self._planned[1:]

    def _draw_plan(self, ui: Ui, debt: steps.Debt, room: FRect) -> None:
        canvas, state = ui.canvas, self.game.state
        plan, draft = self._plan(debt)
        entries = Counter((type(move), move.square) for move in plan if isinstance(move, moves.Sell | moves.Mortgage))
        title, *boxes = rows(room, _MOST_LINES + 1, 4)
        left = money(draft.state.cash[debt.debtor] - debt.amount)
        canvas.text(_("The gentlest way to pay leaves you {amount}:", amount=left), title, 36, align="left")
        shown = list(entries.items())[: _MOST_LINES - (len(entries) > _MOST_LINES)]
        for box, ((kind, square), count) in zip(boxes, shown, strict=False):
            where = self.sitting.narrator.where(square)
            text = _("Mortgage {square}", square=where)
            if kind is moves.Sell:
                text = counted(
                    "Sell {count} building on {square}", "Sell {count} buildings on {square}", count, square=where
                )
            draw_chip(canvas, state, self.sitting.island.livery, square, FRect(box.x, box.y + 3, 46, 46))
            canvas.prose(text, inset(box, 64), 34)
        if more := len(entries) - len(shown):
            canvas.prose(counted("…and {count} more step", "…and {count} more steps", more), inset(boxes[-1], 64), 34)

    def _draw_buttons(self, ui: Ui, debt: steps.Debt, affordable: bool) -> None:
        sitting, seat, owner = self.sitting, debt.debtor, self.table.devices[debt.debtor]
        main, others = rows(strip(_SHEET, 630, 168, 40), 2, 18)
        if affordable:
            ui.button(
                "pay",
                _("Do that, and pay"),
                main,
                partial(self.table.batch.extend, self._plan(debt)[0]),
                owner=owner,
                tone="main",
                default=True,
                size=42,
            )
        else:
            text = _("You will score nothing, and the game ends for everyone.")
            question = Question(self.app, _("Go bankrupt?"), text, partial(sitting.play, moves.Bankrupt(seat)), owner)
            ui.button(
                "bankrupt",
                _("Go bankrupt"),
                main,
                partial(self.app.scenes.open, question),
                owner=owner,
                tone="danger",
                default=True,
                size=42,
            )
        choose, trade, settle = columns(others, 3, 18)
        no_deeds = None if self.game.state.deeds_of(seat) else _("You have no deeds.")
        ui.button(
            "build",
            _("Choose myself"),
            choose,
            lambda: sitting.send(BuildScene(sitting, seat)),
            owner=owner,
            refusal=no_deeds,
        )
        ui.button("trade", _("Trade"), trade, lambda: sitting.send(OfferScene(sitting, seat)), owner=owner)
        refusal = refusal_text(self.game.check(moves.Settle(seat, Bundle()))) if debt.creditor == BANK else no_deeds
        start = Offer(seat, debt.creditor, Bundle(), Bundle())
        ui.button(
            "settle",
            _("Offer deeds instead"),
            settle,
            lambda: sitting.send(OfferScene(sitting, seat, start, settles=True)),
            owner=owner,
            refusal=refusal,
        )
