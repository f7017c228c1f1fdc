"""`check-map --sketch`, and the layer that shows a sketch in Tiled."""

import shutil
from xml.etree.ElementTree import parse

import pygame
import pytest

from game.cli import main
from game.paths import MAPS
from game.storage.islands import load_island
from game.storage.islands.folder import stray_island_files
from game.storage.islands.sketches import sketch_file, sketches_shown
from game.ui.theme import PAPER
from tests.maps import needs_tiled, run_tiled, saved
from tests.maps.ring import CELL, COLUMNS, ROWS, ring_map

VIEW = '<objectgroup><object id="90" type="view" x="-400" y="-200" width="2720" height="1530"/></objectgroup>'


def sketch_layer(source="sketches/island.svg", value="true"):
    marked = f'<properties><property name="sketch" type="bool" value="{value}"/></properties>'
    return f'<imagelayer name="sketch"><image source="{source}"/>{marked}</imagelayer>'


def assert_squares_lie_on_their_objects(picture, island):
    """Just beside its icon, a Free Parking square is nearly white. The deck round it is timber."""
    assert picture.size == (COLUMNS * CELL, ROWS * CELL)
    for square in island.board.of_kind("parking"):
        x, y = island.centres[square]
        around = [picture.get_at((round(x + across), round(y))) for across in (-34, 34)]
        assert min(colour.b for colour in around) >= pygame.Color(PAPER).b, square
    assert picture.get_at((2, 2)) == pygame.Color(island.scenery.background)


@pytest.mark.parametrize("view", ["", VIEW], ids=["fitted and tilted", "with a view"])
def test_the_sketch_is_in_the_maps_own_pixels(tmp_path, view):
    file = saved(ring_map(view), tmp_path)
    assert main(["check-map", str(file), "--sketch"]) == 0
    assert_squares_lie_on_their_objects(pygame.image.load(tmp_path / "sketches" / "island.svg"), load_island(file))


@pytest.mark.e2e
@needs_tiled
def test_tiled_draws_the_sketch_under_the_squares(tmp_path):
    file = saved(ring_map(sketch_layer()), tmp_path)
    main(["check-map", str(file), "--sketch"])
    run_tiled(tmp_path, "tmxrasterizer", "--hide-layer", "squares", file, tmp_path / "tiled.png")
    picture = pygame.image.load(tmp_path / "tiled.png")
    if not picture.get_bounding_rect():
        pytest.skip("this Tiled lacks Qt's SVG plugin (on Debian: libqt5svg5)")
    assert_squares_lie_on_their_objects(picture, load_island(file))


@pytest.mark.parametrize(
    ("layer", "advice"),
    [
        ("", "Layer > New > Image Layer, set its Image to sketches/island.svg"),
        (sketch_layer("sketches/copied.svg"), "set that layer's Image to sketches/island.svg"),
        (sketch_layer(), None),
    ],
)
def test_the_command_says_what_is_left_to_do_in_tiled(tmp_path, capsys, layer, advice):
    main(["check-map", str(saved(ring_map(layer), tmp_path)), "--sketch"])
    said = capsys.readouterr().out
    assert advice in said if advice else "Tiled" not in said


@pytest.mark.parametrize("layer", [sketch_layer(), f"<group>{sketch_layer()}</group>"])
@pytest.mark.parametrize("content", [None, "not a picture"])
def test_the_game_never_reads_a_sketch(tmp_path, layer, content):
    without = load_island(saved(ring_map(), tmp_path)).scenery
    file = saved(ring_map(layer), tmp_path)
    if content:
        sketch_file(file).parent.mkdir()
        sketch_file(file).write_text(content)
    assert load_island(file).scenery == without
    assert main(["check-map", str(file)]) == 0


def test_a_layer_whose_sketch_is_unticked_is_scenery(tmp_path):
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "sky.png")
    assert len(load_island(saved(ring_map(sketch_layer("sky.png", "false")), tmp_path)).scenery.layers) == 1


def test_a_sketch_is_no_stray_even_before_it_has_a_layer(home):
    islands = home / "islands"
    shutil.copytree(MAPS / "sketches", islands / "sketches")
    main(["check-map", str(saved(ring_map(), islands)), "--sketch"])
    assert stray_island_files(islands) == []
    (islands / "island.tmx").unlink()
    assert [stray.name for stray in stray_island_files(islands)] == ["islands/sketches/island.svg"]


def test_a_map_with_a_problem_gets_no_sketch(tmp_path, capsys):
    assert main(["check-map", str(saved(ring_map(way="sideways"), tmp_path)), "--sketch"]) == 1
    assert "No sketch is made" in capsys.readouterr().out
    assert not (tmp_path / "sketches").exists()


def test_a_sketch_that_cannot_be_written_is_a_message(tmp_path, capsys):
    (tmp_path / "sketches").write_text("in the way")
    assert main(["check-map", str(saved(ring_map(), tmp_path)), "--sketch"]) == 1
    assert "island.svg: cannot be written" in capsys.readouterr().err


@pytest.mark.parametrize("sketch", sorted((MAPS / "sketches").glob("*.svg")), ids=lambda file: file.stem)
def test_a_shipped_sketch_is_shown_by_its_map_and_is_as_large(sketch):
    file = MAPS / f"{sketch.stem}.tmx"
    assert sketches_shown(file) == [sketch]
    grid, picture = parse(file).getroot(), parse(sketch).getroot()
    for side in "width", "height":
        assert int(picture.get(side)) == int(grid.get(side)) * int(grid.get(f"tile{side}"))
