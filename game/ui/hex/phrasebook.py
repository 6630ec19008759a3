"""Plots and declarations in words and on the board, for hints and explanations."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from game.engine.requests import Choose, Refusal, literal
from game.rules.common.words import counted
from game.rules.hex.declaring import intention_for
from game.rules.hex.orders import Declaration, Declarations, Plot, Plots
from game.rules.hex.paths import BACK, FORWARD, LEFT, RIGHT, spelt_out
from game.rules.hex.plotting import course_for
from game.rules.hex.state import State
from game.ui.hex import marks
from game.ui.hex.blow_guides import deed_of
from game.ui.hex.figures import figure_of, ghost_of
from game.ui.kit import palette
from game.ui.play.counsel.phrasebook import Phrase, Phrasebook, Sketch
from game.ui.table.marks import Mark, Ring

STEPS = {FORWARD: "forward", BACK: "back", LEFT: "turn left", RIGHT: "turn right"}


class HexPhrasebook(Phrasebook[State]):
    """It takes one man's order as well as a side's."""

    def phrase(self, state: State, order: Any) -> Phrase:
        if isinstance(order, Plots | Declarations):
            each = (f"{state.pieces[one.fighter].name}: {_deeds(state, one)}" for one in order.men)
            nothing = "All stand still" if isinstance(order, Plots) else "All parry"
            return Phrase(literal(". ".join(each)) or nothing)
        return Phrase(f"{{who}}: {literal(_deeds(state, order))}", order.fighter)

    def sketch(self, state: State, choose: Choose, answer: Any) -> Sketch:
        if choose.options:
            return Sketch()
        orders = answer.men if isinstance(answer, Plots | Declarations) else (answer,)
        try:
            drawn = [
                _course(state, each) if isinstance(each, Plot) else _blows(state, each) for each in orders
            ]
        except Refusal:
            return Sketch()
        return Sketch(
            [mark for each in drawn for mark in each.marks],
            [ghost for each in drawn for ghost in each.ghosts],
        )


PHRASEBOOK = HexPhrasebook()


def _deeds(state: State, order: Plot | Declaration) -> str:
    try:
        return ", ".join(_steps(state, order) if isinstance(order, Plot) else _strokes(state, order))
    except Refusal:
        return "an order that the rules forbid"


def _steps(state: State, plot: Plot) -> Iterator[str]:
    man = state.man(plot.fighter)
    for step, run in groupby(spelt_out(plot.path)):
        count = len(list(run))
        yield (
            f"{STEPS[step]} {count}" if step in (FORWARD, BACK) else STEPS[step] + f" ×{count}" * (count > 1)
        )
    if plot.mount is not None:
        yield f"mount {state.pieces[plot.mount].name}"
    elif plot.dismount:
        yield "dismount"
    elif not plot.path:
        horse = state.horse_of(man)
        yield "be carried along" if horse and horse.is_wild else "stand"
    if plot.weapon and plot.weapon != man.weapon.id:
        yield f"take up the {course_for(state, plot).man.weapon.name}"
    if plot.bridle and plot.bridle != man.bridle:
        yield f"bridle hand: {plot.bridle}"


def _strokes(state: State, declaration: Declaration) -> list[str]:
    intention = intention_for(state, declaration)
    deeds = [
        f"{deed_of(blow).lower()} at {state.pieces[blow.opening.target].name}" for blow in intention.blows
    ]
    deeds += ["dodge"] * intention.dodges + [counted(intention.parries, "parry")] * bool(intention.parries)
    return deeds or ["nothing"]


def _course(state: State, plot: Plot) -> Sketch:
    course = course_for(state, plot)
    if plot.mount is not None:
        return Sketch([Ring(figure_of(state, state.pieces[plot.mount]).base, palette.MOVE)])
    if not course.path:
        return Sketch()
    way = marks.arrow(state.board, course.track, palette.MOVE)
    return Sketch([way], [ghost_of(state, state.pieces[course.carrier.id], course.track.poses[-1])])


def _blows(state: State, declaration: Declaration) -> Sketch:
    """Where blows are dealt in passing, the two are shown as they met."""
    found: list[Mark] = []
    ghosts = {}
    for opening in dict.fromkeys(blow.opening for blow in intention_for(state, declaration).blows):
        target = state.pieces[opening.target]
        found.append(Ring(figure_of(state, target).base, palette.CHARGE))
        found.append(marks.thrust(state.board, opening, opening.target_pose.at, palette.CHARGE))
        for piece, pose in ((state.pieces[opening.striker], opening.pose), (target, opening.target_pose)):
            if pose != (carrier := state.carrier(piece)).pose:
                ghosts[carrier.id] = ghost_of(state, carrier, pose)
    return Sketch(found, list(ghosts.values()))
