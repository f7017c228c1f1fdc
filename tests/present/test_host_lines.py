"""The host repeats himself as late as he can, also after a restart."""

import pytest

from game import background
from game.present.host_lines import FRESH_AFTER, SAVE_EVERY, HostLines
from game.storage.lines_heard import heard_file, read_heard
from tests.support.driver import Screen

TURN_LINES = 40


def an_evening(turns):
    """The program is started, calls so many turns, and is closed."""
    lines, said = HostLines(), []
    for _ in range(turns):
        said.append(lines.draw("turn"))
        lines.update(FRESH_AFTER / 10)
    lines.save()
    background.finish()
    return said


def test_every_line_is_heard_before_any_comes_again_and_then_in_a_new_order():
    first = [*an_evening(25), *an_evening(15)]
    second = an_evening(TURN_LINES)
    assert len(set(first)) == TURN_LINES
    assert second != first
    said = first + second
    assert all(line not in said[max(place - 26, 0) : place] for place, line in enumerate(said))


def test_what_was_heard_is_saved_during_play():
    lines = HostLines()
    lines.draw("sold")
    lines.update(SAVE_EVERY + 1)
    background.finish()
    assert [key.partition(".")[0] for key in read_heard(heard_file())] == ["sold"]


def test_closing_the_game_saves_what_was_heard():
    said = []
    for _ in range(6):
        screen = Screen()
        said.append(screen.app.announcer.lines.draw("sold"))
        screen.close()
    assert len(set(said)) == 6


@pytest.mark.parametrize("text", ["", "{}", '[7, "gone", ["turn"]]'])
def test_a_damaged_file_is_started_afresh(home, text):
    home.mkdir()
    heard_file().write_text(text)
    assert len(set(an_evening(3))) == len(read_heard(heard_file())) == 3


def test_a_file_that_cannot_be_written_stops_nothing():
    heard_file().mkdir(parents=True)
    assert len(set(an_evening(3))) == 3
