"""A board theme for each island that has its own. No two share a key, a metre or a tempo."""

from tools.sound import island_band as band
from tools.sound.score import Instrument
from tools.sound.themes import FLUTE, MARIMBA, VIBES, Section, Strain, Theme

_EBB = Strain(
    "Eb Abmaj7 Eb Bb Cm7 Abmaj7 Fm7 Bb7",
    """G4:2 Bb4 Eb5:3 | G5:3 F5 Eb5:2 | Bb4:2 Eb5 G5:3 | F5:4 r:2 |
    Eb5:2 G5 Bb5:3 | G5:3 Eb5 C5:2 | Ab4:2 C5 Eb5:2 F5 | D5:4 r:2 |""",
)
_FLOOD = Strain(
    "Eb Eb7 Abmaj7 Abm6 Gm7 Cm7 Bb7 Eb",
    """G4:2 Bb4 Eb5:3 | G5:3 F5 Db5:2 | C5:2 Eb5 Ab5:3 | F5:3 Eb5 B4:2 |
    Bb4:2 D5 G5:3 | Eb5:3 D5 C5:2 | Bb4:2 Ab4 F4:2 D5 | Eb5:4 r:2 |""",
)
_WADERS = Strain(
    "Cm Gm Abmaj7 Eb Fm7 Gm7 F7 Bb7",
    """r G5 Eb5 G5 C6:2 | Bb5:2 G5:2 D5:2 | r Eb5 C5 Eb5 Ab5:2 | G5:2 Eb5:2 Bb4:2 |
    r C5 Ab4 C5 F5:2 | r D5 Bb4 D5 G5:2 | A5:3 F5 Eb5 C5 | D5:2 F5:2 r:2 |""",
)
_MIRROR = Strain(
    "Abmaj7 Bb6 Abmaj7 Bb6 Dbmaj7 Abmaj7 Fm7 Bb7",
    """C5+Eb5:6 | D5+F5:3 G5:3 | Eb5+G5:6 | D5+F5:3 Bb4:3 |
    F5+Ab5:6 | Eb5+G5:3 C5:3 | Ab4+C5:3 Eb5:3 | Ab4+D5:4 r:2 |""",
)
_STILL_WATER = (band.waltz_bass, band.lapping_harp)
_RIPPLES = (*_STILL_WATER, band.waltz_shaker)
_WADING = (band.waltz_bass, band.waltz_marimba, band.waltz_shaker)
# A waltz in E flat.
_TWIN_LAGOONS = Theme(
    108,
    (
        Section(_EBB, (MARIMBA,), _STILL_WATER),
        Section(_FLOOD, (MARIMBA,), _RIPPLES),
        Section(_WADERS, (Instrument.HARP,), _WADING),
        Section(_MIRROR, (VIBES,), _STILL_WATER),
        Section(_EBB, (Instrument.FLUTE,), _RIPPLES),
        Section(_FLOOD, (Instrument.FLUTE, MARIMBA), _RIPPLES),
        Section(_MIRROR, (), _STILL_WATER),
        Section(_WADERS, (MARIMBA,), _RIPPLES),
        Section(_FLOOD, (Instrument.HARP,), _WADING),
        Section(_MIRROR, (Instrument.HARP,), _WADING),
    ),
    bar=6,
)

