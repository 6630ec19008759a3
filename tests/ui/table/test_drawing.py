import math

import pygame
import pytest

from game.table.bases import Base
from game.table.evidence import Manner, Trail
from game.table.geometry import length, signed_area
from game.table.terrain import Battlefield
from game.table.tiled import TableMap
from game.ui.art.miniatures import Look
from game.ui.art.stretching import blit_enlarged
from game.ui.table import strokes
from game.ui.table.animations import Glide, Stage
from game.ui.table.backdrop import Backdrop
from game.ui.table.camera import Camera
from game.ui.table.marks import Notice, Ring
from game.ui.table.pieces import Piece
from game.ui.table.regions import Region
from game.ui.table.view import Scene, TableView

HORSE = Piece(0, Look(0, mount="riding-horse"), Base((0, 0), 0.5, 1.3, spine=0.5))
DOGLEG = Trail(0, ((0, 0), (6, 0), (6, 6)), Manner.RUN)
VIEW = pygame.Rect(0, 0, 400, 300)


def box(left, top, right, bottom):
    return (left, top), (right, top), (right, bottom), (left, bottom)


def test_dashes_keep_their_length_round_a_corner():
    assert [length(dash) for dash in strokes.dashes([(0, 0), (5, 0), (5, 5)], 3, 1, VIEW)] == pytest.approx(
        [3, 3, 2]
    )


def test_overlapping_polygons_have_one_outline():
    (outline,) = Region([box(0, 0, 6, 4), box(4, 0, 10, 4)], "white").outlines
    assert abs(signed_area(outline)) == pytest.approx(40, rel=0.05)


@pytest.mark.parametrize(("hole", "outlines"), [(2, 1), (4, 2)])
def test_only_a_large_hole_is_outlined(hole, outlines):
    far = hole + 4
    ring = [box(0, 0, far, 2), box(0, far - 2, far, far), box(0, 0, 2, far), box(far - 2, 0, far, far)]
    assert len(Region(ring, "white").outlines) == outlines


def test_a_limit_is_not_drawn_along_an_obstacle():
    limit = Region([box(0, 0, 6, 6)], "white", dashed=True, short_of=[box(0, 0, 7, 6)])
    assert [x for outline in limit.outlines for x, _ in outline] == pytest.approx(
        [6] * len(limit.outlines[0]), abs=0.2
    )


def test_a_glide_follows_its_trail_and_ends_with_its_facing():
    glide = Glide.along(HORSE, DOGLEG, facing=180)
    assert math.dist(glide.pose(0.5).base.at, (6, 0)) < 0.01
    assert (glide.pose(1).base.at, glide.pose(1).base.facing) == ((6, 6), 180)


def test_one_who_leaves_the_table_is_seen_until_he_has_gone():
    stage = Stage()
    stage.play(glide := Glide.along(HORSE, DOGLEG, facing=None))
    stage.update(glide.seconds * 0.9)
    assert 0 < stage.posed({})[0].opacity < 1
    stage.update(glide.seconds)
    assert not stage.posed({}) and not stage.busy


def test_the_grid_and_a_pan_are_not_hidden_by_the_cache():
    surface = pygame.Surface((400, 300))
    camera, backdrop = Camera((12, 8), surface.get_rect()), Backdrop(TableMap(Battlefield((12, 8))))
    backdrop.close()

    def picture(grid):
        backdrop.draw(surface, camera, grid, ())
        return pygame.image.tobytes(surface, "RGB")

    plain = picture(grid=False)
    assert picture(grid=False) == plain != picture(grid=True)
    camera.zoom_by(4, (200, 150))
    camera.update(5)
    close = picture(grid=True)
    camera.pan((7, 0))
    assert picture(grid=True) != close


def test_the_land_comes_sharp_after_a_zoom_and_is_as_if_there_had_been_none():
    surface, table_map = pygame.Surface((400, 300)), TableMap(Battlefield((12, 8)))
    camera = Camera((12, 8), surface.get_rect())
    zoomed, fresh = Backdrop(table_map), Backdrop(table_map)
    zoomed.close()
    fresh.close()
    camera.zoom_by(2, (200, 150))
    while camera.moving:
        camera.update(0.05)
        zoomed.draw(surface, camera, True, ())
    assert not zoomed.is_sharp
    for _ in range(3):
        zoomed.draw(surface, camera, True, ())
    settled = pygame.image.tobytes(surface, "RGB")
    fresh.draw(surface, camera, True, ())
    assert zoomed.is_sharp and settled == pygame.image.tobytes(surface, "RGB")


def test_dashes_in_view_fall_where_they_would_if_all_were_drawn():
    points = [(x, 100 + 50 * (x % 3)) for x in range(-1000, 1400, 100)]
    whole, culled = (list(strokes.dashes(points, 11, 8, seen)) for seen in (VIEW.inflate(4000, 0), VIEW))
    wanted, drawn = ([dash[0][0] for dash in each if VIEW.collidepoint(dash[0])] for each in (whole, culled))
    assert drawn == pytest.approx(wanted) and 0 < len(culled) < len(whole) / 2


def test_marks_on_the_ground_come_and_go_however_long_they_have_lain():
    surface = pygame.Surface(VIEW.size)
    camera, backdrop = Camera((12, 8), VIEW), Backdrop(TableMap(Battlefield((12, 8))))
    backdrop.close()

    def pictures(*marks, grid=True):
        for _ in range(4):
            backdrop.draw(surface, camera, grid, (), marks)
            yield pygame.image.tobytes(surface, "RGB")

    here, there = (Ring(Base((x, 4), 1, 1), "red") for x in (3, 8))
    (bare,), (first,), (second,) = ({*pictures(*marks)} for marks in ((), [here], [there]))
    (gridless,) = {*pictures(there, grid=False)}
    assert len({bare, first, second, gridless}) == 4
    assert {*pictures(here)} == {first} and {*pictures()} == {bare}


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize("centre", [(200, 150), (-40, 20), (430, 310)])
def test_an_enlarged_picture_lies_in_its_place_though_it_is_partly_out_of_view(centre, smooth):
    surface, picture = pygame.Surface(VIEW.size), pygame.Surface((100, 100), pygame.SRCALPHA)
    picture.fill("white", (20, 20, 60, 60))
    blit_enlarged(surface, picture, centre, 3, smooth, opacity=0.5)
    (lit,) = pygame.mask.from_threshold(surface, (128, 128, 128), (64, 64, 64)).get_bounding_rects()
    wanted = pygame.Rect(0, 0, 180, 180).move_to(center=centre).clip(VIEW)
    assert tuple(lit) == pytest.approx(tuple(wanted), abs=3)


def test_a_table_says_that_it_is_being_painted_for_as_long_as_it_is(monkeypatch):
    said = []
    monkeypatch.setattr(Notice, "lay", lambda notice, page: said.append(notice.words))
    view, surface = TableView(TableMap(Battlefield((13, 9))), VIEW), pygame.Surface(VIEW.size)
    view.draw(surface, Scene({}))
    view.close()
    view.draw(surface, Scene({}))
    assert said == ["Painting the table. You need not wait."]


def test_a_thick_line_is_as_thick_at_a_gentle_bend_as_elsewhere_and_round_at_a_corner():
    surface = pygame.Surface((100, 100))
    strokes.line(surface, [(10.9, 10.9), (30.9, 30.9), (50.9, 51.9), (70.9, 71.9), (90.9, 51.9)], "white", 9)
    depths = (pygame.surfarray.array_red(surface) / 255).sum(axis=1)
    assert depths[20:60] == pytest.approx(9, abs=1.1) and surface.get_at((71, 75)).r > 200
