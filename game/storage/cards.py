"""Reads a file of cards, and the effects that scenarios share with them."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, Literal, assert_never, get_args

from game import paths
from game.engine import cards
from game.engine.cards import MAX_OPTIONS, AnyEffect, Card, Effects
from game.storage.fields import BadField, as_bool, as_int, as_list, as_object, as_one_of, as_text, plain, shown
from game.storage.files import FileProblem, read_json
from game.storage.story_scenes import pack_scenes

MAX_STEPS = 1000
MAX_NESTING = 12
MAX_FILE_DEPTH = 60
"""For files that hold effects. Each choice or gamble takes three levels of JSON, and MAX_NESTING must be met first."""

_CARD_KEYS = ("id", "headline", "text", "picture", "scene", "effects", "about", "area", "after", "needs")
_EffectKey = Literal[
    "cash", "tokens", "each", "repairs", "move_to", "move_by", "jail", "open_jail", "weather", "ship", "rent", "salary",
    "say", "choice", "gamble",
]  # fmt: skip
_EFFECT_EXTRAS: dict[_EffectKey, tuple[str, ...]] = {
    "cash": ("who", "per"),
    "tokens": ("who", "per"),
    "each": (),
    "repairs": ("who",),
    "move_to": (),
    "move_by": (),
    "jail": (),
    "open_jail": (),
    "weather": (),
    "ship": (),
    "rent": ("on",),
    "salary": (),
    "say": ("scene",),
    "choice": ("labels",),
    "gamble": (),
}


def load_deck(path: Path, openers: Collection[str] = ()) -> tuple[Card, ...]:
    """The cards in the file. Each may come after another of them, or else after one of the ids in `openers`."""
    try:
        return read_deck(read_json(path, most_depth=MAX_FILE_DEPTH), "the file", openers)
    except BadField as error:
        raise FileProblem(path, str(error)) from None


def read_deck(value: Any, where: str, openers: Collection[str] = ()) -> tuple[Card, ...]:
    """Raises BadField."""
    deck: dict[str, Card] = {}
    for number, entry in enumerate(as_list(value, where, most=2000), start=1):
        card = _read_card(entry, f"card {number}")
        if deck.setdefault(card.id, card) is not card:
            raise BadField(f"card {number}", f"has the id {shown(card.id)}, which is already in use")
    _check_sequels(deck, openers)
    return tuple(deck.values())


def _check_sequels(deck: dict[str, Card], openers: Collection[str]) -> None:
    reachable: set[str] = set()
    for card in deck.values():
        serial = set()
        while card.after is not None and card.id not in reachable:
            if card.after not in deck and card.after in openers:
                break
            if card.after not in deck:
                raise BadField(f"card {shown(card.id)}", f"comes after {shown(card.after)}, which is not in its deck")
            if card.id in serial:
                raise BadField(f"card {shown(card.id)}", 'comes after itself, so it is never drawn; remove an "after"')
            serial.add(card.id)
            card = deck[card.after]
        reachable |= serial


def _most_moves(effects: Effects) -> int:
    moves = 0
    for effect in effects:
        match effect:
            case cards.MoveTo() | cards.MoveBy():
                moves += 1
            case cards.Choice(branches) | cards.Gamble(branches):
                moves += max(map(_most_moves, branches))
    return moves


def _read_card(value: Any, where: str) -> Card:
    entry = as_object(value, where, _CARD_KEYS)
    for key in "id", "headline", "text", "effects":
        if not entry.get(key):
            raise BadField(where, f'needs "{key}"')
    needs = as_object(entry.get("needs", {}), f"{where}: needs", ("weather", "ship", "round"))
    effects = read_effects(entry["effects"], f"{where}: effects")
    # Each landing can draw a card, so cards that moved twice could breed draws faster than they are dealt with.
    if _most_moves(effects) > 1:
        raise BadField(where, "moves the player more than once; keep one move_to or move_by in each outcome")
    return Card(
        id=as_text(entry["id"], f"{where}: id", 80),
        effects=effects,
        headline=_read_line(entry["headline"], f"{where}: headline", 48),
        text=_read_line(entry["text"], f"{where}: text", 160),
        picture=_read_picture(entry.get("picture", ""), f"{where}: picture"),
        about=as_one_of(entry.get("about", "player"), f"{where}: about", get_args(cards.Subject)),
        area=as_one_of(entry["area"], f"{where}: area", ("group", "side")) if "area" in entry else None,
        after=as_text(entry["after"], f"{where}: after", 80) if "after" in entry else None,
        needs_weather=_read_weather(needs["weather"], f"{where}: needs.weather") if "weather" in needs else None,
        needs_ship=as_bool(needs["ship"], f"{where}: needs.ship") if "ship" in needs else None,
        from_round=as_int(needs.get("round", 1), f"{where}: needs.round", 1),
        scene=pack_scenes(entry, where),
    )


def _read_line(value: Any, where: str, longest: int) -> str:
    line = plain(as_text(value, where, longest))
    for placeholder in re.findall(r"\{\w*\}", line):
        if placeholder not in ("{name}", "{area}"):
            raise BadField(where, f"has {placeholder}; only {{name}} and {{area}} are filled in")
    return line


def _read_picture(value: Any, where: str) -> str:
    name = plain(as_text(value, where, 80)).lower()
    folder = paths.ASSETS / "art" / "pictures"
    if name and not (re.fullmatch(r"[\w-]+", name, re.ASCII) and (folder / f"{name}.svg").is_file()):
        names = ", ".join(sorted(file.stem for file in folder.glob("*.svg")))
        raise BadField(where, f"must be left out or be one of {names}, not {shown(value)}")
    return name


def _read_weather(value: Any, where: str) -> cards.Weather:
    weathers: tuple[cards.Weather, ...] = get_args(cards.Weather)
    return as_one_of(value, where, weathers)


def read_effects(value: Any, where: str, squares: int = MAX_STEPS, depth: int = 0) -> Effects:
    """A list of effects, for a board of so many squares, inside so many choices and gambles."""
    entries = as_list(value, where, most=100)
    return tuple(_read_effect(entry, f"{where}[{index}]", squares, depth) for index, entry in enumerate(entries))


def _read_effect(value: Any, where: str, squares: int, depth: int) -> AnyEffect:
    kinds = [key for key in _EFFECT_EXTRAS if key in as_object(value, where)]
    if len(kinds) != 1:
        raise BadField(where, f"must have exactly one of {', '.join(_EFFECT_EXTRAS)}, not {shown(value)}")
    kind = kinds[0]
    entry = as_object(value, where, (kind, *_EFFECT_EXTRAS[kind]))
    argument, here = entry[kind], f"{where}.{kind}"
    who = as_one_of(entry.get("who", "subject"), f"{where}.who", get_args(cards.Who))
    per = as_one_of(entry["per"], f"{where}.per", get_args(cards.Holding)) if "per" in entry else None
    match kind:
        case "cash":
            return cards.Cash(as_int(argument, here), who, per)
        case "tokens":
            return cards.Tokens(as_int(argument, here), who, per)
        case "each":
            return cards.Each(as_int(argument, here))
        case "repairs":
            house, hotel, attraction = (as_int(price, here, 0) for price in as_list(argument, here, 3, 3))
            return cards.Repairs(house, hotel, attraction, who)
        case "move_to" if isinstance(argument, str):
            return cards.MoveTo(as_one_of(argument, here, get_args(cards.Destination)))
        case "move_to":
            return cards.MoveTo(as_int(argument, here, 0, squares - 1))
        case "move_by":
            return cards.MoveBy(as_int(argument, here, -MAX_STEPS, MAX_STEPS))
        case "jail" | "open_jail":
            if not as_bool(argument, here):
                raise BadField(here, "must be true, or be left out")
            return cards.GoToJail() if kind == "jail" else cards.OpenJail()
        case "weather":
            return cards.SetWeather(_read_weather(argument, here))
        case "ship":
            return cards.SetShip(as_bool(argument, here))
        case "rent":
            on = as_one_of(entry.get("on", "deed"), f"{where}.on", get_args(cards.Holding))
            return cards.ChangeRent(as_int(argument, here, 0, 1000), on)
        case "salary":
            return cards.ChangeSalary(as_int(argument, here))
        case "say":
            return cards.Say(_read_line(argument, here, 160))
        case "choice" | "gamble":
            return _read_branches(entry, kind, where, squares, depth + 1)
        case _:
            assert_never(kind)


def _read_branches(
    entry: dict[str, Any], kind: str, where: str, squares: int, depth: int
) -> cards.Choice | cards.Gamble:
    argument, here = entry[kind], f"{where}.{kind}"
    if depth > MAX_NESTING:
        raise BadField(here, f"is nested too deep: choices and gambles go {MAX_NESTING} deep at most")
    lists = as_list(argument, here, 1, MAX_OPTIONS if kind == "choice" else 100)
    branches = tuple(read_effects(branch, f"{here}[{index}]", squares, depth) for index, branch in enumerate(lists))
    if kind == "gamble":
        return cards.Gamble(branches)
    labels = as_list(entry["labels"], f"{where}.labels", len(lists), len(lists)) if "labels" in entry else []
    return cards.Choice(branches, tuple(_read_line(label, f"{where}.labels", 40) for label in labels))
