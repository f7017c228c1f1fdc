"""Cash and tokens changing hands, in proportion to how much, and the casino's wheel."""

from bisect import bisect
from collections import Counter
from typing import Final, NamedTuple

from pygame import Vector2

from game.engine import events
from game.engine.steps import BANK, NOWHERE
from game.i18n import money
from game.present.island.direction import Direction
from game.present.island.props.flights import draw_flight
from game.present.island.props.wheel import draw_wheel
from game.present.palette import piece_colour
from game.present.presenters.captions import MIDDLE, draw_amount, draw_caption
from game.present.presenters.presenter import Presenter
from game.ui.theme import BRICK
from game.ui.widgets import Ui

DRAMATIC: Final = 300
RUINOUS: Final = 800
TIME_TO_TAKE_IN: Final = 2.0
"""The game waits so many seconds on what befalls a person."""
_MOST_COUNTED: Final = 20
_TOLD: Final = ("rent", "casino", "tax", "event", "salary", "pot", "double_start")
_FELT: Final = ("rent", "casino", "tax", "event", "pot")
"""Nobody chose to pay these, so they may be a blow."""
_SOUNDS: Final = {"deed": "buy", "auction": "buy", "sale": "sell", "mortgage": "mortgage", "lift": "lift"}


class _Scale(NamedTuple):
    """In seconds: the whole, the suspense before the money flies, when it has landed, and when the game goes on."""

    length: float
    suspense: float
    landed: float
    held: float
    figure: int
    """The size of the amount's text."""
    notes: int


_SCALES: Final = (
    _Scale(length=0.8, suspense=0, landed=0.5, held=0, figure=30, notes=0),
    _Scale(length=1.2, suspense=0, landed=0.6, held=0.25, figure=36, notes=0),
    _Scale(length=1.8, suspense=0, landed=0.9, held=1.2, figure=48, notes=10),
    _Scale(length=3.4, suspense=0.9, landed=2.3, held=2.9, figure=72, notes=36),
)
"""By a payment's weight."""
_TRIFLE, _MODEST, _LARGE, _CRUSHING = range(4)


