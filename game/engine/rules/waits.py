"""What each wait allows, who may do it, and which rule checks and plays it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from game.engine import moves, steps
from game.engine.moves import Move
from game.engine.refusals import Refusal
from game.engine.rules import (
    auction,
    building,
    debt,
    effects,
    jail,
    mortgage,
    parking,
    rent,
    roles,
    sealed,
    shortage,
    trade,
    turn,
)
from game.engine.rules.drawing import draw_card
from game.engine.rules.money import forgive, pay
from game.engine.state import State
from game.engine.steps import FINISH_ROLL, Step


@dataclass(frozen=True, slots=True)
class Rule:
    may: Callable[[State, int], bool]
    check: Callable[[State, Any], Refusal | None] | None
    play: Callable[[State, Any], None]


_AWAITED: Final[dict[type[Step], Callable[[State, Any], tuple[int, ...]]]] = {
    **dict.fromkeys((steps.AwaitRoll, steps.ForSale, steps.Choosing, steps.Picking), lambda state, step: (state.turn,)),
    steps.Auction: lambda state, step: tuple([seat for seat in step.bidders if seat != step.leader]),
    steps.SealedAuction: lambda state, step: tuple([seat for seat, bid in enumerate(step.bids) if bid is None]),
    steps.Debt: lambda state, step: (step.debtor,),
    steps.Proposal: lambda state, step: (step.offer.to,),
    steps.Plea: lambda state, step: (roles.chief_other_than(state, state.turn),),
    steps.Interest: lambda state, step: (state.owner[step.deeds[0]],),
    steps.Claims: lambda state, step: step.asked,
    steps.Closing: lambda state, step: tuple(state.seats),
}


def waiting_for(state: State) -> tuple[int, ...]:
    """The seats whose move the game needs."""
    step = state.stack[-1]
    awaited = _AWAITED.get(type(step))
    return awaited(state, step) if awaited else ()


def _anyone(state: State, seat: int) -> bool:
    return True


def on_turn(state: State, seat: int) -> bool:
    return seat == state.turn


def _awaited(state: State, seat: int) -> bool:
    return seat in waiting_for(state)


def _in_debt(state: State, seat: int) -> bool:
    owed = state.stack[-1]
    return isinstance(owed, steps.Debt) and seat == owed.debtor


def _bidding(state: State, seat: int) -> bool:
    sale = state.stack[-1]
    return isinstance(sale, steps.Auction) and seat in sale.bidders and seat != sale.leader


def _between_rolls(state: State, seat: int) -> bool:
    """Rule 12."""
    return state.rolls == 0 or seat == state.turn


def _raising_cash(may: Callable[[State, int], bool]) -> dict[type[Move], Rule]:
    return {
        moves.Sell: Rule(may, building.check_sell, building.sell),
        moves.Mortgage: Rule(may, mortgage.check_mortgage, mortgage.mortgage),
        moves.Offer: Rule(may, trade.check_offer, trade.propose),
    }


_BETWEEN_TURNS: Final[dict[type[Move], Rule]] = {
    moves.Build: Rule(_between_rolls, building.check_build, shortage.build),
    moves.Lift: Rule(_between_rolls, mortgage.check_lift, mortgage.lift),
    moves.BuyTokens: Rule(_between_rolls, roles.check_buy_tokens, roles.buy_tokens),
    **_raising_cash(_between_rolls),
    moves.Collect: Rule(_anyone, rent.check_collect, rent.collect),
    moves.Finish: Rule(_anyone, None, turn.end_game),
}

RULES: Final[dict[type[Step], dict[type[Move], Rule]]] = {
    steps.AwaitRoll: {
        moves.Roll: Rule(on_turn, None, turn.roll),
        moves.Fine: Rule(on_turn, jail.check_fine, jail.pay_fine),
        moves.Ask: Rule(on_turn, jail.check_ask, jail.ask),
        moves.CallLastRound: Rule(_anyone, turn.check_last_round, turn.call_last_round),
        **_BETWEEN_TURNS,
    },
    steps.Closing: _BETWEEN_TURNS,
    steps.ForSale: {
        moves.Buy: Rule(on_turn, auction.check_buy, auction.buy),
        moves.Decline: Rule(on_turn, None, auction.decline),
        **_raising_cash(on_turn),
    },
    steps.Auction: {
        moves.Bid: Rule(_bidding, auction.check_bid, auction.bid),
        moves.Pass: Rule(_bidding, None, auction.drop_out),
    },
    steps.SealedAuction: {
        moves.Bid: Rule(_awaited, auction.check_bid, sealed.answer),
        moves.Pass: Rule(_awaited, None, sealed.answer),
    },
    steps.Picking: {
        moves.Pick: Rule(on_turn, parking.check_pick, parking.answer),
        moves.Decline: Rule(on_turn, None, parking.answer),
    },
    steps.Claims: {
        moves.Claim: Rule(_awaited, shortage.check_claim, shortage.answer),
        moves.Pass: Rule(_awaited, None, shortage.answer),
    },
    steps.Plea: dict.fromkeys((moves.Pardon, moves.Refuse), Rule(_awaited, None, jail.answer_plea)),
    steps.Choosing: {moves.Choose: Rule(on_turn, effects.check_choose, effects.choose)},
    steps.Debt: {
        **_raising_cash(_in_debt),
        moves.Settle: Rule(_in_debt, trade.check_settle, trade.propose_settlement),
        moves.Bankrupt: Rule(_in_debt, debt.check_bankrupt, debt.go_bankrupt),
    },
    steps.Proposal: dict.fromkeys((moves.Accept, moves.Refuse), Rule(_awaited, None, trade.answer)),
    steps.Interest: dict.fromkeys(
        (moves.Lift, moves.Keep), Rule(_awaited, mortgage.check_interest_answer, mortgage.answer_interest)
    ),
    steps.Over: {},
}

AUTOMATIC: Final[dict[type[Step], Callable[[State, Any], None]]] = {
    steps.FinishRoll: turn.finish_roll,
    steps.Broadcast: lambda state, step: draw_card(state, "news"),
    steps.Telling: effects.tell,
    steps.HandOverDeed: auction.hand_over_deed,
    steps.LeaveJail: turn.leave_jail,
    steps.EndGame: turn.end_game,
}


def carry_on(state: State) -> None:
    """Until the game needs a move, or all that a roll brought is done and `FINISH_ROLL` is on top."""
    stack = state.stack
    while (step := stack[-1]) is not FINISH_ROLL:
        if type(step) in AUTOMATIC:
            AUTOMATIC[type(step)](state, stack.pop())
        elif type(step) is not steps.Debt:
            return
        elif state.cash[step.debtor] >= step.amount:
            stack.pop()
            pay(state, step.debtor, step.creditor, step.amount, step.why, step.square)
        elif state.rules.mercy:
            stack.pop()
            forgive(state, step)
        else:
            return
