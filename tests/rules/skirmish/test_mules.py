import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark, Where
from tests.staging import FAIL, PASS, Stage, foe, house, man, mounted_on, mule


def drover(*others, gear="axe", **keys):
    return Stage(man("Hans", 10, gear=gear), mule("Mule", 8.5, led_by="Hans"), *others, **keys)


def test_a_mule_bolts_on_two_dice():
    assert Stage(mule("Mule", 4, bolting=0), phase="movement").roll(3, 4)["Mule"].at == (11, 7)


def test_only_its_drover_tests_and_only_in_his_own_turn():
    table = drover(man("Kurt", 8.5, 8), phase="recovery").roll(*PASS).move("Hans", 13, 7)
    assert table.end_turn().until("shooting").rollers("mule.stubborn") == ["Hans"]


def test_he_may_borrow_the_leaders_leadership():
    table = drover(man("Chief", 10, 10, role="leader", ld=9), phase="recovery").roll(4, 5)
    assert table.move("Hans", 13, 7)["Hans"].at == (13, 7)


def test_on_a_failure_he_neither_moves_nor_charges_but_may_shoot():
    table = drover(foe("Grub", 15), gear="bow", phase="recovery").roll(*FAIL)
    assert table.refuses("mule.stubborn", "charge", "Hans", target="Grub")
    assert table.refuses("mule.stubborn", "move", "Hans", to=[12, 7])
    assert table.shoot("Hans", "Grub", 1)["Hans"].has(Mark.SHOT)


def test_or_he_drops_the_lead_and_goes_on():
    table = drover(phase="recovery").roll(*FAIL).until("movement").do("drop-lead", "Hans")
    assert table.move("Hans", 13, 7)["Mule"].at == (8.5, 7)


def test_a_rider_who_fails_can_only_get_down():
    table = Stage(mounted_on("mule", "Hans", 10), phase="recovery").roll(*FAIL)
    assert table.refuses("mule.stubborn", "move", "Hans", to=[12, 7])
    assert table.do("dismount", "Hans")["Hans"].mount is None


def test_a_loose_mule_wanders_one_die_with_no_test_though_a_man_touches_it():
    table = Stage(mule("Mule", 10), man("Hans", 8.5), phase="recovery").roll(0, 5)
    assert (table["Mule"].at, table["Mule"].bolting) == ((15, 7), None)
    assert {rolled.rule for rolled in table.rolls()} == {"mule.wander"}


def test_it_can_wander_off_the_table():
    assert Stage(mule("Mule", 22), phase="movement").roll(0, 6)["Mule"].where is Where.STRAYED


def test_it_does_not_wander_in_the_turn_in_which_it_stops_bolting():
    table = Stage(mule("Mule", 10, bolting=0), phase="recovery").roll(*PASS).until("shooting")
    assert table["Mule"].at == (10, 7)


@pytest.mark.parametrize(("x", "dice", "rule"), [(11.4, (1, 2), "mule.shy"), (11.6, (0, 3), "mule.wander")])
def test_it_shies_straight_away_from_a_melee_within_six_inches(x, dice, rule):
    table = Stage(man("Hans", 4), foe("Grub", 3), mule("Mule", x), phase="movement").roll(*dice)
    assert table["Mule"].at == pytest.approx((x + 3, 7))
    assert {"mule.shy", "mule.wander"} & table.fired == {rule}


def test_it_does_not_wander_from_the_rider_whom_it_threw():
    table = Stage(mounted_on("mule", "Hans", 10), foe("Grub", 16, gear="bow"), side=1)
    table.shoot("Grub", "Hans", 4, 4, 1, 3, 1, 4).end_turn().until("shooting")
    assert table["Steed"].at == (10, 7)


def test_stubbornness_does_not_stop_a_riders_flight():
    table = Stage(mounted_on("mule", "Hans", 10, 6, marks="fleeing"), phase="recovery").roll(*FAIL, 1, 1)
    assert table["Hans"].at == pytest.approx((10, 4))


def test_a_led_mule_neither_shies_nor_wanders():
    assert drover(foe("Grub", 11), phase="movement").until("shooting")["Mule"].at == (8.5, 7)


def test_a_mule_refuses_to_charge_but_follows_a_drover_who_does():
    table = drover(mounted_on("mule", "Kurt", 10, 10), foe("Grub", 15))
    assert table.refuses("mule.non-combatant", "charge", "Kurt", target="Grub")
    assert table.charge("Hans", "Grub")["Mule"].drover == table["Hans"].id


def test_its_rider_fights_and_it_does_not():
    table = Stage(mounted_on("mule", "Hans", 10), foe("Grub", 11.5), phase="melee").roll(1, 1)
    assert table.until("charges").rollers("melee.hit") == ["Hans", "Grub"]


def test_a_charge_sends_even_a_skilled_rider_to_whoa_boy():
    table = Stage(mounted_on("mule", "Hans", 10), foe("Grub", 15), side=1).charge("Grub", "Hans", 2)
    assert table["Hans"].state is Fate.REARED


@pytest.mark.parametrize("target", [mounted_on("mule", "Target", 4), mule("Target", 4)])
def test_a_charge_that_falls_short_frightens_no_mule(target):
    table = Stage(target, foe("Grub", 15), side=1).charge("Grub", "Target").until("shooting")
    assert (table["Target"].at, table.rolls()) == ((4, 7), [])


def test_a_charged_mule_bolts_out_of_its_drovers_hands_and_the_charge_fails():
    table = drover(foe("Grub", 8.5, 13), side=1).charge("Grub", "Mule", 1, 2)
    assert (table["Mule"].at, table["Mule"].drover) == (pytest.approx((8.5, 4)), None)
    assert table["Grub"].has(Mark.FAILED_CHARGE) and table["Grub"].at == pytest.approx((8.5, 9), abs=0.05)


def test_a_mule_that_has_bolted_from_a_charge_is_in_no_melee():
    table = Stage(mule("Mule", 10), foe("Grub", 16), foe("Snik", 10, 12, gear="bow"), side=1)
    assert table.charge("Grub", "Mule", 1, 2).shoot("Snik", "Mule", 1)["Snik"].has(Mark.SHOT)


def test_it_bolts_from_a_diving_charge_too():
    table = Stage(mule("Mule", 12), foe("Grub", 8), terrain=[house(5, 4, 9, 10)], side=1)
    table.charge("Grub", "Mule", 1, 2, 3)
    assert table["Mule"].bolting is not None and table["Grub"].has(Mark.FAILED_CHARGE)


def test_a_mule_that_is_down_cannot_bolt():
    table = Stage(mule("Mule", 10, state="stunned"), foe("Grub", 15), side=1).charge("Grub", "Mule")
    assert table["Grub"].has(Mark.CHARGED) and table["Mule"].at == (10, 7)


@pytest.mark.parametrize(("skill", "dice"), [("animosity", (*FAIL, 1, 6)), ("stupidity", (*FAIL, *FAIL, 1))])
def test_a_forced_move_does_not_drag_a_mule_that_has_dug_in(skill, dice):
    stage = Stage(man("Al", 6, skills=skill), mule("Mo", 4.49, led_by="Al"), foe("Og", 20), phase="recovery")
    assert (stage.roll(*dice)["Al"].at, stage["Mo"].at) == ((6, 7), (4.49, 7))
