"""A match with no screen, and the least that a client of it does."""

from game.match import Match
from game.present.palette import PIECES
from game.storage.records import Player
from tests.support import island


def match_of(game, *computers, seed=1):
    """People in every seat but those named."""
    players = [
        Player(PIECES[seat].title(), PIECES[seat], "normal" if seat in computers else None) for seat in game.state.seats
    ]
    return Match(island(), game, players, seed)


def decision(match, seat, kind):
    return next((each for each in match.decisions(seat) if each["kind"] == kind), None)


def say(match, *lines):
    """Submits each "SEAT MOVE" to the decision that takes it."""
    for line in lines:
        seat, verb = int(line[0]), line.split()[1]
        asked = next(d for d in match.decisions(seat) if any(o["move"].split()[0] == verb for o in d["options"]))
        assert match.submit(seat, asked["id"], line[2:]) is None, line


def run(match, seconds):
    for _ in range(round(seconds * 10)):
        match.tick(0.1)
        if match.autosave:
            match.autosave.wait()
