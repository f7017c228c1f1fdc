"""The `simulate` command and its figures."""

import argparse
import json
from dataclasses import replace

import pygame
import pytest

from game import paths
from game.cli import simulate
from game.engine import HouseRules
from game.engine.events import Paid
from game.simulation.accounts import Accounts
from game.simulation.bookkeeping import Milestones, book_game
from game.simulation.playout import Series, play_out
from game.simulation.report import interval, make_report
from game.simulation.series import play_batch, play_series
from game.storage.files import FileProblem
from game.storage.ways import load_ways
from tests.support import decks, island, play, position

EASY = ("--bots", "easy,easy,easy,easy", "--jobs", "1")


def run(*words):
    parser = argparse.ArgumentParser()
    parser.add_argument("--map", default=paths.DEFAULT_MAP, type=type(paths.DEFAULT_MAP))
    simulate.add_arguments(parser)
    return simulate.run(parser.parse_args(words))


@pytest.fixture
def report(capsys):
    def of(*words):
        assert run(*words, "--json") == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return json.loads(printed.out)

    return of


@pytest.mark.e2e
def test_the_result_is_the_same_for_any_number_of_jobs(report):
    one, two = (report("--games", "6", "--bots", "hard,normal,easy", "--seed", "5", "--jobs", jobs) for jobs in "12")
    for timed in "seconds", "turns_per_second":
        assert one.pop(timed) > 0
        assert two.pop(timed) > 0
    assert one == two


def test_the_seed_picks_the_games(report):
    assert report("--games", "5", *EASY)["turns"] != report("--games", "5", "--seed", "-1", *EASY)["turns"]


def test_the_shares_add_up(report):
    figures = report("--games", "20", "--bots", "normal,easy,easy,easy", "--jobs", "1")
    assert figures["games"] == sum(figures["games_by_rounds"].values()) == 20
    for table in "wins_by_bot", "wins_by_seat", "endings":
        assert sum(figures[table].values()) == pytest.approx(1)
    assert sum(figures["wins_by_role"].values()) == pytest.approx(5 / 4)  # each role sits out one game in five
    assert sum(square["share"] for square in figures["landings"]) == pytest.approx(1)


def test_each_bot_has_each_role_in_each_seat():
    series = Series(island().board, decks(), ("hard", "easy", "easy", "easy"))
    deals = [series.deal(number) for number in range(20)]
    places = {(bot.seat, game.state.roles[bot.seat]) for game, bots in deals for bot in bots if bot.level == "hard"}
    assert len(places) == 20


@pytest.mark.parametrize("way", ["classic", "junior"])
def test_the_tally_accounts_for_every_token_and_every_rent(way):
    series = Series(island().board, decks(), ("normal", "easy", "easy", "easy"), load_ways()[way].rules)
    scores = takings = 0
    for number in range(8):
        game, bots = series.deal(number)
        payments = [event for event in play_out(game, bots) if isinstance(event, Paid)]
        takings += sum(
            paid.amount * {"rent": 1, "sale": 1, "tourists": 1, "casino": -1}.get(paid.why, 0) for paid in payments
        )
        scores += sum(game.scores())
    accounts = play_batch(series, range(8)).accounts
    assert sum(accounts.token_sources.values()) == scores
    assert sum(sum(account.earned) for account in accounts.of.values()) == takings


def test_house_rules_and_the_map_reach_the_games(report):
    rules = "--round-limit", "2", "--start-cash", "5000", "--utility-factor", "1", "--ask-for-rent"
    figures = report("--games", "3", "--map", str(paths.MAPS / "ember-atoll.tmx"), *rules, *EASY)
    assert HouseRules(**figures["rules"]) == HouseRules(1, 2, True, 5000)
    assert (figures["endings"]["round_limit"], figures["rounds_median"]) == (1, 2)
    assert len(figures["landings"]) < island().board.size


def test_a_rule_changes_a_way_and_mercy_brings_an_end(report):
    figures = report("--games", "2", "--rule", "tourists=5", "--way", "Quick", "--round-limit", "3", *EASY)
    assert HouseRules(**figures["rules"]) == replace(load_ways()["quick"].rules, tourists=5, round_limit=3)
    figures = report("--games", "2", "--rule", "mercy=true", "--bots", "easy,easy", "--jobs", "1")
    assert (figures["rules"]["round_limit"], figures["rounds_median"]) == (24, 24)


def test_with_no_building_and_no_half_way_those_figures_are_null(report):
    figures = report("--games", "2", "--round-limit", "1", *EASY)
    assert (figures["first_building_round"], figures["halfway_leader_wins"]) == (None, None)
    assert figures["attraction_visits_a_game"] == figures["players_who_build"] == figures["games_with"]["park"] == 0


