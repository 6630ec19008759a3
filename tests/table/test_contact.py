import math

import pytest

from game.table.bases import CONTACT, gap
from game.table.contact import approach, beside_both, in_contact, nearest_footing, nearest_place
from game.table.geometry import offset
from game.table.terrain import Going
from tests.table.tables import LOW, Piece, box, horse, man, surface_of, table_of


def come_at(table, limit=20, side=None):
    return approach(surface_of(table), 1, limit, LOW, lambda base: True, side)


def touched_by(table, base):
    """Piece 0, with this base."""
    return [id for id in table.neighbours(0, base) if in_contact(table, base, table.bases[id], LOW)]


def test_a_charge_ends_in_contact_after_the_gap_between_the_bases():
    arrival = come_at(table_of(bases=[man(2, 2), man(5, 6)]))
    assert arrival.route.cost == pytest.approx(4, abs=0.01)
    assert 0 < gap(arrival.base, man(5, 6)) <= CONTACT


def test_a_mount_arrives_nose_first():
    arrival = come_at(table_of(bases=[horse(2, 5), man(12, 5)]))
    assert arrival.base.at == pytest.approx((10.5, 5), abs=0.01)
    assert arrival.base.facing == 0


@pytest.mark.parametrize(("limit", "arrives"), [(8, True), (7.95, False)])
def test_a_target_at_exactly_the_limit_is_reached(limit, arrives):
    assert bool(come_at(table_of(bases=[man(2, 5), man(11, 5)]), limit)) == arrives


def test_the_side_of_the_target_can_be_chosen():
    arrival = come_at(table_of(bases=[man(2, 5), man(8, 5)]), side=(12, 5))
    assert arrival.base.at == pytest.approx((9, 5), abs=0.01)
    assert arrival.route.cost > 7.5


def test_a_screened_target_is_reached_on_the_nearest_open_side():
    screen = man(6.99, 5)
    arrival = come_at(table_of(bases=[man(2, 5), man(8, 5), screen]))
    assert gap(arrival.base, screen) >= 0
    assert arrival.route.cost < 6


def test_a_surrounded_target_cannot_be_reached():
    ring = [man(*offset((8, 8), turn, 1.01)) for turn in range(0, 360, 72)]
    assert come_at(table_of(bases=[man(2, 8), man(8, 8), *ring])) is None


@pytest.mark.parametrize(("height", "touched"), [(0.9, [1]), (1.5, [])])
def test_bases_touch_across_a_low_barrier_only(height, touched):
    table = table_of(box("hedge", 5, 0, 5.6, 20, height=height), bases=[man(4.5, 5), man(6.1, 5)])
    assert touched_by(table, table.bases[0]) == touched


def test_a_charge_at_a_defended_hedge_stops_on_the_near_side():
    table = table_of(box("hedge", 5, 0, 5.6, 20, height=0.9), bases=[man(1, 5), man(6.1, 5)])
    base = come_at(table).base
    assert base.at[0] < 5
    assert 1 in touched_by(table, base)


def test_one_on_a_wall_does_not_touch_one_below():
    table = table_of(
        box("wall", 5, 0, 5.5, 20, height=3), bases=[man(4.245, 5), man(5.25, 5, level=3, aloft=True)]
    )
    assert touched_by(table, table.bases[0]) == []


def test_a_place_is_found_in_the_angle_of_two_bases():
    steed, foe = horse(5, 5), man(6.504, 5)
    place = beside_both(surface_of(table_of(bases=[man(5, 5), steed, foe])), steed, foe)
    assert all(0 <= gap(place, other) <= CONTACT for other in (steed, foe))


def test_the_nearest_free_place_is_found_beyond_a_crowd():
    ring = [man(*offset((8, 8), turn, 1.01)) for turn in range(0, 360, 60)]
    place = nearest_place(surface_of(table_of(bases=[man(1, 1), man(8, 8), *ring])), man(8, 8), (20, 8))
    assert min(gap(place, other) for other in ring) > -0.005
    assert math.dist(place.at, (8, 8)) <= 2.01


def test_in_bad_going_the_cheapest_side_is_taken_and_not_the_nearest():
    marsh = box("water", 3, 0, 8, 5.4, going=Going.VERY_DIFFICULT)
    table = table_of(marsh, bases=[man(2, 5.5), man(7, 4.9)])
    by_hand = min(
        come_at(table, side=offset((7, 4.9), turn, 2)).route.cost for turn in range(0, 360, 30) if turn < 200
    )
    assert come_at(table).route.cost <= by_hand + 0.3


def test_contacts_follow_the_bases_as_they_come_and_go():
    still, far = horse(5, 5), man(20, 5)
    table = table_of(bases=[still, far])
    assert touched_by(table, still) == []
    table.sync([Piece(still), Piece(man(6.51, 5))])
    assert touched_by(table, still) == [1]
    table.sync([Piece(still), Piece(None)])
    assert touched_by(table, still) == []


@pytest.mark.parametrize(("goal", "footing"), [((5, 5), (5, 5)), ((11.9, 5), (9.4, 5)), ((20, 5), (19, 5))])
def test_the_nearest_footing_is_just_clear_of_whatever_is_in_the_way(goal, footing):
    table = table_of(box("obstacle", 10, 0, 14, 10, height=2), bases=[man(2, 5), man(20, 5)])
    assert nearest_footing(surface_of(table), goal) == pytest.approx(footing)
