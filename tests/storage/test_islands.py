"""The shipped maps hold the boards they should, and a broken map is refused with its cause."""

import csv
import math
import shutil
from pathlib import Path

import pytest

from game.engine.board import ATTRACTION_LEVELS
from game.paths import ASSETS, DEFAULT_MAP, MAPS
from game.storage.files import FileProblem
from game.storage.islands import load_island


def edited(folder: Path, old: str, new: str) -> Path:
    """A copy of the first island with one piece of its text replaced."""
    text = DEFAULT_MAP.read_text(encoding="utf-8")
    assert old in text
    shutil.copytree(MAPS / "tiles", folder / "tiles")
    path = folder / "edited.tmx"
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return path


def test_fortune_isle_has_the_figures_of_the_rules() -> None:
    with (Path(__file__).parent.parent / "board.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row, square in zip(rows, load_island(DEFAULT_MAP).board.squares, strict=True):
        assert (square.kind, square.group) == (row["kind"], row["group"])
        assert (square.name, square.name_in("nb")) == (row["name_en"], row["name_nb"])
        for figure in ("price", "mortgage", "house", "tokens_mortgaged"):
            assert getattr(square, figure) == int(row[figure] or 0)
        if square.kind == "site":
            assert square.rents == tuple(int(row[f"rent{level}"]) for level in range(6))
            assert square.tokens[:6] == tuple(int(row[f"tokens{level}"]) for level in range(6))
            for attraction, level in ATTRACTION_LEVELS.items():
                assert square.tokens[level] == int(row[f"tokens_{attraction}"])


@pytest.mark.parametrize(("name", "size"), [("fortune-isle", 40), ("ember-atoll", 24), ("template", 23)])
def test_a_shipped_island_is_complete(name: str, size: int) -> None:
    island = load_island(MAPS / f"{name}.tmx")
    assert island.board.size == size
    assert island.title_in("nb") != island.title
    assert all(square.translations for square in island.board.squares)
    assert all(len(sites) >= 2 for sites in island.board.groups.values())
    assert {"ship", "offshore"} <= set(island.marks)
    assert all((ASSETS / "art" / "squares" / f"{icon}.svg").is_file() for icon in island.icons.values())
    assert all(picture.path.is_file() for tile in island.scenery.tiles.values() for picture in tile.frames)
    on_the_ground = [(x, y / (0.76 if island.features.views else 1)) for x, y in island.centres]
    ring = [on_the_ground[square] for square in island.board.track.ring()]
    gaps = [math.dist(ring[place - 1], centre) for place, centre in enumerate(ring)]
    assert 84 <= min(gaps) <= max(gaps) < min(gaps) * 1.05


def test_a_price_changed_in_the_map_changes_the_board(tmp_path: Path) -> None:
    path = edited(tmp_path, 'name="price" type="int" value="60"', 'name="price" type="int" value="75"')
    assert load_island(path).board.squares[1].price == 75


def test_a_site_can_give_its_group_a_colour(tmp_path: Path) -> None:
    group = '<property name="group" value="brown"/>'
    path = edited(tmp_path, group, group + '<property name="colour" type="color" value="#ff12AB34"/>')
    assert load_island(path).colours == {"brown": "#12ab34"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('<property name="price" type="int" value="60"/>', "", "Driftwood Flats.*price"),
        ('name="price" type="int" value="60"', 'name="price" value="cheap"', "Driftwood Flats.*cheap"),
        ('name="kind" value="site"', 'name="kind" value="castle"', "Driftwood Flats.*kind"),
        ('name="number" type="int" value="2"', 'name="number" type="int" value="1"', "number 1"),
        ('name="kind" value="jail"', 'name="kind" value="parking"', "jail"),
        ("tiles/scenery.tsx", "tiles/lost.tsx", "lost.tsx"),
        ("</map>", "", "not a Tiled map"),
    ],
)
def test_a_broken_map_is_refused_with_its_name_and_the_cause(tmp_path: Path, old: str, new: str, cause: str) -> None:
    with pytest.raises(FileProblem, match=rf"(?s)edited\.tmx.*{cause}"):
        load_island(edited(tmp_path, old, new))
