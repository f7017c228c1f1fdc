"""The board and the build scene through real input: the camera, payments, looking around and ghosts."""

from itertools import pairwise

import pygame
import pytest

from game.engine import events
from game.present.island.camera import CLOSE
from game.present.island.direction import Ghost
from game.present.island.geometry.track import PORTHOLE
from game.present.island.island_picture import IslandPicture
from tests.support import position
from tests.support.driver import VirtualPad

HOTELS = {"37": "hotel", "39": "hotel"}


def seconds_until(screen, done):
    seconds = 0.0
    while not done():
        screen.app.frame(0.02, painting=False)
        seconds += 0.02
        assert seconds < 30
    return seconds


def mouse(screen, kind, point, **more):
    pygame.event.post(pygame.event.Event(kind, pos=screen.app.ui.canvas.pixel(point), **more))
    screen.frame()


def test_the_camera_follows_a_move_holds_still_over_the_question_and_pulls_back(screen):
    camera = screen.open(position({}, {}, dice=[[4, 5]])).island.camera
    screen.choose("roll")
    screen.wait_for("buy")
    screen.wait(0.6)
    held = camera.centre.copy()
    screen.wait(3)
    assert camera.zoom == CLOSE and camera.centre.distance_to(held) < 1
    screen.choose("buy")
    screen.wait(2)
    assert camera.at_rest


def test_with_reduced_motion_the_camera_stays_where_it_is(screen):
    screen.app.settings.reduced_motion = True
    screen.app.apply_settings()
    opened = screen.open(position({}, {}, dice=[[4, 5]]))
    screen.choose("roll")
    seconds_until(screen, lambda: opened.idle or not opened.island.camera.at_rest)
    assert opened.idle and opened.island.camera.at_rest


@pytest.mark.parametrize(
    ("deeds", "dice", "least", "most", "pose"),
    [({"31": "bare"}, [2, 1], 1.95, 2.1, None), (HOTELS, [5, 4], 2.5, 3.5, "flat")],
)
def test_a_payment_is_acted_out_in_proportion(screen, deeds, dice, least, most, pose):
    opened = screen.open(position({"square": 28, "cash": 3000}, {"deeds": deeds}, dice=[dice]))
    screen.choose("roll")
    seconds_until(screen, lambda: any(isinstance(clip.event, events.Paid) for clip in opened.playback.clips))
    assert least <= seconds_until(screen, lambda: opened.idle) <= most
    assert opened.playback.direction().poses.get(0, (None,))[0] == pose


def test_a_computers_ordinary_turn_holds_the_table_for_under_2_2_seconds(screen):
    game = position({}, {"square": 1}, {}, dice=[[6, 4], [3, 4]])
    opened = screen.open(game, [screen.mouse, None, screen.mouse])
    screen.choose("roll")
    seconds_until(screen, lambda: opened.playback.view.turn == 1)
    assert seconds_until(screen, lambda: opened.playback.view.turn == 2 and opened.idle) < 2.2
    assert game.state.owner[8] == 1


def test_a_pad_looks_around_while_another_player_rolls(screen):
    pad = VirtualPad(screen)
    game = position({}, {"deeds": {"39": "bare"}}, dice=[[6, 4]])
    opened = screen.open(game, [screen.mouse, pad])
    for action in "look", "right", "next":
        pad.do(action)
    screen.wait(0.7)
    assert opened.island.camera.zoom == CLOSE and "Pearl Cape" in screen.texts
    for action in "alt", "alt":
        pad.do(action)
    screen.wait(0.7)
    assert screen.scene.look.subject == ("seat", 1) and opened.island.camera.at_rest
    pad.do("confirm")
    pad.do("hand")
    screen.frame()
    assert any("chance of paying, 200K at worst" in text for text in screen.texts)
    assert game.state.square[0] == 0
    screen.choose("roll")
    assert game.state.square[0] == 10
    pad.do("back")
    assert screen.scene.look is None


@pytest.mark.parametrize("across", [pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_RIGHTX])
def test_either_stick_pans_smoothly_and_points_at_what_it_stops_on(screen, across):
    pad = VirtualPad(screen)
    island = screen.open(position({"square": 13}, {}), [pad, screen.mouse]).island
    for action in "look", "next":
        pad.do(action)
    screen.wait(1)
    pad.tilt(across, 1)
    path = []
    while island.spot_of(16).x > 1090:
        screen.frame(1 / 60)
        path.append(island.camera.centre.x)
    assert all(0 < later - earlier < 10 for earlier, later in pairwise(path)) and screen.scene.look.subject is None
    pad.tilt(across, 0.1)  # a worn stick never quite comes back
    screen.wait(1.5)
    assert screen.scene.look.subject == ("square", 16) and "Nini Manu" in screen.texts
    pad.do("left")
    assert screen.scene.look.subject == ("square", 15)


