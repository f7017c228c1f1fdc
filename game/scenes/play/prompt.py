"""The one prompt, which says who must act and what the buttons do."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Final

from game.engine import events, moves
from game.i18n import N_, _, speaking
from game.input.actions import Action
from game.match import Decision, Option, Replay
from game.match.decisions import Kind, verb_of
from game.scenes.play.game_screen import Errand
from game.scenes.play.jump import JumpSheet
from game.scenes.play.play_scene import PlayScene
from game.wording.decision_text import barred_text, option_label, question_text

_ASKED_HERE: Final[dict[Kind, tuple[str, str | None]]] = {
    "roll": ("turn", None),
    "floor": ("building", None),
    "pick": ("buying", None),
    "buy": ("buying", N_("Every deed from the bank brings a token. Say no, and everyone may bid.")),
    "pardon": ("jail", N_("Pardon someone on the way to jail, and you earn 50K for the visit.")),
    "interest": ("trading", N_("A mortgaged deed earns no rent until the mortgage is lifted.")),
}
"""The decisions that the prompt asks, each with its page of help and its hint."""
_HOTKEYS: Final[dict[str, Action]] = {"decline": "alt", "refuse": "alt", "lift": "alt", "done": "back"}


@dataclass
class Button:
    id: str
    label: str
    act: Callable[[], object]
    hotkey: Action | None = None
    refusal: str | None = None
    commits: bool = False


@dataclass
class Prompt:
    """The first option is the one that a plain press takes."""

    seat: int
    text: str
    options: list[Button] = field(default_factory=list)
    topic: str = "turn"
    hint: str | None = None


def current_prompt(scene: PlayScene) -> Prompt:
    match, screen = scene.match, scene.screen
    if isinstance(match, Replay):
        return _replay(scene, match)
    if not screen.idle:
        event, state = scene.playback.event, scene.playback.state
        builder = state.owner[event.square] if isinstance(event, events.LevelChanged) else -1
        return Prompt(builder if builder >= 0 else state.turn, _what_is_happening(scene))
    seat = match.floor if match.floor is not None else next(iter(scene.game.waiting_for), scene.game.state.turn)
    if decision := screen.match.decision(seat, *_ASKED_HERE):
        with speaking(match.players[seat].language):
            asked = _ask(scene, decision)
        # Junior's buttons are its pictures, and a phone has its own.
        return replace(asked, options=[], hint=None) if match.junior or screen.owner_of(seat) is None else asked
    return Prompt(seat, screen.last_line or _("{name} is thinking…", name=scene.name_of(seat)))


def _what_is_happening(scene: PlayScene) -> str:
    event, dice = scene.playback.event, scene.stage.dice
    if scene.playback.clip and not scene.playback.clip.arrived:
        if isinstance(event, events.Rolled):
            return _("{name} rolls…", name=scene.name_of(event.seat))
        if isinstance(event, events.WheelSpun):
            return _("The casino's wheel spins…")
    told = dice if isinstance(event, events.Moved) and dice else event
    line = scene.screen.narrator.line(told) if told else None
    return line or scene.screen.last_line


def _replay(scene: PlayScene, replay: Replay) -> Prompt:
    progress = _("Replay: move {number} of {count}", number=replay.played, count=len(replay.script))
    text = _("The rules have changed, so this replay stops here.") if replay.stuck else progress
    options = [
        Button(
            "pause", _("Play") if replay.paused else _("Pause"), partial(setattr, replay, "paused", not replay.paused)
        ),
        Button("step", _("Step"), partial(scene.step_replay, replay), "alt"),
        Button("pace", f"{replay.pace}×", replay.faster),
        Button("jump", _("Jump to…"), lambda: scene.app.scenes.open(JumpSheet(scene.app, replay))),
        Button("leave", _("Leave"), scene.app.go_home, "back"),
    ]
    return Prompt(scene.playback.state.turn, text, options)


def _ask(scene: PlayScene, decision: Decision) -> Prompt:
    seat, kind, about = decision["seat"], decision["kind"], decision["about"]
    topic, hint = _ASKED_HERE[kind]
    options = [each for each in decision["options"] if not (each["move"] == "ask" and each["barred"])]
    buttons = [_button(scene, decision, option) for option in options]
    if kind == "roll":
        topic, hint = (
            ("jail", N_("Roll a double to get out for free. After three misses you must pay."))
            if about["jailed"]
            else (topic, _turn_hint(scene, seat))
        )
        buttons += _errands(scene, seat)
    elif kind == "buy":
        hint = hint if about["auction"] else None
        buttons += _errands(scene, seat, building=False)
    elif kind == "floor":
        topic = "goal" if about["closing"] else topic
        buttons[-1:-1] = _errands(scene, seat) if scene.game.may(seat, moves.Build) else []
    return Prompt(seat, question_text(decision, scene.screen.narrator), buttons, topic, hint)


def _button(scene: PlayScene, decision: Decision, option: Option) -> Button:
    """A turn's first roll gives up the chance to build, but nothing is lost by rolling again or collecting."""
    verb = verb_of(option["move"])
    harmless = verb == "collect" or (verb == "roll" and decision["about"]["again"])
    act = partial(scene.screen.submit, decision, option["move"])
    return Button(
        verb, option_label(decision, option), act, _HOTKEYS.get(verb), barred_text(option["barred"]), not harmless
    )


def _turn_hint(scene: PlayScene, seat: int) -> str | None:
    state = scene.game.state
    if scene.screen.last_to_move() is not None:
        return N_("Pressed the wrong thing? Undo takes it back, until the next roll.")
    if any(state.has_whole_family(site) for site in state.deeds_of(seat) if site in state.board.sites):
        return N_("You own a whole colour group, so you can build!")
    if state.rules.lone_attractions and set(state.deeds_of(seat)) & set(state.board.sites):
        return N_("One site is enough for an attraction. Try Build!")
    if state.rules.ask_for_rent:
        return N_("Raise a hand to ask for your rent before the next player rolls.")
    return N_("Anyone can raise a hand at any time, to build or trade.") if state.round > 2 else None


def _errands(scene: PlayScene, seat: int, building: bool = True) -> list[Button]:
    send, state = scene.screen.send, scene.game.state
    has_business = state.deeds_of(seat) or scene.game.is_legal(moves.BuyTokens(seat, 1))
    no_business = None if has_business else _("You have no deeds yet.")
    has_room = bool(state.deeds_of(seat)) and state.jail[seat] is None
    no_deeds = _("Nobody owns a deed yet.") if max(state.owner) < 0 else None
    return [
        *[Button("build", _("Build"), partial(send, Errand("build", seat)), refusal=no_business)] * building,
        *[Button("mortgages", _("Mortgage"), partial(send, Errand("build", seat, mortgaging=True)))] * has_room,
        Button("trade", _("Trade"), partial(send, Errand("trade", seat)), refusal=no_deeds),
    ]
