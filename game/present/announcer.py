"""The host's voice, always with subtitles, and the one-line hints that share their place on screen."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from game.audio.mixer import Audio
from game.audio.system_voice import SystemVoice
from game.engine.cards import Role
from game.i18n import _, language
from game.present.host_lines import HostLines
from game.present.studio.speakers import draw_headline, draw_subtitle
from game.storage.settings import Settings
from game.ui.widgets import Ui
from game.wording.names import capitalised

LETTERS_A_SECOND: Final = 19
LETTERS_A_SECOND_ALOUD: Final = 13
SYSTEM_VOICE_DELAY: Final = 0.5
"""The seconds that are allowed for the system to make a line."""
_STALE_AFTER: Final = 3.0
_BREATH: Final = 0.1
_MOST_HEADLINES: Final = 4
_HINT_READ_AFTER: Final = 1.5
_HINT_SECONDS: Final = 7.0


class Announcer:
    def __init__(self, audio: Audio, settings: Settings, save_settings: Callable[[], None]) -> None:
        self._audio = audio
        self._settings = settings
        self._save_settings = save_settings
        self.reads_aloud = False
        """For a child who cannot read: every line is given time, and even a robotic voice is better than none."""
        self._system_voice = SystemVoice(audio)
        self._by_system = False
        self.lines = HostLines()
        self._clock = 0.0
        self._subtitle = ""
        self._subtitle_left = self.speech_left = 0.0
        self._hint: str | None = None
        self._hint_age = 0.0
        self._headlines: deque[tuple[str, str]] = deque(maxlen=_MOST_HEADLINES)
        self._headline_age = 0.0
        self._next: tuple[float, Callable[[], None]] | None = None

    @property
    def talking(self) -> bool:
        return self.speech_left > 0

    @property
    def on_screen(self) -> bool:
        return self._subtitle_left > 0 or self._hint is not None or bool(self._headlines)

    def speak(self, line: str, role: Role | None = None, words: str = "", after: str = "") -> float:
        """Voice a line whose subtitle the scene shows itself, as `words`. Returns the seconds to hear or read it."""
        self.hush()
        recorded = self._audio.say(line, role, language(), after)
        self.speech_left = recorded or self._speak_unrecorded(words or _(line))
        return self.speech_left

    def _speak_unrecorded(self, words: str) -> float:
        if self._wants_system_voice and self._system_voice.say(words, language(), even_robotic=self.reads_aloud):
            self._by_system = True
            return SYSTEM_VOICE_DELAY + len(words) / LETTERS_A_SECOND_ALOUD
        return len(words) / (LETTERS_A_SECOND_ALOUD if self.reads_aloud else LETTERS_A_SECOND)

    @property
    def _wants_system_voice(self) -> bool:
        """All of the game's own lines are recorded in English, and a third voice among them would jar."""
        return self._settings.voice > 0 and (self.reads_aloud or language() != "en")

    def say(self, key: str, name: str = "", role: Role | None = None, after: str = "") -> None:
        """One of the lines for that key, or none if they have all been heard lately.

        `after` is the key of a recording that calls the player by their piece. The subtitle calls them by `name`.
        """
        line = self.lines.draw(key)
        first = self.lines.first(after) if after else ""
        if line or first:
            call = _("{name}!", name=name) if after else ""
            first = first if _(first) == call else ""  # a player with a name of their own is not called by their piece
            words = f"{call} {capitalised(_(line, name=name))}".strip()
            self._subtitle_left = max(self.speak(line, role, words, first) + 0.4, 1.6)
            self._subtitle = words

    def say_next(self, key: str, name: str = "", after: str = "", delay: float = 0) -> None:
        """Once the line being spoken is over, unless it has gone stale by then."""
        self._next = self._clock + delay, partial(self.say, key, name, after=after)

    def headline(self, picture: str, text: str) -> None:
        """A line for the ticker, which nobody has to wait for."""
        self._headlines.append((picture, text))

    def clear(self) -> None:
        self.hush()
        self._headlines.clear()
        self._next = None

    def hush(self) -> None:
        self._audio.hush()
        self._by_system = False
        self._subtitle = ""
        self._subtitle_left = self.speech_left = 0

    def update(self, dt: float, hint: str | None) -> None:
        self._clock += dt
        self.lines.update(dt)
        self._subtitle_left -= dt
        self.speech_left -= dt
        self._follow_system_voice()
        self._say_what_is_due()
        self._update_headlines(dt)
        self._update_hint(dt, hint)

    def _follow_system_voice(self) -> None:
        if self._wants_system_voice:
            self._system_voice.look_for(language())  # ahead of the first line
        if self._by_system and self._audio.speaking:  # its length was only a guess
            self.speech_left = max(self.speech_left, _BREATH)
            self._subtitle_left = max(self._subtitle_left, _BREATH) if self._subtitle else 0

    def _say_what_is_due(self) -> None:
        if self._next is None or self.talking:
            return
        due, say = self._next
        if self._clock >= due:
            self._next = None
            if self._clock <= due + _STALE_AFTER:
                say()

    def _update_headlines(self, dt: float) -> None:
        """The more that are waiting, the sooner each makes way."""
        if not self._headlines or self._subtitle_left > 0:
            return
        self._headline_age += dt
        _picture, text = self._headlines[0]
        if self._headline_age > 1.2 + len(text) / LETTERS_A_SECOND / len(self._headlines):
            self._headlines.popleft()
            self._headline_age = 0

    def _update_hint(self, dt: float, hint: str | None) -> None:
        settings = self._settings
        if not settings.hints or hint in settings.hints_seen:
            hint = None
        if hint != self._hint or self._hint_age > _HINT_SECONDS:
            if self._hint and self._hint_age > _HINT_READ_AFTER:
                settings.hints_seen.append(self._hint)
                self._save_settings()
            self._hint = None if hint in settings.hints_seen else hint
            self._hint_age = 0
        elif self._subtitle_left <= 0 and not self._headlines:
            self._hint_age += dt

    def draw(self, ui: Ui, box: FRect | None) -> None:
        if box and self._headlines and self._subtitle_left <= 0:
            draw_headline(ui.canvas, *self._headlines[0], box.move(0, ui.rise(self._headline_age) / 4))
            return
        text = self._subtitle if self._subtitle_left > 0 else _(self._hint or "")
        if text and box:
            draw_subtitle(ui.canvas, text, box, ui.time, self.talking)
