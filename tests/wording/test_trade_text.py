"""What a trade is said to do."""

import pytest

from game.engine.moves import Bundle, Offer
from game.match import GameView
from game.wording.trade_text import consequences
from tests.support import position


def verdict(game, price):
    view, offer = GameView.of(game.state), Offer(0, 1, Bundle(cash=price), Bundle((39,)))
    return consequences(view, view.trying(offer), 0, offer.get)


@pytest.mark.parametrize(
    ("own", "bought", "price", "line"),
    [
        ("bare", "bare", 1300, ("Can build there at once", False)),
        ("bare", "bare", 1301, ("Has too little left to build", True)),
        ("mortgaged", "bare", 100, ("Must lift a mortgage to build", True)),
        ("bare", "mortgaged", 100, ("Must lift a mortgage to build", True)),
    ],
)
def test_a_completed_group_says_whether_it_can_be_built_on(own, bought, price, line):
    game = position({"deeds": {"37": own}}, {"deeds": {"39": bought}})
    assert verdict(game, price)[1:3] == [("Completes 1 group", False), line]


def test_a_bank_with_no_buildings_is_allowed_for():
    game = position({"deeds": {"37": "bare"}}, {"deeds": {"39": "bare"}})
    game.state.stock.update(dict.fromkeys(game.state.stock, 0))
    assert ("Cannot build there now", True) in verdict(game, 100)


def test_nothing_is_said_of_building_without_a_group():
    assert len(verdict(position({}, {"deeds": {"39": "bare"}}), 100)) == 1
