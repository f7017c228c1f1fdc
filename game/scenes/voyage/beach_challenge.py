"""A challenge that is a beach game. The rival plays beside the sailors, and sets the record again."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import FRect

from game.i18n import _
from game.input.actions import Device
from game.present.beach.podium import Outcome
from game.present.voyage.goal_pictures import draw_progress
from game.scenes.beach.party import Party
from game.scenes.beach.scene import BeachScene
from game.scenes.voyage.helm import Helm, Result
from game.storage.records import Player
from game.ui.theme import SAFE
from game.ui.widgets import Ui
from game.voyage.challenge import Challenge, OnTheBeach
from game.voyage.stars import on_the_beach, stars_earned
from game.wording.names import named_after

_TARGETS: Final = FRect(SAFE.x, SAFE.bottom - 92, 400, 92)


class BeachChallenge(BeachScene):
    """Two who sail together both play, and the better score counts."""

    def __init__(self, helm: Helm, challenge: Challenge, play: OnTheBeach) -> None:
        sailors: list[Player] = []
        for player in helm.crew.players:
            sailors.append(challenge.beside_the_rival(player, *sailors))
        devices = [None, *helm.crew.devices]

        def seat(place: int, _member: int, device: Device) -> None:
            devices[place] = helm.crew.members[place - 1].device = device

        rival = named_after(challenge.rival.piece, challenge.rival.level)
        super().__init__(Party(helm.app, [rival, *sailors], devices, seat), play.key, challenge.seed, "sun")
        self.app.announcer.reads_aloud = challenge.is_junior
        self._helm = helm
        self._challenge = challenge
        self._result: Result | None = None
        self._own_points = 0

    def _take_result(self, scores: Sequence[int], played_alone: list[int]) -> None:
        self._own_points = max((scores[place] for place in played_alone), default=0)  # a stand-in earns no stars
        super()._take_result(scores, played_alone)

    def reward(self, scores: Sequence[int], new_bests: list[int]) -> Outcome:
        stars = self._challenge.stars
        figures = on_the_beach(stars, self._own_points)
        self._result = self._helm.note(self._challenge, stars_earned(stars, figures), figures)
        return Outcome(self.party.players, scores, new_bests=new_bests)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.bout.phase == "over":  # the stars take the podium's place
            self.go_on()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self.bout.phase in ("countdown", "play"):
            stars, activity = self._challenge.stars, self.bout.run.activity
            points = max(activity.score(place) for place in self.party.people)
            ui.canvas.cover(_TARGETS)
            draw_progress(ui.canvas, self._challenge, on_the_beach(stars, points), _TARGETS)

    def go_on(self) -> None:
        if self._result:
            self._helm.show_result(self._result)

    def way_out(self) -> tuple[str, Callable[[], object]]:
        return _("Sea chart"), partial(self._helm.show_chart, self._challenge)
