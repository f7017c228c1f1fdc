"""Every screen, with five players, the longest names and large text, in both languages."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.app.tour import Tour
from game.engine import Board, Game
from game.engine.cards import ChangeRent, ChangeSalary, Choice, Lasting, Story
from game.engine.luck import Sky
from game.engine.steps import Choosing, Debt, Telling
from game.i18n import LANGUAGES
from game.match import Match
from game.present.island.direction import Direction
from game.present.island.geometry.track import STAGE
from game.present.palette import PIECES
from game.present.panels.charts import draw_score_chart
from game.remote import limits
from game.scenes.play.by_name import PLAY_SCENES
from game.scenes.play.game_screen import GameScreen
from game.scenes.sheets.help import HelpSheet
from game.scenes.sheets.phones import open_phones
from game.scenes.voyage.briefing import BriefingSheet
from game.scenes.voyage.voyage import Voyage
from game.storage.records import Player
from game.ui.fonts import font
from game.ui.layout import around
from game.ui.text import NARROWEST
from game.ui.theme import MIN_CONTRAST, SAFE, TARGET_HEIGHT, contrast
from game.voyage.challenge import OnTheBoard
from game.voyage.files import shipped_challenges
from game.wording.help_text import TOPICS
from tests.support import decks, island, position
from tests.support.driver import Screen
from tests.support.phones import FakePhone

# As many letters as a name may have, and as wide as it may be.
NAMES = ("Christopher", "MMMMMMMM", "WWWWWWW", "Bjørn-Åge", "Maximilian")


@pytest.fixture(params=[(language, large) for language in LANGUAGES for large in (False, True)], ids=str)
def tv(request):
    language, large = request.param
    screen = Screen(size=(1280, 720), language=language)
    screen.app.settings.large_text = large
    screen.setup.show_score = True
    yield screen
    screen.close()


def ink_height(block):
    metrics = font(block.face, block.size).metrics("hp")
    return metrics[0][3] - metrics[1][2]


def faults(screen, where):
    app, canvas = screen.app, screen.app.ui.canvas
    canvas.lettering = False
    app.draw()
    found = []
    for label in canvas.labels:
        behind = pygame.transform.average_color(canvas.surface, canvas.pixels(label.rect))
        checks = {
            "does not fit": label.block.squeeze < NARROWEST - 0.001,
            "is too small": ink_height(label.block) < 28,
            "is outside the safe area": not SAFE.inflate(1, 1).contains(label.rect),
            "has too little contrast": contrast(label.colour, behind[:3]) < MIN_CONTRAST,
            "has an unfilled placeholder": "{" in label.text,
        }
        found += [f"{label.text!r} {fault}" for fault, failed in checks.items() if failed]
    for one, other in combinations(canvas.labels, 2):
        if one.rect.inflate(-2, -4).colliderect(other.rect.inflate(-2, -4)):
            found.append(f"{one.text!r} overlaps {other.text!r}")
    controls = screen.scene.controls.all
    found += [f"{c.id} is too low a target" for c in controls if c.rect.h < TARGET_HEIGHT - 0.5]
    found += [f"{c.id} is outside the safe area" for c in controls if not SAFE.inflate(1, 1).contains(c.rect)]
    found += [
        f"{one.id} overlaps {other.id}" for one, other in combinations(controls, 2) if one.rect.colliderect(other.rect)
    ]
    return [f"{where}: {fault}" for fault in found]


def test_every_screen(tv):
    tour = Tour(tv.app, tv.setup, NAMES)
    found = [fault for name in tour.screens(rounds=14) for fault in faults(tv, name)]
    assert len(tour.seen) >= 36
    assert not found, "\n".join(found)


def test_every_challenge(tv):
    """For two with long names, who have missed often enough to be given the hint."""
    voyage, found = Voyage(tv.app, shipped_challenges()), []
    for name in NAMES[:2]:
        voyage.crew.join(Player(name, "crab"), tv.mouse.device)
    for place, challenge in enumerate(voyage.challenges):
        voyage.crew.note_miss(challenge)
        figures = [[demand.figure for demand in star] for star in challenge.stars]
        voyage.show_result(voyage.note(challenge, [True, place % 2 == 0, False], figures))
        tv.wait(2.5)
        found += faults(tv, f"result of {challenge.id}")
        voyage.show_chart(challenge)
        tv.wait(0.7)
        found += faults(tv, f"chart at {challenge.id}")
        tv.app.scenes.open(BriefingSheet(voyage, challenge))
        tv.wait(0.4)
        found += faults(tv, f"sheet of {challenge.id}")
        if isinstance(challenge.play, OnTheBoard) and challenge.play.tips:
            voyage.start(challenge)
            tv.wait(0.7)
            found += faults(tv, f"board of {challenge.id}")
    assert not found, "\n".join(found)


def test_every_help_page_and_deed_card(tv):
    found = []
    for topic in TOPICS:
        tv.app.scenes.open(sheet := HelpSheet(tv.app, topic))
        tv.wait(0.4)
        found += faults(tv, topic)
        sheet.close()
    tv.open(position({"jail": 1, "deeds": {"31": "restaurant", "32": "casino", "34": "pier"}}, {"role": "chief"}))
    tv.keyboard.do("look")
    for subject in *(("square", square) for square in range(island().board.size)), ("seat", 0), ("porthole", 0):
        tv.scene.look.subject = subject
        tv.wait(0.4)
        found += faults(tv, subject)
    assert not found, "\n".join(found)


def test_the_busiest_board(tv):
    """In jail with rent to collect, so that the prompt has every button, under the longest lasting effects."""
    rules = {"ask_for_rent": True, "round_limit": 60}
    game = position(
        {"jail": 0, "cash": 12345, "tokens": 100, "deeds": {"39": "bare"}}, {"role": "chief"}, {}, {}, {}, rules=rules
    )
    story = Story("news", decks()["news"][0], 0, island().board.deeds[14:20])
    game.state.lasting = Lasting(ChangeRent(200), story, 9), Lasting(ChangeSalary(-100), story, 9)
    game.state.noted_rents = (Debt(1, 0, 1400, "rent", 39),)
    table = tv.open(game).match
    table.players[:] = [replace(player, name=name) for player, name in zip(table.players, NAMES, strict=True)]
    tv.wait(0.5)
    assert {"roll", "collect", "fine", "ask", "build", "trade"} <= {control.id for control in tv.scene.controls.all}
    assert not faults(tv, "board")


@pytest.mark.parametrize("weather", ["sun", "storm"])
def test_no_passing_gull_or_raindrop_hides_a_figure(screen, weather):
    opened = Tour(screen.app, screen.setup, NAMES).stage("casino")
    opened.stage.view = opened.stage.view.in_steady_weather(Sky(weather))
    found = set()
    for _ in range(100):
        opened.island.update(0.37, opened.playback.view, Direction())
        found.update(faults(screen, weather))
    assert not found


def test_every_story(tv):
    found = []
    for deck, cards in decks().items():
        for card in cards:
            game = position(*[{"deeds": {str(deed): "bare"}} for deed in (1, 9, 26, 28, 39)])
            story = Story(deck, card, 0, island().board.deeds[14:20] if card.area else ())
            choice = card.effects[0] if isinstance(card.effects[0], Choice) else Choice(((),))
            game.state.stack += [Telling(story, ()), Choosing(story, choice)]
            table = Match(island(), game, [Player(name, piece) for name, piece in zip(NAMES, PIECES, strict=False)], 0)
            opened = GameScreen(tv.app, table, [tv.mouse.device] * 5, PLAY_SCENES)
            opened.begin()
            tv.wait(0.6)
            found += faults(tv, card.id)
    assert not found, "\n".join(found)


def test_a_rectangular_island_of_80_squares_with_one_player_owning_most_of_it(screen):
    first = island().board.squares
    second = [
        replace(s, kind="parking") if s.kind in ("start", "jail") else replace(s, group=s.group * 2) for s in first
    ]
    outline = [(x, 0) for x in range(25)] + [(25, y) for y in range(15)]
    outline += [(25 - x, 15 - y) for x, y in outline]
    centres = tuple((800.0 + 52 * x, 300.0 + 52 * y) for x, y in outline)
    big = replace(island(), board=Board((*first, *second)), centres=centres, square_size=52.0)
    screen.setup.choose_island(big)
    game = Game.new(big.board, decks(), 5, first=0)
    for deed in big.board.deeds[:-3]:
        game.state.owner[deed] = 0
    view = screen.open(game).island
    assert STAGE.contains(view.layout.track.bounds)
    looks = {(view.styles.colours[site], view.styles.icons[site]) for site in big.board.sites}
    assert len(looks) == len(big.board.groups)

    found = faults(screen, "board")
    screen.mouse.choose("build")
    for _ in range(20):
        screen.keyboard.do("next")
        found += faults(screen, "build")
    for name in "undo", "trade", "page-0", "page-0":
        screen.mouse.choose(name)
    for control in [control for control in screen.scene.controls.all if control.id.startswith("deed")]:
        screen.mouse.choose(control.id)
    screen.wait(0.5)
    found += faults(screen, "trade")
    screen.mouse.choose("offer")
    screen.wait(0.5)
    assert not found + faults(screen, "offer")


@pytest.mark.parametrize("final", [(0, 0, 0, 0, 0), (40, 40, 39, 1, 0), (20, 20, 20, 20, 20)])
def test_the_pieces_at_the_end_of_the_score_chart_stay_apart_and_on_it(screen, monkeypatch, final):
    canvas, box, markers = screen.app.ui.canvas, around((900, 500), 1000, 700), []
    monkeypatch.setattr(canvas, "image", lambda name, at, size: markers.append(around(at, size, size).inflate(0, -1)))
    draw_score_chart(canvas, box, [(0,) * 5, final], [Player(piece, piece) for piece in PIECES[:5]])
    assert len(markers) == 5 and all(map(box.contains, markers))
    assert not any(one.colliderect(other) for one, other in combinations(markers, 2))


def test_the_sheet_that_lets_phones_in(tv):
    open_phones(tv.app, tv.setup.phone_players)
    tv.wait(0.5)
    found = faults(tv, "waiting")
    tv.app.phones.on_for = 60
    found += faults(tv, "nobody came")
    tv.choose("turn-off")
    tv.wait(0.5)
    assert not found + faults(tv, "off")


def test_the_sheet_with_as_many_phones_as_can_come(tv):
    phones = [FakePhone(tv) for _ in range(limits.PHONES)]
    phones[5].sleep()
    phones[6].sleep()
    tv.app.phones.phones[7].invited = False
    tv.open(position())
    players = {phone.device: Player(name, piece) for phone, name, piece in zip(phones, NAMES, PIECES, strict=False)}
    open_phones(tv.app, lambda: players)
    tv.wait(0.5)
    assert not faults(tv, "twelve phones")
