"""The auction: a beach stage where everyone bids at once. It also runs the claims for a scarce building."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import FRect

from game.engine import events, moves, steps
from game.engine.steps import NOBODY
from game.i18n import N_, _, money
from game.input.actions import KEYBOARD_MOUSE, Press, Signal
from game.input.keys import digit_on, digits_for
from game.questions.asking import standing_question
from game.questions.question import Answer, Question
from game.scenes.play.game_screen import GameScreen
from game.scenes.play.stages.auction_stage import GAVEL, AuctionStage
from game.ui.keypad import Keypad
from game.ui.layout import around, grid, inset, rows, strip
from game.ui.theme import BRICK, CORAL, GOLD, JUNGLE, LAGOON, PAPER, WHITE
from game.ui.tween import arch
from game.ui.widgets import Ui
from game.wording.refusal_text import refusal_text
from game.wording.standing_text import deed_meaning

REACTION_SECONDS: Final = 0.35
"""A press this soon after a rival's bid was aimed at the amounts from before it."""
_CALLS: Final = (N_("Going twice…"), N_("Going once…"))
_CALL_KEYS: Final = ("going_twice", "going_once")
_CALL: Final = around((GAVEL[0], 338), 300, 64)
_TOO_LATE_SECONDS: Final = 1.5


