import pytest

from tests.rules.hex.field import (
    ARM,
    BODY,
    FAIL,
    HEAD,
    HIT,
    LEG,
    MISS,
    NECK,
    PASS,
    ROW,
    STAYS_UP,
    Field,
    barrier,
    blows,
    foe,
    loose,
    melee,
    rider,
)

HORSE = "Al's horse"
UNTRAINED = {"trained": False}


@pytest.mark.parametrize(
    ("horsemanship", "actions", "level"), [(1, 0, 0), (2, 0, 1), (3, 1, 1), (7, 2, 3), (9, 3, 4), (10, 3, 5)]
)
def test_a_warhorses_actions_and_defence_round_down(horsemanship, actions, level):
    field = melee(rider("Al", 5, horsemanship=horsemanship), foe("Hob", 7))
    assert field.refusal("declare", Al=blows(*["ram Hob"] * (actions + 1))) == "horse.actions"
    field.declare(Al=blows(*["ram Hob"] * actions), Hob=f"normal {HORSE}")
    assert field.chance == 45 + 5 * (3 - level)
    assert field.roll(MISS, *[MISS] * actions).state.phase == 2


def test_its_actions_are_not_its_riders_and_it_may_attack_while_he_dodges():
    field = melee(rider("Al", 5), foe("Hob", 7)).declare(Al=blows("long Hob", "ram Hob", "ram Hob"))
    field.roll(MISS, MISS, MISS).plot().declare(Al=blows("ram Hob") | {"dodge": True})
    assert field.wants == ("horse.attacks", "to ram")


def test_it_attacks_only_men_on_foot():
    field = melee(rider("Al", 5), rider("Bert", 7, side=1, facing=0))
    assert {field.refusal("declare", Al=f"ram {name}") for name in ("Bert", "Bert's horse")} == {
        "horse.actions"
    }


@pytest.mark.parametrize("attack", ["ram Hob", "stomp Hob", "kick Rolf"])
@pytest.mark.parametrize("defence", [{}, {"dodge": True}, {"parries": 0}])
def test_it_attacks_at_level_1_on_table_4d_whatever_the_man_does(attack, defence):
    field = melee(
        rider("Al", 5, horsemanship=9, combat=10), foe("Hob", 7, combat=5), foe("Rolf", 4, combat=5)
    )
    assert field.declare(Al=blows(attack), Hob=defence, Rolf=defence).chance == 45 + 5 * (1 - 5)


@pytest.mark.parametrize("attack", ["ram Hob", "stomp Hob", "kick Rolf"])
def test_an_untrained_horse_never_attacks(attack):
    field = melee(rider("Al", 5, horsemanship=10, horse=UNTRAINED), foe("Hob", 7), foe("Rolf", 4))
    assert field.refusal("declare", Al=attack) == "horse.untrained"


@pytest.mark.parametrize(("attack", "cost"), [("ram Hob", 1), ("kick Rolf", 2), ("stomp Hob", 3)])
def test_what_its_attacks_cost(attack, cost):
    field = melee(rider("Al", 5, horsemanship=9), foe("Hob", 7), foe("Rolf", 4))
    assert field.refusal("declare", Al=blows(attack, *["ram Hob"] * (4 - cost))) == "horse.actions"
    assert field.declare(Al=blows(attack, *["ram Hob"] * (3 - cost))).wants[0] == "horse.attacks"


@pytest.mark.parametrize(
    ("x", "y", "allowed"),
    [
        (7, 10, "ram stomp"),
        (6, 9, "ram stomp"),
        (6, 11, "ram stomp"),
        (4, 10, "kick"),
        (4, 9, "kick"),
        (4, 11, "kick"),
        (5, 9, ""),
        (8, 10, ""),
        (3, 10, ""),
    ],
)
def test_where_its_attacks_reach(x, y, allowed):
    for attack in ("ram", "stomp", "kick"):
        field = melee(rider("Al", 5, horsemanship=9), foe("Hob", x, y), foe("Near", 5, 11))
        if attack in allowed:
            assert field.declare(Al=f"{attack} Hob").wants == ("horse.attacks", f"to {attack}")
        else:
            assert field.refusal("declare", Al=f"{attack} Hob") == "horse.attacks"


@pytest.mark.parametrize(("attack", "x", "dice", "impact"), [("kick", 4, [9], 11), ("stomp", 7, [9, 8], 17)])
def test_kicks_and_stomps_are_blunt(attack, x, dice, impact):
    field = melee(rider("Al", 5, horsemanship=9), foe("Hob", x, armour="ml")).declare(Al=f"{attack} Hob")
    assert field.roll(HIT, ARM, *dice, STAYS_UP)["Hob"].damage == 2 * (impact - 6)


