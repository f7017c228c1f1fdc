"""The race, the ticker, the facts at hand and the coach."""

from dataclasses import replace

import pytest

from game.engine import parse_move
from game.match import GameView
from game.present.host_lines import FRESH_AFTER
from game.present.tension import Tension
from game.ui.text import LARGE_TEXT
from tests.support import play, position
from tests.support.driver import VirtualPad

HOTELS = {"37": "hotel", "39": "hotel"}


def heard(screen, seconds):
    texts = set()
    for _ in range(round(seconds / 0.2)):
        screen.wait(0.2)
        texts.update(screen.texts)
    return texts


@pytest.mark.parametrize(
    ("effects", "studio"),
    [
        ([{"cash": 200}], False),
        ([{"choice": [[{"cash": 50}], [{"each": 20}]]}], False),
        ([{"each": 150}], True),
    ],
)
def test_a_computers_postcard_is_a_headline_unless_it_matters_to_a_person(screen, effects, studio):
    screen.open(position(dice=[[3, 4]], events=[effects]), [None, screen.mouse, None])
    texts = heard(screen, 4)
    assert ("chance" in screen.visited, "A postcard for Crab: Chance" in texts) == (studio, not studio)


@pytest.mark.parametrize(("name", "recording"), [("Sunniva", ""), ("Parrot", "Parrot!")])
def test_the_host_calls_a_player_by_one_name_only(screen, name, recording):
    opened, recordings = screen.open(position()), []
    opened.match.players[1] = replace(opened.match.players[1], name=name)
    screen.app.audio.say = lambda line, role, language, after: recordings.append(after) or 1.0
    screen.app.announcer.clear()
    opened.stage.call("leader", 1)
    assert any(text.startswith(f"{name}! ") for text in heard(screen, 1))
    assert recordings == [recording]


def test_the_host_calls_a_turn_and_never_repeats_himself_in_ten_minutes(screen):
    screen.open(position(dice=[[4, 6]]))
    screen.choose("roll")
    assert any(text.startswith("Parrot! ") for text in heard(screen, 3))
    announcer, lines = screen.app.announcer, []
    announcer.speak = lambda line, *_: lines.append(line) or 0
    for _ in range(70):
        for key in "turn", "sold", "auction_open":
            announcer.say(key)
        announcer.update(FRESH_AFTER / 70, None)
    assert len(lines) == len(set(lines)) > 45


@pytest.mark.parametrize(
    ("game", "key"),
    [
        (
            lambda: position({"tokens": 1}, {"tokens": 1}, dice=[[4, 6]] * 3 + [[4, 6]], rules={"round_limit": 4}),
            "three_rounds",
        ),
        (lambda: position({"square": 33}, {"deeds": HOTELS}, dice=[[2, 3]]), "near_escape"),
        (lambda: position({"square": 7}, dice=[[2, 1]] + [[4, 6]] * 2 + [[3, 4]], events=[[{"tokens": 9}]]), "leader"),
    ],
)
def test_the_host_follows_the_race(screen, game, key):
    keys, say = [], screen.app.announcer.say
    screen.app.announcer.say = lambda key, *more, **named: (keys.append(key), say(key, *more, **named))
    screen.open(game())
    for _ in range(4):
        screen.wait(20)
        if screen.find("roll"):
            screen.choose("roll")
    screen.wait(20)
    assert key in keys


@pytest.mark.parametrize(
    ("visitor", "rules", "theme"),
    [
        ({"square": 32, "cash": 900}, {}, "tension"),
        ({"square": 5, "cash": 900}, {}, "board"),
        ({"square": 32, "cash": 9000}, {}, "board"),
        ({"square": 32, "cash": 900}, {"mercy": True, "round_limit": 20}, "board"),
    ],
    ids=["hotels ahead", "hotels far away", "rich", "mercy"],
)
def test_the_music_is_tense_when_the_next_roll_may_well_ruin_someone(screen, visitor, rules, theme):
    screen.open(position({"deeds": HOTELS}, visitor, rules=rules))
    assert screen.scene.theme() == theme


def tense_rounds(game, last):
    view = GameView.of(game.state)
    tension = Tension(view)
    rounds = [1] if tension.is_high else []
    for number in range(2, last + 1):
        tension.judge(view, number)
        rounds += [number] if tension.is_high else []
    return rounds


