"""The house rules, each declared once. The lobby, the command line, files and the docs all follow from this."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Final, Literal

from game.engine.coinage import Coinage

Value = int | bool | str | None
Unit = Literal["", "cash", "percent", "rounds"]
MOST: Final = 10**9
MERCY_ROUNDS: Final = 24
MOST_TICKETS: Final = 3
MOST_UPGRADES: Final = 2
RENT_PERCENTS: Final = (100, 125, 150)
"""An attraction's rent, by its number of upgrades."""


def N_(text: str) -> str:
    """Marks text for the translation catalogue; whoever shows it translates it."""
    return text


@dataclass(frozen=True, slots=True)
class HouseRule:
    """A switch is true or false, a choice is one of its `steps`, and a number is anything in its range."""

    kind: Literal["switch", "choice", "number"]
    default: Value
    title: str
    help: str
    steps: tuple[Value, ...]
    """The values that a lobby steps through."""
    labels: tuple[str, ...] = ()
    """For a choice, the name of each step."""
    least: int = 0
    most: int = 0
    unit: Unit = ""

    def allows(self, value: object) -> bool:
        if self.kind == "number" and type(value) is int:
            return self.least <= value <= self.most
        return any(type(value) is type(step) and value == step for step in self.steps)

    @property
    def allowed(self) -> str:
        """The good values, as a command line spells them."""
        if self.kind == "number":
            return f"a whole number from {self.least:,} to {self.most:,}" + (", or none" if None in self.steps else "")
        *others, last = (str(step).lower() for step in self.steps)
        return f"{', '.join(others)} or {last}"


def _declare(rule: HouseRule) -> Any:
    return field(default=rule.default, metadata={"rule": rule})


def _switch(default: bool, title: str, help: str) -> Any:
    return _declare(HouseRule("switch", default, title, help, (False, True)))


def _choice(labels: dict[Value, str], title: str, help: str) -> Any:
    """The first is the default."""
    return _declare(HouseRule("choice", next(iter(labels)), title, help, tuple(labels), tuple(labels.values())))


def _number(default: Value, span: tuple[int, int], unit: Unit, steps: tuple[Value, ...], title: str, help: str) -> Any:
    return _declare(HouseRule("number", default, title, help, steps, (), *span, unit))


