from itertools import groupby

import pytest

from game.engine.requests import Refusal
from game.rules.battle.orders import Advance, Charge
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    men,
    orcs,
    place,
    rider,
)


def test_the_sides_alternate_for_six_rounds():
    bench, turns = Bench(men(), orcs((50, 20))), []
    while bench.pending:
        turns.append((bench.state.round, bench.state.active))
        bench.game.answer(bench.pending.default)
    assert list(dict.fromkeys(turns)) == [(round, side) for round in range(1, 7) for side in (0, 1)]
    assert bench.state.outcome.cause == "points"


def test_a_turn_runs_in_its_order():
    bench = Bench(
        men((10, 5), name="Nervous"),
        men((10, 15), name="Runaways", marks=["fleeing"]),
        men((10, 25), name="Chargers"),
        men((10, 35), name="Archers", gear=["bow"]),
        rider("wyvern", (14, 3), side=1),
        orcs((16, 25)),
        orcs((22, 35), name="Butts"),
        phase="start",
    )
    bench.roll(1, 1).order("charge", "Chargers", target="Orcs").answer("hold").roll(6, 6).roll(1, 1)
    bench.order("advance", "Archers", ahead=1).order("shoot", "Archers", 1, 1, 1, 1, 1, target="Butts")
    bench.roll(1, 1, 1, 1, 1)
    steps = [rule for rule in bench.fired if not rule.startswith("test.") and rule != "battle.turn"]
    assert [rule for rule, _ in groupby(steps)] == [
        "terror.near",
        "terror.includes-fear",
        "battle.charge",
        "battle.break",
        "battle.charge",
        "battle.move",
        "battle.shoot",
        "battle.melee",
    ]
    assert [each.roll.purpose for each in bench.rolls("battle.break")] == ["to rally", "to flee"]


def test_an_order_waits_for_its_phase_and_its_side():
    bench = Bench(men(), orcs((16, 20)))
    for order in (Advance(bench.piece("Men").id, 1), Charge(bench.piece("Orcs").id, bench.piece("Men").id)):
        with pytest.raises(Refusal) as refused:
            bench.pending.vet(order)
        assert refused.value.rule == "battle.turn"


def test_a_units_move_comes_back_in_its_next_turn():
    bench = Bench(men(), orcs((50, 20)), phase="movement").order("advance", "Men", ahead=8)
    bench.until("charges").order("advance", "Men", ahead=8)
    assert (bench.state.round, place(bench, "Men")) == (2, (26, 20, 0))