def rammed(**hob):
    return melee(rider("Al", 5), foe("Hob", 7, **hob)).declare(Al="ram Hob").roll(HIT)


@pytest.mark.parametrize(("balance", "chance"), [(1, 5), (4, 20), (10, 50)])
def test_a_rammed_man_keeps_his_feet_at_5_percent_a_level(balance, chance):
    assert not rammed(balance=balance).roll(chance - 1)["Hob"].is_down
    assert rammed(balance=balance).roll(chance).wants == ("horse.ram", "phases down")


@pytest.mark.parametrize("phases", [1, 2])
def test_otherwise_he_is_down_unhurt_with_no_defence_and_cannot_be_rammed(phases):
    field = rammed().roll(FAIL, phases)
    for _ in range(phases):
        assert field.plot().refusal("declare", Al="ram Hob") == "horse.ram"
        assert field.declare(Al="short Hob").chance == 75
        field.roll(MISS)
    assert (field["Hob"].damage, field.plot().declare(Al="short Hob").chance) == (0, 35)


def test_of_two_rams_the_longer_counts():
    field = melee(rider("Al", 5), foe("Hob", 7)).declare(Al=blows("ram Hob", "ram Hob"))
    assert field.roll(HIT, FAIL, 2, HIT, FAIL, 1)["Hob"].down_until == 3


@pytest.mark.parametrize(
    ("weapon", "reached"),
    [("dagger", 1), ("sword", 2), ("mace", 2), ("long-sword", 3), ("spear", 3), ("lance", 3)],
)
def test_a_rider_needs_range_2_for_a_footman_and_2_plus_for_a_rider(weapon, reached):
    for place, target in enumerate(("Bert's horse", "Hob", "Bert")):
        field = melee(
            rider("Al", 5, weapons=weapon), foe("Hob", 5, ROW - 1), rider("Bert", 5, ROW + 1, side=1)
        )
        if place < reached:
            assert field.declare(Al=f"normal {target}").wants == ("hex.attack", "to hit")
        else:
            assert field.refusal("declare", Al=f"normal {target}") == "horse.reach"


def test_a_footman_reaches_the_rider_at_the_body_and_the_horse_at_either_end():
    field = melee(rider("Al", 5), foe("Hob", 8), foe("Pike", 4, weapons="dagger", facing=0))
    assert (field.can_strike("Hob", HORSE), field.can_strike("Hob", "Al")) == (True, False)
    assert field.declare(Pike="normal Al").wants == ("hex.attack", "to hit")


@pytest.mark.parametrize(("trained", "chance"), [(True, 45 + 5 * (3 - 5)), (False, 75 + 5 * (3 - 1))])
@pytest.mark.parametrize("x", [7, 4], ids=["front", "rear"])
def test_a_warhorse_is_always_dodging_and_an_untrained_one_never(trained, chance, x):
    al = rider("Al", 5, horsemanship=10, horse={"trained": trained})
    field = melee(al, foe("Hob", x, facing=180 * (x > 5)))
    field.declare(Hob=blows(f"short {HORSE}", f"short {HORSE}"))
    assert field.chance == field.roll(MISS).chance == chance


def test_a_loose_warhorse_dodges_at_level_1():
    assert melee(foe("Hob", 7), horses=[loose(5)]).declare(Hob="normal Loose").chance == 55


def struck(place, face, **horse):
    field = melee(rider("Al", 5, horse=horse), foe("Hob", 7)).declare(Hob=f"normal {HORSE}")
    return field.roll(HIT, place, face)


def hit_in(field):
    return next(
        entry.evidence[0]
        for entry in field.game.entries()
        if entry.rule == "hex.damage" and hasattr(entry, "text")
    )


@pytest.mark.parametrize(("place", "of_12", "of_11"), [(HEAD, 4, 3), (NECK, 4, 3), (BODY, 4, 3), (LEG, 6, 5)])
def test_impact_on_a_horse_is_divided_and_rounded_down(place, of_12, of_11):
    assert [hit_in(struck(place, face)).divided for face in (10, 9)] == [of_12, of_11]


def test_the_places_on_a_horse():
    assert [hit_in(struck(face, 4)).damage for face in range(1, 11)] == [10, 10, 6, 6, 6, 6, 6, 6, 6, 6]
    assert [hit_in(struck(face, 4)).place for face in (7, 8)] == ["body", "leg"]


def test_barding_is_taken_off_after_the_division():
    assert struck(BODY, 10, barding="lt").roll(STAYS_UP)[HORSE].damage == 3 * (4 - 2)


@pytest.mark.parametrize(("trained", "kv", "chance"), [(True, 50, 10), (False, 10, 25)])
def test_a_horses_knockout_value(trained, kv, chance):
    field = struck(BODY, 10, trained=trained)
    assert (field[HORSE].kv, field.chance) == (kv, chance)


