"""Plays a lesson through the real resolver, and holds it to its script."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.engine.dice import ScriptedDice, ScriptError
from game.engine.game import Action, Game
from game.engine.journal import Chosen, Entry, Rolled, told
from game.engine.requests import Choose, Refusal, Roll
from game.files.errors import BadInput, within
from game.files.names import known_name, look_up, slug
from game.scenarios.lessons.file import read_lesson
from game.scenarios.lessons.script import Beat, Script
from game.scenarios.lessons.showing import Scene, Showing
from game.scenarios.skirmish.lesson import RosterLesson
from game.scenarios.skirmish.rosters import review_rosters
from game.scenarios.systems import System, system

PATIENCE = 24  # choices passed over, about four rounds, before a step is given up on


class Performance(Showing, frozen=True):
    """A lesson that was played on a table."""

    lesson: Script
    start: Any
    game: Game[Any]
    end: Any  # after the last scene; the game itself may have run on

    def name(self, piece: int) -> str:
        return self.game.ruleset.name(self.start, piece)


def perform_file(path: Path) -> Showing:
    """A lesson on a table gives a `Performance`."""
    lesson = read_lesson(path)
    with within(path):
        if isinstance(lesson, RosterLesson):
            return review_rosters(lesson, path.parent)
        return perform(lesson, path.parent)


def perform(lesson: Script, beside: Path = Path()) -> Performance:
    """Raises `BadInput` unless the dice fit exactly, the rules fire and the result is as expected."""
    ruleset = system(lesson.ruleset)
    start = ruleset.stager.stage(lesson, beside)
    director = Director(ruleset, start)
    scenes = []
    for number, beat in enumerate(lesson.steps, 1):
        with within(f"step {number}"):
            scenes.append(Scene(beat.caption, director.play(beat)))
    director.check_finished()
    performance = Performance(lesson, scenes, start, director.game, director.state)
    performance.check_shown()
    ruleset.stager.check(lesson, performance.end)
    return performance


class Director:
    """Takes a game through the steps of a script."""

    def __init__(self, ruleset: System, start: Any) -> None:
        self._rules, self._stager = ruleset.rules, ruleset.stager
        self.game = Game(ruleset.rules, start, dice=None, ask_always=True)
        self._actions_told = self._entries_told = 0

    @property
    def state(self) -> Any:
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
            phase = known_name(beat.until, self._stager.phases, "phase")
            self._run_on(lambda: self._rules.moment(self.game.state).phase == phase, f"the {phase} phase")
        return news + self._news(up_to_date=bool(beat.until))

    def check_finished(self) -> None:
        """A script may stop only between rules, where the state is up to date."""
        match self.game.pending:
            case Roll() as roll if self._under_way():
                raise BadInput(f"too few dice: {_wanted(roll)}")
            case Choose() as choose if self._under_way():
                raise BadInput(f"a question of {choose.rule} is left unanswered")

    def _order(self, beat: Beat, written: dict[str, Any]) -> list[Entry]:
        stager = self._stager
        with within("order"):
            order = stager.order(self.game.state, written)

        def is_time() -> bool:
            choose = self.game.pending
            if not isinstance(choose, Choose) or choose.vet is None:
                return False
            return beat.now or stager.is_due(self.game.state, choose, order)

        self._run_on(is_time, "a time for the order")
        before = self._news(up_to_date=True)
        try:
            self.game.answer(order)
        except Refusal as refusal:
            if refusal.rule != beat.refused:
                raise BadInput(f"the order is refused by {refusal.rule}: {self._worded(refusal)}") from None
            return [*before, refusal.event]
        if beat.refused:
            raise BadInput(f"the order should be refused by {beat.refused}, but it is allowed")
        return before + self._news(up_to_date=stager.passes(order))

    def _answer(self, answer: str) -> None:
        self._run_on(lambda: isinstance(self.game.pending, Choose) and not self._takes_orders(), "a question")
        choose = self.game.pending
        assert isinstance(choose, Choose)
        keys = {
            slug(self._name(option.who)): option.key for option in choose.options if option.who is not None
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
            self.game.roll(dice.throw(roll.dice))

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
        return told(refusal.event, self._name)

    def _name(self, piece: int) -> str:
        return self._rules.name(self.game.state, piece)


def _has_an_answer(action: Action[Any]) -> bool:
    return any(isinstance(entry, Rolled | Chosen) for entry in action.entries)


def _wanted(roll: Roll) -> str:
    return f"{roll.rule} wants {roll.dice} ({roll.purpose})"
