"""A team's names, and what its result adds to the family's records."""

import pygame

from game.match.results import Outcome, Result, book
from game.present.player_names import short_title
from game.storage.family import Family, Person
from game.storage.records import Partner, Player

TEAM = Player("Mia", "crab", "normal", person="m", partner=Partner("Gran", "g", "nb"))


def test_the_members_are_plain_players_and_a_rival_has_none():
    assert TEAM.members == (Player("Mia", "crab", person="m"), Player("Gran", "crab", language="nb", person="g"))
    assert Player("Crab", "crab", "easy").members == ()


def test_both_are_credited_once():
    family = Family([Person("Gran", "turtle", id="g", hats=["crown"])])
    outcome = Outcome("match", {0: Result(TEAM, True, {"steps": 150})})
    assert [book(outcome, family) for _ in range(2)] == [{0: ["crown", "sun"]}, {}]
    figures = [(each.name, each.piece, each.played, each.won, each.bests, each.hats) for each in family.people]
    assert figures == [
        ("Mia", "crab", 1, 1, {"steps": 150}, ["crown", "sun"]),
        ("Gran", "turtle", 1, 1, {"steps": 150}, ["crown", "sun"]),
    ]


def test_only_long_names_are_cut_short():
    pygame.font.init()
    assert short_title(TEAM) == "Mia & Gran"
    assert short_title(Player("Christopher", "crab", partner=Partner("Bo"))).endswith(". & Bo")
