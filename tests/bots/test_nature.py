"""The computers and an island's features, on boards that they have never seen."""

from dataclasses import replace

import pytest

from game.bots import LEVELS, Bot, advise, chances_of_winning
from game.bots.odds import odds_of
from game.bots.outlook import Outlook
from game.bots.styles import NORMAL
from game.bots.worth import Appraiser
from game.engine import Board, Game, moves
from game.engine.board import Terms
from game.engine.coinage import Coinage
from game.engine.nature import Volcano
from tests.support import decks, island, play, position

FORK = {"7": [8, 26]}
"""A roll of three from 7 ends on 10 or on 28."""
OWN = {"square": 7, "tokens": 9, "deeds": {"28": "bare"}}


def at_the_fork(player=OWN, **data):
    return position(player, roads=FORK, dice=[[2, 1]], **data)


def goes_to(game, level):
    play(game, "0 roll")
    move = Bot(level, 0, 1).decide(game)
    assert isinstance(move, moves.Go)
    return move.square


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("hideout", "end"), [(9, 10), (27, 28)])
def test_they_take_the_road_past_the_treasure(level, hideout, end):
    game = at_the_fork(island={"hideouts": [hideout, 39], "treasure_tokens": 3}, hides=[hideout, 39])
    assert goes_to(game, level) == end


@pytest.mark.parametrize("level", LEVELS)
def test_they_keep_out_of_the_lavas_path_only_while_it_rumbles(level):
    assert goes_to(at_the_fork({"square": 7, "tokens": 9}, island={"lava": {"28": 1}}), level) == 28
    game = at_the_fork(island={"lava": {"28": 1}})
    game.state.volcano = Volcano(threatened=1)
    assert goes_to(game, level) == 10


@pytest.mark.parametrize("level", LEVELS)
def test_they_do_not_fear_a_rent_that_is_under_water(level):
    def game(tidal):
        landlord = {"deeds": {"26": "hotel", "27": "hotel", "29": "hotel", "11": "1", "13": "1", "14": "1"}}
        return position({"square": 7}, landlord, roads=FORK, dice=[[3, 1]], island={"tidal": tidal})

    assert (goes_to(game([]), level), goes_to(game([29]), level)) == (11, 29)


def test_the_coach_names_the_treasure_and_the_lava():
    game = at_the_fork(island={"hideouts": [9, 39]}, hides=[9, 39])
    play(game, "0 roll")
    assert advise(game, 0).why == "route_to_treasure"
    game = at_the_fork(island={"lava": {"28": 1}})
    game.state.volcano = Volcano(threatened=1)
    play(game, "0 roll")
    assert advise(game, 0).why == "route_from_lava"


def test_a_square_that_is_often_shut_is_expected_to_earn_less():
    plain, tidal = (odds_of(position(island={"tidal": squares}).state.board) for squares in ([], [24]))
    assert tidal.landings[24] == pytest.approx(plain.landings[24] / 2)
    assert (tidal.time_open[24], tidal.time_open[23]) == (0.5, 1)


def test_a_road_that_is_seldom_open_is_expected_to_be_seldom_used():
    def landings(when):
        return odds_of(position(roads={"7": [8, {"to": 26, "when": when}]}).state.board).landings[28]

    assert landings(None) > landings("calm") > landings("ship")


def test_land_in_the_lavas_path_is_worth_more_to_them():
    def worth(lava, cooled=()):
        state = position({"deeds": {"24": "bare"}}, island={"lava": lava}).state
        state.volcano = Volcano(cooled=cooled)
        return Appraiser(Outlook(state), NORMAL).present_worth(0)

    assert worth({"22": 1}) < worth({"24": 1}) < worth({"24": 1}, cooled=(1, 1))


def test_the_chance_of_winning_is_the_same_in_any_scale_of_money():
    def halved(square):
        sums = {name: getattr(square, name) // 2 for name in ("price", "mortgage", "house")}
        return replace(square, rents=tuple(rent // 2 for rent in square.rents), **sums)

    chances = []
    for board in island().board, Board(tuple(map(halved, island().board.squares)), Terms(Coinage.scaled(2))):
        state = Game.new(board, decks(), ["mayor", "artist", None], first=0).state
        for site in 16, 18, 19:
            state.owner[site], state.level[site] = 1, 2
        chances.append(chances_of_winning(state))
    assert chances[1] == pytest.approx(chances[0], abs=0.01)
