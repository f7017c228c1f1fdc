"""Plays the real application through real input events, seeing only what is on screen."""

import copy
import ctypes
import random
from collections import deque
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType

import pygame

from game import background
from game.app.launch import open_app, open_position
from game.engine import moves
from game.input.actions import DIRECTIONS, KEYBOARD_MOUSE
from game.input.bindings import PAD_BUTTONS
from game.scenes.lobby.setup import Setup
from game.scenes.play.stages.auction import REACTION_SECONDS
from tests.support import island

STEP = 0.1
LONG_WAIT = 5
"""After waiting this many of the game's seconds for something, frames slow to real time while any thread is busy."""


def load_sdl():
    """pygame's own SDL, which is the one that its events come from."""
    package = Path(pygame.__file__).parent
    patterns = "../pygame_ce.libs/libSDL2-2*", "SDL2.dll", ".dylibs/libSDL2-2*"
    sdl = ctypes.CDLL(str(next(file for pattern in patterns for file in package.glob(pattern))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    for name in "Close", "InstanceID":
        getattr(sdl, f"SDL_Joystick{name}").argtypes = [ctypes.c_void_p]
    for name in "Button", "Axis", "Hat":
        getattr(sdl, f"SDL_JoystickSetVirtual{name}").argtypes = [ctypes.c_void_p, ctypes.c_int, ctypes.c_int]
    return sdl


class Hands:
    """A device with a direction pad and a button that chooses."""

    def __init__(self, screen, device):
        self.screen, self.device = screen, device

    def choose(self, name):
        """Walks the focus to a control, as a person would, and presses it."""
        self.screen.wait_until_listening()
        target = self.screen.control(name)
        for direction in self._route(target.id):
            self.do(direction)
        self.do("confirm")

    def _route(self, goal):
        controls = copy.copy(self.screen.scene.controls)
        controls._focus = {}
        start = self.screen.scene.controls.focused(self.device).id
        routes, frontier = {start: []}, deque([start])
        while frontier and goal not in routes:
            here = frontier.popleft()
            for direction in DIRECTIONS:
                controls.focus(self.device, here)
                controls.move(self.device, direction)
                if (there := controls.focused(self.device).id) not in routes:
                    routes[there] = [*routes[here], direction]
                    frontier.append(there)
        assert goal in routes, f"{goal} cannot be reached on {self.screen.scene.name}"
        return routes[goal]


class Keyboard(Hands):
    KEYS = (
        ("confirm", "return"),
        ("back", "escape"),
        ("alt", "x"),
        ("hand", "h"),
        ("menu", "m"),
        ("next", "e"),
        ("help", "f1"),
        ("undo", "z"),
        ("scores", "s"),
        ("look", "l"),
        ("previous", "q"),
    )

    def __init__(self, screen):
        super().__init__(screen, KEYBOARD_MOUSE)

    def do(self, action):
        key = pygame.key.key_code(dict(self.KEYS).get(action, action))
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.event.Event(kind, key=key))
        self.screen.frame(0.01)

    def type(self, text):
        for letter in text:
            pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text=letter))
        self.screen.frame(0.01)


class Mouse:
    device = KEYBOARD_MOUSE

    def __init__(self, screen):
        self.screen = screen

    def choose(self, name):
        self.screen.wait_until_listening()
        self.click(self.screen.control(name).rect.center)

    def click(self, point, button=pygame.BUTTON_LEFT):
        position = self.screen.app.ui.canvas.pixel(point)
        pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=position))
        pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=position, button=button))
        self.screen.frame(0.01)


