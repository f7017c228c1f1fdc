"""A beach game on the TV, from the host's call to the podium."""

from collections.abc import Callable, Hashable, Sequence
from typing import Final

from pygame import FRect

from game.engine.cards import Weather
from game.i18n import _
from game.input.actions import KEYBOARD_MOUSE, Device, Pointer, Press, Signal
from game.present.beach.podium import Outcome, draw_podium
from game.present.beach.show import draw_game, draw_plates
from game.remote.page import Page, picture, text
from game.remote.phone import Phone
from game.scenes.beach import coaching, on_phones
from game.scenes.beach.bout import COUNT_SECONDS, Bout
from game.scenes.beach.party import Party
from game.scenes.beach.pause import BeachPause
from game.scenes.scene import Scene
from game.ui.layout import around
from game.ui.theme import CORAL, DEEP_SEA, GOLD, INK, PAPER, SAFE, WHITE, WIDTH, ink_on, readable
from game.ui.tween import overshoot
from game.ui.widgets import Ui
from game.wording import names

PODIUM_SECONDS: Final = 7.0
_READ_AFTER: Final = 1.5
"""The show and the podium are not skipped sooner, by a hand that is still playing."""
_GO_SECONDS: Final = 0.6
_TAGS_SECONDS: Final = 2.5
_NAMES_IN_A_NOTE: Final = 2
_SUBTITLE: Final = FRect(510, 942, 900, 84)
_ABOVE: Final = 130
_BELOW: Final = 950
"""The heights at which a call hides nothing that there is to watch."""
_MENU: Final = FRect(SAFE.x, SAFE.top + 4, 88, 72)
_NOTE: Final = FRect(460, SAFE.top, 1000, 80)


