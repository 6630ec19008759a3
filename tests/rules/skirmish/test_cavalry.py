import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import is_engaged
from game.rules.skirmish.model import Mark
from game.rules.skirmish.standing import lenders
from game.table.bases import gap
from tests.staging import FAIL, WARHORSE, Stage, box, foe, horse, man, rider


def hans(skills, x=10, **more):
    return rider("Hans", x, skills=f"ride {skills}", **more)


def rival(x=12, y=7, **more):
    return rider("Kurt", x, y, **{"side": 1, "i": 2, "mount-name": "Nag", **more})


def vaulter(y=9.5, skills=""):
    return man("Hans", 4, y, skills=f"ride-riding-horse athletic-mount {skills}"), horse("Nag", 4)


def test_a_cavalry_skill_needs_ride():
    table = Stage(rider("Hans", 10, skills="trick-riding ride-warhorse"))
    assert table.refuses("mount.ride-skill", "trick-ride", "Hans")


@pytest.mark.parametrize(("skill", "attacks"), [("cavalry.combat-riding", 2), ("cavalry.evade", 1)])
def test_of_two_skills_for_a_melee_he_picks_one(skill, attacks):
    table = Stage(hans("combat-riding evade"), foe("Grub", 15)).charge("Hans", "Grub")
    assert table.answer(skill, *[1] * attacks, 1).rollers("melee.hit") == [*["Hans"] * attacks, "Grub"]


def test_he_uses_one_skill_in_moving():
    table = Stage(hans("trick-riding running-dismount")).do("trick-ride", "Hans", [1])
    assert table.refuses("cavalry.one-at-a-time", "running-dismount", "Hans", to=[14, 7])


def test_and_another_in_the_melee_on_top_of_his_mounts_attack():
    table = Stage(hans("trick-riding combat-riding", **WARHORSE), foe("Grub", 15))
    table.do("trick-ride", "Hans", [1]).charge("Hans", "Grub").roll(1, 1, 1)
    assert table.rollers("melee.hit") == ["Hans"] * 3


@pytest.mark.parametrize(
    ("chief", "reach"),
    [
        (hans("cavalry-commander", 2, role="leader"), 12),
        (hans("cavalry-commander battle-tongue", 2, role="leader"), 18),
        (man("Hans", 2.5, skills="cavalry-commander", role="leader"), 6),
        (rider("Hans", 2, skills="cavalry-commander", role="leader"), 6),
    ],
)
def test_a_commander_who_rides_is_heard_six_inches_further(chief, reach):
    for distance, heard in ((reach - 0.1, True), (reach + 0.1, False)):
        table = Stage(chief, man("Kurt", 3.5 + distance))
        assert bool(lenders(table.state, table["Kurt"])) is heard


def test_a_trick_rider_is_harder_to_hit_but_has_no_shield_until_his_next_turn():
    table = Stage(hans("trick-riding", gear="axe shield"), foe("Snik", 18, gear="bow"))
    table.do("trick-ride", "Hans", [3]).shoot("Snik", "Hans", 5, 4, 6)
    table.end_turn().until("shooting").shoot("Snik", "Hans", 4, 4, 6)
    assert (table.needed("shoot.hit"), table.needed("wound.armour")) == (["5+", "4+"], ["6+", "5+"])


def test_nor_a_buckler():
    table = Stage(hans("trick-riding", gear="axe buckler"), foe("Grub", 15))
    table.do("trick-ride", "Hans", [3]).charge("Hans", "Grub").roll(1, 4, 1)
    assert table.rolls("melee.parry") == []


def test_he_has_his_full_move_but_no_shot():
    table = Stage(hans("trick-riding", 2, gear="bow"), foe("Grub", 22)).do("trick-ride", "Hans", [3])
    assert table.move("Hans", 18, 7, run=True)["Hans"].at == (18, 7)
    table = Stage(hans("trick-riding", gear="bow"), foe("Grub", 22)).do("trick-ride", "Hans", [3])
    assert table.refuses("cavalry.trick-riding", "shoot", "Hans", target="Grub")


def test_a_failed_trick_means_whoa_boy_at_once():
    table = Stage(hans("trick-riding")).do("trick-ride", "Hans", [4, 1])
    assert table.refuses("whoa-boy.rear", "move", "Hans", to=[12, 7])


