"""The expert's bids, trades, buildings and cash follow its chance of winning, and the dice.

Most tests put a plain opinion in the network's place, so that the right move is known.
"""

from math import exp

import pytest

from game.bots import Bot, advise, bargaining, dice_search
from game.bots.build_search import best_plan, spending_plans
from game.bots.dice_search import chance_ahead
from game.bots.prospects import log_odds
from game.bots.styles import EXPERT
from game.engine import moves, steps
from game.engine.luck import ROLLS
from game.engine.rules.debt import can_raise
from tests.bots.test_decisions import until_it_rolls
from tests.bots.test_tricks import deeds
from tests.support import play, position

ORANGE = 16, 18, 19
BLUE_HOTELS = deeds(37, 39, condition="hotel")
BEFORE_BLUE, FAR_FROM_BLUE = 31, 1


@pytest.fixture
def believe(monkeypatch):
    """Seat 0's chance is then a gently rising function of so many K."""

    def install(worth):
        def judge(state, moved_on=False):
            return [1 / (1 + exp(-worth(state) / 1000)), *[0.0] * len(state.others(0))]

        monkeypatch.setattr(dice_search, "judge", judge)
        monkeypatch.setattr(bargaining, "judge", judge)

    return install


def expert():
    return Bot("expert", 0, 0)


def cash_and(deed, worth):
    return lambda state: state.cash[0] - 1500 + worth * (state.owner[deed] == 0)


def auction(kind, *players):
    """Seat 2 has declined Parrot Falls, at 200K."""
    game = position(*players, *[{}] * (2 - len(players)), {"square": 14}, dice=[[2, 3]], rules={"auctions": kind})
    game.state.turn = 2
    play(game, "2 roll", "2 decline")
    return game


def most_it_bids(game):
    """Against a rival who always bids more."""
    most = 0
    while isinstance(move := expert().decide(game), moves.Bid):
        most = move.amount
        if isinstance(game.step, steps.SealedAuction):
            break
        game.play(move)
        game.play(moves.Bid(1, most + 1))
    return most


@pytest.mark.parametrize("mover", [{"square": 31}, {"square": 8}, {"jail": 0}, {"square": 31, "cash": 2100}])
def test_the_search_is_the_average_of_what_the_engine_makes_of_each_roll(monkeypatch, mover):
    monkeypatch.setattr(dice_search, "judge", lambda state, moved_on: [0, state.cash[1] / 20_000])
    held = {"deeds": BLUE_HOTELS | deeds(*ORANGE, condition="2") | deeds(12, 15, 35)}
    outcomes = []
    for dice in ROLLS:
        game = position({"cash": 1200} | mover, held, events=[[{"tokens": 1}]] * 2)
        game.state.luck.scripted_dice = (dice,)
        play(game, "0 roll")
        outcomes.append(1 if isinstance(game.step, steps.Debt) else game.state.cash[1] / 20_000)
    state = position({"cash": 1200} | mover, held).state
    assert chance_ahead(state, 1, [0]) == pytest.approx(sum(outcomes) / len(ROLLS), abs=2e-4)


def test_it_counts_no_roll_after_the_last_round(believe):
    believe(lambda state: 0)
    state = position({"square": BEFORE_BLUE, "cash": 100}, {"deeds": BLUE_HOTELS}, rules={"round_limit": 1}).state
    assert chance_ahead(state, 0, [0]) < 0.4
    state.turn = 1
    assert chance_ahead(state, 0, [0]) == 0.5


@pytest.mark.parametrize(("worth", "least", "most"), [(0, 0, 0), (120, 100, 120), (500, 470, 500)])
def test_an_open_bid_goes_up_to_what_the_deed_adds_to_its_chance(believe, worth, least, most):
    believe(cash_and(19, worth))
    assert least <= most_it_bids(auction("live")) <= most


@pytest.mark.parametrize(("worth", "least", "most"), [(0, 0, 0), (120, 100, 120), (700, 200, 300)])
def test_so_does_a_sealed_bid_but_no_further_than_it_takes_to_win(believe, worth, least, most):
    believe(cash_and(19, worth))
    assert least <= most_it_bids(auction("sealed")) <= most


@pytest.mark.parametrize("kind", ["live", "sealed"])
def test_it_bids_less_when_its_next_roll_could_ruin_it(believe, kind):
    believe(lambda state: cash_and(19, 300)(state) / 10)
    safe, in_danger = (
        most_it_bids(auction(kind, {"square": square, "cash": 1510}, {"deeds": BLUE_HOTELS}))
        for square in (FAR_FROM_BLUE, BEFORE_BLUE)
    )
    assert in_danger <= 110 < 200 < safe


