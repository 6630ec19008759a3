"""From the title screen to the result page, through mouse and key events alone."""

from collections import Counter

from game.engine.journal import Chosen
from game.rules.battle import orders
from game.rules.battle.state import Phase
from game.scenarios.battle.position_scenario import BattlePositionSetup
from game.table.blocks import gap
from game.ui.battle.controls import tools
from game.ui.battle.herald import HERALD
from game.ui.screens.help import Help
from game.ui.screens.result import ResultScreen
from game.ui.screens.roster import RosterPage
from tests.rules.battle.bench import Bench
from tests.ui.battle.forces import crossbowmen, orcs

MOST_DECISIONS = 400


def test_a_whole_battle(begin):
    game = begin("dragon-at-the-ford", enemy="random")
    battle = game.battle
    for _ in range(MOST_DECISIONS):
        if battle.over:
            break
        take_a_decision(game)
        assert not game.app.overlays
    game.press("space")
    assert isinstance(game.screen, ResultScreen) and not battle.session.game.outcome.unfinished
    entries = battle.session.game.entries()
    given = Counter(type(each.answer) for each in entries if isinstance(each, Chosen) and each.side == 0)
    assert given[orders.Advance] and given[orders.Charge]


def take_a_decision(game):
    """Charge or shoot whoever is ringed, and otherwise close with the nearest enemy."""
    commander = game.battle.commander
    if commander is None:
        return game.key("1")
    if commander.state.phase is Phase.DEPLOYMENT or not commander.ready:
        return game.key("space")
    state, unit = commander.state, commander.state.unit_of(commander.selected.id)
    if state.phase is Phase.MOVEMENT:
        goal = min(state.foes(unit), key=lambda foe: gap(unit.block, foe.block)).block.point(4, 0)
        in_view = game.camera.clear.clipline(game.pixel(unit.block.centre), game.pixel(goal))
        if in_view and not unit.lead.spent:
            game.click(in_view[1])
    elif commander.in_use and (ringed := tools.targets(state, unit, commander.in_use)):
        game.click(game.pixel(ringed[0].lead.name))
    if game.battle.commander is commander:
        while state.unit_of(commander.selected.id).id != unit.id:  # the click fell on another unit
            game.press("tab")
        game.press("h")
    return game.settle()


def test_armies_and_options_are_chosen_on_the_set_up_screen(at_title):
    game = at_title
    game.pick_scenario("griffon-and-wyvern")
    form, draft = game.screen.form, game.screen.draft
    usual = draft.forces[0].name
    for spot in ("warband:0:1", "rule-options", "option:overkill:true", "player:1:person", "roster:0"):
        game.click_spot(form, spot)
    assert isinstance(game.app.top, RosterPage)
    game.press("escape")
    game.click_spot(form, "start")
    setting = game.state.setting
    assert setting.armies[0] == draft.forces[0].name != usual and setting.options.overkill
    assert game.battle.session.people == (0, 1)
    game.press("f1")
    assert isinstance(game.app.top, Help)


def test_a_battle_that_is_left_is_continued_from_the_title(begin):
    game = begin("dragon-at-the-ford")
    game.key("space")
    game.key("space")
    game.key("e")
    left = game.state
    assert left.turn == 1
    game.flow.title()
    game.frame()
    game.click_spot(game.screen.widget, "continue")
    game.settle()
    assert game.state == left and game.battle.commander


def test_what_is_left_of_an_army_in_a_saved_position_goes_on_parade():
    state = Bench(crossbowmen(), orcs()).state
    parade = HERALD.parade(BattlePositionSetup("Saved", state).forces[1], 1)
    assert [name for name, _ in parade.figures] == ["Orcs"]
    assert parade.strength == f"1 unit, {state.pieces[1].points} points"


def test_real_dice_are_typed_in(play):
    game = play(crossbowmen(), orcs(), phase="shooting")
    for key in ("y", "space", "y"):
        game.press(key)
    game.click(game.pixel("Orcs"))
    for faces in ("61111", "6"):
        game.until(lambda: game.battle.playback.caught_up)
        game.frame()
        for face in faces:
            game.press(face)
    assert game.model("Orcs").count == 14
