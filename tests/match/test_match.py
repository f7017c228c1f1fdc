"""Views, decisions, submissions, the clock and drafts."""

import json
import random
import subprocess
import sys

import pytest

from game.bots import TASTE_OF_PIECE, Bot, next_move
from game.engine import Game, HouseRules, format_move, moves, parse_move
from game.match import Match
from game.match.clock import CLOCK_SECONDS, OPENING_SECONDS
from game.storage.records import read_record
from game.storage.saves import Autosave
from tests.support import ROOT, decks, island, position
from tests.support.matches import decision, match_of, run, say

SKY = {"6": "bare", "8": "bare", "9": "bare"}
RULES = [
    HouseRules(round_limit=25),
    HouseRules(round_limit=10, auctions="sealed", parking="pick", ask_for_rent=True, start_cash=700),
    HouseRules(round_limit=8, dealt_deeds=3, lone_attractions=True, tourists=30, mercy=True, auctions="off"),
]


def wire(value):
    return json.loads(json.dumps(value))


def everything_told(match):
    seats = match.game.state.seats
    decisions = [[{**each, "id": ""} for each in match.decisions(seat)] for seat in seats]
    return wire([[match.view(seat) | {"revision": 0} for seat in (None, *seats)], decisions])


def restarted(match):
    match.autosave = Autosave()
    match.save()
    match.autosave.wait()
    return Match.resume(read_record(match.autosave.path))


@pytest.mark.parametrize("rules", RULES, ids=["classic", "sealed", "mercy"])
def test_a_whole_game_through_json_and_no_view_holds_the_luck_to_come(rules):
    match, chance, kinds = (
        match_of(Game.new(island().board, decks(), 3, seed=5, rules=rules), 2),
        random.Random(1),
        set(),
    )
    while not wire(match.view())["winners"]:
        if chance.random() < 0.1:
            assert everything_told(match_of(match.game.copy(), 2)) == everything_told(match_of(match.game.copy(7), 2))
        match.tick(5)
        seat = chance.choice(match.people)
        assert wire(match.view(seat)) == match.view(seat)
        for asked in wire(match.decisions(seat))[:1]:
            if asked["kind"] not in ("manage", "undo"):
                option = chance.choice([option for option in asked["options"] if not option["barred"]])
                move = f"{option['move']} {option.get('least', '')}"
                assert match.submit(seat, asked["id"], move) is None
                kinds.add(asked["kind"])
    assert {"roll", "buy", "choice"} <= kinds


def test_computers_play_the_same_game_in_a_match_as_in_the_simulator():
    game = Game.new(island().board, decks(), 4, seed=3, rules=HouseRules(round_limit=20))
    match, played = match_of(game.copy(), 0, 1, 2, 3, seed=3), []
    bots = [Bot("normal", seat, 3, taste=TASTE_OF_PIECE[player.piece]) for seat, player in enumerate(match.players)]
    while not game.is_over:
        move = next_move(game, bots)
        played.append(format_move(move))
        events = game.play(move)
        for bot in bots:
            bot.observe(game, events)
        match.tick(5)
    assert match.history.moves == played


def test_the_match_loads_without_pygame():
    check = "import sys, game.match, game.wording.refusal_text; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_a_repeated_or_stale_submission_changes_nothing():
    match = match_of(position({"deeds": SKY}, dice=[[5, 5], [4, 6]]))
    roll, manage = decision(match, 0, "roll"), decision(match, 0, "manage")
    assert match.submit(0, manage["id"], "build 6 house") is None
    for asked, move in (manage, "build 8 house"), (roll, "roll"):
        before = everything_told(match)
        assert match.submit(0, asked["id"], move)["reason"] == "stale"
        assert everything_told(match) == before
    roll = decision(match, 0, "roll")
    assert match.submit(0, roll["id"], "roll") is None
    assert decision(match, 0, "roll")["about"]["again"]
    assert match.submit(0, roll["id"], "roll")["reason"] == "stale"


@pytest.mark.parametrize(
    ("seat", "kind", "move", "reason"),
    [
        (1, "roll", "roll", "stale"),
        (0, "roll", "buy", "not_offered"),
        (0, "roll", moves.Roll(1), "not_offered"),
        (0, "roll", "finish", "needs_agreement"),
        (0, "roll", "", "not_offered"),
        (0, "manage", "build six house", "not_a_move"),
        (0, "manage", "build 6 hotel", "needs_four_houses"),
        (0, "manage", "plan", "nothing_drafted"),
        (9, "roll", "roll", "stale"),
    ],
)
def test_a_bad_submission_says_why(seat, kind, move, reason):
    match = match_of(position({"deeds": SKY}))
    before = everything_told(match)
    assert match.submit(seat, decision(match, 0, kind)["id"], move)["reason"] == reason
    assert everything_told(match) == before