def test_a_danger_that_lasts_gets_tense_music_in_one_round_of_six():
    assert tense_rounds(position({"deeds": HOTELS}, {"square": 32, "cash": 900}), 14) == [1, 7, 13]


@pytest.mark.parametrize(("lead", "rounds"), [(2, [15, 16]), (20, [])])
def test_only_a_close_finish_is_tense(lead, rounds):
    game = position({"tokens": 40 + lead}, {"tokens": 40}, rules={"round_limit": 16})
    assert tense_rounds(game, 16) == rounds


def test_the_standings_are_one_press_away_and_the_choice_is_saved(screen):
    pad = VirtualPad(screen)
    match = screen.open(position(), [pad, None, None]).match
    pad.do("scores")
    assert match.record().show_score
    screen.keyboard.do("scores")
    assert not match.record().show_score


def test_an_auction_says_what_winning_means_for_each_bidder(screen):
    game = position({"deeds": {"6": "bare", "8": "bare"}}, dice=[[4, 5]])
    play(game, "0 roll", "0 decline")
    screen.open(game)
    assert screen.texts.count("Stops Crab") == 2 and "Whole group!" in screen.texts


def test_a_deed_card_has_the_house_price_and_the_doubled_rent(screen):
    game = position(dice=[[4, 5]])
    play(game, "0 roll", "0 decline")
    screen.open(game)
    texts = screen.texts
    assert {"Whole group", "16K", "A house costs", "50K", "Mortgage value", "60K"} <= set(texts)


def test_the_creditor_answers_for_all_the_mortgages_with_one_press(screen):
    deeds = dict.fromkeys(("1", "5", "16", "18"), "mortgaged")
    game = position({"square": 34, "cash": 0, "deeds": deeds}, {"deeds": HOTELS}, dice=[[2, 3]])
    play(game, "0 roll")
    screen.open(game).play(parse_move("0 bankrupt"))
    screen.choose("confirm")
    screen.wait(0.5)
    assert screen.scene.name == "count"
    assert game.state.level[5] == 0, "lifting a transport is worth a token more than the cash"


def test_the_coach_gives_a_move_with_a_reason_unless_it_is_turned_off(screen):
    game = position({"deeds": {"6": "bare", "8": "bare"}}, dice=[[4, 5]])
    play(game, "0 roll")
    screen.open(game)
    screen.app.settings.coach = False
    screen.choose("menu", "get-help", "advice")
    assert "The coach is turned off in the settings." in screen.texts
    screen.app.settings.coach = True
    screen.choose("advice")
    screen.wait(0.5)
    assert any("group" in text for text in screen.texts)
    screen.choose("follow")
    assert game.state.owner[9] == 0


def test_a_rival_remarks_on_a_big_rent(screen):
    screen.open(position({"square": 34, "cash": 3000}, {"deeds": HOTELS}, dice=[[2, 3]]), [screen.mouse, None, None])
    screen.choose("roll")
    assert any(text.startswith("Parrot: “") for text in heard(screen, 8))


@pytest.mark.parametrize("speaker", ["host", "rival"])
def test_larger_text_enlarges_what_is_said_over_the_island(screen, speaker):
    screen.open(position())
    announcer, sizes = screen.app.announcer, []
    announcer.clear()
    if speaker == "host":
        announcer.say("hotel")
    else:
        announcer.headline("pieces/crab", "A hotel! Well, even the towels have towels.")
    for screen.app.settings.large_text in False, True:
        screen.app.draw()
        sizes += [label.block.size for label in screen.app.ui.canvas.labels if "towels" in label.text]
    assert sizes == [32, round(32 * LARGE_TEXT)]


def test_looking_around_beside_anothers_prompt_hides_no_square_and_shares_no_button(screen):
    roller, looker = VirtualPad(screen), VirtualPad(screen)
    island = screen.open(position(), [roller, looker, None]).island
    looker.do("look")
    tools = [control for control in screen.scene.controls.all if control.id.startswith("look-")]
    assert len(tools) == 5 and screen.find("roll")
    assert all(tool.hotkey != "confirm" for tool in tools)
    assert min(tool.rect.top for tool in tools) >= island.layout.track.bounds.bottom
