"""The names that are offered to someone who would rather not spell one."""

from collections.abc import Iterable
from typing import Final

from game.i18n import language

_COMMON: Final = {
    "en": """
        Mum Dad Grandma Grandpa Auntie Uncle
        Mia Leo Emma Noah Mom Nana Olivia Oliver Ava Jack Lily Harry Sophia George Isla James Ella Henry Grace
        Oscar Chloe Liam
        Alex Alice Amelia Anna Arthur Ben Bella Charlie Chris Daniel David Daisy Emily Ethan Evie Finn Freya Hannah
        Isaac Ivy Jacob John Julia Kai Kate Laura Lucas Lucy Max Maria Maya Michael Muhammad Nina Nora Omar Paul Peter
        Poppy Priya Quinn Rose Ruby Ryan Sam Sarah Theo Thomas Tom Victor Violet William Willow Xavier Yusuf
        Zara Zoe
    """,
    "nb": """
        Mamma Pappa Mormor Morfar Farmor Farfar Bestemor Bestefar Tante Onkel
        Mia Leo Nora Noah Emma Jakob Olivia Emil Ella Lucas Sofie Oliver Ingrid Isak Maja Filip Frida Aksel Sara William
        Ada Alma Anders Anna Anne Astrid Bjørn Camilla Daniel Elias Erik Eva Geir Hanna Hedda Henrik Ida Jan Johannes
        Jonas Julie Kari Kasper Kristian Lars Leah Liv Magnus Maria Marte Mathias Mohammad Nils Ola Ole Oskar Per Petter
        Ragnhild Rune Selma Silje Sofia Theo Thea Tiril Tobias Ulrik Vetle Vilde Ylva Øystein Åse
    """,
}
"""What a family calls its grown-ups comes first, and then the likeliest first names."""


def common_names() -> list[str]:
    return _COMMON.get(language(), _COMMON["en"]).split()


def starting_with(letters: str, names: Iterable[str]) -> list[str]:
    return [name for name in names if name.casefold().startswith(letters.casefold())]
