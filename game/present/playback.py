"""The engine is instant and the screen is slow: events queue up here, and become clips on a timeline."""

from collections import deque
from collections.abc import Iterable
from typing import Final

from game.engine import events, steps
from game.engine.events import Event
from game.engine.steps import NOBODY
from game.match import GameView
from game.present.commentary import Commentary
from game.present.island.direction import Direction
from game.present.island.props.reach import figures_ahead
from game.present.presenters.by_event import PRESENTERS
from game.present.presenters.money import ShowTouristsArrived
from game.present.presenters.presenter import Presenter
from game.present.presenters.roles import RoleActs, ShowRoleActs, is_given_at_the_jail, role_at_work, verdict_in
from game.present.presenters.stories import Pondering, SignOff
from game.present.presenters.turns import Reaction, ShowReaction
from game.present.stage import OnAir, SealedBids, Stage
from game.present.timeline import Clip, Timeline
from game.ui.widgets import Ui

_STORY_RESULTS: Final = (events.Paid, events.TokensChanged, events.SkyChanged, events.LastingBegan, events.Forgiven)
_STORY_EVENTS: Final = (*_STORY_RESULTS, events.Told, events.Chosen, events.PotChanged)
_VERDICT_SECONDS: Final = 1.8
_STORY_EXITS: Final = (events.Moved, events.Jailed, events.Freed)


class Playback:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.commentary = Commentary(stage)
        self._timeline = Timeline()
        self._queue: deque[Event] = deque()
        self._adopt(stage.view.step)

    @property
    def view(self) -> GameView:
        """The position as far as it has been shown."""
        return self.stage.view

    @property
    def clip(self) -> Clip | None:
        """The one that everything else waits for."""
        return self._timeline.lead

    @property
    def clips(self) -> list[Clip]:
        return self._timeline.clips

    @property
    def busy(self) -> bool:
        return self.clip is not None

    @property
    def event(self) -> Event | None:
        return self.clip.event if self.clip else None

    @property
    def events_to_come(self) -> int:
        return len(self._queue)

    def add(self, happened: Iterable[Event]) -> None:
        self._queue.extend(happened)
        self._go_on()

    def aside(self, reaction: Reaction) -> None:
        """Acted out beside whatever is going on, unless that piece is still in its last."""
        if not any(isinstance(clip.event, Reaction) and clip.event.seat == reaction.seat for clip in self.clips):
            clip = ShowReaction(reaction, self.stage)
            self._timeline.trailing.append(clip)
            clip.cue()

    def update(self, dt: float, speed: float) -> None:
        self._timeline.advance(dt * (1 if self.stage.on_air else speed))  # speech cannot be hurried or slowed
        if self.busy:
            self._go_on()

    def skip(self) -> None:
        """Jump to the next thing that has to be read, or to the end."""
        self._timeline.lead_is_done(cut=True)
        while (clip := self._next_clip()) and not clip.stops_skipping:
            self._timeline.lead_is_done(cut=True)
        if clip:
            clip.cue()

    def jump(self) -> None:
        """Show the game as it stands, after it has gone back."""
        self._queue.clear()
        self._timeline = Timeline()
        self.stage.on_air = self.stage.dice = None
        self._catch_up()

    def direction(self) -> Direction:
        """Where clips disagree, the later one has its way."""
        direction = Direction(figures=self._figures_ahead())
        for clip in self.clips:
            if isinstance(clip, Presenter):
                clip.direct(direction)
        return direction

    def _figures_ahead(self) -> set[int]:
        """From when a roll is due until it has been seen. A computer's turn is over too soon for them to be read."""
        view = self.view
        is_due = isinstance(self.event, events.Rolled) if self.busy else isinstance(view.step, steps.AwaitRoll)
        return figures_ahead(view, view.turn) if is_due and self.stage.is_watched(view.turn) else set()

    def draw(self, ui: Ui) -> None:
        presenters = [clip for clip in self.clips if isinstance(clip, Presenter)]
        for clip in sorted(presenters, key=lambda clip: (clip.in_front, isinstance(clip, ShowRoleActs))):
            clip.draw(ui)

    def _go_on(self) -> None:
        while self._timeline.lead_is_done() and (clip := self._next_clip()):
            clip.cue()
            self.commentary.hear(clip.event)
            if acts := role_at_work(self.stage, clip.event):
                self._show_role(acts)

    def _show_role(self, acts: RoleActs) -> None:
        """A card that is still up takes in the new perk, so that three houses in a row are one sum."""
        trailing = self._timeline.trailing
        for earlier in [clip for clip in trailing if isinstance(clip, ShowRoleActs) and clip.event.seat == acts.seat]:
            trailing.remove(earlier)
            if acts.perk and earlier.event.perk:
                acts = RoleActs(acts.seat, acts.perk.plus(earlier.event.perk))
        clip = ShowRoleActs(acts, self.stage)
        trailing.append(clip)
        clip.cue()

    def _next_clip(self) -> Presenter[Event] | None:
        stage, on_air = self.stage, self.stage.on_air
        coming = self._queue[0] if self._queue else None
        step = stage.match.game_view.step
        story_goes_on = isinstance(coming, _STORY_EVENTS) if coming else isinstance(step, steps.Choosing)
        event: Event
        if on_air and not story_goes_on:
            if isinstance(coming, _STORY_EXITS):
                on_air.results.append(coming)
            elif coming is None and isinstance(step, steps.Debt):
                on_air.results.append(step)
            event = SignOff()
        elif coming:
            event = self._queue.popleft()
        elif on_air and on_air.pondered is not step and not stage.is_person(stage.view.turn):
            on_air.pondered = step
            event = Pondering()
        else:
            self._catch_up()
            return None
        clip = self._timeline.lead = PRESENTERS[type(event)](event, stage)
        if isinstance(clip, ShowTouristsArrived):
            clip.payments = self._take_tourists_payments()
        if (verdict := verdict_in(event)) and is_given_at_the_jail(stage, verdict):
            clip.seconds = _VERDICT_SECONDS
            clip.hold = 1
        if stage.view.bankrupt != NOBODY and not isinstance(event, events.WentBankrupt):
            clip.seconds = 0  # it goes straight to the count
        if isinstance(event, events.CardDrawn) and event.story.card.text:
            self._queue.appendleft(events.Told(event.story.card.text))
        elif on_air and isinstance(event, _STORY_RESULTS):
            on_air.results.append(event)
            clip.seconds = 0  # the story's set lists it instead
        return clip

    def _take_tourists_payments(self) -> list[events.Paid]:
        payments = []
        while self._queue and isinstance(paid := self._queue[0], events.Paid) and paid.why == "tourists":
            payments.append(paid)
            self._queue.popleft()
        return payments

    def _catch_up(self) -> None:
        self.stage.view = self.stage.match.game_view
        self._adopt(self.stage.view.step)

    def _adopt(self, step: steps.Step) -> None:
        """Put up what the wait needs, as when a saved game opens."""
        stage = self.stage
        stage.auction = step if isinstance(step, steps.Auction) else None
        stage.sealed = None
        if isinstance(step, steps.SealedAuction):
            stage.sealed = SealedBids(step.square, {seat for seat, bid in enumerate(step.bids) if bid is not None})
        if isinstance(step, steps.Choosing) and not stage.on_air and not stage.is_headline(step.story):
            stage.on_air = OnAir(step.story, step.story.card.text)
            stage.last_story = step.story
