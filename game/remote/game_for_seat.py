"""A game as one seat's phone is shown it: no further than the TV has come."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.board import BARE, HOTEL, MORTGAGED, building_at
from game.i18n import _, counted
from game.match import GameView, Match
from game.questions.asking import pressing_questions, standing_question
from game.questions.question import Answer
from game.remote.page import Chip
from game.remote.taps import changed_text
from game.wording import names
from game.wording.narration import Narrator
from game.wording.refusal_text import barred_text


@dataclass(frozen=True)
class Looks:
    """The colours and pictures of the TV."""

    squares: Sequence[Chip]
    players: Sequence[str]


@dataclass(frozen=True)
class GameForSeat:
    match: Match
    seat: int
    view: GameView
    """As shown."""
    idle: bool
    looks: Looks

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.view, [player.title for player in self.match.players])

    @property
    def table_answers(self) -> tuple[Answer, ...]:
        table = standing_question(self.match, self.seat, "table")
        return table.answers if table else ()

    def submit(self, decision_id: str, move: str) -> str | None:
        """Returns why it was not played, if it was not. A question is not answered before the TV has asked it."""
        if not self.idle:
            not_asked_yet = [question for question in pressing_questions(self.match, self.seat) if not question.at_once]
            if any(answer.decision == decision_id for question in not_asked_yet for answer in question.answers):
                return changed_text()
        refusal = self.match.submit(self.seat, decision_id, move)
        return changed_text() if refusal and refusal["reason"] == "stale" else barred_text(refusal)

    def chip(self, square: int | None, picture: str = "") -> Chip | None:
        """The square's tile if there is one, and else that picture."""
        if square is not None:
            return self.looks.squares[square]
        return Chip(picture) if picture else None

    def piece(self, seat: int) -> Chip:
        return Chip(f"pieces/{self.match.players[seat].piece}", self.looks.players[seat])


def condition(view: GameView, deed: int) -> str:
    level = view.level[deed]
    if level in (BARE, MORTGAGED):
        return _("Mortgaged") if level == MORTGAGED else ""
    return (
        counted("{count} house", "{count} houses", level)
        if level < HOTEL
        else names.building_name(building_at(level), view.upgrades[deed])
    )
