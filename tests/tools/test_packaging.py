"""The set-up script and the desktop entry. CI builds the wheel and plays from it."""

import configparser
import os
import shutil
import subprocess
import sys
import tomllib

import pygame
import pytest

from game.app.window import start_sdl
from tests.support import ROOT
from tools import run, standalone

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.fixture
def checkout(tmp_path):
    """The set-up script in a project that needs no packages, and whose game prints what it was given."""
    folder = tmp_path / "min øy"
    (folder / "tools").mkdir(parents=True)
    shutil.copy(run.__file__, folder / "tools")
    (folder / "requirements.txt").write_text("# nothing\n", "utf-8")
    (folder / "requirements-dev.txt").write_text("-r requirements.txt\n", "utf-8")
    (folder / "main.py").write_text("import sys; print(sys.argv[1:]); sys.exit(7)", "utf-8")
    (folder / "pytest.py").write_text("import sys; print(sys.argv[1:])", "utf-8")
    return folder


def launch(checkout, *words, **variables):
    return subprocess.run(
        [sys.executable, checkout / "tools" / "run.py", *words],
        cwd=checkout.parent,
        env={**os.environ, "PIP_NO_INDEX": "1", "PYTHONIOENCODING": "utf-8", **variables},
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.e2e
def test_requirements_are_installed_once_and_again_when_they_change(checkout):
    first = launch(checkout, "test", "-k", "rent")
    assert "Installing requirements-dev.txt" in first.stderr
    assert first.stdout == "['-n', 'logical', '--dist', 'worksteal', '-k', 'rent']\n"

    played = launch(checkout, "play", "--seed", "1")
    assert (played.returncode, played.stdout, played.stderr) == (7, "['--seed', '1']\n", "")

    (checkout / "requirements.txt").write_text("# changed\n", "utf-8")
    assert "Installing requirements.txt" in launch(checkout, "play").stderr
    assert "Installing requirements-dev.txt" in launch(checkout, "test").stderr


@pytest.mark.e2e
def test_a_failed_install_is_explained_and_tried_again(checkout):
    (checkout / "requirements.txt").write_text("./missing.whl\n", "utf-8")
    for _ in range(2):
        result = launch(checkout, "play")
        assert (result.returncode, result.stdout) == (1, "")
        assert "requirements.txt could not be installed" in result.stderr


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_that_cannot_make_environments_is_explained(checkout, tmp_path, module):
    (tmp_path / f"{module}.py").write_text("raise SystemExit(1)", "utf-8")
    result = launch(checkout, "play", PYTHONPATH=str(tmp_path))
    assert result.returncode == 1
    assert "apt install python3-venv" in result.stderr


def test_an_old_python_is_explained(monkeypatch):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match=r"needs Python 99\.0 or newer, and this is 3\."):
        run.main(["play"])


def test_the_script_and_the_wheel_ask_for_the_same_python():
    assert PROJECT["requires-python"] == ">={}.{}".format(*run.OLDEST_PYTHON)


def test_an_unknown_command_shows_the_usage_and_installs_nothing(checkout):
    result = launch(checkout, "dance")
    assert result.returncode == 2
    assert result.stderr.startswith("usage:")
    assert not (checkout / ".venv").exists()


def test_the_desktop_entry_starts_the_installed_command_and_has_the_windows_icon():
    parser = configparser.ConfigParser()
    parser.read(ROOT / "packaging" / "fortune-isle.desktop", "utf-8")
    entry = parser["Desktop Entry"]
    assert entry["Exec"] in PROJECT["scripts"]
    assert (ROOT / "packaging" / f"{entry['Icon']}.svg").read_text("utf-8") == standalone.ICON.read_text("utf-8")


def test_the_window_belongs_to_the_desktop_entry_whatever_the_script_is_called(monkeypatch):
    monkeypatch.setenv("SDL_VIDEO_X11_WMCLASS", "main.py")  # as importing pygame leaves it
    start_sdl(headless=True)
    entry = (ROOT / "packaging" / "fortune-isle.desktop").read_text("utf-8").splitlines()
    assert f"StartupWMClass={os.environ['SDL_VIDEO_X11_WMCLASS']}" in entry


def test_the_wheel_and_the_stand_alone_game_take_the_assets_and_maps_whole(tmp_path):
    """So a new folder in them, such as the islands' stories, needs no entry of its own."""
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    flags = standalone.pyinstaller_flags(tmp_path / "icon.png", tmp_path, tmp_path)
    for folder in "assets", "maps":
        assert wheel["force-include"][folder] == f"game/{folder}"
        assert f"--add-data={ROOT / folder}{os.pathsep}{folder}" in flags


def test_the_stand_alone_icon_is_rendered_at_full_size(tmp_path):
    standalone.render_icon(tmp_path / "icon.png")
    icon = pygame.image.load(tmp_path / "icon.png")
    assert icon.size == (256, 256)
    assert icon.get_bounding_rect().width > 200
