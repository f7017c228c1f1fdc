"""The sheet that asks for a name."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _, speaking
from game.input.actions import KEYBOARD_MOUSE, Composing, Press, Signal, Typed
from game.present.player_names import name_problem, tidied
from game.remote.page import Page, heading, picture
from game.remote.phone import Phone
from game.scenes.scene import Overlay, Services
from game.scenes.sheets.phones import Players, open_phones
from game.ui.fonts import width_of
from game.ui.layout import columns, grid, strip
from game.ui.text import printable
from game.ui.theme import DEEP_SEA, FOAM, STORM
from game.ui.widgets import Ui
from game.wording.common_names import starting_with

_LETTERS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅÄÖÜÉ- "
_OFFERS_A_ROW: Final = 6
_OFFER_ROWS: Final = 2
_OFFERS_HEIGHT: Final = 164


def _on_one_line(typed: str) -> str:
    return unicodedata.normalize("NFC", printable(typed)).replace("\n", "")


class NameSheet(Overlay):
    """A name is picked from the `offers`, spelt letter by letter, or typed on a keyboard or a phone."""

    name = "name"
    wants_text = True
    is_personal = True

    def __init__(
        self,
        app: Services,
        title: str,
        current: str,
        done: Callable[[str], object],
        players: Players,
        offers: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        self.owner = app.ui.latest
        self._title = title
        self._text = current
        self._done = done
        self._players = players
        self._offers = offers
        self._wants_a_phone = False
        self._untouched = True
        """Until the first letter, which replaces the current name."""
        self._composing = ""
        self.field: FRect | None = None
        """Where the name is shown, once it has been."""

    def intercept(self, signal: Signal) -> bool:
        if isinstance(signal, Composing):
            self._composing = _on_one_line(signal.text)
            return True
        if isinstance(signal, Typed):
            self._type(_on_one_line(signal.text))
            self.controls.focus(KEYBOARD_MOUSE, "ok")
            return True
        if isinstance(signal, Press) and signal.device == KEYBOARD_MOUSE:
            if self._composing and not signal.by_mouse:
                return True  # Enter, Esc, Backspace and the arrows are the input method's
            if signal.button == "backspace":
                self._erase()
            elif signal.button == "return" and self.owner != KEYBOARD_MOUSE:
                self._finish()
            # Letter keys are being typed, whatever actions they are bound to.
            return signal.button in ("backspace", "space") or len(signal.button) == 1
        return super().intercept(signal)

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        """A phone with no chair is typing its own name, so it is left alone until the TV asks for a phone."""
        is_seated = self.app.scenes.base.knows(phone.device)
        if not is_seated and not self._wants_a_phone:
            return
        label = _("The TV asks for a name. You can type it here.")
        field = page.text_field("name-on-tv", label, "", _("Send to the TV"), self._take_from_phone)
        if is_seated:
            page.dock.insert(0, field)
        else:
            page.body = [heading(_("Type on a phone")), picture("things/keyboard")]
            page.dock = [field]

    def phone_version(self) -> bool:
        return self._wants_a_phone

    def draw(self, ui: Ui) -> None:
        offers_height = _OFFERS_HEIGHT + 28 if self._offers else 0
        room = self.sheet(ui, self._title, 1640, 666 + offers_height)
        self.field = strip(room, 0, 100, 400)
        self._draw_field(ui, self.field)
        if self._offers:
            self._draw_offers(ui, strip(room, 124, _OFFERS_HEIGHT))
        self._draw_letters(ui, strip(room, 124 + offers_height, 274))
        self._draw_tools(ui, self.back_button(ui, room))

    @property
    def _on_a_pad(self) -> bool:
        """A keyboard's letters are for typing, so they are no hotkeys here."""
        return self.owner != KEYBOARD_MOUSE

    def _draw_field(self, ui: Ui, field: FRect) -> None:
        """What an input method has not yet settled on is underlined."""
        canvas = ui.canvas
        settled = "" if self._composing and self._untouched else self._text
        shown = settled + self._composing
        canvas.panel(field, FOAM, raised=False)
        taken = canvas.text(shown or " ", field.inflate(-60, -10), 64)
        canvas.panel(FRect(taken.right + 6, field.y + 20, 6, 60), DEEP_SEA, 3, raised=False)
        if self._composing:
            width = taken.w * width_of(self._composing, "display", 64) / max(width_of(shown, "display", 64), 1)
            canvas.panel(FRect(taken.right - width, field.bottom - 14, max(width, 6), 6), DEEP_SEA, 3, raised=False)

    def _draw_offers(self, ui: Ui, room: FRect) -> None:
        begun = "" if self._untouched else self._text
        offers = starting_with(begun, self._offers)
        if not offers:
            ui.canvas.prose(_("Spell the name, and press Done."), room, 36, STORM, "center")
        for name, box in zip(offers, grid(room, _OFFERS_A_ROW, _OFFER_ROWS, 14), strict=False):
            is_likeliest = bool(begun) and name == offers[0]
            ui.button(
                f"offer-{name}",
                name,
                box,
                partial(self._take, name),
                owner=self.owner,
                tone="cool",
                hotkey="hand" if is_likeliest and self._on_a_pad else None,
                size=38,
            )

    def _draw_letters(self, ui: Ui, room: FRect) -> None:
        for letter, box in zip(_LETTERS, grid(room, 12, 3, 14), strict=False):
            label = _("Space") if letter == " " else letter
            if letter == " ":
                box.w += box.w + 14
            ui.button(f"letter-{letter}", label, box, partial(self._pick, letter), owner=self.owner, size=40)

    def _draw_tools(self, ui: Ui, row: FRect) -> None:
        phone, erase, ok = columns(row, 3, 24)
        button = partial(ui.button, owner=self.owner)
        button("phones", _("Type on a phone"), phone, self._ask_for_a_phone, icon="things/phone")
        button("erase", _("Erase"), erase, self._erase, hotkey="alt" if self._on_a_pad else None)
        button(
            "ok",
            _("Done"),
            ok,
            self._finish,
            tone="main",
            hotkey="menu" if self._on_a_pad else None,
            default=not self._on_a_pad,
        )

    def _ask_for_a_phone(self) -> None:
        self._wants_a_phone = True
        open_phones(self.app, self._players)

    def _pick(self, letter: str) -> None:
        starts_word = self._untouched or self._text[-1:] in ("", " ", "-")
        self._add(letter if starts_word else letter.lower())

    def _type(self, text: str) -> None:
        self._composing = ""
        for letter in text:
            self._add(letter)

    def _add(self, letter: str) -> None:
        longer = ("" if self._untouched else self._text) + letter
        if problem := name_problem(longer):
            self.app.deny(problem)
        else:
            self._text = longer.lstrip()
            self._untouched = False
            self.app.audio.play("key")

    def _erase(self) -> None:
        self._text = "" if self._untouched else self._text[:-1]
        self._untouched = False

    def _take_from_phone(self, typed: str) -> str | None:
        """Returns why the name is refused, if it is."""
        name = tidied(typed)
        if not name:
            return _("Type a name first.")
        if name not in self._offers and (problem := name_problem(name)):
            return problem
        scenes = self.app.scenes
        while scenes.top is not self:  # the QR code that let the phone in
            scenes.close(scenes.overlays[-1])
        with speaking(self.app.phones.tv_language):
            self._take(name)
        return None

    def _take(self, name: str) -> None:
        self._text = name
        self._composing = ""
        self._finish()

    def _finish(self) -> None:
        self._type(self._composing)  # Korean's last syllable is still open when Done is clicked
        self.close()
        if self._text.strip():
            self._done(self._text.strip())
