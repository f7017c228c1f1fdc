"""What an option of a choice puts at stake, in sentences that a child can weigh. A gamble's outcome stays unknown."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from math import gcd
from typing import Final, Literal, NamedTuple, assert_never

from game.engine import cards
from game.engine.cards import AnyEffect, Effects, Story, Weather
from game.i18n import N_, _, counted, money
from game.wording import names
from game.wording.lasting_text import lasting_clause
from game.wording.narration import Narrator

Luck = Literal["good", "middling", "bad"]
_WEATHER: Final[dict[Weather, str]] = {
    "sun": N_("the sun comes out"),
    "cloud": N_("it turns cloudy"),
    "storm": N_("a storm comes"),
}
# Each for a gain, a payment, and a loss of tokens.
_YOU: Final = N_("you get {amount}"), N_("you pay {amount}"), N_("you lose {amount}")
_YOU_AGAIN: Final = N_("get {amount}"), N_("pay {amount}"), N_("lose {amount}")
"""Statements, not commands: they follow a clause that has said "you"."""
_ONE: Final = N_("{name} gets {amount}"), N_("{name} pays {amount}"), N_("{name} loses {amount}")
_ALL: Final = N_("everyone gets {amount}"), N_("everyone pays {amount}"), N_("everyone loses {amount}")
_OTHERS: Final = (
    N_("the others get {amount} each"),
    N_("the others pay {amount} each"),
    N_("the others lose {amount} each"),
)
_UNEVEN: Final = (
    N_("the others get up to {amount}"),
    N_("the others pay up to {amount}"),
    N_("the others lose up to {amount}"),
)


class Chance(NamedTuple):
    """One way that a gamble can go. It does so `ways` times in `out_of`."""

    ways: int
    out_of: int
    luck: Luck
    text: str
    effects: Effects


def effect_text(narrator: Narrator, story: Story, effects: Effects) -> str:
    """What is certain, and then a line for each way that a gamble can go."""
    lines = [certain_text(narrator, story, effects), *(chance.text for chance in chances(narrator, story, effects))]
    return "\n".join(filter(None, lines)) or _("Nothing to win or lose.")


def certain_text(narrator: Narrator, story: Story, effects: Effects) -> str:
    certain = _joined(narrator, story, tuple(effect for effect in effects if not isinstance(effect, cards.Gamble)))
    return f"{names.capitalised(certain)}." if certain else ""


def chances(narrator: Narrator, story: Story, effects: Effects) -> list[Chance]:
    """For each gamble among the effects, the best outcome first."""
    gambles = [effect for effect in effects if isinstance(effect, cards.Gamble)]
    return [chance for gamble in gambles for chance in _chances_of(narrator, story, gamble)]


def _chances_of(narrator: Narrator, story: Story, gamble: cards.Gamble) -> Iterator[Chance]:
    """Outcomes that differ only in how they are told are one."""
    alike = defaultdict[str, list[Effects]](list)
    for outcome in gamble.outcomes:
        alike[_joined(narrator, story, outcome) or _("nothing happens")].append(outcome)
    worth = {stakes: _luck(narrator, story, outcomes[0]) for stakes, outcomes in alike.items()}
    common = gcd(*map(len, alike.values()))
    out_of = len(gamble.outcomes) // common
    for stakes in sorted(alike, key=worth.__getitem__, reverse=True):
        ways = len(alike[stakes]) // common
        text = counted(
            "{count} chance in {all}: {stakes}.", "{count} chances in {all}: {stakes}.", ways, all=out_of, stakes=stakes
        )
        yield Chance(ways, out_of, _ranked(worth[stakes], worth.values()), text, alike[stakes][0])


def _ranked(own: tuple[int, int, int], every: Collection[tuple[int, int, int]]) -> Luck:
    if own == max(every) != min(every):
        return "good"
    return "bad" if own == min(every) != max(every) else "middling"


def _luck(narrator: Narrator, story: Story, effects: Effects) -> tuple[int, int, int]:
    """How good an outcome is for the one who chooses: by tokens, then cash, then the way that the piece goes."""
    view, tokens, cash, way = narrator.view, 0, 0, 0
    for effect in effects:
        match effect:
            case cards.Tokens():
                tokens += view.shares(story, effect).get(view.turn, 0)
            case cards.Cash() | cards.Repairs():
                cash += view.shares(story, effect).get(view.turn, 0)
            case cards.Each(amount):
                cash += amount * len(view.others(view.turn)) if story.subject == view.turn else -amount
            case cards.MoveTo("start"):
                way += 1
            case cards.GoToJail():
                way -= 1
    return tokens, cash, way


def _joined(narrator: Narrator, story: Story, effects: Effects) -> str:
    parts = [part for effect in effects for part in _stakes(narrator, story, effect)]
    if len(parts) < 2:
        return "".join(parts)
    without_you = [part for effect in effects for part in _stakes(narrator, story, effect, again=True)]
    is_all_about_you = all(part != short for part, short in zip(parts, without_you, strict=True))
    if is_all_about_you:
        parts[1:] = without_you[1:]
    return _("{first} and {last}", first=", ".join(parts[:-1]), last=parts[-1])


def _stakes(narrator: Narrator, story: Story, effect: AnyEffect, again: bool = False) -> Iterator[str]:
    """With `again`, a clause about "you" leaves that word out."""
    view = narrator.view
    match effect:
        case cards.Cash() | cards.Repairs() | cards.Tokens():
            yield from _shares(narrator, view.shares(story, effect), isinstance(effect, cards.Tokens), again)
        case cards.Each(amount):
            if story.subject == view.turn:
                you_pay = N_("pay everyone {amount}") if again else N_("you pay everyone {amount}")
                text = N_("everyone pays you {amount}") if amount > 0 else you_pay
            else:
                text = N_("everyone pays {name} {amount}") if amount > 0 else N_("{name} pays everyone {amount}")
            yield _(text, name=narrator.who(story.subject), amount=money(abs(amount)))
        case cards.MoveTo() | cards.MoveBy() if path := view.path_of(effect):
            yield _go(narrator.where(path[-1]), again)
        case cards.GoToJail():
            yield _("go to jail") if again else _("you go to jail")
        case cards.OpenJail():
            yield _("the jail opens")
        case cards.SetWeather(weather):
            yield _(_WEATHER[weather])
        case cards.SetShip(ship):
            yield _("the ship comes in") if ship else _("the ship leaves")
        case cards.ChangeRent(percent) if percent != 100:
            yield lasting_clause(view.board, effect, story.area)
        case cards.ChangeSalary():
            yield lasting_clause(view.board, effect, story.area)
        case cards.Gamble(outcomes):
            possible = dict.fromkeys(_joined(narrator, story, outcome) or _("nothing") for outcome in outcomes)
            yield _("either {outcomes}", outcomes=_(", or ").join(possible))
        case cards.Choice():
            yield _("you choose again")
        case cards.MoveTo() | cards.MoveBy() | cards.ChangeRent() | cards.Say():
            pass  # it leads nowhere, or changes nothing
        case _:
            assert_never(effect)


def _go(square: str, again: bool) -> str:
    return _("go to {square}", square=square) if again else _("you go to {square}", square=square)


def _shares(narrator: Narrator, amounts: dict[int, int], tokens: bool, again: bool) -> Iterator[str]:
    def say(texts: tuple[str, str, str], amount: int, name: str = "") -> str:
        figure = counted("{count} token", "{count} tokens", abs(amount)) if tokens else money(abs(amount))
        gain, payment, loss_of_tokens = texts
        loss = loss_of_tokens if tokens else payment
        return _(gain if amount > 0 else loss, amount=figure, name=name)

    view = narrator.view
    theirs = {seat: amount for seat, amount in amounts.items() if seat != view.turn}
    even = len(theirs) == len(view.others(view.turn)) and len(set(theirs.values())) == 1
    if even and view.turn in amounts and len(set(amounts.values())) == 1:
        yield say(_ALL, amounts[view.turn])
        return
    if view.turn in amounts:
        yield say(_YOU_AGAIN if again else _YOU, amounts[view.turn])
    if len(theirs) > 1:
        yield say(_OTHERS if even else _UNEVEN, max(theirs.values(), key=abs))
    else:
        yield from (say(_ONE, amount, narrator.who(seat)) for seat, amount in theirs.items())
