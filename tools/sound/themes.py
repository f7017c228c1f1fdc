"""The compositions."""

from dataclasses import dataclass

from tools.sound import band
from tools.sound.score import BAR, Instrument, Note, chords, moved, tune

PAN, MARIMBA = Instrument.STEEL_DRUM, Instrument.MARIMBA
VIBES, FLUTE = Instrument.VIBRAPHONE, Instrument.PAN_FLUTE


@dataclass(frozen=True)
class Strain:
    harmony: str
    melody: str


@dataclass(frozen=True)
class Section:
    """A strain as played once: by which lead instruments (none for a breather), and over what."""

    strain: Strain
    leads: tuple[Instrument, ...]
    backing: tuple[band.Part, ...]


@dataclass(frozen=True)
class Theme:
    tempo: int
    sections: tuple[Section, ...]
    bar: int = BAR
    """Its length in eighth notes."""

    @property
    def seconds(self) -> float:
        bars = sum(len(chords(section.strain.harmony)) for section in self.sections)
        return bars * self.bar * 30 / self.tempo

    def notes(self) -> list[Note]:
        notes: list[Note] = []
        time = 0
        for section in self.sections:
            for rank, lead in enumerate(section.leads):
                # A second lead doubles the first an octave below.
                notes += moved(tune(lead, section.strain.melody, 88 - 14 * rank, self.bar), time, -12 * rank)
            for chord in chords(section.strain.harmony):
                for part in section.backing:
                    notes += moved(part(chord), time)
                time += self.bar
        return notes


