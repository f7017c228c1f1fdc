"""What a challenge is, and the match that plays it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, get_args

from game.bots import Level
from game.engine import Game
from game.match.spec import MatchSpec
from game.storage.islands import Island
from game.storage.records import Occasion, Piece, Player
from game.storage.ways import Way
from game.voyage.stars import Star

OWN: Final = "own/"
"""Starts the id of a challenge that a player has written."""


@dataclass(frozen=True)
class Rival:
    piece: Piece
    level: Level
    says: str
    if_beaten: str


@dataclass(frozen=True)
class OnTheBoard:
    start: Game
    way: Way
    rounds: int
    dice: tuple[tuple[int, int], ...]
    """Those that are fixed. The player is shown them as they come near."""
    tips: dict[int, str]
    """What the host says in a round."""
    solution: tuple[str, ...] | None
    """The sailor's moves."""


@dataclass(frozen=True)
class OnTheBeach:
    game: str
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
        return isinstance(self.play, OnTheBoard) and self.play.way.junior

    def spec(self, sailor: Player, rivals_name: str) -> MatchSpec:
        play = self.play
        assert isinstance(play, OnTheBoard)
        players = [self.beside_the_rival(sailor), Player(rivals_name, self.rival.piece, self.rival.level)]
        return MatchSpec(
            self.island, players, self.seed, play.start.copy(), play.way, occasion=Occasion("challenge", self.id)
        )

    def beside_the_rival(self, player: Player, *others: Player) -> Player:
        """A rival's way of playing goes with its piece, so it is the person who borrows another."""
        taken = {self.rival.piece, *(other.piece for other in others)}
        piece = next(piece for piece in (player.piece, *get_args(Piece)) if piece not in taken)
        return replace(player, piece=piece, head_start=0)
