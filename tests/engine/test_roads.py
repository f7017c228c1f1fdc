"""The track's answers, held against a walk down every road."""

import random

import pytest

from game.engine import events
from game.engine.roads import EVERY_ROAD, WHENS, Road, Track, road_faults, with_plain_roads
from tests.support import FORKS, island, play, position, refusal

SIZE = 9


def random_roads(chance):
    def out_of(square):
        main = chance.choice([(square + 1) % SIZE] * 5 + [chance.randrange(SIZE)])
        sides = [
            Road(chance.randrange(SIZE), chance.choice([None, *WHENS])) for _ in range(chance.choice([0, 0, 1, 2]))
        ]
        return Road(main), *sides

    return tuple(out_of(square) for square in range(SIZE))


def every_walk(roads, origin, steps, conditions):
    walks = [(origin,)]
    for _ in range(steps):
        walks = [(*walk, road.to) for walk in walks for road in roads[walk[-1]] if road.when in (None, *conditions)]
    return [walk[1:] for walk in walks]


def keeps_rule_41(roads):
    def follows_main_roads_home(square):
        for _ in range(SIZE):
            square = roads[square][0].to
            if square == 0:
                return True
        return False

    ends = [[road.to for road in out] for out in roads]
    reached = {square for walk in every_walk(roads, 0, SIZE - 1, WHENS) for square in walk} | {0}
    return (
        all(square not in out and len(set(out)) == len(out) for square, out in enumerate(ends))
        and all(map(follows_main_roads_home, range(SIZE)))
        and len(reached) == SIZE
    )


SAMPLES = [random_roads(random.Random(seed)) for seed in range(600)]
GOOD = [roads for roads in SAMPLES if not road_faults(roads)]


def test_exactly_the_roads_that_break_rule_41_are_refused():
    assert 20 < len(GOOD) < 500
    assert [roads for roads in SAMPLES if keeps_rule_41(roads)] == GOOD


@pytest.mark.parametrize("conditions", [frozenset(), frozenset({"low_tide", "calm"}), EVERY_ROAD])
def test_a_roll_reaches_every_square_so_far_away_by_the_way_with_most_salaries(conditions):
    for roads in GOOD:
        track = Track(roads)
        for origin, steps in (0, 7), (4, 3), (8, 6):
            walks = every_walk(roads, origin, steps, conditions)
            reach = track.reach(origin, steps, conditions)
            assert set(reach) == {walk[-1] for walk in walks}
            assert next(iter(reach)) == track.walk(origin, steps)[-1]
            for square, path in reach.items():
                assert path in walks
                assert path.count(0) == max(walk.count(0) for walk in walks if walk[-1] == square)


def test_a_story_takes_a_shortest_way_and_of_those_the_one_past_start():
    for roads in GOOD:
        for origin, destination in (3, 3), (7, 2), (0, 8):
            walks = (every_walk(roads, origin, steps, WHENS) for steps in range(1, SIZE + 1))
            shortest = next(filter(None, ([walk for walk in each if walk[-1] == destination] for each in walks)))
            path = Track(roads).shortest(origin, [destination])
            assert path in shortest and path.count(0) == max(walk.count(0) for walk in shortest)


def test_a_restaurant_is_never_its_own_neighbour_and_one_site_can_be_both():
    ring = Track(with_plain_roads([()] * 6))
    assert ring.beside(2, {2}) == ()
    assert ring.beside(2, {2, 4}) == (4, 4)
    assert island().board.neighbours[1] == (39, 3)


def test_the_surfers_token_comes_before_the_question_and_the_news_after_the_square():
    game = position({"role": "surfer", "square": 4}, roads=FORKS, dice=[[2, 2]])
    assert isinstance(play(game, "0 roll")[-1], events.TokensChanged) and game.step.waiting == "route"
    game = position({"square": 4}, roads=FORKS, dice=[["news", 2]], events=[[{"cash": 7}]])
    play(game, "0 roll", "0 go 6")
    assert (game.step.waiting, game.state.cash[0]) == ("buy", 1500)
    play(game, "0 buy")
    assert game.state.cash[0] == 1407


def test_nobody_manages_while_a_road_is_chosen_and_only_a_square_on_offer_will_do():
    game = position({"square": 4, "deeds": {"1": "bare"}}, roads=FORKS, dice=[[2, 3]])
    play(game, "0 roll")
    assert [refusal(game, move) for move in ("0 mortgage 1", "0 go 10", "1 go 9")] == [
        "not_now",
        "out_of_reach",
        "not_your_move",
    ]


@pytest.mark.parametrize(("failures", "dice"), [(0, [2, 2]), (2, [2, 3])])
def test_a_roll_out_of_jail_chooses_its_road_but_takes_no_ticket(failures, dice):
    game = position({"jail": failures}, rules={"tickets": 3}, roads={"11": [12, 21]}, dice=[dice])
    play(game, "0 roll")
    assert [move.square for move in game.legal_moves(0)] == [10 + sum(dice), 19 + sum(dice)]


def test_a_story_that_moves_by_nothing_lands_on_the_square_again():
    game = position({"square": 2}, dice=[[2, 3]], events=[[{"move_by": 0}], [{"cash": 9}]])
    play(game, "0 roll")
    assert (game.state.square[0], game.state.cash[0]) == (7, 1509)
