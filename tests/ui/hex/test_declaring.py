from fractions import Fraction

from game.rules.hex.orders import Attack, Blow, Declaration, Declarations
from game.ui.hex.sheet import LOST, PARRYING, SPENT
from tests.ui.hex.positions import DECLARING, UNDER_WAY, footman, knight
from tests.ui.reading import assert_legible, words_on

MELEE = DECLARING + knight() + footman(at="[5, 6]")


def as_footman(play):
    game = play(MELEE)
    game.commit()
    assert game.selected == "Bob"
    return game


def test_a_click_spends_the_mans_actions_and_then_the_horses(play):
    game = play(MELEE)
    game.click_on("Bob")
    weapon, shield, horse = (row.looks for row in game.sheet.values.pips)
    assert (weapon, shield) == ((SPENT, SPENT, PARRYING), (PARRYING, LOST)) and SPENT not in horse
    game.click_on("Bob")
    assert game.sheet.values.pips[2].looks == (SPENT,) * 3
    game.commit()
    assert game.last_order == Declarations((Declaration(0, (Blow(2), Blow(2, Attack.STOMP))),))


def test_an_attack_is_picked_for_one_click(play):
    game = play(MELEE)
    game.keys("4")
    game.click_on("Bob")
    game.click_on("Bob")
    assert [blow.attack for blow in game.order.blows] == [Attack.RAM, Attack.NORMAL]
    game.keys("4", "escape", "q")
    assert game.hand.picked is None and len(game.order.blows) == 1


def test_what_is_not_allowed_says_why(play):
    game = play(MELEE)
    for key, rule in (("3", "horse.lance"), ("5", "horse.attacks")):
        game.keys(key)
        assert game.screen.toast.values.rule == rule and game.hand.picked is None
    game = play(MELEE + footman("Cy", "[15, 6]"))
    assert game.hover("Cy").refusal.rule == "hex.stroke"


def test_rider_and_horse_are_told_apart(play):
    game = as_footman(play)
    assert game.hover("Ann").forecast.note == "Rider · 2 actions"
    assert game.hover("Ash").forecast.note == "Horse · 2 actions"
    game.keys("1")
    game.click_on("Ash")
    game.click_spot(game.sheet, "target:0")
    assert game.order.blows == (Blow(1, Attack.SHORT), Blow(0, Attack.SHORT))


def test_the_odds_are_given_against_each_defence(play):
    game = as_footman(play)
    bars = game.hover("Ann").forecast.bars
    assert [bar.shares[0].chance for bar in bars] == [Fraction(100 - hits, 100) for hits in (20, 30, 60)]
    assert_legible(game.screen.odds)
    assert all(
        words in words_on(game.screen.odds) for words in ("IF HE PARRIES", "IF HE DODGES", "NO DEFENCE")
    )
    assert len(game.hover("Ash").forecast.bars) == 1


def test_a_dodge_or_parries_take_the_place_of_strokes(play):
    game = as_footman(play)
    game.click_on("Ann")
    game.keys("v")
    assert game.order == Declaration(2, dodge=True)
    game.click_on("Ann")
    assert game.order == Declaration(2, (Blow(0),))
    game.keys("c")
    assert game.sheet.values.deeds == ("2 parries",)


def test_a_blow_is_not_forgone_by_oversight(play):
    game = play(MELEE)
    game.keys("space")
    assert "Ann could strike" in game.screen.toast.values.words and game.selected == "Ann"


def test_a_target_is_struck_where_he_was_passed(play):
    game = play(knight(more=UNDER_WAY) + footman(at="[10, 7]", more="speed = 3"))
    game.click_on((17, 6))
    game.commit()
    game.keys("w", "w", "w", "w", "w")
    game.commit()
    met = game.state.board.tile_of(game.hand.meetings(game.hand.selected)[2].target_pose.at)
    assert met != game.tile_of("Bob") and len(game.scene.ghosts) == 2
    assert game.hover(met).forecast.title.endswith("at Bob")
    game.click_on(met)
    assert game.order.blows == (Blow(2),)
