"""Every ruleset joins this test: random games stay legal, end, and replay from their records."""

import math
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.ai import player_for
from game.rules.hex.pieces import Bridle, Horse, Standing
from game.rules.titan import catalogue
from game.rules.titan.ground import GIANT_CLEARS
from game.scenarios.battle.armies import shipped_armies
from game.scenarios.records import Record, RecordWriter
from game.scenarios.records.file import decode
from game.scenarios.scenario import load_scenario, shipped_scenarios
from game.scenarios.skirmish.warbands import shipped_warbands
from game.table.bases import gap
from game.table.block_space import BLOCK_CLEARS
from game.table.blocks import crossed_at
from game.table.blocks import gap as blocks_gap
from game.table.geometry import bounds, contains, distance_to_polygon, edges
from game.table.hexes import HexBoard, Pose, Stagger
from game.table.things import SLACK

TOLERANCE = 2 * SLACK
MOST_DECISIONS = 5000
MOST_ROUNDS = 12  # of a skirmish. Random players seldom end one before its limit, whatever that is.
MOST_PHASES = 30  # of a hex game on another layout than its own


def is_near(piece, base):
    (left, top, right, bottom), (x, y) = bounds(piece.outline), base.at
    return max(left - x, x - right, top - y, y - bottom) <= base.extent


def check_skirmish(state, before):
    """Worked out by plain geometry, so as not to trust the space that the rules ask."""
    standing = list(state.on_table())
    moved = [model for model in standing if model.base != before.models[model.id].base]
    for model in moved:
        for other in standing:
            assert other is model or gap(model.base, other.base) > -TOLERANCE, (
                f"{model.name} is on {other.name}"
            )
        base, (width, depth) = model.base, state.setting.battlefield.size
        solids = [
            piece for piece in state.setting.battlefield.terrain if piece.solid and is_near(piece, base)
        ]
        for x, y in (*base.ends, base.at):
            assert min(x, y, width - x, depth - y) > base.radius - TOLERANCE, f"{model.name} is over the edge"
            nearest = min((distance_to_polygon((x, y), piece.outline) for piece in solids), default=math.inf)
            assert nearest < 0.1 if base.aloft else nearest > base.radius - TOLERANCE, (
                f"{model.name} is in a wall"
            )
    for animal in standing:
        if animal.drover is not None:
            string = [other for other in (state.models[animal.drover], *standing) if other is not animal]
            links = [other for other in string if animal.drover in (other.id, other.drover)]
            assert min(gap(animal.base, link.base) for link in links) < 1.5, (
                f"{animal.name} has lost its drover"
            )


def check_hex(state, before):
    board = state.board
    filled = Counter(at for piece in state.pieces for at in piece.hexes)
    assert set(filled.values()) <= {1}, "two are in one hex"
    for piece, earlier in zip(state.pieces, before.pieces, strict=True):
        for at in piece.hexes:
            column, row = board.tile_of(at)
            assert 0 <= column < board.columns and 0 <= row < board.rows, f"{piece.name} is off the map"
            assert at not in board.walls, f"{piece.name} is in a wall"
        assert piece.damage >= earlier.damage, f"{piece.name} has healed"
        assert earlier.is_fighting or not piece.is_fighting, f"{piece.name} has come back"
        assert piece.standing is not Standing.GONE or not piece.pose, f"{piece.name} is gone and still here"
        if isinstance(piece, Horse):
            assert piece.rider is None or state.pieces[piece.rider].horse == piece.id
        elif piece.horse is None:
            assert piece.pose or not piece.is_fighting, f"{piece.name} is nowhere"
            assert piece.bridle is Bridle.NONE, f"{piece.name} holds a bridle on foot"
        else:
            horse = state.pieces[piece.horse]
            assert horse.rider == piece.id and horse.pose and not piece.pose and not piece.is_down


