"""python -m tools.sound [music|effects|voice|retake|check]"""

import argparse
from collections.abc import Callable
from functools import partial

from tools.sound.effects import build_effects
from tools.sound.listen import check_words
from tools.sound.measure import check_levels
from tools.sound.music import build_music
from tools.sound.retake import retake_misheard
from tools.sound.voice import build_voice


def check() -> None:
    faults = check_levels()
    check_words()
    if faults:
        raise SystemExit("\n".join(faults))


def main() -> None:
    steps: dict[str, Callable[[], None]] = {
        "music": build_music,
        "effects": build_effects,
        "voice": build_voice,
        "retake": retake_misheard,
        "check": check,
    }
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description="Rebuild or check the game's audio.")
    parser.add_argument("step", nargs="?", choices=steps, help="all of them, if none is named")
    parser.add_argument("--since", metavar="COMMIT", help="retake only the clips that this commit lacks")
    arguments = parser.parse_args()
    chosen = arguments.step
    steps["retake"] = partial(retake_misheard, arguments.since)
    for name in [chosen] if chosen else steps:
        steps[name]()


if __name__ == "__main__":
    main()
