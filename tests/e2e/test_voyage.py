"""The Voyage through the screen: by every device, alone and together, and through kills and a full disk."""

import errno
import json

import pytest

from game.beach.contest import computer_for
from game.match.family_book import FamilyBook
from game.storage import family_file
from game.storage.saves import finished_folder, game_files, unfinished_folder
from game.voyage.challenge import OnTheBoard
from game.voyage.files import own_folder, shipped_challenges
from tests.support.driver import Family, Screen, VirtualPad
from tests.support.phones import FakePhone
from tests.support.voyage import challenge, make_moves, set_sail, stars_of, stop_of, to_chart, to_result
from tests.voyage.test_own import MINE

ON_THE_BOARD = [each.id for each in shipped_challenges() if isinstance(each.play, OnTheBoard)]


def solve(screen, hands, id):
    set_sail(screen, hands, id)
    make_moves(screen, hands, challenge(id).play.solution)
    to_result(screen, hands)


def stars_on_disk(screen, name="Crab"):
    screen.wait_for_files()
    return FamilyBook().family.person(name).voyage


@pytest.mark.parametrize("id", ON_THE_BOARD)
def test_the_solution_earns_three_stars_on_the_screen_too(screen, id):
    hands = [screen.mouse, screen.keyboard, VirtualPad(screen)][ON_THE_BOARD.index(id) % 3]
    to_chart(screen, hands)
    solve(screen, hands, id)
    assert stars_on_disk(screen) == {id: 3}
    assert game_files(unfinished_folder()) == game_files(finished_folder()) == []
    assert screen.app.book.family.person("Crab").played == 0


def test_a_child_who_only_presses_one_button_sails_on_from_lesson_to_lesson(screen):
    pad = VirtualPad(screen)
    pad.choose("voyage")
    while screen.match is None or screen.match.occasion.id != "going-going-gone":
        screen.wait(1)
        pad.do("confirm")
        assert screen.seconds < 300
    assert stars_of(screen) == {"first-deeds": 3}


def test_a_miss_starts_again_in_one_press_and_the_second_brings_the_hint(screen):
    pad, hint = VirtualPad(screen), challenge("swap-and-build").hint
    to_chart(screen, pad)
    set_sail(screen, pad, "swap-and-build")
    told = []
    for _ in range(2):
        Family(screen, [pad]).play_until(lambda: screen.scene.name == "voyage-result")
        screen.wait(1)
        told.append(hint in screen.texts)
        pad.do("confirm")
        assert screen.match.history.moves == []
    assert told == [False, True]
    assert stars_of(screen) == {}


def test_a_try_can_be_started_again_but_neither_ended_early_nor_left_to_a_computer(screen):
    to_chart(screen, screen.mouse)
    set_sail(screen, screen.mouse, "first-deeds")
    make_moves(screen, screen.mouse, ["roll", "buy"])
    assert not screen.game_screen.say(0, "agree")
    screen.keyboard.do("menu")
    screen.wait_for("goal")
    assert not screen.find("seats")
    screen.choose("goal", "again")
    screen.wait_for("roll")
    screen.wait_for_files()
    assert screen.state.cash == [1500, 1500]
    assert len(game_files(unfinished_folder())) <= 1


def test_an_undo_takes_the_progress_back(screen):
    to_chart(screen, screen.mouse)
    set_sail(screen, screen.mouse, "swap-and-build")
    make_moves(screen, screen.mouse, challenge("swap-and-build").play.solution[:2])
    screen.wait(4)
    screen.keyboard.do("undo")
    screen.choose("goal")
    screen.wait(0.5)
    assert {"3 / 3", "0 / 3"} <= set(screen.texts)


def test_a_try_goes_on_after_a_kill(screen):
    moves = challenge("low-tide").play.solution
    to_chart(screen, screen.mouse, "Parrot")
    set_sail(screen, screen.mouse, "low-tide")
    assert [player.piece for player in screen.match.players] == ["crab", "parrot"]
    make_moves(screen, screen.mouse, moves[:6])
    screen.wait_for_files()
    screen.match.autosave = None  # nothing more reaches the disk
    screen.close()
    again = Screen()
    again.choose("continue")
    again.wait_until(lambda: again.scene.name == "recap")
    again.scene.close()
    make_moves(again, again.mouse, moves[6:])
    to_result(again, again.mouse)
    again.choose("chart", "stop-0", "sail")
    assert [player.piece for player in again.match.players] == ["parrot", "toucan"]
    assert stars_on_disk(again, "Parrot") == {"low-tide": 3}
    assert again.app.book.family.person("Parrot").piece == "parrot"
    again.close()


@pytest.mark.parametrize("id", ["first-deeds", "tuvas-tea-party"])
def test_stars_that_the_disk_refuses_come_back_with_the_save(screen, monkeypatch, id):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    to_chart(screen, screen.mouse)
    screen.wait_for_files()
    with monkeypatch.context() as patch:
        patch.setattr(family_file, "write_over", refuse)
        solve(screen, screen.mouse, id)
        assert stars_on_disk(screen) == {}
        screen.close()
    again = Screen()
    again.choose("continue")
    to_result(again, again.mouse)
    assert stars_on_disk(again) == {id: 3}
    assert game_files(unfinished_folder()) == []
    again.close()


