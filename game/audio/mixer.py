"""Music, sound effects and speech. With no audio device, or no file, every call does nothing."""

import io
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game import background
from game.audio.clips import clip_path
from game.audio.output import SoundDevice
from game.paths import ASSETS

FADE_SECONDS = 0.6
DUCK_SECONDS = 0.25
DUCKED_GAIN = 0.3
_CHANNELS = 16
_SPEECH_CHANNEL = 0
Theme = str | Path
"""The name of one of the game's tunes, or an island's own file."""


def _approach(value: float, target: float, step: float) -> float:
    return min(value + step, target) if value < target else max(value - step, target)


def _load(file: Path | io.BytesIO) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(file)
    except (pygame.error, OSError):
        return None


def _load_all(paths: list[Path]) -> list[pygame.mixer.Sound]:
    return [sound for path in paths if (sound := _load(path))]


def _load_wave(make: Callable[[], bytes]) -> list[pygame.mixer.Sound]:
    sound = _load(io.BytesIO(make()))
    return [sound] if sound else []


def _seconds(path: Path) -> float:
    """An Ogg Vorbis file's length without decoding it: the last page counts the samples. 0 if it cannot be read."""
    try:
        data = path.read_bytes()
        header, last_page = data.index(b"\x01vorbis"), data.rindex(b"OggS\0\x04")
    except (OSError, ValueError):
        return 0.0
    rate = int.from_bytes(data[header + 12 : header + 16], "little")
    return int.from_bytes(data[last_page + 6 : last_page + 14], "little") / rate if rate else 0.0


class Audio:
    """The game's one mixing desk. Call `update` every frame."""

    def __init__(self) -> None:
        self.output = SoundDevice()
        self._speech: pygame.mixer.Channel | None = None
        self._loading: list[Future[Any]] = []
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._decoding: Future[list[pygame.mixer.Sound]] | None = None
        self._music_volume = self._effects_volume = self._voice_volume = 1.0
        self._wanted_theme: Theme | None = None
        self._playing_theme: Theme | None = None
        self._fade = 0.0
        self._duck = 1.0
        self._applied_volume = -1.0
        self._open()

    def _open(self) -> None:
        self._speech = None
        self._decoding = None
        self._playing_theme = None
        self._fade = 0.0
        self._applied_volume = -1.0
        self._sounds.clear()
        if self.output.open():
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.set_reserved(_SPEECH_CHANNEL + 1)
            self._speech = pygame.mixer.Channel(_SPEECH_CHANNEL)

    @property
    def _mixer_open(self) -> bool:
        # Asked each time, because `pygame.quit` closes the mixer behind our back.
        return self._speech is not None and bool(pygame.mixer.get_init())

    @property
    def speaking(self) -> bool:
        return self._speech is not None and self._mixer_open and (bool(self._decoding) or self._speech.get_busy())

    def set_volumes(self, music: float, effects: float, voice: float) -> None:
        """Each from 0 to 1."""
        self._music_volume, self._effects_volume, self._voice_volume = (
            min(max(volume, 0.0), 1.0) for volume in (music, effects, voice)
        )
        if self._speech is not None and self._mixer_open:
            self._speech.set_volume(self._voice_volume)
            self._apply_music_volume()

    def play(self, sound: str) -> None:
        if not self._mixer_open:
            return
        if sound not in self._sounds:
            self._sounds[sound] = _load(ASSETS / "sounds" / f"{sound}.ogg")
        if loaded := self._sounds[sound]:
            loaded.set_volume(self._effects_volume)
            loaded.play()

    def preload(self) -> None:
        """Decode every effect, on another thread."""
        self._loading.append(background.start(self._load_effects))

    def _load_effects(self) -> None:
        if self._mixer_open:
            for path in (ASSETS / "sounds").glob("*.ogg"):
                background.give_way()
                self._sounds.setdefault(path.stem, _load(path))

    def music(self, theme: Theme | None) -> None:
        """Loop `theme`, once any other has faded out. None fades to silence."""
        self._wanted_theme = theme
        self.update(0.0)

    def say(self, line: str, role: str | None = None, language: str = "en", after: str = "") -> float:
        """Speak `line` (English, placeholders unfilled), cutting off earlier speech. Returns its seconds, or 0.0.

        `role` is the role of the player that {name} stands for. The line `after` is spoken first.
        """
        self.hush()
        if not self._mixer_open:
            return 0.0
        paths = [clip_path(text, role, language) for text in (after, line) if text]
        if seconds := sum(map(_seconds, paths)):
            self._decoding = background.start(partial(_load_all, paths), "brief")  # it takes half a frame
            self._loading.append(self._decoding)
        return seconds

    def say_wave(self, make: Callable[[], bytes]) -> bool:
        """Speak the WAV file that `make` gives on another thread, cutting off earlier speech. False with no device."""
        self.hush()
        if not self._mixer_open:
            return False
        self._decoding = background.start(partial(_load_wave, make), "speech")
        self._loading.append(self._decoding)
        return True

    def hush(self) -> None:
        if self._decoding:
            self._decoding.cancel()  # so that the next line does not queue behind it
        self._decoding = None
        if self._speech is not None and self._mixer_open:
            self._speech.stop()
            self._speech.stop()  # the first starts what was queued

    def update(self, dt: float) -> None:
        """Start speech that has been decoded, and move fades and ducking on by `dt` seconds."""
        self._loading = [job for job in self._loading if not job.done()]
        if self.output.needs_opening(dt) and not self._loading:  # the mixer must not close under a decoder
            pygame.mixer.quit()
            self._open()
        if self._speech is None or not self._mixer_open:
            return
        if self._decoding and self._decoding.done():
            clips = self._decoding.result()
            self._decoding = None
            if clips:
                self._speech.play(clips[0])
                for clip in clips[1:]:
                    self._speech.queue(clip)
                self._speech.set_volume(self._voice_volume)  # playing resets a channel's volume
        if self._playing_theme != self._wanted_theme and self._fade == 0.0:
            self._start_wanted_theme()
        audible = self._playing_theme is not None and self._playing_theme == self._wanted_theme
        self._fade = _approach(self._fade, 1.0 if audible else 0.0, dt / FADE_SECONDS)
        ducked = self.speaking and self._voice_volume > 0
        self._duck = _approach(self._duck, DUCKED_GAIN if ducked else 1.0, dt / DUCK_SECONDS)
        self._apply_music_volume()

    def _start_wanted_theme(self) -> None:
        self._playing_theme = self._wanted_theme
        pygame.mixer.music.stop()
        if self._playing_theme is None:
            return
        theme = self._playing_theme
        try:
            pygame.mixer.music.load(theme if isinstance(theme, Path) else ASSETS / "music" / f"{theme}.ogg")
            self._apply_music_volume()
            pygame.mixer.music.play(loops=-1)
        except (pygame.error, OSError):
            return

    def _apply_music_volume(self) -> None:
        volume = self._music_volume * self._fade * self._duck
        if volume != self._applied_volume:  # setting it waits for the audio thread
            self._applied_volume = volume
            pygame.mixer.music.set_volume(volume)
