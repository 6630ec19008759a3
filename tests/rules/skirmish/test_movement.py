import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark, Where
from tests.staging import Stage, box, foe, horse, house, man, rider

HEDGE = [box("hedge", 9, 3, 9.6, 11)]


def test_a_model_makes_one_move_a_turn():
    table = Stage(man("Hans", 8), foe("Grub", 14), phase="movement")
    assert table.move("Hans", 9, 7).refuses("move.walk", "move", "Hans", to=[10, 7])


@pytest.mark.parametrize("spot", [[10, 7.5], [8, 9.2], [8, 13.8]])
def test_no_base_ends_on_a_model_in_a_barrier_or_over_the_edge(spot):
    table = Stage(man("Hans", 8, m=8), man("Otto", 10), terrain=[box("fence", 5, 9, 11, 9.2)])
    assert table.refuses("move.walk", "move", "Hans", to=spot)


@pytest.mark.parametrize(
    ("enemy", "may_run"),
    [
        (foe("Grub", 19), False),
        (foe("Grub", 19.1), True),
        (foe("Grub", 15, state="knocked-down"), True),
        (foe("Grub", 15, marks="fleeing"), True),
        (foe("Grub", 15, marks="hidden"), True),
    ],
)
def test_only_a_threat_within_eight_inches_forbids_running(enemy, may_run):
    table = Stage(man("Hans", 10), enemy, terrain=[box("hedge", 13.5, 5, 14.1, 9)])
    if may_run:
        assert table.move("Hans", 2, 7, run=True)["Hans"].at == (2, 7)
    else:
        assert table.refuses("move.run", "move", "Hans", to=[2, 7], run=True)


def test_a_runner_may_cast_but_not_hide():
    table = Stage(man("Hans", 2, spells="luck-of-shemtek"), terrain=HEDGE).move("Hans", 8.4, 7, run=True)
    assert table.refuses("move.run", "hide", "Hans")
    assert table.cast("Hans", None, 3, 3)["Hans"].enchantments


@pytest.mark.parametrize(
    ("kind", "reach"), [("road", 4), ("hill", 4), ("wood", 2), ("rough", 2), ("water", 1)]
)
def test_the_going_sets_how_far_he_gets(kind, reach):
    table = Stage(man("Hans", 8), terrain=[box(kind, 0, 0, 24, 14)]).move("Hans", 20, 7, toward=True)
    assert table["Hans"].at == (8 + reach, 7)


def test_a_barrier_of_an_inch_is_not_free():
    table = Stage(man("Hans", 8), terrain=[box("wall", 9, 0, 9.5, 14, height=1)])
    assert table.refuses("move.walk", "move", "Hans", to=[11, 7])


def test_a_crawl_is_two_inches_and_not_for_the_stunned():
    table = Stage(man("Hans", 8, state="knocked-down"), man("Otto", 8, 3, state="stunned"))
    assert table.refuses("move.crawl", "move", "Hans", to=[10.1, 7])
    assert table.refuses("turn.recovery", "move", "Otto", to=[9, 3])


def test_one_who_stood_up_cannot_run_but_shoots_without_penalty():
    table = Stage(man("Hans", 4, gear="bow", state="knocked-down"), foe("Grub", 16), phase="recovery")
    assert table.refuses("turn.recovery", "move", "Hans", to=[6, 7], run=True)
    assert table.shoot("Hans", "Grub", 1).needed("shoot.hit") == ["4+"]


def test_only_the_active_side_recovers():
    table = Stage(man("Hans", 4), foe("Grub", 16, state="stunned"), phase="recovery").until("shooting")
    assert table["Grub"].state is Fate.STUNNED


def test_hiding_needs_cover_against_every_enemy():
    assert Stage(man("Hans", 4), terrain=HEDGE).refuses("move.hide", "hide", "Hans")
    assert Stage(man("Hans", 8.4), foe("Grub", 3), terrain=HEDGE).refuses("move.hide", "hide", "Hans")


@pytest.mark.parametrize(("verb", "dice"), [("shoot", (1,)), ("cast", (1, 1))])
def test_a_shot_or_a_spell_ends_hiding(verb, dice):
    hans = man("Hans", 8.4, gear="bow", spells="fires-of-uzhul", marks="hidden")
    table = Stage(hans, foe("Grub", 16), terrain=HEDGE).until("shooting")
    assert table["Hans"].has(Mark.HIDDEN)
    assert not table.do(verb, "Hans", dice, target="Grub")["Hans"].has(Mark.HIDDEN)


