"""What the scenes do for a person."""

from dataclasses import replace

import pygame
import pytest

from game.app.app import DOZE_AFTER
from game.engine import events
from game.engine.board import BARE, HOTEL, MORTGAGED, PARK
from game.input.actions import ACTIONS
from game.present.presenters.stories import LONGEST_BROADCAST
from game.storage.settings import SettingsFile
from game.ui.theme import SAFE
from tests.support import decks, play, position

SKY = {"6": "bare", "8": "bare", "9": "bare"}


def test_cash_on_screen_changes_when_the_animation_gets_there(screen):
    game = position({}, {"deeds": {"6": "hotel", "8": "hotel", "9": "hotel"}}, dice=[[4, 5]])
    show = screen.open(game).playback
    screen.choose("roll")
    assert game.state.cash[0] == 900
    screen.wait_until(lambda: isinstance(show.event, events.Paid))
    assert "900K" not in screen.texts
    assert "Hotel: 600K to Parrot" in screen.texts
    screen.wait_for("roll")
    screen.wait(1)
    assert {"900K", "2,100K"} <= set(screen.texts)


def test_the_press_that_skips_does_not_also_buy(screen):
    game = position(dice=[[4, 5]])
    screen.open(game)
    for _ in range(4):
        screen.keyboard.do("confirm")
    assert game.step.waiting == "buy"
    assert "Crab, buy Stingray Bay for 120K?" in screen.texts
    screen.wait_until_listening()
    screen.keyboard.do("confirm")
    assert game.state.owner[9] == 0


def test_a_greyed_button_says_why(screen):
    screen.open(position({"cash": 100}, dice=[[4, 5]]))
    screen.choose("roll", "buy")
    assert "That costs 120K, and you have 100K." in screen.texts


def test_a_raised_hand_stops_the_game_between_two_computer_turns(screen):
    game = position({}, {}, {"deeds": SKY}, dice=[[4, 6]] * 2)
    screen.open(game, [None, None, screen.mouse])
    screen.wait_until(lambda: game.state.turn == 1)
    screen.keyboard.do("hand")
    screen.wait(20)
    assert game.state.square[1] == 0
    screen.choose("build", "level", "confirm", "done")
    screen.wait_for("roll")
    assert [game.state.level[site] for site in (6, 8, 9)] == [1, 1, 1]


def test_building_is_a_draft_until_it_is_confirmed(screen):
    game = position({"deeds": SKY})
    screen.open(game)
    screen.choose("build", "park", "site-8", "house", "house")
    assert "Build evenly: start on a site with the fewest houses." in screen.texts
    screen.choose("undo")
    assert (game.state.cash[0], game.state.level[6]) == (1500, BARE)
    screen.choose("confirm")
    screen.wait_for("roll")
    assert (game.state.cash[0], game.state.level[6], game.state.level[8]) == (1400, PARK, BARE)


def test_a_scarce_building_stops_the_batch_and_the_rest_comes_back(screen):
    game = position({"deeds": SKY}, {"deeds": {"11": "park", "13": "park", "14": "bare"}})
    screen.open(game)
    screen.choose("build", "park", "site-8", "house", "confirm", "claim-1", "bid-10-1", "pass-0")
    screen.wait_for("confirm")
    assert (game.state.level[14], game.state.level[8]) == (PARK, BARE)
    screen.choose("confirm")
    screen.wait_for("roll")
    assert game.state.level[8] == 1


def test_selling_mortgaging_lifting_and_tokens(screen):
    deeds = {"1": "hotel", "3": "hotel", "5": "bare", "12": "mortgaged"}
    game = position({"role": "artist", "deeds": deeds})
    screen.open(game)
    screen.choose("build", "sell", "site-3", "sell-all", "tab-5", "mortgage", "tab-12", "mortgage", "confirm")
    screen.choose("tokens", "tokens-1")
    screen.wait_for("roll")
    assert [game.state.level[square] for square in (1, 3, 5, 12)] == [HOTEL - 1, BARE, MORTGAGED, BARE]
    assert (game.state.tokens[0], game.state.cash[0]) == (1, 1500 + 25 + 125 + 100 - 83 - 100)


