"""Before the first roll, the host explains the island's one idea."""

from dataclasses import dataclass
from typing import Final

from pygame import FRect

from game.engine.events import Event
from game.i18n import _, language
from game.present.island.direction import Direction
from game.present.island.geometry.track import STAGE
from game.present.panels.picture_words import draw_rebus
from game.present.presenters.presenter import Presenter
from game.ui.layout import around, columns, inset, strip
from game.ui.theme import DEEP_SEA, FOAM, PAPER
from game.ui.tween import clamp, overshoot
from game.ui.widgets import Ui
from game.wording.island_ideas import Idea

_CARD: Final = 1240, 330
_LEAST_SECONDS: Final = 7.0
_CLEAR_VIEW: Final = 2.0
"""Seconds at the end with no card, which may have hidden the squares that it tells of."""
_STEP_SECONDS: Final = 1.2


@dataclass(frozen=True, slots=True)
class Introduction(Event):
    idea: Idea


class ShowIntroduction(Presenter[Introduction]):
    """Any press skips it."""

    def prepare(self) -> None:
        self.seconds = self._card_seconds = _LEAST_SECONDS
        centres = self.stage.island.layout.track.centres
        places = [
            around(STAGE.center, *_CARD).move_to(top=STAGE.top + 24),
            around(STAGE.center, *_CARD).move_to(bottom=STAGE.bottom - 40),
        ]
        self._card = min(
            places,
            key=lambda box: sum(
                box.inflate(90, 90).collidepoint(centres[square]) for square in self.event.idea.squares
            ),
        )

    def cue(self) -> None:
        self.stage.say(self.event.idea.host_line)
        speech = self.stage.announcer.speech_left + 0.5
        self._card_seconds = max(self.seconds, speech) * self.stage.match.speed  # a fast game does not hurry the host
        self.seconds = self._card_seconds + (_CLEAR_VIEW if self.event.idea.squares else 0)

    def release(self) -> None:
        self.stage.say("first_turn", self.stage.view.turn)

    def direct(self, direction: Direction) -> None:
        direction.outlined = self.event.idea.squares

    def draw(self, ui: Ui) -> None:
        canvas, steps = ui.canvas, self.event.idea.steps
        if self.elapsed > self._card_seconds:
            return
        card = self._card.move(0, ui.rise(min(self.elapsed, self._card_seconds - self.elapsed)))
        canvas.cover(card)
        canvas.panel(card, PAPER, 34)
        canvas.text(self.stage.island.island.title_in(language()), strip(card, 10, 64, 24), 52, DEEP_SEA)
        for place, box in enumerate(columns(inset(card, 20, 80, 20, 22), len(steps), 16)):
            canvas.panel(box, FOAM, 22, raised=False)
            shown = 1 if ui.still else clamp((self.elapsed - place * _STEP_SECONDS) / 0.3)
            if shown:
                self._draw_step(ui, steps[place], box, round(20 * (1 - overshoot(shown))))

    def _draw_step(self, ui: Ui, step: tuple[str, str], box: FRect, drop: int) -> None:
        pictures, words = step
        draw_rebus(ui.canvas, pictures, strip(box, 10 + drop, 120, 14))
        ui.canvas.prose(_(words), strip(box, 134, 90, 12), align="center")
