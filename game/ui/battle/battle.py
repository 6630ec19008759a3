"""A battle as it is being played: the session, its playback, and what a person may do just now."""

from collections.abc import Sequence

from game.engine.game import Game
from game.engine.requests import Choose
from game.files.names import slug
from game.rules.skirmish import deploying, moving
from game.rules.skirmish.model import Mark
from game.rules.skirmish.orders import EndPhase, PlaceAll
from game.rules.skirmish.state import Phase, State
from game.scenarios.parts.landscaping import PlacePiece
from game.table.geometry import Point, centroid, contains, offset
from game.table.terrain import Zone
from game.ui.battle.commander import Commander
from game.ui.battle.figures import model_at
from game.ui.battle.landscaper import Landscaper
from game.ui.battle.match import Match
from game.ui.battle.playback import Playback
from game.ui.battle.session import Session
from game.ui.battle.tools import Tool
from game.ui.table.camera import Camera
from game.ui.table.pointer import Gesture
from game.ui.umpire import UmpireColumn

MOST_ACTIONS_AHEAD = 60  # of the playback, before the AI rests
MOST_DECISIONS_A_FRAME = 8
BREATHER = 0.5  # seconds
NOBODY_MOVED = "Nobody has moved yet. Press again to end your moves."


class Battle:
    """Its methods raise a `Refusal`, and change nothing, where the rules forbid what is asked."""

    def __init__(
        self, game: Game[State], match: Match, camera: Camera, umpire: UmpireColumn, in_process: bool
    ) -> None:
        self.session = Session(game, match, in_process)
        self.playback = Playback(game, camera, umpire)
        self.commander: Commander | None = None
        self.landscaper: Landscaper | None = None
        self._leaving_terrain: set[int] = set()  # the sides whose pieces are placed for them
        self._camera = camera
        self._last_selected: int | None = None
        self._has_closed_in = False
        self._guard_left = 0.0
        self._phase_handed: tuple[int, int, Phase] | None = None
        self._has_warned = False
        self._looked_into: Choose | None = None

    @property
    def shown(self) -> State:
        return self.playback.shown

    @property
    def question(self) -> Choose | None:
        """One with options. Nobody is asked anything until he has seen all that led to it."""
        question = self.session.question if self.playback.caught_up and not self.over else None
        return question if question and question.options else None

    @property
    def over(self) -> bool:
        return self.session.is_decided and self.playback.caught_up

    @property
    def guarded(self) -> bool:
        """For a moment after a hurry or a new phase, a press may have been meant for what went before."""
        return self._guard_left > 0

    def update(self, seconds: float) -> None:
        self._guard_left -= seconds
        for _ in range(MOST_DECISIONS_A_FRAME):
            if self.playback.actions_behind > MOST_ACTIONS_AHEAD or not self.session.let_ai_think():
                break
        self.playback.update(seconds)
        choose = self.session.question
        if not (self.commander or self.landscaper) and choose and choose.vet and self.playback.caught_up:
            (self._hand_over_terrain if choose.shape is PlacePiece else self._hand_over)(choose)
        elif self.question and self.question is not self._looked_into:
            self._look_into(self.question)
        elif not self._has_closed_in and self.shown.turn:
            self._look_at([model.at for model in self.shown.on_table(self.shown.active)])

    def answer(self, answer: object) -> None:
        self.session.answer(answer)
        self._stand_down()
        self.playback.resume()

    def answer_always(self) -> None:
        """Give the question's default, now and whenever its rule asks this side again."""
        if (question := self.question) and self.session.standing_answer(question):
            self.session.standing.append((question.side, question.rule))
            self.answer(question.default)

    def go_on(self) -> str | None:
        """End the phase, or hurry the playback. Returns a warning if a second press is wanted."""
        if self.landscaper and not self.guarded:
            self._leaving_terrain.add(self.landscaper.choose.side)
            self.place_all()
        elif self.commander is None or self.guarded:
            self.playback.go_on()
            self._guard_left = BREATHER
        elif _would_waste_moves(self.commander) and not self._has_warned:
            self._has_warned = True
            return NOBODY_MOVED
        else:
            self.answer(EndPhase())
        return None

    def undo(self) -> None:
        if not self.session.can_undo:
            return
        self._stand_down()
        self._leaving_terrain.clear()
        undone = self.session.undo()
        self._last_selected = getattr(undone, "model", self._last_selected)
        self.playback.rewind()

    def place_all(self) -> None:
        """The models that are waiting, or one piece of terrain."""
        if self.landscaper:
            self.answer(self.landscaper.choose.default)
        elif self.commander and self.shown.phase is Phase.DEPLOYMENT and self.commander.ready:
            self.answer(PlaceAll())

    def select_next(self, backward: bool) -> None:
        if self.landscaper:
            self.landscaper.select_next(backward)
        elif self.commander:
            self.commander.select_next(backward)
            self._look_at_selection()

    def turn_piece(self, steps: int) -> None:
        if self.landscaper:
            self.landscaper.turn(steps)

    def take_up(self, tool: Tool | None) -> None:
        if self.commander and tool and (order := self.commander.take_up(tool)):
            self.answer(order)

    def click(self, gesture: Gesture) -> None:
        if self.landscaper and gesture.secondary:
            self.turn_piece(1)
        elif self.landscaper:
            self.answer(self.landscaper.order(gesture.at))
        elif self.commander:
            if order := self.commander.click(gesture):
                self.answer(order)
        elif self.question and (key := self.option_at(self.question, gesture.at)):
            self.answer(key)
        elif self.playback.paused:
            self.playback.go_on()

    def option_at(self, question: Choose, at: Point) -> str | None:
        """The option that is about the model or the zone at a place."""
        model = model_at(self.shown, at)
        about_models = (option.key for option in question.options if model and option.who == model.id)
        about_zones = (key for key, zone in self.zones_offered(question) if contains(zone.outline, at))
        return next(about_models, None) or next(about_zones, None)

    def zones_offered(self, question: Choose) -> list[tuple[str, Zone]]:
        zones = {slug(zone.name): zone for zone in self.shown.setting.battlefield.zones}
        return [
            (option.key, zones[slug(option.key)]) for option in question.options if slug(option.key) in zones
        ]

    def _hand_over(self, choose: Choose) -> None:
        self.commander = Commander(self.shown, choose, self._last_selected)
        self._has_warned = False
        if (phase := (self.shown.turn, choose.side, self.shown.phase)) != self._phase_handed:
            self._phase_handed, self._guard_left = phase, BREATHER
        self._look_at_selection()

    def _hand_over_terrain(self, choose: Choose) -> None:
        if choose.side in self._leaving_terrain:
            self.answer(choose.default)
            return
        self.landscaper, self._guard_left = Landscaper(self.shown, choose), BREATHER
        self._camera.show_whole_table()

    def _stand_down(self) -> None:
        """The next commander goes on from this one's model, if he has the same phase to finish."""
        commander, self.commander, self.landscaper = self.commander, None, None
        if commander:
            now, was = self.session.game.state, commander.state
            goes_on = (now.turn, now.phase) == (was.turn, was.phase)
            self._last_selected = commander.own.id if commander.own and goes_on else None

    def _look_at_selection(self) -> None:
        assert self.commander is not None
        state, model = self.shown, self.commander.selected
        if state.phase is Phase.DEPLOYMENT:
            area = deploying.area(state, state.active)
            self._look_at([area.muster] if area.shunned else [centroid(area.outline), *area.outline])
        elif model and state.phase is Phase.MOVEMENT:
            walk = moving.allowance(state, model)
            self._look_at([model.at, *(offset(model.at, way, walk) for way in range(0, 360, 90))])
        elif model:
            self._look_at([model.at, *(enemy.at for enemy in self.commander.targets[:1])])

    def _look_into(self, question: Choose) -> None:
        self._looked_into = question
        concerned = (*(option.who for option in question.options), question.who, question.whom)
        self._camera.bring_into_view([model.at for model in self.shown.on_table() if model.id in concerned])

    def _look_at(self, points: Sequence[Point]) -> None:
        if self._has_closed_in:
            self._camera.bring_into_view(points)
        elif points:
            self._camera.close_in(points)
            self._has_closed_in = True


def _would_waste_moves(commander: Commander) -> bool:
    state = commander.state
    has_moved = any(model.has(Mark.MOVED) for model in state.warriors(commander.choose.side))
    return state.phase is Phase.MOVEMENT and bool(commander.ready) and not has_moved
