"""The stories' scenes as data: the game's own, people's own, and what becomes of them in a save."""

import json
from dataclasses import replace

import pytest

from game.engine import cards
from game.engine.cards import Decks, Story
from game.paths import ASSETS
from game.storage.codec import decode, encode
from game.storage.decks import load_decks, load_island_stories, script_of
from game.storage.files import FileProblem
from game.storage.islands import character
from game.storage.migrations import reword
from game.storage.story_scenes import OPENING, props, sets
from tests.support import decks
from tools.catalogues import messages

SHIPPED = [decks(), *map(load_island_stories, sorted(character.STORIES.glob("*.json")))]
STORIES = [Story(deck, card, 0) for each in SHIPPED for deck, pile in each.items() for card in pile]
REWORDED = json.loads((ASSETS / "reworded.json").read_text("utf-8"))


def said(effects):
    for effect in effects:
        if isinstance(effect, cards.Say):
            yield effect.line
        for branch in getattr(effect, "options", None) or getattr(effect, "outcomes", ()):
            yield from said(branch)


def own_card(folder, **keys):
    card = {"id": "mine", "headline": "Mine", "text": "A goat!", "effects": [{"cash": 5}]} | keys
    (folder / "luck.json").write_text(json.dumps([card]))
    return load_decks(folder)["luck"][-1]


def test_every_story_and_every_outcome_has_a_scene_of_its_own_with_the_player_in_it():
    scenes = []
    for story in STORIES:
        script = script_of(story)
        assert set(script) == {OPENING, *said(story.card.effects)}, story.card.id
        scenes += script.values()
    assert len(set(scenes)) == len(scenes)
    assert all(any(actor.art == "you" for actor in scene.cast) for scene in scenes)


def test_the_games_own_scenes_stay_out_of_a_save():
    saved = encode(decks(), Decks)
    assert {card["scene"] for pile in saved.values() for card in pile} == {""}
    assert script_of(Story("luck", decode(saved, Decks, "decks")["luck"][0], 0))


def test_a_scene_of_ones_own_and_its_ending_survive_a_save(tmp_path):
    effects = [{"gamble": [[{"say": "Oh  no!", "scene": ["storm", "you 20,90 30 sulk wearing sun-hat"]}], []]}]
    card = own_card(tmp_path, scene=["Beach", " Goat 60, 90 40 to 30,90 hop", "+ crown 0,-30 12"], effects=effects)
    script = script_of(Story("luck", decode(json.loads(json.dumps(encode(card, cards.Card))), cards.Card, "card"), 0))
    goat, crown = script[OPENING].cast
    assert (goat.art, goat.place, goat.end, goat.motions) == ("kit/goat", (60, 90), (30, 90), {"hop"})
    assert crown.carried
    assert (script["Oh no!"].set, script["Oh no!"].cast[0].hat) == ("sets/storm", "sun")


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ("beach", "scene must be a list"),
        ([], "must have 1 to 25 entries"),
        (["beach", 5], "must be text"),
        (["moon"], 'line 1, has the unknown set "moon"; .*choose from beach, black-beach, cave'),
        (["beach", "gaot 1,2 30"], 'line 2, has the unknown name "gaot"; did you mean "goat".*aunt, autograph'),
        (["beach", "../pictures/sun 1,2 30"], "unknown name"),
        (["beach", "goat"], "must have a name, a place and a size"),
        (["beach", "goat 1 2 30"], "needs a place"),
        (["beach", "goat 1,2 nan"], "from 2 to 180 for the size"),
        (["beach", "goat 1,2 30 for 0"], 'from 0.1 to 10 for "for"'),
        (["beach", "goat 1,2 30 to"], "needs a place"),
        (["beach", "goat 1,2 30 dance"], 'unknown word "dance".*bob, cheer'),
        (["beach", "goat 1,2 30 cheer"], 'only for "you" and "others"'),
        (["beach", "you 1,2 30 spin"], "which a player cannot do"),
        (["beach", "you 1,2 30 wearing goat"], "unknown hat.*pirate-hat"),
        (["beach", "+ goat 1,2 30"], "nobody before it"),
    ],
)
def test_a_bad_scene_says_what_is_wrong(tmp_path, scene, message):
    with pytest.raises(FileProblem, match=message):
        own_card(tmp_path, scene=scene)


def test_one_line_cannot_have_two_endings(tmp_path):
    with pytest.raises(FileProblem, match="give each its own line"):
        own_card(tmp_path, effects=[{"say": "Oh", "scene": [name]} for name in ("beach", "sea")])


@pytest.mark.parametrize("scene", ["", "{", "[]", '{"": ["beach", "unicorn 1,2 30"]}'])
def test_a_card_with_no_scene_that_can_be_played_falls_back_on_its_picture(tmp_path, scene):
    assert script_of(Story("luck", replace(own_card(tmp_path, picture="sun"), scene=scene), 0)) == {}


def test_a_released_save_gets_todays_lines_and_so_their_translations_and_scenes():
    game = json.loads((ASSETS.parent / "tests" / "finished" / "version-1.json").read_text("utf-8"))["game"]
    assert "A dog belonging to" in json.dumps(game)
    reword(game)
    assert decode(game["decks"], Decks, "decks") == decks()
    assert set(REWORDED.values()) <= {line for line, _plural in messages("stories")}


def test_the_manual_lists_the_whole_kit():
    manual = (ASSETS.parent / "docs" / "events.md").read_text("utf-8")
    kit = [name for name, picture in props().items() if picture.startswith(("kit/", "hats/"))]
    assert [name for name in (*sets(), *kit) if f"`{name}`" not in manual] == []
