"""Ending early: one more round, a last chance to build, and no dodging a rent that has yet to be asked for."""

import pygame
import pytest

from game.engine import events
from game.match import Match
from tests.support import position
from tests.support.matches import decision, match_of, run, say


def on_a_hotel(*computers, cash=100):
    """Seat 0 leads, and has just landed on seat 1's hotel."""
    visitor, owner = {"square": 34, "cash": cash, "tokens": 60}, {"deeds": {"37": "hotel", "39": "hotel"}}
    match = match_of(position(visitor, owner, rules={"ask_for_rent": True}, dice=[[2, 3], [4, 6]]), *computers)
    say(match, "0 roll")
    return match


def test_a_computer_collects_before_an_agreed_end():
    match = on_a_hotel(1, 2)
    say(match, "0 agree")
    run(match, 3)
    assert decision(match, 0, "debt")["about"]["amount"] == 2000


def test_the_end_follows_once_the_rent_is_paid():
    match = on_a_hotel(1, 2, cash=2500)
    say(match, "0 agree")
    run(match, 3)
    assert match.game.is_over and match.game.state.cash[:2] == [500, 3500]


@pytest.mark.parametrize(("answer", "cash"), [("1 collect", 500), ("1 done", 2500)])
def test_a_person_who_is_owed_rent_is_asked_first(answer, cash):
    match = on_a_hotel(cash=2500)
    say(match, "2 hand", "0 agree", "1 agree", "2 agree")
    run(match, 10)
    assert decision(match, 1, "floor")["about"]["closing"]
    say(match, answer)
    if answer == "1 collect":  # and may then spend it
        say(match, "1 done")
    say(match, "2 done")
    run(match, 1)
    assert match.game.is_over and match.game.state.cash[0] == cash


def test_nobody_rolls_before_a_computer_has_collected():
    match = match_of(
        position({"square": 35, "cash": 2500}, {"deeds": {"39": "bare"}}, rules={"ask_for_rent": True}, dice=[[2, 2]]),
        1,
    )
    say(match, "0 roll")
    assert not decision(match, 0, "roll")
    run(match, 0.5)
    assert decision(match, 0, "roll") and match.game.state.cash[0] == 2450


def test_an_agreed_end_outlives_a_restart():
    match = on_a_hotel(cash=2500)
    say(match, "0 agree", "1 agree", "2 agree")
    match = Match.resume(match.record())
    run(match, 1)
    say(match, "1 collect", "1 done")
    run(match, 1)
    assert match.game.is_over and match.game.state.cash[0] == 500


def test_back_does_not_give_up_the_last_rent_and_letting_it_go_is_asked_twice(screen):
    match = screen.open(on_a_hotel(cash=2500).game).match
    say(match, "0 agree", "1 agree", "2 agree")
    screen.wait_for("collect")
    screen.mouse.click((960, 300), pygame.BUTTON_RIGHT)
    screen.choose("done")
    assert "The rent of 2,000K will never be paid." in screen.texts and not match.game.is_over
    screen.choose("yes")
    screen.wait_until(lambda: match.game.is_over)


SKY = {"6": "bare", "8": "bare", "9": "bare"}
TO_THE_JAIL_AND_ON = [[4, 6]] * 12
"""Each seat visits the jail and then parks, so that nothing is asked but the rolls."""


def roll_to_the_closing(match):
    """Returns the seats that rolled."""
    seats = []
    run(match, 1)
    while not match.is_ending:
        seats.append(match.game.state.turn)
        say(match, f"{seats[-1]} roll")
        run(match, 1)
    return seats


@pytest.mark.parametrize(("rolled", "turns"), [([], [0, 1, 2]), (["0 roll"], [1, 2, 0, 1, 2])])
def test_one_more_round_gives_everyone_a_turn_and_as_many_turns(rolled, turns):
    match = match_of(position({"role": "artist"}, dice=TO_THE_JAIL_AND_ON))
    say(match, *rolled, "0 one_more", "1 one_more", "2 one_more")
    assert roll_to_the_closing(match) == turns
    assert decision(match, 0, "floor")["about"]["closing"]


