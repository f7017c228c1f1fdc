"""One game in progress, with no screen. The TV, the phones, the computers and a replay are its clients."""

from game.match.decisions import Barred, Decision, Option
from game.match.match import Match, TakenBack
from game.match.replay import Replay

__all__ = ["Barred", "Decision", "Match", "Option", "Replay", "TakenBack"]
