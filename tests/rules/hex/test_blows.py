from itertools import permutations

import pytest

from game.rules.hex.reach import reaches
from game.rules.hex.tables import house_tables
from game.rules.hex.wounds import knockout_chance
from game.table.hexes import HexBoard, Pose, around, steps_between
from tests.rules.hex.field import (
    ARM,
    BODY,
    DROPS,
    HEAD,
    HIT,
    LEG,
    MISS,
    ROW,
    STAYS_UP,
    Field,
    barrier,
    blows,
    foe,
    man,
    melee,
)


@pytest.mark.parametrize(("stroke", "cost", "damage"), [("short", 1, 6), ("normal", 2, 14), ("long", 3, 28)])
def test_a_strokes_cost_and_impact(stroke, cost, damage):
    field = melee(man("Wat", 5, weapon_actions=4, shield_actions=2), foe("Hob", 7))
    too_many = blows(f"{stroke} Hob", *["short Hob"] * (5 - cost))
    assert field.refusal("declare", Wat=too_many) == "hex.stroke"
    assert field.refusal("declare", Wat=blows(f"{stroke} Hob") | {"parries": 7 - cost}) == "hex.stroke"
    field.declare(Wat=blows(f"{stroke} Hob") | {"parries": 6 - cost}).roll(HIT, ARM, 5, STAYS_UP)
    assert field["Hob"].damage == damage


def chances(field, count):
    return [(field.chance, field.roll(MISS))[0] for _ in range(count)]


def test_each_parry_meets_one_blow_and_is_gone_by_the_next_phase():
    field = melee(man("Wat", 5, weapon_actions=4), foe("Hob", 7, shield_actions=1))
    assert chances(field.declare(Wat=blows(*["short Hob"] * 4)), 4) == [35, 35, 35, 75]
    assert chances(field.plot().declare(Wat="short Hob"), 1) == [35]
    assert chances(field.plot().declare(Wat="short Hob", Hob={"parries": 0}), 1) == [75]


@pytest.mark.parametrize(
    ("facing", "chance"), [(0, 75), (60, 75), (120, 35), (180, 35), (240, 35), (300, 75)]
)
def test_blows_and_parries_cover_the_front_three_hexsides(facing, chance):
    field = melee(man("Wat", 5), foe("Hob", 6, facing=facing))
    assert field.can_strike("Hob", "Wat") == (chance == 35)
    assert field.declare(Wat="short Hob").chance == chance


def test_a_blow_from_behind_uses_up_no_parry():
    field = melee(man("Wat", 5), man("Rolf", 9, facing=180), foe("Hob", 7))
    assert chances(field.declare(Rolf="short Hob", Wat="short Hob", Hob={"parries": 1}), 2) == [75, 35]


def test_parries_meet_the_longest_weapon_and_then_the_blow_declared_first_whatever_the_ids():
    men = man("Wat", 5, combat=4), man("Rolf", 6, ROW + 1, combat=5), man("Pike", 4, weapons="spear")
    for order in permutations(men):
        field = melee(*order, foe("Hob", 7)).declare(Rolf="short Hob", Wat="short Hob", Pike="short Hob")
        assert chances(field, 3) == [35, 45, 80]


def test_a_dodge_takes_the_phase_and_meets_every_blow():
    field = melee(man("Wat", 5), foe("Hob", 7), foe("Rolf", 3, facing=0))
    assert field.refusal("declare", Wat=blows("short Hob") | {"dodge": True}) == "hex.stroke"
    assert field.refusal("declare", Wat={"dodge": True, "parries": 1}) == "hex.stroke"
    field.declare(Wat={"dodge": True}, Hob=blows("short Wat", "short Wat"), Rolf="normal Wat")
    assert chances(field, 3) == [45, 45, 45]


def test_he_strikes_only_at_a_foe_in_the_fight_and_in_reach():
    field = melee(man("Wat", 5), man("Rolf", 6), foe("Hob", 7), foe("Far", 8), foe("Out", 0) | {"at": None})
    assert {field.refusal("declare", Wat=f"short {name}") for name in ("Rolf", "Far", "Out")} == {
        "hex.stroke"
    }
    assert field.declare(Wat="short Hob").wants == ("hex.attack", "to hit")


@pytest.mark.parametrize(
    ("weapon", "by_ring"),
    [
        ("dagger", [3, 0, 0, 0, 0]),
        ("sword", [3, 7, 0, 0, 0]),
        ("mace", [3, 7, 0, 0, 0]),
        ("long-sword", [3, 7, 6, 0, 0]),
        ("spear", [3, 7, 9, 0, 0]),
        ("lance", [3, 7, 9, 13, 0]),
    ],
)
def test_the_hexes_that_a_weapon_reaches(weapon, by_ring):
    board, held = HexBoard(2, 2), house_tables().weapon(weapon)
    rings = [
        steps_between((0, 0), at) for at in around((0, 0), 5) if reaches(board, Pose((0, 0), 0), held, at)
    ]
    assert [rings.count(ring) for ring in range(6)] == [0, *by_ring]


@pytest.mark.parametrize(("kind", "is_reached"), [("hedge", True), ("fence", True), ("wall", False)])
def test_a_blow_crosses_only_what_is_low(kind, is_reached):
    assert (
        melee(man("Wat", 5), foe("Hob", 7), barriers=barrier(6, kind)).can_strike("Wat", "Hob") == is_reached
    )


