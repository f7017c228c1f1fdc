"""The stories that are told on an island."""

from game.engine.cards import Card, DeckName, Decks
from game.storage.decks import script_of_card
from game.storage.islands.island import Island


def decks_on(island: Island, decks: Decks) -> Decks:
    """With the island's own stories, and without any that shows an attraction which cannot be built there."""
    unwanted = {f"buildings/{kind}" for kind in island.board.terms.without}
    return {
        name: tuple(card for card in cards if not _shows(name, card, unwanted)) + island.character.stories.get(name, ())
        for name, cards in decks.items()
    }


def _shows(deck: DeckName, card: Card, arts: set[str]) -> bool:
    scenes = script_of_card(deck, card).values() if arts else ()
    return any(actor.art in arts for scene in scenes for actor in scene.cast)
