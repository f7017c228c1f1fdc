"""Junior on Turtle Bay, for a child who cannot read."""

from itertools import product

import pygame
import pytest
from pygame import FRect

from game.engine import Game
from game.engine.cards import Story
from game.present.panels.picture_words import loose_coins
from game.questions.option_props import option_props
from game.remote.files import served
from game.scenes.play.ending.medals import MEDAL_SECONDS
from game.storage.decks import load_island_stories
from game.storage.islands.character import STORIES
from game.storage.positions import read_position
from game.storage.ways import load_ways
from game.ui.theme import GOLD, PAPER
from tests.support import decks, play, shipped
from tests.support.driver import VirtualPad
from tests.support.phones import FakePhone

BEFORE_THE_JAIL = 5


def own_card(deck, name):
    return next(card for card in load_island_stories(STORIES / "turtle-bay.json")[deck] if card.id.endswith(name))


def on_turtle_bay(screen, player=None, news=None, **data):
    island = shipped("turtle-bay")
    screen.setup.choose_island(island)
    screen.setup.junior = True
    players = [{"cash": 8, **(player or {})}, {"cash": 8}, {"cash": 8}]
    rules = load_ways()["junior"].rules.changes() | {"dealt_deeds": 0}
    cards = decks() | ({"news": (own_card("news", news),)} if news else {})
    return Game(read_position({"players": players, "rules": rules, **data}, island.board, cards))


def drawn(screen, monkeypatch, method):
    """The arguments of each call to that method of the canvas in one frame."""
    calls, canvas = [], screen.app.ui.canvas
    original = getattr(canvas, method)

    def note(*given, **named):
        calls.append((*given, named))
        return original(*given, **named)

    with monkeypatch.context() as patch:
        patch.setattr(canvas, method, note)
        screen.app.draw()
    return calls


def pictures_in(screen, monkeypatch, box):
    return [name for name, at, *_ in drawn(screen, monkeypatch, "image") if box.collidepoint(at)]


def at_the_birthday(screen, hands):
    game = on_turtle_bay(screen, {"square": BEFORE_THE_JAIL}, news="birthday", dice=[["news", 1]])
    play(game, "0 roll")
    screen.open(game, [hands, None, None])


@pytest.mark.parametrize(
    ("deck", "name", "props"),
    [
        ("luck", "butterfly", ["kit/butterfly", "kit/spade"]),
        ("news", "birthday", ["kit/cake", "kit/music"]),
        ("chance", "monkey-presents", ["", ""]),  # one more coin beside the coins would be miscounted
    ],
)
def test_an_option_has_its_own_prop(deck, name, props):
    card = own_card(deck, name)
    (choice,) = card.effects
    assert option_props(Story(deck, card, 0), choice) == props


def test_the_tv_shows_the_props_and_only_the_focus_is_gold(screen, monkeypatch):
    at_the_birthday(screen, screen.keyboard)
    screen.keyboard.do("left")
    cards = [screen.control(f"choose-{number}").rect for number in range(2)]
    assert [pictures_in(screen, monkeypatch, card)[0] for card in cards] == ["kit/cake", "kit/music"]
    fills = {fill for box, fill, *_ in drawn(screen, monkeypatch, "panel") if box == cards[1]}
    assert fills == {PAPER}
    assert any(fill == GOLD and box.contains(cards[0]) for box, fill, *_ in drawn(screen, monkeypatch, "panel"))


def test_a_phone_shows_the_props(screen):
    phone = FakePhone(screen)
    at_the_birthday(screen, phone)
    assert phone.until(lambda: phone.find("choose-0"))["card"]["prop"] == "kit/cake"
    assert "/art/kit/cake.svg" in served()


def test_the_roll_leaves_the_track_in_view(screen):
    opened = screen.open(on_turtle_bay(screen))
    assert screen.control("roll").rect.collidelist(opened.island.layout.track.boxes) == -1


def test_the_mouse_brings_up_no_deed_under_the_cards(screen):
    opened = screen.open(on_turtle_bay(screen))
    before = screen.texts
    square = screen.app.ui.canvas.pixel(opened.island.spot_of(screen.state.board.sites[0]))
    pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=square))
    screen.wait(1)
    assert "Rent" not in set(screen.texts) - set(before)


def test_looking_around_puts_the_cards_aside_but_not_anothers(screen):
    pad = VirtualPad(screen)
    screen.open(on_turtle_bay(screen), [screen.keyboard, pad, None])
    pad.do("look")
    assert screen.find("roll") and not screen.scene.look
    screen.keyboard.do("look")
    assert not screen.find("roll")
    screen.keyboard.do("back")
    screen.wait_for("roll")


def test_the_purse_marks_the_coins_that_would_be_spent(screen, monkeypatch):
    game = on_turtle_bay(screen, dice=[[3, 2]])
    play(game, "0 roll")
    screen.open(game, [screen.keyboard, None, None])
    price = screen.game_screen.asked().answer("buy").cost
    coins = [named for name, *_, named in drawn(screen, monkeypatch, "image") if name == "things/coin"]
    assert sum(coin.get("opacity", 1) < 1 for coin in coins) == price
    assert pictures_in(screen, monkeypatch, screen.control("buy").rect).count("things/coin") == price


def test_coins_lie_in_rows_of_five(screen):
    screen.open(on_turtle_bay(screen))
    rows = [coin.y for coin in loose_coins(12, FRect(0, 0, 600, 200))]
    assert [rows.count(row) for row in sorted(set(rows))] == [5, 5, 2]


def test_a_fork_is_two_large_cards_with_their_prices_and_their_trails_colours(screen, monkeypatch):
    game = on_turtle_bay(screen, {"square": BEFORE_THE_JAIL}, dice=[[4, 5]])
    play(game, "0 roll")
    screen.open(game, [screen.keyboard, None, None])
    answers = screen.game_screen.asked().answers
    cards = [screen.control(answer.key).rect for answer in answers]
    assert len(cards) == 2 and not cards[0].colliderect(cards[1]) and min(cards[0].size) >= 240
    prices = [answer.cost for answer in answers]
    assert any(prices) and [pictures_in(screen, monkeypatch, card).count("things/coin") for card in cards] == prices
    assert len({route.colour for route in screen.scene.marks().routes}) == 2


def test_each_player_has_a_medal_moment_and_no_chart_follows(screen, monkeypatch):
    screen.open(on_turtle_bay(screen), [screen.keyboard, None, None])
    screen.game_screen.say(0, "agree")
    screen.wait_until(lambda: screen.scene.name == "count")
    screen.scene.show_summary()
    screen.wait_for("next")
    for player in screen.match.players:
        assert player.name in screen.texts and not screen.find("again")
        screen.wait(MEDAL_SECONDS + 0.2)
    assert [name for name, *_ in drawn(screen, monkeypatch, "image")].count("things/medal") == 3
    assert screen.find("again") and "Turning points" not in screen.texts


def test_no_card_at_a_fork_covers_the_other_or_a_square_on_offer(screen):
    for origin, dice in product(range(0, 12, 2), ([3, 2], [4, 3], [5, 4], [6, 5])):
        game = on_turtle_bay(screen, {"square": origin}, dice=[dice])
        play(game, "0 roll")
        screen.open(game)
        cards = [control for control in screen.scene.controls.all if control.target]
        taken = [box for card in cards for box in (card.rect, card.target)]
        assert all(len(card.rect.collidelistall(taken)) == 1 for card in cards)
