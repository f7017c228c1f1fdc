"""What the open and the sealed auction share: the beach stage, the lot and its group, and the paddles."""

import math
from typing import Final

from pygame import FRect

from game.engine.board import Building
from game.engine.steps import BANK
from game.i18n import _, counted, money
from game.input.actions import KEYBOARD_MOUSE, Press, Signal
from game.present.island.direction import Pose
from game.present.palette import piece_colour
from game.present.panels.deed_card import SIZE, draw_deed_card
from game.present.panels.figure import draw_figure
from game.present.panels.player_panel import draw_chip, draw_name_tag
from game.scenes.play.play_scene import PlayScene
from game.ui.layout import around, columns, inset, strip
from game.ui.theme import DEEP_SEA, GOLD, GREY, INK, JUNGLE, PAPER, SAFE, SAND, WHITE, ink_on
from game.ui.widgets import Ui
from game.wording import names

PRICE: Final = FRect(540, 70, 560, 290)
GAVEL: Final = 1258, 200
_LOT: Final = FRect((SAFE.x, 46), SIZE)
_GROUP: Final = FRect(540, 380, 860, 112)
_MAP: Final = FRect(1420, 140, 404, 352)
_MOST_IN_GROUP: Final = 4


def _pose_and_plate(leading: bool, out: bool) -> tuple[Pose, str]:
    if leading:
        return "cheer", GOLD
    return ("sulk", GREY) if out else ("idle", PAPER)


class AuctionStage(PlayScene):
    music = "auction"
    help_topic = "buying"
    subtitle_box = FRect(540, 514, 1284, 86)

    @property
    def paddles(self) -> list[FRect]:
        return columns(FRect(SAFE.x, 640, SAFE.w, 386), len(self.match.players), 18, 400)

    def intercept(self, signal: Signal) -> bool:
        shared = len(self.screen.seats_of(KEYBOARD_MOUSE)) > 1
        if isinstance(signal, Press) and signal.by_mouse and shared:
            return not self._aim_right_click()
        return super().intercept(signal)

    def _aim_right_click(self) -> bool:
        """On a shared mouse it is for the seat under the pointer. False if that seat has nothing to pass on."""
        pointer = self.app.ui.mouse
        for control in self.controls.usable(KEYBOARD_MOUSE):
            if control.hotkey != "back" or control.seat is None:
                continue
            if pointer and self.paddles[control.seat].collidepoint(pointer):
                self.controls.focus(KEYBOARD_MOUSE, control.id)
                return True
        return False

    def draw_stage(self, ui: Ui, square: int, building: Building | None = None) -> None:
        canvas, view = ui.canvas, self.playback.view
        canvas.backdrop("auction")
        self.menu_button(ui, FRect(SAFE.right - 164, SAFE.top, 164, 68))
        self.undo_button(ui, FRect(SAFE.right - 310, SAFE.top, 130, 68))
        canvas.panel(_MAP, DEEP_SEA, 28, edge=PAPER)
        self.draw_small_map(ui, _MAP.inflate(-24, -24), [square])
        if building is None:
            draw_deed_card(canvas, view, self.screen.island.styles, self.match.players, square, _LOT.topleft)
            self._draw_group(ui, square)
            return
        canvas.panel(_LOT, PAPER, 28)
        canvas.text(_(names.BUILDING_NAMES[building]), strip(_LOT, 20, 84, 16), 60, DEEP_SEA)
        canvas.image(f"buildings/{building}", _LOT.center, 300)
        left = counted("{count} left in the bank", "{count} left in the bank", view.stock[building])
        canvas.text(left, strip(_LOT, 436, 70, 16), 38)

    def draw_price(self, ui: Ui, figure: str, line: str, jump: float = 0) -> None:
        ui.canvas.panel(PRICE, INK, 44, edge=GOLD)
        ui.canvas.text(figure, strip(PRICE, 22 - jump, 174, 26), 160, GOLD)
        ui.canvas.text(line, strip(PRICE, 200, 68, 26), 50, WHITE)

    def draw_note(self, ui: Ui, note: str) -> None:
        """A building has no group, so the note takes that place."""
        ui.canvas.panel(_GROUP, PAPER, 26)
        ui.canvas.text(note, _GROUP.inflate(-40, -16), 44, DEEP_SEA)

    def draw_desk(self, ui: Ui, seat: int, key: int | None = None) -> FRect:
        """For one who has something to press. Returns the room under the name and the cash."""
        box, canvas = self.paddles[seat], ui.canvas
        canvas.panel(box, PAPER, 28)
        draw_name_tag(canvas, self.match.players[seat], strip(box, 12, 64, 12))
        cash = strip(box, 82, 46, 12)
        if key is not None:
            cap = around((cash.x + 28, cash.centery), 52, 50)
            canvas.panel(cap, INK, 12)
            canvas.text(str(key), cap.inflate(-8, -6), 40, WHITE)
            cash = inset(cash, 60)
        canvas.text(_("Cash {amount}", amount=money(self.playback.view.cash[seat])), cash, 34)
        return inset(box, 14, 134, 14, 20)

    def draw_bidder(self, ui: Ui, seat: int, meaning: str, sign: str, leading: bool, out: bool) -> None:
        """One with nothing to press stands on the stage, with `sign` on their paddle: a figure, or a picture's name."""
        box, canvas, player = self.paddles[seat], ui.canvas, self.match.players[seat]
        plate = strip(box, 214, 172)
        time = 0 if ui.still else ui.time + seat
        pose, colour = _pose_and_plate(leading, out)
        feet = box.centerx if out else box.centerx - 66  # beside the paddle, if there is one
        draw_figure(canvas, player, (feet, plate.y + 6), 170, pose, time)
        if not out:
            lift = 30 if leading else 6 * math.sin(time * 2)
            face = around((box.centerx + 84, box.y + 66 - lift), 150, 104)
            canvas.panel(around((face.centerx, face.bottom + 70), 16, 190), INK, 8, raised=False)
            canvas.panel(face, GOLD if leading else PAPER, 48, edge=piece_colour(player.piece))
            if sign.startswith("things/"):
                canvas.image(sign, (face.centerx, face.centery - 3), 100)
            else:
                canvas.text(sign, face.inflate(-30, -24), 52)
        canvas.panel(plate, colour, 24)
        draw_name_tag(canvas, player, strip(plate, 10, 58, 10))
        canvas.text(_("Cash {amount}", amount=money(self.playback.view.cash[seat])), strip(plate, 72, 44, 12), 34)
        canvas.prose(meaning, strip(plate, 114, 44, 12), colour=INK if leading or out else JUNGLE, align="center")

    def _draw_group(self, ui: Ui, square: int) -> None:
        """Who has the rest of it."""
        canvas, view = ui.canvas, self.playback.view
        rest = [deed for deed in view.board.family[square] if deed != square][:_MOST_IN_GROUP]
        if not rest:
            return
        canvas.panel(_GROUP, PAPER, 26)
        canvas.prose(_("The rest of the group"), strip(_GROUP, 4, 38, 16), colour=DEEP_SEA, align="center")
        for deed, box in zip(rest, columns(strip(_GROUP, 44, 54, 12), len(rest), 8, 400), strict=True):
            owner = view.owner[deed]
            fill = SAND if owner == BANK else piece_colour(self.match.players[owner].piece)
            canvas.panel(box, fill, 14, raised=False)
            draw_chip(canvas, view, self.screen.island.styles, deed, around((box.x + 29, box.centery), 44, 44))
            canvas.text(_("For sale") if owner == BANK else self.tag_of(owner), inset(box, 56, 0, 6), 32, ink_on(fill))