def test_two_sail_together_and_both_are_credited(screen):
    pads = VirtualPad(screen), VirtualPad(screen)
    to_chart(screen, pads[0])
    pads[0].choose("together")
    screen.wait_for("person-Turtle")
    pads[1].choose("person-Turtle")
    set_sail(screen, pads[1], "first-deeds")
    for turn, move in enumerate(challenge("first-deeds").play.solution):
        screen.wait_for(move)
        screen.wait(1)
        pads[turn % 2].do("confirm")
    to_result(screen, pads[0])
    assert stars_on_disk(screen) == stars_on_disk(screen, "Turtle") == {"first-deeds": 3}


@pytest.mark.parametrize(("plays", "stars"), [(True, {"castles-in-the-dusk": 3}), (False, {})])
def test_on_the_beach_the_rival_sets_its_record_again(screen, monkeypatch, plays, stars):
    to_chart(screen, screen.keyboard)
    set_sail(screen, screen.keyboard, "castles-in-the-dusk")
    bout = screen.scene.bout
    screen.wait_until(lambda: bout.phase == "practice")
    bout.make_ready(1)
    screen.wait_until(lambda: bout.phase == "countdown")
    if plays:
        expert, step = computer_for(bout.run.activity, 1, "expert"), bout.run.heat.step
        monkeypatch.setattr(bout.run.heat, "step", lambda live: step({**live, 1: expert.controls()}))
    to_result(screen, screen.keyboard)
    assert bout.run.activity.result[0] == 59
    assert stars_on_disk(screen) == stars


def test_a_players_own_challenge_is_listed_with_any_that_is_wrong(screen):
    own_folder().mkdir(parents=True)
    (own_folder() / "a.json").write_text(json.dumps(MINE | {"title": "Roll", "goal": "Buy {two} <b>deeds"}))
    (own_folder() / "b.json").write_text(json.dumps(MINE | {"rounds": "two"}))
    to_chart(screen, screen.mouse)
    screen.choose("own")
    screen.wait_for("own-1")
    assert any("rounds must be a whole number" in text for text in screen.texts)
    screen.choose("own-0")
    screen.wait_for("sail")
    assert "Buy {two} <b>deeds" in screen.texts
    screen.choose("sail")
    make_moves(screen, screen.mouse, MINE["solution"])
    to_result(screen, screen.mouse)
    screen.choose("chart")
    screen.wait_for("stop-0")
    assert stars_on_disk(screen) == {"own/a": 3}
    assert "0 / 72" in screen.texts


def test_a_phone_alone_sails_a_challenge(screen):
    screen.app.phones.start()
    phone = FakePhone(screen)
    phone.tap("voyage")
    phone.tap("name", value="mia")
    phone.tap(stop_of("first-deeds"), "sail", "roll", "buy", "tab-more", "goal", "again")
    assert screen.match.history.moves == []
    phone.tap("tab-play", *challenge("first-deeds").play.solution, "next")
    phone.until(lambda: "sail" in phone.keys)
    assert "Going, going, gone" in phone.words
    assert stars_on_disk(screen, "Mia") == {"first-deeds": 3}


def test_the_tips_follow_what_has_been_done(screen):
    to_chart(screen, screen.mouse)
    set_sail(screen, screen.mouse, "swap-and-build")
    screen.wait(1)
    assert screen.game_screen.coach.startswith("Press Trade.")
    make_moves(screen, screen.mouse, challenge("swap-and-build").play.solution[:1])
    screen.wait_until(lambda: screen.game_screen.coach)
    assert screen.game_screen.coach.endswith("Press Build!")
    VirtualPad(screen).do("menu")
    screen.choose("get-help", "advice")
    assert "yours to work out" in screen.app.notice


def test_a_child_keeps_their_piece_in_the_lessons_and_their_hat_in_the_next_game(screen):
    to_chart(screen, screen.mouse)
    solve(screen, screen.mouse, "going-going-gone")
    screen.choose("again")
    assert [player.piece for player in screen.match.players] == ["crab", "parrot"]
    screen.app.go_home()
    screen.to_lobby(screen.mouse)
    screen.start(screen.mouse)
    assert screen.match.players[0].hat == screen.app.book.family.person("Crab").hat == "sailor"


def test_a_saved_try_does_not_bring_back_someone_who_was_forgotten(screen):
    moves, book = challenge("first-deeds").play.solution, screen.app.book
    to_chart(screen, screen.mouse)
    set_sail(screen, screen.mouse, "first-deeds")
    make_moves(screen, screen.mouse, moves[:2])
    book.forget(book.family.person("Crab"))
    screen.app.go_home()
    screen.choose("continue")
    screen.wait_until(lambda: screen.scene.name == "recap")
    screen.scene.close()
    make_moves(screen, screen.mouse, moves[2:])
    to_result(screen, screen.mouse)
    screen.choose("chart")
    screen.wait_for_files()
    assert FamilyBook().family.people == []


@pytest.mark.parametrize("edited", [{"rounds": "two"}, {"map": "turtle-bay", "stars": [{"own": [1]}] * 3}])
def test_a_saved_try_whose_file_has_changed_goes_on_as_practice(screen, edited):
    file = own_folder() / "a.json"
    file.parent.mkdir(parents=True)
    file.write_text(json.dumps(MINE))
    to_chart(screen, screen.mouse)
    screen.choose("own", "own-0", "sail", "roll")
    screen.app.go_home()
    file.write_text(json.dumps(MINE | edited))
    screen.choose("continue")
    screen.wait_until(lambda: screen.scene.name == "recap")
    screen.scene.close()
    Family(screen, [screen.mouse]).play_until(lambda: screen.scene.name == "count")
    assert stars_on_disk(screen) == {}
    assert game_files(unfinished_folder()) == []
