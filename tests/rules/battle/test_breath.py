import pytest

from game.rules.battle.evidence import Template
from game.rules.battle.pieces import Where
from tests.rules.battle.bench import Bench
from tests.rules.battle.ranks import (
    asked,
    evidence,
    men,
    orcs,
    rider,
)


def dragon(*others, **keys):
    return Bench(rider("dragon", (10, 20)), *others, **{"phase": "shooting"} | keys)


def test_models_under_the_teardrop_are_hit_and_those_partly_under_on_a_four():
    bench = dragon(orcs((15, 20), count=15)).order("breathe", "Dragon", target="Orcs")
    (template,) = evidence(bench, Template)
    assert (len(template.covered), len(template.grazed), asked(bench)) == (2, 7, ("battle.breath", "4+"))
    bench.roll(4, 3, 3, 3, 3, 3, 3)
    assert (bench.pending.dice.count, asked(bench)) == (3, ("battle.wound", "4+"))
    assert bench.roll(4, 4, 3).piece("Orcs").count == 13


@pytest.mark.parametrize(("x", "grazed"), [(17.8, 1), (18.1, 0)])
def test_it_reaches_eight_inches_from_the_base(x, grazed):
    bench = dragon(orcs((x, 20), count=1)).order("breathe", "Dragon", target="Orcs")
    assert len(evidence(bench, Template)[0].grazed) == grazed


def test_it_hits_friends_too_but_cannot_be_aimed_at_them():
    bench = dragon(men((17, 20), count=1), orcs((20, 20)))
    bench.order("breathe", "Dragon", target="Men", refused="battle.breath")
    assert bench.order("breathe", "Dragon", 3, target="Orcs").piece("Men").where is Where.SLAIN


def test_armour_saves_against_it():
    bench = dragon(orcs((16, 20), count=1, gear=["heavy-armour"])).order(
        "breathe", "Dragon", 4, target="Orcs"
    )
    assert asked(bench) == ("battle.save", "6+")


def test_it_breathes_once_in_any_direction_even_after_flying():
    bench = dragon(orcs((18, 30), count=1), phase="movement").order("go", "Dragon", to=[25, 30])
    bench.order("breathe", "Dragon", 1, target="Orcs")
    bench.order("breathe", "Dragon", target="Orcs", refused="battle.breath")
    assert len(evidence(bench, Template)) == 1


def test_only_a_breather_who_is_out_of_combat_breathes():
    dragon(orcs(fights="Dragon")).order("breathe", "Dragon", at=[5, 5], refused="battle.breath")
    bench = Bench(rider("griffon", (10, 20)), orcs((15, 20)), phase="shooting")
    assert not evidence(bench.order("breathe", "Griffon", target="Orcs", refused="battle.breath"), Template)
