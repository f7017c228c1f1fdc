"""Every renderer asks the same question, and what is confirmed is what was shown."""

from dataclasses import replace

import pytest

from game.engine import moves, parse_move
from game.match import Match
from game.questions import roles
from game.questions.junior import MOST_CARDS
from tests.support import play, position
from tests.support.matches import decision, run, say

SKY = {"6": "bare", "8": "bare", "9": "bare"}
FIVE_OPTIONS = [[{"choice": [[{"cash": 50 * number}] for number in range(1, 6)]}]]
grown_up = pytest.mark.parametrize("player", ["tv", "phone"], indirect=True)


def after(game, *lines):
    play(game, *lines)
    return game


def in_debt(deeds=None):
    """Seat 0 owes seat 1 a rent of 50K, and has no cash."""
    debtor = {"square": 34, "cash": 0, "deeds": deeds or {"5": "bare", "15": "bare", "1": "bare", "3": "bare"}}
    return after(position(debtor, {"deeds": {"39": "bare"}}, dice=[[2, 3]]), "0 roll")


def last_park():
    """Seat 1 sets out to build the bank's last park, and seat 0 could build one too."""
    builder = {"deeds": {"11": "park", "13": "park", "14": "bare"}}
    return after(position({"deeds": SKY}, builder), "1 build 14 park")


WAITS = {
    "roll": (lambda: position(dice=[[4, 6]]), ["roll"], "0 roll"),
    "route": (lambda: after(position(dice=[[4, 5]], rules={"tickets": 1}), "0 roll"), ["go-5"], "0 go 5"),
    "jail": (lambda: position({"jail": 0}), ["fine"], "0 fine"),
    "buy": (lambda: after(position(dice=[[4, 5]]), "0 roll"), ["buy"], "0 buy"),
    "auction": (lambda: after(position(dice=[[4, 5]]), "0 roll", "0 decline"), ["bid-50"], "0 bid 50"),
    "claim": (last_park, ["claim-6"], "0 claim 6"),
    "pick": (
        lambda: after(position({"square": 15}, dice=[[2, 3]], rules={"parking": "pick"}), "0 roll"),
        ["pick-39"],
        "0 pick 39",
    ),
    "choice": (lambda: after(position(dice=[[3, 4]], events=FIVE_OPTIONS), "0 roll"), ["choose-1"], "0 choose 1"),
    "pardon": (lambda: after(position({"role": "chief"}, {"jail": 0}, first=1), "1 ask"), ["pardon"], "0 pardon"),
    "offer": (lambda: after(position({}, {"deeds": SKY}), "1 offer 0 6 10K"), ["accept"], "0 accept"),
    "interest": (
        lambda: after(position({}, {"deeds": {"6": "mortgaged"}}), "1 offer 0 6 10K", "0 accept"),
        ["lift"],
        "0 lift 6",
    ),
    "bankruptcy": (lambda: after(position({"cash": 0}, dice=[[2, 2]]), "0 roll"), ["bankrupt", "yes"], "0 bankrupt"),
}


@pytest.mark.parametrize("wait", WAITS)
def test_each_wait_can_be_answered(player, wait):
    make, keys, move = WAITS[wait]
    player.sit(make(), others=player.screen.mouse if player.on_a_phone else None)  # a computer would bid first
    if player.junior and wait == "claim":  # a child is offered only the dearest site
        keys, move = ["claim-9"], "0 claim 9"
    player.press(*keys)
    assert move in player.match.history.moves


def test_a_renderer_shows_a_question_that_it_has_never_heard_of(player, monkeypatch):
    def riddle(match, narrator, asked):
        question = pardon(match, narrator, asked)
        yes, no = question.answers
        answers = replace(yes, key="pearl", label="A pearl"), replace(no, key="shell", label="A shell")
        return replace(question, text="What is in the oyster?", answers=answers)

    pardon = roles.pardon
    monkeypatch.setattr(roles, "pardon", riddle)
    player.sit(WAITS["pardon"][0]())
    assert "What is in the oyster?" in player.words and player.labels == ["A pearl", "A shell"]
    player.press("shell")
    assert player.match.history.moves[0] == "0 refuse"


