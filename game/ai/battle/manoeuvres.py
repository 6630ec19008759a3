"""Where each unit moves. They are taken in a fixed order, and each is given one order at most."""

import math
from collections.abc import Iterator
from statistics import fmean

from game.ai.battle.firing import firepower, has_a_shot
from game.ai.battle.prospects import Foe, foes_of, peril, promise, reach_of, turns_left
from game.ai.battle.worth import unit_worth
from game.ai.chooser import Candidate, is_legal
from game.engine.requests import Choose
from game.rules.battle import breath, nerve, steering, targets, terror
from game.rules.battle.catalogue import Size
from game.rules.battle.moving import BERTH, allowance, flight_left
from game.rules.battle.orders import Advance, EndPhase, Go, Join, Order, Reform
from game.rules.battle.pieces import Mark, Office
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.rules.battle.vetting import can_act
from game.rules.common.psychology import Dread
from game.table.blocks import Block, Face, gap
from game.table.geometry import Point, heading, offset, on_grain, turn_between

# Each is a share of the unit's own worth.
AN_INCH_NEARER = 0.006
A_QUARTER_TURN_AWAY = 0.12
AN_INCH_OUT_OF_LINE = 0.012
A_VOLLEY = 0.35
UNDER_COMMAND = 0.03
SHELTERED = 0.2
FIDGETING = 0.004

SLACK_IN_THE_LINE = 2.0  # inches that a regiment may be ahead of its neighbours
OUTSHOOTS = 2.0  # an army with so many times the enemy's firepower waits for him
A_MODEL_IN_BREATH = 3.0  # points
WHEELS = (0.0, 15.0, -15.0, 35.0, -35.0)
BEARINGS = range(0, 360, 30)
MOST_TRIED = 12

Move = tuple[Order, Block]


def next_move(state: State, choose: Choose, ground_for: type["Ground"]) -> Iterator[Candidate]:
    """The options of the next unit that is better off moving, with the best that is legal first."""
    for unit in _yet_to_move(state):
        if joining := [each for each in _joinings(state, unit) if is_legal(choose, each.answer)]:
            yield from joining
            return
        if state.phase is Phase.DEPLOYMENT or unit.is_machine or not state.foes(unit):
            continue
        ground = ground_for(state, unit)
        staying = (
            ground.score(unit.block)
            + FIDGETING * ground.stake
            + A_VOLLEY * ground.stake * has_a_shot(state, unit)
        )
        put = Candidate(Advance(unit.id), 0.0, "to stay put, which each move is scored against")
        scored = (
            Candidate(order, ground.score(end) - staying, ground.reason, passed_over=(put,))
            for order, end in _moves(state, unit, ground)
        )
        better = sorted((each for each in scored if each.score > 0), key=lambda each: -each.score)[
            :MOST_TRIED
        ]
        if any(is_legal(choose, each.answer) for each in better):
            yield from better
            return
    yield Candidate(EndPhase(), 0.0, "every unit is where it should be")


class Ground:
    """Scores the places where one unit might stand."""

    wariness = 1.0  # how much the enemy's charges count

    def __init__(self, state: State, unit: Unit) -> None:
        self.state, self.unit, self.stake = state, unit, unit_worth(unit)
        self.foes = foes_of(state, unit)
        self.quarry = max(self.foes, key=self._appeal).unit
        self.waits = self._would_wait()
        self.reason = f"to {'face' if self.waits else 'close on'} {self.quarry.lead.name}"
        self._line = [each for each in state.friends(unit) if _is_of_the_line(each) and not each.is_fleeing]
        self._enemy_middle = _middle([foe.unit for foe in self.foes])
        generals = (
            each for each in state.friends(unit) for his in each.characters if his.office is Office.GENERAL
        )
        self._general = next(generals, None)

    def score(self, block: Block) -> float:
        state, unit = self.state, self.unit
        shares = self._approach(block) + self._keeping_line(block) + self._safety(block)
        return (
            promise(state, unit, block, self.foes)
            - self.wariness * peril(state, block, self.foes)
            + self._breath(block)
            + self._command(block)
            + shares * self.stake
        )

    def _would_wait(self) -> bool:
        state, side = self.state, self.unit.side
        outshoots = firepower(state, side) > OUTSHOOTS * firepower(state, 1 - side)
        return (outshoots and _is_of_the_line(self.unit)) or turns_left(state) < 2

    def _appeal(self, foe: Foe) -> float:
        """One who waits looks to whoever can charge him soonest, and so does one with nobody to beat."""
        turns = gap(self.unit.block, foe.unit.block) / max(1.0, reach_of(self.unit))
        can_be_caught = self.unit.flies or not (foe.unit.flies and foe.is_free)
        return (max(0.0, foe.ours[Face.FRONT], foe.ours[Face.LEFT] / 2) * can_be_caught + self.stake / 4) / (
            1 + turns
        ) ** 2

    def _approach(self, block: Block) -> float:
        aim = self.quarry.block
        away = (
            0.0
            if self.unit.turns_freely
            else turn_between(block.facing, heading(block.centre, aim.centre)) / 90
        )
        return -A_QUARTER_TURN_AWAY * away**2 - AN_INCH_NEARER * gap(block, aim) * (not self.waits)

    def _keeping_line(self, block: Block) -> float:
        """Nobody on the ground gets far ahead of the regiments of foot, though the quick may lead."""
        if self.unit.flies or not self._line:
            return 0.0
        line = fmean(
            math.dist(each.block.at, self._enemy_middle) - allowance(each) * (not self._is_past(each))
            for each in self._line
        )
        ahead = line - math.dist(block.at, self._enemy_middle)
        return (
            -AN_INCH_OUT_OF_LINE
            * max(0.0, ahead - SLACK_IN_THE_LINE)
            / (1 if _is_of_the_line(self.unit) else 3)
        )

    def _is_past(self, other: Unit) -> bool:
        return _precedence(other) < _precedence(self.unit) or not can_act(self.state, other)

    def _safety(self, block: Block) -> float:
        commanded = self._general is not None and gap(block, self._general.block) <= nerve.COMMAND
        if not self.unit.is_lone_character or self.unit.lead.kit.size is Size.LARGE:
            return UNDER_COMMAND * commanded
        there = self.state.put(self.unit.standing_as(block))
        return SHELTERED * (targets.shelterer(there, there.units[self.unit.id]) is not None)

    def _command(self, block: Block) -> float:
        """A General steadies those near him, who need it most while they have a terror still to face."""
        if all(each.office is not Office.GENERAL for each in self.unit.characters):
            return 0.0
        near = (each for each in self.state.friends(self.unit) if gap(block, each.block) <= nerve.COMMAND)
        return UNDER_COMMAND * sum(unit_worth(each) * (1 + 2 * self._is_shaky(each)) for each in near)

    def _is_shaky(self, friend: Unit) -> bool:
        terrified = any(terror.dread_of(friend, foe.unit) is Dread.TERROR for foe in self.foes)
        return terrified or friend.is_fleeing or self.state.is_engaged(friend)

    def _breath(self, block: Block) -> float:
        if not self.unit.flies or breath.breath_of(self.unit) is None:
            return 0.0
        near = (foe.unit for foe in self.foes if gap(block, foe.unit.block) < breath.LENGTH / 2)
        return A_MODEL_IN_BREATH * max(
            (min(12, each.lead.count) for each in near if not self.state.is_engaged(each)), default=0
        )


