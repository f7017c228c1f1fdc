"""All that can be changed about one chair: its piece, its hat, its head start, and its language or level."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import LANGUAGES, _, language, scaled_money
from game.present.palette import PIECES
from game.present.panels.figure import draw_figure
from game.scenes.lobby.chairs import HEAD_STARTS, Chair, Chairs
from game.scenes.lobby.team_sheet import TeamSheet
from game.scenes.scene import Overlay, Services
from game.scenes.sheets.hat_rack import RACK_HEIGHT, draw_hat_rack
from game.ui.controls import Control
from game.ui.layout import columns, inset, strip
from game.ui.theme import FOAM, GOLD
from game.ui.widgets import Ui
from game.wording import names
from game.wording.rule_text import on_off


class ChairSheet(Overlay):
    name = "chair"

    def __init__(self, app: Services, chairs: Chairs, chair: Chair) -> None:
        super().__init__(app)
        self.owner = app.ui.latest
        self._chairs = chairs
        self._chair = chair

    def moment(self) -> Chair | None:
        return self._chair.partner

    def update(self, dt: float) -> None:
        if self._chair not in self._chairs:  # a phone has taken it away
            self.close()

    def draw(self, ui: Ui) -> None:
        player = self._chair.player
        room = self.sheet(ui, self._chair.seated.title, 1728, 620 if player.computer else 620 + RACK_HEIGHT + 20)
        draw_figure(ui.canvas, player, (room.x + 170, room.y + 350), 260)
        choices = inset(room, 360)
        self._draw_pieces(ui, strip(choices, 0, 230))
        self._draw_options(ui, strip(choices, 254, 92))
        if not player.computer:
            person = self.app.book.family.person(player.name)
            earned = person.hats if person else []
            draw_hat_rack(ui, strip(room, 372, RACK_HEIGHT), earned, player.hat, self._wear, self.owner)
        self._draw_ways_out(ui, columns(self.back_button(ui, room), 3, 20))

    def _draw_ways_out(self, ui: Ui, boxes: list[FRect]) -> None:
        chair, chairs = self._chair, self._chairs
        button = partial(ui.button, owner=self.owner, commits=True)
        if chair.partner:
            for id, member, box in zip(("leave", "partner-leaves"), chair.members, boxes, strict=False):
                button(id, _("{name} leaves", name=member.player.name), box, partial(self._leave, member))
            full = _("All five chairs are taken.") if chairs.are_all_peoples else None
            button("split", _("Split the team"), boxes[2], self._split, tone="cool", refusal=full)
            return
        label = _("Remove") if chair.player.computer else _("Leave the chair")
        button("leave", label, boxes[0], partial(self._leave, chair))
        if not chair.player.computer:
            nobody = None if chairs.open_to(chair) else _("Nobody else sits alone.")
            button("team-up", _("Team up with someone"), boxes[1], self._team_up, tone="cool", refusal=nobody)
            button("add-partner", _("Add a teammate"), boxes[2], self._add_partner, tone="cool")

    def _draw_pieces(self, ui: Ui, row: FRect) -> None:
        chair = self._chair
        for piece, box in zip(PIECES, columns(row, len(PIECES), 14), strict=True):
            keeper = self._chairs.keeper_of(piece, but=chair)
            taken = _("{name} has that piece.", name=keeper.player.name) if keeper else None
            is_own = piece == chair.player.piece
            pick = partial(self._chairs.pick_piece, chair, piece)
            label = _(names.PIECE_NAMES[piece])
            is_first = is_own and not chair.player.computer
            control = Control(f"piece-{piece}", label, box, pick, self.owner, refusal=taken, default=is_first)
            ink = ui.surface(control, GOLD if is_own else FOAM)
            ui.canvas.image(f"pieces/{piece}", (box.centerx, box.y + 88), 150, opacity=0.35 if taken else 1)
            ui.canvas.text(label, strip(box, 168, 48, 8), 32, ink)

    def _draw_options(self, ui: Ui, row: FRect) -> None:
        chair, player = self._chair, self._chair.player
        option = partial(ui.option, owner=self.owner)
        first, second = columns(row, 2, 14)
        if player.computer:
            level = _(names.LEVEL_NAMES[player.computer])
            option("level", _("Level"), level, first, chair.next_level, default=True)
        else:
            spoken = player.language or language()
            others = [code for code in LANGUAGES if code != language()]
            switch = partial(chair.cycle, "language", [None, *others])
            option("language", _("Language"), LANGUAGES.get(spoken, spoken), first, switch)
        extra = scaled_money(player.head_start, signed=True) if player.head_start else on_off(False)
        option("head-start", _("Head start"), extra, second, partial(chair.cycle, "head_start", HEAD_STARTS))

    def _wear(self, hat: str | None) -> None:
        self._chair.player = replace(self._chair.player, hat=hat)

    def _team_up(self) -> None:
        self.close()
        self.app.scenes.open(TeamSheet(self.app, self._chairs, self._chair, partial(self._chairs.team_up, self._chair)))

    def _add_partner(self) -> None:
        self.close()
        self._chairs.add_partner(self._chair, self.app.ui.latest)
        self.app.audio.play("join")

    def _split(self) -> None:
        self.close()
        self._chairs.split(self._chair)
        self.app.audio.play("join")

    def _leave(self, member: Chair) -> None:
        self.close()
        if member in self._chairs.everyone:
            self._chairs.leave(member)
            self.app.audio.play("leave")
