"""The questions that the giants' rules ask, and what is said beside each answer."""

from tests.ui.reading import assert_legible
from tests.ui.titan.commanding import unit

MISSES = [1] * 80
MARINES = unit("marine", 20, 16, count=5)


def charged(play, *others):
    game = play(MARINES, unit("knight-paladin", 30, 16, 1), *others, dice=MISSES)
    game.key("c")
    game.click_on("Knight Paladin")
    return game


def test_a_giant_may_hold_its_fire_and_ignore_lesser_units(play):
    game = charged(play)
    fire, hold = game.answers.values()
    assert fire.startswith("Hit 4+, wound 2+") and "cannot act" in fire and "keeps its activation" in hold
    assert_legible(game.screen.prompt_bar)
    game.choose("Hold its fire")
    fight, ignore = game.answers.values()
    assert fight.startswith("Hit 3+, wound 2+") and "still wins by 1" in ignore
    game.choose("Ignore them")
    assert game.selected == "Knight Paladin" and not game.buttons["Move"].refusal


def test_a_giant_that_fires_has_used_its_activation(play):
    game = charged(play)
    game.key("1")
    assert game.unit("Knight Paladin").has_acted and "cannot act" not in game.answers["Fight"]


def test_one_standing_answer_fires_and_fights(play):
    game = charged(play, unit("tank", 40, 5, 1))
    game.click_spot(game.screen.prompt_bar, game.screen.prompt_bar.ALWAYS)
    game.settle()
    assert game.battle.question is None and game.unit("Knight Paladin").has_acted and game.selected == "Tank"


def test_only_the_least_penalised_weapons_are_offered_with_the_reason(play):
    hit_glance_temporary_on_weapons = [6, 5, 2, 1, 1, 6]
    game = play(
        unit("tank", 10, 16),
        unit("baneblade", 30, 16, 1, penalties=["autocannon"]),
        dice=hit_glance_temporary_on_weapons,
    )
    game.key("1")
    game.click_on("Baneblade")
    assert list(game.answers) == ["Baneblade cannon", "Demolisher", "Heavy bolters"]
    assert game.answers["Demolisher"].endswith("hits on 5+, not 4+")
    assert "The autocannon has more already." in game.screen.prompt_bar.values.question
    assert_legible(game.screen.prompt_bar)
    game.choose("Demolisher")
    assert game.unit("Baneblade").penalty(1) == 1


def test_whom_to_strike_is_answered_on_the_table(play):
    game = play(
        unit("wraithknight", 20, 16),
        unit("tank", 27, 16, 1, fights="Wraithknight"),
        unit("marine", 20, 21, 1, count=3, fights="Wraithknight"),
        dice=MISSES,
    )
    game.key("f")
    assert "hull points" in game.answers["Tank"] and "slain" in game.answers["Marines"]
    game.click_on("Marines")
    assert game.last_order == "2"