def test_tastes_are_off_unless_asked_for_and_show_in_the_figures(report, capsys):
    assert report("--games", "1", *EASY)["by_taste"] == {}
    tasty = "--games", "8", "--tastes", "gambler", "--rule", "lone_attractions=true", *EASY
    rows = report(*tasty)["by_taste"]
    assert rows["gambler"]["casino"] > 2 * rows["none"]["casino"]
    assert rows["gambler"]["wins"] + 3 * rows["none"]["wins"] == pytest.approx(1)
    assert (run(*tasty), "gambler" in capsys.readouterr().out) == (0, True)
    assert run("--bots", "easy,easy", "--tastes", "parks,parks,parks") == 2


def test_a_game_that_drags_on_is_cut_off_and_reported(report):
    figures = report("--games", "3", "--start-cash", "100000", "--round-cap", "7", *EASY)
    assert (figures["endings"]["cut_off"], figures["round_cap"], figures["rounds_median"]) == (1, 7, 7)


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("extra", [("--games", "10"), ("--games", "1", "--round-limit", "1", "--start-cash", "0")])
def test_the_tables_and_the_plot(extra, tmp_path, capsys):
    assert run(*extra, "--plot", str(tmp_path / "plot.png"), *EASY) == 0
    text = capsys.readouterr().out
    assert all(words in text for words in ("Wins", "mayor", "Pearl Cape", "restaurant", "Where tokens came from"))
    assert pygame.image.load(tmp_path / "plot.png").get_size() == (1920, 1200)


@pytest.mark.parametrize(("name", "cause"), [("no/plot.png", "no such folder"), ("plot.pdf", "png"), ("", "a folder")])
def test_a_plot_that_cannot_be_written_is_refused_before_any_game(name, cause, tmp_path, capsys):
    with pytest.raises(FileProblem, match=cause):
        run("--plot", str(tmp_path / name))
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--games 0", "from 1 to 10,000,000"),
        ("--jobs many", "whole number"),
        ("--bots easy", "2 to 5 players"),
        (f"--seed {'9' * 5000}", "from -2^128 to 2^128"),
        ("--round-limit 1000000001", "from 1 to 1,000,000,000"),
        ("--tastes sweet", "they are parks, gambler"),
        ("--way slow", "tycoon"),
        ("--rule tourist=5", "the keys are utility_factor, round_limit"),
        ("--rule mercy", "must be KEY=VALUE"),
        ("--rule mercy=1", "mercy must be false or true, not 1"),
        ("--rule parking=free", "parking must be nothing, pot or pick"),
        ("--rule tourists=101", "from 0 to 100"),
        ("--bots easy,easy,clever", "'clever' is not a level"),
        ("--start-cash -5", "whole number"),
        ("--utility-factor 3", "invalid choice"),
    ],
    ids=lambda words: words[:30],
)
def test_a_bad_argument_is_explained(words, message, capsys):
    with pytest.raises(SystemExit) as stopped:
        run(*words.split())
    assert stopped.value.code == 2
    assert message in capsys.readouterr().err


def test_what_is_built_in_the_last_round_is_not_counted():
    dice = [[2, 4], [2, 4], [2, 3], [2, 1], [2, 1], [2, 1]]
    players = {"deeds": {"6": "bare"}}, {"deeds": {"9": "bare"}, "tokens": 9}, {"square": 1}
    game = position(*players, dice=dice, rules={"lone_attractions": True})
    start = game.state.copy()
    log = play(game, "0 build 6 pier", "0 roll", "1 roll", "2 roll", "1 build 9 park", "0 roll", "1 roll", "2 roll")
    assert book_game(start, log, 2, Accounts(island().board.size)) == Milestones(
        2, {"pier"}, {0}, 1, (1,), spent_early=100, spent_late=100
    )


def test_auctions_late_building_and_the_richest_are_counted_from_the_events():
    game = position(
        {"deeds": {"11": "bare"}}, {"square": 1}, rules={"lone_attractions": True, "upgrades": True, "round_limit": 2},
        dice=[[4, 6], [2, 3], [4, 6], [4, 6], [2, 2], [4, 6], [4, 6]],
    )  # fmt: skip
    start = game.state.copy()
    first_round = "0 build 11 pier", "0 roll", "1 roll", "1 decline", "0 pass", "1 pass", "2 pass", "2 roll"
    second_round = "0 build 11 pier", "0 roll", "1 roll", "1 roll", "2 roll"
    log = play(game, *first_round, *second_round, "0 sell 11", "0 build 11 pier", "0 finish")
    found = book_game(start, log, 2, Accounts(40))
    assert (found.auctions, found.spent_early, found.spent_late) == (1, 200, 500)


def test_the_sleepwalker_is_reported_under_its_own_name():
    series = Series(island().board, decks(), ("sleepwalker", "normal"), load_ways()["quick"].rules)
    report = make_report(series, "", play_series(series, 4, 1), 1)
    assert set(report["wins_by_bot"]) == {"sleepwalker", "normal"}
    assert report["trades_a_game"] == 0 and report["richest_cash"] > 0 and 0 < report["late_building"] < 1
