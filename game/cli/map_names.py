"""Finding the map that a command is given."""

import os
from pathlib import Path

from game import paths
from game.storage.fields import plain
from game.storage.files import FileProblem

WHERE = "a bare name is also looked for in the data folder's islands, and then among the game's maps"


def find_map(typed: str) -> Path:
    """A name may leave out its `.tmx`. The path is always a new one, so it never passes for the default."""
    path = Path(typed)
    if path.name != typed or os.path.isfile(path):
        return path
    islands = paths.data_folder() / "islands"
    for folder in Path(), islands, paths.MAPS:
        for name in typed, f"{typed}.tmx":
            if os.path.isfile(folder / name):
                return folder / name
    if os.path.lexists(path):  # a folder, or a link to nothing: whoever opens it says so
        return path
    shipped = ", ".join(sorted(file.stem for file in paths.MAPS.glob("*.tmx")))
    places = f"in this folder, in {islands}, or among the game's ({shipped})"
    raise FileProblem(plain(typed), f"cannot be read: no such map is {places}")