class VirtualPad(Hands):
    """A real SDL device. With `known` false it is a joystick that SDL has no mapping for."""

    BUTTONS = (
        ("confirm", "a"),
        ("back", "b"),
        ("alt", "x"),
        ("hand", "y"),
        ("menu", "start"),
        ("next", "r1"),
        ("help", "select"),
        ("look", "r3"),
    )

    TRIGGERS = MappingProxyType({"undo": 4, "scores": 5})

    def __init__(self, screen, known=True):
        self.sdl = load_sdl()
        self.handle = self.sdl.SDL_JoystickOpen(self.sdl.SDL_JoystickAttachVirtual(int(known), 6, 15, int(not known)))
        super().__init__(screen, self.sdl.SDL_JoystickInstanceID(self.handle))
        screen.pads.append(self)
        screen.frame(0.01)

    def number_of(self, action):
        return PAD_BUTTONS.index(dict(self.BUTTONS).get(action, f"dpad {action}"))

    def hold(self, number, down=True):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, number, down)

    def do(self, action):
        if action in self.TRIGGERS:
            for value in 1, -1:
                self.tilt(self.TRIGGERS[action], value)
        else:
            self.tap(self.number_of(action))

    def tap(self, number):
        for down in True, False:
            self.hold(number, down)
            self.screen.frame(0.03)
        self.screen.frame(0.04)  # sooner than this, another pad's press is taken for a copy of this one

    def tilt(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, int(value * 32767))
        self.screen.frame(0.01)

    def unplug(self):
        index = next(
            n for n in range(self.sdl.SDL_NumJoysticks()) if self.sdl.SDL_JoystickGetDeviceInstanceID(n) == self.device
        )
        self.sdl.SDL_JoystickDetachVirtual(index)
        self.sdl.SDL_JoystickClose(self.handle)
        self.screen.pads.remove(self)


class Screen:
    def __init__(self, seed=1, size=(960, 540), language="en", port=0):
        self.setup = Setup(seed=seed, island_given=True)
        self.setup.choose_island(island())
        self.app = open_app(self.setup, language, size, headless=True, listen=("127.0.0.1", port))
        pygame.event.clear()
        self.mouse, self.keyboard, self.pads = Mouse(self), Keyboard(self), []
        self.painting = False
        self.seconds = 0.0
        self.visited = set()
        self.step, self.after_frame = STEP, lambda dt: None
        self.frame()

    def close(self):
        for pad in self.pads[:]:
            pad.unplug()
        self.app.close()

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def match(self):
        return self.app.match

    @property
    def game_screen(self):
        return self.app.scenes.base.screen

    @property
    def state(self):
        return self.app.match.game.state

    @property
    def texts(self):
        self.app.draw()
        return [label.text for label in self.app.ui.canvas.labels]

    def frame(self, dt=None):
        """It waits for no other thread. Frames come far faster here than in play, so races show."""
        dt = dt or self.step
        self.app.frame(dt, self.painting)
        self.seconds += dt
        self.visited.add(self.scene.name)
        self.after_frame(dt)

    def wait(self, seconds):
        """The other threads get that time too, if they need it."""
        for _ in range(round(seconds / self.step)):
            background.finish(self.step)
            self.frame()

    def wait_until(self, condition, seconds=120):
        for number in range(round(seconds / self.step)):
            if condition():
                return
            if number * self.step > LONG_WAIT:
                background.finish(self.step)
            self.frame()
        raise AssertionError(f"still on {self.scene.name} with {[c.id for c in self.scene.controls.all]}")

    def wait_for_files(self):
        """For a test that goes on to read what the game has written."""
        for _ in range(3):  # a write that waits for another starts in a later frame
            background.finish()
            self.frame(0.01)

    def wait_until_listening(self):
        self.wait_until(lambda: self.app.scenes.listening)

    def wait_for(self, name):
        self.wait_until(lambda: self.find(name) and self.app.scenes.listening)

    def find(self, name):
        return next((control for control in self.scene.controls.all if name in (control.id, control.label)), None)

    def control(self, name):
        assert self.find(name), f"no {name} on {self.scene.name}: {[c.id for c in self.scene.controls.all]}"
        return self.find(name)

    def to_lobby(self, hands, way="classic"):
        for name in "new", f"way-{way}":
            self.wait_for(name)
            hands.choose(name)

    def choose(self, *names):
        """With the mouse, each as soon as it is there."""
        for name in names:
            self.wait_for(name)
            self.mouse.choose(name)

    def start(self, hands):
        """From the lobby to the first roll."""
        for name in "start", "play", "begin":
            self.wait_for(name)
            hands.choose(name)

    def open(self, game, devices=None):
        """Sits down at a position. A seat's device may be None, for a computer."""
        opened = open_position(self.app, self.setup, game)
        for seat, hands in enumerate(devices or []):
            if hands:
                opened.seat_person(seat, hands.device)
            else:
                opened.seat_computer(seat)
                players = opened.match.players
                players[seat] = replace(players[seat], person=None)  # a rival, who minds nobody's seat
        self.frame()
        self.wait_until_listening()
        return opened


