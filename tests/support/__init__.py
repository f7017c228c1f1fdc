"""Positions for tests, written as scenario data."""

from functools import cache
from pathlib import Path

from game import paths
from game.engine import Game, parse_move
from game.storage.decks import load_decks
from game.storage.islands import load_island
from game.storage.positions import read_position

TESTS = Path(__file__).parent.parent
ROOT = TESTS.parent


@cache
def island():
    return load_island(paths.DEFAULT_MAP)


FIVE = "twin-lagoons", "mount-ember", "the-scatterings", "smugglers-cove", "turtle-bay"
"""The islands that have features of their own."""


@cache
def shipped(name):
    return load_island(paths.MAPS / f"{name}.tmx")


@cache
def decks():
    return load_decks()


def position(*players, **data):
    """A game with these players, padded to three."""
    players = [*players, *[{}] * (3 - len(players))]
    return Game(read_position({"players": players, **data}, island().board, decks()))


FORKS = {"5": [6, 35], "15": [16, {"to": 26, "when": "low_tide"}, {"to": 2, "when": "ship"}], "31": [32, 20]}


@cache
def forked_board():
    return position(roads=FORKS).state.board


def play(game, *moves):
    """Plays the moves and returns all their events."""
    return [event for move in moves for event in game.play(parse_move(move))]


def refusal(game, move):
    """The reason the move is refused, or None."""
    refused = game.check(parse_move(move))
    return refused and refused.reason