@pytest.mark.parametrize(("worth", "move"), [(150, moves.Decline(0)), (250, moves.Buy(0))])
def test_it_buys_a_deed_that_adds_more_than_its_price(believe, worth, move):
    believe(cash_and(19, worth))
    game = position({"square": 14}, dice=[[2, 3]])
    play(game, "0 roll")
    assert expert().decide(game) == move


@pytest.mark.parametrize("site", [18, 19])
def test_it_builds_where_its_chance_is_best(believe, site):
    believe(lambda state: state.cash[0] - 700 + 2000 * (state.level[site] > 0) - 2000 * (sum(state.level) > 6))
    game = position({"deeds": deeds(*ORANGE), "cash": 700})
    assert expert().decide(game).square == site


@pytest.mark.parametrize(("square", "builds"), [(11, True), (21, False)])
def test_it_builds_for_the_roll_that_a_rival_is_about_to_make(believe, square, builds):
    believe(lambda state: state.cash[0] - 1500)
    game = position({"deeds": deeds(*ORANGE, condition="2")}, {"square": square})
    game.state.turn, game.state.round = 1, 5
    assert isinstance(expert().mind.wind_up(game), moves.Build) == builds


@pytest.mark.parametrize("cushion", [300, 900])
def test_it_keeps_the_cash_that_its_chance_calls_for(believe, cushion):
    believe(lambda state: 100 * sum(state.level) + 10 * min(state.cash[0] - cushion, 0) - 1000)
    game = position({"deeds": deeds(*ORANGE, condition="1"), "cash": 1230, "square": 10})
    until_it_rolls(game, expert())
    assert cushion <= game.state.cash[0] < cushion + 100


def test_it_keeps_more_when_its_next_roll_could_ruin_it(believe):
    believe(lambda state: 1000 + sum(state.level))
    safe, in_danger = (
        position({"deeds": deeds(*ORANGE, condition="1"), "cash": 1700, "square": square}, {"deeds": BLUE_HOTELS})
        for square in (FAR_FROM_BLUE, BEFORE_BLUE)
    )
    for game in safe, in_danger:
        until_it_rolls(game, expert())
    assert can_raise(safe.state, 0) < 2000 <= can_raise(in_danger.state, 0)


@pytest.mark.parametrize(
    ("worth", "square", "agrees"), [(0, FAR_FROM_BLUE, False), (250, FAR_FROM_BLUE, True), (250, BEFORE_BLUE, False)]
)
def test_it_trades_by_its_chance_unless_the_next_roll_could_then_ruin_it(believe, worth, square, agrees):
    believe(lambda state: worth * (state.owner[19] == 0))
    game = position({"square": square, "cash": 2100}, {"deeds": BLUE_HOTELS | deeds(19)})
    game.state.turn = 1
    game.play(moves.Offer(1, 0, moves.Bundle((19,)), moves.Bundle(cash=300)))
    assert (expert().decide(game) == moves.Accept(0)) == agrees


def test_by_the_shipped_network_a_house_adds_more_with_a_rival_in_range():
    gains = []
    for square in 11, 21:
        state = position({"deeds": deeds(*ORANGE, condition="2")}, {"square": square}).state
        state.turn = 1
        nothing, house, *_ = spending_plans(state, 0, EXPERT)
        gains.append(log_odds(house.chance) - log_odds(nothing.chance))  # which is what the expert compares
    assert gains[0] > gains[1] + 0.005


def test_the_coach_gives_the_chances_that_decided():
    game = position({}, {"deeds": deeds(37, 39)})
    plans, advice = spending_plans(game.state, 1, EXPERT), advise(game, 1)
    best = best_plan(plans, EXPERT)
    assert (advice.move, advice.versus, advice.amount) == (
        best.steps[0],
        *(round(100 * p.chance) for p in (plans[0], best)),
    )


def test_the_coach_bids_up_to_the_limit_that_it_names():
    game = auction("live", {"deeds": deeds(16, 18)})
    while isinstance((advice := advise(game, 0)).move, moves.Bid):
        assert advice.move.amount <= advice.amount
        play(game, f"0 bid {advice.move.amount}", f"1 bid {advice.move.amount + 1}")
    assert 200 < advice.amount <= game.step.high_bid


def test_the_coach_says_what_spending_would_cost(believe):
    believe(lambda state: 4 * (state.cash[0] - 1500))
    advice = advise(
        position({"deeds": deeds(*ORANGE, condition="2"), "square": 10}), 0, Bot("easy", 0, 0, offers=False)
    )
    assert (advice.move, advice.why, advice.versus, advice.amount) == (moves.Roll(0), "spending_hurts", 50, 40)


def test_it_never_touches_the_luck():
    for game in auction("live"), position({"deeds": deeds(*ORANGE, 21, 23)}, {"deeds": deeds(24)}):
        move = expert().decide(game)
        game.state.luck = None
        assert expert().decide(game) == move
