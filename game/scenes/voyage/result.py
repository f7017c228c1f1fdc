"""How a challenge went: its stars one by one, the rival's last word, and what has been won."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import FRect

from game.engine.coinage import Coinage
from game.i18n import _
from game.input.actions import Device, Press
from game.present.island.direction import Pose
from game.present.island.props.atmosphere import draw_confetti
from game.present.panels.banner import draw_banner
from game.present.panels.figure import draw_figure
from game.present.studio.speakers import draw_subtitle
from game.present.voyage.goal_pictures import draw_bubble, draw_star, draw_star_rows
from game.remote.page import Chip, Page, buttons, result, row, rows, text
from game.remote.phone import Phone
from game.scenes.phones.looks import dress_for
from game.scenes.scene import Scene
from game.scenes.voyage.helm import Helm, Result
from game.ui.layout import around, columns, inset
from game.ui.theme import DEEP_SEA, GOLD, PAPER, SAFE, WIDTH
from game.ui.tween import overshoot
from game.ui.widgets import Tone, Ui
from game.voyage.challenge import Challenge
from game.voyage.prizes import Prize
from game.voyage.stars import STARS
from game.wording.names import named_after
from game.wording.rivals import last_word
from game.wording.voyage_text import prize_name, prize_picture, said, star_text

_STAR_SECONDS: Final = 0.5
_SHEET: Final = FRect(460, 430, 1000, 332)
_BELOW: Final = FRect(360, 796, 1200, 110)
_PRIZE_SECONDS: Final = 2.5
_MOST_PRIZES: Final = 3


class ResultScene(Scene):
    name = "voyage-result"
    music = "title"

    def __init__(self, helm: Helm, result: Result) -> None:
        super().__init__(helm.app)
        self._helm = helm
        self._result = result
        self._challenge = result.challenge
        self._earned = sum(result.stars)
        self._hint = helm.crew.hint_for(result.challenge) if self._earned < STARS else ""
        self._stars_shown = 0
        host = self.app.announcer
        host.reads_aloud = self._challenge.is_junior
        if self._hint:
            host.speak(self._hint, words=said(self._challenge, self._hint))
        elif self._earned:
            host.say("well_done")
        self.app.audio.play("fanfare" if self._earned else "oops")

    def knows(self, device: Device) -> bool:
        return device in self._helm.crew.devices

    def coinage(self) -> Coinage:
        return self._challenge.island.board.coinage

    def unhandled(self, press: Press) -> None:
        if press.action == "back":
            self._helm.show_chart(self._challenge)

    def update(self, dt: float) -> None:
        if self._stars_shown < min(self.age / _STAR_SECONDS - 1, self._earned):
            self._stars_shown += 1
            self.app.audio.play(f"pan-{2 * self._stars_shown}")

    @property
    def _verdict(self) -> str:
        return (_("Not this time"), _("You did it!"), _("Well sailed!"), _("Three stars!"))[self._earned]

    @property
    def _next(self) -> Challenge | None:
        ids = [challenge.id for challenge in self._helm.challenges]
        has_next = self._challenge.id in ids[:-1]
        return self._helm.challenges[ids.index(self._challenge.id) + 1] if has_next else None

    def _entries(self, device: Callable[[], Device]) -> Sequence[tuple[str, str, Callable[[], object], Tone]]:
        """The last is what a press does: another try after a miss, and else the way on."""
        helm, challenge = self._helm, self._challenge

        def start_again() -> None:
            helm.crew.hand_to(device())
            helm.start(challenge)

        chart = "chart", _("Sea chart"), partial(helm.show_chart, challenge)
        again = "again", _("Try again"), start_again
        if not self._earned:
            return (*chart, "plain"), (*again, "main")
        if self._next is None:
            return (*again, "cool"), (*chart, "main")
        sail_on = "next", _("Sail on"), partial(helm.show_chart, challenge, self._next)
        return (*chart, "plain"), (*again, "cool"), (*sail_on, "main")

    def draw(self, ui: Ui) -> None:
        canvas, result = ui.canvas, self._result
        canvas.backdrop("lobby")
        if self._earned and not ui.still:
            draw_confetti(canvas, self.age, FRect(0, 0, WIDTH, 560))
        draw_banner(canvas, self._verdict, 60, GOLD if self._earned else DEEP_SEA)
        self._draw_large_stars(ui)
        canvas.panel(_SHEET, PAPER, 34)
        draw_star_rows(canvas, self._challenge, inset(_SHEET, 18, 18, 18, 22), result.stars, result.figures)
        self._draw_players(ui)
        if result.prizes:
            self._draw_prizes(ui)
        elif self._hint:
            draw_subtitle(canvas, said(self._challenge, self._hint), _BELOW, ui.time, self.app.announcer.talking)
        entries = self._entries(lambda: ui.latest)
        boxes = columns(FRect(SAFE.x, 942, SAFE.w, 84), len(entries), 28, 440)
        for (id, label, act, tone), box in zip(entries, boxes, strict=True):
            ui.button(id, label, box, act, tone=tone, default=tone == "main", size=42)

    def _draw_large_stars(self, ui: Ui) -> None:
        for star in range(STARS):
            at, size = (WIDTH / 2 + (star - 1) * 250, 280 + abs(star - 1) * 30), 240 - abs(star - 1) * 40
            draw_star(ui.canvas, False, at, size)
            grown = 1 if ui.still else overshoot((self.age / _STAR_SECONDS - 1 - star) * 1.6)
            if star < self._earned and grown > 0.05:
                ui.canvas.image("things/star", at, size, stretch=(grown, grown))

    def _draw_players(self, ui: Ui) -> None:
        canvas, rival = ui.canvas, self._challenge.rival
        players = self._helm.crew.players
        players[0] = self._challenge.beside_the_rival(players[0])
        for player, box in zip(players, columns(FRect(110, 0, 330, 1), len(players), 0), strict=True):
            pose: Pose = "cheer" if self._earned else "idle"
            draw_figure(canvas, player, (box.centerx, 770), 300 if len(players) == 1 else 200, pose, ui.time)
        champion = named_after(rival.piece, rival.level)
        draw_figure(canvas, champion, (1650, 770), 270, "idle" if self._earned else "cheer", ui.time)
        words = said(self._challenge, rival.if_beaten) if self._earned else last_word(rival.piece, True)
        draw_bubble(canvas, words, FRect(1476, 190, 348, 250), (1650, 510), PAPER)

    def _draw_prizes(self, ui: Ui) -> None:
        prizes = self._result.prizes[:_MOST_PRIZES]
        since = self.age - _STAR_SECONDS * (self._earned + 1)
        if since < 0 and not ui.still:
            return
        if not ui.still and since < _PRIZE_SECONDS * len(prizes):
            place, age = divmod(since, _PRIZE_SECONDS)
            _present(ui, prizes[int(place)], age)
            return
        for prize, box in zip(prizes, columns(_BELOW.move(0, ui.rise(since)), len(prizes), 20, 520), strict=True):
            ui.canvas.panel(box, GOLD, 55, edge=PAPER)
            ui.canvas.panel(around((box.x + 62, box.centery - 2), 92, 92), DEEP_SEA, 46, raised=False)
            ui.canvas.image(prize_picture(prize), (box.x + 62, box.centery - 14), 112)
            ui.canvas.text(_("New: {prize}", prize=prize_name(prize)), inset(box, 126, 4, 24, 8), 40)

    def phone_page(self, phone: Phone, page: Page) -> None:
        if not self.knows(phone.device):
            super().phone_page(phone, page)
            return
        challenge, sailor = self._challenge, self._helm.crew.sailor
        dress_for(page, sailor, said(challenge, challenge.title))
        lines = [
            row(_("New: {prize}", prize=prize_name(prize)), chip=Chip(prize_picture(prize)), on=True)
            for prize in self._result.prizes
        ]
        lines += [
            row(star_text(challenge, star), chip=Chip("things/star" if is_earned else "things/no-star"))
            for star, is_earned in zip(challenge.stars, self._result.stars, strict=True)
        ]
        page.view = self.name
        page.body = [result(f"pieces/{sailor.piece}", self._verdict, [], self._earned > 0)]
        if self._hint:
            page.body.append(text(said(challenge, self._hint), "cool"))
        page.body.append(rows(lines))
        entries = self._entries(lambda: phone.device)
        *others, main = [page.button(id, label, act, tone=tone) for id, label, act, tone in entries]
        page.dock = [buttons(others, len(others)), buttons([main])]


def _present(ui: Ui, prize: Prize, age: float) -> None:
    """Each has a moment of its own, in the place of the list."""
    card = _SHEET.inflate(20, 20).union(_BELOW.inflate(-180, 0)).move(0, ui.rise(age))
    ui.canvas.cover(card)
    ui.canvas.panel(card, DEEP_SEA, 44, edge=GOLD)
    grown = round(overshoot(age / 0.4) * 20) / 20
    ui.canvas.image(prize_picture(prize), (card.centerx, card.y + 180), 320, stretch=(grown, grown))
    ui.canvas.text(_("New: {prize}", prize=prize_name(prize)), inset(card, 30, 356, 30, 24), 64, GOLD)
