"""What each event changes in a view. A screen that is behind the game follows it with this, and with no rule."""

from dataclasses import replace

from game.engine import State, events
from game.engine.events import Event
from game.engine.rules.building import take_from_stock
from game.engine.steps import BANK


def apply_event(shown: State, event: Event) -> None:
    """An event that is not named here only tells of something, and changes nothing that can be seen."""
    match event:
        case events.TurnStarted(seat):
            shown.turn = seat
        case events.RoundStarted(number):
            shown.round = number
        case events.LastRoundCalled(number):
            shown.rules = replace(shown.rules, round_limit=number)
        case events.SkyChanged(today, forecast):
            shown.sky, shown.forecast = today, forecast
        case events.Rumbled(volcano) | events.Erupted(volcano) | events.LavaCooled(volcano):
            shown.volcano = volcano
        case events.TreasureFound(treasure=treasure):
            shown.treasure = treasure
        case events.Moved(seat=seat, square=square):
            shown.square[seat] = square
        case events.Jailed(seat):
            shown.square[seat], shown.jail[seat] = shown.board.jail, 0
        case events.StayedInJail(seat, failures):
            shown.jail[seat] = failures
        case events.Freed(seat):
            shown.square[seat], shown.jail[seat] = shown.board.jail, None
        case events.Paid(payer, payee, amount):
            if payer != BANK:
                shown.cash[payer] -= amount
            if payee != BANK:
                shown.cash[payee] += amount
        case events.PotChanged(pot=pot):
            shown.pot = pot
        case events.TokensChanged(seat, change):
            shown.tokens[seat] += change
        case events.DeedMoved(square=square, taker=taker):
            shown.change_owner(square, taker)
        case events.LevelChanged(square, before, after):
            take_from_stock(shown.stock, before, times=-1)
            take_from_stock(shown.stock, after)
            shown.change_level(square, after)
        case events.Upgraded(square=square, after=after):
            shown.upgrades[square] = after
        case events.TicketsChanged(seat, change):
            shown.tickets[seat] += change
        case events.LastingBegan(lasting):
            shown.lasting += (lasting,)
        case events.LastingEnded(lasting):
            shown.lasting = tuple(other for other in shown.lasting if other != lasting)
        case events.WentBankrupt(seat):
            shown.bankrupt = seat
