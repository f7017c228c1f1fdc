"""python -m tools.sound [music|effects|voice|retake|check]"""

import argparse

from game.i18n import LANGUAGES
from tools.sound.cast import read_cast
from tools.sound.effects import build_effects
from tools.sound.listen import check_words
from tools.sound.measure import check_levels
from tools.sound.music import build_music
from tools.sound.retake import retake_misheard
from tools.sound.script import ANCHOR, HOST
from tools.sound.voice import build_voice, choose_voices

STEPS = ("music", "effects", "voice", "retake", "check")


def check(languages: list[str]) -> None:
    faults = check_levels()
    for language in languages:
        check_words(language)
    if faults:
        raise SystemExit("\n".join(faults))


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description="Rebuild or check the game's audio.")
    parser.add_argument("step", nargs="?", choices=STEPS, help="all of them, if none is named")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one (default: every recorded language)")
    parser.add_argument("--voice", metavar="NAME", help="both speakers' voice: a Piper voice's name, or its .onnx file")
    parser.add_argument("--anchor", metavar="NAME", help="a voice of her own for the news anchor")
    parser.add_argument("--since", metavar="COMMIT", help="retake only the clips that this commit lacks")
    parser.add_argument("--only", nargs="+", default=[], metavar="NAME", help="render only these themes or effects")
    arguments = parser.parse_args()
    if arguments.only and arguments.step not in ("music", "effects"):
        parser.error("--only goes with the step music or effects")
    if (arguments.voice or arguments.anchor) and not (arguments.step == "voice" and arguments.language):
        parser.error("--voice and --anchor go with the step voice, and need --language")
    if arguments.language and arguments.language not in read_cast() and not arguments.voice:
        parser.error(f"{arguments.language} is not recorded yet: run voice with --voice NAME")
    return arguments


def main() -> None:
    arguments = read_arguments()
    named = {HOST: arguments.voice, ANCHOR: arguments.anchor or arguments.voice}
    if voices := {speaker: name for speaker, name in named.items() if name}:
        choose_voices(arguments.language, voices)
    steps = [arguments.step] if arguments.step else STEPS
    languages = [arguments.language] if arguments.language else list(read_cast())
    if "music" in steps:
        build_music(arguments.only)
    if "effects" in steps:
        build_effects(arguments.only)
    for language in languages:
        if "voice" in steps:
            build_voice(language)
        if "retake" in steps:
            retake_misheard(language, arguments.since)
    if "check" in steps:
        check(languages)


if __name__ == "__main__":
    main()