def impact_dice(field):
    return str(field.declare(Al="normal Hob").roll(HIT, BODY).pending.dice), field.pending.bonus


CHARGE, THRUST = ("3D10", 0), ("D10", 1)


@pytest.mark.parametrize(
    ("weapon", "run", "impact"),
    [
        ("lance", 10, CHARGE),
        ("lance", 9, THRUST),
        ("spear", 10, ("2D10", 0)),
        ("spear", 9, THRUST),
        ("sword", 10, ("D10", 2)),
    ],
)
def test_a_run_of_10_hexes_reaches_charge_speed(weapon, run, impact):
    field = Field(rider("Al", 5, weapons=weapon, speed=5, weapon_actions=4), foe("Hob", 7 + run))
    assert impact_dice(field.plot(Al=f"{run}F")) == impact


@pytest.mark.parametrize(
    ("paths", "impact"),
    [
        (["5F", "3F", "3F"], CHARGE),
        (["L R F", "5F", "5F"], CHARGE),
        (["5F", "L R 6F"], THRUST),
        (["5F", "", "5F", "F"], THRUST),
        (["5F", "B 2F", "5F"], THRUST),
        (["5F", "6F", "L"], THRUST),
    ],
)
def test_the_run_is_straight_and_may_span_phases(paths, impact):
    field = Field(rider("Al", 5, weapons="lance"), foe("Hob", 19))
    for path in paths:
        field.plot(Al=path)
    assert impact_dice(field) == impact


def test_a_run_that_is_over_is_no_charge_at_one_who_then_walks_up():
    al, hob = rider("Al", 5, weapons="lance", speed=5, run=20), foe("Hob", 10, ROW + 1, speed=3)
    assert impact_dice(Field(al, hob).plot(Al="R", Hob="3F")) == THRUST
    stopped = Field(al, foe("Hob", 12), barriers=barrier(7)).plot(Al="5F", Hob="3F")
    assert impact_dice(stopped) == THRUST


def test_the_run_is_counted_up_to_the_foe_and_not_beyond():
    field = Field(rider("Al", 5, weapons="lance", speed=5), foe("Hob", 9, ROW + 1))
    assert impact_dice(field.plot(Al="15F")) == THRUST


def test_a_charge_that_is_stopped_by_its_target_is_still_a_charge():
    field = Field(rider("Al", 5, weapons="lance", speed=5), foe("Hob", 18)).plot(Al="20F")
    assert impact_dice(field.roll(PASS)) == CHARGE


def test_two_who_joust_both_charge_in_passing_and_parry():
    knight = {"weapons": "lance", "speed": 5, "run": 5, "weapon_actions": 4, "shield_actions": 2}
    field = Field(rider("Al", 5, **knight), rider("Hob", 22, ROW + 2, side=1, **knight))
    field.plot(Al="15F", Hob="15F").declare(Al="normal Hob", Hob="normal Al")
    for _ in range(2):
        assert (field.chance, str(field.roll(HIT, BODY).pending.dice)) == (35, "3D10")
        field.roll(1, 1, 1, STAYS_UP)


@pytest.mark.parametrize("run", [0, 10])
@pytest.mark.parametrize("weapon", ["lance", "spear"])
def test_either_way_he_makes_only_a_normal_stroke(weapon, run):
    field = melee(rider("Al", 5, weapons=weapon, run=run), foe("Hob", 8))
    assert {field.refusal("declare", Al=f"{stroke} Hob") for stroke in ("short", "long")} == {"horse.lance"}


def test_a_charge_needs_no_actions_but_a_thrust_does():
    al = rider("Al", 5, weapons="lance", speed=30, bridle="weapon")
    assert impact_dice(melee(al | {"run": 10}, foe("Hob", 8))) == CHARGE
    assert melee(al | {"run": 9}, foe("Hob", 8)).refusal("declare", Al="normal Hob") == "horse.bridle"
    field = melee(al | {"run": 10}, foe("Hob", 8))
    assert field.refusal("declare", Al=blows("normal Hob", "normal Hob")) == "horse.bridle"


def test_one_run_gives_one_charge():
    field = melee(rider("Al", 5, weapons="lance", run=10, weapon_actions=4), foe("Hob", 8))
    field.declare(Al=blows("normal Hob", "normal Hob")).roll(MISS, HIT, BODY)
    assert (str(field.pending.dice), field[HORSE].run) == ("D10", 0)


def test_on_foot_a_spear_makes_any_stroke_and_no_charge():
    field = melee(foe("Hob", 8, weapons="spear", run=20, weapon_actions=3), rider("Al", 5))
    assert str(field.declare(Hob="long Al").roll(HIT, BODY).pending.dice) == "D10"
