"""Control, the bridle, bolting and mishaps."""

import pytest

from tests.rules.hex.field import (
    ARM,
    BODY,
    DROPS,
    EAST,
    FAIL,
    HEAD,
    HIT,
    MISS,
    NORTH_WEST,
    PASS,
    ROW,
    SOUTH_EAST,
    STAYS_UP,
    WEST,
    Field,
    barrier,
    foe,
    loose,
    man,
    melee,
    rider,
)

HORSE = "Al's horse"
HURT = {"frightened": True}
CONTROL, CALM = ("horse.control", "to control {whom}"), ("horse.bolt", "to calm {whom}")
LANDING = ("hex.mishap", "to land on his feet")


def at_control(*fighters, **keys):
    return Field(*fighters, stage="control", **keys)


@pytest.mark.parametrize(
    ("trained", "bridle", "chance"),
    [
        (True, "shield", 75),
        (True, "weapon", 75),
        (True, "none", 37),
        (False, "shield", 50),
        (False, "none", 25),
    ],
)
def test_the_chance_of_control(trained, bridle, chance):
    for roll, wants in ((chance - 1, None), (chance, ("horse.control", "direction"))):
        field = at_control(rider("Al", 5, horsemanship=5, bridle=bridle, horse={"trained": trained}))
        assert field.roll(roll).wants == wants


def test_every_rider_rolls_in_every_phase_however_good_he_is():
    field = at_control(rider("Al", 5, horsemanship=10), rider("Bert", 30, side=1), horses=[loose(15)])
    for _ in range(2):
        assert field.roll(FAIL).wants == CONTROL
        assert field.roll(PASS).wants is None
        field.plot()


@pytest.mark.parametrize(
    ("die", "distance", "end"), [(EAST, 1, (21, 10)), (SOUTH_EAST, 4, (22, 14)), (WEST, 10, (10, 10))]
)
def test_a_horse_out_of_control_goes_its_own_way_for_one_phase(die, distance, end):
    field = at_control(rider("Al", 20)).roll(FAIL, die, distance)
    assert field.refusal("plot", Al="F") == field.refusal("plot", Al={"dismount": True}) == "horse.control"
    assert (field.plot().at("Al"), field[HORSE].speed) == (end, distance)
    assert field.plot(Al="F").at("Al") != end


def test_it_makes_no_attack_though_its_rider_may():
    field = at_control(rider("Al", 5), foe("Hob", 8)).roll(FAIL, EAST, 1).plot()
    assert field.refusal("declare", Al="ram Hob") == "horse.control"
    assert field.declare(Al="normal Hob").wants == ("hex.attack", "to hit")


@pytest.mark.parametrize(("bridle", "actions"), [("shield", (3, 1)), ("weapon", (1, 2)), ("none", (3, 2))])
def test_the_bridle_costs_what_he_chooses_in_each_phase(bridle, actions):
    field = Field(rider("Al", 5, shield_actions=2)).plot(Al={"bridle": bridle})
    assert field.actions("Al")[:2] == field.plot().actions("Al")[:2] == actions


def test_the_hand_that_he_paid_for_counts_for_the_next_control_roll():
    field = Field(rider("Al", 5))
    assert field.plot(Al={"bridle": "none"}).chance == 45
    assert field.plot(Al={"bridle": "weapon"}).chance == 90


def test_he_cannot_pay_with_a_shield_action_that_he_lacks():
    field = Field(rider("Al", 5, shield_actions=0), man("Wat", 20), foe("Hob", 7))
    assert field.refusal("plot", Al={"bridle": "shield"}) == "horse.bridle"
    assert field.refusal("plot", Wat={"bridle": "weapon"}) == "horse.bridle"
    assert field.plot().refusal("declare", Al="normal Hob") == "horse.bridle"


@pytest.mark.parametrize(
    ("impact", "wants"), [((1, STAYS_UP), CALM), ((1,), CONTROL)], ids=["hurt", "unhurt"]
)
def test_only_a_horse_that_takes_damage_must_be_calmed(impact, wants):
    barding = "no" if wants == CALM else "lt"
    field = melee(rider("Al", 5, horse={"barding": barding}), foe("Hob", 7))
    assert field.declare(Hob=f"normal {HORSE}").roll(HIT, HEAD, *impact).wants == wants


@pytest.mark.parametrize(("trained", "chance"), [(True, 48), (False, 24)])
def test_a_horse_that_is_calmed_is_then_controlled_and_stays_calm(trained, chance):
    field = at_control(rider("Al", 5, horse=HURT | {"trained": trained}))
    assert (field.wants, field.chance, field.roll(chance - 1).wants) == (CALM, chance, CONTROL)
    assert field.plot().wants == CONTROL


def test_it_bolts_11_to_30_hexes_a_phase_one_way_until_he_calms_it():
    field = at_control(rider("Al", 5, horse=HURT)).roll(FAIL, EAST, 1)
    assert (field.wants, field.chance) == (("horse.bolt", "to stay on"), 72)
    assert field.roll(PASS).refusal("plot", Al="F") == "horse.bolt"
    assert (field.plot().at("Al"), field.wants) == ((16, ROW), CALM)
    assert field.roll(FAIL, 20).plot().at("Al") == (46, ROW)
    assert field.roll(PASS, PASS).plot().at("Al") == (46, ROW)


