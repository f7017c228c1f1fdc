"""The application: one frame is input, update and drawing, and nothing in it sleeps or blocks."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Final

import pygame
from pygame import FRect, Rect

from game import background, i18n
from game.app.save_retries import SaveRetries, what_became_of
from game.app.screen_saver import ScreenSaver
from game.app.window import Window
from game.audio.mixer import Audio
from game.engine import format_move
from game.i18n import _, set_coinage
from game.input.actions import KEYBOARD_MOUSE, FullScreenKey, Pointer, Press, Signal, Unplugged
from game.input.devices import Devices
from game.match import Match
from game.match.family_book import FamilyBook
from game.present.announcer import Announcer
from game.remote.addresses import Address
from game.remote.hub import Hub
from game.scenes.cup.way_in import open_cup
from game.scenes.manager import SceneManager
from game.scenes.scene import Scene, Services
from game.scenes.sheets.dialogs import Message
from game.scenes.sheets.help import HelpSheet
from game.scenes.sheets.name import NameSheet
from game.scenes.sheets.quitting import QuitSheet
from game.scenes.sheets.remap import RemapSheet
from game.storage.reports import write_report
from game.storage.settings import MAX_VOLUME, SettingsFile
from game.storage.unsaved import UnsavedGames
from game.ui.canvas import Canvas
from game.ui.theme import BRICK, JUNGLE, WHITE
from game.ui.widgets import Ui
from game.wording.file_text import disk_cause, slip_text

FRAMES_A_SECOND: Final = 60
LONGEST_STEP: Final = 0.1
DOZE_AFTER: Final = 120.0
DOZE_MILLISECONDS: Final = 50
NOTICE_SECONDS: Final = 3.5
_NOTICE: Final = FRect(410, 54, 1100, 104)


class App:
    def __init__(
        self,
        window: Window,
        settings_file: SettingsFile,
        home: Callable[[Services], Scene],
        language: str | None = None,
        listen: Address | None = None,
    ) -> None:
        self.window = window
        self._home = home
        self.language_flag = language
        canvas = Canvas(window.backend)
        canvas.backdrops.hurry("title")  # rendered while the sound and the pads start up
        self._settings_file = settings_file
        self.settings = self._settings_file.values
        self.book = FamilyBook()
        self.unsaved = UnsavedGames()
        self.phones = Hub(self.settings, listen)
        self.audio = Audio()
        self.devices = Devices(self.settings.bindings)
        self.ui = Ui(canvas, self.devices)
        self.announcer = Announcer(self.audio, self.settings, self.save_settings)
        self.match: Match | None = None
        self.running = True
        self.real_time = False
        """In real time a frame goes on without the art that is not ready. Otherwise every frame is whole."""
        self.idle = 0.0
        """Seconds since anyone pressed anything, or anything happened in the game."""
        self.notice = ""
        self._notice_left = 0.0
        self._notice_colour = BRICK
        self._preloaded = False
        self._takes_text: bool | None = None
        self._screen_saver = ScreenSaver()
        self._save_retries = SaveRetries(self._settings_file, self.book, self.unsaved, self.deny)
        self.apply_settings()
        self.scenes = SceneManager(self, home(self))
        if self._settings_file.problem:
            self.tell(_("Some settings could not be read"), slip_text(self._settings_file.problem))
        if self.book.file.problem:
            self.tell(_("Some of the family's page could not be read"), slip_text(self.book.file.problem))

    @property
    def dozing(self) -> bool:
        """Minimised, or left alone for long: nothing is drawn, and input is only looked at now and then."""
        return self.window.minimised or self.idle > DOZE_AFTER

    @property
    def _has_phones(self) -> bool:
        return any(phone.line for phone in self.phones.phones)

    @property
    def _stands_still(self) -> bool:
        """A minimised game goes on for the phones, but no clock runs against someone who needs the window."""
        if not self.window.minimised:
            return False
        needs_window = any(map(self.scenes.base.knows, (KEYBOARD_MOUSE, *self.devices.pads)))
        is_against_time = self.scenes.top.is_being_watched() or (self.match is not None and self.match.clock.running)
        return not self._has_phones or (needs_window and is_against_time)

    def go_home(self) -> None:
        self.leave_match()
        self.announcer.clear()
        self.announcer.reads_aloud = False
        self.scenes.go(self._home(self))

    def open_cup(self) -> None:
        """The cup's screens are built on the lobby and the menus, which reach them through here."""
        open_cup(self)

    def enter_match(self, match: Match) -> None:
        self.leave_match(wait=False)
        self.match = match
        set_coinage(match.game_view.coinage)  # the first lines are written before its scene is up
        match.listeners.append(self._wake)
        if match.autosave:  # a demo, a lesson and a replay have none, and are not booked either
            self.book.follow(match)
        else:
            self.book.new_hats = {}

    def _wake(self, _news: object) -> None:
        self.idle = 0

    def leave_match(self, wait: bool = True) -> None:
        """With `wait`, the save has been tried when this returns. A game that the disk refuses is kept in memory."""
        match = self.match
        self.match = None
        if match and match.autosave:
            match.save()
            self.unsaved.keep(match.autosave)
            if wait:
                match.autosave.wait()

    def quit(self) -> None:
        """Asks first if that would lose something. Closing the window again answers yes."""
        if self._would_lose() and not isinstance(self.scenes.top, QuitSheet):
            self.scenes.open(QuitSheet(self, self._would_lose, self._stop))
        else:
            self._stop()

    def _stop(self) -> None:
        self.running = False

    def _would_lose(self) -> bool:
        return self._save_retries.would_lose(self.match)

    def deny(self, reason: str) -> None:
        self.audio.play("denied")
        self._show_notice(reason, BRICK)

    def announce(self, news: str) -> None:
        """Over whatever is up, without stopping it."""
        self._show_notice(news, JUNGLE)

    def _show_notice(self, text: str, colour: str) -> None:
        self.notice = text
        self._notice_colour = colour
        self._notice_left = NOTICE_SECONDS

    def tell(self, title: str, text: str) -> None:
        self.scenes.open(Message(self, title, text))

    def apply_settings(self) -> None:
        settings = self.settings
        language = self.language_flag or settings.language
        desktop = [locale["language"] for locale in pygame.system.get_pref_locales()]
        i18n.set_language(i18n.system_language(desktop) if language == "system" else language)
        self.audio.set_volumes(*(volume / MAX_VOLUME for volume in (settings.music, settings.effects, settings.voice)))
        self.window.set_display(settings.display)
        self.window.set_fullscreen(settings.fullscreen)
        self.ui.still = settings.reduced_motion

    def save_settings(self) -> None:
        self.apply_settings()
        self._save_retries.save_settings()

    @background.held_back()
    def frame(self, dt: float, painting: bool = True) -> None:
        started = time.perf_counter()
        events = pygame.event.get()
        self.window.update(dt)
        self._fit_window(painting and not self.window.minimised)
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):  # one click sends both
            self.quit()
        for event in events:
            self._window_event(event)
            self.audio.output.notice(event)
        self.idle += dt
        if self.scenes.top.is_being_watched():
            self.idle = 0
        for signal in self.devices.read(events, dt, self.scenes.base.knows):
            self._signal(signal)
        self._update_phones(dt)
        if self._stands_still:
            self.audio.music(None)
        else:
            self.scenes.update(dt)
        self.announcer.update(dt, self.scenes.top.hint())
        self.audio.update(dt)
        self.book.update(at_leisure=self.match is None and self.scenes.base.age > 0.2)
        self._save_retries.update(dt, self.match)
        self._notice_left -= dt
        self.ui.update(dt)
        self._screen_saver.update(dt, self.dozing, playing=self.match is not None or self._has_phones)
        self._follow_text_input()
        if not self.dozing:
            self.draw(painting, started)

    def draw(self, painting: bool = True, started: float | None = None) -> None:
        started = started or time.perf_counter()
        self._fit_window(painting)
        ui, canvas = self.ui, self.ui.canvas
        canvas.begin_frame(self.real_time, held=self.scenes.waiting)
        self.scenes.draw(ui)
        self.announcer.draw(ui, self.scenes.top.subtitle_box)
        ui.draw_nudge(_("Look first, then press"))
        if self._notice_left > 0:
            canvas.cover(_NOTICE)
            canvas.panel(_NOTICE, self._notice_colour, 30)
            canvas.prose(self.notice, _NOTICE.inflate(-50, -14), 34, WHITE, "center")
        self.scenes.finish_frame(ui)
        if painting:
            if not self._preloaded:
                self._preloaded = True
                self.audio.preload()
            canvas.use_spare_time(started, self.scenes.paused)

    def run(self, script: Callable[[], object] | None = None) -> None:
        """Play until the window is closed. `script` is called before each frame."""
        clock = pygame.Clock()
        try:
            while self.running:
                dt = min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_STEP)
                if script:
                    script()
                self.guarded_frame(dt)
                self.real_time = True  # only now, so that the window opens on a whole picture
                if self.dozing:
                    pygame.time.wait(DOZE_MILLISECONDS)
        finally:
            self.close()

    def guarded_frame(self, dt: float) -> None:
        try:
            self.frame(dt)
            if not self.dozing:
                self.window.show()
        except Exception as error:
            self._recover(error)

    def close(self) -> None:
        self.leave_match()
        self._save_retries.try_again()
        self.announcer.hush()
        self.announcer.lines.save()
        self.phones.stop()
        self.ui.canvas.close()
        background.finish()
        self.window.close()

    def _update_phones(self, dt: float) -> None:
        url = self.phones.url
        if self.phones.update(dt, self.scenes):
            self._hear_press()
        elif self.phones.url != url:
            self.idle = 0  # a screen that dozes would go on showing the old QR code

    def _hear_press(self) -> None:
        self.idle = 0
        self._screen_saver.hear_press()

    def _follow_text_input(self) -> None:
        top = self.scenes.top
        if isinstance(top, NameSheet) and top.field:
            canvas = self.ui.canvas
            left, top_edge = canvas.pixel(top.field.topleft)
            self.window.set_text_field(Rect(left, top_edge, top.field.w * canvas.scale, top.field.h * canvas.scale))
        if top.wants_text != self._takes_text:
            self._takes_text = top.wants_text
            if top.wants_text:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def _recover(self, error: Exception) -> None:
        """After an unexpected error: save the last good position, write a report, and say what became of both."""
        match = self.match
        move = format_move(match.attempted) if match and match.attempted else None
        try:
            path = write_report(error, match.record() if match else None, move)
            report = _("This report says what happened:\n{path}", path=path)
        except OSError as failure:
            report = _("No report could be written: {cause}", cause=disk_cause(failure))
        print(f"Fortune Isle met an unexpected error ({error!r}). {report}", file=sys.stderr)
        if isinstance(self.scenes.top, Message) and not match:
            raise SystemExit(1)  # even the message cannot be shown
        self.go_home()
        self.tell(_("Something went wrong"), f"{what_became_of(match)} {report}".strip())

    def _fit_window(self, painting: bool) -> None:
        backend, canvas = self.window.backend, self.ui.canvas
        if backend.size != canvas.size:
            canvas.close()
            canvas = self.ui.canvas = Canvas(backend)
        elif backend is not canvas.backend:
            canvas.use(backend)
        canvas.painting = painting
        canvas.large_text = self.settings.large_text

    def _window_event(self, event: pygame.event.Event) -> None:
        was_minimised = self.window.minimised
        self.window.handle(event)
        if was_minimised != self.window.minimised or event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.idle = 0
        elif event.type == pygame.WINDOWDISPLAYCHANGED and (display := self.window.display):
            self.settings.display = display
            self.save_settings()

    def _signal(self, signal: Signal) -> None:
        ui, scenes = self.ui, self.scenes
        if isinstance(signal, Press) and not self._is_meant(signal):
            return
        if self.dozing:
            scenes.guard.ask()  # the press that wakes the screen has not seen it
        self._hear_press()
        match signal:
            case FullScreenKey():
                self.settings.fullscreen = not self.settings.fullscreen
                self.save_settings()
            case Pointer():
                signal = replace(signal, position=self.window.to_pixels(signal.position))
                ui.latest = KEYBOARD_MOUSE
                ui.mouse = ui.canvas.units(signal.position)
            case Unplugged(device) if device == ui.latest:
                ui.latest = KEYBOARD_MOUSE
            case Press(device, action) if not isinstance(scenes.top, RemapSheet):
                if self.devices.needs_mapping(device):
                    scenes.open(RemapSheet(self, device))
                    return
                if signal.button:
                    ui.latest = device
                    ui.mouse = None
                if action == "help" and not isinstance(scenes.top, HelpSheet):
                    scenes.open(HelpSheet(self, scenes.top.help_topic))
                    scenes.guard.sheet_moved(device, action)
                    return
        scenes.handle(signal)
        if isinstance(signal, Pointer | Press) and pygame.mouse.get_visible() != (ui.mouse is not None):
            pygame.mouse.set_visible(ui.mouse is not None)

    def _is_meant(self, press: Press) -> bool:
        """Pads report to a hidden window too, and an unknown joystick may be no pad at all."""
        scenes, devices = self.scenes, self.devices
        if self.window.minimised or not devices.is_connected(press.device):
            return False
        if not devices.needs_mapping(press.device):
            return True
        if isinstance(scenes.top, RemapSheet):
            return scenes.top.owner == press.device
        return devices.asks_to_be_mapped(press) and (scenes.paused or not scenes.base.live)
