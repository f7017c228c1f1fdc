"""The lobby: five deckchairs, filling as people join."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.state import MAX_PLAYERS, MIN_PLAYERS
from game.i18n import _, counted, language
from game.input.actions import KEYBOARD_MOUSE, Device, Press, Signal, Unplugged
from game.present.island.atmosphere import draw_gulls
from game.present.palette import PIECE_COLOURS, PIECES
from game.present.panels.banner import draw_banner
from game.scenes.lobby.game_options import IslandSheet, OptionsSheet
from game.scenes.lobby.roles import RolesScene
from game.scenes.lobby.setup import Chair, Setup
from game.scenes.play.seats import device_icon
from game.scenes.scene import Scene, Services
from game.scenes.sheets.dialogs import NameSheet
from game.storage.files import FileProblem
from game.ui.controls import Control
from game.ui.glyphs import draw_symbol
from game.ui.layout import columns, inset, rows
from game.ui.theme import SAFE
from game.ui.widgets import Ui
from game.wording import names


class LobbyScene(Scene):
    name = "lobby"
    music = "title"
    subtitle_box = FRect(360, 170, 1200, 90)

    def __init__(self, app: Services, setup: Setup, opener: Device) -> None:
        super().__init__(app)
        self.setup, self.chairs = setup, setup.chairs
        self._clear_unplugged_chairs()
        if not self.knows(opener):
            self._join(opener)
        app.announcer.say("welcome")

    def knows(self, device: Device) -> bool:
        return any(chair.device == device for chair in self.chairs)

    def intercept(self, signal: Signal) -> bool:
        if isinstance(signal, Press) and signal.device != KEYBOARD_MOUSE and not self.knows(signal.device):
            if signal.action == "back":
                return any(chair.device is not None for chair in self.chairs)
            if not signal.button.startswith(("stick", "axis")):
                self._join(signal.device)
            return True
        if isinstance(signal, Unplugged):
            self._clear_unplugged_chairs()
        return False

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            own = [chair for chair in self.chairs if chair.device == press.device != KEYBOARD_MOUSE]
            if own:
                self._leave(own[-1])
            else:
                self.app.go_home()

    def update(self, dt: float) -> None:
        self._clear_unplugged_chairs()  # a pad may have left while a sheet was open

    def _clear_unplugged_chairs(self) -> None:
        self.chairs[:] = [
            chair for chair in self.chairs if chair.device is None or self.app.devices.is_connected(chair.device)
        ]

    def draw(self, ui: Ui) -> None:
        canvas, app = ui.canvas, self.app
        canvas.backdrop("lobby")
        draw_gulls(canvas, ui.time, FRect(-400, 60, 2720, 160))
        unseated_pad = not all(map(self.knows, app.devices.playable_pads))
        draw_banner(canvas, _("Press a button on a pad to join") if unseated_pad else _("Who is playing?"))
        for place, column in enumerate(columns(FRect(SAFE.x, 290, SAFE.w, 610), MAX_PLAYERS, 26)):
            canvas.image("things/deckchair", (column.centerx, column.y + 150), 300)
            boxes = rows(inset(column, top=310), 4, 12)
            if place < len(self.chairs):
                self._draw_chair(ui, place, column, boxes)
            elif place == len(self.chairs):
                ui.button("add-person", _("Add a person"), boxes[0], lambda: self._join(ui.latest), tone="cool")
                ui.button("add-computer", _("Add a computer"), boxes[1], lambda: self._join(None), tone="cool")

        back, island, options, start = (
            FRect(x, 942, w, 84) for x, w in ((96, 220), (340, 440), (804, 400), (1228, 596))
        )
        ui.button("back", _("Back"), back, app.go_home)
        title = self._island_title()
        ui.button("island", title, island, lambda: app.scenes.open(IslandSheet(app, self.setup)), icon="things/icon")
        ui.button("options", _("House rules"), options, lambda: app.scenes.open(OptionsSheet(app, self.setup)))
        missing = MIN_PLAYERS - len(self.chairs)
        label = (
            counted("Start with {count} computer", "Start with {count} computers", missing)
            if missing > 0
            else _("Start")
        )
        ui.button("start", label, start, self._start, tone="main", hotkey="menu", size=42)

    def _island_title(self) -> str:
        try:
            return self.setup.island.title_in(language())
        except FileProblem:
            return _("Island")

    def _draw_chair(self, ui: Ui, place: int, column: FRect, boxes: list[FRect]) -> None:
        chair, canvas = self.chairs[place], ui.canvas
        player = chair.player
        # The mouse may help anyone; a pad keeps to its own chairs and the computers'.
        owner = (
            chair.device if chair.device != KEYBOARD_MOUSE and not (ui.mouse and ui.latest == KEYBOARD_MOUSE) else None
        )
        bounce = 8 * abs(math.sin(ui.time * 3 + place))
        canvas.image(f"pieces/{player.piece}", (column.centerx, column.y + 222 - bounce), 190, standing=True)
        canvas.image(device_icon(chair.device), (column.right - 40, column.y + 262), 76)
        mine = chair.device is not None and chair is next(c for c in self.chairs if c.device == chair.device)
        rename = Control(f"name-{place}", player.name, boxes[0], partial(self._rename, chair), owner, default=mine)
        ink = ui.surface(rename, PIECE_COLOURS[player.piece])
        canvas.text(player.name, inset(boxes[0], 14, 2, 50, 6), 40, ink)
        draw_symbol(canvas, "pencil", (boxes[0].right - 32, boxes[0].centery - 2), ink)
        piece = _("Change piece")
        ui.button(
            f"piece-{place}",
            piece,
            boxes[1],
            partial(self._next_piece, chair),
            owner=owner,
            icon=f"pieces/{player.piece}",
        )
        if player.computer:
            level = _(names.LEVEL_NAMES[player.computer])
            ui.button(f"level-{place}", level, boxes[2], partial(self._next_level, chair), icon="things/robot")
        leave = boxes[3] if player.computer else boxes[2]
        ui.button(
            f"leave-{place}",
            _("Remove") if player.computer else _("Leave"),
            leave,
            partial(self._leave, chair),
            owner=owner,
        )

    def _join(self, device: Device | None) -> None:
        computers = [chair for chair in self.chairs if chair.device is None]
        if len(self.chairs) == MAX_PLAYERS and not computers:
            self.app.deny(_("All five chairs are taken."))
            return
        if len(self.chairs) == MAX_PLAYERS:
            self.chairs.remove(computers[-1])
        piece = next(piece for piece in PIECES if all(chair.player.piece != piece for chair in self.chairs))
        self.chairs.append(Chair(names.named_after(piece, "normal" if device is None else None), device))
        self.app.audio.play("join")

    def _leave(self, chair: Chair) -> None:
        self.chairs.remove(chair)
        self.app.audio.play("leave")

    def _rename(self, chair: Chair) -> None:
        def done(name: str) -> None:
            if any(other is not chair and other.player.name == name for other in self.chairs):
                self.app.deny(_("Someone already has that name."))
            else:
                chair.player = replace(chair.player, name=name)

        self.app.scenes.open(NameSheet(self.app, chair.player.name, done, self.app.ui.latest))

    def _next_piece(self, chair: Chair) -> None:
        old, at = chair.player, PIECES.index(chair.player.piece)
        piece = next(p for p in PIECES[at:] + PIECES if all(other.player.piece != p for other in self.chairs))
        unnamed = old == names.named_after(old.piece, old.computer)
        chair.player = names.named_after(piece, old.computer) if unnamed else replace(old, piece=piece)

    def _next_level(self, chair: Chair) -> None:
        chair.player = replace(chair.player, computer=names.NEXT_LEVEL[chair.player.computer])

    def _start(self) -> None:
        while len(self.chairs) < MIN_PLAYERS:
            self._join(None)
        try:
            self.app.scenes.go(RolesScene(self.app, self.setup))
        except FileProblem as problem:
            self.app.tell(_("The game cannot start"), str(problem))
