import pytest

from game.rules.skirmish.charging import can_reach
from game.rules.skirmish.ground import opponents
from game.rules.skirmish.model import Mark
from tests.staging import FAIL, PASS, Stage, box, foe, house, man, rider

WALL = [box("wall", 11.75, 6, 12.25, 11)]


def fighting(table, name):
    return [enemy.name for enemy in opponents(table.state, table[name])]


@pytest.mark.parametrize(("x", "met"), [(13, ["Grub"]), (13.1, [])])
def test_a_charge_reaches_twice_the_move(x, met):
    assert fighting(Stage(man("Hans", 4), foe("Grub", x)).charge("Hans", "Grub"), "Hans") == met


def test_a_charge_pays_for_the_going():
    table = Stage(man("Hans", 4), foe("Grub", 11), terrain=[box("rough", 0, 0, 24, 14)]).charge(
        "Hans", "Grub"
    )
    assert (table["Hans"].at, table["Hans"].has(Mark.FAILED_CHARGE)) == ((6, 7), True)
    assert table.refuses("charge.failed", "move", "Hans", to=[7, 7])


def test_the_charger_picks_his_side_of_the_target():
    table = Stage(man("Hans", 6), foe("Grub", 11)).charge("Hans", "Grub", contact=[11, 0])
    assert table["Hans"].at == pytest.approx((11, 6), abs=0.02)


@pytest.mark.parametrize(("height", "met"), [(0.9, ["Grub"]), (1, [])])
def test_only_a_low_barrier_is_fought_across(height, met):
    table = Stage(man("Hans", 8), foe("Grub", 9.5), terrain=[box("wall", 8.5, 0, 9, 14, height=height)])
    assert fighting(table, "Hans") == met


def test_after_failing_to_find_an_unseen_enemy_he_may_move_and_shoot_but_not_charge():
    table = Stage(man("Hans", 10.5, gear="bow"), foe("Grub", 13.5), foe("Mok", 4), terrain=WALL)
    table.charge("Hans", "Grub", 4)
    assert table.refuses("charge.unseen", "charge", "Hans", target="Mok")
    assert table.move("Hans", 9, 7).shoot("Hans", "Mok", 1).needed("shoot.hit") == ["5+"]


def charge_past(guard, *others, **hans):
    return Stage(man("Hans", 6, **hans), foe("Grub", 14), guard, *others).charge("Hans", "Grub")


@pytest.mark.parametrize(
    "models",
    [
        [foe("Guard", 10, 10.1)],
        [foe("Guard", 14, 8.5)],
        [foe("Guard", 10, 9, state="knocked-down")],
        [foe("Guard", 10, 9, marks="fleeing")],
        [foe("Guard", 10, 9), man("Otto", 10, 10)],
    ],
    ids=["too far", "level with the target", "down", "fleeing", "engaged"],
)
def test_who_cannot_intercept(models):
    assert fighting(charge_past(*models), "Hans") == ["Grub"]


def test_interception_is_the_defenders_choice_and_for_one_model():
    table = charge_past(foe("Guard", 10, 9.9), foe("Other", 10, 5))
    assert (table.pending.side, len(table.pending.options)) == (1, 3)
    assert fighting(table.answer("Guard"), "Hans") == ["Guard"]
    assert (table["Hans"].has(Mark.CHARGED), table["Other"].at) == (True, (10, 5))
    assert fighting(charge_past(foe("Guard", 10, 9)).answer("nobody"), "Hans") == ["Grub"]


def test_it_takes_one_fear_test_to_intercept_a_horror():
    assert fighting(charge_past(foe("Guard", 10, 9), skills="fear").answer("Guard", *PASS), "Hans") == [
        "Guard"
    ]
    table = charge_past(foe("Guard", 10, 9), skills="fear").answer("Guard", *FAIL, *PASS)
    assert (fighting(table, "Hans"), table.rollers("nerve.fear")) == (["Grub"], ["Guard", "Grub"])


def test_a_horror_who_intercepts_makes_the_charger_test():
    table = charge_past(foe("Guard", 10, 9, skills="fear")).answer("Guard", *FAIL)
    assert table["Hans"].has(Mark.AFRAID)


def diver(x):
    return Stage(man("Hans", 10.5), foe("Grub", x), terrain=[house(7, 5, 11, 9)])


def test_a_dive_must_land_within_two_inches_of_the_target():
    assert diver(14.7).refuses("charge.diving", "charge", "Hans", target="Grub")


def test_a_dive_helps_for_one_round_only():
    table = diver(14).charge("Hans", "Grub", 1).roll(4, 1, 1).roll(4, 1)
    assert table.needed("melee.hit") == ["3+", "4+", "4+"]
    assert table.needed("wound.roll") == ["3+", "4+"]


def test_a_failed_dive_is_a_fall_and_no_charge():
    table = diver(14).charge("Hans", "Grub", 6, 1, 1)
    assert (table["Hans"].base.level, fighting(table, "Hans")) == (0, [])
    assert table["Hans"].has(Mark.FAILED_CHARGE)


def test_a_side_out_of_reach_is_refused_when_another_is_in_reach():
    stage = Stage(man("Al", 2), foe("Og", 10.5))
    assert stage.refuses("charge.declare", "charge", "Al", target="Og", contact=[14, 7])
    assert stage.charge("Al", "Og")["Al"].has(Mark.CHARGED)


def test_one_who_is_level_with_the_horses_head_can_intercept():
    stage = Stage(rider("Al", 2), foe("Og", 12), foe("Bo", 10.7, 9)).charge("Al", "Og")
    assert stage.pending.rule == "charge.intercept"


@pytest.mark.parametrize(
    "terrain", [[], [box("wall", 9, 6, 9.5, 11, height=0.5)], [box("rough", 9, 5, 12, 9)]]
)
@pytest.mark.parametrize("x", [11, 13, 14.9, 15.1])
def test_the_quick_test_of_reach_agrees_with_the_charge(x, terrain):
    table = Stage(man("Hans", 6), foe("Grub", x), terrain=terrain)
    said = can_reach(table.state, table["Hans"], table["Grub"])
    assert said == (fighting(table.charge("Hans", "Grub"), "Hans") == ["Grub"])
