"""Tilesets that Tiled saves in ways that are easy to misread."""

import pygame
import pytest

from game.present.island.tiles.terrain import Terrain
from game.storage.islands import load_island
from tests.maps import needs_tiled, run_tiled, saved
from tests.maps.ring import one_cell, ring_map

EMPTY = '<tileset firstgid="1" name="empty" tilewidth="1" tileheight="1" tilecount="0" columns="0"/>'
SHEET = '<image source="lime.png" width="64" height="64"/>'
LIME = f'<tileset firstgid="1" name="lime" tilewidth="32" tileheight="32">{SHEET}</tileset>'
WITHOUT_TILES = {
    "a collection": EMPTY,
    "two collections": EMPTY * 2,
    "a file": '<tileset firstgid="1" source="empty.tsx"/>',
    "a file that is gone": '<tileset firstgid="1" source="gone.tsx"/>',
    "an image smaller than a tile": f'<tileset firstgid="1" tilewidth="99" tileheight="99">{SHEET}</tileset>',
}


@pytest.fixture
def folder(tmp_path):
    image = pygame.Surface((64, 64))
    image.fill("lime")
    pygame.image.save(image, tmp_path / "lime.png")
    (tmp_path / "empty.tsx").write_text(EMPTY.replace('firstgid="1" ', ""))
    return tmp_path


def lime_areas(picture):
    return pygame.mask.from_threshold(picture, "lime", (9, 9, 9, 255)).get_bounding_rects()


def drawn(file):
    picture = pygame.Surface((400, 400), depth=32)
    Terrain(load_island(file), picture.size, 1, (0, 0)).draw(picture, 0)
    return lime_areas(picture)


@pytest.mark.parametrize("case", WITHOUT_TILES)
def test_a_tileset_with_no_tiles_leaves_its_firstgid_to_the_next(folder, case):
    assert drawn(saved(ring_map(WITHOUT_TILES[case] + LIME + one_cell(1)), folder)) == [(128, 128, 32, 32)]


def test_a_tileset_with_no_tiles_may_come_last(folder):
    last = EMPTY.replace('firstgid="1"', 'firstgid="5"')
    assert drawn(saved(ring_map(LIME + last + one_cell(4)), folder)) == [(128, 128, 32, 32)]


@pytest.mark.e2e
@needs_tiled
def test_tiled_saves_a_shared_firstgid_and_draws_it_as_the_game_does(folder):
    apart = ring_map(EMPTY + LIME.replace('firstgid="1"', 'firstgid="7"') + one_cell(7))
    again = folder / "again.tmx"
    run_tiled(folder, "tiled", "--export-map", "tmx", saved(apart, folder), again)
    assert again.read_text("utf-8").count('firstgid="1"') == 2
    run_tiled(folder, "tmxrasterizer", "--no-smoothing", again, folder / "tiled.png")
    assert drawn(again) == lime_areas(pygame.image.load(folder / "tiled.png")) == [(128, 128, 32, 32)]


@pytest.mark.parametrize("tiles", [SHEET, f'<tile id="0">{SHEET}</tile>'], ids=["sheet", "collection"])
@pytest.mark.parametrize(
    ("layer", "area"),
    [
        (one_cell(1), (128 + 16, 128 - 8, 32, 32)),
        ('<objectgroup><object gid="1" x="100" y="200" width="64" height="64"/></objectgroup>', (132, 120, 64, 64)),
        ('<objectgroup><object gid="1" x="100" y="200" width="128" height="32"/></objectgroup>', (164, 160, 128, 32)),
    ],
    ids=["cell", "object", "stretched object"],
)
def test_a_tile_that_is_fitted_to_the_grid_has_its_offset_fitted_too(folder, tiles, layer, area):
    fitted = 'firstgid="1" tilewidth="64" tileheight="64" tilerendersize="grid"'
    tileset = f'<tileset {fitted}><tileoffset x="32" y="-16"/>{tiles}</tileset>'
    assert drawn(saved(ring_map(tileset + layer), folder)) == [area]