class BeachScene(Scene):
    """A match and the beach games by themselves each say what a result is worth, and what comes after it."""

    name = "beach"
    live = True
    help_topic = "buttons"

    def __init__(self, party: Party, key: str, seed: int, weather: Weather) -> None:
        super().__init__(party.app)
        self.party = party
        self.bout = Bout(party, key, seed, weather, self._take_result)
        self.outcome: Outcome | None = None
        self._pauses = self.app.scenes.pauses
        self._missing: set[int] = set()
        self._has_told_aim = False
        self.app.announcer.clear()

    def reward(self, scores: Sequence[int], new_bests: list[int]) -> Outcome:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def way_out(self) -> tuple[str, Callable[[], object]]:
        """The pause menu's last button."""
        raise NotImplementedError

    def page_for_stranger(self, phone: Phone, page: Page) -> None:
        page.body = [picture("things/deckchair"), text(_("Look at the TV."))]

    def _take_result(self, scores: Sequence[int], played_alone: list[int]) -> None:
        self.outcome = self.reward(scores, self.party.book(self.bout.key, scores, played_alone))

    def knows(self, device: Device) -> bool:
        return self.party.seat_of(device) is not None

    def moment(self) -> Hashable:
        return self._may_go_on

    @property
    def _may_go_on(self) -> bool:
        return self.bout.phase == "over" and self.bout.age > _READ_AFTER

    @property
    def _phones_may_go_on(self) -> bool:
        return self.bout.phase == "over" and self.bout.age > 2 * _READ_AFTER

    def is_being_watched(self) -> bool:
        return self.bout.phase == "play"

    def theme(self) -> str | None:
        return "title" if self.bout.phase == "over" else self.bout.picture.music

    def update(self, dt: float) -> None:
        bout, phase = self.bout, self.bout.phase
        if self._pauses != self.app.scenes.pauses:
            self._pauses = self.app.scenes.pauses
            bout.count_in_again()
        if not self._has_told_aim and not self.app.announcer.talking:
            self._has_told_aim = True
            self.app.announcer.speak(bout.picture.aim)
        bout.update(dt)
        self.subtitle_box = _SUBTITLE if bout.phase in ("show", "play") else None
        self._tell_of_missing_devices()
        if bout.phase == "over" and phase != "over":
            self.app.audio.play("fanfare")
        if bout.phase == "over" and bout.age > PODIUM_SECONDS:
            self.go_on()

    def _tell_of_missing_devices(self) -> None:
        missing = {player for player in self.bout.run.stations if not self.party.is_there(player)}
        if self.bout.phase == "play" and (gone := missing - self._missing):
            who = names.listed([self.party.playing(player).name for player in sorted(gone)])
            self.app.announcer.headline("things/robot", _("A computer stands in for {name}.", name=who))
        self._missing = missing if self.bout.phase == "play" else set()

    def intercept(self, signal: Signal) -> bool:
        """While a game runs, every press is the game's, but for the menu and a click on a button."""
        if isinstance(signal, Press) and (signal.action == "menu" or signal.button == "escape" or signal.by_mouse):
            self.pause()
            return True
        if isinstance(signal, Press) and self._takes_over(signal.device):
            return True
        if self.bout.phase == "over":
            return False
        is_click = isinstance(signal, Pointer) and signal.clicked
        if is_click and self.controls.at(self.app.ui.mouse or (0, 0)):
            return False
        self.bout.sticks.hear(signal)
        is_press = is_click or (isinstance(signal, Press) and signal.action == "confirm")
        if is_press and self.bout.phase == "show" and self.bout.age > _READ_AFTER:
            self.bout.begin_practice()
        return True

    def _takes_over(self, device: Device) -> bool:
        """A pad that is plugged in again is a new device."""
        party = self.party
        if not party.lost_pads or self.knows(device) or device == KEYBOARD_MOUSE:
            return False
        seat, member = party.lost_pads[0]
        party.seat(seat, member, device)
        self.app.announce(_("{name} is back.", name=party.players[seat].members[member].name))
        return True

    def pause(self) -> None:
        self.app.scenes.open(BeachPause(self.bout, self.way_out()))

    def phone_page(self, phone: Phone, page: Page) -> None:
        if (seat := self.party.seat_of(phone.device)) is None:
            self.page_for_stranger(phone, page)
        elif self.outcome and self.bout.phase == "over":
            go_on = self.go_on if self._phones_may_go_on else None
            on_phones.show_outcome(self.party, self.outcome, seat, phone, page, go_on)
        else:
            on_phones.show_thumb_pad(self.bout, seat, phone, page, self.pause)

    def phone_version(self) -> Hashable:
        bout, party = self.bout, self.party
        players = frozenset(bout.ready), frozenset(party.minded), tuple(party.devices), tuple(party.partners)
        return bout.phase, bout.run, players, self._phones_may_go_on

    def draw(self, ui: Ui) -> None:
        canvas, bout = ui.canvas, self.bout
        if self.outcome and bout.phase == "over":
            draw_podium(canvas, self.outcome, bout.age, ui.still)
            if self._may_go_on:
                draw_way_off_podium(ui, self.go_on)
            return
        draw_game(canvas, bout.run.picture)
        match bout.phase:
            case "show":
                coaching.draw_lesson(canvas, bout)
            case "practice":
                self._draw_practice(ui)
            case _:
                draw_plates(canvas, bout.run.picture)
                self._draw_call(ui)
        coaching.draw_pointer(canvas, bout)
        if bout.phase != "play" or not self._is_steered_by_mouse():
            ui.button("menu", _("Menu"), _MENU, self.pause, focusable=False, symbol="lines")

    def _is_steered_by_mouse(self) -> bool:
        """Its clicks are then the game's, wherever they fall. A right click pauses."""
        return any(station.has_mouse for station in self.bout.run.stations.values())

    def _draw_practice(self, ui: Ui) -> None:
        canvas, bout = ui.canvas, self.bout
        if bout.age < _TAGS_SECONDS:
            coaching.draw_name_tags(canvas, bout)
        canvas.cover(_NOTE)
        canvas.panel(_NOTE, INK, 40)
        canvas.text(self._practice_note(), _NOTE.inflate(-50, -8), 42, WHITE)
        canvas.cover(coaching.CARDS)
        coaching.draw_cards(ui, bout)

    def _practice_note(self) -> str:
        """It changes every few seconds where there is more to say."""
        bout, party = self.bout, self.party
        notes = [_("Practice! Hold the button when you are ready.")]
        if bout.is_by_turns:
            now = names.listed([party.playing(player).name for player in bout.run.stations])
            notes.insert(0, _("You take turns. Now it is {name}.", name=now))
            if party.devices.count(KEYBOARD_MOUSE) > 1 and not self.app.devices.has_keyboard:
                notes.append(_("Press any key to share the keyboard instead."))
        if in_teams := [party.playing(player).name for player in bout.run.stations if party.is_team(player)]:
            turn = _("This game is for {name}!", name=names.listed(in_teams))
            notes.insert(0, turn if len(in_teams) <= _NAMES_IN_A_NOTE else _("Teams take turns. Look for your name!"))
        if helped := [party.playing(player).name for player in bout.run.stations if party.help_of(player)]:
            notes.append(_("A little help for {name}!", name=names.listed(helped)))
        return notes[int(bout.age / 3) % len(notes)]

    def _draw_call(self, ui: Ui) -> None:
        bout = self.bout
        if bout.phase == "countdown":
            _draw_shout(ui, str(bout.count), _ABOVE, 200, bout.age % COUNT_SECONDS, DEEP_SEA)
            coaching.draw_name_tags(ui.canvas, bout)
        elif bout.phase == "finish":
            _draw_shout(ui, _("Finish!"), _BELOW, 620, bout.age, CORAL)
        elif bout.age < _GO_SECONDS:
            _draw_shout(ui, _("Go!"), _ABOVE, 420, bout.age, GOLD)


def draw_way_off_podium(ui: Ui, go_on: Callable[[], object]) -> None:
    box = FRect(SAFE.right - 400, 942, 400, 84)
    ui.button("go-on", _("Play on"), box, go_on, tone="main", default=True, commits=True, size=42)


def _draw_shout(ui: Ui, words: str, y: float, width: float, age: float, colour: str) -> None:
    rise = 0 if ui.still else 120 * (1 - overshoot(age / 0.25))
    box = around((WIDTH / 2, y + round(rise)), width, 150)
    ui.canvas.cover(box)
    ui.canvas.panel(box, readable(colour), 75, edge=PAPER)
    ui.canvas.text(words, box.inflate(-70, -16), 116, ink_on(readable(colour)))