def test_one_who_is_seen_without_cover_is_found():
    table = Stage(man("Hans", 8.4, marks="hidden"), foe("Grub", 11, 12.5), terrain=HEDGE, side=1)
    assert table.until("movement")["Hans"].has(Mark.HIDDEN)
    assert not table.move("Grub", 7.5, 12.5)["Hans"].has(Mark.HIDDEN)


def test_a_failed_climb_up_ends_the_move_and_a_failed_climb_down_is_a_fall():
    table = Stage(man("Hans", 7.5), man("Otto", 11.75), terrain=[house(8, 4, 12, 10)])
    table.do("climb", "Hans", (4,), toward=[9, 7]).do("climb", "Otto", (4, 1, 4, 1), toward=[14, 7])
    assert table.refuses("move.walk", "move", "Hans", to=[6, 7])
    assert (table["Hans"].at, table["Hans"].wounds) == ((7.5, 7), 1)
    assert (table["Otto"].base.level, table["Otto"].state) == (0, Fate.KNOCKED_DOWN)


def test_a_climb_starts_from_contact_begins_the_move_and_is_not_for_animals():
    models = man("Hans", 6, 5), man("Otto", 7.5, 9), horse("Nag", 6, 9, led_by="Otto")
    table = Stage(*models, terrain=[house(8, 4, 12, 10)])
    assert table.refuses("move.climb", "climb", "Hans", toward=[9, 5])
    assert table.move("Hans", 7.5, 5).refuses("move.climb", "climb", "Hans", toward=[9, 5])
    assert table.refuses("move.climb", "climb", "Otto", toward=[9, 9])


@pytest.mark.parametrize(("height", "tests"), [(1.5, 0), (2, 1), (3.9, 1), (6, 3)])
def test_a_jump_down_takes_a_test_for_each_full_two_inches(height, tests):
    table = Stage(man("Hans", 11.75), terrain=[house(8, 4, 12, 10, height=height)])
    hans = table.do("jump-down", "Hans", (1,) * tests, toward=[14, 7])["Hans"]
    assert (hans.base.level, hans.spent) == (0, 0)


def test_nobody_jumps_down_more_than_six_inches_or_across_more_than_three():
    terrain = [house(8, 4, 12, 10, height=6.5), house(15.2, 4, 18, 10, height=6.5)]
    table = Stage(man("Hans", 11.75, m=6), terrain=terrain)
    assert table.refuses("move.jump-down", "jump-down", "Hans", toward=[14, 7])
    assert table.refuses("move.jump-gap", "jump-gap", "Hans", to=[15.6, 7])


def test_a_failed_jump_across_falls_into_the_gap_at_the_strength_of_the_drop():
    table = Stage(man("Hans", 11.5), terrain=[house(8, 4, 12, 10, height=5), house(14, 4, 18, 10, height=5)])
    table.do("jump-gap", "Hans", (4, 3, 1, 1, 1), to=[14.5, 7])
    assert (table["Hans"].at, table["Hans"].base.level) == ((13, 7), 0)
    assert table.needed("wound.roll") == ["2+"] * 3


def test_a_rider_leaves_with_his_mount_if_he_reaches_the_edge():
    table = Stage(rider("Hans", 6), man("Otto", 6, 9))
    assert table.refuses("move.walk", "move", "Otto", to=[0, 9], leave=True)
    table.move("Hans", 0, 7, leave=True)
    assert (table["Hans"].where, table["Horse"].where) == (Where.LEFT, Where.LEFT)


def test_heavy_armour_and_shield_slow_only_a_man_on_foot_with_both():
    models = man("Hans", 4, 3, gear="heavy-armour"), rider("Otto", 4, gear="heavy-armour shield")
    table = Stage(*models).move("Hans", 8, 3).move("Otto", 12, 7)
    assert "gear.burden" not in table.fired


def test_nobody_hides_behind_a_friend_with_the_hedge_at_his_back():
    stage = Stage(man("Al", 4), man("Bo", 6, 7.5), foe("Og", 16), terrain=[box("hedge", 2.8, 2, 3.4, 12)])
    assert stage.refuses("move.hide", "hide", "Al")
