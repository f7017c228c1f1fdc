"""Corners of the rules that the scenario cases leave out."""

import csv
from dataclasses import replace

import pytest

from game.engine import Game, cards, events
from game.engine.board import LEVEL_NAMES
from game.engine.rules.drawing import draw_card
from game.engine.rules.rent import rent
from tests.support import TESTS, island, play, position, refusal

BROWN = {"1": "bare", "3": "bare"}


def test_the_map_holds_the_rulebooks_board():
    with (TESTS / "board.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == island().board.size
    for row, square in zip(rows, island().board.squares, strict=True):
        words = square.kind, square.group, square.name, square.name_in("nb")
        assert words == (row["kind"], row["group"], row["name_en"], row["name_nb"])
        for figure in "price", "mortgage", "house", "tokens_mortgaged":
            assert getattr(square, figure) == int(row[figure] or 0)
        if square.kind == "site":
            assert square.rents == tuple(int(row[f"rent{level}"]) for level in range(6))
            columns = [f"tokens{level}" if level < 6 else f"tokens_{LEVEL_NAMES[level]}" for level in range(10)]
            assert square.tokens == tuple(int(row[column]) for column in columns)


@pytest.mark.parametrize(
    ("player", "move", "reason"),
    [
        ({"deeds": {"1": "bare"}}, "0 build 1 house", "group_incomplete"),
        ({"deeds": {"1": "bare", "3": "mortgaged"}}, "0 build 1 house", "group_mortgaged"),
        ({"deeds": {"1": "1", "3": "bare"}}, "0 build 1 house", "build_evenly"),
        ({"deeds": {"1": "1", "3": "bare"}}, "0 build 1 park", "needs_bare_site"),
        ({"deeds": {"1": "4", "3": "park"}}, "0 build 1 hotel", "needs_four_houses"),
        ({"deeds": {"1": "4", "3": "4"}}, "0 build 1 house", "site_full"),
        ({"deeds": {"1": "4", "3": "hotel"}}, "0 sell 1", "sell_evenly"),
        ({"deeds": {"1": "4", "3": "4"}}, "0 sell 1 all", "not_a_hotel"),
        ({"deeds": BROWN, "cash": 49}, "0 build 1 house", "cash"),
        ({"deeds": BROWN}, "0 offer 1 1 1501K", "their_cash"),
        ({"deeds": BROWN}, "0 offer 0 1 -", "trade_with_self"),
        ({"deeds": BROWN}, "0 mortgage -39", "no_such_square"),
        ({}, "-1 finish", "no_such_seat"),
        ({}, "0 tokens 1", "not_artist"),
    ],
)
def test_a_refusal_says_why(player, move, reason):
    assert refusal(position(player), move) == reason


def test_a_refusal_about_money_gives_the_figures():
    game = position({"cash": 10, "deeds": {"5": "bare", "15": "bare"}}, dice=[[2, 2]])
    play(game, "0 roll")
    with pytest.raises(ValueError, match=r"has 210, needs 200"):
        play(game, "0 bankrupt")


def test_each_noted_rent_is_its_own_debt():
    rules = {"ask_for_rent": True}
    game = position({"cash": 10}, {"deeds": {"6": "bare", "9": "bare"}}, dice=[[3, 3], [2, 1]], rules=rules)
    play(game, "0 roll", "0 roll", "1 collect")
    assert (game.state.cash[:2], game.step.waiting, game.step.amount) == ([4, 1506], "debt", 8)


def test_effects_after_a_move_wait_for_the_landing():
    game = position({}, dice=[[3, 4]], events=[[{"move_to": 39}, {"cash": 100}]])
    play(game, "0 roll")
    assert (game.step.waiting, game.state.cash[0]) == ("buy", 1500)
    play(game, "0 buy")
    assert game.state.cash[0] == 1200


def test_a_lasting_effect_holds_for_a_round():
    game = position({}, {"deeds": {"5": "bare"}}, dice=[[3, 4], [4, 6], [4, 6], [2, 1]], events=[[{"rent": 200}]])
    rents = []
    for seat in 0, 1, 2, 0:
        play(game, f"{seat} roll")
        rents.append(rent(game.state, 5))
    assert rents == [50, 50, 50, 25]


def drawn(deck, count):
    game = Game.new(island().board, {"news": deck}, 3, seed=4)
    for _ in range(count):
        draw_card(game.state, "news")
    return [event.story.card.id for event in game.state.events if isinstance(event, events.CardDrawn)]


GIFT = cards.Card("gift", (cards.Cash(10),))


def test_no_card_repeats_while_another_applies_and_none_is_drawn_that_does_nothing():
    idle = cards.Card("idle", (cards.SetWeather("sun"), cards.Tokens(-1), cards.Repairs(1, 1, 1)))
    ids = drawn((idle, *(replace(GIFT, id=name) for name in "abcde")), 15)
    assert [sorted(ids[start : start + 5]) for start in (0, 5, 10)] == [list("abcde")] * 3


def test_a_sequel_only_follows_its_opener():
    ids = drawn((replace(GIFT, id="two", after="one"), replace(GIFT, id="one"), GIFT), 12)
    assert [name for name in ids if name != "gift"] == ["one", "two"] * 4


def test_a_copy_with_a_seed_forgets_the_luck_to_come():
    game = position(dice=[[6, 6]] * 20)
    rolls = {(event.first, event.second) for seed in range(20) for event in play(game.copy(seed), "0 roll")[:1]}
    assert len(rolls) > 5
