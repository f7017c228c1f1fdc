"""A player's map with a music file and a stories file of its own."""

import json
import shutil

import pytest

from game.cli import main
from game.paths import ASSETS
from game.storage.files import FileProblem
from game.storage.islands import load_island
from game.storage.islands.folder import stray_island_files
from tests.maps import saved
from tests.maps.ring import ring_map

JAM = {"id": "jam", "headline": "Best jam", "text": "{name} wins.", "effects": [{"cash": 50}]}


@pytest.fixture
def islands(home):
    folder = home / "islands"
    (folder / "sound").mkdir(parents=True)
    shutil.copy(ASSETS / "sounds" / "jingle.ogg", folder / "sound" / "Vår sang.ogg")
    (folder / "tales.json").write_text(json.dumps({"luck": [JAM]}))
    saved(ring_map(music="sound/Vår sang.ogg", stories="tales.json"), folder)
    return folder


def checked(capsys):
    return main(["check-map", "island.tmx"]), capsys.readouterr().out


def reasons(folder):
    return {stray.name: stray.reason for stray in stray_island_files(folder)}


def test_both_are_used_and_neither_is_a_stray(islands, capsys):
    character = load_island(islands / "island.tmx").character
    assert character.music.samefile(islands / "sound" / "Vår sang.ogg")
    assert [card.headline for card in character.stories["luck"]] == ["Best jam"]
    assert reasons(islands) == {}
    status, said = checked(capsys)
    assert status == 0
    assert "stories: 1 of its own" in said
    assert "not used" not in said
    assert "cannot be played" not in said


def test_those_that_no_map_names_are_said_to_be_unused(islands):
    saved(ring_map(music="board"), islands)
    (islands / "export.json").write_text('{"compressionlevel": -1, "type": "map"}')
    assert reasons(islands) == {
        "islands/sound/Vår sang.ogg": "not_linked",
        "islands/tales.json": "not_linked",
        "islands/export.json": "json_map",
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"luck": [', "line 1"),
        (json.dumps({"lucky": [JAM]}), "lucky"),
        (json.dumps({"luck": [JAM | {"scene": ["mars"]}]}), 'unknown set "mars"'),
    ],
)
def test_broken_stories_are_the_maps_problem_and_no_stray(islands, text, cause):
    (islands / "tales.json").write_text(text)
    with pytest.raises(FileProblem, match=rf"tales\.json.*{cause}"):
        load_island(islands / "island.tmx")
    assert reasons(islands) == {}


def test_missing_stories_are_the_maps_problem(islands):
    (islands / "tales.json").unlink()
    with pytest.raises(FileProblem, match=r'needs the file "tales\.json"'):
        load_island(islands / "island.tmx")


def test_broken_music_is_a_note_and_no_stray(islands, capsys):
    (islands / "sound" / "Vår sang.ogg").write_text("la la la")
    status, said = checked(capsys)
    assert status == 0
    assert "Vår sang.ogg, cannot be played" in said
    assert reasons(islands) == {}


def test_missing_music_is_a_note(islands, capsys):
    (islands / "sound" / "Vår sang.ogg").unlink()
    status, said = checked(capsys)
    assert status == 0
    assert "the usual music is played" in said
