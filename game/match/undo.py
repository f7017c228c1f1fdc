"""What a person may take back: their last move and all since, so long as nothing hidden has come to light."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Final

from game.engine import State, events, moves, steps
from game.match.history import Entry, History

_FORECAST: Final = ("skies", "scripted_skies", "skies_used", "scripted_rumbles", "rumbles_used")
_FINAL: Final = (events.Chosen, events.BidsRevealed, events.TreasureFound, events.GameEnded)


@dataclass(frozen=True, slots=True)
class Undoable:
    seat: int
    entries: tuple[Entry, ...]
    """The first is the person's own."""
    touched: frozenset[int]
    """The other people who must agree."""

    @property
    def is_secret(self) -> bool:
        """A sealed bid or pass: the others must not learn which."""
        return isinstance(self.entries[0].before.stack[-1], steps.SealedAuction)


def undoable(history: History, seat: int, people: Collection[int]) -> Undoable | None:
    taken: list[Entry] = []
    press = None
    for back, entry in enumerate(reversed(history.entries), start=1):
        # A press is known by the number of its first move, and the others' passes may lie among its moves.
        if press is not None and len(history.moves) - back < press:
            break
        if reveals(entry):
            return None
        taken.insert(0, entry)
        if entry.move.seat == seat:
            press = entry.press
    if press is None or _holds_an_answered_bid(taken):
        return None
    before, now = taken[0].before, history.position
    movers = {entry.move.seat for entry in taken if entry.press is not None}
    touched = {other for other in people if other in movers or _holdings(before, other) != _holdings(now, other)}
    return Undoable(seat, tuple(taken), frozenset(touched - {seat}))


def reveals(entry: Entry) -> bool:
    """Luck, the outcome of a choice, sealed bids, the next hideout or a beach game. The end of the game is as final."""
    before = entry.before.luck
    # A round's last move draws the next forecast, the volcano's too. If that counted, the last seat could never undo.
    but_for_forecast = replace(entry.after.luck, **{name: getattr(before, name) for name in _FORECAST})
    if isinstance(entry.move, moves.Score):
        return True
    return before != but_for_forecast or any(isinstance(event, _FINAL) for event in entry.events)


def _holds_an_answered_bid(entries: Sequence[Entry]) -> bool:
    """A rival's answer tells how far the rival will go, so a person's bid stands once it has one."""
    return any(
        isinstance(entry.move, moves.Bid)
        and entry.press is not None
        and isinstance(entry.after.stack[-1], steps.Auction)
        for entry in entries[:-1]  # while an auction is open, the next move can only be an answer
    )


def _holdings(state: State, seat: int) -> object:
    deeds = [(deed, state.level[deed], state.upgrades[deed]) for deed in state.deeds_of(seat)]
    return state.cash[seat], state.tokens[seat], state.tickets[seat], state.square[seat], state.jail[seat], deeds
