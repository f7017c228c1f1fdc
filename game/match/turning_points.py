"""What a player would retell: a ruin, a trade, a big rent, a whole group, a grand building, or a big story."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import pairwise
from operator import attrgetter, itemgetter
from typing import Final

from game.engine import State, events, moves
from game.engine.board import BARE, HOTEL
from game.engine.coinage import PRINTED_COINAGE
from game.engine.events import Event, PaymentReason
from game.engine.rules.scoring import deed_tokens, scores, winners
from game.engine.steps import BANK, NOWHERE
from game.match.history import Entry

_LEAST: Final[dict[PaymentReason, int]] = {"rent": 200, "casino": 200, "pot": 300, "tokens": 400}
"""The smallest sum of each kind that is worth a word. No other payment is, whatever its size."""
_FEWEST_HOUSES: Final = 3
_LEAST_TOKENS_FROM_A_STORY: Final = 3
# What these weigh against a sum of money.
_TRADE: Final = 10_000
_WHOLE_GROUP: Final = 500
_LEAST_LEAP: Final = 3
_ABOUT_A_RIVAL: Final = 0.5
"""How much a moment counts if it is not chiefly about the winner."""
_TOLD_BEFORE: Final = 0.5
"""How much it counts for each one of its kind that is told already."""


@dataclass(frozen=True, slots=True)
class Moment:
    """Moves `first` to `last` of the history, which are chiefly about `seat`."""

    first: int
    last: int
    seat: int
    headline: Event


@dataclass(frozen=True, slots=True)
class _Candidate:
    """Its figures are in tokens."""

    moment: Moment
    weight: float
    winners_leap: float
    winners_group: int
    """What a group that the winner completed then is worth in the end."""


def turning_points(entries: Sequence[Entry], count: int) -> list[Moment]:
    """How the game was won, and then the weightiest of the rest. They come in the order of play."""
    candidates = list(_candidates(entries))
    chosen = _how_it_was_won(candidates)[:count]
    while len(chosen) < count and (rest := [each for each in candidates if each not in chosen]):
        told = Counter(map(_kind, chosen))
        chosen.append(max(rest, key=lambda each: each.weight * _TOLD_BEFORE ** told[_kind(each)]))
    return sorted((each.moment for each in chosen), key=attrgetter("first"))


def _how_it_was_won(candidates: Sequence[_Candidate]) -> list[_Candidate]:
    """A bankruptcy, the winner's steepest leap, and how the winner came by their best group."""
    ruins = [each for each in candidates if isinstance(each.moment.headline, events.WentBankrupt)]
    leaps = [each for each in candidates if each.winners_leap >= _LEAST_LEAP and each not in ruins]
    groups = [each for each in candidates if each.winners_group]
    steepest = nlargest(1, leaps, key=attrgetter("winners_leap"))
    best_group = nlargest(1, groups, key=attrgetter("winners_group"))
    return list(dict.fromkeys([*ruins, *steepest, *best_group]))


def _kind(candidate: _Candidate) -> object:
    headline = candidate.moment.headline
    return headline.why if isinstance(headline, events.Paid) else type(headline)


def _candidates(entries: Sequence[Entry]) -> Iterator[_Candidate]:
    """A plan or an auction is one."""
    starts = [n for n, entry in enumerate(entries) if n == 0 or not _belongs_with(entry, entries[n - 1])]
    for first, end in pairwise([*starts, len(entries)]):
        headline = _headline_of(entries[first:end])
        if headline is None:
            continue
        before, after, final = entries[first].before, entries[end - 1].after, entries[-1].after
        gains = [now - then for then, now in zip(scores(before), scores(after), strict=True)]
        groups = _groups_completed(before, after, final)
        winner = winners(final)[0]
        is_winners_deal = groups[winner] and not isinstance(headline, events.WentBankrupt)
        seat = winner if is_winners_deal else _about(headline, gains, groups)
        weight: float = max(gains) - min(gains) + groups.total()
        if seat != winner:
            weight *= _ABOUT_A_RIVAL
        leap = gains[winner] * (1 if seat == winner else _ABOUT_A_RIVAL)
        yield _Candidate(Moment(first, end - 1, seat, headline), weight, leap, groups[winner])


def _groups_completed(before: State, after: State, final: State) -> Counter[int]:
    """For each seat, the tokens that the groups which it completed in between bring it in the end."""
    worth = Counter[int]()
    for site in after.board.sites:
        owner = after.owner[site]
        was_theirs = before.owner[site] == owner and before.has_whole_family(site)
        if owner != BANK and after.has_whole_family(site) and not was_theirs:
            worth[owner] += deed_tokens(final, site) if final.owner[site] == owner else 0
    return worth


