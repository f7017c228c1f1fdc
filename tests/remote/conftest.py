import pytest

from game.remote import limits


@pytest.fixture
def unhurried(monkeypatch):
    """A test taps faster than any thumb."""
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10_000)
