"""`voyage [--check [--json]]`"""

import argparse
import json
import sys
from typing import TYPE_CHECKING, Any

from game.cli import play

if TYPE_CHECKING:  # the game is slow to import, and `--help` needs none of it
    from game.voyage.challenge import Challenge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    check = "open no window; replay each challenge's solution, and let the sleepwalker try it"
    parser.add_argument("--check", action="store_true", help=check)
    parser.add_argument("--json", action="store_true", help="print what --check finds as one JSON object")
    play.add_window_arguments(parser, default=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> int:
    if arguments.check:
        return _check(arguments.json)
    if arguments.json:
        print("--json goes with --check", file=sys.stderr)
        return 2
    from game.app import launch

    def open_chart() -> int:
        launch.sail(arguments.lang, arguments.renderer, arguments.phones, arguments.listen)
        return 0

    return play.in_a_window(open_chart)


def _check(as_json: bool) -> int:
    from game.storage.files import FileProblem
    from game.voyage.files import own_challenges, own_id, shipped_challenges

    entries = [_tried(challenge) for challenge in shipped_challenges()]
    for own in own_challenges():
        if isinstance(own.challenge, FileProblem):
            entries.append(_entry(own_id(own.path), None, None) | {"error": str(own.challenge)})
        else:
            entries.append(_tried(own.challenge))
    print(json.dumps({"challenges": entries}) if as_json else "\n".join(map(_as_text, entries)))
    return 1 if any("error" in entry for entry in entries) else 0


def _tried(challenge: "Challenge") -> dict[str, Any]:
    from game.storage.files import FileProblem
    from game.voyage.trial import sleepwalker_stars, solved_stars

    asleep = sleepwalker_stars(challenge)
    try:
        return _entry(challenge.id, solved_stars(challenge), asleep)
    except FileProblem as problem:
        return _entry(challenge.id, None, asleep) | {"error": str(problem)}


def _entry(name: str, solved: int | None, asleep: int | None) -> dict[str, Any]:
    return {"name": name, "solved_stars": solved, "sleepwalker_stars": asleep}


def _as_text(entry: dict[str, Any]) -> str:
    from game.storage.fields import plain

    name, solved = plain(entry["name"]), entry["solved_stars"]
    if "error" in entry:
        return f"{name}: {entry['error']}"
    solution = "no solution is stored" if solved is None else f"the solution earns {solved} of 3 stars"
    return f"{name}: {solution}; the sleepwalker earns {entry['sleepwalker_stars']}"
