import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import touching
from game.rules.skirmish.model import Where
from game.rules.skirmish.routing import losses
from game.table.bases import gap
from tests.staging import FAIL, PASS, Stage, box, foe, horse, man, rider


def drover(*others, hans=None, **keys):
    return Stage(hans or man("Hans", 8), horse("Nag", 6.5, led_by="Hans"), *others, **keys)


def bolting(*others, **keys):
    return Stage(horse("Nag", 4, bolting=0), *others, phase="movement", **keys)


def test_a_scatter_die_sends_it_any_way():
    table = Stage(horse("Nag", 12), phase="recovery").roll(*FAIL, 143, 1, 2, 2)
    assert table["Nag"].at == pytest.approx((8.007, 10.009), abs=0.01)


@pytest.mark.parametrize(
    ("hour", "at"), [((6, 6), (12, 10)), ((3, 3), (12, 4)), ((1, 2), (9, 7)), ((4, 5), (15, 7))]
)
def test_on_the_clock_twelve_is_its_facing(hour, at):
    table = Stage(horse("Nag", 12, facing=90), phase="recovery", options={"bolt-direction": "clock"})
    assert table.roll(*FAIL, *hour, 1, 1, 1)["Nag"].at == pytest.approx(at)


def test_a_bolting_mount_clears_low_barriers_and_pays_for_bad_going():
    terrain = [box("hedge", 6, 0, 6.6, 14), box("rough", 8, 0, 24, 14)]
    assert bolting(terrain=terrain).roll(4, 4, 4)["Nag"].at == pytest.approx((12, 7))


def test_it_veers_along_a_wall_and_keeps_its_heading():
    table = bolting(terrain=[box("wall", 8, 5, 8.5, 8)]).roll(4, 4, 4)
    x, y = table["Nag"].at
    assert x > 12 and y != 7
    assert table.roll(*FAIL, 1, 1, 1)["Nag"].at == pytest.approx((x + 3, y), abs=0.01)


def test_it_goes_round_models_and_hurts_nobody():
    table = bolting(foe("Grub", 8)).roll(4, 4, 4)
    assert table["Nag"].at[0] > 12
    assert (table["Grub"].at, table["Grub"].wounds) == ((8, 7), 1)


def test_it_is_gone_once_off_the_table():
    assert Stage(horse("Nag", 20, bolting=0), phase="movement").roll(2, 2, 1)["Nag"].where is Where.STRAYED


@pytest.mark.parametrize(("rule", "heading"), [("bolt.stop", 0), ("unled.test", None)])
def test_it_tests_its_own_leadership_in_its_owners_turn_only(rule, heading):
    captain = man("Captain", 8, 4, role="leader", ld=10)
    table = Stage(horse("Nag", 8, bolting=heading), captain, side=1, phase="recovery").end_turn()
    table.roll(2, 3).until("shooting")
    assert table.needed(rule) == ["5 or less"]
    assert (table["Nag"].at, table["Nag"].bolting) == ((8, 7), None)


def test_a_led_animal_takes_no_test_and_stays_in_contact_through_a_run():
    table = drover(phase="recovery").move("Hans", 12, 11, via=[[12, 7]], run=True)
    assert touching(table.state, table["Hans"]) == [table["Nag"]]
    assert table["Nag"].at == pytest.approx((12, 9.5), abs=0.05)


def test_a_drover_charges_and_fights_as_usual():
    table = drover(foe("Grub", 16)).charge("Hans", "Grub", 4, 4, 5)
    assert table["Grub"].where is Where.OUT
    assert touching(table.state, table["Hans"]) == [table["Nag"]]


def test_a_move_is_legal_only_if_the_animal_finds_room():
    pen = [(10, 6.2, 11.6, 6.3), (10, 7.7, 11.6, 7.8), (10, 6.3, 10.1, 7.7), (11.5, 6.3, 11.6, 7.7)]
    table = drover(terrain=[box("fence", *each) for each in pen])
    assert table.refuses("lead.one", "move", "Hans", to=[10.8, 7])
    assert table.do("drop-lead", "Hans").move("Hans", 10.8, 7)["Nag"].at == (6.5, 7)


@pytest.mark.parametrize("taker", [man("Hans", 8), rider("Hans", 8), foe("Hans", 8)])
def test_any_standing_warrior_takes_the_lead_by_ending_a_move_in_contact(taker):
    table = Stage(taker, horse("Nag", 12, facing=90), side=taker.get("side", 0), phase="movement")
    table.move("Hans", 10.5 if "mount" in taker else 11, 7)
    assert table["Nag"].drover == table["Hans"].id


