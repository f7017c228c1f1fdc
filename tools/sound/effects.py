"""The recipe for every sound effect."""

from collections.abc import Collection

import numpy as np

from game.paths import ASSETS
from tools.sound import foley
from tools.sound.foley import bloop, burst, clink, coins, knock, layered, whoosh
from tools.sound.levels import EFFECT_LUFS, Samples, mastered, write_ogg
from tools.sound.score import Drum, Instrument, Note, hits, tune
from tools.sound.synth import RATE, render

# Sounds heard many times a minute sit under the rest.
QUIET_EFFECTS = frozenset(
    {"focus", "key", "hop", "tick", "coin", "swoosh", "card", "press", "back", "pass", "shaker", "bubble", "bongo"}
)
QUIET_LUFS = EFFECT_LUFS - 7
_TEMPO = 300  # an eighth note lasts a tenth of a second
_FADE_SHARE = 0.25


def _performed(notes: list[Note], seconds: float) -> Samples:
    samples = render(notes, _TEMPO, reverb=25).mean(axis=1)
    samples /= np.abs(samples).max()
    onset = np.argmax(np.abs(samples) > 0.002)
    samples = samples[onset : onset + round(seconds * RATE)]
    return samples * np.minimum(np.linspace(1 / _FADE_SHARE, 0, len(samples)), 1)


def _played(instrument: Instrument, text: str, seconds: float) -> Samples:
    return _performed(tune(instrument, text), seconds)


def _jingle() -> Samples:
    brass = tune(Instrument.BRASS, "G4+D5 r:.5 G4+D5:.75 G4+D5:.75 A4+F5:2 C5+G5:1.5 B4+D5+G5:6")
    signal = tune(Instrument.XYLOPHONE, "G6 G6:.5 G6 G6:.5 G6 G6 G6:1.5 D6+G6:3", 70)
    return _performed(brass + signal + tune(Instrument.TIMPANI, "G2:3 F2:3.5 G2:6", 105), 1.55)


def _drumroll() -> Samples:
    strokes = [Note(Instrument.DRUMS, Drum.SNARE, 0.42 * n, 0.4, 48 + n + 8 * (n % 2)) for n in range(52)]
    return _performed(strokes, 2.4)


def _fanfare() -> Samples:
    call = "G4 C5:2 E5 G5:3 E5:1.5 F5+A5:3 G5+B5:3 E5+G5+C6:12"
    brass = tune(Instrument.BRASS, "r:4 C4+E4+G4:4.5 C4+F4+A4:3 D4+G4+B4:3 C4+G4+C5:12")
    timpani = tune(Instrument.TIMPANI, "r:4 C3:4.5 F2:3 G2:3 C3:8", 105)
    cymbal = hits(Drum.CRASH, ".X", step=14.5)
    return _performed(tune(Instrument.STEEL_DRUM, call, 110) + brass + timpani + cymbal, 3.4)


def _recipes() -> dict[str, Samples]:
    marimba, pan, bells = Instrument.MARIMBA, Instrument.STEEL_DRUM, Instrument.GLOCKENSPIEL
    return {
        "focus": _played(marimba, "C6", 0.12),
        "press": _played(marimba, "F5:.5 C6", 0.3),
        "back": _played(marimba, "C5:.6 F4", 0.3),
        "denied": _played(marimba, "E3+F3:1.2 E3+F3", 0.4),
        "join": _played(pan, "F4:.8 A4:.8 C5:.8 F5:3", 0.8),
        "leave": _played(pan, "C5 A4 F4:2", 0.7),
        "key": knock(1100, 0.05),
        "dice": foley.dice(),
        "hop": layered((0, bloop(0.1, 330, 720)), (0, 0.3 * knock(520, 0.05))),
        "turn": _played(Instrument.VIBRAPHONE, "C5:1.2 F5+A5:4", 0.7),
        "coin": coins(2093, 2794),
        "pay": coins(2637, 2349, 2490, 1976, 1760),
        "token": _played(bells, "F5:.6 A5:.6 C6:.6 F6:3", 0.8),
        "buy": layered((0, knock(300)), (0.05, 0.4 * burst(0.1, 1500, 6000)), (0.12, _played(bells, "A5+F6:5", 0.7))),
        "build": layered(*((0.13 * n, knock(420)) for n in range(3)), (0.4, 0.6 * _played(marimba, "F5+C6:2", 0.4))),
        "sell": layered((0, knock(480)), (0.09, knock(340)), (0.2, 0.6 * coins(2093, 2637))),
        "mortgage": layered((0, knock(150, 0.2)), (0.08, 0.6 * _played(Instrument.GUITAR, "A3:1.5 D3:4", 0.6))),
        "lift": _played(Instrument.GUITAR, "F3:.5 C4:.5 F4:.5 A4:.5 C5:4", 0.75),
        "bid": _played(Instrument.XYLOPHONE, "D5:.6 A5", 0.3),
        "outbid": _played(Instrument.XYLOPHONE, "A5:.6 F5:.6 D6:1.5", 0.4),
        "pass": bloop(0.22, 440, 220),
        "tick": _played(Instrument.WOODBLOCK, "G4", 0.1),
        "gavel": layered((0, 0.7 * knock(260, 0.16)), (0.19, knock(240, 0.35))),
        "offer": _played(Instrument.KALIMBA, "C5 D5 G5:3", 0.6),
        "deal": _played(pan, "A4+C5 A4+C5 r:.5 C5+F5+A5:4", 0.9),
        "refuse": _played(Instrument.MUTED_TRUMPET, "A3:1.5 r:.4 F3:3", 0.65),
        "hand": layered((0, clink(1568, 0.5)), (0.13, clink(1568, 0.7))),
        "jail": foley.cell_door(),
        "free": layered((0, 0.7 * knock(800)), (0.1, _played(Instrument.PAN_FLUTE, "F5 A5 C6 F6:3", 0.85))),
        "wheel": foley.wheel(),
        "jingle": _jingle(),
        "postcard": layered((0, 0.4 * whoosh(0.18, 1500, 6000)), (0.12, _played(pan, "A5 F5 C6:4", 0.8))),
        "bottle": layered(
            (0, bloop(0.08, 260, 900)), *((0.2 + 0.09 * n, 0.4 * bloop(0.1, 400 + 110 * n, 1300)) for n in range(5))
        ),
        "card": layered((0, whoosh(0.13, 1200, 6000)), (0.1, 0.5 * knock(700, 0.04))),
        "thunder": foley.thunder(),
        "horn": _played(Instrument.TUBA, "F2+C3+F3:4 r F2+C3+F3:10", 1.9),
        "sunshine": _played(Instrument.HARP, "F4:.6 A4:.6 C5:.6 D5:.6 F5:.6 A5:.6 C6:.6 F6:6", 1.4),
        "swoosh": layered((0, whoosh(0.3, 300, 1100)), (0.1, 0.6 * whoosh(0.28, 900, 3200))),
        "debt": _played(Instrument.TUBA, "D3:2 r:.5 G#2:5", 1.0),
        "bankrupt": _played(Instrument.TROMBONE, "A3:3 F3:3 G3:1.5 E3:1.5 C#3:3 D3:9", 2.4),
        "drumroll": _drumroll(),
        "fanfare": _fanfare(),
        "firework": foley.firework(),
    }


