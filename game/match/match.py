"""The ways into a game in progress: `view`, `decisions`, `submit`, `tick` and `undo`."""

import secrets
from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

from game.beach.spread import drawn_score
from game.engine import Game, Move, NotAMove, moves, steps
from game.engine.moves import Offer
from game.engine.rules.rent import noted_for
from game.match import ending
from game.match.decisions import Decision, offers
from game.match.drafts import Drafts, Sent, interrupts
from game.match.match_state import MatchState
from game.match.options import Barred, barred, verb_of, with_seat, without_seat
from game.match.plain_view import plain_view
from game.match.seat_decisions import decisions_of
from game.storage.ids import digest_of
from game.storage.islands import Island
from game.storage.records import Player
from game.storage.ways import CLASSIC

TIME_TO_SEE_THE_PRICE: Final = 3.0
TIME_TO_UNDO: Final = 1.5
TIME_TO_ASK_FOR_RENT: Final = 4.0
_STANDING: Final = ("manage", "table", "finish")
"""Decisions that other people's moves do not outdate."""
_ANSWERED_TOGETHER: Final = ("auction", "finish")
"""Decisions whose figures change as the others answer, while the question stays the same."""
_OWN_VERBS: Final = (
    "hand", "lower", "done", "agree", "disagree", "undo", "allow", "deny", "pay", "plan", "trade", "withdraw",
    "counter", "close", "one_more",
)  # fmt: skip


