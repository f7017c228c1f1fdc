"""A story's choice, and what each option puts at stake, in words and in pictures."""

from dataclasses import replace
from typing import Final, assert_never

from game.engine import cards, steps
from game.engine.cards import AnyEffect, Effects, Story
from game.i18n import _
from game.match import GameView, decisions
from game.questions.answers import answer_for
from game.questions.option_props import option_props
from game.questions.question import Answer, Odds, Picture, Question, StoryChoice
from game.wording.effect_text import chances, effect_text
from game.wording.narration import Narrator

_MOST_PICTURES: Final = 3
_NOTHING: Final = ("things/deckchair",)


def choice(narrator: Narrator, decision: decisions.ChoiceDecision) -> Question:
    choosing = narrator.view.step
    assert isinstance(choosing, steps.Choosing)
    answers = [
        replace(looks, decision=decision["id"], move=option["move"], barred=answer_for(decision, option).barred)
        for option, looks in zip(decision["options"], options_of(narrator, choosing), strict=True)
    ]
    text = _("{name}, choose and get a token!", name=narrator.who(decision["seat"]))
    return Question(decision["id"], decision["seat"], text, tuple(answers), StoryChoice(choosing.story))


def options_of(narrator: Narrator, choosing: steps.Choosing) -> list[Answer]:
    """As everyone sees them, also while a computer chooses. They submit nothing."""
    story, labels = choosing.story, choosing.choice.labels
    props = option_props(story, choosing.choice)
    answers = []
    for number, effects in enumerate(choosing.choice.options):
        odds = _odds(narrator, story, effects)
        certain = tuple(effect for effect in effects if not isinstance(effect, cards.Gamble))
        pictures = _pictures(narrator.view, story, certain)
        answers.append(
            Answer(
                f"choose-{number}",
                narrator.story(labels[number], story) if labels else _("Option {number}", number=number + 1),
                detail=effect_text(narrator, story, effects),
                pictures=pictures if odds else pictures or _NOTHING,
                odds=odds,
                prop=props[number],
                story_line=labels[number] if labels else "",
            )
        )
    return answers


def _odds(narrator: Narrator, story: Story, effects: Effects) -> tuple[Odds, ...]:
    return tuple(
        Odds(each.ways, each.out_of, each.luck, each.text, _pictures(narrator.view, story, each.effects) or _NOTHING)
        for each in chances(narrator, story, effects)
    )


def _pictures(view: GameView, story: Story, effects: Effects) -> tuple[Picture, ...]:
    """For the player on turn."""
    pictures = [picture for effect in effects if (picture := _picture(view, story, effect))]
    return tuple(pictures[:_MOST_PICTURES])


def _picture(view: GameView, story: Story, effect: AnyEffect) -> Picture | None:
    """A gamble within a gamble is dice and a question mark."""
    match effect:
        case cards.Cash() | cards.Repairs():
            return view.shares(story, effect).get(view.turn)
        case cards.Tokens():
            tokens = view.shares(story, effect).get(view.turn, 0)
            return ("+" if tokens > 0 else "-") + " things/token" * min(abs(tokens), _MOST_PICTURES) if tokens else None
        case cards.Each(amount):
            return amount * (len(view.roles) - 1) if story.subject == view.turn else -amount
        case cards.MoveTo("start"):
            return "> squares/start"
        case cards.MoveTo() | cards.MoveBy():
            return "things/footprints"
        case cards.GoToJail() | cards.OpenJail():
            return "squares/jail"
        case cards.SetWeather(weather):
            return f"things/sky-{weather}"
        case cards.SetShip(ship):
            return "things/ship" if ship else "- things/ship"
        case cards.ChangeRent(percent):
            return f"buildings/house {'+' if percent > 100 else '-'} things/coin"
        case cards.ChangeSalary(amount):
            return f"squares/start {'+' if amount > 0 else '-'} things/coin"
        case cards.Gamble() | cards.Choice():
            return "things/dice things/question"
        case cards.Say():
            return None
        case _:
            assert_never(effect)
