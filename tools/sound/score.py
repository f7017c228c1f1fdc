"""Notes, instruments and the shorthand that tunes are written in. Time is counted in eighth notes."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum

BAR = 8
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORD_SHAPES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}


class Instrument(IntEnum):
    """General MIDI programs. DRUMS is the percussion channel."""

    DRUMS = -1
    HARPSICHORD = 6
    CELESTA = 8
    GLOCKENSPIEL = 9
    MUSIC_BOX = 10
    VIBRAPHONE = 11
    MARIMBA = 12
    XYLOPHONE = 13
    ACCORDION = 21
    GUITAR = 24
    STEEL_GUITAR = 25
    BASS = 32
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    TROMBONE = 57
    TUBA = 58
    MUTED_TRUMPET = 59
    HORN = 60
    BRASS = 61
    BASSOON = 70
    CLARINET = 71
    FLUTE = 73
    RECORDER = 74
    PAN_FLUTE = 75
    OCARINA = 79
    KALIMBA = 108
    FIDDLE = 110
    STEEL_DRUM = 114
    WOODBLOCK = 115
    TAIKO = 116


class Drum(IntEnum):
    """Keys of the percussion channel."""

    KICK = 36
    RIM = 37
    SNARE = 38
    LOW_TOM = 43
    CRASH = 49
    TAMBOURINE = 54
    HIGH_BONGO = 60
    LOW_BONGO = 61
    CONGA = 63
    LOW_CONGA = 64
    MARACAS = 70
    CLAVES = 75
    HIGH_BLOCK = 76
    LOW_BLOCK = 77


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    pitch: int
    start: float
    length: float
    velocity: int = 90


@dataclass(frozen=True)
class Chord:
    root: int
    shape: tuple[int, ...]

    def voiced_from(self, lowest: int) -> list[int]:
        """The chord's notes within the octave above `lowest`, so that changes move smoothly."""
        return sorted(lowest + (self.root + step - lowest) % 12 for step in self.shape)


def _split(name: str) -> tuple[int, str]:
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} does not start with a note name")
    return _SEMITONES[match[1]] + _ACCIDENTALS[match[2]], match[3]


def pitch(name: str) -> int:
    semitone, octave = _split(name)
    return 12 * (int(octave) + 1) + semitone


def chords(names: str) -> list[Chord]:
    """One chord a bar, as in "F Dm7 C7"."""
    return [Chord(root, _CHORD_SHAPES[shape]) for root, shape in map(_split, names.split())]


def tune(instrument: Instrument, text: str, velocity: int = 90, bar: int = BAR) -> list[Note]:
    """Read "C5 E5:2 r C5+G5:4 | ...": a pitch, a chord or a rest, and its length if that is not 1.

    Every bar line must fall on a whole bar, which catches slips in the counting.
    """
    notes: list[Note] = []
    time = 0.0
    for word in text.split():
        if word == "|":
            if time % bar:
                raise ValueError(f"the bar that ends at eighth {time:g} is miscounted in {text!r}")
            continue
        names, _, written_length = word.partition(":")
        length = float(written_length or 1)
        if names != "r":
            notes += [Note(instrument, pitch(name), time, length, velocity) for name in names.split("+")]
        time += length
    return notes


def hits(drum: Drum, pattern: str, step: float = 1.0) -> list[Note]:
    """A drum pattern in which X is an accent, x a soft hit and a dot a rest."""
    velocities = {"X": 96, "x": 62}
    return [
        Note(Instrument.DRUMS, drum, index * step, step, velocities[mark])
        for index, mark in enumerate(pattern)
        if mark != "."
    ]


def moved(notes: list[Note], eighths: float = 0, semitones: int = 0) -> list[Note]:
    return [replace(note, start=note.start + eighths, pitch=note.pitch + semitones) for note in notes]
