"""What the bar says, and its buttons: any question that has no stage of its own, or else what is happening."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.engine import events
from game.engine.luck import pips_of
from game.i18n import _, language
from game.input.actions import Action
from game.match import Replay
from game.present.presenters.introduction import Introduction
from game.questions.question import Question
from game.scenes.play.play_scene import HOTKEYS, PlayScene
from game.scenes.play.sheets.jump import JumpSheet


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
    detail: str = ""
    """What a press would do, where its button is not in the bar."""


def current_prompt(scene: PlayScene) -> Prompt:
    match, screen = scene.match, scene.screen
    if isinstance(match, Replay):
        return _replay(scene, match)
    if not screen.idle:
        return Prompt(_seat_in_the_show(scene), _what_is_happening(scene))
    if asked := screen.asked():
        return _ask(scene, screen.follow_up() or asked)
    seat = next(iter(scene.latest.waiting_for), scene.latest.turn)
    return Prompt(seat, screen.last_line or _("{name} is thinking…", name=scene.name_of(seat)))


def _ask(scene: PlayScene, question: Question) -> Prompt:
    screen, seat = scene.screen, question.seat
    if scene.match.junior or screen.owner_of(seat) is None:  # Junior's buttons are its cards, and a phone has its own
        return Prompt(seat, question.text, topic=question.help_topic)
    buttons = [
        Button(each.key, each.label, partial(screen.choose, seat, each), HOTKEYS[each.role], each.barred, each.commits)
        for each in question.answers
    ]
    if screen.follow_up():
        buttons.append(Button("back", _("Back"), screen.leave_follow_up, "back"))
    return Prompt(seat, question.text, buttons, question.help_topic, question.hint)


def _seat_in_the_show(scene: PlayScene) -> int:
    event, shown = scene.playback.event, scene.playback.view
    if isinstance(event, events.LevelChanged | events.Upgraded) and shown.owner[event.square] >= 0:
        return shown.owner[event.square]
    return shown.turn


def _what_is_happening(scene: PlayScene) -> str:
    event, dice = scene.playback.event, scene.stage.dice
    if isinstance(event, Introduction):
        return _("Welcome to {island}!", island=scene.match.island.title_in(language()))
    if scene.playback.clip and not scene.playback.clip.arrived:
        if isinstance(event, events.Rolled):
            return _("{name} rolls…", name=scene.name_of(event.seat))
        if isinstance(event, events.WheelSpun):
            return _("The casino's wheel spins…")
    goes_by_the_roll = isinstance(event, events.Moved) and dice and len(event.path) == pips_of(dice.first, dice.second)
    told = dice if goes_by_the_roll else event
    line = scene.screen.narrator.line(told) if told else None
    return line or scene.screen.last_line


def _replay(scene: PlayScene, replay: Replay) -> Prompt:
    progress = _("Replay: move {number} of {count}", number=replay.played, count=len(replay.script))
    text = _("The rules have changed, so this replay stops here.") if replay.stuck else progress
    switch_pause = partial(setattr, replay, "paused", not replay.paused)
    options = [
        Button("pause", _("Play") if replay.paused else _("Pause"), switch_pause),
        Button("step", _("Step"), partial(scene.step_replay, replay), "alt"),
        Button("pace", f"{replay.pace}×", replay.faster),
        Button("jump", _("Jump to…"), lambda: scene.app.scenes.open(JumpSheet(scene.app, replay))),
        Button("leave", _("Leave"), scene.app.go_home, "back"),
    ]
    return Prompt(scene.playback.view.turn, text, options)
