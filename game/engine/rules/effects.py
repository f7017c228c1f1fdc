"""Rules 33 and 34: applying a card's effects, one at a time, so that each is dealt with before the next."""

from typing import assert_never

from game.engine import cards
from game.engine.cards import Effects, Lasting, Story
from game.engine.events import CardEnded, Chosen, LastingBegan, SkyChanged, Told
from game.engine.luck import Sky
from game.engine.moves import Choose
from game.engine.refusals import Refusal
from game.engine.rules.jail import lock_up, release
from game.engine.rules.money import change_tokens, pay
from game.engine.rules.targets import path_of, seats_meant, shares
from game.engine.rules.track import advance
from game.engine.state import State
from game.engine.steps import BANK, Choosing, Debt, Telling


def tell(state: State, story: Story, effects: Effects) -> None:
    """Apply effects until one leaves something to be dealt with; the rest then wait under that."""
    depth = len(state.stack)
    while effects:
        effect, effects = effects[0], effects[1:]
        match effect:
            case cards.Cash() | cards.Repairs():
                _pay_out(state, story, effect)
            case cards.Say():
                state.events.append(Told(effect.line))
            case cards.Choice():
                state.stack.append(Choosing(story, effect))
            case cards.Gamble():
                outcome = effect.outcomes[state.luck.decks.below(len(effect.outcomes))]
                effects = outcome + effects
            case cards.Tokens():
                _give_tokens(state, story, effect)
            case cards.SetWeather():
                _change_sky(state, Sky(effect.weather, state.sky.ship))
            case cards.SetShip():
                _change_sky(state, Sky(state.sky.weather, effect.ship))
            case cards.ChangeRent() | cards.ChangeSalary():
                _begin_lasting(state, story, effect)
            case cards.MoveTo() | cards.MoveBy() | cards.GoToJail():
                _move_piece(state, effect)
            case cards.Each():
                _pay_each(state, story, effect)
            case cards.OpenJail():
                _open_jail(state)
            case _:
                assert_never(effect)
        if len(state.stack) > depth:
            state.stack.insert(depth, Telling(story, effects))
            return
    state.events.append(CardEnded())


def check_choose(state: State, move: Choose) -> Refusal | None:
    choosing = state.stack[-1]
    assert isinstance(choosing, Choosing)
    return None if 0 <= move.option < len(choosing.choice.options) else Refusal("no_such_option")


def choose(state: State, move: Choose) -> None:
    choosing = state.stack.pop()
    assert isinstance(choosing, Choosing)
    state.events.append(Chosen(move.seat, move.option))
    change_tokens(state, move.seat, 1, "choice")
    rest = state.stack.pop()
    assert isinstance(rest, Telling)
    tell(state, rest.story, choosing.choice.options[move.option] + rest.effects)


def _pay_out(state: State, story: Story, effect: cards.Cash | cards.Repairs) -> None:
    """Once one seat cannot pay, those after it wait their turn as debts too."""
    debts: list[Debt] = []
    for seat, amount in shares(state, story, effect).items():
        if amount > 0:
            pay(state, BANK, seat, amount, "event")
        elif debts or state.cash[seat] < -amount:
            debts.append(Debt(seat, BANK, -amount, "event"))
        else:
            pay(state, seat, BANK, -amount, "event")
    state.stack += reversed(debts)


def _pay_each(state: State, story: Story, effect: cards.Each) -> None:
    for other in reversed(seats_meant(state, story, "others")):
        debtor, creditor = (other, story.subject) if effect.amount > 0 else (story.subject, other)
        state.stack.append(Debt(debtor, creditor, abs(effect.amount), "event"))


def _give_tokens(state: State, story: Story, effect: cards.Tokens) -> None:
    for seat, change in shares(state, story, effect).items():
        change_tokens(state, seat, change, "event")


def _move_piece(state: State, effect: cards.MoveTo | cards.MoveBy | cards.GoToJail) -> None:
    if state.jail[state.turn] is not None:
        return
    if isinstance(effect, cards.GoToJail):
        lock_up(state, "event")
    elif isinstance(effect, cards.MoveBy):
        advance(state, path_of(state, effect), backward=effect.steps < 0)
    elif path := path_of(state, effect):
        advance(state, path)


def _open_jail(state: State) -> None:
    for seat in state.seats:
        if state.jail[seat] is not None:
            release(state, seat, "event")


def _begin_lasting(state: State, story: Story, effect: cards.ChangeRent | cards.ChangeSalary) -> None:
    lasting = Lasting(effect, story, state.turn_number + len(state.roles))
    state.lasting += (lasting,)
    state.events.append(LastingBegan(lasting))


def _change_sky(state: State, sky: Sky) -> None:
    if sky != state.sky:
        state.sky = sky
        state.events.append(SkyChanged(sky, state.forecast))
