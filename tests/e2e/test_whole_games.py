"""From the title screen to the final count, through real input events."""

from game.input.actions import KEYBOARD_MOUSE
from game.scenes.menus.tutorial import LESSONS
from tests.support.driver import Family, VirtualPad


def reached_summary(screen):
    return lambda: screen.scene.name == "summary"


def test_a_whole_game_with_the_mouse_alone(screen):
    mouse = screen.mouse
    for name in "New game", "Add a computer", "Add a computer", "Add a computer", "Start", "Let's play!":
        mouse.choose(name)
    Family(screen, [mouse]).play_until(reached_summary(screen))
    assert screen.state.bankrupt >= 0
    assert {"lobby", "roles", "board", "auction", "news", "count"} <= screen.visited
    assert "Awards" in screen.texts

    mouse.choose("Play again")
    mouse.choose("Let's play!")
    assert (screen.state.round, len(screen.match.players), screen.game_screen.devices[0]) == (1, 4, KEYBOARD_MOUSE)


def test_a_quick_game_for_three_on_the_keyboard_alone(screen):
    keys = screen.keyboard
    for name in "New game", "name-0":
        keys.choose(name)
    keys.type("Åse")
    for name in (
        "Done",
        "Add a person",
        "Add a person",
        "House rules",
        "length",
        "length",
        "cash",
        "cash",
        "utilities",
        "ask",
        "roles",
        "Back",
        "Start",
    ):
        keys.choose(name)
    for name in "artist", "chief", "mayor", "play":
        keys.choose(name)
    assert screen.state.roles == ("artist", "chief", "mayor")
    assert screen.match.players[0].name == "Åse"
    family = Family(screen, [keys])
    family.play_until(reached_summary(screen))
    assert screen.state.round == screen.state.rules.round_limit
    assert family.presses.count("done") == 3, "everyone is asked at the closing"


def test_a_whole_game_on_five_pads_with_one_replugged_in_an_auction(screen):
    pads = [VirtualPad(screen) for _ in range(5)]
    pads[0].choose("New game")
    for pad in pads[1:]:
        pad.do("confirm")
    for name in "House rules", "length", "Back", "Start", "Let's play!":
        pads[0].choose(name)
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


def test_the_guided_game_goes_through_every_lesson_to_the_count(screen):
    mouse = screen.mouse
    mouse.choose("Learn to play")
    mouse.choose("A guided first game")
    family = Family(screen, [mouse])
    family.play_until(lambda: screen.scene.screen.number == 3 and screen.find("trade"))
    for name in "trade", "deed-21", "deed-8", "more-0", "more-0", "offer":
        mouse.choose(name)
    family.play_until(lambda: screen.find("roll"))
    assert screen.state.owner[8] == 0, "the trade that the host suggests is accepted"
    family.play_until(lambda: screen.scene.name == "count")
    assert screen.scene.screen.number == len(LESSONS) - 1
    assert {"news", "trade", "build", "debt"} <= screen.visited
    assert screen.match.game.winners() == (0,)
