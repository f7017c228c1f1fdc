"""What a map declares beyond its squares, as people type it, and what `check-map` says of it."""

import json
from xml.etree import ElementTree

import pytest

from game import paths
from game.engine import Game
from game.engine.events import CardDrawn
from game.engine.rules.drawing import draw_card
from game.storage.islands.loader import inspect_map
from game.storage.islands.stories import decks_on
from game.storage.islands.summary import note_loose_ends, summary_of
from game.storage.scenarios import run_scenario
from game.storage.ways import load_ways
from tests.support import FIVE, decks, island, shipped


def declare(node, values):
    holder = node.find("properties")
    for name, value in values.items():
        for old in holder.findall(f"property[@name='{name}']"):
            holder.remove(old)
        ElementTree.SubElement(holder, "property", name=name, value=value)


def atoll(tmp_path, squares=None, **of_the_map):
    """Ember Atoll, with these properties added to the map and to the squares of those numbers."""
    tree = ElementTree.parse(paths.MAPS / "ember-atoll.tmx")
    declare(tree.getroot(), of_the_map)
    for node in tree.iter("object"):
        number = node.find("properties/property[@name='number']")
        if number is not None:
            declare(node, (squares or {}).get(int(number.get("value")), {}))
    tree.write(tmp_path / "mine.tmx", "utf-8")
    return inspect_map(tmp_path / "mine.tmx")


def test_any_map_can_declare_every_feature(tmp_path):
    squares = {1: {"Tidal": "Yes"}, 2: {"lava": "2"}, 3: {"hideout": "true"}, 4: {"hideout": "TRUE", "lava": "2"}}
    made, findings = atoll(
        tmp_path,
        squares,
        coin="50K",
        salary="6",
        without="Casino, pier",
        way="Quick",
        way_rules="tickets = 1; mercy=true",
    )
    assert not findings.problems
    assert list(summary_of(made)) == [
        "tide: low in even rounds; high tide shuts square 1",
        "volcano: flow 2 shuts squares 2, 4",
        "treasure: 2 tokens, hidden on squares 3, 4",
        "money: a coin is 50K; salary 6, fine 1, a token for 4",
        "without: pier, casino",
        "way: quick, with tickets=1, mercy=true",
    ]


@pytest.mark.parametrize(
    ("squares", "of_the_map", "cause"),
    [
        ({1: {"tidal": "sometimes"}}, {}, 'has "sometimes" for "tidal"; make it a bool'),
        ({1: {"lava": "10"}}, {}, "from 0 to 9"),
        ({0: {"lava": "1"}}, {}, "is the start, which the tide and the lava can never shut"),
        ({3: {"hideout": "true"}}, {}, "is the only hideout"),
        ({}, {"coin": "0"}, '"coin"; type a whole number from 1 to 1000'),
        ({}, {"salary": "-5"}, '"salary"'),
        ({}, {"without": "hotel"}, "choose among park, pier, casino, restaurant"),
        ({}, {"way": "marathon"}, "choose one of classic"),
        ({}, {"way_rules": "mercy=true"}, 'but no "way"'),
        ({}, {"way": "quick", "way_rules": "tickets=9"}, "tickets must be a whole number from 0 to 3"),
        ({}, {"about": "x" * 81}, "shorten it to 80"),
        ({}, {"stories": "lost.json"}, "which is missing"),
    ],
)
def test_a_bad_declaration_is_named(tmp_path, squares, of_the_map, cause):
    made, findings = atoll(tmp_path, squares, **of_the_map)
    assert made is None
    assert [problem for problem in findings.problems if cause in problem], findings.problems


def test_a_road_that_waits_for_a_volcano_that_is_not_there_is_noted(tmp_path):
    made, findings = atoll(tmp_path, {2: {"fork": "9", "fork_when": "No lava"}})
    note_loose_ends(made, findings)
    assert ["always open" in note for note in findings.notes] == [True]


def test_an_island_changes_only_the_way_that_it_suggests(tmp_path):
    character = atoll(tmp_path, way="quick", way_rules="round_limit=5", minutes="7")[0].character
    quick, tycoon = load_ways()["quick"], load_ways()["tycoon"]
    assert (character.suited(quick).rules.round_limit, character.suited(quick).minutes) == (5, 7)
    assert character.suited(quick).rules.tickets == quick.rules.tickets
    assert character.suited(tycoon) is tycoon


def test_an_islands_own_stories_come_up_at_about_every_other_draw_and_once_each(tmp_path):
    cards = [{"id": f"c{n}", "headline": "Hello", "text": "Money.", "effects": [{"cash": 10}]} for n in range(8)]
    (tmp_path / "mine.json").write_text(json.dumps({"news": cards}), "utf-8")
    made, _findings = atoll(tmp_path, stories="mine.json")
    state = Game.new(made.board, decks_on(made, decks()), 3, seed=2).state
    for _ in range(30):
        draw_card(state, "news")
    drawn = [event.story.card for event in state.events if isinstance(event, CardDrawn)]
    assert sorted(card.id for card in drawn if card.local) == [f"island/news/c{n}" for n in range(8)]
    assert 2 <= sum(card.local for card in drawn[:10]) <= 8


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"island": {"lava": {"10": 1}}}, "square 10 is the jail"),
        ({"island": {"lava": {"40": 1}}}, "is not the number of a square"),
        ({"island": {"hideouts": [3]}}, "the only hideout"),
        ({"island": {"vulcano": 1}}, "unknown key"),
        ({"rumbles": [1]}, "no square lies in a flow of that number"),
        ({"island": {"hideouts": [3, 4]}, "hides": [5]}, "not a hideout"),
        ({"island": {"hideouts": [3, 4]}, "hides": [3, 3]}, "twice running"),
        ({"island": {"without": ["park"]}, "players": [{"deeds": {"1": "park", "3": "bare"}}, {}]}, "is without"),
    ],
)
def test_a_scenario_with_an_impossible_island_is_refused(tmp_path, more, cause):
    file = tmp_path / "case.json"
    file.write_text(json.dumps({"players": [{}, {}]} | more), "utf-8")
    assert cause in run_scenario(str(file), island().board, decks())["error"]


@pytest.mark.parametrize("name", FIVE)
def test_each_new_island_has_its_own_music_stories_and_words(name):
    made = shipped(name)
    character = made.character
    assert character.music.stem == name
    assert sum(map(len, character.stories.values())) >= 12
    assert character.way in load_ways()
    assert character.about_in("en") != character.about_in("nb")
    assert all(square.translations for square in made.board.squares)


def test_all_the_money_on_turtle_bay_can_be_counted_on_one_hand():
    board = shipped("turtle-bay").board
    assert (board.size, len([roads for roads in board.track.roads if len(roads) > 1])) == (20, 1)
    assert max(max(square.price, 2 * square.house, *square.rents) for square in board.squares) == 5
    assert "casino" not in board.buildings


def test_no_code_asks_which_island_it_is_on():
    sources = [file for file in (paths.ASSETS.parent / "game").rglob("*.py") if file.name != "islands.py"]
    titles = [*FIVE, *(shipped(name).title for name in FIVE)]
    assert [file.name for file in sources if any(title in file.read_text("utf-8") for title in titles)] == []


def test_no_story_shows_an_attraction_that_the_island_is_without():
    def ids(name):
        return {card.id for card in decks_on(shipped(name), decks())["news"]}

    assert "prince-1" in ids("mount-ember")
    assert "prince-1" not in ids("turtle-bay")
    assert "regatta-1" in ids("turtle-bay")
