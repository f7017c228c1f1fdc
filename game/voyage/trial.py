"""Plays a challenge with no screen: by its stored solution, and as a player who makes no choices."""

from collections.abc import Callable, Iterator
from typing import Final

from game.beach import contest
from game.beach.activity import Conditions
from game.beach.contest import BeachBot
from game.beach.games import rules_of
from game.bots.sleepwalker import Sleepwalker
from game.engine import Game
from game.match import Match
from game.match.decisions import is_pressing
from game.match.options import verb_of, without_seat
from game.match.spec import start_match
from game.storage.fields import shown
from game.storage.files import FileProblem
from game.storage.records import Player
from game.voyage.challenge import Challenge, OnTheBeach
from game.voyage.judging import moves_that_decide, stars_after
from game.voyage.stars import SAILOR, on_the_beach, stars_earned

Sailor = Callable[[Match], str]
"""Gives the next move, without its seat."""
SLEEPWALKS: Final = 10
"""It takes any road, so it gets this many tries, and its best counts."""
_LONG_PAUSE: Final = 10.0


class _Stuck(Exception):
    pass


def solved_stars(challenge: Challenge) -> int | None:
    """None if it has no solution. Raises FileProblem, naming the move, if the solution cannot be played."""
    play = challenge.play
    if play.solution is None:
        return None
    if isinstance(play, OnTheBeach):
        return _beach_stars(challenge, play, play.solution)
    moves = iter(play.solution)
    try:
        stars = _stars_of(challenge, play_out(challenge, lambda match: _next_of(moves, match)))
    except _Stuck as stuck:
        played = len(play.solution) - len(list(moves))
        raise FileProblem(challenge.path, f"solution[{played - 1}] {stuck}") from None
    if left := list(moves):
        raise FileProblem(challenge.path, f"solution goes on after the end, with {shown(left[0])}")
    return stars


def _next_of(moves: Iterator[str], match: Match) -> str:
    if (move := next(moves, None)) is None:
        raise _Stuck(f"is its last move, but round {match.game_view.round} still waits for {_waited_for(match)}")
    return " ".join(move.split()).removeprefix(f"{SAILOR} ")


def _waited_for(match: Match) -> str:
    asked = next(filter(is_pressing, match.decisions(SAILOR)))
    return " or ".join(dict.fromkeys(verb_of(option["move"]) for option in asked["options"]))


def sleepwalker_stars(challenge: Challenge) -> int:
    if isinstance(challenge.play, OnTheBeach):
        return _beach_stars(challenge, challenge.play, "idle")
    return max(_stars_of(challenge, play_out(challenge, _sleepwalker(whim))) for whim in range(SLEEPWALKS))


def _sleepwalker(whim: int) -> Sailor:
    bot = Sleepwalker("normal", SAILOR, whim, offers=False)

    def decide(match: Match) -> str:
        return "done" if match.floor == SAILOR else without_seat(bot.decide(Game(match.history.position.copy())))

    return decide


def play_out(challenge: Challenge, sailor: Sailor) -> Match:
    """As a patient person would: whenever the rival has something to do, it comes first."""
    match = start_match(challenge.spec(Player("Sailor", "crab"), "Rival"))
    match.hint_at_swaps(False)
    while moves_that_decide(challenge, match.history) is None:
        if match.has_moves_due or match.next_move() or not any(map(is_pressing, match.decisions(SAILOR))):
            match.tick(_LONG_PAUSE)
        else:
            _submit(match, sailor(match))
    return match


def _submit(match: Match, move: str) -> None:
    decision = match.decision_taking(SAILOR, move)
    if decision is None:
        raise _Stuck(f"{shown(move)} cannot be played: round {match.game_view.round} waits for {_waited_for(match)}")
    if refusal := match.submit(SAILOR, decision["id"], move):
        raise _Stuck(f"{shown(move)} is refused in round {match.game_view.round}: {refusal['reason']}")


def _stars_of(challenge: Challenge, match: Match) -> int:
    return sum(stars_after(challenge, match.history, moves_that_decide(challenge, match.history) or 0))


def beach_scores(challenge: Challenge, play: OnTheBeach, sailor: BeachBot) -> list[int]:
    """The rival's, and then the sailor's."""
    conditions = Conditions(challenge.seed, (0, 0))
    scores = contest.play(rules_of(play.key), conditions, [challenge.rival.level, sailor], [0, 0]).result
    assert scores is not None
    return scores


def _beach_stars(challenge: Challenge, play: OnTheBeach, sailor: BeachBot) -> int:
    points = beach_scores(challenge, play, sailor)[-1]
    return sum(stars_earned(challenge.stars, on_the_beach(challenge.stars, points)))
