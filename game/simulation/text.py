"""A report as tables for a terminal."""

from collections.abc import Iterator
from math import ceil
from typing import Final

from game.engine import HouseRules
from game.simulation.report import HEADINGS, Report, seats_filled

LANDING_COLUMNS: Final = 3


def headline(report: Report) -> str:
    games = "1 game" if report["games"] == 1 else f"{report['games']:,} games"
    return f"{games} on {report['island']}: {', '.join(report['bots'])}"


def lengths_in_words(report: Report) -> str:
    return f"median {report['rounds_median']:g} rounds, 95% within {report['rounds_p95']}"


def label(key: str) -> str:
    return key.replace("_", " ")


def as_text(report: Report) -> str:
    sections = (
        _overview(report),
        _building(report),
        _wins(report),
        _tastes(report),
        _landings(report),
        _returns(report),
        _tokens(report),
    )
    paragraphs = ["\n".join(lines) for lines in sections]
    return "\n\n".join(paragraph for paragraph in paragraphs if paragraph)


def _overview(report: Report) -> Iterator[str]:
    endings = report["endings"]
    yield f"{headline(report)} (seed {report['seed']})"
    if changes := HouseRules(**report["rules"]).changes():
        yield "Rules    " + " ".join(f"{key}={str(value).lower()}" for key, value in changes.items())
    yield f"Speed    {report['turns']:,} turns in {report['seconds']:.1f} s, {report['turns_per_second']:,.0f} a second"
    yield f"Length   {lengths_in_words(report)}"
    yield (
        f"Endings  {endings['bankruptcy']:.1%} by bankruptcy ({report['bankrupt_within_60_rounds']:.1%} within 60 "
        f"rounds), {endings['round_limit']:.1%} at the round limit, {endings['cut_off']:.1%} cut off after "
        f"{report['round_cap']} rounds"
    )
    yield f"Trades   {report['trades_a_game']:.1f} a game, from {report['offers_a_game']:.1f} offers"
    yield f"Auctions {report['auctions_a_game']:.1f} a game"
    yield f"Cash     the richest ends with {report['richest_cash']:,.0f}{_unit(report)}"


def _building(report: Report) -> Iterator[str]:
    first, leader = report["first_building_round"], report["halfway_leader_wins"]
    yield "Built before the last round"
    yield "  games with  " + ", ".join(f"{kind} {share:.0%}" for kind, share in report["games_with"].items())
    yield f"  builders    {report['players_who_build']:.0%} of players" + (
        f", first in round {first:g}" if first else ""
    )
    yield f"  visits      {report['attraction_visits_a_game']:.1f} a game to a rival's attraction"
    if report["late_building"] is not None:
        yield f"The second half of the rounds takes {report['late_building']:.0%} of the money spent on building"
    if leader is not None:
        yield f"The leader at half-way wins {leader:.1%}"


def _wins(report: Report) -> Iterator[str]:
    yield f"Wins, with 95% intervals (chance is {1 / len(report['bots']):.0%} a seat; seat 0 starts)"
    for heading in HEADINGS:
        for place, (name, share) in enumerate(report[f"wins_by_{heading}"].items()):
            low, high = report[f"intervals_by_{heading}"][name]
            seats = seats_filled(report, heading, name)
            each = f"   ({seats} seats, {share / seats:.1%} each)" if seats > 1 else ""
            yield f"  {'' if place else heading:5} {name:10} {share:6.1%}   {low:5.1%} to {high:5.1%}{each}"


def _tastes(report: Report) -> Iterator[str]:
    for place, (taste, row) in enumerate(report["by_taste"].items()):
        if not place:
            yield f"{'Tastes, a seat a game':22}" + "".join(f"{habit:>11}" for habit in row)
        wins, *counts = row.values()
        yield f"  {taste:20}{wins:11.1%}" + "".join(f"{count:11.2f}" for count in counts)


def _landings(report: Report) -> Iterator[str]:
    yield "Landings"
    cells = [f"{number:3} {row['name'][:22]:22} {row['share']:5.1%}" for number, row in enumerate(report["landings"])]
    rows = ceil(len(cells) / LANDING_COLUMNS)
    yield from ("  ".join(cells[row::rows]) for row in range(rows))
    rarest = report["rarest_square"]
    if rarest["against_average"] is not None:
        yield f"  While it is open, the rarest ({rarest['number']}) has {rarest['against_average']:.0%} of the average"
    for road in report["side_roads"]:
        yield f"  The road from {road['from']} to {road['to']} is taken {road['taken']:.0%} of the times it is on offer"


def _unit(report: Report) -> str:
    return "K" if report["coin"] == 1 else "c"


def _returns(report: Report) -> Iterator[str]:
    unit = _unit(report)
    yield f"Returns, per game: cash and tokens (at their worth in cash) back for each {unit} paid to the bank"
    yield f"  {'':14}{'bought':>8}{'spent':>9}{'earned':>9}{'tokens':>8}{'return':>8}"
    for table in "return_by_group", "return_by_building":
        for name, row in report[table].items():
            paid_back = "-" if row["return"] is None else f"{row['return']:.2f}"
            figures = f"{row['bought']:8.2f}{row['spent']:8.0f}{unit}{row['earned']:8.0f}{unit}{row['tokens']:8.1f}"
            yield f"  {name[:14]:14}{figures}{paid_back:>8}"


def _tokens(report: Report) -> Iterator[str]:
    yield "Where tokens came from, per game"
    yield from (f"  {label(source):20}{count:6.1f}" for source, count in report["tokens_a_game"].items())