def test_a_counter_offer_and_the_interest_on_what_it_brings(screen):
    game = position({"deeds": {"1": "mortgaged"}}, {"deeds": {"39": "bare"}})
    screen.open(game)
    screen.choose("trade", "deed-1", "deed-39", "offer", "counter", "more-1", "offer", "accept", "lift")
    assert (game.state.owner[1], game.state.owner[39], game.state.cash[:2]) == (1, 0, [1450, 1517])


def test_a_computer_says_why_it_refuses(screen):
    screen.open(position({"deeds": {"1": "bare"}}, {"deeds": {"39": "bare"}}), [screen.mouse, None, None])
    screen.choose("trade", "deed-39", "offer")
    screen.wait_until(lambda: screen.scene.name == "offer")
    assert any(text.startswith("Parrot says no: “") for text in screen.texts)


@pytest.fixture
def debt(screen):
    def owe(deeds):
        game = position({"square": 34, "cash": 50, "deeds": deeds}, {"deeds": {"37": "1", "39": "1"}}, dice=[[2, 3]])
        play(game, "0 roll")
        screen.open(game)
        return game

    return owe


def test_one_press_raises_a_debt(screen, debt):
    game = debt({"5": "bare", "15": "bare"})
    assert "Crab owes Parrot 200K" in screen.texts
    screen.choose("pay")
    screen.wait_for("roll")
    assert game.state.cash[:2] == [50, 1700]


def test_deeds_can_be_offered_in_place_of_a_debt(screen, debt):
    game = debt({"1": "bare"})
    screen.choose("settle", "deed-1", "offer", "accept")
    assert (game.state.owner[1], game.state.turn) == (1, 1)


def test_bankruptcy_asks_first(screen, debt):
    game = debt({})
    screen.choose("bankrupt", "no")
    assert not game.is_over
    screen.choose("bankrupt", "yes")
    assert game.winners() == (1,)


def test_game_over_needs_every_person(screen):
    game = position()
    screen.open(game, [screen.mouse, screen.mouse, None])
    screen.choose("menu", "stop", "finish", "agree-0")
    screen.wait(3)
    assert not game.is_over
    screen.choose("agree-1")
    screen.wait_until(lambda: screen.scene.name == "count")


def test_every_option_of_a_long_choice_can_be_picked(screen):
    game = position(dice=[[3, 4]], events=[[{"choice": [[{"cash": amount}] for amount in range(10, 80, 10)]}]])
    screen.open(game)
    screen.choose("roll", "choose-6")
    assert game.state.cash[0] == 1570


def test_a_scenario_that_ends_at_the_closing_still_gives_the_floor(screen):
    game = position({"role": "artist"}, dice=[[4, 6]] * 3, rules={"round_limit": 1})
    play(game, "0 roll", "1 roll", "2 roll")
    screen.open(game)
    screen.wait(5)
    assert "Crab, anything more before the count?" in screen.texts
    screen.choose("done")
    screen.wait_until(lambda: game.is_over)


def test_jail_offers_the_fine_and_the_chief(screen):
    game = position({"jail": 0}, {"role": "chief"})
    screen.open(game)
    screen.choose("ask", "refuse", "fine")
    assert (game.state.jail[0], game.state.cash[0]) == (None, 1450)


def test_a_computer_leaves_time_to_ask_for_rent(screen):
    game = position({}, {}, {"deeds": {"9": "bare"}}, dice=[[4, 5], [4, 6]], rules={"ask_for_rent": True})
    opened = screen.open(game, [None, None, screen.mouse])
    screen.wait_until(lambda: game.state.turn == 1 and opened.idle)
    screen.wait(2)
    screen.choose("hand-2", "collect")
    assert game.state.cash[2] == 1508


def test_help_opens_at_the_page_that_fits_and_any_square_can_be_inspected(screen):
    screen.open(position({"jail": 0}))
    screen.keyboard.do("next")
    screen.keyboard.do("right")
    screen.frame()
    assert "Flamingo Walk" in screen.texts
    screen.keyboard.do("help")
    assert screen.scene.topic == "jail"


def test_the_log_tells_what_happened(screen):
    screen.open(position(dice=[[4, 5]]))
    screen.choose("roll", "buy", "menu")
    screen.choose("resume", "menu", "so-far", "log")
    assert "Crab buys Stingray Bay for 120K" in screen.texts


def test_a_hint_is_shown_once(screen):
    hint = "Roll a double to get out for free. After three misses you must pay."
    screen.open(position({"jail": 0}))
    assert hint in screen.texts
    screen.wait(10)
    screen.open(position({"jail": 0}))
    assert hint not in screen.texts
    screen.wait_for_files()
    assert hint in SettingsFile().values.hints_seen


