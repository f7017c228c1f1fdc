"""The family as versioned JSON in the data folder. Changes are made to the file as it is then, not as it was read."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any, Final

from game import paths
from game.engine import HouseRules
from game.storage.cups import Cup
from game.storage.family import Family, Person
from game.storage.fields import LARGEST, BadField
from game.storage.files import FileProblem
from game.storage.forgiving import Reading, locked, read_forgivingly, write_over
from game.storage.ids import id_for_name, new_id
from game.storage.records import read_summary
from game.storage.saves import finished_folder, game_files, id_in_name
from game.storage.ways import Way, read_rules

VERSION: Final = 3
Change = Callable[[Family], object]


class FamilyFile:
    """Whatever is wrong with the file, the game starts, `problem` says why, and the file's contents are kept."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or paths.data_folder() / "family.json"
        reading = self._read()
        self.values = reading.values or Family()
        self.problem = reading.problem
        """As last read or written."""
        self.is_outdated = reading.version < VERSION

    def change(self, changes: Iterable[Change]) -> None:
        """Raises OSError, and changes nothing, if the file cannot be written."""
        with locked(self.path):
            reading = self._read()
            family = reading.values or deepcopy(self.values)
            for change in changes:
                change(family)
            write_over(self.path, reading, VERSION, _as_data(family))
        self.values = family

    def _read(self) -> Reading[Family]:
        return read_forgivingly(self.path, VERSION, _take)


@dataclass
class _StoredWay:
    rules: dict[str, Any] = field(default_factory=dict)
    junior: bool = False
    show_score: bool = False
    minutes: Annotated[int | None, range(1, LARGEST + 1)] = None


@dataclass
class _Stored:
    people: list[Person] | None = None
    ways: dict[str, _StoredWay] = field(default_factory=dict)
    counted: list[str] | None = None
    cups: list[Cup] = field(default_factory=list)


def _as_data(family: Family) -> dict[str, Any]:
    return {
        "people": [asdict(person) for person in family.people],
        "ways": {name: way.to_data() for name, way in family.ways.items()},
        "counted": sorted(family.counted),
        "cups": [asdict(cup) for cup in family.cups],
    }


def _take(data: dict[str, Any], version: int, faults: list[str]) -> Family:
    from game.storage.salvage import salvage  # cattrs is slow to import, and a first start has no file to read

    stored = salvage(data, _Stored, faults)
    ways = {name: _way(name, way, faults) for name, way in stored.ways.items()}
    if stored.people is None:
        return Family(ways=ways, cups=stored.cups)  # with nothing counted, the finished games bring the people back
    _give_ids(stored.people)
    counted = stored.counted or []
    if version == 1:
        counted = _ids_of([finished_folder() / name for name in counted])
    has_gaps = stored.counted is None or any(fault.startswith("counted") for fault in faults)
    if has_gaps and any(person.played for person in stored.people):
        counted += _ids_of(game_files(finished_folder()))  # or they would be in the figures twice
    return Family(stored.people, ways, set(counted), stored.cups)


def _way(name: str, stored: _StoredWay, faults: list[str]) -> Way:
    rules = HouseRules()
    for key, value in stored.rules.items():
        try:
            rules = read_rules({key: value}, f"ways.{name}.rules", rules)
        except BadField as error:
            faults.append(str(error))
    return Way(name, rules, stored.junior, stored.show_score, stored.minutes)


def _give_ids(people: list[Person]) -> None:
    """Version 1 has none, and an entry that was copied by hand has another's."""
    taken = set()
    for person in people:
        if not person.id or person.id in taken:
            person.id = id_for_name(person.name)
        if person.id in taken:
            person.id = new_id()
        taken.add(person.id)


def _ids_of(finished: list[Path]) -> list[str]:
    """Each game's id, and its file's name, which keeps it from being counted again if it cannot be read now."""
    ids = [id_in_name(path) for path in finished]
    for path in finished:
        with suppress(FileProblem):
            ids.append(read_summary(path).id)
    return ids
