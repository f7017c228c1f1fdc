"""Positions that show an island off, on any board: for screenshots and benchmarks."""

from collections.abc import Sequence
from itertools import cycle
from typing import Final

from game.engine import Game
from game.engine.board import ATTRACTION_LEVELS, HOTEL, Board, building_at
from game.engine.cards import Decks, Weather
from game.engine.luck import Sky
from game.engine.rules.building import take_from_stock
from game.input.actions import Device
from game.present.island.daylight import ROUNDS_A_DAY
from game.present.palette import PIECES
from game.scenes.beach.free_play import BeachMenu, FreeGame
from game.scenes.beach.party import Party
from game.scenes.scene import Services
from game.wording.names import named_after

AFTERNOON: Final = ROUNDS_A_DAY * 3 // 5
NIGHT: Final = ROUNDS_A_DAY + 1
_HOTELS: Final = (True, False, True, False, True, True, False, True)
"""For each group in turn; the others have attractions and houses."""


def opening(board: Board, decks: Decks, seats: int) -> Game:
    game = Game.new(board, decks, seats, seed=1, first=0)
    for seat in game.state.seats:
        game.state.square[seat] = seat * 4 % board.size
    return game


def built_up(board: Board, decks: Decks, seats: int, round_: int, sky: Sky) -> Game:
    """Everything is sold, and as much is built as the bank's stock allows."""
    game = opening(board, decks, seats)
    state = game.state
    state.round = round_
    state.sky = sky
    attractions = cycle(level for kind, level in ATTRACTION_LEVELS.items() if kind in board.buildings)
    for number, (sites, hotels) in enumerate(zip(board.groups.values(), cycle(_HOTELS))):
        hotels = hotels and state.stock["hotel"] >= len(sites)
        for place, site in enumerate(sites):
            if hotels:
                level = HOTEL
            elif place == 1:
                level = 4
            else:
                level = next(attractions)
            state.owner[site] = (number + number // seats) % seats
            if state.stock[building_at(level)] >= (level if level < HOTEL else 1):
                state.level[site] = level
                take_from_stock(state.stock, level)
    for number, deed in enumerate(board.transports + board.utilities):
        state.owner[deed] = number % seats
    for seat in state.seats:
        state.square[seat] = (board.size * seat // seats + 2) % board.size
        fortune = seat * 3 % seats  # so that the standings are not in the order of the seats
        state.cash[seat] = board.coinage.of(2140 + 415 * fortune)
        state.tokens[seat] = 9 + 2 * fortune
    return game


def beach_menu(app: Services, devices: Sequence[Device | None]) -> BeachMenu:
    """A computer has each place with no device."""
    pieces = zip(PIECES, devices, strict=False)
    players = [named_after(piece, "normal" if device is None else None) for piece, device in pieces]
    party = Party(app, players, devices, lambda seat, member, device: None, sets_records=False)
    return BeachMenu(party, app.scenes.base, seed=1)


def beach_scene(app: Services, key: str, devices: Sequence[Device | None], weather: Weather) -> FreeGame:
    return FreeGame(beach_menu(app, devices), key, 1, weather, None)
