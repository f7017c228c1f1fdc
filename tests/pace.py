"""`python -m tests.pace [GAMES [WAY...]]`: how long each way takes, and how long a person waits, from scripted play."""

import statistics
import sys
from collections import Counter
from itertools import chain, pairwise

from game.app.launch import borrowed_home
from game.engine import events
from game.present.announcer import LETTERS_A_SECOND
from game.storage.islands import load_island
from game.storage.ways import load_ways
from game.voyage.challenge import OnTheBoard
from game.voyage.files import shipped_challenges
from tests.support.driver import Family, Screen, VirtualPad
from tests.support.voyage import make_moves, set_sail, to_chart, to_result

SECONDS_A_PRESS = 3.0
"""An assumption about people; everything else is the game's own clock, with no animation skipped."""
LONGEST_CLASSIC = 60
"""Scripted people never trade, so a Classic game of theirs may not end; it is stopped after so many rounds."""
_ORDINARY = (events.TurnStarted, events.Rolled, events.Moved, events.Paid, events.TokensChanged, events.DeedMoved)


def sit_down(way, seed, people):
    screen = Screen(seed)
    screen.setup.island_given = False
    pads = [VirtualPad(screen) for _ in range(people)]
    screen.to_lobby(pads[0], way)
    for pad in pads[1:]:
        pad.do("confirm")
    for _ in range(4 - people):
        pads[0].choose("add-computer")
    screen.start(pads[0])
    screen.match.last_round = LONGEST_CLASSIC
    return screen, Family(screen, pads, seed)


def has_a_choice(screen):
    return any(control.owner is not None and control.focusable for control in screen.scene.controls.all)


def four_people(way, seed):
    """Turns, seconds and presses. Time in which someone could press is replaced by SECONDS_A_PRESS for each."""
    screen, family = sit_down(way, seed, 4)
    watched = Counter()
    screen.after_frame = lambda dt: watched.update({has_a_choice(screen): dt})
    family.play_until(lambda: screen.scene.name == "count")
    turns = screen.state.turn_number
    screen.close()
    return turns, watched[False] + len(family.presses) * SECONDS_A_PRESS, len(family.presses)


def one_person(way, seed):
    """Each wait from the end of the person's turn to their next, less the time that they have something to press;
    and the length of each computer's ordinary turn: one roll, and then at most a purchase or a rent under 200K;
    and the seconds of each musical theme."""
    screen, family = sit_down(way, seed, 1)
    turns, themes = [], Counter()

    def note(dt):
        themes[screen.app.scenes.base.theme()] += dt
        seat = screen.game_screen.playback.view.turn
        if not turns or turns[-1][0] != seat:
            turns.append([seat, 0.0])
        turns[-1][1] += 0 if has_a_choice(screen) or screen.scene.name == "beach" else dt

    screen.after_frame, screen.step = note, 1 / 30
    family.play_until(lambda: screen.scene.name == "count")
    happened = [[]]
    for event in screen.match.history.log:
        happened += [[]] if isinstance(event, events.TurnStarted) else []
        happened[-1].append(event)
    screen.close()
    own = [place for place, (seat, _) in enumerate(turns) if seat == 0]
    waits = [sum(seconds for _, seconds in turns[last + 1 : next]) for last, next in pairwise(own)]
    ordinary = [
        seconds
        for (seat, seconds), turn in list(zip(turns, happened, strict=False))[1:-1]
        if seat and sum(isinstance(event, events.Rolled) for event in turn) == 1 and all(map(_is_ordinary, turn))
    ]
    return waits, ordinary, [themes]


def _is_ordinary(event):
    return isinstance(event, _ORDINARY) and not (getattr(event, "why", "") == "rent" and event.amount >= 200)


def challenge_minutes(challenge):
    """One try, by the stored solution, from its sheet to its stars."""
    screen, moves = Screen(), challenge.play.solution
    to_chart(screen, screen.mouse)
    began = screen.seconds
    set_sail(screen, screen.mouse, challenge.id)
    make_moves(screen, screen.mouse, moves)
    to_result(screen, screen.mouse)
    screen.close()
    words = " ".join([challenge.goal, challenge.rival.says, *(tip.say for tip in challenge.play.tips)])
    return (screen.seconds - began + len(words) / LETTERS_A_SECOND + len(moves) * SECONDS_A_PRESS) / 60


def spread(samples):
    return f"median {statistics.median(samples):.1f} s, 95th percentile {statistics.quantiles(samples, n=20)[-1]:.1f} s"


def main(games=6, *ways):
    games = int(games)
    for way in ways or load_ways():
        with borrowed_home():
            played = [four_people(way, seed) for seed in range(games)]
            waits, ordinary, themes = (
                [*chain(*each)] for each in zip(*(one_person(way, seed) for seed in range(games)), strict=True)
            )
        turns, seconds, presses = map(sum, zip(*played, strict=True))
        minutes = [game[1] / 60 for game in played]
        print(
            f"{way}, four people: median {statistics.median(minutes):.0f} minutes",
            f"({min(minutes):.0f} to {max(minutes):.0f}),",
            f"{seconds / turns:.1f} s and {presses / turns:.1f} presses a turn",
        )
        on_its_island = load_island(load_ways()[way].map_file).character.suited(load_ways()[way])
        if limit := on_its_island.rules.round_limit:
            print(f"  all {limit} rounds at that pace: {4 * limit * seconds / turns / 60:.0f} minutes")
        print(f"  one person with three computers waits: {spread(waits)}, of {len(waits)}")
        music = sum(themes, Counter())
        print(f"  the tense music plays {music['tension'] / music.total():.0%} of that person's games")
        print(f"  a computer's ordinary turn: {spread(ordinary)}", flush=True)
    for challenge in shipped_challenges():
        if isinstance(challenge.play, OnTheBoard):
            with borrowed_home():
                print(f"{challenge.id}: {challenge_minutes(challenge):.1f} minutes")


if __name__ == "__main__":
    main(*sys.argv[1:])
