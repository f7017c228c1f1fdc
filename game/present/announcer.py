"""The host's voice, always with subtitles, and the one-line hints that share their place on screen."""

from collections.abc import Callable
from typing import Final

from pygame import FRect

from game.audio.mixer import Audio
from game.engine.cards import Role
from game.i18n import _, language
from game.paths import ASSETS
from game.present.studio.speakers import draw_subtitle
from game.storage.files import read_json
from game.storage.settings import Settings
from game.ui.widgets import Ui
from game.wording.names import capitalised

LETTERS_A_SECOND: Final = 19
_HINT_READ_AFTER: Final = 1.5
_HINT_SECONDS: Final = 7.0


class Announcer:
    def __init__(self, audio: Audio, settings: Settings, save_settings: Callable[[], None]) -> None:
        self._audio, self._settings, self._save_settings = audio, settings, save_settings
        self._lines: dict[str, str] = read_json(ASSETS / "host.json")
        self._subtitle = ""
        self._subtitle_left = self.speech_left = 0.0
        self._hint: str | None = None
        self._hint_age = 0.0

    @property
    def talking(self) -> bool:
        return self.speech_left > 0

    @property
    def on_screen(self) -> bool:
        return self._subtitle_left > 0 or self._hint is not None

    def speak(self, line: str, role: Role | None = None) -> float:
        """Voice a line whose subtitle the scene shows itself. Returns the seconds it takes to hear, or else to read."""
        self._subtitle_left = 0
        self.speech_left = self._audio.say(line, role, language()) or len(line) / LETTERS_A_SECOND
        return self.speech_left

    def say(self, key: str, name: str = "", role: Role | None = None) -> None:
        self._subtitle_left = max(self.speak(self._lines[key], role) + 0.4, 1.6)
        self._subtitle = capitalised(_(self._lines[key], name=name))

    def hush(self) -> None:
        self._audio.hush()
        self._subtitle_left = self.speech_left = 0

    def update(self, dt: float, hint: str | None) -> None:
        self._subtitle_left -= dt
        self.speech_left -= dt
        settings = self._settings
        if not settings.hints or hint in settings.hints_seen:
            hint = None
        if hint != self._hint or self._hint_age > _HINT_SECONDS:
            if self._hint and self._hint_age > _HINT_READ_AFTER:
                settings.hints_seen.append(self._hint)
                self._save_settings()
            self._hint, self._hint_age = None if hint in settings.hints_seen else hint, 0
        elif self._subtitle_left <= 0:
            self._hint_age += dt

    def draw(self, ui: Ui, box: FRect | None) -> None:
        text = self._subtitle if self._subtitle_left > 0 else _(self._hint or "")
        if text and box:
            draw_subtitle(ui.canvas, text, box, ui.time, self.talking)
