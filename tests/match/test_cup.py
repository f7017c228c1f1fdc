"""The family cup's points, its stakes, and its place in the family's file."""

import json
import random
import shutil
from copy import deepcopy
from functools import partial
from itertools import permutations
from pathlib import Path

import pytest

from game import background
from game.match.cup.booking import CupResult, book_in_cup, give_up
from game.match.cup.points import points_for
from game.match.cup.stakes import safe_place, stakes
from game.match.cup.standings import picker, standings, table_of, trophy_holders
from game.match.family_book import FamilyBook
from game.match.results import Outcome, Result, book
from game.storage.cups import Cup, Fixture, fixture_of
from game.storage.family import Family
from game.storage.family_file import FamilyFile
from game.storage.records import Occasion, Partner, Player
from game.wording.cup_text import lead_text, stake_lines

MIA, DAD, GRAN, LEO, KAI = (Player(name, "crab") for name in ("Mia", "Dad", "Gran", "Leo", "Kai"))
ROBOT = Player("Otto", "octopus", "easy")


def outcome(number, *order, length=3, match=None, places=None):
    match = match or f"match-{number}"
    places = places or range(1, len(order) + 1)
    result = CupResult(Fixture("cup", number, length, ""), match, f"{number}.tmx", order, tuple(places))
    return Outcome(
        match, {seat: Result(each, False, {}) for seat, each in enumerate(order) if not each.is_rival}, result
    )


def family_after(*games, length=3):
    family = Family()
    for number, order in enumerate(games, 1):
        book(outcome(number, *order, length=length), family)
    return family


def totals(family):
    return [(each.player.name, each.total) for each in standings(family.cups[-1])]


def holders(family):
    return [player.name for player in trophy_holders(family)]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_table_has_the_same_best_worst_and_average(seats):
    points = [points_for(place, seats) for place in range(1, seats + 1)]
    assert (points[0], points[-1], sum(points) / seats) == (15, 3, 9)


def test_the_last_game_is_double_and_a_latecomer_can_win():
    family = family_after((MIA, DAD), (DAD, MIA), (GRAN, MIA, DAD))
    assert totals(family) == [("Gran", 42), ("Mia", 36), ("Dad", 24)]
    assert holders(family) == ["Gran"] and family.cup_under_way is None


def test_the_latest_game_breaks_a_tie_and_a_team_shares_the_cup():
    assert [each.rank for each in standings(family_after((MIA, DAD), (DAD, MIA)).cups[0])] == [1, 2]
    team = Player("Mia", "crab", partner=Partner("Gran"))
    assert holders(family_after(*[(team, DAD)] * 3)) == ["Mia", "Gran"]


def test_players_who_tie_in_a_game_both_get_the_better_place():
    family = Family()
    book(outcome(1, MIA, DAD, LEO, places=(1, 2, 2)), family)
    assert totals(family) == [("Mia", 15), ("Dad", 9), ("Leo", 9)]


def test_the_lowest_person_who_is_here_picks():
    family = family_after((MIA, DAD, LEO, ROBOT))
    assert picker(family.cups[0], table_of([ROBOT, DAD, MIA], family)) == (1, DAD)
    assert picker(Cup(), table_of([DAD, MIA], family)) is None


def test_what_is_at_stake_is_true_of_every_way_that_the_game_can_end():
    chance, everyone, kinds = random.Random(1), [MIA, DAD, GRAN, LEO, KAI, ROBOT], set()
    for _ in range(120):
        length = chance.choice([3, 5])
        tables = [chance.sample(everyone, chance.randint(2, 5)) for _ in range(chance.randint(2, length))]
        *played, players = tables
        family = family_after(*played, length=length)
        cup, table = family.cups[0], table_of(players, family)
        said = {stake.chaser.who: stake for stake in stakes(cup, table)}
        leader = standings(cup, table)[0].who
        safe, losing_places = safe_place(cup, table), set()
        for places in permutations(range(1, len(players) + 1)):
            after = Family(family.people, cups=deepcopy(family.cups))
            book_in_cup(outcome(len(tables), *players, length=length, places=places).cup, after)
            rank = {each.who: each.rank for each in standings(after.cups[0])}
            place = {who: places[number] for number, seat in enumerate(table) for who in seat}
            if safe and rank[leader] > 1:
                losing_places.add(place[leader])
            for who in place:
                stake, foretold = said.get(who), False
                if stake:
                    kinds.add((stake.kind, stake.figure))
                    is_margin = stake.kind == "margin"
                    foretold = place[leader] - place[who] >= stake.figure if is_margin else place[who] <= stake.figure
                assert (rank[who] < rank[leader]) == foretold
        assert not safe or safe + 1 == min(losing_places, default=len(players) + 1)
    assert {("margin", 1), ("margin", 2), ("margin", 3), ("place", 1), ("place", 2)} <= kinds


