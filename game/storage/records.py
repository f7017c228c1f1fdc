"""The record of one game, and its form as versioned JSON."""

import hashlib
import json
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Final, Literal, get_type_hints

from game.engine import Board, Square, State
from game.engine.board import Terms
from game.engine.cards import Decks
from game.engine.steps import Over
from game.storage.fields import BadField, as_int, as_object
from game.storage.files import MAX_JSON_DEPTH, FileProblem, read_json
from game.storage.islands import Island, load_island
from game.storage.islands.island import Point, Scenery
from game.storage.map_names import path_of, stored_name
from game.storage.migrations import VERSION, lasted_long_enough, migrate, reword

FORMAT: Final = "fortune-isle-save"
MAX_SAVE_BYTES: Final = 2_000_000_000
MAX_SAVE_DEPTH: Final = 2 * MAX_JSON_DEPTH
"""A save holds the decks, spelt out in full and further in, so it is allowed far more than they are."""

Piece = Literal["crab", "parrot", "turtle", "pineapple", "octopus", "toucan"]
OPEN_SEA: Final = Scenery((1, 1), (64, 64), "#0B5C8A", {}, ())


class NewerSave(FileProblem):
    """A save that only a later version of the game can read."""


@dataclass(frozen=True, slots=True)
class Partner:
    """The second person of a team. The piece, the hat and the head start are the seat's."""

    name: str
    person: str | None = None
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    piece: Piece
    computer: Literal["easy", "normal", "hard", "expert"] | None = None
    head_start: int = 0
    language: str | None = None
    """The one that this person is asked in; None for the table's."""
    hat: str | None = None
    person: str | None = None
    """The id of the person in the family whose seat this is."""
    partner: Partner | None = None

    @property
    def title(self) -> str:
        """What the seat is called. `name` is only its first person's."""
        return f"{self.name} & {self.partner.name}" if self.partner else self.name

    def title_within(self, letters: int) -> str:
        """A team's names are each cut to so many letters, a full stop among them."""
        if self.partner is None:
            return self.name
        both = self.name, self.partner.name
        return " & ".join(name if len(name) <= letters else f"{name[: letters - 1].rstrip(' -')}." for name in both)

    @property
    def members(self) -> tuple["Player", ...]:
        """Each person of the seat, as if they sat there alone. A rival has none."""
        if self.is_rival:
            return ()
        first = replace(self, computer=None, partner=None)
        if self.partner is None:
            return (first,)
        return first, Player(self.partner.name, self.piece, language=self.partner.language, person=self.partner.person)

    @property
    def is_rival(self) -> bool:
        """Whether it is a computer that plays for itself, and not one that minds a person's seat."""
        return self.computer is not None and self.person is None


@dataclass(frozen=True, slots=True)
class Occasion:
    """What a match is played for: a family cup or a challenge of the Voyage, by its id."""

    kind: Literal["cup", "challenge"]
    id: str


@dataclass(frozen=True, slots=True)
class Summary:
    """What lists of games show."""

    saved_at: str
    players: tuple[Player, ...]
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    counts: bool = True
    """Whether the game may stand as a record: it is no practice, and `counts_as_record`."""
    id: str = ""
    """The match's own, the same in every save of it."""
    practice: bool = False
    """Whether it began as a scenario or a report."""
    island: tuple[tuple[str, str], ...] = ()
    """Pairs of a language code and the island's title in it."""
    occasion: Occasion | None = None

    @property
    def is_challenge(self) -> bool:
        return self.occasion is not None and self.occasion.kind == "challenge"

    def island_in(self, language: str) -> str:
        """Empty in a save that does not say."""
        titles = dict(self.island)
        return titles.get(language) or titles.get("en", "")


def counts_as_record(state: State) -> bool:
    """False for a game that was ended by agreement in its first rounds."""
    is_over = isinstance(state.stack[-1], Over)
    limit = None if state.limit_called else state.rules.round_limit
    return not is_over or lasted_long_enough(state.round, limit, state.bankrupt)


