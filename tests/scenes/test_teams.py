"""Two people in one seat, through real presses and taps."""

import pytest

from game.match.family_book import FamilyBook
from game.remote import limits
from game.remote.phone import GONE_AFTER
from game.storage.records import Partner, Player
from game.storage.saves import Autosave
from tests.support import position
from tests.support.beach import all_say_ready, before_the_beach, wait_for_phase
from tests.support.driver import Family, Screen, VirtualPad
from tests.support.matches import say
from tests.support.phones import FakePhone, at_once, seated_phones

pytestmark = pytest.mark.e2e


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10_000)


def titles(screen):
    return [chair.seated.title for chair in screen.app.scenes.base.chairs]


def as_a_team(screen, game, mia, gran):
    """They have seat 0, and computers the others."""
    opened = screen.open(game, [mia, *[None] * (len(game.state.seats) - 1)])
    opened.match.players[0] = screen.app.book.remember(Player("Mia", "crab", partner=Partner("Gran")))
    opened.match.autosave, opened.match.practice = Autosave(), False
    opened.seat_partner(0, gran.device)
    screen.frame()
    return opened.match


def before_a_deed():
    return position({}, {}, dice=[[2, 1]] * 6)


def test_a_sixth_pad_is_offered_a_team_and_can_split_off_when_there_is_room(screen):
    screen.to_lobby(screen.mouse)
    screen.choose(*["add-person"] * 4)
    sixth = VirtualPad(screen)
    screen.wait_until_listening()
    sixth.do("confirm")
    assert screen.scene.name == "team"
    sixth.choose("team-1")
    assert titles(screen)[1] == "Parrot & Toucan"
    sixth.choose("partner-1")
    screen.wait_until_listening()
    screen.keyboard.type("gran")
    screen.keyboard.do("confirm")
    screen.choose("chair-1")
    screen.wait_for("split")
    assert screen.control("split").refusal
    screen.choose("back", "chair-4", "leave", "chair-1", "split")
    assert titles(screen) == ["Crab", "Parrot", "Turtle", "Pineapple", "Gran"]
    screen.choose("chair-4", "team-up", "team-0")
    assert titles(screen)[0] == "Crab & Gran"
    sixth.unplug()
    screen.wait(0.2)
    assert titles(screen) == ["Crab", "Parrot", "Turtle", "Pineapple"]


def test_ten_phones_sit_down_and_the_eleventh_is_refused(screen):
    seated_phones(screen, "Ann", "Bo", "Cy", "Di", "Ed")
    for name in "Fay", "Gus", "Hal", "Ida", "Jo":
        phone = FakePhone(screen)
        phone.tap("name", value=name)
        phone.tap(next(key for key in phone.keys if key.startswith("team-")))
    assert titles(screen) == ["Ann & Fay", "Bo & Gus", "Cy & Hal", "Di & Ida", "Ed & Jo"]
    late = FakePhone(screen)
    late.tap("name", value="Kim")
    assert late.message == "All five chairs are taken."
    phone.tap("my-chair", "leave")
    assert titles(screen)[4] == "Ed"


def test_either_answers_and_two_presses_at_once_make_one_move(screen):
    mia, gran = VirtualPad(screen), screen.keyboard
    match = as_a_team(screen, before_a_deed(), mia, gran)
    screen.wait_for("roll")
    mia.do("confirm")
    for _ in range(2):
        gran.do("confirm")
        screen.wait(0.3)
    screen.wait_for("buy")
    assert match.history.moves == ["0 roll"]
    lit = screen.scene.controls.focused(mia.device).id
    mia.do("right")
    assert (moved := screen.scene.controls.focused(mia.device).id) != lit
    gran.do("scores")
    assert screen.scene.controls.focused(gran.device).id == moved
    screen.wait_until_listening()
    screen.mouse.choose("buy")
    mia.do("undo")
    assert match.history.moves[:2] == ["0 roll", "0 buy"]


def test_both_bid_on_one_keypad(screen):
    mia, gran = VirtualPad(screen), VirtualPad(screen)
    screen.app.settings.auction_clock = False
    match = as_a_team(screen, before_a_deed(), mia, gran)
    for hands, name in (gran, "roll"), (mia, "decline"), (mia, "other-0"):
        screen.wait_for(name)
        hands.do("left")
        hands.choose(name)
    for hands in gran, mia, gran:
        screen.wait_until_listening()
        hands.do("confirm")
    gran.do("left")
    gran.choose("ok-0")
    assert "0 bid 111" in match.history.moves


