"""After a roll: the squares on offer glow on the island, and each one's label is the button that goes there."""

from dataclasses import replace
from typing import Final

from pygame import FRect, Vector2

from game.engine.steps import BANK
from game.input.actions import Device
from game.present.island.direction import Marks, RouteMark
from game.present.island.geometry.label_places import Size, place_labels
from game.present.island.geometry.outlines import bounds_of, listed
from game.present.island.props.dice import draw_dice
from game.present.panels.player_panel import draw_chip
from game.questions.question import Destination, Destinations, Question
from game.scenes.play.board.board import BoardScene
from game.scenes.play.board.prompt import Prompt
from game.scenes.play.game_screen import GameScreen
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.fonts import font
from game.ui.glyphs import draw_symbol
from game.ui.layout import around, inset, nearest_in
from game.ui.theme import BRICK, DEEP_SEA, INK, JUNGLE, PAPER, WHITE
from game.ui.tween import clamp
from game.ui.widgets import Ui
from game.wording.effect_text import Luck

_COLOURS: Final[dict[Luck, str]] = {"good": JUNGLE, "middling": DEEP_SEA, "bad": BRICK}
_HEIGHT: Final = 68
_CHIP: Final = 56
_TICKET: Final = 90
_WIDEST_TEXT: Final = 480
_DIMMING_SECONDS: Final = 0.2
_DICE: Final = 210, 110
_AT_REST: Final = 2
"""How far the dice's animation has got, once even their ripples are gone."""