def test_no_trick_riding_in_heavy_armour_or_after_moving():
    for table in (
        Stage(hans("trick-riding", gear="heavy-armour")),
        Stage(hans("trick-riding")).move("Hans", 12, 7),
    ):
        assert table.refuses("cavalry.trick-riding", "trick-ride", "Hans")


def test_a_trample_is_at_his_skill_and_s4_with_no_weapons_rules_and_no_parry():
    table = Stage(hans("combat-riding mighty-blow", ws=4), foe("Grub", 15, gear="sword heavy-armour"))
    table.charge("Hans", "Grub").roll(1, 3, 3, 6)
    needed = [table.needed(rule) for rule in ("melee.hit", "melee.parry", "wound.roll", "wound.armour")]
    assert needed == [["3+", "3+"], [], ["3+"], ["6+"]]


def test_no_trample_in_a_later_round_when_charged_or_on_a_rider():
    later = Stage(hans("combat-riding"), foe("Grub", 11.5), phase="melee")
    charged = Stage(hans("combat-riding"), foe("Grub", 15), side=1).charge("Grub", "Hans")
    at_a_rider = Stage(hans("combat-riding"), rival(16)).charge("Hans", "Kurt")
    for table in later, charged, at_a_rider:
        assert table.roll(1, 1).until("charges").rollers("melee.hit").count("Hans") == 1


@pytest.mark.parametrize(("enemy", "first"), [(foe("Grub", 11.5, i=6), "Hans"), (rival(i=6), "Kurt")])
def test_evade_strikes_first_against_those_on_foot_whatever_his_weapon(enemy, first):
    table = Stage(hans("evade", gear="great-weapon"), enemy, phase="melee").roll(1, 1)
    assert table.rollers("melee.hit")[0] == first


@pytest.mark.parametrize(
    ("initiative", "experience", "roll_off", "first"),
    [(2, 9, (), "Hans"), (4, 0, (), "Grub"), (3, 4, (), "Hans"), (3, 6, (), "Grub"), (3, 5, (1, 6), "Grub")],
)
def test_against_a_charger_initiative_decides_and_then_experience(initiative, experience, roll_off, first):
    table = Stage(hans("evade", experience=5), foe("Grub", 15, i=initiative, experience=experience), side=1)
    assert table.charge("Grub", "Hans").roll(*roll_off, 1, 1).rollers("melee.hit")[0] == first


def test_his_early_blows_go_only_at_those_on_foot():
    table = Stage(hans("evade"), rival(i=6), foe("Grub", 8.5), phase="melee").roll(4, 4, 6)
    assert table["Grub"].state is Fate.OUT


def test_a_running_dismount_ends_his_move_and_costs_his_shot():
    table = Stage(hans("running-dismount", 4, gear="bow"), foe("Grub", 22))
    table.do("running-dismount", "Hans", to=[20, 7])
    assert (table["Horse"].at, table["Horse"].drover) == (pytest.approx((12, 7)), table["Hans"].id)
    assert table.refuses("cavalry.running-dismount", "move", "Hans", to=[12, 4])
    assert table.refuses("cavalry.running-dismount", "shoot", "Hans", target="Grub")


def test_a_leap_into_contact_is_a_diving_charge_on_foot():
    table = Stage(hans("running-dismount", 6, **WARHORSE), foe("Grub", 15))
    table.do("leaping-charge", "Hans", [3], target="Grub").roll(3, 1, 4, 4, 1)
    assert (table.needed("melee.hit"), table.needed("wound.roll")) == (["3+", "4+"], ["3+", "4+"])
    assert (table.rolls("wound.armour"), table["Hans"].state) == ([], Fate.KNOCKED_DOWN)


def test_a_failed_leap_is_a_fall_and_no_charge():
    table = Stage(hans("running-dismount", 6), foe("Grub", 15))
    table.do("leaping-charge", "Hans", [4, 1, 1], target="Grub")
    assert table.needed("wound.roll") == ["5+"]
    assert table["Hans"].mount is None and not is_engaged(table.state, table["Hans"])


