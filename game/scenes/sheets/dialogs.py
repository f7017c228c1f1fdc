"""Small sheets that say or ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from pygame import FRect

from game import background
from game.i18n import _, money
from game.input.actions import KEYBOARD_MOUSE, Device, Press, Signal, Typed
from game.scenes.scene import Overlay
from game.storage.files import FileProblem
from game.ui.layout import around, columns, grid, inset, rows, strip
from game.ui.text import font, printable
from game.ui.theme import DEEP_SEA, FOAM, HEIGHT, WIDTH, Point
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.app.app import App

T = TypeVar("T")
LONGEST_NAME = 10
WIDEST_NAME = 230


def draw_spinner(ui: Ui, centre: Point) -> None:
    ui.canvas.image("things/token", centre, 140, angle=-200 * ui.time)


class Message(Overlay):
    name = "message"

    def __init__(self, app: "App", title: str, text: str) -> None:
        super().__init__(app)
        self.title, self.text = title, text

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, self.title, 1400, 600)
        ui.canvas.prose(self.text, inset(room, bottom=96), 34, align="center")
        box = around((room.centerx, room.bottom - 36), 300, 72)
        ui.button("ok", _("OK"), box, self.close, tone="main", default=True)

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self.close()


class Loading(Overlay, Generic[T]):
    """Reads files on another thread, and then hands over what was read, or says what is wrong with them."""

    name = "loading"

    def __init__(self, app: "App", read: Callable[[], T], then: Callable[[T], object]) -> None:
        super().__init__(app)
        self._reading, self._then = background.start(read), then

    def update(self, dt: float) -> None:
        try:
            if (result := self.app.ui.canvas.allowance.collect(self._reading)) is not None:
                self.close()
                self._then(result)
        except FileProblem as problem:
            self.close()
            self.app.tell(_("This game cannot be opened"), str(problem))

    def draw(self, ui: Ui) -> None:
        draw_spinner(ui, (WIDTH / 2, HEIGHT / 2))


class Question(Overlay):
    """Asks before something that cannot be undone. The focus starts on "no"."""

    name = "question"

    def __init__(
        self, app: "App", title: str, text: str, act: Callable[[], object], owner: Device | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._act, self.owner = title, text, act, owner

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, self.title, 1100, 480)
        ui.canvas.prose(self.text, inset(room, bottom=96), 36, align="center")
        no, yes = columns(strip(room, room.h - 76, 76), 2, 40, 360)
        ui.button("no", _("No"), no, self.close, owner=self.owner, hotkey="back", default=True)
        ui.button("yes", _("Yes"), yes, self._agree, tone="danger", owner=self.owner)

    def _agree(self) -> None:
        self.close()
        self._act()


class Picker(Overlay):
    """One of a few things, each a label, a picture and what picking it does."""

    name = "picker"

    def __init__(
        self, app: "App", title: str, options: Sequence[tuple[str, str, Callable[[], object]]], owner: Device
    ) -> None:
        super().__init__(app)
        self.title, self._options, self.owner = title, options, owner

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, self.title, 860, 260 + 92 * len(self._options))
        for place, (box, (label, icon, act)) in enumerate(
            zip(rows(inset(room, bottom=96), len(self._options)), self._options, strict=True)
        ):
            ui.button(f"pick-{place}", label, box, partial(self._pick, act), owner=self.owner, icon=icon, tone="cool")
        self.back_button(ui, room)

    def _pick(self, act: Callable[[], object]) -> None:
        self.close()
        act()


class NumberPad(Overlay):
    """An exact amount of cash."""

    name = "amount"

    def __init__(
        self, app: "App", title: str, allowed: range, done: Callable[[int], object], owner: Device | None
    ) -> None:
        super().__init__(app)
        self.title, self._allowed, self._done, self.owner = title, allowed, done, owner
        self._amount = 0

    def intercept(self, signal: Signal) -> bool:
        if self.owner == KEYBOARD_MOUSE and isinstance(signal, Typed) and signal.text in tuple("0123456789"):
            self._type(int(signal.text))
            self.controls.focus(KEYBOARD_MOUSE, "ok")
            return True
        if self.owner == KEYBOARD_MOUSE and isinstance(signal, Press) and signal.button == "backspace":
            self._erase()
            return True
        return super().intercept(signal)

    def draw(self, ui: Ui) -> None:
        room, owner = self.sheet(ui, self.title, 820, 800), self.owner
        span = _("From {least} to {most}", least=money(self._allowed.start), most=money(self._allowed.stop - 1))
        ui.canvas.panel(strip(room, 0, 96), FOAM, raised=False)
        ui.canvas.text(money(self._amount), strip(room, 0, 96), 72)
        ui.canvas.prose(span, strip(room, 102, 48), align="center")
        *keys, erase, zero, ok = grid(inset(room, 0, 162, 0, 92), 3, 4, 16)
        for digit, box in enumerate([zero, *keys]):
            ui.button(
                f"digit-{digit}",
                str(digit),
                box,
                partial(self._type, digit),
                owner=owner,
                size=48,
                default=digit == 1,
                glyph=False,
            )
        ui.button("erase", _("Erase"), erase, self._erase, owner=owner, tone="cool", hotkey="alt")
        refusal = None if self._amount in self._allowed else span
        ui.button("ok", _("OK"), ok, self._finish, owner=owner, tone="main", refusal=refusal)
        self.back_button(ui, room)

    def _type(self, digit: int) -> None:
        self._amount = self._amount * 10 + digit if self._amount < self._allowed.stop else digit

    def _erase(self) -> None:
        self._amount //= 10

    def _finish(self) -> None:
        self.close()
        self._done(self._amount)


class NameSheet(Overlay):
    """A name, typed on a keyboard or picked letter by letter."""

    name = "name"
    LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅÄÖÜÉ- "

    def __init__(self, app: "App", current: str, done: Callable[[str], object], owner: Device | None) -> None:
        super().__init__(app)
        self._text, self._done, self.owner = current, done, owner
        self._untouched = True

    def intercept(self, signal: Signal) -> bool:
        if isinstance(signal, Typed):
            for letter in printable(signal.text).replace("\n", ""):
                self._add(letter)
            self.controls.focus(KEYBOARD_MOUSE, "ok")
            return True
        if isinstance(signal, Press) and signal.device == KEYBOARD_MOUSE:
            if signal.button == "backspace":
                self._erase()
            elif signal.button == "return" and self.owner not in (None, KEYBOARD_MOUSE):
                self._finish()
            # Letter keys are being typed, whatever actions they are bound to.
            return signal.button in ("backspace", "space") or len(signal.button) == 1
        return super().intercept(signal)

    def draw(self, ui: Ui) -> None:
        room, owner = self.sheet(ui, _("What is your name?"), 1300, 720), self.owner
        field = strip(room, 0, 100, 260)
        ui.canvas.panel(field, FOAM, raised=False)
        taken = ui.canvas.text(self._text or " ", field.inflate(-60, -10), 64)
        ui.canvas.panel(FRect(taken.right + 6, field.y + 20, 6, 60), DEEP_SEA, 3, raised=False)
        for letter, box in zip(self.LETTERS, grid(inset(room, 0, 124, 0, 100), 9, 4, 14), strict=False):
            label = _("Space") if letter == " " else letter
            box.w += (box.w + 14) * (letter == " ")
            ui.button(f"letter-{letter}", label, box, partial(self._pick, letter), owner=owner, size=40)
        erase, ok = columns(self.back_button(ui, room), 2, 24)
        ui.button(
            "erase",
            _("Erase"),
            erase,
            self._erase,
            owner=owner,
            tone="cool",
            hotkey="alt" if owner != KEYBOARD_MOUSE else None,
        )
        ui.button(
            "ok",
            _("Done"),
            ok,
            self._finish,
            owner=owner,
            tone="main",
            hotkey="menu" if owner != KEYBOARD_MOUSE else None,
        )

    def _pick(self, letter: str) -> None:
        starts_word = self._untouched or self._text[-1:] in ("", " ", "-")
        self._add(letter if starts_word else letter.lower())

    def _add(self, letter: str) -> None:
        longer = ("" if self._untouched else self._text) + letter
        if len(longer) <= LONGEST_NAME and font("display", 30).size(longer)[0] <= WIDEST_NAME:
            self._text, self._untouched = longer.lstrip(), False
            self.app.audio.play("key")
        else:
            self.app.deny(_("That is as long as a name can be."))

    def _erase(self) -> None:
        self._text, self._untouched = "" if self._untouched else self._text[:-1], False

    def _finish(self) -> None:
        self.close()
        if self._text.strip():
            self._done(self._text.strip())