@dataclass(frozen=True, slots=True)
class Layout:
    """Enough of an island to play on it when its map has changed or gone."""

    file: str
    """As `map_names.stored_name` gives it."""
    title: str
    centres: tuple[Point, ...]
    square_size: float
    colours: dict[str, str]
    icons: dict[int, str]

    @classmethod
    def of(cls, island: Island) -> "Layout":
        file = stored_name(island.path)
        return cls(file, island.title, island.centres, island.square_size, island.colours, island.icons)

    def island(self, board: Board) -> Island:
        path = path_of(self.file)
        try:
            current = load_island(path)
            if self._is_served_by(current, board):
                return replace(current, board=board, colours=self.colours, icons=self.icons)
        except FileProblem:
            pass
        return Island(
            path, self.title, (), board, self.centres, self.square_size, {}, self.colours, self.icons, OPEN_SEA
        )

    def _is_served_by(self, current: Island, board: Board) -> bool:
        """A map may have been redrawn since. It needs the same roads, and the same places or kinds of square."""
        if current.board.track.roads != board.track.roads:
            return False
        kinds = [[square.kind for square in each.squares] for each in (current.board, board)]
        return current.centres == self.centres or kinds[0] == kinds[1]


@dataclass
class Record:
    """The position is the truth. The start and the moves give the log, the charts and the replay."""

    summary: Summary
    layout: Layout
    start: State
    moves: tuple[str, ...]
    position: State
    seed: int
    show_score: bool = False
    watched: bool = True
    """False while the last move's broadcast is still to be seen."""
    constants: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The parts that never change, encoded once and shared by a game's later records."""
    table: dict[str, Any] = field(default_factory=dict)
    """Plain JSON that the match owns, such as drafts."""


_KINDS: Final = get_type_hints(Record)
_SAVED: Final = tuple(part.name for part in fields(Record) if part.name != "constants")
_CONSTANT: Final = ("layout", "start")


def to_json(record: Record) -> bytes:
    from game.storage.codec import encode  # cattrs is slow to import, and a first start has no save to read

    if not record.constants:
        record.constants.update(
            {name: encode(getattr(record, name), _KINDS[name]) for name in _CONSTANT},
            board=encode(record.start.board.squares, tuple[Square, ...]),
            terms=encode(record.start.board.terms, Terms),
            decks=encode(record.start.decks, Decks),
        )
    changing = {name: encode(getattr(record, name), _KINDS[name]) for name in _SAVED if name not in _CONSTANT}
    text = _canonical(record.constants | changing)
    return f'{{"format":"{FORMAT}","version":{VERSION},"checksum":"{_checksum(text)}","game":{text}}}'.encode()


def read_summary(path: Path) -> Summary:
    from game.storage.codec import decode

    try:
        summary: Summary = decode(_read_game(path).get("summary"), Summary, "summary")
    except BadField as error:
        raise FileProblem(path, str(error)) from None
    return summary


def read_record(path: Path) -> Record:
    from game.storage.codec import decode

    game = _read_game(path)
    reword(game)
    try:
        squares = decode(game.pop("board", None), tuple[Square, ...], "board")
        shared = {
            "board": Board(squares, decode(game.pop("terms", {}), Terms, "terms")),
            "decks": decode(game.pop("decks", None), Decks, "decks"),
        }
        for name in "start", "position":
            game[name] = as_object(game.get(name), name) | shared
        record: Record = decode(game, Record, "game")
    except ValueError as error:
        raise FileProblem(path, str(error)) from None
    return record


def _read_game(path: Path) -> dict[str, Any]:
    """What the file holds, checked and brought up to today's version."""
    try:
        data = as_object(read_json(path, MAX_SAVE_BYTES, MAX_SAVE_DEPTH), "the file")
        if data.get("format") != FORMAT:
            raise FileProblem(path, "is not a Fortune Isle save")
        if (version := as_int(data.get("version"), "version", 1)) > VERSION:
            raise NewerSave(path, "was saved by a newer version of the game")
        game = as_object(data.get("game"), "game")
        if data.get("checksum") != _checksum(_canonical(game)):
            raise FileProblem(path, "is damaged: its checksum does not match")
        migrate(game, version)
        if "error" in data:  # a report, which must not stand in for the match that it came from
            summary = as_object(game.get("summary"), "summary")
            summary.update(id=f"report-{summary.get('id')}", practice=True, counts=False)
    except BadField as error:
        raise FileProblem(path, str(error)) from None
    return game


def _canonical(game: dict[str, Any]) -> str:
    return json.dumps(game, sort_keys=True, separators=(",", ":"))


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
