import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.ground import opponents, touching
from game.rules.skirmish.model import Mark, Where
from game.table.bases import gap
from tests.staging import FAIL, WARHORSE, Stage, box, foe, horse, man, rider

WOUNDED = (4, 4, 1)  # hit, wounded, and not saved
SOFT_LANDING, STANDS, BOLTS = 1, 4, 3
LAST_WOUND = {"whoa-boy-on": "last-wound"}


def shot(*dice, hans=None, others=(), **keys):
    models = hans or rider("Hans", 8, gear="bow"), foe("Grub", 8, 1, gear="bow"), *others
    return Stage(*models, side=1, phase="shooting", **keys).shoot("Grub", "Hans", *dice)


@pytest.mark.parametrize(
    ("die", "more", "state"),
    [
        (1, (), Fate.REARED),
        (2, (), Fate.REARED),
        (3, (SOFT_LANDING, STANDS), Fate.STUNNED),
        (4, (SOFT_LANDING, STANDS), Fate.STUNNED),
        (5, (6,), Fate.OUT),
        (6, (6,), Fate.OUT),
    ],
)
def test_the_table_takes_the_place_of_the_injury_chart(die, more, state):
    table = shot(*WOUNDED, die, *more)
    assert (table["Hans"].state, table["Hans"].wounds) == (state, 0)
    assert not table.rolls("wound.injury")


def test_he_rolls_for_any_wound_even_with_wounds_to_spare():
    hans = shot(*WOUNDED, 5, 6, hans=rider("Hans", 8, w=3))["Hans"]
    assert (hans.state, hans.wounds) == (Fate.OUT, 2)


def test_with_last_wound_he_rolls_only_where_an_injury_would_be_rolled():
    hans = shot(*WOUNDED, hans=rider("Hans", 8, w=2), options=LAST_WOUND)["Hans"]
    assert (hans.state, hans.wounds) == (Fate.UNHARMED, 1)
    table = shot(4, 6, 3, 1, hans=rider("Hans", 8, w=2), options=LAST_WOUND)
    assert (table["Hans"].state, len(table.rolls("whoa-boy.roll"))) == (Fate.REARED, 1)


@pytest.mark.parametrize("dice", [(1, 3), (3, 1)])
def test_a_critical_rolls_twice_and_the_worst_applies(dice):
    assert shot(4, 6, 3, *dice, SOFT_LANDING, STANDS)["Hans"].state is Fate.STUNNED


def test_a_master_strike_adds_two():
    assert shot(4, 6, 5, 1, 3, 6)["Hans"].state is Fate.OUT


def test_a_club_does_not_change_the_table():
    table = Stage(rider("Hans", 8), foe("Grub", 9.5, gear="club", i=4), phase="melee").roll(*WOUNDED, 2)
    assert table["Hans"].state is Fate.REARED


def test_a_helmet_softens_the_stun_but_he_still_falls():
    hans = shot(*WOUNDED, 3, SOFT_LANDING, 4, STANDS, hans=rider("Hans", 8, gear="helmet"))["Hans"]
    assert (hans.state, hans.mount) == (Fate.KNOCKED_DOWN, None)


def test_a_rearing_mount_costs_his_next_turn_and_no_more():
    table = shot(*WOUNDED, 1, hans=rider("Hans", 8, gear="bow", spells="luck-of-shemtek"))
    assert table.refuses("whoa-boy.rear", "charge", "Hans", target="Grub")
    assert table.refuses("whoa-boy.rear", "move", "Hans", to=[10, 7])
    assert table.refuses("whoa-boy.rear", "dismount", "Hans")
    assert table.refuses("whoa-boy.rear", "shoot", "Hans", target="Grub")
    assert table.refuses("whoa-boy.rear", "cast", "Hans")
    assert table.end_turn()["Hans"].state is Fate.UNHARMED
    assert table.move("Hans", 10, 7)["Hans"].mount


def test_one_who_rears_in_his_own_melee_phase_loses_the_turn_after():
    table = Stage(rider("Hans", 8), foe("Grub", 9.5, gear="club"), phase="melee").roll(1, *WOUNDED, 1)
    table.roll(1).until("charges")
    assert (table.state.active, table["Hans"].state) == (0, Fate.REARED)
    assert table.roll(1).until("charges")["Hans"].state is Fate.UNHARMED


def test_in_melee_he_is_hit_automatically_and_neither_he_nor_his_mount_strikes():
    table = Stage(rider("Hans", 8, state="reared", **WARHORSE), foe("Grub", 9.5), phase="melee", side=1)
    table.roll(1).until("charges")
    assert [rolled.rule for rolled in table.rolls()] == ["wound.roll"]


def test_his_armour_still_saves_but_one_wound_puts_him_out_and_looses_the_mount():
    def struck(save):
        hans = rider("Hans", 8, state="reared", w=3)
        return Stage(hans, foe("Grub", 9.5, gear="club"), phase="melee", side=1).roll(4, save)

    assert struck(6)["Hans"].wounds == 3
    table = struck(5)
    assert (table["Hans"].where, table["Horse"].at, table["Horse"].drover) == (Where.OUT, (8, 7), None)


