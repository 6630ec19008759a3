import pytest

from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    fighting,
    men,
    orcs,
    place,
    rider,
    terrain,
)

WOOD = terrain("wood", 12, 15, 20, 25)


def flier(*others, x=10, **keys):
    """With his centre at `x`."""
    return Bench(rider("pegasus", (x + 1, 20)), *others, **keys)


def test_a_flier_moves_twenty_inches_over_troops_and_scenery_with_an_enemy_near():
    bench = flier(orcs((14, 20)), terrain=terrain("building", 20, 15, 25, 25), phase="movement")
    bench.order("go", "Pegasus", to=[30.1, 20], refused="battle.fly").order("go", "Pegasus", to=[30, 20])
    assert place(bench, "Pegasus") == (31, 20, 0)


def test_it_needs_room_to_land():
    bench = flier(men((20, 20)), phase="movement").order("go", "Pegasus", to=[19, 20], refused="battle.move")
    assert place(bench, "Pegasus") == (11, 20, 0)


def test_it_flies_over_a_wood_but_not_into_one():
    bench = flier(x=5, terrain=WOOD, phase="movement").order(
        "go", "Pegasus", to=[18, 20], refused="battle.fly"
    )
    assert place(bench.order("go", "Pegasus", to=[25, 20]), "Pegasus") == (26, 20, 0)


def test_it_walks_out_of_a_wood_and_then_flies_what_is_left():
    bench = flier(x=19, terrain=WOOD, phase="movement")
    bench.order("go", "Pegasus", to=[30, 20], refused="battle.fly").order("go", "Pegasus", to=[21, 20])
    bench.order("go", "Pegasus", to=[38.5, 20], refused="battle.fly").order("go", "Pegasus", to=[38, 20])
    assert place(bench, "Pegasus") == (39, 20, 0)


@pytest.mark.parametrize(("x", "foes"), [(31, ["Orcs"]), (31.5, [])])
def test_it_charges_twenty_inches_over_others(x, foes):
    bench = flier(men((17, 20)), orcs((x, 20)), terrain=terrain("hill", 5, 15, 13, 25, height=3))
    assert fighting(bench.order("charge", "Pegasus", target="Orcs").until("movement"), "Pegasus") == foes


def test_it_cannot_charge_into_a_wood_by_air_and_a_failed_charge_goes_its_m():
    bench = flier(orcs((30, 20)), terrain=terrain("wood", 28.7, 10, 40, 30))
    bench.order("charge", "Pegasus", target="Orcs")
    assert bench.state.table.in_wood(bench.unit("Orcs").block)
    assert place(bench.until("movement"), "Pegasus") == (19, 20, 0)
