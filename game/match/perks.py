"""What the roles earn their players. The rules pay it as part of other sums, so it is picked out of the events."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine import events
from game.engine.board import building_at
from game.engine.cards import Role
from game.engine.events import Event
from game.engine.rules.building import printed_price
from game.engine.rules.upgrades import upgrade_price
from game.match.game_view import GameView
from game.match.history import History


@dataclass(frozen=True, slots=True)
class Perk:
    seat: int
    role: Role
    cash: int = 0
    """Gained or saved. The artist's is what she spent, and is negative."""
    tokens: int = 0

    def plus(self, other: "Perk") -> "Perk":
        return Perk(self.seat, self.role, self.cash + other.cash, self.tokens + other.tokens)


def perk_in(view: GameView, event: Event) -> Perk | None:
    """What a role gets out of this event. `view` is from just before it."""
    match event:
        case events.Paid(payee=seat, amount=amount, why="visit"):
            return Perk(seat, "chief", cash=amount)
        case events.Freed(seat, "fine") if view.roles[seat] == "chief":
            return Perk(seat, "chief", cash=view.coinage.fine)
        case events.Paid(payee=seat, amount=amount, why="salary" | "double_start") if view.roles[seat] == "mayor":
            salary = view.salary(seat)
            extra = min(view.coinage.mayors_bonus, salary)  # a story may have cut everyone's salary
            laps = max(amount // max(salary, 1), 1)
            return Perk(seat, "mayor", cash=extra * laps)
        case events.LevelChanged(square, before, after) if after > max(before, 0):
            return _developers_discount(view, square, printed_price(view.board.squares[square], building_at(after)))
        case events.Upgraded(square, before, after) if after > before:
            return _developers_discount(view, square, upgrade_price(view.board.squares[square], before))
        case events.TokensChanged(seat, change, "double"):
            return Perk(seat, "surfer", tokens=change)
        case events.TokensChanged(seat, change, "bought"):
            return Perk(seat, "artist", cash=-change * view.coinage.token_price, tokens=change)
        case _:
            return None


def earned_by_roles(history: History) -> dict[int, Perk]:
    """The whole game's, for each seat that has a role."""
    earned = {seat: Perk(seat, role) for seat, role in enumerate(history.start.roles) if role}
    for perk in _perks_of(history):
        earned[perk.seat] = earned[perk.seat].plus(perk)
    return earned


def _perks_of(history: History) -> Iterator[Perk]:
    for entry in history.entries:
        view = GameView.of(entry.before)
        for event in entry.events:
            if perk := perk_in(view, event):
                yield perk
            if isinstance(event, events.LastingBegan | events.LastingEnded):  # these can change the salary
                view = view.after(event)


def _developers_discount(view: GameView, site: int, printed: int) -> Perk | None:
    seat = view.owner[site]
    if view.roles[seat] != "developer":
        return None
    return Perk(seat, "developer", cash=min(view.coinage.discount, printed - view.coinage.percent(printed, 50)))
