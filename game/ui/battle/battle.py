"""A person's controls in a battle of regiments: a commander for orders, and odds beside each question."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.engine.requests import Choose
from game.rules.battle.orders import UnitOrder
from game.rules.battle.state import Phase, State
from game.rules.battle.units import Unit
from game.table.blocks import gap
from game.table.geometry import Point
from game.ui import hud
from game.ui.battle import figures, measures
from game.ui.battle.controls import questions, readouts, tools
from game.ui.battle.controls.commander import Commander
from game.ui.battle.facts import facts_of
from game.ui.kit import palette
from game.ui.play.foresight import Preview
from game.ui.play.notes import Advice
from game.ui.play.session import Session
from game.ui.play.units import UNDER_ORDERS, BattleOfUnits
from game.ui.table.marks import Film, Glow, Mark, Ring, Tag
from game.ui.table.oblongs import Oblong, box_round
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

NUMBER_PITCH, UNDER_THE_CARD = 27, 210  # interface units


class RegimentalBattle(BattleOfUnits[State, Commander]):
    def __init__(self, session: Session[State], theatre: Theatre) -> None:
        super().__init__(session, theatre)
        session.standing_answer = questions.standing_answer
        self._last_ordered: int | None = None
        self._held: set[int] = set()
        self._noted: tuple[Choose, tuple[str, ...]] | None = None
        self._make_room()

    def hand_over(self, choose: Choose) -> None:
        self._make_room()
        if is_new_phase := self.opens_phase(choose):
            self._last_ordered, self._held = None, set()
        self.appoint(commander := Commander(self.shown, choose, self._last_ordered, self._held))
        if self.shown.phase is not Phase.DEPLOYMENT:
            self._look_at_selection(commander)
        elif is_new_phase:
            self.camera.show_whole_table()

    def stand_down(self) -> None:
        if self.commander:
            self._held = self.commander.held
        self.commander, self.preview = None, Preview()

    def taken_back(self, answer: object) -> None:
        self._last_ordered = answer.unit if isinstance(answer, UnitOrder) else None

    def answer(self, answer: object) -> None:
        super().answer(answer)
        self._make_room()
        if isinstance(answer, UnitOrder):
            self._last_ordered = answer.unit

    def do(self, action: str) -> None:
        if (commander := self.commander) is None:
            return
        before = commander.selected
        if action == "next-model":
            commander.select_next(backward=self.theatre.pointer.shift)
        elif order := commander.do(action):
            self.answer(order)
        if commander.selected != before:
            self._look_at_selection(commander)

    def choose(self, key: str) -> None:
        if self.commander is None:
            self.answer(key)
        elif key == readouts.CONFIRM:
            self.answer(self.commander.in_doubt)
        else:
            self.commander.back_out()

    def point(self, gesture: Gesture | None) -> None:
        self.preview = self.commander.preview(gesture) if self.commander else Preview()

    def option_at(self, question: Choose, at: Point) -> str | None:
        """A rider and his monster share a base, so a click on it picks neither."""
        seen = figures.piece_at(self.shown, at)
        there = [each.key for each in question.options if seen and each.who in seen.ids]
        return there[0] if len(there) == 1 else None

    def dress(self, scene: Scene) -> Scene:
        scene = super().dress(scene.unnamed() if self.preview.tip else scene)
        selected = self.commander and self.commander.selected
        if selected and selected.id in scene.pieces:
            base = scene.pieces[selected.id].base
            scene = scene._replace(marks=[*scene.marks, Glow(base), Ring(base, palette.WHITE, 0.06)])
        return self.guided(scene, self.preview.marks, self.preview.ghosts)

    def numbered(self, question: Choose, scene: Scene) -> Iterator[Mark]:
        """Those who share a base, or stand side by side, have their numbers one over another."""
        state = self.shown
        yield from measures.shown(
            state, question.evidence if question.rule not in questions.ALLOCATING else ()
        )
        for asked in filter(None, (figures.piece_for(state, id) for id in (question.who, question.whom))):
            yield from (Glow(asked.base), Ring(asked.base, palette.WHITE, 0.06))
        units: list[int] = []
        for number, option in reversed(list(enumerate(question.options, 1))):
            if option.who is not None and (piece := figures.piece_for(state, option.who)):
                units.append((unit := state.unit_of(option.who)).id)
                edge, up = _open_edge(state, unit)
                yield Film(figures.base_of(piece).block.corners, palette.BRASS, 0.2, 3)
                yield Tag(
                    (piece.base.at[0], edge),
                    str(number),
                    state.pieces[option.who].name,
                    raised=up * NUMBER_PITCH * units.count(unit.id),
                )

    def notes_on(self, question: Choose) -> tuple[str, ...]:
        if self._noted is None or self._noted[0] is not question:
            self._noted = question, questions.notes_on(self.shown, question)
        return self._noted[1]

    def advice(self) -> Advice | None:
        return readouts.advice(self.commander) if self.commander else super().advice()

    def prompt(self) -> hud.Prompt | None:
        if self.commander:
            return readouts.prompt(self.commander)
        prompt, question = super().prompt(), self.question
        return (
            questions.by_number(prompt) if prompt and question and questions.is_a_share(question) else prompt
        )

    def actions(self) -> tuple[hud.Action, ...] | None:
        return readouts.actions(self.commander, self.preview) if self.commander else None

    def card(self, pointing: Gesture | None) -> hud.ModelFacts | None:
        """Of the unit under the mouse, unless the odds speak for it; or else of the selected one."""
        pointed_at, selected = super().card(pointing), self.commander and self.commander.selected
        if selected and (self.preview.tip or not pointed_at):
            return facts_of(self.shown, selected.id)
        return pointed_at

    def wanted_in_view(self) -> Sequence[FRect]:
        """Every unit, while the armies are drawn up."""
        units = self.shown.units.values() if self.shown.phase is Phase.DEPLOYMENT else ()
        return [box_round(Oblong.of(unit.block)) for unit in units]

    def _make_room(self) -> None:
        """The card folds in deployment, so that the whole table can be shown larger."""
        is_deploying = self.session.game.state.phase is Phase.DEPLOYMENT
        self.leave_room(UNDER_ORDERS if is_deploying else UNDER_THE_CARD)

    def _look_at_selection(self, commander: Commander) -> None:
        if commander.selected is None:
            return
        state, tool = commander.state, commander.in_use
        unit = state.unit_of(commander.selected.id)
        foes = sorted(state.foes(unit), key=lambda foe: gap(unit.block, foe.block))
        if tool and state.phase in (Phase.CHARGES, Phase.SHOOTING):
            foes = tools.targets(state, unit, tool) or foes
        self.look_at([corner for each in (unit, *foes[:1]) for corner in each.block.corners])


def _open_edge(state: State, unit: Unit) -> tuple[float, int]:
    """Its top and 1, for labels that rise; or its foot and -1, if they would cover an enemy there."""
    box = box_round(Oblong.of(unit.block))
    is_beset = any(foe.block.centre[1] < box.top for foe in state.opponents(unit))
    return (box.bottom, -1) if is_beset else (box.top, 1)


BATTLE = RegimentalBattle
