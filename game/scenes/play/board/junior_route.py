"""Junior's fork: a large picture card for each square on offer, in the colour of the trail that leads there."""

from typing import Final

from pygame import FRect

from game.engine.roads import START, laps
from game.engine.steps import BANK
from game.present.island.geometry.label_places import Size
from game.present.panels.effect_pictures import draw_pictures, draw_price
from game.present.panels.picture_words import draw_rebus
from game.present.panels.player_panel import draw_chip
from game.questions.question import Destination, Question
from game.questions.routes import TICKET
from game.scenes.play.board.route import RouteScene
from game.ui.canvas import Canvas
from game.ui.layout import around, inset, strip
from game.ui.theme import GOLD, LAGOON, PAPER, SAND, WHITE
from game.ui.widgets import Ui

_TRAILS: Final = ("#FF6FB5", LAGOON, WHITE, "#B18CFF", "#A6E04A", SAND)
_WIDTH: Final = 290
_PICTURE: Final = 140
_ROW: Final = 66
_RIM: Final = 12
_REST: Final = "things/deckchair"
_MOST_LARGE_CARDS: Final = 2
_CROWDED: Final = 0.7
"""The cards' scale when there are more, so that they fit beside their squares."""


class JuniorRouteScene(RouteScene):
    def hint(self) -> str | None:
        return None

    def _colour_of(self, destination: Destination) -> str:
        paths = [each.path for each in self._destinations()]
        return _TRAILS[paths.index(destination.path) % len(_TRAILS)]

    @property
    def _scale(self) -> float:
        return _CROWDED if len(self._destinations()) > _MOST_LARGE_CARDS else 1

    def _size(self, canvas: Canvas, destination: Destination) -> Size:
        rows = 2 if self._salary_on_the_way(destination) else 1
        return _WIDTH * self._scale, (_PICTURE + _ROW * rows) * self._scale + 4 * _RIM

    def _salary_on_the_way(self, destination: Destination) -> int:
        """Where the move ends on START, the answer shows it."""
        path, view = destination.path, self.latest
        return laps(path) * view.salary(view.turn) if START in path[:-1] else 0

    def _draw_label(self, ui: Ui, question: Question, destination: Destination, box: FRect) -> None:
        """From the top: what is there, the coins that it costs or pays, and the salary on the way."""
        canvas, answer = ui.canvas, destination.answer
        face = box.inflate(-2 * _RIM, -2 * _RIM)
        control = self._control(question, destination, box)
        is_lit = control.id in self.controls.lit
        canvas.cover(box)
        if control.owner is None:
            canvas.panel(box, self._colour_of(destination), 34)
        else:
            ui.surface(control, self._colour_of(destination), 34)
        canvas.panel(face, GOLD if is_lit else PAPER, 24, raised=False)
        cash = sum(picture for picture in answer.pictures if isinstance(picture, int))
        row = _ROW * self._scale
        picture = strip(face, _RIM, _PICTURE * self._scale + (0 if cash or answer.cost else row), 8)
        self._draw_what_is_there(canvas, destination, picture)
        coins = FRect(picture.x, picture.bottom + 4, picture.w, row - 6)
        if answer.cost:
            draw_price(canvas, answer.cost, coins)
        elif cash:
            draw_pictures(canvas, [cash], coins)
        if salary := self._salary_on_the_way(destination):
            last = strip(face, face.h - _RIM - row + 4, row - 6, 8)
            canvas.image("squares/start", (last.x + last.h / 2, last.centery), last.h)
            draw_pictures(canvas, [salary], inset(last, last.h))
        if destination.ticket:
            price = around((box.right - 44, box.y + 4), 112, 60)
            canvas.panel(price, PAPER, 30)
            draw_rebus(canvas, f"- {TICKET}", price.inflate(-16, -4))
        if destination.path[-1] in self.screen.wanted_deeds:
            canvas.image("things/star", (box.right - 20, box.y + 20), 110)
        if is_lit:
            ui.prompt("confirm", (box.x - 12, box.y - 12), control.owner)

    def _draw_what_is_there(self, canvas: Canvas, destination: Destination, box: FRect) -> None:
        """A deed is shown by its square's own tile, beside whoever owns it."""
        view, square = self.latest, destination.path[-1]
        pictures = [each for each in destination.answer.pictures if isinstance(each, str) and TICKET not in each]
        if square not in view.board.deeds:
            draw_rebus(canvas, " ".join(pictures) or f"squares/{view.board.squares[square].kind}", box)
            return
        side = box.w * 0.4
        tile = around((box.x + side / 2 + 4, box.centery), side, side)
        draw_chip(canvas, view, self.screen.island.styles, square, tile)
        if (owner := view.owner[square]) != BANK:
            pictures = [f"pieces/{self.match.players[owner].piece}", *(each for each in pictures if each != _REST)]
        draw_rebus(canvas, " ".join(pictures), inset(box, side + 10))
