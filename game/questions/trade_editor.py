"""The editor of a trade, for the TV and the phones alike."""

from dataclasses import replace
from functools import partial
from typing import Final, Literal

from game.engine import moves
from game.engine.moves import Bundle, Offer
from game.engine.steps import BANK
from game.i18n import N_, _, money
from game.match import Match
from game.match.options import without_seat
from game.questions.answers import answers_by_verb
from game.questions.edit import Edit
from game.questions.question import Answer
from game.wording import names
from game.wording.narration import Narrator
from game.wording.refusal_text import barred_text, refusal_text
from game.wording.trade_text import price_text, terms_text

Side = Literal["give", "get"]
SIDES: Final[tuple[Side, Side]] = "give", "get"


class TradeEditor:
    """The draft as it is now. It lives in the match, so make a new editor after each edit."""

    def __init__(self, match: Match, seat: int) -> None:
        self._match, self.seat, self.view = match, seat, match.game_view
        others = self.view.others(seat)
        partner = next((other for other in others if self.view.deeds_of(other)), others[0])
        self.offer = match.offer_under_way(seat) or match.trade_of(seat) or Offer(seat, partner, Bundle(), Bundle())

    @property
    def has_deeds(self) -> bool:
        return bool(self.offer.give.deeds or self.offer.get.deeds)

    @property
    def is_under_way(self) -> bool:
        """Whether an offer has been sent, and is not answered yet."""
        return self._match.offer_under_way(self.seat) is not None

    @property
    def cancels(self) -> int:
        """The debt that the offer settles, if it goes to the creditor and asks for nothing back. Otherwise 0."""
        debt = self.view.debt_of(self.seat)
        return debt.amount if debt and self.offer.to == debt.creditor and self.offer.get == Bundle() else 0

    @property
    def debt_note(self) -> str | None:
        """For an offer to the creditor that asks for something, and so settles nothing."""
        debt = self.view.debt_of(self.seat)
        if debt is None or self.offer.to != debt.creditor or self.cancels:
            return None
        return _(
            "You would still owe {amount}. Ask for nothing back, and this is offered in its place.",
            amount=money(debt.amount),
        )

    @property
    def came_back(self) -> str | None:
        """Why what was last sent could not be played."""
        return barred_text(self._match.drafts[self.seat].refused)

    @property
    def terms(self) -> str:
        narrator = Narrator(self.view, [player.title for player in self._match.players])
        return terms_text(narrator, gets=self.offer.get, gives=self.offer.give, cancels=self.cancels)

    def owner(self, side: Side) -> int:
        return self.seat if side == "give" else self.offer.to

    def bundle(self, side: Side) -> Bundle:
        return self.offer.give if side == "give" else self.offer.get

    def partners(self) -> list[Edit]:
        players = self._match.players
        return [
            Edit(
                f"partner-{other}",
                players[other].title,
                partial(self.choose_partner, other),
                on=other == self.offer.to,
            )
            for other in self.view.others(self.seat)
        ]

    def deeds(self, side: Side) -> list[Edit]:
        view = self.view
        return [
            Edit(
                f"deed-{deed}",
                names.square_name(view.board, deed),
                partial(self._toggle, side, deed),
                None if view.is_tradable(deed) else _("Sell the group's buildings first."),
                detail=price_text(view, deed),
                square=deed,
                on=deed in self.bundle(side).deeds,
            )
            for deed in view.board.in_order(view.deeds_of(self.owner(side)))
        ]

    def choose_partner(self, partner: int) -> None:
        if partner != self.offer.to:
            self._keep(replace(self.offer, to=partner, get=Bundle()))

    def aim_at_creditor(self) -> None:
        """For deeds in place of a debt. What the debtor has already asked of the creditor stays on the table."""
        debt = self.view.debt_of(self.seat)
        if debt and debt.creditor != BANK:
            self.choose_partner(debt.creditor)

    def set_cash(self, side: Side, amount: int) -> None:
        most = self.view.cash[self.owner(side)]
        self._change(side, replace(self.bundle(side), cash=min(max(amount, 0), most)))

    def take_price(self) -> Edit | None:
        """Sets the cash to what the computer asked, for as long as the draft is about the same deeds."""
        price = self._match.drafts[self.seat].asking_price
        if price is None or price == self.offer or _without_cash(price) != _without_cash(self.offer):
            return None
        wording = N_("{name} would pay {amount}") if price.get.cash else N_("{name} wants {amount}")
        label = _(wording, name=self._match.players[price.to].title, amount=money(price.give.cash or price.get.cash))
        return Edit("price", label, partial(self._keep, price), icon="things/coin")

    def take_back(self) -> Edit | None:
        """For an offer that has been sent, and waits for its moment. A plan that waits with it is left alone."""
        if not self._match.drafts[self.seat].sent_trade.moves:
            return None
        return Edit("withdraw", _("Take it back"), partial(self._keep, self.offer))

    def send(self) -> Answer | None:
        """Sends the offer as this editor shows it."""
        manage = self._match.decision(self.seat, "manage")
        answers = answers_by_verb(manage) if manage else {}
        if "trade" not in answers:
            return None
        if self.cancels:
            move = moves.Settle(self.seat, self.offer.give)
            label = _("Offer this instead of {amount}", amount=money(self.cancels))
            barred = refusal_text(self.view.check(move))
            return replace(answers["settle"], label=label, move=without_seat(move), barred=barred)
        if not self._match.trade_of(self.seat):
            why_empty_is_no_offer = self.view.free_to_manage(self.seat).check(self.offer)
            return replace(answers["trade"], barred=refusal_text(why_empty_is_no_offer))
        return answers["trade"]

    def _toggle(self, side: Side, deed: int) -> None:
        bundle = self.bundle(side)
        self._change(side, replace(bundle, deeds=tuple(sorted(set(bundle.deeds) ^ {deed}))))

    def _change(self, side: Side, bundle: Bundle) -> None:
        self._keep(replace(self.offer, give=bundle) if side == "give" else replace(self.offer, get=bundle))

    def _keep(self, offer: Offer) -> None:
        self._match.draft_trade(self.seat, offer)


def _without_cash(offer: Offer) -> Offer:
    return replace(offer, give=Bundle(offer.give.deeds), get=Bundle(offer.get.deeds))
