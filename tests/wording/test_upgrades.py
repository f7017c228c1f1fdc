"""Wherever an attraction can be lost or made grander, the words name it and its stage."""

import pytest

from game.engine.moves import Build, Bundle, Sell
from game.match import GameView
from game.questions.plan_steps import steps_of
from game.wording.deed_text import attraction_lines
from game.wording.narration import Narrator
from game.wording.recap_text import recap_lines
from game.wording.trade_text import terms_text
from tests.support import position
from tests.support.matches import match_of, say

RULES = {"lone_attractions": True, "upgrades": True, "traded_attractions": True}


def with_a_park(upgrades):
    return position({"deeds": {"11": "park", "6": "bare"}}, rules=RULES, upgrades={"11": upgrades})


def narrator_of(game):
    return Narrator(GameView.of(game.state), "ABC")


@pytest.mark.parametrize(
    ("planned", "line"),
    [
        ([Sell(0, 11)], "Cut Park II on Flamingo Walk back to Park"),
        ([Sell(0, 11)] * 2, "Sell Park II on Flamingo Walk"),
        ([Build(0, 11, "park")], "Park III on Flamingo Walk"),
        ([Build(0, 6, "pier")] * 2, "Pier II on Hermit Crab Cove"),
    ],
)
def test_a_plan_says_what_will_stand(planned, line):
    assert [step.text for step in steps_of(narrator_of(with_a_park(1)), planned)] == [line]


def test_a_trade_names_the_attraction_that_goes_with_a_deed():
    assert "Flamingo Walk (Park III)" in terms_text(narrator_of(with_a_park(2)), Bundle(cash=5), Bundle((11,)))


def test_a_deed_tells_of_its_next_upgrade():
    lines = attraction_lines(GameView.of(with_a_park(1).state), 11)
    assert lines[-1] == ("park", "Park III costs 1,000K. It earns up to 675K, and adds 10 tokens.")


def test_the_recap_tells_of_an_upgrade():
    match = match_of(with_a_park(0))
    say(match, "0 build 11 park")
    assert "Crab opens Park II on Flamingo Walk" in recap_lines(match)
