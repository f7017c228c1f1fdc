"""The decision for each of the engine's waits."""

from collections.abc import Sequence
from typing import assert_never

from game.bots.raising import plan_to_raise
from game.engine import Game, Refusal, moves, steps
from game.engine.moves import Bundle
from game.engine.rules.auction import site_of
from game.engine.rules.debt import can_raise
from game.engine.rules.mortgage import interest, lift_price
from game.engine.rules.preview import preview
from game.engine.rules.rent import noted_for
from game.engine.rules.roles import jail_fine
from game.engine.rules.routes import routes_on_offer
from game.engine.rules.shortage import sites_for
from game.match import decisions
from game.match.decisions import Decision, asking
from game.match.match_state import MatchState
from game.match.options import Option, move_option, named_option, without_seat
from game.match.scarcity import planned_by_builder


def decision_at_wait(match: MatchState, seat: int) -> Decision | None:
    """What the rules are waiting for this seat to answer."""
    game = match.game
    step = game.step
    if seat not in game.waiting_for:
        return None
    match step:
        case steps.AwaitRoll():
            return _roll(game, seat, match.swap_hints.swap(game))
        case steps.Routing():
            return _route(game, seat, step)
        case steps.ForSale():
            return _buy(game, seat, step)
        case steps.Picking():
            return _pick(game, seat)
        case steps.SealedAuction(square):
            return decisions.SealedDecision(
                kind="sealed", about={"square": square}, **asking(seat, *_bidding(game, seat))
            )
        case steps.Auction():
            return _auction(game, seat, step)
        case steps.Claims():
            return _claim(game, seat, step, planned_by_builder(game.state, step, match.drafts))
        case steps.Plea():
            return _pardon(game, seat)
        case steps.Choosing():
            return _choice(game, seat, step)
        case steps.Debt():
            return _debt(game, step, match.plan_of(seat).moves)
        case steps.Proposal():
            return _offer(game, seat, step)
        case steps.Interest():
            return _interest(game, seat, step)
        case steps.Beach():
            return None  # a score comes from playing, and no client can submit one
        case steps.Closing() | steps.Over():
            return None
        case _:
            assert not isinstance(step, steps.Automatic), "the engine never waits at one of these"
            assert_never(step)


def collecting(game: Game, seat: int) -> list[Option]:
    owed = noted_for(game.state, seat)
    return [move_option(game, moves.Collect(seat), owed)] if owed else []


def _roll(game: Game, seat: int, swap: moves.Offer | None) -> decisions.RollDecision:
    state = game.state
    jailed = state.jail[seat] is not None
    options = [move_option(game, moves.Roll(seat)), *collecting(game, seat)]
    if jailed:
        options.append(move_option(game, moves.Fine(seat), jail_fine(state, seat)))
        options.append(move_option(game, moves.Ask(seat)))
    about = decisions.RollFacts(again=state.rolls > 0, jailed=jailed, swap=without_seat(swap) if swap else None)
    return decisions.RollDecision(kind="roll", about=about, **asking(seat, *options))


def _route(game: Game, seat: int, routing: steps.Routing) -> decisions.RouteDecision:
    routes = routes_on_offer(game.state, routing)
    options = [move_option(game, moves.Go(seat, route.square)) for route in routes]
    facts = [decisions.RouteFacts(path=list(route.path), ticket=route.ticket) for route in routes]
    return decisions.RouteDecision(
        kind="route",
        about={"pips": game.state.pips, "dice": list(routing.dice), "routes": facts},
        **asking(seat, *options),
    )


def _buy(game: Game, seat: int, sale: steps.ForSale) -> decisions.BuyDecision:
    buy = move_option(game, moves.Buy(seat), game.state.board.squares[sale.square].price)
    about = decisions.BuyFacts(square=sale.square, auction=game.state.rules.auctions != "off")
    return decisions.BuyDecision(kind="buy", about=about, **asking(seat, buy, move_option(game, moves.Decline(seat))))


def _pick(game: Game, seat: int) -> decisions.PickDecision:
    squares = game.state.board.squares
    picks = [move_option(game, moves.Pick(seat, deed), squares[deed].price) for deed in game.state.deeds_of(steps.BANK)]
    return decisions.PickDecision(kind="pick", about={}, **asking(seat, *picks, move_option(game, moves.Decline(seat))))


