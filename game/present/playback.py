"""The engine is instant and the screen is slow: events queue up here, and a shown state follows them."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Final

from game.engine import Game, State, events, steps
from game.engine.board import BARE
from game.engine.cards import Story
from game.engine.events import Event
from game.engine.rules.building import take_from_stock
from game.engine.steps import BANK

HOP_SECONDS: Final = 0.12
LONGEST_WALK: Final = 2.0
JINGLE_SECONDS: Final = 1.0
RESULTS_SECONDS: Final = 2.2

# How long each kind of event takes, and the share of that after which the shown state has it.
_TIMING: Final[dict[type[Event], tuple[float, float]]] = {
    events.TurnStarted: (0.1, 0), events.RoundStarted: (0.5, 0), events.Rolled: (0.95, 0.72), events.Jailed: (1.6, 0.5),
    events.Freed: (1.0, 0.3), events.StayedInJail: (0.9, 0), events.PardonRefused: (0.9, 0), events.Paid: (0.7, 0.75),
    events.TokensChanged: (0.5, 0.95), events.DeedMoved: (0.25, 0), events.LevelChanged: (0.4, 0),
    events.WheelSpun: (2.6, 0.8), events.AuctionOpened: (0.4, 0), events.AuctionClosed: (1.5, 0),
    events.OfferAnswered: (1.6, 0), events.RentLapsed: (1.2, 0), events.WentBankrupt: (2.5, 0), events.Told: (0.2, 0),
    events.Chosen: (0.1, 0),
}  # fmt: skip
_SLOW_PAYMENTS: Final = ("rent", "casino", "tax", "event", "visit")
_QUICK_PAYMENTS: Final = ("build", "sale", "mortgage", "lift")
_STORY_RESULTS: Final = (events.Paid, events.TokensChanged, events.SkyChanged, events.LastingBegan)
_STORY_EVENTS: Final = (*_STORY_RESULTS, events.Told, events.Chosen)
_STORY_EXITS: Final = (events.Moved, events.Jailed, events.Freed)


@dataclass(frozen=True, slots=True)
class SignOff(Event):
    """A story's results stay up to be read before the screen goes back to the island."""


_WORTH_STOPPING_FOR: Final = (
    events.CardDrawn,
    SignOff,
    events.AuctionOpened,
    events.AuctionClosed,
    events.OfferAnswered,
)


@dataclass
class Beat:
    """One event while it is being shown."""

    event: Event
    seconds: float
    arrival: float
    elapsed: float = 0.0
    arrived: bool = False

    @property
    def progress(self) -> float:
        return min(self.elapsed / self.seconds, 1.0) if self.seconds else 1.0


@dataclass
class OnAir:
    """A story while it is being told. `line` is untranslated."""

    story: Story
    line: str
    results: list[Event | steps.Debt] = field(default_factory=list)


