"""The prop that stands for each option of a story, found in the story's own scenes."""

import re
from typing import Final

from game.engine import cards
from game.engine.cards import Effects, Story
from game.storage.decks import script_of
from game.storage.story_scenes import OPENING, PLAYERS, Script

_NO_PROPS: Final = (*PLAYERS, "things/coin", "things/token", "things/arrow", "things/question")
"""An option shows what it pays in these pictures, so one more of them would be miscounted."""


def option_props(story: Story, choice: cards.Choice) -> list[str]:
    """For each option, a prop that tells it from the others, or "" where a guess could mislead.

    It is one that only its label names, or one from the opening scene that only it is certain to show again.
    The first kind comes first if the option is certain to show it.
    """
    script = script_of(story)
    cast = [prop for line in script for prop in _cast(script, line)]
    labels = choice.labels or [""] * len(choice.options)
    named = _only_in_one([[prop for prop in cast if _is_named(prop, label)] for label in labels])
    certain = [_certain_props(script, effects) for effects in choice.options]
    found = []
    for its_named, its_certain, its_alone in zip(named, certain, _only_in_one(certain), strict=True):
        again = [prop for prop in its_alone if prop in _cast(script, OPENING)]
        best_first = [*(prop for prop in its_named if prop in its_certain), *again, *its_named]
        found.append(next((prop for prop in best_first if prop not in found), ""))
    return found


def _is_named(prop: str, words: str) -> bool:
    """By the last word of its name, so that the "green-ice-cream" is named by "ice creams"."""
    noun = re.split("[/-]", prop)[-1]
    return not {noun, f"{noun}s"}.isdisjoint(re.findall(r"\w+", words.lower()))


def _only_in_one(lists: list[list[str]]) -> list[list[str]]:
    return [[prop for prop in props if sum(prop in each for each in lists) == 1] for props in lists]


def _cast(script: Script, line: str) -> list[str]:
    return [actor.art for actor in script[line].cast if actor.art not in _NO_PROPS] if line in script else []


def _certain_props(script: Script, effects: Effects) -> list[str]:
    props = []
    for effect in effects:
        if isinstance(effect, cards.Say):
            props += _cast(script, effect.line)
        elif isinstance(effect, cards.Gamble):
            first, *others = (_certain_props(script, outcome) for outcome in effect.outcomes)
            props += [prop for prop in first if all(prop in other for other in others)]
    return props