def _beach_recipes() -> dict[str, Samples]:
    pan, flute, bass = Instrument.STEEL_DRUM, Instrument.PAN_FLUTE, Instrument.BASS
    pans = ("F4", "G4", "A4", "Bb4", "C5", "D5", "E5", "F5")
    drops = ((0.12 + 0.05 * n, 0.25 * bloop(0.07, 500 + 170 * n, 1500)) for n in range(4))
    stones = ((0.05 * n, 0.8**n * burst(0.14, 200, 2400 - 250 * n)) for n in range(6))
    return {
        "whistle": _played(flute, "A6:.4 C7:.4 A6:.4 C7:.4 A6:.4 C7:3", 0.6),
        "ready": _played(Instrument.MARIMBA, "C5+C6:2", 0.35),
        "splash": layered((0, 0.6 * bloop(0.12, 420, 130)), (0.02, burst(0.45, 600, 7000)), *drops),
        "bump": layered((0, knock(130, 0.16)), (0, 0.7 * bloop(0.16, 260, 90))),
        "thud": layered((0, knock(95, 0.2)), (0, 0.4 * burst(0.12, 150, 1200))),
        "boing": layered((0, 0.6 * knock(220, 0.06)), (0, bloop(0.2, 180, 560))),
        "smash": layered((0, knock(170, 0.14)), (0, burst(0.09, 900, 7000)), (0.03, 0.6 * whoosh(0.2, 1200, 5000))),
        "catch": layered((0, knock(560, 0.07)), (0.03, 0.7 * bloop(0.08, 620, 1100))),
        "pinch": layered((0, knock(1900, 0.03)), (0.05, knock(1500, 0.03)), (0.09, 0.7 * bloop(0.22, 1100, 300))),
        "bubble": layered(*((0.06 * n, bloop(0.07, 300 + 90 * n, 900 + 120 * n)) for n in range(3))),
        "sparkle": _played(Instrument.GLOCKENSPIEL, "C6:.5 F6:.5 A6:2", 0.5),
        "squawk": layered(
            (0, bloop(0.12, 1700, 1050)), (0.13, bloop(0.2, 1900, 900)), (0, 0.2 * burst(0.3, 2000, 5000))
        ),
        "beep": _played(Instrument.MUTED_TRUMPET, "A4+C5:.7 r:.3 A4+C5:1.2", 0.3),
        "crumble": layered(*stones),
        "hooray": _played(pan, "F5:.6 A5:.6 C6:.6 F5+A5+F6:4", 0.8),
        "oops": _played(Instrument.TROMBONE, "C4:1.2 A3:3", 0.5),
        "shaker": burst(0.07, 4000, 11000),
        "bongo": _performed(hits(Drum.LOW_BONGO, "X"), 0.2),
        **{f"pan-{step}": _played(pan, f"{note}:3", 0.5) for step, note in enumerate(pans)},
        **{
            f"bass-{step}": _played(bass, f"{note}:3", 0.4) for step, note in enumerate(("F2", "G2", "A2", "Bb2", "C3"))
        },
    }


def _island_recipes() -> dict[str, Samples]:
    chime = _played(Instrument.GLOCKENSPIEL, "G5:.7 Bb5:.7 D6:.7 G6:.7 B5+D6+G6:7", 1.3)
    return {
        "tide": foley.tide(),
        "rumble": foley.rumble(),
        "eruption": foley.eruption(),
        "sizzle": foley.sizzle(),
        "treasure": layered((0, knock(190, 0.16)), (0.1, coins(2349, 2794, 2093, 3136, 2637)), (0.3, chime)),
        "ferry": _played(Instrument.RECORDER, "D4+F#4+A4:1.3 r:.6 D4+F#4+A4:3.5", 0.7),
    }


def build_effects(only: Collection[str] = ()) -> None:
    for name, samples in (_recipes() | _beach_recipes() | _island_recipes()).items():
        if only and name not in only:
            continue
        lufs = QUIET_LUFS if name in QUIET_EFFECTS else EFFECT_LUFS
        write_ogg(ASSETS / "sounds" / f"{name}.ogg", mastered(samples, RATE, lufs), RATE, quality=4)
