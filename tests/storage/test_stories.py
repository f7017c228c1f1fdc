"""The shipped stories: every branch of every card is played, and every line is translated and voiced."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from statistics import mean

import polib
import pygame
import pytest

from game.audio.clips import VOICE_FOLDER
from game.engine import cards, events, moves
from game.engine.board import CASINO, HOTEL, MORTGAGED, PARK, PIER, RESTAURANT, Board, building_at
from game.engine.cards import ROLES, Card, DeckName, Effect, Effects
from game.engine.game import Game
from game.engine.luck import NEWS, Sky
from game.engine.state import State
from game.engine.steps import BANK, AwaitRoll, Choosing
from game.paths import ASSETS, DEFAULT_MAP, MAPS
from game.storage.decks import load_decks, load_island_stories, never_drawn
from game.storage.islands.character import MUSIC, STORIES
from game.storage.islands.loader import load_island
from tools.sound.cast import read_cast
from tools.sound.script import IDEA, STAND_INS, challenges, clips, host_lines, lines_of_challenge

DECKS = load_decks()
ISLANDS = {file.stem: load_island_stories(file) for file in sorted(STORIES.glob("*.json"))}
"""Each island's own stories, by the name of its map."""
EVERYWHERE = DEFAULT_MAP.stem
"""The map on which the stories that all islands share are tried."""
FOR_SMALL_CHILDREN = "turtle-bay"
TOLD = [
    (island, deck, card)
    for island, decks in ({EVERYWHERE: DECKS} | ISLANDS).items()
    for deck in decks
    for card in decks[deck]
]
CARDS = [card for _, _, card in TOLD]
EVERY_CARD = pytest.mark.parametrize(
    ("island", "deck", "card"), TOLD, ids=[f"{island}-{deck}-{card.id}" for island, deck, card in TOLD]
)
EVERY_ISLAND = pytest.mark.parametrize("island", ISLANDS)
NORWEGIAN = {
    entry.msgid: entry.msgstr for entry in polib.pofile(ASSETS / "locale" / "nb" / "LC_MESSAGES" / "stories.po")
}
# What the table does about whatever a card leads to, by preference.
ANSWERS = (moves.Buy, moves.Decline, moves.Pass, moves.Refuse, moves.Sell, moves.Mortgage, moves.Bankrupt, moves.Keep)
LEVELS = {
    "brown": (HOTEL, HOTEL),
    "sky": (2, 2, PARK),
    "pink": (PIER, CASINO, RESTAURANT),
    "orange": (1, 1, 1),
    "red": (MORTGAGED, 0, 0),
}


@dataclass(frozen=True)
class Position:
    sky: Sky
    cash: tuple[int, ...]
    built_up: bool = True
    jailed: tuple[int, ...] = ()


POSITIONS = [
    Position(Sky(), (1500, 1500, 1500), built_up=False),
    *(
        Position(Sky(weather, ship), (900, 1400, 300, 700, 2200), jailed=(2,))
        for weather in ("sun", "cloud", "storm")
        for ship in (False, True)
    ),
    Position(Sky("cloud"), (0, 10, 5, 3000)),
    Position(Sky("storm", True), (0, 20, 40, 60), built_up=False),
    Position(Sky("sun", True), (400, 800, 100, 600, 50), jailed=(0, 3)),
]


@cache
def board_of(island: str) -> Board:
    return load_island(MAPS / f"{island}.tmx").board


def cards_of(island: str) -> list[Card]:
    return [card for home, _, card in TOLD if home == island]


