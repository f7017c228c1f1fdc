"""Rules 16 to 19: what a deed earns, and the house rules on asking for rent, rent in jail and tourists."""

from typing import Final

from game.engine.board import BARE, CASINO, HOTEL, MORTGAGED, PARK, PIER, RESTAURANT
from game.engine.cards import ChangeRent
from game.engine.events import RentLapsed, RentNoted, RentWaived, TouristsArrived, WheelSpun
from game.engine.house_rules import RENT_PERCENTS
from game.engine.moves import Collect
from game.engine.nature import ASH_PERCENT
from game.engine.printed import UTILITY_MULTIPLIERS
from game.engine.refusals import Refusal
from game.engine.rules.holdings import holdings_on
from game.engine.rules.money import charge, pay
from game.engine.rules.shutting import shut_by
from game.engine.rules.volcano import ash_on
from game.engine.state import State
from game.engine.steps import BANK, Debt

TOURISTS_WHEEL: Final = 3
_PIER_WEATHER_STEPS: Final = {"sun": 1, "cloud": 0, "storm": -1}


def rent(state: State, square: int, pips: int = 7, wheel: int = 4) -> int:
    """What a visitor owes on this owned deed today. Negative when a casino pays out.

    A utility depends on `pips` and a casino on `wheel`; the defaults give a typical figure.
    """
    return 0 if is_waived(state, square) or shut_by(state, square) else usual_rent(state, square, pips, wheel)


def landing_cost(state: State, seat: int, square: int, pips: int = 7, wheel: int = 4) -> int:
    """What this seat would pay for landing there today: a tax or a rent. What a story may bring is left out."""
    printed = state.board.squares[square]
    if printed.kind == "tax":
        return 0 if shut_by(state, square) else printed.price
    return 0 if state.owner[square] in (BANK, seat) else rent(state, square, pips, wheel)


def usual_rent(state: State, square: int, pips: int = 7, wheel: int = 4) -> int:
    """Like `rent`, wherever the owner is, and as if the square were not shut."""
    level = state.level[square]
    if level == MORTGAGED:
        return 0
    printed = state.board.squares[square]
    if printed.kind == "site":
        if level == BARE:
            amount = printed.rents[BARE] * (2 if state.has_whole_family(square) else 1)
        elif level <= HOTEL:
            amount = printed.rents[level]
        elif level == CASINO:
            amount = _casino_rent(printed.rents, wheel)
        else:
            step = attraction_step(state, square)
            amount = printed.rents[step] if step else 2 * printed.rents[BARE]
        if state.upgrades[square] and amount > 0:
            amount = state.board.coinage.percent(amount, RENT_PERCENTS[state.upgrades[square]])
    elif printed.kind == "transport":
        amount = transport_rent(state, state.owned_in_family(square))
    else:
        amount = pips * utility_multiplier(state, state.owned_in_family(square))
    if printed.lava:
        amount = with_ash(state, square, amount)
    return _with_lasting_effects(state, square, amount) if state.lasting and amount > 0 else amount


def with_ash(state: State, square: int, amount: int) -> int:
    """Rule 50. What a casino pays out stays the same."""
    return state.board.coinage.percent(amount, 100 + ASH_PERCENT * ash_on(state, square)) if amount > 0 else amount


def transport_rent(state: State, owned: int) -> int:
    """For an owner of so many transports."""
    rents = state.board.coinage.transport_rents
    return rents[min(owned, len(rents)) - 1]


def utility_multiplier(state: State, owned: int) -> int:
    """What each pip costs, for an owner of so many utilities."""
    for_one, for_more = UTILITY_MULTIPLIERS
    return state.board.coinage.of((for_more if owned > 1 else for_one) * state.rules.utility_factor)


def is_waived(state: State, square: int) -> bool:
    """Whether the deed earns nothing because its owner is in jail."""
    owner = state.owner[square]
    return not state.rules.rent_in_jail and owner != BANK and state.jail[owner] is not None


def attraction_step(state: State, square: int) -> int:
    """Rule 19, for a park, a pier or a restaurant."""
    level, sky = state.level[square], state.sky
    if level == PARK:
        return 3 if sky.weather == "sun" else 0
    if level == PIER:
        return (4 if sky.ship else 2) + _PIER_WEATHER_STEPS[sky.weather]
    assert level == RESTAURANT
    return 2 + sum(state.level[site] > HOTEL for site in state.board.neighbours[square])


def _casino_rent(rents: tuple[int, ...], wheel: int) -> int:
    by_number = -rents[2], 0, rents[3], rents[4], rents[5], 2 * rents[5]
    return by_number[wheel - 1]


def _with_lasting_effects(state: State, square: int, amount: int) -> int:
    for lasting in state.lasting:
        effect, area = lasting.effect, lasting.story.area
        if isinstance(effect, ChangeRent) and (not area or square in area) and holdings_on(state, square, effect.on):
            amount = state.board.coinage.percent(amount, effect.percent)
    return amount


def visit(state: State, visitor: int, square: int) -> None:
    """Deal with landing on another player's deed."""
    owner, wheel = state.owner[square], 0
    if is_waived(state, square) and state.level[square] != MORTGAGED:
        state.events.append(RentWaived(owner, square))
        return
    if state.level[square] == CASINO:
        wheel = state.luck.spin()
        state.events.append(WheelSpun(square, wheel))
    amount = usual_rent(state, square, state.pips, wheel)
    if amount < 0:
        charge(state, owner, visitor, -amount, "casino", square)
    elif amount and state.rules.ask_for_rent:
        state.noted_rents += (Debt(visitor, owner, amount, "rent", square),)
        state.events.append(RentNoted(visitor, owner, amount, square))
    elif amount:
        charge(state, visitor, owner, amount, "rent", square)


def tourist_money(state: State, square: int) -> int:
    """What tourists would pay on this square under today's skies."""
    if state.level[square] <= HOTEL:
        return 0
    return state.board.coinage.percent(rent(state, square, wheel=TOURISTS_WHEEL), state.rules.tourists)


def welcome_tourists(state: State) -> None:
    takings = {site: amount for site in state.board.sites if (amount := tourist_money(state, site))}
    if takings:
        state.events.append(TouristsArrived(tuple(takings)))
    for site, amount in takings.items():
        pay(state, BANK, state.owner[site], amount, "tourists", site)


def noted_for(state: State, seat: int) -> int:
    return sum(note.amount for note in state.noted_rents if note.creditor == seat)


def check_collect(state: State, move: Collect) -> Refusal | None:
    return None if noted_for(state, move.seat) else Refusal("nothing_to_collect")


def collect(state: State, move: Collect) -> None:
    """Each rent becomes a debt of its own, the oldest first."""
    state.stack += [note for note in reversed(state.noted_rents) if note.creditor == move.seat]
    state.noted_rents = tuple(note for note in state.noted_rents if note.creditor != move.seat)


def let_rents_lapse(state: State) -> None:
    state.events += [RentLapsed(note.creditor, note.amount) for note in state.noted_rents]
    state.noted_rents = ()
