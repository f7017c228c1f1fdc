"""Events as clips."""

from typing import get_args

from game.engine import AnyEvent, events
from game.present.presenters.by_event import PRESENTERS
from tests.support import position


def test_every_event_has_a_presenter():
    assert set(get_args(AnyEvent)) <= set(PRESENTERS)


def test_a_payment_plays_out_while_the_next_dice_are_in_the_air(screen):
    game = position({}, {"deeds": {"9": "bare"}}, dice=[[4, 5], [4, 6]])
    playback = screen.open(game, [screen.mouse, None, None]).playback
    screen.mouse.choose("roll")
    screen.wait_until(lambda: playback.event == events.Rolled(1, 4, 6))
    assert any(isinstance(clip.event, events.Paid) for clip in playback.clips)
