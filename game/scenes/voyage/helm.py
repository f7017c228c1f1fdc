"""The ways from one of the Voyage's screens to another, as each of them knows them."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Protocol

from game.scenes.scene import Services
from game.scenes.voyage.crew import Crew
from game.voyage.challenge import Challenge
from game.voyage.prizes import Prize
from game.voyage.stars import Figures


@dataclass(frozen=True)
class Result:
    challenge: Challenge
    stars: Sequence[bool]
    figures: Figures
    prizes: Sequence[Prize]
    saving: Future[None]
    """The writing of the family's file."""


class Helm(Protocol):
    app: Services
    crew: Crew
    challenges: Sequence[Challenge]
    """Those on the chart."""

    def ask_who(self) -> None:
        """For the first sailor, or else for the second."""

    def show_chart(self, at: Challenge | None = None, opens: Challenge | None = None) -> None:
        """With the boat `at` a challenge. It sails on to the one that it `opens`."""

    def start(self, challenge: Challenge) -> None: ...
    def note(self, challenge: Challenge, stars: Sequence[bool], figures: Figures) -> Result: ...
    def show_result(self, result: Result) -> None: ...
