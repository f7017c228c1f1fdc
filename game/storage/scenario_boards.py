"""What a scenario changes of the board that it is played on: its roads, and what the island does."""

from dataclasses import replace
from typing import Any, Final

from game.engine import Board, Square
from game.engine.board import ATTRACTION_LEVELS, Terms
from game.engine.coinage import MOST_K_A_COIN, Coinage
from game.engine.nature import MOST_FLOWS
from game.engine.roads import MOST_ROADS, WHENS, Road
from game.storage.fields import BadField, as_int, as_list, as_object, as_one_of, shown

_ISLAND_KEYS: Final = ("tidal", "lava", "hideouts", "treasure_tokens", "coin", "salary", "fine", "without")


def read_board(data: dict[str, Any], board: Board) -> Board:
    if "roads" in data:
        board = _with_roads(board, as_object(data["roads"], "roads"))
    if "island" in data:
        board = _with_island(board, as_object(data["island"], "island", _ISLAND_KEYS))
    return board


def square_named(key: str, board: Board) -> int | None:
    is_number = key.isascii() and key.isdigit() and len(key) < 5
    return int(key) if is_number and int(key) < board.size else None


def _by_square(given: dict[str, Any], name: str, board: Board) -> list[tuple[int, Any, str]]:
    """Each entry's square and value, and what a complaint calls it."""
    entries = []
    for key, value in given.items():
        where = f"{name}[{shown(key)}]"
        square = square_named(key, board)
        if square is None:
            raise BadField(where, "is not the number of a square")
        entries.append((square, value, where))
    return entries


def _with_roads(board: Board, given: dict[str, Any]) -> Board:
    squares = list(board.squares)
    for square, value, where in _by_square(given, "roads", board):
        entries = as_list(value, where, 1, MOST_ROADS)
        roads = tuple(_read_road(entry, f"{where}[{index}]", board) for index, entry in enumerate(entries))
        squares[square] = replace(squares[square], roads=roads)
    try:
        return Board(tuple(squares), board.terms)
    except ValueError as fault:
        raise BadField("roads", f"break rule 41: {fault}") from None


def _read_road(value: Any, where: str, board: Board) -> Road:
    if not isinstance(value, dict):
        return Road(as_int(value, where, 0, board.size - 1))
    entry = as_object(value, where, ("to", "when"))
    to = as_int(entry.get("to"), f"{where}.to", 0, board.size - 1)
    return Road(to, None if entry.get("when") is None else as_one_of(entry["when"], f"{where}.when", WHENS))


def _with_island(board: Board, given: dict[str, Any]) -> Board:
    try:
        return Board(_with_nature(board, given), _read_terms(board.terms, given))
    except BadField:
        raise
    except ValueError as fault:
        raise BadField("island", f"is impossible: {fault}") from None


def _with_nature(board: Board, given: dict[str, Any]) -> tuple[Square, ...]:
    def listed(key: str) -> list[int]:
        entries = as_list(given.get(key, []), f"island.{key}")
        return [as_int(entry, f"island.{key}[{index}]", 0, board.size - 1) for index, entry in enumerate(entries)]

    squares = list(board.squares)
    for square in listed("tidal"):
        squares[square] = replace(squares[square], tidal=True)
    for square in listed("hideouts"):
        squares[square] = replace(squares[square], hideout=True)
    for square, flow, where in _by_square(as_object(given.get("lava", {}), "island.lava"), "island.lava", board):
        squares[square] = replace(squares[square], lava=as_int(flow, where, 1, MOST_FLOWS))
    return tuple(squares)


def _read_terms(terms: Terms, given: dict[str, Any]) -> Terms:
    if "coin" in given:
        terms = replace(terms, coinage=Coinage.scaled(as_int(given["coin"], "island.coin", 1, MOST_K_A_COIN)))
    sums: dict[str, Any] = {key: as_int(given[key], f"island.{key}", 0) for key in ("salary", "fine") if key in given}
    kinds = as_list(given.get("without", list(terms.without)), "island.without")
    return Terms(
        replace(terms.coinage, **sums),
        tuple(as_one_of(kind, "island.without", tuple(ATTRACTION_LEVELS)) for kind in kinds),
        as_int(given.get("treasure_tokens", terms.treasure_tokens), "island.treasure_tokens", 1),
        terms.day_starts,
    )