@pytest.mark.parametrize("player", ["junior", "junior-phone"], indirect=True)
@pytest.mark.parametrize("wait", ["roll", "jail", "buy", "pick", "choice", "pardon", "offer", "interest", "bankruptcy"])
def test_junior_has_at_most_three_answers_and_each_is_a_picture(player, wait):
    player.sit(WAITS[wait][0]())
    player.screen.wait_until(lambda: player.labels)
    assert len(player.labels) <= MOST_CARDS
    if player.on_a_phone:
        assert all(answer["card"]["pictures"] for answer in player.answers)


@pytest.mark.parametrize("player", ["junior", "junior-phone"], indirect=True)
def test_junior_builds_from_three_pictures(player):
    player.sit(position({"deeds": SKY}))
    player.press("build")
    first = player.match.decision(0, "manage")["options"][0]["move"]
    player.press(first.replace(" ", "-"))
    assert player.match.history.moves == [f"0 {first}"]


def test_a_debtor_can_look_at_build_and_then_pays_as_shown(player):
    player.sit(in_debt())
    if player.on_a_phone:
        player.press("tab-build", "to-question")
    elif not player.junior:
        player.press("build", "undo")
    shown = [f"0 {move}" for move in decision(player.match, 0, "debt")["about"]["plan"]]
    player.press("pay")
    player.screen.wait(1)
    assert player.screen.match is player.match and player.match.history.moves[: len(shown)] == shown


def test_paying_mortgages_the_deeds_of_the_draft(player):
    player.sit(in_debt())
    gentlest = decision(player.match, 0, "debt")
    assert "mortgage 3" not in gentlest["about"]["plan"]
    player.match.draft_plan(0, [[moves.Mortgage(0, 3)]])
    player.screen.frame()
    assert player.match.submit(0, gentlest["id"], "pay")["reason"] == "stale"
    plan = decision(player.match, 0, "debt")["about"]["plan"]
    if not player.junior:
        assert all(player.match.island.board.squares[int(move.split()[1])].name in player.words for move in plan)
    player.press("pay")
    player.screen.wait(1)
    assert plan[0] == "mortgage 3" and player.match.history.moves[: len(plan)] == [f"0 {move}" for move in plan]


def test_a_plan_that_is_waiting_neither_blocks_a_payment_nor_vanishes(player):
    player.sit(in_debt({"5": "bare", **SKY}))
    waiting = player.match.drafts[0].sent_plan.moves = [moves.Build(0, 6, "house")]
    player.match.draft_plan(0, [[moves.Mortgage(0, 5)]])
    player.screen.frame()
    player.press("pay")
    player.screen.wait_until(lambda: len(player.match.history.moves) >= 2)
    assert player.match.history.moves[:2] == ["0 mortgage 5", "0 build 6 house"] and not waiting


@grown_up
def test_an_offers_whole_terms_are_in_sight_with_accept(player):
    deeds = "1,3,37,39"
    game = position({"deeds": SKY}, {"deeds": dict.fromkeys(deeds.split(","), "bare")})
    player.sit(game, others=player.screen.keyboard if player.on_a_phone else None)
    player.match.draft_trade(0, parse_move("0 offer 2 9 -"))
    if player.on_a_phone:
        player.press("tab-trade")
    player.match.seat(1, None)
    player.screen.game_screen.devices[1] = player.screen.keyboard.device
    say(player.match, f"1 offer 0 {deeds},10K 6")
    player.screen.wait_until(lambda: "Accept" in player.labels)
    names = [game.state.board.squares[deed].name for deed in (1, 3, 37, 39, 6)]
    assert all(name in player.words for name in names) and "10K" in player.words
    assert "Make the offer" not in player.labels
    if player.on_a_phone:
        player.press("tab-trade")
        assert "Accept" not in player.labels
    else:
        assert "4 deeds" in player.words