def test_the_sea_goes_on_behind_a_debt(screen):
    screen.open(position({"cash": 0, "deeds": {"1": "bare"}}, {"deeds": HOTELS}, dice=[[6, 4]]))
    screen.state.square[0] = 29
    screen.choose("roll")
    screen.wait(12)
    assert screen.scene.name == "debt"
    pictures = set()
    for _ in range(2):
        screen.wait(0.5)
        screen.app.draw()
        pictures.add(pygame.image.tobytes(screen.app.ui.canvas.surface.subsurface(0, 0, 960, 25), "RGB"))
    assert len(pictures) == 2


def test_the_mouse_zooms_where_it_points_and_drags(screen):
    island = screen.open(position({}, {})).island
    spot = island.spot_of(16)
    mouse(screen, pygame.MOUSEBUTTONDOWN, spot, button=pygame.BUTTON_WHEELUP)
    screen.wait(1)
    assert island.camera.zoom == CLOSE and island.spot_of(16).distance_to(spot) < 6
    mouse(screen, pygame.MOUSEMOTION, (spot.x - 200, spot.y), buttons=(1, 0, 0))
    screen.wait(1)
    assert island.spot_of(16).x == pytest.approx(spot.x - 200, abs=8)
    screen.choose("look-done")
    screen.wait(1)
    assert island.camera.at_rest


def test_pointing_explains_a_lot_a_player_and_the_porthole(screen):
    opened = screen.open(position({}, {"role": "chief"}))
    places = opened.island.layout.lots[16].centre, opened.panels.boxes[1].center, PORTHOLE.center
    for place, words in zip(places, ("Nini Manu", "Police chief", "Next round"), strict=True):
        mouse(screen, pygame.MOUSEMOTION, place, buttons=(0, 0, 0))
        screen.wait(0.6)
        assert any(words in text for text in screen.texts)


def test_a_building_is_a_ghost_with_its_figures_until_it_is_confirmed_and_then_goes_up(screen, monkeypatch):
    game = position({"deeds": {"37": "bare", "39": "bare"}}, {})
    opened, marks, draw = screen.open(game), [], IslandPicture.draw
    monkeypatch.setattr(IslandPicture, "draw", lambda *given, **more: marks.append(given[3]) or draw(*given, **more))
    screen.choose("build")
    screen.wait(0.7)
    assert opened.island.camera.zoom == CLOSE and marks[-1].ghosts == {37: Ghost(1), 39: Ghost(1)}
    assert {"House 200K", "Rent 175K"} <= set(screen.texts)
    screen.choose("park")
    screen.frame()
    assert marks[-1].ghosts == {37: Ghost(6)} and game.state.level[37] == 0
    assert "Hotel" not in screen.texts  # it is barred, and has stepped back
    screen.choose("confirm")
    seconds_until(screen, lambda: 37 in opened.playback.direction().works)
    assert opened.island.camera.zoom == CLOSE and game.state.level[37] == 6


def test_an_upgrade_is_a_ghost_until_it_is_confirmed_and_then_goes_up(screen, monkeypatch):
    game = position({"deeds": {"37": "park", "39": "bare"}}, {}, rules={"upgrades": True})
    opened, marks, draw = screen.open(game), [], IslandPicture.draw
    monkeypatch.setattr(IslandPicture, "draw", lambda *given, **more: marks.append(given[3]) or draw(*given, **more))
    screen.choose("build", "site-37", "park")
    screen.frame()
    assert marks[-1].ghosts[37].upgrades > game.state.upgrades[37] == 0
    screen.choose("confirm")
    seconds_until(screen, lambda: 37 in opened.playback.direction().works)
    assert (opened.playback.direction().works[37].upgrades, game.state.upgrades[37]) == (0, 1)


def test_names_and_cash_on_the_plates_grow_with_larger_text(screen):
    screen.open(position({}, {}, {}, {}, {}))
    sizes = []
    for screen.app.settings.large_text in False, True:
        screen.app.draw()
        wanted = screen.match.players[0].name, "1,500K"
        labels = screen.app.ui.canvas.labels
        sizes.append([next(label.block.size for label in labels if label.text == text) for text in wanted])
    assert all(large > 1.33 * usual for usual, large in zip(*sizes, strict=True))
