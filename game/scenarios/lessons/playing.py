"""Plays a lesson through the real resolver, and holds it to its script."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.engine.dice import ScriptedDice, ScriptError
from game.engine.game import Game
from game.engine.journal import Chosen, Entry, Rolled, rules_named, told
from game.engine.requests import Choose, Refusal, Roll
from game.files.errors import BadInput, within
from game.files.names import look_up, slug
from game.files.reading import read_toml
from game.files.typed import convert
from game.rules.skirmish.orders import ModelOrder, Order
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import State
from game.rules.skirmish.vetting import VERBS
from game.scenarios.lessons.expecting import check_expectations
from game.scenarios.lessons.file import Beat, Lesson
from game.scenarios.lessons.staging import named, stage

NAMING_KEYS = ("model", "target", "animal")
PATIENCE = 24  # choices passed over, about four rounds, before a step is given up on


class Scene(Struct, frozen=True):
    """A step's caption, and what the resolver wrote during it. A refusal stands as an event."""

    caption: str
    entries: list[Entry]


class Performance(Struct, frozen=True):
    lesson: Lesson
    start: State
    scenes: list[Scene]
    game: Game[State]

    @property
    def entries(self) -> list[Entry]:
        return [entry for scene in self.scenes for entry in scene.entries]

    def name(self, piece: int) -> str:
        return SKIRMISH.name(self.start, piece)


def perform_file(path: Path) -> Performance:
    lesson = read_toml(path, Lesson)
    with within(path):
        return perform(lesson, path.parent)


def perform(lesson: Lesson, beside: Path = Path()) -> Performance:
    """Raises `BadInput` unless the dice fit exactly, the rules fire and the result is as expected."""
    start = stage(lesson, beside)
    director = _Director(Game(SKIRMISH, start, dice=None, ask_always=True))
    scenes = []
    for number, beat in enumerate(lesson.steps, 1):
        with within(f"step {number}"):
            scenes.append(Scene(beat.caption, director.play(beat)))
    director.check_finished()
    performance = Performance(lesson, start, scenes, director.game)
    fired = {rule for entry in performance.entries for rule in rules_named(entry)}
    if missing := [rule for rule in lesson.shows if rule not in fired]:
        raise BadInput(f"shows: {missing[0]} never fires")
    check_expectations(lesson, director.game.state)
    return performance


class _Director:
    def __init__(self, game: Game[State]) -> None:
        self.game = game
        self._told = 0

    def play(self, beat: Beat) -> list[Entry]:
        refused: list[Entry] = []
        try:
            if beat.order is not None:
                refused = self._order(beat, beat.order)
            elif beat.answer:
                self._answer(beat.answer)
            self._roll(ScriptedDice(beat.dice))
        except ScriptError as error:
            raise BadInput(str(error)) from None
        if beat.until:
            self._run_on(lambda: self.game.state.phase is beat.until, f"the {beat.until} phase")
        return refused + self._news()

    def check_finished(self) -> None:
        if isinstance(roll := self.game.pending, Roll) and self._under_way():
            raise BadInput(f"too few dice: {_wanted(roll)}")

    def _order(self, beat: Beat, written: dict[str, Any]) -> list[Entry]:
        with within("order"):
            names = {
                key: named(self.game.state, str(value)).id
                for key, value in written.items()
                if key in NAMING_KEYS
            }
            order: Order = convert(written | names, Order)  # type: ignore[arg-type]
        self._run_on(
            lambda: self._takes_orders() and (beat.now or self._is_due(order)), "a time for the order"
        )
        before = self._news()
        try:
            self.game.answer(order)
        except Refusal as refusal:
            if refusal.rule != beat.refused:
                raise BadInput(f"the order is refused by {refusal.rule}: {self._worded(refusal)}") from None
            return [*before, refusal.event]
        if beat.refused:
            raise BadInput(f"the order should be refused by {beat.refused}, but it is allowed")
        return before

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
        return any(isinstance(entry, Rolled | Chosen) for entry in self.game.actions[-1].entries)

    def _news(self) -> list[Entry]:
        """What has been written since last asked. A rule that has not had an answer yet is held back."""
        entries = list(self.game.entries())
        if self.game.pending and not self._under_way():
            entries = entries[: len(entries) - len(self.game.actions[-1].entries)]
        news, self._told = entries[self._told :], len(entries)
        return news

    def _worded(self, refusal: Refusal) -> str:
        return told(refusal.event, lambda piece: self.game.state.models[piece].name)


def _wanted(roll: Roll) -> str:
    return f"{roll.rule} wants {roll.dice} ({roll.purpose})"
