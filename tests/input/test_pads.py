"""Real SDL pads: joining, ownership, sticks, unknown joysticks and the live auction."""

import pygame
import pytest

from game.input.actions import ACTIONS, KEYBOARD_MOUSE
from game.input.bindings import family_of, printed_on
from game.match.clock import CLOCK_SECONDS, OPENING_SECONDS
from game.storage.settings import SettingsFile
from tests.support import play, position
from tests.support.driver import VirtualPad


@pytest.fixture
def pads(screen):
    return [VirtualPad(screen) for _ in range(3)]


def auction(screen, devices, *players):
    game = position(*players, dice=[[4, 5]])
    play(game, "0 roll", "0 decline")
    screen.open(game, devices)
    return game


def test_one_pad_that_shows_up_as_two_takes_one_seat(screen, pads):
    screen.to_lobby(screen.mouse)
    for _ in range(2):
        for down in True, False:
            for twin in pads[:2]:
                twin.hold(twin.number_of("alt"), down)
            screen.frame()
    assert [chair.device for chair in screen.setup.chairs] in ([KEYBOARD_MOUSE, twin.device] for twin in pads[:2])


def test_back_leaves_the_chair_and_then_the_lobby(screen, pads):
    screen.to_lobby(pads[0])
    pads[1].do("confirm")
    for pad, chairs in (pads[1], 1), (pads[1], 1), (pads[0], 0):
        pad.do("back")
        assert (screen.scene.name, len(screen.setup.chairs)) == ("lobby", chairs)
    pads[0].do("back")
    assert screen.scene.name == "title"


def test_a_repeated_arrival_is_harmless(screen, pads):
    pygame.event.post(pygame.event.Event(pygame.JOYDEVICEADDED, device_index=0))
    pygame.event.post(pygame.event.Event(pygame.JOYDEVICEADDED, device_index=9))
    screen.frame()
    assert sorted(screen.app.devices.pads) == [pad.device for pad in pads]


def test_stick_noise_takes_no_focus_and_a_held_stick_repeats(screen, pads):
    def focus():
        return screen.scene.controls.focused(pads[0].device).id

    for value in 0.1, -0.2, 0.3, 0.5, 0:
        pads[0].tilt(1, value)
    assert (focus(), screen.app.ui.latest) == ("new", KEYBOARD_MOUSE)
    for value in 0.9, 0.5, 0.9:
        pads[0].tilt(1, value)
    assert focus() == "voyage"
    screen.wait(0.5)
    assert focus() in ("fame", "settings")


def test_a_pad_acts_only_for_its_own_seat(screen, pads):
    game = position({"square": 25, "deeds": {"1": "bare"}}, {"role": "chief"}, dice=[[2, 3]])
    play(game, "0 offer 1 1 10K")
    screen.open(game, pads)
    for owner, wanted in (pads[1], "accept"), (pads[0], "roll"), (pads[1], "pardon"):
        screen.wait_for(wanted)
        before = game.state.copy()
        for intruder in {*pads} - {owner}:
            for action in "confirm", "alt", "back", "right", "confirm":
                intruder.do(action)
        screen.mouse.choose(wanted)
        assert game.state == before
        owner.choose(wanted)
        assert game.state != before


def test_a_name_is_entered_with_a_pad(screen, pads):
    screen.to_lobby(pads[0])
    for name in "name-0", "letter-Å", "letter-S", "letter-X", "erase", "letter-E", "Done":
        pads[0].choose(name)
    assert screen.setup.chairs[0].player.name == "Åse"


def test_an_unknown_joystick_is_mapped_and_remembered(screen):
    stick = VirtualPad(screen, known=False)
    stick.tap(0)
    assert "Up" in screen.texts
    for direction in pygame.HAT_UP, pygame.HAT_DOWN, pygame.HAT_LEFT, pygame.HAT_RIGHT:
        for value in direction, 0:
            stick.sdl.SDL_JoystickSetVirtualHat(stick.handle, 0, value)
            screen.wait(0.2)
    for button in 7, 8, 1, 2, 7, 7, 3, *[7] * (len(ACTIONS) - 11):
        stick.tap(button)
    for hat, button in (pygame.HAT_RIGHT, 8), (pygame.HAT_UP, 7):
        for value in hat, 0:
            stick.sdl.SDL_JoystickSetVirtualHat(stick.handle, 0, value)
            screen.wait(0.2)
        stick.tap(button)
    screen.wait_for("new")
    for _ in range(2):
        screen.wait(1.5)
        stick.tap(7)
    assert screen.setup.chairs[0].device == stick.device
    screen.wait_for_files()
    remembered = SettingsFile().values.bindings[screen.app.devices.scheme(stick.device)]
    assert (remembered["hat0 up"], remembered["button 8"], remembered["button 4"]) == ("up", "confirm", "menu")


