"""How a beach game ended: each piece on a block as high as its place."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Final

from pygame import FRect

from game.engine.events import BeachPlayed
from game.i18n import _
from game.present.island.direction import Pose
from game.present.island.props.atmosphere import draw_confetti
from game.present.palette import piece_colour
from game.present.panels.banner import draw_banner
from game.present.panels.figure import draw_figure
from game.present.player_names import short_title
from game.storage.records import Player
from game.ui.canvas import Canvas
from game.ui.layout import around, columns, inset, strip
from game.ui.theme import DEEP_SEA, GOLD, INK, PAPER, SAFE, WHITE, WIDTH, Point, ink_on, mix
from game.ui.tween import clamp, overshoot
from game.wording import names

_FLOOR: Final = FRect(SAFE.x + 20, 300, SAFE.w - 40, 610)
_NOTE: Final = FRect(SAFE.x, 942, 520, 84)
_MEDALS: Final = (GOLD, "#D5DCE4", "#E3A468", PAPER)
_LOWEST: Final = 240
_HIGHEST: Final = 440
_RISE_SECONDS: Final = 0.6
_PRIZES_AT: Final = 1.0


@dataclass(frozen=True)
class Outcome:
    players: Sequence[Player]
    scores: Sequence[int]
    prizes: Sequence[str] = ()
    """For each player, a figure to show beside `prize_picture`. It may be empty."""
    prize_picture: str = "things/token"
    tickets: Collection[int] = ()
    new_bests: Collection[int] = ()
    note: str = ""
    has_trophy: bool = False

    @property
    def winners(self) -> list[int]:
        return [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]

    def place(self, seat: int) -> int:
        return 1 + sum(other > self.scores[seat] for other in self.scores)

    @property
    def verdict(self) -> str:
        who = names.listed([self.players[seat].title for seat in self.winners])
        if len(self.winners) == len(self.players):
            return _("It is a draw!")
        return _("{names} win!", names=who) if len(self.winners) > 1 else _("{name} wins!", name=who)


def draw_podium(canvas: Canvas, outcome: Outcome, age: float, still: bool) -> None:
    canvas.backdrop("lobby")
    if not still:
        draw_confetti(canvas, age, FRect(0, 0, WIDTH, 560))
    count = len(outcome.players)
    for seat, column in enumerate(columns(_FLOOR, count, 24, 340)):
        share = BeachPlayed(tuple(outcome.scores)).rivals_beaten(seat) / (count - 1)
        risen = 1 if still else round(overshoot(age / _RISE_SECONDS) * 20) / 20
        height = _LOWEST + round((_HIGHEST - _LOWEST) * share * risen)
        _draw_block(canvas, outcome, seat, inset(column, top=column.h - height), 9 if still else age)
        pose: Pose = "cheer" if seat in outcome.winners else "idle"
        feet = column.centerx, column.bottom - height + 16
        draw_figure(canvas, outcome.players[seat], feet, 240, pose, 0 if still else age + seat)
        if outcome.has_trophy and seat in outcome.winners:
            canvas.image("things/trophy", (column.right - 30, feet[1]), 170, standing=True)
    draw_banner(canvas, outcome.verdict, 60, GOLD)
    if outcome.note:
        canvas.panel(_NOTE, DEEP_SEA, 42)
        canvas.text(outcome.note, _NOTE.inflate(-50, -10), 42, PAPER)


def _draw_medal(canvas: Canvas, place: int, at: Point) -> None:
    medal = around(at, 76, 76)
    canvas.panel(medal, _MEDALS[place - 1], 38, edge=WHITE)
    canvas.text(str(place), medal.inflate(-16, -12), 48, INK)


def _draw_block(canvas: Canvas, outcome: Outcome, seat: int, block: FRect, age: float) -> None:
    player = outcome.players[seat]
    colour = piece_colour(player.piece)
    canvas.panel(block, colour, 30, edge=PAPER)
    canvas.panel(strip(block, -14, 40, -10), mix(colour, WHITE, 0.55), 20)
    if outcome.scores[seat] > min(outcome.scores):
        _draw_medal(canvas, outcome.place(seat), (block.x + 14, block.y + 40))
    counted_up = round(outcome.scores[seat] * round(clamp(age / _RISE_SECONDS) * 6) / 6)
    canvas.text(str(counted_up), strip(block, 26, 88, 56), 88, ink_on(colour))
    canvas.text(
        short_title(player), strip(block, block.h - (122 if outcome.prizes else 76), 48, 12), 40, ink_on(colour)
    )
    if age < _PRIZES_AT:
        return
    if outcome.prizes and outcome.prizes[seat]:
        pill = strip(block, block.h - 72, 58, 24)
        canvas.panel(pill, PAPER, 29, raised=False)
        canvas.image(outcome.prize_picture, (pill.x + 36, pill.centery), 50)
        canvas.text(outcome.prizes[seat], inset(pill, 64, 2, 64, 2), 44, INK)
        if seat in outcome.tickets:
            canvas.image("things/ticket", (pill.right - 38, pill.centery), 56)
    if seat in outcome.new_bests:
        tag = around((block.centerx, block.y - 270), 250, 54)
        canvas.panel(tag, PAPER, 27, edge=GOLD)
        canvas.text(_("New best!"), tag.inflate(-24, -6), 36, DEEP_SEA)
