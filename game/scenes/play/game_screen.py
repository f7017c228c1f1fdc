"""A table on screen. It plays the moves, feeds the show, and puts up the scene that fits what the game waits for."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from game.engine import IllegalMove, Move, events, moves, steps
from game.engine.rules.rent import noted_for
from game.i18n import _
from game.match import Table
from game.present.island.island_view import IslandView
from game.present.panels.player_panel import PlayerPanels
from game.present.playback import Playback
from game.present.studio import story_sets
from game.scenes.play.auction import AuctionScene
from game.scenes.play.board import BoardScene
from game.scenes.play.build import BuildScene
from game.scenes.play.count import CountScene
from game.scenes.play.cues import Cues
from game.scenes.play.debt import DebtScene
from game.scenes.play.news import NewsScene
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.trade import AnswerScene
from game.scenes.sheets.seats import ReconnectSheet
from game.storage.settings import SPEEDS
from game.wording.narration import Narrator
from game.wording.refusal_text import refusal_text

if TYPE_CHECKING:
    from game.app.app import App

# A computer waits this long before it moves, so that people can follow.
_THINKING: Final[dict[type[steps.Step], float]] = {
    steps.ForSale: 0.8, steps.Auction: 0.6, steps.Claims: 0.8, steps.Choosing: 2.0, steps.Plea: 1.2,
    steps.Proposal: 0.0,
}  # fmt: skip
_BRIEF_THINKING: Final = 0.3
TIME_TO_ASK_FOR_RENT: Final = 4.0


class GameScreen:
    def __init__(self, app: "App", table: Table, again: Callable[[], object] | None = None) -> None:
        self.app, self.table, self.game = app, table, table.game
        self.again = again
        before, unseen = table.unwatched or (None, [])
        self.show = Playback(self.game, Cues(self), before)
        self._unseen = unseen
        self.island = IslandView(table.island, self.show.state, [player.piece for player in table.players])
        self.panels = PlayerPanels(self.show.state, self.island.livery)
        self.errand: PlayScene | None = None
        """The build or trade scene that a person has opened."""
        self.coach: str | None = None
        """A line of the guided game, untranslated."""
        self._told: tuple[events.Event, str] | None = None
        self.moves_played = 0
        self._waited = 0.0
        self._warned = False
        self.island.prepare_soon(app.ui.canvas)

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.show.state, [player.name for player in self.table.players])

    @property
    def last_line(self) -> str:
        """The latest thing that the prompt told of."""
        return self._told[1] if self._told else ""

    @property
    def idle(self) -> bool:
        """Whether the screen has caught up with the game, so that a person may be asked something."""
        return not self.show.busy and not self.table.batch

    def begin(self) -> None:
        self.app.leave_table()
        self.app.table = self.table
        for device in set(self.table.devices):
            if device is not None and not self.app.devices.is_connected(device):
                self.table.unplug(device)
        self.show.add(self._unseen)
        self.stage()

    def play(self, move: Move) -> bool:
        try:
            happened = self.table.play(move)
        except IllegalMove as illegal:
            self.app.deny(refusal_text(illegal.refusal) or "")
            return False
        self.moves_played += 1
        self._waited = self.app.idle = 0
        for event in happened:
            if isinstance(event, events.CardDrawn):
                story_sets.prepare(self.app.ui.canvas, event.story)
        self.show.add(happened)
        return True

    def send(self, errand: PlayScene | None) -> None:
        self.errand = errand
        self.stage()

    def update(self, dt: float) -> None:
        app, table, show = self.app, self.table, self.show
        if table.seats_without_device and not self.game.is_over:
            app.scenes.open(ReconnectSheet(self))
            return
        speed = SPEEDS[app.settings.speed]
        show.update(dt, speed)
        self.island.update(dt, show.state, show.beat, app.ui.still)
        self.panels.update(dt, show.state)
        if show.event and (not self._told or show.event is not self._told[0]):
            self._told = show.event, self.narrator.line(show.event) or self.last_line
        self._check_saving()
        if not (table.autosave and table.autosave.busy):
            if table.batch:
                self._play_from_batch()
            elif not show.busy:
                table.mark_watched()
                self._waited += dt * speed
                self._let_computers_move()
        self.stage()

    def stage(self) -> None:
        scenes, wanted = self.app.scenes, self._scene_wanted()
        current = scenes.base
        if isinstance(wanted, PlayScene):
            if current is not wanted:
                scenes.go(wanted)
        elif not (type(current) is wanted and isinstance(current, PlayScene) and current.sitting is self):
            scenes.go(wanted(self))

    def _scene_wanted(self) -> PlayScene | type[PlayScene]:
        show, step, players = self.show, self.game.step, self.table.players
        if show.on_air:
            return NewsScene
        if show.auction or (not show.busy and isinstance(step, steps.Claims)):
            return AuctionScene
        if isinstance(show.event, events.OfferAnswered):
            return AnswerScene
        if not self.idle:
            return BoardScene
        if isinstance(step, steps.Proposal) and not players[step.offer.to].computer:
            return AnswerScene
        if self.game.is_over:
            return CountScene
        if self.errand and not isinstance(step, steps.Proposal):
            return self.errand
        if isinstance(step, steps.Debt) and not players[step.debtor].computer:
            return DebtScene
        return BoardScene

    def _play_from_batch(self) -> None:
        batch = self.table.batch
        move = batch.popleft()
        if not self.game.is_legal(move):
            batch.clear()
        elif self.play(move) and batch and isinstance(self.game.step, steps.Claims):
            self.errand = BuildScene(self, move.seat, list(batch))
            batch.clear()

    def _let_computers_move(self) -> None:
        step, table = self.game.step, self.table
        if self.errand and not isinstance(step, steps.Claims | steps.Auction | steps.Proposal):
            return
        wait = _THINKING.get(type(step), _BRIEF_THINKING)
        if isinstance(step, steps.Auction) and not set(step.bidders) & set(table.people):
            wait = _BRIEF_THINKING
        if self._waited < wait or (move := table.next_move()) is None:
            return
        rent_at_stake = any(noted_for(self.game.state, seat) for seat in table.people)
        if not (isinstance(move, moves.Roll) and rent_at_stake and self._waited < TIME_TO_ASK_FOR_RENT):
            self.play(move)

    def _check_saving(self) -> None:
        failure = self.table.autosave.failure if self.table.autosave else None
        if failure and not self._warned:
            self.app.deny(_("The game cannot be saved ({cause}), but you can play on.", cause=failure.strerror))
        self._warned = failure is not None
