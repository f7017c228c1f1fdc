"""The sets of rules that a family keeps under names of its own."""

from typing import Final

from game.i18n import _
from game.match.family_book import FamilyBook
from game.scenes.lobby.setup import Setup
from game.storage.family import Family
from game.storage.ways import CLASSIC, Way, load_ways
from game.wording.rule_text import WAYS, way_title

MOST_OWN_WAYS: Final = 4


def way_in_use(family: Family, setup: Setup) -> Way | None:
    """As it is kept and suited to the island, without what the lobby has changed."""
    shipped = load_ways().get(setup.way)
    return setup.suited(shipped) if shipped else family.ways.get(setup.way)


def why_not_keep(family: Family, name: str) -> str | None:
    if name in load_ways() or name in map(way_title, WAYS):
        return _("One of the game's own ways has that name.")
    return no_room_text() if name not in family.ways and len(family.ways) >= MOST_OWN_WAYS else None


def no_room_text() -> str:
    return _(
        "There is room for {count} sets of your own. To forget one, choose it under New game.", count=MOST_OWN_WAYS
    )


def keep_way(book: FamilyBook, setup: Setup, name: str) -> None:
    setup.way = name
    book.family.ways[name] = setup.chosen_way
    book.save()


def forget_way(book: FamilyBook, setup: Setup) -> None:
    book.family.ways.pop(setup.way, None)
    setup.way = CLASSIC  # the rules stay as they are for this game
    book.save()
