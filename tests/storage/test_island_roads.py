"""Roads in a Tiled map, and in the saves of a game on it."""

import pytest

from game.engine import Game
from game.engine.roads import Road
from game.storage.islands import load_island
from game.storage.islands.loader import inspect_map
from game.storage.records import OPEN_SEA, Layout, read_record, to_json
from tests.maps import saved, set_property, squares, template
from tests.support import FORKS, decks, play, position
from tests.support.matches import match_of


def with_roads(folder, square=3, **properties):
    """A value such as "#12" is a reference to the object of that square."""
    root = template()
    for key, value in properties.items():
        if str(value).startswith("#"):
            set_property(squares(root)[square], key, squares(root)[int(value[1:])].get("id"), type="object")
        else:
            set_property(squares(root)[square], key, value)
    return saved(root, folder)


@pytest.mark.parametrize(
    "properties",
    [
        {"fork": "#12", "fork_when": "low_tide"},
        {"fork": 12, "fork_when": "Low tide", "next": 4},
        {"Fork 2": " 12 ", "fork2 when": "LOW-TIDE", "next": "#4"},
    ],
)
def test_a_road_is_an_object_or_a_number_however_it_is_spelt(tmp_path, properties):
    board = load_island(with_roads(tmp_path, **properties)).board
    assert board.track.roads[3] == (Road(4), Road(12, "low_tide"))


def test_a_reference_that_was_never_picked_is_no_road(tmp_path):
    root = template()
    set_property(squares(root)[3], "fork", 0, type="object")
    assert load_island(saved(root, tmp_path)).board.track.roads[3] == (Road(4),)


@pytest.mark.parametrize(
    ("properties", "problem"),
    [
        ({"fork": "#3"}, 'square "Second Cove" (object 4) has a road to itself'),
        ({"fork": "#4"}, 'has two roads to square "Island Tax" (object 5)'),
        (
            {"next": "#1", "fork": "#4"},
            'main road of square "Second Cove" (object 4) leads back to square "First Cove"',
        ),
        ({"next": "#6"}, 'no road leads from START to square "Island Tax" (object 5)'),
        ({"fork": 20}, 'has "20" for "fork"; pick a square, or type its number, from 0 to 19'),
        ({"fork": "left"}, 'has "left" for "fork"'),
        ({"fork": "#9", "fork_when": "rain"}, "choose one of low_tide, high_tide, ship, calm"),
        ({"fork2_when": "ship"}, 'has "fork2_when" but no "fork2"'),
        ({"next_when": "ship"}, "a main road is always open"),
    ],
)
def test_a_bad_road_is_named(tmp_path, properties, problem):
    island, findings = inspect_map(with_roads(tmp_path, **properties))
    assert island is None and len(findings.problems) == 1
    assert problem in findings.problems[0]


def test_a_road_to_an_object_that_is_no_square_is_named(tmp_path):
    root = template()
    set_property(squares(root)[3], "fork", 999, type="object")
    assert "which is not a square" in inspect_map(saved(root, tmp_path))[1].problems[0]


def test_a_save_holds_its_roads_and_its_choice_of_them(tmp_path):
    game = position({"square": 4}, roads=FORKS, rules={"tickets": 2}, dice=[[2, 3]])
    play(game, "0 roll")
    (tmp_path / "save.json").write_bytes(to_json(match_of(game).record()))
    opened = Game(read_record(tmp_path / "save.json").position)
    assert opened.state == game.state
    assert [move.square for move in opened.legal_moves(0)] == [6, 7, 9, 35, 36, 38]


def test_a_save_is_not_shown_on_a_map_whose_roads_have_been_redrawn(tmp_path):
    island = load_island(with_roads(tmp_path, fork="#12"))
    board, layout = Game.new(island.board, decks(), 2).state.board, Layout.of(island)
    assert layout.island(board).scenery == island.scenery
    with_roads(tmp_path, fork="#13")
    shown = layout.island(board)
    assert shown.scenery == OPEN_SEA and shown.board.track.roads[3][1] == Road(12)
