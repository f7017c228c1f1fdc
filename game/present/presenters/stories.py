"""Chance, Lucky Dip and the news, from the jingle to the sign-off."""

from dataclasses import dataclass
from typing import Final

from game.engine import events
from game.engine.cards import DeckName
from game.engine.events import Event
from game.present.presenters.captions import draw_caption
from game.present.presenters.presenter import Presenter
from game.present.stage import OnAir
from game.ui.widgets import Ui

JINGLE_SECONDS: Final = 1.0
RESULTS_SECONDS: Final = 2.2
LONGEST_BROADCAST: Final = 12.0
_OPENINGS: Final[dict[DeckName, str]] = {"news": "jingle", "chance": "postcard", "luck": "bottle"}


@dataclass(frozen=True, slots=True)
class SignOff(Event):
    """A story's results stay up to be read before the screen goes back to the island."""


class CardDrawn(Presenter[events.CardDrawn]):
    seconds, stops_skipping = JINGLE_SECONDS, True

    def prepare(self) -> None:
        story = self.event.story
        self.stage.on_air, self.stage.last_story = OnAir(story, story.card.text, seconds=self.seconds), story

    def cue(self) -> None:
        self.stage.announcer.hush()
        self.stage.audio.play(_OPENINGS[self.event.story.deck])


class Told(Presenter[events.Told]):
    def prepare(self) -> None:
        self.seconds = 0.2 if self.stage.on_air else RESULTS_SECONDS
        if self.stage.on_air:
            self.stage.on_air.line = self.event.line

    def cue(self) -> None:
        stage, line, on_air = self.stage, self.event.line, self.stage.on_air
        if story := stage.last_story:
            spoken = stage.announcer.speak(line, stage.state.roles[story.subject])
            # The story's own text is heard out; an outcome is spoken while its figures are up.
            self.seconds = spoken if line == story.card.text or not on_air else self.seconds
            if on_air:
                on_air.seconds += self.seconds

    def draw(self, ui: Ui) -> None:
        if story := self.stage.last_story:
            draw_caption(ui, self.stage, self.stage.narrator.story(self.event.line, story), self.elapsed)


class Chosen(Presenter[events.Chosen]):
    seconds = 0.1


class SigningOff(Presenter[SignOff]):
    seconds, stops_skipping = RESULTS_SECONDS, True

    def cue(self) -> None:
        left = LONGEST_BROADCAST - (self.stage.on_air.seconds if self.stage.on_air else 0)
        self.seconds = max(min(self.seconds, left), self.stage.announcer.speech_left + 0.2, 1.0)

    def release(self) -> None:
        self.stage.on_air = None


class LastingBegan(Presenter[events.LastingBegan]):
    def arrive(self) -> None:
        self.stage.state.lasting += (self.event.lasting,)


class LastingEnded(Presenter[events.LastingEnded]):
    def arrive(self) -> None:
        state = self.stage.state
        state.lasting = tuple(other for other in state.lasting if other != self.event.lasting)
