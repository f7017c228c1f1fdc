"""Rule 33: which card comes up. None that would do nothing, and none again while a fresher one applies."""

from functools import cache, lru_cache

from game.engine.board import Board
from game.engine.cards import Card, DeckName, Story, Subject
from game.engine.events import CardDrawn
from game.engine.interning import by_identity
from game.engine.rules.scoring import scores
from game.engine.rules.targets import always_does_something, does_something
from game.engine.state import MAX_PLAYERS, State
from game.engine.steps import NOBODY, Telling

SIDES = 4
SCRIPTED = "scripted"
_card_drawn = by_identity(CardDrawn)


def draw_card(state: State, name: DeckName) -> None:
    luck = state.luck
    telling: Telling | None
    if luck.scripted_events:
        effects, luck.scripted_events = luck.scripted_events[0], luck.scripted_events[1:]
        telling = Telling(Story(name, Card(SCRIPTED, effects), state.turn), effects)
    elif name in state.decks:
        deck = _last_used.get(name)
        if deck is None or deck.cards is not state.decks[name]:
            deck = _last_used[name] = _Deck(name, state.decks[name])
        # A serial runs on at about every other draw, and always before a card is repeated.
        telling = _pick_sequel(state, deck) if state.serials and luck.decks.below(2) else None
        times_drawn = 0
        while telling is None:
            if times_drawn == len(state.piles[name]):
                return
            telling = _pick_from_pile(state, deck, times_drawn) or _pick_sequel(state, deck)
            times_drawn += 1
        if (opener := telling.story.card.id) in deck.sequels and opener not in state.serials:
            state.serials += (opener,)
    else:
        return
    state.events.append(_card_drawn(telling.story))
    state.stack.append(telling)


class _Deck:
    """A deck, with what can be worked out about it once and for all."""

    def __init__(self, name: DeckName, cards: tuple[Card, ...]) -> None:
        self.name, self.cards = name, cards
        self.telling = cache(self._telling)
        self.is_sure = [always_does_something(card.effects) for card in cards]
        self.plain = {
            number: [self.telling(number, seat, ()) for seat in range(MAX_PLAYERS)]
            for number, card in enumerate(cards)
            if card
            == Card(card.id, card.effects, card.headline, card.text, card.picture, after=card.after, scene=card.scene)
        }
        """For each card that is about the player on turn and has no area and no needs, its telling by seat."""
        self.sequels: dict[str, list[int]] = {}
        for number, card in enumerate(cards):
            if card.after is not None:
                self.sequels.setdefault(card.after, []).append(number)

    def _telling(self, number: int, subject: int, area: tuple[int, ...]) -> Telling:
        card = self.cards[number]
        return Telling(Story(self.name, card, subject, area), card.effects)


_last_used: dict[DeckName, _Deck] = {}


def _pick_sequel(state: State, deck: _Deck) -> Telling | None:
    for opener in state.serials:
        for number in deck.sequels.get(opener, ()):
            if telling := _stage(state, deck, number):
                state.serials = tuple([serial for serial in state.serials if serial != opener])
                return telling
    return None


def _pick_from_pile(state: State, deck: _Deck, times_drawn: int) -> Telling | None:
    piles = state.piles[deck.name]
    untried = pile = piles[times_drawn]
    while untried:
        place = state.luck.decks.below(len(untried))
        number = untried[place]
        if telling := _stage(state, deck, number):
            if untried is not pile:  # those that did not apply stay in the pile
                place = pile.index(number)
            drawn = (*piles[times_drawn + 1], number) if times_drawn + 1 < len(piles) else (number,)
            left = pile[:place] + pile[place + 1 :]
            state.piles[deck.name] = (*piles[:times_drawn], left, drawn, *piles[times_drawn + 2 :])
            return telling
        untried = untried[:place] + untried[place + 1 :]
    return None


def _stage(state: State, deck: _Deck, number: int) -> Telling | None:
    """The card with its subject and area filled in, or None if it does not apply to this position."""
    if number in deck.plain:
        telling = deck.plain[number][state.turn]
        return telling if deck.is_sure[number] or does_something(state, telling.story, telling.effects) else None
    card, sky = deck.cards[number], state.sky
    if card.needs_weather not in (None, sky.weather) or card.needs_ship not in (None, sky.ship):
        return None
    subject = state.turn if card.about == "player" else _subject(state, card.about)
    if subject == NOBODY or state.round < card.from_round:
        return None
    if card.area is None:
        telling = deck.telling(number, subject, ())
        return telling if deck.is_sure[number] or does_something(state, telling.story, card.effects) else None
    areas = list(state.board.groups.values() if card.area == "group" else _sides(state.board))
    while areas:
        telling = deck.telling(number, subject, areas.pop(state.luck.decks.below(len(areas))))
        if deck.is_sure[number] or does_something(state, telling.story, card.effects):
            return telling
    return None


def _subject(state: State, about: Subject) -> int:
    if about in ("leader", "last", "richest", "poorest"):
        standings = scores(state) if about in ("leader", "last") else state.cash
        extreme = max(standings) if about in ("leader", "richest") else min(standings)
        return standings.index(extreme) if standings.count(extreme) == 1 else NOBODY
    return state.roles.index(about) if about in state.roles else NOBODY


@lru_cache(8)
def _sides(board: Board) -> list[tuple[int, ...]]:
    sides = [tuple(deed for deed in board.deeds if deed * SIDES // board.size == side) for side in range(SIDES)]
    return [side for side in sides if side]
