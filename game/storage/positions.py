"""The position and the luck of a scenario file, checked for being possible."""

from itertools import pairwise
from typing import Any, get_args

from game.engine import Board, State
from game.engine.board import BARE, DEED_KINDS, HOTEL, LEVEL_NAMES, MORTGAGED, building_at
from game.engine.cards import ROLES, Decks, Weather
from game.engine.house_rules import MOST_TICKETS, MOST_UPGRADES
from game.engine.luck import NEWS, Luck, Sky
from game.engine.nature import NO_FLOW
from game.engine.printed import MAX_PLAYERS, MIN_PLAYERS
from game.engine.rules.building import left_for, take_from_stock
from game.engine.rules.jail import TRIES_IN_JAIL
from game.engine.state import full_stock
from game.engine.steps import BANK
from game.storage.cards import read_effects
from game.storage.fields import BadField, as_bool, as_int, as_list, as_object, as_one_of, shown
from game.storage.scenario_boards import read_board, square_named
from game.storage.ways import read_rules

POSITION_KEYS = (
    "players", "first", "weather", "ship", "rules", "roads", "upgrades", "seed", "dice", "wheel", "skies", "events",
    "island", "rumbles", "hides",
)  # fmt: skip
_PLAYER_KEYS = ("role", "cash", "square", "tokens", "tickets", "jail", "deeds")
_LEVELS = {name: level for level, name in LEVEL_NAMES.items()}


def read_position(data: dict[str, Any], board: Board, decks: Decks) -> State:
    if "players" not in data:
        raise BadField("players", "is missing")
    entries = as_list(data["players"], "players", MIN_PLAYERS, MAX_PLAYERS)
    players = [as_object(entry, f"players[{seat}]", _PLAYER_KEYS) for seat, entry in enumerate(entries)]
    roles = tuple(
        None if player.get("role") is None else as_one_of(player["role"], f"players[{seat}].role", ROLES)
        for seat, player in enumerate(players)
    )
    for seat, role in enumerate(roles):
        if role and role in roles[:seat]:
            raise BadField(f"players[{seat}].role", f"is {role}, which another player already is")
    first = as_int(data.get("first", 0), "first", 0, len(players) - 1)
    board = read_board(data, board)
    state = State.opening(board, decks, roles, read_rules(data.get("rules", {})), _read_luck(data, board), first)
    state.sky = _read_sky(data.get("weather", "sun"), data.get("ship", False), "")
    for seat, player in enumerate(players):
        _seat_player(state, seat, player, f"players[{seat}]")
    _check_buildings(state)
    _upgrade(state, as_object(data.get("upgrades", {}), "upgrades"))
    return state


def _upgrade(state: State, given: dict[str, Any]) -> None:
    if given and not state.rules.upgrades:
        raise BadField("upgrades", "need the house rule of that name")
    for key, count in given.items():
        where = f"upgrades[{shown(key)}]"
        square = square_named(key, state.board)
        if square is None or state.level[square] <= HOTEL:
            raise BadField(where, "is not the number of a square with an attraction")
        state.upgrades[square] = as_int(count, where, 0, MOST_UPGRADES)


def _read_sky(weather: Any, ship: Any, where: str) -> Sky:
    return Sky(as_one_of(weather, f"{where}weather", get_args(Weather)), as_bool(ship, f"{where}ship"))


def _read_luck(data: dict[str, Any], board: Board) -> Luck:
    def entries(key: str) -> list[tuple[str, Any]]:
        return [(f"{key}[{index}]", entry) for index, entry in enumerate(as_list(data.get(key, []), key))]

    luck = Luck.seeded(as_int(data.get("seed", 0), "seed", -(2**128), 2**128))
    luck.scripted_dice = tuple(_read_dice(entry, where) for where, entry in entries("dice"))
    luck.scripted_wheel = tuple(as_int(entry, where, 1, 6) for where, entry in entries("wheel"))
    luck.scripted_events = tuple(read_effects(entry, where, board.size) for where, entry in entries("events"))
    luck.scripted_skies = tuple(_read_forecast(entry, where) for where, entry in entries("skies"))
    luck.scripted_rumbles = tuple(_read_rumble(entry, where, board) for where, entry in entries("rumbles"))
    luck.scripted_hides = tuple(_read_hide(entry, where, board) for where, entry in entries("hides"))
    if any(before == after for before, after in pairwise(luck.scripted_hides)):
        raise BadField("hides", "has one square twice running, but a treasure that is taken always moves")
    return luck


