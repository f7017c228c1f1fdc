"""A computer player in one seat."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import replace
from math import inf

from game.bots.beginner import Beginner
from game.bots.expert import Expert
from game.bots.memory import Memory
from game.bots.strategist import Strategist
from game.bots.styles import STYLES, Level, Style
from game.bots.tastes import Taste, flavoured
from game.bots.trading import Objection
from game.engine import Game, Move, moves
from game.engine.events import Event, OfferAnswered, Rolled
from game.engine.rules.rent import noted_for
from game.engine.steps import AwaitRoll, Closing, Proposal, SealedAuction


class Bot:
    """Its moves follow from the position, its memory and the seed, so one may be asked for and thrown away."""

    def __init__(
        self,
        level: Level,
        seat: int,
        seed: int,
        *,
        taste: Taste | None = None,
        offers: bool = True,
        mortgages: bool = True,
    ) -> None:
        """Without `offers` it proposes no trade, and without `mortgages` it takes one only to pay a debt."""
        self.seat, self.seed, self._mortgages = seat, seed, mortgages
        self.taste = taste
        self.objection: Objection | None = None
        """Why it refused the last offer."""
        self._memory = Memory(seat, offers)
        self.mind: Beginner | Strategist
        """Makes the moves that take no account of offers or noted rents."""
        self.level = level

    @property
    def level(self) -> Level:
        return self._level

    @level.setter
    def level(self, level: Level) -> None:
        self._level = level
        if level == "easy":
            self.mind = Beginner(self.seat, self._memory, self.seed, self.taste)
        else:
            self.adopt(flavoured(STYLES[level], self.taste))

    @property
    def name(self) -> str:
        """What a simulation's report calls it."""
        return self._level

    def know_people(self, seats: Collection[int]) -> None:
        """Tell it which seats are people's, so that it does not pester them."""
        self._memory.people = seats

    def at_level(self, level: Level, taste: Taste | None = None) -> "Bot":
        """Another bot for this seat, with the same limits and a copy of the memory."""
        twin = Bot("easy", self.seat, self.seed, taste=taste, mortgages=self._mortgages)
        twin._memory = deepcopy(self._memory)
        twin.level = level
        return twin

    def adopt(self, style: Style) -> None:
        """Play by these weights."""
        if not self._mortgages:
            style = replace(style, borrowing=inf)
        kind = Expert if self._level == "expert" else Strategist
        self.mind = kind(self.seat, self._memory, style)

    def observe(self, game: Game, events: Sequence[Event]) -> None:
        """Take note of a move, anyone's, that has just been played."""
        if events and type(events[0]) is OfferAnswered:
            self._memory.note(game.state, events[0])
        elif self._memory.answered and events and type(events[0]) is Rolled:
            self._memory.answered = None

    def decide(self, game: Game) -> Move:
        """The move to make now that the game waits for this seat."""
        return self.opinion(game) or game.default_move(self.seat)

    def opinion(self, game: Game) -> Move | None:
        """The move that it thinks best, or None at a wait that it has no opinion on."""
        step = game.step
        if isinstance(step, Proposal):
            self.objection = self.mind.objection(game, step)
            return moves.Refuse(self.seat) if self.objection else moves.Accept(self.seat)
        if isinstance(step, SealedAuction):
            return self.mind.decide(game.seen_by(self.seat))
        has_loose_ends = game.state.noted_rents or self._memory.answered
        if has_loose_ends and isinstance(step, AwaitRoll | Closing):
            return self.interject(game) or self.mind.decide(game)
        return self.mind.decide(game)

    def interject(self, game: Game) -> Move | None:
        """A move to slip in while the game waits for someone else's roll, or in the closing wait."""
        state = game.state
        if state.noted_rents and noted_for(state, self.seat):
            return moves.Collect(self.seat)
        if self._memory.answered and (move := self.mind.follow_up(game)):
            return move
        if type(state.stack[-1]) is Closing:
            return self.mind.wind_up(game)
        if isinstance(self.mind, Expert) and state.turn != self.seat:
            return self.mind.before_anothers_roll(game)
        return None