_MOUNTAIN = Strain(
    "Cm Cm Db Cm Cm Eb Bbm Cm",
    """C4:2 G4:2 G4:3 | F4 G4 Eb4:2 C4:3 | Db4:2 F4:2 Ab4:3 | G4:4 r:3 |
    C4:2 G4:2 C5:3 | Bb4 C5 Bb4:2 G4:3 | F4:2 Db4:2 Bb3 C4 Db4 | C4:4 r:3 |""",
)
_CLIMB = Strain(
    "Fm Cm Ab Eb Fm Ab G G7",
    """F4:2 Ab4:2 C5:3 | Eb5:2 D5:2 C5 G4:2 | Ab4:2 C5:2 Eb5:3 | Bb4:4 G4:3 |
    Ab4:2 C5:2 F5:3 | Eb5:2 C5:2 Ab4 Bb4 C5 | D5:4 B4:3 | G4:4 r:3 |""",
)
_SPRINGS = Strain(
    "Ab Bb Gm7 Cm Ab Bb Db G",
    """Eb5:4 C5 Eb5 Ab5 | F5:4 D5:3 | D5:4 Bb4 D5 G5 | Eb5:4 C5:3 |
    C5:2 Eb5:2 Ab5:3 | Bb5:2 F5:2 D5:3 | F5:2 Ab5:2 F5 Eb5 Db5 | D5:4 r:3 |""",
)
_SPARKS = Strain(
    "Cm Bb Cm Bb Ab Bb Db G7",
    """C5 r G4 r C5 D5 Eb5 | D5 r Bb4 r F4:3 | C5 r G4 r C5 Eb5 G5 | F5 r D5 r Bb4:3 |
    Ab4 C5 Eb5 C5 Ab5:3 | Bb4 D5 F5 D5 Bb5:3 | Ab5 r F5 r Db5 Eb5 F5 | G5 r D5 r B4:2 r |""",
)
_FOOTHILLS = (band.stamping_tuba, band.great_drums)
_SUMMIT = (*_FOOTHILLS, band.brass_stabs, band.pebbles)
_STEAM = (band.far_timpani, band.steam_strings, band.pebbles)
# Low drums and brass in C minor, seven to the bar.
_MOUNT_EMBER = Theme(
    132,
    (
        Section(_MOUNTAIN, (Instrument.HORN,), _FOOTHILLS),
        Section(_CLIMB, (Instrument.HORN,), (*_FOOTHILLS, band.steam_strings)),
        Section(_SPARKS, (MARIMBA,), (*_FOOTHILLS, band.pebbles)),
        Section(_SPRINGS, (FLUTE,), _STEAM),
        Section(_MOUNTAIN, (), (band.great_drums, band.far_timpani, band.pebbles)),
        Section(_MOUNTAIN, (Instrument.TROMBONE,), _SUMMIT),
        Section(_CLIMB, (Instrument.HORN, Instrument.TROMBONE), _SUMMIT),
        Section(_SPRINGS, (MARIMBA,), _STEAM),
        Section(_MOUNTAIN, (MARIMBA,), (band.far_timpani, band.pebbles)),
        Section(_SPARKS, (FLUTE, MARIMBA), _SUMMIT),
    ),
    bar=7,
)

