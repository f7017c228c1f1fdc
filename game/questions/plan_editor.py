"""The editors of a building plan and of a way to pay a debt, for the TV and the phones alike."""

from dataclasses import replace
from functools import partial
from typing import Final

from game.engine import moves
from game.engine.board import BARE, HOTEL, MORTGAGED
from game.engine.house_rules import MOST_UPGRADES
from game.engine.moves import Managing, Offer
from game.engine.refusals import Refusal
from game.i18n import N_, _, counted, money
from game.match import Match
from game.questions.answers import answers_by_verb
from game.questions.edit import Edit
from game.questions.plan_steps import steps_of
from game.questions.question import Answer, PlanLine
from game.wording import names
from game.wording.deed_text import what_it_would_do
from game.wording.narration import Narrator
from game.wording.refusal_text import barred_text, refusal_text
from game.wording.standing_text import draft_text

_MOST_STEPS: Final = 3


class PlanEditor:
    """The draft as it is now. It lives in the match, so make a new editor after each edit."""

    def __init__(self, match: Match, seat: int) -> None:
        self._match = match
        self.seat = seat
        self.plan = match.plan_of(seat)
        self.before, self.after = self.plan.before, self.plan.after
        self.deeds = self.before.board.in_order(self.before.deeds_of(seat))
        self._narrator = Narrator(self.before, [player.title for player in match.players])

    @property
    def steps(self) -> tuple[PlanLine, ...]:
        return steps_of(self._narrator, self.plan.moves)

    @property
    def status(self) -> str:
        if self.plan.moves:
            return draft_text(self.before, self.after, self.seat)
        return _("Nothing is paid until you confirm.") if self.deeds else _("You have no deeds yet.")

    @property
    def waiting(self) -> tuple[PlanLine, ...]:
        """What has been confirmed, and waits for its moment."""
        sent = self._match.drafts[self.seat].sent
        only_an_offer = all(isinstance(move, Offer) for move in sent)  # the trade editor shows that
        return () if only_an_offer else steps_of(self._narrator, sent)

    @property
    def came_back(self) -> str | None:
        """Why the last plan that was sent could not be played."""
        return barred_text(self._match.drafts[self.seat].refused)

    def answer(self, verb: str) -> Answer | None:
        """`plan` confirms the draft as this editor shows it, and `withdraw` calls back what is waiting."""
        manage = self._match.decision(self.seat, "manage")
        return answers_by_verb(manage).get(verb) if manage else None

    def last_steps(self) -> list[str]:
        """All that Confirm will do, in a few lines."""
        lines = [step.text for step in self.steps]
        if len(lines) > _MOST_STEPS:
            earlier = len(lines) - _MOST_STEPS + 1
            lines[:earlier] = [counted("{count} other step", "{count} other steps", earlier)]
        return lines

    def first_deed(self) -> int | None:
        """The one to open on: where the draft is, or else where there is something to build."""
        drafted = [step.square for step in self.steps if step.square is not None]
        sites = sorted(filter(self.can_build_on, self.deeds), key=lambda deed: self.after.level[deed])
        return next(iter(drafted + sites + self.deeds), None)

    def first_to_pledge(self) -> int | None:
        pledges = [deed for deed in self.deeds if not self.after.check(moves.Mortgage(self.seat, deed))]
        return next(iter(pledges + self.deeds), None)

    def cash_from(self, deed: int) -> Edit:
        """The next thing to do with a deed: sell from it, mortgage it, lift that, or drop what is drafted."""
        key = f"deed-{deed}"
        for batch in self.plan.batches:
            if batch in ([moves.Mortgage(self.seat, deed)], [moves.Lift(self.seat, deed)]):
                others = [other for other in self.plan.batches if other is not batch]
                label = _("Mortgaged") if self.after.level[deed] == MORTGAGED else _("Lifted")
                return Edit(key, label, partial(self._match.draft_plan, self.seat, others), square=deed, on=True)
        sell, other = self._ways_to_cash(deed)
        if self.after.level[deed] <= BARE:
            return replace(other, key=key, square=deed)
        can_only_sell_whole = self.after.level[deed] == HOTEL and sell.barred and not other.barred
        sale = other if can_only_sell_whole else sell
        proceeds = self.after.sale_price(deed, whole=sale is other)
        text = N_("Sell an upgrade: {amount}") if self.after.upgrades[deed] else N_("Sell a building: {amount}")
        return replace(sale, key=key, label=_(text, amount=money(proceeds)), square=deed)

    def can_build_on(self, deed: int) -> bool:
        return any(not edit.barred for edit in self.buildings(deed))

    def buildings(self, deed: int) -> list[Edit]:
        edits = []
        for kind in self.before.board.buildings:
            move = moves.Build(self.seat, deed, kind)
            price = money(self.after.building_price(move))
            edit = self._edit(kind, _(names.BUILDING_NAMES[kind]), move, f"buildings/{kind}", price)
            if self.after.is_upgrade(move):
                edit = replace(edit, label=_("Upgrade"), to_save_for=self.after.upgrades[deed] < MOST_UPGRADES)
            edits.append(edit if edit.barred else replace(edit, explanation=what_it_would_do(self.after, move)))
        return edits

    def other_edits(self, deed: int) -> list[Edit]:
        return [self._build_all(deed), *self._ways_to_cash(deed)]

    def undo(self) -> Edit | None:
        if not self.plan.moves:
            return None
        return Edit("undo", _("Undo"), partial(self._match.draft_plan, self.seat, self.plan.batches[:-1]))

    def _build_all(self, deed: int) -> Edit:
        batch = self.plan.level_up(self.after.board.family[deed])
        if isinstance(batch, Refusal):
            return Edit("level", _("Build all"), self._adding(), refusal_text(batch))
        label = _("Build all: {amount}", amount=money(sum(self.after.building_price(move) for move in batch)))
        return Edit("level", label, self._adding(*batch), icon="things/hammer", adds=tuple(batch))

    def _ways_to_cash(self, deed: int) -> list[Edit]:
        seat, view = self.seat, self.after
        sell = self._sale("sell", _("Sell"), moves.Sell(seat, deed))
        if view.level[deed] == HOTEL:
            return [sell, self._sale("sell-all", _("Sell whole"), moves.Sell(seat, deed, whole=True))]
        if view.level[deed] == MORTGAGED:
            label = _("Lift: {amount}", amount=money(view.lift_price(deed)))
            return [sell, self._edit("mortgage", label, moves.Lift(seat, deed), "things/lock")]
        label = _("Mortgage: {amount}", amount=money(view.board.squares[deed].mortgage))
        to_lift = _("Lifting it again costs {amount}.", amount=money(view.lift_price(deed)))
        return [sell, self._edit("mortgage", label, moves.Mortgage(seat, deed), "things/lock", to_lift)]

    def _sale(self, key: str, label: str, move: moves.Sell) -> Edit:
        sale = self._edit(key, label, move, "things/coin")
        if sale.barred:
            return sale
        proceeds = money(self.after.sale_price(move.square, move.whole))
        return replace(sale, detail=_("This brings in {amount}.", amount=proceeds))

    def _edit(self, key: str, label: str, move: Managing, icon: str, detail: str = "") -> Edit:
        return Edit(key, label, self._adding(move), self._why_not(move), detail, icon=icon, adds=(move,))

    def _adding(self, *batch: Managing) -> partial[None]:
        return partial(self._match.draft_plan, self.seat, [*self.plan.batches, batch])

    def _why_not(self, move: Managing) -> str | None:
        return refusal_text(self.after.check(move))


class PaymentEditor(PlanEditor):
    """A plan of sales and mortgages alone, for a debt or a deed that is for sale. It stops once it covers a debt."""

    @property
    def status(self) -> str:
        debt = self.before.debt_of(self.seat)
        if debt is None:
            return super().status
        cash = self.after.cash[self.seat]
        return _("You owe {debt}, and would have {cash}.", debt=money(debt.amount), cash=money(cash))

    def buildings(self, deed: int) -> list[Edit]:
        return []

    def other_edits(self, deed: int) -> list[Edit]:
        return self._ways_to_cash(deed)

    def _why_not(self, move: Managing) -> str | None:
        return _("That is enough to pay. Confirm it.") if self.plan.covers_debt else super()._why_not(move)


def plan_editor(match: Match, seat: int) -> PlanEditor:
    return PaymentEditor(match, seat) if match.game_view.is_raising_cash(seat) else PlanEditor(match, seat)
