"""The lobby: five deckchairs, filling as people join."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from game.engine.coinage import Coinage
from game.engine.printed import MAX_PLAYERS
from game.i18n import _, counted, scaled_money
from game.input.actions import KEYBOARD_MOUSE, Device, Press, Signal, Unplugged, is_phone
from game.present.island.props.atmosphere import draw_gulls
from game.present.palette import PIECE_COLOURS
from game.present.panels.banner import draw_banner
from game.present.panels.figure import draw_figure
from game.present.player_names import BadName, name_meant
from game.remote.page import Page
from game.remote.phone import Phone
from game.scenes.beach.free_play import BeachMenu
from game.scenes.beach.party import Party
from game.scenes.lobby.chair_sheet import ChairSheet
from game.scenes.lobby.chairs import Chair
from game.scenes.lobby.house_rules import HouseRulesSheet
from game.scenes.lobby.islands import IslandSheet, Previews
from game.scenes.lobby.phone import page as phone_lobby
from game.scenes.lobby.phone.island_list import IslandList
from game.scenes.lobby.roles import RolesScene
from game.scenes.lobby.setup import Setup
from game.scenes.lobby.team_sheet import TeamSheet
from game.scenes.phones.join_card import JOIN_CARD, draw_join_card, draw_phones_button
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sheets.seats import device_icon
from game.scenes.scene import Scene, Services
from game.scenes.sheets.name import NameSheet
from game.storage.family import Person
from game.storage.files import FileProblem
from game.storage.records import Player
from game.storage.ways import Way
from game.ui.controls import Control
from game.ui.glyphs import draw_symbol
from game.ui.layout import around, columns, inset, rows, strip
from game.ui.theme import DEEP_SEA, GOLD, INK, PAPER, SAFE, WHITE
from game.ui.widgets import Ui
from game.wording import names
from game.wording.common_names import common_names
from game.wording.rivals import taste_text
from game.wording.rule_text import uneven_cash_text, way_title

_REMEMBERED: Final = FRect(SAFE.x, 172, SAFE.w, 76)
_CHAIRS: Final = FRect(SAFE.x, 268, SAFE.w, 538)
_JOIN: Final = FRect((0, 0), JOIN_CARD).move_to(topright=_CHAIRS.topright)
_UNEVEN_CASH: Final = FRect(SAFE.x, 834, SAFE.w, 80)
_PEOPLE_A_PAGE: Final = 5


class LobbyScene(Scene):
    name = "lobby"
    music = "title"

    def __init__(self, app: Services, setup: Setup, opener: Device | None, summary: Scene | None = None) -> None:
        """After Play again, Back leads to the last game's `summary`."""
        super().__init__(app)
        self._summary = summary
        self._latecomers: list[Chair] = []
        """Their pads' focus starts on their names, so that a second press does not start everyone's game."""
        self._previews: Previews | None = None
        self._looked_ahead = False
        self._islands_on_phones = IslandList()
        self.setup, self.chairs = setup, setup.chairs
        self._clear_unplugged_chairs()
        if opener is not None and not is_phone(opener) and not self.knows(opener):
            self._join(opener)
        self._page = 0

    def knows(self, device: Device) -> bool:
        return self.chairs.of(device) is not None

    def coinage(self) -> Coinage:
        return self.setup.coinage

    def intercept(self, signal: Signal) -> bool:
        if isinstance(signal, Press) and signal.device != KEYBOARD_MOUSE and not self.knows(signal.device):
            if signal.action == "back":
                return not self._summary and any(chair.device is not None for chair in self.chairs)
            if not signal.button.startswith(("stick", "axis")):
                self._welcome(signal.device)
            return True
        if isinstance(signal, Unplugged):
            self._clear_unplugged_chairs()
        return False

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            own = [chair for chair in self.chairs.everyone if chair.device == press.device]
            if own and press.device != KEYBOARD_MOUSE and not self._summary:
                self._leave(own[-1])
            else:
                self._go_back()

    def _go_back(self) -> None:
        if self._summary:
            self.app.scenes.go(self._summary)
        else:
            self.app.go_home()

    def update(self, dt: float) -> None:
        self._clear_unplugged_chairs()  # a pad may have left while a sheet was open
        canvas = self.app.ui.canvas
        self.setup.get_ready(canvas)
        if not self._looked_ahead and self.age > 0.4 and canvas.real_time:
            self._looked_ahead, self._previews = True, Previews(self.setup.map_file)
            self._previews.prepare(canvas, self._previews.page_of(self.setup.map_file))

    def island_sheet(self) -> IslandSheet:
        """Its first page was drawn while the family sat down, unless an island has been saved since."""
        previews, now = self._previews, Previews(self.setup.map_file)
        self._previews = None  # so that a second look reads a mended tileset too
        return IslandSheet(self.app, self.setup, previews if previews and previews.stamps == now.stamps else now)

    def _open_islands(self) -> None:
        self.app.scenes.open(self.island_sheet())

    def _clear_unplugged_chairs(self) -> None:
        for member in self.chairs.everyone:
            if member.device is not None and not self._is_there(member.device):
                self.chairs.leave(member)

    def _is_there(self, device: Device) -> bool:
        """A phone that is asleep keeps its chair."""
        phones = self.app.phones
        return self.app.devices.is_connected(device) or (phones.is_on and phones.of(device) is not None)

    def draw(self, ui: Ui) -> None:
        canvas, app = ui.canvas, self.app
        canvas.backdrop("lobby")
        draw_gulls(canvas, ui.time, FRect(-400, 60, 2720, 160))
        unseated_pad = not all(map(self.knows, app.devices.playable_pads))
        draw_banner(canvas, _("Press a button on a pad to join") if unseated_pad else _("Who is playing?"))
        self._draw_remembered(ui)
        row, gap = _CHAIRS, 26
        if app.phones.is_on:
            draw_join_card(canvas, app.phones, _JOIN)
            row, gap = inset(_CHAIRS, right=_JOIN.w + 20), 12
        for place, column in enumerate(columns(row, MAX_PLAYERS, gap)):
            canvas.image("things/deckchair", (column.centerx, column.y + 194), round(column.w * 1.08))
            boxes = rows(inset(column, top=374), 2, 12)
            if place < len(self.chairs):
                self._draw_chair(ui, place, column, boxes)
            elif place == len(self.chairs):
                ui.button("add-person", _("Add a person"), boxes[0], lambda: self._join(ui.latest), tone="cool")
                ui.button("add-computer", _("Add a computer"), boxes[1], lambda: self._join(None), tone="cool")
        draw_phones_button(app, self.setup.phone_players, FRect(SAFE.right - 330, SAFE.top + 8, 330, 82))
        back, island, options, start = (
            FRect(x, 942, w, 84) for x, w in ((96, 180), (300, 400), (724, 500), (1248, 576))
        )
        ui.button("back", _("Back"), back, self._go_back)
        self._draw_choices(ui, island, options)
        ui.button(
            "start",
            self._start_label(),
            start,
            self._start,
            tone="main",
            hotkey="menu",
            default=True,
            commits=True,
            size=42,
        )

    def fixture(self) -> str:
        """What is played, if that is not the lobby's to choose."""
        return ""

    def _draw_choices(self, ui: Ui, island: FRect, options: FRect) -> None:
        canvas, app = ui.canvas, self.app
        if fixed := _("Beach games") if self.setup.beach_only else self.fixture():
            canvas.panel(island.union(options), DEEP_SEA, 42, raised=False)
            canvas.text(fixed, island.union(options), 44, WHITE)
            return
        if why := uneven_cash_text(self.setup.rules):
            canvas.panel(_UNEVEN_CASH, INK, 26, raised=False)
            canvas.image("things/coin", (_UNEVEN_CASH.x + 44, _UNEVEN_CASH.centery), 52)
            canvas.prose(why, inset(_UNEVEN_CASH, 84, 2, 24, 2), colour=WHITE, align="center")
        ui.button("island", self.setup.island_title, island, self._open_islands, icon="things/icon")
        label = _("{way}: house rules", way=way_title(self.setup.way))
        ui.button("options", label, options, lambda: app.scenes.open(HouseRulesSheet(app, self.setup)))

    def _draw_remembered(self, ui: Ui) -> None:
        people = [person for person in self.app.book.family.people if not self.chairs.called(person.name)]
        pages = ceil(len(people) / _PEOPLE_A_PAGE)
        shown = people[self._page % max(pages, 1) * _PEOPLE_A_PAGE :][:_PEOPLE_A_PAGE]
        buttons = len(shown) + 1 if pages > 1 else len(shown)
        boxes = columns(_REMEMBERED, buttons, 20, 300)
        for person, box in zip(shown, boxes, strict=False):
            sit = partial(self._sit_down, person, ui)
            ink = ui.surface(Control(f"person-{person.name}", person.name, box, sit), PIECE_COLOURS[person.piece], 38)
            draw_figure(ui.canvas, person.as_player, (box.x + 46, box.bottom - 10), 62)
            ui.canvas.text(person.name, inset(box, 82, 2, 12, 6), 36, ink)
        if pages > 1:
            ui.button("more", _("More"), boxes[-1], partial(setattr, self, "_page", self._page + 1), tone="cool")

    def _sit_down(self, person: Person, ui: Ui) -> None:
        """In the presser's own chair if that has no name yet, or else in a new one."""
        unnamed = (chair for chair in self.chairs.everyone if chair.device == ui.latest and not chair.named)
        if chair := next(unnamed, None) or self._join(ui.latest, person):
            self.chairs.rename(chair, person.name, person)
            self.app.audio.play("join")

    def _draw_chair(self, ui: Ui, place: int, column: FRect, boxes: list[FRect]) -> None:
        chair, canvas = self.chairs[place], ui.canvas
        player = chair.player
        bounce = 8 * abs(math.sin(ui.time * 3 + place))
        draw_figure(canvas, player, (column.centerx, column.y + 282 - bounce), 220)
        if chair.partner:
            self._draw_team(ui, place, chair.partner, column, boxes[0])
        else:
            canvas.image(device_icon(chair.device), (column.right - 34, column.y + 240), 76)
            self._draw_name(ui, f"name-{place}", chair, player, boxes[0])
        if note := _note_on(player):
            plate = strip(column, -10 if chair.partner else 290, 74, 6)
            canvas.panel(plate, INK, 20, raised=False)
            canvas.prose(note, plate.inflate(-16, -2), colour=WHITE, align="center")
        owner = self._owner(ui, chair.devices)
        label = _(names.LEVEL_NAMES[player.computer]) if player.computer else _("Change")
        icon = "things/robot" if player.computer else "things/deckchair"
        ui.button(f"chair-{place}", label, boxes[1], partial(self._open_chair, chair), owner=owner, icon=icon)

    def _draw_team(self, ui: Ui, place: int, partner: Chair, column: FRect, lower: FRect) -> None:
        chair, canvas = self.chairs[place], ui.canvas
        upper = lower.move(0, -lower.h - 12)
        canvas.image(device_icon(chair.device), (column.x + 34, column.y + 240), 76)
        canvas.image(device_icon(partner.device), (column.right - 34, column.y + 240), 76)
        self._draw_name(ui, f"name-{place}", chair, chair.player, upper)
        self._draw_name(ui, f"partner-{place}", partner, chair.player, lower)
        link = around((lower.x + 12, lower.y - 6), 46, 46)
        canvas.panel(link, GOLD, 23, edge=PAPER, raised=False)
        draw_symbol(canvas, "plus", link.center, INK, 0.8)

    def _draw_name(self, ui: Ui, id: str, member: Chair, seat: Player, box: FRect) -> None:
        owner, name = self._owner(ui, member.devices[:1]), member.player.name
        is_asked_name = owner is not None and member in self._latecomers and not member.named
        rename = Control(id, name, box, partial(self._ask_name, member), owner, default=is_asked_name)
        ink = ui.surface(rename, PIECE_COLOURS[seat.piece])
        ui.canvas.text(name, inset(box, 14, 2, 50, 6), 40, ink)
        draw_symbol(ui.canvas, "pencil", (box.right - 32, box.centery - 2), ink)

    def _owner(self, ui: Ui, devices: list[Device]) -> Device | None:
        """The mouse may help anyone; a pad keeps to its own chairs and the computers'."""
        holder = ui.holder_among(devices)
        mouse_in_use = ui.mouse is not None and ui.latest == KEYBOARD_MOUSE
        return holder if holder in self.app.devices.pads and not mouse_in_use else None

    def _open_chair(self, chair: Chair) -> None:
        self.app.scenes.open(ChairSheet(self.app, self.chairs, chair))

    def _welcome(self, pad: Device) -> None:
        is_late = any(chair.device is not None for chair in self.chairs)
        if (chair := self._join(pad)) and is_late:
            self._latecomers.append(chair)

    def _join(self, device: Device | None, person: Person | None = None) -> Chair | None:
        """With no chair to be had, a team is offered, to the `person` if it is known who that is."""
        if chair := self.chairs.join(device):
            self.app.audio.play("join")
        elif device is not None and self.chairs.open_to():
            self.app.scenes.open(TeamSheet(self.app, self.chairs, None, partial(self._join_team, device, person)))
        else:
            self.app.deny(_("All five chairs are taken."))
        return chair

    def _join_team(self, device: Device, person: Person | None, host: Chair) -> None:
        partner = self.chairs.add_partner(host, device)
        self._latecomers.append(partner)
        if person and not self.chairs.called(person.name):
            self.chairs.rename(partner, person.name, person)

    def phone_page(self, phone: Phone, page: Page) -> None:
        back = _("Back to the last game") if self._summary else _("Title screen")
        doors = phone_lobby.Doors(self._start_label(), self._start, back, self._go_back, self.fixture())
        phone_lobby.fill(self.app, self.setup, self._islands_on_phones, doors, phone, page)

    def phone_version(self) -> Hashable:
        setup, family = self.setup, self.app.book.family
        seated = tuple((chair.seated, chair.device) for chair in self.chairs.everyone)
        chosen = setup.chosen_way, setup.choose_roles, setup.finish_by, setup.map_file, setup.beach_only
        return seated, chosen, tuple(family.ways), self._islands_on_phones.left_to_read

    def _start_label(self) -> str:
        missing = self.chairs.missing
        return (
            counted("Start with {count} computer", "Start with {count} computers", missing) if missing else _("Start")
        )

    def _leave(self, chair: Chair) -> None:
        self.chairs.leave(chair)
        self.app.audio.play("leave")

    def _ask_name(self, chair: Chair) -> None:
        remembered = [] if chair.player.computer else self.app.book.family.names
        offers = [name for name in dict.fromkeys([*remembered, *common_names()]) if not self.chairs.called(name)]
        done = partial(self._rename, chair)
        title = _("What is your name?")
        self.app.scenes.open(NameSheet(self.app, title, chair.player.name, done, self.setup.phone_players, offers))

    def _rename(self, chair: Chair, typed: str) -> None:
        if chair not in self.chairs.everyone:
            return  # it left while the name was being typed
        family = self.app.book.family
        others = [name for name in self.chairs.given_names if name != chair.player.name]
        try:
            name = typed if typed == chair.player.name else name_meant(typed, [*family.names, *others])
        except BadName as bad:
            self.app.deny(str(bad))
            return
        if name in others:
            self.app.deny(_("Someone already has that name."))
        else:
            self.chairs.rename(chair, name, family.person(name))

    def roles_scene(self) -> RolesScene:
        """Raises FileProblem if the game cannot start."""
        return RolesScene(self.app, self.setup, self, partial(rematch, choose_roles=self.setup.choose_roles))

    def fill_the_table(self) -> None:
        for _missing in range(self.chairs.missing):
            self._join(None)

    def beach_menu(self) -> BeachMenu:
        app, book = self.app, self.app.book
        players = [chair.player if chair.player.computer else book.remember(chair.seated) for chair in self.chairs]
        book.save()
        devices, partners = self.setup.devices, self.setup.partners
        for chair, player in zip(self.chairs, players, strict=True):
            app.phones.note_owners(chair.devices, player)

        def seat(place: int, member: int, device: Device) -> None:
            (devices, partners)[member][place] = self.chairs[place].members[member].device = device

        return BeachMenu(Party(app, players, devices, seat, partners=partners), self, self.setup.take_seed())

    def _start(self) -> None:
        self._clear_unplugged_chairs()  # a phone can start while a sheet keeps the lobby from its updates
        if not self.chairs:
            self.app.deny(_("Take a chair first."))
            return
        self.fill_the_table()
        self.chairs.put_on_hats(self.app.book.family)
        self.go_on()

    def go_on(self) -> None:
        """With the table full."""
        try:
            self.app.scenes.go(self.beach_menu() if self.setup.beach_only else self.roles_scene())
        except FileProblem as problem:
            self.app.tell(_("The game cannot start"), str(problem))


