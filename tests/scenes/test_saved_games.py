"""The lists of games."""

import errno
import os
import shutil
import threading
from pathlib import Path

import pygame
import pytest

from game import background, paths
from game.app.save_retries import RETRY_SECONDS
from game.engine.luck import Luck
from game.match import catch_up
from game.match.family_book import FamilyBook
from game.scenes.lobby.islands import island_files
from game.storage.records import read_record
from game.storage.saves import finished_folder, list_games, unfinished_folder
from game.storage.settings import SettingsFile
from tests.support import TESTS, position
from tests.support.matches import say


def delete_first(screen):
    screen.app.go_home()
    for name in "fame", "unfinished", "delete-0", "yes":
        screen.wait_for(name)
        screen.mouse.choose(name)


def test_a_damaged_save_can_be_deleted(screen):
    unfinished_folder().mkdir(parents=True)
    (unfinished_folder() / "empty.json").write_text("")
    delete_first(screen)
    assert list(unfinished_folder().iterdir()) == []


def test_a_delete_that_fails_says_so_and_keeps_the_row(screen, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    unfinished_folder().mkdir(parents=True)
    shutil.copy(TESTS / "saves" / "version-1.json", unfinished_folder())
    monkeypatch.setattr(Path, "unlink", refuse)
    delete_first(screen)
    assert f"The game cannot be deleted: {os.strerror(errno.EROFS)}" in screen.texts
    assert screen.find("game-0")


def test_a_game_ended_at_once_is_no_record(screen):
    opened = screen.open(position({"role": "artist"}), [screen.mouse, None, None])
    opened.match.practice = False
    for move in "tokens 15", "agree":
        opened.say(0, move)
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.app.go_home()
    screen.wait_for("fame")
    screen.mouse.choose("fame")
    screen.wait_for("game-0")
    screen.wait_for_files()
    assert "No person has played a whole game yet." in screen.texts
    assert any("Too short to count" in text for text in screen.texts)


def test_a_macs_hidden_twin_is_no_island(home):
    (home / "islands").mkdir(parents=True)
    (home / "islands" / "._mine.tmx").write_bytes(b"\0\5\26\7")
    assert {file.parent for file in island_files(paths.DEFAULT_MAP)} == {paths.MAPS}


def test_a_scenario_earns_nothing_even_when_it_is_continued(screen):
    screen.open(position({"cash": 999_999}, rules={"round_limit": 1}, first=1, dice=[[4, 6]] * 3))
    screen.app.go_home()
    screen.choose("continue", "roll", "roll", "roll")
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.app.go_home()
    screen.choose("fame")
    screen.wait(2)
    assert screen.app.book.family.people == []
    assert any("Practice: it does not count" in text for text in screen.texts)


def test_continue_does_not_wait_for_the_records_to_be_rebuilt(screen, home, monkeypatch):
    shutil.copytree(TESTS / "homes" / "saves-2-family-1" / "finished", finished_folder())
    unfinished_folder().mkdir()
    shutil.copy(TESTS / "saves" / "version-2-roll.json", unfinished_folder())
    begun, let_go = threading.Event(), threading.Event()
    monkeypatch.setattr(catch_up, "outcome_of", lambda match: (begun.set(), let_go.wait(60), None)[-1])
    monkeypatch.setattr(background, "finish", lambda seconds=None: None)
    screen.app.book = FamilyBook()
    screen.app.go_home()
    try:
        screen.wait(1)
        assert begun.wait(30)
        screen.choose("continue")
        screen.wait_until(lambda: screen.match)
        assert screen.app.book.catch_up.games_left == 3
    finally:
        let_go.set()


class Disk:
    full = False

    def sync(self, handle):
        if self.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture
def disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", (made := Disk()).sync)
    return made


def moves_on_disk():
    return [len(read_record(game.path).moves) for game in list_games(unfinished_folder())]


def roll_twice_as_the_disk_fills(screen, disk):
    screen.open(position(dice=[[4, 6]] * 3))
    screen.choose("roll")
    screen.wait_for_files()
    disk.full = True
    screen.choose("roll")
    screen.wait_for("roll")


def test_after_an_error_on_a_full_disk_the_game_says_so_and_can_be_continued(screen, disk, monkeypatch):
    roll_twice_as_the_disk_fills(screen, disk)
    with monkeypatch.context() as patch:
        patch.setattr(Luck, "roll", lambda luck: 1 / 0)
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
        screen.app.guarded_frame(0.1)
    said = " ".join(screen.texts)
    assert "could not be saved" in said and "No report could be written" in said and "is saved" not in said
    screen.choose("ok", "continue")
    screen.wait_until(lambda: screen.match)
    assert (len(screen.match.history.moves), moves_on_disk()) == (2, [1])
    disk.full = False
    screen.wait(RETRY_SECONDS + 1)
    assert moves_on_disk() == [2]


def test_a_game_that_was_left_unsaved_reaches_the_disk_when_there_is_room(screen, disk):
    roll_twice_as_the_disk_fills(screen, disk)
    screen.app.go_home()
    screen.open(position())
    disk.full = False
    screen.wait(RETRY_SECONDS + 1)
    assert moves_on_disk() == [2]


def test_an_unsaved_game_that_is_deleted_does_not_come_back(screen, disk):
    roll_twice_as_the_disk_fills(screen, disk)
    delete_first(screen)
    disk.full = False
    screen.wait(RETRY_SECONDS + 1)
    assert moves_on_disk() == []


def close_the_window(screen):
    for kind in pygame.WINDOWCLOSE, pygame.QUIT:
        pygame.event.post(pygame.event.Event(kind))
    screen.frame()


def test_closing_the_window_on_an_unsaved_game_asks_once(screen, disk):
    roll_twice_as_the_disk_fills(screen, disk)
    close_the_window(screen)
    assert screen.app.running and "Quit without saving?" in screen.texts
    close_the_window(screen)
    assert not screen.app.running


def test_the_question_before_quitting_goes_once_all_is_saved(screen, disk):
    screen.wait_for_files()
    disk.full = True
    screen.choose("settings", "large_text")
    background.finish()
    screen.frame()
    close_the_window(screen)
    assert screen.app.running
    disk.full = False
    screen.wait_until(lambda: background.finish() or not screen.app.running)
    screen.wait_for_files()
    assert SettingsFile().values.large_text


def test_a_game_that_has_ended_on_a_full_disk_is_not_offered_as_unfinished(screen, disk):
    roll_twice_as_the_disk_fills(screen, disk)
    say(screen.match, "0 agree", "1 agree", "2 agree")
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.app.go_home()
    screen.wait_for("new")
    assert moves_on_disk() == [1] and not screen.find("continue")
