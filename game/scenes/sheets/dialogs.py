"""Small sheets that say or ask one thing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game import background
from game.i18n import _, money
from game.input.actions import Device, Press, Signal
from game.remote.page import Page, buttons, heading, text
from game.remote.phone import Phone
from game.scenes.scene import Overlay, Services
from game.storage.files import FileProblem
from game.ui.keypad import Keypad
from game.ui.layout import around, columns, inset, rows, strip
from game.ui.theme import FOAM, HEIGHT, WIDTH, Point
from game.ui.widgets import Ui

T = TypeVar("T")


def draw_spinner(ui: Ui, centre: Point) -> None:
    ui.canvas.image("things/token", centre, 140, angle=-200 * ui.time)


class Message(Overlay):
    name = "message"

    def __init__(self, app: Services, title: str, text: str) -> None:
        super().__init__(app)
        self.title, self.text = title, text

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, self.title, 1400, 600)
        ui.canvas.prose(self.text, inset(room, bottom=96), 34, align="center")
        box = around((room.centerx, room.bottom - 36), 300, 72)
        ui.button("ok", _("OK"), box, self.close, tone="main", default=True)

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        """It holds everything up, so any phone can read it and put it away."""
        page.view, page.tabs = self.name, []
        page.body = [heading(self.title), text(self.text)]
        page.dock = [buttons([page.button("ok", _("OK"), self.close, tone="main")])]

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self.close()


class Loading(Overlay, Generic[T]):
    """Reads files on another thread, and then hands over what was read, or says what is wrong with them."""

    name = "loading"

    def __init__(self, app: Services, read: Callable[[], T], then: Callable[[T], object]) -> None:
        super().__init__(app)
        self._reading, self._then = background.start(read), then

    def update(self, dt: float) -> None:
        try:
            if (result := self.app.ui.canvas.pictures.result_of(self._reading)) is not None:
                self.close()
                self._then(result)
        except FileProblem as problem:
            self.close()
            self.app.tell(_("This game cannot be opened"), str(problem))

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        page.dock = [text(_("One moment…"))]

    def draw(self, ui: Ui) -> None:
        draw_spinner(ui, (WIDTH / 2, HEIGHT / 2))


class YesOrNo(Overlay):
    """Asks before something that cannot be undone. The focus starts on "no"."""

    name, pauses = "question", False

    def __init__(
        self, app: Services, title: str, text: str, act: Callable[[], object], owner: Device | None = None
    ) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self._act = act
        self.owner = owner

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

    name, pauses = "picker", False

    def __init__(
        self, app: Services, title: str, options: Sequence[tuple[str, str, Callable[[], object]]], owner: Device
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

    name, pauses = "amount", False

    def __init__(
        self, app: Services, title: str, allowed: range, done: Callable[[int], object], owner: Device | None
    ) -> None:
        super().__init__(app)
        self.title = title
        self._allowed = allowed
        self._done = done
        self.owner = owner
        self._keypad = Keypad(owner, allowed.stop - 1)

    def intercept(self, signal: Signal) -> bool:
        self._keypad.owner = self.owner  # a teammate may have taken the sheet over
        return self._keypad.take_key(signal, self.controls) or super().intercept(signal)

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, self.title, 820, 800)
        self._keypad.owner, amount = self.owner, self._keypad.amount
        span = _("From {least} to {most}", least=money(self._allowed.start), most=money(self._allowed.stop - 1))
        ui.canvas.panel(strip(room, 0, 96), FOAM, raised=False)
        ui.canvas.text(money(amount), strip(room, 0, 96), 72)
        ui.canvas.prose(span, strip(room, 102, 48), align="center")
        self._keypad.draw(ui, inset(room, 0, 162, 0, 92), 16, self._finish, None if amount in self._allowed else span)
        self.back_button(ui, room)

    def _finish(self) -> None:
        self.close()
        self._done(self._keypad.amount)
