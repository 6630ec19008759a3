"""A person's controls in a skirmish: a commander for orders, a group to move, or a landscaper for terrain."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.requests import Choose, Refusal
from game.rules.skirmish.orders import ModelOrder, PlaceAll
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.parts.landscaping import PlacePiece
from game.table.geometry import Point
from game.ui import hud
from game.ui.keys.caps import COMMAND
from game.ui.play.commanding import CommandedBattle
from game.ui.play.guides import Guides
from game.ui.play.keys import bound
from game.ui.play.notes import Advice
from game.ui.play.repeating import Precedent, impossible
from game.ui.play.session import Session
from game.ui.skirmish import framing, precedents, questions, readouts
from game.ui.skirmish.commander import Commander
from game.ui.skirmish.figures import model_at
from game.ui.skirmish.gathering import Gathering
from game.ui.skirmish.group import Group
from game.ui.skirmish.landscaper import Landscaper
from game.ui.skirmish.previews import Preview, melee_in_progress
from game.ui.skirmish.tools import Tool
from game.ui.table.marks import Glow
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre

NO_WAY = "A group repeats only a move. Click the ground to give it one."


class SkirmishBattle(CommandedBattle[State, Commander]):
    def __init__(self, session: Session[State], theatre: Theatre) -> None:
        super().__init__(session, theatre)
        session.standing_answer = questions.standing_answer
        self.landscaper: Landscaper | None = None
        self.gathering: Gathering | None = None
        self.preview = Preview()
        self._groups: dict[object, list[int]] = {}  # by the first order of each, for an undo
        self._regrouping: list[int] = []
        self._keeping_together: set[int] = set()  # the sides whose groups go at their slowest's pace
        self._leaving_terrain: set[int] = set()  # the sides whose pieces are placed for them
        self._last_selected: int | None = None

    @property
    def group(self) -> Group | None:
        return self.gathering.group if self.gathering else None

    @property
    def selected_id(self) -> int | None:
        return None if self.group else super().selected_id

    def hand_over(self, choose: Choose) -> None:
        if choose.shape is not PlacePiece:
            self._take_command(choose)
        elif choose.side in self._leaving_terrain:
            self.answer(choose.default)
        else:
            self.landscaper = Landscaper(self.shown, choose)
            self.guard()
            self.camera.show_whole_table()

    def stand_down(self) -> None:
        """The next commander goes on from this one's model, if he has the same phase to finish."""
        commander, self.commander, self.landscaper, self.preview = self.commander, None, None, Preview()
        self.gathering = None
        if commander:
            now, was = self.session.game.state, commander.state
            own = commander.own
            goes_on = own and (now.turn, now.phase) == (was.turn, was.phase) and own.id < len(now.models)
            self._last_selected = own.id if own and goes_on else None

    def taken_back(self, answer: object) -> None:
        self._leaving_terrain.clear()
        self._last_selected = getattr(answer, "model", None)
        is_fresh = isinstance(answer, ModelOrder)  # one from a record is a plain table, and no key
        self._regrouping = self._groups.pop(answer, []) if is_fresh else []

    def precedent_of(self, commander: Commander, order: object) -> Precedent[Commander] | None:
        return precedents.precedent_of(commander, order)

    def go_on(self) -> str | None:
        if self.landscaper and not self.guarded:
            self._leaving_terrain.add(self.landscaper.choose.side)
            self._place_all()
            return None
        return super().go_on()

    def do(self, action: str) -> None:
        """A tool's button reports its place in the commander's list."""
        deeds: dict[str, Callable[[], None]] = {
            "next-model": partial(self._select_next, backward=self.theatre.pointer.shift),
            "place-all": self._place_all,
            "turn-left": partial(self._turn_piece, -1),
            "turn-right": partial(self._turn_piece, 1),
            "group": self._gather_all,
        }
        if self.group and action not in ("group", "next-model"):
            self._do_as_group(self.group, action)
        elif action in deeds:
            deeds[action]()
        elif commander := self.commander:
            self._take_up(commander.tools[int(action)] if action.isdigit() else commander.tool_for(action))

    def repeat(self) -> None:
        if not self.group:
            super().repeat()
        elif way := self._way:
            self._send(self.group, self.group.moves(way.shift, way.may_run))
        else:
            raise impossible(NO_WAY)

    def repeat_button(self) -> hud.Action:
        button = super().repeat_button()
        return button._replace(refusal="" if self._way else NO_WAY) if self.group else button

    def back_out(self) -> bool:
        return bool(self.gathering and self.gathering.disband()) or super().back_out()

    def can_drag_from(self, at: Point) -> bool:
        return self._is_boxing or (not self.group and super().can_drag_from(at))

    def choose(self, key: str) -> None:
        tool = self.commander.tool if self.commander else None
        self.answer(tool.choices[int(key)][1] if tool else key)

    def point(self, gesture: Gesture | None) -> None:
        question, state = self.question, self.shown
        if self.gathering:
            self.preview = self.gathering.preview(gesture, self._is_boxing)
        elif hand := self.commander or self.landscaper:
            self.preview = hand.preview(gesture)
        elif question and gesture and (model := model_at(state, gesture.at)):
            asked_about = None if question.who is None else state.models[question.who]
            self.preview = melee_in_progress(state, model, asked_about) or Preview()
        else:
            self.preview = Preview()

    def point_at_short_cut(self, action: str) -> None:
        if action != "repeat":
            return
        if self.group:
            self.preview = self.group.preview(way.shift, way.may_run) if (way := self._way) else Preview()
        elif self.commander and not isinstance(order := self.repeat_order, Refusal):
            self.preview = self.commander.foresee(order)

    def click(self, gesture: Gesture) -> None:
        may_move = self.commander is not None and self.shown.phase in (Phase.CHARGES, Phase.MOVEMENT)
        if self.landscaper and gesture.secondary:
            self._turn_piece(1)
        elif self.landscaper:
            self.answer(self.landscaper.order(gesture.at))
        elif self.gathering and self.gathering.takes(
            gesture, self._is_boxing, bool(pygame.key.get_mods() & COMMAND)
        ):
            return
        elif self.commander and self.group:
            self._march(self.commander, self.group, gesture.at)
        else:
            super().click(gesture)
        if may_move and self.commander is None:
            self.theatre.pointer.rest()  # or the card and odds would be his who arrives under it

    def option_at(self, question: Choose, at: Point) -> str | None:
        return super().option_at(question, at) or questions.zone_at(self.shown, question, at)

    def dress(self, scene: Scene) -> Scene:
        scene = super().dress(scene)
        lit = [scene.pieces[id].base for id in self._selected if id in scene.pieces]
        marks = [*scene.marks, *map(Glow, lit)]
        if question := self.question:
            marks = list(questions.with_zone_numbers(marks, self.shown, question))
        return self.guided(scene._replace(marks=marks), self.preview.marks, self.preview.ghosts)

    def way_on(self) -> tuple[str, bool]:
        return ("Place the rest", True) if self.landscaper else super().way_on()

    def advice(self) -> Advice | None:
        if hand := self.landscaper:
            return Advice(
                "Terrain", f"Click to place the {hand.piece.label}. Pieces left: {len(hand.pieces)}."
            )
        if self.group:
            return readouts.group_advice(self.group)
        return readouts.advice(self.commander, not self.precedent) if self.commander else super().advice()

    def prompt(self) -> hud.Prompt | None:
        return readouts.prompt(self.commander) if self.commander else super().prompt()

    def actions(self) -> tuple[hud.Action, ...] | None:
        if self.landscaper:
            return readouts.TERRAIN_ACTIONS
        if self.group:
            return readouts.group_actions(self.group, self.preview)
        return readouts.actions(self.commander, self.preview) if self.commander else None

    def short_cuts(self) -> tuple[hud.Action, ...]:
        if self.commander is None or self.shown.phase is Phase.DEPLOYMENT:
            return ()
        group = [readouts.group_button(self.commander, self.group)] if self.gathering else []
        return (*group, bound("next-model", "next", "Next"), self.repeat_button())

    def card(self, pointing: Gesture | None) -> hud.ModelFacts | None:
        """Of the model under the mouse, unless the odds speak for it; or else of a lone selected one."""
        pointed_at = model_at(self.shown, pointing.at) if pointing else None
        selected = self.commander.selected if self.commander and not self.group else None
        model = (selected or pointed_at) if self.preview.forecast else (pointed_at or selected)
        return self.theatre.facts(model.id) if model else None

    def forecast(self) -> hud.Forecast | None:
        return readouts.forecast(self.shown, self.preview, self.camera)

    def refusal(self) -> Refusal | None:
        return self.preview.refusal

    def guides_of(self, commander: Commander) -> Guides:
        return Guides() if self.group else commander.guides

    @property
    def _selected(self) -> list[int]:
        one = self.commander and self.commander.selected
        return self.group.ids if self.group else [one.id] if one else []

    @property
    def _way(self) -> precedents.Way | None:
        return self.precedent if isinstance(self.precedent, precedents.Way) else None

    @property
    def _is_boxing(self) -> bool:
        return bool(self.gathering) and self.theatre.pointer.shift

    def _gather_all(self) -> None:
        if self.gathering:
            self.gathering.gather_all()
            self.look_at(framing.ahead_of(self.shown, [self.shown.models[id] for id in self._selected]))

    def _march(self, commander: Commander, group: Group, to: Point) -> None:
        shift = group.shift_to(to)
        self._send(group, group.moves(shift))
        self.set_precedent(commander, precedents.of_a_move(shift, group.may_run))

    def _do_as_group(self, group: Group, action: str) -> None:
        if action == "hold":
            self._send(group, group.holds())
        elif action in ("walk", "run"):
            group.may_run = action == "run" or not group.may_run
        elif action == "together" and self.gathering:
            group.keeps_together = self.gathering.keeps_together = not group.keeps_together
            self._keeping_together ^= {group.members[0].side}

    def _send(self, group: Group, orders: Sequence[object]) -> None:
        self._groups[orders[0]] = group.ids
        self.give_in_turn(orders)

    def _place_all(self) -> None:
        """The models that are waiting, or one piece of terrain."""
        if self.landscaper:
            self.answer(self.landscaper.choose.default)
        elif self.commander and self.shown.phase is Phase.DEPLOYMENT and self.commander.ready:
            self.answer(PlaceAll())

    def _select_next(self, backward: bool) -> None:
        if self.landscaper:
            self.landscaper.select_next(backward)
        elif self.commander:
            if self.gathering:
                self.gathering.disband()
            self.commander.select_next(backward)
            self._look_at_selection(self.commander)

    def _turn_piece(self, steps: int) -> None:
        if self.landscaper:
            self.landscaper.turn(steps)

    def _take_up(self, tool: Tool | None) -> None:
        if self.commander and tool and (order := self.commander.take_up(tool)):
            self.answer(order)

    def _take_command(self, choose: Choose) -> None:
        if self.shown.phase is Phase.DEPLOYMENT and self.opens_phase(choose):
            self.theatre.pointer.rest()  # or the game would open with a refusal, wherever the mouse was left
        self.appoint(commander := Commander(self.shown, choose, self._last_selected))
        if self.shown.phase is Phase.MOVEMENT:
            self.gathering = Gathering(commander, choose.side in self._keeping_together)
            self.gathering.gather(self._regrouping)
        self._regrouping = []
        self._look_at_selection(commander)

    def _look_at_selection(self, commander: Commander) -> None:
        if points := framing.round_the_selection(commander):
            self.look_at(points)


BATTLE = SkirmishBattle
