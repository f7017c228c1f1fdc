"""The island as a picture of the game: where things stand, and what each state looks like."""

import math
from dataclasses import replace
from itertools import combinations, pairwise, product

import pygame
import pytest
from pygame import Color, FRect, Surface, Vector2

from game.app import showpieces
from game.engine.board import ATTRACTION_LEVELS, CASINO, HOTEL, MORTGAGED, PARK, PIER
from game.engine.cards import ChangeRent, Lasting, Story
from game.engine.luck import Sky
from game.match import GameView
from game.paths import MAPS
from game.present.island.art import Shape
from game.present.island.buildings import signs
from game.present.island.camera import CLOSE, Camera
from game.present.island.daylight import growth, light_of
from game.present.island.direction import Direction, Marks, Shot
from game.present.island.geometry.layout import SIGN, IslandLayout
from game.present.island.geometry.track import PORTHOLE, STAGE
from game.present.island.ground import boardwalk
from game.present.island.ground.patterns import pattern_in
from game.present.island.island_picture import IslandPicture
from game.present.island.moving.pieces import draw_piece
from game.present.island.moving.tourists import visitors
from game.present.island.props.reach import within_reach
from game.present.island.props.small_map import draw_small_map
from game.present.palette import PIECE_COLOURS, PIECES, SquareStyles
from game.present.panels.player_panel import ROW, ranks
from game.scenes.play.board.prompt_bar import BAR, TICKER
from game.storage.islands import load_island
from game.storage.records import OPEN_SEA
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.theme import INK
from tests.maps import RELEASED, TEMPLATE
from tests.support import decks, island, position

SHIPPED = MAPS / "fortune-isle.tmx", MAPS / "ember-atoll.tmx"
PLAIN = RELEASED / "fortune-isle.tmx", RELEASED / "ember-atoll.tmx", TEMPLATE
SUNNY = Sky("sun", True)


@pytest.fixture(scope="module")
def canvas():
    pygame.font.init()
    return Canvas(Surface((640, 360), depth=32))


def picture(canvas, state, seconds=0.0, marks=None, still=False, on=None):
    state = GameView.of(state)
    view = IslandPicture(on or island(), state, PIECES[: len(state.roles)])
    view.update(seconds, state, Direction(), still)
    canvas.begin_frame()
    view.draw(canvas, state, marks)
    canvas.display.flush()
    return canvas.surface.copy()


def changed(one, other):
    """The share of pixels that plainly differ."""
    return 1 - pygame.transform.threshold(None, one, None, (20, 20, 20, 255), None, 0, other) / (one.width * one.height)


def hidden(box, others):
    return max(((part := box.clip(other)).w * part.h / (box.w * box.h) for other in others), default=0)


@pytest.mark.parametrize("path", [*SHIPPED, *PLAIN], ids=str)
def test_starts_arrow_points_the_way_the_pieces_go(path):
    forwards = load_island(path)
    for each in forwards, replace(forwards, centres=(forwards.centres[0], *forwards.centres[:0:-1])):
        track = IslandLayout(each).track
        corners = boardwalk.start_arrow(track.plates[0], track.width).rsplit('points="')[-1].split('"')[0].split()
        tip = Vector2(*map(float, corners[3].split(",")))
        assert (tip - track.centres[0]).normalize().dot((track.centres[1] - track.centres[-1]).normalize()) > 0.95


@pytest.mark.parametrize("path", [*SHIPPED, *PLAIN], ids=str)
def test_every_deed_has_a_lot_and_a_figure_that_the_pieces_and_panels_leave_clear(path):
    layout = IslandLayout(load_island(path))
    assert set(layout.island.board.deeds) <= layout.lots.keys() & layout.signs.keys()
    size = layout.piece_size * 0.8
    pieces = [FRect(0, 0, size, size).move_to(midbottom=layout.feet(n)) for n in range(layout.island.board.size)]
    assert max(hidden(around(spot, SIGN[0] - 24, 28), pieces) for spot in layout.signs.values()) < 0.2
    for lot in layout.lots.values():
        assert hidden(lot.plot, [ROW, PORTHOLE, TICKER, BAR]) < 0.05
        assert hidden(lot.plot, [other.plot for other in layout.lots.values() if other is not lot]) < 0.3