def test_a_team_leads_together():
    family = family_after((Player("Mia", "parrot", partner=Partner("Gran")), DAD))
    assert lead_text(standings(family.cups[0])) == "Mia and Gran lead by 12 points."


def test_the_final_says_what_wins_the_cup_and_people_come_first():
    players = ROBOT, Player("Pepper", "parrot", "easy"), MIA
    family = family_after(players, players)
    assert stake_lines(family.cups[0], table_of(players, family)) == [
        "Mia must beat Otto by two places.",
        "A win gives Otto the cup.",
        "Pepper only has to beat Otto to go past.",
    ]


def test_two_copies_enter_a_game_once_and_lose_nothing():
    one, other = FamilyBook(), FamilyBook()
    for copy, result in (
        (one, outcome(1, MIA, DAD)),
        (other, outcome(1, DAD, MIA)),
        (other, outcome(1, DAD, MIA, match="begun-twice")),
        (other, outcome(2, MIA, DAD)),
    ):
        copy.change(partial(book, result))
        copy.save().result()
    assert totals(FamilyFile().values) == [("Mia", 30), ("Dad", 6)]


def test_a_game_that_the_disk_refused_is_entered_later(monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    family_book = FamilyBook()
    family_book.change(partial(book, outcome(1, MIA, DAD)))
    with monkeypatch.context() as full:
        full.setattr("game.storage.forgiving.write_atomically", refuse)
        family_book.save()
        background.finish()
        family_book.update()
    assert family_book.failure and totals(family_book.family) == [("Mia", 15), ("Dad", 3)]
    family_book.save().result()
    assert totals(FamilyFile().values) == [("Mia", 15), ("Dad", 3)]


def test_a_cup_that_was_given_up_takes_no_more_games():
    family = family_after((MIA, DAD))
    give_up(family.cups[0].fixture, family)
    book(outcome(2, MIA, DAD), family)
    assert family.cup_under_way is None and len(family.cups[0].games) == 1 and family.person("Mia").played == 2


@pytest.mark.parametrize("games", [2, 3])
def test_forgetting_the_leader_gives_nobody_their_points_or_their_trophy(games):
    family_book = FamilyBook()
    family = family_book.family = family_after(*[(MIA, DAD)] * games)
    before = dict(totals(family))
    family_book.forget(family.person("Mia"))
    assert dict(totals(family))["Dad"] == before["Dad"] and "Mia" not in repr(family) and holders(family) == []


def test_an_old_family_opens_whole_and_a_bad_value_costs_no_cup(home):
    shutil.copytree(Path(__file__).parents[1] / "homes" / "saves-2-family-1", home)
    file = FamilyFile()
    people = deepcopy(file.values.people)
    file.change([partial(book_in_cup, outcome(1, MIA, DAD).cup)])
    assert people and FamilyFile().values.people == people and not FamilyFile().problem
    data = json.loads(file.path.read_text())
    data["cups"][0]["length"] = 4
    file.path.write_text(json.dumps(data))
    assert "length" in FamilyFile().problem and totals(FamilyFile().values) == [("Mia", 15), ("Dad", 3)]


def test_an_occasion_names_its_cup():
    cup = Cup("id", 5, "junior")
    assert fixture_of(cup.occasion).new_cup() == cup
    assert fixture_of(Occasion("cup", "id")) is fixture_of(Occasion("challenge", cup.occasion.id)) is None
