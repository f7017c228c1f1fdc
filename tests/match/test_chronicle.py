"""Awards, turning points, the family's figures and a replay's jumps."""

from functools import cache

import pytest

from game.bidi import unmarked
from game.engine import Game, events
from game.match import Replay
from game.match.chronicle import NOTABLE, NOTABLE_FOR_A_CHILD, Chronicle
from game.storage.ways import load_ways
from game.wording.standing_text import moment_subject, moment_text
from tests.support import decks, island, position
from tests.support.matches import match_of, say


@cache
def finished(way, seats, seed):
    match = match_of(Game.new(island().board, decks(), seats, seed=seed, rules=load_ways()[way].rules), *range(seats))
    match.last_round = 40
    while not match.game.is_over:
        match.tick(5)
    return match


@pytest.mark.parametrize(("way", "seats", "seed"), [("classic", 4, 1), ("quick", 5, 2), ("junior", 2, 3)])
def test_every_player_gets_one_true_and_notable_award(way, seats, seed):
    chronicle = Chronicle(finished(way, seats, seed).history)
    awards = chronicle.awards()
    assert len(awards) == len({award.feat for award in awards.values()}) == seats
    for seat, award in awards.items():
        figures = chronicle.feats[award.feat]
        assert award.figure == figures[seat] >= NOTABLE[award.feat]
        assert award.best == (award.figure == max(figures.values()))


@pytest.mark.parametrize(
    ("rules", "lines"),
    [({}, ["0 bankrupt"]), ({}, ["0 settle 5", "1 accept"]), ({"mercy": True}, [])],
    ids=["bankruptcy", "deeds in its place", "mercy"],
)
def test_a_rent_that_cannot_be_paid_is_still_the_biggest(rules, lines):
    visitor, owner = {"square": 34, "cash": 1400, "deeds": {"5": "bare"}}, {"deeds": {"37": "hotel", "39": "hotel"}}
    match = match_of(position(visitor, owner, dice=[[2, 3]], rules=rules))
    say(match, "0 roll", *lines)
    assert Chronicle(match.history).feats["biggest_rent"][1] == 2000


@pytest.mark.parametrize(("kind", "feat"), [("house", "built"), ("park", "built"), ("park", "attractions")])
def test_buildings_count_as_the_most_that_stood_at_once(kind, feat):
    match = match_of(position({"cash": 9000, "deeds": {"1": "bare", "3": "bare"}}))
    say(match, *[f"0 build 1 {kind}", "0 sell 1"] * 6)
    assert Chronicle(match.history).feats[feat][0] == 1
    say(match, f"0 build 1 {kind}", f"0 build 3 {kind}", "0 sell 1")
    assert Chronicle(match.history).feats[feat][0] == 2


def test_the_turning_points_are_the_biggest_swings():
    deeds = {"37": "hotel", "39": "hotel"}
    match = match_of(position({"square": 34, "cash": 3000}, {"deeds": deeds}, dice=[[2, 3], [4, 5], [4, 6]]))
    say(match, "0 roll", "1 roll", "1 buy", "2 roll")
    (moment,) = Chronicle(match.history).moments(1)
    assert (moment.first, moment.seat) == (0, 1)
    assert moment.headline == events.Paid(0, 1, 2000, "rent", 39)


def test_a_replay_jumps_either_way_and_plays_on_to_the_same_end():
    match = finished("quick", 5, 2)
    replay = Replay(match.record())
    for number in 9, 3:
        replay.jump(replay.start_of_round(number))
        assert replay.game.state == Chronicle(match.history).rounds[number - 1]
    while not replay.game.is_over:
        replay.tick(5)
    assert replay.game.state == match.game.state


def retold(match):
    return [moment_text(match.history, match.players, moment) for moment in Chronicle(match.history).moments(3)]


SKY = {"6": "bare", "8": "bare", "9": "bare"}
NEARLY_SKY = {"6": "bare", "8": "bare"}


