"""Who holds which seat: taking one after a pad drops out or a save opens, and handing one to a computer."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.input.actions import KEYBOARD_MOUSE, Device, is_phone
from game.present.panels.player_panel import draw_name_tag
from game.scenes.phones.join_card import JOIN_CARD, draw_join_card
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sleepers import wake_text
from game.scenes.scene import Overlay
from game.scenes.sheets.name import NameSheet
from game.scenes.sheets.phones import open_phones
from game.ui.layout import columns, inset, rows, strip
from game.ui.widgets import Ui
from game.wording import names
from game.wording.common_names import common_names


def device_icon(device: Device | None) -> str:
    if is_phone(device):
        return "things/phone"
    if device is None:
        return "things/robot"
    return "things/keyboard" if device == KEYBOARD_MOUSE else "things/pad"


class TableSheet(Overlay):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen.app)
        self.screen, self.match = screen, screen.match

    def take(self, seat: int) -> None:
        """Along with the seats that shared its pad last time."""
        if self.screen.wants_a_name(seat):
            self._ask_name(seat)
            return
        label, waiting = self.match.seating[seat], self.screen.seats_without_device
        shared = [other for other in waiting if label and seat in waiting and self.match.seating[other] == label]
        for each in shared or [seat]:
            self.screen.seat_person(each, self.app.ui.latest)
        self.app.audio.play("join")

    def member_button(self, ui: Ui, seat: int, member: int, box: FRect, size: int = 34) -> None:
        """For one of a team who has no device."""

        def come_back() -> None:
            self.screen.seat_member(seat, member, ui.latest)
            self.app.audio.play("join")

        label = _("I am {name}", name=self.match.players[seat].members[member].name)
        ui.button(f"take-{seat}-{member}", label, box, come_back, tone="main", size=size, commits=True)

    def _ask_name(self, seat: int) -> None:
        playing = {each.name for player in self.match.players for each in player.members or [player]}
        remembered = [person.name for person in self.screen.people_for(seat)]
        offers = list(dict.fromkeys([*remembered, *(name for name in common_names() if name not in playing)]))
        named = partial(self._seat_latecomer, seat, self.app.ui.latest)
        sheet = NameSheet(self.app, _("What is your name?"), "", named, self.screen.players_by_device, offers)
        self.app.scenes.open(sheet)

    def _seat_latecomer(self, seat: int, device: Device, name: str) -> None:
        if not self.screen.wants_a_name(seat):
            self.app.deny(_("Someone else has taken that seat."))
        elif refusal := self.screen.seat_latecomer(seat, device, name):
            self.app.deny(refusal)
        else:
            self.app.audio.play("join")


class ReconnectSheet(TableSheet):
    """The game stands still until every person has a device."""

    name = "reconnect"

    def moment(self) -> tuple[int, ...]:
        return tuple(self.screen.seats_without_device)

    def update(self, dt: float) -> None:
        if not self.screen.seats_without_device:
            self.close()

    def draw(self, ui: Ui) -> None:
        if not self.screen.seats_without_device:
            return
        seat = self.screen.seats_without_device[0]
        player = self.match.players[seat]
        title, text, label = self._words(seat)
        shows_code = self.app.phones.is_on and self.screen.is_handed_over(seat)
        room = self.sheet(ui, title, 1728 if shows_code else 1560, 164 + JOIN_CARD[1] if shows_code else 640)
        if shows_code:
            draw_join_card(ui.canvas, self.app.phones, FRect((0, 0), JOIN_CARD).move_to(topright=room.topright))
            room = inset(room, right=JOIN_CARD[0] + 24)
        ui.canvas.image(f"pieces/{player.piece}", (room.x + 130, room.y + 120), 230)
        ui.canvas.prose(text, inset(strip(room, 0, 240), 290), 40)
        first, *second = columns(strip(room, 266, 100), 2 if player.partner else 1, 20)
        for box in second:
            self.member_button(ui, seat, 1, box, 44)
        ui.button(
            "take",
            label,
            first,
            partial(self.take, seat),
            tone="main",
            default=True,
            size=44,
            commits=True,
        )
        computer, phones, leave = columns(strip(room, room.h - 80, 80), 3, 20)
        ui.button(
            "phones",
            _("Use phones"),
            phones,
            partial(open_phones, self.app, self.screen.players_by_device),
            icon="things/phone",
        )
        ui.button(
            "computer",
            _("Let a computer play"),
            computer,
            partial(self.screen.seat_computer, seat),
            icon="things/robot",
            refusal=_("That cannot be done right now.") if self.match.is_challenge else None,
        )
        ui.button("leave", _("Title screen"), leave, self.app.go_home)

    def _words(self, seat: int) -> tuple[str, str, str]:
        """The title, the text, and the button that takes the seat."""
        name = self.match.players[seat].name
        if self.screen.is_handed_over(seat):
            text = _("Take it with a phone, or press this button on a pad, the keyboard or the mouse.")
            return _("Who takes {name}'s seat?", name=name), text, _("Take this seat")
        if self.match.players[seat].partner:
            team = self.match.players[seat].title
            text = _("The game is paused. It goes on as soon as one of you is back.")
            return _("The game waits for {name}.", name=team), text, _("I am {name}", name=name)
        title = _("{name} needs a controller", name=name)
        if self.app.phones.of(self.screen.devices[seat]) is None:
            text = _(
                "The game is paused. Press this button on the pad, keyboard or mouse that {name} will use.", name=name
            )
            return title, text, _("I am {name}", name=name)
        label = _("Play for {name} here", name=name)
        if self.app.phones.is_on:
            text = _("Or let someone mind the seat. {name} can have it back at any time.", name=name)
            return wake_text([name]), text, label
        text = _("Phones are off. Turn them on for {name}, or let another device take the seat.", name=name)
        return title, text, label


class SeatsSheet(TableSheet):
    """A person can give only their own seat to a computer. Anyone can take over a computer's."""

    name = "seats"

    def draw(self, ui: Ui) -> None:
        match = self.match
        room = self.sheet(ui, _("Players"), 1560, 270 + 100 * len(match.players))
        for seat, box in enumerate(rows(inset(room, bottom=100), len(match.players), 18)):
            player, device = match.players[seat], self.screen.devices[seat]
            tag, first, second = columns(box, 3, 22)
            draw_name_tag(ui.canvas, player, inset(tag, right=96), 38)
            ui.canvas.image(device_icon(device), (tag.right - 42, tag.centery), 76)
            if player.computer:
                level = _(names.LEVEL_NAMES[player.computer])
                ui.button(
                    f"level-{seat}",
                    level,
                    first,
                    partial(self.screen.seat_computer, seat, names.NEXT_LEVEL[player.computer]),
                    icon="things/robot",
                )
                ui.button(f"take-{seat}", _("Take this seat"), second, partial(self.take, seat), tone="cool")
            else:
                self._draw_change(ui, seat, first)
                ui.button(
                    f"give-{seat}",
                    _("Let a computer play"),
                    second,
                    partial(self.screen.seat_computer, seat),
                    owner=self.screen.owner_of(seat),
                )
        box = FRect(self.back_button(ui, room, default=True).topleft, (420, 72))
        let_in = partial(open_phones, self.app, self.screen.players_by_device)
        ui.button("phones", _("Use phones"), box, let_in, icon="things/phone")

    def _draw_change(self, ui: Ui, seat: int, box: FRect) -> None:
        if missing := self.screen.missing_members(seat):
            self.member_button(ui, seat, missing[0], box)
        else:
            let_go = partial(self._let_go, seat)
            ui.button(f"swap-{seat}", _("Change controller"), box, let_go, owner=self.screen.owner_of(seat))

    def _let_go(self, seat: int) -> None:
        """Anyone at the TV can do this to a phone's seat, so that is only lent."""
        if self.screen.partners[seat] == self.app.ui.latest:
            self.screen.partners[seat], self.match.partner_seating[seat] = None, ""
            return
        if not is_phone(self.screen.devices[seat]):
            self.match.seating[seat] = ""
        self.screen.devices[seat] = None
        if self.screen.is_unmanned(seat):
            self.app.scenes.open(ReconnectSheet(self.screen))
