"""The one door that all text on screen goes through."""

import gettext
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from functools import cache
from typing import Final

from game.bidi import isolated
from game.engine.coinage import PRINTED_COINAGE, Coinage
from game.paths import ASSETS

LANGUAGES: Final = {"en": "English", "nb": "Norsk bokmål"}
DOMAINS: Final = ("game", "stories")
_ALIASES: Final = {"no": "nb", "nn": "nb"}
_PLACEHOLDER: Final = re.compile(r"\{(\w+)\}")

_table_language = "en"
"""Not a context variable, as a new thread starts with none of those, and every thread must see this one."""
_own_language: Final = ContextVar[str | None]("own_language", default=None)
_table_coinage = PRINTED_COINAGE


def language() -> str:
    return _own_language.get() or _table_language


def set_language(code: str) -> None:
    """The table's language, for every thread."""
    global _table_language
    _table_language = code


@contextmanager
def counting_in(money_of: Coinage) -> Iterator[None]:
    """For sums that belong to another island than the scene's."""
    before = coinage()
    set_coinage(money_of)
    try:
        yield
    finally:
        set_coinage(before)


def coinage() -> Coinage:
    """The money of the island that is on screen, or that the lobby has chosen."""
    return _table_coinage


def set_coinage(of_island: Coinage) -> None:
    global _table_coinage
    _table_coinage = of_island


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """For text that is meant for one person, who may have a language of their own. No other thread is affected."""
    token = _own_language.set(code if code in LANGUAGES else _own_language.get())
    try:
        yield
    finally:
        _own_language.reset(token)


@cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    catalogue = gettext.NullTranslations()
    for domain in DOMAINS:
        catalogue.add_fallback(gettext.translation(domain, ASSETS / "locale", [code], fallback=True))
    return catalogue


def system_language(desktop: Iterable[str] = ()) -> str:
    """The first of the system's preferred languages that the game speaks.

    `desktop` is what the desktop prefers; only Unix shells say it in the environment.
    """
    names = [
        name for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG") for name in os.environ.get(key, "").split(":")
    ]
    return first_spoken([*names, *desktop])


def first_spoken(names: Iterable[str]) -> str:
    for name in names:
        code = re.split(r"[^a-z]", name.strip().lower())[0]
        code = _ALIASES.get(code, code)
        if code in LANGUAGES:
            return code
    return "en"


def _(text: str, **values: object) -> str:
    """The text in the current language, with its placeholders filled in."""
    return _fill(_catalogue_of(language()).gettext(text) if text else "", values)


def counted(one: str, many: str, count: int, **values: object) -> str:
    """Like `_`, for text that depends on a number, which fills in {count}."""
    return _fill(_catalogue_of(language()).ngettext(one, many, abs(count)), {"count": count, **values})


def N_(text: str) -> str:
    """Marks text in a table for translation; `_` translates it when it is shown."""
    return text


def money(amount: int, signed: bool = False) -> str:
    if amount == 0:
        return "0"  # "0K" reads as "OK"
    digits = f"{abs(amount):,}".replace(",", "\u00a0" if language() == "nb" else ",")
    if coinage().in_coins:
        text = counted("{amount} coin", "{amount} coins", amount, amount=digits)
    else:
        text = _("{amount}K", amount=digits)
    if amount < 0:
        return "−" + text
    return "+" + text if signed else text


def scaled_money(k: int, signed: bool = False) -> str:
    """A sum that is given in K on any island, such as a house rule's."""
    return money(coinage().of(k), signed)


def with_sign(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def date_and_time(iso: str) -> str:
    """In the language's own way, or as it stands if it is no date."""
    try:
        moment = datetime.fromisoformat(iso)
    except ValueError:
        return iso[:16]
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[moment.month - 1]
    return _("{day} {month} {year}, {time}", day=moment.day, month=month, year=moment.year, time=f"{moment:%H:%M}")


def _fill(text: str, values: dict[str, object]) -> str:
    # Not str.format: a stray brace in a player's own card, or in a name, must stay plain text.
    return _PLACEHOLDER.sub(lambda match: isolated(str(values.get(match[1], match[0]))), text) if values else text
