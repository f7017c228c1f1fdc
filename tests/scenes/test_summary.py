"""The summary, and playing again."""

import pytest

from game import paths
from game.scenes.play.ending.summary import HAT_SECONDS
from tests.support.driver import VirtualPad
from tests.support.phones import seated_phones

OTHER_ISLAND = paths.MAPS / "mount-ember.tmx"


def to_the_summary(screen):
    screen.wait_until(lambda: screen.match and screen.game_screen.idle and screen.match.decision(0, "table"))
    screen.game_screen.say(0, "agree")
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.scene.show_summary()
    screen.wait_for("again")


@pytest.fixture
def pad(screen):
    pad = VirtualPad(screen)
    screen.to_lobby(pad)
    screen.start(pad)
    to_the_summary(screen)
    return pad


def test_play_again_can_change_the_island(screen, pad):
    players = [(player.name, player.piece, player.computer) for player in screen.match.players]
    for name in "again", "island", str(OTHER_ISLAND):
        screen.wait_for(name)
        pad.choose(name)
    screen.start(pad)
    assert screen.match.island.path == OTHER_ISLAND and not screen.match.game_view.is_over
    assert [(player.name, player.piece, player.computer) for player in screen.match.players] == players
    assert screen.game_screen.devices == [pad.device, None, None]


def test_back_never_drops_to_the_title(screen, pad):
    for name in "again", "start":
        pad.choose(name)
    seen = []
    for _ in range(3):
        screen.wait_until_listening()
        pad.do("back")
        seen.append(screen.scene.name)
    assert seen == ["lobby", "summary", "summary"]


def test_a_phone_plays_again_on_another_island(screen):
    (mia,) = seated_phones(screen, "Mia")
    mia.tap("start", "play", "begin")
    to_the_summary(screen)
    mia.tap("again", "tab-island", f"island-{OTHER_ISLAND.parent.name}/{OTHER_ISLAND.name}", "start", "play", "begin")
    assert screen.match.island.path == OTHER_ISLAND
    assert screen.game_screen.devices[0] == mia.device


def test_each_new_hat_is_shown_by_name_with_its_feat(screen, pad):
    screen.app.book.new_hats = {0: ["crown", "chef"]}
    texts = set(screen.texts)
    screen.wait(HAT_SECONDS)
    assert {"New hat!", "Crown", "Win a game", "Chef's hat", "Build a hotel"} <= texts | set(screen.texts)
