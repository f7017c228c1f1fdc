"""`python -m tests.pace`: presses and seconds per turn, from four scripted people with a pad each."""

import json
import statistics
from collections import Counter
from dataclasses import replace

from game.app.launch import borrowed_home
from game.engine import events
from game.present.announcer import LETTERS_A_SECOND
from game.scenes.lobby.setup import QUICK_GAME_ROUNDS
from game.scenes.menus.tutorial import LESSONS
from tests.support.driver import Family, Screen, VirtualPad

GAMES = 10
SECONDS_A_PRESS = 3.0
"""An assumption about people; everything else is the game's own clock, with no animation skipped."""


def play(seed):
    screen = Screen(seed)
    screen.setup.rules = replace(screen.setup.rules, round_limit=QUICK_GAME_ROUNDS)
    pads = [VirtualPad(screen) for _ in range(4)]
    pads[0].choose("new")
    for pad in pads[1:]:
        pad.do("confirm")
    for name in "start", "play":
        pads[0].choose(name)
    family, started = Family(screen, pads, seed), screen.seconds
    family.play_until(lambda: screen.scene.name == "count")
    turns = 1 + sum(isinstance(event, events.TurnStarted) for event in screen.match.history.log)
    result = turns, screen.seconds - started, Counter(press.split("-")[0] for press in family.presses)
    screen.close()
    return result


def guided_game_minutes():
    screen = Screen()
    for name in "learn", "pick-0":
        screen.mouse.choose(name)
    family = Family(screen, [screen.mouse])
    family.play_until(lambda: screen.scene.name == "summary")
    screen.close()
    reading = sum(len(json.loads(lesson.read_text("utf-8"))["about"]) for lesson in LESSONS) / LETTERS_A_SECOND
    return (screen.seconds + reading + len(family.presses) * SECONDS_A_PRESS) / 60


def main():
    with borrowed_home():
        games = [play(seed) for seed in range(GAMES)]
        guided = guided_game_minutes()
    turns, seconds = sum(game[0] for game in games), sum(game[1] for game in games)
    presses = sum((game[2] for game in games), Counter())
    per_turn = (seconds + presses.total() * SECONDS_A_PRESS) / turns
    minutes = [(game[1] + game[2].total() * SECONDS_A_PRESS) / 60 for game in games]
    print(
        f"{presses.total() / turns:.2f} presses a turn:",
        {name: round(n / turns, 2) for name, n in presses.most_common()},
    )
    print(f"{seconds / turns:.1f} s a turn on the game's clock, {per_turn:.1f} s with {SECONDS_A_PRESS} s a press")
    print(f"{30 * 60 / (4 * per_turn):.1f} rounds in 30 minutes")
    print(f"A quick game of {QUICK_GAME_ROUNDS} rounds: median {statistics.median(minutes):.0f} minutes")
    print(f"The guided game: {guided:.1f} minutes")


if __name__ == "__main__":
    main()
