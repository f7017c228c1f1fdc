"""The mixing desk, on SDL's dummy sound card and with no sound card at all."""

import json
from collections.abc import Iterator

import pygame
import pytest

from game import background
from game.audio import clips
from game.audio.clips import clip_path
from game.audio.mixer import DUCK_SECONDS, DUCKED_GAIN, FADE_SECONDS, Audio
from game.paths import ASSETS
from tools.sound.beach_themes import BEACH_THEMES
from tools.sound.island_themes import ISLAND_THEMES
from tools.sound.score import Instrument, chords, tune
from tools.sound.themes import THEMES as BOARD_THEMES

THEMES = BOARD_THEMES | BEACH_THEMES | ISLAND_THEMES

HOST = json.loads((ASSETS / "host.json").read_text(encoding="utf-8"))
VOLUME_STEP = 1 / 128


def open_audio(monkeypatch: pytest.MonkeyPatch, driver: str) -> Audio:
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    return Audio()


@pytest.fixture
def audio(monkeypatch: pytest.MonkeyPatch) -> Iterator[Audio]:
    """Tests pause the mixer after speaking, so that a clip cannot end under them."""
    yield open_audio(monkeypatch, "dummy")
    pygame.mixer.quit()


def music_volume() -> object:
    return pytest.approx(pygame.mixer.music.get_volume(), abs=VOLUME_STEP)


def start_speaking(audio: Audio) -> float:
    seconds = audio.say(HOST["welcome"])
    background.finish()
    audio.update(0)
    pygame.mixer.pause()
    return seconds


def test_with_no_sound_card_everything_is_silent(monkeypatch: pytest.MonkeyPatch) -> None:
    audio = open_audio(monkeypatch, "no-such-driver")
    audio.set_volumes(1, 1, 1)
    audio.play("dice")
    audio.music("title")
    audio.update(1)
    assert audio.say(HOST["welcome"]) == 0.0
    assert not audio.speaking
    assert pygame.mixer.get_init() is None


def test_missing_files_are_silent(audio: Audio) -> None:
    audio.play("no-such-sound")
    audio.music("no-such-theme")
    assert audio.say("A line from a player's own deck.") == 0.0
    assert not pygame.mixer.get_busy()
    assert not pygame.mixer.music.get_busy()


def test_a_closed_mixer_is_silent(audio: Audio) -> None:
    pygame.mixer.quit()
    audio.play("dice")
    audio.music("title")
    assert audio.say(HOST["welcome"]) == 0.0


def test_speech_lasts_until_hushed(audio: Audio) -> None:
    assert start_speaking(audio) > 1
    assert audio.speaking and pygame.mixer.Channel(0).get_busy()
    audio.hush()
    assert not audio.speaking


def test_a_line_hushed_while_it_is_decoded_is_never_heard(audio: Audio) -> None:
    audio.say(HOST["welcome"])
    audio.hush()
    background.finish()
    audio.update(0)
    assert not pygame.mixer.get_busy()


@pytest.mark.e2e
def test_a_line_is_as_long_as_its_decoded_clip(audio: Audio) -> None:
    for line in HOST.values():
        decoded = pygame.mixer.Sound(clip_path(line, "mayor"))
        assert audio.say(line, "mayor") == pytest.approx(decoded.get_length(), abs=0.01), line


@pytest.mark.parametrize("kept", [0, 40, 5000])
def test_a_clip_that_is_cut_short_is_silent(audio: Audio, monkeypatch: pytest.MonkeyPatch, tmp_path, kept: int) -> None:
    whole = clip_path(HOST["welcome"]).read_bytes()
    monkeypatch.setattr(clips, "VOICE_FOLDER", tmp_path)
    clip_path(HOST["welcome"]).write_bytes(whole[:kept])
    assert start_speaking(audio) == 0
    assert not audio.speaking


def test_a_language_with_no_voice_still_cuts_off_speech(audio: Audio) -> None:
    audio.say(HOST["welcome"])
    assert audio.say(HOST["welcome"], language="nb") == 0.0
    assert not audio.speaking