def test_a_missile_sends_a_reared_rider_to_the_table_again():
    assert shot(*WOUNDED, 2, hans=rider("Hans", 8, state="reared"))["Hans"].state is Fate.REARED


def test_he_cannot_flee_while_his_mount_rears():
    wizard = foe("Wiz", 14, spells="dread-of-aramar")
    table = Stage(rider("Hans", 8, state="reared"), wizard, side=1).cast("Wiz", "Hans", 6, 6, *FAIL)
    assert table["Hans"].has(Mark.FLEEING)
    assert table.until("movement")["Hans"].at == (8, 7)


def test_the_fall_is_a_strength_2_hit_with_no_save_and_no_critical():
    table = shot(*WOUNDED, 3, 6, STANDS, hans=rider("Hans", 8, gear="heavy-armour", w=3))
    assert table.needed("whoa-boy.thrown")[0] == "5+"
    assert (table["Hans"].state, table["Hans"].wounds) == (Fate.STUNNED, 1)


@pytest.mark.parametrize("wounds", [1, 2])
@pytest.mark.parametrize(("injury", "state"), [(1, Fate.STUNNED), (5, Fate.OUT)])
def test_a_fall_that_wounds_him_at_or_to_zero_rolls_an_injury_and_keeps_the_worse(wounds, injury, state):
    table = shot(*WOUNDED, 3, 5, injury, STANDS, hans=rider("Hans", 8, w=wounds))
    assert (table["Hans"].state, table["Horse"].at) == (state, (8, 7))


def test_a_mount_that_throws_him_and_bolts_takes_no_test_until_it_is_off_the_table():
    table = shot(*WOUNDED, 3, SOFT_LANDING, BOLTS, 0, 2, 2, 2)
    assert table["Horse"].at == (14, 7)
    assert table.roll(2, 2, 2)["Horse"].at == (20, 7)
    assert table.roll(2, 2, 2)["Horse"].where is Where.STRAYED
    assert not table.rolls("bolt.stop")


def test_a_warrior_can_catch_it_even_so():
    table = shot(*WOUNDED, 3, SOFT_LANDING, BOLTS, 0, 1, 1, 1, others=[man("Otto", 14, 10)]).roll(1, 1, 1)
    caught = table.do("take-lead", "Otto", animal="Horse")["Horse"]
    assert (caught.bolting, caught.has(Mark.RUNAWAY)) == (None, False)


def test_a_mount_that_stands_is_attended_and_can_be_remounted():
    table = shot(*WOUNDED, 3, SOFT_LANDING, STANDS, others=[man("Otto", 11, 9)])
    assert table.refuses("lead.one", "take-lead", "Otto", animal="Horse")
    table.end_turn().end_turn().do("mount", "Hans", animal="Horse")
    assert table["Hans"].mount.name == "Horse"
    assert not table.rolls("unled.test")


def test_it_is_unled_once_he_is_out_or_has_crawled_off():
    assert shot(*WOUNDED, 3, 5, 5, STANDS).roll(1, 1).rollers("unled.test") == ["Horse"]
    table = shot(*WOUNDED, 3, SOFT_LANDING, STANDS).move("Hans", 6.5, 9)
    assert table.roll(1, 1).rollers("unled.test") == ["Horse"]


def test_in_melee_he_lands_at_his_opponents_feet():
    table = Stage(rider("Hans", 8), foe("Grub", 9.5, gear="club", i=4), phase="melee")
    table.roll(*WOUNDED, 3, SOFT_LANDING, STANDS)
    assert {other.name for other in touching(table.state, table["Hans"])} == {"Grub", "Horse"}


def test_he_does_not_land_in_a_new_melee():
    table = shot(*WOUNDED, 3, SOFT_LANDING, STANDS)
    x, y = table["Hans"].at
    table = shot(*WOUNDED, 3, SOFT_LANDING, STANDS, others=[foe("Lurker", x, y + 1.01)])
    assert not opponents(table.state, table["Hans"])


def test_hemmed_in_he_lands_on_the_nearest_free_spot():
    fences = [(6.8, 6.3, 9.2, 6.4), (6.8, 7.6, 9.2, 7.7), (6.8, 6.4, 6.9, 7.6), (9.1, 6.4, 9.2, 7.6)]
    table = shot(6, 4, 1, 3, SOFT_LANDING, STANDS, terrain=[box("fence", *each) for each in fences])
    assert 0.1 < gap(table["Hans"].base, table["Horse"].base) < 0.3


def test_a_thrown_rider_drops_the_animal_that_he_led():
    table = shot(*WOUNDED, 3, SOFT_LANDING, STANDS, others=[horse("Spare", 8, 8, led_by="Hans")])
    assert table["Spare"].drover is None
    assert gap(table["Hans"].base, table["Spare"].base) > -0.01


@pytest.mark.parametrize(
    ("under", "after", "losses"), [(2, 3, ["crushed"]), (3, 2, ["struck-off"]), (3, 3, [])]
)
def test_a_crash_may_crush_the_rider_and_cripple_the_mount(under, after, losses):
    table = shot(*WOUNDED, 5, under, after, in_earnest=True)
    assert (table["Hans"].where, table["Horse"].where) == (Where.OUT, Where.OUT)
    assert [award.what for award in table.state.awards] == losses
