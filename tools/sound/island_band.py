"""The backing for the islands' themes: each function plays one bar, in its own island's metre, over a chord."""

from collections.abc import Sequence

from tools.sound.score import Chord, Drum, Instrument, Note, hits, pitch

Stroke = tuple[float, float, int]
"""Its start, its length and its velocity."""
_ROOT, _FIFTH, _OCTAVE = 0, 7, 12


def _line(instrument: Instrument, lowest: str, chord: Chord, steps: Sequence[tuple[float, float, int]]) -> list[Note]:
    """Each step is a start, a length and the semitones above the chord's root."""
    root = pitch(lowest) + (chord.root - pitch(lowest)) % 12
    return [Note(instrument, root + interval, start, length, 84) for start, length, interval in steps]


def _blocks(instrument: Instrument, lowest: str, chord: Chord, strokes: Sequence[Stroke]) -> list[Note]:
    keys = chord.voiced_from(pitch(lowest))
    return [Note(instrument, key, start, length, velocity) for start, length, velocity in strokes for key in keys]


def _broken(instrument: Instrument, lowest: str, chord: Chord, order: Sequence[int]) -> list[Note]:
    """A note on every eighth, from two octaves of the chord."""
    keys = chord.voiced_from(pitch(lowest))
    keys += [key + _OCTAVE for key in keys]
    return [Note(instrument, keys[key], start, 2, 66 if start else 78) for start, key in enumerate(order)]


# Three crotchets to the bar.


def waltz_bass(chord: Chord) -> list[Note]:
    return _line(Instrument.BASS, "A1", chord, [(0, 3.8, _ROOT), (4, 1.8, _FIFTH)])


def lapping_harp(chord: Chord) -> list[Note]:
    return _broken(Instrument.HARP, "Eb3", chord, (0, 1, 2, 3, 4, 2))


def waltz_marimba(chord: Chord) -> list[Note]:
    return _blocks(Instrument.MARIMBA, "G3", chord, [(2, 1, 54), (4, 1, 48)])


def waltz_shaker(_: Chord) -> list[Note]:
    return hits(Drum.MARACAS, "..Xxx.")


# Seven eighths to the bar, as two, two and three.


def stamping_tuba(chord: Chord) -> list[Note]:
    return _line(Instrument.TUBA, "F1", chord, [(0, 1.6, _ROOT), (2, 1.4, _ROOT), (4, 2.4, _FIFTH)])


def great_drums(_: Chord) -> list[Note]:
    strokes = ((0, "C2", 104), (2, "G2", 72), (4, "C2", 92), (5, "G2", 58), (6, "G2", 70))
    return [Note(Instrument.TAIKO, pitch(key), start, 1, velocity) for start, key, velocity in strokes]


def far_timpani(chord: Chord) -> list[Note]:
    return _line(Instrument.TIMPANI, "F2", chord, [(0, 4, _ROOT)])


def brass_stabs(chord: Chord) -> list[Note]:
    return _blocks(Instrument.BRASS, "E3", chord, [(0, 0.9, 80), (4, 0.8, 70), (6, 0.7, 62)])


def steam_strings(chord: Chord) -> list[Note]:
    return _blocks(Instrument.STRINGS, "G3", chord, [(0, 7, 64)])


def pebbles(_: Chord) -> list[Note]:
    return hits(Drum.LOW_CONGA, ".x.x..x") + hits(Drum.MARACAS, "XxXxXxx")


# Six eighths to the bar, as three and three.


def jig_bass(chord: Chord) -> list[Note]:
    return _line(Instrument.BASS, "A1", chord, [(0, 2.2, _ROOT), (3, 2.2, _FIFTH)])


def jig_guitar(chord: Chord) -> list[Note]:
    return _blocks(Instrument.STEEL_GUITAR, "F#3", chord, [(0, 1.8, 78), (2, 0.8, 56), (3, 1.8, 72), (5, 0.8, 58)])


def breezy_guitar(chord: Chord) -> list[Note]:
    return _broken(Instrument.STEEL_GUITAR, "D3", chord, (0, 2, 3, 4, 3, 2))


def frame_drum(_: Chord) -> list[Note]:
    return hits(Drum.LOW_TOM, "X.xx.x")


def tambourine(_: Chord) -> list[Note]:
    return hits(Drum.TAMBOURINE, "...X.x")


# Twelve eighths to the bar, in four swung beats.


def creeping_bass(chord: Chord) -> list[Note]:
    steps = [(0, 1.5, _ROOT), (3, 1.5, chord.shape[1]), (6, 1.5, _FIFTH), (9, 1.5, _OCTAVE), (11, 0.9, _FIFTH)]
    return _line(Instrument.BASS, "G1", chord, steps)


def tiptoe_strings(chord: Chord) -> list[Note]:
    return _blocks(Instrument.PIZZICATO, "G3", chord, [(3, 1, 76), (8, 1, 54), (9, 1, 76)])


def sly_harpsichord(chord: Chord) -> list[Note]:
    return _blocks(Instrument.HARPSICHORD, "A3", chord, [(start, 0.8, 64) for start in (2, 5, 8, 11)])


def boots_on_deck(_: Chord) -> list[Note]:
    return hits(Drum.KICK, "X.....X.....") + hits(Drum.RIM, "...X.....X.x")


# Two crotchets to the bar.


def toddling_bass(chord: Chord) -> list[Note]:
    return _line(Instrument.PIZZICATO, "E2", chord, [(0, 1.5, _ROOT), (2, 1.5, _FIFTH)])


def rocking_kalimba(chord: Chord) -> list[Note]:
    return _broken(Instrument.KALIMBA, "A3", chord, (0, 2, 1, 2))


def toy_blocks(_: Chord) -> list[Note]:
    return hits(Drum.HIGH_BLOCK, ".x..") + hits(Drum.LOW_BLOCK, "...x")
