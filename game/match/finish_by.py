"""“Finish by 20:30”: calls the last round while there is still time to play it and to count."""

from collections import deque
from collections.abc import Callable
from datetime import datetime
from statistics import median
from typing import Final

from game.engine import State

SECONDS_A_TURN: Final = 15
"""Until this table's own pace is known."""
CLOSING_SECONDS: Final = 90
_ROUNDS_TIMED: Final = 3


class FinishBy:
    def __init__(self, deadline: datetime, now: Callable[[], datetime] = datetime.now) -> None:
        self.deadline, self.now = deadline, now
        self._lengths: deque[float] = deque(maxlen=_ROUNDS_TIMED)
        self._round: tuple[int, datetime] | None = None

    def is_last_round(self, state: State) -> bool:
        """Whether the round after this one would end too late. Ask at every wait for a roll."""
        now, seats = self.now(), len(state.roles)
        if not self._round or self._round[0] != state.round:
            if self._round:
                self._lengths.append((now - self._round[1]).total_seconds())
            self._round = state.round, now
        a_round = median(self._lengths or [SECONDS_A_TURN * seats])
        turns_left = seats - (state.turn - state.first) % seats
        # Called only as a round starts, so that everyone gets one more turn, unless the time has all but gone.
        needed = a_round * (2 if turns_left == seats else turns_left / seats) + CLOSING_SECONDS
        return (self.deadline - now).total_seconds() < needed
