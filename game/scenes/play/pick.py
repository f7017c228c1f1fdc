"""Free Parking's house rule: any deed in the bank, at its price."""

from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _, money
from game.present.panels.deed_card import draw_deed_card
from game.present.panels.player_panel import by_family, draw_chip
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.ui.controls import Control
from game.ui.layout import around, grid, inset, strip
from game.ui.theme import DEEP_SEA, FOAM, PAPER, WHITE
from game.ui.widgets import Ui
from game.wording.decision_text import barred_text, question_text
from game.wording.standing_text import deed_meaning

_SHEET: Final = FRect(96, 160, 1280, 866)
_ACROSS, _DOWN = 6, 5


class PickScene(PlayScene):
    name = "pick"
    music = "board"
    help_topic = "rules"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._page = 0

    def draw(self, ui: Ui) -> None:
        canvas, state, seat = ui.canvas, self.game.state, self.game.state.turn
        self.draw_island(ui, dim=True)
        if not (asked := self.match.decision(seat, "pick")):
            return
        canvas.cover(_SHEET)
        canvas.panel(_SHEET, PAPER, 36)
        header = strip(_SHEET, 16, 92, 14)
        canvas.panel(header, DEEP_SEA, 26, raised=False)
        canvas.text(question_text(asked, self.screen.narrator), header.inflate(-40, -10), 48, WHITE)
        if (owner := self.screen.owner_of(seat)) is None:
            return
        options = {int(option["move"].split()[1]): option for option in asked["options"][:-1]}
        deeds, size = by_family(state, list(options)), _ACROSS * _DOWN
        cells = grid(inset(_SHEET, 36, 130, 36, 210), _ACROSS, _DOWN, 16)
        for deed, box in zip(deeds[self._page * size :], cells, strict=False):
            pick, refusal = (
                partial(self.screen.submit, asked, options[deed]["move"]),
                barred_text(options[deed]["barred"]),
            )
            label = self.screen.narrator.where(deed)
            ink = ui.surface(
                Control(f"pick-{deed}", label, box, pick, owner, refusal=refusal, seat=seat, commits=True), FOAM
            )
            draw_chip(canvas, state, self.screen.island.livery, deed, around((box.x + 40, box.centery - 2), 56, 56))
            canvas.text(money(options[deed]["amount"]), inset(box, 74, 2, 6, 6), 36, ink)
        if (focus := self.controls.focused(owner)) and focus.id.startswith("pick-"):
            deed = int(focus.id.removeprefix("pick-"))
            draw_deed_card(canvas, state, self.screen.island.livery, self.match.players, deed, (1404, 300))
            meaning = deed_meaning(self.screen.narrator, seat, deed)
            canvas.text(f"{focus.label}: {meaning}", strip(_SHEET, 670, 64, 36), 40, DEEP_SEA)
        row = strip(_SHEET, 750, 80, 36)
        if (pages := -(-len(deeds) // size)) > 1:
            more = partial(setattr, self, "_page", (self._page + 1) % pages)
            ui.button("more", _("More"), FRect(row.x, row.y, 300, row.h), more, owner=owner, hotkey="next", tone="cool")
        no, decline = FRect(row.right - 400, row.y, 400, row.h), partial(self.screen.submit, asked, "decline")
        ui.button("decline", _("No, thanks"), no, decline, owner=owner, hotkey="alt", seat=seat, commits=True)
        self.menu_button(ui, FRect(1660, 948, 164, 78))
