"""What the veteran does in positions that have a plain best answer."""

import pytest

from game.ai import player_for
from game.engine.requests import Choose
from game.rules.battle.orders import Bombard, Charge, EndPhase, Join, Shoot
from game.table.blocks import Face, gap
from tests.rules.battle.bench import Bench

SPEARS = {"name": "Spears", "model": "soldier", "count": 20, "gear": ["spear", "shield"]}
ORCS = {"name": "Orcs", "model": "orc", "side": 1, "count": 20}
KNIGHTS = {"name": "Knights", "model": "knight", "count": 5}
WARBOSS = {"name": "Gorbad", "model": "orc-warboss", "side": 1}


def choice(bench):
    pending = bench.pending
    assert isinstance(pending, Choose)
    return player_for("veteran", pending.side, 0, "battle").answer(bench.state, pending)


def moved(bench):
    """After all the moves of the phase."""
    orders = []
    while not isinstance(order := choice(bench), EndPhase):
        orders.append(order)
        bench.game.answer(order)
    return orders


def chosen(bench):
    answer = choice(bench)
    return next(option.who for option in bench.pending.options if option.key == answer)


def test_the_foot_advance_in_line_though_some_are_quicker():
    ogres = {"name": "Ogres", "model": "ogre", "count": 3, "at": [6, 28]}
    bench = Bench(SPEARS | {"at": [6, 14]}, ogres, ORCS | {"at": [54, 20]}, phase="movement")
    moved(bench)
    fronts = [bench.unit(name).block.at[0] for name in ("Spears", "Ogres")]
    assert min(fronts) > 10 and abs(fronts[0] - fronts[1]) < 3


def test_knights_charge_a_flank_and_not_a_front_that_would_beat_them():
    horde = ORCS | {"count": 25, "standard": True, "champion": True, "at": [30, 20]}
    boss = WARBOSS | {"joins": "Orcs", "office": "general"}
    head_on = Bench(KNIGHTS | {"at": [20, 20]}, horde, boss)
    on_the_flank = Bench(KNIGHTS | {"at": [32, 8], "facing": 90}, horde, boss)
    assert isinstance(choice(head_on), EndPhase)
    assert choice(on_the_flank) == Charge(on_the_flank.piece("Knights").id, on_the_flank.piece("Orcs").id)


def test_a_flier_lands_off_the_front_of_a_regiment():
    lord = {"name": "Lord", "model": "lord", "mount": "griffon", "gear": ["lance"], "at": [18, 20]}
    bench = Bench(lord, ORCS | {"at": [30, 20], "standard": True}, phase="movement")
    moved(bench)
    assert bench.unit("Orcs").block.face_toward(bench.unit("Lord").block.centre) is not Face.FRONT


def test_a_general_on_foot_takes_shelter_in_a_regiment():
    general = {"name": "Lord", "model": "lord", "office": "general", "at": [8, 15]}
    bench = Bench(SPEARS | {"at": [10, 20]}, general, ORCS | {"at": [50, 20]}, phase="movement")
    assert Join(bench.piece("Lord").id, bench.piece("Spears").id) in moved(bench)


def test_a_flying_general_stays_near_his_troops_while_the_enemy_is_far():
    general = {"name": "Lord", "model": "lord", "office": "general", "mount": "pegasus", "at": [6, 12]}
    army = SPEARS | {"at": [6, 20]}, SPEARS | {"name": "More", "at": [6, 27]}, general
    bench = Bench(*army, ORCS | {"at": [56, 20]}, phase="movement")
    moved(bench)
    assert all(gap(bench.unit("Lord").block, bench.unit(name).block) <= 12 for name in ("Spears", "More"))


@pytest.mark.parametrize(("machine", "order"), [("cannon", Bombard), ("bolt-thrower", Shoot)])
def test_a_machine_shoots_at_the_monster_and_not_at_the_nearer_troops(machine, order):
    bench = Bench(
        {"name": "Gun", "model": machine, "at": [5, 20]},
        {"name": "Goblins", "model": "goblin", "side": 1, "count": 20, "at": [22, 12]},
        WARBOSS | {"mount": "wyvern", "at": [28, 24]},
        phase="shooting",
    )
    shot = choice(bench)
    assert isinstance(shot, order) and bench.state.unit_of(shot.target).id == bench.unit("Gorbad").id


def test_a_sergeant_answers_a_challenge_in_place_of_a_wizard():
    bench = Bench(
        SPEARS | {"at": [15, 20], "champion": "Sergeant"},
        {"name": "Wizard", "model": "wizard", "joins": "Spears", "spell": "luck-of-shemtek"},
        ORCS | {"fights": "Spears"},
        WARBOSS | {"joins": "Orcs"},
        side=1,
        phase="melee",
    ).answer("Gorbad")
    assert chosen(bench) == bench.piece("Sergeant").id


def test_a_champion_challenges_a_monster_to_spare_his_regiment():
    bench = Bench(
        SPEARS | {"at": [15, 20], "champion": "Sergeant", "standard": True},
        WARBOSS | {"mount": "wyvern", "fights": "Spears"},
        phase="melee",
    )
    assert chosen(bench) == bench.piece("Sergeant").id


def test_a_general_issues_no_challenge_that_would_waste_him_on_a_champion():
    bench = Bench(
        SPEARS | {"at": [15, 20], "champion": "Sergeant"},
        WARBOSS | {"mount": "wyvern", "fights": "Spears"},
        side=1,
        phase="melee",
    )
    assert bench.pending.rule == "challenge.issue" and chosen(bench) is None


def test_a_reaction_to_a_charge_has_its_reasons():
    bench = Bench(KNIGHTS | {"at": [20, 20]}, ORCS | {"at": [30, 20]})
    bench.game.answer(Charge(0, 1))
    hold, flee = player_for("veteran", 1, 0, "battle").ranked(bench.state, bench.pending)
    assert hold.reason.endswith("victory points by the combat") and flee.reason != "Flee"
