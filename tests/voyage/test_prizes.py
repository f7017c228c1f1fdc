from functools import partial

from game import background
from game.match.family_book import FamilyBook
from game.storage.family import Family, Person
from game.storage.records import Player
from game.voyage.files import shipped_challenges
from game.voyage.prizes import BOATS, Prize, boat_for, next_prize, note_stars, prizes_between

MIA = Player("Mia", "crab")


def test_only_the_best_try_counts_and_a_hat_is_given_once():
    family = Family([Person("Mia")])
    for stars in 1, 3, 2, 3:
        note_stars(MIA, "first-deeds", stars, family)
    assert (family.people[0].voyage, family.people[0].hats) == ({"first-deeds": 3}, ["sailor"])


def test_a_challenge_of_ones_own_brings_no_hat():
    family = Family([Person("Mia")])
    note_stars(MIA, "own/easy", 3, family)
    assert (family.people[0].voyage, family.people[0].hats) == ({"own/easy": 3}, [])


def test_a_champion_brings_silver_and_all_an_islands_stars_bring_gold():
    challenges = shipped_challenges()
    first_four = {each.id: 3 for each in challenges[:4]}
    beaten = first_four | {"sunny-days": 1}
    assert prizes_between(first_four, beaten, challenges) == [Prize("trophy", "silver")]
    perfect = first_four | {"sunny-days": 3}
    assert prizes_between(beaten, perfect, challenges) == [Prize("hat", "snorkel", 15), Prize("trophy", "gold")]


def test_the_last_boat_is_for_every_star():
    assert max(BOATS.values()) == 3 * len(shipped_challenges())
    assert (boat_for(71), boat_for(72), next_prize(72)) == ("galleon", "golden", None)


def test_two_copies_of_the_game_keep_each_others_stars():
    copies = FamilyBook(), FamilyBook()
    for book, results in zip(copies, ({"tiptoe": 3, "low-tide": 1}, {"tiptoe": 1, "hot-feet": 2}), strict=True):
        mia = book.remember(MIA)
        for id, stars in results.items():
            book.change(partial(note_stars, mia, id, stars))
        book.save()
    background.finish()
    (mia,) = FamilyBook().family.people
    assert mia.voyage == {"tiptoe": 3, "low-tide": 1, "hot-feet": 2}
