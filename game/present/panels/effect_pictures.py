"""What an option of a story puts at stake, in pictures."""

from typing import assert_never

from pygame import FRect

from game.engine import State, cards
from game.engine.cards import AnyEffect, Effects, Story
from game.engine.rules.targets import shares
from game.present.panels.picture_words import draw_coins, draw_rebus
from game.ui.canvas import Canvas
from game.ui.glyphs import draw_symbol
from game.ui.layout import columns, inset
from game.ui.theme import BRICK, JUNGLE

_MOST = 3


def draw_amount(canvas: Canvas, amount: int, box: FRect) -> None:
    """A pile that is gained or lost."""
    sign = min(box.w * 0.3, box.h * 0.5)
    colour = JUNGLE if amount > 0 else BRICK
    draw_symbol(
        canvas, "plus" if amount > 0 else "minus", (box.x + sign / 2, box.bottom - box.h * 0.3), colour, sign / 26
    )
    draw_coins(canvas, abs(amount), inset(box, sign))


def draw_effects(canvas: Canvas, state: State, story: Story, effects: Effects, box: FRect) -> None:
    """For the player on turn. A gamble is dice and a question mark."""
    shown = [picture for effect in effects if (picture := _picture(state, story, effect))][:_MOST] or [
        "things/deckchair"
    ]
    for picture, cell in zip(shown, columns(box, len(shown), 10, box.h * 1.9), strict=True):
        if isinstance(picture, int):
            draw_amount(canvas, picture, cell)
        else:
            draw_rebus(canvas, picture, cell)


def _picture(state: State, story: Story, effect: AnyEffect) -> int | str | None:
    """An amount of cash, or a rebus."""
    match effect:
        case cards.Cash() | cards.Repairs():
            return shares(state, story, effect).get(state.turn)
        case cards.Tokens():
            tokens = shares(state, story, effect).get(state.turn, 0)
            return ("+" if tokens > 0 else "-") + " things/token" * min(abs(tokens), _MOST) if tokens else None
        case cards.Each(amount):
            return amount * (len(state.roles) - 1) if story.subject == state.turn else -amount
        case cards.MoveTo() | cards.MoveBy():
            return "squares/scooter >"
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
