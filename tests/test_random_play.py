"""Every ruleset joins this test: random games stay legal, end, and replay from their records."""

from random import Random

import pytest
from msgspec.structs import replace

from game.rules.titan import catalogue
from game.scenarios.battle.armies import shipped_armies
from game.scenarios.scenario import load_scenario, shipped_scenarios
from game.scenarios.skirmish.warbands import shipped_warbands
from game.table.hexes import HexBoard, Pose, Stagger
from tests.soak.playing import check_record, play_checked

MOST_ROUNDS = 12  # of a skirmish. Random players seldom end one before its limit, whatever that is.
MOST_PHASES = 30  # of a hex game on another layout than its own


def battle_setups(scenario, luck):
    """With its own armies, and with any two."""
    yield scenario.setup()
    choices = {offer.name: luck.choice(offer.values) for offer in scenario.offers()}
    yield scenario.setup(luck.sample(list(shipped_armies()), 2), choices)


def titan_setups(scenario, luck):
    """With its own giants, and with any others in their places."""
    yield scenario.setup()
    wanted = [len(scenario.own_force(side).giants) for side in (0, 1)]
    giants = [luck.sample(scenario.giants_for(side), count) for side, count in enumerate(wanted)]
    forces = [scenario.own_force(side).with_giants(chosen) for side, chosen in enumerate(giants)]
    yield scenario.setup(forces, {offer.name: luck.choice(offer.values) for offer in scenario.offers()})


def skirmish_setups(scenario, luck):
    """With any warbands, and a value for each option that has a few. The mules allowed go by the warbands."""
    offers = [offer for offer in scenario.offers() if offer.values and offer.name != "mules"]
    choices = {offer.name: luck.choice(offer.values) for offer in offers}
    setup = scenario.setup(luck.sample(list(shipped_warbands()), 2), choices)
    yield replace(setup, scenario=replace(setup.scenario, rounds=MOST_ROUNDS))


def hex_setups(scenario, luck):
    """On each stagger layout, with every wall and piece on the tile that it had."""
    setup = scenario.setup()
    for stagger in Stagger:
        is_own = stagger is setup.start.board.stagger
        yield setup if is_own else replace(setup, start=laid_out(setup.start, stagger))


def laid_out(state, stagger):
    old = state.board
    bare = HexBoard(old.columns, old.rows, stagger)

    def moved(at):
        return bare.hex_of(*old.tile_of(at))

    board = replace(bare, walls=frozenset(map(moved, old.walls)), high=frozenset(map(moved, old.high)))
    pieces = (replace(each, pose=Pose(moved(each.pose.at), each.pose.facing)) for each in state.on_board())
    return replace(state.put(*pieces), setting=replace(state.setting, board=board, phases=MOST_PHASES))


SETUPS = {"skirmish": skirmish_setups, "hex": hex_setups, "battle": battle_setups, "titan": titan_setups}


def play_at_random(setup, seed):
    game = setup.game(seed)
    play_checked(setup.ruleset, game, ("random", "random"), seed)
    return game


@pytest.mark.parametrize("name", shipped_scenarios())
def test_random_games_are_legal_and_replay(name):
    scenario, luck = load_scenario(name), Random(name)
    for setup in SETUPS[scenario.ruleset](scenario, luck):
        seed = luck.getrandbits(32)
        game = play_at_random(setup, seed)
        assert game.outcome is not None
        check_record(scenario.match(setup.option_values(), ("random",) * 2, seed), game)


GIANTS = [giant.id for giant in catalogue.giants()]


@pytest.mark.parametrize("first", range(0, len(GIANTS), 6))
def test_each_giant_finishes_a_game(first):
    forces = ["+".join(GIANTS[at : at + 3]) for at in (first, first + 3)]
    game = play_at_random(load_scenario("escalation").setup(forces), first)
    assert game.outcome is not None
    assert [unit.sheet.id for unit in game.state.units if unit.sheet.is_giant] == GIANTS[first : first + 6]
