import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark, Where
from tests.staging import BOAR, FAIL, PASS, WARHORSE, Stage, box, foe, horse, house, man, rider

FIRES, FLIGHT, DREAD = "fires-of-uzhul", "flight-of-zimmeran", "dread-of-aramar"
ARROWS, LUCK, SWORD = "silver-arrows-of-arha", "luck-of-shemtek", "sword-of-rezhebel"
CAST = (6, 6)


def wizard(spell, *others, gear="axe", **keys):
    return Stage(man("Wiz", 4, gear=gear, spells=spell), *others, size=[40, 14], **keys)


@pytest.mark.parametrize(("die", "spell"), list(enumerate([FIRES, FLIGHT, DREAD, ARROWS, LUCK, SWORD], 1)))
def test_a_d6_picks_his_spell(die, spell):
    assert [each.id for each in Stage(man("Wiz", 4, skills="wizard")).roll(die)["Wiz"].spells] == [spell]


@pytest.mark.parametrize(
    ("spell", "needed"), [(FIRES, 7), (FLIGHT, 7), (DREAD, 7), (ARROWS, 7), (LUCK, 6), (SWORD, 8)]
)
def test_each_spell_has_its_difficulty(spell, needed):
    assert wizard(spell, foe("Grub", 10)).cast("Wiz", "Grub", 1, 1).needed("magic.cast") == [f"{needed}+"]


@pytest.mark.parametrize(("spell", "inches"), [(FIRES, 18), (FLIGHT, 12), (DREAD, 12), (ARROWS, 24)])
def test_each_spell_has_its_range(spell, inches):
    assert wizard(spell, foe("Grub", 4.9 + inches)).cast("Wiz", "Grub", 1, 1).rollers("magic.cast") == ["Wiz"]
    assert wizard(spell, foe("Grub", 5.1 + inches)).refuses(f"spell.{spell}", "cast", "Wiz", target="Grub")


def test_a_spell_takes_the_place_of_a_shot():
    table = wizard(LUCK, foe("Grub", 10), gear="bow").cast("Wiz", None, 1, 1)
    assert table.refuses("shoot.who", "shoot", "Wiz", target="Grub")
    assert (
        wizard(LUCK, foe("Grub", 10), gear="bow").shoot("Wiz", "Grub", 1).refuses("magic.cast", "cast", "Wiz")
    )


def test_the_target_must_be_a_visible_enemy():
    terrain = [box("wall", 7, 0, 7.5, 5), box("hedge", 8.5, 9, 9.1, 13)]
    others = foe("Walled", 9, 2), foe("Hidden", 9.7, 11, marks="hidden"), man("Otto", 2)
    table = wizard(FIRES, *others, terrain=terrain)
    assert table.refuses("shoot.sight", "cast", "Wiz", target="Walled")
    assert table.refuses("move.hide", "cast", "Wiz", target="Hidden")
    assert table.refuses("magic.cast", "cast", "Wiz", target="Otto")


@pytest.mark.parametrize("gear", ["light-armour", "heavy-armour", "shield", "buckler", "helmet"])
def test_any_armour_stops_a_spell(gear):
    assert wizard(LUCK, gear=gear).refuses("magic.armour", "cast", "Wiz")


@pytest.mark.parametrize(("gear", "mount"), [("barding", WARHORSE), ("", BOAR)])
def test_a_steeds_save_and_barding_do_not(gear, mount):
    assert (
        Stage(rider("Wiz", 4, gear=gear, spells=LUCK, **mount)).cast("Wiz", None, *CAST)["Wiz"].enchantments
    )


def test_the_fires_allow_armour_score_no_critical_and_work_in_melee():
    table = wizard(FIRES, foe("Grub", 5, gear="heavy-armour", w=3)).cast("Wiz", "Grub", *CAST, 6, 5)
    assert (table.needed("wound.roll"), table.needed("wound.armour")) == (["3+"], ["6+"])
    assert table["Grub"].wounds == 2


def test_the_fires_strike_a_friend_who_is_in_line():
    table = wizard(FIRES, man("Otto", 9), foe("Grub", 14, **BOAR)).cast("Wiz", "Grub", *CAST, 3, 5)
    assert (table["Otto"].where, table["Grub"].wounds) == (Where.OUT, 1)


def test_the_fires_cause_no_control_test_but_the_arrows_do():
    assert wizard(FIRES, foe("Grub", 14, **BOAR)).cast("Wiz", "Grub", *CAST, 1)["Grub"].state is Fate.UNHARMED
    table = wizard(ARROWS, foe("Grub", 14, **BOAR)).cast("Wiz", "Grub", *CAST, 1, 4, 1, 1, 1, *FAIL, 1)
    assert table["Grub"].state is Fate.REARED