def test_a_trigger_at_rest_on_an_unknown_joystick_is_no_press(screen):
    stick = VirtualPad(screen, known=False)
    stick.tap(0)
    # An axis that the virtual stick lacks, since it has already reported its own as centred.
    for value, asked in (-1.0, "Up"), (-0.9, "Up"), (0.8, "Down"):
        pygame.event.post(pygame.event.Event(pygame.JOYAXISMOTION, instance_id=stick.device, axis=7, value=value))
        screen.wait(0.3)
        assert asked in screen.texts


@pytest.mark.parametrize(
    ("name", "guid", "confirm"),
    [
        ("Xbox Series X Controller", "030000005e040000120b000000000000", "A"),
        ("Wireless Controller", "030000004c050000e60c000000000000", "cross"),
        ("PS4 Controller", "00000000000000000000000000000000", "cross"),
        ("Pro Controller", "030000007e0500000920000000000000", "A"),
    ],
)
def test_each_make_of_pad_has_its_own_glyphs(name, guid, confirm):
    assert printed_on(family_of(name, guid), "a") == confirm


def test_the_clock_is_reset_by_a_bid_and_sells_when_it_runs_out(screen, pads):
    game = auction(screen, pads)
    screen.wait(OPENING_SECONDS - 2)
    pads[2].do("alt")
    screen.wait(CLOCK_SECONDS - 1)
    assert "Going twice…" in screen.texts
    screen.wait(2)
    assert (game.state.owner[9], game.state.cash[2]) == (2, 1450)


def test_a_press_never_bids_more_than_was_shown(screen, pads):
    game = auction(screen, pads)
    assert screen.control("bid-10-1").label == "10K"
    pads[0].do("alt")
    pads[1].do("confirm")
    assert (game.step.leader, game.step.high_bid) == (0, 50)
    screen.wait(0.5)
    assert screen.control("bid-10-1").label == "60K"
    pads[1].do("confirm")
    assert (game.step.leader, game.step.high_bid) == (1, 60)


def test_a_shared_device_has_a_paddle_for_each_seat_and_no_clock(screen):
    game = auction(screen, [screen.mouse] * 3, {"cash": 20, "deeds": {"5": "bare"}})
    screen.wait(60)
    assert game.step.bidders == (0, 1, 2)
    assert "Needs a mortgage" in screen.texts
    for name in "other-1", "digit-7-1", "digit-3-1", "ok-1", "pass-0", "pass-2":
        screen.mouse.choose(name)
    assert (game.state.owner[9], game.state.cash[1]) == (1, 1427)


def test_pads_rumble_on_a_turn_an_outbid_and_rent(screen, pads, monkeypatch):
    felt = []
    monkeypatch.setattr(screen.app.devices, "rumble", lambda device, *_: felt.append(device))
    game = auction(screen, pads)
    game.state.luck.scripted_dice = ((4, 5),)
    pads[0].do("confirm")
    screen.wait(0.5)
    pads[2].do("confirm")
    assert felt == [pads[0].device]
    for pad in pads[:2]:
        pad.do("back")
    screen.wait_for("roll")
    pads[1].do("confirm")
    screen.wait_for("roll")
    assert felt == [pads[seat].device for seat in (0, 1, 1, 2, 2)]


def test_a_computer_takes_over_and_a_person_takes_the_seat_back(screen, pads):
    game = position(dice=[[4, 6]] * 3)
    screen.open(game, pads)
    pads[0].do("menu")
    for name in "seats", "give-0", "Back", "resume":
        pads[0].choose(name)
    screen.wait_until(lambda: game.state.turn == 1)
    pads[0].do("menu")
    for name in "seats", "take-0":
        pads[0].choose(name)
    assert (screen.match.players[0].computer, screen.game_screen.devices[0]) == (None, pads[0].device)


def test_while_one_types_a_bid_the_others_bid_and_the_clock_runs(screen, pads):
    game = auction(screen, [*pads[:2], None])
    for name in "other-0", "digit-4-0", "digit-0-0":
        pads[0].choose(name)
    assert game.step.leader == 2, "the computer did not wait"
    pads[1].choose("bid-50-1")
    assert "1 bid" in " ".join(screen.match.history.moves)
    assert screen.match.clock.running
    for name in "digit-0-0", "ok-0":
        pads[0].choose(name)
    assert (game.step.leader, game.step.high_bid) == (0, 400)


def test_a_pad_takes_its_move_back_once_the_person_it_touches_agrees(screen, pads):
    game = position(dice=[[4, 5]])
    screen.open(game, pads)
    for pad, name in (pads[0], "roll"), (pads[0], "decline"), (pads[1], "bid-10-1"):
        screen.wait_for(name)
        pad.choose(name)
    pads[0].do("undo")
    screen.wait_for("agree-1")
    assert "Crab wants to take back a no to a deed." in screen.texts
    pads[1].choose("agree-1")
    screen.wait_for("buy")
    assert screen.match.history.moves == ["0 roll"]
