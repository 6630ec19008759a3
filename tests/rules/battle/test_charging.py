import pytest

from game.rules.battle.pieces import Where
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    asked,
    fighting,
    is_fleeing,
    knights,
    men,
    options,
    orcs,
    place,
    takes_orders,
    terrain,
    unit,
)


def charge(*units, by="Men", **keys):
    return Bench(*units, **keys).order("charge", by, target="Orcs")


def test_a_charge_goes_twice_m_and_ends_flush():
    bench = charge(men(), orcs((18, 20))).answer("hold").until("movement")
    assert (place(bench, "Men"), fighting(bench, "Men")) == ((18, 20, 0), ["Orcs"])


def test_a_failed_charge_moves_m_and_does_no_more():
    bench = charge(men(gear=["bow"]), orcs((18.2, 20)))
    assert takes_orders(bench)
    bench.order("advance", "Men", ahead=1, refused="battle.turn")
    bench.order("shoot", "Men", target="Orcs", refused="battle.shoot")
    assert (place(bench, "Men"), fighting(bench, "Men")) == ((14, 20, 0), [])


@pytest.mark.parametrize(
    ("facing", "face"),
    [(180, "front"), (200, "front"), (90, "right"), (285, "left"), (0, "rear"), (340, "rear")],
)
def test_it_closes_flush_with_the_face_that_it_started_in(facing, face):
    bench = charge(knights(), orcs((20, 20), facing=facing), by="Knights").until("movement")
    (contact,) = bench.state.contacts
    front, own = bench.unit("Orcs").block.fronting(contact.face), bench.unit("Knights").block
    assert contact.face == face
    assert (front.local(own.at)[0], (own.facing - front.facing) % 360) == pytest.approx((0, 180), abs=0.03)
    assert bench.unit("Orcs").block.at == (20, 20)


@pytest.mark.parametrize(("x", "foes"), [(16, ["Orcs"]), (17.9, [])])
def test_its_one_wheel_is_paid_for(x, foes):
    assert fighting(charge(men(), orcs((x, 25.5))).until("movement"), "Men") == foes


def test_it_slides_to_bring_as_many_as_it_can_into_contact():
    assert place(charge(men(), orcs((16, 23))).until("movement"), "Men") == (16, 23, 0)


@pytest.mark.parametrize("scenery", [terrain("rough", 11, 5, 16, 35), terrain("wall", 13, 20.5, 13.5, 35)])
def test_bad_going_or_a_wall_can_stop_it(scenery):
    assert fighting(charge(men(), orcs((17, 20)), terrain=scenery).until("movement"), "Men") == []


def test_two_chargers_share_one_face():
    bench = charge(men((10, 17)), men((10, 23), name="Others"), orcs((16, 20)))
    bench.order("charge", "Others", target="Orcs").until("movement")
    assert (place(bench, "Men"), place(bench, "Others")) == ((16, 17.5, 0), (16, 22.5, 0))


def test_only_a_seen_enemy_is_charged_and_never_by_a_machine():
    bench = Bench(
        men(),
        men((16, 26), name="Others"),
        unit("Gun", "cannon", (20, 5)),
        orcs((17, 20)),
        terrain=terrain("wall", 13, 15, 13.5, 23),
    )
    for who, whom in (("Men", "Orcs"), ("Men", "Others"), ("Gun", "Orcs")):
        bench.order("charge", who, target=whom, refused="battle.charge")
    assert not bench.state.charges


@pytest.mark.parametrize(
    ("target", "reactions"),
    [
        (orcs((16, 20)), ["hold", "flee"]),
        (orcs((16, 20), gear=["bow"]), ["hold", "stand-and-shoot", "flee"]),
        (orcs((18, 20), gear=["bow"], facing=0), ["hold", "flee"]),
        (orcs((16, 20), model="bolt-thrower", count=1), ["hold", "flee"]),
    ],
)
def test_the_targets_player_picks_its_reaction(target, reactions):
    bench = charge(men(), target)
    assert (bench.pending.side, options(bench)) == (1, reactions)


def test_standing_to_shoot_is_at_minus_one_and_only_once():
    bench = charge(men((10, 17)), men((10, 23), name="Others"), orcs((16, 20), gear=["bow"]))
    assert asked(bench.answer("stand-and-shoot")) == ("battle.shoot", "5+")
    bench.roll(5, 4, 4, 4, 4, 4).order("charge", "Others", target="Orcs")
    assert (bench.piece("Men").count, options(bench)) == (9, ["hold", "flee"])


def test_a_charger_who_is_shot_down_never_arrives():
    bench = charge(men(count=1), orcs((16, 20), gear=["bow"])).answer("stand-and-shoot", 6, 1, 1, 1, 1, 6)
    assert (bench.until("movement").piece("Men").where, bench.state.contacts) == (Where.SLAIN, ())


def test_a_target_that_flees_out_of_reach_leaves_a_failed_charge():
    bench = charge(men(), orcs((16, 20))).answer("flee", 1, 2).until("movement")
    assert is_fleeing(bench, "Orcs")
    assert (place(bench, "Orcs"), place(bench, "Men")) == ((21, 20, 0), (14, 20, 0))


def test_a_target_that_is_caught_in_flight_is_destroyed():
    bench = charge(men(), orcs((16, 20))).answer("flee", 1, 1).until("movement")
    assert (bench.piece("Orcs").where, place(bench, "Men")) == (Where.SLAIN, (18, 20, 0))


def test_a_fleeing_target_must_flee_again():
    assert charge(men(), orcs((16, 20), marks=["fleeing"])).pending.purpose == "to flee"


def test_a_target_in_combat_can_only_hold():
    bench = charge(men(), orcs(), knights((11, 10), facing=90), by="Knights")
    assert takes_orders(bench)
    assert fighting(bench.until("movement"), "Orcs") == ["Knights", "Men"]