class Match(MatchState):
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
        super().__init__(island, game, players, seed, show_score, way=way, junior=junior)
        self.showing = False
        """Set by a screen while it is behind the game. Clocks and computers wait for it."""
        self.speed = 1.0
        """How quickly the computers' pauses pass."""
        self.last_round: int | None = None
        """Where a table of computers is stopped."""
        self._run = secrets.token_hex(2)  # so that an id from before a restart is stale
        self._answers = Counter[tuple[int, str]]()
        self._offered: dict[int, list[Decision]] = {}
        self._offered_at = self.revision
        self._since_press = TIME_TO_UNDO
        self._since_move = 0.0
        self.shows_beach_games = False
        """Set by a screen that plays them. Without one, a table of computers has its scores drawn."""
        self._quiet = 0.0
        """Seconds since the screen caught up with the last move."""
        self.listeners.append(self._restart_timers)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """What the seat may know, as plain data; with no seat, what everyone may."""
        return plain_view(self, seat)

    def decisions(self, seat: int) -> list[Decision]:
        """What a person can do now, the most pressing first. Do not change them."""
        if self._offered_at != self.revision:
            self._offered, self._offered_at = {}, self.revision
        if seat not in self._offered:
            self._offered[seat] = [self._with_id(decision) for decision in decisions_of(self, seat)]
        return [self._with_deadline(decision) for decision in self._offered[seat]]

    def decision_taking(self, seat: int, move: str) -> Decision | None:
        """The most pressing one that has an option with this move's verb."""
        for decision in self.decisions(seat):
            if any(verb_of(option["move"]) == verb_of(move) for option in decision["options"]):
                return decision
        return None

    def decision(self, seat: int, *kinds: str) -> Decision | None:
        """The most pressing of those kinds."""
        return next((each for each in self.decisions(seat) if each["kind"] in kinds), None)

    def submit(self, seat: int, decision_id: str, move: str | Move) -> Barred | None:
        """Play one of a decision's options, or say why not and change nothing."""
        if isinstance(move, Move) and move.seat != seat:
            return barred("not_offered")
        text = without_seat(move) if isinstance(move, Move) else " ".join(move.split()).removeprefix(f"{seat} ")
        decision = next((each for each in self.decisions(seat) if each["id"] == decision_id), None)
        if decision is None:
            return barred("stale")
        if refusal := self._answer(decision, text):
            return refusal
        self._answers[seat, decision["kind"]] += 1
        self.revision += 1
        return None

    def tick(self, dt: float) -> None:
        """Let time pass for the clock and the computers. It plays one move at most."""
        held = self.showing or self.table.undoing is not None
        self._let_time_pass(dt, held)
        if self.autosave and self.autosave.busy:
            return
        if needless := self.needless_claim():
            self._play(needless)
            return
        if self._play_sent(begun_only=held):
            return
        if not self.showing:
            self.mark_watched()
        if self.end_is_agreed and ending.give_last_chances(self.table, self.game, self.people):
            self._changed()
        pondered = ending.as_computers_see_it(self.game) if self.end_is_agreed else self.game
        if not held and self.computers.is_ready(pondered) and self._quiet >= self.computers.pause(self.game.step):
            self._go_on()
        if self._unsaved:
            self.save()

    def undo(self, seat: int | None = None) -> Barred | None:
        """Take back that person's last move, or the last of anyone's; or ask the people it touches to allow that."""
        if seat is None:
            seat = next((each.move.seat for each in reversed(self.history.entries) if each.press is not None), -1)
        if (wanted := self.undoable(seat)) is None:
            return barred("nothing_to_undo")
        if wanted.touched:
            self.table.ask_to_undo(wanted)
            self.revision += 1
        else:
            self._take_back(wanted)
        return None

    def draft_plan(self, seat: int, batches: Sequence[Sequence[Move]]) -> None:
        """Keep building, selling and mortgaging on paper, until `plan` is submitted. In debt, it is the way to pay."""
        self.drafts[seat].edit_plan(self.game_view, batches)
        self._changed()

    def draft_trade(self, seat: int, offer: Offer | None) -> None:
        """Keep an offer on paper, until `trade` is submitted."""
        self.drafts[seat].edit_trade(offer)
        self._changed()

    def note_asking_price(self, price: Offer) -> None:
        """The proposer's editor offers it as one more edit. Their draft stays as they made it."""
        if self.drafts[price.seat].asking_price != price:
            self.drafts[price.seat].asking_price = price
            self.revision += 1

    def finish_beach(self, scores: Sequence[int]) -> None:
        """With each seat's score. They are saved together, so that a game that is stopped has all of them or none."""
        if not isinstance(self.game.step, steps.Beach):
            return
        autosave = self.autosave
        self.autosave = None
        try:
            for seat in self.game.waiting_for:
                self._play(moves.Score(seat, scores[seat]))
        finally:
            self.autosave = autosave
        self.save()

    def stop_last_call(self) -> None:
        """For someone who has begun to write a bid."""
        if self.clock.is_last_call:
            self.clock.wind_up()
            self.revision += 1

    def next_move(self) -> Move | None:
        """The move that needs nobody's press, if there is one: the agreed end, a computer's or a forced one."""
        game = self.game
        if game.is_over:
            return None
        if isinstance(game.step, steps.Beach):
            return None if self.shows_beach_games or self.people else self._drawn_score()
        if game.may(0, moves.Finish):
            overtime = self.last_round is not None and game.state.round > self.last_round
            if overtime or self.end_is_agreed:
                return ending.move_towards_the_end(self.table, game, self.people, self.computers)
            if call := ending.call_of_last_round(self.table, game):
                return call
            last = moves.CallLastRound(game.state.turn, game.state.round)
            if self.finish_by and self.finish_by.is_last_round(game.state) and game.is_legal(last):
                return last
            if self.floor is not None:
                return None
        if owed := self.computers_owed_rent():
            return moves.Collect(owed[0])
        move = self._forced_pass() or self._forced_decline() or self.computers.move(game)
        if move is None and isinstance(game.step, steps.Closing):
            return moves.Finish(game.state.turn)
        return move

    def _drawn_score(self) -> moves.Score:
        seat = self.game.waiting_for[0]
        return moves.Score(seat, drawn_score(self.computers.bots[seat].level, self.seed, self.game.state.round, seat))

    def _forced_pass(self) -> Move | None:
        """For a person in an auction who is out of time, or cannot afford any bid."""
        if not isinstance(self.game.step, steps.Auction | steps.SealedAuction):
            return None
        for seat in self.game.waiting_for:
            if seat in self.people and (self.clock.has_run_out or not self.game.legal_bids(seat)):
                return moves.Pass(seat)
        return None

    def _forced_decline(self) -> Move | None:
        """In Junior, a deed that is too dear leaves nothing to choose. It is shown for a moment, and passed by."""
        seat = self.game.state.turn
        is_asked = self.junior and isinstance(self.game.step, steps.ForSale) and seat in self.people
        if is_asked and not self.game.is_legal(moves.Buy(seat)) and self._quiet >= TIME_TO_SEE_THE_PRICE:
            return moves.Decline(seat)
        return None

    def _let_time_pass(self, dt: float, held: bool) -> None:
        self._since_press += dt
        self._since_move += dt
        if self.finish_by:
            self.finish_by.note_play(self.game.state, dt, self._since_move)
        if not held:
            self._quiet += dt * self.speed
            if self.clock.running and not self.clock.is_held and set(self.game.waiting_for) & set(self.people):
                self.clock.left -= dt

    def _restart_timers(self, news: object) -> None:
        self._quiet = self._since_move = 0.0

    def _go_on(self) -> None:
        if (move := self.next_move()) and self._may_go_on(move) and not interrupts(move, self.busy_seat):
            self._play(move)
            # Time is up for all at once, or one could still bid after another had been passed for.
            while self.clock.has_run_out and (forced := self._forced_pass()):
                self._play(forced)

    def _may_go_on(self, move: Move) -> bool:
        """A computer's roll ends the chance to undo and to ask for rent, so it leaves time for both."""
        if not isinstance(move, moves.Roll):
            return True
        if any(noted_for(self.game.state, seat) for seat in self.people) and self._quiet < TIME_TO_ASK_FOR_RENT:
            return False
        return self._since_press >= TIME_TO_UNDO or not any(map(self.undoable, self.people))

    def _play_sent(self, begun_only: bool) -> bool:
        """Returns whether anything was due."""
        for drafts in self.drafts:
            sent = drafts.due(self.game_view, self.busy_seat)
            if sent and (sent.press is not None or not begun_only):
                self._play_first_of(sent, drafts)
                return True
        return False

    def _play_first_of(self, sent: Sent, drafts: Drafts) -> None:
        if refusal := self.game.check(sent.moves[0]) or sent.has_got_worse(self.game_view):
            drafts.refused = barred(refusal)
            drafts.take_back(sent)
            self._changed()
            return
        press = len(self.history.moves) if sent.press is None else sent.press
        move = sent.moves.pop(0)
        sent.press = press if sent.moves else None
        sent.terms = None
        self._since_press = 0
        self._play(move, press)
        waits_for_claims = isinstance(self.game.step, steps.Claims)
        if sent.moves and not sent.is_due(self.game_view) and not waits_for_claims:
            drafts.refused = barred("interrupted")
            drafts.take_back(sent)
            self._changed()

    def _with_id(self, decision: Decision) -> Decision:
        """The id changes with all that the question shows, a draft included, so what is confirmed is what was seen."""
        seat, kind = decision["seat"], decision["kind"]
        asked_at = 0 if kind in _STANDING else self._asked_at[seat]
        shown = None if kind in _ANSWERED_TOGETHER else decision["about"]
        decision["id"] = f"{self._run}-{kind}-{seat}-{asked_at}-{self._answers[seat, kind]}-{digest_of(shown)[:8]}"
        return decision

    def _with_deadline(self, decision: Decision) -> Decision:
        if decision["kind"] != "auction" or not self.clock.running:
            return decision
        timed = decision.copy()
        timed["deadline"] = max(self.clock.left, 0)
        return timed

    def _answer(self, decision: Decision, text: str) -> Barred | None:
        option = next((each for each in decision["options"] if verb_of(each["move"]) == verb_of(text)), None)
        if option is None:
            return barred("needs_agreement" if text == "finish" else "not_offered")
        if option["move"] not in _OWN_VERBS:
            return self._play_chosen(decision, text)
        if text != option["move"]:
            return barred("not_a_move")
        if not option["barred"]:
            self._do_own(decision, text)
        return option["barred"]

    def _play_chosen(self, decision: Decision, text: str) -> Barred | None:
        try:
            move = with_seat(decision["seat"], text)
        except NotAMove:
            return barred("not_a_move")
        if refusal := self.game.check(move):
            return barred(refusal)
        if not offers(decision, move, self.junior):
            return barred("not_offered")
        if isinstance(move, moves.Collect) and decision["kind"] == "floor" and not decision["about"]["closing"]:
            self.table.lower_hand(move.seat)
        self._press(move)
        return None

    def _press(self, move: Move) -> None:
        self._since_press = 0
        self._play(move, len(self.history.moves))

    def _do_own(self, decision: Decision, verb: str) -> None:
        """The moves that are the match's, and not the rules'."""
        seat, table = decision["seat"], self.table
        drafts = self.drafts[seat]
        match verb:
            case "hand":
                table.raise_hand(seat)
            case "done" if seat in table.countering:
                table.countering.discard(seat)
            case "lower" | "done":
                table.lower_hand(seat)
            case "close":
                self.clock.start_last_call()
            case "agree" | "one_more":
                ending.agree(table, self.game, self.people, seat, wants_a_round=verb == "one_more")
            case "disagree":
                self._play_on()
            case "undo":
                self.undo(seat)
            case "allow" if table.undoing:
                table.allowed_by.add(seat)
                if not table.yet_to_allow:
                    self._take_back(table.undoing)
            case "deny":
                table.ask_to_undo(None)
            case "pay" if decision["kind"] == "debt":
                drafts.send_payment([with_seat(seat, move) for move in decision["about"]["plan"]])
            case "plan":
                drafts.send_plan(self.game_view)
            case "trade" if trade := self.trade_of(seat):
                drafts.send_trade(self.game_view, trade)
            case "withdraw":
                drafts.take_back_all()
            case "counter" if isinstance(self.game.step, steps.Proposal):
                self._counter(self.game.step.offer)
        drafts.refused = None
        self._changed()

    def _counter(self, offer: Offer) -> None:
        """Refuses it, and holds the game until the same terms, turned round and edited, are sent or dropped."""
        self.drafts[offer.to].edit_trade(Offer(offer.to, offer.seat, offer.get, offer.give))
        self.table.countering.add(offer.to)
        self._press(moves.Refuse(offer.to))
