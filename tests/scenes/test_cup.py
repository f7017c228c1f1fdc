"""The family cup, from the title screen to the trophy."""

from dataclasses import replace
from functools import partial

import pytest

from game import paths
from game.match.cup.standings import picker, standings, table_of, trophy_holders
from game.match.results import book
from game.scenes.lobby.chairs import Chair
from game.storage.family_file import FamilyFile
from game.storage.map_names import stored_name
from game.storage.records import Player
from tests.match.test_cup import DAD, MIA, ROBOT, outcome
from tests.support.driver import Screen, VirtualPad
from tests.support.matches import say
from tests.support.phones import seated_phones
from tests.support.voyage import challenge, make_moves, set_sail, to_chart, to_result


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    monkeypatch.setattr("game.scenes.lobby.setup.Setup.take_seed", lambda setup: 1)


def press(screen, hands, *names):
    for name in names:
        screen.wait_for(name)
        hands.choose(name)


def shorten(screen):
    """At the opening: one round is a whole game."""
    setup = screen.scene.setup
    setup.rules = replace(setup.rules, round_limit=1, beach_games=0, auctions="off")


def play_out(screen):
    """Computers mind the seats, and nobody watches."""
    game = screen.game_screen
    held = {seat: game.last_device(seat) for seat in screen.match.people}
    for seat in held:
        game.seat_computer(seat)
    while not screen.match.game_view.is_over:
        game.playback.skip()
        screen.frame(0.5)
    for seat, device in held.items():
        game.seat_person(seat, device)
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.scene.show_summary()
    screen.wait_until(lambda: screen.scene.name == "summary")


def pick_island(screen, hands):
    screen.wait_until(lambda: sum(each.id.endswith(".tmx") for each in screen.scene.controls.all) == 6)
    islands = [each for each in screen.scene.controls.all if each.id.endswith(".tmx")]
    hands.choose(next(each.id for each in islands if not each.refusal))
    shorten(screen)
    return sum(bool(each.refusal) for each in islands)


def test_a_whole_cup_by_mouse_keyboard_and_pad(screen):
    pad = VirtualPad(screen)
    press(screen, pad, "new", "cup", "way-quick", "games-3")
    for number, hands in enumerate((pad, screen.keyboard, screen.mouse)):
        press(screen, hands, "start")
        assert pick_island(screen, pad if hands is screen.keyboard else hands) == number
        press(screen, hands, "go", "play", "begin")
        assert screen.match.way == "quick"
        play_out(screen)
        press(screen, hands, "cup")
        if number == 2:
            break
        press(screen, hands, "skip")
        for _ in range(5):
            pad.do("confirm")  # too soon to have read the standings
        assert screen.scene.name == "cup-standings"
        press(screen, hands, "next")
    screen.wait(5)
    named = [each.rank for each in standings(screen.app.book.family.cups[0]) if each.player.name in screen.texts]
    assert screen.scene.name == "cup-ceremony" and named == [3]  # nothing has given the winner away
    press(screen, screen.mouse, "skip", "table", "next")
    screen.wait_for_files()
    family = FamilyFile().values
    assert len(standings(family.cups[0])) == 3
    assert trophy_holders(family)[0].name in screen.texts and not screen.find("continue")


def test_phones_alone_play_on_and_give_up(screen):
    mia, dad = phones = seated_phones(screen, "Mia", "Dad")
    mia.tap("tab-way", "cup", "games-3", "start", "island-maps/twin-lagoons.tmx")
    assert screen.scene.setup.way == "tycoon"
    shorten(screen)
    mia.tap("go", "play", "begin")
    play_out(screen)
    mia.tap("cup", "yes", "next", "start")
    family = screen.app.book.family
    seat, _player = picker(family.cups[0], table_of([chair.seated for chair in screen.app.scenes.base.chairs], family))
    last, first = phones[seat], phones[1 - seat]
    assert "island-" not in first.words
    assert last.until(lambda: last.find("island-maps/twin-lagoons.tmx"))["barred"]
    last.tap("island-maps/mount-ember.tmx")
    assert "only has to beat" in dad.words
    mia.tap("back", "back", "continue", "give-up")
    assert screen.app.book.family.cup_under_way
    mia.tap("yes")
    assert screen.scene.name == "title" and not screen.app.book.family.cup_under_way


