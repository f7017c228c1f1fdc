"""When a challenge on the board is over, and what it has earned."""

from game.engine import events
from game.match.history import History
from game.voyage.challenge import Challenge
from game.voyage.stars import OF_THE_COUNT, SAILOR, STARS, Figures, on_the_board, stars_earned


def goes_to_the_count(challenge: Challenge) -> bool:
    return any(demand.measure in OF_THE_COUNT for star in challenge.stars for demand in star)


def moves_that_decide(challenge: Challenge, history: History) -> int | None:
    """How many moves it lasted, or None while it goes on.

    Unless tokens are asked for, it ends with the last turn. After that everyone would spend all they have.
    """
    ends = (events.GameEnded,) if goes_to_the_count(challenge) else (events.GameEnded, events.ClosingBegan)
    for played, entry in enumerate(history.entries, start=1):
        if any(isinstance(event, ends) for event in entry.events):
            return played
    return None


def figures_after(challenge: Challenge, history: History, played: int) -> Figures:
    log = [event for entry in history.entries[:played] for event in entry.events]
    return on_the_board(challenge.stars, history.view_at(played), log)


def stars_after(challenge: Challenge, history: History, played: int) -> list[bool]:
    if history.view_at(played).bankrupt == SAILOR:
        return [False] * STARS
    return stars_earned(challenge.stars, figures_after(challenge, history, played))