def _read_rumble(value: Any, where: str, board: Board) -> int:
    if value is None:
        return NO_FLOW
    if as_int(value, where) not in board.flows:
        raise BadField(where, f"is {value}, and no square lies in a flow of that number")
    return int(value)


def _read_hide(value: Any, where: str, board: Board) -> int:
    if as_int(value, where) not in board.hideouts:
        raise BadField(where, f"is {value}, which is not a hideout")
    return int(value)


def _read_forecast(value: Any, where: str) -> Sky:
    weather, ship = as_list(value, where, 2, 2)
    return _read_sky(weather, ship, f"{where}: ")


def _read_dice(value: Any, where: str) -> tuple[int, int]:
    first, second = as_list(value, where, 2, 2)
    if first == 1:
        raise BadField(where, 'has a 1 on the first die, which shows "news" in its place')
    first_die = NEWS if first == "news" else as_int(first, f"{where}[0]", 2, 6)
    return first_die, as_int(second, f"{where}[1]", 1, 6)


def _seat_player(state: State, seat: int, player: dict[str, Any], where: str) -> None:
    board = state.board
    if "cash" in player:
        state.cash[seat] = as_int(player["cash"], f"{where}.cash", 0)
    state.tokens[seat] = as_int(player.get("tokens", 0), f"{where}.tokens", 0)
    state.tickets[seat] = as_int(player.get("tickets", state.rules.tickets), f"{where}.tickets", 0, MOST_TICKETS)
    jailed = player.get("jail") is not None
    state.square[seat] = as_int(player.get("square", board.jail if jailed else 0), f"{where}.square", 0, board.size - 1)
    if jailed:
        state.jail[seat] = as_int(player["jail"], f"{where}.jail", 0, TRIES_IN_JAIL - 1)
        if state.square[seat] != board.jail:
            raise BadField(f"{where}.square", f"must be {board.jail} for a player in jail")
    for key, condition in as_object(player.get("deeds", {}), f"{where}.deeds").items():
        here = f"{where}.deeds[{shown(key)}]"
        square = square_named(key, board)
        if square is None or board.squares[square].kind not in DEED_KINDS:
            raise BadField(here, "is not the number of a square with a deed")
        if state.owner[square] != BANK:
            raise BadField(here, f"is owned twice: players[{state.owner[square]}] has it too")
        level = _LEVELS[as_one_of(str(condition) if type(condition) is int else condition, here, tuple(_LEVELS))]
        if level > BARE and board.squares[square].kind != "site":
            raise BadField(here, f"is a {board.squares[square].kind}; only sites are built on")
        if level > HOTEL and building_at(level) in board.terms.without:
            raise BadField(here, f"is a {condition}, which this island is without")
        if level > HOTEL and state.rules.own_attractions and not left_for(state, seat, building_at(level)):
            raise BadField(here, f"is that player's second {condition}; each has only one")
        state.owner[square], state.level[square] = seat, level
        take_from_stock(state.stock, level)


def _check_buildings(state: State) -> None:
    for kind, left in state.stock.items():
        if left < 0:
            there_are = full_stock(state.board, state.rules, len(state.roles))[kind]
            raise BadField("deeds", f"hold {there_are - left} of the building {kind}; there are {there_are}")
    for site in state.board.sites:
        if state.level[site] > BARE:
            where = f'players[{state.owner[site]}].deeds["{site}"]'
            lone = state.rules.lone_attractions and state.level[site] > HOTEL
            own = [state.level[other] for other in state.board.family[site] if state.owner[other] == state.owner[site]]
            if not state.has_whole_family(site):
                if not lone:
                    raise BadField(where, "is built on, but its owner does not have the whole group")
                if sum(level > BARE for level in own) > 1 and not state.rules.traded_attractions:
                    raise BadField(where, "is one of two buildings in a group that its owner has only part of")
            if MORTGAGED in own and not lone:
                raise BadField(where, "is built on, but a site of its group is mortgaged")