def build_up(state: State) -> None:
    """Deal out all but the dearest group, with something of everything on them."""
    board = state.board
    for index, (name, sites) in enumerate(list(board.groups.items())[:-1]):
        levels = [level for level in LEVELS.get(name, ()) if level != CASINO or "casino" not in board.terms.without]
        for square, level in itertools.zip_longest(sites, levels[: len(sites)], fillvalue=0):
            state.owner[square], state.level[square] = index % len(state.roles), level
            if level > 0:
                state.stock[building_at(level)] -= level if level < HOTEL else 1
    for index, square in enumerate((*board.of_kind("transport"), *board.of_kind("utility"))):
        state.owner[square] = index % len(state.roles)
    state.tokens = [3 + seat for seat in state.seats]
    state.round = 12


def straight_run(board: Board, kind: str, steps: int) -> int:
    """A square from which so many steps lead to a square of that kind, with no fork on the way."""
    for square in board.of_kind(kind):
        run = [square]
        for _ in range(steps):
            run.append(board.track.behind(run[-1]))
        if all(len(board.track.roads[passed]) == 1 for passed in run[1:]):
            return run[-1]
    raise AssertionError(f"every {kind} square is just after a fork")


def about_to_draw(board: Board, position: Position, deck: DeckName, card: Card) -> Game:
    """A game in which seat 0's next roll draws the card, if it applies."""
    game = Game.new(board, {deck: (replace(card, after=None),)}, ROLES[: len(position.cash)], first=0)
    state = game.state
    state.sky, state.cash = position.sky, list(map(board.coinage.of, position.cash))
    if position.built_up:
        build_up(state)
    if deck == "news":
        state.square[0] = straight_run(board, "parking" if board.of_kind("parking") else "jail", 1)
        state.luck.scripted_dice = ((NEWS, 1),)
    else:
        state.square[0] = straight_run(board, deck, 3)
        state.luck.scripted_dice = ((2, 1),)
    for seat in position.jailed:
        state.square[seat], state.jail[seat] = board.jail, 0
    return game


def play_out(game: Game, option: int) -> list[events.Event]:
    log = game.play(moves.Roll(0))
    while not game.is_over and not isinstance(game.step, AwaitRoll):
        seat = game.waiting_for[0]
        if isinstance(game.step, Choosing):
            log += game.play(moves.Choose(seat, option))
        else:
            legal = game.legal_moves(seat)
            log += game.play(next(move for kind in ANSWERS for move in legal if type(move) is kind))
    return log


def walk(effects: Effects) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        for branch in getattr(effect, "options", None) or getattr(effect, "outcomes", ()):
            yield from walk(branch)


def rigged(effects: Effects, outcome: int) -> Effects:
    """The same effects, with every gamble sure to have this outcome."""

    def rig(effect: Effect) -> Effect:
        if isinstance(effect, cards.Gamble):
            return cards.Gamble((effect.outcomes[outcome % len(effect.outcomes)],))
        if isinstance(effect, cards.Choice):
            return replace(effect, options=tuple(rigged(option, outcome) for option in effect.options))
        return effect

    return tuple(map(rig, effects))


@cache
def playings(island: str, deck: DeckName, card: Card) -> list[tuple[Position, Game, list[events.Event]]]:
    """Each option with each outcome, in every position where the card is drawn."""
    effects = list(walk(card.effects))
    options = max((len(effect.options) for effect in effects if isinstance(effect, cards.Choice)), default=1)
    outcomes = max((len(effect.outcomes) for effect in effects if isinstance(effect, cards.Gamble)), default=1)
    played = []
    for position, option, outcome in itertools.product(POSITIONS, range(options), range(outcomes)):
        game = about_to_draw(board_of(island), position, deck, replace(card, effects=rigged(card.effects, outcome)))
        log = play_out(game, option)
        if count(log, events.CardDrawn):
            played.append((position, game, log))
    return played


def count(log: list[events.Event], kind: type[events.Event]) -> int:
    return sum(isinstance(event, kind) for event in log)


def remarks(card: Card) -> list[str]:
    return [effect.line for effect in walk(card.effects) if isinstance(effect, cards.Say)]


def labels(card: Card) -> list[str]:
    return [label for effect in walk(card.effects) if isinstance(effect, cards.Choice) for label in effect.labels]


