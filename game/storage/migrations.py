"""Bringing an old save up to date, one version at a time, as plain JSON.

A new field with a default needs no step here. Renaming or removing one, or changing what it means, does.
"""

import json
from collections.abc import Callable
from typing import Any, Final

from game.engine.steps import NOBODY
from game.paths import ASSETS
from game.storage.fields import BadField

FEWEST_ROUNDS_FOR_A_RECORD: Final = 6


def lasted_long_enough(last_round: int, round_limit: int | None, bankrupt: int) -> bool:
    """Whether a finished game counts as a record: all do but those ended by agreement in their first rounds."""
    return last_round >= FEWEST_ROUNDS_FOR_A_RECORD or last_round == round_limit or bankrupt != NOBODY


def _from_version_1(game: dict[str, Any]) -> None:
    summary, position = game["summary"], game["position"]
    summary["counts"] = not summary["winners"] or lasted_long_enough(
        position["round"], position["rules"]["round_limit"], position["bankrupt"]
    )
    _reword(game, json.loads((ASSETS / "reworded.json").read_text("utf-8")))


def _reword(value: Any, reworded: dict[str, str]) -> None:
    """A save holds its stories' lines, and only today's wording has a translation and a voice."""
    if isinstance(value, list):
        for item in value:
            _reword(item, reworded)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in ("headline", "text", "line") and isinstance(item, str):
                value[key] = reworded.get(item, item)
            elif key == "labels" and isinstance(item, list):
                value[key] = [reworded.get(label, label) for label in item]
            else:
                _reword(item, reworded)


_STEPS: Final[tuple[Callable[[dict[str, Any]], None], ...]] = (_from_version_1,)
VERSION: Final = len(_STEPS) + 1


def migrate(game: dict[str, Any], version: int) -> None:
    """Changes the `game` of a save of that version into today's."""
    for number, step in enumerate(_STEPS[version - 1 :], start=version):
        try:
            step(game)
        except (KeyError, TypeError):
            raise BadField("game", f"is not as version {number} wrote it") from None
