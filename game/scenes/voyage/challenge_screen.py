"""A challenge on the board: an ordinary match, with its goal in sight and its own ending."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.engine import events
from game.engine.events import Event
from game.i18n import N_, _
from game.input.actions import Device
from game.match import Match, TakenBack
from game.present.voyage.goal_pictures import draw_progress, draw_rolls, draw_star
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.ending.count import CountScene
from game.scenes.play.game_screen import GameScreen
from game.scenes.voyage.briefing import BriefingSheet, UnderWay
from game.scenes.voyage.helm import Helm, Result
from game.ui.controls import Control
from game.ui.theme import SAFE
from game.ui.widgets import Ui
from game.voyage.challenge import Challenge, OnTheBoard
from game.voyage.judging import figures_after, goes_to_the_count, moves_that_decide, stars_after
from game.voyage.stars import SAILOR, on_the_board, stars_met
from game.wording.voyage_text import said

_STARS: Final = FRect(SAFE.x, SAFE.y, 364, 92)
_ROLLS: Final = FRect(1228, SAFE.y, 378, 92)
"""On either side of the two players' plates."""


class ChallengeScreen(GameScreen):
    def __init__(self, helm: Helm, challenge: Challenge, match: Match, devices: Sequence[Device | None]) -> None:
        assert isinstance(challenge.play, OnTheBoard)
        super().__init__(helm.app, match, devices, PLAY_SCENES | {"count": lambda screen: _ChallengeCount(self)})
        self._helm = helm
        self._challenge = challenge
        self._play = challenge.play
        self._result: Result | None = None
        self._figures = figures_after(challenge, match.history, len(match.history.entries))
        self._rolls_made = 0
        self._shown: object = None
        """The view that those two are for."""
        self._tips_heard: set[str] = set()
        self.goal_sheet = self._sheet

    def begin(self, opening: Sequence[Event] = ()) -> None:
        self.match.listeners.append(self._judge)
        super().begin(opening)
        for phone in filter(None, map(self.app.phones.of, self.all_devices)):
            phone.tab = "play"  # the last try may have been left from the menu
        self._judge(())  # a try that was stopped just as it ended

    def _judge(self, _news: Sequence[Event] | TakenBack) -> None:
        """At the moment that it ends, whatever the screen is showing."""
        challenge, history = self._challenge, self.match.history
        played = moves_that_decide(challenge, history)
        if played is None or self._result:
            return
        stars, figures = stars_after(challenge, history, played), figures_after(challenge, history, played)
        self._result = self._helm.note(challenge, stars, figures)
        autosave, self.match.autosave = self.match.autosave, None
        if autosave:
            autosave.discard_after(self._result.saving)

    def update(self, dt: float) -> None:
        for member, device in zip(self._helm.crew.members, (self.devices[SAILOR], self.partners[SAILOR]), strict=False):
            member.device = device
        if self._is_result_due:
            self.show_result()
            return
        super().update(dt)
        self._follow_the_screen()
        self._give_tip()

    def put_up_scene(self) -> None:
        if self._is_result_due:
            self.show_result()
        else:
            super().put_up_scene()

    @property
    def _is_result_due(self) -> bool:
        """Where tokens are asked for, the count comes first."""
        return self._result is not None and not self.is_for_tokens and not self.playback.busy

    def show_result(self) -> None:
        if self._result and self.app.match is self.match:
            self._helm.show_result(self._result)

    def _follow_the_screen(self) -> None:
        """The stars must not give away what is still to be shown."""
        if self._shown is not self.playback.view:
            self._shown, log = self.playback.view, self.events_shown
            self._figures = on_the_board(self._challenge.stars, self.playback.view, log)
            self._rolls_made = sum(isinstance(event, events.Rolled) for event in log)

    def _give_tip(self) -> None:
        view, met = self.playback.view, stars_met(self._challenge.stars, self._figures)
        is_asked = self.idle and view.turn == SAILOR
        tip = self._play.tip_for(view.round, self.match.game_view.step.waiting, met) if is_asked else ""
        self.coach = said(self._challenge, tip)
        if tip and tip not in self._tips_heard:
            self._tips_heard.add(tip)
            self.app.announcer.clear()
            self.app.announcer.speak(tip, words=self.coach)

    @property
    def wanted_deeds(self) -> list[int]:
        wanted = {square for star in self._challenge.stars for demand in star for square in demand.squares}
        return [square for square in sorted(wanted) if self.playback.view.owner[square] != SAILOR]

    @property
    def goal_line(self) -> str:
        return self.coach or said(self._challenge, self._challenge.goal)

    @property
    def is_for_tokens(self) -> bool:
        return goes_to_the_count(self._challenge)

    def draw_goal(self, ui: Ui) -> None:
        canvas = ui.canvas
        for square in self.wanted_deeds:
            draw_star(canvas, True, self.island.spot_of(square) - (0, 34), 66)
        canvas.cover(_STARS)
        draw_progress(canvas, self._challenge, self._figures, _STARS)
        ui.controls.all.append(Control("goal", _("The challenge"), _STARS, self._open_goal, focusable=False))
        rolls = self._play.rolls_by_seat(self._rolls_made)
        if any(rolls):
            draw_rolls(canvas, [player.piece for player in self.match.players], rolls, _ROLLS)

    def _open_goal(self) -> None:
        self.app.scenes.open(self._sheet())

    def _sheet(self) -> BriefingSheet:
        under_way = UnderWay(self._figures, self._rolls_made, self._start_again, self._give_up)
        return BriefingSheet(self._helm, self._challenge, under_way)

    def _start_again(self) -> None:
        self._drop()
        self._helm.start(self._challenge)

    def _give_up(self) -> None:
        self._drop()
        self._helm.show_chart(self._challenge)

    def _drop(self) -> None:
        autosave, self.match.autosave = self.match.autosave, None
        if autosave:
            autosave.discard_after(None)
        if self.match.history.moves and not self._result:
            self._helm.crew.note_miss(self._challenge)


class _ChallengeCount(CountScene):
    way_on = N_("Your stars")

    def __init__(self, screen: ChallengeScreen) -> None:
        super().__init__(screen)
        self._show_result = screen.show_result

    def show_summary(self) -> None:
        self._show_result()
