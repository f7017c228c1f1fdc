"""Reading a file whose faults must neither stop the game nor lose what it holds."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.fields import BadField, as_int, as_object
from game.storage.files import FileProblem, keep_aside, read_json


class Reading(NamedTuple):
    problem: str | None = None
    writable: bool = True


def read_forgivingly(path: Path, version: int, take: Callable[[dict[str, Any], list[str]], None]) -> Reading:
    """`take` gets the file's object without its version, and a list for the faults that it can go on from."""
    if not os.path.exists(path):  # Path.exists raises in a folder that may not be read
        return Reading()
    faults: list[str] = []
    try:
        data = as_object(read_json(path), "the file")
        if as_int(data.pop("version", version), "version") > version:
            return Reading(f"{path}: is from a newer version of the game, and is left alone", writable=False)
        take(data, faults)
    except BadField as error:
        faults.append(str(error))
    except FileProblem as problem:
        faults.append(problem.cause)
    return Reading(f"{path}: {faults[0]}", keep_aside(path) is not None) if faults else Reading()


@contextmanager
def noting(faults: list[str]) -> Iterator[None]:
    """One bad entry must not lose the others."""
    try:
        yield
    except BadField as error:
        faults.append(str(error))