@pytest.mark.parametrize(
    ("players", "dice", "lines", "told"),
    [
        ([{"square": 7}], [2, 3], ["0 roll", "0 buy"], []),
        ([{"square": 34}, {"deeds": {"39": "bare"}}], [2, 3], ["0 roll"], []),
        ([{"deeds": SKY}], [2, 3], ["0 build 6 house"], []),
        ([{"deeds": NEARLY_SKY}], [4, 5], ["0 roll", "0 buy"], ["Crab completes a group with {9}"]),
        ([{"deeds": SKY}], [2, 3], ["0 build 6 park"], ["Crab opens a park on {6}"]),
        ([{"deeds": SKY}], [2, 3], [f"0 build {site} house" for site in SKY], ["Crab puts up 3 buildings for 150K"]),
        ([{"role": "artist"}], [2, 3], ["0 tokens 3", "0 tokens 3"], ["Crab buys 6 tokens for 600K"]),
        (
            [{"deeds": {"9": "bare"}}, {"deeds": NEARLY_SKY}],
            [2, 3],
            ["0 offer 1 9 400K", "1 accept"],
            ["Parrot completes a group by trading with Crab"],
        ),
    ],
    ids=["utility", "small rent", "one house", "group", "park", "houses", "artist", "trade"],
)
def test_a_turning_point_is_something_to_retell(players, dice, lines, told):
    match = match_of(position(*players, dice=[dice]))
    say(match, *lines)
    names = [square.name for square in island().board.squares]
    assert [unmarked(text) for text in retold(match)] == [text.format(*names) for text in told]


def test_the_turning_points_tell_how_the_winner_won_before_what_the_losers_paid_each_other():
    winner = {"deeds": NEARLY_SKY, "tokens": 90, "cash": 3000}
    visitor = {"deeds": {"9": "bare"}, "square": 34, "cash": 5000}
    owner = {"deeds": {"37": "hotel", "39": "hotel"}}
    match = match_of(position(winner, visitor, owner, dice=[[4, 6], [2, 3]]))
    say(match, "0 offer 1 120K 9", "1 accept", "0 build 6 park", "0 roll", "1 roll")
    moments = Chronicle(match.history).moments(2)
    assert [unmarked(moment_text(match.history, match.players, moment)) for moment in moments] == [
        "Crab completes a group by trading with Parrot",
        f"Crab opens a park on {island().board.squares[6].name}",
    ]


def test_a_replay_keeps_people_as_people_and_asks_them_nothing():
    match = match_of(position(dice=[[4, 6]]), 2)
    say(match, "0 roll")
    replay = Replay(match.record())
    assert [player.computer for player in replay.players] == [None, None, "normal"]
    assert replay.decisions(0) == []
    replay.tick(5)
    assert replay.played == 1


@pytest.mark.parametrize(("way", "seats", "seed"), [("classic", 4, 1), ("quick", 5, 2), ("junior", 2, 3)])
def test_a_turning_points_piece_is_that_of_the_player_it_names_first(way, seats, seed):
    match = finished(way, seats, seed)
    moments = Chronicle(match.history).moments(100)
    assert len(moments) > 3
    for moment in moments:
        text = moment_text(match.history, match.players, moment)
        named = {text.index(player.name): seat for seat, player in enumerate(match.players) if player.name in text}
        assert not named or moment_subject(match.history, moment) == named[min(named)], text


@pytest.mark.parametrize("seed", range(3))
def test_every_child_gets_a_medal_for_a_feat_worth_telling(seed):
    awards = Chronicle(finished("junior", 4, seed).history).awards(for_children=True)
    assert len(awards) == 4
    assert all(award.figure >= NOTABLE_FOR_A_CHILD[award.feat] for award in awards.values())


def test_one_double_is_no_feat_even_for_a_child():
    match = match_of(position(dice=[[5, 5]]))
    say(match, "0 roll")
    assert Chronicle(match.history).awards(for_children=True)[0].feat == "steps"
