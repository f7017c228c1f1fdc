"""Bringing an old save up to date, one version at a time, as plain JSON.

A new field with a default needs no step here. Renaming or removing one, or changing what it means, does.
"""

from collections.abc import Callable
from typing import Any, Final

from game.engine.steps import NOBODY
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


_STEPS: Final[tuple[Callable[[dict[str, Any]], None], ...]] = (_from_version_1,)
VERSION: Final = len(_STEPS) + 1


def migrate(game: dict[str, Any], version: int) -> None:
    """Changes the `game` of a save of that version into today's."""
    for number, step in enumerate(_STEPS[version - 1 :], start=version):
        try:
            step(game)
        except (KeyError, TypeError):
            raise BadField("game", f"is not as version {number} wrote it") from None
