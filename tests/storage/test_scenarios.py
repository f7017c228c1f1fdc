import json
import shutil

import pytest

from game.storage.scenarios import run_scenario
from tests.support import TESTS, decks, island

CASES = sorted((TESTS / "cases").glob("*.json"))
THREE = [{}, {}, {}]


def run(tmp_path, content):
    path = tmp_path / "case.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return run_scenario(str(path), island().board, decks())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(case):
    assert json.loads(case.read_text("utf-8"))["expect"]
    assert "error" not in run_scenario(str(case), island().board, decks())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"{", "line 1"),
        (b"\xff\xfa{}", "UTF-8"),
        (b"[" * 100_000, "nested"),
        (b'{"players": [{"deeds": {"1": "bare", "1": "bare"}}, {}, {}]}', "twice"),
        ([], "must be an object"),
        ({}, "players is missing"),
        ({"players": [{}]}, "2 to 5"),
        ({"players": THREE, "dise": []}, 'did you mean "dice"'),
        ({"players": [{"cash": -1}, {}, {}]}, "players[0].cash"),
        ({"players": [{"cash": True}, {}, {}]}, "whole number"),
        ({"players": [{"square": 40}, {}, {}]}, "players[0].square"),
        ({"players": [{"jail": 3}, {}, {}]}, "players[0].jail"),
        ({"players": [{"jail": 0, "square": 4}, {}, {}]}, "in jail"),
        ({"players": [{"role": "mayor"}, {"role": "mayor"}, {}]}, "players[1].role"),
        ({"players": [{"deeds": {"1": "bare"}}, {"deeds": {"1": "bare"}}, {}]}, "owned twice"),
        ({"players": [{"deeds": {"5": "hotel"}}, {}, {}]}, "only sites"),
        ({"players": [{"deeds": {"2": "bare"}}, {}, {}]}, "square with a deed"),
        ({"players": [{"deeds": {"1": "2"}}, {}, {}]}, "whole group"),
        ({"players": [{"deeds": {"1": "2", "3": "mortgaged"}}, {}, {}]}, "mortgaged"),
        ({"players": [{"deeds": dict.fromkeys(["1", "3", "37", "39"], "park")}, {}, {}]}, "park"),
        ({"players": THREE, "dice": [[7, 1]]}, "dice[0]"),
        ({"players": THREE, "dice": [[1, 2]]}, "news"),
        ({"players": THREE, "dice": [[2, "news"]]}, "dice[0][1]"),
        ({"players": THREE, "wheel": [0]}, "wheel[0]"),
        ({"players": THREE, "skies": [["snow", True]]}, "skies[0]"),
        ({"players": THREE, "events": [[{"move_to": 40}]]}, "events[0][0].move_to"),
        ({"players": THREE, "events": [[{"dance": 1}]]}, "events[0][0]"),
        ({"players": THREE, "rules": {"round_limit": 0}}, "round_limit"),
        ({"players": THREE, "roads": {"5": [5]}}, "square 5 has a road to itself"),
        ({"players": THREE, "roads": {"5": [6, 6]}}, "square 5 has two roads to square 6"),
        ({"players": THREE, "roads": {"5": [3, 6]}}, "never to START"),
        ({"players": THREE, "roads": {"5": [8]}}, "no road leads from START to square 6"),
        ({"players": THREE, "roads": {"5": [{"to": 6, "when": "ship"}]}}, "a main road is always open"),
        ({"players": THREE, "roads": {"5": [6, {"to": 9, "when": "rain"}]}}, "low_tide"),
        ({"players": THREE, "roads": {"5": [6, 7, 8, 9]}}, "1 to 3"),
        ({"players": THREE, "roads": {"40": [0]}}, "not the number of a square"),
        ({"players": [{"tickets": 4}, {}, {}]}, "players[0].tickets"),
        ({"players": THREE, "upgrades": {"1": 1}}, "house rule"),
        ({"players": THREE, "rules": {"upgrades": True}, "upgrades": {"1": 1}}, "with an attraction"),
        ({"players": THREE, "first": 3}, "first"),
        ({"players": THREE, "moves": ["1 roll"]}, 'move 1 "1 roll" was refused'),
        ({"players": THREE, "moves": ["!0 roll"]}, "should have been refused"),
        ({"players": THREE, "moves": ["!0 dance"]}, "not a verb"),
        ({"players": THREE, "expect": {"cash": [1, 2, 3]}}, "cash is [1500, 1500, 1500], expected [1, 2, 3]"),
        ({"players": THREE, "expect": {"jailed": [0, 0, 0]}}, "jailed is"),
        ({"players": THREE, "expect": {"money": 1}}, "money"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_scenario_names_the_file_and_the_cause(tmp_path, content, cause):
    error = run(tmp_path, content)["error"]
    assert "case.json" in error
    assert cause in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_editors_encodings_give_the_same_result(tmp_path, encoding):
    text = json.dumps({"about": "Øy", "players": THREE, "moves": ["0 roll"]}, indent=2, ensure_ascii=False)
    assert run(tmp_path, text.replace("\n", "\r\n").encode(encoding)) == run(tmp_path, text.encode())


def from_save(tmp_path, **data):
    (tmp_path / "reports").mkdir()
    shutil.copy(TESTS / "saves" / "version-1-crash-report.json", tmp_path / "reports" / "crash.json")
    (tmp_path / "case.json").write_text(json.dumps({"save": "reports/crash.json", **data}))
    return run_scenario(str(tmp_path / "case.json"), None, {})


def test_a_scenario_goes_on_from_a_crash_report_with_its_own_board_and_luck(tmp_path):
    result = from_save(tmp_path, moves=["!0 roll", "1 roll"])
    assert (result["square"], result["waiting"]) == ([10, 9, 0], "buy")
    assert [file.name for file in (tmp_path / "reports").iterdir()] == ["crash.json"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"dice": []}, 'dice cannot go with "save"'),
        ({"save": "gone.json"}, 'save "gone.json" cannot be read'),
        ({"save": "case.json"}, "is not a Fortune Isle save"),
        ({"save": 5}, "save must be text"),
    ],
)
def test_a_bad_save_in_a_scenario_is_named(tmp_path, data, message):
    assert message in from_save(tmp_path, **data)["error"]
