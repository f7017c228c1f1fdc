"""The Chance, Lucky Dip and news decks: the game's cards, the player's own, and an island's."""

import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import get_args

from game import paths
from game.engine import Board
from game.engine.cards import Card, DeckName, Decks, Story
from game.engine.rules.possibility import obstacle
from game.storage.cards import MAX_FILE_DEPTH, load_deck, read_deck
from game.storage.fields import BadField, as_object, plain, shown
from game.storage.files import FileProblem, read_json
from game.storage.story_scenes import Script, unpack_scenes
from game.storage.strays import Stray, files_in

DECK_NAMES: tuple[DeckName, ...] = get_args(DeckName)
_DECK_OF_WORD: dict[str, DeckName] = {"chance": "chance", "luck": "luck", "luckydip": "luck", "news": "news"}


def load_decks(own_folder: Path | None = None) -> Decks:
    """The game's decks, with the player's cards from `own_folder` added. Raises FileProblem."""
    decks: Decks = {}
    for name in DECK_NAMES:
        # Every save holds the decks, so the game's own scenes stay out of them: `script_of` finds those.
        decks[name] = tuple(replace(card, scene="") for card in _shipped_cards(name).values())
        if own_folder and (file := _file_of(name, own_folder)):
            try:
                decks[name] += _own_cards(name, file)
            except FileProblem:
                if _is_well_named(name, file):  # any other may never have been meant as a deck
                    raise
    return decks


def load_island_stories(file: Path) -> Decks:
    """One JSON object, with a list of cards for any of the decks. Raises FileProblem."""
    try:
        given = as_object(read_json(file, most_depth=MAX_FILE_DEPTH), "the file", DECK_NAMES)
    except BadField as error:
        raise FileProblem(file, str(error)) from None
    stories: Decks = {}
    for name in DECK_NAMES:
        try:
            cards = read_deck(given.get(name, []), "the deck")
        except BadField as error:
            raise FileProblem(file, f"in {name}, {error}") from None
        stories[name] = tuple(replace(card, local=True) for card in _prefixed(cards, f"island/{name}/"))
    return stories


def stray_deck_files(folder: Path) -> list[Stray]:
    """The files in the folder that `load_decks` leaves out."""
    read_from = {name: _file_of(name, folder) for name in DECK_NAMES}
    strays = []
    for file in files_in(folder):
        name = _deck_meant_by(file)
        read = read_from[name] if name else None
        if name is None:
            strays.append(Stray.of(folder, file, "not_a_deck"))
        elif file.parent != folder:
            strays.append(Stray.of(folder, file, "in_subfolder"))
        elif read and read != file:
            strays.append(Stray.of(folder, file, "second_deck", read.name))
        elif not (read and _is_well_named(name, file)):
            try:
                _own_cards(name, file)
            except FileProblem as problem:
                strays.append(Stray.of(folder, file, "broken", f"{file.name}: {problem.cause}"))
    return strays


def loosely_named_decks(folder: Path) -> dict[DeckName, Path]:
    """The player's files that are taken for a deck although they are not named just as it is."""
    files = {name: _file_of(name, folder) for name in DECK_NAMES}
    return {name: file for name, file in files.items() if file and not _is_well_named(name, file)}


def _file_of(name: DeckName, folder: Path) -> Path | None:
    """The player's file for that deck, with the best name of those that can be meant."""
    files = [file for file in files_in(folder) if file.parent == folder and _deck_meant_by(file) == name]
    files = [file for file in files if os.path.exists(file)]  # a link may lead nowhere
    return min(files, key=lambda file: (not _is_well_named(name, file), len(file.name)), default=None)


def _is_well_named(name: DeckName, file: Path) -> bool:
    return file.name == f"{name}.json"


def _deck_meant_by(file: Path) -> DeckName | None:
    """In any letter case, and with the ending that an editor adds where Windows hides it."""
    match = re.fullmatch(r"(.+?)\.json(\.json|\.txt)?", file.name.lower())
    return _DECK_OF_WORD.get(re.sub(r"[ _-]", "", match[1])) if match else None


@cache
def _shipped_cards(name: DeckName) -> dict[str, Card]:
    return {card.id: card for card in load_deck(paths.ASSETS / "events" / f"{name}.json")}


def _own_cards(name: DeckName, file: Path) -> tuple[Card, ...]:
    return _prefixed(load_deck(file, _shipped_cards(name)), f"own/{name}/")


def _prefixed(own: tuple[Card, ...], prefix: str) -> tuple[Card, ...]:
    """Their ids get a prefix that none of the game's has. It names the deck, as serials are told apart by id alone."""
    ids = {card.id: prefix + card.id for card in own}
    return tuple(replace(card, id=ids[card.id], after=ids.get(card.after or "", card.after)) for card in own)


def typed_id(card_id: str) -> str:
    """A card's id as its file has it."""
    return re.sub(r"^(own|island)/\w+/", "", card_id)


def script_of(story: Story) -> Script:
    """The scene for each of the story's lines that has one."""
    return script_of_card(story.deck, story.card)


def script_of_card(deck: DeckName, card: Card) -> Script:
    shipped = _shipped_cards(deck).get(card.id)
    if shipped and shipped.text == card.text and not card.scene:
        return unpack_scenes(shipped.scene)
    return unpack_scenes(card.scene)


def never_drawn(decks: Decks, board: Board) -> list[str]:
    """A note for each story that can never come up on this board, with the cause."""
    notes = []
    for name, deck in decks.items():
        if deck and name != "news" and not board.of_kind(name):
            notes.append(f"{name}.json: no story is ever drawn here: the island has no {name} square")
            continue
        causes = {card.id: cause for card in deck if (cause := obstacle(card, board))}
        openers = {card.id: card.after for card in deck if card.after}
        while orphans := [id for id, opener in openers.items() if opener in causes and id not in causes]:
            causes |= {id: f"it comes after {_shown_id(openers[id])}, which never is" for id in orphans}
        notes += [f"{name}.json: {_shown_id(id)} is never drawn here: {cause}" for id, cause in causes.items()]
    return notes


def _shown_id(card_id: str) -> str:
    return shown(plain(typed_id(card_id)))
