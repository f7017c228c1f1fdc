"""A game with its players, its history and its save: everything that a move changes."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

from game.bots import Level
from game.engine import Game, IllegalMove, Move, NotAMove, State, moves, parse_move, steps
from game.engine.events import BeachPlayed, CardDrawn, Chosen, Claimed, Event, OfferAnswered, Offered, Paid, Rolled
from game.engine.moves import Offer
from game.engine.rules.dealing import replay_deal
from game.match.beach_notes import BeachNotes
from game.match.business import could_gain, has_business
from game.match.clock import AuctionClock
from game.match.computers import Computers
from game.match.drafts import Drafts
from game.match.ending import all_may_build, seats_owed_rent, settle_on_a_round
from game.match.finish_by import FinishBy
from game.match.game_view import GameView
from game.match.history import Entry, History
from game.match.options import barred
from game.match.plan import Plan
from game.match.scarcity import needless_claim
from game.match.swaps import SwapHints
from game.match.table import Table
from game.match.undo import Undoable, undoable
from game.storage.ids import id_for_name, new_id
from game.storage.islands import Island
from game.storage.records import Layout, Occasion, Player, Record, Summary, counts_as_record
from game.storage.saves import Autosave
from game.storage.ways import CLASSIC

_PRESSES_SAVED = 60


@dataclass(frozen=True, slots=True)
class TakenBack:
    """`seat` is NOBODY when a replay has jumped."""

    seat: int


class MatchState:
    """`Match` adds the ways in. Read any of this freely, but change it only through those."""

    def __init__(
        self,
        island: Island,
        game: Game,
        players: Sequence[Player],
        seed: int,
        show_score: bool = False,
        *,
        way: str = CLASSIC,
        junior: bool = False,
    ) -> None:
        self.id = new_id()
        self.practice = False
        """Whether it began as a scenario or a report. Such a game is never counted."""
        self.occasion: Occasion | None = None
        self.way, self.junior = way, junior
        self.finish_by: FinishBy | None = None
        self.island = island
        self.game = game
        self.seed = seed
        self.show_score = show_score
        self.players = list(players)
        self.history = History(game.state)
        self._viewed = self.history.position
        self._view = GameView.of(game.state)
        self.computers = Computers(self.players, seed, junior)
        self.table = Table()
        self.busy_seat: int | None = None
        """Set by a screen while it shows this seat's editor. Offers to that seat wait."""
        self.clock = AuctionClock()
        self.swap_hints = SwapHints()
        self.swap_hints.enabled = not junior
        self.drafts = [Drafts(seat) for seat in game.state.seats]
        self.seating = [""] * len(players)
        """A client's note of what each seat was played with, so that a continued game need not ask."""
        self.partner_seating = [""] * len(players)
        """The same for the second person of a team."""
        self.lenders: list[list[str]] = [[] for _player in players]
        """For each seat, the same notes of the phones that have lent it and may have it back, its first owner first."""
        self.beach = BeachNotes()
        self.autosave: Autosave | None = None
        self.listeners: list[Callable[[Sequence[Event] | TakenBack], object]] = []
        """Each is called with the events of every move, or told that one was taken back."""
        self.revision = 0
        """Rises with every change to a view or a decision."""
        self.attempted: Move | None = None
        """The move being played; it stays set if playing it fails unexpectedly."""
        self.unwatched: Entry | None = None
        """The last move, while its broadcast has not been seen."""
        self._asked_at = [0] * len(players)
        """For each seat, the revision at which the rules' question to it last changed."""
        self._layout = Layout.of(island)
        self._constants: dict[str, Any] = {}
        self._unsaved = self._closing_opened = False
        self._standings_wanted_at_the_end = False
        self._open_dealt_game()
        self._settle()

    @classmethod
    def resume(cls, record: Record) -> Self:
        """The match as it was saved. The moves are played again only to bring back the history."""
        island = record.layout.island(record.position.board)
        way = record.table.get("way", CLASSIC)
        junior = record.table.get("junior", False)
        match = cls(
            island,
            Game(record.start.copy()),
            record.summary.players,
            record.seed,
            record.show_score,
            way=way,
            junior=junior,
        )
        match.id, match.practice = record.summary.id, record.summary.practice
        match.occasion = record.summary.occasion
        match._play_again(record.moves, record.table.get("presses", []))
        if match.game.state != record.position:
            match.history.entries = [replace(entry, press=None) for entry in match.history.entries]
        if record.watched or match.game.state != record.position:
            match.unwatched = None
        match.game.state = record.position.copy()
        match.history.position = record.position
        match.history.moves = list(record.moves)
        match._settle()
        match._restore(record.table)
        return match

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.computer is None]

    @property
    def game_view(self) -> GameView:
        """The game as it stands, which may be ahead of a screen."""
        if self._viewed is not self.history.position:
            self._viewed, self._view = self.history.position, GameView.of(self.history.position)
        return self._view

    @property
    def is_challenge(self) -> bool:
        return self.occasion is not None and self.occasion.kind == "challenge"

    @property
    def seats_may_change(self) -> bool:
        """Not in a demo or a replay, nor in a challenge, whose stars must be the person's own."""
        return self.autosave is not None and not self.is_challenge

    @property
    def end_is_agreed(self) -> bool:
        return bool(self.people) and self.table.finishing >= set(self.people)

    @property
    def ends_with_a_last_chance(self) -> bool:
        """Whether an end that is agreed now lets everyone build first."""
        return all_may_build(self.game)

    @property
    def is_ending(self) -> bool:
        """Whether no more dice will be rolled."""
        is_ruined = self.game.state.bankrupt != steps.NOBODY
        return self.end_is_agreed or self._is_closing() or is_ruined or self.game.is_over

    @property
    def shows_standings(self) -> bool:
        """At the very end they would give the count away, so they go out of sight unless they are asked for again."""
        return self.show_score and (self._standings_wanted_at_the_end or not self.is_ending)

    @property
    def has_moves_due(self) -> bool:
        """Whether a confirmed draft, or a pass that nobody need be asked for, is about to be played."""
        is_draft_due = any(drafts.due(self.game_view, self.busy_seat) for drafts in self.drafts)
        return is_draft_due or self.needless_claim() is not None

    def needless_claim(self) -> moves.Pass | None:
        return needless_claim(self.game.state, self.drafts, self.history)

    @property
    def counts(self) -> bool:
        """Whether its result belongs in the family's records."""
        return not self.practice and counts_as_record(self.history.position)

    @property
    def floor(self) -> int | None:
        return self.table.floor(self.game)

    @property
    def beach_results(self) -> list[tuple[int, ...]]:
        """The scores of each beach game so far."""
        return [event.scores for event in self.history.log if isinstance(event, BeachPlayed)]

    def computers_owed_rent(self) -> list[int]:
        return [seat for seat in seats_owed_rent(self.game) if seat not in self.people]

    def undoable(self, seat: int) -> Undoable | None:
        return undoable(self.history, seat, self.people) if seat in self.people else None

    def plan_of(self, seat: int) -> Plan:
        """The seat's building plan or, in debt, its way to pay."""
        return self.drafts[seat].plan_in(self.game_view)

    def trade_of(self, seat: int) -> Offer | None:
        return self.drafts[seat].trade_in(self.game_view)

    def offer_under_way(self, seat: int) -> Offer | None:
        """The seat's offer that waits to be made, or to be answered."""
        step = self.game.step
        if isinstance(step, steps.Proposal) and step.offer.seat == seat:
            return step.offer
        return next((move for move in self.drafts[seat].sent if isinstance(move, Offer)), None)

    def not_yet_seen(self) -> tuple[GameView, Sequence[Event]]:
        """For a screen that opens: a broadcast that was cut off, or the dealing of deeds; and the view before it."""
        state = self.game.state
        if self.unwatched:
            return GameView.of(self.unwatched.before), self.unwatched.events
        if not self.history.moves and state.turn_number == 1 and not state.rolls:
            before, dealing = replay_deal(state)
            return GameView.of(before), dealing
        return self.game_view, []

    def seat(self, seat: int, computer: Level | None) -> None:
        """Hand a seat to a computer of that level, or to a person. A computer only minds a person's seat."""
        player = self.players[seat]
        if computer and not player.computer and not player.person:
            player = replace(player, person=id_for_name(player.name))
        if computer:
            self.table.lower_hand(seat)
            self.table.countering.discard(seat)
            self.table.ask_to_undo(None)
            self.drafts[seat].take_back_all()
            self.computers.bots[seat].level = computer
        self.players[seat] = replace(player, computer=computer)
        settle_on_a_round(self.table, self.game, self.people)
        self.revision += 1
        self.save()

    def switch_scores(self) -> None:
        """Show or hide the true standings."""
        self.show_score = not self.shows_standings
        self._standings_wanted_at_the_end = self.is_ending
        self._changed()

    def hint_at_swaps(self, wanted: bool) -> None:
        """Junior has no trading, and so no such hints."""
        enabled = wanted and not self.junior
        if enabled != self.swap_hints.enabled:
            self.swap_hints.enabled = enabled
            self.revision += 1

    def mark_watched(self) -> None:
        if self.unwatched:
            self.unwatched = None
            self.save()

    def record(self) -> Record:
        """The game as it stood after the last move that was played whole."""
        history, game = self.history, Game(self.history.position)
        summary = Summary(
            datetime.now().isoformat(timespec="milliseconds"),
            tuple(self.players),
            game.state.round,
            tuple(game.scores()),
            game.winners(),
            self.counts,
            self.id,
            self.practice,
            (("en", self.island.title), *self.island.translations),
            self.occasion,
        )
        return Record(
            summary,
            self._layout,
            history.start,
            tuple(history.moves),
            history.position,
            self.seed,
            self.show_score,
            self.unwatched is None,
            self._constants,
            self._table_json(),
        )

    def save(self) -> None:
        self._unsaved = False
        if self.autosave:
            self.autosave.save(self.record())

    def _play_again(self, played: Sequence[str], last_presses: Sequence[int | None]) -> None:
        """A save has only its last presses. If a rule has been corrected since, the history stops short."""
        unknown = [None] * (len(played) - len(last_presses))
        with suppress(IllegalMove, NotAMove):
            for text, press in zip(played, [*unknown, *last_presses], strict=False):
                self._play(parse_move(text), press)

    def _table_json(self) -> dict[str, Any]:
        return {
            "drafts": [drafts.as_json() for drafts in self.drafts],
            "seating": list(self.seating),
            "partner_seating": list(self.partner_seating),
            "lenders": [list(labels) for labels in self.lenders],
            "beach": self.beach.as_json(),
            "way": self.way,
            "junior": self.junior,
            "finish_by": self.finish_by and self.finish_by.deadline.isoformat(),
            "end_is_agreed": self.end_is_agreed,
            **self.table.as_json(),
            "presses": [entry.press for entry in self.history.entries[-_PRESSES_SAVED:]],
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        for seat, drafts in zip(self.game.state.seats, saved.get("drafts", []), strict=False):
            self.drafts[seat] = Drafts.from_json(seat, drafts)
        self.table.restore(saved, self.game.state, self.people)
        self._lower_idle_hands()
        self.seating = saved.get("seating", self.seating)
        self.partner_seating = saved.get("partner_seating", self.partner_seating)
        self.lenders = saved.get("lenders", self.lenders)
        self.beach = BeachNotes.from_json(saved.get("beach", {}))
        if saved.get("finish_by") and (deadline := datetime.fromisoformat(saved["finish_by"])) > datetime.now():
            self.finish_by = FinishBy(deadline)

    def _open_dealt_game(self) -> None:
        """People who can build on their dealt deeds get the floor, in turn, before any computer does."""
        state = self.game.state
        builders = [
            seat
            for seat in (state.turn, *state.others(state.turn))
            if state.dealt
            and state.turn_number == 1
            and seat in self.people
            and any(isinstance(move, moves.Build) for move in self.game.legal_moves(seat))
        ]
        self.table.hands = [] if builders == [state.turn] else builders

    def _changed(self) -> None:
        """For what is not a move, and can wait for the disk to be free."""
        self._lower_idle_hands()
        self.revision += 1
        self._unsaved = True

    def _play(self, move: Move, press: int | None = None) -> None:
        """Raises IllegalMove, like the engine."""
        if self.autosave:
            self.autosave.wait()  # so the disk is never more than one move behind
        if isinstance(move, moves.Roll):
            self.table.forget_new_groups(self.game)
        self.attempted, waited_for = move, self.game.step
        try:
            happened = self.game.play(move)
        except IllegalMove:
            self.attempted = None
            raise
        entry = self.history.add(move, happened, self.game.state, press)
        self.computers.observe(entry)
        self.attempted = None
        self.unwatched = entry if any(isinstance(event, CardDrawn | Chosen) for event in happened) else None
        self.table.note_new_groups(entry.before, entry.after, self.people)
        if isinstance(move, moves.Build):
            self.table.new_groups.pop(move.seat, None)
        if isinstance(move, moves.Roll | Offer) and move.seat == entry.before.turn:
            self.swap_hints.drop()
        for event in happened:
            if isinstance(event, OfferAnswered) and event.accepted:
                self.drafts[event.offer.seat].trade = None
                self._reopen_closing_for({event.offer.seat, event.offer.to})
            elif isinstance(event, Offered):
                self.table.countering.discard(event.offer.seat)
            elif isinstance(event, Claimed):
                self._stop_plan_of_builder(waited_for)
            elif isinstance(event, Rolled):
                self.table.play_on()
            elif isinstance(event, Paid) and event.why in ("build", "lift", "tokens"):
                self._let_go_if_spent_out(event.payer)
        self._settle(move.seat if _goes_on(waited_for, self.game.step) else None)
        self._announce(happened)

    def _let_go_if_spent_out(self, seat: int) -> None:
        """In the last chance before the count, a person who can buy nothing more is not asked again."""
        is_last_chance = self._closing_opened or self.end_is_agreed
        if is_last_chance and self.game.may(seat, moves.Build) and not could_gain(self.game, seat):
            self.table.lower_hand(seat)

    def would_only_be_done(self, seat: int) -> bool:
        """Whether the seat could have the floor now, but would have nothing to do with it."""
        return self.game.may(seat, moves.Build) and not has_business(self.game, seat, self.junior)

    def _lower_idle_hands(self) -> None:
        self.table.hands = [seat for seat in self.table.hands if not self.would_only_be_done(seat)]

    def _stop_plan_of_builder(self, claims: steps.Step) -> None:
        """An auction changes what the rest of the plan would cost, so it becomes a draft again."""
        assert isinstance(claims, steps.Claims)
        drafts = self.drafts[self.game.state.owner[claims.sites[0]]]
        if drafts.sent_plan.moves:
            drafts.refused = barred("interrupted")
        drafts.take_back(drafts.sent_plan)

    def _take_back(self, undoable: Undoable) -> None:
        self.history.drop(len(undoable.entries))
        self.game.state = self.history.position.copy()
        self.computers.start_again(self.history.entries)
        self.drafts[undoable.seat].take_back_all()
        self.table.countering.clear()
        self.unwatched = None
        if self._closing_opened and not self._is_closing():
            self._closing_opened, self.table.hands = False, []
        self._reopen_closing_for({undoable.seat, *undoable.touched})
        self._settle()
        self.clock.wind_up()
        self._announce(TakenBack(undoable.seat))

    def _play_on(self) -> None:
        """After a last round there is nothing to play on with, so everyone keeps their turn to build."""
        hands = self.table.hands
        self.table.play_on()
        if self._closing_opened:
            self.table.hands = hands

    def _is_closing(self) -> bool:
        return any(isinstance(step, steps.Closing) for step in self.game.state.stack)

    def _reopen_closing_for(self, seats: Collection[int]) -> None:
        """A person whose deeds change after the last round may build once more, even after saying Done."""
        if self._closing_opened or self.end_is_agreed:
            for seat in self.people:
                if seat in seats:
                    self.table.raise_hand(seat)

    def _settle(self, only: int | None = None) -> None:
        """After the position has changed. With `only`, the other seats' questions stand."""
        self.revision += 1
        for seat in self.game.state.seats if only is None else [only]:
            self._asked_at[seat] = self.revision
        self.table.ask_to_undo(None)
        self.clock.follow(self.game.step)
        self.swap_hints.follow(self.game, self.people)
        for drafts in self.drafts:
            if drafts.payment and not _has_to_pay(self.game.state, drafts.seat):
                drafts.payment = []
        # After the last round, every person who could gain by it is given the floor once.
        if isinstance(self.game.step, steps.Closing) and not self._closing_opened:
            self._closing_opened = True
            raised = self.table.hands
            self.table.hands = [seat for seat in self.people if seat in raised or could_gain(self.game, seat)]
        self._lower_idle_hands()

    def _announce(self, news: Sequence[Event] | TakenBack) -> None:
        self.save()
        for listener in self.listeners:
            listener(news)


def _has_to_pay(state: State, seat: int) -> bool:
    """Also while an offer lies on top of the debt or the sale."""
    owes = any(isinstance(step, steps.Debt) and step.debtor == seat for step in state.stack)
    may_buy = seat == state.turn and any(isinstance(step, steps.ForSale) for step in state.stack)
    return owes or may_buy


def _goes_on(before: steps.Step, after: steps.Step) -> bool:
    """Whether it is the same wait for several seats at once, so that one answer does not outdate the others'."""
    return type(before) is type(after) and before.waiting in ("auction", "claim")