def test_flight_goes_twelve_inches_out_of_melee_and_onto_a_roof():
    table = wizard(FLIGHT, foe("Grub", 5), terrain=[house(14, 5, 18, 9)])
    assert table.refuses(f"spell.{FLIGHT}", "cast", "Wiz", to=[16.1, 7])
    landed = table.do("cast", "Wiz", CAST, to=[16, 7])["Wiz"]
    assert (landed.at, landed.base.level) == ((16, 7), 3)


def test_flight_leaves_a_led_animal_behind():
    table = wizard(FLIGHT, horse("Nag", 2.5, led_by="Wiz")).do("cast", "Wiz", CAST, to=[12, 7])
    assert (table["Nag"].at, table["Nag"].drover) == ((2.5, 7), None)


def test_flight_at_a_fleeing_enemy_hits_him_once_and_he_flees_on():
    table = wizard(FLIGHT, foe("Grub", 12, marks="fleeing")).cast("Wiz", "Grub", *CAST, 1, 2, 3)
    assert table.rollers("wound.roll") == ["Wiz"]
    assert table["Grub"].at == pytest.approx((17, 7))


def test_dread_is_resisted_on_leadership_and_spares_the_fearless():
    assert not wizard(DREAD, foe("Grub", 10)).cast("Wiz", "Grub", *CAST, 3, 4)["Grub"].has(Mark.FLEEING)
    assert wizard(DREAD, foe("Ghoul", 10, skills="fear")).refuses(
        f"spell.{DREAD}", "cast", "Wiz", target="Ghoul"
    )


def test_one_who_masters_his_dread_may_move_at_once():
    table = wizard(DREAD, foe("Grub", 10)).cast("Wiz", "Grub", *CAST, *FAIL, 2, 2).roll(*PASS)
    assert table.move("Grub", 11, 7)["Grub"].at == (11, 7)
    assert not table.rolls("turn.rally")


def test_the_arrows_ignore_moving_range_and_cover_and_score_no_critical():
    table = wizard(ARROWS, foe("Grub", 26, w=3), terrain=[box("hedge", 24.8, 4, 25.4, 10)]).move("Wiz", 5, 7)
    table.cast("Wiz", "Grub", *CAST, 1, 4, 3, 3, 6)
    assert (table.needed("shoot.hit"), table.needed("wound.roll"), table["Grub"].wounds) == (
        ["4+"],
        ["4+"],
        2,
    )


def test_the_arrows_are_cast_neither_in_a_melee_nor_into_one():
    table = wizard(ARROWS, foe("Near", 4, 8), foe("Grub", 12))
    assert table.refuses(f"spell.{ARROWS}", "cast", "Wiz", target="Grub")
    assert wizard(ARROWS, man("Otto", 12, 8), foe("Grub", 12)).refuses(
        "shoot.target", "cast", "Wiz", target="Grub"
    )


def test_luck_rerolls_each_failure_once_until_his_next_turn():
    table = wizard(LUCK, foe("Grub", 5)).cast("Wiz", None, *CAST).roll(1, 1, 1).roll(1, 1, 1).roll(1, 1)
    assert table.rollers("melee.hit") == ["Wiz", "Wiz", "Grub"] * 2 + ["Wiz", "Grub"]


def test_luck_and_hatred_together_reroll_no_die_twice():
    table = Stage(man("Wiz", 4, spells=LUCK, skills="hatred"), foe("Grub", 5)).cast("Wiz", None, *CAST)
    assert table.roll(1, 1, 1).rollers("melee.hit") == ["Wiz", "Wiz", "Grub"]


def test_the_sword_adds_an_attack_two_strength_and_two_weapon_skill_both_ways():
    table = wizard(SWORD, foe("Grub", 5, ws=4)).cast("Wiz", None, *CAST).roll(3, 1, 1, 1)
    assert (table.needed("melee.hit"), table.needed("wound.roll")) == (["3+", "4+"], ["2+"])


@pytest.mark.parametrize(("dice", "kept"), [(PASS, True), (FAIL, False)])
def test_the_sword_lasts_while_he_passes_a_test_each_own_turn(dice, kept):
    table = wizard(SWORD).cast("Wiz", None, *CAST).end_turn().end_turn().roll(*dice)
    assert bool(table["Wiz"].enchantments) == kept


def test_the_fires_pass_over_a_friend_in_the_street_below():
    wizard, roofs = man("Wiz", 3.5, spells="fires-of-uzhul"), [house(1, 5, 4, 9), house(12, 5, 15, 9)]
    stage = Stage(wizard, man("Al", 8), foe("Og", 12.5), terrain=roofs).cast("Wiz", "Og", 6, 6, 4, 5)
    assert (stage["Al"].state, stage["Og"].state) == (Fate.UNHARMED, Fate.OUT)