@pytest.mark.parametrize("path", SHIPPED, ids=str)
def test_on_a_shipped_island_no_building_hides_another(path):
    layout = IslandLayout(load_island(path))
    sites = [layout.lots[site] for site in layout.island.board.sites]
    assert max(hidden(one.body, [other.body]) for one, other in combinations(sites, 2)) < 0.15
    assert all(STAGE.inflate(20, 0).contains(lot.body) for lot in sites)
    figures = [around(spot, *SIGN) for spot in layout.signs.values()]
    for lot in layout.lots.values():
        in_front = [other.body for other in layout.lots.values() if other.centre.y > lot.centre.y]
        assert hidden(lot.body, [*in_front, *figures]) < 0.3, lot.square


@pytest.mark.parametrize("path", SHIPPED, ids=str)
def test_a_lots_name_hides_no_figure(path):
    layout = IslandLayout(load_island(path))
    figures = [around(spot, SIGN[0] - 10, 30) for spot in layout.signs.values()]
    for square, tall in product(layout.island.board.deeds, (False, True)):
        assert around(layout.name_spot(square, 150, tall), 150, 26).collidelist(figures) < 0, square


def test_the_plates_take_under_15_percent_of_the_screen():
    assert ROW.w * ROW.h < 0.15 * 1920 * 1080


def test_hotels_and_attractions_are_wider_than_a_square_and_taller_than_a_piece():
    view = IslandPicture(island(), GameView.of(position({}, {}).state), PIECES)
    firsts = [sites[0] for sites in island().board.groups.values()]
    looks = {view.resort.whole_building(site, level, "#FF0000") for site, level in product(firsts, range(HOTEL, 10))}
    assert len(looks) == 8 + 4
    for look in looks:
        solid = look.render(1).surface.get_bounding_rect(200)
        assert solid.w >= 1.3 * view.layout.track.width, look
        assert solid.h > view.layout.piece_size, look


@pytest.mark.parametrize("level", ATTRACTION_LEVELS.values())
def test_each_upgrade_is_fuller_than_the_last_and_keeps_to_its_lot_and_its_owners_colour(level):
    view = IslandPicture(island(), GameView.of(position({}, {}).state), PIECES)
    lot, areas = view.layout.lots[16], []
    for upgrades in range(3):
        look = view.resort.whole_building(16, level, PIECE_COLOURS["parrot"], upgrades).render(1).surface
        solid = look.get_bounding_rect(200)
        assert solid.w < 1.15 * lot.plot.w and solid.h < 1.5 * lot.body.h
        areas.append(pygame.mask.from_surface(look, 200).count())
        blue, yellow = (
            pygame.mask.from_threshold(look, PIECE_COLOURS[piece], (50, 50, 50, 255)).count()
            for piece in ("parrot", "pineapple")
        )
        assert level == CASINO or blue > yellow
    assert all(later > 1.1 * earlier for earlier, later in pairwise(areas)), areas


@pytest.mark.parametrize(("level", "weather"), list(product(ATTRACTION_LEVELS.values(), ("sun", "storm"))))
def test_each_upgrade_changes_the_island(canvas, level, weather):
    state = position({"deeds": {"16": "bare"}}, {}).state
    state.level[16], state.sky = level, Sky(weather, True)
    body, looks = canvas.pixels(IslandLayout(island()).lots[16].body), []
    for state.upgrades[16] in range(3):
        looks.append(picture(canvas, state).subsurface(body))
    assert all(changed(earlier, later) > 0.3 for earlier, later in pairwise(looks))


@pytest.mark.parametrize("path", SHIPPED, ids=str)
def test_on_the_fullest_island_every_piece_stands_out_from_afar(canvas, path):
    on = load_island(path)
    state = showpieces.built_up(on.board, decks(), 5, showpieces.AFTERNOON, SUNNY).state
    layout, shown = IslandLayout(on), picture(canvas, state, on=on)
    for seat, square in enumerate(state.square):
        room = FRect(0, 0, layout.piece_size * 1.5, layout.piece_size * 1.5).move_to(midbottom=layout.feet(square))
        dark = pygame.mask.from_threshold(shown.subsurface(canvas.pixels(room)), INK, (30, 40, 50, 255))
        base = shown.get_at(canvas.pixel(layout.feet(square) + Vector2(0, 3)))
        nearest = min(PIECES, key=lambda piece: math.dist(Color(PIECE_COLOURS[piece]).lerp(INK, 0.15), base))
        assert nearest == PIECES[seat] and dark.count() > 0.12 * math.prod(dark.get_size())


