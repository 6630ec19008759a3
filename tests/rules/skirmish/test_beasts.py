import pytest

from game.rules.common.profile import Profile
from game.rules.skirmish import catalogue
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark
from game.rules.skirmish.standing import causes_fear, fighter
from game.rules.skirmish.wounds import save_needed
from tests.staging import FAIL, PASS, Stage, foe, horse, house, man, mounted_on, rider


def snik(x=10, **more):
    return mounted_on("giant-spider", "Snik", x, people="goblin", **more)


def on_a_roof(*others, height=2, roofs=(), **more):
    table = Stage(snik(4.99, **more), *others, terrain=[house(6, 4, 10, 10, height=height), *roofs])
    return table.do("climb", "Snik", toward=[8, 7])


def hound(x=10, skills="", **more):
    return man("Fang", x, gear="", species="wardog", skills=skills, **more)


@pytest.mark.parametrize(
    ("species", "profile", "cost", "rarity", "save"),
    [
        ("war-boar", "7 3 0 3 4 1 3 1 3", 90, 11, 5),
        ("giant-wolf", "9 3 0 3 3 1 4 1 4", 85, 10, 6),
        ("giant-spider", "7 3 0 3 3 1 4 1 4", 100, 11, 6),
        ("mule", "6 2 0 3 3 1 2 0 4", 30, 7, 6),
        ("riding-horse", "8 1 0 3 3 1 3 0 5", 40, 8, 6),
        ("warhorse", "8 3 0 3 3 1 3 1 5", 80, 11, 6),
        ("elven-steed", "9 3 0 3 3 1 4 1 5", 90, 10, 6),
        ("nightmare", "8 2 0 3 3 1 2 1 5", 95, 11, 6),
        ("chaos-steed", "8 3 0 4 3 1 3 1 5", 90, 11, 6),
        ("cold-one", "7 3 0 4 4 1 3 1 3", 100, 11, 5),
    ],
)
def test_the_bestiary(species, profile, cost, rarity, save):
    table, entry = Stage(mounted_on(species, "Hans", 10)), catalogue.mounts()[species]
    assert (table["Steed"].profile, entry.cost, entry.rarity) == (Profile.parse(profile), cost, rarity)
    assert save_needed(fighter(table.state, table["Hans"])) == save


@pytest.mark.parametrize("species", ["elven-steed", "chaos-steed"])
def test_steeds_are_battle_schooled(species):
    table = Stage(mounted_on(species, "Hans", 10, skills=""), foe("Grub", 11.5), phase="melee")
    assert table.roll(*FAIL, *PASS)["Hans"].state is Fate.UNHARMED


@pytest.mark.parametrize(("skills", "needs"), [("", "3+"), ("undead", "4+")])
def test_a_spiders_poison_wounds_the_living_as_s4_and_leaves_the_save(skills, needs):
    table = Stage(snik(), foe("Grub", 11.5, gear="light-armour", skills=skills), phase="melee")
    table.roll(4, 4, 6, 4, 1)
    assert (table.needed("wound.roll"), table.needed("wound.armour")) == ([needs, "4+"], ["6+"])


def test_a_spider_goes_up_and_down_walls_with_no_test_at_the_cost_of_their_height():
    table = on_a_roof(height=3)
    assert (table["Snik"].placed.level, table["Snik"].spent) == (3, pytest.approx(3 / 7))
    assert table.do("climb", "Snik", toward=[2, 7])["Snik"].placed.level == 0
    assert table.rolls() == []


def test_it_jumps_down_two_inches_at_most():
    assert on_a_roof(height=2.5).refuses("beast.spider-jump", "jump-down", "Snik", toward=[2, 7])


@pytest.mark.parametrize(("dice", "state"), [((3,), Fate.UNHARMED), ((4, 1), Fate.REARED)])
def test_its_rider_tests_once_and_rolls_on_whoa_boy_if_he_fails(dice, state):
    table = on_a_roof().do("jump-down", "Snik", dice, toward=[2, 7])
    assert (table["Snik"].placed.level, table["Snik"].state) == (0, state)


def test_it_jumps_across_two_inches_at_most():
    table = on_a_roof(roofs=[house(12.5, 4, 17, 10, height=2)]).end_turn().move("Snik", 9, 7)
    assert table.refuses("beast.spider-jump", "jump-gap", "Snik", to=[13.6, 7])


@pytest.mark.parametrize("enemy", [foe("Grub", 8, 1.5), foe("Grub", 13)], ids=["down", "across"])
def test_a_jump_at_an_enemy_is_a_diving_charge_for_the_rider(enemy):
    table = on_a_roof(enemy, roofs=[house(11, 5, 17, 10, height=2)]).charge("Snik", "Grub", 3)
    assert table.roll(1, 1).needed("melee.hit") == ["4+", "3+"]


def test_a_bad_landing_fails_the_charge():
    table = on_a_roof(foe("Grub", 8, 1.5)).charge("Snik", "Grub", 4, 1)
    assert table["Snik"].has(Mark.FAILED_CHARGE) and table.rolls("move.fall") == []


def test_a_running_dismount_adds_no_height():
    table = on_a_roof(foe("Grub", 3), skills="ride running-dismount")
    assert table.refuses("beast.spider-jump", "leaping-charge", "Snik", target="Grub")


def test_a_rider_thrown_on_a_roof_lands_on_it():
    table = on_a_roof(foe("Grub", 2, gear="bow")).shoot("Grub", "Snik", 6, 4, 1, 3, 1, 4)
    assert (table["Snik"].state, table["Snik"].placed.level) == (Fate.STUNNED, 2)


