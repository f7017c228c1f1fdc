"""Keeps the family's file up to date with the games that are played: wins, records and hats."""

from concurrent.futures import Future
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Final

from game import background
from game.match.chronicle import Chronicle, Feat
from game.match.match_state import MatchState
from game.storage.family import FamilyFile, Person
from game.storage.files import FileProblem
from game.storage.records import Player, counts_as_record, read_record
from game.storage.saves import finished_folder, game_files

HATS: Final[dict[str, tuple[Feat | None, int]]] = {
    "crown": (None, 1), "sun": ("steps", 150), "hard": ("built", 6), "top": ("biggest_rent", 500),
    "captain": ("attractions", 3), "pirate": ("auctions_won", 3), "party": ("doubles", 5), "chef": ("hotels", 1),
    "wizard": ("comeback", 10), "convict": ("jailed", 3),
}  # fmt: skip
"""Each hat's feat, and the figure to reach in one game. The crown is for a win."""


@dataclass(frozen=True)
class Result:
    player: Player
    won: bool
    feats: dict[str, int]


def results_of(match: MatchState) -> list[Result]:
    if not counts_as_record(match.game.state):
        return []
    feats, winners = Chronicle(match.history).feats, match.game.winners()
    return [
        Result(match.players[seat], seat in winners, {feat: figures[seat] for feat, figures in feats.items()})
        for seat in match.people
    ]


class FamilyBook:
    def __init__(self) -> None:
        self.file = FamilyFile()
        self.family = self.file.values
        self.saving: Future[None] | None = None
        self._reading: Future[dict[str, list[Result]]] | None = None
        self._caught_up = False

    def save(self) -> None:
        self.saving = background.start(partial(self.file.save, deepcopy(self.family)), "disk")

    def catch_up(self) -> None:
        """Call each frame: takes in, once, the finished games that the file does not know."""
        if self._caught_up:
            return
        self._reading = self._reading or background.start(self.read_new_games)
        if self._reading.done():
            self._caught_up = True
            self.take_in(self._reading.result())

    def read_new_games(self) -> dict[str, list[Result]]:
        """Slow, and safe on another thread."""
        games, known = {}, set(self.family.counted)
        for path in game_files(finished_folder()):
            if path.name not in known:
                background.give_way()
                with suppress(FileProblem):  # the Hall of fame says what is wrong with it
                    games[path.name] = results_of(MatchState.resume(read_record(path)))
        return games

    def take_in(self, games: dict[str, list[Result]]) -> None:
        new = [name for name in games if name not in self.family.counted]
        for name in new:
            self._count(name, games[name])
        if new:
            self.save()

    def remember(self, player: Player) -> Person:
        """As they sit down now."""
        person = self.family.person(player.name) or Person(player.name, player.piece)
        person.piece, person.language = player.piece, player.language
        person.head_start, person.hat = player.head_start, player.hat
        self.family.people = [person, *(other for other in self.family.people if other is not person)]
        return person

    def note_game(self, file_name: str, results: list[Result]) -> dict[str, list[str]]:
        """Returns each person's new hats."""
        if file_name in self.family.counted:
            return {}
        earned = self._count(file_name, results)
        self.save()
        return earned

    def _count(self, file_name: str, results: list[Result]) -> dict[str, list[str]]:
        earned: dict[str, list[str]] = {}
        self.family.counted.append(file_name)
        for result in results:
            person = self.family.person(result.player.name) or self.remember(result.player)
            person.played, person.won = person.played + 1, person.won + result.won
            for feat, figure in result.feats.items():
                person.bests[feat] = max(person.bests.get(feat, 0), figure)
            earned[person.name] = [
                hat
                for hat, (wanted, least) in HATS.items()
                if hat not in person.hats and (result.feats.get(wanted, 0) if wanted else result.won) >= least
            ]
            person.hats += earned[person.name]
            person.hat = person.hat or next(iter(earned[person.name]), None)
        return earned
