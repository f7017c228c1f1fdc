"""The folders of saved games: writing after every move, and finding what can be continued or watched again."""

import contextlib
import os
import time
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game import background, paths
from game.storage.files import FileProblem, keep_aside, remove, write_atomically
from game.storage.ids import digest_of, new_id
from game.storage.records import NewerSave, Record, Summary, read_summary, to_json

_STALE_SECONDS = 3600


def unfinished_folder() -> Path:
    return paths.data_folder() / "saves"


def finished_folder() -> Path:
    return paths.data_folder() / "finished"


def previous_of(path: Path) -> Path:
    """Where the save of the move before is kept."""
    return path.with_suffix(".previous")


def finished_file(record: Record) -> Path:
    """The match's id and a digest of its moves: an ending has one file, however often it is played."""
    return finished_folder() / f"{record.summary.id}.{digest_of(record.moves)}.json"


def id_in_name(finished: Path) -> str:
    return finished.name.partition(".")[0]


@dataclass(frozen=True)
class SavedGame:
    """`path` is the newest good file of a game. With no `summary` there is none, and `problem` says why."""

    path: Path
    summary: Summary | None
    problem: FileProblem | None = None
    unsaved: "Autosave | None" = None
    """Set for a game that is in memory, because the disk has refused it."""


def game_files(folder: Path) -> list[Path]:
    """The name of each game in the folder."""
    return sorted({file.with_suffix(".json") for file in _files_in(folder) if file.suffix in (".json", ".previous")})


def list_games(folder: Path) -> list[SavedGame]:
    """Newest first, and those that cannot be opened last."""
    _sweep(_files_in(folder))
    games = map(_find_good, game_files(folder))
    return sorted(games, key=lambda game: game.summary.saved_at if game.summary else "", reverse=True)


def _files_in(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def discard(path: Path) -> None:
    """Delete a game: its save, the one before and any damaged copies. Raises OSError if one cannot be removed."""
    originals = previous_of(path), path.with_suffix(".json")
    copies = tuple(f"{file.name}.damaged-" for file in originals)
    damaged = [file for file in _files_in(path.parent) if file.name.startswith(copies)]
    for file in *damaged, *originals:
        remove(file)


def _retire(path: Path) -> None:
    """Remove a save that a newer file has taken over from. The copies of damaged ones stay."""
    for file in previous_of(path), path.with_suffix(".json"):
        with contextlib.suppress(OSError):
            remove(file)


def _find_good(path: Path) -> SavedGame:
    problem = None
    for file in path, previous_of(path):
        try:
            if file.exists():
                return SavedGame(file, read_summary(file), problem)
        except NewerSave as newer:
            return SavedGame(file, None, newer)
        except FileProblem as damage:
            keep_aside(file)
            problem = problem or damage
    return SavedGame(path, None, problem or FileProblem(path, "has gone"))


def _sweep(files: list[Path]) -> None:
    """Remove the half-written files that a killed game left behind."""
    for file in files:
        with contextlib.suppress(OSError):
            if file.suffix == ".tmp" and time.time() - file.stat().st_mtime > _STALE_SECONDS:
                file.unlink()


class Autosave:
    """Writes one game's records off the drawing thread.

    Every sitting writes under a name of its own, even when it continues a save, so two copies of the game never share
    a file. The save that it continues is removed once the new one is safe, unless someone has played on in it.
    """

    def __init__(self, continues: Path | None = None) -> None:
        self.path = unfinished_folder() / f"{new_id()}.json"
        self.failure: OSError | None = None
        self.latest: Record | None = None
        """The last record that it was given."""
        self._continues = (continues, _stamp(continues)) if continues else None
        self._writing: Future[None] | None = None

    @property
    def busy(self) -> bool:
        return self._writing is not None and not self._writing.done()

    @property
    def files(self) -> list[Path]:
        """Where the disk may hold an earlier position of this sitting."""
        continues = self._continues
        return [self.path, continues[0].with_suffix(".json")] if continues else [self.path]

    def save(self, record: Record) -> None:
        self.wait()
        self.latest = record
        self._writing = background.start(partial(self._write, record), "disk")

    def discard_after(self, kept_elsewhere: Future[None] | None) -> None:
        """Deletes the game, unless that earlier job of the disk's has failed to write what came of it."""

        def delete() -> None:
            if kept_elsewhere is None or kept_elsewhere.exception() is None:
                for file in self.files:
                    _retire(file)

        background.start(delete, "disk")

    def wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            background.wait_for(writing)

    def _write(self, record: Record) -> None:
        try:
            if record.summary.winners and not record.summary.is_challenge:
                write_atomically(finished_file(record), to_json(record))
                _retire(self.path)
            else:
                write_atomically(self.path, to_json(record), keep_old_as=previous_of(self.path))
        except OSError as error:
            self.failure = error
            return
        self.failure = None
        if self._continues and _stamp(self._continues[0]) == self._continues[1]:
            _retire(self._continues[0])
        self._continues = None


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
