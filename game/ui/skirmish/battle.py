"""A person's controls in a skirmish: a commander for orders, or a landscaper for terrain."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.requests import Choose, Refusal
from game.files.names import slug
from game.rules.skirmish import deploying, moving
from game.rules.skirmish.orders import PlaceAll
from game.rules.skirmish.state import Phase, State
from game.scenarios.skirmish.parts.landscaping import PlacePiece
from game.table.geometry import Point, centroid, contains, offset
from game.table.terrain import Zone
from game.ui import hud
from game.ui.play.commanding import CommandedBattle
from game.ui.play.notes import Advice
from game.ui.play.session import Session
from game.ui.skirmish import readouts
from game.ui.skirmish.commander import Commander
from game.ui.skirmish.figures import model_at
from game.ui.skirmish.landscaper import Landscaper
from game.ui.skirmish.previews import Preview, melee_in_progress
from game.ui.skirmish.standing import standing_answer
from game.ui.skirmish.tools import Tool
from game.ui.table.marks import Glow, Tag
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.theatre import Theatre


class SkirmishBattle(CommandedBattle[State, Commander]):
    def __init__(self, session: Session[State], theatre: Theatre) -> None:
        super().__init__(session, theatre)
        session.standing_answer = standing_answer
        self.landscaper: Landscaper | None = None
        self.preview = Preview()
        self._leaving_terrain: set[int] = set()  # the sides whose pieces are placed for them
        self._last_selected: int | None = None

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
        if commander:
            now, was = self.session.game.state, commander.state
            own = commander.own
            goes_on = own and (now.turn, now.phase) == (was.turn, was.phase) and own.id < len(now.models)
            self._last_selected = own.id if own and goes_on else None

    def taken_back(self, answer: object) -> None:
        self._leaving_terrain.clear()
        self._last_selected = getattr(answer, "model", None)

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
        }
        if action in deeds:
            deeds[action]()
        elif commander := self.commander:
            self._take_up(commander.tools[int(action)] if action.isdigit() else commander.tool_for(action))

    def choose(self, key: str) -> None:
        tool = self.commander.tool if self.commander else None
        self.answer(tool.choices[int(key)][1] if tool else key)

    def point(self, gesture: Gesture | None) -> None:
        question, state = self.question, self.shown
        if hand := self.commander or self.landscaper:
            self.preview = hand.preview(gesture)
        elif question and gesture and (model := model_at(state, gesture.at)):
            asked_about = None if question.who is None else state.models[question.who]
            self.preview = melee_in_progress(state, model, asked_about) or Preview()
        else:
            self.preview = Preview()

    def click(self, gesture: Gesture) -> None:
        if self.landscaper and gesture.secondary:
            self._turn_piece(1)
        elif self.landscaper:
            self.answer(self.landscaper.order(gesture.at))
        else:
            super().click(gesture)

    def option_at(self, question: Choose, at: Point) -> str | None:
        about_zones = (key for key, zone in self.zones_offered(question) if contains(zone.outline, at))
        return super().option_at(question, at) or next(about_zones, None)

    def zones_offered(self, question: Choose) -> list[tuple[str, Zone]]:
        zones = {slug(zone.name): zone for zone in self.shown.setting.battlefield.zones}
        return [
            (option.key, zones[slug(option.key)]) for option in question.options if slug(option.key) in zones
        ]

    def dress(self, scene: Scene) -> Scene:
        scene, selected = super().dress(scene), self.commander and self.commander.selected
        marks = [*scene.marks, *self._zone_numbers()]
        if selected and selected.id in scene.pieces:
            marks.append(Glow(scene.pieces[selected.id].base))
        return self.guided(scene._replace(marks=marks), self.preview.marks, self.preview.ghosts)

    def way_on(self) -> tuple[str, bool]:
        return ("Place the rest", True) if self.landscaper else super().way_on()

    def advice(self) -> Advice | None:
        if hand := self.landscaper:
            return Advice(
                "Terrain", f"Click to place the {hand.piece.label}. Pieces left: {len(hand.pieces)}."
            )
        return readouts.advice(self.commander) if self.commander else super().advice()

    def prompt(self) -> hud.Prompt | None:
        return readouts.prompt(self.commander) if self.commander else super().prompt()

    def actions(self) -> tuple[hud.Action, ...] | None:
        if self.landscaper:
            return readouts.TERRAIN_ACTIONS
        return readouts.actions(self.commander, self.preview) if self.commander else None

    def card(self, pointing: Gesture | None) -> hud.ModelFacts | None:
        """Of the model under the mouse, unless the odds speak for it; or else of the selected one."""
        pointed_at = model_at(self.shown, pointing.at) if pointing else None
        selected = self.commander.selected if self.commander else None
        model = (selected or pointed_at) if self.preview.forecast else (pointed_at or selected)
        return self.theatre.facts(model.id) if model else None

    def forecast(self) -> hud.Forecast | None:
        return readouts.forecast(self.shown, self.preview, self.camera)

    def refusal(self) -> Refusal | None:
        return self.preview.refusal

    def _zone_numbers(self) -> Iterator[Tag]:
        if question := self.question:
            zones = dict(self.zones_offered(question))
            for number, option in enumerate(question.options, 1):
                if option.key in zones:
                    yield Tag(centroid(zones[option.key].outline), str(number), option.label)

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
            self.commander.select_next(backward)
            self._look_at_selection(self.commander)

    def _turn_piece(self, steps: int) -> None:
        if self.landscaper:
            self.landscaper.turn(steps)

    def _take_up(self, tool: Tool | None) -> None:
        if self.commander and tool and (order := self.commander.take_up(tool)):
            self.answer(order)

    def _take_command(self, choose: Choose) -> None:
        self.appoint(commander := Commander(self.shown, choose, self._last_selected))
        self._look_at_selection(commander)

    def _look_at_selection(self, commander: Commander) -> None:
        state, model = self.shown, commander.selected
        if state.phase is Phase.DEPLOYMENT:
            area = deploying.area(state, state.active)
            self.look_at([area.muster] if area.shunned else [centroid(area.outline), *area.outline])
        elif model and state.phase is Phase.MOVEMENT:
            walk = moving.allowance(state, model)
            self.look_at([model.at, *(offset(model.at, way, walk) for way in range(0, 360, 90))])
        elif model:
            self.look_at([model.at, *(enemy.at for enemy in commander.targets[:1])])


BATTLE = SkirmishBattle