class ShowPaid(Presenter[events.Paid]):
    """6K is a coin; 1,400K is a drum roll, a torrent of notes and a piece flat on its back.

    The game waits for a person to take in even the coin, and hurries on where only computers are touched.
    """

    in_front = True

    def prepare(self) -> None:
        paid, stage = self.event, self.stage
        self.weight = bisect((30, DRAMATIC, RUINOUS), paid.amount * stage.view.coinage.coin)
        if paid.why not in _FELT:
            self.weight = min(self.weight, _MODEST)
        self._befalls_a_person = paid.why in _FELT and any(map(stage.is_person, (paid.payer, paid.payee)))
        self._is_watched = stage.is_watched(paid.payer, paid.payee)
        self._scale = scale = self._timing()
        self.seconds = scale.length
        self.hold = scale.held / scale.length
        self.arrival = min(scale.held, scale.suspense + 0.4) / scale.length
        # These are settled now, as the piece may move on and the weather turn while the money is still in the air.
        self._seat = paid.payee if paid.payer == BANK else paid.payer
        self._square = stage.view.square[self._seat] if paid.square == NOWHERE else paid.square
        self._caption = stage.narrator.caption(paid) if self._needs_words() else None
        self._flying = False

    def _timing(self) -> _Scale:
        scale = _SCALES[self.weight]
        if self._befalls_a_person:
            held = max(scale.held, TIME_TO_TAKE_IN)
            return scale._replace(held=held, length=max(scale.length, held + 0.2), figure=max(scale.figure, 48))
        if self.event.why in ("build", "sale"):
            return scale._replace(held=min(scale.held, 0.1))
        return scale if self._is_watched else scale._replace(held=scale.held / 2)

    def _needs_words(self) -> bool:
        why = self.event.why
        return why in _TOLD and (self._befalls_a_person or self.weight >= _LARGE or why not in ("rent", "salary"))

    def cue(self) -> None:
        if self._scale.suspense:
            self.stage.audio.play("drumroll")
        self.update(0)

    def update(self, dt: float) -> None:
        paid, stage = self.event, self.stage
        if not self._flying and self.elapsed >= self._scale.suspense:
            self._flying = True
            stage.audio.play(_SOUNDS.get(paid.why, "coin" if paid.payer == BANK else "pay"))
            if paid.why == "rent":
                stage.rumble(paid.payer, 0.3 + 0.23 * self.weight)
                stage.rumble(paid.payee, 0.4)

    def direct(self, direction: Direction) -> None:
        paid = self.event
        flying_for = self.elapsed - self._scale.suspense
        if paid.why in _FELT and self.weight > _TRIFLE:
            is_floored = self.weight == _CRUSHING and flying_for > 0
            direction.poses[paid.payer] = ("flat", flying_for) if is_floored else ("sulk", self.elapsed)
        if paid.why in _TOLD and self.weight > _TRIFLE:
            direction.poses[paid.payee] = "cheer" if self.weight >= _LARGE else "count", self.elapsed
        building = paid.why == "build" and self.stage.is_person(paid.payer)
        is_dramatic = self._is_watched and self.weight >= _LARGE and self.progress < self.hold
        if paid.square != NOWHERE and (building or is_dramatic):
            direction.shot = self.stage.island.shot_of(paid.square)

    def draw(self, ui: Ui) -> None:
        paid, stage, scale = self.event, self.stage, self._scale
        island = stage.island
        seat = self._seat
        spot = island.spot_of(self._square)
        zoom = island.camera.zoom
        # Between players it flies from where it is owed to the plate of whoever gets it.
        start, end = (stage.panels.purse(seat), spot) if paid.payee == BANK else (spot, stage.panels.purse(paid.payee))
        flown = (self.elapsed - scale.suspense) / (scale.landed - scale.suspense)
        if not ui.still:
            is_countable = stage.view.coinage.in_coins
            coins = min(paid.amount, _MOST_COUNTED) if is_countable else min(1 + paid.amount // 30, 7)
            draw_flight(ui.canvas, "things/coin", coins, start, end, flown, stage.panels.bottom)
            if scale.notes and not is_countable:
                draw_flight(ui.canvas, "island/banknote", scale.notes, start, end, flown, stage.panels.bottom)
        if paid.why in _TOLD and flown > 0:
            # Between a computer and a person, the figure is the person's gain or loss.
            gain = paid.payer == BANK or (stage.is_person(paid.payee) and not stage.is_person(paid.payer))
            text = money(paid.amount if gain else -paid.amount, signed=True)
            above = spot - (0, 90 * zoom)
            fill = piece_colour(island.pieces[paid.payee]) if gain else BRICK
            draw_amount(ui, text, above, self.progress, fill, scale.figure)
        draw_caption(ui, self._caption, self.elapsed, spot, zoom)


class ShowTokensChanged(Presenter[events.TokensChanged]):
    seconds, hold, sound = 0.5, 0.0, "token"

    def prepare(self) -> None:
        if self.event.why == "lava":
            self.seconds, self.hold = TIME_TO_TAKE_IN, 0.8

    def draw(self, ui: Ui) -> None:
        seat, change, stage = self.event.seat, self.event.change, self.stage
        piece = stage.island.spot_of(stage.view.square[seat])
        purse = stage.panels.token_spot(seat)
        flown = 1 if ui.still else self.progress
        count = min(abs(change), 6) or 1
        flown = flown if change > 0 else 1 - flown
        draw_flight(ui.canvas, "things/token", count, piece, purse, flown, stage.panels.bottom)
        if self.event.why == "lava":
            draw_caption(ui, stage.narrator.line(self.event), self.elapsed, piece)


class ShowWheelSpun(Presenter[events.WheelSpun]):
    arrival, sound = 0.8, "wheel"

    def prepare(self) -> None:
        view = self.stage.view
        self.seconds = 2.6 if self.stage.is_watched(view.turn, view.owner[self.event.square]) else 1.4

    def direct(self, direction: Direction) -> None:
        direction.shot = self.stage.island.shot_of(self.event.square)

    def draw(self, ui: Ui) -> None:
        square = self.event.square
        amounts = [-self.stage.view.rent(square, wheel=spot) for spot in range(1, 7)]
        beside = MIDDLE + Vector2(440 if self.stage.island.is_on_the_left(square) else -440, ui.rise(self.elapsed))
        draw_wheel(ui.canvas, beside, amounts, self.event.number, self.flight(ui))


class ShowTouristsArrived(Presenter[events.TouristsArrived]):
    """All the attractions pay in one gesture, and each player gets one sum. The game goes on beside it."""

    seconds, arrival, hold, sound, in_front = 2.6, 0.12, 0.12, "horn", True
    _FLIGHT_SECONDS = 0.9

    def prepare(self) -> None:
        self.payments: list[events.Paid] = []
        """The playback hands these over, in place of showing each by itself."""

    def cue(self) -> None:
        super().cue()
        self.stage.audio.play("coin")

    def arrive(self) -> None:
        for paid in self.payments:
            self.stage.view = self.stage.view.after(paid)

    def draw(self, ui: Ui) -> None:
        island, panels = self.stage.island, self.stage.panels
        sums = Counter[int]()
        for paid in self.payments:
            sums[paid.payee] += paid.amount
            lot = island.camera.to_screen(island.layout.lots[paid.square].centre)
            flown = 1 if ui.still else self.elapsed / self._FLIGHT_SECONDS
            draw_flight(ui.canvas, "things/coin", 2, lot, panels.purse(paid.payee), flown, panels.bottom)
        for seat, amount in sums.items():
            under = panels.boxes[seat].centerx, panels.bottom + 84
            draw_amount(ui, money(amount, signed=True), under, self.progress, piece_colour(island.pieces[seat]), 36)


class ShowWhyLessIsPaid(Presenter[events.RentLapsed | events.RentWaived | events.Forgiven]):
    """Why less is paid than one would think."""

    seconds, sound = TIME_TO_TAKE_IN, "refuse"

    def prepare(self) -> None:
        match self.event:
            case events.RentLapsed(payee):
                touched = [payee]
            case events.RentWaived(owner):
                touched = [owner, self.stage.view.turn]
            case events.Forgiven(debtor, creditor):
                touched = [debtor, creditor]
        self.hold = 1 if any(map(self.stage.is_person, touched)) else 0.25

    def draw(self, ui: Ui) -> None:
        draw_caption(ui, self.stage.narrator.caption(self.event), self.elapsed)
