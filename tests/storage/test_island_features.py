"""Lots, lands, paths, moorings and lights come from the map, and a bad one is only a note."""

from xml.etree.ElementTree import fromstring

import pytest

from game.engine import Game
from game.engine.board import PIER
from game.match import GameView
from game.paths import MAPS
from game.present.island.art import Shape
from game.present.island.island_picture import IslandPicture
from game.present.island.tiles.terrain_check import check_drawing
from game.present.palette import PIECES
from game.storage.islands import load_island
from game.storage.islands.island import Haunt, Land, Trail
from game.storage.islands.loader import inspect_map
from game.storage.records import Layout
from tests.maps import RELEASED, saved, set_property, squares, template
from tests.support import decks

TRIANGLE = '<polygon points="0,0 100,0 0,50"/>'


def thing(kind, shape="<point/>", at='x="1200" y="600"', **properties):
    entries = "".join(f'<property name="{name.rstrip("_")}" value="{value}"/>' for name, value in properties.items())
    return f'<object id="90" type="{kind}" {at}><properties>{entries}</properties>{shape}</object>'


def picking(kind, name, object_id):
    """With a property of Tiled's type `object`."""
    return thing(kind, **{name: object_id}).replace("<property ", '<property type="object" ')


def opened(folder, *things):
    root = template()
    for layer in root.findall("layer"):  # drawing its tiles would take most of the time
        root.remove(layer)
    root.append(fromstring(f'<objectgroup offsetx="10">{"".join(things)}</objectgroup>'))
    island, findings = inspect_map(saved(root, folder))
    assert not findings.problems
    check_drawing(island, findings)
    return island.features, findings.notes


def test_each_kind_is_read(tmp_path):
    features, notes = opened(
        tmp_path,
        thing("lot", square=1, at='x="1050" y="700"'),
        thing("mooring"),
        thing("mooring", square=1),
        thing("Light", from_=30),
        thing("path", '<polyline points="0,0 -40,10"/>', until=50),
        thing("land", TRIANGLE, ground="Grass", rise=12, colour="#ff102030"),
    )
    spot = 1210, 600
    assert (features.lots, features.moorings, features.piers) == ({1: (1060, 700)}, [spot], {1: spot})
    assert features.lights == [(spot, (30, 101))]
    assert features.paths == [Trail((spot, (1170, 610)), (0, 50))]
    assert features.lands == [Land((spot, (1310, 600), (1210, 650)), "grass", 12, "#102030")]
    assert notes == []


def test_animals_cliffs_and_the_cover_of_a_lot_are_read(tmp_path):
    features, notes = opened(
        tmp_path,
        thing("wildlife", animal="Puffin", until=40),
        thing("wildlife", '<polyline points="0,0 -40,10"/>', animal="seal"),
        thing("land", TRIANGLE, ground="rock", edge="#405060"),
        thing("lot", square=1, wilds="Heather", at='x="1050" y="700"'),
    )
    spot = 1210, 600
    assert features.wildlife == [Haunt("puffin", (spot,), (0, 40)), Haunt("seal", (spot, (1170, 610)))]
    assert (features.lands[0].edge, features.wilds, notes) == ("#405060", {1: "heather"}, [])


@pytest.mark.parametrize(
    ("typed", "wilds", "notes"), [(None, "jungle", 0), ("Pines", "pines", 0), ("moss", "jungle", 1)]
)
def test_a_map_says_what_covers_its_unsold_lots(tmp_path, typed, wilds, notes):
    root = template()
    set_property(root, "wilds", typed)
    island, findings = inspect_map(saved(root, tmp_path))
    assert island.character.wilds == wilds
    assert len([note for note in findings.notes if '"wilds"; choose one of jungle' in note]) == notes


