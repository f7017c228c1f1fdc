"""One line on what has happened to a player while the others had their turns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from game.engine import events
from game.engine.events import Event, PaymentReason
from game.i18n import N_, _, money
from game.match.history import Entry
from game.wording import names
from game.wording.narration import Narrator

_SOURCES: Final[dict[PaymentReason, str]] = {
    "rent": N_("{amount} in rent"),
    "casino": N_("{amount} at the casino"),
    "tourists": N_("{amount} from tourists"),
    "event": N_("{amount} from stories"),
    "visit": N_("{amount} from jail visitors"),
}
"""The payments that come unasked. What a player bids, builds or agrees to is no news to them."""
_UNASKED_TOKENS: Final = ("event", "mercy", "catch_up")
_MOST_ITEMS: Final = 3


def since_last_turn(narrator: Narrator, entries: Sequence[Entry], seat: int) -> str:
    """For the seat whose turn has begun. It is empty if nothing has touched them."""
    happened = list(_while_away(entries, seat))
    items = [*_jail(happened, seat), *_cash(narrator, happened, seat), *_tokens(happened, seat)]
    line = N_("So far: {news}") if narrator.view.round == 1 else N_("Since your last turn: {news}")
    return _(line, news=names.listed(items[:_MOST_ITEMS])) if items else ""


def _while_away(entries: Sequence[Entry], seat: int) -> Iterator[Event]:
    """The newest first. A turn is over when its round is, so the tourists that follow it count too."""
    for entry in reversed(entries):
        if entry.before.turn != seat:
            yield from reversed(entry.events)
        elif entry.after.turn != seat:
            ends = (isinstance(event, events.RoundStarted | events.TurnStarted) for event in entry.events)
            yield from reversed(entry.events[list(ends).index(True) :])
            return


def _jail(happened: Sequence[Event], seat: int) -> list[str]:
    is_freed = any(isinstance(event, events.Freed) and event.seat == seat for event in happened)
    return [_("freed from jail")] if is_freed else []


def _cash(narrator: Narrator, happened: Sequence[Event], seat: int) -> list[str]:
    """One sum for each source, the largest first."""
    sums = Counter[PaymentReason]()
    tenants = set()
    for paid in happened:
        if isinstance(paid, events.Paid) and paid.why in _SOURCES and seat in (paid.payer, paid.payee):
            sums[paid.why] += paid.amount if paid.payee == seat else -paid.amount
            if paid.why == "rent":
                tenants.add(paid.payer)
    items = []
    for why in sorted((why for why in sums if sums[why]), key=lambda why: -abs(sums[why])):
        amount = money(sums[why], signed=True)
        if why == "rent" and len(tenants) == 1 and seat not in tenants:
            items.append(_("{amount} in rent from {name}", amount=amount, name=narrator.who(min(tenants))))
        else:
            items.append(_(_SOURCES[why], amount=amount))
    return items


def _tokens(happened: Sequence[Event], seat: int) -> list[str]:
    changes = (event for event in happened if isinstance(event, events.TokensChanged) and event.seat == seat)
    change = sum(event.change for event in changes if event.why in _UNASKED_TOKENS)
    return [names.token_change(change)] if change else []