_ARRIVAL = Strain(
    "C F G7 C C F G7 C",
    """G4 C5:2 E5 G5:2 E5 G5 | A5:3 F5 r C5 D5 F5 | G5 F5:2 D5 B4:2 D5 F5 | E5:3 C5:3 r:2 |
    G4 C5:2 E5 G5:2 E5 G5 | A5:2 C6 A5:2 F5 G5 A5 | G5:2 D5 F5:2 D5 B4:2 | C5:3 C5 r:4 |""",
)
_PARADE = Strain(
    "F G Em Am Dm G7 C G7",
    """r A5 A5 A5:2 G5 F5:2 | G5:3 D5:3 r:2 | r G5 G5 G5:2 F5 E5:2 | E5:3 C5:3 A4:2 |
    D5 F5:2 A5:2 F5 D5:2 | B4 D5:2 G5:2 F5 D5:2 | E5:2 G5 E5:2 D5 C5:2 | D5:3 G4 r:4 |""",
)
_HARBOUR = Strain(
    "Am Em F C Dm C D7 G7",
    """E5:3 A5:3 E5:2 | G5:3 E5:3 B4:2 | C5:3 F5:3 A5:2 | G5:6 r:2 |
    F5:3 E5 D5:2 F5:2 | E5:3 D5 C5:2 E5:2 | D5:2 F#5 A5:3 F#5:2 | G5:4 r:4 |""",
)
_STROLL = Strain(
    "F6 Am7 Bbmaj7 C7 F6 Dm7 Gm7 C7",
    """r:2 A4 C5:2 D5 C5:2 | E5:3 C5:3 r:2 | r:2 D5 F5:2 D5 A4:2 | G4:5 r:3 |
    r:2 A4 C5:2 D5 F5:2 | A5:3 F5:3 D5:2 | Bb4:2 D5 F5:3 D5:2 | C5:5 r:3 |""",
)
_STROLL_HOME = Strain(
    "F6 F7 Bbmaj7 Bbm6 Am7 D7 C7 F6",
    """r:2 A4 C5:2 D5 C5:2 | Eb5:3 C5:3 r:2 | r:2 D5 F5:2 G5 F5:2 | Db5:5 r:3 |
    C5:3 E5:3 G5:2 | F#5:3 D5:3 A4:2 | Bb4:2 C5 E5:3 G4:2 | F4+A4:5 r:3 |""",
)
_LAGOON = Strain(
    "Bbmaj7 Am7 Gm7 Fmaj7 Bbmaj7 Am7 Gm7 C7",
    """F5:6 D5:2 | E5:4 C5:3 r | D5:3 Bb4:3 G4:2 | A4:6 r:2 |
    D5:3 F5:3 A5:2 | G5:4 E5:3 r | F5:3 D5:3 Bb4:2 | C5:6 r:2 |""",
)
_MARKET = Strain(
    "Dm7 G7 Dm7 G7 Bbmaj7 Am7 Gm7 C7",
    """D5 r A4 C5 r D5 F5:2 | D5:2 B4 G4:2 r:3 | D5 r A4 C5 r D5 A5:2 | G5:2 F5 D5:2 r:3 |
    r F5 D5 Bb4:2 D5 F5:2 | r E5 C5 A4:2 C5 E5:2 | r D5 Bb4 G4:2 Bb4 D5:2 | E5:3 C5:2 r:3 |""",
)
_HAMMOCK = Strain(
    "Fmaj7 Bb6 Fmaj7 Bb6 Dm7 Am7 Bb6 C7",
    """A4+C5:3 C5+F5:5 | r:4 G5 F5 D5:2 | A4+C5:3 C5+E5:5 | r:4 D5 C5 Bb4:2 |
    F4+A4:3 A4+D5:5 | r:4 E5 G5 E5:2 | Bb4+D5:3 D5+F5:5 | C5+E5:4 r:4 |""",
)
_PADDLES = Strain(
    "Dm Dm Gm A7 Dm Dm Bb A7",
    """D5 r A4 D5 r E5 F5 r | E5 D5 r A4 r:4 | G5 r D5 G5 r A5 Bb5 r | A5 G5 r E5 r:4 |
    D5 r A4 D5 r E5 F5 r | A5 F5 r D5 r:2 E5 F5 | F5 r D5 Bb4 r D5 F5 r | E5 r C#5 A4 r:4 |""",
)
_HIGHER = Strain(
    "Gm Dm A7 Dm Gm Dm E7 A7",
    """G4 Bb4 D5 G5:2 r D5 r | F5:2 D5 A4:2 r:3 | A4 C#5 E5 G5:2 r E5 r | F5:2 E5 D5:2 r:3 |
    Bb4 D5 G5 Bb5:2 r G5 r | A5:2 F5 D5:2 r:3 | E5 r G#5 r B5 r G#5 r | A5:2 E5 A4:2 r:3 |""",
)
_TALLY = Strain(
    "C Am F G C Am Dm7 G7",
    """C5 G4 C5 E5:3 r:2 | C5 A4 C5 E5:3 r:2 | C5 A4 C5 F5:3 E5:2 | D5:5 r:3 |
    E5 C5 E5 G5:3 r:2 | E5 C5 E5 A5:3 r:2 | F5 D5 F5 A5:3 F5:2 | G5:5 r:3 |""",
)
_PODIUM = Strain(
    "F G Em Am Ab Bb G G7",
    """A4:3 C5:3 F5:2 | B4:3 D5:3 G5:2 | G5:3 E5:3 B4:2 | C5:3 E5:4 r |
    C5:3 Eb5:3 Ab5:2 | D5:3 F5:3 Bb5:2 | B5:3 G5:3 D5:2 | F5:3 D5:3 r:2 |""",
)

_SQUALL = Strain(
    "Am Am F E7 Am Am Dm E7",
    """A4 r A4 C5 r B4 A4:2 | E5:3 D5 C5:2 r:2 | A4 r A4 C5 r D5 F5:2 | E5:3 B4:3 r:2 |
    A4 r A4 C5 r B4 A4:2 | E5:3 G5 A5:2 r:2 | F5 r D5 F5 r A5 F5:2 | E5:2 G#5 B5:3 r:2 |""",
)
_LAST_LIGHT = Strain(
    "Dm Am E7 Am F C Dm E7",
    """F5:3 E5 D5:4 | E5:3 D5 C5:4 | B4 D5 E5 G#5:3 E5:2 | A5:4 r:4 |
    A5:3 G5 F5:4 | G5:3 F5 E5:4 | D5 F5 A5 F5 D5 F5 A5:2 | G#5:4 E5:2 r:2 |""",
)

