import pytest

from game.files.errors import BadInput
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import touching
from game.rules.skirmish.model import Where
from game.table.bases import gap
from tests.staging import BOAR, FAIL, HORSE, PASS, WARHORSE, Stage, box, foe, horse, man, rider

HALF_MOVE = {"mounting": "half-move"}
RUIN = [box("building", 12, 3, 20, 11)]


def by_his_horse(*others, gear="bow", **keys):
    hans = man("Hans", 8, 6, gear, spells="luck-of-shemtek")
    return Stage(hans, horse("Horse", 8, led_by="Hans"), *others, phase="movement", **keys)


def test_a_rider_has_his_mounts_movement():
    table = Stage(rider("Hans", 2), phase="movement")
    assert table.refuses("move.walk", "move", "Hans", to=[10.1, 7])
    assert table.refuses("move.run", "move", "Hans", to=[18.1, 7], run=True)
    assert table.move("Hans", 18, 7, run=True)["Hans"].at == (18, 7)


def test_a_rider_has_his_own_toughness_wounds_and_leadership():
    table = Stage(man("Hans", 6, gear="bow"), foe("Grub", 12, t=2, w=2, ld=9, **BOAR), phase="shooting")
    table.shoot("Hans", "Grub", 4, 1, *PASS)
    assert (table.needed("wound.roll"), table.needed("mount.control")) == (["3+"], ["9 or less"])
    assert table["Grub"].wounds == 2


@pytest.mark.parametrize(("turned", "facing"), [(None, 90), (200, 200)])
def test_a_mount_faces_its_last_direction_unless_it_is_turned(turned, facing):
    table = Stage(rider("Hans", 8), phase="movement").move("Hans", 11, 10, via=[[11, 7]], facing=turned)
    assert table["Hans"].base.facing == facing


@pytest.mark.parametrize("getting", ["on", "off"])
def test_changing_seat_takes_the_move_the_shot_and_the_spell(getting):
    if getting == "on":
        table = by_his_horse(foe("Grub", 20)).do("mount", "Hans", animal="Horse")
    else:
        hans = rider("Hans", 8, gear="bow", spells="luck-of-shemtek")
        table = Stage(hans, foe("Grub", 20), phase="movement").do("dismount", "Hans")
    assert (table["Hans"].mount is not None) == (getting == "on")
    assert table.refuses("mount.mounting", "move", "Hans", to=[9, 4])
    assert table.refuses("mount.mounting", "move", "Hans", to=[9, 4], run=True)
    assert table.refuses("mount.mounting", "shoot", "Hans", target="Grub")
    assert table.refuses("mount.mounting", "cast", "Hans")


def test_one_who_has_moved_cannot_change_seat():
    assert by_his_horse().move("Hans", 9, 6).refuses("mount.mounting", "mount", "Hans", animal="Horse")
    table = Stage(rider("Hans", 8), phase="movement").move("Hans", 9, 7)
    assert table.refuses("mount.mounting", "dismount", "Hans")


def test_one_who_has_changed_seat_cannot_charge():
    table = Stage(rider("Hans", 8, marks="changed-seat"), foe("Grub", 14))
    assert table.refuses("mount.mounting", "charge", "Hans", target="Grub")


def test_half_move_mounting_leaves_half_the_mounts_move_and_a_shot():
    table = by_his_horse(foe("Grub", 20), options=HALF_MOVE).do("mount", "Hans", animal="Horse")
    assert table.refuses("mount.mounting", "move", "Hans", to=[12, 7], run=True)
    assert table.refuses("move.walk", "move", "Hans", to=[12.1, 7])
    assert table.refuses("mount.mounting", "dismount", "Hans")
    table.move("Hans", 12, 7).shoot("Hans", "Grub", 1)
    assert table.needed("shoot.hit") == ["5+"]


def test_half_move_dismounting_may_follow_half_a_move_and_no_more():
    def after_riding_to(x):
        return Stage(rider("Hans", 8), phase="movement", options=HALF_MOVE).move("Hans", x, 7)

    assert after_riding_to(12).do("dismount", "Hans")["Hans"].mount is None
    assert after_riding_to(12.5).refuses("mount.mounting", "dismount", "Hans")


@pytest.mark.parametrize(("toward", "at"), [([8, 0], (8, 6)), ([8, 14], (8, 8)), ([0, 7], (6.5, 7))])
def test_he_steps_down_where_he_likes_and_holds_the_lead(toward, at):
    table = Stage(rider("Hans", 8), phase="movement").do("dismount", "Hans", toward=toward)
    assert table["Hans"].at == pytest.approx(at, abs=0.02)
    assert (table["Horse"].at, table["Horse"].drover) == ((8, 7), table["Hans"].id)


