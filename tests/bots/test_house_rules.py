"""What computer players make of each house rule."""

import pytest

from game.bots import LEVELS, Bot, propose_buildings
from game.bots.outlook import Outlook
from game.bots.projects import Surveyor
from game.bots.styles import STYLES
from game.bots.worth import Appraiser
from game.engine import moves
from game.engine.board import PARK, PIER
from tests.support import play, position

LONE = {"lone_attractions": True, "rich_attractions": True}
THINKERS = "normal", "hard"


def decision(level, game, seat=0):
    return Bot(level, seat, 0).decide(game)


@pytest.mark.parametrize("level", LEVELS)
def test_they_build_a_lone_attraction_only_where_that_is_allowed(level):
    player = {"deeds": {"19": "bare"}, "cash": 2500}
    assert isinstance(decision(level, position(player, rules=LONE)), moves.Build)
    assert isinstance(decision(level, position(player)), moves.Roll)


@pytest.mark.parametrize("level", THINKERS)
def test_tourists_make_an_attraction_worth_more(level):
    def gain(tourists):
        game = position({"deeds": {"19": "bare"}}, rules={**LONE, "tourists": tourists})
        return Surveyor(Appraiser(Outlook(game.state), STYLES[level]), 0).gain(19, PIER)

    assert gain(50) > 2 * gain(0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_sealed_bid_is_the_same_whatever_the_others_bid(level):
    answers = set()
    for first in "1 bid 1", "1 bid 130", "1 bid 900", "1 pass":
        game = position({"deeds": {"6": "bare"}}, dice=[[4, 5]], rules={"auctions": "sealed"})
        play(game, "0 roll", "0 decline", first)
        answers.add(decision(level, game))
    assert [type(answer) for answer in answers] == [moves.Bid]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("cash", "move"), [(1500, moves.Pick(0, 19)), (10, moves.Decline(0))])
def test_they_pick_the_deed_that_completes_a_group(level, cash, move):
    player = {"square": 15, "cash": cash, "deeds": {"16": "bare", "18": "bare"}}
    game = position(player, dice=[[2, 3]], rules={"parking": "pick"})
    play(game, "0 roll")
    assert decision(level, game) == move


@pytest.mark.parametrize("level", LEVELS)
def test_they_leave_jail_when_it_stops_their_rent(level):
    prisoner = {"jail": 0, "cash": 100, "deeds": {"37": "hotel", "39": "hotel"}}
    rival = {"cash": 9000, "deeds": dict.fromkeys(["16", "18", "19"], "1")}
    owned = dict.fromkeys(["11", "12", "13", "14", "15", "21"], "bare")
    for rent_in_jail, kind in (True, moves.Roll), (False, moves.Fine):
        game = position(prisoner, rival, {"cash": 9000, "deeds": owned}, rules={"rent_in_jail": rent_in_jail})
        assert isinstance(decision(level, game), kind)


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(
    ("rules", "pot", "target"),
    [({"parking": "pot"}, 900, 20), ({"parking": "pick"}, 0, 20), ({"double_start": True}, 0, 0)],
)
def test_they_head_for_a_square_that_a_house_rule_has_made_rich(level, rules, pot, target):
    choice = {"choice": [[{"cash": 120}], [{"move_to": target}]]}
    for chosen, option in ({}, 0), (rules, 1):
        game = position(dice=[[3, 4]], events=[[choice]], rules=chosen)
        game.state.pot = pot * option
        play(game, "0 roll")
        assert decision(level, game) == moves.Choose(0, option)


@pytest.mark.parametrize("level", THINKERS)
def test_under_mercy_they_do_not_fear_a_bill_that_would_ruin_them(level):
    choice = {"choice": [[{"cash": 10}], [{"gamble": [[{"cash": 300}], [{"cash": -5000}]]}]]}
    for mercy in False, True:
        game = position({"cash": 50}, dice=[[3, 4]], events=[[choice]], rules={"mercy": mercy})
        play(game, "0 roll")
        assert decision(level, game) == moves.Choose(0, mercy)


@pytest.mark.parametrize(
    ("offer", "answer"),
    [
        ("1,700K 1400K", moves.Refuse),
        ("1 110K", moves.Accept),
        ("1,1000K 1110K", moves.Accept),
        ("1 130K", moves.Refuse),
        ("1,39 600K", moves.Refuse),
    ],
)
def test_easy_doubles_only_the_deed_that_completes_its_group(offer, answer):
    game = position({"deeds": {"1": "bare", "39": "bare"}}, {"deeds": {"3": "bare"}})
    play(game, f"0 offer 1 {offer}")
    assert decision("easy", game, 1) == answer(1)


def test_three_affordable_buildings_of_different_kinds_are_proposed():
    game = position({"cash": 250, "deeds": {"6": "bare", "19": "bare", "39": "bare"}}, rules=LONE)
    proposed = propose_buildings(game, 0)
    assert len({move.kind for move in proposed}) == 3
    assert all(map(game.is_legal, proposed))
    assert (proposed[0].square, propose_buildings(game, 1)) == (19, [])


@pytest.mark.parametrize("level", THINKERS)
def test_at_the_closing_they_move_their_one_park_to_where_it_counts_most(level):
    rules = {**LONE, "own_attractions": True, "round_limit": 1}
    game = position({"deeds": {"1": "park", "39": "bare"}}, dice=[[4, 6]] * 3, rules=rules)
    play(game, "0 roll", "1 roll", "2 roll")
    while move := Bot(level, 0, 0).interject(game):
        game.play(move)
    assert game.state.level[39] == PARK


@pytest.mark.parametrize("level", LEVELS)
def test_the_artist_buys_up_to_her_limit(level):
    game = position({"role": "artist"}, dice=[[4, 6]] * 3, rules={"round_limit": 1, "artist_limit": 4})
    play(game, "0 roll", "1 roll", "2 roll", "0 tokens 1")
    assert decision(level, game) == moves.BuyTokens(0, 3)
