"""Which of the host's lines the table has heard. Losing the file costs only a repeat, so no fault in it is reported."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game import paths
from game.storage.files import FileProblem, read_json, write_atomically


def heard_file() -> Path:
    return paths.data_folder() / "heard.json"


def read_heard(path: Path) -> list[str]:
    """The lines' keys, with the one that was heard longest ago first."""
    try:
        keys = read_json(path)
    except FileProblem:
        return []
    return [key for key in keys if isinstance(key, str)] if isinstance(keys, list) else []


def write_heard(path: Path, keys: Sequence[str]) -> None:
    with suppress(OSError):
        write_atomically(path, json.dumps(keys).encode())
