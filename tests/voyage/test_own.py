"""Challenges that a player writes, as `voyage --check` finds them."""

import json
import re

import pytest

from game import paths
from game.cli import main
from game.voyage import files
from game.voyage.files import own_challenges, own_folder

MINE = {
    "title": "Two in a row",
    "goal": "Buy two deeds.",
    "stars": [{"deeds": 1}, {"own": [3, 8]}, {"deeds": 2, "cash": 1300}],
    "rounds": 2,
    "players": [{}, {"square": 10}],
    "dice": [[2, 1], [6, 4], [3, 2], [4, 2]],
    "solution": ["roll", "buy", "roll", "buy"],
}


def write(name="mine.json", encoding="utf-8", **changes):
    own_folder().mkdir(parents=True, exist_ok=True)
    data = {key: value for key, value in (MINE | changes).items() if value is not None}
    (own_folder() / name).write_text(json.dumps(data, ensure_ascii=False), encoding)


@pytest.fixture
def check(capsys, monkeypatch):
    first = files.shipped_challenges()[:1]
    monkeypatch.setattr(files, "shipped_challenges", lambda: first)

    def run():
        status = main(["voyage", "--check", "--json"])
        ours, *own = json.loads(capsys.readouterr().out)["challenges"]
        assert ours == {"name": "first-deeds", "solved_stars": 3, "sleepwalker_stars": 3}
        return status, own

    return run


def test_it_is_solved_and_sleepwalked(check):
    write()
    write("unsolved.JSON.txt", solution=None, stars=[{"deeds": 1}, {"deeds": 3}, {"cash": 9000}])
    status, (mine, unsolved) = check()
    assert status == 0
    assert mine == {"name": "own/mine", "solved_stars": 3, "sleepwalker_stars": 3}
    assert (unsolved["solved_stars"], unsolved["sleepwalker_stars"]) == (None, 1)


def test_the_example_in_the_docs_earns_three_stars(check):
    page = (paths.ASSETS.parent / "docs" / "voyage.md").read_text("utf-8")
    write(**dict.fromkeys(MINE) | json.loads(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1]))
    assert check()[1][0]["solved_stars"] == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_as_notepad_saves_it(encoding):
    write(encoding=encoding, title="Blåbær {name}", map="Fortune-Isle.tmx")
    assert own_challenges()[0].challenge.title == "Blåbær {name}"


def test_no_star_counts_without_the_goal(check):
    write(stars=[{"cash": 9000}, {"deeds": 1}, {"deeds": 2}])
    assert check()[1][0]["solved_stars"] == 0


@pytest.mark.parametrize(
    ("star", "is_met"),
    [
        ({"cash": 1340}, True), ({"cash": 1341}, False), ({"cash_lead": 100}, True), ({"cash_lead": 101}, False),
        ({"most_paid": 0}, True), ({"rent": 1}, False), ({"tickets": 1}, False), ({"own": [3, 9]}, False),
        ({"most_casinos": 0, "most_burns": 0}, True), ({"houses": 1}, False),
    ],
)  # fmt: skip
def test_a_star_is_judged_before_anyone_spends_for_the_count(check, star, is_met):
    write(stars=[{"deeds": 1}, {"deeds": 9}, star])
    assert check()[1][0]["solved_stars"] == 1 + is_met


def test_a_casino_counts_even_if_it_is_sold_again(check):
    moves = ["build 1 casino", "sell 1", "roll", "roll"]
    players = [{"square": 10, "deeds": {"1": "bare", "3": "bare", "26": "bare"}}, {}]
    stars = [{"deeds": 1}, {"most_casinos": 0}, {"most_casinos": 1}]
    write(players=players, dice=[[6, 4], [6, 4], [4, 2], [6, 4]], solution=moves, stars=stars)
    assert check()[1][0]["solved_stars"] == 2


def test_going_bankrupt_earns_nothing(check):
    players = [{"cash": 0}, {"deeds": {"1": "hotel", "3": "hotel"}}]
    write(players=players, solution=["roll", "bankrupt"], stars=[{"most_burns": 0}] * 3)
    assert check()[1][0]["solved_stars"] == 0


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"title": None}, "title is missing"),
        ({"goal": " "}, "goal is empty"),
        ({"title": "x" * 31}, "title must be at most 30 characters"),
        ({"Stars": []}, 'did you mean "stars"?'),
        ({"stars": [{"deeds": 1}]}, "stars must have 3 entries"),
        ({"stars": [{"deed": 1}] * 3}, 'stars[0] has an unknown key "deed"; did you mean "deeds"?'),
        ({"stars": [{}] * 3}, "must ask for one or two things"),
        ({"stars": [{"own": [2]}] * 3}, "stars[0].own has 2, which is not the number of a square with a deed"),
        ({"stars": [{"treasures": 1}] * 3}, "needs an island with a treasure"),
        ({"stars": [{"points": 1}] * 3}, 'unknown key "points"'),
        ({"map": "atlantis"}, "map must be one of"),
        ({"picture": "../../main"}, "which is no file of assets/art"),
        ({"rounds": 51}, "rounds must be from 1 to 50"),
        ({"players": [{}, {}, {}]}, "players must have 2 entries"),
        ({"rules": {"round_limit": 3}}, 'use "rounds"'),
        ({"tips": [{"round": 3, "say": "Too late"}]}, "tips[0].round must be from 1 to 2"),
        ({"stars": [{"own": ["turtle sands"]}] * 3}, "write that square's number, 8"),
        ({"rival": {"piece": "shark"}}, "rival.piece must be one of"),
        ({"dice": [[1, 2]]}, "dice[0] has a 1 on the first die"),
        ({"moves": ["0 finish"]}, "leave nothing to do"),
        ({"beach": "sandcastle"}, 'rounds cannot go with "beach"'),
        ({"solution": ["roll", "roll"]}, 'solution[1] "roll" cannot be played: round 1 waits for buy or decline'),
        ({"solution": ["roll", "buy"]}, "solution[1] is its last move, but round 2 still waits for roll"),
        ({"solution": [*MINE["solution"], "roll"]}, 'solution goes on after the end, with "roll"'),
        ({"solution": ["build 1 house"]}, "solution[0]"),
    ],
)
def test_a_fault_is_named_and_the_other_files_are_still_checked(check, changes, cause):
    write("a.json", **changes)
    write("b.json")
    status, (faulty, good) = check()
    assert status == 1
    assert cause in faulty["error"]
    assert "a.json" in faulty["error"]
    assert good["solved_stars"] == 3
