import pytest

from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    men,
    orcs,
    place,
    unit,
)


def deploying():
    return Bench(men(), unit("Hero", "hero", (10, 30)), orcs((50, 20)), phase="deployment")


def test_a_unit_is_put_down_by_its_centre_and_faces_any_way():
    assert place(deploying().order("place", "Men", to=[20, 10], facing=90), "Men") == (20, 11, 90)


@pytest.mark.parametrize(("to", "rule"), [([0.5, 20], "battle.deploy"), ([10, 30], "battle.move")])
def test_it_must_be_in_its_zone_and_clear_of_others(to, rule):
    assert place(deploying().order("place", "Men", to=to, refused=rule), "Men") == (10, 20, 0)


@pytest.mark.parametrize(("dice", "first"), [((5, 2), 0), ((2, 5), 1), ((3, 3, 1, 6), 1)])
def test_the_higher_die_takes_the_first_turn(dice, first):
    state = deploying().roll(*dice).state
    assert (state.round, state.active) == (1, first)
