"""Single decisions of the computer players, and the plan for raising cash."""

from random import Random

import pytest

from game.bots import LEVELS, Bot
from game.bots.raising import plan_to_raise
from game.engine import IllegalMove, moves, steps
from game.engine.board import PARK
from game.engine.rules.debt import can_raise
from game.engine.state import BANK_STOCK
from game.simulation.playout import play_out
from tests.bots.test_tricks import accepts, deeds
from tests.support import island, play, position

THINKERS = pytest.mark.parametrize("level", ["normal", "hard"])
ORANGE_HOTELS = deeds(16, 18, 19, condition="hotel")


def until_it_rolls(game, bot):
    made = []
    while not isinstance(move := bot.decide(game), moves.Roll):
        made.append(move)
        game.play(move)
    return made


@pytest.mark.parametrize("level", LEVELS)
def test_it_buys_what_it_can_afford(level):
    game = position({}, dice=[[2, 4]])
    play(game, "0 roll")
    assert Bot(level, 0, 0).decide(game) == moves.Buy(0)


@pytest.mark.parametrize("level", LEVELS)
def test_it_builds_on_a_whole_group_and_keeps_some_cash(level):
    game = position({"deeds": deeds(21, 23, 24)})
    assert any(isinstance(move, moves.Build) for move in until_it_rolls(game, Bot(level, 0, 0)))
    assert 0 < game.state.cash[0] <= (900 if level == "expert" else 699)  # it builds more as a rival comes near


@THINKERS
def test_with_the_count_near_it_builds_parks(level):
    game = position({"deeds": deeds(21, 23, 24)}, rules={"round_limit": 3})
    until_it_rolls(game, Bot(level, 0, 0))
    assert [game.state.level[site] for site in (21, 23, 24)] == [PARK] * 3


@THINKERS
def test_it_lifts_a_mortgage_in_order_to_build(level):
    game = position({"deeds": deeds(21, 23) | deeds(24, condition="mortgaged")})
    first, second, *_ = until_it_rolls(game, Bot(level, 0, 0))
    assert first == moves.Lift(0, 24)
    assert isinstance(second, moves.Build)


@THINKERS
def test_it_contests_the_last_park(level):
    game = position({"deeds": deeds(6, 8, condition="park") | deeds(9)}, {"deeds": deeds(37, 39)})
    play(game, "0 build 9 park")
    assert isinstance(Bot(level, 1, 0).decide(game), moves.Claim)


def test_when_cash_is_refused_it_offers_a_swap_that_gives_both_a_group():
    game = position({"deeds": deeds(21, 23, 26)}, {}, {"deeds": deeds(24, 27, 29)})
    bot = Bot("normal", 0, 0)
    for move in bot.decide(game), moves.Refuse(2):
        bot.observe(game, game.play(move))
    assert bot.decide(game) == moves.Roll(0)
    game.state.round += 2
    game.state.turn_number += 6
    for move in bot.decide(game), moves.Accept(2):
        game.play(move)
    assert game.state.has_whole_family(21)
    assert game.state.has_whole_family(26)


@THINKERS
def test_it_answers_a_poor_offer_with_one_counter_offer(level):
    game = position({"deeds": deeds(21, 23, 26), "cash": 700}, {"deeds": deeds(24, 27, 29)})
    bot = Bot(level, 1, 0)
    assert not accepts(bot, game, moves.Bundle(cash=240), moves.Bundle((24,)))
    counter = bot.interject(game)
    assert (counter.to, counter.give.deeds, counter.get.deeds) == (0, (24,), (26,))
    for move in counter, moves.Refuse(0):
        bot.observe(game, game.play(move))
    assert bot.interject(game) is None


@THINKERS
@pytest.mark.parametrize(("third_players_tokens", "answer"), [(0, moves.Refuse(1)), (90, moves.Accept(1))])
def test_it_lets_a_debtor_off_only_if_the_bankruptcy_would_crown_another(level, third_players_tokens, answer):
    debtor = {"square": 14, "cash": 0, "deeds": deeds(31, 39)}
    game = position(debtor, {"deeds": ORANGE_HOTELS}, {"tokens": third_players_tokens}, dice=[[2, 3]])
    play(game, "0 roll", "0 settle 31,39")
    bot = Bot(level, 1, 0)
    assert bot.decide(game) == answer
    assert bot.objection == ("ends_game" if answer == moves.Refuse(1) else None)


@THINKERS
@pytest.mark.parametrize(("hotelier", "answer"), [(1, moves.Pardon(1)), (2, moves.Refuse(1))])
def test_the_chief_frees_a_prisoner_towards_his_own_hotels_only(level, hotelier, answer):
    players = [{"jail": 0, "cash": 300}, {"role": "chief"}, {}]
    players[hotelier]["deeds"] = ORANGE_HOTELS
    game = position(*players)
    play(game, "0 ask")
    assert Bot(level, 1, 0).decide(game) == answer


