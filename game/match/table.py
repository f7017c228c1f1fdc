"""A game in progress, and the people and computers round it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from game.bots import Bot, Level
from game.engine import Game, IllegalMove, Move, NotAMove, State, format_move, moves, parse_move, steps
from game.engine.events import CardDrawn, Chosen, Event
from game.input.actions import Device
from game.match.chronicle import Chronicle
from game.storage.islands import Island
from game.storage.records import Layout, Player, Record, Summary
from game.storage.saves import Autosave


class Table:
    def __init__(
        self, island: Island, game: Game, players: Sequence[Player], seed: int, show_score: bool = False
    ) -> None:
        self.island, self.game, self.seed, self.show_score = island, game, seed, show_score
        self.players = list(players)
        self.devices: list[Device | None] = [None] * len(players)
        """The device that holds each seat; None for a computer, and for a person who has lost theirs."""
        self.bots = [Bot(player.computer or "normal", seat, seed) for seat, player in enumerate(players)]
        self.chronicle = Chronicle(game)
        self.autosave: Autosave | None = None
        self.hands: list[int] = []
        """The seats that wait for the floor, to build or trade."""
        self.batch: deque[Move] = deque()
        """Moves that a person has confirmed, to be played one by one."""
        self.finish_agreed = False
        self.last_round: int | None = None
        """Where a table of computers is stopped."""
        self.attempted: Move | None = None
        """The move being played; it stays set if playing it fails unexpectedly."""
        self.unwatched: tuple[State, list[Event]] | None = None
        """The position before the last move and its events, while its broadcast has not been seen."""
        self._layout, self._start, self._position = Layout.of(island), game.state.copy(), game.state.copy()
        self._moves: list[str] = []
        self._constants: dict[str, Any] = {}
        self._closing_opened = False
        self._open_closing()

    @classmethod
    def resume(cls, record: Record) -> "Table":
        """The table as it was saved. The moves are played again only to bring back the log and the bots' memory."""
        island = record.layout.island(record.position.board)
        table = cls(island, Game(record.start.copy()), record.summary.players, record.seed, record.show_score)
        try:
            for text in record.moves:
                table.play(parse_move(text))
        except (IllegalMove, NotAMove):
            pass  # a rule has been corrected since; the history stops here, and the saved position stands
        if record.watched or table.game.state != record.position:
            table.unwatched = None
        table.game, table._position = Game(record.position.copy()), record.position
        table._moves = list(record.moves)
        table._open_closing()
        return table

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.computer is None]

    @property
    def seats_without_device(self) -> list[int]:
        """The people who have no device."""
        return [seat for seat in self.people if self.devices[seat] is None]

    def seats_of(self, device: Device) -> list[int]:
        return [seat for seat, holder in enumerate(self.devices) if holder == device]

    def seat_person(self, seat: int, device: Device) -> None:
        self._reseat(seat, None, device)

    def seat_computer(self, seat: int, level: Level) -> None:
        self.lower_hand(seat)
        self.bots[seat].level = level
        self._reseat(seat, level, None)

    def unplug(self, device: Device) -> None:
        self.devices = [None if holder == device else holder for holder in self.devices]

    def raise_hand(self, seat: int) -> None:
        if seat not in self.hands:
            self.hands.append(seat)

    def lower_hand(self, seat: int) -> None:
        if seat in self.hands:
            self.hands.remove(seat)

    @property
    def floor(self) -> int | None:
        """The seat that the game has stopped for: the first raised hand that may manage, or collect rent, now."""
        game = self.game
        return next((s for s in self.hands if game.may(s, moves.Build) or game.is_legal(moves.Collect(s))), None)

    def play(self, move: Move) -> list[Event]:
        """Raises IllegalMove, like the engine."""
        if self.autosave:
            self.autosave.wait()  # so the disk is never more than one move behind
        self.attempted = move
        try:
            happened: list[Event] = [*self.game.play(move)]
        except IllegalMove:
            self.attempted = None
            raise
        self.chronicle.note(self.game, happened)
        for bot in self.bots:
            bot.observe(self.game, happened)
        aired = any(isinstance(event, CardDrawn | Chosen) for event in happened)
        self.unwatched = (self._position, happened) if aired else None
        self._position = self.game.state.copy()
        self._moves.append(format_move(move))
        self.attempted = None
        self._open_closing()
        self.save()
        return happened

    def next_move(self) -> Move | None:
        """The move that needs nobody's press, if there is one: a computer's, a forced one, or the agreed end."""
        game = self.game
        overtime = self.last_round is not None and game.state.round > self.last_round
        if game.may(0, moves.Finish):
            if self.finish_agreed or overtime:
                return moves.Finish(game.state.turn)
            if self.floor is not None:
                return None
            closing = isinstance(game.step, steps.Closing)
            for seat, bot in enumerate(self.bots):
                if (
                    self.players[seat].computer
                    and (closing or seat != game.state.turn)
                    and (move := bot.interject(game))
                ):
                    return move
            if closing:
                return moves.Finish(game.state.turn)
        waiting = game.waiting_for
        if isinstance(game.step, steps.Auction):
            # Start after the leader, so that no computer always gets in first.
            leader = game.step.leader
            waiting = tuple(sorted(waiting, key=lambda seat: seat < leader))
        for seat in waiting:
            if self.players[seat].computer:
                return self.bots[seat].decide(game)
            if isinstance(game.step, steps.Auction) and not game.legal_bids(seat):
                return moves.Pass(seat)
        return None

    def mark_watched(self) -> None:
        if self.unwatched:
            self.unwatched = None
            self.save()

    def record(self) -> Record:
        """The game as it stood after the last move that was played whole."""
        game = Game(self._position)
        saved_at = datetime.now().isoformat(timespec="milliseconds")
        summary = Summary(saved_at, tuple(self.players), game.state.round, tuple(game.scores()), game.winners())
        return Record(
            summary,
            self._layout,
            self._start,
            tuple(self._moves),
            self._position,
            self.seed,
            self.show_score,
            self.unwatched is None,
            self._constants,
        )

    def save(self) -> None:
        if self.autosave:
            self.autosave.save(self.record())

    def _reseat(self, seat: int, computer: Level | None, device: Device | None) -> None:
        self.players[seat] = replace(self.players[seat], computer=computer)
        self.devices[seat] = device
        self.save()

    def _open_closing(self) -> None:
        """After the last round, every person is given the floor once."""
        if isinstance(self.game.step, steps.Closing) and not self._closing_opened:
            self._closing_opened = True
            self.hands = self.people
