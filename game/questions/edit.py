"""One change to a draft. It costs nothing until the draft is confirmed."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.moves import Managing


@dataclass(frozen=True)
class Edit:
    key: str
    label: str
    act: Callable[[], object]
    barred: str | None = None
    """Why it cannot be made."""
    detail: str = ""
    explanation: str = ""
    """What it does, where the label does not say."""
    icon: str = ""
    square: int | None = None
    on: bool | None = None
    """For a thing that is picked or not."""
    to_save_for: bool = False
    """Whether its name and price stay in view while it is barred."""
    adds: tuple[Managing, ...] = ()
    """The moves that it adds to a plan."""