def test_settings_and_remapped_keys_are_kept(screen):
    screen.choose("settings", "large_text", "speed", "music-less", "remap")
    for key in "wsadfgzcvbnpijklortu"[: len(ACTIONS)] + "dgwf":
        screen.keyboard.do(key)
    screen.wait_for_files()
    saved = SettingsFile().values
    assert (saved.large_text, saved.speed, saved.music, saved.bindings["keyboard"]["g"]) == (True, "fast", 5, "back")
    screen.wait_until_listening()
    screen.keyboard.do("g")
    assert screen.scene.name == "title"


def test_the_picker_lists_the_players_own_islands_and_says_what_is_wrong_with_one(screen, home):
    (home / "islands").mkdir(parents=True)
    (home / "islands" / "mine.tmx").write_text("not a map")
    screen.choose("new", "way-classic", "island", "page-more")
    assert screen.control("mine.tmx").refusal
    screen.choose("Ember Atoll", "start", "play", "begin")
    assert screen.state.board.size == 24


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1200), (2560, 1080), (700, 900)])
def test_any_window_shape_shows_the_whole_layout_with_sea_to_the_edge(screen, size):
    screen.open(position())
    screen.app.window.resize(size)
    screen.painting = True
    screen.wait(0.5)
    canvas = screen.app.ui.canvas
    assert canvas.size == size
    assert canvas.surface.get_rect().contains(canvas.pixels(SAFE))
    for corner in (0, 0), (size[0] - 1, size[1] - 1):
        colour = canvas.surface.get_at(corner)
        assert colour.b > colour.r + 40
    screen.choose("roll")
    assert screen.state.rolls or screen.state.turn


def test_a_long_idle_window_stops_drawing_until_the_next_press(screen):
    screen.painting = True
    screen.frame(DOZE_AFTER + 1)
    picture = screen.app.ui.canvas.surface
    picture.fill("black")
    screen.wait(1)
    assert pygame.transform.average_color(picture)[:3] == (0, 0, 0)
    screen.keyboard.do("down")
    assert pygame.transform.average_color(picture)[:3] != (0, 0, 0)


def test_no_broadcast_runs_over_twelve_seconds(screen):
    """Game time, with the real clips' lengths, and without the time that a person takes to choose."""
    for card in decks()["news"]:
        unconditional = replace(card, after=None, needs_weather=None, needs_ship=None, from_round=1, about="player")
        for option in 0, 1:
            game = position({"square": 17, "role": "chief", "deeds": SKY}, {"tokens": 9}, dice=[["news", 3]])
            game.state.decks, game.state.piles = {"news": (unconditional,)}, {"news": ((0,),)}
            show, seconds = screen.open(game).playback, 0
            show.add(play(game, "0 roll"))
            while show.busy or game.step.waiting == "choice":
                if not show.busy:
                    show.add(play(game, f"0 choose {option}"))
                seconds += 0.02 * bool(show.stage.on_air)
                show.update(0.02, 1)
                screen.app.announcer.update(0.02, None)
            assert seconds <= LONGEST_BROADCAST, card.id


def test_settings_that_cannot_be_written_say_so_and_still_apply(screen, home):
    (home / "settings.json").mkdir(parents=True)
    screen.choose("settings", "large_text")
    screen.frame()
    assert screen.app.settings.large_text
    screen.wait_for_files()
    assert any(text.startswith("The settings cannot be saved") for text in screen.texts)


@pytest.mark.parametrize("route", [("take-back",), ("menu", "get-help", "take-back")])
def test_a_purchase_is_taken_back(screen, route):
    game = position(dice=[[4, 5]])
    screen.open(game)
    screen.choose("roll", "buy", *route)
    screen.wait_for("buy")
    assert (game.state.cash[0], screen.game_screen.playback.view.owner[9]) == (1500, -1)


def test_a_refused_offer_is_still_on_the_table_next_time(screen):
    screen.open(position({"deeds": {"1": "bare"}}, {"deeds": {"39": "bare"}}))
    screen.choose("trade", "deed-1", "deed-39", "offer", "refuse", "trade", "more-0", "offer")
    screen.wait_for_files()
    assert screen.match.history.moves[-1] == "0 offer 1 1,50K 39"