def test_one_wish_for_a_round_outweighs_those_who_would_stop_now():
    match = match_of(position())
    say(match, "0 agree", "1 one_more")
    assert [option["move"] for option in decision(match, 2, "finish")["options"]] == ["one_more", "disagree"]
    say(match, "2 one_more")
    run(match, 1)
    assert (match.game.is_over, match.game.state.rules.round_limit, match.table.finishing) == (False, 1, set())


def test_one_more_round_needs_everyone():
    match = match_of(position())
    say(match, "0 one_more", "1 one_more", "2 disagree")
    run(match, 1)
    assert match.game.state.rules.round_limit is None


def test_one_more_round_is_not_offered_when_the_game_ends_by_then_anyway():
    match = match_of(position(rules={"round_limit": 1}))
    assert [option["move"] for option in decision(match, 0, "table")["options"]] == ["hand", "agree"]


def test_a_computer_that_takes_the_last_seat_to_answer_settles_the_round():
    match = match_of(position())
    say(match, "0 one_more", "1 agree")
    match.seat(2, "normal")
    run(match, 1)
    assert (match.game.is_over, match.game.state.rules.round_limit) == (False, 1)


def test_one_more_round_outlives_a_restart_and_an_undo():
    match = match_of(position({"deeds": SKY}))
    say(match, "0 build 6 house", "0 one_more", "1 one_more", "2 one_more")
    match = Match.resume(match.record())
    run(match, 1)
    say(match, "0 undo")
    run(match, 1)
    assert match.game.state.level[6] == 0 and match.history.log == [events.LastRoundCalled(1)]


def test_only_those_who_can_build_get_a_last_chance_and_only_once():
    match = match_of(position({}, {"deeds": SKY}, {"deeds": {"39": "mortgaged"}}))
    say(match, "0 agree", "1 agree", "2 agree")
    run(match, 1)
    assert match.table.hands == [1, 2] and decision(match, 1, "floor")["about"]["closing"]
    say(match, "1 build 6 house", "1 done")
    match = Match.resume(match.record())
    run(match, 1)
    assert match.table.hands == [2]
    say(match, "2 done")
    run(match, 1)
    assert match.game.is_over and match.game.state.level[6] == 1


def test_taking_a_last_building_back_gives_the_last_chance_again():
    match = match_of(position({"deeds": SKY}, {"deeds": {"39": "mortgaged"}}))
    say(match, "0 agree", "1 agree", "2 agree")
    run(match, 1)
    say(match, "0 build 6 house", "0 done", "0 undo", "1 done")
    run(match, 1)
    assert match.floor == 0 and not match.game.is_over


def test_the_table_can_still_play_on_during_the_last_chance():
    match = match_of(position({}, {"deeds": SKY}))
    say(match, "0 agree", "1 agree", "2 agree")
    run(match, 1)
    say(match, "2 disagree")
    run(match, 1)
    assert decision(match, 0, "roll") and not match.table.hands


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize("in_a_double", [False, True])
def test_a_computer_gets_a_last_chance_too_if_the_rules_let_it_build(level, in_a_double):
    match = match_of(position({}, {"deeds": SKY}, dice=[[5, 5]]), 1, 2)
    match.seat(1, level)
    say(match, *["0 roll"] * in_a_double, "0 agree")
    run(match, 200)
    assert match.game.is_over
    assert any(match.game.state.level[site] for site in (6, 8, 9)) != in_a_double


def test_the_standings_go_out_of_sight_for_the_count_unless_they_are_asked_for():
    match = match_of(position({"deeds": SKY}))
    match.switch_scores()
    say(match, "0 agree", "1 agree", "2 agree")
    assert not match.shows_standings and match.record().show_score
    match.switch_scores()
    assert match.shows_standings
