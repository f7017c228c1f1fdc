"""What a person is shown, and for how long: the figures on the island, the plates, payments and the start of a turn."""

import pytest
from pygame import Vector2

from game.engine import events
from game.engine.luck import Sky
from game.match import Match
from game.present.presenters.money import ShowPaid
from game.questions.asking import pressing_questions
from game.wording.narration import Narrator
from tests.support import position
from tests.support.matches import match_of, say
from tests.support.phones import FakePhone

RESORT = {"6": "pier", "8": "park", "9": "bare"}
HOTELS = {"37": "hotel", "39": "hotel"}
SINCE = "Since your last turn: +270K in rent from Turtle and +54K from tourists"


def last_in_the_round(*players, **data):
    """Seat 2 is about to land on square 6, and then the round turns."""
    game = position(*players, dice=[[2, 4]], **data)
    game.state.turn = 2
    return game


def before_the_tourists():
    game = last_in_the_round({"deeds": {"6": "pier", "8": "bare", "9": "bare"}}, rules={"tourists": 20})
    game.state.sky = game.state.forecast = Sky("sun", False)
    return game


def seconds_in_the_lead(screen, kind):
    """How long the game waits for the next event of that kind."""
    playback, screen.step = screen.game_screen.playback, 0.02
    screen.wait_until(lambda: any(isinstance(clip.event, kind) for clip in playback.clips))
    start = screen.seconds
    screen.wait_until(lambda: not isinstance(playback.event, kind))
    return screen.seconds - start


def size_of(screen, text):
    screen.app.draw()
    return next(label.block.size for label in screen.app.ui.canvas.labels if label.text == text)


def test_only_the_figures_that_the_next_roll_may_cost_are_on_the_island(screen):
    screen.open(position({"deeds": {"3": "bare"}}, {"deeds": RESORT | HOTELS}))
    screen.wait(0.5)
    texts = set(screen.texts)
    assert {"270", "−200", "140"} <= texts
    assert not {"2000", "4", "220"} & texts  # a rent out of reach, the player's own, and a price out of reach


def test_a_rent_out_of_reach_shows_for_its_lot_and_for_its_owner_when_pointed_at(screen):
    opened = screen.open(position({}, {"deeds": HOTELS}))
    screen.keyboard.do("look")
    for subject, wanted in (("seat", 1), {1500, 2000}), (("square", 39), {2000}):
        screen.scene.look.subject = subject
        screen.wait(0.5)
        assert opened.island.camera.at_rest
        assert {rent for rent in (1500, 2000) if str(rent) in screen.texts} == wanted


def test_larger_text_enlarges_a_rent_on_its_square_and_as_it_is_paid(screen):
    sizes = []
    for screen.app.settings.large_text in False, True:
        opened = screen.open(position({"square": 30, "cash": 3000}, {"deeds": HOTELS}, dice=[[3, 4]]))
        screen.wait(0.5)
        on_its_square = size_of(screen, "1500")
        screen.choose("roll")
        screen.wait_until(lambda opened=opened: isinstance(opened.playback.event, events.Paid))
        screen.wait(1.5)
        sizes.append([on_its_square, size_of(screen, "−1,500K"), size_of(screen, "Hotel: 1,500K to Parrot")])
    assert all(large > 1.33 * usual for usual, large in zip(*sizes, strict=True))


def test_a_plate_shows_the_score_or_the_tokens_held_but_never_both(screen):
    screen.open(position({"tokens": 17, "cash": 1000}))
    for screen.match.show_score, wanted in (True, ["22"]), (False, ["17 held"]):
        assert [text for text in screen.texts if text in ("22", "17", "17 held")] == wanted


@pytest.mark.parametrize(("owner", "least", "most"), [(0, 1.95, 2.1), (1, 0, 0.2)])
def test_a_computers_rent_is_held_only_if_a_person_gets_it(screen, owner, least, most):
    players = [{"deeds": RESORT} if seat == owner else {} for seat in range(2)]
    screen.open(last_in_the_round(*players), [screen.mouse, None, screen.mouse])
    screen.game_screen.seat_computer(2)
    assert least <= seconds_in_the_lead(screen, events.Paid) <= most


