"""The sheet on which any rule is changed, and a family keeps its own set under a name."""

from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import chain, count
from math import ceil
from typing import Any, Final, NamedTuple

from pygame import FRect

from game.engine.house_rules import HOUSE_RULES
from game.i18n import _
from game.scenes.lobby.setup import Setup
from game.scenes.scene import Overlay, Services
from game.scenes.sheets.dialogs import YesOrNo
from game.scenes.sheets.name import NameSheet
from game.storage.ways import CLASSIC, Way, load_ways
from game.ui.layout import columns, grid, inset, strip
from game.ui.theme import SAND
from game.ui.widgets import Ui
from game.wording.rule_text import WAYS, on_off, value_text, way_title

_ROWS: Final = 6
_FINISH_STEP: Final = timedelta(minutes=15)
_LATEST_FINISH: Final = timedelta(hours=3)
MOST_OWN_WAYS: Final = 4


class _Row(NamedTuple):
    id: str
    title: str
    value: str
    help: str
    act: Callable[[], object]


def next_finish(chosen: datetime | None, now: datetime) -> datetime | None:
    """The quarters of the clock, from at least one quarter ahead; and then none again."""
    quarter = now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0)
    following = max(chosen + _FINISH_STEP if chosen else quarter, quarter + 2 * _FINISH_STEP)
    return following if following - now <= _LATEST_FINISH else None


class HouseRulesSheet(Overlay):
    name = "house-rules"

    def __init__(self, app: Services, setup: Setup) -> None:
        super().__init__(app)
        self.setup, self._page = setup, 0
        setup.forget_past_finish()

    def draw(self, ui: Ui) -> None:
        room = self.sheet(ui, _("House rules: {way}", way=way_title(self.setup.way)), 1728, 920)
        rows = list(self._rows())
        shown = rows[self._page * 2 * _ROWS :][: 2 * _ROWS]
        for box, row in zip(grid(inset(room, bottom=200), 2, _ROWS, 18), shown, strict=False):
            ui.option(row.id, row.title, row.value, box, row.act)
        focus = self.controls.focused(ui.latest)
        help_box = strip(room, room.h - 180, 88)
        ui.canvas.panel(help_box, SAND, 20, raised=False)
        line = next((row.help for row in shown if focus and row.id == focus.id), _("Any of the rules can be combined."))
        ui.canvas.prose(line, help_box.inflate(-40, -8), 34, align="center")
        footer = self.back_button(ui, room)
        self.pager(ui, footer, self._page, ceil(len(rows) / (2 * _ROWS)), partial(setattr, self, "_page"))
        keep, forget = columns(FRect(footer.x + 544, footer.y, footer.w - 544, footer.h), 2, 20)
        ui.button("keep", _("Keep these rules"), keep, self._ask_name, tone="cool")
        if self.setup.way in self.app.book.family.ways:
            ui.button("forget", _("Forget this set"), forget, self._ask_to_forget, commits=True)

    def _rows(self) -> Iterator[_Row]:
        setup = self.setup
        yield _Row(
            "finish-by",
            _("Finish by"),
            f"{setup.finish_by:%H:%M}" if setup.finish_by else _("Any time"),
            _("The host calls the last round in time for you to be done by then."),
            partial(setattr, setup, "finish_by", next_finish(setup.finish_by, datetime.now())),
        )
        for key, rule in HOUSE_RULES.items():
            value = value_text(setup.rules.with_an_end(), key)
            yield _Row(key, _(rule.title), value, _(rule.help), partial(self._cycle, key))
        for key, title, line in (
            ("show_score", _("Show the standings"), _("Everyone's true score is on the screen all through the game.")),
            ("choose_roles", _("Choose roles"), _("People pick their jobs instead of being dealt them.")),
            ("junior", _("Pictures for choices"), _("For a child who cannot read. There are no trades or mortgages.")),
        ):
            on = getattr(setup, key)
            yield _Row(key, title, on_off(on), line, partial(setattr, setup, key, not on))

    def _cycle(self, key: str) -> None:
        """A way or the command line may have set a number that lies between the steps."""
        steps = HOUSE_RULES[key].steps
        value = getattr(self.setup.rules, key)
        higher = (step for step in steps if isinstance(step, int) and step > value)
        following: Any = steps[(steps.index(value) + 1) % len(steps)] if value in steps else next(higher, steps[0])
        self.setup.rules = replace(self.setup.rules, **{key: following})

    def _ask_name(self) -> None:
        ways = self.app.book.family.ways
        if self.setup.way not in ways and len(ways) >= MOST_OWN_WAYS:
            self._say_no_room()
            return
        offered = self.setup.way if self.setup.way in ways else _unused_name(ways)
        title = _("What are these rules called?")
        self.app.scenes.open(NameSheet(self.app, title, offered, self._named, self.setup.phone_players))

    def _named(self, name: str) -> None:
        setup, ways = self.setup, self.app.book.family.ways
        way = Way(name, setup.rules, setup.junior, setup.show_score)
        if name in load_ways() or name in map(way_title, WAYS):
            self.app.deny(_("One of the game's own ways has that name."))
        elif name not in ways and len(ways) >= MOST_OWN_WAYS:
            self._say_no_room()
        elif ways.get(name, way) != way:
            text = _("The rules that have this name now cannot be brought back.")
            self.app.scenes.open(YesOrNo(self.app, _("Replace {name}?", name=name), text, partial(self._keep, way)))
        else:
            self._keep(way)

    def _say_no_room(self) -> None:
        text = _(
            "There is room for {count} sets of your own. To forget one, choose it under New game.", count=MOST_OWN_WAYS
        )
        self.app.deny(text)

    def _keep(self, way: Way) -> None:
        self.setup.way = way.name
        self.app.book.family.ways[way.name] = way
        self.app.book.save()

    def _ask_to_forget(self) -> None:
        title = _("Forget {name}?", name=self.setup.way)
        self.app.scenes.open(YesOrNo(self.app, title, _("It cannot be brought back."), self._forget))

    def _forget(self) -> None:
        self.app.book.family.ways.pop(self.setup.way, None)
        self.setup.way = CLASSIC  # the rules stay as they are for this game
        self.app.book.save()


def _unused_name(taken: Container[str]) -> str:
    numbered = (_("Our rules {number}", number=number) for number in count(2))
    return next(name for name in chain([_("Our rules")], numbered) if name not in taken)
