"""What an option of a choice puts at stake, in a few words. A gamble's outcome stays unknown."""

from game.engine import cards
from game.engine.cards import Effect, Effects, Lasting, Story
from game.engine.rules.targets import shares, steps_to
from game.i18n import _, money
from game.wording import names
from game.wording.narration import Narrator


def effect_text(narrator: Narrator, story: Story, effects: Effects) -> str:
    parts = [part for effect in effects if (part := _stake(narrator, story, effect))]
    return ", ".join(parts) or _("nothing")


def _stake(narrator: Narrator, story: Story, effect: Effect) -> str | None:
    state = narrator.state
    match effect:
        case cards.Cash() | cards.Repairs() | cards.Tokens():
            return _shares(narrator, shares(state, story, effect), isinstance(effect, cards.Tokens))
        case cards.Each(amount) if amount > 0:
            return _("{amount} from each player", amount=money(amount))
        case cards.Each(amount):
            return _("{amount} to each player", amount=money(-amount))
        case cards.MoveTo(destination) if ahead := steps_to(state, destination):
            return _("go to {square}", square=narrator.where((state.square[state.turn] + ahead) % state.board.size))
        case cards.MoveBy(ahead):
            return _("go to {square}", square=narrator.where((state.square[state.turn] + ahead) % state.board.size))
        case cards.GoToJail():
            return _("go to jail")
        case cards.OpenJail():
            return _("the jail opens")
        case cards.SetWeather(weather):
            return _(names.WEATHER_NAMES[weather]).lower()
        case cards.SetShip(ship):
            return _("the ship comes in") if ship else _("the ship leaves")
        case cards.ChangeRent() | cards.ChangeSalary():
            return narrator.lasting(Lasting(effect, story, 0))
        case cards.Gamble(outcomes):
            possible = dict.fromkeys(effect_text(narrator, story, outcome) for outcome in outcomes)
            return _("a gamble: {outcomes}", outcomes=" / ".join(possible))
        case cards.Choice():
            return _("another choice")
        case _:
            return None


def _shares(narrator: Narrator, amounts: dict[int, int], tokens: bool) -> str | None:
    def figure(amount: int) -> str:
        return names.token_change(amount) if tokens else money(amount, signed=True)

    state = narrator.state
    if set(amounts) <= {state.turn}:
        return figure(amounts[state.turn]) if amounts else None
    if len(set(amounts.values())) == 1 and set(amounts) >= set(state.others(state.turn)):
        amount = figure(next(iter(amounts.values())))
        return (
            _("{amount} for everyone", amount=amount)
            if state.turn in amounts
            else _("{amount} for the others", amount=amount)
        )
    return ", ".join(f"{narrator.who(seat)} {figure(amount)}" for seat, amount in amounts.items())
