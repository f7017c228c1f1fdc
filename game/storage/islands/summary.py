"""What `check-map` says of an island that can be played: a line for each thing that it declares."""

from collections.abc import Iterable, Iterator

from game.engine.coinage import PRINTED_COINAGE
from game.storage.fields import plain
from game.storage.islands.findings import Findings
from game.storage.islands.island import Island


def summary_of(island: Island) -> Iterator[str]:
    board, character, coinage = island.board, island.character, island.board.coinage
    for start, roads in enumerate(board.track.roads):
        for road in roads[1:]:
            yield f"road: from {start} to {road.to}, open {f'at {road.when}' if road.when else 'always'}"
    if board.has_tide:
        yield "tide: low in even rounds" + (f"; high tide shuts {_squares(board.tidal)}" if board.tidal else "")
    for flow, squares in board.flows.items():
        yield f"volcano: flow {flow} shuts {_squares(squares)}"
    if board.hideouts:
        yield f"treasure: {board.terms.treasure_tokens} tokens, hidden on {_squares(board.hideouts)}"
    if coinage != PRINTED_COINAGE:
        scale = f"a coin is {coinage.coin}K" if coinage.in_coins else "in K"
        yield f"money: {scale}; salary {coinage.salary}, fine {coinage.fine}, a token for {coinage.cash_per_token}"
    if board.terms.without:
        yield f"without: {', '.join(board.terms.without)}"
    if count := sum(map(len, character.stories.values())):
        yield f"stories: {count} of its own"
    if character.music:
        yield f"music: {plain(character.music.name)}"
    if character.way:
        changes = ", ".join(f"{key}={str(value).lower()}" for key, value in character.way_rules.items())
        yield f"way: {plain(character.way)}" + (f", with {changes}" if changes else "")


def note_loose_ends(island: Island, findings: Findings) -> None:
    """Features that are only half declared."""
    board = island.board
    if board.flows and "smoke" not in island.marks:
        findings.note('the lava has no crater to come from; add a point of the Type "smoke"')
    if "no_lava" in board.track.whens and not board.flows:
        findings.note('a road waits for no_lava, and is always open, as no square has the property "lava"')
    if not board.has_tide and any(land.ground == "flats" for land in island.features.lands):
        findings.note('the flats never dry out, as no square is "tidal" and no road waits for the tide')


def _squares(numbers: Iterable[int]) -> str:
    listed = [str(number) for number in numbers]
    return f"square {listed[0]}" if len(listed) == 1 else f"squares {', '.join(listed)}"
