"""The dice, the wheel and the skies are fair, by chi-squared tests on fixed seeds."""

from collections import Counter
from itertools import product

import pytest

from game.engine.luck import Luck, Sky

FACES = range(1, 7)
ROLLS = list(product(FACES, FACES))
# The 0.1% and 99.9% points, by degrees of freedom. Too even a spread would be as suspect as an uneven one.
BOUNDS = {5: (0.21, 20.52), 35: (14.69, 66.62)}


def is_fair(draws, chances):
    counts = Counter(draws)
    expected = {outcome: chance * counts.total() for outcome, chance in chances.items()}
    statistic = sum((counts[outcome] - count) ** 2 / count for outcome, count in expected.items())
    low, high = BOUNDS[len(chances) - 1]
    return set(counts) == set(chances) and low < statistic < high


def evenly(outcomes):
    return dict.fromkeys(outcomes, 1 / len(outcomes))


@pytest.mark.parametrize("seed", range(3))
def test_all_36_rolls_are_equally_likely(seed):
    luck = Luck.seeded(seed)
    assert is_fair((luck.roll() for _ in range(72_000)), evenly(ROLLS))


@pytest.mark.parametrize("die", [0, 1])
@pytest.mark.parametrize("gap", [1, 4])
def test_a_roll_says_nothing_of_a_later_one(die, gap):
    luck = Luck.seeded(7)
    faces = [luck.roll()[die] for _ in range(72_000)]
    assert is_fair(zip(faces[:: 2 * gap], faces[gap :: 2 * gap], strict=True), evenly(ROLLS))


def test_the_first_roll_is_fair_over_consecutive_seeds():
    assert is_fair((Luck.seeded(seed).roll() for seed in range(7200)), evenly(ROLLS))


def test_the_wheel_is_fair():
    luck = Luck.seeded(1)
    assert is_fair((luck.spin() for _ in range(36_000)), evenly(FACES))


def test_the_skies_follow_the_printed_odds():
    luck = Luck.seeded(1)
    weathers = {"sun": 0.4, "cloud": 0.4, "storm": 0.2}
    chances = {Sky(weather, ship): chance / 2 for weather, chance in weathers.items() for ship in (False, True)}
    assert is_fair((luck.sky() for _ in range(36_000)), chances)


def test_a_slightly_loaded_die_would_be_caught():
    luck = Luck.seeded(0)
    assert not is_fair((luck.roll() if count % 200 else (6, 6) for count in range(72_000)), evenly(ROLLS))