def _auction(game: Game, seat: int, auction: steps.Auction) -> decisions.AuctionDecision:
    about = decisions.AuctionFacts(
        square=auction.square,
        building=auction.building,
        site=site_of(game.state, auction, seat) if auction.building else None,
        leader=auction.leader,
        bid=auction.high_bid,
    )
    return decisions.AuctionDecision(kind="auction", about=about, **asking(seat, *_bidding(game, seat)))


def _bidding(game: Game, seat: int) -> list[Option]:
    allowed = game.legal_bids(seat)
    bid = named_option("bid", game.check(moves.Bid(seat, allowed.start)))
    bid["least"], bid["most"] = allowed.start, allowed.stop - 1
    return [bid, move_option(game, moves.Pass(seat))]


def _claim(game: Game, seat: int, claims: steps.Claims, planned: int) -> decisions.ClaimDecision:
    options = [move_option(game, moves.Claim(seat, site)) for site in sites_for(game.state, seat, claims.building)]
    options.append(move_option(game, moves.Pass(seat)))
    about = decisions.ClaimFacts(
        building=claims.building,
        builder=game.state.owner[claims.sites[0]],
        stock=game.state.stock[claims.building],
        planned=planned,
    )
    return decisions.ClaimDecision(kind="claim", about=about, **asking(seat, *options))


def _pardon(game: Game, seat: int) -> decisions.PardonDecision:
    options = move_option(game, moves.Pardon(seat)), move_option(game, moves.Refuse(seat))
    prisoner = game.state.turn
    is_on_the_way = game.state.jail[prisoner] is None  # so a pardon makes a visitor of them
    about = decisions.PardonFacts(prisoner=prisoner, fee=game.state.board.coinage.visit_fee if is_on_the_way else 0)
    return decisions.PardonDecision(kind="pardon", about=about, **asking(seat, *options))


def _choice(game: Game, seat: int, choosing: steps.Choosing) -> decisions.ChoiceDecision:
    story, choice = choosing.story, choosing.choice
    options = [move_option(game, moves.Choose(seat, number)) for number in range(len(choice.options))]
    about = decisions.ChoiceFacts(deck=story.deck, card=story.card.id, labels=list(choice.labels))
    return decisions.ChoiceDecision(kind="choice", about=about, **asking(seat, *options))


def _debt(game: Game, debt: steps.Debt, drafted: Sequence[moves.Managing]) -> decisions.DebtDecision:
    seat = debt.debtor
    means = can_raise(game.state, seat)
    plan = _way_to_pay(game, debt, drafted) if means >= debt.amount else []
    about = decisions.DebtFacts(creditor=debt.creditor, amount=debt.amount, can_raise=means, plan=plan)
    pay = named_option("pay", None if plan else Refusal("cash", means, debt.amount))
    return decisions.DebtDecision(
        kind="debt", about=about, **asking(seat, pay, move_option(game, moves.Bankrupt(seat)))
    )


def _way_to_pay(game: Game, debt: steps.Debt, drafted: Sequence[moves.Managing]) -> list[str]:
    position = game.state
    for move in drafted:
        position = preview(position, move)
    rest = plan_to_raise(Game(position), debt.debtor, debt.amount)
    return [without_seat(move) for move in (*drafted, *rest)]


def _offer(game: Game, seat: int, proposal: steps.Proposal) -> decisions.OfferDecision:
    offer = proposal.offer
    about: decisions.OfferFacts = {
        "from": offer.seat,
        "settles": proposal.settles,
        "give": _side(offer.give),
        "get": _side(offer.get),
    }
    refused = game.copy()
    refused.play(moves.Refuse(seat))
    options = [
        move_option(game, moves.Accept(seat)),
        move_option(game, moves.Refuse(seat)),
        named_option("counter", None if refused.may(seat, moves.Offer) else "no_offers_now"),
    ]
    return decisions.OfferDecision(kind="offer", about=about, **asking(seat, *options))


def _side(bundle: Bundle) -> decisions.SideOfOffer:
    return {"deeds": list(bundle.deeds), "cash": bundle.cash}


def _interest(game: Game, seat: int, owed: steps.Interest) -> decisions.InterestDecision:
    deed = owed.deeds[0]
    keep = move_option(game, moves.Keep(seat, deed), interest(game.state, deed))
    lift = move_option(game, moves.Lift(seat, deed), lift_price(game.state, deed))
    about = decisions.InterestFacts(square=deed, deeds=list(owed.deeds))
    return decisions.InterestDecision(kind="interest", about=about, **asking(seat, keep, lift))