@THINKERS
@pytest.mark.parametrize(("ahead", "move"), [({}, moves.Fine(0)), (ORANGE_HOTELS, moves.Roll(0))])
def test_it_leaves_jail_unless_hotels_lie_ahead(level, ahead, move):
    assert Bot(level, 0, 0).decide(position({"jail": 0}, {"deeds": ahead})) == move


@THINKERS
def test_the_artist_waits_until_a_bankruptcy_is_near(level):
    artist, bot = {"role": "artist", "square": 20}, Bot(level, 0, 0)
    assert bot.decide(position(artist)) == moves.Roll(0)
    game = position(artist | {"deeds": ORANGE_HOTELS}, {"cash": 10, "square": 11})
    assert bot.decide(game).count >= 10


@pytest.mark.parametrize("level", LEVELS)
def test_the_artist_spends_everything_at_the_closing(level):
    game = position({"role": "artist"}, rules={"round_limit": 1}, dice=[[4, 6]] * 3)
    play_out(game, [Bot(level, seat, 0) for seat in range(3)])
    assert (game.state.cash[0], game.state.tokens[0]) == (0, 15)


@pytest.mark.parametrize("level", LEVELS)
def test_it_picks_the_better_option_of_an_event(level):
    game = position({}, dice=[[3, 4]], events=[[{"choice": [[{"cash": 50}], [{"tokens": 2}], [{"cash": -10}]]}]])
    play(game, "0 roll")
    assert Bot(level, 0, 0).decide(game) == moves.Choose(0, 1)


def test_a_small_debt_takes_one_small_mortgage():
    game = position({"cash": 0, "deeds": deeds(1, 39) | ORANGE_HOTELS})
    assert plan_to_raise(game, 0, 25) == [moves.Mortgage(0, 1)]
    assert plan_to_raise(game, 0, 0) == []


def test_a_park_goes_last():
    game = position({"cash": 0, "deeds": deeds(5, 15, 21, 23) | deeds(24, condition="park")})
    assert set(plan_to_raise(game, 0, 150)) == {moves.Mortgage(0, 5), moves.Mortgage(0, 15)}


def estate(chance):
    held = deeds(*chance.sample((5, 12, 15, 25, 28), 3))
    for group in chance.sample(list(island().board.groups.values()), 3):
        held |= deeds(*group, condition=chance.choice(["bare", "1", "3", "hotel"]))
        if held[str(group[0])] != "hotel" and chance.random() < 0.5:
            held[str(group[0])] = chance.choice(["park", "pier", "casino", "restaurant"])
    return held


def cash_after(game, plan):
    trial = game.copy()
    for move in plan:
        trial.play(move)
    assert isinstance(trial.step, steps.AwaitRoll)
    return trial.state.cash[0]


@pytest.mark.parametrize("seed", range(40))
def test_a_plan_is_legal_and_enough_with_no_step_to_spare(seed):
    chance = Random(seed)
    game = position({"cash": 10, "deeds": estate(chance)})
    game.state.stock["house"] = BANK_STOCK["house"]
    amount = chance.randint(11, can_raise(game.state, 0))
    plan = plan_to_raise(game, 0, amount)
    assert cash_after(game, plan) >= amount
    for skipped in range(len(plan)):
        try:
            raised = cash_after(game, plan[:skipped] + plan[skipped + 1 :])
        except IllegalMove:
            continue
        assert raised < amount


@pytest.mark.parametrize("houses_in_bank", [0, 4, 9])
def test_a_plan_gets_all_there_is_even_in_a_house_shortage(houses_in_bank):
    game = position({"cash": 0, "deeds": ORANGE_HOTELS | deeds(37, 39, condition="hotel")})
    game.state.stock["house"] = houses_in_bank
    means = can_raise(game.state, 0)
    for amount in 140, 600, means, means + 1:
        assert cash_after(game, plan_to_raise(game, 0, amount)) >= min(amount, means)


def built_with_no_parks_left(game):
    game.state.stock["park"] = 0
    moves_made = until_it_rolls(game, Bot("normal", 0, 0))
    return {move.kind for move in moves_made if isinstance(move, moves.Build)}


@pytest.mark.parametrize(("opener", "kind"), [("prince-1", "casino"), ("regatta-1", "pier")])
def test_it_builds_for_a_prize_that_the_news_has_announced(opener, kind):
    unheard, heard = (position({"cash": 600, "deeds": deeds(6, 8, 9)}) for _ in range(2))
    heard.state.serials = (opener,)
    assert kind in built_with_no_parks_left(heard) - built_with_no_parks_left(unheard)
