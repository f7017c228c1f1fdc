"""What a person may take back: their last move and all since, so long as nothing hidden has come to light."""

from collections.abc import Collection
from dataclasses import dataclass

from game.engine import State, events
from game.match.history import Entry, History


@dataclass(frozen=True, slots=True)
class Undoable:
    seat: int
    entries: tuple[Entry, ...]
    """The first is the person's own."""
    touched: frozenset[int]
    """The other people who must agree."""


def undoable(history: History, seat: int, people: Collection[int]) -> Undoable | None:
    taken: list[Entry] = []
    press = None
    for entry in reversed(history.entries):
        if press is not None and entry.press != press:
            break
        if reveals(entry):
            return None
        taken.insert(0, entry)
        if entry.move.seat == seat:
            press = entry.press
    if press is None:
        return None
    before, now = taken[0].before, history.position
    movers = {entry.move.seat for entry in taken if entry.press is not None}
    touched = {other for other in people if other in movers or _holdings(before, other) != _holdings(now, other)}
    return Undoable(seat, tuple(taken), frozenset(touched - {seat}))


def reveals(entry: Entry) -> bool:
    """Luck, the outcome of a choice, or sealed bids. The end of the game is as final."""
    return entry.before.luck != entry.after.luck or any(
        isinstance(event, events.Chosen | events.BidsRevealed | events.GameEnded) for event in entry.events
    )


def _holdings(state: State, seat: int) -> object:
    deeds = [(deed, state.level[deed]) for deed in state.deeds_of(seat)]
    return state.cash[seat], state.tokens[seat], state.square[seat], state.jail[seat], deeds
