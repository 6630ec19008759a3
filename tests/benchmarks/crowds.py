"""A round with 200 models against one with 20, in CPU time, with the veteran on both sides."""

import statistics
import time
from functools import cache
from itertools import cycle, islice

from msgspec.structs import replace

from game.ai import player_for
from game.engine.dice import SeededDice
from game.engine.game import Game
from game.lab.venues import collect_seldom
from game.rules.skirmish.ground import surface
from game.rules.skirmish.ruleset import SKIRMISH, muster, preparations
from game.rules.skirmish.state import Do, State, task
from game.scenarios.scenario import load_scenario
from game.table.contact import nearest_place
from tests.benchmarks.figure import Figure

FEW, MANY = 20, 200
FILES, RANKS = 5, 2  # of a company
PITCH = 1.8  # inches from one man to the next
NO_MANS_LAND = 14.0
ROUNDS = 3  # in which they close, shoot, charge and fight
BATTLES, SPELLS = {FEW: 12, MANY: 1}, 4  # the battles of each size in a spell


def crowds():
    """Each size is first played with other dice, to chart the table and work out the odds.

    Then the sizes take turns, so that a machine whose speed drifts favours neither.
    """
    collect_seldom()
    _, *spells = (
        [
            _seconds_a_round(size, range(spell * battles, (spell + 1) * battles))
            for size, battles in BATTLES.items()
        ]
        for spell in range(1 + SPELLS)
    )
    few, many = map(statistics.mean, zip(*spells, strict=True))
    yield Figure(f"A round with {FEW} models", 1000 * few, "ms")
    yield Figure(f"A round with {MANY} models", 1000 * many, "ms")
    yield Figure(f"A round with {MANY} models against one with {FEW}", many / few, "times", under=20)


def battle_lines(size):
    """Finders Keepers' warbands face each other on its longest table, in companies of ten. Nobody routs."""
    opening = _opening()
    setting = replace(opening.setting, objectives=(), practice=True)
    warbands = (
        [model.warrior for model in opening.models if model.side == side and not model.is_mount]
        for side in (0, 1)
    )
    companies = (list(islice(cycle(warriors), FILES * RANKS)) for warriors in warbands)
    state = State(setting, muster([company * (size // FEW) for company in companies]))
    for side in (0, 1):
        men = [model for model in state.models if model.side == side and not model.is_mount]
        for place, model in enumerate(men):
            state = state.put(_in_line(state, model, place, len(men)))
    return state.next_up([*preparations(setting, state.models), task(Do.BEGIN_TURN, 0)])


@cache
def _opening():
    return load_scenario("finders-keepers").setup(options={"table": "4x8"}).opening()


def _in_line(state, model, place, count):
    """At his place in the ranks, or beside it if something is in the way."""
    width, depth = state.setting.battlefield.size
    file, rank = divmod(place, RANKS)
    back = (NO_MANS_LAND / 2 + 1.5 * rank * PITCH) * (1 if model.side else -1)
    at = width / 2 + back, depth / 2 + (file - count / RANKS / 2) * PITCH
    ground = surface(state, model)
    base = ground.posed(at, 180 if model.side else 0)
    return model.standing_on(base if ground.fits(base) else nearest_place(ground, base, at))


def _seconds_a_round(size, seeds):
    lines, started = battle_lines(size), time.process_time()
    for seed in seeds:
        game = Game(SKIRMISH, lines, SeededDice(seed))
        players = [player_for("veteran", side, seed) for side in (0, 1)]
        while (choose := game.advance()) and game.state.round <= ROUNDS:
            game.answer(players[choose.side].answer(game.state, choose))
    return (time.process_time() - started) / (len(seeds) * ROUNDS)


ROWS = {"crowds": crowds}
