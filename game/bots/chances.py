"""Weighing what luck may bring: an event's options, staying in jail, and the chief's pardons."""

from typing import Final, assert_never

from game.bots.landings import next_landings
from game.bots.nature import nature_worth
from game.bots.odds import NO_LUCK
from game.bots.worth import Appraiser
from game.engine import cards
from game.engine.board import DEED_KINDS, HOTEL, MORTGAGED
from game.engine.cards import AnyEffect, Effects, Story
from game.engine.luck import Sky
from game.engine.rules.holdings import holdings_on
from game.engine.rules.rent import landing_cost, rent
from game.engine.rules.roles import jail_fine, salary
from game.engine.rules.shutting import shut_by
from game.engine.rules.targets import path_of, shares
from game.engine.steps import BANK, Choosing

RUIN: Final = 4000
"""What losing the game on the spot counts as, and winning it."""
FORCED_SALE: Final = 1.0
"""The extra loss on each K that has to be raised."""
FREE_DEED: Final = 350
"""About what it gains to land on a deed that is for sale."""


def option_worths(appraiser: Appraiser, seat: int, choosing: Choosing) -> list[float]:
    return [_effects_worth(appraiser, seat, choosing.story, option) for option in choosing.choice.options]


def best_option(appraiser: Appraiser, seat: int, choosing: Choosing) -> int:
    worths = option_worths(appraiser, seat, choosing)
    return worths.index(max(worths))


def wants_out(appraiser: Appraiser, seat: int, pays: bool) -> bool:
    """Jail is a shelter once the rents ahead outweigh the deeds for sale and the way to START."""
    fine = jail_fine(appraiser.state, seat) if pays else 0
    return _turn_worth(appraiser, seat, seat) > fine / 2


def pardons(appraiser: Appraiser, chief: int) -> bool:
    """The fee and the prisoner's next roll, as they bear on the chief, against the favour done to a rival."""
    state = appraiser.state
    prisoner = state.turn
    fee = state.board.coinage.visit_fee if state.jail[prisoner] is None else 0
    eagerness = _turn_worth(appraiser, prisoner, prisoner)
    if eagerness > state.board.coinage.fine / 2:  # the prisoner would pay and go anyway
        return fee > state.board.coinage.fine / appraiser.outlook.rivals
    return fee + _turn_worth(appraiser, chief, prisoner) > 0


def _turn_worth(appraiser: Appraiser, seat: int, mover: int) -> float:
    """What it is worth to `seat` that `mover` takes a roll from the jail square."""
    board = appraiser.state.board
    progress = salary(appraiser.state, mover) * 7 / appraiser.outlook.odds.lap * _share(appraiser, seat, mover)
    if not appraiser.state.rules.rent_in_jail:
        progress += (
            appraiser.outlook.income_when_free(mover) * appraiser.cash_worth(mover) * _share(appraiser, seat, mover)
        )
    return progress + sum(
        chance * landing_worth(appraiser, seat, mover, route.square)
        for chance, _pips, route in next_landings(appraiser.state, mover, board.jail)
    )


def _share(appraiser: Appraiser, seat: int, gainer: int) -> float:
    """How a gain of one seat counts for another."""
    if gainer == BANK:
        return 0
    if gainer == seat:
        return 1
    envy = 1.5 if appraiser.outlook.leads(gainer) else 0.8
    return -envy / appraiser.outlook.rivals


def landing_worth(appraiser: Appraiser, seat: int, mover: int, square: int, pips: int = 7) -> float:
    """What it is worth to `seat` that `mover` lands there."""
    state = appraiser.state
    printed, owner = state.board.squares[square], state.owner[square]
    if shut_by(state, square):
        return 0
    free_deed = FREE_DEED * appraiser.outlook.k
    if printed.kind == "parking":
        may_pick = state.rules.parking == "pick" and appraiser.outlook.unowned_share > 0
        return (free_deed if may_pick else state.pot * appraiser.cash_worth(mover)) * _share(appraiser, seat, mover)
    if printed.kind == "start" and state.rules.double_start:
        return _payment_worth(appraiser, seat, BANK, mover, salary(state, mover))
    if printed.kind in DEED_KINDS and owner == BANK:
        return free_deed * _share(appraiser, seat, mover) if state.cash[mover] >= printed.price else 0
    return bill_worth(appraiser, seat, mover, owner, landing_cost(state, mover, square, pips))


def arrest_worth(appraiser: Appraiser, seat: int, square: int) -> float:
    """Of going from there to jail."""
    state, odds = appraiser.state, appraiser.outlook.odds
    progress = (odds.to_start[square] - odds.to_start[state.board.jail]) / odds.lap * salary(state, seat)
    return progress - min(_turn_worth(appraiser, seat, seat), jail_fine(state, seat))


def bill_worth(appraiser: Appraiser, seat: int, payer: int, payee: int, amount: int) -> float:
    """What a payment is worth to `seat`. A negative amount goes the other way."""
    if amount < 0:
        payer, payee = payee, payer
    return _payment_worth(appraiser, seat, payer, payee, abs(amount)) if amount else 0


