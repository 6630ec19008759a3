"""character.wizard"""

import pytest

from game.files.errors import BadInput
from game.rules.battle.pieces import Mark
from tests.rules.battle.bench import Bench
from tests.rules.battle.heroes import WEST, blows, men, needed, orcs, under_fire, volley

CAST = (6, 6)


def wizard(spell="fires-of-uzhul", **keys):
    return {"model": "wizard", "name": "Mage", "spell": spell, "at": WEST} | keys


def casting(*units):
    return Bench(*units, phase="shooting")


@pytest.mark.parametrize("armour", ["light-armour", "heavy-armour", "armour-of-skaldour", "shield"])
def test_a_wizard_in_armour_cannot_cast(armour):
    bench = casting(wizard(gear=[armour]), orcs()).order(
        "cast", "Mage", target="Orcs", refused="character.wizard"
    )
    assert not bench.rolls("magic.cast")


@pytest.mark.parametrize("keys", [{}, {"gear": ["black-amulet"]}, {"gear": ["barding"], "mount": "warhorse"}])
def test_a_ward_or_a_barded_horse_does_not_stop_him(keys):
    bench = casting(wizard(**keys), orcs()).order("cast", "Mage", *CAST, 4, target="Orcs")
    assert bench.piece("Orcs").count == 9


@pytest.mark.parametrize(("keys", "save"), [({"mount": "boar"}, "6+"), ({"gear": ["barding"]}, "5+")])
def test_he_keeps_the_save_of_his_steed(keys, save):
    bench = Bench(wizard(**{"mount": "warhorse"} | keys), orcs(1, gear=["bow"]), side=1, phase="shooting")
    assert needed(volley(bench, "Mage", 6, 6, 1), "battle.save") == [save]


def test_only_a_horse_may_be_barded():
    with pytest.raises(BadInput, match="only a horse wears barding"):
        under_fire(wizard(mount="boar", gear=["barding"]))


def test_he_rolls_for_one_of_the_six_skirmish_spells():
    learned = {Bench(wizard("")).roll(face).piece("Mage").spell for face in range(1, 7)}
    assert [spell.lore for spell in learned] == ["lesser"] * 6


def test_a_spell_fails_below_its_difficulty_and_is_tried_once_a_turn():
    bench = casting(wizard(), orcs()).order("cast", "Mage", 3, 3, target="Orcs")
    assert bench.order("cast", "Mage", target="Orcs", refused="magic.cast").piece("Orcs").count == 10


def test_a_spell_has_its_range():
    bench = casting(wizard(), orcs(at=(42.5, 20)))
    assert not bench.order("cast", "Mage", target="Orcs", refused="spell.fires-of-uzhul").rolls("magic.cast")


def test_silver_arrows_are_shots_on_his_ballistic_skill():
    bench = casting(wizard("silver-arrows-of-arha"), orcs())
    assert bench.order("cast", "Mage", *CAST, 1, 3, 4, 4, 4, 5, target="Orcs").piece("Orcs").count == 9


@pytest.mark.parametrize(("dice", "flees"), [((3, 4), False), ((4, 4, 2, 2), True)])
def test_dread_makes_a_unit_test_or_flee(dice, flees):
    bench = casting(wizard("dread-of-aramar"), orcs()).order("cast", "Mage", *CAST, *dice, target="Orcs")
    assert bench.piece("Orcs").has(Mark.FLEEING) is flees


def test_flight_carries_him_out_of_his_unit():
    bench = casting(men(), wizard("flight-of-zimmeran", at=None, joins="Men"))
    unit = bench.order("cast", "Mage", *CAST, to=[30, 12]).unit("Mage")
    assert (unit.lead.name, unit.block.centre) == ("Mage", (30, 12))


def test_flight_at_an_enemy_is_a_charge():
    bench = casting(wizard("flight-of-zimmeran"), orcs(1, model="witch-elf"))
    bench.order("cast", "Mage", *CAST, target="Orcs").game.answer(bench.pending.default)
    assert blows(bench) == [("Mage", "Orcs", 1), ("Orcs", "Mage", 2)]


def test_luck_rolls_his_failures_again_until_his_next_turn():
    bench = casting(wizard("luck-of-shemtek"), orcs(2, files=1, fights="Mage")).order("cast", "Mage", *CAST)
    assert bench.roll(1, 6, 1, 6).piece("Orcs").count == 1
    bench.roll(1, 1).roll(1, 1, 1)
    assert not bench.piece("Mage").has(Mark.ENCHANTED)


@pytest.mark.parametrize(("dice", "profile"), [((3, 4), (5, 5, 2)), ((4, 4), (3, 3, 1))])
def test_the_sword_lasts_while_he_passes_a_test_each_turn(dice, profile):
    his = casting(wizard("sword-of-rezhebel")).order("cast", "Mage", *CAST).roll(*dice).piece("Mage").profile
    assert (his.weapon_skill, his.strength, his.attacks) == profile
