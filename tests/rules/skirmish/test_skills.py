import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark
from game.rules.skirmish.standing import charge_reach, lenders
from tests.staging import BOAR, FAIL, PASS, Stage, box, foe, man, rider


def duel(mine="", theirs="", **more):
    """Al charges Og, and strikes first."""
    return Stage(man("Al", 2, skills=mine, **more), foe("Og", 6, skills=theirs, a=0)).charge("Al", "Og")


def test_strike_to_injure_adds_one_to_the_injury_but_not_to_whoa_boy():
    assert duel("strike-to-injure").roll(4, 4, 4)["Og"].state is Fate.OUT
    stage = Stage(man("Al", 2, skills="strike-to-injure"), rider("Og", 7, side=1, a=0)).charge("Al", "Og")
    assert stage.roll(4, 4, 2)["Og"].state is Fate.REARED


def test_web_of_steel_adds_one_to_the_critical():
    assert duel("web-of-steel").roll(4, 6, 4, 3, 1)["Og"].state is Fate.OUT


def test_step_aside_is_rolled_for_each_wound():
    stage = duel(theirs="step-aside").roll(4, 6, 3, 5, 4, 1)
    assert (stage.needed("skill.combat"), stage["Og"].state) == (["5+", "5+"], Fate.KNOCKED_DOWN)


def test_a_combat_master_has_an_extra_attack_against_two_and_is_never_alone():
    models = man("Al", 6, skills="combat-master"), foe("Og", 7.01, a=0), foe("Ug", 4.99, a=0)
    stage = Stage(*models, phase="melee").answer("Og").answer("Og", 1, 1).until("movement")
    assert [len(rolled.faces) for rolled in stage.rolls()] == [2]


@pytest.mark.parametrize(
    ("mine", "theirs", "to_hit", "to_wound"),
    [("mighty-blow", "", "4+", "3+"), ("", "resilient", "4+", "5+"), ("unstoppable-charge", "", "3+", "4+")],
)
def test_strength_skills_move_the_numbers(mine, theirs, to_hit, to_wound):
    stage = duel(mine, theirs).roll(6, 1)
    assert (stage.needed("melee.hit"), stage.needed("wound.roll")) == ([to_hit], [to_wound])


def test_a_pit_fighter_is_better_only_inside_ruins():
    models = man("Al", 6, skills="pit-fighter"), foe("Og", 7.01, a=0)
    inside = Stage(*models, phase="melee", terrain=[box("building", 4, 4, 9, 9)]).roll(1, 1)
    assert (inside.needed("melee.hit"), Stage(*models, phase="melee").roll(1).needed("melee.hit")) == (
        ["3+"],
        ["4+"],
    )


def test_a_strongman_keeps_his_charge_with_a_great_weapon():
    models = man("Al", 2, gear="great-weapon", skills="strongman"), foe("Og", 6)
    assert Stage(*models).charge("Al", "Og", 1, 1).rollers("melee.hit") == ["Al", "Og"]


def test_lightning_reflexes_strike_before_a_slower_charger():
    models = man("Al", 2), foe("Og", 6, skills="lightning-reflexes", i=4)
    assert Stage(*models).charge("Al", "Og", 1, 1).rollers("melee.hit") == ["Og", "Al"]


def test_the_fearsome_cause_fear():
    assert duel(theirs="fearsome").roll(*FAIL)["Al"].has(Mark.DAUNTED)


@pytest.mark.parametrize(("x", "lent"), [(14.9, True), (15.1, False)])
def test_battle_tongue_reaches_six_inches_further(x, lent):
    stage = Stage(man("Boss", 2, role="leader", skills="battle-tongue", ld=9), man("Al", x))
    assert bool(lenders(stage.state, stage["Al"])) == lent


def test_eagle_eyes_lengthen_the_range_and_half_range():
    stage = Stage(man("Al", 1, gear="pistol", skills="eagle-eyes"), foe("Og", 7.9))
    assert stage.shoot("Al", "Og", 1).needed("shoot.hit") == ["4+"]


def test_the_nimble_move_and_fire():
    stage = Stage(man("Al", 2, gear="crossbow", skills="nimble"), foe("Og", 12)).move("Al", 3, 7)
    assert stage.shoot("Al", "Og", 1).needed("shoot.hit") == ["5+"]