_CROSSING = Strain(
    "D G D A D G A7 D",
    """A4 D5 E5 F#5:2 A5 | B5 G5 B5 D5:2 G5 | F#5 A5 F#5 D5 E5 F#5 | E5:2 C#5 A4:3 |
    A4 D5 E5 F#5:2 A5 | B5 A5 G5 D5 G5 B5 | A5 G5 E5 C#5 D5 E5 | D5:3 D5:2 r |""",
)
_PUFFINS = Strain(
    "D C G D Bm C A7 D",
    """A5:2 F#5 A5 B5 A5 | G5:2 E5 C5 E5 G5 | B5:2 G5 D5 G5 B5 | A5:3 F#5:3 |
    F#5 D5 B4 F#5 D5 B4 | G5 E5 C5 G5 E5 C5 | A4 C#5 E5 G5 F#5 E5 | F#5:2 D5 D5:2 r |""",
)
_HEADWIND = Strain(
    "Bm A Bm F#m G D Em A7",
    """B4:2 F#5 F#5 E5 D5 | C#5:2 E5 E5 C#5 A4 | B4 C#5 D5 F#5:2 B5 | A5:3 F#5:3 |
    G5 A5 B5 B5 A5 G5 | F#5 G5 A5 A5 F#5 D5 | E5 F#5 G5 B4 E5 G5 | E5:3 A4:2 r |""",
)
_BEACON = Strain(
    "G D Em Bm G D C A7",
    """B4:3 D5:3 | A5:5 F#5 | G5:3 E5:3 | F#5:5 r |
    G5:3 B5:3 | A5:3 F#5:2 D5 | E5:3 G5:3 | E5:5 r |""",
)
_LULL = (band.jig_bass, band.breezy_guitar)
_UNDER_WAY = (band.jig_bass, band.jig_guitar, band.frame_drum)
_FULL_SAIL = (*_UNDER_WAY, band.tambourine)
# A jig in D.
_THE_SCATTERINGS = Theme(
    156,
    (
        Section(_CROSSING, (Instrument.RECORDER,), _UNDER_WAY),
        Section(_CROSSING, (Instrument.FIDDLE,), _UNDER_WAY),
        Section(_PUFFINS, (Instrument.FIDDLE,), _FULL_SAIL),
        Section(_BEACON, (Instrument.FLUTE,), _LULL),
        Section(_HEADWIND, (Instrument.ACCORDION,), _UNDER_WAY),
        Section(_PUFFINS, (Instrument.RECORDER, Instrument.ACCORDION), _FULL_SAIL),
        Section(_BEACON, (), _LULL),
        Section(_BEACON, (Instrument.FIDDLE,), _LULL),
        Section(_HEADWIND, (Instrument.FLUTE,), (*_LULL, band.frame_drum)),
        Section(_CROSSING, (), _FULL_SAIL),
        Section(_HEADWIND, (Instrument.FIDDLE,), _UNDER_WAY),
        Section(_CROSSING, (Instrument.FIDDLE, Instrument.ACCORDION), _FULL_SAIL),
        Section(_PUFFINS, (Instrument.FLUTE,), _UNDER_WAY),
        Section(_BEACON, (Instrument.ACCORDION,), _LULL),
    ),
    bar=6,
)

_CONTRABAND = Strain(
    "Gm Gm Cm D7 Gm Eb D7 Gm",
    """G4 r G4 Bb4 r C#5 D5:3 r:2 D5 | Eb5:2 D5 C#5:2 D5 Bb4:2 G4 r:3 |
    C5 r C5 Eb5 r F#5 G5:3 Eb5:2 C5 | D5:2 C5 A4:2 F#4 D4:3 r:3 |
    G4 r G4 Bb4 r C#5 D5:3 r:2 F5 | G5:2 F5 Eb5:2 Bb4 G4:3 Bb4:3 |
    A4:2 D5 C5:2 A4 F#4:2 G4 A4:3 | G4:3 D4 r:2 G4 r:5 |""",
)
_HEAVE = Strain(
    "Bb F Gm Dm Eb Bb A7 D7",
    """F5:5 D5 Bb4:3 D5:3 | C5:2 D5 C5:2 A4 F4:5 r | G4:2 A4 Bb4:2 C5 D5:3 G5:3 | F5:2 E5 D5:3 A4:5 r |
    G5:5 F5 Eb5:3 G5:3 | F5:2 G5 F5:2 D5 Bb4:5 r | A4:2 C#5 E5:2 G5 F5:2 E5 C#5:3 | D5:3 F#5:3 D5:3 r:3 |""",
)
_CATS = Strain(
    "Cm Gm D7 Gm Cm Gm Eb7 D7",
    """Eb5 r:2 C5 r:2 G4 Ab4 G4 r:3 | D5 r:2 Bb4 r:2 G4 F#4 G4 r:3 |
    A4 r Bb4 C5 r D5 Eb5 r D5 C5 r A4 | Bb4 r:2 D5 r:2 G4 r:5 |
    G5 r:2 Eb5 r:2 C5 B4 C5 r:3 | Bb5 r:2 G5 r:2 D5 C#5 D5 r:3 |
    Eb5 r G5 Bb5 r G5 Db5 r Eb5 G5 r:2 | F#5 r:2 D5 r:2 A4 r:5 |""",
)
_SHADOWS = (band.creeping_bass, band.tiptoe_strings)
_TAVERN = (*_SHADOWS, band.sly_harpsichord, band.boots_on_deck)
# A sly shanty in G minor.
_SMUGGLERS_COVE = Theme(
    144,
    (
        Section(_CONTRABAND, (Instrument.CLARINET,), _SHADOWS),
        Section(_HEAVE, (Instrument.ACCORDION,), (*_SHADOWS, band.boots_on_deck)),
        Section(_CATS, (Instrument.CELESTA,), _SHADOWS),
        Section(_CONTRABAND, (Instrument.MUTED_TRUMPET, Instrument.BASSOON), _TAVERN),
        Section(_HEAVE, (), (band.creeping_bass, band.sly_harpsichord, band.boots_on_deck)),
        Section(_CATS, (Instrument.CLARINET, Instrument.BASSOON), _SHADOWS),
        Section(_HEAVE, (Instrument.CLARINET, Instrument.ACCORDION), _TAVERN),
    ),
    bar=12,
)