class RouteScene(BoardScene):
    name = "route"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._last_chosen = ""
        """The key of the answer that had the focus, which gets it again after a look around."""
        self._remember_choice()
        settings, hint = self.app.settings, self.hint()
        if hint and settings.hints and hint not in settings.hints_seen:
            self.app.announcer.clear()  # or the choice would be made before the hint came up

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.look:
            self._remember_choice()

    def look_around(self, device: Device) -> None:
        """It hides the labels, so nobody may do it to another player."""
        asked = self.screen.asked()
        if asked is None or self.screen.owner_of(asked.seat) in (None, device):
            super().look_around(device)

    def prompt(self) -> Prompt:
        """The bar has no buttons, and tells of the square that a press would take."""
        prompt = replace(super().prompt(), options=[])
        if chosen := self._chosen():
            prompt.detail = chosen.answer.detail
        return prompt

    def marks(self) -> Marks:
        chosen = self._chosen()
        routes = [RouteMark(each.path, each == chosen, self._colour_of(each)) for each in self._destinations()]
        if self.look:
            return super().marks()
        return Marks(routes=routes, dusk=1 if self.app.ui.still else clamp(self.age / _DIMMING_SECONDS))

    def points_at_things(self) -> bool:
        return False  # a card would cover the squares that the mouse is choosing between

    def draw_over_island(self, ui: Ui) -> None:
        asked, island = self.screen.asked(), self.screen.island
        destinations = self._destinations()
        if asked is None or not destinations or self.look:
            return
        boxes = self._boxes(ui.canvas, destinations)
        self._draw_dice(ui.canvas, [*boxes, *island.layout.track.boxes])
        boxes = [box.move(0, ui.rise(self.age)) for box in boxes]
        for destination, box in zip(destinations, boxes, strict=True):
            _draw_pointer(ui.canvas, box, island.spot_of(destination.path[-1]), self._colour_of(destination) or PAPER)
        for destination, box in zip(destinations, boxes, strict=True):
            self._draw_label(ui, asked, destination, box)

    def _draw_dice(self, canvas: Canvas, to_keep_in_sight: list[FRect]) -> None:
        """They stay for as long as the player thinks, unless they are in the way."""
        island = self.screen.island
        if self.stage.dice and not around(island.layout.dice, *_DICE).collidelistall(to_keep_in_sight):
            spot = island.camera.to_screen(island.layout.dice)
            draw_dice(canvas, self.stage.dice, spot, _AT_REST, island.camera.zoom)

    def _destinations(self) -> tuple[Destination, ...]:
        asked = self.screen.asked()
        return asked.subject.on_offer if asked and isinstance(asked.subject, Destinations) else ()

    def _remember_choice(self) -> None:
        if chosen := self._chosen():
            self._last_chosen = chosen.answer.key

    def _chosen(self) -> Destination | None:
        """The one with the focus. While a phone answers, it is the whole roll."""
        asked, destinations = self.screen.asked(), self._destinations()
        focused = self.focused_answer(asked) if asked else None
        key = focused.key if focused else self._last_chosen
        return next((each for each in destinations if each.answer.key == key), next(iter(destinations), None))

    def _boxes(self, canvas: Canvas, destinations: tuple[Destination, ...]) -> list[FRect]:
        labels = tuple((each.path[-1], self._size(canvas, each)) for each in destinations)
        paths = frozenset(square for each in destinations for square in each.path)
        view = self.latest
        occupied = frozenset([*view.square, view.treasure.square] if view.treasure else view.square)
        return place_labels(self.screen.island.layout, labels, paths, occupied)

    def _is_for_sale(self, destination: Destination) -> bool:
        square = destination.path[-1]
        return square in self.latest.deeds_of(BANK) and not self.latest.shut_by(square)

    def _size(self, canvas: Canvas, destination: Destination) -> Size:
        extras = (_TICKET if destination.ticket else 0) + (_CHIP if self._is_for_sale(destination) else 0)
        width = font("display", 48 if canvas.large_text else 36).size(destination.answer.label)[0]
        return _HEIGHT + min(width, _WIDEST_TEXT) + 30 + extras, _HEIGHT + (12 if canvas.large_text else 0)

    def _colour_of(self, destination: Destination) -> str | None:
        """Of its trail, its square and its pointer, if it has one of its own."""
        return None

    def _control(self, question: Question, destination: Destination, box: FRect) -> Control:
        square = self.screen.island.layout.track.boxes[destination.path[-1]]
        control = self.answer_control(question.seat, destination.answer, box)
        return replace(control, default=control.id == self._last_chosen, scattered=True, target=square)

    def _draw_label(self, ui: Ui, question: Question, destination: Destination, box: FRect) -> None:
        """From the left: how many steps it is, what would happen there, and the ticket that it costs."""
        canvas, answer = ui.canvas, destination.answer
        control = self._control(question, destination, box)
        is_lit = control.id in self.controls.lit
        colour = _COLOURS[destination.luck]
        fill, ink = (colour, WHITE) if is_lit else (PAPER, colour)
        canvas.cover(box)
        if control.owner is None:
            canvas.panel(box, fill, 26)
        else:
            ui.surface(control, fill, 26)
        steps = around((box.x + _HEIGHT / 2 + 2, box.centery - 2), 54, 54)
        canvas.panel(steps, ink, 16, raised=False)
        canvas.text(str(len(destination.path)), steps, 38, fill)
        inner = inset(box, _HEIGHT, 2, 12 + (_TICKET if destination.ticket else 0), 6)
        if self._is_for_sale(destination):
            chip = around((inner.x + _CHIP / 2, box.centery - 2), _CHIP - 6, _CHIP - 6)
            draw_chip(canvas, self.latest, self.screen.island.styles, destination.path[-1], chip)
            inner = inset(inner, _CHIP)
        canvas.text(answer.label, inner, 36, ink)
        if destination.ticket:
            draw_symbol(canvas, "minus", (box.right - _TICKET + 4, box.centery - 2), ink, 0.8)
            canvas.image(answer.icon, (box.right - 42, box.centery - 2), 62)
        if is_lit:
            ui.prompt("confirm", (box.x - 12, box.y - 12), control.owner)


def _draw_pointer(canvas: Canvas, label: FRect, square: Vector2, colour: str) -> None:
    """A wedge from the label that stops short of the square's middle."""
    root = nearest_in(label.inflate(-60, -40), square)
    if not (way := square - root):
        return
    tip = square - way.normalize() * 22
    aside = way.normalize().rotate(90) * 17
    corners = root - aside, tip, root + aside
    wedge = f'<polygon points="{listed(corners)}" fill="{colour}" stroke="{INK}" stroke-width="3"/>'
    canvas.shape(wedge, bounds_of(corners, 4))
