"""Hands that hold and steer, and the ways into a beach game."""

import pygame

from game.app import showpieces
from tests.support import position


def key(screen, name, down=True):
    kind = pygame.KEYDOWN if down else pygame.KEYUP
    pygame.event.post(pygame.event.Event(kind, key=pygame.key.key_code(name)))
    screen.frame(0.02)


def tap_keys(screen, *names):
    """All between the same two frames."""
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        for name in names:
            pygame.event.post(pygame.event.Event(kind, key=pygame.key.key_code(name)))
    screen.frame(0.02)


def steer(phone, x=0, y=0, held=False, presses=0):
    phone.deliver({"type": "steer", "x": x, "y": y, "held": held, "presses": presses})
    phone.screen.frame(0.02)


def practising(screen, game, *hands):
    """A computer has each place that is None."""
    scene = showpieces.beach_scene(screen.app, game, [each and each.device for each in hands], "sun")
    scene.party.seat = lambda seat, _member, device: scene.party.devices.__setitem__(seat, device)
    screen.app.scenes.go(scene)
    wait_for_phase(screen, "practice")
    screen.frame(0.02)
    return scene.bout


def wait_for_phase(screen, phase):
    screen.wait_until(lambda: screen.scene.name == "beach" and screen.scene.bout.phase == phase)


def all_say_ready(screen):
    wait_for_phase(screen, "practice")
    screen.choose(*(f"ready-{player}" for player in screen.scene.bout.run.stations))
    wait_for_phase(screen, "play")


def before_the_beach(*players, **rules):
    """Seat 2 is to roll. It lands on Free Parking, and then comes the beach game."""
    seats = [{"square": 15} | player for player in [*players, {}, {}, {}][:3]]
    game = position(*seats, dice=[[2, 3]] * 4, rules={"beach_games": 1} | rules)
    game.state.turn = 2
    return game