def test_another_language_is_played_once_it_is_recorded(audio: Audio, monkeypatch, tmp_path) -> None:
    recording, seconds = clip_path(HOST["welcome"]).read_bytes(), audio.say(HOST["welcome"])
    monkeypatch.setattr(clips, "VOICE_FOLDER", tmp_path)
    (tmp_path / "nb").mkdir()
    clip_path(HOST["sold"], "mayor", "nb").write_bytes(recording)
    assert audio.say(HOST["sold"], "mayor", "nb") == seconds > 0
    assert audio.say(HOST["sold"], "mayor", "en") == 0


def test_a_clip_is_named_by_its_translation() -> None:
    assert clip_path("Going once!", language="nb").name == clip_path("Første gang!").name


def test_the_role_matters_only_to_a_line_with_a_name() -> None:
    assert clip_path(HOST["sold"], "mayor") != clip_path(HOST["sold"], "surfer")
    assert clip_path(HOST["welcome"], "mayor") == clip_path(HOST["welcome"])


def test_effects_never_take_the_speech_channel(audio: Audio) -> None:
    for _ in range(40):
        audio.play("fanfare")
    assert not audio.speaking


def test_the_volumes_are_separate(audio: Audio) -> None:
    audio.set_volumes(music=0.75, effects=0.5, voice=0.25)
    audio.music("board")
    audio.update(FADE_SECONDS)
    audio.play("fanfare")
    start_speaking(audio)
    assert music_volume() == 0.75
    assert pygame.mixer.Channel(1).get_sound().get_volume() == 0.5
    assert pygame.mixer.Channel(0).get_volume() == 0.25


def test_the_same_theme_carries_on_and_another_fades_in(audio: Audio) -> None:
    audio.music("title")
    audio.update(FADE_SECONDS)
    audio.music("title")
    assert music_volume() == 1
    audio.music("board")
    audio.update(FADE_SECONDS / 2)
    assert music_volume() == 0.5
    audio.update(FADE_SECONDS)
    assert music_volume() == 0
    audio.update(FADE_SECONDS)
    assert music_volume() == 1
    audio.music(None)
    audio.update(FADE_SECONDS)
    audio.update(0)
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize(("voice", "under_speech"), [(1.0, DUCKED_GAIN), (0.0, 1.0)])
def test_music_ducks_under_audible_speech(audio: Audio, voice: float, under_speech: float) -> None:
    audio.set_volumes(1, 1, voice)
    audio.music("board")
    start_speaking(audio)
    audio.update(FADE_SECONDS)
    assert music_volume() == under_speech
    audio.hush()
    audio.update(DUCK_SECONDS)
    assert music_volume() == 1


@pytest.mark.usefixtures("audio")
@pytest.mark.parametrize("name", THEMES)
def test_a_theme_loops_on_its_last_bar_line(name: str) -> None:
    recording = pygame.mixer.Sound(ASSETS / "music" / f"{name}.ogg")
    assert recording.get_length() == pytest.approx(THEMES[name].seconds, abs=0.001)


@pytest.mark.parametrize("name", THEMES)
def test_every_melody_is_as_long_as_its_chords(name: str) -> None:
    theme = THEMES[name]
    for section in theme.sections:
        last = tune(Instrument.MARIMBA, section.strain.melody, bar=theme.bar)[-1]
        assert last.start // theme.bar == len(chords(section.strain.harmony)) - 1


@pytest.mark.parametrize("name", ISLAND_THEMES)
def test_an_islands_theme_is_long_and_never_repeats_a_section(name: str) -> None:
    theme = ISLAND_THEMES[name]
    assert 100 <= theme.seconds <= 150
    assert len(set(theme.sections)) == len(theme.sections)


@pytest.mark.parametrize("name", ISLAND_THEMES)
def test_the_backing_keeps_to_its_themes_metre(name: str) -> None:
    theme = ISLAND_THEMES[name]
    for part in {part for section in theme.sections for part in section.backing}:
        assert max(note.start for note in part(chords("C")[0])) < theme.bar


def test_a_miscounted_bar_is_refused() -> None:
    with pytest.raises(ValueError, match="miscounted"):
        tune(Instrument.MARIMBA, "C5:4 E5:3 | G5:8")


@pytest.mark.usefixtures("audio")
def test_every_effect_loads_and_is_short() -> None:
    seconds = {path.stem: pygame.mixer.Sound(path).get_length() for path in (ASSETS / "sounds").glob("*.ogg")}
    assert seconds["jingle"] <= 1.6
    assert all(0 < length < 4 for length in seconds.values())
