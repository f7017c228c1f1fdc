"""Where a continued game stands, in words. It tells nothing that the table has chosen to hide."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final

from game.engine import events, steps
from game.engine.events import Event
from game.i18n import _, counted, money
from game.match import GameView, Match
from game.match.history import Entry
from game.wording import names
from game.wording.narration import Narrator
from game.wording.standing_text import trade_text

LINES: Final = 3
_MOVES_LOOKED_AT: Final = 60
_SMALL_TALK: Final = (
    events.Rolled, events.Moved, events.RoundStarted, events.SkyChanged, events.DeedMoved, events.BidSealed,
    events.BidsRevealed, events.WheelSpun, events.PotChanged, events.TouristsArrived,
)  # fmt: skip


def leaders(view: GameView, standings: bool) -> list[int]:
    """Without the standings, by the tokens in hand. Where all are level, nobody leads."""
    figures = view.scores() if standings else view.tokens
    best = [seat for seat in view.seats if figures[seat] == max(figures)]
    return best if len(best) < len(figures) else []


def lead_text(narrator: Narrator, standings: bool) -> str:
    view = narrator.view
    ahead = leaders(view, standings)
    who = names.listed([narrator.who(seat) for seat in ahead])
    if not ahead:
        return _("Everyone is level.") if standings else _("Everyone has as many tokens in hand.")
    if not standings and len(ahead) == 1:
        return _("{name} has the most tokens in hand.", name=who)
    if not standings:
        return _("{names} have the most tokens in hand.", names=who)
    if len(ahead) > 1:
        return _("{names} share the lead.", names=who)
    return counted(
        "{name} leads with {count} token.", "{name} leads with {count} tokens.", max(view.scores()), name=who
    )


def awaited_seats(match: Match) -> tuple[int, ...]:
    """Whoever has the floor is asked before the player on turn."""
    if match.floor is not None:
        return (match.floor,)
    return () if match.is_ending else match.game_view.waiting_for


def awaited_text(narrator: Narrator, match: Match) -> str:
    seats = awaited_seats(match)
    if not seats:
        return _("The count is about to begin.")
    who = names.listed([narrator.who(seat) for seat in seats])
    if seats == (match.game_view.turn,) and match.floor is None:
        return _("It is {name}'s turn.", name=who)
    return _("The game waits for {names}.", names=who)


def recap_lines(match: Match) -> list[str]:
    """What happened last, the oldest first, and then what is still open."""
    players, entries = [player.title for player in match.players], match.history.entries
    if match.unwatched:  # a broadcast that was cut off is about to air, and is not given away here
        lines = _last_lines(entries[:-1], players)
    else:
        lines = _last_lines(entries, players)
        if still_open := _open_matter(Narrator(match.game_view, players)):
            lines.append(still_open)
    return lines[-LINES:] or [_("Nothing yet.")]


def _open_matter(narrator: Narrator) -> str | None:
    who = narrator.who
    match step := narrator.view.step:
        case steps.Auction():
            return f"{_lot_text(narrator, step)} {_high_bid_text(narrator, step)}"
        case steps.SealedAuction(square):
            return _("{square} is up for auction.", square=narrator.where(square))
        case steps.Routing():
            return _("{name} is choosing where to go", name=who(narrator.view.turn))
        case steps.Beach():
            return _("A beach game is about to begin.")
        case steps.Proposal(offer):
            return _("{name} has made {other} an offer", name=who(offer.seat), other=who(offer.to))
        case steps.Debt(debtor, amount=amount):
            return _("{name} must find {amount}", name=who(debtor), amount=money(amount))
    return None


def _lot_text(narrator: Narrator, auction: steps.Auction) -> str:
    if auction.building:
        return _("One of the bank's last buildings is up for auction.")
    return _("{square} is up for auction.", square=narrator.where(auction.square))


def _high_bid_text(narrator: Narrator, auction: steps.Auction) -> str:
    if auction.leader == steps.NOBODY:
        return _("Nobody has bid yet.")
    return _("{name} has the high bid, {amount}.", name=narrator.who(auction.leader), amount=money(auction.high_bid))


def _last_lines(entries: Sequence[Entry], players: Sequence[str]) -> list[str]:
    """The last few things of note. If there are none, the last steps taken."""
    recent = entries[-_MOVES_LOOKED_AT:]
    lines = list(islice(_newest_first(recent, players, _SMALL_TALK), LINES))
    return (lines or list(islice(_newest_first(recent, players, ()), LINES)))[::-1]


def _newest_first(entries: Sequence[Entry], players: Sequence[str], skipped: tuple[type, ...]) -> Iterator[str]:
    for entry in reversed(entries):
        narrator = Narrator(GameView.of(entry.before), players)
        for event in reversed(entry.events):
            if not isinstance(event, skipped) and (line := _line(narrator, event)):
                yield line


def _line(narrator: Narrator, event: Event) -> str | None:
    match event:
        case events.OfferAnswered(offer, accepted=True) if offer.give.deeds or offer.get.deeds:
            return trade_text(narrator, offer)
        case events.AuctionClosed(winner) if winner >= 0:
            return None  # the payment says it, and names the deed
        case events.Paid(why="event") | events.TokensChanged(why="event" | "choice" | "deed" | "bought"):
            return None  # the story or the purchase is told instead
        case events.CardDrawn(story):
            return narrator.story_in_one_line(story)
        case _:
            return narrator.line(event)