def lines(card: Card) -> list[str]:
    return [card.headline, card.text, *labels(card), *remarks(card)]


def placeholders(line: str) -> list[str]:
    return sorted(re.findall(r"\{\w*\}", line))


def changes_the_sky(card: Card) -> bool:
    return any(isinstance(effect, cards.SetWeather | cards.SetShip) for effect in walk(card.effects))


@EVERY_CARD
def test_every_branch_plays_to_its_end(island: str, deck: DeckName, card: Card) -> None:
    heard_in: dict[str, set[Position]] = {line: set() for line in (card.text, *remarks(card))}
    for position, game, log in playings(island, deck, card):
        assert game.is_over or count(log, events.CardEnded) == count(log, events.CardDrawn)
        assert min(game.state.cash) >= 0
        assert min(game.state.tokens) >= 0
        for line in (card.text, *(event.line for event in log if isinstance(event, events.Told))):
            heard_in[line].add(position)
    assert all(len(positions) >= 2 for positions in heard_in.values()), heard_in


@EVERY_CARD
def test_a_card_that_is_drawn_does_something(island: str, deck: DeckName, card: Card) -> None:
    for _, game, log in playings(island, deck, card):
        start = next(index for index, event in enumerate(log) if isinstance(event, events.CardDrawn))
        story = itertools.takewhile(lambda event: not isinstance(event, events.CardEnded), log[start + 1 :])
        assert game.is_over or any(not isinstance(event, events.Told) for event in story)


@EVERY_CARD
def test_the_words_fit_the_screen(island: str, deck: DeckName, card: Card) -> None:
    assert len(card.headline) <= 36
    assert all(len(label) <= 26 for label in labels(card))
    assert all(len(NORWEGIAN[label]) <= 26 for label in labels(card))
    assert len(NORWEGIAN[card.headline]) <= 36
    assert len(NORWEGIAN[card.text]) <= 115
    assert card.picture
    assert card.area or not any("{area}" in line for line in lines(card))
    # The screen shows the figures, so they can be tuned without voicing anything again.
    assert not any(re.search(r"\d", line) for line in lines(card))


def test_every_branch_has_a_line_of_its_own() -> None:
    """Which is also how `test_every_branch_plays_to_its_end` knows that it has played them all."""
    for effect in (effect for card in CARDS for effect in walk(card.effects)):
        for branch in getattr(effect, "options", None) or getattr(effect, "outcomes", ()):
            assert any(isinstance(part, cards.Say) for part in walk(branch))
        if isinstance(effect, cards.Choice):
            assert len(effect.labels) == len(set(effect.options)) == len(effect.options) >= 2


@pytest.mark.parametrize(("deck", "fewest"), [("news", 48), ("chance", 24), ("luck", 24)])
def test_each_deck_is_full_and_varied(deck: DeckName, fewest: int) -> None:
    pile = DECKS[deck]
    assert len(pile) >= fewest
    assert sum(isinstance(card.effects[0], cards.Choice) for card in pile) >= len(pile) / 4
    assert sum(card.about in ROLES for card in pile) <= len(pile) / 10
    assert sum(map(changes_the_sky, pile)) >= len(pile) / (5 if deck == "news" else 4)
    assert any(card.after for card in pile)


def test_the_news_reaches_the_whole_table() -> None:
    news = DECKS["news"]
    effects = [effect for card in news for effect in walk(card.effects)]
    assert {card.area for card in news} >= {"group", "side"}
    assert {card.about for card in news} >= {"leader", "last", "richest", "poorest", *ROLES}
    assert {type(effect) for effect in effects} >= {cards.ChangeRent, cards.ChangeSalary}
    holdings = {getattr(effect, "on", None) or getattr(effect, "per", None) for effect in effects}
    assert holdings >= {"park", "pier", "casino", "restaurant", "hotel"}


