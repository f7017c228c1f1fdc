"""The list of the challenges that the player has written, each with its fault if it has one."""

from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from game.i18n import _
from game.present.voyage.goal_pictures import draw_stars
from game.remote.page import Page, buttons, heading
from game.remote.phone import Phone
from game.scenes.scene import Overlay
from game.scenes.sheets.dialogs import Loading
from game.scenes.voyage.briefing import BriefingSheet
from game.scenes.voyage.helm import Helm
from game.storage.fields import plain
from game.storage.files import FileProblem
from game.storage.strays import files_in
from game.ui.controls import Control
from game.ui.layout import inset, rows
from game.ui.theme import BRICK, DEEP_SEA, FOAM, SAND
from game.ui.widgets import Ui
from game.voyage.challenge import Challenge
from game.voyage.files import OwnFile, own_challenges, own_folder
from game.voyage.stars import STARS

_A_PAGE: Final = 5
_LONGEST_NAME: Final = 40
_LONGEST_CAUSE: Final = 130


def has_own_challenges() -> bool:
    return bool(files_in(own_folder()))


def open_own_challenges(helm: Helm) -> None:
    """They are read anew each time, so that an author need not restart the game."""
    helm.app.scenes.open(Loading(helm.app, own_challenges, lambda files: helm.app.scenes.open(OwnSheet(helm, files))))


class OwnSheet(Overlay):
    name = "own-challenges"

    def __init__(self, helm: Helm, files: list[OwnFile]) -> None:
        super().__init__(helm.app)
        self._helm = helm
        self._files = files
        self._page = 0

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("Your own challenges"), 1728, 940)
        first = self._page * _A_PAGE
        boxes = rows(inset(room, bottom=100), _A_PAGE, 14)
        for place, (own, box) in enumerate(zip(self._files[first:], boxes, strict=False), first):
            self._draw_file(ui, place, own, box)
        pages = ceil(len(self._files) / _A_PAGE)
        self.pager(ui, self.back_button(ui, room), self._page, pages, partial(setattr, self, "_page"))

    def _draw_file(self, ui: Ui, place: int, own: OwnFile, box: FRect) -> None:
        canvas, challenge = ui.canvas, own.challenge
        title, line = _words(own)
        is_faulty = isinstance(challenge, FileProblem)
        ui.surface(Control(f"own-{place}", title, box, partial(self._open, own)), SAND if is_faulty else FOAM)
        canvas.text(title, FRect(box.x + 24, box.y, 400, box.h - 4), 38, BRICK if is_faulty else DEEP_SEA, "left")
        canvas.prose(line, inset(box, 440, 4, 210, 8))
        if isinstance(challenge, Challenge):
            draw_stars(canvas, self._helm.crew.progress.get(challenge.id, 0), (box.right - 106, box.centery), 58)

    def _open(self, own: OwnFile) -> None:
        if isinstance(own.challenge, FileProblem):
            self.app.tell(_("This challenge cannot be played"), str(own.challenge))
        else:
            self.app.scenes.open(BriefingSheet(self._helm, own.challenge))

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        if not self.app.scenes.base.knows(phone.device):
            return
        progress, entries = self._helm.crew.progress, []
        for place, own in enumerate(self._files):
            title, line = _words(own)
            stars = f"{progress.get(own.challenge.id, 0)} / {STARS}" if isinstance(own.challenge, Challenge) else ""
            entries.append(page.button(f"own-{place}", title, partial(self._open, own), detail=line, value=stars))
        page.view = self.name
        page.body = [heading(_("Your own challenges")), buttons(entries)]
        page.dock = [buttons([page.button("back", _("Back"), self.close)])]


def _words(own: OwnFile) -> tuple[str, str]:
    if isinstance(own.challenge, Challenge):
        return own.challenge.title, own.challenge.goal
    cause = own.challenge.cause
    return plain(own.path.name)[:_LONGEST_NAME], cause if len(cause) < _LONGEST_CAUSE else f"{cause[:_LONGEST_CAUSE]}…"
