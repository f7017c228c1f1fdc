"""Whatever the camera does, the gradual picture is that of some earlier listing, and never a mixture."""

import math
import random

import pygame
import pytest
from pygame import FRect, Surface

from game.render.commands import Fill, Group, Sprite
from game.render.software import SoftwareBackend

SIZE = 96, 54


def listing(number, zoom):
    luck, dot = random.Random(number), Surface((9 * zoom, 7 * zoom), pygame.SRCALPHA)
    dot.fill((255, 200, 40, 120))
    places = [(luck.randrange(-5, SIZE[0]) * zoom, luck.randrange(-5, SIZE[1]) * zoom) for _ in range(60)]
    whole = 0, 0, SIZE[0] * zoom, SIZE[1] * zoom
    dots = [Sprite(dot, (*place, *dot.size), angle=30 * (at % 3 == 0)) for at, place in enumerate(places)]
    return [Fill(f"#{number:02x}4080", whole), *dots[:40], Fill("#C0C0F0", whole, True), *dots[40:]]


def drawn(backend, commands, view, zoom):
    backend.draw([Group(commands, tuple(side * zoom for side in view))])
    return pygame.image.tobytes(backend.surface, "RGB")


@pytest.fixture
def backend():
    return SoftwareBackend(Surface(SIZE, depth=32))


def test_a_moving_camera_always_sees_one_whole_listing(backend, monkeypatch):
    ticks = iter(range(10**9))
    monkeypatch.setattr("time.perf_counter", lambda: next(ticks) / 2000)  # a few batches to a frame
    plain, luck, listed, seen = SoftwareBackend(Surface(SIZE, depth=32)), random.Random(1), [], set()

    def next_listing():
        listed.append((zoom, listing(len(listed), zoom)))
        return listed[-1][1]

    for frame in range(150):
        zoom, size = [(1, SIZE), (1, (72, 40)), (2, (48, 27)), (2, (32, 18))][frame // 15 % 4]
        view = FRect(luck.uniform(0, SIZE[0] - size[0]), luck.uniform(0, SIZE[1] - size[1]), *size)
        shown, commands = backend.gradual.show("island", zoom, view, next_listing, can_wait=False)
        picture = drawn(backend, commands, view, shown)
        recent = [n for n in range(len(listed))[-3:] if listed[n][0] == shown]
        (number,) = (n for n in recent if drawn(plain, listed[n][1], view, shown) == picture)
        assert number >= max(seen, default=0)
        seen.add(number)
        backend.gradual.work(0)
    assert 15 < len(seen) < 75


def test_a_picture_of_something_else_or_from_long_ago_is_never_shown(backend):
    view = FRect((0, 0), SIZE)

    def colour(key, number, can_wait=False):
        picture = backend.gradual.show(key, 1, view, lambda: [Fill(f"#{number:02x}0000", (0, 0, *SIZE))], can_wait)
        if picture:
            backend.draw(picture[1])
        backend.gradual.work(math.inf)
        return picture and backend.surface.get_at((5, 5)).r

    assert [colour("a", 1), colour("a", 2), colour("a", 3), colour("b", 4)] == [1, 1, 2, 4]
    backend.gradual.work(math.inf)  # a frame without it
    assert [colour("b", 5, can_wait=True), colour("b", 6, can_wait=True)] == [None, 5]
