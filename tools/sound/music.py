"""Performs, mixes and loops the themes."""

import random
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from game.paths import ASSETS
from tools.sound.beach_themes import BEACH_THEMES
from tools.sound.island_themes import ISLAND_THEMES
from tools.sound.levels import MUSIC_LUFS, Samples, at_loudness, mastered, write_ogg
from tools.sound.score import Instrument, Note
from tools.sound.synth import RATE, render
from tools.sound.themes import THEMES, Theme

# Each instrument's loudness in LU against the lead, and its place from left (-1) to right (1).
_MIX = {
    Instrument.STEEL_DRUM: (0, 0.15),
    Instrument.MARIMBA: (-1, -0.15),
    Instrument.VIBRAPHONE: (-1, 0.1),
    Instrument.PAN_FLUTE: (-2, 0.1),
    Instrument.KALIMBA: (-6, 0.4),
    Instrument.GUITAR: (-4, -0.35),
    Instrument.BASS: (-3, 0.0),
    Instrument.DRUMS: (-9, 0.0),
    Instrument.HARP: (-2, -0.25),
    Instrument.FLUTE: (-1, 0.15),
    Instrument.HORN: (0, -0.15),
    Instrument.TROMBONE: (-1, 0.2),
    Instrument.BRASS: (-7, 0.3),
    Instrument.TUBA: (-5, 0.0),
    Instrument.TAIKO: (-3, 0.0),
    Instrument.TIMPANI: (-5, -0.1),
    Instrument.STRINGS: (-8, -0.3),
    Instrument.FIDDLE: (-1, 0.2),
    Instrument.RECORDER: (-1, 0.1),
    Instrument.ACCORDION: (-2, -0.15),
    Instrument.STEEL_GUITAR: (-5, -0.35),
    Instrument.CLARINET: (0, 0.15),
    Instrument.BASSOON: (-4, -0.2),
    Instrument.MUTED_TRUMPET: (-2, 0.2),
    Instrument.PIZZICATO: (-5, -0.2),
    Instrument.HARPSICHORD: (-9, 0.4),
    Instrument.CELESTA: (-1, 0.1),
    Instrument.MUSIC_BOX: (0, 0.1),
    Instrument.OCARINA: (-2, -0.1),
}
_LATEST_EIGHTHS = 0.03
_VELOCITY_SPREAD = 6


def _loosened(notes: list[Note]) -> list[Note]:
    """Slightly uneven in time and touch, as players are."""
    chance = random.Random(0)
    return [
        replace(
            note,
            start=note.start + chance.uniform(0, _LATEST_EIGHTHS),
            velocity=note.velocity + chance.randint(-_VELOCITY_SPREAD, _VELOCITY_SPREAD),
        )
        for note in notes
    ]


def _looped(samples: Samples, frames: int) -> Samples:
    """What rings past the end is laid over the start, so the seam is like any other bar line."""
    padded = np.pad(samples, ((0, -len(samples) % frames), (0, 0)))
    return padded.reshape(-1, frames, 2).sum(axis=0)


def _mixed(theme: Theme) -> Samples:
    notes = _loosened(theme.notes())
    frames = round(theme.seconds * RATE)
    mix = np.zeros((frames, 2))
    for instrument in sorted({note.instrument for note in notes}):
        level, place = _MIX[instrument]
        part = [note for note in notes if note.instrument is instrument]
        stem = render(part, theme.tempo, reverb=5 if instrument is Instrument.BASS else 50)
        mix += at_loudness(_looped(stem, frames) * (1 - place, 1 + place), RATE, MUSIC_LUFS + level)
    return mix


def build_music(only: Collection[str] = ()) -> None:
    for name, theme in (THEMES | BEACH_THEMES | ISLAND_THEMES).items():
        if only and name not in only:
            continue
        write_ogg(ASSETS / "music" / f"{name}.ogg", mastered(_mixed(theme), RATE, MUSIC_LUFS), RATE, quality=2)
        print(f"{name}: {theme.seconds:.0f} s")
