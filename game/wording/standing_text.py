"""What a deed or a draft would mean to a player, and what turned a game, in a few words."""

from collections.abc import Sequence
from typing import Final

from game.engine import events, moves
from game.engine.board import Building, building_at
from game.engine.steps import BANK
from game.i18n import N_, _, coinage, counted, money
from game.match import GameView
from game.match.history import Entry, History
from game.match.turning_points import Moment, buildings_of, upgrades_of
from game.storage.records import Player
from game.wording import names
from game.wording.narration import Narrator

_OPENINGS: Final[dict[Building, str]] = {
    "house": N_("{name} builds a house on {square}"),
    "hotel": N_("{name} opens a hotel on {square}"),
    "park": N_("{name} opens a park on {square}"),
    "pier": N_("{name} opens a pier on {square}"),
    "casino": N_("{name} opens a casino on {square}"),
    "restaurant": N_("{name} opens a restaurant on {square}"),
}

_LETTERS_IN_A_LINE: Final = 6
"""Of each name of a team, as a turning point has only one line."""


def deed_meaning(narrator: Narrator, seat: int, deed: int) -> str:
    view = narrator.view
    family = view.board.family[deed]
    owners = [view.owner[other] for other in family if other != deed]
    have = owners.count(seat) + 1
    if have == len(family):
        return _("Whole group!")
    if len(set(owners)) == 1 and owners[0] != BANK:
        return _("Stops {name}", name=narrator.who(owners[0]))
    return _("Gets {have} of {all}", have=have, all=len(family))


def verdict_text(narrator: Narrator) -> str:
    """Who has won the game that is over in the narrator's view."""
    view = narrator.view
    winners = names.listed([narrator.who(seat) for seat in view.winners()])
    if len(view.winners()) > 1:
        return _("{names} share the win!", names=winners)
    scores = view.scores()
    is_level = [scores[seat] for seat in view.seats if seat != view.bankrupt].count(max(scores)) > 1
    return _("{name} wins the tie, with more cash!", name=winners) if is_level else _("{name} wins!", name=winners)


def moment_text(history: History, players: Sequence[Player], moment: Moment) -> str:
    entries, headline = history.entries[moment.first : moment.last + 1], moment.headline
    narrator = Narrator(history.view_at(moment.first), [player.title_within(_LETTERS_IN_A_LINE) for player in players])
    match headline:
        case events.Paid(payer, amount=amount, why="build"):
            return _buildings_text(narrator, payer, amount, entries)
        case events.Paid(payer, amount=amount, why="tokens"):
            return counted(
                "{name} buys {count} token for {amount}",
                "{name} buys {count} tokens for {amount}",
                amount // coinage().token_price,
                name=narrator.who(payer),
                amount=money(amount),
            )
        case events.DeedMoved(square, taker=taker):
            return _("{name} completes a group with {square}", name=narrator.who(taker), square=narrator.where(square))
        case events.OfferAnswered(offer):
            return _deal_text(narrator, offer, history.view_at(moment.last + 1))
    return narrator.line(headline) or ""


def moment_subject(history: History, moment: Moment) -> int:
    """The seat that `moment_text` begins with, whose piece belongs beside that line."""
    match moment.headline:
        case events.Paid(payer, payee, why=why):
            return payee if why in ("casino", "pot") else payer
        case events.DeedMoved(taker=taker):
            return taker
        case events.OfferAnswered(offer):
            return next(iter(_who_completes(offer, history.view_at(moment.last + 1))), offer.seat)
        case events.CardDrawn(story):
            return story.subject
    return moment.seat


def _who_completes(offer: moves.Offer, after: GameView) -> list[int]:
    """The parties for whom a trade made a group whole."""
    return [
        seat
        for seat, taken in ((offer.seat, offer.get), (offer.to, offer.give))
        if any(deed in after.board.sites and after.has_whole_family(deed) for deed in taken.deeds)
    ]


def _deal_text(narrator: Narrator, offer: moves.Offer, after: GameView) -> str:
    """A trade is remembered for the groups that it made whole."""
    name, other = narrator.who(offer.seat), narrator.who(offer.to)
    completing = _who_completes(offer, after)
    if not completing:
        return trade_text(narrator, offer, most_named=1)
    if len(completing) > 1:
        return _("{name} and {other} trade, and each completes a group", name=name, other=other)
    if completing == [offer.to]:
        name, other = other, name
    return _("{name} completes a group by trading with {other}", name=name, other=other)


def _buildings_text(narrator: Narrator, seat: int, amount: int, entries: Sequence[Entry]) -> str:
    name, built = narrator.who(seat), buildings_of(entries, seat)
    if upgrades := upgrades_of(entries, seat):
        where = narrator.where(upgrades[-1].square)
        return _("{name} makes {square} grander, and spends {amount}", name=name, square=where, amount=money(amount))
    if len(built) > 1:
        return _("{name} puts up {count} buildings for {amount}", name=name, count=len(built), amount=money(amount))
    return _(_OPENINGS[building_at(built[0].after)], name=name, square=narrator.where(built[0].square))


def trade_text(narrator: Narrator, offer: moves.Offer, most_named: int = 2) -> str:
    deeds = [narrator.where(deed) for deed in (*offer.give.deeds, *offer.get.deeds)]
    what = names.listed(deeds) if len(deeds) <= most_named else counted("{count} deed", "{count} deeds", len(deeds))
    return _(
        "{name} and {other} trade {deeds}", name=narrator.who(offer.seat), other=narrator.who(offer.to), deeds=what
    )


def draft_text(before: GameView, planned: GameView, seat: int) -> str:
    cash = planned.cash[seat] - before.cash[seat]
    tokens = sum(planned.score_parts(seat)) - sum(before.score_parts(seat))
    return f"{_cash_sentence(cash)} {_tokens_sentence(tokens)}"


def _cash_sentence(change: int) -> str:
    if change > 0:
        return _("This brings in {amount}.", amount=money(change))
    if change < 0:
        return _("This costs {amount}.", amount=money(-change))
    return _("This costs nothing.")


def _tokens_sentence(change: int) -> str:
    if change > 0:
        return counted("You gain {count} token at the count.", "You gain {count} tokens at the count.", change)
    if change < 0:
        return counted("You lose {count} token at the count.", "You lose {count} tokens at the count.", -change)
    return _("Your tokens stay the same.")
