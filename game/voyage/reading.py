"""Reads one challenge: a scenario with a rival, a goal and three stars. Every complaint names the field at fault."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Final, get_args

from game import paths
from game.beach.games import KEYS, rules_of
from game.bots import LEVELS
from game.engine import Board
from game.storage.cards import MAX_FILE_DEPTH
from game.storage.decks import load_decks
from game.storage.fields import BadField, as_bool, as_int, as_list, as_object, as_one_of, as_text, plain, shown
from game.storage.files import FileProblem, read_json
from game.storage.islands import Island, load_island
from game.storage.islands.stories import decks_on
from game.storage.positions import POSITION_KEYS
from game.storage.records import Piece
from game.storage.scenarios import read_scenario
from game.storage.ways import CLASSIC, Way, load_ways, read_rules
from game.voyage.challenge import Challenge, OnTheBeach, OnTheBoard, Rival, Tip
from game.voyage.stars import STARS, Demand, Measure, Star

Islands = dict[Path, Island]
"""Those that have been read already."""
MOST_ROUNDS: Final = 50
_LONGEST_TITLE: Final = 30
_LONGEST_LINE: Final = 110
_MOST_PICTURES: Final = 5
_MOST_SQUARES: Final = 4
_MOST_DEMANDS: Final = 2
_MOST_TIPS: Final = 50
_WAITS_WITH_TIPS: Final = ("roll", "buy")
_MOST_MOVES: Final = 2000
_COMMON_KEYS: Final = ("about", "title", "goal", "picture", "hint", "map", "rival", "champion", "stars", "solution")
_BOARD_KEYS: Final = (*_COMMON_KEYS, "way", "rounds", "tips", "shows_dice", "moves", *POSITION_KEYS)
_BEACH_KEYS: Final = (*_COMMON_KEYS, "beach", "seed")


def load_challenge(path: Path, id: str, islands: Islands) -> Challenge:
    """Raises FileProblem."""
    try:
        data = as_object(read_json(path, most_depth=MAX_FILE_DEPTH), "the file")
        as_object(data, "the file", (*_BOARD_KEYS, "beach"))
        if "beach" in data and (on_the_board := [key for key in data if key not in _BEACH_KEYS]):
            raise BadField(on_the_board[0], 'cannot go with "beach", which has no board')
        island = _island(data, islands)
        play = _on_the_beach(data) if "beach" in data else _on_the_board(path, data, island)
        board = play.start.state.board if isinstance(play, OnTheBoard) else None
        return Challenge(
            id,
            path,
            _line(_required(data, "title"), "title", _LONGEST_TITLE),
            _line(_required(data, "goal"), "goal"),
            _picture(data.get("picture", "things/trophy")),
            _line(data["hint"], "hint") if "hint" in data else "",
            island,
            _rival(data.get("rival", {})),
            _stars(_required(data, "stars"), board),
            as_int(data.get("seed", 0), "seed", -(2**128), 2**128),
            play,
            as_bool(data.get("champion", False), "champion"),
        )
    except BadField as error:
        raise FileProblem(path, str(error)) from None


def _required(data: dict[str, Any], key: str) -> Any:
    if key not in data:
        raise BadField(key, "is missing")
    return data[key]


def _line(value: Any, where: str, longest: int = _LONGEST_LINE) -> str:
    if line := plain(as_text(value, where, longest)):
        return line
    raise BadField(where, "is empty")


def _island(data: dict[str, Any], islands: Islands) -> Island:
    typed = _line(data.get("map", paths.DEFAULT_MAP.name), "map")
    wanted = typed.casefold().removesuffix(".tmx")
    maps = [*sorted(paths.MAPS.glob("*.tmx")), *sorted((paths.data_folder() / "islands").glob("*.tmx"))]
    file = next((file for file in maps if plain(file.stem).casefold() == wanted), None)
    if file is None:
        raise BadField("map", f"must be one of {', '.join(plain(file.stem) for file in maps)}, not {shown(typed)}")
    try:
        islands[file] = islands.get(file) or load_island(file)
    except FileProblem as problem:
        raise BadField("map", f"{shown(typed)} {problem.cause}") from None
    return islands[file]


def _picture(value: Any) -> str:
    parts = as_text(value, "picture").split()
    if not 1 <= len(parts) <= _MOST_PICTURES:
        raise BadField("picture", f"must name 1 to {_MOST_PICTURES} pictures, not {len(parts)}")
    art = paths.ASSETS / "art"
    for part in parts:
        folder, _slash, name = part.partition("/")
        is_a_name = (folder + name).replace("-", "").isalnum() and part.isascii() and part.islower()
        if part not in (">", "+", "-") and not (is_a_name and (art / folder / f"{name}.svg").is_file()):
            raise BadField("picture", f'has {shown(part)}, which is no file of assets/art, such as "things/deed"')
    return " ".join(parts)


def _rival(value: Any) -> Rival:
    given = as_object(value, "rival", ("piece", "level", "says", "if_beaten", "stand_in"))
    return Rival(
        as_one_of(given.get("piece", "parrot"), "rival.piece", get_args(Piece)),
        as_one_of(given.get("level", "normal"), "rival.level", LEVELS),
        _line(given["says"], "rival.says") if "says" in given else "",
        _line(given["if_beaten"], "rival.if_beaten") if "if_beaten" in given else "",
        as_one_of(given["stand_in"], "rival.stand_in", get_args(Piece)) if "stand_in" in given else None,
    )


def _stars(value: Any, board: Board | None) -> tuple[Star, ...]:
    """With no `board`, they are for the beach."""
    measures = [measure for measure in get_args(Measure) if (measure == "points") == (board is None)]
    stars = []
    for place, entry in enumerate(as_list(value, "stars", STARS, STARS)):
        where = f"stars[{place}]"
        given = as_object(entry, where, measures)
        if not 1 <= len(given) <= _MOST_DEMANDS:
            raise BadField(where, f"must ask for one or two things, not {len(given)}")
        stars.append(tuple(_demand(key, figure, f"{where}.{key}", board) for key, figure in given.items()))
    return tuple(stars)


def _demand(key: str, value: Any, where: str, board: Board | None) -> Demand:
    measure: Measure = as_one_of(key, where, get_args(Measure))
    if measure == "treasures" and board and not board.hideouts:
        raise BadField(where, "needs an island with a treasure")
    if measure != "own" or board is None:
        return Demand(measure, as_int(value, where, 0 if measure.startswith("most_") else 1))
    squares = tuple(dict.fromkeys(_square(entry, where, board) for entry in as_list(value, where, 1, _MOST_SQUARES)))
    for square in squares:
        if square not in board.deeds:
            raise BadField(where, f"has {square}, which is not the number of a square with a deed")
    return Demand(measure, len(squares), squares)


def _square(value: Any, where: str, board: Board) -> int:
    named = [number for number, square in enumerate(board.squares) if square.name.casefold() == str(value).casefold()]
    if named:
        raise BadField(where, f"has {shown(value)}; write that square's number, {named[0]}")
    return as_int(value, where)


def _on_the_beach(data: dict[str, Any]) -> OnTheBeach:
    # Only in these does a score stand by itself, and can two who share a pad take turns.
    fit = [key for key in KEYS if not (rules_of(key).has_contact or rules_of(key).has_secrets)]
    solution = as_one_of(data["solution"], "solution", LEVELS) if "solution" in data else None
    return OnTheBeach(as_one_of(data["beach"], "beach", fit), solution)


def _on_the_board(path: Path, data: dict[str, Any], island: Island) -> OnTheBoard:
    as_list(_required(data, "players"), "players", 2, 2)
    rounds = as_int(_required(data, "rounds"), "rounds", 1, MOST_ROUNDS)
    way = _way(data, island, rounds)
    with_rules = data | {"rules": way.rules.changes()}
    scenario = read_scenario(path, with_rules, island.board, decks_on(island, load_decks()))
    start = scenario.play()
    if start.step.waiting in ("closing", "over"):
        raise BadField("moves", "play the game to its end, and leave nothing to do")
    luck = start.state.luck
    dice = luck.scripted_dice[luck.dice_used :] if as_bool(data.get("shows_dice", False), "shows_dice") else ()
    return OnTheBoard(start, way, rounds, dice, _tips(data, rounds), _solution(data))


def _way(data: dict[str, Any], island: Island, rounds: int) -> Way:
    """The named way as the island has it, with the challenge's own changes."""
    ways = load_ways()
    way = island.character.suited(ways[as_one_of(data.get("way", CLASSIC), "way", tuple(ways))])
    changes = as_object(data.get("rules", {}), "rules")
    for key, cause in ("round_limit", 'use "rounds"'), ("beach_games", 'write a challenge with "beach"'):
        if key in changes:
            raise BadField(f"rules.{key}", f"cannot be set in a challenge; {cause}")
    rules = replace(read_rules(changes, base=way.rules), round_limit=rounds, beach_games=0)
    return replace(way, rules=rules)


def _tips(data: dict[str, Any], rounds: int) -> tuple[Tip, ...]:
    entries = as_list(data.get("tips", []), "tips", 0, _MOST_TIPS)
    return tuple(_tip(entry, f"tips[{index}]", rounds) for index, entry in enumerate(entries))


def _tip(value: Any, where: str, rounds: int) -> Tip:
    given = as_object(value, where, ("say", "round", "waiting", "star"))
    return Tip(
        _line(given.get("say", ""), f"{where}.say"),
        as_int(given["round"], f"{where}.round", 1, rounds) if "round" in given else None,
        as_one_of(given.get("waiting", "roll"), f"{where}.waiting", _WAITS_WITH_TIPS),
        as_int(given["star"], f"{where}.star", 1, STARS) if "star" in given else None,
    )


def _solution(data: dict[str, Any]) -> tuple[str, ...] | None:
    if "solution" not in data:
        return None
    moves = as_list(data["solution"], "solution", 1, _MOST_MOVES)
    return tuple(as_text(move, f"solution[{index}]") for index, move in enumerate(moves))
