"""The pause menu."""

import pytest

from tests.support import position
from tests.support.driver import VirtualPad


@pytest.fixture
def pad(screen):
    pad = VirtualPad(screen)
    screen.open(position(), [pad, None, None])
    pad.do("menu")
    return pad


@pytest.mark.parametrize(
    ("route", "page"),
    [
        (["get-help", "help"], "help"),
        (["get-help", "advice"], "coach"),
        (["so-far", "log"], "log"),
        (["so-far", "dice"], "dice"),
        (["seats", "phones"], "phones"),
        (["settings"], "settings"),
        (["stop", "finish"], "game-over"),
        (["stop", "leave"], "title"),
    ],
)
def test_six_buttons_lead_everywhere(screen, pad, route, page):
    assert len(screen.scene.controls.all) == 6
    for name in route:
        pad.choose(name)
    assert screen.scene.name == page


def test_the_standings_switch_from_the_menu_and_by_their_own_button(screen, pad):
    pad.do("scores")
    assert (screen.scene.name, screen.match.shows_standings) == ("board", True)
    screen.choose("menu", "so-far", "scores")
    assert (screen.scene.name, screen.match.shows_standings) == ("board", False)


def test_the_menu_button_closes_a_submenu_too(screen, pad):
    pad.choose("stop")
    pad.do("menu")
    assert screen.scene.name == "board"
