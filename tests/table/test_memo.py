import random

import pytest

from game.table.contact import approach, scope_of_approach
from game.table.memo import Scope
from game.table.sight import look, scope_of_sight
from tests.table.tables import LOW, Piece, box, horse, man, surface_of, table_of

BETWEEN_TWO = Scope((2, 10), (12, 10), 12)


@pytest.mark.parametrize(
    ("before", "after", "measurings"),
    [
        (man(25, 10), man(25, 15), 1),
        (man(7, 10), man(7, 10), 1),
        (man(25, 10), man(7, 12), 2),
        (man(7, 12), man(25, 10), 2),
        (man(7, 12), None, 2),
        (None, horse(13.9, 10), 2),
    ],
)
def test_a_measurement_is_made_again_only_after_a_change_within_its_scope(before, after, measurings):
    table, made = table_of(), []
    for base in (before, after):
        table.sync([Piece(base)])
        table.recall("key", BETWEEN_TWO, lambda: made.append(1))
    assert len(made) == measurings


@pytest.mark.parametrize("seed", range(12))
def test_no_base_outside_the_scope_bears_on_a_sight_line_or_a_charge(seed):
    dice, rider, target = random.Random(seed), horse(12, 15), man(17, 16)
    spots = dice.sample([(x, y) for x in range(1, 30, 2) for y in range(1, 30, 2)], 70)
    crowd = [man(x, y) for x, y in spots if min(rider.distance_to((x, y)), target.distance_to((x, y))) > 0.5]

    def among(others):
        return table_of(box("hedge", 15.8, 10, 16.3, 20, 0.9), bases=[rider, target, *others], size=(30, 30))

    def within(scope):
        return among([base if scope.touches(base) else None for base in crowd])

    def sight(table):
        return look(table, rider, target, (0, 1), 2)

    def charge(table):
        return approach(surface_of(table), 1, 8, LOW, lambda base: True)

    whole = among(crowd)
    assert sight(within(scope_of_sight(rider, target))) == sight(whole)
    assert charge(within(scope_of_approach(surface_of(whole).mover, target, 8))) == charge(whole)
