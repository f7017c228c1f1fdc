"""The race as the host and the rivals see it: whose turn it is, a new leader, a near escape, the last rounds."""

from collections import Counter
from typing import Final

from game.engine import State, events
from game.engine.board import CASINO, DEED_KINDS
from game.engine.events import Event
from game.engine.rules.debt import can_raise
from game.engine.rules.rent import rent
from game.engine.rules.scoring import scores
from game.engine.steps import BANK, NOBODY
from game.i18n import _
from game.present.stage import Stage
from game.wording.rivals import remark

PAINFUL_RENT: Final = 400
CLEAR_LEAD: Final = 2
TENSE_ROUNDS: Final = 3
TURNS_BETWEEN_REMARKS: Final = 3
_ROUNDS_LEFT: Final = {3: "three_rounds", 2: "two_rounds"}


class Commentary:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._leader = _clear_leader(stage.state)
        self._remarks = Counter[int]()
        self._turns_since_remark = TURNS_BETWEEN_REMARKS
        self.tense = _is_tense(stage.state, stage.state.round)
        """Judged once a round, so that the music does not keep changing."""

    def hear(self, event: Event) -> None:
        """As the event begins to be shown."""
        stage, state = self._stage, self._stage.state
        match event:
            case events.RoundStarted(number):
                self.tense = _is_tense(state, number)
                if state.rules.round_limit and (key := _ROUNDS_LEFT.get(state.rules.round_limit - number + 1)):
                    stage.say(key)
            case events.TurnStarted(seat):
                self._turns_since_remark += 1
                if (leader := _clear_leader(state)) not in (NOBODY, self._leader) and state.round > 1:
                    self._leader = leader
                    stage.call("leader", leader)
                elif stage.is_person(seat):
                    stage.call("turn", seat)
            case events.Moved(seat, square=square) if stage.is_person(seat) and is_near_escape(state, seat, square):
                stage.announcer.say_next("near_escape", delay=abs(event.steps) * 0.12)
        self._let_a_rival_speak(event)

    def _let_a_rival_speak(self, event: Event) -> None:
        stage = self._stage
        if self._turns_since_remark < TURNS_BETWEEN_REMARKS or stage.on_air:
            return
        for seat, player in enumerate(stage.players):
            if player.computer and (line := remark(player.piece, seat, event, stage.state, self._remarks[seat])):
                self._remarks[seat] += 1
                self._turns_since_remark = 0
                stage.announcer.headline(f"pieces/{player.piece}", _("{name}: “{line}”", name=player.name, line=line))
                return


def is_near_escape(state: State, seat: int, square: int) -> bool:
    here, *beside = (_rent_for(state, seat, (square + step) % state.board.size) for step in (0, -1, 1))
    harmless = here * 4 < max(beside) and state.board.squares[square].kind != "go_to_jail"
    return harmless and max(beside) >= max(PAINFUL_RENT, state.cash[seat] / 2)


def _rent_for(state: State, seat: int, square: int) -> int:
    if state.board.squares[square].kind not in DEED_KINDS or state.owner[square] in (BANK, seat):
        return 0
    return rent(state, square, wheel=4) if state.level[square] == CASINO else rent(state, square)


def _clear_leader(state: State) -> int:
    standing = scores(state)
    best, second = sorted(standing, reverse=True)[:2]
    return standing.index(best) if best - second >= CLEAR_LEAD else NOBODY


def _is_tense(state: State, round: int) -> bool:
    if state.rules.round_limit and state.rules.round_limit - round < TENSE_ROUNDS:
        return True
    return not state.rules.mercy and any(
        max((_rent_for(state, seat, deed) for deed in state.board.deeds), default=0) > can_raise(state, seat)
        for seat in state.seats
    )
