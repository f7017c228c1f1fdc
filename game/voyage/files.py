"""The challenges' files: the game's own, and the player's."""

import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from game import paths
from game.storage.files import FileProblem
from game.storage.strays import files_in
from game.voyage.challenge import OWN, Challenge
from game.voyage.reading import Islands, load_challenge

SHIPPED: Final = paths.ASSETS / "voyage"
MOST_OWN: Final = 200


@dataclass(frozen=True)
class OwnFile:
    path: Path
    challenge: Challenge | FileProblem


def own_folder() -> Path:
    return paths.data_folder() / "voyage"


@cache
def shipped_challenges() -> tuple[Challenge, ...]:
    """In the order of the chart. A file's number is no part of its id, so that stars outlast a new order."""
    islands: Islands = {}
    files = sorted(SHIPPED.glob("*.json"))
    return tuple(load_challenge(file, re.sub(r"^\d+-", "", file.stem), islands) for file in files)


def own_challenges() -> list[OwnFile]:
    """Every file in the folder is read, whatever its ending, so that none is passed over in silence."""
    islands: Islands = {}
    files = files_in(own_folder())
    too_many = [OwnFile(file, FileProblem(file, f"is past the limit of {MOST_OWN} files")) for file in files[MOST_OWN:]]
    return [OwnFile(file, _read_own(file, islands)) for file in files[:MOST_OWN]] + too_many[:1]


def own_id(file: Path) -> str:
    name = file.relative_to(own_folder()).as_posix().removesuffix(".txt").removesuffix(".json")
    return OWN + os.fsencode(name).decode(errors="replace")


def _read_own(file: Path, islands: Islands) -> Challenge | FileProblem:
    try:
        return load_challenge(file, own_id(file), islands)
    except FileProblem as problem:
        return problem


def challenge_with(id: str) -> Challenge | None:
    """None if its file has gone, or can no longer be read."""
    found = [own.challenge for own in own_challenges()] if id.startswith(OWN) else shipped_challenges()
    return next((each for each in found if isinstance(each, Challenge) and each.id == id), None)