@pytest.mark.parametrize(
    ("things", "note"),
    [
        (thing("lot"), 'needs the property "square"'),
        (picking("lot", "square", 0), 'no object picked for "square"'),
        (picking("lot", "square", 90), 'object 90 for "square", which is not a square'),
        (picking("mooring", "square", 77), 'object 77 for "square", which is not a square'),
        (picking("light", "from", 8), '"object 8" for "from"'),
        (thing("lot", square=99), "from 0 to 19"),
        (thing("lot", square=0), "cannot have one"),
        (thing("mooring", square=1) * 2, "second one for square 1"),
        (thing("lot", square=1, at='x="9" y="9"'), "square 1 is far from it"),
        (thing("land", TRIANGLE, ground="lava"), "choose one of shallows"),
        (thing("land", ground="sand"), "a polygon of 3 to 200"),
        (thing("land", TRIANGLE, ground="sand", colour="pale"), "#ff8800"),
        (thing("land", TRIANGLE, ground="rock", edge="grey"), 'no real "edge"'),
        (thing("wildlife"), "choose one of flamingo"),
        (thing("wildlife", animal="dodo"), '"dodo" for "animal"'),
        (thing("lot", square=1, wilds="cactus"), '"cactus" for "wilds"; choose one of jungle'),
        (thing("path"), "a polyline"),
        (thing("light", from_="soon"), '"soon" for "from"'),
        (thing("view"), "too small"),
        (thing("view", "", 'width="400" height="200"'), "is not used"),
        (thing("light") * 401, "over 400"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_one_is_noted_and_the_island_still_plays(tmp_path, things, note):
    assert any(note in each for each in opened(tmp_path, things)[1])


def test_a_square_that_is_picked_as_an_object_is_that_square(tmp_path):
    ids = {square.get("name"): square.get("id") for square in squares(template())}
    site = squares(template())[1].get("name")
    features, _ = opened(
        tmp_path,
        picking("lot", "square", ids["Wind Farm"]),
        picking("mooring", "square", ids[site]),
        picking("mooring", "square", 0),
    )
    assert (list(features.lots), list(features.piers), len(features.moorings)) == ([7], [1], 1)


def test_a_figure_that_is_an_object_is_noted_and_the_island_still_plays(tmp_path):
    root = template()
    set_property(squares(root)[1], "price", 80, type="object")
    island, findings = inspect_map(saved(root, tmp_path))
    assert island.board.squares[1].price == 80
    assert 'has object 80 for "price"' in findings.notes[0]


def test_a_lot_on_the_boardwalk_is_noted(tmp_path):
    square = squares(template())[1]
    place = f'x="{float(square.get("x")) + 40}" y="{float(square.get("y")) + 40}"'
    assert "lies on the boardwalk" in opened(tmp_path, thing("lot", square=1, at=place))[1][0]


@pytest.mark.parametrize("name", ["fortune-isle.tmx", "ember-atoll.tmx"])
def test_a_game_saved_on_an_island_before_it_was_redrawn_opens_on_the_new_one(name):
    old = load_island(RELEASED / name)
    layout = Layout(name, old.title, old.centres, old.square_size, old.colours, old.icons)
    assert layout.island(old.board) == load_island(MAPS / name)


def test_things_far_off_the_map_are_drawn_without_a_picture_that_reaches_them(tmp_path):
    far, huge = 'x="900000" y="-900000"', '<polygon points="0,0 -999000,5 7,999000"/>'
    things = thing("lot", at=far, square=1), thing("mooring", at=far, square=1), thing("ship", at=far)
    root = template()
    for layer in root.findall("layer"):  # drawing its tiles would take most of the time
        root.remove(layer)
    root.append(fromstring(f"<objectgroup>{''.join(things)}{thing('land', huge, ground='sand')}</objectgroup>"))
    island = load_island(saved(root, tmp_path))
    state = Game.new(island.board, decks(), 3).state
    state.owner[1], state.level[1] = 0, PIER
    layers = IslandPicture(island, GameView.of(state), PIECES).resort.layers(state, frozenset())
    assert max(max(each.art.box[2:]) for each in layers.flat if isinstance(each.art, Shape)) < 4000
