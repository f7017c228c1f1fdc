"""Choosing where to go after a roll, on the TV and on a phone."""

from itertools import combinations

import pygame
import pytest

from game.bots import advise
from game.match import GameView, Match
from game.present.island.geometry.label_places import place_labels
from game.present.island.geometry.layout import layout_of
from game.questions.asking import pressing_questions
from game.ui.theme import SAFE
from game.wording.advice_text import advice_text
from game.wording.narration import Narrator
from tests.support import FORKS, island, play, position
from tests.support.driver import VirtualPad
from tests.support.matches import match_of, say
from tests.support.phones import FakePhone

ORANGE = {"16": "2", "18": "2", "19": "2"}


def with_a_ticket(**data):
    player = {"square": 11, "deeds": {"11": "bare", "13": "bare"}}
    return position(player, {"deeds": ORANGE | {"15": "bare"}}, **{"rules": {"tickets": 1}, "dice": [[4, 3]]} | data)


def roll(screen, hands):
    screen.open(with_a_ticket(), [hands, None, None])
    hands.choose("roll")
    screen.wait_for("go-18")


def answers_of(match):
    return pressing_questions(match, 0)[0].answers


def test_each_square_says_what_would_happen_there():
    match = match_of(with_a_ticket())
    say(match, "0 roll")
    assert [(answer.label, answer.icon) for answer in answers_of(match)] == [
        ("Pay Parrot 200K", ""),
        ("Pay Parrot 25K", "things/ticket"),
        ("Buy 160K", "things/ticket"),
    ]
    assert "completes your group" in answers_of(match)[2].detail


def test_one_press_goes_the_whole_roll_and_keeps_the_ticket(screen):
    pad = VirtualPad(screen)
    roll(screen, pad)
    pad.do("confirm")
    assert (screen.state.square[0], screen.state.tickets[0]) == (18, 1)


@pytest.mark.parametrize("direction", ["left", "right"])
def test_one_direction_comes_round_to_every_square(screen, direction):
    pad = VirtualPad(screen)
    roll(screen, pad)
    seen = []
    for _ in range(3):
        pad.do(direction)
        seen.append(screen.scene.controls.focused(pad.device).id)
    assert sorted(seen) == ["go-14", "go-15", "go-18"] and seen[-1] == "go-18"


def test_a_click_on_the_square_itself_goes_there(screen):
    roll(screen, screen.mouse)
    screen.wait(1)
    screen.mouse.click(screen.game_screen.island.spot_of(14))
    assert (screen.state.square[0], screen.state.tickets[0]) == (14, 0)


def test_another_players_pad_cannot_choose(screen):
    mine, theirs = VirtualPad(screen), VirtualPad(screen)
    screen.open(with_a_ticket(), [mine, theirs, None])
    mine.choose("roll")
    screen.wait_for("go-18")
    theirs.do("confirm")
    assert screen.match.game.step.waiting == "route"


def test_taking_the_choice_back_returns_the_ticket_and_the_question(screen):
    pad = VirtualPad(screen)
    roll(screen, pad)
    pad.choose("go-14")
    screen.wait_for("buy")
    pad.do("undo")
    screen.wait_for("go-14")
    assert (screen.state.square[0], screen.state.tickets[0]) == (11, 1)


def test_a_continued_game_asks_the_same():
    match = match_of(with_a_ticket())
    say(match, "0 roll")
    again = Match.resume(match.record())
    assert [answer.label for answer in answers_of(again)] == [answer.label for answer in answers_of(match)]


@pytest.mark.parametrize("junior", [False, True])
def test_a_phone_offers_every_square_however_many(screen, junior):
    screen.setup.junior = junior
    phone = FakePhone(screen)
    game = position({"square": 4}, roads=FORKS, rules={"tickets": 1}, dice=[[2, 3]])
    play(game, "0 roll")
    screen.open(game, [phone, None, None])
    phone.tap("go-35")
    assert screen.match.history.moves[0] == "0 go 35"


@pytest.mark.parametrize("dice", [(2, 1), (4, 3), (6, 5)])
@pytest.mark.parametrize("size", [(420, 68), (203, 238)], ids=["label", "junior's card"])
def test_labels_never_cover_each_other_or_a_square_on_offer(dice, size):
    layout, track = layout_of(island()), island().board.track
    for origin in range(island().board.size):
        path = track.walk(origin, sum(dice))
        squares = [path[steps - 1] for steps in (sum(dice), *dice)]
        labels = tuple((square, size) for square in squares)
        boxes = place_labels(layout, labels, frozenset(path), frozenset([origin]))
        assert all(SAFE.contains(box) for box in boxes)
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
        assert not any(box.colliderect(layout.track.boxes[square]) for box in boxes for square in squares)


def test_an_attraction_is_upgraded_in_the_build_scene(screen):
    pad = VirtualPad(screen)
    screen.open(position({"deeds": {"11": "pier"}}, rules={"lone_attractions": True, "upgrades": True}), [pad])
    pad.choose("build")
    screen.wait_for("Upgrade")
    pad.choose("Upgrade")
    assert any("Pier II on" in text for text in screen.texts)
    pad.choose("confirm")
    screen.wait_for("roll")
    assert (screen.state.upgrades[11], screen.state.cash[0]) == (1, 1000)


def test_pointing_at_a_square_shows_its_route_before_a_click_takes_it(screen):
    roll(screen, screen.mouse)
    screen.wait(1)
    spot = screen.app.ui.canvas.pixel(screen.game_screen.island.spot_of(14))
    pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=spot))
    screen.wait(0.2)
    assert any("completes your group" in text for text in screen.texts)


def test_looking_around_keeps_the_choice_and_is_only_for_the_one_who_chooses(screen):
    mine, theirs = VirtualPad(screen), VirtualPad(screen)
    screen.open(with_a_ticket(), [mine, theirs, None])
    mine.choose("roll")
    screen.wait_for("go-18")
    mine.do("left")
    chosen = screen.scene.controls.focused(mine.device).id
    theirs.do("look")
    assert screen.scene.look is None and chosen != "go-18"
    mine.do("look")
    screen.wait(1)
    assert not screen.find("go-18")
    mine.do("back")
    screen.wait_for("go-18")
    assert screen.scene.controls.focused(mine.device).id == chosen


def test_a_computer_that_spends_a_ticket_is_said_to(screen):
    screen.open(with_a_ticket(), [None, screen.mouse, None])
    screen.wait_until(lambda: "Crab spends a ticket" in screen.texts, 10)
    assert screen.state.tickets[0] == 0


def test_the_coach_says_how_far_to_go_and_that_it_takes_a_ticket():
    game = with_a_ticket()
    play(game, "0 roll")
    move, _reason = advice_text(Narrator(GameView.of(game.state), "ABC"), advise(game, 0))
    assert move == "Spend a ticket, and go 3 steps to Orchid Gardens."
