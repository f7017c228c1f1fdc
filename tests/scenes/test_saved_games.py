"""The lists of games."""

import errno
import os
import shutil
from pathlib import Path

from game import paths
from game.scenes.lobby.islands import island_files
from game.storage.saves import unfinished_folder
from tests.support import TESTS, position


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
    for move in "tokens 15", "agree":
        opened.say(0, move)
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.app.go_home()
    screen.wait_for("fame")
    screen.mouse.choose("fame")
    screen.wait_for("game-0")
    assert "No person has played a whole game yet." in screen.texts
    assert any("Too short to count" in text for text in screen.texts)


def test_a_macs_hidden_twin_is_no_island(home):
    (home / "islands").mkdir(parents=True)
    (home / "islands" / "._mine.tmx").write_bytes(b"\0\5\26\7")
    assert [file.name for file in island_files(paths.DEFAULT_MAP)] == ["fortune-isle.tmx", "ember-atoll.tmx"]
