"""The final count: a ceremony on the beach at night, with a flight round the island. It tells the winner last."""

from collections.abc import Hashable
from copy import copy
from functools import partial
from typing import Final

from pygame import FRect, Vector2

from game import background
from game.i18n import N_, _, money
from game.match.perks import earned_by_roles
from game.match.review import review
from game.present.island.props.atmosphere import draw_confetti, draw_fireworks, draw_glints
from game.present.island.props.flights import draw_flight
from game.present.palette import piece_colour
from game.present.panels.banner import BANNER, draw_banner
from game.present.panels.player_panel import draw_chip
from game.remote.page import Page
from game.remote.phone import Phone
from game.scenes.play.ending import on_phones, role_cards
from game.scenes.play.ending.ceremony import LIFTS, POURING, Act, Ceremony
from game.scenes.play.ending.island_lap import IslandLap
from game.scenes.play.ending.medals import MedalsScene
from game.scenes.play.ending.stacks import Stacks
from game.scenes.play.ending.summary import MOMENTS, SummaryScene
from game.scenes.play.ending.time_lapse import TimeLapseScene
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.play_scene import PlayScene
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_tail
from game.ui.layout import around, inset
from game.ui.theme import DEEP_SEA, GOLD, HEIGHT, INK, PAPER, SAFE, WHITE, WIDTH, mix
from game.ui.tween import ease, overshoot
from game.ui.widgets import Ui
from game.wording import names
from game.wording.rivals import last_word
from game.wording.standing_text import verdict_text

_HOST_LINES: Final[dict[Act, str]] = {
    "roles": "final_count", "held": "count_held", "cash": "count_cash", "deeds": "count_deeds",
}  # fmt: skip
_BANNERS: Final[dict[Act, str]] = {
    "roles": N_("What the roles earned"),
    "held": N_("Tokens in hand"),
    "cash": N_("One token for every {token}"),
    "deeds": N_("Deeds and buildings"),
}
_NIGHT: Final = "#0C1035"
_DEAL_SECONDS: Final = 0.35
_PURSES_AT: Final = 290
_FIREWORKS_SECONDS: Final = 7
_LAST_WORD_AFTER: Final = 2.2
_BELOW_THE_PLATES: Final = FRect(SAFE.x, 942, 1300, 84)
_BELOW_THE_BANNER: Final = FRect(310, 160, 1300, 52)


