"""Nobody is stopped only to press Done."""

import pytest

from game.engine import moves
from game.questions.asking import pressing_questions
from game.questions.junior import for_junior
from tests.support import play, position
from tests.support.matches import decision, match_of, run, say

SKY = {"6": "bare", "8": "bare", "9": "bare"}


def before_the_closing(*players):
    game = position(*players, dice=[[4, 6]] * 3, rules={"round_limit": 1})
    play(game, "0 roll", "1 roll")
    return game


@pytest.mark.parametrize(
    ("player", "is_asked"),
    [
        ({}, False),
        ({"deeds": {"5": "bare"}}, False),
        ({"deeds": SKY, "cash": 0}, True),
        ({"deeds": {"5": "mortgaged"}}, True),
        ({"deeds": {"37": "bare"}}, True),
        ({"role": "artist"}, True),
        ({"role": "artist", "cash": 50}, False),
    ],
)
def test_the_last_chance_goes_only_to_those_who_could_gain_by_it(player, is_asked):
    match = match_of(before_the_closing(player, {"deeds": {"39": "bare"}}))
    say(match, "2 roll")
    assert (0 in match.table.hands) == is_asked


@pytest.mark.parametrize("junior", [False, True])
def test_the_count_follows_a_last_purchase_that_leaves_nothing_to_spend(junior):
    match = match_of(before_the_closing({"role": "artist", "cash": 150}))
    match.junior = junior
    say(match, "2 roll", "0 tokens 1")
    run(match, 1)
    assert match.game.is_over


def test_a_childs_hand_goes_down_when_there_is_nothing_more_to_build():
    match = match_of(position({}, {"deeds": SKY, "cash": 60}))
    match.junior = True
    say(match, "1 hand")
    build, _done = for_junior(pressing_questions(match, 1)[0]).answers
    say(match, f"1 {build.follow_up.answers[0].move}")
    assert not match.game.is_legal(moves.Build(1, 8, "house"))
    assert match.floor is None and decision(match, 0, "roll")


def test_a_hand_with_no_use_is_refused_with_the_reason(screen):
    screen.open(position(), [screen.keyboard, None, None])
    screen.keyboard.do("hand")
    assert "There is nothing for you to build or trade just now." in screen.texts
    assert screen.find("roll")


def test_the_floor_shows_what_else_there_is_to_do(player):
    game = before_the_closing({"deeds": SKY})
    play(game, "2 roll")
    player.sit(game)
    player.screen.wait_until(lambda: player.screen.game_screen.idle)
    assert {"Build", "Done"} <= set(player.labels)
    player.press("build")
    assert ("what will you build?" if player.junior else "Hermit Crab Cove") in player.words
