"""What every scene is."""

from collections.abc import Callable, Hashable, Sequence
from typing import ClassVar, Protocol

from pygame import FRect

from game.audio.mixer import Audio, Theme
from game.engine.coinage import PRINTED_COINAGE, Coinage
from game.i18n import _
from game.input.actions import Device, Press, Signal, Unplugged
from game.input.devices import Devices
from game.match import Match
from game.match.family_book import FamilyBook
from game.present.announcer import Announcer
from game.remote.hub import Hub
from game.remote.page import Page, picture, text
from game.remote.phone import Phone
from game.storage.settings import Settings
from game.storage.unsaved import UnsavedGames
from game.ui.controls import Controls
from game.ui.layout import around, inset
from game.ui.theme import DEEP_SEA, HEIGHT, PAPER, WHITE, WIDTH
from game.ui.widgets import Ui


class Scenes(Protocol):
    """The scene manager, as a scene knows it."""

    pauses: int

    @property
    def base(self) -> "Scene": ...
    @property
    def top(self) -> "Scene": ...
    @property
    def overlays(self) -> Sequence["Overlay"]: ...
    @property
    def paused(self) -> bool: ...
    def go(self, scene: "Scene", keep_sheets: bool = False) -> None: ...
    def open(self, overlay: "Overlay") -> None: ...
    def close(self, overlay: "Overlay") -> None: ...
    def close_all(self) -> None: ...


class Services(Protocol):
    """What a scene is handed of the application."""

    settings: Settings
    language_flag: str | None
    audio: Audio
    announcer: Announcer
    devices: Devices
    ui: Ui
    book: FamilyBook
    unsaved: UnsavedGames
    phones: Hub
    match: Match | None

    @property
    def scenes(self) -> Scenes: ...
    def save_settings(self) -> None: ...
    def deny(self, reason: str) -> None: ...
    def announce(self, news: str) -> None: ...
    def tell(self, title: str, text: str) -> None: ...
    def enter_match(self, match: Match) -> None: ...
    def leave_match(self, wait: bool = True) -> None: ...
    def go_home(self) -> None: ...
    def open_cup(self) -> None: ...
    def quit(self) -> None: ...


class Scene:
    name: str
    music: ClassVar[str | None] = None
    """None lets the theme that is playing go on."""
    help_topic = "goal"
    subtitle_box: FRect | None = None
    """Where the host's lines and hints go."""
    wants_text: ClassVar[bool] = False
    """Text input is on only then, as it invites the system's pop-ups for accents and other scripts."""
    setting: object = None
    """Between two scenes with the same one the camera moves, and no wave is needed."""
    live: ClassVar[bool] = False
    """Whether a game is running, which nothing uninvited may interrupt."""

    def __init__(self, app: Services) -> None:
        self.app = app
        self.controls = Controls()
        self.age = 0.0

    def update(self, dt: float) -> None:
        """Called each frame, unless a sheet that pauses lies over it."""

    def draw(self, ui: Ui) -> None:
        """Paint the scene and list its controls. It changes nothing, and may be called at any time."""
        raise NotImplementedError

    def intercept(self, signal: Signal) -> bool:
        """Take a signal before the controls see it."""
        return False

    def unhandled(self, press: Press) -> None:
        """A press that no control wanted."""

    def knows(self, device: Device) -> bool:
        """Whether the device holds a seat."""
        return False

    def teammates(self, device: Device) -> Sequence[Device]:
        """The other devices that answer for the same seat."""
        return ()

    def welcome_back(self, pad: Device) -> bool:
        """For a press on a pad with no seat. Returns whether that gave it one."""
        return False

    def moment(self) -> Hashable:
        """Changes when the scene asks a new question; presses are then ignored for an instant."""
        return None

    def phone_page(self, phone: Phone, page: Page) -> None:
        """All that a phone shows here, so that a family with only phones never has to get up."""
        page.body = [picture("things/news"), text(_("Look at the TV."))]

    def phone_version(self) -> Hashable:
        return self.moment()

    def is_being_watched(self) -> bool:
        """Whether something runs that needs no press, so that the screen must not doze."""
        return False

    def theme(self) -> Theme | None:
        return self.music

    def coinage(self) -> Coinage:
        """The money that its sums are in."""
        return PRINTED_COINAGE

    def hint(self) -> str | None:
        """An untranslated line to show the first time that this moment comes up."""
        return None


class Overlay(Scene):
    """A sheet over the scene."""

    pauses = True
    """If not, the game goes on beneath it, and takes the presses of all but its owner."""
    owner: Device | None = None
    is_personal: ClassVar[bool] = False
    """Whether it stays its owner's even in a team."""
    shown_at: float | None = None
    """Its age when its art was ready, and it began to rise."""

    @property
    def shown_for(self) -> float:
        return 0 if self.shown_at is None else self.age - self.shown_at

    def close(self) -> None:
        self.app.scenes.close(self)

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        """After the scene beneath has filled the page."""

    def intercept(self, signal: Signal) -> bool:
        if isinstance(signal, Unplugged) and signal.device == self.owner:
            self.close()
        return False

    def sheet(self, ui: Ui, title: str, width: float, height: float) -> FRect:
        """Draw the sheet and return the room inside it."""
        box = around((WIDTH / 2, HEIGHT / 2 + ui.rise(self.shown_for)), width, height)
        ui.canvas.panel(box, PAPER, 36)
        header = FRect(box.x + 14, box.y + 16, box.w - 28, 88)
        ui.canvas.panel(header, DEEP_SEA, 26, raised=False)
        ui.canvas.image("things/palm", (header.x + 58, header.bottom - 4), (92, 128), standing=True)
        ui.canvas.text(title, header.inflate(-240, -8), 48, WHITE)
        return inset(box, 40, 128, 40, 36)

    def back_button(self, ui: Ui, room: FRect, default: bool = False) -> FRect:
        """Put the way out at the bottom right of the room, and return the rest of that row."""
        box = FRect(room.right - 280, room.bottom - 72, 280, 72)
        ui.button("back", _("Back"), box, self.close, hotkey="back", owner=self.owner, default=default)
        return FRect(room.x, box.y, room.w - 304, box.h)

    def pager(self, ui: Ui, row: FRect, page: int, pages: int, turn_to: Callable[[int], object]) -> None:
        if pages > 1:
            label = _("Page {page} of {pages}", page=page + 1, pages=pages)
            box = FRect(row.topleft, (520, row.h))
            ui.stepper("page", label, box, lambda change: turn_to((page + change) % pages), pages=True)
