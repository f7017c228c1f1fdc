"""The family in memory, and every change to it. Each is made here at once, and to the file on another thread."""

from collections.abc import Sequence
from concurrent.futures import Future
from copy import deepcopy
from dataclasses import replace
from functools import partial
from itertools import count

from game import background
from game.engine.events import Event, GameEnded
from game.match.catch_up import CatchUp
from game.match.cup.booking import forget_in_cups
from game.match.match_state import MatchState, TakenBack
from game.match.results import book, outcome_of
from game.storage.family import Family, Person
from game.storage.family_file import Change, FamilyFile
from game.storage.forgiving import apply_changes
from game.storage.ids import new_id
from game.storage.records import Player
from game.storage.ways import Way


class FamilyBook:
    """Change `family.ways` directly, and the people only through the methods. Then call `save`."""

    def __init__(self) -> None:
        self.file = FamilyFile()
        self.family = deepcopy(self.file.values)
        self.failure: OSError | None = None
        """Why the last save failed. Its changes wait for the next one."""
        self.new_hats: dict[int, list[str]] = {}
        """By seat, in the match that is followed."""
        self.catch_up = CatchUp(self.family.counted)
        self._ways_saved = dict(self.family.ways)
        self._unwritten: list[Change] = []
        self._saving: Future[None] | None = None
        if self.file.is_outdated and not self.file.problem:
            self.save()  # so that it is migrated only once

    def remember(self, player: Player) -> Player:
        """Notes how a person sits down now. Returns the player with that person's id, and their partner's."""
        player = replace(player, person=self._id_for(player.name))
        if partner := player.partner:
            player = replace(player, partner=replace(partner, person=self._id_for(partner.name)))
            self.change(partial(_remember_partner, player.members[1]))
        self.change(partial(_remember, player))
        return player

    def wear(self, person: Person, hat: str | None) -> None:
        self.change(partial(_wear, person.name, hat))

    def give_beach_help(self, person: Person, help: int) -> None:
        self.change(partial(_give_beach_help, person.name, help))

    def note_beach_score(self, person: Person, game: str, score: int) -> None:
        self.change(partial(_note_beach_score, person.name, game, score))

    def change(self, change: Change) -> None:
        """It must do no harm to make it twice, nor to make it on what another copy of the game has saved."""
        change(self.family)
        self._unwritten.append(change)

    def forget(self, person: Person) -> None:
        self.change(partial(_forget, person.name))

    def follow(self, match: MatchState) -> None:
        """Books the match's result at the moment that it ends, whatever a screen is showing."""
        self.new_hats = {}
        match.listeners.append(partial(self._hear, match))

    def look_again(self) -> None:
        """For what another copy of the game has finished since this one started."""
        self.catch_up = CatchUp(self.family.counted)

    def save(self) -> Future[None]:
        before, after = self._ways_saved, dict(self.family.ways)
        self._ways_saved = after
        self._unwritten.append(partial(_change_ways, before, after))
        self._saving = background.start(self._write, "disk")
        return self._saving

    def update(self, at_leisure: bool = True) -> None:
        """Call each frame. Earlier games are played through only `at_leisure`, since that slows the frames."""
        if self._saving and self._saving.done():
            saved, self._saving = self._saving, None
            self._take_in(saved)
        if at_leisure and self.catch_up.games_left:
            if outcome := self.catch_up.step(self.family.counted):
                self.change(partial(book, outcome))
            if self._unwritten and not self.catch_up.games_left:
                self.save()

    def _id_for(self, name: str) -> str:
        known = self.family.person(name)
        return known.id if known else new_id()

    def _hear(self, match: MatchState, news: Sequence[Event] | TakenBack) -> None:
        if isinstance(news, TakenBack) or not any(isinstance(event, GameEnded) for event in news):
            return
        if match.counts:
            outcome = outcome_of(match)
            self.new_hats = book(outcome, self.family)
            self._unwritten.append(partial(book, outcome))
            self.save()

    def _write(self) -> None:
        changes = list(self._unwritten)
        self.file.change(changes)
        del self._unwritten[: len(changes)]  # more may have been added meanwhile

    def _take_in(self, saved: Future[None]) -> None:
        """What was written holds other copies' changes too."""
        try:
            saved.result()
        except OSError as error:
            self.failure = error
            return
        self.failure = None
        self.family = deepcopy(self.file.values)
        for change in self._unwritten:
            change(self.family)
        self._ways_saved = dict(self.family.ways)


def _remember(player: Player, family: Family) -> None:
    person = family.behind(player) or Person(player.name, id=player.person or "")
    person.piece, person.language = player.piece, player.language
    person.head_start, person.hat = player.head_start, player.hat
    family.people = [person, *(other for other in family.people if other is not person)]


def _remember_partner(partner: Player, family: Family) -> None:
    """They keep their own piece, hat and head start for another day."""
    known = family.behind(partner)
    _remember(replace(known.as_player, language=partner.language) if known else partner, family)


def _change_ways(before: dict[str, Way], after: dict[str, Way], family: Family) -> None:
    """If another copy of the game has just given a new set's name to other rules, both are kept."""
    wanted = dict(after)
    for name in after.keys() - before.keys():
        if family.ways.get(name, after[name]) != after[name]:
            numbered = (f"{name} {number}" for number in count(2))
            free = next(other for other in numbered if other not in family.ways and other not in after)
            wanted[free] = replace(wanted.pop(name), name=free)
    apply_changes(family.ways, before, wanted)


def _wear(name: str, hat: str | None, family: Family) -> None:
    if person := family.person(name):
        person.hat = hat


def _give_beach_help(name: str, help: int, family: Family) -> None:
    if person := family.person(name):
        person.beach_help = help


def _note_beach_score(name: str, game: str, score: int, family: Family) -> None:
    if person := family.person(name):
        person.beach_bests[game] = max(score, person.beach_bests.get(game, 0))


def _forget(name: str, family: Family) -> None:
    if person := family.person(name):
        family.people.remove(person)
        forget_in_cups(person.id, family)
