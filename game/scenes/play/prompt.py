"""The one prompt, always in the same place, that says who must act and what the buttons do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from pygame import FRect

from game.engine import Move, events, moves, steps
from game.engine.rules.mortgage import interest, lift_price
from game.engine.rules.rent import noted_for
from game.engine.rules.roles import jail_fine
from game.i18n import N_, _, money
from game.input.actions import Action
from game.match import Replay
from game.scenes.play.build import BuildScene
from game.scenes.play.play_scene import PlayScene
from game.scenes.play.trade import OfferScene
from game.ui.layout import inset
from game.ui.text import font
from game.ui.theme import FOAM, INK, WHITE
from game.ui.widgets import Ui
from game.wording.refusal_text import refusal_text

BAR: Final = FRect(456, 934, 1368, 92)
_HAND_TIP: Final = 320
_LEAST_TEXT: Final = 220


@dataclass
class Option:
    id: str
    label: str
    act: Callable[[], object]
    hotkey: Action | None = None
    refusal: str | None = None


@dataclass
class Prompt:
    """The first option is the one that a plain press takes."""

    seat: int
    text: str
    options: list[Option] = field(default_factory=list)
    topic: str = "turn"
    hint: str | None = None


def current_prompt(scene: PlayScene) -> Prompt:
    table, show = scene.table, scene.show
    if isinstance(table, Replay):
        return _replay(scene, table)
    if not scene.sitting.idle:
        return Prompt(show.state.turn, _what_is_happening(scene))
    seat = table.floor if table.floor is not None else next(iter(scene.game.waiting_for), show.state.turn)
    if table.players[seat].computer or (isinstance(scene.game.step, steps.Closing) and table.floor is None):
        return Prompt(seat, _("{name} is thinking…", name=scene.name_of(seat)))
    return _Asker(scene, seat).prompt()


def _what_is_happening(scene: PlayScene) -> str:
    event, dice = scene.show.event, scene.show.dice
    if scene.show.beat and not scene.show.beat.arrived:
        if isinstance(event, events.Rolled):
            return _("{name} rolls…", name=scene.name_of(event.seat))
        if isinstance(event, events.WheelSpun):
            return _("The casino's wheel spins…")
    told = dice if isinstance(event, events.Moved) and dice else event
    line = scene.sitting.narrator.line(told) if told else None
    return line or scene.sitting.last_line


def _replay(scene: PlayScene, replay: Replay) -> Prompt:
    progress = _("Replay: move {number} of {count}", number=replay.length - len(replay.to_come), count=replay.length)
    text = _("The rules have changed, so this replay stops here.") if replay.stuck else progress
    options = [
        Option(
            "pause", _("Play") if replay.paused else _("Pause"), partial(setattr, replay, "paused", not replay.paused)
        ),
        Option("step", _("Step"), partial(scene.step_replay, replay), "alt"),
        Option("leave", _("Leave"), scene.app.go_home, "back"),
    ]
    return Prompt(scene.show.state.turn, text, options)


class _Asker:
    """Builds the question for a person."""

    def __init__(self, scene: PlayScene, seat: int) -> None:
        self.scene, self.seat, self.game, self.state = scene, seat, scene.game, scene.game.state
        self.name = scene.name_of(seat)

    def prompt(self) -> Prompt:
        seat, step, name = self.seat, self.game.step, self.name
        where = self.scene.sitting.narrator.where
        match step:
            case steps.AwaitRoll() | steps.Closing() if self.scene.table.floor is not None:
                return self._floor()
            case steps.AwaitRoll():
                return self._roll()
            case steps.ForSale(square):
                price = money(self.state.board.squares[square].price)
                options = [
                    self._move("buy", _("Buy"), moves.Buy(seat)),
                    self._move("decline", _("Auction"), moves.Decline(seat), "alt"),
                ]
                options += self._errands(_("Raise cash"))
                text = _("{name}, buy {square} for {price}?", name=name, square=where(square), price=price)
                return Prompt(
                    seat,
                    text,
                    options,
                    "buying",
                    N_("Every deed from the bank brings a token. Say no, and everyone may bid."),
                )
            case steps.Plea():
                options = [
                    self._move("pardon", _("Pardon"), moves.Pardon(seat)),
                    self._move("refuse", _("Refuse"), moves.Refuse(seat), "alt"),
                ]
                text = _("{name}, pardon {other}?", name=name, other=self.scene.name_of(self.state.turn))
                return Prompt(
                    seat,
                    text,
                    options,
                    "jail",
                    N_("Pardon someone on the way to jail, and you earn 50K for the visit."),
                )
            case steps.Interest(deeds):
                square = deeds[0]
                keep = _("Keep it: {amount}", amount=money(interest(self.state, square)))
                lift = _("Lift it: {amount}", amount=money(lift_price(self.state, square)))
                options = [
                    self._move("keep", keep, moves.Keep(seat, square)),
                    self._move("lift", lift, moves.Lift(seat, square), "alt"),
                ]
                text = _("{name}, {square} comes with a mortgage", name=name, square=where(square))
                return Prompt(
                    seat, text, options, "trading", N_("A mortgaged deed earns no rent until the mortgage is lifted.")
                )
            case _:
                return Prompt(seat, "")

    def _roll(self) -> Prompt:
        seat, state, name = self.seat, self.state, self.name
        options = [self._move("roll", _("Roll"), moves.Roll(seat)), *self._collect()]
        if state.jail[seat] is not None:
            fine = jail_fine(state, seat)
            options.append(
                self._move("fine", _("Pay {amount}", amount=money(fine)) if fine else _("Walk out"), moves.Fine(seat))
            )
            if self.game.is_legal(moves.Ask(seat)):
                options.append(self._move("ask", _("Ask chief"), moves.Ask(seat)))
            hint = N_("Roll a double to get out for free. After three misses you must pay.")
            return Prompt(
                seat, _("{name}, you are in jail", name=name), options + self._errands(_("Build")), "jail", hint
            )
        text = _("{name}, a double! Roll again", name=name) if state.rolls else _("{name}, your turn", name=name)
        if any(state.has_whole_family(site) for site in state.deeds_of(seat) if site in state.board.sites):
            hint = N_("You own a whole colour group, so you can build!")
        elif state.rules.ask_for_rent:
            hint = N_("Raise a hand to ask for your rent before the next player rolls.")
        else:
            hint = N_("Anyone can raise a hand at any time, to build or trade.") if state.round > 2 else ""
        return Prompt(seat, text, options + self._errands(_("Build")), "turn", hint or None)

    def _floor(self) -> Prompt:
        done = Option("done", _("Done"), partial(self.scene.table.lower_hand, self.seat), "back")
        closing = isinstance(self.game.step, steps.Closing)
        text = N_("{name}, anything more before the count?") if closing else N_("{name}, the game waits for you")
        errands = self._errands(_("Build")) if self.game.may(self.seat, moves.Build) else []
        return Prompt(
            self.seat, _(text, name=self.name), [*self._collect(), *errands, done], "goal" if closing else "building"
        )

    def _collect(self) -> list[Option]:
        def collect() -> None:
            self.scene.table.lower_hand(self.seat)
            self.scene.sitting.play(moves.Collect(self.seat))

        owed = noted_for(self.state, self.seat)
        return [Option("collect", _("Collect {amount}", amount=money(owed)), collect)] if owed else []

    def _errands(self, build_label: str) -> list[Option]:
        sitting, seat, state = self.scene.sitting, self.seat, self.state
        has_business = state.deeds_of(seat) or self.game.is_legal(moves.BuyTokens(seat, 1))
        no_deeds = _("Nobody owns a deed yet.") if max(state.owner) < 0 else None
        return [
            Option(
                "build",
                build_label,
                lambda: sitting.send(BuildScene(sitting, seat)),
                refusal=None if has_business else _("You have no deeds yet."),
            ),
            Option("trade", _("Trade"), lambda: sitting.send(OfferScene(sitting, seat)), refusal=no_deeds),
        ]

    def _move(self, id: str, label: str, move: Move, hotkey: Action | None = None) -> Option:
        return Option(id, label, partial(self.scene.sitting.play, move), hotkey, refusal_text(self.game.check(move)))


def draw_prompt(ui: Ui, scene: PlayScene, prompt: Prompt) -> None:
    canvas = ui.canvas
    canvas.panel(BAR, INK, 30)
    canvas.image(f"pieces/{scene.table.players[prompt.seat].piece}", (BAR.x + 52, BAR.centery - 6), 84)
    measure = font("display", 46 if canvas.large_text else 34).size
    widths = [
        measure(option.label)[0] + (90 if option.hotkey or not place else 48)
        for place, option in enumerate(prompt.options)
    ]
    two_lines = font("display", 30).size(prompt.text)[0] * 0.56
    room = BAR.w - 120 - max(two_lines, _LEAST_TEXT) - 14 * len(widths)
    shrink = min(1.0, room / max(sum(widths), 1))
    left = BAR.right - sum(width * shrink + 14 for width in widths)
    if not prompt.options and ui.mouse is None and scene.table.people:
        left -= _HAND_TIP
        taken = ui.prompt("hand", (left, BAR.centery - 2))
        canvas.text(_("Raise a hand"), FRect(left + taken + 6, BAR.y + 8, _HAND_TIP - taken - 26, 72), 30, FOAM, "left")
    canvas.text(prompt.text, inset(BAR, 104, 6, BAR.right - left + 16, 10), 40, WHITE, "left")
    owner = None if isinstance(scene.table, Replay) else scene.table.devices[prompt.seat]
    for option, width in zip(prompt.options, widths, strict=True):
        # Even when greyed it keeps the focus, so that a habitual press cannot send a deed to auction.
        main = option is prompt.options[0]
        ui.button(
            option.id,
            option.label,
            FRect(left, BAR.y + 12, width * shrink, 68),
            option.act,
            owner=owner,
            tone="main" if main else "plain",
            hotkey=option.hotkey,
            refusal=option.refusal,
            default=main,
        )
        left += width * shrink + 14
