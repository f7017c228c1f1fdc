"""How the game went: its chart, its turning points, and an award for each player."""

from dataclasses import replace
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.match.review import Review
from game.match.turning_points import Moment
from game.present.panels.charts import draw_score_chart
from game.present.panels.figure import draw_figure
from game.present.panels.player_panel import draw_name_tag
from game.present.player_names import short_title
from game.remote.page import Caution, Chip, Page, buttons, heading, text
from game.remote.phone import Phone
from game.scenes.play.ending import on_phones
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.storage.cups import fixture_of
from game.ui.layout import around, columns, inset, rows, strip
from game.ui.theme import DEEP_SEA, FOAM, GOLD, PAPER, SAFE
from game.ui.widgets import Ui
from game.wording.feat_text import FEAT_PICTURES, award_title, figure_text, hat_feat_text, hat_name
from game.wording.standing_text import moment_subject, moment_text

MOMENTS: Final = 3
HAT_SECONDS: Final = 3.0
_CHART: Final = FRect(SAFE.x, SAFE.top, 1120, 560)
_NEW_HAT: Final = inset(_CHART, _CHART.w - 350)
_MOMENTS: Final = FRect(SAFE.x, 630, 1120, 292)
_AWARDS: Final = FRect(1236, SAFE.top, 588, 868)