def check_battle(state, before):
    """By plain geometry too."""
    blocks = {id: unit.block.grown(-0.03) for id, unit in state.units.items()}
    moved = [
        id
        for id, unit in state.units.items()
        if id not in before.units or before.units[id].block != unit.block
    ]
    (width, depth), terrain = state.setting.battlefield.size, state.setting.battlefield.terrain
    walls = [piece.outline for piece in terrain if piece.solid and piece.height > BLOCK_CLEARS]
    for id in moved:
        name, block = state.pieces[id].name, blocks[id]
        assert all(0 <= x <= width and 0 <= y <= depth for x, y in block.corners), f"{name} is over the edge"
        assert not any(overlaps(block, wall) for wall in walls), f"{name} is in a wall"
        on = [other for other in blocks if other != id and overlaps(block, blocks[other].corners)]
        assert not on, f"{name} is on {state.pieces[on[0]].name}"
    for contact in () if state.fight else state.contacts:
        one, other = state.units[contact.unit], state.units[contact.target]
        assert blocks_gap(one.block, other.block) < 0.1, f"{one.lead.name} fights from afar"
        assert round(one.block.facing - other.block.facing + contact.face.turn, 1) % 90 == 0, (
            "they are not flush"
        )
        assert one.camp != other.camp and not (one.is_fleeing or other.is_fleeing)
    for piece, earlier in zip(state.pieces, before.pieces, strict=True):
        assert piece.wounds <= earlier.wounds or not piece.is_in_play, f"{piece.name} has healed"
        assert earlier.is_in_play or not piece.is_in_play, f"{piece.name} has come back"
        assert not piece.is_in_play or (piece.wounds > 0 and piece in state.unit_of(piece.id).members)


def check_titan(state, before):
    """A giant may stand astride a low barrier."""
    (width, depth), terrain = state.setting.battlefield.size, state.setting.battlefield.terrain
    bases = [(unit, base) for unit in state.in_play for base in unit.bases.values()]
    for unit, base in bases:
        if base in before.units[unit.id].bases.values():
            continue
        on = [other.name for other, his in bases if his is not base and gap(base, his) < -TOLERANCE]
        assert not on, f"{unit.name} is on {on[0]}"
        lowest = GIANT_CLEARS if unit.sheet.is_giant else 0
        walls = [each for each in terrain if each.solid and each.height > lowest and is_near(each, base)]
        for x, y in (*base.ends, base.at):
            assert min(x, y, width - x, depth - y) > base.radius - TOLERANCE, f"{unit.name} is over the edge"
            nearest = min((distance_to_polygon((x, y), wall.outline) for wall in walls), default=math.inf)
            assert nearest > base.radius - TOLERANCE, f"{unit.name} is in a wall"
    for bond in state.bonds:
        one, other = state.units[bond.charger], state.units[bond.target]
        assert one.side != other.side and one.is_in_play and other.is_in_play
    for unit, earlier in zip(state.units, before.units, strict=True):
        assert unit.wounds <= earlier.wounds and unit.lamed >= earlier.lamed, f"{unit.name} has healed"
        assert unit.lost_weapons >= earlier.lost_weapons, f"{unit.name} has a weapon back"
        assert earlier.is_in_play or not unit.is_in_play, f"{unit.name} has come back"
        assert unit.is_in_play == bool(unit.bases) and (unit.wounds > 0 or not unit.is_in_play)


def overlaps(block, outline):
    crosses = any(crossed_at(block, *side) is not None for side in edges(outline))
    return crosses or contains(outline, block.centre)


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


RULESETS = {
    "skirmish": (skirmish_setups, check_skirmish),
    "hex": (hex_setups, check_hex),
    "battle": (battle_setups, check_battle),
    "titan": (titan_setups, check_titan),
}


def play_at_random(setup, seed, check):
    game, players = setup.game(seed), [player_for("random", side, seed, setup.ruleset) for side in (0, 1)]
    checked, before = 0, game.state
    for _ in range(MOST_DECISIONS):
        choose = game.advance()
        for action in game.actions[checked:]:
            check(action.before, before)
            checked, before = checked + 1, action.before
        if choose is None:
            check(game.state, before)
            return game
        choose.plan(choose.default)  # each request has a legal answer
        game.answer(players[choose.side].answer(game.state, choose))
    pytest.fail("the game does not end")


@pytest.mark.parametrize("name", shipped_scenarios())
def test_random_games_are_legal_and_replay(name):
    scenario, luck = load_scenario(name), Random(name)
    setups, check = RULESETS[scenario.ruleset]
    for setup in setups(scenario, luck):
        seed = luck.getrandbits(32)
        game = play_at_random(setup, seed, check)
        assert game.outcome is not None
        match = scenario.match(setup.option_values(), ("random",) * 2, seed)
        record = decode(RecordWriter().encode(Record.of(match, game)))
        assert (record.state, record.outcome, record.first_difference()) == (game.state, game.outcome, None)


GIANTS = [giant.id for giant in catalogue.giants()]


@pytest.mark.parametrize("first", range(0, len(GIANTS), 6))
def test_each_giant_finishes_a_game(first):
    forces = ["+".join(GIANTS[at : at + 3]) for at in (first, first + 3)]
    game = play_at_random(load_scenario("escalation").setup(forces), first, check_titan)
    assert game.outcome is not None
    assert [unit.sheet.id for unit in game.state.units if unit.sheet.is_giant] == GIANTS[first : first + 6]