def test_a_trick_shooter_ignores_cover():
    models = man("Al", 2, gear="bow", skills="trick-shooter"), foe("Og", 12)
    stage = Stage(*models, terrain=[box("hedge", 10.8, 2, 11.4, 12)])
    assert stage.shoot("Al", "Og", 1).needed("shoot.hit") == ["4+"]


def test_a_sprinter_goes_three_moves_on_foot_only():
    stage = Stage(man("Al", 2, skills="sprint"), rider("Bo", 2, 3, skills="ride sprint"))
    assert [charge_reach(stage.state, stage[name]) for name in ("Al", "Bo")] == [12, 16]
    assert stage.move("Al", 14, 7, run=True)["Al"].at == (14, 7)


@pytest.mark.parametrize(("injury", "state"), [(2, Fate.UNHARMED), (3, Fate.STUNNED)])
def test_jump_up_ignores_only_a_knock_down(injury, state):
    assert duel(theirs="jump-up").roll(4, 4, injury)["Og"].state is state


def test_the_undead_ignore_poison_and_fear():
    spider = {"mount": "giant-spider", "skills": "ride fearsome", "people": "goblin", "a": 0, "gear": ""}
    stage = Stage(man("Al", 2, **spider), foe("Og", 8, skills="undead", a=0)).charge("Al", "Og", 4, 1)
    assert (stage.needed("wound.roll"), stage.rolls("nerve.fear")) == (["4+"], [])


def test_a_thrown_vampire_still_falls_but_is_only_knocked_down():
    models = man("Al", 2, gear="crossbow"), foe("Og", 10, skills="undead ride", **BOAR)
    stage = Stage(*models).shoot("Al", "Og", 4, 4, 1, 3, 1, 6)
    assert (stage["Og"].state, stage["Og"].mount) == (Fate.KNOCKED_DOWN, None)


def test_the_crazed_pass_without_a_roll():
    assert duel("crazed", "fearsome").roll(1).rolls("nerve.fear") == []


def test_a_priest_casts_in_armour_and_is_not_hated():
    priest = foe("Og", 6, gear="heavy-armour", skills="priest", spells="luck-of-shemtek", a=0)
    stage = Stage(man("Al", 2, skills="hates-spellcasters"), priest).charge("Al", "Og", 1)
    assert stage.cast("Og", None, *FAIL)["Og"].enchantments


def test_a_witch_hunter_hates_a_wizard():
    models = (
        man("Al", 2, skills="hates-spellcasters"),
        foe("Og", 6, skills="wizard", spells="luck-of-shemtek", a=0),
    )
    assert len(Stage(*models).charge("Al", "Og", 1, 1).rolls("melee.hit")) == 2


def test_an_assassin_worsens_the_save():
    models = man("Al", 2, gear="club", skills="perfect-killer"), foe("Og", 6, gear="heavy-armour", a=0)
    assert Stage(*models).charge("Al", "Og", 4, 4, 6).needed("wound.armour") == ["6+"]


def test_a_troll_cannot_heal_fire():
    models = man("Al", 2, spells="fires-of-uzhul"), foe("Og", 10, skills="regeneration", w=3)
    assert Stage(*models).cast("Al", "Og", *FAIL, 4)["Og"].wounds == 2


@pytest.mark.parametrize(("x", "tests"), [(8, 0), (12, 1)])
def test_a_rat_ogre_is_stupid_only_with_no_hero_near(x, tests):
    stage = Stage(man("Al", 2, skills="stupid-unless-minded"), man("Bo", x, role="hero"), phase="recovery")
    assert len(stage.roll(*PASS * tests).until("movement").rolls("nerve.stupidity")) == tests


def test_a_shade_is_found_an_inch_later():
    models = man("Al", 4, skills="stealthy"), foe("Og", 7.5, i=3)
    assert Stage(*models, terrain=[box("wall", 4.6, 2, 5.1, 12)]).do("hide", "Al")["Al"].has(Mark.HIDDEN)


def test_a_zombie_cannot_run_and_is_not_unarmed():
    stage = Stage(man("Al", 2, gear="", skills="zombie"), foe("Og", 20))
    assert stage.refuses("warband.undead", "move", "Al", to=[8, 7], run=True)
    assert stage["Al"].grip.main.id == "natural-weapons"