class Family:
    """Plays every person's seat in a plain way, with whichever device holds it."""

    def __init__(self, screen, devices, seed=0):
        self.screen, self.chance = screen, random.Random(seed)
        self.devices = {hands.device: hands for hands in devices}
        self.presses = []
        self._managed = None

    def play_until(self, done, seconds=8000):
        deadline = self.screen.seconds + seconds
        while not done():
            name = self.screen.scene.name
            assert self.screen.seconds < deadline and name != "summary", f"stuck on {name}"
            if name == "beach":
                self._watch_the_beach_game()
                continue
            control = self._wish() if self.screen.app.scenes.listening else None
            if control:
                self.presses.append(control.id)
                if control.id.startswith("bid"):
                    self.screen.wait(REACTION_SECONDS + STEP)
                    if not self.screen.find(control.id):
                        continue
                self.devices.get(control.owner, next(iter(self.devices.values()))).choose(control.id)
            else:
                self.screen.frame()

    def _watch_the_beach_game(self):
        """They practise for ten seconds, and then leave their controls alone."""
        bout = self.screen.scene.bout
        if bout.phase == "practice" and bout.age > 10:
            for player in bout.run.stations:
                bout.make_ready(player)
        self.screen.frame()

    def _wish(self):
        screen = self.screen
        open_ = {control.id: control for control in screen.scene.controls.all if not control.refusal}
        wishes = ["build"] if screen.match and screen.match.table.new_groups and self.presses[-1:] != ["undo"] else []
        wishes += ["yes", "pay", "bankrupt", "collect", "done", "keep", "pardon", "choose-0", "more"]
        if roads := [id for id in open_ if id.startswith("go-")]:
            wishes.append(self.chance.choice(roads))
        wishes += ["buy", "decline"] if "decline" in self.presses and self.chance.random() < 0.8 else ["decline"]
        wishes += [self.chance.choice(["accept", "refuse"]), *(id for id in open_ if id.startswith("claim-"))]
        if screen.scene.name == "auction":
            cheap = screen.scene.stage.auction and screen.scene.stage.auction.high_bid < 100
            wishes += [id for id in open_ if id.startswith("bid-50") and cheap]
            if isinstance(self.devices.get(KEYBOARD_MOUSE), Mouse) and "close" in open_:
                wishes.append("close")
            elif not screen.match.clock.is_last_call:
                wishes += [id for id in open_ if id.startswith("pass-")]
        elif screen.scene.name == "build":
            kinds = self.chance.sample(["park", "pier", "casino", "restaurant"], 4)
            wishes += ["confirm", "level", *kinds, "undo"]
        elif screen.scene.name in ("sealed", "look-away", "amount"):
            wishes += [*(id for id in open_ if id.startswith("write-")), "ready", "ok", "digit-7"]
            wishes += [id for id in open_ if id.startswith("pass-")]
        elif screen.scene.name == "mortgages":
            wishes.append("confirm")
        elif "roll" in open_ or "done" in open_:
            state, seat = screen.state, (open_.get("roll") or open_["done"]).seat
            able = any(isinstance(move, moves.Build) for move in screen.match.game.legal_moves(seat))
            if able and state.cash[seat] > 600 and self._managed != (state.turn_number, seat):
                self._managed = state.turn_number, seat
                wishes.insert(0, "build")
            wishes.append("roll")
        wishes += [id for id in open_ if id.startswith(("build-", "pick-")) and screen.scene.name != "picker"]
        return next((open_[id] for id in wishes if id in open_), None)
