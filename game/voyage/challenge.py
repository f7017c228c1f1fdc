"""What a challenge is, and the match that plays it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, get_args

from game.bots import Level
from game.engine import Game
from game.engine.luck import NEWS
from game.match.spec import MatchSpec
from game.storage.islands import Island
from game.storage.records import Occasion, Piece, Player
from game.storage.ways import Way, load_ways
from game.voyage.stars import Star

OWN: Final = "own/"
"""Starts the id of a challenge that a player has written."""


@dataclass(frozen=True)
class Rival:
    piece: Piece
    level: Level
    says: str
    if_beaten: str
    stand_in: Piece | None
    """Takes its place against someone who has its piece."""


@dataclass(frozen=True)
class Tip:
    """What the host says while the game waits for the sailor, and all of the rest holds. None is for any."""

    say: str
    round: int | None
    waiting: str
    star: int | None
    """The first star that is not met, from 1."""


@dataclass(frozen=True)
class OnTheBoard:
    start: Game
    way: Way
    rounds: int
    dice: tuple[tuple[int, int], ...]
    """The fixed ones, if the player is shown them."""
    tips: tuple[Tip, ...]
    solution: tuple[str, ...] | None
    """The sailor's moves."""

    def tip_for(self, round: int, waiting: str, stars_met: Sequence[bool]) -> str:
        """The first that fits, if any does."""
        next_star = next((number for number, is_met in enumerate(stars_met, start=1) if not is_met), 0)
        fitting = (
            tip.say
            for tip in self.tips
            if tip.waiting == waiting and tip.round in (None, round) and tip.star in (None, next_star)
        )
        return next(fitting, "")

    def rolls_by_seat(self, after: int = 0) -> tuple[list[tuple[int, int]], ...]:
        """The dice that are left once so many have been rolled. The turn passes with any roll but a double."""
        rolls: tuple[list[tuple[int, int]], ...] = [], []
        seat = self.start.state.turn
        for number, (first, second) in enumerate(self.dice):
            if number >= after:
                rolls[seat].append((first, second))
            if first != second or first == NEWS:
                seat = 1 - seat
        return rolls


@dataclass(frozen=True)
class OnTheBeach:
    key: str
    solution: Level | None
    """The computer that shows how it is done."""


@dataclass(frozen=True)
class Challenge:
    """The texts are untranslated."""

    id: str
    path: Path
    title: str
    goal: str
    picture: str
    """A row of pictures that says the goal."""
    hint: str
    island: Island
    rival: Rival
    stars: tuple[Star, ...]
    seed: int
    play: OnTheBoard | OnTheBeach
    has_champion: bool = False

    @property
    def is_junior(self) -> bool:
        """Whether it is for a child who cannot read. On the beach, that goes by the island."""
        if isinstance(self.play, OnTheBoard):
            return self.play.way.junior
        way = load_ways().get(self.island.character.way)
        return way is not None and way.junior

    def spec(self, sailor: Player, rivals_name: str) -> MatchSpec:
        play = self.play
        assert isinstance(play, OnTheBoard)
        players = [self.beside_the_rival(sailor), Player(rivals_name, self.rival.piece, self.rival.level)]
        return MatchSpec(
            self.island, players, self.seed, play.start.copy(), play.way, occasion=Occasion("challenge", self.id)
        )

    def against(self, pieces: Collection[Piece]) -> "Challenge":
        """For sailors with those pieces, who keep them if the rival has a stand-in."""
        rival = self.rival
        if rival.piece not in pieces or rival.stand_in is None:
            return self
        return replace(self, rival=replace(rival, piece=rival.stand_in, stand_in=None))

    def beside_the_rival(self, player: Player, *others: Player) -> Player:
        """A rival's way of playing goes with its piece, so it is the person who borrows another."""
        taken = {self.rival.piece, *(other.piece for other in others)}
        piece = next(piece for piece in (player.piece, *get_args(Piece)) if piece not in taken)
        return replace(player, piece=piece, head_start=0)
