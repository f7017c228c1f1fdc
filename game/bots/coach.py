"""The coach: the move that an expert would make in a person's seat, and the figure that best explains it."""

from dataclasses import dataclass, replace
from typing import Literal, assert_never, cast

from game.bots import chances
from game.bots.bargaining import trade_chances
from game.bots.bid_search import Sale
from game.bots.bot import Bot
from game.bots.build_search import best_plan, spending_plans
from game.bots.expert import Expert
from game.bots.memory import Memory
from game.bots.outlook import Outlook
from game.bots.routing import route_worths
from game.bots.spending import Spending
from game.bots.trading import completes_group
from game.bots.worth import Appraiser
from game.engine import AnyMove, Game, Move, State, moves, steps
from game.engine.nature import TOKENS_LOST
from game.engine.roads import laps
from game.engine.rules.debt import can_raise
from game.engine.rules.mortgage import lift_price
from game.engine.rules.preview import preview
from game.engine.rules.rent import landing_cost, noted_for
from game.engine.rules.roles import salary
from game.engine.rules.scoring import deed_tokens
from game.engine.rules.shutting import is_for_sale
from game.engine.rules.treasure import treasure_on
from game.engine.rules.volcano import is_threatened
from game.engine.steps import BANK, NOBODY, NOWHERE