def test_finishing_needs_every_person_and_one_no_ends_the_proposal():
    match = match_of(position(), 2)
    say(match, "0 agree", "1 disagree", "1 agree")
    run(match, 5)
    assert not match.game.is_over
    assert decision(match, 0, "finish")["about"] == {"agreed": [1]}
    say(match, "0 agree")
    run(match, 1)
    assert match.game.is_over


def test_a_bid_in_the_making_is_not_outdated_by_the_others_and_the_clock_runs():
    match = match_of(position(dice=[[4, 5]]))
    match.clock.enabled = True
    say(match, "0 roll", "0 decline")
    typing = decision(match, 2, "auction")
    assert typing["deadline"] == OPENING_SECONDS
    say(match, "0 bid 10", "1 bid 20")
    run(match, 2)
    assert decision(match, 2, "auction")["deadline"] == pytest.approx(CLOCK_SECONDS - 2)
    assert match.submit(2, typing["id"], "bid 73") is None
    run(match, CLOCK_SECONDS + 1)
    assert (match.game.state.owner[9], match.game.state.cash[2]) == (2, 1427)


def test_a_sealed_bid_is_in_nobodys_view():
    told = []
    for move in "1 bid 137", "1 bid 5", "1 pass":
        match = match_of(position(dice=[[4, 5]], rules={"auctions": "sealed"}))
        say(match, "0 roll", "0 decline", move)
        told.append([(match.view(seat), [d["options"] for d in match.decisions(seat or 0)]) for seat in (None, 0, 2)])
    assert told[0] == told[1] == told[2]


def test_drafts_are_private_and_survive_a_refusal_and_a_restart():
    match = match_of(position({"deeds": SKY | {"1": "bare"}}, {"deeds": {"39": "bare"}}))
    match.draft_plan(0, [[moves.Build(0, 6, "house"), moves.Build(0, 8, "house")]])
    match.draft_trade(0, parse_move("0 offer 1 1,50K 39"))
    say(match, "0 trade")
    run(match, 0.1)
    say(match, "1 refuse")
    match = restarted(match)
    assert match.view(0)["me"]["plan"] == ["build 6 house", "build 8 house"]
    assert match.view(0)["me"]["trade"] == "offer 1 1,50K 39"
    assert "offer 1" not in json.dumps([match.view(1), match.view(), match.decisions(1)])
    say(match, "0 trade")
    run(match, 0.1)
    say(match, "1 accept")
    assert match.view(0)["me"]["trade"] is None


def test_a_plan_sent_out_of_turn_waits_for_its_moment_and_is_checked_again():
    match = match_of(
        position({}, {"deeds": SKY, "cash": 120}, dice=[[3, 4]], events=[[{"choice": [[{"each": 50}]] * 2}]])
    )
    say(match, "0 roll")
    match.draft_plan(1, [[moves.Build(1, 6, "house")], [moves.Build(1, 8, "house")]])
    say(match, "1 plan")
    run(match, 1)
    assert match.game.state.level[6] == 0
    say(match, "0 choose 0")
    run(match, 1)
    assert match.game.state.level[6:9] == [1, 0, 0]
    assert match.view(1)["me"]["refused"] == {"reason": "cash", "have": 20, "need": 50}


def test_a_raised_hand_holds_a_persons_roll_too_and_survives_a_restart():
    match = match_of(position({"deeds": SKY}))
    say(match, "1 hand")
    match = restarted(match)
    assert (decision(match, 0, "roll"), match.floor) == (None, 1)
    say(match, "1 done")
    assert decision(match, 0, "roll")


def test_junior_takes_only_the_buildings_that_it_offers():
    match = match_of(position({"deeds": SKY, "role": "artist"}))
    match.junior = True
    asked = decision(match, 0, "manage")
    offered = {option["move"] for option in asked["options"]}
    legal = {format_move(move)[2:] for move in match.game.legal_moves(0)} | {"tokens 2"}
    others = {move for move in legal - offered if move.startswith(("build", "tokens", "mortgage"))}
    assert any(move.startswith("build") for move in others)
    assert {match.submit(0, asked["id"], move)["reason"] for move in others} == {"not_offered"}
    assert match.submit(0, asked["id"], asked["options"][0]["move"]) is None


def test_a_debt_in_junior_opens_no_way_to_build():
    players = {"square": 34, "cash": 0, "deeds": {"5": "bare"}}, {"deeds": {"39": "bare"}}, {"deeds": SKY}
    match = match_of(position(*players, dice=[[2, 3]]))
    match.junior = True
    say(match, "0 roll")
    assert [decision(match, seat, "manage")["options"] for seat in (0, 2)] == [[], []]
    say(match, "0 pay")


def test_a_move_of_the_matchs_own_takes_nothing_after_it():
    match = match_of(position())
    assert match.submit(0, decision(match, 0, "table")["id"], "agree not")["reason"] == "not_a_move"
    assert not match.table.finishing
