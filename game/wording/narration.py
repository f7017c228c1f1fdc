"""Events in words, for captions and the log."""

from collections.abc import Sequence
from typing import Final, assert_never

from game.bidi import isolated
from game.engine import events
from game.engine.board import BARE, CASINO, HOTEL, MORTGAGED, PARK, PIER, building_at
from game.engine.cards import SCRIPTED, DeckName, Lasting, Story, Weather
from game.engine.events import AnyEvent, Event, PaymentReason
from game.engine.luck import NEWS, Sky
from game.engine.steps import BANK, NOBODY, NOWHERE
from game.i18n import N_, _, counted, money
from game.match import GameView
from game.wording import names
from game.wording.lasting_text import lasting_clause, lasting_label

_PAYMENTS: Final[dict[PaymentReason, str]] = {
    "salary": N_("START pays {payee} {amount}"),
    "tax": N_("{square}: {payer} pays {amount}"),
    "rent": N_("{payer} pays {payee} {amount} in rent for {square}"),
    "casino": N_("The casino loses: {amount} to {payee}"),
    "deed": N_("{payer} buys {square} for {amount}"),
    "auction": N_("{payer} pays {amount} for {square}"),
    "build": N_("{payer} builds on {square} for {amount}"),
    "sale": N_("{payee} sells a building on {square} for {amount}"),
    "mortgage": N_("{payee} mortgages {square} for {amount}"),
    "lift": N_("{payer} lifts the mortgage on {square} for {amount}"),
    "interest": N_("{payer} pays {amount} in interest on {square}"),
    "trade": N_("{payer} pays {payee} {amount}"),
    "fine": N_("{payer} pays the {amount} fine"),
    "visit": N_("A visitor at the jail: {amount} to {payee}"),
    "tokens": N_("{payer} buys tokens for {amount}"),
    "event": N_("{payer} pays {payee} {amount}"),
    "bankruptcy": N_("{payer} hands over the last {amount}"),
    "dealt": N_("{payer} is dealt {square} for {amount}"),
    "tourists": N_("Tourists at {square}: {amount} to {payee}"),
    "pot": N_("{payee} takes the pot: {amount}"),
    "double_start": N_("Right on START! Another {amount} to {payee}"),
}
_IN_ONE_LINE: Final[dict[DeckName, str]] = {
    "news": N_("In the news: {headline}"),
    "chance": N_("A postcard for {name}: {headline}"),
    "luck": N_("A bottle for {name}: {headline}"),
}
_PARKS: Final[dict[Weather, str]] = {
    "sun": N_("Park in the sun"),
    "cloud": N_("Park under clouds"),
    "storm": N_("Park in a storm"),
}