@grown_up
def test_an_offer_is_sent_once_and_as_it_is_shown(player):
    player.sit(position({"deeds": SKY}, {"deeds": {"39": "bare"}}))
    player.press("tab-trade" if player.on_a_phone else "trade", "deed-6")
    shown = decision(player.match, 0, "manage")["id"]
    player.press("deed-8")
    assert player.match.submit(0, shown, "trade")["reason"] == "stale"
    player.match.showing = True
    say(player.match, "0 trade")
    assert player.match.submit(0, decision(player.match, 0, "manage")["id"], "trade")["reason"] == "already_sent"
    player.screen.wait(10)
    assert [move for move in player.match.history.moves if " offer " in move] == ["0 offer 1 6,8 -"]


@pytest.mark.parametrize("player", ["phone"], indirect=True)
def test_editing_an_offer_that_waits_calls_it_back(player):
    player.sit(after(position({"deeds": SKY}, first=1, dice=[[2, 3]]), "1 roll"), others=player.screen.mouse)
    player.press("tab-trade", "deed-6", "trade")
    assert player.match.offer_under_way(0)
    player.press("deed-8")
    assert not player.match.offer_under_way(0) and "Sent." not in player.words


def test_an_auction_for_a_building_shows_the_building_and_no_bid_twice(player):
    game = after(last_park(), "0 claim 6")
    game.state.cash[0] = game.legal_bids(0).start + 5
    player.sit(game, others=player.screen.mouse if player.on_a_phone else None)
    assert "Park" in player.words and "A house costs" not in player.words
    assert len(set(player.labels)) == len(player.labels) > 1


@pytest.mark.parametrize("player", ["tv"], indirect=True)
def test_what_is_left_of_a_plan_after_a_claim_is_in_sight(player):
    mine = {"cash": 5000, "deeds": {"1": "bare", "3": "bare", "37": "bare", "39": "bare"}}
    player.sit(position(mine, {"deeds": {"11": "park", "13": "park", "14": "bare"}}), others=player.screen.mouse)
    player.press("build")
    player.match.draft_plan(0, [[moves.Build(0, 39, "park")], [moves.Build(0, 37, "casino")]])
    player.press("confirm")
    player.screen.choose("claim-1", "pass-1", "pass-0")
    player.screen.wait_until(lambda: player.screen.scene.name == "build")
    assert (player.screen.scene.site, player.match.view(0)["me"]["plan"]) == (37, ["build 37 casino"])
    assert "Casino on Sapphire Marina" in player.words
    assert player.screen.scene.controls.focused(player.hands.device).id == "confirm"


def offered_by_a_computer():
    return after(position({"deeds": {"6": "bare"}}, {"deeds": {"3": "bare"}}), "0 offer 1 6 3")


@pytest.mark.parametrize("ending", ["send", "cancel"])
@grown_up
def test_a_counter_offer_holds_the_game_until_it_is_sent_or_dropped(player, ending):
    player.sit(offered_by_a_computer(), seat=1)
    player.press("counter")
    player.screen.wait(60)
    assert player.match.history.moves == ["1 refuse"]
    keys = {"send": ("offer", "trade"), "cancel": ("back", "done")}
    player.press(keys[ending][player.on_a_phone])
    player.screen.wait_until(lambda: "0 roll" in player.match.history.moves)
    assert ("1 offer 0 3 6" in player.match.history.moves) == (ending == "send")


def test_a_counter_offer_holds_the_game_across_a_restart_but_not_after_an_undo(screen):
    match = screen.open(offered_by_a_computer(), [None, screen.mouse, None]).match
    say(match, "1 counter")
    again = Match.resume(match.record())
    run(again, 30)
    assert again.history.moves == ["1 refuse"] and again.view(1)["me"]["trade"] == "offer 0 3 6"
    say(again, "1 undo", "1 refuse")
    run(again, 5)
    assert "0 roll" in again.history.moves