def _payment_worth(appraiser: Appraiser, seat: int, payer: int, payee: int, amount: int) -> float:
    outlook = appraiser.outlook
    worth = 0.0
    if payer != BANK and outlook.state.rules.mercy and amount > outlook.state.cash[payer]:
        amount = outlook.state.cash[payer]
        worth -= appraiser.token * min(outlook.state.tokens[payer], 1) * _share(appraiser, seat, payer)
    elif payer != BANK and amount > outlook.means[payer]:
        return outlook.k * (RUIN if outlook.winner_if_ruined(payer, payee) == seat else -RUIN)
    if payer != BANK:
        loss = amount * appraiser.cash_worth(payer) + FORCED_SALE * max(amount - outlook.state.cash[payer], 0)
        worth -= loss * _share(appraiser, seat, payer)
    if payee != BANK:
        worth += amount * appraiser.cash_worth(payee) * _share(appraiser, seat, payee)
    return worth


def _effects_worth(appraiser: Appraiser, seat: int, story: Story, effects: Effects) -> float:
    return sum(_effect_worth(appraiser, seat, story, effect) for effect in effects)


def _effect_worth(appraiser: Appraiser, seat: int, story: Story, effect: AnyEffect) -> float:
    state = appraiser.state
    free = state.jail[seat] is None

    def transfer(payer: int, payee: int, amount: int) -> float:
        return bill_worth(appraiser, seat, payer, payee, amount)

    match effect:
        case cards.Cash() | cards.Repairs():
            return sum(transfer(BANK, other, amount) for other, amount in shares(state, story, effect).items())
        case cards.Each():
            return sum(transfer(other, story.subject, effect.amount) for other in state.others(story.subject))
        case cards.Tokens():
            changes = shares(state, story, effect).items()
            return sum(
                appraiser.token * max(change, -state.tokens[who]) * _share(appraiser, seat, who)
                for who, change in changes
            )
        case cards.Gamble():
            total = sum(_effects_worth(appraiser, seat, story, part) for part in effect.outcomes)
            return total / len(effect.outcomes) + appraiser.style.thrill
        case cards.Choice():
            return appraiser.token + max(_effects_worth(appraiser, seat, story, option) for option in effect.options)
        case cards.MoveTo() | cards.MoveBy() if free:
            return _move_worth(appraiser, seat, effect)
        case cards.GoToJail() if free:
            return arrest_worth(appraiser, seat, state.square[seat])
        case cards.SetWeather():
            return _sky_worth(appraiser, seat, Sky(effect.weather, state.sky.ship))
        case cards.SetShip():
            return _sky_worth(appraiser, seat, Sky(state.sky.weather, effect.ship))
        case cards.ChangeRent():
            deeds = [deed for deed in story.area or state.board.deeds if holdings_on(state, deed, effect.on)]
            rents = appraiser.outlook.rents
            return sum(
                _rent_rise_worth(appraiser, seat, deed, rents[deed] * (effect.percent / 100 - 1)) for deed in deeds
            )
        case cards.ChangeSalary():
            to_start = appraiser.outlook.odds.to_start
            near_start = [other for other in state.seats if to_start[state.square[other]] <= 7]
            return sum(effect.amount * _share(appraiser, seat, other) for other in near_start)
        case cards.MoveTo() | cards.MoveBy() | cards.GoToJail() | cards.OpenJail() | cards.Say():
            return 0
        case _:
            assert_never(effect)


def _move_worth(appraiser: Appraiser, seat: int, move: cards.MoveTo | cards.MoveBy) -> float:
    state, odds = appraiser.state, appraiser.outlook.odds
    path = path_of(state, move)
    if not path:
        return 0
    is_backward = isinstance(move, cards.MoveBy) and move.steps < 0
    steps = -len(path) if is_backward else odds.steps_gained(state.square[seat], path)
    on_the_way = salary(state, seat) * steps / odds.lap + nature_worth(appraiser, seat, path, is_backward)
    return on_the_way + landing_worth(appraiser, seat, seat, path[-1])


def _sky_worth(appraiser: Appraiser, seat: int, sky: Sky) -> float:
    state = appraiser.state
    changed = state.copy(NO_LUCK)
    changed.sky = sky
    attractions = [site for site in state.board.sites if state.level[site] > HOTEL]
    rises = [_rent_rise_worth(appraiser, seat, site, rent(changed, site) - rent(state, site)) for site in attractions]
    return sum(rises) / 2  # on average, half the round is over


def _rent_rise_worth(appraiser: Appraiser, seat: int, deed: int, rise: float) -> float:
    """For one round."""
    outlook, owner = appraiser.outlook, appraiser.state.owner[deed]
    if owner == BANK or appraiser.state.level[deed] == MORTGAGED:
        return 0
    return rise * outlook.odds.landings[deed] * (outlook.rivals if owner == seat else -1)
