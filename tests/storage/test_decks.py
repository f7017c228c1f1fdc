"""A player's own cards are read as typed, or refused with the cause."""

import json

import pytest

from game.storage.decks import load_deck
from game.storage.files import FileProblem

CARD = {"id": "own", "headline": "Blåbær", "text": "For {name}.", "picture": "monkey", "effects": [{"cash": 50}]}
TEXT = json.dumps([CARD], ensure_ascii=False)


def deck(folder, data):
    (folder / "deck.json").write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_deck(folder / "deck.json")


def edited(**changes):
    return json.dumps([CARD | changes])


@pytest.mark.parametrize(
    "data", [TEXT.encode("utf-8-sig"), TEXT.encode("utf-16"), edited(text="For\u00a0{name}.\0\n", picture=" Monkey ")]
)
def test_a_deck_is_the_same_however_it_is_saved(tmp_path, data):
    assert deck(tmp_path, data) == deck(tmp_path, TEXT)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.encode("cp1252"), "UTF-8"),
        (f"// mine\n{TEXT}", "remove the comment"),
        (f"```json\n{TEXT}\n```", "remove the ```"),
        (TEXT[:-1] + ",]", "comma"),
        (TEXT.replace('"', "“"), "straight double quotes"),
        ("[" * 41 + "]" * 41, "nested"),
        (edited(effects=[{"cash": "50"}]), "without quotes"),
        (edited(picture="../things/logo"), "picture must be left out or be one of"),
        (edited(after="own"), "after itself"),
        (edited(effects=[{"move_by": 1}, {"gamble": [[], [{"move_to": 7}]]}]), "more than once"),
    ],
)
def test_a_faulty_deck_is_refused_with_the_cause(tmp_path, data, cause):
    with pytest.raises(FileProblem, match=cause):
        deck(tmp_path, data)