class Narrator:
    """`view` is the position that the events are told against."""

    def __init__(self, view: GameView, players: Sequence[str]) -> None:
        self.view, self.players = view, players

    def who(self, seat: int) -> str:
        return _("the bank") if seat == BANK else isolated(self.players[seat])

    def where(self, square: int) -> str:
        return isolated(names.square_name(self.view.board, square))

    def story(self, line: str, story: Story) -> str:
        area = names.area_name(self.view.board, story.area)
        return names.capitalised(_(line, name=self.who(story.subject), area=area))

    def headline(self, story: Story) -> str:
        card = story.card
        return _(names.DECK_NAMES[story.deck]) if card.id == SCRIPTED else self.story(card.headline, story)

    def story_in_one_line(self, story: Story) -> str:
        return _(_IN_ONE_LINE[story.deck], name=self.who(story.subject), headline=self.headline(story))

    def lasting(self, lasting: Lasting) -> str:
        return lasting_label(self.view.board, lasting.effect, lasting.story.area)

    def sky(self, sky: Sky) -> str:
        weather = _(names.WEATHER_NAMES[sky.weather])
        return _("{weather}, ship in port", weather=weather) if sky.ship else _("{weather}, no ship", weather=weather)

    def caption(self, event: Event) -> str | None:
        """Like `line`, but a rent is explained by what stands on the site now."""
        if isinstance(event, events.Paid) and event.why == "rent":
            cause = self._rent_cause(event.square, event.amount)
            return _(
                "{cause}: {amount} to {payee}", cause=cause, amount=money(event.amount), payee=self.who(event.payee)
            )
        return self.line(event)

    def line(self, event: Event) -> str | None:
        if not isinstance(event, AnyEvent):  # one of the screen's own, such as a pause for thought
            return None
        who, where = self.who, self.where
        match event:
            case events.Paid():
                return self._payment(event)
            case events.RoundStarted(number, last):
                return _("Last round!") if last else _("Round {number}", number=number)
            case events.SkyChanged(today):
                return self.sky(today)
            case events.TideTurned(low):
                return _("Low tide") if low else _("High tide")
            case events.Rumbled():
                return _("The volcano rumbles! Lava next round")
            case events.Erupted():
                return _("The volcano erupts!")
            case events.LavaCooled(enriched=enriched):
                return _("The lava cools, and the land is worth more") if enriched else _("The lava cools")
            case events.FoundShut(_seat, square, "tide"):
                return _("{square} is under water, so nothing happens", square=where(square))
            case events.FoundShut(_seat, square):
                return _("Lava has shut {square}, so nothing happens", square=where(square))
            case events.TreasureFound(seat):
                return _("{name} finds the treasure!", name=who(seat))
            case events.TokensChanged(seat, change, "lava"):
                return counted(
                    "Hot feet! {name} drops {count} token",
                    "Hot feet! {name} drops {count} tokens",
                    -change,
                    name=who(seat),
                )
            case events.Rolled(seat, first, second):
                if first == NEWS:
                    return _("{name} rolls {pips} and the news icon", name=who(seat), pips=second)
                text = N_("{name} rolls a double: {pips}") if first == second else N_("{name} rolls {pips}")
                return _(text, name=who(seat), pips=first + second)
            case events.Moved(seat, square=square):
                return _("{name} goes to {square}", name=who(seat), square=where(square))
            case events.Jailed(seat, "doubles"):
                return _("Three doubles! {name} goes to jail", name=who(seat))
            case events.Jailed(seat):
                return _("{name} goes to jail", name=who(seat))
            case events.Freed(seat, "pardon"):
                return _("The chief pardons {name}", name=who(seat))
            case events.Freed(seat):
                return _("{name} is out of jail", name=who(seat))
            case events.StayedInJail(seat):
                return _("No double: {name} stays in jail", name=who(seat))
            case events.PardonRefused(seat):
                return _("No pardon for {name}", name=who(seat))
            case events.RentLapsed(payee, amount):
                return _("{name} forgot to ask for {amount} in rent", name=who(payee), amount=money(amount))
            case events.BeachPlayed(scores) if min(scores) == max(scores):
                return _("The beach game is a draw")
            case events.BeachPlayed(scores):
                best = [who(seat) for seat, score in enumerate(scores) if score == max(scores)]
                return _("Best on the beach: {names}", names=names.listed(best))
            case events.TokensChanged(seat, change, "catch_up"):
                return counted(
                    "{name} catches up by {count} token", "{name} catches up by {count} tokens", change, name=who(seat)
                )
            case events.TokensChanged(seat, change) if change > 0:
                return counted("{name} gets {count} token", "{name} gets {count} tokens", change, name=who(seat))
            case events.TokensChanged(seat, change):
                return counted("{name} loses {count} token", "{name} loses {count} tokens", -change, name=who(seat))
            case events.TicketsChanged(seat, change) if change > 0:
                return counted("{name} gets {count} ticket", "{name} gets {count} tickets", change, name=who(seat))
            case events.Upgraded(square, before, after) if after > before:
                building = names.attraction_name(self.view.level[square], after)
                owner = who(self.view.owner[square])
                return _("{name} opens {building} on {square}", name=owner, building=building, square=where(square))
            case events.TicketsChanged(seat):
                return _("{name} spends a ticket", name=who(seat))
            case events.DeedMoved(square, giver, taker) if giver != BANK:
                return _("{square} goes to {name}", square=where(square), name=who(taker))
            case events.WheelSpun(_square, number):
                return _("The casino's wheel stops on {number}", number=number)
            case events.AuctionClosed(winner, amount):
                return (
                    _("No bids")
                    if winner == NOBODY
                    else _("Sold to {name} for {amount}", name=who(winner), amount=money(amount))
                )
            case events.OfferAnswered(offer, _settles, accepted):
                text = (
                    N_("{name} accepts the offer from {other}")
                    if accepted
                    else N_("{name} refuses the offer from {other}")
                )
                return _(text, name=who(offer.to), other=who(offer.seat))
            case events.CardDrawn(story):
                return self.headline(story)
            case events.LastingBegan(lasting):
                return names.capitalised(lasting_clause(self.view.board, lasting.effect, lasting.story.area))
            case events.WentBankrupt(seat):
                return _("{name} is bankrupt", name=who(seat))
            case events.BidSealed(seat):
                return _("{name} hands in an envelope", name=who(seat))
            case events.BidsRevealed(_square, bids) if any(bids):
                return ", ".join(f"{who(seat)} {money(bid)}" for seat, bid in enumerate(bids) if bid)
            case events.Declined(seat, square):
                if square == NOWHERE:
                    return _("{name} picks no deed", name=who(seat))
                return _("{square} stays in the bank", square=where(square))
            case events.PotChanged(change, pot) if change > 0:
                return _("The pot grows to {amount}", amount=money(pot))
            case events.TouristsArrived():
                return _("The tourists are here!")
            case events.RentWaived(owner):
                return _("No rent: {name} is in jail", name=who(owner))
            case events.Forgiven(debtor, _creditor, amount):
                return _("Mercy: {name} is let off {amount}", name=who(debtor), amount=money(amount))
            case events.LastRoundCalled(number):
                return _("Round {number} is the last", number=number)
            case (
                events.TurnStarted() | events.RentNoted() | events.DeedMoved() | events.LevelChanged()
                | events.AuctionOpened() | events.BidMade() | events.Passed() | events.Claimed() | events.Offered()
                | events.Chosen() | events.Told() | events.CardEnded() | events.LastingEnded() | events.BidsRevealed()
                | events.PotChanged() | events.Upgraded() | events.ClosingBegan() | events.GameEnded()
            ):  # fmt: skip
                return None
            case _:
                assert_never(event)

    def _payment(self, paid: events.Paid) -> str:
        text = _PAYMENTS[paid.why]
        if paid.why == "event" and BANK in (paid.payer, paid.payee):
            text = N_("{payee} gets {amount}") if paid.payer == BANK else N_("{payer} pays {amount}")
        square = self.where(paid.square)
        return _(text, payer=self.who(paid.payer), payee=self.who(paid.payee), amount=money(paid.amount), square=square)

    def _rent_cause(self, square: int, amount: int) -> str:
        view = self.view
        level, kind = view.level[square], view.board.squares[square].kind
        if kind == "transport":
            return counted("{count} transport", "{count} transports", view.owned_in_family(square))
        if level in (BARE, MORTGAGED):
            return _("Whole group") if kind == "site" and view.has_whole_family(square) else self.where(square)
        if level < HOTEL:
            return counted("{count} house", "{count} houses", level)
        if view.upgrades[square]:
            return names.attraction_name(level, view.upgrades[square])
        is_todays = amount == view.rent(square)  # a rent that is asked for late may be from under another sky
        if level == PARK and is_todays:
            return _(_PARKS[view.sky.weather])
        if level == PIER and is_todays:
            return _("Pier with the ship in port") if view.sky.ship else _("Pier with no ship")
        return _("The casino wins") if level == CASINO else _(names.BUILDING_NAMES[building_at(level)])
