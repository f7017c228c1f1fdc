"""The people who play here and their own sets of rules, as versioned JSON in the data folder."""

import json
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, Final, get_args

from game import paths
from game.i18n import LANGUAGES
from game.storage.fields import as_int, as_list, as_object, as_one_of, as_text
from game.storage.files import write_atomically
from game.storage.forgiving import noting, read_forgivingly
from game.storage.records import Piece, Player
from game.storage.ways import Way, read_way

VERSION: Final = 1


@dataclass
class Person:
    name: str
    piece: Piece
    language: str | None = None
    head_start: int = 0
    hat: str | None = None
    hats: list[str] = field(default_factory=list)
    """Those earned."""
    played: int = 0
    won: int = 0
    bests: dict[str, int] = field(default_factory=dict)
    """The highest figure for each feat, in one game."""

    @property
    def as_player(self) -> Player:
        return Player(self.name, self.piece, None, self.head_start, self.language, self.hat)


@dataclass
class Family:
    people: list[Person] = field(default_factory=list)
    """Those who played last come first."""
    ways: dict[str, Way] = field(default_factory=dict)
    counted: list[str] = field(default_factory=list)
    """The finished games that are in the people's figures, by file name."""

    def person(self, name: str) -> Person | None:
        return next((person for person in self.people if person.name == name), None)


class FamilyFile:
    """Whatever is wrong with the file, the game starts, `problem` says why, and the file's contents are kept."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or paths.data_folder() / "family.json"
        self.values = Family()
        self.problem, self._writable = read_forgivingly(self.path, VERSION, self._take)

    def save(self, family: Family) -> None:
        """Raises OSError if the file cannot be written."""
        data = {
            "version": VERSION,
            "people": [asdict(person) for person in family.people],
            "ways": {name: way.to_data() for name, way in family.ways.items()},
            "counted": family.counted,
        }
        if self._writable:
            write_atomically(self.path, json.dumps(data, indent=2, ensure_ascii=False).encode())

    def _take(self, data: dict[str, Any], faults: list[str]) -> None:
        self.values.counted = [as_text(name, "counted") for name in as_list(data.get("counted", []), "counted")]
        for place, entry in enumerate(as_list(data.get("people", []), "people")):
            with noting(faults):
                self.values.people.append(_read_person(entry, f"people[{place}]"))
        for name, entry in as_object(data.get("ways", {}), "ways").items():
            with noting(faults):
                self.values.ways[name] = read_way(name, entry)


def _read_person(value: Any, where: str) -> Person:
    entry = as_object(value, where, [part.name for part in fields(Person)])
    bests = as_object(entry.get("bests", {}), f"{where}.bests")
    return Person(
        as_text(entry.get("name"), f"{where}.name"),
        as_one_of(entry.get("piece"), f"{where}.piece", get_args(Piece)),
        as_one_of(entry.get("language"), f"{where}.language", (None, *LANGUAGES)),
        as_int(entry.get("head_start", 0), f"{where}.head_start", 0),
        None if entry.get("hat") is None else as_text(entry["hat"], f"{where}.hat"),
        [as_text(hat, f"{where}.hats") for hat in as_list(entry.get("hats", []), f"{where}.hats")],
        as_int(entry.get("played", 0), f"{where}.played", 0),
        as_int(entry.get("won", 0), f"{where}.won", 0),
        {feat: as_int(figure, f"{where}.bests.{feat}", 0) for feat, figure in bests.items()},
    )
