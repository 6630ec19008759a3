"""A person's controls in a game of giants: a commander for orders, and odds beside each question."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.engine.requests import Choose
from game.rules.titan.orders import Command, Done, UnitOrder
from game.rules.titan.state import State
from game.rules.titan.units import Unit, apart
from game.table.geometry import Point, offset
from game.ui import hud
from game.ui.kit import palette
from game.ui.play.foresight import Preview
from game.ui.play.notes import Advice
from game.ui.play.session import Session
from game.ui.play.units import UNDER_A_QUESTION, BattleOfUnits
from game.ui.table.marks import Glow, Mark
from game.ui.table.oblongs import box_round
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre
from game.ui.titan import figures, measures
from game.ui.titan.controls import questions, readouts, tools
from game.ui.titan.controls.commander import Commander
from game.ui.titan.facts import facts_of

ROUND_A_PIECE = 1.5  # inches, which hold its gauges


class TitanBattle(BattleOfUnits[State, Commander]):
    closest_view = 34
    warning = "That would give up an activation. Press again to do so."

    def __init__(self, session: Session[State], theatre: Theatre) -> None:
        super().__init__(session, theatre)
        session.standing_answer = questions.standing_answer
        self.leave_room()
        self._last_ordered: dict[int, int | None] = {}  # by side

    def hand_over(self, choose: Choose) -> None:
        self.leave_room()
        if is_new_phase := self.opens_phase(choose):
            self._last_ordered.pop(choose.side, None)
            self._has_closed_in = False  # so that the view narrows, round by round, as the forces meet
        self.appoint(commander := Commander(self.shown, choose, self._last_ordered.get(choose.side)))
        if not commander.is_deploying:
            self.guard()
            self._look_at_selection(commander)
        elif is_new_phase:
            self.camera.show_whole_table()

    def look_into(self, points: Sequence[Point]) -> None:
        self.leave_room(UNDER_A_QUESTION)
        super().look_into(points)

    def stand_down(self) -> None:
        self.commander, self.preview = None, Preview()

    def taken_back(self, answer: object) -> None:
        self._note(self.session.game.state, answer)

    def answer(self, answer: object) -> None:
        before = self.shown
        super().answer(answer)
        self._note(before, answer)

    def way_out(self, commander: Commander) -> Command:
        return commander.passing

    def way_on(self) -> tuple[str, bool]:
        if (commander := self.commander) is None or commander.is_deploying:
            return super().way_on()
        is_bound = commander.own and commander.state.binders(commander.own)
        return "Fight" if is_bound else "End activation", True

    def do(self, action: str) -> None:
        if (commander := self.commander) is None:
            return
        if action == "next-model":
            commander.select_next(backward=self.theatre.pointer.shift)
            self._look_at_selection(commander)
        elif order := commander.do(action):
            self.answer(order)

    def point(self, gesture: Gesture | None) -> None:
        self.preview = self.commander.preview(gesture).as_known() if self.commander else Preview()

    def dress(self, scene: Scene) -> Scene:
        scene = super().dress(scene.unnamed() if self.preview.tip else scene)
        if self.commander and (unit := self.commander.selected):
            scene = scene._replace(marks=[*scene.marks, *_lit(unit)])
        return self.guided(scene, self.preview.marks, self.preview.ghosts)

    def numbered(self, question: Choose, scene: Scene) -> Iterator[Mark]:
        """A squad is lit model by model, and not as the box round it."""
        yield from (mark for mark in super().numbered(question, scene) if not isinstance(mark, Glow))
        for unit in self.shown.in_play:
            yield from _lit(unit) if unit.id in (question.who, question.whom) else ()

    def notes_on(self, question: Choose) -> tuple[str, ...]:
        return questions.notes_on(self.shown, question)

    def prompt(self) -> hud.Prompt | None:
        prompt, question = super().prompt(), self.question
        if prompt is None or question is None:
            return None
        return prompt._replace(question=prompt.question + questions.reason_for(self.shown, question))

    def advice(self) -> Advice | None:
        return readouts.advice(self.commander) if self.commander else super().advice()

    def actions(self) -> tuple[hud.Action, ...] | None:
        return readouts.actions(self.commander, self.preview.action) if self.commander else None

    def card(self, pointing: Gesture | None) -> hud.ModelFacts | None:
        """Of the unit under the mouse, unless the odds speak for it; or else of the one in question."""
        pointed_at, selected = super().card(pointing), self.commander and self.commander.selected
        concerned = selected.id if selected else self.question.who if self.question else None
        if concerned is not None and (self.preview.tip or not pointed_at):
            return facts_of(self.shown, concerned)
        return pointed_at

    def wanted_in_view(self) -> Sequence[FRect]:
        """Every unit, and the ground that the selected one can reach."""
        mover = self.commander.own if self.commander and self.commander.can(tools.MOVE) else None
        margins = {unit: unit.movement if unit == mover else ROUND_A_PIECE for unit in self.shown.in_play}
        return [
            box_round(figures.piece_of(unit).base).inflate(2 * inches, 2 * inches)
            for unit, inches in margins.items()
        ]

    def _note(self, state: State, answer: object) -> None:
        if isinstance(answer, UnitOrder | Done) and answer.unit is not None:
            self._last_ordered[state.units[answer.unit].side] = answer.unit

    def _look_at_selection(self, commander: Commander) -> None:
        """With the ground that it can reach, and those whom it can attack, or else the nearest enemy."""
        if (unit := commander.selected) is None or commander.is_deploying:
            return
        nearest = sorted(commander.state.foes(unit), key=lambda foe: apart(unit, foe))[:1]
        points = [point for each in (unit, *(commander.targets or nearest)) for point in _round(each, 0)]
        if commander.can(tools.MOVE):
            points += (commander.state.table.clamped(point, 0) for point in _round(unit, unit.movement))
        self.look_at(points)


def _lit(unit: Unit) -> list[Mark]:
    return [*map(Glow, unit.bases.values()), *measures.outlines(unit, palette.WHITE)]


def _round(unit: Unit, inches: float) -> list[Point]:
    reach = max(inches, unit.base.extent)
    return [offset(base.at, way, reach) for base in unit.bases.values() for way in range(0, 360, 90)]


BATTLE = TitanBattle
