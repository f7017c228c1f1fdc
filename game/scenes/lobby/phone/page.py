"""A phone's page in the lobby. The first phone has a tab for each thing that the table decides."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final

from game.i18n import N_, _
from game.remote.page import Chip, Json, Page, buttons, row, rows, text
from game.remote.phone import Phone
from game.scenes.lobby.phone import choices, table
from game.scenes.lobby.phone.island_list import IslandList
from game.scenes.lobby.phone.sitting_down import ask_for_name_and_piece
from game.scenes.lobby.setup import Setup
from game.scenes.phones.looks import dress_for
from game.scenes.scene import Services
from game.wording.rule_text import uneven_cash_text, way_title

_TABS: Final = {
    "players": (N_("Players"), "things/deckchair"),
    "way": (N_("Game"), "things/dice"),
    "island": (N_("Island"), "things/icon"),
    "rules": (N_("Rules"), "things/news"),
}


@dataclass(frozen=True)
class Doors:
    """The lobby's ways out, with their labels."""

    start_label: str
    start: Callable[[], object]
    back_label: str
    back: Callable[[], object]
    fixture: str = ""
    """What is played, if that is not the lobby's to choose."""


def fill(app: Services, setup: Setup, islands: IslandList, doors: Doors, phone: Phone, page: Page) -> None:
    chair = setup.chairs.of(phone.device)
    if chair is None:
        ask_for_name_and_piece(app, setup.chairs, phone, page)
        return
    dress_for(page, chair.seated, doors.fixture or (_("Beach games") if setup.beach_only else way_title(setup.way)))
    first = app.phones.first_awake(setup.all_devices)
    leads = first is phone
    tab = phone.chosen.get("lobby-tab", "players") if leads and not doors.fixture else "players"
    page.view = f"lobby {tab}"
    if leads:
        page.tabs = [
            page.button(f"tab-{key}", _(label), partial(_open_tab, phone, key), chip=Chip(picture), on=key == tab)
            for key, (label, picture) in _TABS.items()
            if not doors.fixture and (key in ("players", "way") or not setup.beach_only)
        ]
        page.dock = [
            buttons([page.button("start", doors.start_label, partial(_leave, phone, doors.start), tone="main")])
        ]
        if any(other.line and not setup.chairs.of(other.device) for other in app.phones.phones):
            page.dock.insert(0, text(_("Another phone has not sat down yet.")))
    elif first and (leader := setup.phone_players().get(first.device)):
        page.dock = [text(_("{name} starts the game.", name=leader.name))]
    match tab:
        case "way":
            page.body = choices.ways(app, setup, page)
        case "island":
            page.body = choices.islands(setup, islands, page)
        case "rules":
            page.body = choices.house_rules(app, setup, phone, page)
        case _:
            page.body = table.players(app, setup.chairs, phone, page, leads)
            page.body += [] if doors.fixture else _what_is_chosen(setup)
            if leads:
                page.body.append(buttons([page.button("back", doors.back_label, doors.back)]))


def _open_tab(phone: Phone, tab: str) -> None:
    phone.choose("lobby-tab", tab)
    phone.choose("chair", "")


def _leave(phone: Phone, start: Callable[[], object]) -> None:
    """The next lobby opens on its players, and the game on its first tab."""
    _open_tab(phone, "players")
    phone.tab = "play"
    start()


def _what_is_chosen(setup: Setup) -> list[Json]:
    if setup.beach_only:
        return [rows([row(_("Game"), _("Beach games"), Chip(choices.BEACH_PICTURE))])]
    way = row(_("Game"), way_title(setup.way), Chip(choices.way_picture(setup.way)))
    island = row(_("Island"), setup.island_title, Chip("things/icon"))
    why = uneven_cash_text(setup.rules)
    return [rows([way, island]), *([text(why)] if why else [])]
