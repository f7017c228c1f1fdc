"""A challenge's sheet: its rival, its goal and its stars. It opens before a try, and again during one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _, counting_in
from game.input.actions import Action, Device
from game.present.palette import piece_colour
from game.present.panels.figure import draw_figure
from game.present.panels.picture_words import draw_rebus
from game.present.voyage.goal_pictures import draw_bubble, draw_rolls, draw_star_rows
from game.remote.page import Chip, Json, Page, buttons, heading, row, rows, text
from game.remote.phone import Phone
from game.scenes.scene import Overlay
from game.scenes.voyage.helm import Helm
from game.storage.records import Piece
from game.ui.layout import columns, inset, strip
from game.ui.theme import DEEP_SEA, INK, SAND, WHITE, ink_on, readable
from game.ui.widgets import Tone, Ui
from game.voyage.challenge import Challenge, OnTheBoard
from game.voyage.stars import STARS, Figures, stars_met
from game.wording.names import named_after
from game.wording.voyage_text import progress_text, rolls_text, said, star_picture, star_text, where_text

_RIVAL: Final = 440


@dataclass(frozen=True)
class UnderWay:
    """A try that has begun."""

    figures: Figures
    rolls_made: int
    start_again: Callable[[], object]
    give_up: Callable[[], object]


class BriefingSheet(Overlay):
    name = "briefing"

    def __init__(self, helm: Helm, challenge: Challenge, under_way: UnderWay | None = None) -> None:
        super().__init__(helm.app)
        self._helm = helm
        self._challenge = challenge.against([player.piece for player in helm.crew.players])
        self._under_way = under_way
        self._hint = said(challenge, helm.crew.hint_for(challenge))
        self.app.announcer.reads_aloud = challenge.is_junior
        self.app.announcer.speak(challenge.goal, words=said(challenge, challenge.goal))

    def close(self) -> None:
        self.app.announcer.hush()
        super().close()

    def _entries(self, device: Device) -> Sequence[tuple[str, str, Callable[[], object], Tone]]:
        """The last is what a press does."""
        if under_way := self._under_way:
            return (
                ("chart", _("Sea chart"), under_way.give_up, "plain"),
                ("again", _("Start again"), under_way.start_again, "cool"),
                ("back", _("Play on"), self.app.scenes.close_all, "main"),
            )
        return ("back", _("Back"), self.close, "plain"), ("sail", _("Set sail!"), partial(self._start, device), "main")

    def _start(self, device: Device) -> None:
        self._helm.crew.hand_to(device)
        self._helm.start(self._challenge)

    def _lit(self) -> list[bool]:
        if self._under_way:
            return stars_met(self._challenge.stars, self._under_way.figures)
        return [star < self._helm.crew.progress.get(self._challenge.id, 0) for star in range(STARS)]

    def draw(self, ui: Ui) -> None:
        canvas, challenge = ui.canvas, self._challenge
        room = self.sheet(ui, said(challenge, challenge.title), 1728, 972)
        self._draw_rival(ui, FRect(room.topleft, (_RIVAL, room.h - 96)))
        page = inset(room, _RIVAL + 36, 0, 0, 96)
        extras = self._draw_extras(ui, page)
        goal = strip(page, 0, page.h - extras - 300)
        picture = min(goal.h - 110, 200)
        draw_rebus(canvas, challenge.picture, strip(goal, (goal.h - 110 - picture) / 2, picture))
        canvas.text(said(challenge, challenge.goal), inset(goal, top=goal.h - 110), 44, DEEP_SEA)
        with counting_in(challenge.island.board.coinage):
            figures = self._under_way.figures if self._under_way else None
            draw_star_rows(canvas, challenge, strip(page, goal.h + 8, 292), self._lit(), figures)
        footer = strip(room, room.h - 80, 80)
        self._draw_footnote(ui, FRect(footer.topleft, (600, footer.h)))
        entries = self._entries(ui.latest)
        boxes = columns(inset(footer, footer.w - 346 * len(entries)), len(entries), 20)
        for (id, label, _act, tone), box in zip(entries, boxes, strict=True):
            hotkey: Action | None = "back" if id == "back" else None
            press = partial(self._press, id)
            ui.button(id, label, box, press, tone=tone, default=tone == "main", hotkey=hotkey, size=38)

    def _draw_footnote(self, ui: Ui, box: FRect) -> None:
        """Where it is played, unless the sailor must first be told of a borrowed piece."""
        own = self._helm.crew.sailor
        borrowed = self._challenge.beside_the_rival(own).piece
        if borrowed == own.piece:
            ui.canvas.prose(where_text(self._challenge), box)
            return
        ui.canvas.panel(box, SAND, 24, raised=False)
        draw_rebus(ui.canvas, f"pieces/{own.piece} > pieces/{borrowed}", FRect(box.x + 10, box.y + 4, 190, 72))
        ui.canvas.prose(_("You borrow this piece."), inset(box, 214, 0, 10))

    def _press(self, id: str) -> None:
        """For the device that has pressed, which need not be the one that the sheet was drawn for."""
        next(act for key, _label, act, _tone in self._entries(self.app.ui.latest) if key == id)()

    def _draw_rival(self, ui: Ui, room: FRect) -> None:
        canvas, rival = ui.canvas, self._challenge.rival
        player = named_after(rival.piece, rival.level)
        plate = strip(room, room.h - 70, 70, 30)
        draw_figure(canvas, player, (room.centerx, plate.y + 8), 290, "idle", ui.time)
        if self._challenge.has_champion:
            canvas.image("things/trophy", (room.right - 50, plate.y + 4), 130, standing=True)
        colour = readable(piece_colour(rival.piece))
        canvas.panel(plate, colour, 35)
        canvas.text(player.name, plate.inflate(-30, -4), 40, ink_on(colour))
        draw_bubble(canvas, said(self._challenge, rival.says), strip(room, 0, 290), (room.centerx, room.y + 360), SAND)

    def _draw_extras(self, ui: Ui, page: FRect) -> float:
        """The hint and the fixed dice, from the foot of the page up. Returns the height that they take."""
        play, taken = self._challenge.play, 0.0
        if self._hint:
            taken += 108
            box = strip(page, page.h - 96, 96)
            ui.canvas.panel(box, INK, 22)
            ui.canvas.image("things/bulb", (box.x + 50, box.centery - 2), 68)
            ui.canvas.prose(self._hint, inset(box, 98, 2, 16, 6), colour=WHITE)
        if isinstance(play, OnTheBoard) and play.dice:
            taken += 134
            rolls = play.rolls_by_seat(self._rolls_made)
            draw_rolls(ui.canvas, self._pieces, rolls, strip(page, page.h - taken + 12, 122))
        return taken

    def add_to_phone(self, phone: Phone, page: Page) -> None:
        if not self.app.scenes.base.knows(phone.device):
            return
        challenge = self._challenge
        with counting_in(challenge.island.board.coinage):
            stars = [self._star_on_a_phone(place) for place in range(STARS)]
        page.view, page.tabs = self.name, []
        page.body = [
            heading(said(challenge, challenge.title), Chip(f"pieces/{challenge.rival.piece}")),
            text(said(challenge, challenge.goal)),
            rows(stars),
            text(where_text(challenge)),
        ]
        if isinstance(challenge.play, OnTheBoard) and challenge.play.dice:
            page.body.append(rows(self._rolls_on_a_phone(challenge.play)))
        if self._hint:
            page.body.append(text(self._hint, "cool"))
        *others, main = [page.button(id, label, act, tone=tone) for id, label, act, tone in self._entries(phone.device)]
        page.dock = [buttons(others, len(others)), buttons([main])]

    def _star_on_a_phone(self, place: int) -> Json:
        star = self._challenge.stars[place]
        reached = progress_text(star, self._under_way.figures[place]) if self._under_way else ""
        return row(star_text(self._challenge, star), reached, Chip(star_picture(star)), self._lit()[place])

    def _rolls_on_a_phone(self, play: OnTheBoard) -> list[Json]:
        return [
            row(rolls_text(rolls), chip=Chip(f"pieces/{piece}"))
            for piece, rolls in zip(self._pieces, play.rolls_by_seat(self._rolls_made), strict=True)
        ]

    @property
    def _pieces(self) -> tuple[Piece, Piece]:
        return self._challenge.beside_the_rival(self._helm.crew.sailor).piece, self._challenge.rival.piece

    @property
    def _rolls_made(self) -> int:
        return self._under_way.rolls_made if self._under_way else 0
