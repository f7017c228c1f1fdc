"""Bringing an old save up to date, one version at a time, as plain JSON.

A new field with a default needs no step here. Renaming or removing one, or changing what it means, does.
"""

import json
from collections.abc import Callable
from typing import Any, Final

from game.engine.luck import Stream
from game.engine.steps import NOBODY
from game.paths import ASSETS
from game.storage.fields import BadField
from game.storage.ids import digest_of, id_for_name
from game.storage.map_names import in_todays_data_folder

FEWEST_ROUNDS_FOR_A_RECORD: Final = 6


def lasted_long_enough(last_round: int, round_limit: int | None, bankrupt: int) -> bool:
    """Whether a finished game counts as a record: all do but those ended by agreement in their first rounds."""
    return last_round >= FEWEST_ROUNDS_FOR_A_RECORD or last_round == round_limit or bankrupt != NOBODY


def _from_version_1(game: dict[str, Any]) -> None:
    summary, position = game["summary"], game["position"]
    summary["counts"] = not summary["winners"] or lasted_long_enough(
        position["round"], position["rules"]["round_limit"], position["bankrupt"]
    )


def _from_version_2(game: dict[str, Any]) -> None:
    summary, start = game["summary"], game["start"]
    players = summary["players"]
    names = [player["name"] for player in players]
    # Made of what never changes in a game, so that all its saves get one id.
    summary["id"] = digest_of([game["seed"], game["layout"]["title"], start["cash"], start["roles"], names])
    summary["practice"] = _began_as_a_scenario(game)
    summary["counts"] = summary.get("counts", True) and not summary["practice"]
    for player in players:
        player["person"] = None if player.get("computer") else id_for_name(player["name"])
    game["layout"]["file"] = in_todays_data_folder(game["layout"]["file"])
    wait = game["position"]["stack"][-1]
    drafts = game.get("table", {}).get("drafts")
    if drafts and wait["type"] == "Debt":  # a debtor's plan was the way to pay, which is now a draft of its own
        debtors = drafts[wait["debtor"]]
        debtors["payment"], debtors["plan"] = debtors["plan"], []


def _from_version_3(game: dict[str, Any]) -> None:
    for state in game["start"], game["position"]:
        state["tickets"] = [0] * len(state["cash"])
        state["upgrades"] = [0] * len(state["level"])


def _began_as_a_scenario(game: dict[str, Any]) -> bool:
    """The lobby seeds the dice with the match's seed. A scenario has its own luck, and its first seat is the crab."""
    own_luck = game["start"]["luck"]["dice"]["position"] != Stream.seeded(game["seed"], "dice").position
    return bool(own_luck) and game["summary"]["players"][0]["name"] in ("Crab", "Krabbe")


def reword(game: dict[str, Any]) -> None:
    """A save of any version holds its stories' lines, and only today's wording has a translation and a voice."""
    _reword(game, json.loads((ASSETS / "reworded.json").read_text("utf-8")))


def _reword(value: Any, reworded: dict[str, str]) -> None:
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


_STEPS: Final[tuple[Callable[[dict[str, Any]], None], ...]] = (_from_version_1, _from_version_2, _from_version_3)
VERSION: Final = len(_STEPS) + 1


def migrate(game: dict[str, Any], version: int) -> None:
    """Changes the `game` of a save of that version into today's."""
    for number, step in enumerate(_STEPS[version - 1 :], start=version):
        try:
            step(game)
        except (LookupError, TypeError, AttributeError):
            raise BadField("game", f"is not as version {number} wrote it") from None