def test_a_crawler_and_an_animal_take_no_lead():
    table = Stage(man("Hans", 10, state="knocked-down"), horse("Nag", 12, facing=90), phase="movement")
    assert table.move("Hans", 11, 7)["Nag"].drover is None
    table = bolting(horse("Other", 9, 8)).roll(1, 2, 2)
    assert touching(table.state, table["Nag"]) == [table["Other"]]
    assert table["Other"].drover is None


def test_taking_the_lead_stops_a_bolt():
    table = Stage(foe("Grub", 8), horse("Nag", 12, bolting=90), side=1).do("take-lead", "Grub", animal="Nag")
    assert table.end_turn().until("shooting")["Nag"].at == (12, 7)


def test_he_leads_only_one_and_never_anothers():
    table = drover(horse("Other", 12, facing=90), man("Otto", 5, 9), phase="movement")
    assert table.refuses("lead.one", "take-lead", "Otto", animal="Nag")
    assert table.move("Hans", 11, 7)["Other"].drover is None


def test_a_drover_goes_no_faster_than_his_animal():
    table = Stage(rider("Hans", 4), horse("Pig", 4, 8, animal="war-boar", led_by="Hans"))
    assert table.refuses("move.walk", "move", "Hans", to=[11.1, 7])
    assert table.move("Hans", 11, 7)["Hans"].at == (11, 7)


def test_a_rider_cannot_leap_what_his_led_animal_cannot():
    wall = box("wall", 8, 0, 8.5, 14, height=1.5)
    table = Stage(rider("Hans", 4), horse("Nag", 4, 8, led_by="Hans"), terrain=[wall])
    assert table.refuses("move.walk", "move", "Hans", to=[11, 7])


@pytest.mark.parametrize("injury", [1, 3, 5])
def test_a_drover_who_is_shot_down_drops_the_lead(injury):
    table = drover(foe("Grub", 14, gear="bow"), side=1).shoot("Grub", "Hans", 4, 4, injury)
    assert table["Nag"].drover is None


def test_a_drover_who_flees_drops_the_lead():
    table = drover(foe("Wiz", 8, 2, spells="dread-of-aramar"), side=1).cast("Wiz", "Hans", 6, 6, *FAIL, 1, 2)
    assert (table["Hans"].at, table["Nag"].at, table["Nag"].drover) == ((8, 10), (6.5, 7), None)


@pytest.mark.parametrize("answer", ["take", "leave"])
def test_whoever_puts_a_drover_out_may_take_over(answer):
    table = drover(foe("Grub", 14), side=1).charge("Grub", "Hans", 4, 4, 5).answer(answer)
    taken = answer == "take"
    assert table["Nag"].drover == (table["Grub"].id if taken else None)
    assert (gap(table["Nag"].base, table["Grub"].base) < 0.02) == taken


def test_an_unled_mount_takes_no_orders():
    table = Stage(horse("Nag", 8), phase="recovery").roll(*PASS)
    assert table.refuses("unled.test", "move", "Nag", to=[10, 7])


def test_it_is_shot_on_its_own_profile():
    table = Stage(man("Hans", 6, gear="bow"), horse("Pig", 12, animal="war-boar", side=1))
    table.shoot("Hans", "Pig", 4, 5, 1)
    assert (table.needed("wound.roll"), table["Pig"].state) == (["5+"], Fate.KNOCKED_DOWN)


def test_it_can_be_charged_but_never_strikes_back_or_holds_anyone():
    table = Stage(man("Hans", 6), horse("Steed", 12, animal="warhorse", side=1))
    table.charge("Hans", "Steed", 4, 1, *PASS).move("Hans", 7, 7)
    assert table.rollers("melee.hit") == ["Hans"]
    assert table["Hans"].at == (7, 7)


def test_charging_it_is_a_melee_for_shooting_and_hiding():
    models = man("Hans", 6, gear="bow"), man("Piet", 12, 2, gear="bow"), horse("Nag", 12, side=1)
    table = Stage(*models).charge("Hans", "Nag")
    assert table.refuses("move.hide", "hide", "Hans")
    assert table.refuses("shoot.who", "shoot", "Hans", target="Nag")
    assert table.refuses("shoot.target", "shoot", "Piet", target="Nag")


def test_it_is_no_enemy_for_running_contact_or_the_closest_target():
    models = man("Hans", 4), man("Piet", 8, 8, gear="bow"), horse("Nag", 8, side=1), foe("Grub", 20, 10)
    table = Stage(*models).move("Hans", 4, 1, run=True).shoot("Piet", "Grub", 1)
    assert table["Hans"].at == (4, 1)
    assert table.rollers("shoot.hit") == ["Piet"]


def test_mounts_count_for_neither_losses_nor_size():
    table = Stage(rider("Hans", 4), man("Otto"), horse("Nag", 8), {"name": "Dead", "animal": "warhorse"})
    assert losses(table.until("movement").state, 0) == (1, 2)
