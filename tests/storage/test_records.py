"""The save format: old versions, new fields, and clear messages."""

import json
from dataclasses import replace

import pytest

from game.engine import Game, parse_move
from game.engine.rules.waits import RULES
from game.paths import ASSETS
from game.storage import records
from game.storage.decks import load_decks
from game.storage.files import FileProblem
from game.storage.records import counts_as_record, read_record, read_summary, to_json
from tests.support import TESTS, play, position

OLD_SAVES = sorted((TESTS / "saves").glob("*.json"))
REWORDED = json.loads((ASSETS / "reworded.json").read_text("utf-8"))
VERSION_1_WAITS = "roll buy auction claim pardon choice debt offer interest closing over"


def old(name):
    return TESTS / "saves" / f"version-1-{name}.json"


def written(tmp_path, record):
    file = tmp_path / "save.json"
    file.write_bytes(to_json(record))
    return file


def edited(tmp_path, change, name="auction"):
    """Today's form of an old save, changed and given a checksum to match."""
    file = written(tmp_path, read_record(old(name)))
    data = json.loads(file.read_bytes())
    change(data["game"])
    file.write_text(json.dumps(data | {"checksum": records._checksum(records._canonical(data["game"]))}))
    return file


def holds(new, stored):
    if isinstance(stored, dict):
        return all(holds(new[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return all(holds(*pair) for pair in zip(new, stored, strict=True))
    return new == REWORDED.get(stored, stored)


@pytest.mark.parametrize("file", OLD_SAVES, ids=lambda file: file.stem)
def test_an_old_save_opens_whole_and_its_moves_lead_to_its_position(file, tmp_path):
    record = read_record(file)
    assert holds(json.loads(to_json(record))["game"], json.loads(file.read_bytes())["game"])
    assert read_record(written(tmp_path, record)) == record
    game = Game(record.start.copy())
    for move in record.moves:
        game.play(parse_move(move))
    assert game.state == record.position


@pytest.mark.parametrize("wait", VERSION_1_WAITS.split())
def test_there_is_a_version_1_save_at_each_wait(wait):
    game = Game(read_record(old(wait)).position)
    assert game.step.waiting == wait
    assert all(game.legal_moves(seat) for seat in game.waiting_for)
    assert bool(RULES[type(game.step)]) == (wait != "over")


def test_a_field_with_a_default_may_be_missing_anywhere(tmp_path):
    def forget(game):
        del game["table"], game["summary"]["counts"], game["summary"]["players"][0]["computer"]
        del game["position"]["asked_chief"], game["position"]["rules"]["start_cash"]
        del game["position"]["stack"][-1]["sites"]

    assert read_record(edited(tmp_path, forget)) == read_record(old("auction"))


def test_the_matchs_own_data_comes_back_as_json(tmp_path):
    record = replace(read_record(old("roll")), table={"drafts": {10: (1, 2), 9: None}})
    assert read_record(written(tmp_path, record)).table == {"drafts": {"10": [1, 2], "9": None}}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda game: game["position"]["cash"].insert(1, "5"), 'game.position.cash[1] cannot be "5"'),
        (lambda game: game["position"].pop("owner"), "game.position.owner is missing"),
        (lambda game: game["position"].update(gold=1), 'game.position has an unknown key "gold"'),
        (lambda game: game["position"]["sky"].update(weather="fog"), "sky.weather must be one of sun, cloud, storm"),
        (lambda game: game["position"]["stack"][0].update(type="Nap"), "stack[0] has a type that must be one of"),
        (lambda game: game.update(moves=5), "game.moves is of the wrong kind"),
        (lambda game: game.update(decks=None), "decks is of the wrong kind"),
    ],
)
def test_a_bad_field_is_named(tmp_path, change, message):
    with pytest.raises(FileProblem) as problem:
        read_record(edited(tmp_path, change))
    assert message in str(problem.value)


def test_only_a_game_ended_by_agreement_in_its_first_rounds_is_no_record():
    assert [read_summary(old(name)).counts for name in ("ended-at-once", "over", "roll")] == [False, True, True]
    for last_round, counts in (1, False), (5, False), (6, True):
        game = position()
        game.state.round = last_round
        play(game, "0 finish")
        assert counts_as_record(game.state) == counts
    game = position({"cash": 0}, dice=[["news", 4]])
    play(game, "0 roll", "0 bankrupt")
    assert counts_as_record(game.state)


def test_the_deepest_story_that_loads_can_be_saved_wherever_it_is_in_the_telling(tmp_path):
    effects = [{"salary": 5}]
    while True:
        effects = [{"choice": [effects, [{"cash": 1}]]}]
        card = {"id": "cave", "headline": "A cave", "text": "Go in?", "effects": effects}
        (tmp_path / "chance.json").write_text(json.dumps([card]))
        try:
            cave = load_decks(tmp_path)["chance"][-1:]
        except FileProblem:
            break
    game = position(dice=[[3, 4]])
    game.state.decks, game.state.piles = {"chance": cave}, {"chance": ((0,),)}
    record = replace(read_record(old("roll")), start=game.state.copy())
    for move in ["0 roll"] + ["0 choose 0"] * 12:
        play(game, move)
        assert read_record(written(tmp_path, replace(record, position=game.state))).position == game.state
    assert game.state.lasting


def test_a_save_may_be_larger_than_the_decks_that_it_holds(tmp_path):
    record = replace(read_record(old("roll")), table={"notes": "x" * 17_000_000})
    assert read_summary(written(tmp_path, record)) == record.summary
