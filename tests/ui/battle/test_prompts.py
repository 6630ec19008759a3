"""Each question of the rules is a prompt, with what each answer would come to."""

import pytest

from game.engine.journal import Chosen
from game.rules.battle.pieces import Where
from game.ui.table.marks import Tag
from tests.ui.battle.forces import captain, goblins, knights, orcs, spearmen, unit, warboss
from tests.ui.reading import assert_legible


@pytest.fixture
def charged(play):
    game = play(knights(), spearmen((4, 4)), orcs((22, 14), gear=["bow"]), dice=(3, 3))
    game.click_on("Orcs")
    return game


def test_a_charged_unit_weighs_its_reactions_and_flees(charged):
    hold, shoot, flee = charged.answers.values()
    assert "in the front" in hold and "Hit 5+" in shoot and "to be caught" in flee
    assert_legible(charged.screen.prompt_bar)
    charged.choose("Flee")
    assert charged.last_order == "flee" and charged.unit("Orcs").block.centre[0] > 26


def test_holding_can_be_made_a_standing_answer(charged):
    bar = charged.screen.prompt_bar
    charged.click_spot(bar, bar.ALWAYS)
    assert list(charged.battle.session.standing.values()) == ["Always hold when charged"]


def test_attacks_are_split_between_rider_and_monster_by_their_own_numbers(play):
    game = play(
        spearmen(), warboss((12, 14), mount="wyvern", fights="Spearmen"), phase="melee", dice=(1,) * 60
    )
    assert list(game.answers) == ["All at Warboss", "All at Wyvern", "Split them"]
    game.choose("Split them")
    assert list(game.answers)[1] == "2 attacks" and list(game.answers)[-1] == "None"
    game.key("2")
    assert game.last_order == "2"


@pytest.fixture
def challenged(play):
    game = play(
        spearmen(),
        captain(joins="Spearmen"),
        orcs((12, 14), fights="Spearmen"),
        warboss(joins="Orcs"),
        phase="melee",
        dice=(1,) * 60,
    )
    assert "to slay Warboss" in game.answers["Captain challenges"] and all(game.answers.values())
    game.click_on("Captain")
    assert game.screen.prompt_bar.values.side == 1 and all(game.answers.values())
    return game


def fired(game):
    return {entry.rule for entry in game.battle.session.game.entries()}


def test_a_challenge_is_answered(challenged):
    challenged.choose("Warboss answers")
    assert "challenge.answer" in fired(challenged) and "challenge.refuse" not in fired(challenged)


def test_a_challenge_is_refused(challenged):
    challenged.key("2")
    assert "challenge.refuse" in fired(challenged)


def test_the_number_of_an_answer_does_not_cover_the_enemy(play):
    game = play(captain((10, 14), facing=270), warboss((10, 12), facing=90, fights="Captain"), phase="melee")
    [tag] = (mark for mark in game.scene.marks if isinstance(mark, Tag) and mark.note == "Captain")
    assert tag.at[1] > game.unit("Captain").block.centre[1] > game.unit("Warboss").block.centre[1]
    assert tag.raised < 0


def test_a_character_changes_weapons(play):
    game = play(captain((10, 14), gear=["great-weapon"]), orcs((12, 14), fights="Captain"), phase="melee")
    assert "strikes last" in game.answers["Great weapon"] and "S4" in game.answers["Hand weapon"]
    game.choose("Hand weapon")
    assert game.model("Captain").wielding == 1


def test_a_bad_tempered_beast_is_sent_at_the_unit_that_is_clicked(play):
    game = play(unit("Rhinox", "iron-rhinox", (10, 14)), orcs((17, 11)), goblins((17, 18)), dice=(6, 6))
    assert list(game.answers) == ["Orcs", "Goblins"] and all(game.answers.values())
    game.click_on("Goblins")
    chosen = (each for each in game.battle.session.game.entries() if isinstance(each, Chosen))
    assert next(chosen).answer == str(game.model("Goblins").id)


@pytest.mark.parametrize(("answer", "is_caught"), [("Pursue", True), ("Stand fast", False)])
def test_pursuit(play, answer, is_caught):
    """Every die is a 3: the goblins lose by ranks and break, and a pursuer rolls as much as they do."""
    game = play(spearmen(count=20), goblins((12, 14), fights="Spearmen"), phase="melee", dice=(3,) * 60)
    assert game.answers["Pursue"].startswith("56%")
    game.choose(answer)
    assert (game.model("Goblins").where is Where.SLAIN) == is_caught
