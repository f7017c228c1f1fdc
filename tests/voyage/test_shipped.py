"""The game's own challenges."""

from collections import Counter

import pytest

from game.engine.events import BidMade
from game.voyage.challenge import OnTheBeach
from game.voyage.files import shipped_challenges
from game.voyage.judging import goes_to_the_count
from game.voyage.stars import RIVAL
from game.voyage.trial import beach_scores, play_out, sleepwalker_stars, solved_stars
from tests.support import FIVE

CHALLENGES = shipped_challenges()
LESSONS = 5


def cases(challenges):
    """Whole matches against a rival who thinks are left out of the quick tests."""
    return [
        pytest.param(each, id=each.id, marks=[pytest.mark.e2e] if goes_to_the_count(each) else [])
        for each in challenges
    ]


@pytest.mark.parametrize("challenge", cases(CHALLENGES))
def test_its_solution_earns_three_stars(challenge):
    assert solved_stars(challenge) == 3


@pytest.mark.parametrize("challenge", cases(CHALLENGES[LESSONS:]))
def test_the_sleepwalker_earns_one_star_at_most(challenge):
    assert sleepwalker_stars(challenge) <= 1


def test_each_of_the_six_islands_ends_with_a_champion_of_its_own():
    islands = [each.island.path.stem for each in CHALLENGES]
    last_of = {island: place for place, island in enumerate(islands)}
    champions = [each for each in CHALLENGES if each.has_champion]
    assert len(CHALLENGES) == 24
    assert set(Counter(islands)) == {"fortune-isle", *FIVE}
    assert [CHALLENGES[place].id for place in last_of.values()] == [each.id for each in champions]
    assert len({each.rival.piece for each in champions}) == 6


def test_only_turtle_bays_are_played_in_pictures():
    assert {each.island.path.stem for each in CHALLENGES if each.is_junior} == {"turtle-bay"}
    assert all(each.is_junior for each in CHALLENGES if each.island.path.stem == "turtle-bay")


@pytest.mark.parametrize("challenge", cases(each for each in CHALLENGES if isinstance(each.play, OnTheBeach)))
def test_the_first_star_on_the_beach_is_for_beating_what_the_rival_scores(challenge):
    rivals, _own = beach_scores(challenge, challenge.play, "idle")
    assert challenge.stars[0][0].figure == rivals + 1


@pytest.mark.parametrize("challenge", cases(each for each in CHALLENGES if each.rival.stand_in))
def test_it_can_be_won_against_the_stand_in_too(challenge):
    swapped = challenge.against([challenge.rival.piece])
    assert swapped.rival.piece != challenge.rival.piece
    assert solved_stars(swapped) == 3


def test_the_rival_of_the_lesson_on_auctions_bids():
    challenge = CHALLENGES[1]
    moves = iter(challenge.play.solution)
    log = play_out(challenge, lambda match: next(moves)).history.log
    assert sum(isinstance(event, BidMade) and event.seat == RIVAL for event in log) >= 4
