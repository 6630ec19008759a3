"""Plays a lesson through the real resolver, and holds it to its script."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.engine.dice import ScriptedDice, ScriptError
from game.engine.game import Action, Game
from game.engine.journal import Chosen, Entry, Rolled, told
from game.engine.requests import Choose, Refusal, Roll
from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.files.typed import convert
from game.rules.skirmish.orders import EndPhase, ModelOrder, Order
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import State
from game.rules.skirmish.vetting import VERBS
from game.scenarios.lessons.expecting import check_expectations
from game.scenarios.lessons.file import Beat, Lesson, RosterLesson, read_lesson
from game.scenarios.lessons.rosters import review_rosters
from game.scenarios.lessons.showing import Scene, Showing
from game.scenarios.lessons.staging import named, stage

NAMING_KEYS = ("model", "target", "animal")
PATIENCE = 24  # choices passed over, about four rounds, before a step is given up on


class Performance(Showing, frozen=True):
    """A lesson that was played on a table."""

    lesson: Lesson
    start: State
    game: Game[State]
    end: State  # after the last scene; the game itself may have run on

    def name(self, piece: int) -> str:
        return SKIRMISH.name(self.start, piece)


def perform_file(path: Path) -> Showing:
    """A lesson on a table gives a `Performance`."""
    lesson = read_lesson(path)
    with within(path):
        if isinstance(lesson, RosterLesson):
            return review_rosters(lesson, path.parent)
        return perform(lesson, path.parent)


def perform(lesson: Lesson, beside: Path = Path()) -> Performance:
    """Raises `BadInput` unless the dice fit exactly, the rules fire and the result is as expected."""
    start = stage(lesson, beside)
    director = Director(start)
    scenes = []
    for number, beat in enumerate(lesson.steps, 1):
        with within(f"step {number}"):
            scenes.append(Scene(beat.caption, director.play(beat)))
    director.check_finished()
    performance = Performance(lesson, scenes, start, director.game, director.state)
    performance.check_shown()
    check_expectations(lesson, performance.end)
    return performance


class Director:
    """Takes a game through the steps of a script."""

    def __init__(self, start: State) -> None:
        self.game = Game(SKIRMISH, start, dice=None, ask_always=True)
        self._actions_told = self._entries_told = 0

    @property
    def state(self) -> State:
        """As the steps so far have left it. The game is ahead: it runs on until it needs an answer."""
        untold = self.game.actions[self._actions_told :]
        return untold[0].before if untold else self.game.state

    def play(self, beat: Beat) -> list[Entry]:
        news: list[Entry] = []
        try:
            if beat.order is not None:
                news = self._order(beat, beat.order)
            elif beat.answer:
                self._answer(beat.answer)
            self._roll(ScriptedDice(beat.dice))
        except ScriptError as error:
            raise BadInput(str(error)) from None
        if beat.until:
            self._run_on(lambda: self.game.state.phase is beat.until, f"the {beat.until} phase")
        return news + self._news(up_to_date=beat.until is not None)

    def check_finished(self) -> None:
        """A script may stop only between rules, where the state is up to date."""
        match self.game.pending:
            case Roll() as roll if self._under_way():
                raise BadInput(f"too few dice: {_wanted(roll)}")
            case Choose() as choose if self._under_way():
                raise BadInput(f"a question of {choose.rule} is left unanswered")

    def _order(self, beat: Beat, written: dict[str, Any]) -> list[Entry]:
        with within("order"):
            names = {
                key: named(self.game.state, str(value)).id
                for key, value in written.items()
                if slug(key) in NAMING_KEYS
            }
            order: Order = convert(written | names, Order)  # type: ignore[arg-type]
        self._run_on(
            lambda: self._takes_orders() and (beat.now or self._is_due(order)), "a time for the order"
        )
        before = self._news(up_to_date=True)
        try:
            self.game.answer(order)
        except Refusal as refusal:
            if refusal.rule != beat.refused:
                raise BadInput(f"the order is refused by {refusal.rule}: {self._worded(refusal)}") from None
            return [*before, refusal.event]
        if beat.refused:
            raise BadInput(f"the order should be refused by {beat.refused}, but it is allowed")
        return before + self._news(up_to_date=isinstance(order, EndPhase))

    def _answer(self, answer: str) -> None:
        self._run_on(lambda: isinstance(self.game.pending, Choose) and not self._takes_orders(), "a question")
        choose, models = self.game.pending, self.game.state.models
        assert isinstance(choose, Choose)
        keys = {
            slug(models[option.who].name): option.key for option in choose.options if option.who is not None
        }
        self.game.answer(
            look_up(answer, keys | {option.key: option.key for option in choose.options}, "answer")
        )

    def _roll(self, dice: ScriptedDice) -> None:
        while dice.left:
            self._run_on(
                lambda: isinstance(self.game.pending, Roll), f"a roll for the dice {list(dice.left)}"
            )
            roll = self.game.pending
            assert isinstance(roll, Roll)
            self.game.repeat(Rolled(roll, dice.throw(roll.dice)))

    def _run_on(self, arrived: Callable[[], bool], awaited: str) -> None:
        for _ in range(PATIENCE):
            if arrived():
                return
            match self.game.pending:
                case Roll() as roll:
                    raise BadInput(f"too few dice before {awaited}: {_wanted(roll)}")
                case Choose() as choose:
                    self.game.answer(choose.default, automatic=True)
                case None:
                    break
        raise BadInput(f"there never comes {awaited}")

    def _takes_orders(self) -> bool:
        return isinstance(self.game.pending, Choose) and self.game.pending.vet is not None

    def _is_due(self, order: Order) -> bool:
        state = self.game.state
        if not isinstance(order, ModelOrder) or type(order) not in VERBS:
            return True
        return state.models[order.model].side == state.active and state.phase in VERBS[type(order)].phases

    def _under_way(self) -> bool:
        """Whether the rule in progress has had an answer yet."""
        return _has_an_answer(self.game.actions[-1])

    def _news(self, up_to_date: bool) -> list[Entry]:
        """What has been written since last asked, as far as the last rule that was given an answer.

        So a man who is floored by a step's last die is not seen to get up again in the same step.
        """
        actions = self.game.actions
        if self.game.pending is None or self._under_way():
            self._actions_told = len(actions)
        elif up_to_date:
            self._actions_told = len(actions) - 1
        else:
            answered = (count for count, action in enumerate(actions, 1) if _has_an_answer(action))
            self._actions_told = max(self._actions_told, max(answered, default=0))
        entries = [entry for action in actions[: self._actions_told] for entry in action.entries]
        news, self._entries_told = entries[self._entries_told :], len(entries)
        return news

    def _worded(self, refusal: Refusal) -> str:
        return told(refusal.event, lambda piece: self.game.state.models[piece].name)


def _has_an_answer(action: Action[State]) -> bool:
    return any(isinstance(entry, Rolled | Chosen) for entry in action.entries)


def _wanted(roll: Roll) -> str:
    return f"{roll.rule} wants {roll.dice} ({roll.purpose})"