def _note_on(player: Player) -> str:
    if player.head_start:
        return _("Head start: {amount}", amount=scaled_money(player.head_start))
    return taste_text(player.piece) if player.computer else ""


def rematch(screen: GameScreen, choose_roles: bool = False) -> None:
    """Opens the lobby with the same players, island and rules, any of which can be changed there."""
    app = screen.app
    app.scenes.go(LobbyScene(app, same_table(screen, choose_roles), None, summary=app.scenes.base))


def same_table(screen: GameScreen, choose_roles: bool = False) -> Setup:
    match = screen.match
    setup = Setup(choose_roles=choose_roles)
    setup.choose_island(match.island)
    setup.set_way(Way(match.way, match.history.view_at(0).rules, match.junior, match.show_score))
    for seat, player in enumerate(match.players):
        if chair := _chair_for(screen, seat, player):
            setup.chairs.append(chair)
    setup.chairs.name_after_pieces()
    return setup


def _chair_for(screen: GameScreen, seat: int, player: Player) -> Chair | None:
    """A seat that was lent goes back to its owner. If they have left, the computer that minded it stays, as itself."""
    if player.is_rival:
        return Chair(player, None, named=player.name != names.named_after(player.piece, player.computer).name)
    first = screen.first_owner(seat)
    if first is None and player.partner:
        first = screen.last_device(seat)
    members = zip(player.members, (first, screen.partners[seat]), strict=False)
    here = [_own_chair(screen, member, device) for member, device in members if device is not None]
    if not here:
        return Chair(names.named_after(player.piece, player.computer), None) if player.computer else None
    here[0].partner = next(iter(here[1:]), None)
    return here[0]


def _own_chair(screen: GameScreen, member: Player, device: Device) -> Chair:
    person = screen.app.book.family.behind(member)
    return Chair(replace(member, hat=person.hat if person else member.hat), device, named=True)
