"""A phone's Island tab: the map, and what everyone owns."""

from collections.abc import Sequence

from game.engine.board import DEED_KINDS, MORTGAGED, building_at
from game.engine.steps import BANK
from game.i18n import _, money
from game.match import GameView
from game.remote.game_for_seat import GameForSeat
from game.remote.page import Chip, Json, heading, row, rows
from game.remote.subjects import deed_rows
from game.storage.islands import Island
from game.wording.omens import note_on, omens, road_omens


def empty_map(island: Island, chips: Sequence[Chip], label: str) -> Json:
    track = island.board.track
    return {
        "kind": "map",
        "label": label,
        "size": island.square_size,
        "squares": [
            {"x": x, "y": y, "chip": chip.as_json(), "mark": "", "owner": "", "sign": ""}
            for (x, y), chip in zip(island.centres, chips, strict=True)
        ],
        "pieces": [],
        "roads": [
            {"ends": [start, road.to], "by": island.crossings.get((start, road.to), "planks"), "open": True}
            for start, roads in enumerate(track.roads)
            for road in roads
        ],
        "ring": list(track.ring()) if _is_a_plain_ring(island) else [],
    }


def _is_a_plain_ring(island: Island) -> bool:
    """Only then is the inside of the ring sure to be land, with room for a hill."""
    return not island.crossings and not island.board.track.roads_off_the_ring()


def island_tab(game: GameForSeat) -> list[Json]:
    view = game.view
    title = _("Round {number}", number=view.round)
    if limit := view.rules.round_limit:
        title = _("Round {number} of {count}", number=view.round, count=limit)
    blocks = [heading(title), _who_owns_what(game)]
    if foretold := [*omens(view), *road_omens(view)]:
        blocks.append(rows([row(omen.text, chip=Chip(omen.now)) for omen in foretold]))
    scores = view.scores()
    for seat in view.seats:
        figure = money(view.cash[seat])
        if game.match.shows_standings:
            figure = _("Score {score}", score=scores[seat]) + f" · {figure}"
        deeds = deed_rows(game, view.deeds_of(seat))
        blocks.append(rows([row(game.narrator.who(seat), figure, game.piece(seat), on=True), *deeds]))
    return blocks


def _who_owns_what(game: GameForSeat) -> Json:
    view = game.view
    drawn = empty_map(game.match.island, game.looks.squares, _("Who owns what"))
    for number, square in enumerate(drawn["squares"]):
        square["mark"] = _mark(view.level[number])
        square["sign"] = _sign(view, number)
        if view.board.squares[number].kind in DEED_KINDS and view.owner[number] != BANK:
            square["owner"] = game.looks.players[view.owner[number]]
    every_road = [road for roads in view.board.track.roads for road in roads]
    for line, road in zip(drawn["roads"], every_road, strict=True):
        line["open"] = view.is_open(road)
    drawn["pieces"] = [{"square": view.square[seat], "picture": game.piece(seat).picture} for seat in view.seats]
    return drawn


def _sign(view: GameView, square: int) -> str:
    """What the island has put on the square just now."""
    has_treasure = view.treasure and square in (view.treasure.square, view.treasure.next_square)
    note = note_on(view, square)
    return note[0] if note and (has_treasure or view.shut_by(square) or view.is_threatened(square)) else ""


def _mark(level: int) -> str:
    if level == MORTGAGED:
        return "things/lock"
    return f"buildings/{building_at(level)}" if level else ""
