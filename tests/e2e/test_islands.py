"""The five islands with features: under every way and house rule, across a save, and through the screen."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import paths
from game.app.tour import Tour
from game.engine import events, steps
from game.engine.roads import START
from game.engine.rules.shutting import conditions, conditions_next_round
from game.i18n import LANGUAGES, money
from game.match import GameView, Match
from game.match.chronicle import Chronicle
from game.match.spec import FreshStart, MatchSpec, start_match
from game.present.palette import PIECES
from game.present.presenters.introduction import Introduction
from game.questions.asking import pressing_questions
from game.questions.junior import for_junior
from game.scenes.menus.saved_games import open_unfinished
from game.scenes.sheets.help import HelpSheet
from game.simulation.playout import Series, play_out
from game.storage.islands.stories import decks_on
from game.storage.records import Player, read_record, to_json
from game.storage.ways import load_ways
from game.wording.help_page import topics_for
from tests.e2e.test_layout import faults
from tests.support import FIVE, decks, position, shipped
from tests.support.driver import Family, Screen, VirtualPad
from tests.support.house_rules import house_rules
from tests.support.matches import match_of, run, say
from tests.support.phones import seated_phones


def series(name, levels, rules, junior=False):
    made = shipped(name)
    return Series(made.board, decks_on(made, decks()), levels, rules, junior=junior)


def match_on(name, seed=1, people=0):
    made = shipped(name)
    way = made.character.suited(load_ways()[made.character.way])
    players = [Player(piece, piece, None if seat < people else "easy") for seat, piece in enumerate(PIECES[:4])]
    return start_match(MatchSpec(made, players, seed, FreshStart(decks()), way))


def play_to_the_end(match):
    while not match.game.is_over:
        match.tick(5)
    return match


@pytest.mark.parametrize("way", load_ways())
@pytest.mark.parametrize("name", FIVE)
def test_every_way_plays_on_every_island_for_two_to_five(name, way):
    way = shipped(name).character.suited(load_ways()[way])
    for seats in range(2, 6):
        levels = ("normal", "easy", "hard", "easy", "easy")[:seats]
        game, bots = series(name, levels, way.rules, way.junior).deal(seats)
        play_out(game, bots, round_cap=40)
        assert game.winners()
        assert min(game.state.cash) >= 0


@settings(max_examples=60)
@given(st.sampled_from(FIVE), house_rules, st.integers(2, 5))
def test_any_house_rules_play_on_any_island(name, rules, seats):
    game, bots = series(name, ("easy", "normal", "easy", "hard", "easy")[:seats], rules).deal(seats)
    log = play_out(game, bots, round_cap=15)
    assert game.winners()
    assert all(event.amount > 0 for event in log if isinstance(event, events.Paid))


@pytest.mark.parametrize("name", FIVE)
def test_the_expert_plays_there_too(name):
    rules = replace(match_on(name).game.state.rules, round_limit=6)
    game, bots = series(name, ("expert", "normal", "normal"), rules).deal(1)
    play_out(game, bots)
    assert game.winners()


@pytest.mark.parametrize("name", FIVE)
def test_the_main_roads_alone_lead_everyone_home(name):
    track = shipped(name).board.track
    assert all(START in track.walk(square, len(track.roads)) for square in range(len(track.roads)))


@pytest.mark.parametrize("name", FIVE)
def test_the_screen_can_follow_by_the_events_and_all_is_foretold(name):
    seen = "cash", "tokens", "square", "owner", "level", "volcano", "treasure", "round"
    for entry in play_to_the_end(match_on(name)).history.entries:
        view, wanted = GameView.of(entry.before), GameView.of(entry.after)
        for event in entry.events:
            if isinstance(event, events.Erupted):
                assert event.volcano.running == view.volcano.threatened
            if isinstance(event, events.TreasureFound):
                assert (event.square, event.treasure.square) == (view.treasure.square, view.treasure.next_square)
            view = view.after(event)
        assert [getattr(view, each) for each in seen] == [getattr(wanted, each) for each in seen], entry.move
        if entry.after.round > entry.before.round:
            assert conditions(entry.after) == conditions_next_round(entry.before)


@pytest.mark.parametrize("name", FIVE)
def test_a_game_that_is_saved_and_opened_every_round_ends_the_same(name, tmp_path):
    whole = play_to_the_end(match_on(name))
    match, file = match_on(name), tmp_path / "save.json"
    while not match.game.is_over:
        began = match.game.state.round
        while match.game.state.round == began and not match.game.is_over:
            match.tick(5)
        file.write_bytes(to_json(match.record()))
        match = Match.resume(read_record(file))
    assert match.game.state == whole.game.state
    assert (match.island.crossings, match.island.character) == (whole.island.crossings, whole.island.character)


def test_a_save_keeps_its_money_and_its_volcano_when_the_map_is_gone(tmp_path):
    match = match_of(position({}, {}, island={"coin": 100, "lava": {"11": 1}, "without": ["pier"]}))
    record = match.record()
    record.layout = replace(record.layout, file=str(tmp_path / "gone.tmx"))
    record.constants.clear()
    (tmp_path / "save.json").write_bytes(to_json(record))
    assert Match.resume(read_record(tmp_path / "save.json")).game_view.board == match.game_view.board


def test_nobody_can_take_the_treasure_back_to_learn_where_it_goes():
    data = {"roads": {"7": [8, 26]}, "dice": [[2, 1]], "island": {"hideouts": [9, 22, 39]}}
    match = match_of(position({"square": 7, "deeds": {"28": "bare"}}, hides=[9, 22], **data))
    say(match, "0 roll", "0 go 28")
    assert match.undo(0) is None
    say(match, "0 go 10")
    assert match.undo(0)["reason"] == "nothing_to_undo"


def test_in_junior_a_deed_that_is_too_dear_is_shown_and_then_passed_by():
    match = match_of(position({"cash": 10}, dice=[[2, 1]], rules={"auctions": "off"}))
    match.junior = True
    say(match, "0 roll")
    run(match, 2)
    assert isinstance(match.game.step, steps.ForSale)
    run(match, 2)
    assert (match.game.step.waiting, match.game.state.turn) == ("roll", 1)


@pytest.mark.parametrize("seed", range(5))
def test_on_turtle_bay_every_prompt_but_the_roll_is_a_choice_between_pictures(seed):
    match = match_on("turtle-bay", seed, people=2)
    while not match.game.is_over:
        if isinstance(match.game.step, steps.Beach):
            match.finish_beach([1, 2, 3, 4])
        match.tick(5)
        for seat in match.people:
            for question in pressing_questions(match, seat)[:1]:
                cards = [card for card in for_junior(question).answers if not card.barred]
                assert all(card.pictures or card.odds for card in cards)
                assert "casino" not in str([card.follow_up for card in cards])
                if len(cards) == 1 and cards[0].key == "decline":
                    continue  # too dear, which passes by itself
                assert len(cards) > 1 or cards[0].key == "roll", question
                card = next(card for card in cards if card.move)
                match.submit(seat, card.decision, card.move)


def fresh_lobby(screen, way):
    """With no island named on the command line."""
    screen.setup.island_given = False
    screen.to_lobby(screen.mouse, way)
    screen.wait_for("island")


def test_junior_goes_to_turtle_bay_with_easy_rivals_and_coins(screen):
    fresh_lobby(screen, "junior")
    assert screen.control("island").label == "Turtle Bay"
    screen.start(screen.mouse)
    assert [player.computer for player in screen.match.players] == [None, "easy", "easy"]
    assert screen.state.rules.round_limit == shipped("turtle-bay").character.way_rules["round_limit"]
    assert max(screen.state.cash) <= 20
    assert money(3) == "3 coins"
    screen.app.go_home()
    assert money(3) == "3K"
    screen.to_lobby(screen.mouse, "tycoon")
    screen.wait_for("island")
    assert screen.control("island").label == "Fortune Isle"


def test_junior_on_another_island_has_its_usual_rules_unless_the_table_has_changed_them(screen):
    fresh_lobby(screen, "junior")
    screen.choose("island", "Fortune Isle")
    assert screen.setup.rules == load_ways()["junior"].rules
    screen.setup.rules = replace(screen.setup.rules, round_limit=30)
    screen.choose("island", "Turtle Bay")
    assert screen.setup.rules.round_limit == 30


def test_the_six_share_the_first_page_and_ember_atoll_is_on_the_next(screen):
    fresh_lobby(screen, "classic")
    screen.choose("island")
    for name in "fortune-isle", *FIVE:
        screen.wait_for(shipped(name).title)
    assert shipped("mount-ember").character.about_in("en") in " ".join(screen.texts)
    screen.scene._turn_to(1)
    screen.choose("Ember Atoll")
    assert screen.setup.map_file == paths.MAPS / "ember-atoll.tmx"


def test_a_phone_picks_an_island_and_reads_what_it_will_do(screen):
    screen.app.phones.start()
    (phone,) = seated_phones(screen, "Mia")
    phone.tap("tab-island", "island-maps/smugglers-cove.tmx")
    assert "Race through the lanes" in phone.words
    phone.tap("tab-players", "start", "play", "begin")
    phone.until(lambda: "tab-island" in phone.keys)
    phone.tap("tab-island")
    assert "The treasure is on" in phone.words
    drawn = next(block for block in phone.page["body"] if block["kind"] == "map")
    assert sorted(filter(None, (square["sign"] for square in drawn["squares"]))) == [
        "things/treasure",
        "things/treasure-next",
    ]


def test_the_host_explains_the_idea_once_and_a_press_skips_it(screen):
    pad = VirtualPad(screen)
    screen.to_lobby(pad, "tycoon")
    screen.setup.choose_island(shipped("mount-ember"))
    screen.start(pad)
    screen.wait(3)
    assert isinstance(screen.game_screen.playback.event, Introduction)
    assert "Next round, lava shuts them and burns tokens" in screen.texts
    assert screen.app.announcer.talking
    assert screen.match.history.moves == []
    pad.do("confirm")
    assert not isinstance(screen.game_screen.playback.event, Introduction)


def test_a_route_says_what_the_island_would_do_there():
    landlord = {"deeds": {"13": "bare"}}
    features = {"tidal": [14], "lava": {"15": 1}, "hideouts": [17, 39]}
    game = position({"square": 11}, landlord, rules={"tickets": 1}, dice=[[4, 3]], island=features, hides=[17, 39])
    game.state.volcano = replace(game.state.volcano, threatened=1)
    match = match_of(game)
    say(match, "0 roll")
    labels = [answer.label for answer in pressing_questions(match, 0)[0].answers]
    assert labels == ["Treasure! Buy 180K", "Lava! Buy 200K", "Under water"]


@pytest.mark.parametrize("name", FIVE)
def test_a_whole_game_through_the_screen_reads_well(name):
    """Each island takes another language, size of text and device."""
    place = FIVE.index(name)
    screen = Screen(seed=3, language=list(LANGUAGES)[place % 2])
    screen.app.settings.large_text = place in (1, 4)
    hands = [screen.mouse, screen.keyboard, VirtualPad(screen)][place % 3]
    screen.to_lobby(hands, shipped(name).character.way)
    screen.setup.choose_island(shipped(name))
    screen.setup.rules = replace(screen.setup.rules, round_limit=7, beach_games=0)
    screen.start(hands)
    looked_at, found = set(), []
    worth_a_look = Introduction | events.Rumbled | events.Erupted | events.TreasureFound | events.TideTurned

    def look(dt):
        clip = screen.game_screen.playback.clip
        is_settled = clip and isinstance(clip.event, worth_a_look) and clip.progress > 0.6
        if is_settled and type(clip.event) not in looked_at:
            looked_at.add(type(clip.event))
            found.extend(faults(screen, type(clip.event).__name__))

    screen.after_frame = look
    Family(screen, [hands]).play_until(lambda: screen.scene.name == "count")
    screen.after_frame = lambda dt: None
    screen.scene.show_summary()
    screen.wait_for("again")
    awards = screen.scene._awards
    is_junior = screen.match.junior
    screen.close()
    assert Introduction in looked_at
    assert found == []
    assert not is_junior or (len(awards) == 3 and not {"jailed", "rent_paid"} & {each.feat for each in awards.values()})


def test_a_record_made_in_coins_is_kept_in_k():
    game = position({}, {"deeds": {"3": "bare"}}, island={"coin": 100}, dice=[[2, 1]])
    match = match_of(game)
    say(match, "0 roll")
    assert Chronicle(match.history).feats["biggest_rent"][1] == 400


def test_a_change_to_or_from_junior_brings_its_island_and_its_rivals(screen):
    fresh_lobby(screen, "tycoon")
    screen.choose("island", "Mount Ember", "add-computer", "add-computer")
    screen.setup.chairs[2].next_level()

    def after_choosing(way):
        screen.app.go_home()
        screen.to_lobby(screen.mouse, way)
        return screen.setup.island_title, [chair.player.computer for chair in screen.setup.chairs]

    assert after_choosing("quick") == ("Mount Ember", [None, "normal", "hard"])
    assert after_choosing("junior") == ("Turtle Bay", [None, "easy", "hard"])
    assert after_choosing("tycoon") == ("Fortune Isle", [None, "normal", "hard"])


def test_turtle_bay_never_shows_k_or_a_casino(screen):
    fresh_lobby(screen, "junior")
    screen.start(screen.mouse)
    seen = set()
    for topic in topics_for(screen.match.game_view):
        screen.app.scenes.open(sheet := HelpSheet(screen.app, topic))
        screen.wait(0.3)
        seen.update(screen.texts)
        sheet.close()
    assert "Count your coins" in seen
    assert any(text.startswith("The game ends after round 8.") for text in seen)
    screen.after_frame = lambda dt: seen.update([*screen.texts, money(1)])
    Family(screen, [screen.mouse]).play_until(lambda: screen.scene.name == "count")
    assert screen.match.beach_results
    assert [text for text in seen if re.search(r"\dK|casino", text)] == []
    assert not {"richest", "biggest_rent"} & set(screen.app.book.family.people[0].bests)


def test_the_list_of_unfinished_games_names_the_island(screen):
    fresh_lobby(screen, "junior")
    screen.start(screen.mouse)
    screen.choose("roll")
    screen.app.go_home()
    open_unfinished(screen.app)
    screen.wait_for("game-0")
    assert "Turtle Bay" in screen.texts


def test_the_tour_gets_past_a_fork(screen):
    screen.setup.choose_island(shipped("the-scatterings"))
    assert list(Tour(screen.app, screen.setup).islands())[-1] == "island-close"
