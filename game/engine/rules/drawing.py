"""Rule 33: which card comes up. None that would do nothing, and none again while a fresher one applies."""

from dataclasses import replace

from game.engine.board import Board
from game.engine.cards import SCRIPTED, Card, DeckName, Story, Subject
from game.engine.events import CardDrawn
from game.engine.rules.relevance import does_something
from game.engine.rules.scoring import scores
from game.engine.state import State
from game.engine.steps import NOBODY, Telling

SIDES = 4


def draw_card(state: State, deck: DeckName) -> None:
    story: Story | None = None
    if state.luck.scripted_events:
        story = Story(deck, Card(SCRIPTED, state.luck.scripted_event()), state.turn)
    elif deck in state.decks:
        story = _draw_from(state, deck)
    if story:
        if state.board.coinage.in_coins:
            story = replace(story, card=replace(story.card, effects=state.board.coinage.convert(story.card.effects)))
        state.events.append(CardDrawn(story))
        state.stack.append(Telling(story, story.card.effects))


def _draw_from(state: State, deck: DeckName) -> Story | None:
    story = None
    # A serial runs on at about every other draw, and always before a card is repeated.
    if state.serials and state.luck.decks.below(2) == 1:
        story = _pick_sequel(state, deck)
    if story is None:
        story = _pick_local(state, deck) or _pick_freshest(state, deck)
    if story and story.card.id not in state.serials and _sequels(state, deck, story.card.id):
        state.serials += (story.card.id,)
    return story


def _sequels(state: State, deck: DeckName, opener: str) -> list[Card]:
    return [card for card in state.decks[deck] if card.after == opener]


def _pick_sequel(state: State, deck: DeckName) -> Story | None:
    for opener in state.serials:
        for card in _sequels(state, deck, opener):
            if story := _as_story(state, deck, card):
                state.serials = tuple(serial for serial in state.serials if serial != opener)
                return story
    return None


def _pick_local(state: State, deck: DeckName) -> Story | None:
    """Every other draw is one of the island's own cards, until each has come up. A large deck would drown them."""
    cards = state.decks[deck]
    if not cards or not cards[-1].local:  # they are added last
        return None
    fresh = [number for number in state.piles[deck][0] if cards[number].local]
    return _pick_among(state, deck, fresh, 0) if fresh and state.luck.decks.below(2) == 1 else None


def _pick_freshest(state: State, deck: DeckName) -> Story | None:
    """From the pile of those drawn least often."""
    for times_drawn, pile in enumerate(state.piles[deck]):
        if story := _pick_among(state, deck, list(pile), times_drawn) or _pick_sequel(state, deck):
            return story
    return None


def _pick_among(state: State, deck: DeckName, untried: list[int], times_drawn: int) -> Story | None:
    while untried:
        number = untried.pop(state.luck.decks.below(len(untried)))
        if story := _as_story(state, deck, state.decks[deck][number]):
            _move_to_next_pile(state, deck, number, times_drawn)
            return story
    return None


def _move_to_next_pile(state: State, deck: DeckName, number: int, times_drawn: int) -> None:
    piles = list(state.piles[deck])
    if times_drawn + 1 == len(piles):
        piles.append(())
    rest = list(piles[times_drawn])
    rest.remove(number)
    piles[times_drawn] = tuple(rest)
    piles[times_drawn + 1] += (number,)
    state.piles[deck] = tuple(piles)


def _as_story(state: State, deck: DeckName, card: Card) -> Story | None:
    """The card with its subject and area filled in, or None if it does not apply to this position."""
    if card.needs_weather not in (None, state.sky.weather) or card.needs_ship not in (None, state.sky.ship):
        return None
    if state.round < card.from_round:
        return None
    subject = _subject(state, card.about)
    if subject == NOBODY:
        return None
    if card.area is None:
        story = Story(deck, card, subject)
        return story if does_something(state, story, card.effects) else None
    areas = list(state.board.groups.values()) if card.area == "group" else _sides(state.board)
    while areas:
        area = areas.pop(state.luck.decks.below(len(areas)))
        story = Story(deck, card, subject, area)
        if does_something(state, story, card.effects):
            return story
    return None


def _subject(state: State, about: Subject) -> int:
    """NOBODY if there is a tie, or nobody has the role."""
    if about == "player":
        return state.turn
    if about in ("leader", "last", "richest", "poorest"):
        standings = scores(state) if about in ("leader", "last") else state.cash
        extreme = max(standings) if about in ("leader", "richest") else min(standings)
        return standings.index(extreme) if standings.count(extreme) == 1 else NOBODY
    return state.roles.index(about) if about in state.roles else NOBODY


def _sides(board: Board) -> list[tuple[int, ...]]:
    """The deeds of each side of the board that has any."""
    sides = [tuple(deed for deed in board.deeds if deed * SIDES // board.size == side) for side in range(SIDES)]
    return [side for side in sides if side]
