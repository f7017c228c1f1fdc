"""A map is found by its bare name, by every command."""

import pytest

from game import paths
from game.cli import build_parser, main
from game.cli.map_names import find_map
from tests.maps import saved
from tests.maps.ring import ring_map

WITH_A_MAP = ["--map NAME", "--map NAME simulate", "simulate --map NAME", "bench --map NAME", "scenario --map NAME a"]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    folder = tmp_path / "here"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


def test_check_map_finds_a_map_in_the_data_folder(home, capsys):
    saved(ring_map(title="Mine"), home / "islands", "my-island.tmx")
    assert main(["check-map", "my-island.tmx"]) == 0
    assert "Mine is ready to play" in capsys.readouterr().out


@pytest.mark.parametrize("words", WITH_A_MAP)
@pytest.mark.parametrize("name", ["my-island.tmx", "my-island"])
def test_every_command_finds_it(home, words, name):
    file = saved(ring_map(), home / "islands", "my-island.tmx")
    assert build_parser().parse_args(words.replace("NAME", name).split()).map == file


def test_the_nearest_map_of_that_name_is_taken(home, here):
    name = paths.DEFAULT_MAP.name
    assert find_map(name) == paths.DEFAULT_MAP
    for folder in home / "islands", here:
        file = saved(ring_map(), folder, name)
        assert find_map(name).samefile(file)


def test_a_name_with_a_folder_means_only_that_file(home, capsys):
    saved(ring_map(), home / "islands", "my-island.tmx")
    assert main(["check-map", "./my-island.tmx"]) == 1
    assert "cannot be read" in capsys.readouterr().out


def test_naming_the_default_map_is_not_the_same_as_naming_none():
    assert build_parser().parse_args([]).map is paths.DEFAULT_MAP
    assert build_parser().parse_args(["simulate"]).map is paths.DEFAULT_MAP
    assert build_parser().parse_args(["--map", paths.DEFAULT_MAP.name]).map is not paths.DEFAULT_MAP


@pytest.mark.parametrize("words", [*WITH_A_MAP, "check-map NAME"])
def test_a_name_that_is_nowhere_says_where_it_was_looked_for(home, capsys, words):
    assert main(words.replace("NAME", "atlantis.tmx").split()) == 1
    message = capsys.readouterr().err
    assert message.startswith("atlantis.tmx: cannot be read: no such map")
    assert str(home / "islands") in message
    assert "fortune-isle" in message
