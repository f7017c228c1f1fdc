"""Buying from the bank: at the list price, at auction, and when buildings are scarce."""

from typing import Final

from game.bots.projects import Surveyor
from game.bots.spending import collateral, loan_for, reserve
from game.bots.styles import NORMAL
from game.bots.trading import completes_group
from game.bots.worth import Appraiser, last_that_holds
from game.engine import Move, State
from game.engine.board import Building, level_after
from game.engine.moves import Bid, Buy, Claim, Decline, Pass, Pick
from game.engine.rules.auction import bid_range, site_of
from game.engine.rules.building import building_price
from game.engine.rules.roles import building_discount
from game.engine.rules.shortage import sites_for
from game.engine.steps import BANK, Auction, Claims, ForSale, SealedAuction

RAISES_TO_LIMIT: Final = 5
BROKE: Final = 0.8
"""The share of the list price below which an auction is worth the risk of being outbid."""
SHADE: Final = 0.85
"""The share of its limit that it bids in secret, where the winner pays their own bid."""


def raise_towards(state: State, auction: Auction, seat: int, limit: int) -> Bid | Pass:
    """A bid in a round figure, large enough to reach the limit in a few."""
    lowest = auction.high_bid + 1
    if auction.building or limit > state.cash[seat]:
        allowed = bid_range(state, auction, seat)
        lowest, limit = allowed.start, min(limit, allowed.stop - 1)
    if lowest > limit:
        return Pass(seat)
    amount = max(lowest + limit // RAISES_TO_LIMIT, limit // 2)
    return Bid(seat, min(state.board.coinage.rounded_up(amount), limit))


def buy_or_decline(appraiser: Appraiser, seat: int, deed: int) -> Move:
    state = appraiser.state
    price, cash = state.board.squares[deed].price, state.cash[seat]
    if deed_limit(appraiser, seat, deed) < price:
        return Decline(seat)
    if appraiser.style.looks_ahead and state.rules.auctions != "off" and _would_go_cheap(appraiser, seat, deed):
        return Decline(seat)
    if cash >= price:
        return Buy(seat)
    return loan_for(Surveyor(appraiser, seat), float("inf"), price - cash) or Decline(seat)


def _would_go_cheap(appraiser: Appraiser, seat: int, deed: int) -> bool:
    """Whether every rival is too short of cash to take an auction to the list price."""
    state = appraiser.state
    price = state.board.squares[deed].price
    rivals = state.others(seat)
    if max(state.cash[rival] for rival in rivals) > 2 * price:
        return False
    theirs = Appraiser(appraiser.outlook, NORMAL)
    return all(deed_limit(theirs, rival, deed) < BROKE * price for rival in rivals)


def deed_limit(appraiser: Appraiser, seat: int, deed: int) -> int:
    """The most to pay the bank for a deed. It never takes selling a building."""
    state = appraiser.state
    cash, price = state.cash[seat], state.board.squares[deed].price
    with_deed = appraiser.portfolio(seat, (deed,))
    to_beat = appraiser.present_worth(seat) - (appraiser.token + _blocking(appraiser, seat, deed))
    most = _ceiling(appraiser, seat, deed)
    if cash < most:
        means = cash
        if cash < 3 * price:
            gain_per_k = (appraiser.worth(with_deed, cash) - to_beat) / max(price, 1)
            spare_deeds = collateral(Surveyor(appraiser, seat), gain_per_k)
            means += sum(state.board.squares[spare].mortgage for spare in spare_deeds)
        most = min(most, means)
    return last_that_holds(
        0, most, lambda bid: appraiser.worth(with_deed, cash - bid) >= to_beat, state.board.coinage.round_figure
    )


def _ceiling(appraiser: Appraiser, seat: int, deed: int) -> int:
    """What it never bids beyond, whatever the deed is worth to it."""
    state = appraiser.state
    cash, price = state.cash[seat], state.board.squares[deed].price
    is_key = any(completes_group(state, holder, (deed,)) for holder in state.seats)
    # A fuller purse goes a little further. With equal limits, the order of the seats would settle every auction.
    ceiling = price * appraiser.style.top_bid * (2 if is_key else 1) * (0.8 + 0.4 * cash / (cash + appraiser.pocket))
    step = state.board.coinage.of(5)
    if state.rules.auctions == "off":  # there is no second chance at a lower price
        ceiling = max(ceiling, price + step)
    return int(ceiling) // step * step


def auction_limit(appraiser: Appraiser, seat: int, auction: ForSale | Auction | SealedAuction) -> int:
    if not isinstance(auction, Auction) or auction.building is None:
        return deed_limit(appraiser, seat, auction.square)
    site = site_of(appraiser.state, auction, seat)
    limit = _building_limit(Surveyor(appraiser, seat), site, auction.building)
    return limit + building_discount(appraiser.state, seat)


def bid(appraiser: Appraiser, seat: int, auction: Auction) -> Bid | Pass:
    if auction.building is None and auction.high_bid >= _ceiling(appraiser, seat, auction.square):
        return Pass(seat)
    return raise_towards(appraiser.state, auction, seat, auction_limit(appraiser, seat, auction))


def sealed_bid(appraiser: Appraiser, seat: int, auction: SealedAuction) -> Bid | Pass:
    """Somewhat under its limit. Looking ahead, it goes no further over the rivals' likely limits than it must."""
    state, deed = appraiser.state, auction.square
    limit = deed_limit(appraiser, seat, deed)
    amount = int(limit * SHADE)
    if appraiser.style.looks_ahead:
        theirs = Appraiser(appraiser.outlook, NORMAL)
        amount = min(
            limit,
            max(deed_limit(theirs, rival, deed) for rival in state.others(seat)) + state.board.coinage.round_figure,
        )
    return seal(state, auction, seat, amount)


def seal(state: State, auction: SealedAuction, seat: int, amount: int) -> Bid | Pass:
    amount = min(amount, bid_range(state, auction, seat).stop - 1)
    return Bid(seat, amount) if amount > 0 else Pass(seat)


def pick(appraiser: Appraiser, seat: int) -> Pick | Decline:
    """On Free Parking: the deed that gains it most at its price, if any does."""
    state = appraiser.state
    affordable = [deed for deed in state.deeds_of(BANK) if state.board.squares[deed].price <= state.cash[seat]]
    gains = [(gain_from_buying(appraiser, seat, deed), deed) for deed in affordable]
    return Pick(seat, max(gains)[1]) if gains and max(gains)[0] >= 0 else Decline(seat)


def gain_from_buying(appraiser: Appraiser, seat: int, deed: int) -> float:
    """From the bank, at its price."""
    left = appraiser.state.cash[seat] - appraiser.state.board.squares[deed].price
    worth = (
        appraiser.worth(appraiser.portfolio(seat, (deed,)), left) + appraiser.token + _blocking(appraiser, seat, deed)
    )
    return worth - appraiser.present_worth(seat)


def _blocking(appraiser: Appraiser, seat: int, deed: int) -> float:
    """What it is worth to keep this deed from rivals whose group it would complete."""
    state, worth = appraiser.state, 0.0
    for rival in state.others(seat):
        if completes_group(state, rival, (deed,)):
            left = state.cash[rival] - state.board.squares[deed].price
            boost = appraiser.worth(appraiser.portfolio(rival, (deed,)), left)
            worth += max(boost - appraiser.present_worth(rival), 0) / appraiser.outlook.rivals
    return worth


def claim(appraiser: Appraiser, seat: int, claims: Claims) -> Claim | Pass:
    state, kind = appraiser.state, claims.building
    surveyor = Surveyor(appraiser, seat)
    sites = sites_for(state, seat, kind)
    site = max(sites, key=lambda site: surveyor.gain(site, level_after(state.level[site], kind)), default=None)
    if site is None or _building_limit(surveyor, site, kind) < building_price(state, seat, site, kind):
        return Pass(seat)
    return Claim(seat, site)


def _building_limit(surveyor: Surveyor, site: int, kind: Building) -> int:
    appraiser, seat = surveyor.appraiser, surveyor.seat
    gain = surveyor.gain(site, level_after(surveyor.state.level[site], kind))
    spare = surveyor.state.cash[seat] - reserve(appraiser, seat) // 2
    return min(int(gain / (appraiser.style.hurdle * appraiser.cash_worth(seat))), spare)
