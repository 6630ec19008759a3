"""The recruit's mistakes with regiments."""

from game.ai import player_for
from game.rules.battle.orders import Charge, EndPhase
from tests.ai.battle.test_battle_veteran import KNIGHTS, ORCS, SPEARS, WARBOSS
from tests.rules.battle.bench import Bench


def choice(bench, level="recruit"):
    return player_for(level, bench.pending.side, 0, "battle").answer(bench.state, bench.pending)


def test_knights_charge_a_front_that_will_beat_them():
    horde = ORCS | {"count": 25, "standard": True, "champion": True, "at": [30, 20]}
    bench = Bench(KNIGHTS | {"at": [20, 20]}, horde, WARBOSS | {"joins": "Orcs", "office": "general"})
    assert choice(bench) == Charge(bench.piece("Knights").id, bench.piece("Orcs").id)
    assert choice(bench, "veteran") == EndPhase()


def test_the_quick_run_ahead_of_the_line():
    ogres = {"name": "Ogres", "model": "ogre", "count": 3, "at": [6, 24]}
    bench = Bench(SPEARS | {"at": [6, 16]}, ogres, ORCS | {"at": [54, 20]}, phase="movement")
    while not isinstance(order := choice(bench), EndPhase):
        bench.game.answer(order)
    assert bench.unit("Ogres").block.at[0] > bench.unit("Spears").block.at[0] + 3
