"""Edits to the file of ways, as New game and the command line meet them."""

import json
from types import SimpleNamespace

import pytest

from game import paths
from game.cli import main
from game.storage import ways
from tests.e2e.test_layout import faults
from tests.support.phones import FakePhone

SPRINT = {"rules": {"round_limit": 8}, "minutes": 9}


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Takes the ways to add or replace, or the file's whole text."""

    def write(change):
        shipped = json.loads((paths.ASSETS / "ways.json").read_text())
        (tmp_path / "ways.json").write_text(change if isinstance(change, str) else json.dumps(shipped | change))
        monkeypatch.setattr(ways, "paths", SimpleNamespace(**vars(paths) | {"ASSETS": tmp_path}))
        ways.load_ways.cache_clear()

    yield write
    ways.load_ways.cache_clear()


@pytest.mark.parametrize(("count", "large"), [(1, False), (3, True)])
def test_added_ways_are_offered_and_fit(screen, edit, home, count, large):
    screen.app.settings.large_text = large
    (home / "events").mkdir(parents=True)
    (home / "events" / "stray.txt").touch()
    edit({f"sprint {number}": SPRINT for number in range(count)})
    screen.choose("new")
    screen.wait_for("way-junior")
    assert {"Sprint 0", "Over in 8 rounds", "About 9 min"} <= set(screen.texts)
    assert faults(screen, "ways") == []
    assert [way["label"] for way in FakePhone(screen).controls][5:-2] == [f"Sprint {n}" for n in range(count)]
    screen.choose(f"way-sprint {count - 1}")
    assert screen.setup.rules.round_limit == 8


def test_a_ninth_way_is_on_the_next_page(screen, edit):
    edit({f"sprint {number}": SPRINT for number in range(5)})
    screen.choose("new", "page-more", "way-sprint 4")
    assert screen.setup.way == "sprint 4"


def test_a_way_without_minutes_shows_no_time(screen, edit):
    edit('{"quick": {}}')
    screen.choose("new")
    screen.wait_for("way-quick")
    assert not any("About" in text for text in screen.texts)


@pytest.mark.parametrize(
    ("change", "cause", "left"),
    [
        ({"tycoon": {"rules": {"start_cash": "lots"}}}, "tycoon.rules.start_cash must be", 4),
        ({"classic": {"minutes": 0}}, "classic.minutes must be", 5),
        ({" ": {}}, "a way has no name", 5),
        ('{"classic": {},}', "is not JSON", 1),
        ("[]", "the file must be an object", 1),
    ],
)
def test_a_fault_is_named_and_the_other_ways_are_offered(screen, edit, change, cause, left):
    edit(change)
    screen.choose("new")
    screen.wait_for("ok")
    assert any(f"ways.json: {cause}" in text for text in screen.texts)
    screen.choose("ok")
    screen.wait_for("way-classic")
    assert sum(control.id.startswith("way-") for control in screen.scene.controls.all) == left


def test_the_command_line_takes_an_added_way_in_any_case_and_names_a_fault(edit, capsys):
    words = ["simulate", "--games", "1", "--jobs", "1", "--json", "--way", "sprint"]
    edit({"Sprint": SPRINT})
    assert main(words) == 0
    assert json.loads(capsys.readouterr().out)["rules"]["round_limit"] == 8
    edit({"sprint": {"minutes": "long"}})
    assert main(words) == 1
    assert "ways.json: sprint.minutes must be a whole number" in capsys.readouterr().err
