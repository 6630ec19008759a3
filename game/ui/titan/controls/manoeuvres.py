"""The preview of a move: the path, the ghost, and what comes of stopping there."""

from collections.abc import Iterator
from functools import partial

from game.rules.common.words import counted, inches, listed
from game.rules.titan import casualties, hitting, melee, missions, shooting
from game.rules.titan.attacks import Victim
from game.rules.titan.evidence import Journey, Path
from game.rules.titan.ground import DANGEROUS, toll_of
from game.rules.titan.moving import MovePlan, Ways
from game.rules.titan.sight import HALF, has_cover, view
from game.rules.titan.state import Pace, State
from game.rules.titan.units import Unit, apart
from game.table.evidence import Manner
from game.ui.exhibit.tutor import Guide
from game.ui.kit import palette
from game.ui.kit.labels import tag
from game.ui.kit.text import sentence
from game.ui.play.foresight import Preview
from game.ui.table.marks import Mark, Tag
from game.ui.table.oblongs import box_round
from game.ui.table.pile import Pile, Remark
from game.ui.titan import figures, measures
from game.ui.titan.controls import aims, tools


def of_move(state: State, plan: MovePlan, is_turned: bool, looks_about: bool) -> Preview:
    """A vehicle that `is_turned` by hand shows its quadrants. If it `looks_about`, each enemy is labelled."""
    unit, doing = state.units[plan.unit], plan.activation(state)
    moved, way = arrived(unit, plan.ways), drawn(unit, plan.ways, Manner.WALK)
    after, box = state.put(moved), box_round(figures.piece_of(moved).base)
    up = 1 if moved.centre[1] <= unit.centre[1] + 1 else -1
    edge = box.centerx, box.top if up > 0 else box.bottom
    pace = "Advance" if doing.pace is Pace.ADVANCES else "Move"
    words = f"{pace} {plan.in_words}" if plan.inches else "Turn on the spot"
    remarks = (
        *_fire_left(state, plan),
        *_ground(after, moved, plan.ways),
        *_goals(after, moved),
        *_flanks(after, moved),
    )
    pile = Pile.of(edge, up, Tag(edge, words, "", palette.MOVE), remarks)
    marks: list[Mark] = [*way.marks, *measures.outlines(moved, palette.MOVE, dashed=True)]
    if is_turned and unit.sheet.is_vehicle:
        marks += measures.quadrants(moved).marks
    if looks_about:
        marks += measures.marks_of(state, _foes_in_view(after, moved))
    return Preview([*marks, pile], [figures.ghost_of(moved)], action=tools.MOVE)


def arrived(unit: Unit, ways: Ways) -> Unit:
    return unit.standing({place: way.base for place, way in ways.items()})


def drawn(unit: Unit, ways: Ways, manner: Manner) -> Guide:
    paths = tuple(Path(place, way.points) for place, way in ways.items())
    return measures.journey(unit, Journey(unit.id, paths, manner))


def _fire_left(state: State, plan: MovePlan) -> Iterator[Remark]:
    unit, left = state.units[plan.unit], aims.guns_left(state, plan)
    guns, pace = tools.guns_of(unit), plan.activation(state).pace
    heavy = [unit.sheet.arms[gun].name.lower() for gun in guns if shooting.is_too_heavy(unit, gun, pace)]
    if guns and not left:
        yield "Cannot shoot", palette.BAD, "aim"
    elif left < len(guns):
        yield f"Fires {left} of its {counted(len(guns), 'gun')}", palette.CHARGE, "aim"
    elif heavy:
        yield f"The {listed(heavy)} cannot fire", palette.CHARGE, "aim"
    elif guns and unit.sheet.is_vehicle:
        yield "Fires all its guns" if len(guns) > 1 else "Fires its gun", palette.GOOD, "aim"


def _ground(after: State, unit: Unit, ways: Ways) -> Iterator[Remark]:
    goings = {going for way in ways.values() for going in way.goings}
    if goings and toll_of(unit):
        yield f"Difficult ground costs {inches(toll_of(unit))}", palette.CHARGE, "held-back"
        if DANGEROUS in goings:
            yield "Dangerous ground", palette.BAD, "wound"
    sheltered = sum(has_cover(after.table, unit, base, 0, is_screened=False) for base in unit.bases.values())
    if sheltered >= HALF * unit.count:
        yield "In cover here", palette.GOOD, "hide"


def _goals(after: State, unit: Unit) -> Iterator[Remark]:
    for number, spot in enumerate(after.setting.objectives):
        if missions.presence(unit, spot):
            own, theirs = (missions.claim(after, number).points[side] for side in (unit.side, 1 - unit.side))
            colour = palette.GOOD if own > theirs else palette.CHARGE
            yield f"Objective {number + 1}: {own} points to {theirs}", colour, "flag"
    if unit.id == after.setting.runner:
        if missions.to_the_far_edge(after, unit.side, unit.base) <= missions.AT_THE_EDGE:
            yield "Reaches the far edge", palette.GOOD, "flag"
        elif missions.beyond_the_middle(after, unit.side, unit.centre) > 0:
            yield "In the enemy's half", palette.GOOD, "flag"


def _flanks(after: State, unit: Unit) -> Iterator[Remark]:
    """The weakest armour that it would show to an enemy who could harm it, unless that is its front."""
    if unit.sheet.armour is None:
        return
    shown = [(casualties.victim_of(unit, foe.centre), foe) for foe in after.foes(unit)]
    weak = sorted(
        (each for each in shown if each[0].armour < unit.sheet.armour[0]), key=lambda it: it[0].armour
    )
    for victim, foe in weak:
        if _could_harm(foe, victim) and view(after, foe, unit).is_seen:
            yield f"Shows {victim.quadrant} armour {victim.armour} to {foe.name}", palette.BAD, "hold"
            return


def _could_harm(foe: Unit, victim: Victim) -> bool:
    shots = (shooting.volley_of(foe, gun, 1, Pace.MOVES, cover=False) for gun in tools.guns_of(foe))
    return any(hitting.can_harm(volley, victim) for volley in (*shots, *melee.blows_of(foe)))


def _foes_in_view(after: State, unit: Unit) -> Iterator[Guide]:
    """What it would see of each enemy from there."""
    longest = max((unit.sheet.arms[gun].range for gun in tools.guns_of(unit)), default=0)
    for foe in after.foes(unit) if longest else ():
        seen = view(after, unit, foe) if apart(unit, foe) <= longest else None
        if seen and seen.is_seen:
            victim, fill = casualties.victim_of(foe, unit.centre), palette.CHARGE
            armour = [f"{victim.quadrant} {victim.armour}"] if foe.sheet.is_vehicle else []
            words = ", ".join([*armour, *["in cover"] * seen.cover]) or "in the open"
        else:
            words, fill = "out of sight" if seen else "out of range", palette.QUIET
        yield measures.beside(foe, partial(tag, sentence(words), fill=fill, size=12))