def test_changing_weapons_costs_an_action_in_that_phase_alone():
    field = Field(man("Wat", 5, weapons="dagger spear"), foe("Hob", 8))
    assert field.refusal("plot", Wat={"weapon": "lance"}) == "hex.stroke"
    assert field.plot(Wat={"weapon": "Spear"}).refusal("declare", Wat="normal Hob") == "hex.stroke"
    assert field.plot(Wat={"weapon": "spear"}).actions("Wat") == (2, 0, 0)
    assert [weapon.id for weapon in field["Wat"].weapons] == ["spear", "dagger"]


@pytest.mark.parametrize(
    ("level", "against", "defence", "chance"),
    [
        (6, 4, {}, 45),
        (4, 6, {"dodge": True}, 35),
        (4, 6, {"parries": 0}, 65),
        (1, 10, {}, 5),
        (10, 1, {"parries": 0}, 95),
    ],
)
def test_the_chance_to_hit(level, against, defence, chance):
    for roll, wants in ((chance - 1, ("hex.damage", "place")), (chance, None)):
        field = melee(man("Wat", 5, combat=level), foe("Hob", 7, combat=against))
        assert field.declare(Wat="short Hob", Hob=defence).roll(roll).wants == wants


def damage_by(weapon, *dice, **hob):
    field = (
        melee(man("Wat", 5, weapons=weapon), foe("Hob", 6, **hob)).declare(Wat="normal Hob").roll(HIT, *dice)
    )
    return (field.roll(STAYS_UP) if field.wants else field)["Hob"].damage


def test_the_places_on_a_man():
    assert [damage_by("dagger", face, 1) for face in range(1, 11)] == [5, 5, 3, 3, 3, 3, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("weapon", "top", "impact"),
    [
        ("dagger", 6, 6),
        ("sword", 10, 12),
        ("mace", 10, 12),
        ("long-sword", 10, 13),
        ("spear", 10, 11),
        ("lance", 10, 11),
    ],
)
def test_a_weapons_impact(weapon, top, impact):
    assert damage_by(weapon, LEG, top) == 2 * impact


@pytest.mark.parametrize(
    ("armour", "edged", "blunt"), [("no", 0, 0), ("lt", 2, 3), ("ml", 4, 6), ("br", 6, 9), ("pl", 8, 12)]
)
def test_armour_and_half_as_much_again_against_blunt_impact(armour, edged, blunt):
    assert damage_by("sword", BODY, 10, armour=armour) == 3 * (12 - edged)
    assert damage_by("mace", BODY, 10, armour=armour) == 3 * (12 - blunt)


def test_a_blow_that_armour_stops_is_no_wound_and_heals_nothing():
    field = melee(man("Wat", 5), foe("Hob", 6, armour="pl", damage=50)).declare(Wat="normal Hob")
    assert (field.roll(HIT, HEAD, 1).wants, field["Hob"].damage) == (None, 50)


@pytest.mark.parametrize(
    ("damage", "chance"), [(2, 0), (3, 10), (29, 10), (30, 25), (59, 25), (60, 75), (89, 75), (90, 98)]
)
def test_the_chance_to_drop_goes_by_total_damage(damage, chance):
    assert knockout_chance(house_tables().knockout, damage, 30) == chance
    field = melee(man("Wat", 5, weapons="dagger"), foe("Hob", 6, kv=30, damage=damage - 2))
    field.declare(Wat="normal Hob").roll(HIT, ARM, 1)
    assert (field.chance if field.wants else 0) == chance


def test_one_who_is_felled_still_strikes_and_then_leaves_the_board():
    field = melee(man("Wat", 5), foe("Hob", 7), ending={})
    field.declare(Wat="normal Hob", Hob="normal Wat").roll(HIT, HEAD, 10, DROPS)
    assert field.wants == ("hex.attack", "to hit")
    assert (field.roll(MISS)["Hob"].pose, field.game.outcome.winner) == (None, 0)


def test_two_who_fell_each_other_draw():
    field = melee(man("Wat", 5), foe("Hob", 7), ending={})
    outcome = field.declare(Wat="normal Hob", Hob="normal Wat").roll(*(HIT, HEAD, 10, DROPS) * 2).game.outcome
    assert (outcome.winner, outcome.unfinished) == (None, False)


def test_blows_at_one_who_is_out_are_not_rolled():
    field = melee(man("Wat", 5), foe("Hob", 7)).declare(Wat=blows("short Hob", "short Hob"))
    assert field.roll(HIT, HEAD, 10, DROPS).state.phase == 2


def test_after_150_phases_the_game_is_unfinished():
    field = Field(man("Wat", 5), foe("Hob", 30), ending={})
    while field.pending:
        field.plot()
    assert (field.state.phase, field.game.outcome.winner, field.game.outcome.unfinished) == (150, None, True)


def test_like_deeds_are_announced_together():
    field = melee(man("Wat", 5, shield_actions=1), foe("Hob", 7)).declare(Wat=blows("short Hob", "short Hob"))
    assert "Wat declares 2 short strokes and a parry." in field.story
