"""Some sounds go by a roll's words. These are real rolls, so that no rewording can silence one unnoticed."""

import pytest

from game.engine.journal import Rolled
from game.rules.skirmish import catalogue
from game.scenarios.lessons.file import find_lesson
from game.ui.battle import cues as in_battle
from game.ui.hex import cues as on_hexes
from game.ui.skirmish import cues as in_a_skirmish
from game.ui.theatre import noises
from tests.lessons import perform_once
from tests.staging import Stage, foe, man

MISSILES = [id for id, item in catalogue.gear().items() if item.slot is catalogue.Slot.MISSILE]


def rolls_in(game):
    """Each with what a cue is told of it: the table, and the entries before it."""
    return [
        (entry, action.before, action.entries[:place])
        for action in game.actions
        for place, entry in enumerate(action.entries)
        if isinstance(entry, Rolled)
    ]


def rolls_of(rule):
    return [each for each in rolls_in(perform_once(find_lesson(rule)).game) if each[0].rule == rule]


def names(sounds):
    return [sound.name for sound in sounds]


@pytest.mark.parametrize(
    ("rule", "sound"),
    [
        ("melee.parry", "parry"),
        ("wound.armour", "armour"),
        ("wound.helmet", "armour"),
        ("battle.save", "armour"),
        ("titan.invulnerable", "armour"),
        ("titan.vehicle", "armour"),
    ],
)
def test_a_roll_that_meets_steel_is_heard_only_if_it_is_passed(rule, sound):
    rolls = [rolled for rolled, *_ in rolls_of(rule)]
    assert any(rolled.account.passed for rolled in rolls)
    for rolled in rolls:
        assert names(noises.of_roll(rolled)) == ["dice", *[sound] * bool(rolled.account.passed)]


@pytest.mark.parametrize("weapon", MISSILES)
def test_only_black_powder_bangs(weapon):
    stage = Stage(man("Al", 6, gear=weapon), foe("Snik", 10), phase="shooting").shoot("Al", "Snik", 1)
    (shot,) = rolls_in(stage.game)
    assert names(in_a_skirmish.cue_for(*shot).sounds) == ["gun" if weapon in ("pistol", "handgun") else "bow"]


def test_a_volley_twangs_at_its_roll_to_hit_and_not_again_for_its_sixes():
    heard = [names(in_battle.cue_for(*each).sounds) for each in rolls_of("battle.shoot")]
    assert heard == [["bow"], ["bow"], []]


def test_on_hexes_a_stroke_rings_on_a_parry_and_one_that_lands_does_not():
    assert [names(on_hexes.cue_for(*each).sounds) for each in rolls_of("hex.attack")] == [["parry"], []]
