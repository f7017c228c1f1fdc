"""The Norwegian text keeps to the printed rulebook's words, which docs/norwegian.md lists."""

import re

import polib
import pytest

from game import i18n
from tools.catalogues import catalogue_path

# Wherever the English has the first pattern, the Norwegian has the second.
TERMS = {
    r"\btokens?\b": r"merke",
    r"\bpieces?\b": r"brikke",
    r"\bdeeds?\b": r"eiendom|skjøtekort|tomt",
    r"\bsites?\b": r"tomt",
    r"colour group": r"fargegruppe",
    r"\btransports?\b": r"transportselskap",
    r"\butilit(y|ies)\b": r"verk",
    r"\bhouses?\b(?! rule)": r"strandhus",
    r"\bhotels?\b": r"hotell",
    r"\battractions?\b": r"anlegg",
    r"\bpiers?\b": r"brygg[ea]",
    r"\bcasinos?\b": r"kasino",
    r"\bmortgag": r"pants[ea]tt|innløs",
    r"mortgage value": r"pantsettingsverdi",
    r"\blift(s|ed|ing)? (it|its|the)\b": r"innløs",
    r"\binterest\b": r"rente",
    r"\brents?\b": r"lei[ea]",
    r"\btax(es)?\b": r"skatt",
    r"\bthe (\S+ )?fine\b|\bfines\b": r"\bbot|bøter",
    r"\bbankrupt": r"konkurs",
    r"police chief": r"politisjef",
    r"\bdeveloper": r"entreprenør",
    r"\bmayor": r"ordfører",
    r"\bsurfer": r"surfer",
    r"\bartist": r"kunstner",
    r"\broles?\b": r"ID-kort",
    r"\bpardon": r"nåd",
    r"^Chance$": r"^Sjanse$",
    r"Lucky Dip": r"Prøv lykken",
    r"Free Parking": r"Gratis parkering",
    r"just visiting": r"bare på besøk",
    r"\b(a|every|no|three|\}) doubles?\b(?! for a round)": r"to like",
    r"\bportholes?\b": r"ventil",
    r"cruise ship": r"cruiseskip",
    r"\bforecast": r"værmelding",
    r"\bend the game": r"Spill over",
    r"\bthe (final )?count\b": r"opptelling|telle opp|til slutt",
}
# The starts of lines that read better without the word, or where it is not the game's term.
EXCEPTIONS = {
    r"\btokens?\b": ("If everyone agrees", "If you cannot pay, the game waits"),
    r"\bdeeds?\b": ("Turn this off", "Every deed from the bank", "Nobody owns", "With {amount} in"),
    r"\bsites?\b": ("Any two players", "Build evenly", "Sell evenly"),
    r"\bhouses?\b(?! rule)": (
        "Builds house after",
        "And I brought",
        "New house has",
        "{name}'s newest house",
        "The house always",
    ),
    r"\bpiers?\b": ("Rafts reach",),
    r"\bthe (final )?count\b": ("Tokens at the count",),
}
BANNED = (
    r"lykkebrikke",
    r"poeng",
    r"attraksjon",
    r"\bspart\b(?! på)",
    r"avslutt spillet",
    r"\bcasino",
    r"\bpant\b|\bpante[tn]\b",
    r"\bdobbelt?kast|\bpar i\b",
    r"utbygger",
    r"\bkoøye",
    r"innhenting",
    r"\benslig",
    r"(?-i:[\d}]\s?k\b)",
    r"(?-i:[\d}] ?K\b)",  # the space before K must be one that does not break
)


def pairs():
    """Each English line with each of its Norwegian forms."""
    for domain in i18n.DOMAINS:
        for entry in polib.pofile(catalogue_path("nb", domain)):
            for norwegian in list(entry.msgstr_plural.values()) or [entry.msgstr]:
                yield entry.msgid, norwegian


PAIRS = list(pairs())


def has(pattern, text):
    """A placeholder's name is no word of the text."""
    return bool(re.search(pattern, re.sub(r"\{\w+\}", "{}", text), re.IGNORECASE))


@pytest.mark.parametrize("term", TERMS)
def test_each_term_has_the_rulebooks_word(term):
    using = [(english, norwegian) for english, norwegian in PAIRS if has(term, english)]
    assert using
    without = [english for english, norwegian in using if not has(TERMS[term], norwegian)]
    assert not [english for english in without if not english.startswith(EXCEPTIONS.get(term, ()))]


@pytest.mark.parametrize("word", BANNED)
def test_no_line_has_a_word_that_the_rulebook_has_another_for(word):
    # A cup's points are not a game's tokens.
    lines = [norwegian for english, norwegian in PAIRS if not (word == "poeng" and has(r"\bpoints?\b", english))]
    assert not [line for line in lines if has(word, line)]


def test_money_has_a_space_that_does_not_break_and_a_capital_k():
    with i18n.speaking("nb"):
        assert i18n.money(200) == "200\u00a0K"


def test_a_brikke_is_only_ever_a_playing_piece():
    moved_or_chosen = r"\bpieces?\b|\bmove\b"
    assert not [nb for english, nb in PAIRS if has("brikke", nb) and not has(moved_or_chosen, english)]
