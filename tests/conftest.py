import os

import pytest
from hypothesis import settings

from game.engine.coinage import PRINTED_COINAGE
from game.i18n import set_coinage, set_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the player's real saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FORTUNE_ISLE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_system_voice(monkeypatch):
    """A line's length depends on the voices that the machine has."""
    monkeypatch.setattr("game.audio.system_voice.find_synthesiser", lambda language: None)


@pytest.fixture(autouse=True)
def english():
    """The table's language and money outlive the test that set them."""
    set_language("en")
    set_coinage(PRINTED_COINAGE)


@pytest.fixture
def screen():
    from tests.support.driver import Screen

    opened = Screen()
    yield opened
    opened.close()


def pytest_collection_modifyitems(items):
    for item in items:
        if "e2e" in item.path.parts or "screen" in item.fixturenames:
            item.add_marker("e2e")
