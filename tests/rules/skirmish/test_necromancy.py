import pytest

from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark
from tests.staging import FAIL, Stage, foe, man, rider

CAST = FAIL  # twelve casts anything


def necromancer(spell, **more):
    return man("Al", 2, skills="necromancer", spells=spell, **more)


def test_a_necromancer_rolls_on_his_own_lore():
    assert [spell.id for spell in Stage(necromancer("")).roll(4)["Al"].spells] == ["spell-of-doom"]


@pytest.mark.parametrize(("x", "skills"), [(6, "undead"), (6, "daemon-ridden"), (9.1, "")])
def test_life_is_stolen_only_from_the_living_and_near(x, skills):
    stage = Stage(necromancer("lifestealer"), foe("Og", x, skills=skills))
    assert stage.refuses("spell.lifestealer", "cast", "Al", target="Og")


def test_lifestealer_takes_one_wound_of_two_with_no_injury_roll():
    stage = Stage(necromancer("lifestealer"), foe("Og", 6, w=2)).cast("Al", "Og", *CAST)
    assert (stage["Og"].wounds, stage["Og"].state, stage["Al"].wounds) == (1, Fate.UNHARMED, 2)


def test_only_a_zombie_lately_lost_is_raised_and_only_near_and_clear():
    models = necromancer("re-animation"), man("Zed", skills="zombie"), foe("Og", 6)
    stage = Stage(*models)
    assert stage.refuses("spell.re-animation", "cast", "Al", to=[12, 7])
    assert stage.refuses("spell.re-animation", "cast", "Al", to=[4.99, 7])
    assert stage.end_turn().end_turn().refuses("spell.re-animation", "cast", "Al")


def test_death_vision_lasts_with_no_test():
    stage = Stage(necromancer("death-vision"), foe("Og", 22)).cast("Al", None, *CAST).end_turn().end_turn()
    assert stage.until("movement")["Al"].enchantments


def test_the_strong_break_free_of_doom_and_a_rider_rolls_on_whoa_boy():
    assert (
        Stage(necromancer("spell-of-doom"), foe("Og", 9)).cast("Al", "Og", *CAST, 3)["Og"].state
        is Fate.UNHARMED
    )
    stage = Stage(necromancer("spell-of-doom"), rider("Og", 9, side=1)).cast("Al", "Og", *CAST, 4, 1)
    assert (stage["Og"].state, stage["Og"].wounds) == (Fate.REARED, 1)


def test_the_called_move_their_m_and_the_living_do_not_heed():
    stage = Stage(
        necromancer("call-of-vanhel"), man("Zed", 5, skills="zombie"), man("Bo", 2, 10), foe("Og", 20)
    )
    assert stage.refuses("spell.call-of-vanhel", "cast", "Al", target="Bo")
    stage.cast("Al", "Zed", *CAST)
    assert (stage["Zed"].at, stage["Zed"].has(Mark.CHARGED)) == (pytest.approx((9, 7), abs=0.01), False)


def test_awakening_names_the_fallen_heroes():
    models = necromancer("spell-of-awakening", gear="bow"), foe("Og", 9, role="hero"), foe("Ug")
    stage = Stage(*models, in_earnest=True).shoot("Al", "Og", 4, 4, 6)
    assert [(award.to, award.what) for award in stage.state.awards] == [("Og", "awakening")]
