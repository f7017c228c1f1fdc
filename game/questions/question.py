"""A question, its subject and its answers: all that a renderer needs in order to ask it on any device."""

from dataclasses import dataclass, replace
from typing import Literal

from game.engine.board import Building
from game.engine.cards import Story
from game.engine.moves import Offer
from game.engine.roads import Path
from game.wording.effect_text import Luck

Role = Literal["plain", "second", "way_out", "danger"]
"""`second` is the other natural answer, and `way_out` the one that Back gives."""
Editor = Literal["build", "mortgage", "trade", "settle"]
Picture = str | int
"""Names of pictures, with ">" for "gives", "+" and "-" between them; or an amount of cash that is gained or lost."""


@dataclass(frozen=True)
class Odds:
    """One way that an answer can turn out, in words and in pictures. It does so `ways` times in `out_of`."""

    ways: int
    out_of: int
    luck: Luck
    text: str
    pictures: tuple[Picture, ...]


@dataclass(frozen=True)
class Answer:
    """It does one of three things: submits its `move`, `opens` an editor, or asks its `follow_up`."""

    key: str
    label: str
    decision: str = ""
    """The id that the move is submitted to."""
    move: str = ""
    opens: Editor | None = None
    drafts: Offer | None = None
    """What is laid on the trade table as it opens."""
    follow_up: "Question | None" = None
    amounts: range | None = None
    """If set, the player gives one of these, and it follows the move."""

    role: Role = "plain"
    barred: str | None = None
    """Why it cannot be chosen."""
    commits: bool = True
    """Whether it costs something or gives something up, so that a stray press must not choose it."""
    warning: str = ""
    """If set, it needs a second press, after these words."""

    detail: str = ""
    """What it leads to."""
    pictures: tuple[Picture, ...] = ()
    """The same, for one who cannot read."""
    odds: tuple[Odds, ...] = ()
    """If it is a gamble. Its `detail` ends with their lines, and its `pictures` are only what is certain."""
    prop: str = ""
    """A picture of what a story's option is about, such as the cake that is brought."""
    icon: str = ""
    cost: int = 0
    tokens: int = 0
    """What it adds at the count."""
    square: int | None = None
    throws_dice: bool = False
    host_line: str = ""
    """The key of what the host says about it in Junior."""
    story_line: str = ""
    """Or a story's own line, untranslated."""

    def with_amount(self, amount: int) -> "Answer":
        return replace(self, move=f"{self.move} {amount}", amounts=None)


@dataclass(frozen=True)
class Deed:
    square: int


@dataclass(frozen=True)
class Destination:
    answer: Answer
    path: Path
    ticket: bool
    """Whether it costs one."""
    luck: Luck
    """How it would go there."""


@dataclass(frozen=True)
class Destinations:
    """The squares on offer after a roll."""

    on_offer: tuple[Destination, ...]


@dataclass(frozen=True)
class ScarceBuilding:
    kind: Building
    site: int | None
    """Where this player would put it, once that is settled."""


@dataclass(frozen=True)
class DeedsOnOffer:
    """Too many for a row of buttons. Each is an answer, with its square."""


@dataclass(frozen=True)
class MortgagedDeeds:
    """Several that are asked about one after another, this one first."""

    square: int


@dataclass(frozen=True)
class Terms:
    offer: Offer
    cancels: int = 0
    """The debt that accepting it cancels."""


@dataclass(frozen=True)
class PlanLine:
    """One line of a plan."""

    square: int | None
    text: str


@dataclass(frozen=True)
class Bill:
    creditor: int
    figures: tuple[tuple[str, int], ...]
    """Each a label and an amount."""
    heading: str
    steps: tuple[PlanLine, ...]
    """How it would be paid; none if it cannot be."""


@dataclass(frozen=True)
class Prisoner:
    seat: int


@dataclass(frozen=True)
class StoryChoice:
    story: Story


@dataclass(frozen=True)
class CounterOffer:
    """The game waits while the trade editor is open."""


Subject = (
    Deed
    | Destinations
    | ScarceBuilding
    | DeedsOnOffer
    | MortgagedDeeds
    | Terms
    | Bill
    | Prisoner
    | StoryChoice
    | CounterOffer
)


@dataclass(frozen=True)
class Question:
    """The first answer is the one that a plain press takes."""

    key: str
    """The same for as long as a person would call it the same question, even if its figures change."""
    seat: int
    text: str
    answers: tuple[Answer, ...]
    subject: Subject | None = None
    """What must be in sight while it is answered."""
    note: str = ""
    """What is at stake, in a sentence."""
    help_topic: str = "turn"
    hint: str | None = None
    """An untranslated line for the first time that it comes up."""
    host_line: str = ""
    """The key of what the host says as it is asked."""
    tip: str = ""
    """What the host points out beside it."""
    opening: str = ""
    """What has happened to the player since their last turn."""
    seconds_left: float | None = None
    at_once: bool = False
    """Whether it is asked whatever the TV is showing, as when others wait for a yes or a no."""

    def answer(self, key: str) -> Answer | None:
        return next((answer for answer in self.answers if answer.key == key), None)
