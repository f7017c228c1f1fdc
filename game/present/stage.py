"""What presenters act on: the position as far as it has been shown, and the things that show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.audio.mixer import Audio
from game.engine import events, steps
from game.engine.cards import Story
from game.engine.events import Event
from game.match import GameView, Match
from game.present.announcer import Announcer
from game.present.island.island_picture import IslandPicture
from game.present.panels.player_panel import PlayerPanels
from game.present.story_weight import is_small
from game.storage.records import Player
from game.wording.narration import Narrator


@dataclass
class OnAir:
    """A story while it is being told. `line` is untranslated."""

    story: Story
    line: str
    results: list[Event | steps.Debt] = field(default_factory=list)
    seconds: float = 0.0
    is_brief: bool = False
    """It comes in a computer's turn and does little to any person."""
    pondered: steps.Step | None = None
    said: list[str] = field(default_factory=list)
    """Every line so far, as the last that has a scene of its own decides the picture."""


@dataclass
class SealedBids:
    """A sealed auction as the room sees it."""

    square: int
    answered: set[int] = field(default_factory=set)
    opened: dict[int, int] = field(default_factory=dict)


@dataclass
class Stage:
    match: Match
    """Its game is ahead of what is shown."""
    view: GameView
    island: IslandPicture
    panels: PlayerPanels
    audio: Audio
    announcer: Announcer
    rumble: Callable[[int, float], None]
    """Takes a seat and a strength."""
    on_air: OnAir | None = None
    last_story: Story | None = None
    auction: steps.Auction | None = None
    sealed: SealedBids | None = None
    dice: events.Rolled | None = None
    hurried: bool = False
    """Whether every story is only a headline, as in a fast replay."""

    @property
    def players(self) -> Sequence[Player]:
        return self.match.players

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.view, [player.title for player in self.players])

    def is_person(self, seat: int) -> bool:
        """Whether someone in the room plays that seat. In a replay, nobody does."""
        return seat in self.match.people

    def is_headline(self, story: Story) -> bool:
        """The news always airs. A small Chance or Lucky Dip card is only a line."""
        return self.hurried or (story.deck != "news" and self.is_small(story))

    def is_small(self, story: Story) -> bool:
        return is_small(self.view, story, self.match.people)

    def call(self, key: str, seat: int) -> None:
        """The host turns to that player when he is free."""
        player = self.players[seat]
        self.announcer.say_next(key, player.title, after=f"piece_{player.piece}")

    def is_watched(self, *seats: int) -> bool:
        """Whether the show takes time over what touches those seats: a person's, or any when only computers play."""
        return any(map(self.is_person, seats)) or not self.match.people

    def say(self, key: str, seat: int = steps.NOBODY) -> None:
        """One of the host's lines, about that seat. He never talks over a story."""
        if self.on_air:
            return
        if seat >= 0:
            self.announcer.say(key, self.players[seat].title, self.view.roles[seat])
        else:
            self.announcer.say(key)
