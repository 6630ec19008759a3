"""A person's controls in a battle of regiments: a commander for orders, and odds beside each question."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.requests import Choose, Refusal
from game.rules.battle import deploying
from game.rules.battle.orders import EndPhase, UnitOrder
from game.rules.battle.state import Phase, State
from game.table.geometry import Point
from game.ui import hud
from game.ui.battle import figures, measures
from game.ui.battle.controls import questions, readouts, tools
from game.ui.battle.controls.commander import Commander
from game.ui.battle.controls.foresight import Preview
from game.ui.battle.facts import facts_of
from game.ui.kit import palette
from game.ui.play.battle import Battle
from game.ui.play.notes import Advice
from game.ui.play.session import Session
from game.ui.table.marks import Film, Glow, Mark, Ring, Tag, above
from game.ui.table.oblongs import Oblong
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

NOBODY_MOVED = "Nobody has moved yet. Press again to end your moves."
NUMBER_PITCH = 27  # interface units
LOOKING_AHEAD, MARGIN = 9, 1  # inches


class RegimentalBattle(Battle[State]):
    def __init__(self, session: Session[State], theatre: Theatre) -> None:
        super().__init__(session, theatre)
        session.standing_answer = questions.standing_answer
        self.commander: Commander | None = None
        self.preview = Preview()
        self._last_ordered: int | None = None
        self._held: set[int] = set()
        self._phase_handed: tuple[int, int, Phase] | None = None
        self._has_warned = False
        self._noted: tuple[Choose, tuple[str, ...]] | None = None

    def hand_over(self, choose: Choose) -> None:
        state = self.shown
        is_new_phase = (phase := (state.turn, choose.side, state.phase)) != self._phase_handed
        if is_new_phase:
            self._phase_handed, self._last_ordered, self._held, self._has_warned = phase, None, set(), False
            self.guard()
        self.commander = Commander(state, choose, self._last_ordered, self._held)
        if state.phase is not Phase.DEPLOYMENT:
            self._look_at_selection(self.commander)
        elif is_new_phase:
            self.camera.look_at(
                zone := deploying.zone_of(state, choose.side), self.camera.zoom_to_fit(zone, 0)
            )

    def stand_down(self) -> None:
        if self.commander:
            self._held = self.commander.held
        self.commander, self.preview = None, Preview()

    def taken_back(self, answer: object) -> None:
        self._last_ordered = answer.unit if isinstance(answer, UnitOrder) else None

    def answer(self, answer: object) -> None:
        super().answer(answer)
        if isinstance(answer, UnitOrder):
            self._last_ordered = answer.unit

    def look_at(self, points: Sequence[Point]) -> None:
        """A battle is seen from farther off than a skirmish, and the view widens to hold what is wanted."""
        self._has_closed_in = True
        if points and (zoom := self.camera.zoom_to_fit(points, MARGIN * self.camera.zoom)) < self.camera.zoom:
            self.camera.look_at(points, zoom)
        else:
            self.camera.bring_into_view(points)

    def go_on(self) -> str | None:
        if self.commander is None or self.guarded:
            return super().go_on()
        if _would_waste_moves(self.commander) and not self._has_warned:
            self._has_warned = True
            return NOBODY_MOVED
        self.answer(EndPhase())
        return None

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

    def back_out(self) -> bool:
        return bool(self.commander and self.commander.back_out())

    def can_drag_from(self, at: Point) -> bool:
        return bool(self.commander and self.commander.can_drag_from(at))

    def point(self, gesture: Gesture | None) -> None:
        self.preview = self.commander.preview(gesture) if self.commander else Preview()

    def click(self, gesture: Gesture) -> None:
        if not self.commander:
            super().click(gesture)
        elif order := self.commander.click(gesture):
            self.answer(order)

    def option_at(self, question: Choose, at: Point) -> str | None:
        """A rider and his monster share a base, so a click on it picks neither."""
        seen = figures.piece_at(self.shown, at)
        there = [each.key for each in question.options if seen and each.who in seen.ids]
        return there[0] if len(there) == 1 else None

    def dress(self, scene: Scene) -> Scene:
        scene, commander = super().dress(scene), self.commander
        if commander is None:
            return scene
        pieces, regions, marks = dict(scene.pieces), [*scene.regions], [*scene.marks]
        if self.shown.phase is not Phase.DEPLOYMENT:
            pieces |= {id: replace(pieces[id], ready=True) for id in commander.ready if id in pieces}
        if commander.selected and commander.selected.id in pieces:
            base = pieces[commander.selected.id].base
            marks += [Glow(base), Ring(base, palette.WHITE, 0.06)]
        if not self.playback.stage.busy:  # measuring a reach would make a march stutter
            regions += commander.guides.regions
            marks += commander.guides.marks
        return Scene(pieces, scene.counters, regions, [*marks, *self.preview.marks], self.preview.ghosts)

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
                top = piece.base.at[0], above(Oblong.of(unit.block))[1]
                yield Film(figures.base_of(piece).block.corners, palette.BRASS, 0.2, 3)
                yield Tag(
                    top,
                    str(number),
                    state.pieces[option.who].name,
                    raised=NUMBER_PITCH * units.count(unit.id),
                )

    def notes_on(self, question: Choose) -> tuple[str, ...]:
        if self._noted is None or self._noted[0] is not question:
            self._noted = question, questions.notes_on(self.shown, question)
        return self._noted[1]

    def way_on(self) -> tuple[str, bool]:
        return (readouts.WAYS_ON[self.shown.phase], True) if self.commander else super().way_on()

    def advice(self) -> Advice | None:
        return readouts.advice(self.commander) if self.commander else super().advice()

    def prompt(self) -> hud.Prompt | None:
        return readouts.prompt(self.commander) if self.commander else super().prompt()

    def actions(self) -> tuple[hud.Action, ...] | None:
        return readouts.actions(self.commander, self.preview) if self.commander else None

    def card(self, pointing: Gesture | None) -> hud.ModelFacts | None:
        """Of the unit under the mouse, unless the odds speak for it; or else of the selected one."""
        pointed_at, selected = super().card(pointing), self.commander and self.commander.selected
        if selected and (self.preview.tip or not pointed_at):
            return facts_of(self.shown, selected.id)
        return pointed_at

    def forecast(self) -> hud.Forecast | None:
        return readouts.forecast(self.preview, self.camera)

    def refusal(self) -> Refusal | None:
        return self.preview.refusal

    def _look_at_selection(self, commander: Commander) -> None:
        if commander.selected is None:
            return
        state, tool = commander.state, commander.in_use
        unit = state.unit_of(commander.selected.id)
        aims_at_foes = tool and state.phase in (Phase.CHARGES, Phase.SHOOTING)
        foes = tools.targets(state, unit, tool)[:1] if tool and aims_at_foes else []
        sights = [corner for foe in foes for corner in foe.block.corners] or [
            unit.block.point(LOOKING_AHEAD, 0)
        ]
        self.look_at([*unit.block.corners, *sights])


BATTLE = RegimentalBattle


def _would_waste_moves(commander: Commander) -> bool:
    has_moved = any(unit.lead.spent for unit in commander.state.army(commander.choose.side))
    return commander.state.phase is Phase.MOVEMENT and bool(commander.ready) and not has_moved
