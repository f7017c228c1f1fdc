"""The role deal: ID cards, dealt one by one or chosen in turn."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import FRect

from game.engine.cards import Role, roles_for
from game.engine.coinage import Coinage
from game.i18n import _
from game.input.actions import Device, Press
from game.present.panels.banner import draw_banner
from game.present.panels.picture_words import ROLE_REBUSES, draw_rebus
from game.present.panels.player_panel import draw_name_tag
from game.present.presenters.introduction import Introduction
from game.remote.page import Chip, Page, buttons, heading, picture, text
from game.remote.phone import TIME_TO_WAKE, Phone
from game.scenes.lobby.goal import GoalScene
from game.scenes.lobby.setup import Setup
from game.scenes.phones.looks import dress_for
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.sleepers import wake_text
from game.scenes.scene import Scene, Services
from game.storage.records import Player
from game.storage.saves import Autosave
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.layout import around, columns, strip
from game.ui.theme import DEEP_SEA, PAPER, SAFE
from game.ui.tween import overshoot
from game.ui.widgets import Ui
from game.wording import names
from game.wording.island_ideas import idea_of
from game.wording.rule_text import way_title

DEAL_SECONDS: Final = 0.4
_CARDS: Final = FRect(SAFE.x, 190, SAFE.w, 610)


class RolesScene(Scene):
    name = "roles"
    music = "title"
    help_topic = "roles"
    subtitle_box = FRect(360, 826, 1200, 90)

    def __init__(self, app: Services, setup: Setup, lobby: Scene, again: Callable[[GameScreen], object]) -> None:
        super().__init__(app)
        self._lobby = lobby
        self._again = again
        self.setup, self._seed = setup, setup.take_seed()
        self.match = setup.match(self._seed)
        self._choosers = self.match.people if setup.choose_roles else []
        self._chosen: dict[Role, int] = {}
        self._roles = roles_for(len(self.match.players))
        self._dealt = 0
        self._slept = 0.0
        """For how long the phone that is to choose has been asleep."""
        app.announcer.reads_aloud = setup.junior
        self._screen: GameScreen | None = None
        app.announcer.say("roles")
        if notes := setup.own_stories_left_out():
            app.deny(notes[0])

    def knows(self, device: Device) -> bool:
        return device in self.setup.all_devices

    def teammates(self, device: Device) -> list[Device]:
        chair = self.setup.chairs.of(device)
        return [other for other in chair.devices if other != device] if chair else []

    def moment(self) -> int:
        return len(self._choosers)

    def update(self, dt: float) -> None:
        if self._choosers:
            self.age = 0
            self._slept = self._slept + dt if self._is_chooser_asleep else 0
            if self._slept > TIME_TO_WAKE:
                self._deal()
            return
        if self.age > (len(self.match.players) + 1) * DEAL_SECONDS:
            self._make_screen()  # so that the island is rendered while the cards are read, and does not jolt the deal
        if self._dealt < min(self.age / DEAL_SECONDS, len(self.match.players)):
            self._dealt += 1
            self.app.audio.play("card")

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self._back_to_lobby()

    def draw(self, ui: Ui) -> None:
        canvas, match = ui.canvas, self.match
        canvas.backdrop("lobby")
        if self._choosers:
            self._draw_choice(ui)
            return
        draw_banner(canvas, _("Your jobs on the island"))
        for seat, box in enumerate(columns(_CARDS, len(match.players), 22, 360)):
            progress = 1 if ui.still else (self.age - seat * DEAL_SECONDS) / DEAL_SECONDS
            if progress > 0:
                box = box.move(0, (1 - overshoot(progress)) * 900)
                canvas.panel(box, PAPER, 30)
                _draw_card(canvas, box, match.game_view.roles[seat], match.players[seat])
        ui.button(
            "play",
            _("Let's play!"),
            around((960, 984), 480, 84),
            self._explain_goal,
            tone="main",
            default=True,
            size=44,
            commits=True,
        )

    def coinage(self) -> Coinage:
        return self._lobby.coinage()

    def phone_page(self, phone: Phone, page: Page) -> None:
        if (seat := self.setup.seat_of(phone.device)) is None:
            page.body = [picture("things/deckchair"), text(_("The game is about to start. You can join it then."))]
            return
        dress_for(page, self.match.players[seat], way_title(self.setup.way))
        if not self._choosers:
            role = self.match.game_view.roles[seat]
            page.body = [
                heading(_(names.ROLE_NAMES[role])),
                picture(f"portraits/{role}"),
                text(names.perk(role)),
            ]
            page.dock = [buttons([page.button("play", _("Let's play!"), self._explain_goal, tone="main")])]
        elif self._choosers[0] == seat:
            self._offer_roles(page)
        else:
            self._wait_for_chooser(page)
        if self.app.phones.first_awake(self.setup.all_devices) is phone:
            page.body.append(buttons([page.button("back", _("Back to the lobby"), self._back_to_lobby)]))

    def _offer_roles(self, page: Page) -> None:
        page.asking = page.view = "choose-role"
        cards = [
            page.button(
                role,
                _(names.ROLE_NAMES[role]),
                partial(self._choose, role),
                chip=Chip(f"portraits/{role}"),
                detail=names.perk(role),
            )
            for role in self._free_roles
        ]
        page.body = [heading(_("{name}, choose your job", name=self._chooser_name)), buttons(cards)]

    def _wait_for_chooser(self, page: Page) -> None:
        page.body = [picture("things/news"), text(_("{name} is thinking…", name=self._chooser_name))]
        if self._is_chooser_asleep:
            label = _("Deal {name} a job", name=self._chooser_name)
            page.body = [picture("things/phone"), text(_("{name}'s phone is asleep.", name=self._chooser_name))]
            page.dock = [buttons([page.button("deal", label, self._deal, tone="cool")])]

    @property
    def _free_roles(self) -> list[Role]:
        return [role for role in self._roles if role not in self._chosen]

    @property
    def _chooser_name(self) -> str:
        return self.match.players[self._choosers[0]].title

    @property
    def _is_chooser_asleep(self) -> bool:
        phones = map(self.app.phones.of, self.setup.chairs[self._choosers[0]].devices)
        return all(phone is not None and phone.line is None for phone in phones)

    def _deal(self) -> None:
        self._choose(random.Random(self._seed).choice(self._free_roles))

    def _back_to_lobby(self) -> None:
        self.app.announcer.clear()
        self.app.scenes.go(self._lobby)

    def _explain_goal(self) -> None:
        self.app.scenes.go(GoalScene(self.app, self.match, self.setup, self.begin, self._back_to_lobby))

    def _draw_choice(self, ui: Ui) -> None:
        seat, players = self._choosers[0], self.match.players
        call = _("{name}, choose your job", name=self._chooser_name)
        draw_banner(ui.canvas, wake_text([self._chooser_name]) if self._is_chooser_asleep else call)
        owner = ui.holder_among(self.setup.chairs[seat].devices)
        for role, box in zip(self._roles, columns(_CARDS, len(self._roles), 22, 360), strict=True):
            taken = _("That job is taken.") if role in self._chosen else None
            ui.surface(
                Control(
                    role,
                    _(names.ROLE_NAMES[role]),
                    box,
                    partial(self._choose, role),
                    owner,
                    refusal=taken,
                    seat=seat,
                    commits=True,
                ),
                radius=30,
            )
            _draw_card(ui.canvas, box, role, players[self._chosen[role]] if taken else None)

    def _choose(self, role: Role) -> None:
        self._chosen[role] = self._choosers.pop(0)
        self._slept = 0
        if not self._choosers:
            spare = self._free_roles
            random.Random(self._seed).shuffle(spare)
            by_seat = {seat: role for role, seat in self._chosen.items()}
            roles = [by_seat.get(seat) or spare.pop() for seat in self.match.game_view.seats]
            self.match = self.setup.match(self._seed, roles)

    def begin(self) -> None:
        match, view = self.match, self.match.game_view
        for seat, player in enumerate(match.players):
            match.players[seat] = replace(player, person=None) if player.computer else self.app.book.remember(player)
            self.app.phones.note_owners(self.setup.chairs[seat].devices, match.players[seat])
        self.app.book.save()
        self.setup.finish_by = None  # it was for this game alone
        match.autosave = Autosave()
        match.save()
        idea = idea_of(view.board)
        self._make_screen().begin([Introduction(idea)] if idea else [])
        if idea is None:
            self.app.announcer.say("first_turn", match.players[view.turn].title, view.roles[view.turn])

    def _make_screen(self) -> GameScreen:
        if self._screen is None:
            self._screen = GameScreen(self.app, self.match, self.setup.devices, PLAY_SCENES, self._again)
            for seat, partner in enumerate(self.setup.partners):
                if partner is not None:
                    self._screen.seat_partner(seat, partner)
        return self._screen


def _draw_card(canvas: Canvas, box: FRect, role: Role | None, player: Player | None) -> None:
    canvas.panel(around((box.centerx, box.y + 26), 90, 16), DEEP_SEA, 8, raised=False)
    canvas.image(f"portraits/{role}", (box.centerx, box.y + 138), 180)
    canvas.text(_(names.ROLE_NAMES[role]), strip(box, 230, 60, 14), 44, DEEP_SEA)
    draw_rebus(canvas, ROLE_REBUSES[role], strip(box, 292, 68, 20))
    canvas.prose(names.perk(role), strip(box, 364, 154, 16), align="center")
    if player:
        draw_name_tag(canvas, player, strip(box, 522, 68, 14))
