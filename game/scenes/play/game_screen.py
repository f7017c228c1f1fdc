"""A match on the TV: the playback of its events, and the scene that fits what it waits for."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import Final, Literal

from game.engine import events, moves, steps
from game.engine.events import Event
from game.engine.moves import Offer
from game.i18n import _
from game.input.actions import Device
from game.match import Match, Replay, TakenBack
from game.match.advisers import ask_for_price
from game.present.island.island_picture import IslandPicture
from game.present.panels.figure import hat_of
from game.present.panels.player_panel import PlayerPanels
from game.present.playback import Playback
from game.present.presenters.roles import is_given_at_the_jail, verdict_in
from game.present.presenters.turns import Reaction
from game.present.stage import Stage
from game.present.studio import story_sets
from game.questions.question import Answer, Bill, DeedsOnOffer, Destinations, MortgagedDeeds, Prisoner, Terms
from game.scenes.play.asking import Asking, OpenEditor
from game.scenes.play.sleepers import Sleepers
from game.scenes.scene import Overlay, Scene, Services
from game.storage.settings import SPEEDS
from game.ui.widgets import Ui
from game.wording.file_text import disk_cause
from game.wording.narration import Narrator

SceneName = Literal[
    "board", "route", "news", "auction", "sealed", "answer", "debt", "pardon", "pick", "mortgages", "count",
    "build", "mortgage", "trade", "settle", "reconnect", "finish", "allow", "beach",
]  # fmt: skip
_STAGES: Final[dict[type, SceneName]] = {
    Terms: "answer",
    Bill: "debt",
    Prisoner: "pardon",
    DeedsOnOffer: "pick",
    MortgagedDeeds: "mortgages",
}
"""The subjects that have a scene of their own. Junior has none of these, and asks on the board."""


class GameScreen(Asking):
    """Scenes are opened by name, from `scenes`, so that this need not know them."""

    def __init__(
        self,
        app: Services,
        match: Match,
        devices: Sequence[Device | None],
        scenes: Mapping[SceneName, Callable[["GameScreen"], Scene]],
        again: Callable[["GameScreen"], object] | None = None,
    ) -> None:
        super().__init__(app, match, devices)
        self.again, self._scenes = again, scenes
        shown, self._unseen = match.not_yet_seen()
        self.island = IslandPicture(match.island, shown, [player.piece for player in match.players])
        self.island.hats[:] = [hat_of(player) for player in match.players]
        self.panels = PlayerPanels(shown)
        self.stage = Stage(match, shown, self.island, self.panels, app.audio, app.announcer, self.rumble)
        self.playback = Playback(self.stage)
        self.sleepers = Sleepers(self)
        self.coach = ""
        """What the host has to tell in a challenge."""
        self.goal_sheet: Callable[[], Overlay] | None = None
        """Makes the sheet that says what a challenge asks for."""
        self.changes = 0
        """How often the position has changed."""
        self.last_line = ""
        """The latest thing that the prompt told of."""
        self._pricing: Future[Offer | None] | None = None
        self._told: Event | None = None
        self._announced = ""
        self._up: tuple[SceneName | OpenEditor, Scene] | None = None
        self._builder: int | None = None
        """The seat whose plan, confirmed on the TV, is being played."""
        self._warned = False

    @property
    def narrator(self) -> Narrator:
        return self.stage.narrator

    @property
    def idle(self) -> bool:
        return not self.playback.busy and not self.match.has_moves_due

    @property
    def asking_price(self) -> Offer | None:
        """For the offer that a computer has last refused, once that has been worked out."""
        return self._pricing.result() if self._pricing and self._pricing.done() else None

    @property
    def events_shown(self) -> list[Event]:
        log = self.match.history.log
        not_shown = self.playback.events_to_come + (1 if self.playback.busy else 0)
        return log[: max(len(log) - not_shown, 0)]

    # A challenge has a goal of its own, and fills these in.

    def draw_goal(self, ui: Ui) -> None:
        """Over the island."""

    @property
    def goal_line(self) -> str:
        return ""

    @property
    def wanted_deeds(self) -> list[int]:
        return []

    @property
    def is_for_tokens(self) -> bool:
        """If not, the coach's advice would lead away from the goal."""
        return True

    def begin(self, opening: Sequence[Event] = ()) -> None:
        """`opening` is shown before anything of the game itself."""
        self.app.enter_match(self.match)
        self.match.shows_beach_games = True
        self.note_seating()
        self.app.announcer.reads_aloud = self.match.junior
        self.match.listeners.append(self._hear)
        self.match.speed = SPEEDS[self.app.settings.speed]
        self._hear([*opening, *self._unseen])
        self.put_up_scene()

    def seat_person(self, seat: int, device: Device) -> None:
        super().seat_person(seat, device)
        self.island.hats[seat] = hat_of(self.match.players[seat])  # a latecomer brings their own

    def react(self, seat: int, pose: str) -> None:
        self.playback.aside(Reaction(seat, pose))

    def confirm_plan(self, seat: int, confirm: Answer) -> None:
        if self.choose(seat, confirm):
            self._builder = seat if self.match.drafts[seat].sent_plan.moves else None
            self.close_editor()

    def update(self, dt: float) -> None:
        app, match, playback = self.app, self.match, self.playback
        if self.seats_without_device and not match.game_view.is_over:
            self._open_sheet("reconnect")
            return
        pace = match.pace if isinstance(match, Replay) else 1
        match.clock.enabled = app.settings.auction_clock and self.all_can_bid_at_once() and not match.is_challenge
        match.hint_at_swaps(app.settings.swap_hints and not match.is_challenge)
        match.speed = SPEEDS[app.settings.speed] * pace
        self.stage.hurried = pace > 1
        playback.update(dt, match.speed)
        self.island.update(dt, playback.view, playback.direction(), app.ui.still)
        self.panels.update(dt, playback.view)
        if playback.event and playback.event is not self._told:
            self._told = playback.event
            self.last_line = self.narrator.line(playback.event) or self.last_line
        self._check_saving()
        if price := self.asking_price:
            match.note_asking_price(price)
        match.showing = playback.busy
        self.sleepers.update(dt)
        match.tick(dt)
        self._reopen_stopped_plan()
        self.put_up_scene()
        self._announce_question()
        if app.scenes.base.name != "beach":  # a request to end the game waits until after it
            self._ask_for_agreement()

    def put_up_scene(self) -> None:
        wanted, scenes = self._scene_wanted(), self.app.scenes
        self.match.busy_seat = wanted.seat if isinstance(wanted, OpenEditor) else None
        is_ours = self._up is not None and self._up[1] is scenes.base
        if self._up and is_ours and self._up[0] == wanted:
            return
        scene = self._scenes[wanted.editor if isinstance(wanted, OpenEditor) else wanted](self)
        self._up = wanted, scene
        scenes.go(scene, keep_sheets=is_ours and wanted not in ("count", "beach"))

    def _scene_wanted(self) -> SceneName | OpenEditor:
        stage, playback, latest = self.stage, self.playback, self.match.game_view
        if stage.on_air:
            return "news"
        if stage.sealed:
            return "sealed"
        if stage.auction or (self.idle and isinstance(latest.step, steps.Claims)):
            return "auction"
        if isinstance(playback.event, events.OfferAnswered):
            return "answer"
        if (verdict := verdict_in(playback.event)) and is_given_at_the_jail(stage, verdict):
            return "pardon"
        if not self.idle:
            return "board"
        if latest.is_over:
            return "count"
        if isinstance(latest.step, steps.Beach):
            return "beach" if self._may_go_to_the_beach else "board"
        editing = self.editing
        if editing and latest.may(editing.seat, moves.Sell):
            return editing
        asked = self.asked()
        if asked and isinstance(asked.subject, Destinations):
            return "route"
        if asked is None or self.match.junior:
            return "board"
        return _STAGES.get(type(asked.subject), "board")

    @property
    def _may_go_to_the_beach(self) -> bool:
        """A replay has only the result. An undo that is being asked about may lead away from it."""
        is_held_up = self.match.table.undoing is not None or self.seats_without_device
        return not isinstance(self.match, Replay) and not is_held_up

    def _reopen_stopped_plan(self) -> None:
        """What is left of a plan that others' claims have stopped comes back as a draft."""
        if self._builder is None or self.match.drafts[self._builder].sent_plan.moves:
            return
        if self.match.drafts[self._builder].plan:
            self._opened = OpenEditor("build", self._builder)
        self._builder = None

    def _announce_question(self) -> None:
        asked = self.asked()
        if asked is None or asked.key == self._announced:
            return
        self._announced = asked.key
        if asked.tip:
            self.app.announcer.clear()  # the host cannot say two things at once
        if asked.host_line:
            self.stage.say(asked.host_line, asked.seat)

    def _ask_for_agreement(self) -> None:
        """Over any other sheet, which may be waiting for someone else. An undo comes first, as it holds the game."""
        top = self.app.scenes.top.name
        if top == "allow":
            return
        if self._is_anyone_asked("allow"):
            self._open_sheet("allow")
        elif top != "game-over" and self._is_anyone_asked("finish"):
            self._open_sheet("finish")

    def _is_anyone_asked(self, kind: str) -> bool:
        return any(self.match.decision(seat, kind) for seat in self.match.people)

    def _open_sheet(self, name: SceneName) -> None:
        sheet = self._scenes[name](self)
        assert isinstance(sheet, Overlay)
        self.app.scenes.open(sheet)

    def _hear(self, news: Sequence[Event] | TakenBack) -> None:
        self.changes += 1
        self.leave_follow_up()
        if isinstance(news, TakenBack):
            self._opened = None
            self.app.announcer.clear()
            self.app.audio.play("swoosh")
            self.playback.jump()
            self.last_line = _("{name} takes a move back", name=self.narrator.who(news.seat)) if news.seat >= 0 else ""
            self.put_up_scene()  # at once, or the next press would meet a stage with another stage's question
            return
        for event in news:
            if isinstance(event, events.CardDrawn):
                story_sets.prepare(self.app.ui.canvas, event.story)
            elif isinstance(event, events.Rolled):
                self._opened = None
            elif isinstance(event, events.OfferAnswered):
                self._ask_price(event)
        self.playback.add(news)
        self.match.showing = self.playback.busy

    def _ask_price(self, answer: events.OfferAnswered) -> None:
        offer = answer.offer
        person_to_computer = self.stage.is_person(offer.seat) and not self.stage.is_person(offer.to)
        refused_trade = not answer.accepted and not answer.settles
        self._pricing = ask_for_price(self.match, offer) if person_to_computer and refused_trade else None

    def _check_saving(self) -> None:
        failure = self.match.autosave.failure if self.match.autosave else None
        if failure and not self._warned:
            self.app.deny(_("The game cannot be saved ({cause}), but you can play on.", cause=disk_cause(failure)))
        self._warned = failure is not None