def test_a_rider_who_is_hemmed_in_takes_the_nearest_free_spot():
    fences = [(6.8, 6.3, 9.2, 6.4), (6.8, 7.6, 9.2, 7.7), (6.8, 6.4, 6.9, 7.6), (9.1, 6.4, 9.2, 7.6)]
    table = Stage(rider("Hans", 8), phase="movement", terrain=[box("fence", *each) for each in fences])
    table.do("dismount", "Hans")
    assert 0.1 < gap(table["Hans"].base, table["Horse"].base) < 0.3
    assert table["Horse"].drover is None


def test_he_must_touch_a_mount_that_nobody_else_holds():
    apart = Stage(man("Hans", 8, 5), horse("Horse", 8), phase="movement")
    assert apart.refuses("mount.mounting", "mount", "Hans", animal="Horse")
    assert by_his_horse(man("Otto", 8, 8)).refuses("mount.mounting", "mount", "Otto", animal="Horse")


def test_he_may_take_an_enemys_horse_unless_an_enemy_touches_it():
    models = man("Hans", 8, 6), horse("Horse", 8, side=1)
    assert Stage(*models, phase="movement").do("mount", "Hans", animal="Horse")["Hans"].mount
    guarded = Stage(*models, foe("Grub", 8, 8), phase="movement")
    assert guarded.refuses("charge.declare", "mount", "Hans", animal="Horse")


def test_nobody_dismounts_in_melee():
    assert Stage(rider("Hans", 8), foe("Grub", 9.5), phase="movement").refuses(
        "melee.leave", "dismount", "Hans"
    )


def test_a_rider_neither_rides_nor_charges_indoors():
    table = Stage(rider("Hans", 8), foe("Grub", 16), terrain=RUIN)
    assert table.refuses("mount.indoors", "charge", "Hans", target="Grub")
    assert table.refuses("mount.indoors", "move", "Hans", to=[14, 7])


def test_ride_indoors_lets_him_in():
    keys = {"terrain": RUIN, "options": {"ride-indoors": True}}
    assert Stage(rider("Hans", 8), **keys).move("Hans", 14, 7)["Hans"].at == (14, 7)
    table = Stage(rider("Hans", 8), foe("Grub", 16), **keys).charge("Hans", "Grub")
    assert touching(table.state, table["Hans"]) == [table["Grub"]]


def test_he_may_step_down_indoors_but_not_mount_there():
    table = Stage(rider("Hans", 11), terrain=RUIN).do("dismount", "Hans", toward=[20, 7])
    assert table["Hans"].at == pytest.approx((12.5, 7), abs=0.02)
    inside = Stage(man("Hans", 15, 6), horse("Horse", 15, led_by="Hans"), terrain=RUIN)
    assert inside.refuses("mount.indoors", "mount", "Hans", animal="Horse")


@pytest.mark.parametrize(("dense", "mounted"), [(True, 2), (False, 4)])
def test_only_a_dense_table_limits_mounts(dense, mounted):
    riders = [man(f"Rider {n}", 8, 2 * n, mount="riding-horse") for n in range(1, 5)]
    table = Stage(*riders, dense=dense).until("movement")
    assert sum(model.mount is not None for model in table.state.warriors(0)) == mounted


@pytest.mark.parametrize(
    ("mount", "gear", "save"),
    [
        ("riding-horse", "", "6+"),
        ("riding-horse", "light-armour shield", "4+"),
        ("warhorse", "barding", "5+"),
        ("warhorse", "barding heavy-armour shield", "2+"),
        ("war-boar", "", "5+"),
        ("war-boar", "light-armour", "4+"),
    ],
)
def test_a_mount_improves_the_save(mount, gear, save):
    grub = foe("Grub", 12, gear=gear, mount=mount, skills="ride")
    table = Stage(man("Hans", 6, gear="bow"), grub).shoot("Hans", "Grub", 4, 4, 6)
    assert table.needed("wound.armour") == [save]


def test_barding_costs_a_warhorse_an_inch_and_fits_no_other_mount():
    table = Stage(rider("Hans", 2, gear="barding", **WARHORSE))
    assert table.refuses("move.walk", "move", "Hans", to=[9.1, 7])
    assert table.move("Hans", 9, 7)["Hans"].at == (9, 7)
    with pytest.raises(BadInput, match="riding horse cannot wear barding"):
        Stage(rider("Hans", 2, gear="barding"))


@pytest.mark.parametrize(("height", "leaps"), [(2, True), (2.1, False)])
def test_a_rider_leaps_two_inches_for_free(height, leaps):
    table = Stage(rider("Hans", 8), terrain=[box("wall", 11, 0, 12, 14, height=height)])
    if leaps:
        assert table.move("Hans", 16, 7)["Hans"].spent == 1
    else:
        assert table.refuses("move.walk", "move", "Hans", to=[16, 7])


def test_a_rider_never_leaps_a_model():
    table = Stage(rider("Hans", 8), man("Otto", 12, state="stunned"), phase="movement")
    assert table.refuses("move.walk", "move", "Hans", to=[16, 7])


def test_a_rider_neither_hides_nor_climbs():
    table = Stage(rider("Hans", 10), terrain=[box("wall", 11, 0, 13, 14)])
    assert table.refuses("mount.leap", "hide", "Hans")
    assert table.refuses("mount.leap", "climb", "Hans", toward=[12, 7])