def test_a_bolting_horse_that_was_stopped_takes_a_new_direction():
    field = at_control(rider("Al", 20, horse=HURT), barriers=barrier(25)).roll(FAIL, EAST, 1, PASS).plot()
    assert field.roll(PASS, FAIL, WEST, 1).plot().at("Al") == (12, ROW)


def test_one_who_is_thrown_as_it_bolts_loses_that_phase_as_his_first():
    field = at_control(rider("Al", 5, horse=HURT), barriers=barrier(12))
    field.roll(FAIL, EAST, 1, FAIL, FAIL, ARM, 3, STAYS_UP, 1)
    assert field.refusal("plot", Al="F") == "hex.mishap"
    assert not field.plot()["Al"].is_down


def test_a_loose_horse_that_is_hurt_bolts_with_no_roll_until_it_is_stopped():
    field = at_control(man("Wat", 1, 1), horses=[loose(5, **HURT)], barriers=barrier(25))
    assert field.roll(EAST, 1).plot().roll(1).plot().at("Loose") == (23, ROW)
    assert (field.wants, field.plot().at("Loose")) == (None, (23, ROW))


@pytest.mark.parametrize("obstacle", [{"barriers": barrier(9)}, {"horses": [loose(9)]}])
@pytest.mark.parametrize(("path", "wants"), [("5F", CONTROL), ("6F", ("hex.mishap", "to stay on"))])
def test_a_horse_stops_short_and_above_its_combat_speed_may_throw_him(obstacle, path, wants):
    field = Field(rider("Al", 5, speed=5), **obstacle).plot(Al=path)
    assert (field.at("Al"), field.wants, field[HORSE].run) == ((7, ROW), wants, 0)


def test_a_footman_stops_short_with_no_roll_and_must_get_under_way_again():
    field = Field(man("Wat", 5, speed=3), barriers=barrier(9)).plot(Wat="12F")
    assert (field.at("Wat"), field.wants) == ((8, ROW), None)
    assert field.refusal("plot", Wat="3R F") == "hex.move"


def thrown(*others, **keys):
    field = Field(rider("Al", 5, speed=5, **keys), *others, barriers=barrier(9)).plot(Al="6F")
    assert field.chance == 72
    return field.roll(72)


def test_one_who_lands_on_his_feet_is_unhurt():
    field = thrown()
    assert (field.wants, field.chance) == (LANDING, 48)
    al = field.roll(47)["Al"]
    assert (al.horse, al.damage, al.is_down, field.at("Al")) == (None, 0, False, (6, ROW - 1))


@pytest.mark.parametrize("phases", [1, 2])
def test_a_fall_is_blunt_impact_and_one_or_two_phases_down(phases):
    field = thrown(armour="lt").roll(48, BODY, 10, STAYS_UP, phases)
    assert field["Al"].damage == 3 * (10 - 3)
    for _ in range(phases):
        assert field.refusal("plot", Al="F") == "hex.mishap"
        field.plot()
    assert field.plot(Al="F").at("Al") == (7, ROW - 1)


def test_a_fall_can_knock_him_out():
    assert thrown().roll(FAIL, HEAD, 10, DROPS)["Al"].pose is None


def test_one_who_is_thrown_in_the_move_strikes_from_where_he_lands():
    field = thrown(foe("Hob", 7, ROW + 2), foe("Rolf", 7, ROW - 3, facing=120)).roll(PASS)
    assert not field.can_strike("Al", "Hob") and field.can_strike("Hob", "Al")
    assert field.can_strike("Al", "Rolf") and field.can_strike("Rolf", "Al")


def at_the_edge():
    return at_control(rider("Al", 55), foe("Hob", 5), ending={}).roll(FAIL, EAST, 9).plot()


def test_a_horse_that_leaves_the_map_takes_its_rider_and_he_has_lost():
    field = at_the_edge().answer("stay")
    assert (field["Al"].standing, field[HORSE].standing, field.game.outcome.winner) == ("gone", "gone", 1)


def test_unless_he_jumps():
    field = at_the_edge().answer("jump")
    assert field.wants == LANDING
    assert (field.roll(PASS)["Al"].standing, field[HORSE].standing, field.game.outcome) == (
        "fighting",
        "gone",
        None,
    )


@pytest.mark.parametrize(
    ("die", "row", "leaves"), [(WEST, 20, False), (WEST, 0, False), (NORTH_WEST, 0, True)]
)
def test_a_horse_that_wheels_at_the_edge_leaves_only_if_it_is_bound_that_way(die, row, leaves):
    field = at_control(rider("Al", 20, row)).roll(FAIL, die, 3).plot()
    assert (field.pending.rule == "hex.mishap") == leaves


def test_the_rider_of_a_horse_that_drops_falls_after_his_own_blow():
    field = melee(rider("Al", 5), foe("Hob", 7, weapons="spear")).declare(
        Al="short Hob", Hob=f"normal {HORSE}"
    )
    assert field.roll(HIT, HEAD, 10, DROPS, MISS).wants == LANDING
    assert (field.roll(PASS)[HORSE].pose, field["Al"].horse) == (None, None)


def test_the_horse_of_a_rider_who_drops_stays():
    field = melee(rider("Al", 5), foe("Hob", 7)).declare(Hob="normal Al").roll(HIT, HEAD, 10, DROPS)
    assert (field[HORSE].rider, field.wants, field.plot().at(HORSE)) == (None, None, (5, ROW))
