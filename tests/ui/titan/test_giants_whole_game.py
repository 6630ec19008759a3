"""From the title screen to the result page, through mouse and key events alone."""

from collections import Counter

import pytest

from game.engine.journal import Chosen
from game.rules.titan import catalogue, orders
from game.rules.titan.catalogue import Faction
from game.rules.titan.units import apart
from game.ui.screens.result import ResultScreen
from game.ui.theatre.playback import Pace
from game.ui.titan.controls import tools
from game.ui.titan.herald import HERALD
from tests.ui.reading import assert_legible, words_on
from tests.ui.titan.commanding import unit

MOST_DECISIONS = 120


def picker_for(game, side):
    game.click_spot(game.screen.form, f"pick:{side}")
    return game.app.overlays[-1].widget


def pick(game, side, *giants):
    page = picker_for(game, side)
    for giant in giants:
        game.click_spot(page, f"faction:{catalogue.datasheets()[giant].faction}")
        game.click_spot(page, f"giant:{giant}")
    game.press("return")


def giants_of(force):
    return [giant.id for giant in force.giants]


def test_a_whole_game(at_title):
    game = at_title
    game.pick_scenario("bring-it-down")
    pick(game, 0, "dynasty-phaeron")
    game.click_spot(game.screen.form, "player:1:random")
    game.click_spot(game.screen.form, "entry:seed")
    game.type("1")
    game.click_spot(game.screen.form, "start")
    game.set_pace(Pace.INSTANT)
    game.settle()
    battle = game.battle
    for _ in range(MOST_DECISIONS):
        if battle.over:
            break
        take_a_decision(game)
        assert not game.app.overlays
    game.press("space")
    assert isinstance(game.screen, ResultScreen) and "Dynasty Phaeron" in words_on(game.screen.widget)
    entries = battle.session.game.entries()
    given = Counter(type(each.answer) for each in entries if isinstance(each, Chosen) and each.side == 0)
    assert given[orders.Move] and given[orders.Shoot]


def take_a_decision(game):
    """Close with the nearest enemy, and then shoot whoever is ringed."""
    commander = game.battle.commander
    if commander is None:
        return game.key("1")
    if commander.is_deploying:
        return game.key("space")
    own = commander.own
    if commander.can(tools.MOVE):
        foe = min(game.state.foes(own), key=lambda foe: apart(own, foe))
        game.key("m")
        game.click(game.camera.clear.clipline(game.pixel(own.centre), game.pixel(foe.centre))[1])
    elif commander.targets:
        game.click(game.pixel(commander.targets[0].name))
    if game.battle.commander is commander:
        game.press("space")
    return game.settle()


def test_all_eighteen_giants_are_on_show_under_their_factions(at_title):
    game, offered = at_title, []
    game.pick_scenario("escalation")
    page = picker_for(game, 1)
    for faction in Faction:
        game.click_spot(page, f"faction:{faction}")
        offered += [key for key in page.spots if key.startswith("giant:")]
        words = words_on(page)
        assert "…" not in words
        for giant in catalogue.giants(faction):
            assert all(each in words for each in (giant.name, f"{giant.points:,}", giant.arms[-1].name))
        assert_legible(page)
    assert len(set(offered)) == 18


def test_both_sides_may_pick_the_same_giants_and_keep_their_own_infantry(at_title):
    game = at_title
    game.pick_scenario("escalation")
    draft = game.screen.draft
    pick(game, 0, "stompa", "squiggoth")
    pick(game, 1, "stompa", "squiggoth")
    page = picker_for(game, 1)
    game.click_spot(page, "place:1")
    game.click_spot(page, "giant:gorkanaut")
    game.press("escape")
    assert [giants_of(force) for force in draft.forces] == [["stompa", "squiggoth"], ["stompa", "gorkanaut"]]
    assert [force.units[0].name for force in draft.forces] == ["First Platoon", "Ash Rabble"]
    assert "Led by Stompa and Gorkanaut." in words_on(game.screen.form)
    game.click_spot(game.screen.form, "lab")
    assert game.screen.plan.request().warbands == ("stompa+squiggoth", "stompa+gorkanaut")


def test_only_a_gargantuan_creature_can_make_the_run(at_title):
    game = at_title
    game.pick_scenario("bring-it-down")
    page = picker_for(game, 0)
    game.click_spot(page, "faction:orks")
    assert [key for key in page.spots if key.startswith("giant:")] == ["giant:squiggoth"]
    assert "Only a gargantuan creature" in words_on(page)
    game.click_spot(page, "giant:squiggoth")
    game.press("return")
    game.click_spot(game.screen.form, "warband:0:1")
    assert giants_of(game.screen.draft.forces[0]) == ["wraithknight"]


def test_a_side_with_no_giant_may_add_one_and_give_it_up(at_title):
    game = at_title
    game.pick_scenario("bring-it-down")
    draft = game.screen.draft
    pick(game, 1, "war-dog")
    assert giants_of(draft.forces[1]) == ["war-dog"]
    game.click_spot(picker_for(game, 1), "no-giant")
    assert draft.forces[1].name == "The Last Line"


@pytest.mark.parametrize(
    ("x", "keys", "cause"),
    [
        (30, {"runner": "Squiggoth"}, "Squiggoth stood in the enemy's half"),
        (10, {"runner": "Squiggoth"}, "Squiggoth was still in its own half"),
        (10, {"objectives": [[10, 16]]}, "Objectives stood at 1 to 0"),
    ],
)
def test_the_result_says_why_the_game_ended(play, x, keys, cause):
    game = play(unit("squiggoth", x, 16, lost=2), unit("tank", 40, 5, 1, acted=True), round=5, **keys)
    game.key("h")
    assert HERALD.cause(game.state) == cause
    assert [fortune.fate for fortune in HERALD.fortunes(game.state, 0)] == ["4 of 6 wounds left"]


def test_a_squad_that_is_only_wounded_is_not_counted_out(play):
    game = play(unit("marine", 10, 16, count=5, lost=1), unit("tank", 40, 5, 1))
    assert [fortune.fate for fortune in HERALD.fortunes(game.state, 0)] == ["Wounded, but none lost"]