class CountScene(PlayScene):
    name = "count"
    music = "count"
    subtitle_box = _BELOW_THE_PLATES
    way_on = N_("How it went")

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        view, players = self.latest, self.match.players
        self.ceremony = Ceremony(view)
        self._stacks = Stacks(self.ceremony, view, players)
        self._lap = IslandLap(self.ceremony, screen.island, view, players)
        self._winners = view.winners()
        self._earned = background.start(partial(earned_by_roles, copy(self.match.history)), "brief")
        self._review = background.start(partial(review, copy(self.match.history), MOMENTS))
        self._vote = on_phones.Vote(screen, self._go_on)
        self.app.announcer.clear()
        self._open_act()

    @property
    def revealed(self) -> bool:
        return self.ceremony.act == "verdict"

    def moment(self) -> Hashable:
        return self.ceremony.act

    def skip(self) -> None:
        """One act, so that a stray press does not cost the whole ceremony."""
        self.ceremony.next_act()
        self._open_act()

    def update(self, dt: float) -> None:
        ceremony, still = self.ceremony, self.app.ui.still
        act, age, leader, piled = ceremony.act, ceremony.age, ceremony.leader, sum(ceremony.totals())
        ceremony.advance(dt)
        if ceremony.act != act:
            self._open_act()
        else:
            self._play_sounds(age, piled)
        if ceremony.leader != leader and ceremony.beat and ceremony.beat is not ceremony.beats[-1]:
            self._cheer(ceremony.leader)
        self._stacks.update(dt, still)
        self._lap.update(dt, still)
        self._vote.count()

    def _open_act(self) -> None:
        act, host = self.ceremony.act, self.app.announcer
        self._vote.wishes.clear()
        self.subtitle_box = _BELOW_THE_BANNER if act == "deeds" else _BELOW_THE_PLATES
        if act != "verdict":
            host.say(_HOST_LINES[act])
            return
        winner = self._winners[0]
        host.clear()
        host.say("shared_win" if len(self._winners) > 1 else "winner", self.name_of(winner), self.latest.roles[winner])
        self.app.audio.play("fanfare")
        for seat in self._winners:
            self.screen.rumble(seat, 1.0)

    def _play_sounds(self, age_before: float, piled_before: int) -> None:
        ceremony, play = self.ceremony, self.app.audio.play

        def has_just_passed(age: float) -> bool:
            return age_before < age <= ceremony.age

        if sum(ceremony.totals()) // 2 != piled_before // 2:
            play("token")
        if (beat := ceremony.beat) and not beat.deed.is_formality:
            if has_just_passed(beat.start + LIFTS * beat.seconds):
                play("swoosh")
            if beat is ceremony.beats[-1] and has_just_passed(beat.start):
                play("drumroll")
        if self.revealed and any(has_just_passed(1.1 * shot) for shot in range(1, _FIREWORKS_SECONDS)):
            play("firework")

    def _cheer(self, leader: int) -> None:
        self.app.audio.play("outbid")
        self.screen.rumble(leader, 0.5)
        if not self.app.announcer.talking:
            self.stage.call("leader", leader)

    def draw(self, ui: Ui) -> None:
        canvas, ceremony = ui.canvas, self.ceremony
        self._draw_setting(ui)
        if ceremony.act in ("held", "cash"):
            self._draw_purses(ui)
        self._stacks.draw(ui)
        match ceremony.act:
            case "roles":
                self._draw_roles(ui)
            case "deeds" if beat := ceremony.beat:
                self._lap.draw_deed(ui, beat, self._stacks.top(beat.deed.seat))
            case "verdict":
                self._draw_last_word(ui)
        self._draw_banner(canvas)
        if self.revealed:
            more = FRect(1424, 942, 400, 84)
            ui.button("more", _(self.way_on), more, self.show_summary, tone="main", default=True, size=40, commits=True)
        else:
            ui.button("skip", _("Skip"), FRect(1564, SAFE.y, 260, 72), self.skip, default=True, commits=True)
            self.menu_button(ui, FRect(SAFE.x, SAFE.y, 164, 72))

    def _draw_setting(self, ui: Ui) -> None:
        canvas, ceremony = ui.canvas, self.ceremony
        self._lap.prepare(canvas)
        if ceremony.act == "deeds":
            self._lap.draw_island(canvas)
        else:
            canvas.backdrop("count")
            draw_glints(canvas, ui.time, FRect(0, 590, WIDTH, 140), "#8FB4F0")
        if ceremony.darkness and not ui.still:
            canvas.tint(mix(WHITE, _NIGHT, round(ease(ceremony.darkness), 2)))
        if self.revealed and not ui.still:
            draw_fireworks(canvas, ceremony.age, FRect(200, 150, 1520, 300))
            draw_confetti(canvas, ceremony.age, FRect(0, 0, WIDTH, HEIGHT))

    def _draw_banner(self, canvas: Canvas) -> None:
        ceremony = self.ceremony
        if self.revealed:
            draw_banner(canvas, verdict_text(self.screen.narrator), 64, GOLD)
        elif beat := ceremony.beat:
            square, owner = beat.deed.square, self.match.players[beat.deed.seat]
            draw_banner(canvas, self.screen.narrator.where(square), 60, piece_colour(owner.piece), margin=130)
            chip = around((BANNER.x + 76, BANNER.centery - 2), 64, 64)
            draw_chip(canvas, self.latest, self.screen.island.styles, square, chip)
            canvas.image(f"pieces/{owner.piece}", (BANNER.right - 76, BANNER.centery - 4), 84)
        else:
            draw_banner(canvas, _(_BANNERS[ceremony.act], **names.sums_of_the_rules()), 64, DEEP_SEA)

    def _draw_roles(self, ui: Ui) -> None:
        """They are dealt from above, and taken up again as the act ends."""
        ceremony = self.ceremony
        earned = ui.canvas.pictures.result_of(self._earned) or {}
        for seat, perk in earned.items():
            dealt = overshoot(ceremony.age / _DEAL_SECONDS - seat)
            leaving = ease((ceremony.age - ceremony.seconds) / _DEAL_SECONDS + 1)
            plate = self._stacks.plate(seat)
            card = FRect(plate.x, 190, plate.w, role_cards.HEIGHT).move(
                0, 0 if ui.still else 640 * (dealt - 1 - leaving)
            )
            role_cards.draw_role_card(ui.canvas, perk, piece_colour(self.match.players[seat].piece), card)

    def _draw_purses(self, ui: Ui) -> None:
        """What is yet to be counted hangs over each stack, and pours down on it."""
        canvas, ceremony, view = ui.canvas, self.ceremony, self.latest
        is_cash = ceremony.act == "cash"
        picture, source = ("things/coin", 1) if is_cash else ("things/token", 0)
        most = max(parts[source] for parts in ceremony.parts)
        for seat in view.seats:
            if seat == view.bankrupt:
                continue
            total, done = ceremony.parts[seat][source], ceremony.counted(seat)[source]
            purse = around((self._stacks.plate(seat).centerx, _PURSES_AT + ui.rise(ceremony.age)), 270, 92)
            if total and not ui.still:
                start, end = POURING
                pouring = (ceremony.age - start + 0.3) / ((end - start) * total / most + 0.3)
                landing = self._stacks.top(seat) - Vector2(0, 40)
                draw_flight(canvas, picture, min(total, 14), purse.midbottom, landing, pouring)
            canvas.panel(purse, PAPER, 46, edge=piece_colour(self.match.players[seat].piece))
            canvas.image(picture, (purse.x + 50, purse.centery - 2), 60)
            left = money(view.cash[seat] - done * view.coinage.cash_per_token) if is_cash else str(total - done)
            canvas.text(left, inset(purse, 84, 8, 18, 12), 50)

    def _draw_last_word(self, ui: Ui) -> None:
        """From the computer that did best."""
        canvas, players = ui.canvas, self.match.players
        computers = [seat for seat in self.latest.seats if players[seat].is_rival]
        if not computers or self.ceremony.age < _LAST_WORD_AFTER:
            return
        seat = max(computers, key=lambda seat: (seat in self._winners, self.latest.scores()[seat]))
        has_won = seat in self._winners
        head = self._stacks.top(seat, ui.still) - (0, 150)
        # The winner has a crown overhead, so speaks from the side.
        aside = Vector2(340 if head.x < WIDTH / 2 else -340, -30) if has_won else Vector2(0, -100)
        bubble = around(head + aside, 400 if has_won else 330, 130).clamp(SAFE)
        bubble.y += ui.rise(self.ceremony.age - _LAST_WORD_AFTER)
        canvas.cover(bubble)
        draw_tail(canvas, bubble, head, PAPER)
        canvas.panel(bubble, PAPER, 34, raised=False)
        canvas.prose(last_word(players[seat].piece, has_won), bubble.inflate(-32, -14), 36, INK, "center")

    def phone_page(self, phone: Phone, page: Page) -> None:
        if not self.revealed:
            on_phones.show_suspense(self.screen, phone, page)
            # Each act has its own key, or a late tap would count for the next.
            page.dock = self._vote.blocks(phone, page, f"skip-{self.ceremony.act}", _("Skip"))
            return
        on_phones.show_result(self.screen, phone, page)
        if self._is_all_over:
            on_phones.offer_to_go_on(self.screen, phone, page, "more", _(self.way_on), self.show_summary)
        else:
            page.dock = self._vote.blocks(phone, page, "more", _(self.way_on))

    def phone_version(self) -> Hashable:
        return self.ceremony.act, self._is_all_over

    @property
    def _is_all_over(self) -> bool:
        """The fireworks have ended, so a phone that has been put down need not hold the others here."""
        return self.revealed and self.ceremony.age > 2 * _FIREWORKS_SECONDS

    def _go_on(self) -> None:
        if self.revealed:
            self.show_summary()
        else:
            self.skip()

    def show_summary(self) -> None:
        self.app.announcer.hush()
        scene = MedalsScene if self.match.junior else SummaryScene
        summary = scene(self.screen, background.wait_for(self._review))
        self.app.scenes.go(TimeLapseScene(self.screen, summary.moments, partial(self.app.scenes.go, summary)))