class SummaryScene(PlayScene):
    name = "summary"
    music = "count"

    def __init__(self, screen: GameScreen, reviewed: Review) -> None:
        super().__init__(screen)
        self._chronicle, self.moments, self._chances = reviewed
        self._awards = self._chronicle.awards(for_children=self.match.junior)
        self._by_chance = False

    @property
    def _new_hats(self) -> list[tuple[int, str]]:
        return [(seat, hat) for seat, hats in self.app.book.new_hats.items() for hat in hats]

    @property
    def _is_for_the_cup(self) -> bool:
        """A replay leads nowhere."""
        return self.screen.again is not None and fixture_of(self.match.occasion) is not None

    def update(self, dt: float) -> None:
        """The game is over, so the screen has nothing more to follow."""

    def draw(self, ui: Ui) -> None:
        canvas, players = ui.canvas, self.match.players
        canvas.backdrop("count")
        shown = _("Scores through the game")
        other = _("Chance of winning")
        if self._by_chance:
            shown, other = other, shown
        chart = inset(_CHART, right=_NEW_HAT.w + 16) if self._new_hats else _CHART
        for box, title in (
            (chart, shown),
            (_MOMENTS, _("Turning points")),
            (_AWARDS, _("Awards")),
        ):
            canvas.panel(box, PAPER, 34)
            canvas.text(title, strip(box, 12, 62, 24), 46, DEEP_SEA)
        draw_score_chart(
            canvas,
            inset(chart, 24, 76, 24, 20),
            self._chances if self._by_chance else self._chronicle.scores,
            players,
            percent=self._by_chance,
        )
        if self._new_hats:
            self._draw_new_hat(ui)
        switch = partial(setattr, self, "_by_chance", not self._by_chance)
        ui.button(
            "chart",
            other,
            FRect(SAFE.x, 942, 560, 84),
            switch,
            hotkey="alt",
            tone="cool",
            size=38,
        )
        if not self.moments:
            canvas.prose(
                _("It was a calm game, with no big turns."), inset(_MOMENTS, 20, 76, 20, 20), 38, align="center"
            )
        for moment, box in zip(self.moments, rows(inset(_MOMENTS, 20, 76, 20, 20), MOMENTS, 6), strict=False):
            self._draw_moment(ui, moment, box)
        for seat, box in zip(
            self._awards, rows(inset(_AWARDS, 18, 80, 18, 24), len(self._awards), 10, 190), strict=True
        ):
            self._draw_award(ui, seat, box)
        self._draw_ways_on(ui, FRect(SAFE.x + 600, 942, SAFE.w - 600, 84))

    def _draw_ways_on(self, ui: Ui, room: FRect) -> None:
        if self._is_for_the_cup:
            box, go_on = around(room.center, 560, room.h), self.app.open_cup
            ui.button("cup", _("On to the cup"), box, go_on, tone="main", default=True, size=40, commits=True)
            return
        home, *again = columns(room, 2 if self.screen.again else 1, 30)
        ui.button("home", _("Title screen"), home, self.app.go_home, size=40, commits=True)
        for box in again:
            ui.button("again", _("Play again"), box, self._again, tone="main", default=True, size=40, commits=True)

    def _draw_moment(self, ui: Ui, moment: Moment, box: FRect) -> None:
        position = self.match.history.view_at(moment.first)
        ui.canvas.panel(box, FOAM, 16, raised=False)
        subject = self.match.players[moment_subject(self.match.history, moment)]
        ui.canvas.image(f"pieces/{subject.piece}", (box.x + 36, box.centery), 54)
        ui.canvas.text(
            _("Round {number}", number=position.round), FRect(box.x + 72, box.y, 160, box.h), 32, DEEP_SEA, "left"
        )
        ui.canvas.prose(moment_text(self.match.history, self.match.players, moment), inset(box, 240, 0, 12))

    def _draw_award(self, ui: Ui, seat: int, box: FRect) -> None:
        canvas, player, award = ui.canvas, self.match.players[seat], self._awards[seat]
        canvas.panel(box, FOAM, 22, raised=False)
        draw_figure(canvas, player, (box.x + 66, box.centery + 56), 108)
        words = around(box.center, box.w, 132)
        first, second, third = rows(words, 3, 0)
        canvas.text(award_title(award), inset(first, 132, 0, 10), 38, DEEP_SEA, "left")
        canvas.text(short_title(player), inset(second, 132, 0, 10), 34, align="left")
        canvas.prose(figure_text(award.feat, award.figure), inset(third, 132, 0, 8))

    def _draw_new_hat(self, ui: Ui) -> None:
        """One at a time, so that each can be large."""
        canvas = ui.canvas
        number = int(self.age / HAT_SECONDS) % len(self._new_hats)
        seat, hat = self._new_hats[number]
        player = self.match.players[seat]
        canvas.panel(_NEW_HAT, GOLD, 34)
        canvas.text(_("New hat!"), strip(_NEW_HAT, 12, 62, 20), 46)
        hop = ui.rise(self.age % HAT_SECONDS) / 2
        draw_figure(canvas, replace(player, hat=hat), (_NEW_HAT.centerx, _NEW_HAT.y + 350 + hop), 204)
        canvas.text(hat_name(hat), strip(_NEW_HAT, 350, 52, 14), 40)
        canvas.prose(hat_feat_text(hat), strip(_NEW_HAT, 402, 76, 14), align="center")
        draw_name_tag(canvas, player, strip(_NEW_HAT, 482, 60, 20))

    def phone_page(self, phone: Phone, page: Page) -> None:
        on_phones.show_result(self.screen, phone, page)
        if (seat := on_phones.seat_of(self.screen, phone)) in self._awards:
            award = self._awards[seat]
            page.body += [
                heading(award_title(award), Chip(FEAT_PICTURES[award.feat])),
                text(figure_text(award.feat, award.figure)),
            ]
        if self._is_for_the_cup:
            on_phones.offer_to_go_on(self.screen, phone, page, "cup", _("On to the cup"), self.app.open_cup)
            return
        if self.screen.again:
            on_phones.offer_to_go_on(self.screen, phone, page, "again", _("Play again"), self._again)
        if self.app.phones.first_awake(self.screen.all_devices) is phone:
            warning = _("The TV moves on for everyone. Have they all seen enough?")
            caution = Caution(f"{_('Title screen')}?", warning, _("Yes"), self.app.go_home)
            page.body.append(buttons([page.careful_button("home", _("Title screen"), caution)]))

    def _again(self) -> None:
        if self.screen.again:
            self.screen.again(self.screen)