def test_a_saved_game_is_continued_and_a_lost_cup_comes_back(screen, home):
    screen.choose("new", "cup", "way-quick", "games-5", "start")
    pick_island(screen, screen.mouse)
    screen.choose("go", "play", "begin")
    begun = screen.match.id
    screen.app.go_home()
    screen.choose("new", "cup", "Continue game 1")
    screen.wait_until(lambda: screen.match)
    assert screen.match.id == begun
    screen.app.scenes.close_all()
    play_out(screen)
    screen.wait_for_files()
    before = [(each.player.name, each.total) for each in standings(screen.app.book.family.cups[0])]
    screen.app.go_home()
    (home / "family.json").unlink()
    later = Screen()
    later.choose("new", "cup", "Game 2 of 5")
    assert [(each.player.name, each.total) for each in standings(later.app.book.family.cups[0])] == before
    assert [bool(chair.player.computer) for chair in later.scene.chairs] == [False, True, True]
    later.app.phones.stop()


def test_a_junior_game_that_ends_too_early_is_played_again(screen):
    screen.choose("new", "cup", "way-junior", "games-3", "start")
    screen.wait_for(str(paths.MAPS / "turtle-bay.tmx"))
    press(screen, screen.keyboard, str(paths.MAPS / "turtle-bay.tmx"), "go", "play", "begin")
    assert screen.match.junior
    say(screen.match, "0 agree")
    screen.choose("done")
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.scene.show_summary()
    screen.choose("cup")
    screen.wait_for("Game 1 of 3")
    assert "That game was too short to count." in screen.texts and not screen.app.book.family.cups


def after_one_game(screen, *order):
    played = outcome(1, *order)
    played = replace(played, cup=replace(played.cup, island=stored_name(paths.DEFAULT_MAP)))
    screen.app.book.change(partial(book, played))


def test_a_lone_player_and_the_cups_own_computers_come_back(screen):
    after_one_game(screen, ROBOT, MIA)
    screen.setup.chairs.append(Chair(Player("Pepper", "parrot", "normal"), None))  # from an ordinary game
    screen.choose("continue", "next")
    screen.wait_for("start")
    assert [chair.player.piece for chair in screen.scene.chairs] == ["crab", "octopus"]
    assert screen.scene.chairs[0].player.name == "Mia"


def test_the_lobby_names_those_who_would_miss_the_game(screen):
    after_one_game(screen, DAD, MIA)
    screen.choose("continue", "next", "person-Mia")
    assert "Not seated yet: Dad. A missed game brings 6 points." in screen.texts


def test_a_pad_cannot_take_the_pick_and_the_stakes_are_up_at_once(screen):
    after_one_game(screen, DAD, MIA)
    screen.choose("continue", "next", "person-Mia")
    pad = VirtualPad(screen)
    pad.do("confirm")
    screen.wait(1)
    press(screen, pad, "person-Dad", "start")
    island = str(paths.MAPS / "twin-lagoons.tmx")
    screen.wait_until(lambda: "Dad won here" in screen.texts)
    screen.wait(2)
    press(screen, pad, island)
    assert screen.scene.name == "cup-island"
    screen.choose(island)
    screen.wait_for("go")
    assert "Mia only has to beat Dad to go past." in screen.texts


def test_other_games_in_between_leave_the_cup_alone_and_a_second_cup_takes_the_trophy(screen):
    def play_a_cup_game():
        screen.choose("start")
        pick_island(screen, screen.mouse)
        screen.choose("go", "play", "begin")
        play_out(screen)
        screen.wait_for_files()
        screen.app.go_home()

    def cups():
        return FamilyFile().values.cups

    screen.choose("new", "cup", "way-quick", "games-3")
    play_a_cup_game()
    after_one = cups()

    screen.to_lobby(screen.mouse, "quick")
    shorten(screen)
    screen.start(screen.mouse)
    play_out(screen)
    screen.choose("again")
    screen.start(screen.mouse)
    assert screen.match.occasion is None
    screen.app.go_home()
    to_chart(screen, screen.mouse)
    set_sail(screen, screen.mouse, "first-deeds")
    make_moves(screen, screen.mouse, challenge("first-deeds").play.solution)
    to_result(screen, screen.mouse)
    screen.app.go_home()
    screen.wait_for_files()
    assert cups() == after_one

    for _ in range(2):
        screen.choose("new", "cup", "next")
        play_a_cup_game()
    first_cup = cups()[0]
    screen.choose("new", "cup", "way-quick", "games-3")
    play_a_cup_game()
    for _ in range(2):
        screen.choose("new", "cup", "next")
        play_a_cup_game()
    assert cups()[0] == first_cup
    winners = [each.player.name for each in standings(cups()[1]) if each.rank == 1]
    assert [holder.name for holder in trophy_holders(FamilyFile().values)] == winners
