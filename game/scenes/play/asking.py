"""What the TV asks each person, and what it does with an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.engine.moves import Move
from game.i18n import _, language, speaking
from game.input.actions import Device
from game.match import Match
from game.match.decisions import offers
from game.match.options import without_seat
from game.questions.asking import pressing_questions
from game.questions.question import Answer, CounterOffer, Editor, Question
from game.scenes.play.seating import Seating
from game.scenes.scene import Services
from game.scenes.sheets.dialogs import NumberPad, YesOrNo
from game.wording.refusal_text import MATCH_REASONS, barred_text


@dataclass(frozen=True)
class OpenEditor:
    editor: Editor
    seat: int
    square: int | None = None
    """The deed that it is to open on."""


class Asking(Seating):
    def __init__(self, app: Services, match: Match, devices: Sequence[Device | None]) -> None:
        super().__init__(app, match, devices)
        self._opened: OpenEditor | None = None
        self.followed: tuple[str, str] | None = None
        """The keys of the question and of the answer whose follow-up is being asked."""
        self._questions: dict[int, list[Question]] = {}
        self._questions_for: tuple[int, str] | None = None

    @property
    def idle(self) -> bool:
        """Whether the screen has caught up with the game, so that a person may be asked something."""
        raise NotImplementedError

    def put_up_scene(self) -> None:
        raise NotImplementedError

    def question(self, seat: int) -> Question | None:
        """What the game waits for this person to answer, once the screen has caught up."""
        in_play = (question for question in self._pressing(seat) if not question.at_once)
        return next(in_play, None) if self.idle else None

    def request(self, seat: int) -> Question | None:
        """What the other people want this person to agree to."""
        return next((question for question in self._pressing(seat) if question.at_once), None)

    def asked(self) -> Question | None:
        """The question on the screen. Where several answer at once, it is the first one's."""
        return next(filter(None, map(self.question, self.match.people)), None)

    def teammates(self, device: Device) -> list[Device]:
        """A device that serves several seats is nobody's teammate while it is asked for another of them."""
        own = self.seats_of(device)
        others = {other for seat in own for other in self.devices_of(seat)} - {device}
        return [other for other in others if not any(map(self.question, set(self.seats_of(other)) - set(own)))]

    def follow_up(self) -> Question | None:
        """What is asked in place of the question on the screen, after one of its answers."""
        asked = self.asked()
        if asked is None or self.followed is None or self.followed[0] != asked.key:
            return None
        answer = asked.answer(self.followed[1])
        return answer.follow_up if answer else None

    def leave_follow_up(self) -> None:
        self.followed = None

    def choose(self, seat: int, answer: Answer) -> bool:
        """Returns whether a move has been made."""
        owner = self.owner_of(seat)
        if answer.opens:
            if answer.drafts:
                self.match.draft_trade(seat, answer.drafts)
            self.open_editor(answer.opens, seat, answer.square)
        elif answer.follow_up and (asked := self.question(seat)):
            self.followed = asked.key, answer.key
        elif answer.amounts is not None:
            give = partial(self._give_amount, seat, answer)
            self.app.scenes.open(NumberPad(self.app, answer.label, answer.amounts, give, owner))
        elif answer.warning:
            go_on = partial(self.choose, seat, replace(answer, warning=""))
            self.app.scenes.open(YesOrNo(self.app, f"{answer.label}?", answer.warning, go_on, owner))
        else:
            return self._submit(seat, answer.decision, answer.move)
        return False

    def say(self, seat: int, move: str) -> bool:
        """Submit the move to whichever of the seat's decisions takes it, as for a button that is always there."""
        if decision := self.match.decision_taking(seat, move):
            return self._submit(seat, decision["id"], move)
        self.app.deny(_("That cannot be done right now."))
        return False

    def play(self, move: Move) -> bool:
        return self.say(move.seat, without_seat(move))

    def is_offered(self, move: Move) -> bool:
        return any(offers(decision, move, self.match.junior) for decision in self.match.decisions(move.seat))

    def last_to_move(self, device: Device | None = None) -> int | None:
        """Of that device's seats, or of all at the TV, the one with the latest move that can be taken back."""
        at_the_tv = [seat for seat in self.match.people if self.owner_of(seat) is not None]
        seats = [seat for seat in at_the_tv if device in (None, *self.devices_of(seat))]
        undoable = [found for seat in seats if (found := self.match.undoable(seat))]
        return min(undoable, key=lambda found: len(found.entries)).seat if undoable else None

    def undo(self, device: Device) -> None:
        if (seat := self.last_to_move(device)) is None:
            self.app.deny(_(MATCH_REASONS["nothing_to_undo"]))
        else:
            self.say(seat, "undo")

    @property
    def editing(self) -> OpenEditor | None:
        """The editor that a person has opened, or that their counter-offer keeps open."""
        asked = self.asked()
        if asked and isinstance(asked.subject, CounterOffer) and self.owner_of(asked.seat) is not None:
            return OpenEditor("trade", asked.seat)
        if self._opened and self._opened.seat in self.match.people:
            return self._opened
        return None

    def open_editor(self, editor: Editor, seat: int, square: int | None = None) -> None:
        self._opened = OpenEditor(editor, seat, square)
        self.put_up_scene()

    def close_editor(self) -> None:
        """Leaving a counter-offer unsent drops it."""
        asked = self.asked()
        if asked and isinstance(asked.subject, CounterOffer) and self.owner_of(asked.seat) is not None:
            self.choose(asked.seat, asked.answers[0])
        self._opened = None
        self.put_up_scene()

    def _pressing(self, seat: int) -> list[Question]:
        """In the person's own language. They are made once for each change, since every frame asks."""
        if self._questions_for != (self.match.revision, language()):
            self._questions, self._questions_for = {}, (self.match.revision, language())
        if seat not in self._questions:
            with speaking(self.language_of(seat)):
                self._questions[seat] = pressing_questions(self.match, seat)
        return self._questions[seat]

    def _give_amount(self, seat: int, answer: Answer, amount: int) -> None:
        self.choose(seat, answer.with_amount(amount))

    def _submit(self, seat: int, decision_id: str, move: str) -> bool:
        if refusal := barred_text(self.match.submit(seat, decision_id, move)):
            self.app.deny(refusal)
        return not refusal