@pytest.mark.parametrize(("large", "needed"), [(False, "4+"), (True, "3+")])
def test_a_rider_may_be_picked_out_and_is_large_only_by_the_option(large, needed):
    models = man("Hans", 4, gear="bow"), foe("Near", 8, 3), foe("Far", 14, skills="ride", **BOAR)
    table = Stage(*models, options={"mounts-are-large": large}).shoot("Hans", "Far", 1)
    assert table.needed("shoot.hit") == [needed]


@pytest.mark.parametrize(
    ("people", "animal", "allowed"),
    [
        ("human", "riding-horse", True),
        ("human", "warhorse", True),
        ("human", "war-boar", False),
        ("orc", "war-boar", True),
        ("orc", "warhorse", False),
        ("goblin", "war-boar", False),
    ],
)
def test_a_mount_carries_only_its_own_people(people, animal, allowed):
    table = Stage(man("Hans", 8, 6, people=people), horse("Beast", 8, animal=animal))
    if allowed:
        assert table.do("mount", "Hans", animal="Beast")["Beast"].where is Where.RIDDEN
    else:
        assert table.refuses("beast.who-rides", "mount", "Hans", animal="Beast")


def shot_at(hans, *others):
    return Stage(hans, foe("Grub", 15, gear="bow repeater-crossbow"), *others, side=1, phase="shooting")


@pytest.mark.parametrize(
    ("skills", "mount", "tests"),
    [("ride", HORSE, 0), ("ride-warhorse", WARHORSE, 0), ("ride-riding-horse", WARHORSE, 1), ("", HORSE, 1)],
)
def test_ride_covers_one_species(skills, mount, tests):
    table = shot_at(rider("Hans", 8, skills=skills, **mount)).shoot("Grub", "Hans", 4, 1, *PASS * tests)
    assert len(table.rolls("mount.control")) == tests
    assert table["Hans"].state is Fate.UNHARMED


def test_a_miss_causes_no_control_test():
    table = shot_at(rider("Hans", 8, skills="")).shoot("Grub", "Hans", 1)
    assert table["Hans"].state is Fate.UNHARMED


def test_the_control_test_follows_a_saved_wound_and_a_failure_costs_no_wound():
    table = shot_at(rider("Hans", 8, skills="")).shoot("Grub", "Hans", 4, 4, 6, *FAIL, 1)
    assert [rolled.rule for rolled in table.rolls()][2:] == ["wound.armour", "mount.control", "whoa-boy.roll"]
    assert (table["Hans"].state, table["Hans"].wounds) == (Fate.REARED, 1)


def test_a_shot_that_sent_him_to_the_table_causes_no_test():
    table = shot_at(rider("Hans", 8, skills="")).shoot("Grub", "Hans", 4, 4, 1, 1)
    assert table["Hans"].state is Fate.REARED
    assert not table.rolls("mount.control")


def test_a_wound_that_did_not_send_him_to_the_table_still_causes_a_test():
    hans, grub = rider("Hans", 8, skills="", w=2), foe("Grub", 15, gear="bow")
    table = Stage(hans, grub, side=1, options={"whoa-boy-on": "last-wound"})
    table.shoot("Grub", "Hans", 4, 4, 1, *PASS)
    assert (table["Hans"].wounds, len(table.rolls("mount.control"))) == (1, 1)


@pytest.mark.parametrize(("dice", "tests"), [((*PASS, *PASS), 2), ((*FAIL, 1), 1)])
def test_each_hit_causes_a_test_until_one_fails(dice, tests):
    table = shot_at(rider("Hans", 8, skills=""))
    table.shoot("Grub", "Hans", 6, 6, 1, 1, *dice, weapon="repeater-crossbow", twice=True).until("charges")
    assert len(table.rolls("mount.control")) == tests


@pytest.mark.parametrize("side", [0, 1])
def test_he_tests_before_any_blow_in_either_sides_melee_phase(side):
    table = Stage(rider("Hans", 8, skills=""), foe("Grub", 9.5), phase="melee", side=side).roll(*FAIL, 2)
    assert table["Hans"].state is Fate.REARED


def test_a_downed_enemy_causes_no_control_test():
    table = Stage(rider("Hans", 8, skills=""), foe("Grub", 9.5, state="stunned"), phase="melee")
    assert table.until("charges")["Grub"].where is Where.OUT


def test_a_warhorse_rerolls_the_control_test_once_and_never_the_table():
    hans = rider("Hans", 8, skills="", spells="luck-of-shemtek", **WARHORSE)
    table = Stage(hans, foe("Grub", 9.5)).cast("Hans", None, 6, 6).roll(*FAIL, *FAIL, 1)
    assert [rolled.rule for rolled in table.rolls()][1:] == [
        "mount.control",
        "mount.control",
        "whoa-boy.roll",
    ]
    assert table["Hans"].state is Fate.REARED
