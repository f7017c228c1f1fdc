"""The real command line, in a process of its own."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from game import __version__
from tests.support import ROOT

pytestmark = pytest.mark.e2e
THREE = [{}, {}, {}]


@pytest.fixture
def command(tmp_path):
    """Runs main.py from another folder, which is the test's own."""

    def run(*words, **variables):
        result = subprocess.run(
            [sys.executable, ROOT / "main.py", *words],
            cwd=tmp_path,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1", **variables},
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in result.stderr
        return result

    return run


def write(folder, name, **scenario):
    (folder / name).write_text(json.dumps({"players": THREE, **scenario}), "utf-8")
    return name


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_help_names_every_command_and_flag(command):
    result = command("--help")
    assert result.returncode == 0
    for word in "scenario", "simulate", "check-map", "bench", "--map", "--open", "--demo", "--shots", "--lang":
        assert word in result.stdout


def test_version(command):
    result = command("--version")
    assert (result.returncode, result.stdout) == (0, f"Fortune Isle {__version__}\n")


@pytest.mark.parametrize("words", ["--help", "--version", "simulate --help", "bench --help"])
def test_commands_without_a_map_do_not_load_pygame(command, words):
    result = command(*words.split(), PYTHONVERBOSE="1")
    assert result.returncode == 0
    assert "import 'game.cli'" in result.stderr
    assert "import 'pygame" not in result.stderr


@pytest.mark.parametrize("words", ["--dance", "scenario", "--lang xx", "--seed x", "--demo --open a.json"])
def test_a_wrong_flag_shows_the_usage(command, words):
    result = command(*words.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("usage:")


def test_scenario_prints_a_line_of_json_for_each_file(command, tmp_path):
    taxed = write(tmp_path, "taxed.json", dice=[[2, 2]], moves=["0 roll"], expect={"square": [4, 0, 0]})
    result = command("scenario", taxed, write(tmp_path, "øy.json"))
    assert (result.returncode, result.stderr) == (0, "")
    assert [(line["file"], line["cash"][0]) for line in lines(result)] == [("taxed.json", 1300), ("øy.json", 1500)]


def test_scenario_fails_but_plays_the_other_files(command, tmp_path):
    result = command(
        "scenario",
        "missing.json",
        write(tmp_path, "refused.json", moves=["1 roll"]),
        write(tmp_path, "unmet.json", expect={"turn": 2}),
        write(tmp_path, "impossible.json", dice=[[7, 1]]),
        write(tmp_path, "good.json"),
    )
    *broken, good = lines(result)
    assert result.returncode == 1
    assert "error" not in good
    for line, cause in zip(broken, ["cannot be read", "1 roll", "turn", "dice[0]"], strict=True):
        assert line["file"] in line["error"]
        assert cause in line["error"]


@pytest.mark.parametrize(
    "words",
    ["--scenario FILE", "--open FILE", "--map FILE", "--map FILE --demo --shots shots", "scenario --map FILE a.json"],
)
@pytest.mark.parametrize(("content", "cause"), [(None, "cannot be read"), ("", "is empty"), ("<{", "line 1")])
def test_a_broken_file_is_a_message_with_its_name_and_the_cause(command, tmp_path, words, content, cause):
    if content is not None:
        (tmp_path / "broken.file").write_text(content, "utf-8")
    result = command(*words.replace("FILE", "broken.file").split())
    assert result.returncode == 1
    assert "broken.file" in result.stderr
    assert cause in result.stderr


def test_a_scenario_with_a_refused_move_does_not_open(command, tmp_path):
    result = command("--scenario", write(tmp_path, "refused.json", moves=["1 roll"]))
    assert result.returncode == 1
    assert 'refused.json: move 1 "1 roll" was refused' in result.stderr


def test_a_console_that_cannot_show_a_name_still_gets_the_message(command):
    result = command("--map", "øy.tmx", PYTHONIOENCODING="ascii")
    assert result.returncode == 1
    assert "y.tmx: cannot be read" in result.stderr


def test_an_unwritable_shots_folder_is_a_message(command, tmp_path):
    (tmp_path / "taken").write_text("a file is in the way", "utf-8")
    result = command("--demo", "--shots", "taken/shots")
    assert result.returncode == 1
    assert "shots: cannot be written to" in result.stderr


def test_the_demo_plays_a_whole_game_and_saves_its_screens(command, tmp_path, home):
    result = command("--demo", "--seed", "1", "--shots", "new/shots")
    assert result.returncode == 0, result.stderr
    files = [tmp_path / "new" / "shots" / f"{name}.png" for name in ("board", "auction", "build", "news", "count")]
    assert len({file.read_bytes() for file in files}) == len(files)
    for file in files:
        picture = pygame.image.load(file)
        assert picture.size == (1920, 1080)
        assert len({tuple(picture.get_at((x, y))) for x in range(0, 1920, 40) for y in range(0, 1080, 40)}) > 20
    assert not home.exists()
