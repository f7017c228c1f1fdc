"""The system's own speech."""

import sys

from game import background
from game.audio import system_voice


def test_text_reaches_the_voice_only_as_text(monkeypatch, tmp_path):
    heard = tmp_path / "heard"
    listener = f"import sys; open({str(heard)!r}, 'wb').write(sys.stdin.buffer.read())"
    monkeypatch.setattr(system_voice, "command_for", lambda language: [sys.executable, "-c", listener])
    voice = system_voice.SystemVoice()
    voice.say("--Åse [[rate 9]]; $(x)", "nb")
    background.finish()
    voice._speaking.result().wait()
    assert heard.read_text("utf-8") == "--Åse   rate 9  ; $(x)"


def test_a_missing_voice_is_silent(monkeypatch):
    monkeypatch.setattr(system_voice, "command_for", lambda language: ["no-such-program"])
    voice = system_voice.SystemVoice()
    voice.say("Hei", "nb")
    background.finish()
    assert voice._speaking.result() is None
