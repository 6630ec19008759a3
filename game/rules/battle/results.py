"""Who has won a round of combat, and whether the losers break."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.readings import AtMost
from game.engine.requests import Modifier, Roll, Step
from game.rules.battle import nerve, terror
from game.rules.battle.pieces import Mark, Office
from game.rules.battle.state import Do, State, task
from game.rules.battle.units import Unit
from game.rules.common.rolls import attempt
from game.rules.common.scores import Score
from game.rules.common.words import counted
from game.rules.ruleset import SIDES
from game.table.blocks import Face

RULE = "battle.result"
FULL_RANK, MOST_RANKS = 4, 3
STRONGER = Modifier(RULE, 1, "Greater unit strength")
STANDARD = Modifier(RULE, 1, "A standard")
HIGH_GROUND = Modifier(RULE, 1, "High ground")
FLANK = Modifier(RULE, 1, "In the enemy's flank")
REAR = Modifier(RULE, 2, "In the enemy's rear")
EDGES = (STRONGER, STANDARD, HIGH_GROUND, FLANK, REAR)


def rank_bonus(unit: Unit) -> int:
    return min(MOST_RANKS, sum(models >= FULL_RANK for models in unit.formation.ranks[1:]))


def score(state: State, units: Sequence[Unit], camp: int, wounds: int) -> Score:
    """The sum of one camp among the units of a combat, as they stand."""
    own, theirs = ([unit for unit in units if (unit.camp == camp) is mine] for mine in (True, False))
    parts = (Modifier(RULE, wounds, "Wounds caused"), *_ranks(state, own), *_edges(state, own, theirs))
    return Score(camp, parts)


def reckon(state: State) -> Step[State]:
    units = state.fighters
    if len({unit.camp for unit in units}) < len(SIDES):
        return state
    scores = [score(state, units, camp, state.combat.wounds[camp]) for camp in SIDES]
    best, worst = sorted(scores, key=lambda each: -each.total)
    if best.total == worst.total:
        return (yield from state.after(RULE, None, f"The round is drawn, {best.total} all.", *scores))
    winner = max((unit for unit in units if unit.camp == best.side), key=lambda unit: unit.strength)
    text = f"{{who}} win[s] the round, by {best.total} to {worst.total}."
    state = yield from state.after(RULE, winner.id, text, *scores)
    tests = (
        task(Do.BREAK_TEST, unit.id, best.total - worst.total) for unit in units if unit.camp == worst.side
    )
    return state.next_up([*tests, task(Do.ROUT)])


def break_roll(state: State, unit: Unit, margin: int) -> tuple[Roll, Modifier | None]:
    """With the reason to roll it again, if there is one."""
    roll = nerve.nerve_roll(state, unit, "battle.break", "break test")
    reading = AtMost(nerve.leadership(state, unit)[0] - margin, "Holds", "Breaks")
    lost = Modifier("battle.break", -margin, f"Lost by {margin}", "Ld")
    steadied = any(nerve.within_command(state, unit, Office.BATTLE_STANDARD))
    reroll = Modifier("battle.general", 0, "The Battle Standard, within 12 in") if steadied else None
    return replace(roll, reading=reading, modifiers=(*roll.modifiers, lost)), reroll


def overawed_by(unit: Unit, enemies: Sequence[Unit]) -> Unit | None:
    """fear.test: a stronger enemy whom it fears."""
    return next(
        (each for each in enemies if terror.dread_of(unit, each) and each.strength > unit.strength), None
    )


def take_break_test(state: State, id: int, margin: int) -> Step[State]:
    unit = state.units[id]
    if unit.is_unbreakable:
        text = "{who} will not leave the body, and cannot break."
        return (yield from state.after("monster.guards", id, text))
    if enemy := overawed_by(unit, state.opponents(unit)):
        text = (
            "{who} break[s] without a test, for fear of {whom}: "
            f"unit strength {unit.strength} against {enemy.strength}."
        )
        return (yield from state.after("fear.test", id, text, *unit.marked(Mark.BROKEN), whom=enemy.id))
    if (yield from attempt(*break_roll(state, unit, margin))):
        return (yield from state.after("battle.break", id, "{who} hold[s]."))
    return (yield from state.after("battle.break", id, "{who} break[s].", *unit.marked(Mark.BROKEN)))


def _faces_struck(state: State, units: Sequence[Unit]) -> set[Face]:
    """Their flanks and rears that have an enemy against them."""
    ids = {unit.id for unit in units}
    return {each.face for each in state.contacts if each.target in ids and each.face is not Face.FRONT}


def _ranks(state: State, own: Sequence[Unit]) -> Iterator[Modifier]:
    """Those of its deepest unit that is not flanked."""
    if ranks := max((rank_bonus(unit) for unit in own if not _faces_struck(state, [unit])), default=0):
        yield Modifier(RULE, ranks, counted(ranks, "rear rank").capitalize())
    elif any(map(rank_bonus, own)):
        yield Modifier(RULE, 0, "Ranks lost: flanked")


def _edges(state: State, own: Sequence[Unit], theirs: Sequence[Unit]) -> Iterator[Modifier]:
    strengths = [sum(unit.strength for unit in units) for units in (own, theirs)]
    heights = [max(state.table.ground_level(unit.block.centre) for unit in units) for units in (own, theirs)]
    struck = _faces_struck(state, theirs)
    if strengths[0] > strengths[1]:
        yield replace(STRONGER, label=f"Unit strength {strengths[0]} to {strengths[1]}")
    if any(unit.has_standard for unit in own):
        yield STANDARD
    if heights[0] > heights[1]:
        yield HIGH_GROUND
    if struck & {Face.LEFT, Face.RIGHT}:
        yield FLANK
    if Face.REAR in struck:
        yield REAR
