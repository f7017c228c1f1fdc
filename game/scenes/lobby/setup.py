"""What the lobby decides: the island, the players and the house rules."""

import secrets
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from weakref import WeakSet

from game import background, paths
from game.engine.cards import Decks, Role
from game.engine.coinage import PRINTED_COINAGE, Coinage
from game.engine.house_rules import HouseRules
from game.i18n import _, language
from game.input.actions import Device
from game.match import GameView, Match
from game.match.spec import FreshStart, MatchSpec, start_match
from game.present.island.island_picture import IslandPicture, opening_view
from game.scenes.lobby.chairs import Chairs
from game.storage.decks import load_decks, never_drawn, stray_deck_files
from game.storage.files import FileProblem
from game.storage.islands import Island, load_island
from game.storage.records import Occasion, Player
from game.storage.ways import CLASSIC, Way, load_ways
from game.ui.canvas import Canvas
from game.wording.file_text import stray_text


@dataclass
class Setup:
    map_file: Path = paths.DEFAULT_MAP
    seed: int | None = None
    rules: HouseRules = field(default_factory=HouseRules)
    show_score: bool = False
    choose_roles: bool = False
    chairs: Chairs = field(default_factory=Chairs)
    way: str = CLASSIC
    junior: bool = False
    finish_by: datetime | None = None
    occasion: Occasion | None = None
    beach_only: bool = False
    """Whether the table has come for the beach games, with no board."""
    way_given: bool = False
    """Whether the command line has chosen, so that the lobby need not ask."""
    island_given: bool = False
    """Whether the command line has named the island, so that no way brings its own."""
    _ways_map: Path = paths.DEFAULT_MAP
    """The one that the chosen way brings."""
    _island: Future[Island] | None = None
    _decks: Future[Decks] | None = None
    _opening: Future[tuple[IslandPicture, GameView]] | None = None
    _ready_for: WeakSet[Canvas] = field(default_factory=WeakSet)

    def read_ahead(self) -> tuple[Future[Island], Future[Decks]]:
        """Start reading the island and the decks, so that no frame waits for them."""
        self._island = self._island or background.start(partial(load_island, self.map_file))
        self._decks = self._decks or background.start(partial(load_decks, paths.data_folder() / "events"))
        return self._island, self._decks

    def forget_decks(self) -> None:
        """So that they are read again, with whatever the player has corrected."""
        self._decks = None

    def get_ready(self, canvas: Canvas) -> None:
        """In each frame before a game: takes the next step towards having the island's art made when it begins."""
        island, decks = self.read_ahead()
        if canvas in self._ready_for or not canvas.can_look_ahead:
            return
        if self._opening is None:
            if all(job.done() and not job.exception() for job in (island, decks)):
                self._opening = background.start(partial(opening_view, island.result(), decks.result()))
        elif self._opening.done():
            self._ready_for.add(canvas)
            picture, view = self._opening.result()
            picture.prepare(canvas, view)

    @property
    def island(self) -> Island:
        """Raises FileProblem if the map cannot be used."""
        return background.wait_for(self.read_ahead()[0])

    @property
    def island_title(self) -> str:
        try:
            return self.island.title_in(language())
        except FileProblem:
            return _("Island")

    @property
    def coinage(self) -> Coinage:
        """The printed game's, until the island has been read."""
        island = self.read_ahead()[0]
        return island.result().board.coinage if island.done() and not island.exception() else PRINTED_COINAGE

    @property
    def chosen_way(self) -> Way:
        return Way(self.way, self.rules, self.junior, self.show_score)

    def choose_way(self, way: Way) -> None:
        """From the list of ways. The island stays, unless the new way has another home than the old one."""
        if not self.island_given and way.map_file not in (self._ways_map, self.map_file):
            self.use_map(way.map_file)
        self.set_way(self.suited(way))

    def suited(self, way: Way) -> Way:
        try:
            return self.island.character.suited(way)
        except FileProblem:  # it is told when the game is to start
            return way

    def set_way(self, way: Way) -> None:
        """Just as it is."""
        self.beach_only = False
        self._ways_map = way.map_file
        self.chairs.change_usual_level("easy" if way.junior else "normal")
        self.way = way.name
        self.rules = way.rules
        self.junior = way.junior
        self.show_score = way.show_score

    def choose_island(self, island: Island) -> None:
        """The way is suited to it afresh, unless the table has changed its rules."""
        way = load_ways().get(self.way)
        is_unchanged = way is not None and self.rules == self.suited(way).rules
        read: Future[Island] = Future()
        read.set_result(island)
        self.use_map(island.path, read)
        if way and is_unchanged:
            self.rules = self.suited(way).rules

    def use_map(self, file: Path, island: Future[Island] | None = None) -> None:
        self.map_file, self._island = file, island
        self._opening = None
        self._ready_for.clear()

    @property
    def devices(self) -> list[Device | None]:
        return [chair.device for chair in self.chairs]

    @property
    def partners(self) -> list[Device | None]:
        return [chair.partner.device if chair.partner else None for chair in self.chairs]

    @property
    def all_devices(self) -> list[Device]:
        return [device for chair in self.chairs for device in chair.devices]

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs) if device in chair.devices), None)

    def phone_players(self) -> dict[Device | None, Player]:
        return {chair.device: chair.player for chair in self.chairs.everyone}

    def forget_past_finish(self) -> None:
        """An hour that has gone by would end the game after one round."""
        if self.finish_by and self.finish_by <= datetime.now():
            self.finish_by = None

    def take_seed(self) -> int:
        """The seed from the command line, for the first game only; then fresh ones."""
        seed, self.seed = self.seed, None
        return secrets.randbits(48) if seed is None else seed

    def own_stories_left_out(self) -> list[str]:
        """Why any of the player's own stories are not read, or can never be drawn on this island."""
        board = self.island.board
        notes = never_drawn(background.wait_for(self.read_ahead()[1]), board)
        ours = never_drawn(load_decks(), board) if notes else []
        strays = stray_deck_files(paths.data_folder() / "events")
        return [*map(stray_text, strays), *(note for note in notes if note not in ours)]

    def match(self, seed: int, roles: Sequence[Role] | None = None) -> Match:
        """Raises FileProblem if the map or the player's own events cannot be used."""
        try:
            decks = background.wait_for(self.read_ahead()[1])
        except FileProblem:
            self._decks = None  # read again next time, when the player may have corrected it
            raise
        self.forget_past_finish()
        players = [chair.seated for chair in self.chairs]
        start = FreshStart(decks, roles)
        return start_match(MatchSpec(self.island, players, seed, start, self.chosen_way, self.finish_by, self.occasion))
