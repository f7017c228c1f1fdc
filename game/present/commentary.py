"""The race as the host and the rivals see it: whose turn it is, a new leader, a near escape, the last rounds."""

from collections import Counter
from typing import Final

from game.engine import events
from game.engine.events import Event
from game.engine.steps import NOBODY
from game.i18n import _
from game.match import GameView
from game.present.stage import Stage
from game.present.tension import Tension
from game.wording.rivals import remark

PAINFUL_RENT: Final = 400
CLEAR_LEAD: Final = 2
SECRET_ROUNDS: Final = 3
TURNS_BETWEEN_REMARKS: Final = 3
_ROUNDS_LEFT: Final = {3: "three_rounds", 2: "two_rounds"}


class Commentary:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._leader = _clear_leader(stage.view)
        self._remarks = Counter[int]()
        self._turns_since_remark = TURNS_BETWEEN_REMARKS
        self.tension = Tension(stage.view)

    def hear(self, event: Event) -> None:
        """As the event begins to be shown."""
        stage, view = self._stage, self._stage.view
        match event:
            case events.RoundStarted(number):
                self.tension.judge(view, number)
                if view.rules.round_limit and (key := _ROUNDS_LEFT.get(view.rules.round_limit - number + 1)):
                    stage.say(key)
            case events.TurnStarted(seat):
                self._turns_since_remark += 1
                if (leader := _clear_leader(view)) not in (NOBODY, self._leader) and self._may_name_the_leader():
                    self._leader = leader
                    stage.call("leader", leader)
                elif stage.is_person(seat):
                    stage.call("turn", seat)
            case events.Moved(seat, square=square) if stage.is_person(seat) and is_near_escape(view, seat, square):
                stage.announcer.say_next("near_escape", delay=len(event.path) * 0.12)
        self._let_a_rival_speak(event)

    def _may_name_the_leader(self) -> bool:
        """Where the standings are hidden, a leader of the last rounds is the count's to reveal."""
        view = self._stage.view
        return view.round > 1 and (self._stage.match.shows_standings or not _is_near_the_end(view, view.round))

    def _let_a_rival_speak(self, event: Event) -> None:
        stage = self._stage
        if self._turns_since_remark < TURNS_BETWEEN_REMARKS or stage.on_air:
            return
        for seat, player in enumerate(stage.players):
            if player.computer and (line := remark(player.piece, seat, event, stage.view, self._remarks[seat])):
                self._remarks[seat] += 1
                self._turns_since_remark = 0
                stage.announcer.headline(f"pieces/{player.piece}", _("{name}: “{line}”", name=player.title, line=line))
                return


def is_near_escape(view: GameView, seat: int, square: int) -> bool:
    track = view.board.track
    here, *beside = (view.landing_cost(seat, each) for each in (square, track.behind(square), track.ahead(square)))
    harmless = here * 4 < max(beside) and view.board.squares[square].kind != "go_to_jail"
    return harmless and max(beside) >= max(PAINFUL_RENT, view.cash[seat] / 2)


def _clear_leader(view: GameView) -> int:
    standing = view.scores()
    best, second = sorted(standing, reverse=True)[:2]
    return standing.index(best) if best - second >= CLEAR_LEAD else NOBODY


def _is_near_the_end(view: GameView, round: int) -> bool:
    return view.rules.round_limit is not None and view.rules.round_limit - round < SECRET_ROUNDS
