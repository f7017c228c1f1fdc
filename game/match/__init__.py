"""One sitting: the engine, who holds which seat, the computer players and the autosave."""

from game.match.replay import Replay
from game.match.table import Table

__all__ = ["Replay", "Table"]
