"""Tastes, manners and remarks."""

from itertools import pairwise
from typing import get_args

import pytest

from game.bots import LEVELS, TASTE_OF_PIECE, TASTES, Bot
from game.engine import events, moves
from game.engine.board import PARK
from game.engine.luck import Sky
from game.match import GameView
from game.storage.records import Piece
from game.wording.rivals import RIVALS, Occasion, remark
from tests.support import play, position


def test_each_piece_has_its_own_taste_name_and_lines():
    assert set(TASTE_OF_PIECE) == set(RIVALS) == set(get_args(Piece))
    assert set(TASTE_OF_PIECE.values()) == set(TASTES)
    lines = {rival.lines[occasion] for rival in RIVALS.values() for occasion in get_args(Occasion)}
    assert len(lines) == len(RIVALS) * len(get_args(Occasion))


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("taste", "kind"), [("gambler", "casino"), ("sailor", "pier"), ("parks", "park")])
def test_a_taste_tips_a_close_choice_of_building(level, taste, kind):
    game = position({"deeds": {"1": "bare"}}, rules={"lone_attractions": True, "rich_attractions": True})
    game.state.stock["park"] = 3 * (kind == "park")
    assert Bot(level, 0, 0, taste=taste).decide(game) == moves.Build(0, 1, kind)


def rounds_with_offers(level, people):
    game = position(
        {"cash": 3000, "deeds": {"16": "bare", "18": "bare", "37": "bare"}},
        {"cash": 100, "deeds": {"19": "bare", "39": "bare"}},
    )
    bot, rounds = Bot(level, 0, 0), []
    bot.know_people(people)
    for game.state.round in range(1, 31):
        game.state.turn_number = 2 * game.state.round
        if isinstance(move := bot.decide(game), moves.Offer) and move.to == 1:
            game.play(move)
            bot.observe(game, play(game, "1 refuse"))
            rounds.append(game.state.round)
    return rounds


@pytest.mark.parametrize("level", LEVELS)
def test_after_two_refusals_a_person_is_left_alone_for_a_while(level):
    rounds = rounds_with_offers(level, people=[1])
    assert len(rounds) > 2
    assert all(later - earlier > 6 for earlier, later in pairwise(rounds[1:]))


def view_of(*players):
    return GameView.of(position(*players).state)


def test_a_remark_fits_the_event_and_the_seat():
    view = view_of({"deeds": {"37": "casino", "39": "bare"}})
    built, rent = events.LevelChanged(37, 0, view.level[37]), events.Paid(1, 0, 500, "rent", 37)
    assert remark("octopus", 0, built, view, 0) == "Eight arms, and all on the wheel!"
    assert remark("octopus", 1, built, view, 0) is remark("crab", 0, built, view, 0) is None
    assert [remark("parrot", seat, rent, view, 0) for seat in range(3)] == [
        "No discounts today!",
        "Could we say half?",
        None,
    ]
    assert remark("parrot", 0, events.Paid(1, 0, 8, "rent", 1), view, 0) is None
    assert remark("parrot", 0, rent, view, 2) == "Thank you kindly!"


@pytest.mark.parametrize(("cash", "said"), [(600, "There go my savings."), (1500, "Could we say half?"), (9000, None)])
def test_a_complaint_is_in_proportion_to_the_payers_cash(cash, said):
    view = view_of({"deeds": {"39": "bare"}}, {"cash": cash})
    assert remark("parrot", 1, events.Paid(1, 0, 500, "rent", 39), view, 2) == said


@pytest.mark.parametrize(
    ("piece", "level", "said"),
    [
        ("crab", "pier", "Harbour dues, if you please."),
        ("crab", "casino", "Thank you kindly!"),
        ("turtle", "casino", "Do wipe your feet, dear."),
        ("turtle", "park", "Thank you kindly!"),
    ],
)
def test_a_landlord_speaks_of_what_stands_there(piece, level, said):
    view = view_of({"deeds": {"37": level, "39": "bare"}})
    assert remark(piece, 0, events.Paid(1, 0, 500, "rent", 37), view, 0) == said


@pytest.mark.parametrize(
    ("weather", "said"), [("sun", "Just what I like."), ("cloud", "A park! Now all we need is sun.")]
)
def test_nobody_wishes_for_sun_in_the_sun(weather, said):
    view = view_of({"deeds": {"37": "bare", "39": "bare"}}).in_steady_weather(Sky(weather))
    assert remark("pineapple", 0, events.LevelChanged(37, 0, PARK), view, 0) == said


def test_only_a_seller_cries_sold_and_a_debt_is_no_pleasure():
    view, sale = view_of({"deeds": {"39": "bare"}}), moves.Offer(0, 1, moves.Bundle((39,)), moves.Bundle(cash=500))
    said = [remark("parrot", seat, events.OfferAnswered(sale, False, True), view, 0) for seat in (0, 1)]
    assert said == ["Sold! Sold! Sold!", "A pleasure doing business."]
    for accepted in True, False:
        assert remark("parrot", 0, events.OfferAnswered(sale, True, accepted), view, 0) is None