_PADDLING = Strain(
    "A A D A D A B7 E7",
    """E5 C#5 E5:2 | A5 G#5 A5 E5 | F#5 D5 F#5 A5 | E5:3 r |
    D5 F#5 B4 D5 | C#5 E5 A4 C#5 | B4 D#5 F#5 D#5 | E5:3 r |""",
)
_PADDLING_HOME = Strain(
    "A A7 D Bm A F#m E7 A",
    """E5 C#5 E5:2 | A5 G5 E5 C#5 | D5 F#5 A5:2 | B5:2 F#5:2 |
    E5 A5 E5 C#5 | F#5:2 C#5:2 | D5 B4 G#4 B4 | A4:3 r |""",
)
_DUCKLINGS = Strain(
    "D A E7 A D A Bm E7",
    """F#5:1.5 G#5:.5 A5 F#5 | E5:2 C#5:2 | B4:1.5 C#5:.5 D5 B4 | C#5 E5 A5:2 |
    A5:1.5 B5:.5 A5 F#5 | E5:2 A5:2 | F#5 D5 B4 F#5 | E5:3 r |""",
)
_NAP = Strain(
    "F#m C#m D A Bm F#m D E7",
    """A5:2 F#5:2 | G#5:2 E5:2 | F#5 E5 D5 F#5 | C#5:3 r |
    D5:2 F#5:2 | C#5:2 A5:2 | A5 F#5 D5 F#5 | G#5 E5 B4:2 |""",
)
_CRADLE = (band.toddling_bass, band.rocking_kalimba)
_PLAYTIME = (*_CRADLE, band.toy_blocks)
# A nursery tune in A.
_TURTLE_BAY = Theme(
    92,
    (
        Section(_PADDLING, (Instrument.MUSIC_BOX,), _CRADLE),
        Section(_PADDLING_HOME, (Instrument.MUSIC_BOX,), _CRADLE),
        Section(_DUCKLINGS, (Instrument.OCARINA,), _PLAYTIME),
        Section(_PADDLING_HOME, (Instrument.MUSIC_BOX, MARIMBA), _PLAYTIME),
        Section(_NAP, (Instrument.CELESTA,), _CRADLE),
        Section(_DUCKLINGS, (), _PLAYTIME),
        Section(_PADDLING, (Instrument.OCARINA,), _PLAYTIME),
        Section(_PADDLING_HOME, (Instrument.CELESTA, Instrument.BASSOON), _PLAYTIME),
        Section(_NAP, (Instrument.MUSIC_BOX,), (band.rocking_kalimba,)),
        Section(_DUCKLINGS, (Instrument.MUSIC_BOX, MARIMBA), _PLAYTIME),
        Section(_NAP, (Instrument.OCARINA,), _CRADLE),
    ),
    bar=4,
)

ISLAND_THEMES = {
    "twin-lagoons": _TWIN_LAGOONS,
    "mount-ember": _MOUNT_EMBER,
    "the-scatterings": _THE_SCATTERINGS,
    "smugglers-cove": _SMUGGLERS_COVE,
    "turtle-bay": _TURTLE_BAY,
}
