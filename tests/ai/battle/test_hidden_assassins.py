"""To the enemy's AI a hidden assassin is one more trooper. His own side knows better."""

import pytest

from game.ai import player_for
from game.engine.game import Game
from game.rules.battle import victory
from game.rules.battle.disguises import known_to
from game.rules.battle.orders import Charge
from game.rules.battle.pieces import Mark
from tests.ai.battle.test_battle_veteran import KNIGHTS, ORCS, SPEARS, WARBOSS
from tests.rules.battle.bench import Bench

ASSASSIN = {"name": "Assassin", "model": "assassin", "side": 1, "joins": "Orcs"}
ARCHERS = {"name": "Archers", "model": "soldier", "count": 10, "gear": ["bow"]}
HERO = {"name": "Hero", "model": "hero", "joins": "Spears"}
POSITIONS = {
    "charges": [KNIGHTS | {"at": [31, 8], "facing": 90}],
    "movement": [SPEARS | {"at": [18, 20]}],
    "shooting": [ARCHERS | {"at": [18, 20]}],
    "melee": [SPEARS | {"fights": "Orcs"}, HERO, WARBOSS | {"joins": "Orcs"}],
}


def ten_orcs(*others, hiding, **keys):
    orcs = ORCS | {"count": 10 - hiding, "at": [30, 20]}
    bench = Bench(orcs, *others, *[ASSASSIN] * hiding, **keys)
    assert bench.state.pieces[-1].has(Mark.HIDDEN) is hiding
    return bench


def weighed(level, bench):
    game = Game(bench.game.ruleset, bench.state, None)
    choose = game.advance()
    player = player_for(level, choose.side, 1, "battle")
    return player.ranked(game.state, choose), player.prospects(game.state, choose)


@pytest.mark.parametrize("phase", POSITIONS)
@pytest.mark.parametrize("level", ["recruit", "veteran", "champion"])
def test_the_enemys_assassin_makes_no_difference(level, phase):
    with_him, without = (
        weighed(level, ten_orcs(*POSITIONS[phase], hiding=hiding, phase=phase)) for hiding in (True, False)
    )
    assert with_him == without
    assert any(each.score for each in with_him[0])


@pytest.mark.parametrize("level", ["veteran", "champion"])
def test_a_side_counts_on_its_own_assassin(level):
    def worth_of_the_charge(hiding):
        ranked, _ = weighed(level, ten_orcs(SPEARS | {"count": 10, "at": [24, 20]}, hiding=hiding, side=1))
        return next(each.score for each in ranked if isinstance(each.answer, Charge))

    assert worth_of_the_charge(True) > worth_of_the_charge(False)


def test_he_is_no_victory_points_to_the_enemy_and_no_secret_from_his_friends():
    state = ten_orcs(*POSITIONS["movement"], hiding=True).state
    assert victory.score(known_to(state, 0), 0).total == 0
    assert known_to(state, 1) is state
    assert known_to(known_to(state, 0), 0) == known_to(state, 0)
