"""The rules, by topic."""

from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from game.engine.house_rules import HOUSE_RULES
from game.i18n import _
from game.input.actions import Action, Press
from game.present.panels.picture_words import draw_rebus
from game.scenes.scene import Overlay, Services
from game.scenes.sheets.remap import ACTION_NAMES
from game.ui.layout import grid, inset, rows, strip
from game.ui.theme import DEEP_SEA, FOAM
from game.ui.widgets import Tone, Ui
from game.wording.help_page import ISLAND, help_lines, topics_for
from game.wording.help_text import TOPICS
from game.wording.rule_text import value_text

_TOPICS_A_COLUMN: Final = 12
_RULES_A_PAGE: Final = 6
_SHOWN_ACTIONS: Final[tuple[Action, ...]] = (
    "confirm",
    "back",
    "alt",
    "hand",
    "previous",
    "next",
    "menu",
    "help",
    "undo",
    "scores",
    "advice",
)


class HelpSheet(Overlay):
    name = "help"

    def __init__(self, app: Services, topic: str) -> None:
        super().__init__(app)
        self._view = app.match.game_view if app.match else None
        self._topics = topics_for(self._view)
        self._opened_at = self.topic = topic if topic in self._topics else "goal"
        self._page = 0

    def update(self, dt: float) -> None:
        focus = self.controls.focused(self.app.ui.latest)
        if focus and focus.id in self._topics and self.app.ui.mouse is None:
            self.topic = focus.id

    def unhandled(self, press: Press) -> None:
        if press.action == "help":
            self.close()

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("How to play"), 1728, 972)
        canvas = ui.canvas
        boxes = rows(FRect(room.x, room.y - 14, 440, room.h + 32), _TOPICS_A_COLUMN, 6)
        boxes.append(FRect(room.right - 440, room.y, 440, 72))  # for the island's, when the column is full
        in_order = sorted(self._topics.items(), key=lambda entry: entry[0] == ISLAND)
        for box, (key, topic) in zip(boxes, in_order, strict=False):
            tone: Tone = "main" if key == self.topic else "plain"
            act = partial(setattr, self, "topic", key)
            ui.button(key, _(topic.title), box, act, tone=tone, default=key == self._opened_at, glyph=False, size=32)
        topic, page = self._topics[self.topic], inset(room, 476, 0, 0, 84)
        canvas.image(topic.picture, (page.x + 56, page.y + 50), 112)
        canvas.text(_(topic.title), inset(strip(page, 0, 100), 132, 0, 460), 56, DEEP_SEA, "left")
        if self.topic == "buttons":
            canvas.prose(_(topic.text), strip(page, 112, 170), 34, top=True)
            mouse, ui.mouse = ui.mouse, None
            for box, action in zip(grid(inset(page, top=290), 2, 6), _SHOWN_ACTIONS, strict=False):
                ui.prompt(action, box.midleft)
                canvas.prose(_(ACTION_NAMES[action]), inset(box, 100))
            ui.mouse = mouse
        elif self.topic == "rules":
            self._draw_house_rules(ui, inset(page, top=112), FRect(page.x, room.bottom - 72, 520, 72))
        else:
            lines = help_lines(self.topic, self._view)
            for (line, rebus), box in zip(lines, rows(inset(page, top=112), len(lines), 8, 200), strict=True):
                canvas.panel(box, FOAM, 20, raised=False)
                draw_rebus(canvas, rebus, FRect(box.x + 12, box.y + 6, 330, box.h - 12))
                canvas.prose(line, inset(box, 360, 2, 14, 2), 34)
        self.back_button(ui, room)

    def _draw_house_rules(self, ui: Ui, room: FRect, footer: FRect) -> None:
        """In a game those that hold, and otherwise all of them."""
        rules = self._view.rules if self._view else None
        keys = list(rules.changes() if rules else HOUSE_RULES)
        if not keys:
            ui.canvas.prose(_(TOPICS["rules"].text), room, 38, top=True)
        for key, box in zip(keys[self._page * _RULES_A_PAGE :], rows(room, _RULES_A_PAGE, 6), strict=False):
            title = _(HOUSE_RULES[key].title)
            ui.canvas.panel(box, FOAM, 20, raised=False)
            heading = f"{title}: {value_text(rules, key)}" if rules else title
            ui.canvas.text(heading, FRect(box.x + 16, box.y + 2, 330, box.h - 4), 32, DEEP_SEA, "left")
            ui.canvas.prose(_(HOUSE_RULES[key].help), inset(box, 360, 2, 14, 2))
        self.pager(ui, footer, self._page, ceil(len(keys) / _RULES_A_PAGE), partial(setattr, self, "_page"))
