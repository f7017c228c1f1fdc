"""Sounds that no instrument makes, built from noise and sine waves. All are mono."""

import numpy as np
from scipy import signal

from tools.sound.levels import Samples
from tools.sound.synth import RATE


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def _decay(seconds: float) -> Samples:
    times = _times(seconds)
    return np.minimum(times / 0.001, 1) * np.exp(-6 * times / seconds)


def _swell(seconds: float) -> Samples:
    return np.sin(np.pi * _times(seconds) / seconds) ** 2


def _noise(seconds: float, low: float, high: float) -> Samples:
    white = np.random.default_rng(round(low + high)).standard_normal(len(_times(seconds)))
    band = signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), white)
    return band / np.abs(band).max()


def _sweep(seconds: float, start: float, end: float) -> Samples:
    return np.sin(2 * np.pi * np.cumsum(np.geomspace(start, end, len(_times(seconds)))) / RATE)


def _struck(seconds: float, hertz: float, overtones: tuple[float, ...]) -> Samples:
    partials = (
        np.sin(2 * np.pi * hertz * ratio * _times(seconds)) * _decay(seconds) ** (1 + rank / 2) / (1 + rank)
        for rank, ratio in enumerate((1, *overtones))
    )
    return sum(partials)


def layered(*layers: tuple[float, Samples]) -> Samples:
    """Mix sounds, each given with the second at which it starts."""
    delayed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in layers]
    frames = max(map(len, delayed))
    return sum(np.pad(samples, (0, frames - len(samples))) for samples in delayed)


def knock(hertz: float, seconds: float = 0.09) -> Samples:
    return layered((0, 0.6 * _struck(seconds, hertz, (1.6, 2.7, 4.1))), (0, 0.5 * burst(0.025, hertz, 6000)))


def clink(hertz: float, seconds: float = 0.3) -> Samples:
    return 0.5 * _struck(seconds, hertz, (1.47, 2.09, 2.56, 3.41))


def bloop(seconds: float, start: float, end: float) -> Samples:
    return _sweep(seconds, start, end) * _decay(seconds) ** 0.5 * np.linspace(1, 0, len(_times(seconds)))


def burst(seconds: float, low: float, high: float) -> Samples:
    return _noise(seconds, low, high) * _decay(seconds)


def whoosh(seconds: float, low: float, high: float) -> Samples:
    return _noise(seconds, low, high) * _swell(seconds)


def coins(*pitches: float) -> Samples:
    return layered(*((0.06 * index, clink(hertz)) for index, hertz in enumerate(pitches)))


def dice() -> Samples:
    bounces = (0, 0.04, 0.15, 0.21, 0.3, 0.37, 0.43, 0.5, 0.54, 0.59, 0.62, 0.65)
    return layered(*((at, (1 - at) * knock(950 + 170 * (index * 3 % 5), 0.05)) for index, at in enumerate(bounces)))


def wheel() -> Samples:
    clicks = np.cumsum(np.geomspace(0.035, 0.24, 20)) - 0.035
    return layered(*((at, knock(1250 - 120 * at, 0.04)) for at in clicks))


def cell_door() -> Samples:
    rattle = [(0.045 * index, 0.3 * clink(620 + 45 * (index % 3), 0.09)) for index in range(7)]
    return layered(*rattle, (0.36, 2 * clink(233, 0.9)), (0.36, clink(347, 0.7)), (0.36, knock(110, 0.3)))


def thunder() -> Samples:
    rolls = [(at, gain * burst(2.2, 40, high)) for at, gain, high in ((0.03, 1, 500), (0.4, 0.9, 300), (0.9, 0.6, 220))]
    return layered((0, 0.5 * burst(0.5, 200, 2500)), *rolls)


def firework() -> Samples:
    whistle = 0.08 * _sweep(0.4, 900, 2300) * _swell(0.4)
    sparks = np.random.default_rng(0).uniform(0.55, 1.3, 26)
    crackle = [(at, 0.35 * (1.4 - at) * burst(0.02, 2000, 7000)) for at in sparks]
    return layered((0, whistle), (0.4, burst(0.7, 60, 1200)), (0.4, 0.6 * bloop(0.25, 140, 50)), *crackle)


def tide() -> Samples:
    """A wave that comes in, and hisses away over the sand."""
    bubbles = [(1.0 + 0.17 * index, 0.08 * bloop(0.07, 420 + 90 * (index % 3), 1100)) for index in range(5)]
    return layered((0, whoosh(1.4, 150, 900)), (0.5, 0.5 * whoosh(1.7, 900, 5500)), *bubbles)


def rumble() -> Samples:
    """The stones are there for a TV's speakers, which play little of the growl."""
    seconds = 2.2
    shudder = 1 + 0.5 * np.sin(2 * np.pi * 9 * _times(seconds))
    growl = (whoosh(seconds, 45, 160) + 0.5 * whoosh(seconds, 140, 420)) * shudder
    falls = np.random.default_rng(1).uniform(0.5, 1.8, 9)
    stones = [(at, 0.16 * knock(260 + 70 * (index % 4), 0.07)) for index, at in enumerate(falls)]
    return layered((0, growl), *stones)


def eruption() -> Samples:
    falls = np.random.default_rng(2).uniform(1.0, 2.3, 10)
    stones = [(at, 0.25 * (2.6 - at) * knock(150 + 45 * (index % 5), 0.12)) for index, at in enumerate(falls)]
    blast = layered((0, burst(2.6, 45, 700)), (0, 0.8 * bloop(0.6, 150, 40)), (0, 0.5 * burst(0.6, 500, 4000)))
    return layered((0, 0.4 * whoosh(0.45, 80, 500)), (0.3, blast), (0.4, 0.3 * whoosh(1.7, 400, 2400)), *stones)


def sizzle() -> Samples:
    seconds = 1.4
    hiss = _noise(seconds, 2800, 9000) * np.minimum(_times(seconds) / 0.06, 1) * (1 - _times(seconds) / seconds) ** 2
    spits = np.random.default_rng(3).uniform(0.05, 1.1, 22)
    return layered((0, hiss), *((at, 0.6 * (1.3 - at) * burst(0.015, 1200, 6000)) for at in spits))
