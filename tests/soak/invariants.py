"""What holds after every action, by plain geometry, so as not to trust the space that the rules ask."""

import math
from collections import Counter
from itertools import pairwise

from game.rules.hex.pieces import Bridle, Horse, Standing
from game.rules.titan.ground import GIANT_CLEARS
from game.table.bases import gap
from game.table.block_space import BLOCK_CLEARS
from game.table.blocks import crossed_at
from game.table.blocks import gap as blocks_gap
from game.table.geometry import bounds, contains, distance_to_polygon, edges
from game.table.things import SLACK

TOLERANCE = 2 * SLACK


def is_near(piece, base):
    (left, top, right, bottom), (x, y) = bounds(piece.outline), base.at
    return max(left - x, x - right, top - y, y - bottom) <= base.extent


def nearest(point, walls):
    return min((distance_to_polygon(point, wall.outline) for wall in walls), default=math.inf)


def check_on_table(name, base, size, walls):
    for x, y in (*base.ends, base.at):
        assert min(x, y, size[0] - x, size[1] - y) > base.radius - TOLERANCE, f"{name} is over the edge"
        assert nearest((x, y), walls) > base.radius - TOLERANCE, f"{name} is in a wall"


def check_skirmish(state, before):
    standing = list(state.on_table())
    stood = {model.id: model.base for model in before.on_table()}
    moved = [model for model in standing if model.base != stood.get(model.id)]
    for model in moved:
        for other in standing:
            assert other is model or gap(model.base, other.base) > -TOLERANCE, (
                f"{model.name} is on {other.name}"
            )
        base, (width, depth) = model.base, state.setting.battlefield.size
        solids = [
            piece for piece in state.setting.battlefield.terrain if piece.solid and is_near(piece, base)
        ]
        check_on_table(model.name, base, (width, depth), () if base.aloft else solids)
        assert not base.aloft or nearest(base.at, solids) < 0.1, f"{model.name} stands on air"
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
    for piece in state.pieces:
        for at in piece.hexes:
            column, row = board.tile_of(at)
            assert 0 <= column < board.columns and 0 <= row < board.rows, f"{piece.name} is off the map"
            assert at not in board.walls, f"{piece.name} is in a wall"
        assert piece.standing is not Standing.GONE or not piece.pose, f"{piece.name} is gone and still here"
        if isinstance(piece, Horse):
            assert piece.rider is None or state.pieces[piece.rider].horse == piece.id, (
                f"{piece.name} carries one who rides no such horse"
            )
        elif piece.horse is None:
            assert piece.pose or not piece.is_fighting, f"{piece.name} is nowhere"
            assert piece.bridle is Bridle.NONE or not piece.pose, f"{piece.name} holds a bridle on foot"
        else:
            horse = state.pieces[piece.horse]
            is_seated = horse.rider == piece.id and horse.pose and not piece.pose and not piece.is_down
            assert is_seated, f"{horse.name}'s rider is not in its saddle"


def check_hex_harm(state, before):
    for piece, earlier in zip(state.pieces, before.pieces, strict=True):
        assert piece.damage >= earlier.damage, f"{piece.name} has healed"
        assert earlier.is_fighting or not piece.is_fighting, f"{piece.name} has come back"


def check_battle(state, before):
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
        are_foes = one.camp != other.camp and not (one.is_fleeing or other.is_fleeing)
        assert are_foes, f"{one.lead.name} cannot be fighting {other.lead.name}"


def check_battle_harm(state, before):
    for piece, earlier in zip(state.pieces, before.pieces, strict=True):
        assert piece.wounds <= earlier.wounds or not piece.is_in_play, f"{piece.name} has healed"
        assert earlier.is_in_play or not piece.is_in_play, f"{piece.name} has come back"
        if piece.is_in_play:
            is_sound = piece.wounds > 0 and piece in state.unit_of(piece.id).members
            assert is_sound, f"{piece.name} has no wounds, or no unit"


def check_titan(state, before):
    """A giant may stand astride a low barrier."""
    (width, depth), terrain = state.setting.battlefield.size, state.setting.battlefield.terrain
    bases = [(unit, base) for unit in state.in_play for base in unit.bases.values()]
    stood = {(unit.id, base) for unit in before.in_play for base in unit.bases.values()}
    for number, (unit, base) in enumerate(bases):
        if (unit.id, base) in stood:
            continue
        others = bases[:number] + bases[number + 1 :]
        on = [other.name for other, his in others if gap(base, his) < -TOLERANCE]
        assert not on, f"{unit.name} is on {on[0]}"
        lowest = GIANT_CLEARS if unit.sheet.is_giant else 0
        walls = [each for each in terrain if each.solid and each.height > lowest and is_near(each, base)]
        check_on_table(unit.name, base, (width, depth), walls)
    for bond in state.bonds:
        one, other = state.units[bond.charger], state.units[bond.target]
        are_foes = one.side != other.side and one.is_in_play and other.is_in_play
        assert are_foes, f"{one.name} cannot be fighting {other.name}"


def check_titan_harm(state, before):
    for unit, earlier in zip(state.units, before.units, strict=True):
        assert unit.wounds <= earlier.wounds and unit.lamed >= earlier.lamed, f"{unit.name} has healed"
        assert unit.lost_weapons >= earlier.lost_weapons, f"{unit.name} has a weapon back"
        assert earlier.is_in_play or not unit.is_in_play, f"{unit.name} has come back"
        is_sound = unit.is_in_play == bool(unit.bases) and (unit.wounds > 0 or not unit.is_in_play)
        assert is_sound, f"{unit.name} is half in play"


def overlaps(block, outline):
    crosses = any(crossed_at(block, *side) is not None for side in edges(outline))
    return crosses or contains(outline, block.centre)


PLACES = {"skirmish": check_skirmish, "hex": check_hex, "battle": check_battle, "titan": check_titan}
HARM = {"hex": check_hex_harm, "battle": check_battle_harm, "titan": check_titan_harm}


class Inspector:
    """Checks each action of a game once, even if the game is rewound. A sandbox's edit may heal."""

    def __init__(self, ruleset, game):
        self.game, self._ruleset, self._checked = game, ruleset, []

    def catch_up(self):
        """Returns how many actions were new."""
        actions, checked = self.game.actions, self._checked
        while checked and (len(checked) > len(actions) or checked[-1] is not actions[len(checked) - 1]):
            checked.pop()
        fresh = actions[max(0, len(checked) - 1) :]
        checked += (new := actions[len(checked) :])
        for action, following in pairwise(fresh):
            self._check(action, following.before)
        if actions and self.game.pending is None:
            self._check(actions[-1], self.game.state)
        return len(new)

    def _check(self, action, after):
        PLACES[self._ruleset](after, action.before)
        if self._ruleset in HARM and not action.edit:
            HARM[self._ruleset](after, action.before)
