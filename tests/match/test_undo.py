"""Taking a move back."""

import pytest

from game.engine import moves
from game.match import Match
from game.match.match import TIME_TO_UNDO
from game.storage.records import read_record
from game.storage.saves import Autosave
from tests.support import position
from tests.support.matches import decision, match_of, run, say

SKY = {"6": "bare", "8": "bare", "9": "bare"}


@pytest.mark.parametrize(
    ("lead_up", "move"),
    [
        (["0 roll"], "0 buy"),
        (["0 roll"], "0 decline"),
        (["0 roll", "0 decline"], "0 pass"),
        ([], "0 build 6 park"),
        ([], "0 mortgage 6"),
        ([], "0 offer 1 6 1K"),
    ],
)
def test_a_move_goes_back_with_the_computers_answers_and_the_save_follows(lead_up, move):
    match = match_of(position({"deeds": SKY}, dice=[[5, 6]]), 1, 2)
    match.autosave = Autosave()
    say(match, *lead_up)
    before = match.game.state.copy()
    say(match, move)
    run(match, TIME_TO_UNDO - 0.2)
    assert match.game.state != before
    assert match.undo() is None
    match.autosave.wait()
    saved = read_record(match.autosave.path)
    assert match.game.state == saved.position == before
    assert list(saved.moves) == lead_up


def test_computers_hold_their_roll_and_then_it_is_too_late():
    match = match_of(position(dice=[[4, 5], [4, 6]]), 1, 2)
    say(match, "0 roll", "0 buy")
    run(match, TIME_TO_UNDO - 0.1)
    assert match.game.state.square[1] == 0
    run(match, 0.3)
    assert match.game.state.square[1] == 10
    assert match.undo(0)["reason"] == "nothing_to_undo"


@pytest.mark.parametrize(
    ("data", "lines"),
    [
        ({"dice": [[4, 5]]}, ["0 roll"]),
        ({"dice": [["news", 3]]}, ["0 roll", "0 buy"]),
        ({"dice": [[3, 4]], "events": [[{"choice": [[{"cash": 5}], []]}]]}, ["0 roll", "0 choose 0"]),
        ({"dice": [[4, 6], [4, 6], [4, 5]], "first": 1}, ["1 roll", "2 roll", "0 roll", "0 buy"]),
        ({"dice": [[4, 5]], "rules": {"auctions": "sealed"}}, ["0 roll", "0 decline", "1 bid 9", "2 pass", "0 bid 8"]),
    ],
    ids=["a roll", "the news", "a choice's outcome", "the next forecast", "sealed bids"],
)
def test_nothing_that_has_come_to_light_is_taken_back(data, lines):
    match = match_of(position(**data))
    say(match, *lines)
    assert not any(decision(match, seat, "undo") for seat in match.people)
    assert match.undo()["reason"] == "nothing_to_undo"


def test_the_other_party_to_a_trade_agrees_first():
    match = match_of(position({"deeds": {"1": "bare"}}))
    say(match, "0 offer 1 1 300K", "1 accept", "1 undo")
    assert (match.game.state.owner[1], decision(match, 2, "allow")) == (1, None)
    say(match, "0 deny")
    assert match.game.state.owner[1] == 1
    say(match, "1 undo", "0 allow")
    assert (match.game.state.owner[1], match.game.step.waiting) == (0, "offer")


def test_a_confirmed_plan_goes_back_whole_also_after_a_restart():
    match = match_of(position({"deeds": SKY}), 1, 2)
    match.autosave = Autosave()
    match.draft_plan(0, [[moves.Build(0, site, "house") for site in (6, 8, 9)]])
    say(match, "0 plan")
    run(match, 1)
    match = Match.resume(read_record(match.autosave.path))
    assert match.game.state.cash[0] == 1350
    say(match, "0 undo")
    assert (match.game.state.cash[0], match.history.moves) == (1500, [])
