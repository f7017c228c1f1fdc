"""Rules 33 and 34: applying a card's effects, one at a time, so that each is dealt with before the next."""

from typing import Final, assert_never

from game.engine import cards
from game.engine.cards import Effects, Lasting, Story, Weather
from game.engine.events import CardEnded, Chosen, LastingBegan, Told
from game.engine.interning import shared
from game.engine.moves import Choose
from game.engine.refusals import Refusal
from game.engine.rules.jail import lock_up, release
from game.engine.rules.money import change_tokens, charge, pay
from game.engine.rules.targets import seats_meant, shares, steps_to
from game.engine.rules.track import advance
from game.engine.rules.turn import sky_changed
from game.engine.state import State
from game.engine.steps import BANK, Choosing, Debt, Telling

_CARD_ENDED: Final = CardEnded()
_debt, _told, _chosen = shared(Debt), shared(Told), shared(Chosen)


def tell(state: State, telling: Telling) -> None:
    _apply(state, telling.story, telling.effects)


def _apply(state: State, story: Story, effects: Effects) -> None:
    """Apply effects until one leaves something to be dealt with; the rest then wait under that."""
    stack = state.stack
    depth = len(stack)
    while effects:
        effect, effects = effects[0], effects[1:]
        # Not `match`, whose class patterns cost several times as much, on the engine's busiest path.
        if type(effect) is cards.Cash:
            _pay_cash(state, story, effect)
        elif type(effect) is cards.Say:
            state.events.append(_told(effect.line))
        elif type(effect) is cards.Choice:
            stack.append(Choosing(story, effect))
        elif type(effect) is cards.Gamble:
            effects = effect.outcomes[state.luck.decks.below(len(effect.outcomes))] + effects
        elif type(effect) is cards.Tokens:
            _give_tokens(state, story, effect)
        elif type(effect) is cards.SetWeather:
            _change_sky(state, effect.weather, state.sky.ship)
        elif type(effect) is cards.SetShip:
            _change_sky(state, state.sky.weather, effect.ship)
        elif type(effect) is cards.ChangeRent or type(effect) is cards.ChangeSalary:
            _begin_lasting(state, story, effect)
        elif type(effect) is cards.MoveTo or type(effect) is cards.MoveBy or type(effect) is cards.GoToJail:
            _move_piece(state, effect)
        elif type(effect) is cards.Repairs:
            _pay_out(state, story, effect)
        elif type(effect) is cards.Each:
            _pay_each(state, story, effect)
        elif type(effect) is cards.OpenJail:
            _open_jail(state)
        else:
            assert_never(effect)
        if len(stack) > depth:
            stack.insert(depth, Telling(story, effects))
            return
    state.events.append(_CARD_ENDED)


def check_choose(state: State, move: Choose) -> Refusal | None:
    choosing = state.stack[-1]
    assert isinstance(choosing, Choosing)
    return None if 0 <= move.option < len(choosing.choice.options) else Refusal("no_such_option")


def choose(state: State, move: Choose) -> None:
    choosing = state.stack.pop()
    assert isinstance(choosing, Choosing)
    state.events.append(_chosen(move.seat, move.option))
    change_tokens(state, move.seat, 1, "choice")
    rest = state.stack.pop()
    assert isinstance(rest, Telling)
    _apply(state, rest.story, choosing.choice.options[move.option] + rest.effects)


def _pay_cash(state: State, story: Story, effect: cards.Cash) -> None:
    if effect.per or effect.who != "subject":
        _pay_out(state, story, effect)
    elif effect.amount > 0:
        pay(state, BANK, story.subject, effect.amount, "event")
    else:
        charge(state, story.subject, BANK, -effect.amount, "event")


def _pay_out(state: State, story: Story, effect: cards.Cash | cards.Repairs) -> None:
    """Once one seat cannot pay, those after it wait their turn as debts too."""
    debts: list[Debt] = []
    for seat, amount in shares(state, story, effect).items():
        if amount > 0:
            pay(state, BANK, seat, amount, "event")
        elif debts or state.cash[seat] < -amount:
            debts.append(_debt(seat, BANK, -amount, "event"))
        else:
            pay(state, seat, BANK, -amount, "event")
    if debts:
        state.stack += reversed(debts)


def _pay_each(state: State, story: Story, effect: cards.Each) -> None:
    for other in reversed(seats_meant(state, story, "others")):
        debtor, creditor = (other, story.subject) if effect.amount > 0 else (story.subject, other)
        state.stack.append(_debt(debtor, creditor, abs(effect.amount), "event"))


def _give_tokens(state: State, story: Story, effect: cards.Tokens) -> None:
    if effect.who == "subject" and not effect.per:
        change_tokens(state, story.subject, effect.amount, "event")
        return
    for seat, change in shares(state, story, effect).items():
        change_tokens(state, seat, change, "event")


def _move_piece(state: State, effect: cards.MoveTo | cards.MoveBy | cards.GoToJail) -> None:
    if state.jail[state.turn] is not None:
        return
    if isinstance(effect, cards.GoToJail):
        lock_up(state, "event")
    elif isinstance(effect, cards.MoveBy):
        advance(state, effect.steps)
    elif steps := steps_to(state, effect.destination):
        advance(state, steps)


def _open_jail(state: State) -> None:
    for seat in state.seats:
        if state.jail[seat] is not None:
            release(state, seat, "event")


def _begin_lasting(state: State, story: Story, effect: cards.ChangeRent | cards.ChangeSalary) -> None:
    lasting = Lasting(effect, story, state.turn_number + len(state.roles))
    state.lasting += (lasting,)
    state.events.append(LastingBegan(lasting))


def _change_sky(state: State, weather: Weather, ship: bool) -> None:
    if weather != state.sky.weather or ship != state.sky.ship:
        changed = sky_changed(weather, ship, state.forecast.weather, state.forecast.ship)
        state.sky = changed.today
        state.events.append(changed)
