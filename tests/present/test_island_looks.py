"""What makes an island a place of its own: its roads, its tide, its buildings and its animals."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product
from typing import get_args

import pygame
import pytest
from pygame import Color, FRect

from game.app import showpieces
from game.engine.board import BARE, HOTEL
from game.engine.luck import Sky
from game.match import GameView
from game.paths import MAPS
from game.present.island.art import drawn, has_lights, part_svg
from game.present.island.buildings.resort import Resort
from game.present.island.geometry.layout import IslandLayout
from game.present.island.geometry.outlines import encloses, spaced
from game.present.island.geometry.track import STAGE
from game.present.island.ground.boardwalk import draw_deck
from game.present.island.ground.land import draw_lands, outline_of
from game.present.island.ground.scenery import SortedScenery
from game.present.island.ground.side_roads import draw_side_roads
from game.present.island.moving.tourists import Tourists
from game.present.island.moving.wildlife import HABITS, Wildlife
from game.present.island.tiles.terrain_check import check_drawing
from game.present.palette import PIECE_COLOURS, PIECES, SquareStyles
from game.render.pictures import has_art, render_svg
from game.storage.islands import load_island
from game.storage.islands.findings import Findings
from game.storage.islands.island import Animal, Haunt, Wilds
from tests.support import decks
from tools.art.isles import STYLES

PLACES = "twin-lagoons", "mount-ember", "the-scatterings", "smugglers-cove", "turtle-bay"
HALF_SIZE = 960, 540


@cache
def layout(name):
    return IslandLayout(load_island(MAPS / f"{name}.tmx"))


def painted(svg):
    return render_svg(svg, (0, 0, 1920, 1080), HALF_SIZE)


def pixels_of(surface, colour, leeway=6):
    return pygame.mask.from_threshold(surface, colour, (leeway, leeway, leeway, 255)).count()


def hidden(box, other):
    part = box.clip(other)
    return part.w * part.h / (box.w * box.h)


@pytest.mark.parametrize("name", PLACES)
def test_a_place_has_no_fault_in_its_looks_and_no_building_hides_another(name):
    findings = Findings()
    check_drawing(layout(name).island, findings)
    assert findings.notes == []
    bodies = [layout(name).lots[site].body for site in layout(name).island.board.sites]
    assert max(hidden(one, other) for one, other in combinations(bodies, 2)) < 0.15
    assert all(STAGE.inflate(20, 0).contains(body) for body in bodies)


@pytest.mark.parametrize("name", [*PLACES, "template"])
def test_every_square_lies_on_the_deck_and_on_no_other_square(name):
    track, deck = layout(name).track, painted(draw_deck(layout(name)))
    for square, plate in enumerate(track.plates):
        assert [n for n, other in enumerate(track.plates) if encloses(other.outline, plate.centre)] == [square]
        corners = [corner.lerp(plate.centre, 0.1) for corner in plate.outline]
        assert all(deck.get_at(corner / 2).a == 255 for corner in corners), square


def test_a_plain_ring_is_one_stretch_with_no_gap():
    track = layout("fortune-isle").track
    assert (track.gaps, track.stretches()) == ({}, [[*range(40), 0]])


def test_where_the_ring_crosses_itself_the_later_road_is_a_bridge():
    gaps = layout("twin-lagoons").track.gaps
    assert (gaps[14, 15], gaps[32, 33]) == ("planks", "bridge")


def test_ferries_part_the_deck_and_keep_to_the_water():
    islets = layout("the-scatterings")
    track, deck = islets.track, painted(draw_deck(islets))
    assert [(stretch[0], stretch[-1]) for stretch in track.stretches()] == [(0, 8), (9, 16), (17, 25), (26, 32)]
    coasts = [outline_of(islets, land) for land in islets.island.features.lands if land.ground == "grass"]
    for start, end in islets.island.crossings:
        for spot in spaced([track.towards(start, end, 1), track.towards(end, start, 1)], 10):
            assert deck.get_at(spot / 2).a == 0, (start, end)
            assert not any(encloses(coast, spot) for coast in coasts), (start, end)


def test_only_the_squares_of_a_side_lane_are_pointed_and_they_point_onwards():
    track = layout("template").track
    assert [square for square, plate in enumerate(track.plates) if plate.point] == [20, 21, 22]
    assert track.plates[21].point.normalize().dot((track.centres[22] - track.centres[21]).normalize()) > 0.99


def test_the_deck_and_its_side_roads_take_the_maps_colour():
    plain = layout("template").island
    blue = IslandLayout(replace(plain, character=replace(plain.character, deck="#3050c0")))
    for draw in draw_deck, lambda each: draw_side_roads(each, low_tide=False):
        assert pixels_of(painted(draw(layout("template"))), "#3050c0") == 0
        assert pixels_of(painted(draw(blue)), "#3050c0") > 200


def test_the_ebb_lays_the_flats_and_the_ford_bare():
    lagoons = layout("twin-lagoons")
    wet_sand = next(land.colour for land in lagoons.island.features.lands if land.ground == "flats")
    high, low = (pixels_of(painted(draw_lands(lagoons, low_tide)), wet_sand) for low_tide in (False, True))
    assert low > 0.05 * HALF_SIZE[0] * HALF_SIZE[1] > 20 * high
    middle = lagoons.track.centres[36].lerp(lagoons.track.centres[37], 0.5) / 2
    high, low = (painted(draw_side_roads(lagoons, low_tide)).get_at(middle).a for low_tide in (False, True))
    assert high < 160 and low == 255


def test_a_cliff_takes_the_colour_of_its_edge():
    plain = layout("template").island
    lands = [replace(land, edge="#e020e0") for land in plain.features.lands if land.ground == "grass"]
    purple = IslandLayout(replace(plain, features=replace(plain.features, lands=lands)))
    before, after = (
        pixels_of(painted(draw_lands(each, False)), "#e020e0", 40) for each in (layout("template"), purple)
    )
    assert before == 0 < after


def test_no_tourist_walks_on_the_sea():
    islets = layout("the-scatterings")
    view = GameView.of(showpieces.built_up(islets.island.board, decks(), 4, 1, Sky("sun", True)).state)
    coasts = [outline_of(islets, land)[::3] for land in islets.island.features.lands if land.ground == "sand"]
    quay = FRect(islets.gangway, (0, 0)).union(islets.track.boxes[islets.harbour]).inflate(20, 20)
    on_foot = [quay, *(box.inflate(50, 40) for box in islets.track.boxes), *(lot.plot for lot in islets.lots.values())]
    tourists = Tourists(islets)
    spots = [pygame.Vector2(each.x, each.y) for time in range(0, 40, 2) for each in tourists.walking(view, time, 1)]
    assert len(spots) > 400
    for spot in spots:
        assert any(box.collidepoint(spot) for box in on_foot) or any(encloses(coast, spot) for coast in coasts), spot


def test_an_unsold_lot_has_the_cover_of_its_island_unless_it_has_its_own():
    islets = layout("the-scatterings")
    resort = Resort(islets, SquareStyles(islets.island), SortedScenery(islets), PIECES)
    covers = [resort.building(site, BARE, None).parts[0].name for site in (1, 10)]
    assert covers == ["island/thicket-pines1", "island/thicket-heather2"]
    assert resort.building(1, HOTEL, "#FF0000").parts[0].name == "island/hotel-clapboard"


def test_every_cover_and_animal_that_a_map_can_name_is_drawn():
    names = [f"island/thicket-{wilds}{number}" for wilds, number in product(get_args(Wilds), range(4))]
    names += [f"island/wild-{wilds}" for wilds in get_args(Wilds)]
    names += [f"wildlife/{animal}{pose}" for animal, pose in product(get_args(Animal), (0, 1))]
    assert [name for name in names if not has_art(name)] == []
    assert set(HABITS) == set(get_args(Animal))


@pytest.mark.parametrize("style", STYLES)
def test_a_style_has_lit_windows_a_large_hotel_and_its_owners_colour(style):
    for building in "house", "hotel":
        blue, red = (drawn(f"{building}-{style}", 1, PIECE_COLOURS[piece]) for piece in ("parrot", "crab"))
        assert has_lights(part_svg(blue.parts[0]))
        one, other = blue.render(1).surface, red.render(1).surface
        same = pygame.transform.threshold(None, one, None, Color(30, 30, 30), None, 0, other)
        assert one.width * one.height - same > 0.25 * pygame.mask.from_surface(one, 200).count()
    assert one.get_bounding_rect(200).w >= 1.3 * 92


def test_animals_keep_to_their_haunts_and_to_their_time():
    plain = layout("template").island
    haunts = [Haunt("cat", ((1000, 600), (1100, 600)), (0, 50)), Haunt("heron", ((700, 500),), (30, 101))]
    on = IslandLayout(replace(plain, features=replace(plain.features, wildlife=haunts)))
    wildlife = Wildlife(on)
    assert [len(list(wildlife.things(0, grown))) for grown in (0, 40, 50)] == [1, 2, 1]
    cats, herons = zip(*(wildlife.things(time / 2, 40) for time in range(40)), strict=True)
    left, right = (on.track.place(point).x for point in haunts[0].course)
    assert left <= min(cat.x for cat in cats) < left + 10 and right - 10 < max(cat.x for cat in cats) <= right
    assert {cat.flip for cat in cats} == {False, True}
    assert {(heron.x, heron.y) for heron in herons} == {tuple(on.track.place((700, 500)))}
    assert len({heron.art for heron in herons}) == 2


def test_a_whale_is_up_when_time_stands_still_and_dives_later():
    plain = layout("template").island
    whale = Wildlife(
        IslandLayout(replace(plain, features=replace(plain.features, wildlife=[Haunt("whale", ((9, 9),))])))
    )
    opacities = [thing.opacity for time in range(16) for thing in whale.things(time, 0)]
    assert (opacities[0], min(opacities)) == (1, 0)
