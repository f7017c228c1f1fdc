"""Sound devices that come and go."""

import pygame
import pytest

from game.audio.mixer import Audio
from game.audio.output import SLOWEST_RETRY


@pytest.fixture
def audio(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    silent = Audio()
    silent.music("title")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield silent
    pygame.mixer.quit()


def hear(audio, kind):
    audio.output.notice(pygame.event.Event(kind, which=0, iscapture=0))
    audio.update(1)


def test_a_late_device_is_found_with_or_without_an_event(audio):
    assert not pygame.mixer.get_init()
    audio.update(SLOWEST_RETRY)
    assert pygame.mixer.music.get_busy()


def test_music_comes_back_when_the_tv_does(audio, monkeypatch):
    hear(audio, pygame.AUDIODEVICEADDED)
    audio.play("dice")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    hear(audio, pygame.AUDIODEVICEREMOVED)
    audio.play("dice")
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    hear(audio, pygame.AUDIODEVICEADDED)
    audio.play("dice")
    assert pygame.mixer.music.get_busy() and pygame.mixer.get_busy()


def test_a_device_that_is_only_announced_again_interrupts_nothing(audio):
    hear(audio, pygame.AUDIODEVICEADDED)
    audio.play("fanfare")
    hear(audio, pygame.AUDIODEVICEADDED)
    assert pygame.mixer.get_busy()