_CARNIVAL = (band.calypso_bass, band.calypso_guitar, band.shaker, band.bongos, band.carnival_drums)
_BREEZE = (band.lazy_bass, band.picked_guitar, band.shaker)
_SWAY = (band.calypso_bass, band.offbeat_guitar, band.shaker, band.bongos)
_SIESTA = (band.lazy_bass, band.picked_guitar)
_SALEROOM = (band.hurried_bass, band.offbeat_guitar, band.clock, band.bongos)
_SUSPENSE = (band.lazy_bass, band.picked_guitar, band.heartbeat, band.shaker)

THEMES = {
    "title": Theme(
        126,
        (
            Section(_ARRIVAL, (PAN,), _CARNIVAL),
            Section(_PARADE, (PAN, MARIMBA), _CARNIVAL),
            Section(_HARBOUR, (FLUTE,), (*_SWAY, band.rippling_kalimba)),
            Section(_ARRIVAL, (MARIMBA,), _SWAY),
            Section(_PARADE, (PAN, MARIMBA), _CARNIVAL),
        ),
    ),
    # No strain returns in the same dress, and two sections have no tune at all: this one is heard for an hour.
    "board": Theme(
        100,
        (
            Section(_STROLL, (MARIMBA,), _BREEZE),
            Section(_STROLL_HOME, (MARIMBA,), (*_BREEZE, band.bongos)),
            Section(_LAGOON, (PAN,), _SWAY),
            Section(_HAMMOCK, (), (*_BREEZE, band.rippling_kalimba)),
            Section(_MARKET, (MARIMBA,), _SWAY),
            Section(_STROLL, (PAN,), _SWAY),
            Section(_STROLL_HOME, (PAN, MARIMBA), (band.calypso_bass, band.calypso_guitar, band.shaker, band.bongos)),
            Section(_HAMMOCK, (VIBES,), _SIESTA),
            Section(_LAGOON, (FLUTE,), _BREEZE),
            Section(_MARKET, (), (*_SWAY, band.rippling_kalimba)),
            Section(_MARKET, (PAN,), _SWAY),
            Section(_STROLL_HOME, (VIBES,), _BREEZE),
            Section(_HAMMOCK, (MARIMBA,), (*_SIESTA, band.bongos)),
        ),
    ),
    # In place of "board" for the last rounds, and while someone is one landing from ruin.
    "tension": Theme(
        120,
        (
            Section(_SQUALL, (MARIMBA,), (band.hurried_bass, band.heartbeat, band.shaker)),
            Section(_LAST_LIGHT, (FLUTE,), (band.hurried_bass, band.picked_guitar, band.heartbeat)),
            Section(_SQUALL, (), (band.hurried_bass, band.rippling_kalimba, band.clock)),
            Section(_SQUALL, (PAN,), (band.hurried_bass, band.offbeat_guitar, band.bongos, band.shaker)),
            Section(_LAST_LIGHT, (PAN, MARIMBA), (band.hurried_bass, band.offbeat_guitar, band.carnival_drums)),
        ),
    ),
    "auction": Theme(
        144,
        (
            Section(_PADDLES, (MARIMBA,), _SALEROOM),
            Section(_HIGHER, (MARIMBA,), (*_SALEROOM, band.shaker)),
            Section(_PADDLES, (PAN, MARIMBA), (*_SALEROOM, band.shaker, band.carnival_drums)),
        ),
    ),
    "count": Theme(
        112,
        (
            Section(_TALLY, (VIBES,), _SUSPENSE),
            Section(_PODIUM, (PAN, MARIMBA), (*_SUSPENSE, band.bongos)),
            Section(_TALLY, (MARIMBA,), (*_SUSPENSE, band.rippling_kalimba)),
        ),
    ),
}
