"""Rules 3 to 7: what each role changes."""

from game.engine.cards import ChangeSalary
from game.engine.moves import BuyTokens
from game.engine.refusals import Refusal
from game.engine.rules.money import change_tokens, check_cash, pay
from game.engine.state import State
from game.engine.steps import BANK, NOBODY


def chief_other_than(state: State, seat: int) -> int:
    """The police chief's seat, or NOBODY if there is no chief or this seat is the chief."""
    roles = state.roles
    return roles.index("chief") if "chief" in roles and roles[seat] != "chief" else NOBODY


def pay_chief_for_visitor(state: State, visitor: int) -> None:
    chief = chief_other_than(state, visitor)
    if chief != NOBODY:
        pay(state, BANK, chief, state.board.coinage.visit_fee, "visit", state.board.jail)


def jail_fine(state: State, seat: int) -> int:
    return 0 if state.roles[seat] == "chief" else state.board.coinage.fine


def building_discount(state: State, seat: int) -> int:
    return state.board.coinage.discount if state.roles[seat] == "developer" else 0


def salary(state: State, seat: int) -> int:
    amount = state.board.coinage.salary
    if state.roles[seat] == "mayor":
        amount += state.board.coinage.mayors_bonus
    for lasting in state.lasting:
        if isinstance(lasting.effect, ChangeSalary):
            amount += lasting.effect.amount
    return amount if amount > 0 else 0


def reward_surfer_for_double(state: State, seat: int) -> None:
    if state.roles[seat] == "surfer":
        change_tokens(state, seat, 1, "double")


def tokens_for(state: State, seat: int, cash: int) -> int:
    """How many tokens this seat may buy with so much cash."""
    count = max(cash, 0) // state.board.coinage.token_price if state.roles[seat] == "artist" else 0
    limit = state.rules.artist_limit
    return count if limit is None else min(count, limit - state.tokens_bought)


def check_buy_tokens(state: State, move: BuyTokens) -> Refusal | None:
    if state.roles[move.seat] != "artist":
        return Refusal("not_artist")
    if move.count < 1:
        return Refusal("bad_amount")
    limit = state.rules.artist_limit
    if limit is not None and state.tokens_bought + move.count > limit:
        return Refusal("token_limit")
    return check_cash(state, move.seat, move.count * state.board.coinage.token_price)


def buy_tokens(state: State, move: BuyTokens) -> None:
    pay(state, move.seat, BANK, move.count * state.board.coinage.token_price, "tokens")
    change_tokens(state, move.seat, move.count, "bought")
    if state.rules.artist_limit is not None:
        state.tokens_bought += move.count