class Playback:
    """`cue` hears of each beat as it begins, and may lengthen it, to fit a line of speech."""

    def __init__(self, game: Game, cue: Callable[[Beat], None], before: State | None = None) -> None:
        self.game, self._cue = game, cue
        self.state = (before or game.state).copy()
        self.beat: Beat | None = None
        self.on_air: OnAir | None = None
        self.last_story: Story | None = None
        self.auction: steps.Auction | None = None
        self.dice: events.Rolled | None = None
        self.skipping = False
        self._queue: deque[Event] = deque()
        self._adopt(self.state.stack[-1])

    @property
    def busy(self) -> bool:
        return self.beat is not None

    @property
    def event(self) -> Event | None:
        return self.beat.event if self.beat else None

    @property
    def events_to_come(self) -> int:
        return len(self._queue)

    def add(self, happened: Iterable[Event]) -> None:
        self._queue.extend(happened)
        if not self.beat:
            self._begin_next()
        self.update(0, 1)

    def update(self, dt: float, speed: float) -> None:
        while beat := self.beat:
            # Speech cannot be hurried or slowed.
            beat.elapsed += dt * (1 if self.on_air else speed)
            dt = 0
            if beat.progress >= beat.arrival:
                self._arrive(beat)
            if beat.progress < 1:
                return
            self._end(beat)

    def skip(self) -> None:
        """Jump to the next thing that has to be read, or to the end."""
        self.skipping = True
        while beat := self.beat:
            self._arrive(beat)
            self._end(beat)
            if isinstance(self.event, _WORTH_STOPPING_FOR):
                break
        self.skipping = False

    def _end(self, beat: Beat) -> None:
        if isinstance(beat.event, SignOff):
            self.on_air = None
        elif isinstance(beat.event, events.AuctionClosed):
            self.auction = None
        self._begin_next()

    def _begin_next(self) -> None:
        coming, step = self._queue[0] if self._queue else None, self.game.step
        story_goes_on = isinstance(coming, _STORY_EVENTS) if coming else isinstance(step, steps.Choosing)
        if self.on_air and not story_goes_on:
            if isinstance(coming, _STORY_EXITS):
                self.on_air.results.append(coming)
            elif coming is None and isinstance(step, steps.Debt):
                self.on_air.results.append(step)
            self.beat = Beat(SignOff(), RESULTS_SECONDS, 0)
        elif coming:
            self.beat = Beat(self._queue.popleft(), *self._timing(coming))
            self._set_stage(coming)
        else:
            self.beat = None
            self.state = self.game.state.copy()
            self._adopt(step)
            return
        if not self.skipping or isinstance(self.event, _WORTH_STOPPING_FOR):
            self._cue(self.beat)

    def _adopt(self, step: steps.Step) -> None:
        """Put up what the wait needs, as when a saved game opens."""
        self.auction = step if isinstance(step, steps.Auction) else None
        if isinstance(step, steps.Choosing) and not self.on_air:
            self.on_air, self.last_story = OnAir(step.story, step.story.card.text), step.story

    def _timing(self, event: Event) -> tuple[float, float]:
        if self.on_air and isinstance(event, _STORY_RESULTS):
            return 0.0, 0.0
        match event:
            case events.Moved():
                return min(abs(event.steps) * HOP_SECONDS, LONGEST_WALK) + 0.1, 1.0
            case events.Paid() if event.why in _SLOW_PAYMENTS:
                return 1.4, 0.5
            case events.Paid() if event.why in _QUICK_PAYMENTS:
                return 0.4, 0.9
            case events.CardDrawn():
                return JINGLE_SECONDS, 0
            case events.Told() if not self.on_air:
                return RESULTS_SECONDS, 0
            case events.LevelChanged() if event.after < max(event.before, BARE + 1):
                return 0.0, 0.0
            case _:
                return _TIMING.get(type(event), (0.0, 0.0))

    def _set_stage(self, event: Event) -> None:
        match event:
            case events.CardDrawn(story):
                self.on_air, self.last_story = OnAir(story, story.card.text), story
                if story.card.text:
                    self._queue.appendleft(events.Told(story.card.text))
            case events.Told(line) if self.on_air:
                self.on_air.line = line
            case events.Rolled():
                self.dice = event
            case events.TurnStarted():
                self.dice = None
            case events.AuctionOpened():
                step = self.game.step
                self.auction = step if isinstance(step, steps.Auction) else None
            case events.BidMade(seat, amount) if self.auction:
                self.auction = replace(self.auction, leader=seat, high_bid=amount)
            case events.Passed(seat) if self.auction:
                self.auction = replace(self.auction, bidders=tuple(s for s in self.auction.bidders if s != seat))
        if self.on_air and isinstance(event, _STORY_RESULTS):
            self.on_air.results.append(event)

    def _arrive(self, beat: Beat) -> None:
        if not beat.arrived:
            beat.arrived = True
            _follow(self.state, beat.event)


def _follow(state: State, event: Event) -> None:
    match event:
        case events.Paid(payer, payee, amount):
            for seat, change in (payer, -amount), (payee, amount):
                if seat != BANK:
                    state.cash[seat] += change
        case events.TokensChanged(seat, change):
            state.tokens[seat] += change
        case events.Moved(seat, square=square):
            state.square[seat] = square
        case events.Jailed(seat):
            state.square[seat], state.jail[seat] = state.board.jail, 0
        case events.Freed(seat):
            state.square[seat], state.jail[seat] = state.board.jail, None
        case events.DeedMoved(square, _, taker):
            state.owner[square] = taker
        case events.LevelChanged(square, before, after):
            take_from_stock(state.stock, before, times=-1)
            take_from_stock(state.stock, after)
            state.level[square] = after
        case events.WentBankrupt(seat):
            state.bankrupt = seat
        case events.TurnStarted(seat):
            state.turn = seat
        case events.RoundStarted(number):
            state.round = number
        case events.SkyChanged(today, forecast):
            state.sky, state.forecast = today, forecast
        case events.LastingBegan(lasting):
            state.lasting += (lasting,)
        case events.LastingEnded(lasting):
            state.lasting = tuple(other for other in state.lasting if other != lasting)