def test_the_game_goes_on_without_one_pad_and_it_comes_back_with_a_press(screen):
    mia, gran = VirtualPad(screen), VirtualPad(screen)
    match = as_a_team(screen, before_a_deed(), mia, gran)
    mia.unplug()
    screen.wait(0.5)
    gran.choose("roll")
    screen.wait_for("buy")
    mia = VirtualPad(screen)
    mia.do("confirm")
    assert (screen.game_screen.devices_of(0), match.history.moves) == ([mia.device, gran.device], ["0 roll"])
    screen.game_screen.seat_computer(0)
    gran.do("menu")
    gran.choose("seats")
    gran.choose("take-0")
    assert screen.game_screen.devices_of(0) == [mia.device, gran.device]


def test_two_phones_through_sleep_a_kill_the_count_and_play_again():
    screen = Screen()
    mia, gran = seated_phones(screen, "Mia", "Gran")
    gran.tap("my-chair", f"team-{screen.setup.chairs[0].id}")
    mia.tap("start")
    gran.tap("play", "begin")
    at_once((mia, "roll"), (gran, "roll"))
    gran.settle()
    assert (screen.match.history.moves.count("0 roll"), gran.message) == (1, "Your teammate was first.")
    mia.sleep()
    screen.wait(GONE_AFTER + 1)
    assert not screen.app.scenes.paused and not screen.game_screen.sleepers.awaited
    screen.wait_for_files()
    screen.close()

    screen = Screen()
    screen.choose("continue")
    screen.wait_until(lambda: screen.match)
    mia, gran = (FakePhone(screen, key=phone.key, code="") for phone in (mia, gran))
    assert screen.game_screen.devices_of(0) == [mia.device, gran.device]
    screen.app.scenes.close_all()
    screen.game_screen.seat_computer(0)
    gran.tap("take-0")
    assert screen.game_screen.devices_of(0) == [mia.device, gran.device]
    screen.state.round = 10  # a shorter game sets no record
    say(screen.match, "0 agree")
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.wait_for_files()
    assert {person.name: person.played for person in FamilyBook().family.people} == {"Mia": 1, "Gran": 1}
    screen.game_screen.again(screen.game_screen)
    assert (titles(screen)[0], screen.scene.chairs[0].devices) == ("Mia & Gran", [mia.device, gran.device])
    screen.close()


def test_they_take_turns_in_free_play_and_each_keeps_their_own_best(screen):
    mia, gran = seated_phones(screen, "Mia", "Gran")
    gran.tap("my-chair", f"team-{screen.setup.chairs[0].id}")
    screen.setup.beach_only = True
    mia.tap("start")
    for game, player, watcher, name in ("sandcastle", mia, gran, "Mia"), ("steel_drums", gran, mia, "Gran"):
        watcher.tap(f"game-{game}")
        wait_for_phase(screen, "practice")
        assert f"This game is for {name}!" in watcher.words and f"This game is for {name}!" in screen.texts
        player.tap("ready")
        wait_for_phase(screen, "over")
        watcher.tap("go-on")
    bests = {person.name: list(person.beach_bests) for person in screen.app.book.family.people}
    assert bests == {"Mia": ["sandcastle"], "Gran": ["steel_drums"]}


def test_in_a_match_the_second_beach_game_is_the_partners(screen):
    gran = VirtualPad(screen)
    as_a_team(screen, before_the_beach(), screen.mouse, gran)
    all_say_ready(screen)
    assert screen.scene.bout.run.stations[0].device == screen.mouse.device
    wait_for_phase(screen, "over")
    Family(screen, [screen.mouse, gran]).play_until(lambda: screen.scene.name == "board")
    Family(screen, [screen.mouse, gran]).play_until(lambda: screen.scene.name == "beach")
    wait_for_phase(screen, "practice")
    assert screen.scene.bout.run.stations[0].device == gran.device


def test_on_the_beach_the_other_stands_in_and_that_sets_no_best(screen):
    mia = VirtualPad(screen)
    as_a_team(screen, before_the_beach(), mia, screen.keyboard)
    all_say_ready(screen)
    bout = screen.scene.bout
    mia.unplug()
    screen.wait(1)
    assert bout.run.is_played_by_hand(0) and bout.party.playing(0).name == "Gran"
    wait_for_phase(screen, "over")
    assert not any(person.beach_bests for person in screen.app.book.family.people)
