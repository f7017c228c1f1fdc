"""The cheap tricks that work on computer players in this genre, tried by seat 0 on seat 1."""

from itertools import product

import pytest

from game.bots import Bot
from game.engine import moves, steps
from game.engine.moves import Bundle, Offer
from tests.support import island, play, position

SQUARES = island().board.squares
GROUPS = island().board.groups


@pytest.fixture(params=["normal", "hard"])
def bot(request):
    return Bot(request.param, 1, seed=0)


def deeds(*squares, condition="bare"):
    return {str(square): condition for square in squares}


def accepts(bot, game, give, get):
    """Makes the offer, and keeps any mortgages that change hands."""
    bot.observe(game, game.play(Offer(0, 1, give, get)))
    answer = bot.decide(game)
    bot.observe(game, game.play(answer))
    while isinstance(game.step, steps.Interest):
        game.play(moves.Keep(game.waiting_for[0], game.step.deeds[0]))
    return isinstance(answer, moves.Accept)


@pytest.mark.parametrize("group", GROUPS)
@pytest.mark.parametrize("cash", [0, 400, 1500])
def test_the_last_site_of_a_group_is_not_sold_for_its_list_price(bot, group, cash):
    *mine, last = GROUPS[group]
    game = position({"deeds": deeds(*mine)}, {"deeds": deeds(last), "cash": cash})
    assert not accepts(bot, game, Bundle(cash=SQUARES[last].price), Bundle((last,)))
    assert bot.objection == "completes_group"


def test_a_cheap_group_is_not_swapped_for_a_dear_one(bot):
    game = position({"deeds": deeds(1, 37)}, {"deeds": deeds(3, 39)})
    assert not accepts(bot, game, Bundle((1,)), Bundle((39,)))


@pytest.mark.parametrize("dumped", [(1,), (6, 11), (21, 26, 5), (39,)])
def test_mortgaged_deeds_cannot_be_dumped_at_their_list_price(bot, dumped):
    game = position({"deeds": deeds(*dumped, condition="mortgaged")}, {})
    assert not accepts(bot, game, Bundle(dumped), Bundle(cash=sum(SQUARES[deed].price for deed in dumped)))
    assert bot.objection == "mortgaged"


def test_mortgaged_deeds_do_not_buy_a_good_one(bot):
    game = position({"deeds": deeds(1, 6, 11, condition="mortgaged")}, {"deeds": deeds(34)})
    assert not accepts(bot, game, Bundle((1, 6, 11)), Bundle((34,)))


@pytest.mark.parametrize("deed", [1, 14, 24, 39])
def test_bidding_it_up_leaves_the_trickster_with_the_bill(bot, deed):
    game = position({"square": (deed - 5) % 40, "cash": 5000}, {}, dice=[[2, 3]])
    play(game, "0 roll", "0 decline", "2 pass")
    highest = 0
    while isinstance(move := bot.decide(game), moves.Bid):
        game.play(move)
        highest = move.amount
        game.play(moves.Bid(0, highest + 1))
    game.play(move)
    assert game.state.owner[deed] == 0
    # Never more than the tokens alone are worth, the one for buying it included.
    assert SQUARES[deed].price / 2 <= highest < 200 * (SQUARES[deed].tokens[0] + 1)


def test_it_cannot_be_bid_into_selling_its_buildings(bot):
    built = deeds(16, 18, 19, condition="3")
    game = position({"square": 34, "deeds": deeds(37)}, {"cash": 90, "deeds": built}, dice=[[2, 3]])
    play(game, "0 roll", "0 decline", "0 bid 90")
    assert bot.decide(game) == moves.Pass(1)


@pytest.mark.parametrize(("deed", "cash"), list(product([3, 12, 15, 19, 39], [300, 1500])))
@pytest.mark.parametrize("held", [(), (1, 16, 18, 28, 37)])
def test_cycling_a_deed_back_and_forth_only_loses_money(bot, deed, cash, held):
    game = position({"deeds": deeds(deed), "cash": 3000}, {"deeds": deeds(*held), "cash": cash})

    def best(prices, sides):
        return next((price for price in prices if accepts(bot, game, *sides(price))), None)

    sold = best(range(cash, -1, -25), lambda price: (Bundle((deed,)), Bundle(cash=price)))
    if sold is not None:
        best(range(0, sold + 26, 25)[:-1], lambda price: (Bundle(cash=price), Bundle((deed,))))
    assert game.state.owner[deed] == 1 or (sold is None and game.state.cash[0] == 3000)


def test_its_last_cash_cannot_be_drawn_out_before_a_hotel(bot):
    game = position({"deeds": deeds(21) | deeds(37, 39, condition="hotel")}, {"cash": 300, "square": 30})
    assert not accepts(bot, game, Bundle((21,)), Bundle(cash=300))
    assert bot.objection == "needs_cash"


def test_a_large_debt_is_not_settled_with_a_trifle(bot):
    debtor = {"square": 34, "cash": 1000, "deeds": deeds(1, 31, 32, 34, 21, 23)}
    game = position(debtor, {"deeds": deeds(37, 39, condition="4")}, dice=[[2, 3]])
    play(game, "0 roll", "0 settle 1")
    assert bot.decide(game) == moves.Refuse(1)


def test_a_generous_offer_is_taken(bot):
    game = position({"deeds": deeds(24)}, {"deeds": deeds(21, 23, 1)})
    assert accepts(bot, game, Bundle((24,)), Bundle((1,), 200))
    assert bot.objection is None
