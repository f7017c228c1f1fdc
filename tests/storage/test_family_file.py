"""Whatever is wrong in the family's file, it costs only the value that is wrong."""

import json
import multiprocessing
import shutil
from functools import partial

import pytest

from game.storage.family import Person
from game.storage.family_file import VERSION, FamilyFile
from game.storage.records import read_summary
from tests.support import TESTS

RELEASED = TESTS / "homes" / "saves-2-family-1"


@pytest.fixture
def released(home):
    shutil.copytree(RELEASED, home)
    return json.loads((home / "family.json").read_text("utf-8"))


def opened(home, data):
    text = json.dumps(data)
    (home / "family.json").write_text(text)
    file = FamilyFile()
    assert [kept.read_text() for kept in home.glob("family.json.damaged-*")] == [text]
    return file


def test_the_released_file_opens_whole_and_is_written_back_whole(home, released):
    file = FamilyFile()
    assert (file.problem, file.values.people) == (None, [Person(**person) for person in released["people"]])
    rules = file.values.ways["Sunday"].rules  # made from that release's Tycoon, which has changed since
    assert (rules.start_cash, rules.round_limit, rules.tickets, rules.upgrades) == (2500, 24, 0, False)
    assert {read_summary(game).id for game in (home / "finished").iterdir()} <= file.values.counted
    file.change([])
    written = json.loads(file.path.read_text("utf-8"))
    assert (written["version"], written["ways"]) == (VERSION, released["ways"])
    assert len({person["id"] for person in written["people"]}) == 3
    assert FamilyFile().values == file.values


@pytest.mark.parametrize(("right", "wrong"), [("people", "People"), ("ways", "way"), ("counted", " counted")])
def test_a_misspelt_key_is_named_and_read(home, released, right, wrong):
    whole = FamilyFile().values
    released[wrong] = released.pop(right)
    file = opened(home, released)
    assert f'unknown key "{wrong}"' in file.problem
    assert file.values == whole


@pytest.mark.parametrize(
    ("key", "value", "left"),
    [
        ("language", "no", None),
        ("piece", "dragon", "crab"),
        ("hats", "crown", []),
        ("hats", ["crown", 3], ["crown"]),
        ("hat", 5, None),
        ("head_start", -1, 0),
        ("bests", {"score": 9, "built": "many"}, {"score": 9}),
        ("name", None, "?"),
    ],
)
def test_a_bad_value_is_named_and_the_rest_of_the_person_stays(home, released, key, value, left):
    mia = released["people"][1]
    expected = Person(**mia | {key: left})
    mia[key] = value
    file = opened(home, released)
    assert f"people[1].{key}" in file.problem
    assert (len(file.values.people), file.values.people[1]) == (3, expected)


def test_a_bad_rule_leaves_the_rest_of_its_set(home, released):
    released["ways"]["Sunday"]["rules"]["start_cash"] = "lots"
    file = opened(home, released)
    assert "ways.Sunday.rules.start_cash" in file.problem
    assert (file.values.ways["Sunday"].rules.tourists, file.values.ways["Sunday"].show_score) == (20, True)


@pytest.mark.parametrize("counted", [[None], "all", {}])
def test_a_gap_in_the_counted_games_counts_none_of_them_again(home, released, counted):
    whole = FamilyFile().values
    assert opened(home, released | {"counted": counted}).values == whole


def test_without_its_people_the_games_are_counted_anew(home, released):
    assert opened(home, released | {"people": 7}).values.counted == set()


def test_an_entry_that_was_copied_by_hand_gets_an_id_of_its_own(home):
    home.mkdir()
    people = [{"name": name, "id": "one"} for name in ("Mia", "Leo", "Leo")]
    (home / "family.json").write_text(json.dumps({"version": 2, "people": people}))
    assert len({person.id for person in FamilyFile().values.people}) == 3


def test_a_file_from_a_newer_version_is_left_alone(home):
    home.mkdir()
    (home / "family.json").write_text('{"version": 99}')
    file = FamilyFile()
    file.change([lambda family: family.people.append(Person("Mia"))])
    assert "newer version" in file.problem and file.path.read_text() == '{"version": 99}'


def add_people(path, copy):
    file = FamilyFile(path)
    for number in range(15):
        file.change([lambda family, name=f"{copy}{number}": family.people.append(Person(name, id=name))])


@pytest.mark.e2e
def test_two_copies_that_write_at_the_same_time_lose_nothing(tmp_path):
    with multiprocessing.get_context("spawn").Pool(2) as copies:
        copies.map(partial(add_people, tmp_path / "family.json"), "ab")
    assert len(FamilyFile(tmp_path / "family.json").values.people) == 30


def test_a_stray_comma_falls_back_on_the_last_good_copy(home, released):
    whole = FamilyFile()
    whole.change([])
    whole.path.write_text(whole.path.read_text("utf-8").replace('"hats": []', '"hats": [],,', 1), "utf-8")
    file = FamilyFile()
    assert "the last good copy is used" in file.problem and file.values == whole.values