Why = Literal[
    "completes_group", "blocks_group", "good_buy", "cannot_afford", "cheaper_at_auction", "keep_cash", "no_good_pick",
    "worth_up_to", "scarce", "builds", "earns", "raises_debt", "funds", "makes_room", "lifts",
    "cheap_tokens", "trade_helps", "trade_pays", "trade_gives_group", "trade_does_not_help", "settles", "cannot_pay",
    "nothing_to_build", "nothing_more", "shelter", "deeds_for_sale", "keep_moving", "fee", "let_them_roll",
    "keep_them_in", "best_option", "rent_due", "spending_helps", "plan_helps", "spending_hurts", "with_and_without",
    "route_to_deed", "route_to_treasure", "route_from_lava", "route_saves", "route_keeps_ticket", "route_pays_salary",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Advice:
    """`move` is None for doing nothing more. The figures mean what the reason's sentence says."""

    move: AnyMove | None
    why: Why
    amount: int = 0
    versus: int = 0
    count: int = 0
    square: int = NOWHERE
    other: int = NOBODY


def advise(game: Game, seat: int, follower: Bot | None = None) -> Advice | None:
    """None if the seat has nothing to decide now, or the expert has no opinion. It sees only what the seat may see.

    `follower` is a bot that has observed the game from this seat: the coach then repeats no refused offer, and keeps to
    its limits on offers and mortgages.
    """
    game = game.seen_by(seat)
    bot = follower.at_level("expert") if follower else Bot("expert", seat, 0)
    assert isinstance(bot.mind, Expert)
    appraiser = Appraiser(Outlook(game.state), bot.mind.style.suited_to(game.state.rules))
    move: Move | None
    if seat in game.waiting_for and not isinstance(game.step, steps.Closing):
        move = bot.opinion(game)
        if move is None:
            return None
    elif game.is_legal(moves.Collect(seat)):
        move = moves.Collect(seat)
    elif game.may(seat, moves.Build):
        move = bot.mind.wind_up(game)
    else:
        return None
    advised = cast(AnyMove | None, move)
    reason = _by_the_search(appraiser, seat, bot.mind.memory, advised) or _explain(appraiser, seat, advised)
    return replace(reason, move=advised)


def _because(why: Why, **figures: int) -> Advice:
    return Advice(None, why, **figures)


def _by_the_search(appraiser: Appraiser, seat: int, memory: Memory, move: AnyMove | None) -> Advice | None:
    """The chances that decided, where the dice were searched; None where they are the same to the nearest per cent."""
    state, step = appraiser.state, appraiser.state.stack[-1]
    if isinstance(step, steps.Auction | steps.SealedAuction):
        return _because("worth_up_to", amount=Sale(appraiser, seat, memory, step).limit())
    if isinstance(step, steps.ForSale) and isinstance(move, moves.Buy | moves.Decline):
        sale = Sale(appraiser, seat, memory, step)
        price = state.board.squares[step.square].price
        if isinstance(move, moves.Decline) and price > state.cash[seat]:
            return _because("cannot_afford", amount=price, versus=state.cash[seat])
        if sale.should_go_cheap():
            return _because("cheaper_at_auction", amount=price)
        if isinstance(move, moves.Buy) and any(completes_group(state, each, (step.square,)) for each in state.seats):
            return None  # which says more than a figure
        return _comparing("with_and_without", sale.if_lost(price), sale.if_won(price))
    if not isinstance(step, steps.AwaitRoll) or not isinstance(move, Spending | moves.Roll | None):
        return None
    plans = spending_plans(state, seat, appraiser.style)
    if len(plans) < 2:  # the first is to spend nothing
        return None
    best = best_plan(plans[1:], appraiser.style)
    if isinstance(move, Spending) != (best.chance > plans[0].chance):
        return None  # the tokens and the rent tipped it
    why: Why = "spending_helps" if len(best.steps) == 1 else "plan_helps"
    return _comparing(why if isinstance(move, Spending) else "spending_hurts", plans[0].chance, best.chance)


def _comparing(why: Why, now: float, then: float) -> Advice | None:
    versus, amount = round(100 * now), round(100 * then)
    return _because(why, amount=amount, versus=versus) if amount != versus else None


def _explain(appraiser: Appraiser, seat: int, move: AnyMove | None) -> Advice:
    state = appraiser.state
    step = state.stack[-1]
    match move:
        case None | moves.Roll() | moves.Finish() | moves.CallLastRound():
            return _for_waiting(appraiser, seat, rolls=move is not None)
        case moves.Go():
            assert isinstance(step, steps.Routing)
            return _for_going(appraiser, seat, step, move.square)
        case moves.Buy():
            return _for_buying(state, seat, state.square[seat])
        case moves.Pick():
            return _for_buying(state, seat, move.square)
        case moves.Decline():
            return _for_declining(appraiser, seat)
        case moves.Bid() | moves.Pass() | moves.Claim():
            assert isinstance(step, steps.Claims)
            if isinstance(move, moves.Claim):
                return _because("scarce", count=state.stock[step.building])
            return _for_keeping_cash(appraiser, seat)
        case moves.Build() | moves.Lift():
            after, square = preview(state, move), move.square
            tokens = deed_tokens(after, square) - deed_tokens(state, square)
            rents = Outlook(after).rents[square], appraiser.outlook.rents[square]
            why: Why = "lifts" if isinstance(move, moves.Lift) else "builds"
            if tokens <= 0:
                why = "earns"
            return _because(why, count=tokens, amount=round(rents[0]), versus=round(rents[1]))
        case moves.Sell() | moves.Mortgage():
            if isinstance(step, steps.Debt):
                return _because("raises_debt", amount=step.amount - state.cash[seat])
            raised = preview(state, move).cash[seat] - state.cash[seat]
            return _because("funds" if isinstance(move, moves.Mortgage) else "makes_room", amount=raised)
        case moves.Keep():
            left = state.cash[seat] - lift_price(state, move.square)
            if left < 0:
                return _because("cannot_afford", amount=lift_price(state, move.square), versus=state.cash[seat])
            return _for_keeping_cash(appraiser, seat)
        case moves.BuyTokens():
            return _because(
                "cheap_tokens", amount=state.board.coinage.token_price, versus=state.board.coinage.cash_per_token
            )
        case moves.Offer():
            return _for_trading(state, seat, move, agrees=True)
        case moves.Accept() | moves.Refuse() | moves.Pardon():
            if isinstance(step, steps.Proposal):
                agrees = isinstance(move, moves.Accept)
                if step.settles and agrees:
                    return _because("settles", other=step.offer.seat)
                return _for_trading(state, seat, step.offer, agrees)
            if isinstance(move, moves.Pardon) and state.jail[state.turn] is None:
                return _because("fee", amount=state.board.coinage.visit_fee)
            return _because("let_them_roll" if isinstance(move, moves.Pardon) else "keep_them_in", other=state.turn)
        case moves.Settle() | moves.Bankrupt():
            assert isinstance(step, steps.Debt)
            return _because("cannot_pay", amount=step.amount, versus=can_raise(state, seat))
        case moves.Fine() | moves.Ask():
            for_sale = len(state.deeds_of(BANK))
            return _because("deeds_for_sale" if for_sale > 1 else "keep_moving", count=for_sale)
        case moves.Choose():
            assert isinstance(step, steps.Choosing)
            best, *others = sorted(chances.option_worths(appraiser, seat, step), reverse=True)
            return _because(
                "best_option", amount=round((best - max(others, default=best)) / appraiser.cash_worth(seat))
            )
        case moves.Collect():
            return _because("rent_due", amount=noted_for(state, seat))
        case moves.Score():
            raise AssertionError("no computer has an opinion on a score")
        case _:
            assert_never(move)


def _for_waiting(appraiser: Appraiser, seat: int, rolls: bool) -> Advice:
    state = appraiser.state
    if not appraiser.outlook.rounds_left:
        return _because("nothing_more", amount=state.board.coinage.cash_per_token)
    if rolls and state.jail[seat] is not None and not chances.wants_out(appraiser, seat, pays=True):
        return _because("shelter", amount=round(appraiser.outlook.worst_rent(seat)))
    may_build = any(isinstance(move, moves.Build) for move in Game(state).legal_moves(seat))
    return _for_keeping_cash(appraiser, seat) if may_build else _because("nothing_to_build")


def _for_going(appraiser: Appraiser, seat: int, routing: steps.Routing, square: int) -> Advice:
    """The plainest thing that sets the chosen square apart from the others."""
    state = appraiser.state
    worths = route_worths(appraiser, seat, routing)
    chosen = next(route for route in worths if route.square == square)
    others = [route for route in worths if route != chosen]
    bills = {route: landing_cost(state, seat, route.square, state.pips) for route in worths}
    if tokens := treasure_on(state, chosen.path):
        return _because("route_to_treasure", count=tokens)
    if not is_threatened(state, square) and any(is_threatened(state, route.square) for route in others):
        return _because("route_from_lava", count=TOKENS_LOST)
    if is_for_sale(state, square) and state.cash[seat] >= state.board.squares[square].price:
        for_buying = _for_buying(state, seat, square)
        return replace(for_buying, why="route_to_deed") if for_buying.why == "good_buy" else for_buying
    if not chosen.ticket and all(route.ticket for route in others):
        return _because("route_keeps_ticket")
    to_avoid = others[0] if chosen.ticket else max(others, key=lambda route: bills[route])
    if bills[to_avoid] > bills[chosen]:
        return _because("route_saves", amount=bills[to_avoid] - bills[chosen], square=to_avoid.square)
    if laps(chosen.path) > laps(to_avoid.path):
        return _because("route_pays_salary", amount=salary(state, seat))
    lead = worths[chosen] - max(worths[route] for route in others)
    return _because("best_option", amount=round(lead / appraiser.cash_worth(seat)))


def _for_keeping_cash(appraiser: Appraiser, seat: int) -> Advice:
    worst = round(appraiser.outlook.worst_rent(seat))
    return _because("keep_cash", amount=appraiser.state.cash[seat], versus=worst)


def _for_buying(state: State, seat: int, deed: int) -> Advice:
    for holder in state.seats_from(seat):
        if completes_group(state, holder, (deed,)):
            return _because("completes_group" if holder == seat else "blocks_group", other=holder, square=deed)
    return _because("good_buy", count=1 + deed_tokens(state, deed), amount=state.board.squares[deed].price, square=deed)


def _for_declining(appraiser: Appraiser, seat: int) -> Advice:
    state, step = appraiser.state, appraiser.state.stack[-1]
    if isinstance(step, steps.Picking):
        return _because("no_good_pick", amount=state.cash[seat])
    return _for_keeping_cash(appraiser, seat)


def _for_trading(state: State, seat: int, offer: moves.Offer, agrees: bool) -> Advice:
    is_mine = offer.seat == seat
    other, gets, gives = (offer.to, offer.get, offer.give) if is_mine else (offer.seat, offer.give, offer.get)
    if agrees and completes_group(state, seat, gets.deeds, gives.deeds):
        return _because("completes_group")
    if not agrees and completes_group(state, other, gives.deeds, gets.deeds):
        return _because("trade_gives_group", other=other)
    now, then = (round(100 * chance) for chance in trade_chances(state, seat, offer))
    if not agrees:
        return _because("trade_does_not_help", amount=then, versus=now)
    return _because("trade_helps" if then > now else "trade_pays", amount=then, versus=now)
