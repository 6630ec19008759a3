import pygame
import pytest

from game.ui.table.camera import LEFT_ALONE, Camera

VIEWPORT = pygame.Rect(0, 48, 1264, 852)


def settled(camera):
    while camera.moving:
        camera.update(1 / 60)
    return camera


@pytest.fixture
def camera():
    camera = Camera((48, 48), VIEWPORT)
    camera.close_in([(24, 24)])
    return settled(camera)


def sees(camera, point):
    return VIEWPORT.collidepoint(camera.to_screen(point))


def test_zooming_keeps_the_place_under_the_mouse(camera):
    place = camera.to_table((300, 200))
    camera.zoom_by(3, (300, 200))
    assert settled(camera).to_screen(place) == pytest.approx((300, 200), abs=1)
    assert camera.zoom == 71


def test_it_pans_only_for_what_is_out_of_view(camera):
    camera.follow([(26, 20)])
    assert not camera.moving
    camera.follow([(44, 3)])
    assert sees(settled(camera), (44, 3))


def test_the_first_point_wins_when_both_cannot_be_seen(camera):
    camera.follow([(24, 2), (24, 46)])
    assert sees(settled(camera), (24, 2))


def test_it_does_not_fight_the_player(camera):
    camera.pan((5, 0))
    camera.follow([(44, 3)])
    assert not camera.moving
    camera.update(LEFT_ALONE)
    camera.follow([(44, 3)])
    assert camera.moving


def test_the_table_cannot_be_lost(camera):
    camera.pan((1e6, 1e6))
    assert sees(camera, (0, 0))


def test_the_overview_shows_everything_and_comes_back(camera):
    before = camera.centre, camera.zoom
    camera.toggle_overview()
    assert sees(settled(camera), (0, 0)) and sees(camera, (48, 48))
    camera.toggle_overview()
    assert (settled(camera).centre, camera.zoom) == before


def test_it_takes_the_view_that_the_action_asks_for_or_a_wider_one_that_holds_it(camera):
    camera.follow([(10, 10), (12, 10)], inches_high=12)
    assert settled(camera).zoom == 71
    camera.follow(shot := [(10, 10), (10, 38)], inches_high=12)
    assert all(sees(settled(camera), point) for point in shot)


def test_a_zoom_that_the_player_chose_is_kept(camera):
    camera.zoom_by(1, (300, 200))
    chosen = settled(camera).zoom
    camera.update(LEFT_ALONE)
    camera.follow([(40, 40)], inches_high=12)
    assert settled(camera).zoom == chosen
    assert sees(camera, (40, 40))


def test_the_action_is_kept_clear_of_a_panel_that_stays_at_the_foot():
    camera = Camera((48, 48), VIEWPORT, pygame.Rect(0, 48, 1264, 640))
    camera.close_in([(24, 24)])
    camera.panels = [panel := pygame.Rect(0, 700, 1264, 200)]
    camera.follow([spot := settled(camera).to_table((600, 750))])
    assert settled(camera).to_screen(spot)[1] < panel.top