def test_owners_can_be_told_apart_by_their_patterns_alone():
    box = FRect(0, 0, 80, 20)
    shapes = [pygame.mask.from_surface(Shape.of(pattern_in(piece, box), box).render(1).surface) for piece in PIECES]
    for one, other in combinations(shapes, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 0.15 * box.w * box.h


def test_the_first_round_and_the_last_look_like_different_places(canvas):
    early, late = (
        showpieces.opening(island().board, decks(), 4),
        showpieces.built_up(island().board, decks(), 4, 1, SUNNY),
    )
    assert (growth(early.state), growth(late.state)) == (0, 100)
    assert changed(picture(canvas, early.state), picture(canvas, late.state)) > 0.25


@pytest.mark.parametrize("seat", range(5))
def test_the_strongest_colour_on_an_owned_lot_is_its_owners(canvas, seat):
    state = position(*[{"deeds": {"16": "bare"} if each == seat else {}} for each in range(5)]).state
    layout, shown = IslandLayout(island()), picture(canvas, state)
    lot = shown.subsurface(canvas.pixels(layout.lots[16].plot.union(layout.track.boxes[16])))
    counts = [pygame.mask.from_threshold(lot, PIECE_COLOURS[piece], (30, 30, 30, 255)).count() for piece in PIECES[:5]]
    assert counts[seat] > 3 * sorted(counts)[-2]


# Machado, Oliveira and Fernandes (2009), at full severity, for linear light.
SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


@pytest.mark.parametrize("sight", SIGHTS)
def test_no_groups_colour_can_be_taken_for_a_players(sight):
    def seen(colour):
        light = [part**2.2 for part in Color(colour).normalized[:3]]
        return [
            255 * min(max(sum(map(math.prod, zip(row, light, strict=True))), 0), 1) ** (1 / 2.2)
            for row in SIGHTS[sight]
        ]

    groups = {SquareStyles(island()).colours[site] for site in island().board.sites}
    assert min(math.dist(seen(one), seen(other)) for one, other in product(groups, PIECE_COLOURS.values())) > 35


def test_a_price_and_a_rent_have_different_boards_and_a_rent_grows_more_alarming():
    layout, boards = IslandLayout(island()), []
    for level in None, "bare", "1", "2", "hotel":
        state = position({"deeds": {"37": level, "39": level} if level else {}}, {}).state
        boards.append(
            signs.sign(layout, GameView.of(state), 37, "#F0503C" if level else None, large=False)[-2].art.body
        )
    assert "<path" in boards[0] and not any("<path" in board for board in boards[1:])
    assert [board.count("<polygon") for board in boards[1:]] == [0, 0, 0, 2]


def test_a_mortgaged_lot_is_boarded_up_and_shows_no_rent():
    state = position({"deeds": {"1": "mortgaged"}}, {}).state
    assert (
        IslandPicture(island(), GameView.of(state), PIECES).resort.building(1, MORTGAGED, "#F0503C").parts[0].name
        == "island/boarded"
    )
    assert signs.figure_on(GameView.of(state), 1) == ""


def test_attractions_draw_visitors_by_the_weather_and_the_ship():
    def crowd(level, *sky):
        state = position({}, {}).state
        state.level[1], state.sky = level, Sky(*sky)
        return visitors(state, 1)

    assert crowd(PARK, "sun") > crowd(PARK, "cloud") > crowd(PARK, "storm") == 0
    assert crowd(PIER, "sun", True) > crowd(PIER, "sun", False) > 0


def test_the_day_passes_from_dawn_to_night_by_the_last_round():
    state = position({}, {}, rules={"round_limit": 12}).state
    greens = [light_of(replace(state, round=number)).y for number in (1, 5, 10, 12)]
    assert greens[0] < greens[1] > greens[2] > greens[3]


@pytest.mark.parametrize("path", [SHIPPED[0], TEMPLATE], ids=str)
def test_the_sea_moves_unless_motion_is_reduced(canvas, path):
    on = load_island(path)
    state = showpieces.opening(on.board, decks(), 3).state
    first, later, calm = (picture(canvas, state, *how, on=on) for how in ((0,), (1.1,), (1.1, None, True)))
    sea = 0, 300, 640, 60
    assert changed(first.subsurface(sea), later.subsurface(sea)) > 0
    assert changed(first, calm) == 0


def test_an_island_whose_map_is_gone_gets_a_beach_and_a_meadow(canvas):
    bare = replace(load_island(TEMPLATE), scenery=OPEN_SEA)
    red, green, blue, _ = picture(canvas, showpieces.opening(bare.board, decks(), 3).state, on=bare).get_at((320, 190))
    assert green > max(red, blue) + 30


def test_a_lasting_story_is_marked_where_it_applies():
    state = position({"deeds": {"1": "bare"}}, {}).state
    story = Story("news", decks()["news"][0], 0, (1, 3))
    state.lasting = Lasting(ChangeRent(200), story, 9), Lasting(ChangeRent(50, "transport"), replace(story, area=()), 9)
    assert signs.lasting_changes(GameView.of(state)) == {1: 200, 3: 200, 5: 50, 15: 50, 25: 50, 35: 50}


def test_the_pot_lies_on_free_parking(canvas):
    state = position({}, {}).state
    empty, full = picture(canvas, state), picture(canvas, replace(state, pot=450))
    square = canvas.pixels(IslandLayout(island()).track.boxes[20])
    assert changed(empty.subsurface(square), full.subsurface(square)) > 0.1
    assert "450" in [label.text for label in canvas.labels]


def test_who_owns_what_dims_all_but_that_players_lots(canvas):
    state = position({"deeds": {"16": "bare"}}, {"deeds": {"34": "bare"}}).state
    plain, lit = picture(canvas, state), picture(canvas, state, marks=Marks(seat=0))
    own, other = (canvas.pixels(IslandLayout(island()).track.boxes[square].inflate(-30, -30)) for square in (16, 34))
    assert changed(plain.subsurface(own), lit.subsurface(own)) < 0.1
    assert changed(plain.subsurface(other), lit.subsurface(other)) > 0.9


def test_the_small_map_shows_owners_and_what_is_lit(canvas):
    def drawn(state, lit):
        canvas.begin_frame()
        canvas.display.fill("black")
        draw_small_map(
            canvas, IslandLayout(island()), SquareStyles(island()), state, PIECES, FRect(0, 0, 1920, 1000), lit
        )
        canvas.display.flush()
        return canvas.surface.copy()

    unsold, sold = position({}, {}).state, position({}, {"deeds": {"16": "bare", "18": "bare"}}).state
    blue = [
        pygame.mask.from_threshold(drawn(s, ()), PIECE_COLOURS["parrot"], (3, 3, 3, 255)).count()
        for s in (unsold, sold)
    ]
    assert blue[0] == 0 < blue[1]
    assert changed(drawn(sold, ()), drawn(sold, [34])) > 0


@pytest.mark.parametrize("piece", PIECES)
def test_each_pose_and_a_hat_look_different(canvas, piece):
    looks = set()
    for pose, hat in (
        *product(("idle", "hop", "cheer", "sulk", "count", "flat", "jailed"), [None]),
        ("idle", "things/crown"),
    ):
        canvas.begin_frame()
        canvas.display.fill("black")
        draw_piece(canvas, piece, (900, 600), 140, pose, 0.5, hat)
        canvas.display.flush()
        looks.add(pygame.image.tobytes(canvas.surface, "RGB"))
    assert len(looks) == 8


@pytest.mark.parametrize("frames_a_second", [24, 60, 144])
def test_the_camera_glides_in_and_out_and_never_leaves_the_picture(frames_a_second):
    camera, zooms = Camera(), []
    for shot in Shot(Vector2(100, 1000), CLOSE), None:
        for _ in range(frames_a_second):
            camera.update(1 / frames_a_second, shot)
            zooms.append(camera.zoom)
            assert FRect(-1, -1, 1922, 1082).contains(
                FRect(camera.to_island((0, 0)), Vector2(1920, 1080) / camera.zoom)
            )
    assert (max(zooms), zooms[-1]) == (CLOSE, 1)
    assert max(abs(a - b) for a, b in pairwise(zooms)) < 4 / frames_a_second


def test_the_squares_within_reach_have_their_chance_and_their_cost():
    reach = within_reach(GameView.of(position({}, {"deeds": {"6": "bare"}}).state), 0)
    assert sum(chance for chance, _ in reach.values()) == pytest.approx(1)
    assert {square: cost for square, (_, cost) in reach.items() if cost} == {4: 200, 6: 6}


def test_ranks_go_by_score_and_then_by_cash():
    game = position({"cash": 210}, {"cash": 0, "tokens": 5}, {"cash": 390}, {"cash": 210})
    assert ranks(GameView.of(game.state)) == [3, 1, 2, 3]