class AuctionScene(AuctionStage):
    name = "auction"

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._high_bid = self.stage.auction.high_bid if self.stage.auction else 0
        self._since_bid = REACTION_SECONDS
        self._seen: dict[int, Question] = {}
        """Each seat's question as it was before any bid that is too fresh to have been noticed."""
        self._call: int | None = None
        self._keypads: dict[int, Keypad] = {}
        self._site_choice: dict[int, int] = {}
        self._keyed: list[tuple[int, int | None]] = []
        """Each seat whose key has been pressed, with the high bid that it had had time to see."""
        self._too_late: dict[int, float] = {}
        """For how many more seconds each of these seats is told so."""

    def moment(self) -> Hashable:
        return self.playback.busy, self.latest.step.waiting

    def hint(self) -> str | None:
        asked = self.screen.asked()
        if asked and self._bid_keys() and isinstance(self.latest.step, steps.Auction):
            return N_("Each of you bids with the key on your paddle. “No more bids” ends the auction.")
        return asked.hint if asked else None

    def intercept(self, signal: Signal) -> bool:
        self._pass_keypads()
        typed = any(keypad.take_key(signal, self.controls) for keypad in self._keypads.values())
        return typed or self._take_bid_key(signal) or super().intercept(signal)

    def _pass_keypads(self) -> None:
        """In a team, a keypad goes with the seat's other buttons."""
        for seat, keypad in self._keypads.items():
            keypad.owner = self.screen.owner_of(seat)

    def _bid_keys(self) -> dict[int, int]:
        """For each of the people who share the keyboard, a digit."""
        seats = self.screen.seats_of(KEYBOARD_MOUSE)
        return dict(zip(seats, digits_for(len(seats)), strict=True)) if len(seats) > 1 else {}

    def _take_bid_key(self, signal: Signal) -> bool:
        if not isinstance(signal, Press) or signal.device != KEYBOARD_MOUSE or signal.repeat:
            return False
        seat = next((seat for seat, key in self._bid_keys().items() if key == digit_on(signal.button)), None)
        if seat is None:
            return False
        if self.match.decision(seat, "auction"):
            self._keyed.append((seat, self._high_bid if self._since_bid >= REACTION_SECONDS else None))
        return True

    def _bid_by_key(self) -> None:
        """A key that is pressed while the last bid is being shown waits for that, instead of being lost."""
        if not self._keyed or not self.screen.idle:
            return
        seat, seen = self._keyed.pop(0)
        question = self.screen.question(seat)
        if question is None or not self.match.decision(seat, "auction"):
            return
        if seen != self._high_bid:
            self._tell_too_late(seat)
        elif self.screen.choose(seat, question.answers[0]):
            self._note_bids()

    def _tell_too_late(self, seat: int) -> None:
        self.app.audio.play("outbid")
        self._too_late[seat] = _TOO_LATE_SECONDS

    def update(self, dt: float) -> None:
        self._since_bid += dt
        if self._since_bid >= REACTION_SECONDS:
            self._seen |= {seat: asked for seat in self.match.people if (asked := self.screen.question(seat))}
        self._too_late = {seat: left - dt for seat, left in self._too_late.items() if left > dt}
        self._note_bids()
        self._bid_by_key()
        super().update(dt)
        self._note_bids()
        self._keypads = {seat: keypad for seat, keypad in self._keypads.items() if self.match.decision(seat, "auction")}
        clock = self.match.clock
        call = max(int(3 * clock.left / clock.full), 0) if clock.running else len(_CALLS)
        if call < len(_CALLS) and call != self._call:
            self.app.audio.play("tick")
            self.app.announcer.say(_CALL_KEYS[call])
        self._call = call if call < len(_CALLS) else None

    def _note_bids(self) -> None:
        if isinstance(auction := self.latest.step, steps.Auction) and auction.high_bid != self._high_bid:
            self._high_bid, self._since_bid = auction.high_bid, 0

    def draw(self, ui: Ui) -> None:
        auction, step = self.stage.auction, self.latest.step
        if auction:
            self.draw_stage(ui, auction.square, auction.building)
            self._draw_price(ui, auction)
        elif isinstance(step, steps.Claims):
            self.draw_stage(ui, step.sites[0], step.building)
            self.draw_price(ui, "?", _("Who else wants one?"))
            if asked := self.screen.asked():
                self.draw_note(ui, asked.note)
        else:
            ui.canvas.backdrop("auction")
        self._draw_gavel(ui)
        for seat, box in enumerate(self.paddles):
            is_asked_here = self.screen.owner_of(seat) is not None and self.match.decision(seat, "auction", "claim")
            question = self.screen.question(seat) if is_asked_here else None
            if question is None:
                leading = auction is not None and auction.leader == seat
                out = seat not in auction.bidders if auction else not self._in_claims(seat)
                self._draw_standing(ui, seat, leading, out)
            elif isinstance(step, steps.Claims):
                self._draw_claim(ui, question, self.draw_desk(ui, seat))
            elif seat in self._keypads:
                self._draw_keypad(ui, question, box)
            else:
                self._draw_bids(ui, question, self.draw_desk(ui, seat, self._bid_keys().get(seat)))

    def _in_claims(self, seat: int) -> bool:
        step = self.latest.step
        return isinstance(step, steps.Claims) and (
            seat in step.asked or any(self.latest.owner[s] == seat for s in step.sites)
        )

    def _draw_price(self, ui: Ui, auction: steps.Auction) -> None:
        closed = isinstance(self.playback.event, events.AuctionClosed)
        if auction.leader == NOBODY:
            text = _("No bids") if closed else _("Who will start?")
        else:
            text = _(N_("Sold to {name}!") if closed else N_("{name} leads"), name=self.name_of(auction.leader))
        self.draw_price(ui, money(auction.high_bid), text, 0 if ui.still else 14 * arch(self._since_bid / 0.25))

    def _meaning(self, auction: steps.Auction, seat: int) -> str:
        """What winning would mean for this bidder."""
        if auction.building:
            own_site = next(site for site in auction.sites if self.playback.view.owner[site] == seat)
            return self.screen.narrator.where(own_site)
        return deed_meaning(self.screen.narrator, seat, auction.square)

    def _draw_gavel(self, ui: Ui) -> None:
        canvas, centre, clip = ui.canvas, GAVEL, self.playback.clip
        ticking = self.match.clock.running and not clip
        share = min(self.match.clock.left / self.match.clock.full, 1) if ticking else 1
        canvas.panel(around(centre, 250, 250), PAPER, 125, edge=GOLD)
        if ticking:
            for dot in range(math.ceil(24 * share)):
                at = (
                    centre[0] + 104 * math.sin(dot * math.tau / 24),
                    centre[1] - 3 - 104 * math.cos(dot * math.tau / 24),
                )
                canvas.panel(around(at, 20, 20), LAGOON if share > 1 / 3 else CORAL, 10, raised=False)
        striking = clip and isinstance(clip.event, events.AuctionClosed)
        angle = 40 * min(clip.elapsed / 0.12, 1) if clip and striking else -40 * (1 - share)
        canvas.image("things/gavel", centre, 160, angle=round(angle))
        if ticking and self.match.clock.is_last_call:
            canvas.panel(around(centre, 150, 150), BRICK, 75, raised=False)
            canvas.text(str(max(math.ceil(self.match.clock.left), 1)), around(centre, 140, 140), 120, WHITE)
        if ticking and (call := self._call) is not None:
            canvas.panel(_CALL, BRICK, 30, raised=False)
            canvas.text(_(_CALLS[call]), _CALL.inflate(-24, -4), 38, WHITE)
        elif self.screen.idle and not self._keypads:
            self._draw_last_call_button(ui)

    def _draw_last_call_button(self, ui: Ui) -> None:
        """It is the whole table's, so any device may press it."""
        seat = next(iter(self.match.people), None)
        table = None if seat is None else standing_question(self.match, seat, "table")
        if table and (close := table.answer("close")):
            act = partial(self.screen.choose, table.seat, close)
            ui.button(close.key, close.label, _CALL, act, tone="cool", hotkey="next", size=32, focusable=False)

    def _draw_standing(self, ui: Ui, seat: int, leading: bool, out: bool) -> None:
        auction, sign = self.stage.auction, "?"
        if out:
            meaning = _("Not bidding")
        elif auction:
            meaning = self._meaning(auction, seat)
            if leading:
                sign = money(auction.high_bid)
        elif seat in self.latest.waiting_for:
            meaning = _("Thinking…")
        else:
            meaning, sign = _("Wants one"), "things/yes"
        self.draw_bidder(ui, seat, meaning, sign, leading, out)

    def _draw_bids(self, ui: Ui, question: Question, room: FRect) -> None:
        seat = question.seat
        *raises, any_amount, drop_out = question.answers
        small, large, other, leave = grid(inset(room, top=74), 2, 2, 14)
        ui.canvas.prose(question.note, strip(room, -8, 40), colour=JUNGLE, align="center")
        boxes = (small, large) if len(raises) > 1 else (small.union(large),)
        key = self._bid_keys().get(seat)
        warning = _("Too late!") if seat in self._too_late else raises[-1].detail
        ui.canvas.prose(warning, strip(room, 30, 40), 32, BRICK, "center")
        for answer, box in zip(raises, boxes, strict=True):
            self.answer_button(
                ui,
                seat,
                answer,
                box,
                id=f"{answer.key}-{seat}",
                act=partial(self._bid, seat, answer),
                tone="main",
                hotkey=None if answer is raises[0] else "alt",
                default=answer is raises[0],
                glyph=answer.cost < 1000 and self._has_the_keys(seat) and (key is None or answer is not raises[0]),
            )
        open_keypad = partial(self._open_keypad, seat, any_amount.amounts or range(1))
        ui.button(f"other-{seat}", _("Other"), other, open_keypad, owner=self.screen.owner_of(seat), seat=seat)
        self.answer_button(ui, seat, drop_out, leave, id=f"pass-{seat}", glyph=self._has_the_keys(seat))

    def _has_the_keys(self, seat: int) -> bool:
        """On a shared device the keys act for the seat with the focus, so only its buttons show them."""
        lit = [id for id in self.controls.lit if id.rpartition("-")[2].isdigit()]
        return not lit or any(id.endswith(f"-{seat}") for id in lit)

    def _bid(self, seat: int, answer: Answer) -> None:
        """A press bids the amount that its button had when the player looked."""
        self._note_bids()
        earlier = self._seen[seat].answer(answer.key) if seat in self._seen else None
        if earlier and self._since_bid < REACTION_SECONDS:
            answer = replace(answer, move=earlier.move, cost=earlier.cost)
        if answer.cost <= self._high_bid:
            self._tell_too_late(seat)
        elif self.screen.choose(seat, answer):
            self._note_bids()

    def _open_keypad(self, seat: int, allowed: range) -> None:
        """On the bidder's own paddle, so that the others go on bidding."""
        self.match.stop_last_call()
        owner = self.screen.owner_of(seat)
        self._keypads = {other: keypad for other, keypad in self._keypads.items() if keypad.owner != owner}
        self._keypads[seat] = keypad = Keypad(owner, allowed.stop - 1, seat)
        if owner is not None:
            self.controls.focus(owner, keypad.id_of("digit-1"))

    def _draw_keypad(self, ui: Ui, question: Question, box: FRect) -> None:
        seat, any_amount = question.seat, question.answers[-2]
        self._pass_keypads()
        keypad, top = self._keypads[seat], strip(box, 10, 64, 12)
        ui.canvas.panel(box, PAPER, 28)
        ui.canvas.image(f"pieces/{self.match.players[seat].piece}", (top.x + 30, top.centery), 60)
        ui.canvas.text(money(keypad.amount), inset(top, 64, 0, 72), 48)
        close = FRect(top.right - 68, top.y, 68, 64)
        act = partial(self._keypads.pop, seat)
        ui.button(f"close-{seat}", _("Back"), close, act, owner=keypad.owner, hotkey="back", symbol="cross", seat=seat)
        refusal = refusal_text(self.latest.check(moves.Bid(seat, keypad.amount)))
        keypad.draw(ui, inset(box, 12, 84, 12, 14), 8, partial(self._bid_typed, seat, any_amount), refusal)

    def _bid_typed(self, seat: int, any_amount: Answer) -> None:
        if self.screen.choose(seat, any_amount.with_amount(self._keypads.pop(seat).amount)):
            self._note_bids()

    def _draw_claim(self, ui: Ui, question: Question, room: FRect) -> None:
        """One button goes through the sites, and another claims the building for the one that it shows."""
        seat = question.seat
        claims = [answer for answer in question.answers if answer.square is not None]
        drop_out = next(answer for answer in question.answers if answer.square is None)
        passes_first = drop_out is question.answers[0]
        turned = self._site_choice.get(seat, 0)
        claim = claims[turned % len(claims)]
        (which, yes, no) = rows(room, 3, 14)
        next_site = partial(self._site_choice.__setitem__, seat, turned + 1)
        ui.button(
            f"site-{seat}", claim.detail, which, next_site, owner=self.screen.owner_of(seat), tone="cool", seat=seat
        )
        self.answer_button(ui, seat, claim, yes, id=f"claim-{seat}", tone="main", default=not passes_first)
        self.answer_button(ui, seat, drop_out, no, id=f"pass-{seat}", default=passes_first)
