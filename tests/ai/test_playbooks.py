"""The champion in the rulesets of hexes, regiments and giants."""

import pytest
from msgspec.structs import replace

from game.ai import champion, player_for
from game.ai.battle import playbook as battle
from game.ai.deliberation import deliberate
from game.ai.hex import playbook as hexes
from game.ai.titan import standing
from game.engine.dice import SeededDice
from game.engine.game import Game
from game.rules.battle.orders import Charge
from game.rules.hex.ruleset import HEX
from game.rules.titan.orders import Move
from game.scenarios.scenario import load_scenario
from game.ui.play.minds import Minds
from tests.ai.battle.test_battle_veteran import KNIGHTS, ORCS, SPEARS
from tests.ai.hex.test_hex_veteran import knight
from tests.ai.titan.test_titan_veteran import GUARDSMEN, position
from tests.rules.battle.bench import Bench
from tests.rules.hex.field import Field

CHAMPIONS = ("champion", "champion")


@pytest.mark.parametrize(
    ("name", "requests"), [("the-lists", 6), ("dragon-at-the-ford", 24), ("bring-it-down", 16)]
)
def test_the_windows_champion_in_its_own_process_answers_as_the_labs_does(name, requests):
    scenario = load_scenario(name)
    match, game = scenario.match({}, CHAMPIONS, 5), scenario.setup().game(5)
    players, minds = [player_for("champion", side, 5, match.ruleset) for side in (0, 1)], Minds(match)
    trials = 0
    try:
        for _ in range(requests):
            choose = game.advance()
            asked, answer = minds.ask(game, choose), players[choose.side].answer(game.state, choose)
            assert asked.result(timeout=60) == answer
            trials += sum(each.trials for each in players[choose.side].prospects(game.state, choose))
            game.answer(answer)
    finally:
        minds.close()
    assert trials


def test_each_activation_has_an_opening_of_its_own_though_the_enemy_has_none_left():
    spent = GUARDSMEN | {"side": 1, "at": [40, 10], "acted": True}
    game = position(GUARDSMEN | {"at": [10, 10]}, spent, objectives=[[10, 19]])
    first = game.advance() and game.state
    game.answer(Move(0, (15, 10)))
    assert game.advance().who == 0 and champion.opening_of(game.ruleset, game.actions, 0) == first
    rested = replace(game.state, acting=None)
    assert game.ruleset.stint(rested) != game.ruleset.stint(first)


def test_on_hexes_the_chance_follows_the_might_of_each_side():
    def chance(*men):
        return hexes.chance(Field(*men, stage="movement").game.actions[0].before, 0)

    assert chance(knight("A", 4), knight("B", 20, side=1)) == 0.5
    assert chance(knight("A", 4), knight("C", 4, 14), knight("B", 20, side=1)) > 0.8
    assert chance(knight("A", 4)) == 1


def test_in_a_battle_a_lead_counts_for_more_as_the_turns_run_out():
    state = Bench(SPEARS | {"at": [10, 20]}, ORCS | {"at": [50, 20]}).state
    assert battle.chance(state, 0) == 0.5
    hurt = state.put(replace(state.pieces[1], count=9))
    late = replace(hurt, turn=2 * state.setting.rounds)
    assert 0.5 < battle.chance(hurt, 0) < battle.chance(late, 0) == pytest.approx(1 - battle.chance(late, 1))


def test_in_the_last_turn_of_a_drawn_battle_it_makes_a_good_charge():
    horde = ORCS | {"count": 10, "at": [30, 20]}
    bench = Bench(KNIGHTS | {"at": [31, 8], "facing": 90}, horde)
    game = Game(bench.game.ruleset, replace(bench.state, turn=2 * bench.state.setting.rounds), None)
    thought = deliberate(player_for("champion", 0, 1, "battle"), game.state, game.advance())
    assert thought.chosen.answer == Charge(0, 1)
    assert thought.prospects[0].chance > 0.8 and thought.prospects[-1].name != thought.prospects[0].name


def test_with_giants_the_chance_follows_the_objectives_and_the_runners_wounds():
    def chance(*units, **keys):
        return standing.chance(position(*units, **keys).state, 0)

    enemy = GUARDSMEN | {"side": 1, "at": [68, 44]}
    near, far = (
        chance(GUARDSMEN | {"at": at}, enemy, objectives=[[10, 19]], round=5) for at in ([10, 18], [60, 5])
    )
    assert near > 0.9 and far == 0.5
    runner = {"model": "wraithknight", "name": "Runner", "at": [40, 24]}
    whole, hurt = (chance(runner | {"lost": lost}, enemy, runner="Runner", round=3) for lost in (0, 8))
    assert hurt < 0.5 < whole


def _alone_on_hexes():
    start = Field(knight("A", 4), stage="movement").game.actions[0].before
    return Game(HEX, start, None)


@pytest.mark.parametrize(
    "alone",
    [
        _alone_on_hexes,
        lambda: Bench(SPEARS | {"at": [10, 20]}).game,
        lambda: position(GUARDSMEN | {"at": [10, 10]}, objectives=[[10, 19]]),
    ],
)
def test_it_plays_on_a_practice_table_with_no_enemy(alone):
    game = alone()
    game.dice, player = SeededDice(1), player_for("champion", 0, 1, game.ruleset.key)
    assert game.state.setting.practice
    start = game.ruleset.moment(game.state)
    for _ in range(6):
        choose = game.advance()
        game.answer(player.answer(game.state, choose) if choose.side == 0 else choose.default)
    assert game.ruleset.moment(game.state).round > start.round