def test_a_leap_has_only_the_mounts_move_and_needs_courage():
    table = Stage(hans("running-dismount", 4), foe("Grub", 16), foe("Ghoul", 10, 10, skills="fear"))
    assert table.refuses("cavalry.running-dismount", "leaping-charge", "Hans", target="Grub")
    assert table.do("leaping-charge", "Hans", FAIL, target="Ghoul")["Hans"].at == (4, 7)


def test_he_rides_round_the_animal_that_he_lets_go_of():
    table = Stage(hans("running-dismount"), horse("Nag", 12, led_by="Hans"), foe("Grub", 15))
    table.do("leaping-charge", "Hans", [1], target="Grub")
    assert gap(table["Horse"].placed, table["Nag"].placed) >= 0


def test_after_a_vault_the_mount_may_run():
    table = Stage(*vaulter()).do("vault", "Hans", animal="Nag")
    assert table.move("Hans", 20, 7, run=True)["Hans"].at == (20, 7)


def test_what_he_has_walked_is_gone_from_the_mounts_move():
    table = Stage(*vaulter(y=11.5))
    table.move("Hans", 4, 9.5).do("vault", "Hans", animal="Nag")
    assert table.move("Hans", 20, 7, toward=True)["Hans"].at == pytest.approx((8, 7))


@pytest.mark.parametrize(
    "models", [vaulter(y=10.1), (man("Hans", 4, 9, skills="athletic-mount ride-mule"), horse("Nag", 4))]
)
def test_no_vault_from_beyond_two_inches_or_without_ride(models):
    assert Stage(*models).refuses("cavalry.athletic-mount", "vault", "Hans", animal="Nag")


def test_nor_through_a_wall():
    table = Stage(*vaulter(), terrain=[box("wall", 0, 8, 12, 8.5)])
    assert table.refuses("cavalry.athletic-mount", "vault", "Hans", animal="Nag")


@pytest.mark.parametrize(("run", "needs"), [(False, "5+"), (True, "6+")])
def test_only_a_horse_archers_shot_after_a_run_is_harder(run, needs):
    table = Stage(hans("horse-archer", 4, gear="bow"), foe("Grub", 20)).move("Hans", 10, 7, run=run)
    assert table.shoot("Hans", "Grub", 1).needed("shoot.hit") == [needs]


@pytest.mark.parametrize(
    ("skills", "gear", "rule"),
    [("", "bow", "shoot.who"), ("horse-archer", "crossbow", "weapon.move-or-fire")],
)
def test_others_do_not_shoot_after_a_run(skills, gear, rule):
    table = Stage(hans(skills, 4, gear=gear), foe("Grub", 20)).move("Hans", 10, 7, run=True)
    assert table.refuses(rule, "shoot", "Hans", target="Grub")


@pytest.mark.parametrize(
    ("arc", "skills", "x"), [("all-round", "", 4), ("front", "horse-archer", 4), ("front", "", 10.1)]
)
def test_a_rider_shoots_all_round_or_into_his_front_half(arc, skills, x):
    table = Stage(hans(skills, gear="bow"), foe("Grub", x, 12), options={"rider-arc": arc})
    assert table.shoot("Hans", "Grub", 1)["Hans"].has(Mark.SHOT)


def test_with_a_front_arc_he_does_not_shoot_behind():
    table = Stage(hans("", gear="bow"), foe("Grub", 9.9, 12), options={"rider-arc": "front"})
    assert table.refuses("cavalry.horse-archer", "shoot", "Hans", target="Grub")


@pytest.mark.parametrize(
    ("striker", "bonus"),
    [
        (hans("mounted-combat-master"), 1),
        (man("Hans", 10.5, skills="mounted-combat-master"), 0),
        (hans("strike-to-injure"), 0),
        (hans("mounted-combat-master", i=1, **WARHORSE), 0),
    ],
)
def test_only_a_mounted_masters_own_blow_adds_to_whoa_boy(striker, bonus):
    table = Stage(striker, rival(gear="axe shield"), phase="melee").roll(4, 4, 1, 1)
    assert [rolled.roll.bonus for rolled in table.rolls("whoa-boy.roll")] == [bonus]


def test_it_adds_to_a_criticals_two():
    table = Stage(hans("mounted-combat-master"), rival(), phase="melee").roll(4, 6, 6, 2, 1, 3)
    assert (table.rolls("whoa-boy.roll")[0].roll.bonus, table["Kurt"].state) == (3, Fate.OUT)