def _about(headline: Event, gains: Sequence[int], groups: Counter[int]) -> int:
    match headline:
        case events.WentBankrupt(seat) | events.Paid(payee=seat, why="rent"):
            return seat
        case events.Paid(payer) if payer != BANK:
            return payer
    if groups:
        return groups.most_common(1)[0][0]
    mean = sum(gains) / len(gains)
    return max(range(len(gains)), key=lambda seat: abs(gains[seat] - mean))


def _belongs_with(entry: Entry, previous: Entry) -> bool:
    managing = moves.Build | moves.Sell | moves.Mortgage | moves.Lift | moves.BuyTokens
    if (
        isinstance(entry.move, managing)
        and isinstance(previous.move, managing)
        and entry.move.seat == previous.move.seat
    ):
        return True
    return entry.before.stack[-1].waiting not in ("roll", "closing")


def _headline_of(entries: Sequence[Entry]) -> Event | None:
    """The event that sums up these moves, if they are worth retelling. A plan's payments come as one sum."""
    weighed = [*_single_events(entries), *_spending(entries)]
    return max(weighed, key=itemgetter(0))[1] if weighed else None


def buildings_of(entries: Sequence[Entry], seat: int) -> list[events.LevelChanged]:
    return [
        event
        for entry in entries
        for event in entry.events
        if isinstance(event, events.LevelChanged)
        and event.after > max(event.before, BARE)
        and entry.after.owner[event.square] == seat
    ]


def upgrades_of(entries: Sequence[Entry], seat: int) -> list[events.Upgraded]:
    return [
        event
        for entry in entries
        for event in entry.events
        if isinstance(event, events.Upgraded) and event.after > event.before and entry.after.owner[event.square] == seat
    ]


def _single_events(entries: Sequence[Entry]) -> Iterator[tuple[float, Event]]:
    """Each with its weight, in K."""
    for entry in entries:
        coin = entry.after.board.coinage.coin
        for event in entry.events:
            match event:
                case events.WentBankrupt():
                    yield math.inf, event
                case events.OfferAnswered(offer, accepted=True) if offer.give.deeds or offer.get.deeds:
                    yield _TRADE, event
                case events.Paid(amount=amount, why="rent" | "casino" | "pot") if amount * coin >= _LEAST[event.why]:
                    yield amount * coin, event
                case events.DeedMoved(square, giver) if giver == BANK and _completes_a_group(entry, square):
                    yield _WHOLE_GROUP, event
                case events.CardDrawn() if (swing := _swing(entries)) >= _LEAST_TOKENS_FROM_A_STORY:
                    yield swing * PRINTED_COINAGE.cash_per_token, event


def _spending(entries: Sequence[Entry]) -> Iterator[tuple[float, Event]]:
    sums = Counter[events.Paid]()
    for entry in entries:
        for event in entry.events:
            if isinstance(event, events.Paid) and event.why in ("build", "tokens"):
                sums[replace(event, amount=0, square=NOWHERE)] += event.amount
    for payment, amount in sums.items():
        in_k = amount * entries[0].after.board.coinage.coin
        is_notable = in_k >= _LEAST["tokens"] if payment.why == "tokens" else _is_grand(entries, payment.payer)
        if is_notable:
            yield in_k, replace(payment, amount=amount)


def _is_grand(entries: Sequence[Entry], seat: int) -> bool:
    built = buildings_of(entries, seat)
    if upgrades_of(entries, seat):
        return True
    return len(built) >= _FEWEST_HOUSES or any(building.after >= HOTEL for building in built)


def _completes_a_group(entry: Entry, square: int) -> bool:
    return square in entry.after.board.sites and entry.after.has_whole_family(square)


def _swing(entries: Sequence[Entry]) -> int:
    """In tokens, between the seats that the stories among these moves did most for and most against."""
    gains = dict.fromkeys(entries[0].before.seats, 0.0)
    for entry in entries:
        for event in entry.events:
            if isinstance(event, events.TokensChanged) and event.why == "event":
                gains[event.seat] += event.change
            elif isinstance(event, events.Paid) and event.why == "event":
                for seat, sign in (event.payer, -1), (event.payee, 1):
                    if seat != BANK:
                        gains[seat] += sign * event.amount / entry.after.board.coinage.cash_per_token
    return round(max(gains.values()) - min(gains.values()))
