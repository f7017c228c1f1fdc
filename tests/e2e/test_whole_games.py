"""From the title screen to the final count, through real input events."""

import pytest

from game.engine.cards import roles_for
from game.input.actions import KEYBOARD_MOUSE
from tests.support.driver import Family, Screen, VirtualPad


def reached_summary(screen):
    return lambda: screen.scene.name == "summary"


def test_a_whole_game_with_the_mouse_alone(screen):
    mouse = screen.mouse
    for name in "New game", "Classic", "Add a computer", "Add a computer", "Add a computer":
        mouse.choose(name)
    screen.start(mouse)
    Family(screen, [mouse]).play_until(reached_summary(screen))
    assert screen.state.bankrupt >= 0
    assert {"lobby", "roles", "board", "auction", "news", "count"} <= screen.visited
    assert "Awards" in screen.texts

    mouse.choose("Play again")
    screen.start(mouse)
    assert (screen.state.round, len(screen.match.players), screen.game_screen.devices[0]) == (1, 4, KEYBOARD_MOUSE)


@pytest.mark.parametrize("language", ["en", "nb"])
def test_classic_for_three_people_on_one_mouse_and_a_computer(language):
    screen = Screen(seed=4, language=language)
    try:
        screen.choose("new", "way-classic", "add-person", "add-person", "add-computer")
        screen.start(screen.mouse)
        screen.match.last_round = 40
        family = Family(screen, [screen.mouse])
        family.play_until(reached_summary(screen))
        assert screen.match.game.is_over and len(screen.match.people) == 3
        assert {"board", "auction", "news", "count"} <= screen.visited
        assert "close" in family.presses and not any(press.startswith("pass-") for press in family.presses)
    finally:
        screen.close()


def test_a_quick_game_for_three_on_the_keyboard_alone(screen):
    keys = screen.keyboard
    for name in "New game", "Classic", "name-0":
        keys.choose(name)
    keys.type("Åse")
    rules = "round_limit", "round_limit", "start_cash", "start_cash", "utility_factor", "ask_for_rent"
    for name in "Done", "Add a person", "Add a person", "options", *rules, "page-less", "choose_roles", "Back", "Start":
        keys.choose(name)
    for name in "artist", "chief", "mayor", "play", "begin":
        keys.choose(name)
    assert screen.state.roles == ("artist", "chief", "mayor")
    assert screen.match.players[0].name == "Åse"
    family = Family(screen, [keys])
    family.play_until(reached_summary(screen))
    assert screen.state.round == screen.state.rules.round_limit
    assert "done" in family.presses, "the artist, for one, is asked at the closing"


def test_a_whole_game_on_five_pads_with_one_replugged_in_an_auction(screen):
    pads = [VirtualPad(screen) for _ in range(5)]
    screen.to_lobby(pads[0], "tycoon")
    for pad in pads[1:]:
        pad.do("confirm")
    screen.start(pads[0])
    assert screen.game_screen.devices == [pad.device for pad in pads]

    family = Family(screen, pads)
    family.play_until(lambda: screen.find("bid-10-1"))
    auction = screen.match.game.step
    pads[1].unplug()
    screen.wait(60)
    assert "Parrot needs a controller" in screen.texts
    assert screen.match.game.step == auction, "the clock stands still"

    back = VirtualPad(screen)
    family.devices[back.device] = back
    back.choose("I am Parrot")
    screen.wait_for("bid-10-1")
    back.choose("bid-10-1")
    assert screen.match.game.step.leader == 1
    assert screen.game_screen.devices == [pad.device for pad in (pads[0], back, *pads[2:])]

    family.play_until(reached_summary(screen))
    assert screen.match.game.winners()


@pytest.mark.parametrize("way", ["quick", "junior"])
def test_two_people_play_a_whole_game_with_no_computer(screen, way):
    pads = [VirtualPad(screen) for _ in range(2)]
    screen.to_lobby(pads[0], way)
    pads[1].do("confirm")
    screen.start(pads[1])
    family, most = Family(screen, pads), 0

    def done():
        nonlocal most
        most = max(most, sum(control.focusable and control.id != "back" for control in screen.scene.controls.all))
        return screen.scene.name == "count"

    family.play_until(done)
    assert (len(screen.match.people), len(screen.match.players)) == (2, 2)
    assert set(screen.state.roles) <= set(roles_for(2))
    assert any(move.split()[1] == "build" for move in screen.match.history.moves)
    if way == "junior":
        assert most == 3
        assert not screen.visited & {"auction", "trade", "offer", "build", "debt"}
