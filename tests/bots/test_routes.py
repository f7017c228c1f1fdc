"""Every level chooses its road and spends its tickets, and the coach says why."""

import pytest

from game.bots import LEVELS, Bot, advise
from game.bots.landings import next_landings
from game.bots.odds import odds_of
from game.bots.raising import plan_to_raise
from game.engine import format_move
from tests.support import forked_board, play, position

ORANGE = {"16": "hotel", "18": "hotel", "19": "hotel"}
UPGRADES = {"lone_attractions": True, "upgrades": True}


def rolled(player, rival, dice, **data):
    game = position(player, rival, dice=[dice], **{"rules": {"tickets": 1}} | data)
    play(game, "0 roll")
    return game


def goes_to(level, game):
    return Bot(level, 0, 1).decide(game).square


@pytest.mark.parametrize("level", LEVELS)
def test_a_ticket_is_spent_to_dodge_a_hotel(level):
    game = rolled({"square": 11, "deeds": {"14": "bare"}}, {"deeds": ORANGE | {"15": "bare"}}, [4, 3])
    assert goes_to(level, game) == 14


@pytest.mark.parametrize("level", LEVELS)
def test_a_fork_is_taken_away_from_a_hotel(level):
    game = rolled({"square": 11}, {"deeds": ORANGE}, [4, 3], rules={}, roads={"12": [13, 21]})
    assert goes_to(level, game) == 26


@pytest.mark.parametrize("level", LEVELS)
def test_a_ticket_is_kept_when_the_whole_roll_is_good(level):
    assert goes_to(level, rolled({"square": 11}, {}, [4, 3])) == 18


def test_only_a_beginner_spends_its_last_ticket_on_a_small_bill_with_hotels_ahead():
    game = rolled({"deeds": {"3": "bare"}}, {"deeds": ORANGE | dict.fromkeys(["5", "15", "25", "8"], "bare")}, [3, 2])
    game.state.owner[25] = 2
    game.state.owner[35] = 1
    assert goes_to("easy", game) == 3
    assert [goes_to(level, game) for level in ("normal", "hard", "expert")] == [5, 5, 5]


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_ticket_is_spent_to_complete_a_group(level):
    game = rolled({"square": 11, "deeds": {"11": "bare", "13": "bare"}}, {"deeds": {"18": "bare"}}, [4, 3])
    assert goes_to(level, game) == 14
    assert advise(game, 0).why == "completes_group"


def test_the_coach_names_the_bill_that_a_ticket_saves():
    game = rolled({"square": 11, "deeds": {"14": "bare"}}, {"deeds": ORANGE | {"15": "bare"}}, [4, 3])
    advice = advise(game, 0)
    assert (format_move(advice.move), advice.why, advice.amount, advice.square) == ("0 go 14", "route_saves", 950, 18)


def test_a_rival_with_a_ticket_is_expected_to_dodge():
    def chance_of_a_hotel(tickets):
        state = position({"square": 11, "tickets": tickets}, {"deeds": ORANGE}, rules={"tickets": 1}).state
        landings = next_landings(state, 0)
        assert sum(landing.chance for landing in landings) == pytest.approx(1)
        return sum(landing.chance for landing in landings if str(landing.route.square) in ORANGE)

    assert chance_of_a_hotel(0) == pytest.approx(14 / 36)
    assert chance_of_a_hotel(1) == pytest.approx(2 / 36)  # a double four, and a five with the news


def test_the_odds_follow_the_roads():
    landings = odds_of(forked_board()).landings
    assert sum(landings) == pytest.approx(1.16)
    assert landings[39] > 1.3 * landings[9]  # the short cut from 5 to 35 leaves out the one, and passes the other


def test_a_debtor_sells_an_upgrade_before_its_attraction():
    game = position({"cash": 0, "deeds": {"11": "park"}}, rules=UPGRADES, upgrades={"11": 2})
    for amount, sales in (400, 1), (700, 2), (800, 3):
        assert [format_move(move) for move in plan_to_raise(game, 0, amount)] == ["0 sell 11"] * sales


@pytest.mark.parametrize("level", LEVELS)
def test_a_rich_computer_upgrades(level):
    game = position({"cash": 6000, "deeds": {"21": "restaurant"}}, rules=UPGRADES | {"tourists": 20})
    assert format_move(Bot(level, 0, 1).decide(game)) == "0 build 21 restaurant"
