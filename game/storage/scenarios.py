"""Scenario files: a position, the luck that follows it, some moves and the result."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine import Board, Game, IllegalMove, NotAMove, parse_move
from game.engine.board import LEVEL_NAMES
from game.engine.cards import Decks
from game.engine.rules.shutting import shut_by
from game.engine.rules.volcano import ash_on, is_threatened
from game.storage.cards import MAX_FILE_DEPTH
from game.storage.fields import BadField, as_list, as_object, as_text, plain, shown
from game.storage.files import FileProblem, read_json
from game.storage.positions import POSITION_KEYS, read_position
from game.storage.records import Record, read_record

RESULT_KEYS = (
    "cash", "square", "tokens", "jailed", "deeds", "bank", "turn", "round", "waiting", "weather", "ship",
    "pot", "tickets", "upgrades", "scores", "winners", "shut", "threatened", "ash", "treasure",
)  # fmt: skip


@dataclass(frozen=True)
class Scenario:
    path: Path
    about: str
    start: Game
    moves: tuple[str, ...]
    expect: dict[str, Any]
    record: Record | None = None
    """The save that it starts from, if it does: that game's island and players."""

    def play(self) -> Game:
        """The game where the moves end. Raises FileProblem, naming the move, if one does not go as written."""
        game = self.start.copy()
        for number, text in enumerate(self.moves, start=1):
            if fault := _play_move(game, text):
                raise FileProblem(self.path, f"move {number} {shown(text)} {fault}")
        return game


def load_scenario(path: Path, board: Board, decks: Decks) -> Scenario:
    try:
        contents = read_json(path, most_depth=MAX_FILE_DEPTH)
        data = as_object(contents, "the file", ("about", "save", *POSITION_KEYS, "moves", "expect"))
        return read_scenario(path, data, board, decks)
    except BadField as error:
        raise FileProblem(path, str(error)) from None


def read_scenario(path: Path, data: dict[str, Any], board: Board, decks: Decks) -> Scenario:
    """From the contents of that file. Raises BadField."""
    record = _read_save(path, data) if "save" in data else None
    moves = as_list(data.get("moves", []), "moves")
    return Scenario(
        path,
        as_text(data.get("about", ""), "about", 10_000),
        Game(record.position if record else read_position(data, board, decks)),
        tuple(as_text(move, f"moves[{index}]") for index, move in enumerate(moves)),
        as_object(data.get("expect", {}), "expect", RESULT_KEYS),
        record,
    )


def _read_save(path: Path, data: dict[str, Any]) -> Record:
    for key in POSITION_KEYS:
        if key in data:
            raise BadField(key, 'cannot go with "save", which brings its own position and luck')
    try:
        return read_record(path.parent / as_text(data["save"], "save").replace("\\", "/"))
    except FileProblem as problem:
        raise BadField("save", f"{shown(data['save'])} {problem.cause}") from None


def _play_move(game: Game, text: str) -> str | None:
    """What went wrong, if anything."""
    text = text.strip()
    try:
        move = parse_move(text.removeprefix("!"))
        if text.startswith("!"):
            return "should have been refused, but is allowed" if game.is_legal(move) else None
        game.play(move)
    except NotAMove as error:
        return f"is not a move: {plain(str(error))}"
    except IllegalMove as error:
        return f"was refused: {error}, while waiting for {game.step.waiting}"
    return None


def result_of(game: Game) -> dict[str, Any]:
    state = game.state
    squares = range(state.board.size)
    return {
        "cash": state.cash[:],
        "square": state.square[:],
        "tokens": state.tokens[:],
        "jailed": [failures is not None for failures in state.jail],
        "deeds": [
            {str(square): LEVEL_NAMES[state.level[square]] for square in state.deeds_of(seat)} for seat in state.seats
        ],
        "bank": dict(state.stock),
        "turn": state.turn,
        "round": state.round,
        "waiting": game.step.waiting,
        "weather": state.sky.weather,
        "ship": state.sky.ship,
        "pot": state.pot,
        "tickets": state.tickets[:],
        "upgrades": {str(square): count for square, count in enumerate(state.upgrades) if count},
        "shut": [square for square in squares if shut_by(state, square)],
        "threatened": [square for square in squares if is_threatened(state, square)],
        "ash": {str(deed): layers for deed in state.board.deeds if (layers := ash_on(state, deed))},
        "treasure": [state.treasure.square, state.treasure.next_square] if state.treasure else [],
        "scores": game.scores(),
        "winners": list(game.winners()),
    }


def _same(found: Any, wanted: Any) -> bool:
    """Equal, and not only because Python takes true for 1."""
    if isinstance(found, list) and found == wanted:
        return all(map(_same, found, wanted))
    return bool(found == wanted) and isinstance(found, bool) == isinstance(wanted, bool)


def run_scenario(name: str, board: Board, decks: Decks) -> dict[str, Any]:
    """The file's line of output. It has an "error" if the file is broken or does not meet its `expect`."""
    try:
        scenario = load_scenario(Path(name), board, decks)
        result = result_of(scenario.play())
    except FileProblem as problem:
        return {"file": name, "error": str(problem)}
    faults = [
        f"{key} is {result[key]}, expected {wanted}"
        for key, wanted in scenario.expect.items()
        if not _same(result[key], wanted)
    ]
    return {"file": name, **result, **({"error": f"{name}: {'; '.join(faults)}"} if faults else {})}