@dataclass(frozen=True, slots=True)
class HouseRules:
    """What a table has picked. With nothing picked, the game is as printed."""

    utility_factor: int = _choice(
        {10: N_("As printed"), 1: N_("Gentle")},
        N_("Utility bills"),
        N_("Gentle utilities charge a tenth of the printed bill."),
    )
    round_limit: int | None = _number(
        None, (1, MOST), "rounds", (None, 8, 10, 12, 14, 16, 20, 24, 30, 40, 60),
        N_("Round limit"),
        N_("After the last round everyone may build once more, and then comes the count."),
    )  # fmt: skip
    ask_for_rent: bool = _switch(
        False,
        N_("Ask for rent"),
        N_("Rent is owed only if its owner asks for it before the next turn's first roll."),
    )
    start_cash: int = _number(
        1500, (0, MOST), "cash", (1000, 1500, 2000, 2200, 2500, 3000, 3200),
        N_("Starting cash"),
        N_("What each player has at the start."),
    )  # fmt: skip
    late_seat_cash: int = _number(
        0, (0, MOST), "cash", (0, 25, 50, 75, 100, 150),
        N_("Late seats start richer"),
        N_("Each player starts with this much more than the one who plays before."),
    )  # fmt: skip
    early_seat_cash: int = _number(
        0, (0, MOST), "cash", (0, 25, 50, 75, 100, 150),
        N_("Early seats start richer"),
        N_("Each player starts with this much more than the one who plays after."),
    )  # fmt: skip
    dealt_deeds: int = _number(
        0, (0, 4), "", (0, 1, 2, 3, 4),
        N_("Dealt deeds"),
        N_("Each player is dealt this many sites, pays for them and gets their tokens."),
    )  # fmt: skip
    lone_attractions: bool = _switch(
        False,
        N_("Lone attractions"),
        N_("You may build one attraction in a colour group that you own only part of."),
    )
    rich_attractions: bool = _switch(
        False,
        N_("Rich attractions"),
        N_("At the count, every other attraction is worth at least half a park."),
    )
    tourists: int = _number(
        0, (0, 100), "percent", (0, 10, 15, 20, 30, 40, 50, 75, 100),
        N_("Tourists"),
        N_("As each round starts, tourists pay every attraction this share of its rent."),
    )  # fmt: skip
    parking: Literal["nothing", "pot", "pick"] = _choice(
        {"nothing": N_("Just a rest"), "pot": N_("Take the pot"), "pick": N_("Pick a deed")},
        N_("Free Parking"),
        N_("Land there to take a pot of taxes, fines and bills, or to buy any deed in the bank."),
    )
    double_start: bool = _switch(
        False,
        N_("Double pay on START"),
        N_("Landing right on START pays twice the salary."),
    )
    auctions: Literal["live", "sealed", "off"] = _choice(
        {"live": N_("Open bids"), "sealed": N_("Sealed bids"), "off": N_("No auctions")},
        N_("Auctions"),
        N_("A declined deed goes to open bids, to one secret bid each, or back to the bank."),
    )
    rent_in_jail: bool = _switch(
        True,
        N_("Rent in jail"),
        N_("Turn this off, and deeds earn nothing while their owner is in jail."),
    )
    mercy: bool = _switch(
        False,
        N_("Mercy"),
        N_("Nobody goes bankrupt: if you cannot pay, you give your cash and lose one token."),
    )
    own_attractions: bool = _switch(
        False,
        N_("A set of attractions each"),
        N_("Everyone may have one attraction of each kind, so there is no race for them."),
    )
    catch_up: int = _number(
        0, (0, 10), "", (0, 1, 2, 3),
        N_("Catching up"),
        N_("As each round starts, all who trail the leader get up to this many tokens."),
    )  # fmt: skip
    artist_limit: int | None = _number(
        None, (0, MOST), "", (None, 2, 4, 6, 8, 10, 15, 20),
        N_("The artist's limit"),
        N_("The artist may buy at most this many tokens in a game."),
    )  # fmt: skip
    tickets: int = _number(
        0, (0, MOST_TICKETS), "", (0, 1, 2, 3),
        N_("Tickets"),
        N_("Spend a ticket to move by one die alone. Everyone starts with this many, and START gives one more."),
    )  # fmt: skip
    upgrades: bool = _switch(
        False,
        N_("Upgrades"),
        N_("An attraction can be upgraded twice, for more rent and more tokens."),
    )
    traded_attractions: bool = _switch(
        False,
        N_("Trade attractions"),
        N_("A deed can be traded with its lone attraction on it."),
    )
    beach_games: int = _number(
        0, (0, MOST), "rounds", (0, 1, 2, 3, 4, 5),
        N_("Beach games"),
        N_("After every so many rounds, everyone plays a short arcade game on the beach."),
    )  # fmt: skip
    beach_prize: int = _number(
        1, (0, MOST), "", (0, 1, 2, 3),
        N_("Beach prize"),
        N_("In a beach game you win this many tokens for each player that you beat."),
    )  # fmt: skip

    def with_an_end(self) -> "HouseRules":
        """Under mercy nobody goes bankrupt, so a game for people needs a round limit."""
        return replace(self, round_limit=MERCY_ROUNDS) if self.mercy and self.round_limit is None else self

    def starting_cash(self, place: int, seats: int, coinage: Coinage) -> int:
        """For the player who is so many places after the one who starts."""
        for_being_late = place * coinage.of(self.late_seat_cash)
        for_being_early = (seats - 1 - place) * coinage.of(self.early_seat_cash)
        return coinage.of(self.start_cash) + for_being_late + for_being_early

    def changes(self) -> dict[str, Value]:
        """The rules that are not as printed, by key."""
        return {key: getattr(self, key) for key, rule in HOUSE_RULES.items() if getattr(self, key) != rule.default}


HOUSE_RULES: Final[dict[str, HouseRule]] = {part.name: part.metadata["rule"] for part in fields(HouseRules)}