def _yet_to_move(state: State) -> list[Unit]:
    """Those after the last that has moved. The others have had their chance."""
    army = sorted((unit for unit in state.army(state.active) if not unit.lead.is_wild), key=_precedence)
    moved = [place for place, unit in enumerate(army) if unit.lead.spent and not unit.has(Mark.SILENCED)]
    return [unit for unit in army[max(moved, default=-1) + 1 :] if can_act(state, unit)]


def _precedence(unit: Unit) -> tuple[bool, bool, int]:
    """The line moves first, and lone characters last, so as to find it where it will be."""
    return unit.turns_freely, not _is_of_the_line(unit), unit.id


def _is_of_the_line(unit: Unit) -> bool:
    return unit.is_regiment and unit.lead.kit.steed is None and unit.lead.kit.missile is None


def _middle(units: list[Unit]) -> Point:
    return fmean(unit.block.centre[0] for unit in units), fmean(unit.block.centre[1] for unit in units)


def _joinings(state: State, unit: Unit) -> Iterator[Candidate]:
    """A character who is no bigger than some troops is safest among them."""
    if unit.is_lone_character and unit.lead.is_character:
        for host in state.friends(unit):
            if host.is_regiment and host.lead.kit.size >= unit.lead.kit.size:
                yield Candidate(Join(unit.id, host.id), host.strength, f"to be safe among {host.lead.name}")


def _moves(state: State, unit: Unit, ground: Ground) -> Iterator[Move]:
    aim = ground.quarry.block.centre
    if steered := steering.round_obstacles(state, unit, aim) if not unit.flies else None:
        yield steered[0], steered[1].ends
    yield from _free_moves(state, unit, ground.foes) if unit.turns_freely else _wheels(unit, aim)


def _wheels(unit: Unit, aim: Point) -> Iterator[Move]:
    block, left = unit.block, allowance(unit)
    most = math.degrees(left / block.width) - 0.5
    for wheel in dict.fromkeys((round(max(-most, min(most, block.wheel_toward(aim))), 1), *WHEELS)):
        if (run := left - block.wheel_cost(wheel)) >= 0:
            for ahead in dict.fromkeys(
                math.floor(run * share * 20) / 20 for share in (1.0, 0.75, 0.5, 0.25, 0.0)
            ):
                yield Advance(unit.id, ahead, wheel), block.wheeled(wheel).advanced(ahead)
    facing = round(heading(block.centre, aim))
    yield Reform(unit.id, facing), block.centred(block.centre, facing)


def _free_moves(state: State, unit: Unit, foes: list[Foe]) -> Iterator[Move]:
    """All round it, and beside each face of each enemy. It ends facing the nearest."""
    block, reach = unit.block, max(allowance(unit), flight_left(state, unit)) - 0.05
    spots = [offset(block.centre, bearing, reach * share) for share in (1.0, 0.5) for bearing in BEARINGS]
    spots += [
        foe.unit.block.fronting(face).point(block.radius + 2 * BERTH, 0) for foe in foes for face in Face
    ]
    for spot in map(on_grain, spots):
        if math.dist(spot, block.centre) <= reach + 0.01 and state.table.holds(spot, block.radius):
            nearest = min((foe.unit.block.centre for foe in foes), key=lambda centre: math.dist(centre, spot))
            facing = round(heading(spot, nearest))
            yield Go(unit.id, spot, facing), block.centred(spot, facing)
