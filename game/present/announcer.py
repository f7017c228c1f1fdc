"""The host's voice, always with subtitles, and the one-line hints that share their place on screen."""

from typing import TYPE_CHECKING, Final

from game.engine.cards import Role
from game.i18n import _, language
from game.paths import ASSETS
from game.present.studio.speakers import draw_subtitle
from game.scenes.scene import Scene
from game.storage.files import read_json
from game.ui.widgets import Ui
from game.wording.names import capitalised

if TYPE_CHECKING:
    from game.app.app import App

LETTERS_A_SECOND: Final = 19
_HINT_READ_AFTER: Final = 1.5
_HINT_SECONDS: Final = 7.0


class Announcer:
    def __init__(self, app: "App") -> None:
        self._app = app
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
        self.speech_left = self._app.audio.say(line, role, language()) or len(line) / LETTERS_A_SECOND
        return self.speech_left

    def say(self, key: str, name: str = "", role: Role | None = None) -> None:
        self._subtitle_left = max(self.speak(self._lines[key], role) + 0.4, 1.6)
        self._subtitle = capitalised(_(self._lines[key], name=name))

    def hush(self) -> None:
        self._app.audio.hush()
        self._subtitle_left = self.speech_left = 0

    def update(self, dt: float, scene: Scene) -> None:
        self._subtitle_left -= dt
        self.speech_left -= dt
        settings, hint = self._app.settings, scene.hint()
        if not settings.hints or hint in settings.hints_seen:
            hint = None
        if hint != self._hint or self._hint_age > _HINT_SECONDS:
            if self._hint and self._hint_age > _HINT_READ_AFTER:
                settings.hints_seen.append(self._hint)
                self._app.save_settings()
            self._hint, self._hint_age = None if hint in settings.hints_seen else hint, 0
        elif self._subtitle_left <= 0:
            self._hint_age += dt

    def draw(self, ui: Ui, scene: Scene) -> None:
        text = self._subtitle if self._subtitle_left > 0 else _(self._hint or "")
        if text and scene.subtitle_box:
            draw_subtitle(ui.canvas, text, scene.subtitle_box, ui.time, self.talking)