def test_each_role_has_one_good_card_and_one_bad() -> None:
    fortunes = Counter((card.about, card.effects[0].amount > 0) for card in CARDS if card.about in ROLES)
    assert fortunes == Counter(itertools.product(ROLES, (True, False)))


def from_bank(island: str, deck: DeckName, card: Card) -> float:
    """What the card pays to the whole table on average, in K."""

    def paid_out(log: list[events.Event]) -> int:
        payments = (event for event in log if isinstance(event, events.Paid) and event.why == "event")
        return sum(paid.amount * ((paid.payer == BANK) - (paid.payee == BANK)) for paid in payments)

    return mean(paid_out(log) for _, _, log in playings(island, deck, card)) * board_of(island).coinage.coin


@pytest.mark.parametrize("deck", DECKS)
def test_each_deck_drains_cash(deck: DeckName) -> None:
    assert mean(from_bank(EVERYWHERE, deck, card) for card in DECKS[deck]) < 0


@EVERY_ISLAND
def test_an_islands_stories_are_about_neutral_in_money(island: str) -> None:
    average = mean(from_bank(*told) for told in TOLD if told[0] == island)
    print(f"{island}: {average:+.0f}K a story")
    assert abs(average) <= 50


@EVERY_ISLAND
def test_an_island_has_its_music_and_a_full_set_of_stories(island: str) -> None:
    own = cards_of(island)
    effects = [effect for card in own for effect in walk(card.effects)]
    assert (MUSIC / f"{island}.ogg").is_file()
    assert all(len(pile) >= 4 for pile in ISLANDS[island].values())
    assert sum(isinstance(card.effects[0], cards.Choice) for card in own) >= 3
    assert any(isinstance(effect, cards.Gamble) for effect in effects)
    assert any(card.after for card in own)
    assert not any(card.about in ROLES for card in own)
    assert all(isinstance(effect.destination, str) for effect in effects if isinstance(effect, cards.MoveTo))
    assert never_drawn(ISLANDS[island], board_of(island)) == []


def test_the_small_childrens_stories_are_short_and_gentle_and_in_whole_coins() -> None:
    coin = board_of(FOR_SMALL_CHILDREN).coinage.coin
    for card in cards_of(FOR_SMALL_CHILDREN):
        assert len(card.text) <= 70
        for effect in walk(card.effects):
            assert not isinstance(effect, cards.GoToJail | cards.Repairs | cards.ChangeRent)
            if isinstance(effect, cards.Cash | cards.Each):
                assert effect.amount in (-coin, coin, 2 * coin)


def test_every_line_is_translated_and_nothing_else() -> None:
    of_stories = {line for card in CARDS for line in lines(card)}
    of_challenges = {
        line
        for each in challenges()
        for line in (each["title"], *lines_of_challenge(each), each["rival"]["says"], each["rival"]["if_beaten"])
    }
    assert set(NORWEGIAN) == {*STAND_INS, *host_lines().values(), *of_stories, *of_challenges}
    for english, norwegian in NORWEGIAN.items():
        assert norwegian
        assert placeholders(norwegian) == placeholders(english)


def test_the_hosts_lines_fit_a_subtitle() -> None:
    for key, line in host_lines().items():
        assert max(len(line), len(NORWEGIAN[line])) <= (135 if key.startswith(IDEA) else 70)
        assert placeholders(line) in ([], ["{name}"])


def test_every_line_has_one_clip_and_every_clip_a_line() -> None:
    wanted = {clip.path for language in read_cast() for clip in clips(language)}
    assert wanted == {path for path in VOICE_FOLDER.rglob("*") if path.is_file()}


@pytest.mark.e2e
def test_the_clips_fit_a_broadcast() -> None:
    pygame.mixer.init()
    seconds = {clip: pygame.mixer.Sound(clip.path).get_length() for clip in clips("en")}
    assert not [clip.words for clip in seconds if not 0.3 < seconds[clip] <= clip.most_seconds]