def test_a_piers_caption_stays_as_it_was_when_the_ship_comes_in(screen):
    game = last_in_the_round({"deeds": {"16": "pier", "18": "bare", "19": "bare"}}, {}, {"square": 10})
    game.state.sky, game.state.forecast = Sky("sun", False), Sky("sun", True)
    playback, screen.step = screen.open(game).playback, 0.02
    screen.choose("roll")
    screen.wait_until(lambda: playback.view.sky.ship)
    assert [text for text in screen.texts if text.startswith("Pier")] == ["Pier with no ship: 550K to Crab"]


def test_a_rent_that_is_collected_under_another_sky_is_not_put_down_to_todays():
    game = position({"deeds": RESORT})
    game.state.sky = Sky("sun", True)
    narrator = Narrator(match_of(game).game_view, ["Mia", "Leo", "Kai"])
    assert narrator.caption(events.Paid(1, 0, 270, "rent", 6)) == "Pier: 270K to Mia"


def test_the_tourists_pay_in_one_gesture_with_one_sum_for_each_player(screen):
    others = {"deeds": {"16": "restaurant", "18": "park", "19": "bare"}}
    game = last_in_the_round({"deeds": RESORT}, others, rules={"tourists": 20})
    playback = screen.open(game).playback
    screen.choose("roll")
    assert seconds_in_the_lead(screen, events.TouristsArrived) < 0.4
    paid = [event for event in screen.match.history.log if getattr(event, "why", "") == "tourists"]
    sums = [sum(each.amount for each in paid if each.payee == seat) for seat in (0, 1)]
    assert len(paid) == 4 and {f"+{amount}K" for amount in sums} <= set(screen.texts)
    assert not [clip for clip in playback.clips if isinstance(clip, ShowPaid) and clip.event in paid]


@pytest.mark.parametrize("large_text", [False, True])
def test_flying_money_never_covers_a_plate(screen, monkeypatch, large_text):
    screen.app.settings.large_text = large_text
    game = position(
        {"square": 7, "cash": 3000}, {"deeds": {"11": "hotel", "13": "hotel", "14": "hotel"}}, dice=[[3, 4]]
    )
    opened, canvas, tops = screen.open(game), screen.app.ui.canvas, []
    image = canvas.image

    def note(name, centre, size, **looks):
        if name in ("things/coin", "island/banknote"):
            tops.append(Vector2(centre).y - size / 2)
        image(name, centre, size, **looks)

    monkeypatch.setattr(canvas, "image", note)
    screen.choose("roll")
    screen.wait_until(lambda: opened.idle)
    assert len(tops) > 50 and min(tops) >= opened.panels.boxes[1].bottom


def test_a_turn_opens_with_what_has_happened_on_the_tv_and_on_a_phone(screen):
    phone = FakePhone(screen)
    screen.open(before_the_tourists(), [phone, screen.mouse, screen.mouse])
    screen.choose("roll")
    phone.until(lambda: phone.find("roll"))
    assert SINCE in screen.texts and SINCE in [block.get("text") for block in phone.page["dock"]]


def test_the_line_that_opens_a_turn_outlasts_a_save_and_an_undo():
    match = match_of(before_the_tourists())
    say(match, "2 roll", "0 build 8 house", "0 undo")
    for each in match, Match.resume(match.record()):
        assert pressing_questions(each, 0)[0].opening == SINCE


def test_a_turn_opens_with_nothing_from_the_players_own_last_turn():
    match = match_of(position({}, {"deeds": RESORT}, dice=[[2, 4], [4, 6], [4, 6]]))
    say(match, "0 roll")
    assert pressing_questions(match, 1)[0].opening == "So far: +270K in rent from Crab"
    say(match, "1 roll", "2 roll")
    assert pressing_questions(match, 0)[0].opening == ""
