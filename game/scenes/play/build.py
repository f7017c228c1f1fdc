"""The build scene: a close-up of one group, where building, selling and mortgaging are a draft until confirmed."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, Final

from pygame import FRect

from game.engine import Refusal, moves, steps
from game.engine.board import BUILDINGS, HOTEL, MORTGAGED, Building
from game.engine.rules.building import building_price
from game.engine.rules.mortgage import lift_price
from game.engine.rules.preview import Managing
from game.engine.rules.roles import TOKEN_PRICE
from game.engine.rules.scoring import tally
from game.i18n import N_, _, counted, money, with_sign
from game.input.actions import Press
from game.match.plan import Plan
from game.present.island.site_close_up import draw_option, draw_plot, rent_span
from game.present.panels.player_panel import by_family, draw_name_tag
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.ui.controls import Control
from game.ui.layout import columns, inset, strip
from game.ui.theme import BRICK, GOLD, INK, PAPER, SAFE, WHITE
from game.ui.widgets import Ui
from game.wording import names
from game.wording.refusal_text import refusal_text

_MOST_TABS: Final = 10
_MOST_PLOTS: Final = 4
_STATUS: Final = FRect(SAFE.x, 856, SAFE.w, 78)


def _window(items: Sequence[Any], chosen: Any, most: int) -> Sequence[Any]:
    """At most so many of the items, round the chosen one."""
    start = min(max(items.index(chosen) - most // 2, 0), max(len(items) - most, 0))
    return items[start : start + most]


class BuildScene(PlayScene):
    name = "build"
    music = "board"
    help_topic = "building"
    subtitle_box = _STATUS

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        assert screen.errand
        self.seat = seat = screen.errand.seat
        state = self.game.state
        self._deeds = by_family(state, state.deeds_of(seat))
        self._families = list(dict.fromkeys(state.board.family[deed] for deed in self._deeds))
        buildable = [deed for deed in self._deeds if deed in state.board.sites and state.has_whole_family(deed)]
        buildable.sort(key=lambda deed: state.level[deed])
        self.site = next(iter(buildable or self._deeds), None)
        self._changed: tuple[set[int], float] = set(), 0.0

    @property
    def draft(self) -> Plan:
        return self.match.drafts[self.seat].plan_in(self.match.history.position)

    def moment(self) -> Hashable:
        return None

    def hint(self) -> str | None:
        return None if self.draft.moves else N_("Try things out: nothing is paid until you confirm.")

    def unhandled(self, press: Press) -> None:
        if (
            press.action in ("previous", "next")
            and press.device == self.screen.devices[self.seat]
            and self.site is not None
        ):
            at = self._families.index(self.game.state.board.family[self.site])
            self._open(self._families[(at + (1 if press.action == "next" else -1)) % len(self._families)])
        else:
            super().unhandled(press)

    def draw(self, ui: Ui) -> None:
        canvas, state, seat = ui.canvas, self.draft.state, self.seat
        canvas.backdrop("build")
        draw_name_tag(canvas, self.match.players[seat], FRect(SAFE.x, SAFE.top, 320, 76))
        purse = FRect(SAFE.right - 300, SAFE.top, 300, 76)
        canvas.panel(purse, PAPER, 24)
        canvas.image("things/coin", (purse.x + 42, purse.centery - 2), 52)
        canvas.text(money(state.cash[seat]), inset(purse, 74, 2, 14, 6), 46)
        self.help_button(ui, FRect(purse.x - 90, SAFE.top, 76, 76))
        if self.screen.devices[seat] is None:
            return
        if self.site is not None:
            self._draw_tabs(ui, self.site)
            self._draw_plots(ui, self.site)
            for kind, box in zip(BUILDINGS, columns(FRect(SAFE.x, 574, SAFE.w, 266), len(BUILDINGS), 16), strict=True):
                self._draw_option(ui, self.site, kind, box)
        self._draw_actions(ui)
        self._draw_status(ui)

    def _control(self, id: str, label: str, box: FRect, act: Any, refusal: str | None = None) -> Control:
        return Control(id, label, box, act, self.screen.devices[self.seat], refusal=refusal)

    def _draw_tabs(self, ui: Ui, site: int) -> None:
        livery, current = self.screen.island.livery, self.game.state.board.family[site]
        shown = _window(self._families, current, _MOST_TABS)
        for family, box in zip(shown, columns(FRect(440, SAFE.top + 4, 980, 68), len(shown), 14, 110), strict=True):
            if family == current:
                ui.canvas.panel(FRect(box.centerx - 22, box.bottom + 8, 44, 12), INK, 6, raised=False)
            label = names.area_name(self.game.state.board, family)
            ui.surface(
                self._control(f"tab-{family[0]}", label, box, partial(self._open, family)), livery.colours[family[0]]
            )
            ui.canvas.image(livery.icons[family[0]], (box.centerx, box.centery - 2), 46, tint=livery.tints[family[0]])

    def _draw_plots(self, ui: Ui, chosen: int) -> None:
        before, state, canvas = self.game.state, self.draft.state, ui.canvas
        shown = _window(state.board.family[chosen], chosen, _MOST_PLOTS)
        for site, box in zip(shown, columns(FRect(SAFE.x, 450, SAFE.w, 106), len(shown), 24, 480), strict=True):
            mine, owner = state.owner[site] == self.seat, state.owner[site]
            rising = 1 if ui.still or site not in self._changed[0] else (self.age - self._changed[1]) / 0.35
            draw_plot(canvas, state, self.screen.island.livery, site, (box.centerx, box.y - 50), rising)
            name, refusal = names.square_name(state.board, site), None if mine else refusal_text(Refusal("not_yours"))
            control = self._control(f"site-{site}", name, box, partial(setattr, self, "site", site), refusal)
            ink = ui.surface(control, GOLD if site == chosen else PAPER)
            canvas.text(name, strip(box, 6, 48, 12), 36, ink)
            if not mine:
                line = _("For sale") if owner < 0 else self.name_of(owner)
            elif rent_span(before, site) == rent_span(state, site):
                line = _("Rent {amount}", amount=rent_span(state, site))
            else:
                line = _("Rent {now} › {after}", now=rent_span(before, site), after=rent_span(state, site))
            canvas.prose(line, strip(box, 54, 42, 12), colour=ink, align="center")

    def _draw_option(self, ui: Ui, site: int, kind: Building, box: FRect) -> None:
        move, state = moves.Build(self.seat, site, kind), self.draft.state
        control = self._control(kind, _(names.BUILDING_NAMES[kind]), box, partial(self._add, move), self._refusal(move))
        draw_option(ui.canvas, state, move, box, ui.surface(control, PAPER, 24))

    def _draw_actions(self, ui: Ui) -> None:
        seat, site, state, owner = self.seat, self.site, self.draft.state, self.screen.devices[self.seat]
        buttons: list[tuple[str, str, Any, str | None]] = []

        def offer(id: str, label: str, move: Managing) -> None:
            buttons.append((id, label, partial(self._add, move), self._refusal(move)))

        if site is not None:
            batch = self.draft.level_up(seat, state.board.family[site])
            if isinstance(batch, Refusal):
                buttons.append(("level", _("Build all"), int, refusal_text(batch)))
            else:
                price = sum(building_price(state, seat, move.square, move.kind) for move in batch)
                buttons.append(
                    ("level", _("Build all: {amount}", amount=money(price)), partial(self._add, *batch), None)
                )
            offer("sell", _("Sell"), moves.Sell(seat, site))
            if state.level[site] == HOTEL:
                offer("sell-all", _("Sell whole"), moves.Sell(seat, site, whole=True))
            elif state.level[site] == MORTGAGED:
                offer("mortgage", _("Lift: {amount}", amount=money(lift_price(state, site))), moves.Lift(seat, site))
            else:
                offer(
                    "mortgage",
                    _("Mortgage: {amount}", amount=money(state.board.squares[site].mortgage)),
                    moves.Mortgage(seat, site),
                )
        if state.roles[seat] == "artist":
            offer("token", _("Token: {amount}", amount=money(TOKEN_PRICE)), moves.BuyTokens(seat, 1))
        *boxes, undo, confirm = columns(FRect(SAFE.x, 950, SAFE.w, 76), len(buttons) + 2, 16, 360)
        for box, (id, label, act, refusal) in zip(boxes, buttons, strict=True):
            ui.button(
                id,
                label,
                box,
                act,
                owner=owner,
                refusal=refusal,
                tone="cool",
                size=32,
                default=id == "level" and not refusal,
            )
        drafted = bool(self.draft.moves)
        ui.button(
            "undo",
            _("Undo") if drafted else _("Back"),
            undo,
            self._undo if drafted else partial(self.screen.send, None),
            owner=owner,
            hotkey="back",
        )
        nothing = None if drafted else _("Nothing has been changed yet.")
        ui.button(
            "confirm",
            _("Confirm"),
            confirm,
            partial(self.screen.confirm_plan, seat),
            owner=owner,
            hotkey="alt",
            tone="main",
            refusal=nothing,
            commits=True,
        )

    def _draw_status(self, ui: Ui) -> None:
        before, state, seat, step = self.game.state, self.draft.state, self.seat, self.game.step
        owner = self.screen.devices[seat]
        focus = self.controls.focused(owner) if owner is not None else None
        refusal = focus.refusal if focus else None
        if isinstance(step, steps.Debt):
            text = _("You owe {debt}, and would have {cash}.", debt=money(step.amount), cash=money(state.cash[seat]))
        elif self.draft.moves:
            change = sum(tally(state, seat)) - sum(tally(before, seat))
            text = counted(
                "This draft: {cash} and {change} token at the count.",
                "This draft: {cash} and {change} tokens at the count.",
                change,
                cash=money(state.cash[seat] - before.cash[seat], signed=True),
                change=with_sign(change),
            )
        else:
            text = _("Pick a site, then what to do with it.") if self._deeds else _("You have no deeds yet.")
        ui.canvas.panel(_STATUS, BRICK if refusal else INK, 26, raised=False)
        ui.canvas.prose(refusal or text, _STATUS.inflate(-40, -8), 34, WHITE, "center")

    def _refusal(self, move: Managing) -> str | None:
        step = self.game.step
        if isinstance(step, steps.Debt) and self.draft.state.cash[self.seat] >= step.amount:
            return _("That is enough to pay. Confirm it.")
        return refusal_text(self.draft.check(move))

    def _open(self, family: tuple[int, ...]) -> None:
        self.site = next(deed for deed in family if deed in self._deeds)

    def _add(self, *batch: Managing) -> None:
        self.match.draft_plan(self.seat, [*self.draft.batches, batch])
        self._changed = {move.square for move in batch if isinstance(move, moves.Build)}, self.age
        self.app.audio.play("build" if self._changed[0] else "card")

    def _undo(self) -> None:
        self.match.draft_plan(self.seat, self.draft.batches[:-1])