def test_a_nightmare_charges_as_usual_but_cannot_run_even_when_led():
    led = man("Dreg", 4, 12), horse("Shade", 2.5, 12, animal="nightmare", led_by="Dreg")
    table = Stage(
        mounted_on("nightmare", "Hans", 2),
        mounted_on("nightmare", "Kurt", 2, 2, **{"mount-name": "Bones"}),
        *led,
        foe("Grub", 19),
    )
    assert table.charge("Hans", "Grub")["Hans"].has(Mark.CHARGED)
    for name, y in ("Kurt", 2), ("Dreg", 12):
        assert table.refuses("beast.unliving", "move", name, to=[8, y], run=True)


def test_left_alone_it_stands_with_no_test():
    table = Stage(horse("Shade", 10, animal="nightmare"), phase="recovery").until("shooting")
    assert (table["Shade"].at, table.rolls()) == ((10, 7), [])


def test_it_ignores_poison():
    table = Stage(snik(), horse("Shade", 16, animal="nightmare", side=1)).charge("Snik", "Shade")
    assert table.roll(4, 1).needed("wound.roll") == ["4+"]


def test_its_rider_is_still_thrown_but_it_never_bolts_and_undeath_softens_his_fall():
    table = Stage(
        mounted_on("nightmare", "Hans", 10, skills="ride undead"), foe("Grub", 16, gear="bow"), side=1
    )
    table.shoot("Grub", "Hans", 4, 4, 1, 3, 1)
    assert (table["Hans"].state, table["Steed"].at) == (Fate.KNOCKED_DOWN, (10, 7))


def test_it_causes_no_fear_and_lends_no_immunity():
    table = Stage(mounted_on("nightmare", "Hans", 10), foe("Ghoul", 16, skills="fear"))
    assert not causes_fear(table["Hans"])
    assert table.charge("Hans", "Ghoul", *FAIL)["Hans"].has(Mark.DAUNTED)


def test_a_cold_one_causes_fear_ridden_or_not():
    table = Stage(mounted_on("cold-one", "Vael", 10), horse("Fang", 4, animal="cold-one"))
    assert causes_fear(table["Vael"]) and causes_fear(table["Fang"])


@pytest.mark.parametrize(("skills", "stupid"), [("animal-handling-cold-one", False), ("", True)])
def test_it_tests_on_its_riders_leadership_or_a_handlers(skills, stupid):
    table = Stage(mounted_on("cold-one", "Vael", 10), man("Sarn", 6, ld=8, skills=skills), phase="recovery")
    assert table.roll(4, 4)["Vael"].has(Mark.STUPEFIED) is stupid


def test_a_loose_one_tests_only_to_stand():
    table = Stage(horse("Fang", 10, animal="cold-one"), phase="recovery").roll(*PASS).until("shooting")
    assert [rolled.rule for rolled in table.rolls()] == ["unled.test"]


def test_a_failure_holds_for_rider_and_mount():
    table = Stage(mounted_on("cold-one", "Vael", 10), foe("Grub", 11.5), phase="recovery").roll(*FAIL, 1)
    assert table.until("charges").rollers("melee.hit") == ["Grub"]


def test_an_attack_animal_fights_with_no_penalty_for_being_unarmed():
    table = Stage(hound(a=2), foe("Grub", 11), phase="melee").roll(4, 1, 4, 6)
    assert (table.needed("wound.roll"), table["Grub"].state) == (["4+"], Fate.OUT)


def test_it_never_rides_leads_or_climbs():
    table = Stage(hound(), horse("Mule", 8.5, animal="mule", side=1), terrain=[house(10.51, 4, 14, 10)])
    assert table.refuses("beast.who-rides", "mount", "Fang", animal="Mule")
    assert table.refuses("lead.one", "take-lead", "Fang", animal="Mule")
    assert table.refuses("move.climb", "climb", "Fang", toward=[12, 7])


def test_a_dire_wolf_has_two_attacks_on_the_charge():
    table = Stage(hound(skills="dire-wolf"), foe("Grub", 15)).charge("Fang", "Grub").roll(1, 1, 1, 1, 1)
    assert [len(rolled.faces) for rolled in table.rolls()] == [2, 1, 1, 1]


def test_nothing_worsens_a_beasthounds_save():
    table = Stage(hound(skills="scaly-hide", i=1), foe("Grub", 11, s=6), phase="melee").roll(4, 2, 6)
    assert table.needed("wound.armour") == ["6+"]


def test_a_hired_swords_mount_is_beside_the_limit_of_two():
    roles = {"Hans": "hero", "Kurt": "hero", "Lance": "hired-sword"}
    riders = [
        rider(name, 4, 2 + 3 * row, role=role, **{"mount-name": ""})
        for row, (name, role) in enumerate(roles.items())
    ]
    table = Stage(*riders, dense=True).until("movement")
    assert all(table[name].mount for name in roles)


def test_the_revised_preset_changes_mounting_shooting_and_whoa_boy():
    hans = man("Hans", 10, gear="bow"), horse("Nag", 8.5, led_by="Hans")
    table = Stage(*hans, rider("Kurt", 18, side=1, w=2), options={"preset": "revised"})
    table.do("mount", "Hans", animal="Nag").shoot("Hans", "Kurt", 4, 4, 1)
    assert (table.needed("shoot.hit"), table["Kurt"].wounds, table.rolls("whoa-boy.roll")) == (["4+"], 1, [])
