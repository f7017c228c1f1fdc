"""Random games of legal and illegal moves, checked after every move."""

import json
import random
from collections import Counter
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import Game, IllegalMove, State, events, format_move, moves, parse_move
from game.engine.board import BARE, BUILDINGS, HOTEL, MORTGAGED, building_at
from game.engine.state import full_stock
from game.engine.steps import BANK
from game.storage.codec import decode, encode
from tests.support import decks, forked_board, island
from tests.support.house_rules import house_rules

seeds = st.integers(0, 2**32)


def new_game(seed, players, rules):
    """Half of the games start with the groups dealt out, so that building and debts come up early."""
    board = forked_board() if seed % 3 == 0 else island().board
    game = Game.new(board, decks(), players, seed=seed, rules=rules)
    if seed % 2:
        for number, group in enumerate(game.state.board.groups.values()):
            for site in group:
                game.state.owner[site] = number % players
    return game


def wild_move(game, chance):
    seat, square = chance.randrange(-1, 6), chance.randrange(-2, 42)

    def bundle(owner):
        deeds = game.state.deeds_of(owner) + [square] * (chance.random() < 0.1)
        picked = chance.sample(deeds, min(len(deeds), chance.randrange(3)))
        return moves.Bundle(tuple(picked), chance.choice([0, 0, -5, 20, 200, 900]))

    other = chance.randrange(6)
    return chance.choice(
        [
            *(kind(seat) for kind in (moves.Roll, moves.Buy, moves.Pass, moves.Accept, moves.Bankrupt, moves.Fine)),
            *(kind(seat, square) for kind in (moves.Sell, moves.Mortgage, moves.Lift, moves.Claim, moves.Choose)),
            moves.Build(seat, square, chance.choice(BUILDINGS)),
            moves.Pick(seat, square),
            moves.Go(seat, square),
            moves.Score(seat, chance.choice([-1, 3, 7, 10**6 + 1])),
            moves.CallLastRound(seat, chance.randrange(-1, 200)),
            moves.Bid(seat, chance.randrange(-10, 2000)),
            moves.BuyTokens(seat, chance.randrange(-1, 4)),
            *[moves.Offer(seat, other, bundle(seat), bundle(other)), moves.Settle(seat, bundle(seat))] * 3,
        ]
    )


def some_move(game, chance):
    if chance.random() < 0.3:
        return wild_move(game, chance)
    by_kind = {}
    for seat in game.state.seats:
        for move in game.legal_moves(seat):
            by_kind.setdefault(type(move), []).append(move)
    assert by_kind, "some move is always legal"
    assert any(game.legal_moves(seat) for seat in game.waiting_for)
    weights = [{moves.Finish: 0.001, moves.Roll: 4, moves.Build: 8}.get(kind, 1) for kind in by_kind]
    return chance.choice(chance.choices(list(by_kind.values()), weights)[0])


def check_conserved(state):
    standing = Counter()
    for square, (owner, level) in enumerate(zip(state.owner, state.level, strict=True)):
        assert owner == BANK or (owner in state.seats and square in state.board.deeds)
        assert owner != BANK or level == BARE
        if level > BARE:
            standing[building_at(level)] += level if level < HOTEL else 1
            group = state.board.groups[state.board.squares[square].group]
            if state.rules.lone_attractions and level > HOTEL and not state.has_whole_family(square):
                built = [site for site in group if state.owner[site] == owner and state.level[site] > BARE]
                assert built == [square] or state.rules.traded_attractions
            elif not state.rules.lone_attractions:
                assert all(state.owner[site] == owner and state.level[site] != MORTGAGED for site in group)
            else:
                assert state.has_whole_family(square)
    assert not (state.rules.mercy and state.stack[-1].waiting == "debt")
    assert {kind: left + standing[kind] for kind, left in state.stock.items()} == full_stock(
        state.board, state.rules, len(state.roles)
    )
    if state.rules.own_attractions:
        sites = [site for site in state.board.sites if state.level[site] > HOTEL]
        attractions = [(state.built_by.get(site, state.owner[site]), state.level[site]) for site in sites]
        assert len(set(attractions)) == len(attractions)
    assert min(*state.stock.values(), *state.cash, *state.tokens) >= 0
    assert all(0 <= held <= (3 if state.rules.tickets else 0) for held in state.tickets)
    assert all(state.level[site] > HOTEL for site, count in enumerate(state.upgrades) if count)


def check_explained(before, happened, after):
    for earlier, event in pairwise([None, *happened]):
        if isinstance(event, events.Paid):
            assert event.amount > 0
            assert event.payer != event.payee
            for seat, sign in (event.payer, -1), (event.payee, 1):
                if seat != BANK:
                    before.cash[seat] += sign * event.amount
                    assert before.cash[seat] >= 0
        elif isinstance(event, events.PotChanged):
            assert event.change == (earlier.amount if earlier.payee == BANK else -earlier.amount)
            before.pot += event.change
        elif isinstance(event, events.TokensChanged):
            before.tokens[event.seat] += event.change
        elif isinstance(event, events.DeedMoved):
            assert before.owner[event.square] == event.giver
            before.owner[event.square] = event.taker
        elif isinstance(event, events.LevelChanged):
            assert before.level[event.square] == event.before
            before.level[event.square] = event.after
        elif isinstance(event, events.TicketsChanged):
            before.tickets[event.seat] += event.change
        elif isinstance(event, events.Upgraded):
            assert before.upgrades[event.square] == event.before
            before.upgrades[event.square] = event.after
    for name in "cash", "tokens", "tickets", "owner", "level", "upgrades", "pot":
        assert getattr(before, name) == getattr(after, name)


def saved_and_opened(game):
    data = json.loads(json.dumps(encode(game.state, State)))
    state = decode(data | {"board": game.state.board, "decks": game.state.decks}, State, "position")
    assert state == game.state
    return Game(state)


@settings(max_examples=60)
@given(seeds, st.integers(2, 5), house_rules)
def test_random_games_keep_every_invariant(seed, players, rules):
    game, chance = new_game(seed, players, rules), random.Random(seed)
    waits_saved = set()
    for _ in range(300):
        if game.is_over:
            assert game.winners()
            assert not any(game.legal_moves(seat) for seat in game.state.seats)
            break
        assert all(game.is_legal(game.default_move(seat)) for seat in game.waiting_for)
        move, before = some_move(game, chance), game.state.copy()
        assert parse_move(format_move(move)) == move
        refusal = game.check(move)
        try:
            happened = game.play(move)
        except IllegalMove as error:
            assert error.refusal == refusal
            assert game.state == before
        else:
            assert refusal is None
            check_conserved(game.state)
            check_explained(before, happened, game.state)
            if game.step.waiting not in waits_saved:
                waits_saved.add(game.step.waiting)
                game = saved_and_opened(game)


@settings(max_examples=8)
@given(seeds, st.integers(2, 5), house_rules)
def test_the_same_seed_and_moves_give_the_same_game_and_copies_are_independent(seed, players, rules):
    game, twin, chance = new_game(seed, players, rules), new_game(seed, players, rules), random.Random(seed)
    for _ in range(200):
        if game.is_over:
            break
        move = some_move(game, chance)
        if game.is_legal(move):
            copy = game.copy()
            assert copy.play(move) == game.play(move) == twin.play(move)
            assert copy.state == game.state == twin.state
